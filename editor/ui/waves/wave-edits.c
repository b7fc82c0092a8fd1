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
#define FEWEST_IN_GROUP 1.75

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

/* Grows @wave until it has the health that is @wanted. Returns the factor on its numbers. */
static double
grow_to (const DkLevel *level, DkWave *wave, double wanted)
{
  g_autoptr (DkBlocks) blocks = dk_blocks_new (wave);
  const double health = dk_level_wave_health (level, wave),
               factor = health > 0 ? wanted / health : 1;
  /* Classic rules have no health scale, so there only the numbers grow. */
  const gboolean classic = dk_rules_are_classic (level->rules);
  double growth =
      CLAMP ((classic ? 10.0 : 1.0) * CROWD / MAX (wave->spawns->len, 1), 1, MAX (1, factor));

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
  return growth;
}

static void
make_harder (const DkLevel *level, DkWave *wave, double factor)
{
  wave->rewards = round (wave->rewards *
                         sqrt (grow_to (level, wave, dk_level_wave_health (level, wave) * factor)));
}

/* For each kind, the last wave that sends it, from 1, or else 0. */
static int *
list_last_waves (const DkWaves *waves, const DkRules *rules)
{
  int *last = g_new0 (int, rules->n_enemies);

  for (guint w = 0; w < waves->len; w++) {
    const DkWave *wave = dk_waves_get (waves, w);

    for (guint i = 0; i < wave->spawns->len; i++) {
      const int kind = dk_rules_find_spawned (rules, dk_wave_spawn (wave, i)->enemy);

      if (kind >= 0)
        last[kind] = (int) w + 1;
    }
  }
  return last;
}

/* The kind other than @taken that has rested longest, or the weakest of those, of the ones that
 * have at most @health. @fallback if there is none. */
static int
find_rested (const DkRules *rules, const int *last, double health, int taken, int fallback)
{
  const gboolean garden = rules->level.mode == DK_MODE_GARDEN;
  int best = -1;

  for (int i = 0; i < rules->n_enemies; i++) {
    const DkEnemyKind *kind = &rules->enemies[i];
    const gboolean belongs = last[i] > 0 || !kind->kind.built_in ||
                             garden == (i == dk_rules_find_enemy (rules, "walker"));

    if (belongs && i != taken && !kind->boss && !kind->kind.absent && kind->hp <= health &&
        (best < 0 || last[i] < last[best] ||
         (last[i] == last[best] && kind->hp < rules->enemies[best].hp)))
      best = i;
  }
  return best >= 0 ? best : fallback;
}

void
dk_waves_add_varied (DkWaves *waves, const DkLevel *level, const GArray *points)
{
  const DkRules *rules = level->rules;
  const int number = (int) waves->len;
  const DkWave before = *dk_waves_get (waves, number - 1);
  const double growth = 1 + DK_USUAL_HARDER / 100.0,
               wanted = dk_level_wave_health (level, &before) * growth;
  const double share = wanted / dk_level_wave_scale (level, &before) / 2;
  g_autofree int *last = list_last_waves (waves, rules);
  g_autoptr (DkBlocks) blocks = dk_blocks_new (NULL);
  const int usual = MAX (0, dk_rules_find_spawned (rules, dk_wave_spawn (&before, 0)->enemy));
  const int lead = find_rested (rules, last, share / FEWEST_IN_GROUP, -1, usual);
  /* Every third wave is one close pack. In the others, those who have been seen come first. */
  const gboolean pack = number % 3 == 2;

  for (int i = 0; i < rules->n_enemies; i++)
    last[i] = last[i] > 0 ? last[i] : G_MAXINT;
  for (int group = pack; group < 2; group++) {
    const int kind =
        group == 1 ? lead : find_rested (rules, last, share / FEWEST_IN_GROUP, lead, usual);
    /* Always rounding down would leave all growth to the health scale, where there is one. */
    const double count =
        floor ((1 + pack) * share / rules->enemies[kind].hp + 0.5 * !dk_rules_are_classic (rules));

    dk_blocks_add (blocks, g_array_index (points, int, (number + group) % points->len),
                   dk_level_spell_enemy (level, kind),
                   dk_blocks_end (blocks) + (group - pack) * STARTER_GAP,
                   (int) CLAMP (count, 1, CROWD / 2.0));
    dk_blocks_get (blocks, blocks->blocks->len - 1)->gap =
        pack ? DK_SECOND * 6 / 10 : DK_SECOND * (3 - group) / 2;
  }
  DkWave *wave = dk_waves_insert (waves, -1, NULL);
  wave->interval = before.interval;
  wave->timed = before.timed;
  wave->hp_scale = before.hp_scale;
  wave->rewards = round (before.rewards * sqrt (growth));
  dk_blocks_write (blocks, wave);
  grow_to (level, wave, wanted);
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
