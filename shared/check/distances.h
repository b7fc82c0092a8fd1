/* The distance field: for each cell, the steps in which an enemy is sure to be home.
 * Open ground takes its nearest neighbour, and a fork counts its longest branch. So the distance
 * falls with every step that any enemy takes, and no way through a field can come round again. */
#pragma once

#include "check/links.h"

#define DK_NO_WAY (G_MAXINT32 / 2)

typedef struct {
  const DkLinks *links;
  gint32 *steps;         /* by cell; DK_NO_WAY also on every crossing */
  const gint32 *blocked; /* by cell: not 0 where open ground is shut. May be NULL */
} DkDistances;

/* The `steps` for @links with nothing blocked. Free it. */
gint32 *dk_distances_measure (const DkLinks *links);

/* Brings `steps` up to date after the links or the blocks in @region have changed. It costs what
 * changes, and returns the rows that hold that. */
DkRegion dk_distances_mend (DkDistances field, DkRegion region);

/* The steps home from @index by its exit @way. */
static inline gint32
dk_distances_by (DkDistances field, int index, DkDirection way)
{
  int run;
  const int ahead = dk_links_ahead (field.links, index, way, &run);

  return ahead < 0 ? DK_NO_WAY : MIN (DK_NO_WAY, field.steps[ahead] + run);
}

/* Where enemies go from the open ground at @index; none if it has no way home. */
static inline DkDirection
dk_distances_steer (DkDistances field, int index)
{
  if (field.steps[index] < DK_NO_WAY)
    DK_FOR_DIRECTIONS (way)
      if (dk_distances_by (field, index, way) == field.steps[index])
        return way;
  return DK_DIRECTION_NONE;
}
