/* One frame of the canvas: the scene's chunks, and over them what moves. */
#include "ui/map/map-view-private.h"

#include "art/event-marks.h"
#include "art/map-draw.h"
#include "check/legs.h"
#include "sim/inspect.h"
#include "ui/widgets/texture.h"
#include "ui/widgets/widgets.h"

#include <math.h>

#define MIN_MARKER 18
#define MIN_ACTOR 10
#define MIN_SHARE_CELL 14
#define SHARE_SIZE 40
#define DOT_SPACING 12
#define PREVIEW_OPACITY 0.8
#define FLOOD_OPACITY 0.5
#define NOTE_WIDTH 150
#define NOTE_LINES 3
#define MIN_NOTE_CELL 14
#define ANIMATION_MS 100
/* With more cells in view, animated tiles stand still. */
#define MOST_ANIMATED_CELLS 4096

typedef struct {
  DkMapView *canvas;
  GtkSnapshot *snapshot;
  graphene_point_t origin;
  double cell;
  int scale;
  DkRegion view; /* the cells in sight */
} Frame;

static gint64
top_score (const GArray *scores)
{
  gint64 top = 0;

  for (guint i = 0; scores != NULL && i < scores->len; i++)
    top = MAX (top, g_array_index (scores, gint64, i));
  return top;
}

static void
update_style (const Frame *frame)
{
  DkMapView *self = frame->canvas;
  DkPaintOptions options = dk_painter_get_options (self->painter);
  const DkOverlays *overlays = dk_document_get_overlays (self->document);
  DkMapImageStyle style = {
      .size = MAX (1, lround (frame->cell * frame->scale)),
      .scale = frame->scale,
      .hidden = options.hidden,
      .highlighted = options.highlight ? DK_LAYER_BIT (options.layer) : 0,
      .grid = self->grid,
      .sites = self->sites || options.tool == DK_TOOL_NO_BUILD,
      .overlays = overlays->serial,
  };

  if (self->chunks != NULL && memcmp (&style, &self->scene.style, sizeof style) == 0)
    return;
  g_clear_pointer (&self->chunks, dk_chunks_free);
  self->scene.style = style;
  self->scene.top_score = top_score (overlays->scores);
  self->chunks = dk_chunks_new (&self->scene);
  self->preview.view = (DkRegion){0};
}

static graphene_rect_t
rect_of (const Frame *frame, DkRegion region)
{
  return GRAPHENE_RECT_INIT (frame->origin.x + region.x * frame->cell,
                             frame->origin.y + region.y * frame->cell, region.width * frame->cell,
                             region.height * frame->cell);
}

static void
draw_preview (const Frame *frame)
{
  DkMapView *self = frame->canvas;
  guint serial = dk_painter_get_preview (self->painter)->serial;

  if (serial != self->preview.serial ||
      memcmp (&frame->view, &self->preview.view, sizeof frame->view) != 0) {
    self->preview.serial = serial;
    self->preview.view = self->preview.region = frame->view;

    g_autoptr (DkImage) image = dk_map_image_draw_preview (&self->scene, &self->preview.region);
    g_clear_pointer (&self->preview.node, gsk_render_node_unref);
    self->preview.node = image != NULL ? dk_image_node_new (GTK_WIDGET (self), image) : NULL;
  }

  graphene_rect_t bounds = rect_of (frame, self->preview.region);
  gboolean floods = dk_painter_get_options (self->painter).tool == DK_TOOL_FILL;
  if (self->preview.node == NULL)
    return;
  gtk_snapshot_push_opacity (frame->snapshot, floods ? FLOOD_OPACITY : PREVIEW_OPACITY);
  dk_image_node_snapshot (self->preview.node, frame->snapshot, bounds.origin,
                          frame->cell / self->scene.style.size);
  gtk_snapshot_pop (frame->snapshot);
}

/* (@x, @y) is in cells. */
static void
draw_mark (const Frame *frame, DkMark mark, double x, double y)
{
  dk_marks_snapshot (frame->canvas->scene.marks, mark, GTK_WIDGET (frame->canvas), frame->snapshot,
                     frame->origin.x + x * frame->cell, frame->origin.y + y * frame->cell);
}

static void
draw_health (const Frame *frame, const DkEnemyInfo *enemy)
{
  graphene_rect_t bar = GRAPHENE_RECT_INIT (
      round (frame->origin.x + (enemy->x - 0.3) * frame->cell),
      round (frame->origin.y + (enemy->y - 0.5) * frame->cell), round (0.6 * frame->cell), 3);

  gtk_snapshot_append_color (frame->snapshot, &(GdkRGBA){0.16F, 0.12F, 0.24F, 1}, &bar);
  bar.size.width *= enemy->hp / enemy->max_hp;
  gtk_snapshot_append_color (frame->snapshot, &(GdkRGBA){0.34F, 0.89F, 0.54F, 1}, &bar);
}

static void
draw_game (const Frame *frame, const DkSim *sim)
{
  int size = MAX (frame->cell, MIN_ACTOR) * frame->scale;
  DkRegion near = dk_region_grow (frame->view, 1);
  DkTowerInfo tower;
  DkEnemyInfo enemy;

  for (int slot = 0; slot < dk_sim_tower_slots (sim); slot++)
    if (dk_sim_get_tower (sim, slot, &tower) && dk_region_contains (near, tower.cell))
      draw_mark (frame, (DkMark){DK_MARK_TOWER, size, tower.kind}, tower.cell.x + 0.5,
                 tower.cell.y + 0.5);
  for (int slot = 0; slot < dk_sim_enemy_slots (sim); slot++) {
    if (!dk_sim_get_enemy (sim, slot, 0, &enemy) || enemy.hidden ||
        !dk_region_contains (near, (DkCell){enemy.x, enemy.y}))
      continue;
    draw_mark (frame, (DkMark){DK_MARK_ENEMY, size, enemy.kind, enemy.facing}, enemy.x, enemy.y);
    if (enemy.hp < enemy.max_hp && frame->cell >= MIN_ACTOR)
      draw_health (frame, &enemy);
  }
}

/* Errors come first in the list, and have to end up on top. */
static void
draw_problems (const Frame *frame)
{
  const GPtrArray *problems = dk_document_get_problems (frame->canvas->document);
  int size = MAX (frame->cell * 0.55, MIN_MARKER) * frame->scale;

  for (guint i = problems->len; i-- > 0;) {
    const DkProblem *problem = problems->pdata[i];

    if (dk_region_contains (frame->view, problem->cell))
      draw_mark (frame,
                 (DkMark){dk_problem_is_error (problem) ? DK_MARK_ERROR : DK_MARK_WARNING, size},
                 problem->cell.x + 0.78, problem->cell.y + 0.22);
  }
}

static void
draw_tunnel (const Frame *frame, const DkTunnel *tunnel, guint32 colour)
{
  const double dx = tunnel->far.x - tunnel->mouth.x, dy = tunnel->far.y - tunnel->mouth.y;
  const double length = hypot (dx, dy), gap = MAX (0.3, DOT_SPACING / frame->cell);

  if (dk_region_is_empty (
          dk_region_intersect (frame->view, dk_region_between (tunnel->mouth, tunnel->far))))
    return;
  for (int dot = 0; 0.6 + dot * gap < length - 0.5; dot++) {
    const double along = (0.6 + dot * gap) / length;
    const double x = tunnel->mouth.x + 0.5 + dx * along, y = tunnel->mouth.y + 0.5 + dy * along;

    if (dk_region_contains (frame->view, (DkCell){(int) x, (int) y}))
      draw_mark (frame, (DkMark){DK_MARK_DOT, 8 * frame->scale, .colour = colour}, x, y);
  }
}

/* Where tunnels lead, and how much of all traffic takes each branch. */
/* A fork that events change shows how it starts out. */
static double
find_share (const DkLevel *level, const DkLeg *leg, double traffic)
{
  DK_FOR_DEEDS (deed, level->rules->level.events) {
    if (deed->action != DK_DEED_GATE || !dk_cell_equal (deed->at, leg->from))
      continue;

    const DkWay way = dk_way_unpack (dk_map_get (level->map, DK_LAYER_DIRECTION, leg->from));
    double total = 0;
    DK_FOR_EXITS (exit, dk_way_exits (way.code))
      total += way.shares[exit];
    return total > 0 ? way.shares[leg->exit] / total : 0;
  }
  return traffic;
}

static void
draw_ways (const Frame *frame)
{
  DkMapView *self = frame->canvas;
  const DkLevel *level = dk_document_get_level (self->document);
  const DkRoutes *routes = dk_document_get_routes (self->document);

  for (guint i = 0; i < routes->tunnels->len; i++) {
    const DkTunnel *tunnel = &g_array_index (routes->tunnels, DkTunnel, i);

    draw_tunnel (frame, tunnel,
                 dk_spawn_colour (
                     dk_routes_owner (routes, dk_map_index (level->map, tunnel->mouth))->spawn));
  }
  for (guint i = 0; frame->cell >= MIN_SHARE_CELL && i < routes->legs->len; i++) {
    const DkLeg *leg = dk_routes_leg (routes, (int) i);
    const DkCell first = dk_cell_step (leg->from, leg->exit);

    if (leg->exit == DK_DIRECTION_NONE || !dk_region_contains (frame->view, first))
      continue;
    if (self->traffic == NULL)
      self->traffic = dk_legs_measure_traffic (routes, level->map, level->waves);
    draw_mark (frame,
               (DkMark){DK_MARK_SHARE, SHARE_SIZE * frame->scale,
                        (int) lround (100 * find_share (level, leg, self->traffic[i])),
                        .colour = dk_spawn_colour (dk_routes_get (routes, leg->route)->spawn)},
               first.x + 0.5, first.y + 0.5);
  }
}

static void
draw_events (const Frame *frame)
{
  const DkRules *rules = dk_document_get_level (frame->canvas->document)->rules;
  const DkRegion shown = dk_region_intersect (frame->view, dk_event_marks_bounds (rules));

  if (dk_region_is_empty (shown))
    return;

  const graphene_rect_t bounds = rect_of (frame, shown);
  cairo_t *cr = gtk_snapshot_append_cairo (frame->snapshot, &bounds);
  cairo_translate (cr, frame->origin.x, frame->origin.y);
  dk_event_marks_draw (cr, rules, frame->cell);
  cairo_destroy (cr);
}

static void
draw_border (const Frame *frame, graphene_rect_t bounds, float radius, float width, GdkRGBA colour)
{
  GskRoundedRect outline;

  graphene_rect_inset (&bounds, -width, -width);
  gsk_rounded_rect_init_from_rect (&outline, &bounds, radius);
  gtk_snapshot_append_border (frame->snapshot, &outline, (float[]){width, width, width, width},
                              (GdkRGBA[]){colour, colour, colour, colour});
}

/* Zoomed far out, only the pins show. */
static void
draw_notes (const Frame *frame)
{
  const GdkRGBA paper = {0.98F, 0.94F, 0.42F, 0.94F}, ink = {0.24F, 0.2F, 0.1F, 1};

  DK_FOR_RECORDS (DkNote, note,
                  dk_document_get_level (frame->canvas->document)->rules->level.map_notes) {
    if (!dk_region_contains (frame->view, note->at))
      continue;

    g_autoptr (PangoLayout) layout = dk_widget_small_layout (GTK_WIDGET (frame->canvas), FALSE);
    g_autofree char *line =
        g_strdelimit (g_strdup (frame->cell >= MIN_NOTE_CELL ? note->text : "…"), "\r\n", ' ');
    const graphene_rect_t cell = rect_of (frame, (DkRegion){note->at.x, note->at.y, 1, 1});
    const float x = roundf (cell.origin.x + cell.size.width / 2),
                y = roundf (cell.origin.y + cell.size.height / 2);
    int width = 0, height = 0;

    pango_layout_set_width (layout, NOTE_WIDTH * PANGO_SCALE);
    pango_layout_set_height (layout, -NOTE_LINES);
    pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_text (layout, line, -1);
    pango_layout_get_pixel_size (layout, &width, &height);
    dk_snapshot_rounded (frame->snapshot, paper, GRAPHENE_RECT_INIT (x, y, width + 14, height + 10),
                         4);
    dk_snapshot_text (frame->snapshot, layout, ink, x + 8, y + 5 + height / 2.0, 0);
    draw_mark (frame, (DkMark){DK_MARK_DOT, 12 * frame->scale, .colour = 0xe01b24},
               note->at.x + 0.5, note->at.y + 0.5);
  }
}

static void
on_animation_frame (gpointer canvas)
{
  DK_MAP_VIEW (canvas)->animation = 0;
  gtk_widget_queue_draw (canvas);
}

/* Has the chunks redraw the tiles in view that have come to another frame. */
static void
animate (const Frame *frame)
{
  DkMapView *self = frame->canvas;
  const DkLevel *level = dk_document_get_level (self->document);
  const DkRecords animations = level->rules->level.tile_animations;
  const double now = (double) g_get_monotonic_time () / G_USEC_PER_SEC;
  gboolean moves = FALSE;

  if (animations.count == 0 || frame->view.width * frame->view.height > MOST_ANIMATED_CELLS ||
      dk_painter_is_pressed (self->painter))
    return;
  DK_REGION_FOREACH (cell, frame->view)
    for (DkLayer layer = DK_LAYER_TERRAIN; layer <= DK_LAYER_DECORATION; layer++) {
      const DkAnimation *animation =
          dk_animations_find (animations, dk_map_get (level->map, layer, cell));

      moves |= animation != NULL;
      if (animation != NULL && dk_animation_frame (animation, now) !=
                                   dk_animation_frame (animation, self->scene.seconds))
        dk_chunks_invalidate (self->chunks, dk_region_between (cell, cell), FALSE);
    }
  self->scene.seconds = now;
  if (moves && self->animation == 0)
    self->animation = g_timeout_add_once (ANIMATION_MS, on_animation_frame, self);
}

static void
draw_spot (const Frame *frame, DkCell spot)
{
  graphene_rect_t bounds = rect_of (frame, (DkRegion){spot.x, spot.y, 1, 1});

  graphene_rect_inset (&bounds, -10, -10);
  draw_border (frame, bounds, bounds.size.width / 2 + 5, 5, (GdkRGBA){1, 1, 1, 1});
  graphene_rect_inset (&bounds, -1, -1);
  draw_border (frame, bounds, bounds.size.width / 2 + 3, 3, (GdkRGBA){0.11F, 0.44F, 0.85F, 1});
}

static gboolean
draw_again (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_draw (widget);
  return G_SOURCE_REMOVE;
}

void
dk_map_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  DkMapView *self = DK_MAP_VIEW (widget);
  DkRegion all = dk_region_of_map (dk_map_view_map (self));
  DkCell first = dk_map_view_cell_at (self, GRAPHENE_POINT_INIT (0, 0));
  DkCell last = dk_map_view_cell_at (
      self, GRAPHENE_POINT_INIT (gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
  Frame frame = {self,
                 snapshot,
                 dk_map_view_origin (self),
                 dk_map_view_get_cell_size (self),
                 gtk_widget_get_scale_factor (widget),
                 dk_region_intersect (all, dk_region_between (first, last))};
  const DkSim *game = dk_document_get_overlays (self->document)->preview;

  if (dk_region_is_empty (frame.view))
    return;
  update_style (&frame);
  animate (&frame);
  draw_border (&frame, rect_of (&frame, all), 0, 1, (GdkRGBA){0.5F, 0.5F, 0.5F, 0.6F});
  if (!dk_chunks_snapshot (self->chunks, widget, snapshot, frame.view, frame.origin, frame.cell))
    gtk_widget_add_tick_callback (widget, draw_again, NULL, NULL);
  if (!(self->scene.style.hidden & DK_LAYER_BIT (DK_LAYER_DIRECTION)))
    draw_ways (&frame);
  if (!(self->scene.style.hidden & DK_LAYER_BIT (DK_LAYER_FLAG)))
    draw_events (&frame);
  if (game != NULL)
    draw_game (&frame, game);
  draw_preview (&frame);
  draw_notes (&frame);
  draw_problems (&frame);
  if (self->spot.x >= 0)
    draw_spot (&frame, self->spot);
}
