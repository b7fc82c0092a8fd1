#include "check/distances.h"

#include <stdlib.h>

typedef struct {
  gint64 *items;
  int count, capacity;
} List;

static inline void
push (List *list, gint64 item)
{
  if (G_UNLIKELY (list->count == list->capacity)) {
    list->capacity = 2 * list->capacity + 64;
    list->items = g_renew (gint64, list->items, list->capacity);
  }
  list->items[list->count++] = item;
}

static inline gboolean
is_blocked (DkDistances field, int index)
{
  return field.blocked != NULL && field.blocked[index] != 0;
}

/* What the neighbours of @index say that its distance is. */
static gint32
reckon (DkDistances field, int index)
{
  const DkExits exits = field.links->cells[index] & DK_ALL_EXITS;
  gint32 steps = DK_NO_WAY;

  switch (dk_links_kind (field.links, index)) {
  case DK_LINK_HOME:
    return 0;
  case DK_LINK_TUNNEL:
    return MIN (DK_NO_WAY, field.steps[dk_links_far (field.links, index)] + 1);
  case DK_LINK_OPEN:
    DK_FOR_EXITS (way, is_blocked (field, index) ? 0 : exits) {
      const gint32 by = dk_distances_by (field, index, way);

      steps = MIN (steps, by);
    }
    return steps;
  case DK_LINK_ROAD:
    steps = exits != 0 ? 0 : DK_NO_WAY;
    DK_FOR_EXITS (way, exits) {
      const gint32 by = dk_distances_by (field, index, way);

      steps = MAX (steps, by);
    }
    return steps;
  default:
    return DK_NO_WAY;
  }
}

static const GArray *
mouths_of (const DkLinks *links, int index)
{
  static const GArray none;

  return links->cells[index] & DK_LINK_FAR
             ? g_hash_table_lookup (links->mouths_of, GINT_TO_POINTER (index))
             : &none;
}

typedef struct {
  DkDistances field;
  List queue;
  int first, last; /* the range of the cells that changed */
} Mend;

static inline void
set_steps (Mend *mend, int index, gint32 steps)
{
  mend->field.steps[index] = steps;
  mend->first = MIN (mend->first, index);
  mend->last = MAX (mend->last, index);
  push (&mend->queue, index);
}

static inline void
doubt (Mend *mend, int index)
{
  if (mend->field.steps[index] < DK_NO_WAY &&
      reckon (mend->field, index) > mend->field.steps[index])
    set_steps (mend, index, DK_NO_WAY);
}

/* Takes the distance from each cell that owed it to one in the queue, and queues that too. */
static void
spread_doubt (Mend *mend)
{
  const DkLinks *links = mend->field.links;

  for (int i = 0; i < mend->queue.count; i++) {
    const int index = (int) mend->queue.items[i];
    const GArray *mouths = mouths_of (links, index);

    DK_FOR_DIRECTIONS (way) {
      int run;
      const int behind = dk_links_behind (links, index, way, &run);

      if (behind >= 0)
        doubt (mend, behind);
    }
    for (guint m = 0; m < mouths->len; m++)
      doubt (mend, g_array_index (mouths, int, m));
  }
}

/* Offers @index a way of @steps. Only open ground is free to take it. */
static inline void
offer (Mend *mend, int index, gint32 steps)
{
  if (steps >= mend->field.steps[index])
    return;
  if (dk_links_kind (mend->field.links, index) != DK_LINK_OPEN || is_blocked (mend->field, index))
    steps = reckon (mend->field, index);
  if (steps < mend->field.steps[index])
    set_steps (mend, index, steps);
}

static void
pass_on (Mend *mend, int index)
{
  const GArray *mouths = mouths_of (mend->field.links, index);

  DK_FOR_DIRECTIONS (way) {
    int run;
    const int behind = dk_links_behind (mend->field.links, index, way, &run);

    if (behind >= 0)
      offer (mend, behind, mend->field.steps[index] + run);
  }
  for (guint m = 0; m < mouths->len; m++)
    offer (mend, g_array_index (mouths, int, m), mend->field.steps[index] + 1);
}

static int
compare (const void *a, const void *b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

/* Gives the cells in the queue the best distance that they can have, and passes it on. Nearest
 * first, so that few cells are set twice. */
static void
spread_ways (Mend *mend)
{
  List seeds = {0};

  for (int i = 0; i < mend->queue.count; i++) {
    const int index = (int) mend->queue.items[i];
    const gint64 steps = reckon (mend->field, index);

    if (steps < mend->field.steps[index])
      push (&seeds, steps << 32 | index);
  }
  if (seeds.count > 1)
    qsort (seeds.items, seeds.count, sizeof (gint64), compare);
  mend->queue.count = 0;
  for (int seed = 0, next = 0; seed < seeds.count || next < mend->queue.count;)
    if (next < mend->queue.count &&
        (seed == seeds.count ||
         mend->field.steps[mend->queue.items[next]] < seeds.items[seed] >> 32)) {
      pass_on (mend, (int) mend->queue.items[next++]);
    } else {
      offer (mend, (gint32) seeds.items[seed], (gint32) (seeds.items[seed] >> 32));
      seed++;
    }
  g_free (seeds.items);
}

DkRegion
dk_distances_mend (DkDistances field, DkRegion region)
{
  const int width = field.links->width;
  Mend mend = {.field = field, .first = G_MAXINT, .last = -1};

  /* A cell that has become a crossing, or ceased to be one, changes where others lead. */
  DK_REGION_FOREACH (cell, region) {
    push (&mend.queue, cell.y * width + cell.x);
    DK_FOR_DIRECTIONS (way) {
      int run;
      const int behind = dk_links_behind (field.links, cell.y * width + cell.x, way, &run);

      if (behind >= 0 && !dk_region_contains (region, (DkCell){behind % width, behind / width}))
        push (&mend.queue, behind);
    }
  }
  for (int i = mend.queue.count; i-- > 0;)
    doubt (&mend, (int) mend.queue.items[i]);
  spread_doubt (&mend);
  spread_ways (&mend);
  g_free (mend.queue.items);
  return mend.last < 0 ? (DkRegion){0}
                       : dk_region_between ((DkCell){0, mend.first / width},
                                            (DkCell){width - 1, mend.last / width});
}

gint32 *
dk_distances_measure (const DkLinks *links)
{
  const int count = links->width * links->height;
  Mend mend = {.field = {links, g_new (gint32, count)}};

  for (int index = 0; index < count; index++) {
    mend.field.steps[index] = DK_NO_WAY;
    if (dk_links_kind (links, index) == DK_LINK_HOME)
      push (&mend.queue, index);
  }
  spread_ways (&mend);
  g_free (mend.queue.items);
  return mend.field.steps;
}
