#include "model/blocks.h"

#include "base/bounds.h"

#include <math.h>

/* Spawns with no group that are further apart than this do not read as one block. */
#define LOOSE_GAP (4 * DK_SECOND)
#define BREATHING_ROOM (2 * DK_SECOND)
/* Keeps the sum of a wave's intervals within 64 bits. */
#define LONGEST_INTERVAL 1e7

/* A block that later spawns may still join. */
typedef struct {
  const DkSpawn *like;
  guint block;
  int last;
} Run;

typedef struct {
  gint64 time;
  guint order;
  DkSpawn spawn;
} TimedSpawn;

gint64
dk_time_from_seconds (double seconds)
{
  return llround (CLAMP (seconds, 0, LONGEST_INTERVAL) * DK_SECOND);
}

static guint
run_hash (gconstpointer key)
{
  const DkSpawn *spawn = ((const Run *) key)->like;

  return g_direct_hash (spawn->enemy) + (guint) spawn->point * 31 + (guint) spawn->group * 8191;
}

static gboolean
run_equal (gconstpointer key_a, gconstpointer key_b)
{
  const DkSpawn *a = ((const Run *) key_a)->like, *b = ((const Run *) key_b)->like;

  return a->enemy == b->enemy && a->point == b->point && a->group == b->group &&
         a->branch == b->branch && a->locked == b->locked;
}

static gboolean
block_extend (DkBlock *block, gint64 time, gboolean grouped)
{
  gint64 gap = time - dk_block_end (block);

  if (block->count > 1 ? gap != block->gap : gap > (grouped ? DK_MAX_GAP : LOOSE_GAP))
    return FALSE;
  block->gap = gap;
  block->count++;
  return TRUE;
}

static void
gather (DkBlocks *self)
{
  g_autoptr (GHashTable) runs = g_hash_table_new_full (run_hash, run_equal, g_free, NULL);
  gint64 time = 0;

  g_array_set_size (self->next, self->read->len);
  for (int i = 0; i < (int) self->read->len; i++) {
    const DkSpawn *spawn = &g_array_index (self->read, DkSpawn, i);
    Run fresh = {spawn, self->blocks->len, i};
    Run *run = g_hash_table_lookup (runs, &fresh);

    time += dk_time_from_seconds (spawn->interval);
    g_array_index (self->next, int, i) = -1;
    if (run && block_extend (dk_blocks_get (self, run->block), time, spawn->group != 0)) {
      g_array_index (self->next, int, run->last) = i;
      run->last = i;
    } else {
      DkBlock block = {spawn->point,
                       spawn->enemy,
                       time,
                       DK_SECOND,
                       1,
                       .source = i,
                       .branch = spawn->branch,
                       .locked = spawn->locked};

      g_array_append_val (self->blocks, block);
      g_hash_table_add (runs, g_memdup2 (&fresh, sizeof fresh));
    }
  }
}

DkBlocks *
dk_blocks_new (const DkWave *wave)
{
  DkBlocks *self = g_new (DkBlocks, 1);

  self->blocks = g_array_new (FALSE, FALSE, sizeof (DkBlock));
  self->read = g_array_new (FALSE, FALSE, sizeof (DkSpawn));
  self->next = g_array_new (FALSE, FALSE, sizeof (int));
  if (wave)
    g_array_append_vals (self->read, wave->spawns->data, wave->spawns->len);
  gather (self);
  return self;
}

void
dk_blocks_free (DkBlocks *blocks)
{
  g_array_unref (blocks->blocks);
  g_array_unref (blocks->read);
  g_array_unref (blocks->next);
  g_free (blocks);
}

static int
compare_timed (gconstpointer key_a, gconstpointer key_b)
{
  const TimedSpawn *a = key_a, *b = key_b;

  if (a->time != b->time)
    return a->time < b->time ? -1 : 1;
  return (a->order > b->order) - (a->order < b->order);
}

static void
unroll (const DkBlocks *self, guint index, GArray *timed)
{
  const DkBlock *block = dk_blocks_get (self, index);
  TimedSpawn entry = {0};
  int source = block->source;

  /* Spawns past those that were read are like the last one, and so keep its unknown keys. */
  for (int i = 0; i < block->count; i++) {
    entry.order = (guint) source;
    if (source >= 0) {
      entry.spawn = g_array_index (self->read, DkSpawn, source);
      source = g_array_index (self->next, int, source);
    }
    entry.time = block->start + block->gap * i;
    entry.spawn.point = block->point;
    entry.spawn.enemy = block->enemy;
    entry.spawn.branch = block->branch;
    entry.spawn.locked = block->locked;
    entry.spawn.group = (int) index + 1;
    g_array_append_val (timed, entry);
  }
}

void
dk_blocks_write (const DkBlocks *blocks, DkWave *wave)
{
  g_autoptr (GArray) timed = g_array_new (FALSE, FALSE, sizeof (TimedSpawn));
  gint64 previous = 0;

  for (guint i = 0; i < blocks->blocks->len; i++)
    unroll (blocks, i, timed);
  g_array_sort (timed, compare_timed);

  g_array_set_size (wave->spawns, 0);
  for (guint i = 0; i < timed->len; i++) {
    TimedSpawn *entry = &g_array_index (timed, TimedSpawn, i);
    gint64 interval = entry->time - previous;

    /* An interval that did not change keeps all of its digits. */
    if (entry->spawn.interval < 0 || dk_time_from_seconds (entry->spawn.interval) != interval)
      entry->spawn.interval = (double) interval / DK_SECOND;
    previous = entry->time;
    g_array_append_val (wave->spawns, entry->spawn);
  }
}

gint64
dk_blocks_end (const DkBlocks *blocks)
{
  gint64 end = 0;

  for (guint i = 0; i < blocks->blocks->len; i++)
    end = MAX (end, dk_block_end (dk_blocks_get (blocks, i)));
  return end;
}

gint64
dk_blocks_count_enemies (const DkBlocks *blocks)
{
  gint64 count = 0;

  for (guint i = 0; i < blocks->blocks->len; i++)
    count += dk_blocks_get (blocks, i)->count;
  return count;
}

DkBlock *
dk_blocks_next_selected (const DkBlocks *blocks, guint *index)
{
  while (*index < blocks->blocks->len) {
    DkBlock *block = dk_blocks_get (blocks, (*index)++);

    if (block->selected)
      return block;
  }
  return NULL;
}

DkBlock *
dk_blocks_first_selected (const DkBlocks *blocks)
{
  DkBlock *first = NULL, *block;

  for (guint i = 0; (block = dk_blocks_next_selected (blocks, &i));)
    if (!first || block->start < first->start)
      first = block;
  return first;
}

void
dk_blocks_select_all (DkBlocks *blocks, gboolean selected)
{
  for (guint i = 0; i < blocks->blocks->len; i++)
    dk_blocks_get (blocks, i)->selected = selected;
}

void
dk_blocks_add (DkBlocks *blocks, int point, const char *enemy, gint64 start, int count)
{
  DkBlock block = {point, g_intern_string (enemy), start, DK_SECOND, count, TRUE, -1};

  dk_blocks_select_all (blocks, FALSE);
  g_array_append_val (blocks->blocks, block);
}

gint64
dk_blocks_next_start (const DkBlocks *blocks, int point)
{
  gint64 start = 0;

  for (guint i = 0; i < blocks->blocks->len; i++) {
    const DkBlock *block = dk_blocks_get (blocks, i);

    if (block->point == point)
      start = MAX (start, dk_block_end (block) + BREATHING_ROOM);
  }
  return start;
}

void
dk_blocks_shift (DkBlocks *blocks, gint64 by)
{
  DkBlock *block;
  const DkBlock *first = dk_blocks_first_selected (blocks);

  if (!first)
    return;
  by = MAX (by, -first->start);
  for (guint i = 0; (block = dk_blocks_next_selected (blocks, &i));)
    block->start += by;
}

int
dk_points_compare (gconstpointer a, gconstpointer b)
{
  int left = *(const int *) a, right = *(const int *) b;

  return (left > right) - (left < right);
}

int
dk_points_find (const GArray *points, int point)
{
  guint index = 0;

  return g_array_binary_search ((GArray *) points, &point, dk_points_compare, &index) ? (int) index
                                                                                      : -1;
}

void
dk_blocks_change_track (DkBlocks *blocks, const GArray *points, int by)
{
  DkBlock *block;

  for (guint i = 0; (block = dk_blocks_next_selected (blocks, &i));) {
    int track = dk_points_find (points, block->point);

    by = track < 0 ? 0 : CLAMP (by, -track, (int) points->len - 1 - track);
  }
  if (by == 0)
    return;
  for (guint i = 0; (block = dk_blocks_next_selected (blocks, &i));)
    block->point = g_array_index (points, int, dk_points_find (points, block->point) + by);
}

void
dk_blocks_change_gap (DkBlocks *blocks, gint64 by)
{
  DkBlock *block;

  for (guint i = 0; (block = dk_blocks_next_selected (blocks, &i));)
    block->gap = CLAMP (block->gap + by, 0, DK_MAX_GAP);
}

void
dk_blocks_change_count (DkBlocks *blocks, int by)
{
  DkBlock *block;

  for (guint i = 0; (block = dk_blocks_next_selected (blocks, &i));)
    block->count = CLAMP (block->count + by, 1, DK_MAX_ENEMIES);
}

void
dk_blocks_duplicate (DkBlocks *blocks)
{
  DkBlock *block;
  g_autoptr (GArray) copies = g_array_new (FALSE, FALSE, sizeof (DkBlock));
  gint64 start = G_MAXINT64, end = 0;

  for (guint i = 0; (block = dk_blocks_next_selected (blocks, &i));) {
    start = MIN (start, block->start);
    end = MAX (end, dk_block_end (block));
    g_array_append_vals (copies, block, 1);
    block->selected = FALSE;
  }
  g_array_append_vals (blocks->blocks, copies->data, copies->len);
  if (copies->len > 0)
    dk_blocks_shift (blocks, end - start + BREATHING_ROOM);
}

void
dk_blocks_paste (DkBlocks *blocks, const GArray *copies)
{
  guint count = blocks->blocks->len;
  gint64 end = dk_blocks_end (blocks);

  dk_blocks_select_all (blocks, FALSE);
  g_array_append_vals (blocks->blocks, copies->data, copies->len);
  for (guint i = count; i < blocks->blocks->len; i++)
    dk_blocks_get (blocks, i)->source = -1;

  const DkBlock *first = dk_blocks_first_selected (blocks);
  for (guint i = 0; first != NULL && i < count; i++) {
    const DkBlock *other = dk_blocks_get (blocks, i);

    if (other->start == first->start && other->point == first->point &&
        other->enemy == first->enemy) {
      dk_blocks_shift (blocks, end + BREATHING_ROOM - first->start);
      return;
    }
  }
}

void
dk_blocks_delete (DkBlocks *blocks)
{
  guint kept = 0;

  for (guint i = 0; i < blocks->blocks->len; i++)
    if (!dk_blocks_get (blocks, i)->selected)
      *dk_blocks_get (blocks, kept++) = *dk_blocks_get (blocks, i);
  g_array_set_size (blocks->blocks, kept);
}
