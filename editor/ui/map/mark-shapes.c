/* Shapes are drawn in a square from -0.5 to 0.5. */
#include "ui/map/mark-shapes.h"

#include "art/way-art.h"

#include <pango/pangocairo.h>

#include <math.h>

#define INK 0x2a1f3d
#define WHITE 0xffffff
#define RED 0xe01b24
#define YELLOW 0xf6d32d
/* Below this many pixels, a line with an arrowhead is a smudge. */
#define MIN_LINE_SIZE 9

static void
set_colour (cairo_t *cr, guint32 rgb, double alpha)
{
  cairo_set_source_rgba (cr, (rgb >> 16) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0,
                         alpha);
}

static void
fill_outlined (cairo_t *cr, guint32 colour, guint32 outline, double width)
{
  dk_cairo_set_colour (cr, outline);
  cairo_set_line_width (cr, 2 * width);
  cairo_stroke_preserve (cr);
  dk_cairo_set_colour (cr, colour);
  cairo_fill (cr);
}

static void
trace_polygon (cairo_t *cr, int corners, double radius, double first_angle)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < corners; i++)
    cairo_line_to (cr, radius * cos (first_angle + 2 * G_PI * i / corners),
                   radius * sin (first_angle + 2 * G_PI * i / corners));
  cairo_close_path (cr);
}

static void
trace_head (cairo_t *cr, DkDirection direction, double radius)
{
  DkCell way = dk_cell_step ((DkCell){0, 0}, direction);

  trace_polygon (cr, 3, radius, atan2 (way.y, way.x));
}

static void
draw_arrow (cairo_t *cr, DkMark mark)
{
  DK_FOR_EXITS (exit, dk_way_exits (mark.value)) {
    const DkCell way = dk_cell_step ((DkCell){0, 0}, exit);
    const double shift = dk_way_is_fork (mark.value) ? 0.16 : 0;

    cairo_save (cr);
    cairo_rotate (cr, atan2 (way.y, way.x));
    cairo_rectangle (cr, shift > 0 ? -0.05 : -0.28, -0.05, 0.3, 0.1);
    cairo_translate (cr, 0.09 + shift, 0);
    trace_head (cr, DK_DIRECTION_RIGHT, 0.2);
    cairo_restore (cr);
  }
  fill_outlined (cr, WHITE, INK, 0.04);
}

static void
draw_route (cairo_t *cr, DkMark mark)
{
  if (mark.size < MIN_LINE_SIZE) {
    dk_cairo_set_colour (cr, mark.colour);
    cairo_paint (cr);
    return;
  }
  DK_FOR_DIRECTIONS (side)
    if ((mark.value & DK_EXIT (side)) ||
        (mark.detail & dk_way_exits (dk_direction_opposite (side)))) {
      DkCell way = dk_cell_step ((DkCell){0, 0}, side);

      cairo_rectangle (cr, MIN (way.x, 0) - 0.04, MIN (way.y, 0) - 0.04, ABS (way.x) + 0.08,
                       ABS (way.y) + 0.08);
    }
  if (dk_direction_is_arrow (dk_way_of_exits (mark.value)))
    trace_head (cr, dk_way_of_exits (mark.value), 0.19);
  fill_outlined (cr, mark.colour, WHITE, 0.03);
}

static void
draw_hatching (cairo_t *cr)
{
  set_colour (cr, RED, 0.18);
  cairo_paint (cr);
  for (int i = -3; i <= 3; i++) {
    cairo_move_to (cr, i / 3.0 - 1, 1);
    cairo_line_to (cr, i / 3.0 + 1, -1);
  }
  set_colour (cr, RED, 0.6);
  cairo_set_line_width (cr, 0.06);
  cairo_stroke (cr);
}

static void
draw_text (cairo_t *cr, int size, const char *text, guint32 colour, double height)
{
  cairo_scale (cr, 1.0 / size, 1.0 / size);

  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans Bold");
  PangoRectangle ink;

  pango_font_description_set_absolute_size (font,
                                            size * MIN (height, 1.0 / strlen (text)) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  cairo_move_to (cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
  dk_cairo_set_colour (cr, colour);
  pango_cairo_show_layout (cr, layout);
}

static void
draw_number (cairo_t *cr, DkMark mark)
{
  g_autofree char *text = g_strdup_printf ("%d", mark.value);
  int brightness = 3 * (mark.colour >> 16) + 6 * (mark.colour >> 8 & 255) + (mark.colour & 255);

  if (mark.kind == DK_MARK_LEAKS)
    trace_polygon (cr, 4, 0.45, 0);
  else
    cairo_arc (cr, 0, 0, 0.43, 0, 2 * G_PI);
  fill_outlined (cr, mark.colour, WHITE, 0.055);
  draw_text (cr, mark.size, text, brightness > 1600 ? INK : WHITE,
             mark.kind == DK_MARK_LEAKS ? 0.42 : 0.62);
}

static void
draw_share (cairo_t *cr, DkMark mark)
{
  g_autofree char *text = g_strdup_printf ("%d%%", mark.value);

  cairo_arc (cr, 0.26, 0, 0.2, -G_PI_2, G_PI_2);
  cairo_arc (cr, -0.26, 0, 0.2, G_PI_2, -G_PI_2);
  cairo_close_path (cr);
  fill_outlined (cr, WHITE, mark.colour, 0.035);
  draw_text (cr, mark.size, text, INK, 0.29);
}

static void
draw_pad (cairo_t *cr, DkMark mark)
{
  for (int corner = 0; corner < 4; corner++)
    cairo_arc (cr, corner == 0 || corner == 3 ? 0.27 : -0.27, corner < 2 ? 0.27 : -0.27, 0.14,
               corner * G_PI / 2, (corner + 1) * G_PI / 2);
  set_colour (cr, mark.colour, mark.value / 100.0);
  cairo_fill (cr);
}

static void
draw_shape (cairo_t *cr, DkMark mark)
{
  switch (mark.kind) {
  case DK_MARK_ARROW:
    draw_arrow (cr, mark);
    break;
  case DK_MARK_ROUTE:
    draw_route (cr, mark);
    break;
  case DK_MARK_SHARE:
    draw_share (cr, mark);
    break;
  case DK_MARK_DOT:
    cairo_arc (cr, 0, 0, 0.32, 0, 2 * G_PI);
    fill_outlined (cr, mark.colour, WHITE, 0.14);
    break;
  case DK_MARK_NO_BUILD:
    draw_hatching (cr);
    break;
  case DK_MARK_PAD:
    draw_pad (cr, mark);
    break;
  case DK_MARK_NUMBER:
  case DK_MARK_LEAKS:
    draw_number (cr, mark);
    break;
  case DK_MARK_ERROR:
    trace_polygon (cr, 8, 0.45, G_PI / 8);
    fill_outlined (cr, RED, WHITE, 0.07);
    draw_text (cr, mark.size, "×", WHITE, 1);
    break;
  case DK_MARK_WARNING:
    cairo_translate (cr, 0, 0.1);
    trace_head (cr, DK_DIRECTION_UP, 0.5);
    fill_outlined (cr, YELLOW, INK, 0.06);
    draw_text (cr, mark.size, "!", INK, 0.6);
    break;
  default:
    set_colour (cr, mark.colour, mark.value / 100.0);
    cairo_paint (cr);
  }
}

DkImage *
dk_mark_draw_shape (DkMark mark)
{
  if (mark.kind == DK_MARK_NO_BUILD && mark.value == DK_BUILD_PAD)
    return dk_way_art_draw (DK_WAY_ART_PAD, mark.size);
  if (mark.kind == DK_MARK_ARROW && mark.value >= DK_WAY_CROSSING && mark.value <= DK_WAY_OPEN)
    return dk_way_art_draw (mark.value, mark.size);
  DkImage *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, mark.size, mark.size);
  cairo_t *cr = cairo_create (image);

  cairo_scale (cr, mark.size, mark.size);
  cairo_translate (cr, 0.5, 0.5);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  draw_shape (cr, mark);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}
