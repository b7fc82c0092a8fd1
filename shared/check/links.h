/* Links: where each cell of a map leads, in a byte a cell, for following ways in both directions.
 * Cells go by their index in the map. */
#pragma once

#include "model/rules.h"
#include "model/way.h"

/* The low bits of a cell are DkExits, and never lead off the map. */
enum {
  DK_LINK_ROAD = 0,          /* traffic takes every exit; with none it is no way at all */
  DK_LINK_OPEN = 1 << 4,     /* traffic takes the best exit */
  DK_LINK_CROSSING = 2 << 4, /* traffic goes straight on */
  DK_LINK_TUNNEL = 3 << 4,
  DK_LINK_HOME = 4 << 4,
  DK_LINK_KIND = 7 << 4,
  DK_LINK_FAR = 1 << 7, /* a tunnel may come up here */
};

typedef struct {
  int width, height;
  int strides[DK_DIRECTION_RIGHT + 1]; /* from an index to its neighbour's */
  guint8 *cells;
  GHashTable *far_of;    /* from a mouth to its far cell plus 1 */
  GHashTable *mouths_of; /* from a far cell to a GArray of int */
} DkLinks;

/* @rules say which decorations enemies walk over; with NULL, none. */
/* The number of the way on @cell, with every exit open that an event of @rules, if any, may open.
 */
gint32 dk_way_at_widest (const DkMap *map, const DkRules *rules, DkCell cell);

DkLinks *dk_links_new (const DkMap *map, const DkRules *rules);
void dk_links_update (DkLinks *links, const DkMap *map, const DkRules *rules, DkRegion region);
void dk_links_free (DkLinks *links);

static inline int
dk_links_kind (const DkLinks *links, int index)
{
  return links->cells[index] & DK_LINK_KIND;
}

/* The far cell of the tunnel at @index. */
static inline int
dk_links_far (const DkLinks *links, int index)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (links->far_of, GINT_TO_POINTER (index))) - 1;
}

/* Where the exit @way of @index comes to, over any crossings, and in how many steps; -1 if it is no
 * exit or runs off the map. */
static inline int
dk_links_ahead (const DkLinks *links, int index, DkDirection way, int *run)
{
  for (*run = 0; links->cells[index] & DK_EXIT (way);) {
    index += links->strides[way];
    ++*run;
    if (dk_links_kind (links, index) != DK_LINK_CROSSING)
      return index;
  }
  return -1;
}

/* The same backward: the cell whose exit @way comes to @index. */
static inline int
dk_links_behind (const DkLinks *links, int index, DkDirection way, int *run)
{
  for (*run = 1;; ++*run) {
    index -= links->strides[way];
    if (index < 0 || index >= links->width * links->height ||
        !(links->cells[index] & DK_EXIT (way)))
      return -1;
    if (dk_links_kind (links, index) != DK_LINK_CROSSING)
      return index;
  }
}

/* Whether @cell has a decoration that neither towers nor walkers get past. */
static inline gboolean
dk_cell_is_obstructed (const DkMap *map, const DkRules *rules, DkCell cell)
{
  const int decoration = dk_map_get (map, DK_LAYER_DECORATION, cell);

  return decoration >= 0 &&
         (rules == NULL || !dk_tiles_contain (rules->level.flat_decorations, decoration));
}

/* The far cell of the tunnel at @mouth. FALSE if it has none on the map. */
gboolean dk_tunnel_find_end (const DkMap *map, DkCell mouth, DkCell *far);
