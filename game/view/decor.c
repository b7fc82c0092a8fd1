#include "view/decor.h"

#include "platform/sheet.h"
#include "platform/text.h"

#define MAX_DOTS 40

DkRect
dk_slab (DkCanvas *canvas, DkRect rect, double radius, DkColour colour)
{
  double edge = rect.h > 44 ? 3 : 2;
  DkRect face = dk_rect_inset (rect, edge, edge);

  dk_fill (canvas, rect, radius, dk_blend (DK_INK, DK_NIGHT, 0.5));
  dk_fill (canvas, face, radius - edge, dk_blend (colour, DK_INK, 0.3));
  face.h -= edge + 1;
  dk_fill (canvas, face, radius - edge, colour);
  dk_fill (canvas, (DkRect){face.x + radius * 0.6, face.y + 2, face.w - radius * 1.2, edge}, edge,
           dk_blend (colour, DK_WHITE, 0.35));
  return face;
}

void
dk_focus_ring (DkCanvas *canvas, DkRect rect, double radius)
{
  dk_stroke (canvas, dk_rect_inset (rect, -2.5, -2.5), radius + 2.5, 7, DK_INK);
  dk_stroke (canvas, dk_rect_inset (rect, -2, -2), radius + 2, 4, DK_GOLD);
}

void
dk_ribbon (DkCanvas *canvas, DkRect rect, const char *title, DkColour colour)
{
  cairo_t *cr = canvas->cr;

  for (int side = -1; side <= 1; side += 2) {
    double x = rect.x + rect.w / 2 + side * rect.w / 2, top = rect.y + rect.h * 0.26;

    cairo_move_to (cr, x - side * 20, top);
    cairo_line_to (cr, x + side * 44, top);
    cairo_line_to (cr, x + side * 27, top + rect.h * 0.44);
    cairo_line_to (cr, x + side * 44, top + rect.h * 0.88);
    cairo_line_to (cr, x - side * 20, top + rect.h * 0.88);
    cairo_close_path (cr);
    dk_set_colour (cr, dk_blend (colour, DK_INK, 0.3));
    cairo_fill_preserve (cr);
    dk_set_colour (cr, DK_INK);
    cairo_set_line_width (cr, 3);
    cairo_stroke (cr);
  }
  dk_text (canvas, title, dk_rect_inset (dk_slab (canvas, rect, 10, colour), 14, 0), rect.h * 0.5,
           DK_WHITE, DK_CENTRED, .outlined = TRUE);
}

DkRect
dk_panel (DkCanvas *canvas, DkRect rect, const char *title)
{
  DkRect sheet = dk_rect_inset (dk_slab (canvas, rect, 24, DK_WOOD), 8, 8);

  dk_fill (canvas, sheet, 14, DK_PARCHMENT);
  dk_stroke (canvas, sheet, 14, 2.5, DK_BROWN);
  sheet = dk_rect_inset (sheet, 20, 16);
  if (title != NULL) {
    dk_ribbon (canvas, dk_rect_around (rect.x + rect.w / 2, rect.y, MIN (rect.w - 130, 480), 62),
               title, DK_RED);
    dk_cut_top (&sheet, 22, 0);
  }
  return sheet;
}

void
dk_gauge (DkCanvas *canvas, DkRect rect, double share, DkColour colour)
{
  DkRect filled = dk_rect_inset (rect, 2, 2);

  filled.w *= CLAMP (share, 0, 1);
  dk_fill (canvas, rect, rect.h / 2, 0x171122);
  dk_fill (canvas, filled, rect.h / 2, colour);
}

void
dk_track (DkCanvas *canvas, DkRect rect, double share)
{
  dk_gauge (canvas, rect, share, DK_GREEN);
  dk_slab (canvas, dk_rect_around (rect.x + rect.w * share, rect.y + rect.h / 2, 20, 28), 8,
           DK_GOLD);
}

void
dk_health_bar (DkCanvas *canvas, double x, double y, double width, double share, DkColour colour)
{
  int edge = MAX ((int) canvas->scale, 1), h = (int) (4 * canvas->scale) + 2 * edge;
  int w = (int) (width * canvas->scale), filled = MAX ((int) ((w - 2 * edge) * share), 1);
  guint64 key = dk_key (dk_key (g_str_hash ("bar"), colour), w * 65536 + filled);
  const DkPicture *picture = dk_canvas_find (canvas, key);

  if (picture == NULL) {
    cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, w, h);
    cairo_t *cr = cairo_create (surface);

    dk_trace_rounded (cr, (DkRect){0, 0, w, h}, h);
    dk_set_colour (cr, DK_INK);
    cairo_fill (cr);
    dk_trace_rounded (cr, (DkRect){edge, edge, filled, h - 2 * edge}, h);
    dk_set_colour (cr, colour);
    cairo_fill (cr);
    cairo_destroy (cr);
    picture = dk_canvas_keep (canvas, key, surface, -w / 2, -h / 2);
  }
  dk_canvas_stamp (canvas, picture, x, y, 1);
}

void
dk_price_tag (DkCanvas *canvas, DkRect rect, const char *currency, const char *price,
              gboolean affordable)
{
  dk_fill (canvas, rect, rect.h / 2, DK_INK);
  dk_icon (canvas, currency, dk_cut_left (&rect, rect.h, -3));
  dk_text (canvas, price, rect, rect.h * 0.66, affordable ? DK_GOLD : 0xff9c8f, DK_CENTRED);
}

void
dk_stars (DkCanvas *canvas, double x, double y, double size, int earned)
{
  for (int i = 0; i < 3; i++)
    dk_icon (canvas, i < earned ? "icon-star" : "icon-star_empty",
             dk_rect_around (x + (i - 1) * size, y - (i == 1 ? size * 0.14 : 0), size, size));
}

const char *
dk_medal_icon (int difficulty)
{
  static const char *const icons[] = {"icon-medal_bronze", "icon-medal_silver", "icon-medal_gold"};

  return icons[difficulty];
}

void
dk_keycap (DkCanvas *canvas, DkRect rect, const char *label)
{
  dk_text (canvas, label, dk_slab (canvas, rect, 6, DK_WHITE), rect.h * 0.54, DK_INK, DK_CENTRED);
}

void
dk_page_dots (DkCanvas *canvas, double x, double y, int count, int current)
{
  for (int i = 0; i < count && count > 1 && count <= MAX_DOTS; i++) {
    double size = i == current ? 16 : 10;
    DkRect dot = dk_rect_around (x + (i - (count - 1) / 2.0) * 22, y, size, size);

    dk_fill (canvas, dk_rect_inset (dot, -2, -2), size, DK_INK);
    dk_fill (canvas, dot, size, i == current ? DK_GOLD : DK_PARCHMENT);
  }
}

void
dk_table_row (DkCanvas *canvas, DkRect rect, const char *label, const char *value, double size)
{
  double room = MIN (rect.w / 2, size * (0.6 + 0.5 * (double) strlen (value)));

  if (*value != '\0')
    dk_text (canvas, value, dk_cut_right (&rect, room, 0), size, DK_INK, DK_FLUSH_RIGHT);
  dk_text (canvas, label, rect, size, DK_INK, .light = TRUE);
}
