/* What the sheet in the tileset's dialog shows and does, on each of the dialog's pages. */
#include "ui/map/tileset-dialog-private.h"

#include "core/tile-edits.h"

#include <math.h>

#define THIRD (1.0 / 3)

static const struct {
  const char *key;
  guint32 colour;
} grounds[] = {
    {"road_terrain", 0xff7800}, {"unbuildable_terrain", 0x1c71d8}, {"flat_decorations", 0x2ec27e}};

static gboolean
shows (DkTilesetDialog *self, const char *mode)
{
  return g_str_equal (gtk_stack_get_visible_child_name (self->modes), mode);
}

static int
chosen_ground (DkTilesetDialog *self)
{
  return gtk_check_button_get_active (self->water) + 2 * gtk_check_button_get_active (self->flat);
}

static gboolean
is_listed (DkTilesetDialog *self, int ground, int tile)
{
  g_autoptr (GVariant) list = dk_document_get_list (self->document, grounds[ground].key);

  return dk_tiles_contain (dk_tiles_in (list), tile);
}

GdkRGBA
dk_terrain_colour (const DkTerrainSet *set, int terrain)
{
  GdkRGBA colour;

  return gdk_rgba_parse (&colour, DK_RECORD (DkTerrainKind, set->terrains, terrain - 1)->colour)
             ? colour
             : (GdkRGBA){1, 0, 0, 1};
}

static void
draw_frame (cairo_t *cr, guint32 colour, gboolean filled)
{
  cairo_rectangle (cr, 0.06, 0.06, 0.88, 0.88);
  dk_cairo_set_colour (cr, 0xffffff);
  cairo_set_line_width (cr, 0.14);
  cairo_stroke_preserve (cr);
  dk_cairo_set_colour (cr, colour);
  cairo_set_line_width (cr, 0.08);
  cairo_stroke_preserve (cr);
  cairo_clip (cr);
  cairo_paint_with_alpha (cr, filled ? 0.35 : 0);
}

static void
draw_marks (cairo_t *cr, const DkTerrainSet *set, int tile)
{
  const DkTerrainTile *entry = dk_terrain_set_find (set, tile);
  const DkTerrainMarks marks =
      entry != NULL ? dk_terrain_tile_marks (set, entry) : (DkTerrainMarks){0};
  const double radius = set->type == DK_TERRAIN_MIXED ? 0.14 : 0.19;

  cairo_set_line_width (cr, 0.04);
  for (int i = 0; i < DK_N_MARKS; i++) {
    if (marks.at[i] == 0)
      continue;

    const GdkRGBA colour = dk_terrain_colour (set, marks.at[i]);
    cairo_arc (cr, 0.5 + dk_mark_steps[i].x * (0.48 - radius),
               0.5 + dk_mark_steps[i].y * (0.48 - radius), radius, 0, 2 * G_PI);
    gdk_cairo_set_source_rgba (cr, &colour);
    cairo_fill_preserve (cr);
    dk_cairo_set_colour (cr, 0xffffff);
    cairo_stroke (cr);
  }
}

static void
decorate (gpointer owner, cairo_t *cr, int tile)
{
  DkTilesetDialog *self = owner;
  const DkRecords animations = dk_tileset_dialog_rules (self)->tile_animations;
  const DkAnimation *chosen = dk_animations_find (animations, self->animated);

  if (shows (self, "ground") && is_listed (self, chosen_ground (self), tile))
    draw_frame (cr, grounds[chosen_ground (self)].colour, TRUE);
  else if (shows (self, "terrains") && dk_tileset_dialog_set (self) != NULL)
    draw_marks (cr, dk_tileset_dialog_set (self), tile);
  else if (shows (self, "animations") &&
           (tile == self->animated || (chosen != NULL && dk_tiles_contain (chosen->frames, tile))))
    draw_frame (cr, 0x1c71d8, tile == self->animated);
  else if (shows (self, "animations") && dk_animations_find (animations, tile) != NULL)
    draw_frame (cr, 0x9141ac, FALSE);
}

/* The one of @type's marks that is nearest to (@x, @y). */
static int
find_mark (DkTerrainType type, double x, double y)
{
  double least = INFINITY;
  int nearest = 0;

  for (int i = 0; i < DK_N_MARKS; i++) {
    const double distance =
        hypot (0.5 + dk_mark_steps[i].x * THIRD - x, 0.5 + dk_mark_steps[i].y * THIRD - y);

    if (dk_terrain_type_has_mark (type, i) && distance < least) {
      least = distance;
      nearest = i;
    }
  }
  return nearest;
}

static void
touch (gpointer owner, int tile, double x, double y, gboolean first, gboolean erases)
{
  DkTilesetDialog *self = owner;

  if (shows (self, "ground")) {
    if (first)
      self->listing = !erases && !is_listed (self, chosen_ground (self), tile);
    dk_tiles_set_listed (self->document, grounds[chosen_ground (self)].key, tile, self->listing);
  } else if (shows (self, "terrains") && self->pen.terrain != 0) {
    dk_tiles_mark (self->document, self->pen.set, tile,
                   find_mark (dk_tileset_dialog_set (self)->type, x, y),
                   erases ? 0 : self->pen.terrain);
  } else if (shows (self, "animations") && first && self->animated >= 0 && !erases) {
    dk_tiles_add_frame (self->document, self->animated, tile);
  } else if (shows (self, "animations") && first) {
    self->animated = tile;
    g_object_notify (G_OBJECT (self->modes), "visible-child");
  }
}

const DkSheetHandler dk_tileset_marking = {decorate, touch};
