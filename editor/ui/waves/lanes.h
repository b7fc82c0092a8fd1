/* Where blocks lie on the timeline: each spawn point has a track, and blocks that would cover each
 * other there take lanes below one another. In a crowd the lanes run out, and a block is then cut
 * short where the next one starts. */
#pragma once

#include "model/blocks.h"

#define DK_MAX_LANES 4

typedef struct {
  guint block;
  int track, lane;
  gint64 start;
  gint64 room; /* the time until the next block of its lane; G_MAXINT64 for the last */
} DkLanePlace;

typedef struct {
  GArray *places;     /* of DkLanePlace, by track and then start */
  GArray *first_rows; /* of int: each track's first lane counted from the top, and then the total */
} DkLanes;

/* @head is the time that a block's picture takes up after its last spawn. */
DkLanes *dk_lanes_new (const DkBlocks *blocks, const GArray *points, gint64 head);
void dk_lanes_free (DkLanes *lanes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkLanes, dk_lanes_free)

static inline const DkLanePlace *
dk_lanes_get (const DkLanes *lanes, guint index)
{
  return &g_array_index (lanes->places, DkLanePlace, index);
}

static inline int
dk_lanes_first_row (const DkLanes *lanes, int track)
{
  return g_array_index (lanes->first_rows, int, track);
}

static inline int
dk_lanes_count_tracks (const DkLanes *lanes)
{
  return (int) lanes->first_rows->len - 1;
}

/* The track that holds @row, or the nearest. */
int dk_lanes_track_at (const DkLanes *lanes, int row);
