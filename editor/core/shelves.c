#include "core/shelves.h"

#include "model/way.h"

#include <glib/gi18n.h>

/* Tiles are numbers and ranges; "." leaves a gap. */
static const struct {
  const char *heading;
  DkLayer layer;
  const char *tiles;
  int block;
} subjects[] = {
    {N_ ("Ground"), DK_LAYER_TERRAIN,
     "0 25-27 2 50-52 16-17 360-361 3-6 15 363 350-355 14 356-359 362"},
    {N_ ("Water"), DK_LAYER_TERRAIN, "1 7-13 364"},
    {N_ ("Trees"), DK_LAYER_DECORATION,
     "230-232 254-256 304-306 279-281 329-331 216 395-396 206-209 215 . 212-213"},
    {N_ ("Plants"), DK_LAYER_DECORATION,
     "375-380 399 407-409 200-201 202-203 225-228 233-236 204-205 210-211 214 229 253 278 303 328"},
    {N_ ("Rocks"), DK_LAYER_DECORATION, "250-252 275-277 300-302 325-327 410 398 400-401 191-193"},
    {N_ ("Halls"), DK_LAYER_DECORATION, "82-87 107-112 132-137 157-162", 2},
    {N_ ("Houses"), DK_LAYER_DECORATION,
     "28-31 33 53-56 59 75-81 88-106 113-131 138-156 163-171 175-178 413-414"},
    {N_ ("Bridges"), DK_LAYER_DECORATION, "18-22 32 43-47 34 68-72 57 58"},
    {N_ ("Props"), DK_LAYER_DECORATION,
     "381-394 397 402-406 411-412 415-418 314-316 339-341 283-286 308-311 333-337 263-266 288-291"},
};

static void
put (DkShelves *shelves, DkLayer layer, gint32 value)
{
  g_array_append_vals (shelves->swatches, &(DkSwatch){value, layer}, 1);
}

/* Makes a shelf of the swatches that have been put since the last one. */
static void
close_shelf (DkShelves *shelves, const char *heading, DkLayer layer, int block)
{
  int first = shelves->rows->len;

  while (shelves->swatches->len % shelves->columns != 0)
    put (shelves, layer, DK_NO_SWATCH);
  for (guint row = first; row < shelves->swatches->len / shelves->columns; row++)
    g_array_append_vals (shelves->rows,
                         &(DkShelfRow){(int) row == first ? heading : NULL, first, MAX (block, 1)},
                         1);
}

static DkShelves *
shelves_new (int columns, gboolean sorted)
{
  DkShelves shelves = {columns, g_array_new (FALSE, FALSE, sizeof (DkShelfRow)),
                       g_array_new (FALSE, FALSE, sizeof (DkSwatch)), sorted};

  return g_memdup2 (&shelves, sizeof shelves);
}

static DkShelves *
add_signs (DkShelves *shelves)
{
  for (int arrow = DK_DIRECTION_UP; arrow <= DK_DIRECTION_RIGHT; arrow++)
    put (shelves, DK_LAYER_DIRECTION, arrow);
  put (shelves, DK_LAYER_DIRECTION, DK_WAY_CROSSING);
  put (shelves, DK_LAYER_DIRECTION, DK_WAY_OPEN);
  close_shelf (shelves, N_ ("Arrows"), DK_LAYER_DIRECTION, 1);
  for (int flag = DK_FLAG_HOME; flag < DK_SHELF_COLUMNS; flag++)
    put (shelves, DK_LAYER_FLAG, flag);
  close_shelf (shelves, N_ ("Flags"), DK_LAYER_FLAG, 1);
  return shelves;
}

DkShelves *
dk_shelves_new_sorted (void)
{
  DkShelves *shelves = shelves_new (DK_SHELF_COLUMNS, TRUE);

  for (gsize i = 0; i < G_N_ELEMENTS (subjects); i++) {
    g_auto (GStrv) runs = g_strsplit (subjects[i].tiles, " ", -1);

    for (char **run = runs; *run != NULL; run++) {
      char *end = NULL;
      int first = g_ascii_strtoll (*run, &end, 10);
      int last = *end == '-' ? g_ascii_strtoll (end + 1, NULL, 10) : first;

      for (int tile = first; tile <= last; tile++)
        put (shelves, subjects[i].layer, **run == '.' ? DK_NO_SWATCH : tile);
    }
    close_shelf (shelves, subjects[i].heading, subjects[i].layer, subjects[i].block);
  }
  return add_signs (shelves);
}

DkShelves *
dk_shelves_new_sheet (int columns, int count)
{
  DkShelves *shelves = shelves_new (MAX (columns, 1), FALSE);

  for (int tile = 0; tile < count; tile++)
    put (shelves, DK_LAYER_TERRAIN, tile);
  close_shelf (shelves, N_ ("Tileset"), DK_LAYER_TERRAIN, 1);
  return add_signs (shelves);
}

void
dk_shelves_free (DkShelves *shelves)
{
  g_array_unref (shelves->rows);
  g_array_unref (shelves->swatches);
  g_free (shelves);
}

DkRegion
dk_shelves_span (const DkShelves *shelves, DkCell from, DkCell to)
{
  const DkShelfRow *row = dk_shelves_row (shelves, from.y);
  int block = row->block;

  while (dk_shelves_row (shelves, to.y)->first != row->first)
    to.y += to.y < from.y ? 1 : -1;

  DkRegion blocks = dk_region_between ((DkCell){from.x / block, (from.y - row->first) / block},
                                       (DkCell){to.x / block, (to.y - row->first) / block});
  return (DkRegion){blocks.x * block, row->first + blocks.y * block, blocks.width * block,
                    blocks.height * block};
}

DkStamp *
dk_shelves_stamp (const DkShelves *shelves, DkRegion span, DkLayer tile_layer)
{
  DkLayer layer = dk_shelves_get (shelves, (DkCell){span.x, span.y}).layer;
  gboolean any = FALSE;

  if (!shelves->sorted && layer == DK_LAYER_TERRAIN)
    layer = tile_layer;

  g_autoptr (DkStamp) stamp = dk_stamp_new (span.width, span.height, DK_LAYER_BIT (layer));
  DK_REGION_FOREACH (place, span) {
    gint32 value = dk_shelves_get (shelves, place).value;

    if (value != DK_NO_SWATCH)
      dk_stamp_put (stamp, layer, (DkCell){place.x - span.x, place.y - span.y}, value);
    any |= value != DK_NO_SWATCH;
  }
  return any ? g_steal_pointer (&stamp) : NULL;
}
