/* A wave as blocks: runs of one enemy from one spawn point at even spacing.
 * The file keeps a flat list of spawns, and their `group` says which block each belongs to; spawns
 * without one are gathered into blocks as far as they are regular. Times are whole microseconds
 * from the wave's start, so that they come back as the same decimals. Edits act on the selection.
 */
#pragma once

#include "model/waves.h"

#define DK_SECOND ((gint64) G_USEC_PER_SEC)
#define DK_MAX_GAP (3600 * DK_SECOND)

typedef struct {
  int point;
  const char *enemy; /* interned */
  gint64 start, gap;
  int count;
  gboolean selected;
  int source; /* its first spawn in the wave that was read, or -1 */
  int branch; /* see DkSpawn */
  gboolean locked;
} DkBlock;

typedef struct {
  GArray *blocks; /* of DkBlock */
  GArray *read;   /* of DkSpawn: the wave that was read, for what blocks do not say */
  GArray *next;   /* of int: for each of those, the next one of its block, or -1 */
} DkBlocks;

/* @wave may be NULL, for no blocks. */
DkBlocks *dk_blocks_new (const DkWave *wave);
void dk_blocks_free (DkBlocks *blocks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkBlocks, dk_blocks_free)

/* Replaces @wave's spawns. */
void dk_blocks_write (const DkBlocks *blocks, DkWave *wave);

static inline DkBlock *
dk_blocks_get (const DkBlocks *blocks, guint index)
{
  return &g_array_index (blocks->blocks, DkBlock, index);
}

/* The time of its last spawn. */
static inline gint64
dk_block_end (const DkBlock *block)
{
  return block->start + block->gap * (block->count - 1);
}

gint64 dk_time_from_seconds (double seconds);

/* The time of the last spawn. */
gint64 dk_blocks_end (const DkBlocks *blocks);
gint64 dk_blocks_count_enemies (const DkBlocks *blocks);

/* Steps through the selection, from an @index of 0. NULL after the last. */
DkBlock *dk_blocks_next_selected (const DkBlocks *blocks, guint *index);
/* The selected block that starts first, or NULL. */
DkBlock *dk_blocks_first_selected (const DkBlocks *blocks);
void dk_blocks_select_all (DkBlocks *blocks, gboolean selected);

/* Adds a block, and selects it alone. */
void dk_blocks_add (DkBlocks *blocks, int point, const char *enemy, gint64 start, int count);
/* A start that leaves some room after the last spawn from @point. */
gint64 dk_blocks_next_start (const DkBlocks *blocks, int point);

/* Stops at the wave's start. */
void dk_blocks_shift (DkBlocks *blocks, gint64 by);
/* Moves @by places along @points, an array of int, as far as all of the selection can. */
void dk_blocks_change_track (DkBlocks *blocks, const GArray *points, int by);
void dk_blocks_change_gap (DkBlocks *blocks, gint64 by);
void dk_blocks_change_count (DkBlocks *blocks, int by);
/* The copies follow the selection, and become it. */
void dk_blocks_duplicate (DkBlocks *blocks);
/* Adds @copies, an array of DkBlock from any wave, as the selection. */
void dk_blocks_paste (DkBlocks *blocks, const GArray *copies);
void dk_blocks_delete (DkBlocks *blocks);

/* The place of @point in @points, a sorted array of int, or -1. */
int dk_points_find (const GArray *points, int point);
int dk_points_compare (gconstpointer a, gconstpointer b);
