#include "ui/waves/wave-edits.h"

#include "model/blocks.h"

#include <math.h>

#define STARTER_ENEMIES 6
#define STARTER_DELAY 5
#define STARTER_GAP (2 * DK_SECOND)
#define STARTER_REWARD 50
/* A wave grows to this many enemies; after that they get tougher. */
#define CROWD 60
#define TOUGHEST 1000

void
dk_waves_add_starter (DkWaves *waves, const GArray *points, const char *enemy)
{
  g_autoptr (DkBlocks) blocks = dk_blocks_new (NULL);
  DkWave *wave = dk_waves_insert (waves, -1, NULL);
  int each = MAX (1, STARTER_ENEMIES / (int) MAX (points->len, 1));

  for (guint i = 0; i < points->len; i++) {
    dk_blocks_add (blocks, g_array_index (points, int, i), enemy, DK_SECOND * i, each);
    dk_blocks_get (blocks, i)->gap = STARTER_GAP;
  }
  wave->interval = STARTER_DELAY;
  wave->rewards = STARTER_REWARD;
  dk_blocks_write (blocks, wave);
}

static void
make_harder (const DkLevel *level, DkWave *wave, double factor)
{
  g_autoptr (DkBlocks) blocks = dk_blocks_new (wave);
  double wanted = dk_level_wave_health (level, wave) * factor;
  /* Classic rules have no health scale, so there only the numbers grow. */
  const gboolean classic = dk_rules_are_classic (level->rules);
  double growth = CLAMP ((classic ? 10.0 : 1.0) * CROWD / MAX (wave->spawns->len, 1), 1, factor);

  for (guint i = 0; i < blocks->blocks->len; i++) {
    DkBlock *block = dk_blocks_get (blocks, i);

    block->count = (int) (block->count * growth + 0.5 * classic);
  }
  dk_blocks_write (blocks, wave);

  /* Health makes up for what whole enemies cannot. */
  if (wanted > 0 && !classic) {
    double scale = round (wave->hp_scale * wanted / dk_level_wave_health (level, wave) * 100) / 100;

    wave->hp_scale = CLAMP (scale, 0.01, MAX (TOUGHEST, wave->hp_scale));
  }
  wave->rewards = round (wave->rewards * sqrt (growth));
}

void
dk_waves_add_harder (DkWaves *waves, const DkLevel *level, int index, int count, int percent,
                     gboolean replace)
{
  if (replace)
    g_array_remove_range (waves, index + 1, MIN (count, (int) waves->len - index - 1));
  for (int i = 1; i <= count; i++) {
    DkWave like = *dk_waves_get (waves, index);

    make_harder (level, dk_waves_insert (waves, index + i, &like), pow (1 + percent / 100.0, i));
  }
}

void
dk_waves_move (DkWaves *waves, int from, int to)
{
  DkWave moved = *dk_waves_get (waves, from);
  int step = to > from ? 1 : -1;

  for (int i = from; i != to; i += step)
    *dk_waves_get (waves, i) = *dk_waves_get (waves, i + step);
  *dk_waves_get (waves, to) = moved;
}

const char *
dk_level_first_enemy (const DkLevel *level)
{
  const DkRules *rules = level->rules;
  int walker = rules->level.mode == DK_MODE_GARDEN ? dk_rules_find_enemy (rules, "walker") : 0;

  return dk_level_spell_enemy (level, MAX (walker, 0));
}

const char *
dk_level_spell_enemy (const DkLevel *level, int kind)
{
  const DkKind *wanted = &level->rules->enemies[kind].kind;
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint w = 0; w < level->waves->len; w++) {
    const DkWave *wave = dk_waves_get (level->waves, w);

    for (guint s = 0; s < wave->spawns->len; s++) {
      const char *name = dk_wave_spawn (wave, s)->enemy;

      if (g_hash_table_add (seen, (gpointer) name) &&
          dk_name_id (DK_SCOPE_ENEMY_KIND, name) == wanted->id)
        return name;
    }
  }
  return dk_name_in_waves (wanted->key);
}
