#include "core/shelves.h"

#include "core/tile-names.h"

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

typedef struct {
  DkShelves *shelves;
  GArray *shelf; /* of DkSwatch: those of the shelf that is being filled */
  DkShelfPlan plan;
  char *query; /* folded */
} Stocking;

static Stocking
stocking_new (DkShelfPlan plan)
{
  const DkShelves shelves = {MAX (plan.columns, DK_SHELF_COLUMNS),
                             g_array_new (FALSE, FALSE, sizeof (DkShelfRow)),
                             g_array_new (FALSE, FALSE, sizeof (DkSwatch)), plan.sorted};

  return (Stocking){g_memdup2 (&shelves, sizeof shelves),
                    g_array_new (FALSE, FALSE, sizeof (DkSwatch)), plan,
                    g_strstrip (g_utf8_casefold (plan.query, -1))};
}

static DkShelves *
stocking_finish (Stocking *self)
{
  g_array_unref (self->shelf);
  g_free (self->query);
  return self->shelves;
}

static void
put (Stocking *self, DkLayer layer, gint32 value)
{
  g_array_append_vals (self->shelf, &(DkSwatch){value, layer}, 1);
}

/* Makes a shelf of the swatches that have been put since the last one. */
static void
close_shelf (Stocking *self, DkShelfRow row)
{
  DkShelves *shelves = self->shelves;

  row.first = (int) shelves->rows->len;
  for (guint start = 0; start < self->shelf->len; start += row.columns) {
    const DkSwatch gap = {DK_NO_SWATCH, g_array_index (self->shelf, DkSwatch, 0).layer};

    g_array_append_val (shelves->rows, row);
    row.heading = NULL;
    for (int x = 0; x < shelves->columns; x++)
      g_array_append_vals (shelves->swatches,
                           x < row.columns && start + x < self->shelf->len
                               ? &g_array_index (self->shelf, DkSwatch, start + x)
                               : &gap,
                           1);
  }
  g_array_set_size (self->shelf, 0);
}

static DkShelfRow
plain_row (const char *heading)
{
  return (DkShelfRow){.heading = heading, .block = 1, .columns = DK_SHELF_COLUMNS};
}

static gboolean
matches (const Stocking *self, const char *text)
{
  g_autofree char *folded = g_utf8_casefold (text, -1);

  return strstr (folded, self->query) != NULL;
}

static gboolean
tile_matches (const Stocking *self, int tile)
{
  gint64 number = 0;

  if (*self->query == '\0' ||
      g_ascii_string_to_signed (self->query, 10, 0, G_MAXINT, &number, NULL))
    return *self->query == '\0' || number == tile;

  g_autofree char *words = dk_tile_describe (self->plan.rules, self->plan.built_in, tile);
  return matches (self, words);
}

static void
add_terrains (Stocking *self)
{
  const DkRecords sets = self->plan.rules->terrains;

  for (int s = 0; s < sets.count; s++) {
    const DkTerrainSet *set = DK_RECORD (DkTerrainSet, sets, s);

    for (int terrain = 1; terrain <= set->terrains.count; terrain++) {
      const DkSwatch swatch = {
          dk_terrain_set_sample (set, terrain), DK_LAYER_TERRAIN, {s, terrain}};

      if (swatch.value >= 0 &&
          (matches (self, set->name) ||
           matches (self, DK_RECORD (DkTerrainKind, set->terrains, terrain - 1)->name)))
        g_array_append_val (self->shelf, swatch);
    }
  }
  close_shelf (self, plain_row (N_ ("Terrains")));
}

static void
add_signs (Stocking *self)
{
  for (int arrow = DK_DIRECTION_UP; arrow <= DK_WAY_OPEN && matches (self, _ ("Arrows")); arrow++)
    if (arrow != DK_WAY_TUNNEL)
      put (self, DK_LAYER_DIRECTION, arrow);
  close_shelf (self, plain_row (N_ ("Arrows")));
  for (int flag = DK_FLAG_HOME; flag < DK_SHELF_COLUMNS && matches (self, _ ("Flags")); flag++)
    put (self, DK_LAYER_FLAG, flag);
  close_shelf (self, plain_row (N_ ("Flags")));
}

static void
add_subjects (Stocking *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (subjects); i++) {
    const gboolean all = matches (self, _ (subjects[i].heading));
    const char *runs = subjects[i].tiles;
    DkShelfRow row = plain_row (subjects[i].heading);

    row.zooms = TRUE;
    row.block = MAX (1, subjects[i].block);
    for (int first = 0, last = 0; dk_tile_runs_next (&runs, &first, &last);)
      for (int tile = first; tile <= last; tile++)
        if (all || (tile >= 0 && tile_matches (self, tile)))
          put (self, subjects[i].layer, tile < 0 ? DK_NO_SWATCH : tile);
        else
          row.block = 1;
    close_shelf (self, row);
  }
}

static void
add_sheet (Stocking *self)
{
  DkShelfRow row = plain_row (N_ ("Tileset"));

  row.zooms = TRUE;
  if (*self->query == '\0')
    row.columns = MAX (1, self->plan.columns);
  for (int tile = 0; tile < self->plan.count; tile++)
    if (tile_matches (self, tile))
      put (self, DK_LAYER_TERRAIN, tile);
  close_shelf (self, row);
}

DkShelves *
dk_shelves_new (DkShelfPlan plan)
{
  plan.sorted = plan.built_in && (plan.sorted || *plan.query != '\0');
  plan.columns = plan.sorted ? DK_SHELF_COLUMNS : plan.columns;

  Stocking self = stocking_new (plan);
  add_terrains (&self);
  (plan.sorted ? add_subjects : add_sheet) (&self);
  add_signs (&self);
  return stocking_finish (&self);
}

DkShelves *
dk_shelves_new_recent (const DkSwatch *swatches, int count)
{
  Stocking self = stocking_new ((DkShelfPlan){.sorted = TRUE, .query = ""});

  g_array_append_vals (self.shelf, swatches, MIN (count, DK_SHELF_COLUMNS));
  close_shelf (&self, plain_row (N_ ("Recent")));
  return stocking_finish (&self);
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
  const DkSwatch first = dk_shelves_get (shelves, (DkCell){span.x, span.y});
  DkLayer layer = first.layer;
  gboolean any = FALSE;

  if ((!shelves->sorted || first.pen.terrain != 0) && layer == DK_LAYER_TERRAIN)
    layer = tile_layer;
  if (first.pen.terrain != 0) {
    DkStamp *stamp = dk_stamp_new_single (layer, first.value);

    stamp->pen = first.pen;
    return stamp;
  }

  g_autoptr (DkStamp) stamp = dk_stamp_new (span.width, span.height, DK_LAYER_BIT (layer));
  DK_REGION_FOREACH (place, span) {
    gint32 value = dk_shelves_get (shelves, place).value;

    if (value != DK_NO_SWATCH)
      dk_stamp_put (stamp, layer, (DkCell){place.x - span.x, place.y - span.y}, value);
    any |= value != DK_NO_SWATCH;
  }
  return any ? g_steal_pointer (&stamp) : NULL;
}
