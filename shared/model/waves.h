/* Waves: what level.json holds, as plain data.
 * `origin` ties a wave or a spawn to the object it was read from, so that saving keeps that
 * object's spellings and unknown keys. It is 0 in anything new; a duplicate may share it. */
#pragma once

#include <glib.h>

typedef struct {
  double interval;   /* seconds after the wave's previous spawn */
  int point;         /* a spawn point's number */
  const char *enemy; /* interned, spelled as in the file; see dk_rules_find_enemy () */
  int group;         /* the timeline block it belongs to within its wave; 0 for none */
  int origin;
  int branch; /* the DkDirection that it takes at every fork that offers it; 0 to be dealt out */
  gboolean locked; /* Tune and the balance report's fixes leave it as it is */
} DkSpawn;

typedef struct {
  double interval; /* seconds after the previous wave is cleared, or has spawned if `timed` */
  double rewards;
  double hp_scale;
  gboolean timed;
  GArray *spawns; /* of DkSpawn, in order */
  int origin;
  gboolean locked; /* as in DkSpawn, with all its spawns and its reward */
} DkWave;

/* An array of DkWave that frees the waves taken out of it. */
typedef GArray DkWaves;

DkWaves *dk_waves_new (void);
DkWaves *dk_waves_copy (const DkWaves *waves);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkWaves, g_array_unref)

/* Compares everything but `origin`. */
gboolean dk_wave_equal (const DkWave *a, const DkWave *b);
gboolean dk_waves_equal (const DkWaves *a, const DkWaves *b);
int dk_waves_count_enemies (const DkWaves *waves);

/* Inserts a copy of @like, or an empty wave with the file format's defaults for NULL, before
 * @index (-1 appends). The result is valid until @waves changes again. */
DkWave *dk_waves_insert (DkWaves *waves, int index, const DkWave *like);

static inline DkWave *
dk_waves_get (const DkWaves *waves, guint index)
{
  return &g_array_index (waves, DkWave, index);
}

static inline DkSpawn *
dk_wave_spawn (const DkWave *wave, guint index)
{
  return &g_array_index (wave->spawns, DkSpawn, index);
}

void dk_wave_add_spawn (DkWave *wave, double interval, int point, const char *enemy);
