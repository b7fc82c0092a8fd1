/* A level in memory: map, waves, rules, and the images and music that its rules name.
 * It knows nothing of where it is stored, and may be unfinished. A copy shares nothing that
 * changes, so it can go to another thread. */
#pragma once

#include "model/map.h"
#include "model/rules.h"
#include "model/waves.h"

/* A file that travels with the level. */
typedef struct {
  char *name; /* the relative path that the rules use */
  GBytes *bytes;
  int width, height;  /* of an image that can be read; otherwise 0 */
  gboolean inherited; /* it lies in the campaign's folder */
} DkAsset;

typedef struct {
  DkMap *map;
  DkWaves *waves;
  DkConfig *config;    /* the level's own keys; change it through the setters below */
  DkConfig *inherited; /* its campaign's; empty for a lone level */
  DkRules *rules;      /* both resolved; a new object after each change */
  GPtrArray *assets;   /* of DkAsset */
  GPtrArray *notes;    /* of DkProblem: the warnings that came up while reading */
} DkLevel;

/* Takes @map. The level has no waves and the built-in rules. */
DkLevel *dk_level_new (DkMap *map);
DkLevel *dk_level_copy (const DkLevel *level);
void dk_level_free (DkLevel *level);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkLevel, dk_level_free)

/* Each takes its argument and frees what the level had. */
void dk_level_set_map (DkLevel *level, DkMap *map);
void dk_level_set_waves (DkLevel *level, DkWaves *waves);
void dk_level_set_config (DkLevel *level, DkConfig *config);
void dk_level_set_inherited (DkLevel *level, DkConfig *inherited);

/* Sets one key of the level's own config; see dk_config_set (). */
void dk_level_set (DkLevel *level, DkSection section, const char *kind, const char *key,
                   GVariant *value);

/* For playing it. Files do not hold them. */
void dk_level_set_terms (DkLevel *level, DkTerms terms);
/* See dk_config_set_engine(). */
void dk_level_set_engine (DkLevel *level, DkEngine engine);

/* Switches to classic rules, and has the waves make do with what those have: bounties go into the
 * rewards, and health scales and overlaps go. */
void dk_level_make_classic (DkLevel *level);

/* Makes inherited rules and assets the level's own, for taking it out of its campaign. */
void dk_level_detach (DkLevel *level);
/* Forgets them instead, for a copy that will inherit them again. */
void dk_level_drop_inherited (DkLevel *level);

/* Adds or replaces the asset called @name; the caller fills in the rest. */
DkAsset *dk_level_add_asset (DkLevel *level, const char *name, GBytes *bytes);
const DkAsset *dk_level_find_asset (const DkLevel *level, const char *name);

/* Where a tileset is looked for when `level.tileset` is not set. NULL-terminated. */
extern const char *const dk_default_tileset_names[];

/* The level's own tileset, or NULL where the built-in one is meant or the file is missing. */
const DkAsset *dk_level_tileset (const DkLevel *level);

/* The same for levels whose tile ids show the same pictures; 0 for the built-in tileset. */
guint64 dk_level_tileset_id (const DkLevel *level);

/* Where the tiles lie in the level's own tileset. It has none if there is no such image. */
DkSheetGrid dk_level_sheet_grid (const DkLevel *level);

/* How many tiles the tileset in use has; 0 when the level's own is missing or broken. */
int dk_level_count_tiles (const DkLevel *level);

/* The factor on its enemies' health, which classic rules ignore. */
static inline double
dk_level_wave_scale (const DkLevel *level, const DkWave *wave)
{
  return dk_rules_are_classic (level->rules) ? 1 : wave->hp_scale;
}

/* The health of all of @wave's enemies on normal difficulty, and the coins that killing them
 * and clearing the wave pays, without drops. Both count what enemies split into. */
double dk_level_wave_health (const DkLevel *level, const DkWave *wave);
double dk_level_wave_coins (const DkLevel *level, const DkWave *wave);
