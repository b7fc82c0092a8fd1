#include "model/waves.h"

static void
clear_wave (gpointer wave)
{
  g_array_unref (((DkWave *) wave)->spawns);
}

DkWaves *
dk_waves_new (void)
{
  DkWaves *waves = g_array_new (FALSE, FALSE, sizeof (DkWave));

  g_array_set_clear_func (waves, clear_wave);
  return waves;
}

DkWaves *
dk_waves_copy (const DkWaves *waves)
{
  DkWaves *copy = dk_waves_new ();

  for (guint i = 0; i < waves->len; i++)
    dk_waves_insert (copy, -1, dk_waves_get (waves, i));
  return copy;
}

gboolean
dk_wave_equal (const DkWave *a, const DkWave *b)
{
  if (a->interval != b->interval || a->rewards != b->rewards || a->hp_scale != b->hp_scale ||
      a->timed != b->timed || a->locked != b->locked || a->spawns->len != b->spawns->len)
    return FALSE;
  for (guint i = 0; i < a->spawns->len; i++) {
    const DkSpawn *one = dk_wave_spawn (a, i), *other = dk_wave_spawn (b, i);

    if (one->interval != other->interval || one->point != other->point ||
        one->enemy != other->enemy || one->group != other->group || one->branch != other->branch ||
        one->locked != other->locked)
      return FALSE;
  }
  return TRUE;
}

gboolean
dk_waves_equal (const DkWaves *a, const DkWaves *b)
{
  if (a->len != b->len)
    return FALSE;
  for (guint i = 0; i < a->len; i++)
    if (!dk_wave_equal (dk_waves_get (a, i), dk_waves_get (b, i)))
      return FALSE;
  return TRUE;
}

int
dk_waves_count_enemies (const DkWaves *waves)
{
  int count = 0;

  for (guint i = 0; i < waves->len; i++)
    count += dk_waves_get (waves, i)->spawns->len;
  return count;
}

DkWave *
dk_waves_insert (DkWaves *waves, int index, const DkWave *like)
{
  DkWave wave = like != NULL ? *like : (DkWave){.hp_scale = 1};
  guint place = index < 0 ? waves->len : (guint) index;

  wave.spawns = g_array_new (FALSE, FALSE, sizeof (DkSpawn));
  if (like != NULL)
    g_array_append_vals (wave.spawns, like->spawns->data, like->spawns->len);
  g_array_insert_val (waves, place, wave);
  return dk_waves_get (waves, place);
}

void
dk_wave_add_spawn (DkWave *wave, double interval, int point, const char *enemy)
{
  DkSpawn spawn = {.interval = interval, .point = point, .enemy = g_intern_string (enemy)};

  g_array_append_val (wave->spawns, spawn);
}
