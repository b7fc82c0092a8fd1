#include "ui/waves/lanes.h"

static int
compare_places (gconstpointer key_a, gconstpointer key_b)
{
  const DkLanePlace *a = key_a, *b = key_b;

  if (a->track != b->track)
    return a->track - b->track;
  return (a->start > b->start) - (a->start < b->start);
}

/* Gives lanes to the places of @track, from *@index on, and returns how many it took. */
static int
pack_track (DkLanes *self, const DkBlocks *blocks, int track, gint64 head, guint *index)
{
  DkLanePlace *last[DK_MAX_LANES];
  gint64 free_at[DK_MAX_LANES];
  int count = 0;

  for (; *index < self->places->len && dk_lanes_get (self, *index)->track == track; ++*index) {
    DkLanePlace *place = &g_array_index (self->places, DkLanePlace, *index);
    int lane = 0, soonest = 0;

    for (; lane < count && free_at[lane] > place->start; lane++)
      if (free_at[lane] < free_at[soonest])
        soonest = lane;
    if (lane == DK_MAX_LANES)
      lane = soonest;
    if (lane == count)
      count++;
    else
      last[lane]->room = place->start - last[lane]->start;
    place->lane = lane;
    last[lane] = place;
    free_at[lane] = dk_block_end (dk_blocks_get (blocks, place->block)) + head;
  }
  return MAX (count, 1);
}

DkLanes *
dk_lanes_new (const DkBlocks *blocks, const GArray *points, gint64 head)
{
  DkLanes *self = g_new (DkLanes, 1);
  guint index = 0;
  int row = 0;

  self->places = g_array_sized_new (FALSE, FALSE, sizeof (DkLanePlace), blocks->blocks->len);
  self->first_rows = g_array_new (FALSE, FALSE, sizeof (int));
  for (guint i = 0; i < blocks->blocks->len; i++) {
    const DkBlock *block = dk_blocks_get (blocks, i);
    DkLanePlace place = {i, MAX (0, dk_points_find (points, block->point)), 0, block->start,
                         G_MAXINT64};

    g_array_append_val (self->places, place);
  }
  g_array_sort (self->places, compare_places);
  for (int track = 0; track < (int) points->len; track++) {
    g_array_append_val (self->first_rows, row);
    row += pack_track (self, blocks, track, head, &index);
  }
  g_array_append_val (self->first_rows, row);
  return self;
}

void
dk_lanes_free (DkLanes *lanes)
{
  g_array_unref (lanes->places);
  g_array_unref (lanes->first_rows);
  g_free (lanes);
}

int
dk_lanes_track_at (const DkLanes *lanes, int row)
{
  int track = 0;

  while (track + 1 < dk_lanes_count_tracks (lanes) && dk_lanes_first_row (lanes, track + 1) <= row)
    track++;
  return track;
}
