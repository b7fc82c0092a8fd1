#include "play/solver/demand.h"

#include "base/bounds.h"
#include "model/blocks.h"

#include <glib/gi18n.h>
#include <math.h>

#define A_THIRD (4.0 / 3)
/* Classic rules have no health scale, so kinds, numbers, pace and rewards have to do it all. */
#define CLASSIC_BOUND 3
#define GROWN_BOUND 200
#define MOST_HASTE 8.0
#define MOST_THRIFT 5.0
/* A smaller change goes into health alone. */
#define WORTH_A_RECOUNT 1.2
/* Enemies that are closer than this all die of one blast. */
#define LEAST_GAP (DK_SECOND / 10)
/* A group of healers is so much tougher than its health says. */
#define HEALERS_WORTH 6
#define GRAIN 10000 /* microseconds */

/* The groups of one kind from one spawn point. */
typedef struct {
  int total, wanted, seen, given;
} Tally;

double
dk_demand_count_bound (const DkLevel *level, gboolean grow)
{
  return grow ? GROWN_BOUND : dk_rules_are_classic (level->rules) ? CLASSIC_BOUND : A_THIRD;
}

static guint
count_locked (const DkWave *wave)
{
  guint count = 0;

  for (guint i = 0; i < wave->spawns->len; i++)
    count += wave->locked || dk_wave_spawn (wave, i)->locked;
  return count;
}

gboolean
dk_demand_can_weaken (const DkLevel *level, const DkWave *wave)
{
  return count_locked (wave) == 0 && !dk_rules_are_classic (level->rules);
}

/* NULL for a boss or an unknown kind, which never change. */
static const DkEnemyKind *
kind_of (const DkRules *rules, const DkBlock *block)
{
  const int kind = dk_rules_find_enemy (rules, block->enemy);

  return kind < 0 || rules->enemies[kind].boss ? NULL : &rules->enemies[kind];
}

static Tally *
tally_of (GHashTable *tallies, const DkLevel *level, const DkBlock *block)
{
  const DkEnemyKind *kind = kind_of (level->rules, block);

  if (block->locked || kind == NULL)
    return NULL;

  g_autofree char *key = g_strdup_printf ("%s %d", kind->kind.key, block->point);
  if (!g_hash_table_contains (tallies, key))
    g_hash_table_insert (tallies, g_strdup (key), g_new0 (Tally, 1));
  return g_hash_table_lookup (tallies, key);
}

static gint64
to_grain (double time)
{
  return GRAIN * llround (time / GRAIN);
}

/* Gives each group @factor times the enemies in 1 / @haste of its time. */
static void
recount (const DkLevel *level, DkWave *wave, double factor, double bound, double haste)
{
  g_autoptr (GHashTable) tallies = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (DkBlocks) blocks = dk_blocks_new (wave);
  gboolean changed = haste != 1;

  for (guint i = 0; i < blocks->blocks->len; i++) {
    Tally *tally = tally_of (tallies, level, dk_blocks_get (blocks, i));

    if (tally == NULL)
      continue;
    tally->total += dk_blocks_get (blocks, i)->count;

    const double least = ceil (tally->total * MAX (2 - bound, 1.0 / CLASSIC_BOUND) - 1e-6);
    tally->wanted =
        (int) fmax (least, fmin (round (tally->total * factor), tally->total * bound + 1e-6));
  }
  for (guint i = 0; i < blocks->blocks->len; i++) {
    DkBlock *block = dk_blocks_get (blocks, i);
    Tally *tally = tally_of (tallies, level, block);
    const int count = block->count;

    if (tally != NULL) {
      tally->seen += count;
      block->count =
          (int) ceil ((double) tally->seen * tally->wanted / tally->total) - tally->given;
      tally->given += block->count;
    }
    if (block->count == count && haste == 1)
      continue;
    changed = TRUE;
    if (haste != 1)
      block->start = to_grain ((double) block->start / haste);
    block->gap = to_grain (fmax ((double) block->gap * count / MAX (1, block->count) / haste,
                                 (double) MIN (block->gap, LEAST_GAP)));
  }
  if (changed && dk_waves_count_enemies (level->waves) - wave->spawns->len +
                         dk_blocks_count_enemies (blocks) <=
                     DK_MAX_ENEMIES)
    dk_blocks_write (blocks, wave);
}

static double
strength_of (const DkEnemyKind *enemy)
{
  return enemy->hp * (dk_enemy_kind_heals (enemy) ? HEALERS_WORTH : 1);
}

/* The next stronger kind for a @way of 1, the next weaker for -1, or NULL. */
static const DkEnemyKind *
next_kind (const DkRules *rules, const DkEnemyKind *own, int way)
{
  const DkEnemyKind *best = NULL;

  for (const DkEnemyKind *kind = rules->enemies; kind < rules->enemies + rules->n_enemies; kind++)
    if (!kind->kind.absent && !kind->boss && kind->damage > 0 &&
        way * strength_of (kind) > way * strength_of (own) &&
        (best == NULL || way * strength_of (kind) < way * strength_of (best)))
      best = kind;
  return best;
}

/* A group's change to its next kind. */
typedef struct {
  guint block;
  const DkEnemyKind *from, *to;
  double distance; /* grows as it leaves the group further from the strength that it had at first */
} Move;

static int
nearer_first (gconstpointer a, gconstpointer b)
{
  const Move *one = a, *other = b;

  return (one->distance > other->distance) - (one->distance < other->distance);
}

/* Every move that @blocks can make @way, the smallest changes first. */
static GArray *
list_moves (const DkRules *rules, const DkBlocks *blocks, int way)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (Move));

  for (guint i = 0; i < blocks->blocks->len; i++) {
    const DkEnemyKind *first = kind_of (rules, dk_blocks_get (blocks, i));

    for (const DkEnemyKind *from = first, *to;
         from != NULL && (to = next_kind (rules, from, way)) != NULL; from = to)
      g_array_append_val (moves,
                          ((Move){i, from, to, way * strength_of (to) / strength_of (first)}));
  }
  g_array_sort (moves, nearer_first);
  return moves;
}

/* Makes a group of the last @count of @block's enemies. */
static DkBlock *
split_off (DkBlocks *blocks, DkBlock *block, int count)
{
  DkBlock rest = *block;

  block->count -= count;
  rest.count = count;
  rest.start += block->gap * block->count;
  g_array_append_val (blocks->blocks, rest);
  return dk_blocks_get (blocks, blocks->blocks->len - 1);
}

/* Moves groups from kind to kind until the wave is about @factor times as strong. The last may move
 * only in part, so that a slightly greater factor never makes a much harder wave. Returns by how
 * much it really is. */
static double
recast (const DkRules *rules, DkWave *wave, double factor)
{
  g_autoptr (DkBlocks) blocks = dk_blocks_new (wave);
  g_autoptr (GArray) moves = list_moves (rules, blocks, factor > 1 ? 1 : -1);
  double before = 0, gain = 0;

  for (guint i = 0; i < blocks->blocks->len; i++) {
    const DkEnemyKind *own = kind_of (rules, dk_blocks_get (blocks, i));

    if (own != NULL)
      before += dk_blocks_get (blocks, i)->count * strength_of (own);
  }
  for (guint i = 0; i < moves->len; i++) {
    const Move *move = &g_array_index (moves, Move, i);
    DkBlock *block = dk_blocks_get (blocks, move->block);
    const double step = strength_of (move->to) - strength_of (move->from);
    const int count = (int) fmin (round (((factor - 1) * before - gain) / step), block->count);
    const gboolean whole = count == block->count;

    if (count <= 0)
      break;
    (whole ? block : split_off (blocks, block, count))->enemy = move->to->kind.key;
    gain += count * step;
    if (!whole)
      break;
  }
  if (gain == 0)
    return 1;
  dk_blocks_write (blocks, wave);
  return 1 + gain / before;
}

static void
scale_reward_before (DkLevel *level, guint w, double factor)
{
  DkWave *before = w > 0 ? dk_waves_get (level->waves, w - 1) : NULL;

  if (before != NULL && !before->locked && fabs (before->rewards * (factor - 1)) >= 1)
    before->rewards = round (before->rewards * factor);
}

void
dk_demand_change (DkLevel *level, guint w, DkDemand demand)
{
  DkWave *wave = dk_waves_get (level->waves, w);
  const double bound = dk_demand_count_bound (level, demand.grow), factor = demand.factor;
  const double health = dk_level_wave_health (level, wave), crowd = MAX (1, demand.crowd);

  if (count_locked (wave) == wave->spawns->len || health <= 0)
    return;
  /* Health and pace are the whole wave's, so a locked group holds them too. */
  if (count_locked (wave) > 0) {
    recount (level, wave, factor * crowd, bound, 1);
  } else if (dk_rules_are_classic (level->rules)) {
    const double thrift = sqrt (factor), haste = round (50 * pow (factor, 0.2)) / 50;
    const double cast = recast (level->rules, wave, pow (factor, 0.6));

    recount (level, wave, crowd * pow (factor, 0.9) / cast, bound,
             CLAMP (haste, 1 / MOST_HASTE, MOST_HASTE));
    scale_reward_before (level, w, 1 / CLAMP (thrift, 1 / MOST_THRIFT, MOST_THRIFT));
  } else {
    const double scale = wave->hp_scale * factor;
    /* So that its enemies do not become unrecognisably frail or tough. */
    const gboolean large =
        MIN (factor, scale) > WORTH_A_RECOUNT || MAX (factor, scale) < 1 / WORTH_A_RECOUNT;

    recount (level, wave, crowd * (large ? fmin (sqrt (factor), A_THIRD) : 1), bound, 1);

    const double exact = scale * health / dk_level_wave_health (level, wave);
    wave->hp_scale =
        factor == 1 && crowd == 1 ? scale : round (100 * CLAMP (exact, 0.01, 1000)) / 100;
  }
}

static void G_GNUC_PRINTF (2, 3) add_part (GString *text, const char *format, ...)
{
  va_list args;

  if (text->len > 0)
    /* Translators: between the items of a list. */
    g_string_append (text, C_ ("list", ", "));
  va_start (args, format);
  g_string_append_vprintf (text, format, args);
  va_end (args);
}

static int
count_kind (const DkRules *rules, const DkWave *wave, int kind)
{
  int count = 0;

  for (guint i = 0; i < wave->spawns->len; i++)
    count += dk_rules_find_enemy (rules, dk_wave_spawn (wave, i)->enemy) == kind;
  return count;
}

static double
seconds_of (const DkWave *wave)
{
  double seconds = 0;

  for (guint i = 0; i < wave->spawns->len; i++)
    seconds += dk_wave_spawn (wave, i)->interval;
  return round (seconds);
}

char *
dk_demand_describe (const DkLevel *before, const DkLevel *after, guint w)
{
  const DkWave *old = dk_waves_get (before->waves, w), *wave = dk_waves_get (after->waves, w);
  const DkRules *rules = before->rules;
  GString *text = g_string_new (NULL);

  for (int kind = 0; kind < rules->n_enemies; kind++)
    if (count_kind (rules, old, kind) != count_kind (rules, wave, kind))
      add_part (text, "%s %d → %d", dk_kind_label (&rules->enemies[kind].kind),
                count_kind (rules, old, kind), count_kind (rules, wave, kind));
  if (old->hp_scale != wave->hp_scale)
    add_part (text, _ ("health ×%g → ×%g"), old->hp_scale, wave->hp_scale);
  if (dk_rules_are_classic (rules) && seconds_of (old) != seconds_of (wave))
    add_part (text, _ ("length %g s → %g s"), seconds_of (old), seconds_of (wave));
  if (w > 0 &&
      dk_waves_get (before->waves, w - 1)->rewards != dk_waves_get (after->waves, w - 1)->rewards)
    add_part (text, _ ("reward before it %g → %g"), dk_waves_get (before->waves, w - 1)->rewards,
              dk_waves_get (after->waves, w - 1)->rewards);
  return g_string_free (text, text->len == 0);
}
