/* All is drawn in a square from -0.5 to 0.5. */
#include "art/way-art.h"

#include <math.h>

#define INK 0x3a2b3f
#define STONE 0xb9b2ad
#define LIGHT_STONE 0xdcd6cc
#define DARK_STONE 0x8a8290
#define WOOD 0xc98a4b
#define DARK_WOOD 0x7d5038
#define EARTH 0x9b7653
#define DEPTH 0x1d1526

static void
fill_inked (cairo_t *cr, guint32 colour)
{
  dk_cairo_set_colour (cr, INK);
  cairo_set_line_width (cr, 0.05);
  cairo_stroke_preserve (cr);
  dk_cairo_set_colour (cr, colour);
  cairo_fill (cr);
}

static void
trace_slab (cairo_t *cr, double x, double y, double half, double radius)
{
  cairo_new_sub_path (cr);
  for (int corner = 0; corner < 4; corner++)
    cairo_arc (cr, x + (corner == 0 || corner == 3 ? 1 : -1) * (half - radius),
               y + (corner < 2 ? 1 : -1) * (half - radius), radius, corner * G_PI_2,
               (corner + 1) * G_PI_2);
  cairo_close_path (cr);
}

static void
trace_oval (cairo_t *cr, double y, double across, double down)
{
  cairo_save (cr);
  cairo_translate (cr, 0, y);
  cairo_scale (cr, across, down);
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_restore (cr);
}

static void
draw_crossing (cairo_t *cr)
{
  trace_slab (cr, 0, 0, 0.42, 0.12);
  dk_cairo_set_colour (cr, DARK_STONE);
  cairo_fill (cr);
  for (int row = -1; row <= 1; row++)
    for (int column = -1; column <= 1; column++) {
      trace_slab (cr, column * 0.265, row * 0.265, 0.118, 0.05);
      dk_cairo_set_colour (cr, row == 0 || column == 0 ? LIGHT_STONE : STONE);
      cairo_fill (cr);
    }
}

static void
draw_open_ground (cairo_t *cr)
{
  trace_slab (cr, 0, 0, 0.46, 0.1);
  cairo_set_source_rgba (cr, 1, 0.96, 0.75, 0.24);
  cairo_fill_preserve (cr);
  cairo_set_source_rgba (cr, 0.25, 0.18, 0.1, 0.16);
  cairo_set_line_width (cr, 0.025);
  cairo_stroke (cr);
}

static void
trace_arch (cairo_t *cr, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0.02, radius, G_PI, 0);
  cairo_line_to (cr, radius, 0.36);
  cairo_line_to (cr, -radius, 0.36);
  cairo_close_path (cr);
}

/* Enemies go in under stone, and come out under timber. */
static void
draw_mouth (cairo_t *cr, gboolean far_end)
{
  trace_arch (cr, 0.46);
  fill_inked (cr, far_end ? EARTH : STONE);
  for (int joint = 1; !far_end && joint < 6; joint++) {
    cairo_move_to (cr, 0, 0.02);
    cairo_rel_line_to (cr, 0.46 * cos (joint * G_PI / 6), -0.46 * sin (joint * G_PI / 6));
  }
  dk_cairo_set_colour (cr, DARK_STONE);
  cairo_set_line_width (cr, 0.03);
  cairo_stroke (cr);
  trace_arch (cr, 0.28);
  fill_inked (cr, DEPTH);
  if (!far_end)
    return;
  cairo_rectangle (cr, -0.33, -0.2, 0.1, 0.56);
  cairo_rectangle (cr, 0.23, -0.2, 0.1, 0.56);
  fill_inked (cr, WOOD);
  cairo_rectangle (cr, -0.38, -0.3, 0.76, 0.12);
  fill_inked (cr, WOOD);
}

static void
draw_pad (cairo_t *cr)
{
  trace_oval (cr, 0.1, 0.44, 0.36);
  fill_inked (cr, DARK_STONE);
  trace_oval (cr, 0.02, 0.44, 0.36);
  fill_inked (cr, LIGHT_STONE);
  trace_oval (cr, 0.02, 0.3, 0.235);
  dk_cairo_set_colour (cr, STONE);
  cairo_fill (cr);
  cairo_rectangle (cr, -0.14, -0.015, 0.28, 0.07);
  cairo_rectangle (cr, -0.04, -0.1, 0.08, 0.24);
  dk_cairo_set_colour (cr, LIGHT_STONE);
  cairo_fill (cr);
}

/* In a corner, out of the walkers' way, with a board for each exit. */
static void
draw_signpost (cairo_t *cr, DkExits exits)
{
  const int count = __builtin_popcount (exits);
  const double pitch = count > 2 ? 0.76 / count : 0.27;

  cairo_translate (cr, -0.25, -0.46 + pitch / 2);
  cairo_rectangle (cr, -0.04, 0, 0.08, pitch * count + 0.06);
  fill_inked (cr, DARK_WOOD);
  DK_FOR_EXITS (exit, exits) {
    const DkCell way = dk_cell_step ((DkCell){0, 0}, exit);

    cairo_rectangle (cr, -0.2, -pitch * 0.42, 0.4, pitch * 0.84);
    fill_inked (cr, 0xf3d9a0);
    cairo_save (cr);
    cairo_rotate (cr, atan2 (way.y, way.x));
    cairo_scale (cr, pitch, pitch);
    cairo_move_to (cr, -0.24, -0.32);
    cairo_line_to (cr, 0.3, 0);
    cairo_line_to (cr, -0.24, 0.32);
    cairo_restore (cr);
    dk_cairo_set_colour (cr, DARK_WOOD);
    cairo_fill (cr);
    cairo_translate (cr, 0, pitch);
  }
}

DkImage *
dk_way_art_draw (int art, int size)
{
  DkImage *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
  cairo_t *cr = cairo_create (image);

  cairo_scale (cr, size, size);
  cairo_translate (cr, 0.5, 0.5);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (art == DK_WAY_CROSSING)
    draw_crossing (cr);
  else if (art == DK_WAY_OPEN)
    draw_open_ground (cr);
  else if (art == DK_WAY_TUNNEL || art == DK_WAY_ART_FAR_END)
    draw_mouth (cr, art == DK_WAY_ART_FAR_END);
  else if (art == DK_WAY_ART_PAD)
    draw_pad (cr);
  else if (dk_way_is_fork (art))
    draw_signpost (cr, dk_way_exits (art));
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}
