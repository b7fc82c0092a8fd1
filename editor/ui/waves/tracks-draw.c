/* Draws the tracks. The work follows what is in view: blocks that would land on pixels already
 * drawn are left out. */
#include "ui/waves/tracks-private.h"

#include "art/map-draw.h"
#include "ui/widgets/portraits.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define PORTRAIT 24
#define RADIUS 6
#define DOT_SPACING 5

typedef struct {
  DkTracks *tracks;
  GtkWidget *widget;
  GtkSnapshot *snapshot;
  PangoLayout *plain, *bold;
  GHashTable *kinds; /* an enemy's name in the waves to its index plus 2, once looked up */
  int width, height;
  GdkRGBA ink, paper, accent;
} Painter;

static GdkRGBA
from_rgb (guint32 rgb)
{
  return (GdkRGBA){(rgb >> 16) / 255.f, (rgb >> 8 & 0xff) / 255.f, (rgb & 0xff) / 255.f, 1};
}

static GdkRGBA
mix (GdkRGBA under, GdkRGBA over, float share)
{
  share *= over.alpha;
  return (GdkRGBA){under.red + (over.red - under.red) * share,
                   under.green + (over.green - under.green) * share,
                   under.blue + (over.blue - under.blue) * share, 1};
}

static void
fill (Painter *painter, GdkRGBA colour, double x, double y, double width, double height)
{
  gtk_snapshot_append_color (painter->snapshot, &colour, &GRAPHENE_RECT_INIT (x, y, width, height));
}

static GdkRGBA
shade (Painter *painter, float share)
{
  return mix (painter->paper, painter->ink, share);
}

static int
find_kind (Painter *painter, const char *enemy)
{
  int kind = GPOINTER_TO_INT (g_hash_table_lookup (painter->kinds, enemy)) - 2;

  if (kind < -1) {
    kind = dk_rules_find_enemy (dk_document_get_level (painter->tracks->editor->document)->rules,
                                enemy);
    g_hash_table_insert (painter->kinds, (gpointer) enemy, GINT_TO_POINTER (kind + 2));
  }
  return kind;
}

static GdkRGBA
kind_colour (int kind)
{
  /* The first ones go with the built-in kinds' pictures. */
  static const guint32 colours[] = {0xe8689a, 0x9141ac, 0x8d8aa8, 0x2ec27e, 0xe5a50a, 0x98774a,
                                    0x1c9fd8, 0x5b6ee1, 0x8ab800, 0x21a6a0, 0xff7800};

  return from_rgb (kind < 0 ? 0xe01b24 : colours[kind % G_N_ELEMENTS (colours)]);
}

/* One dot for each spawn, or a line where they are too close to tell apart. */
static void
draw_spawns (Painter *painter, const DkBlock *block, graphene_rect_t bounds, GdkRGBA colour)
{
  double gap = (double) block->gap / DK_SECOND * painter->tracks->scale;
  double start = dk_tracks_x_of (painter->tracks, block->start) + 3;
  double right = bounds.origin.x + bounds.size.width - 4;
  double y = bounds.origin.y + bounds.size.height - 6;

  if (gap < DOT_SPACING) {
    double left = MAX (start, bounds.origin.x);

    fill (painter, colour, left, y,
          MAX (0, MIN (start + gap * (block->count - 1) + 3, right) - left), 3);
    return;
  }
  for (int i = (int) CLAMP (-start / gap, 0, block->count); i < block->count; i++) {
    if (start + gap * i > right)
      break;
    fill (painter, colour, round (start + gap * i), y, 3, 3);
  }
}

static void
draw_caption (Painter *painter, const DkBlock *block, graphene_rect_t bounds)
{
  const DkLevel *level = dk_document_get_level (painter->tracks->editor->document);
  double right = bounds.origin.x + bounds.size.width - 4, side = bounds.size.height - 6;
  double middle = bounds.origin.y + 1 + side / 2;
  /* It stays in view while any of the block is. */
  double x = MAX (bounds.origin.x, MIN (DK_HEADER_WIDTH, right - DK_BLOCK_HEAD)) + 3;

  if (x + PORTRAIT > right + 3)
    return;
  gtk_snapshot_save (painter->snapshot);
  gtk_snapshot_translate (painter->snapshot, &GRAPHENE_POINT_INIT (x, bounds.origin.y + 1));
  gdk_paintable_snapshot (dk_portrait_of_kind (level, DK_SECTION_ENEMY, block->enemy),
                          painter->snapshot, side, side);
  gtk_snapshot_restore (painter->snapshot);
  x += side + 3;
  if (x + 12 > right)
    return;

  int width = dk_layout_printf (painter->bold, block->locked ? "[×%d]" : "×%d", block->count);
  if (x + width > right + 2)
    return;
  dk_snapshot_text (painter->snapshot, painter->bold, painter->ink, x, middle, 0);
  x += width + 5;
  if (x + 30 < right &&
      x + dk_layout_printf (painter->plain, "%s",
                            dk_label_of_kind (level, DK_SECTION_ENEMY, block->enemy)) <
          right - DK_GRIP_WIDTH)
    dk_snapshot_text (painter->snapshot, painter->plain, painter->ink, x, middle, 0);
}

static void
draw_block (Painter *painter, const DkBlock *block, graphene_rect_t bounds)
{
  GdkRGBA colour = kind_colour (find_kind (painter, block->enemy));
  GdkRGBA edge = block->selected ? painter->accent : colour;
  graphene_rect_t view = GRAPHENE_RECT_INIT (-20, -50, painter->width + 40, painter->height + 100);

  if (bounds.size.width < PORTRAIT) {
    gtk_snapshot_append_color (painter->snapshot, block->selected ? &painter->ink : &colour,
                               &bounds);
    return;
  }
  graphene_rect_intersection (&bounds, &view, &bounds);

  graphene_rect_t inner = bounds;
  graphene_rect_inset (&inner, block->selected ? 2 : 1, block->selected ? 2 : 1);
  dk_snapshot_rounded (painter->snapshot, edge, bounds, RADIUS);
  dk_snapshot_rounded (painter->snapshot,
                       mix (painter->paper, colour, block->selected ? .5f : .25f), inner,
                       RADIUS - 1.5f);
  draw_spawns (painter, block, bounds, mix (colour, painter->ink, 0.45f));
  draw_caption (painter, block, bounds);
  if (bounds.size.width >= DK_BLOCK_HEAD - 2)
    fill (painter, mix (colour, painter->ink, 0.3f), bounds.origin.x + bounds.size.width - 6,
          bounds.origin.y + bounds.size.height / 2 - 6, 2, 12);
}

static void
draw_blocks (Painter *painter, gboolean selected)
{
  DkTracks *self = painter->tracks;
  double drawn_to[DK_MAX_LANES];
  int track = -1;

  for (guint i = 0; i < self->lanes->places->len; i++) {
    const DkLanePlace *place = dk_lanes_get (self->lanes, i);
    const DkBlock *block = dk_blocks_get (self->editor->blocks, place->block);

    if (block->selected != selected)
      continue;
    if (place->track != track)
      for (int lane = 0; lane < DK_MAX_LANES; lane++)
        drawn_to[lane] = 0;
    track = place->track;

    graphene_rect_t bounds = dk_tracks_place_bounds (self, place);
    double right = bounds.origin.x + bounds.size.width;
    if (right < drawn_to[place->lane] + 3 && bounds.size.width < PORTRAIT)
      continue;
    if (right < 0 || bounds.origin.x > painter->width || bounds.origin.y > painter->height ||
        bounds.origin.y + bounds.size.height < DK_RULER_HEIGHT)
      continue;
    drawn_to[place->lane] = right;
    draw_block (painter, block, bounds);
  }
}

static void
draw_track (Painter *painter, int track, gboolean header)
{
  DkTracks *self = painter->tracks;
  int point = g_array_index (self->editor->points, int, track);
  double top = dk_tracks_row_top (self, dk_lanes_first_row (self->lanes, track));
  double bottom = dk_tracks_row_top (self, dk_lanes_first_row (self->lanes, track + 1));
  gboolean current = point == self->editor->point;

  if (bottom < 0 || top > painter->height)
    return;
  if (!header) {
    if (current && self->editor->points->len > 1)
      fill (painter, mix (painter->paper, painter->accent, 0.06f), 0, top, painter->width,
            bottom - top);
    fill (painter, shade (painter, 0.12f), 0, bottom - 1, painter->width, 1);
    return;
  }

  gboolean on_map = dk_points_find (self->editor->map_points, point) >= 0;
  GdkRGBA colour = on_map ? from_rgb (dk_spawn_colour (point)) : shade (painter, 0.2f);
  gboolean light = 0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue > 0.6;
  double y = MIN (MAX (top, DK_RULER_HEIGHT), bottom - self->lane_height) + self->lane_height / 2.0;

  if (current)
    fill (painter, painter->accent, 0, top, 3, bottom - top - 1);
  dk_snapshot_rounded (painter->snapshot, colour, GRAPHENE_RECT_INIT (8, y - 12, 26, 24), 12);
  dk_layout_printf (painter->bold, on_map ? "%d" : "%d?", point);
  dk_snapshot_text (painter->snapshot, painter->bold, from_rgb (light ? 0 : 0xffffff), 21, y, 0.5);
}

static int
set_time_text (PangoLayout *layout, double seconds)
{
  if (seconds < 60)
    /* Translators: a number of seconds. */
    return dk_layout_printf (layout, _ ("%g s"), seconds);

  int minutes = (int) (seconds / 60);
  double rest = seconds - 60.0 * minutes;
  return dk_layout_printf (layout, "%d:%s%.4g", minutes, rest < 10 ? "0" : "", rest);
}

/* The ruler's marks, or the lines that run down from its numbers. */
static void
draw_scale (Painter *painter, gboolean ruler)
{
  DkTracks *self = painter->tracks;
  gint64 major = dk_tracks_major_step (self), step = ruler ? dk_tracks_minor_step (self) : major;
  gint64 first = MAX (0, dk_tracks_time_at (self, 0)) / major * major;

  for (gint64 time = first; dk_tracks_x_of (self, time) < painter->width; time += step) {
    double x = round (dk_tracks_x_of (self, time));
    int length = time % major == 0 ? 14 : 4;

    if (!ruler) {
      fill (painter, shade (painter, 0.08f), x, 0, 1, painter->height);
      continue;
    }
    fill (painter, shade (painter, 0.4f), x, DK_RULER_HEIGHT - length, 1, length);
    if (time % major == 0) {
      set_time_text (painter->plain, (double) time / DK_SECOND);
      dk_snapshot_text (painter->snapshot, painter->plain, shade (painter, 0.8f), x + 4, 9, 0);
    }
  }
}

static void
draw_playhead (Painter *painter)
{
  double time = dk_preview_get_time (painter->tracks->preview);
  double x = round (dk_tracks_x_of (painter->tracks, dk_time_from_seconds (time)));
  GdkRGBA colour = dk_widget_colour (painter->widget, "destructive_bg_color", 1);

  if (x < DK_HEADER_WIDTH || x > painter->width)
    return;
  /* Put away, it waits at the start to be dragged. */
  if (time < 0) {
    dk_snapshot_rounded (painter->snapshot, colour, GRAPHENE_RECT_INIT (x - 9, 3, 10, 17), 4);
    return;
  }

  int width = set_time_text (painter->bold, round (time * 10) / 10) + 12;
  fill (painter, colour, x - 1, 3, 2, painter->height);
  dk_snapshot_rounded (painter->snapshot, colour,
                       GRAPHENE_RECT_INIT (round (x - width / 2.0), 2, width, 18), 6);
  dk_snapshot_text (painter->snapshot, painter->bold, from_rgb (0xffffff), x, 11, 0.5);
}

static void
draw_drag (Painter *painter)
{
  DkTracks *self = painter->tracks;
  GdkRGBA colour = painter->accent;

  if (dk_tracks_is_editing (self) && self->drag.guide >= 0)
    fill (painter, colour, round (dk_tracks_x_of (self, self->drag.guide)), 0, 1, painter->height);
  if (self->drag.kind == DK_DRAG_BAND && self->drag.moved) {
    graphene_rect_t band = dk_tracks_band (self);

    colour.alpha = 0.25f;
    gtk_snapshot_append_color (painter->snapshot, &colour, &band);
  }
}

void
dk_tracks_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  DkTracks *self = DK_TRACKS (widget);
  g_autoptr (PangoLayout) plain = dk_widget_small_layout (widget, FALSE);
  g_autoptr (PangoLayout) bold = dk_widget_small_layout (widget, TRUE);
  g_autoptr (GHashTable) kinds = g_hash_table_new (NULL, NULL);
  Painter painter = {self,
                     widget,
                     snapshot,
                     plain,
                     bold,
                     kinds,
                     gtk_widget_get_width (widget),
                     gtk_widget_get_height (widget),
                     dk_widget_colour (widget, NULL, 1),
                     dk_widget_colour (widget, "view_bg_color", 1),
                     dk_widget_colour (widget, "accent_color", 1)};
  int tracks = dk_lanes_count_tracks (dk_tracks_get_lanes (self));

  for (int track = 0; track < tracks; track++)
    draw_track (&painter, track, FALSE);
  draw_scale (&painter, FALSE);
  if (self->editor->blocks->blocks->len == 0) {
    pango_layout_set_text (plain, _ ("Double-click a track to add a group of enemies"), -1);
    dk_snapshot_text (snapshot, plain, shade (&painter, 0.7f), DK_HEADER_WIDTH + 20,
                      dk_tracks_y_of (self, 0), 0);
  }
  draw_blocks (&painter, FALSE);
  draw_blocks (&painter, TRUE);
  draw_drag (&painter);

  fill (&painter, shade (&painter, 0.05f), 0, 0, DK_HEADER_WIDTH, painter.height);
  for (int track = 0; track < tracks; track++)
    draw_track (&painter, track, TRUE);
  fill (&painter, shade (&painter, 0.08f), 0, 0, painter.width, DK_RULER_HEIGHT);
  draw_scale (&painter, TRUE);
  fill (&painter, shade (&painter, 0.08f), 0, 0, DK_HEADER_WIDTH, DK_RULER_HEIGHT);
  draw_playhead (&painter);
}
