#include "platform/text.h"

#include <math.h>

/* No box holds more than this. */
#define MAX_BYTES 4000
#define SMALLEST_SHARE 0.6

static PangoLayout *
lay_out (DkCanvas *canvas, const char *text, int width, int height, const DkTextStyle *style)
{
  PangoLayout *layout = pango_layout_new (canvas->pango);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Cantarell, sans");
  g_autofree char *valid = g_utf8_make_valid (text, (gssize) strnlen (text, MAX_BYTES));
  double full_size = style->size * canvas->scale, size = full_size;
  int needed = 0;

  pango_font_description_set_weight (font,
                                     style->light ? PANGO_WEIGHT_NORMAL : PANGO_WEIGHT_ULTRABOLD);
  pango_layout_set_text (layout, valid, -1);
  pango_layout_set_width (layout, width * PANGO_SCALE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment (layout, style->align);
  while (size >= full_size * SMALLEST_SHARE) {
    pango_font_description_set_absolute_size (font, MAX (size, 1) * PANGO_SCALE);
    pango_layout_set_font_description (layout, font);
    pango_layout_get_pixel_size (layout, NULL, &needed);
    if (needed <= height || pango_layout_get_line_count (layout) == 1)
      return layout;
    size *= 0.92;
  }
  pango_layout_set_height (layout, height * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  return layout;
}

/* The picture is anchored at the top left of the layout, and has the same margin on every side. */
static const DkPicture *
render (DkCanvas *canvas, guint64 key, PangoLayout *layout, const DkTextStyle *style)
{
  double outline = style->outlined ? (2.2 + style->size * 0.13) * canvas->scale : 0;
  int margin = (int) ceil (outline) + 2;
  PangoRectangle extent;

  pango_layout_get_pixel_extents (layout, NULL, &extent);
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, extent.width + 2 * margin, extent.height + 2 * margin);
  cairo_t *cr = cairo_create (surface);

  cairo_translate (cr, margin - extent.x, margin);
  if (style->outlined) {
    cairo_move_to (cr, 0, outline * 0.15);
    pango_cairo_layout_path (cr, layout);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width (cr, outline);
    dk_set_colour (cr, DK_INK);
    cairo_stroke (cr);
  }
  cairo_move_to (cr, 0, 0);
  dk_set_colour (cr, style->colour);
  pango_cairo_show_layout (cr, layout);
  cairo_destroy (cr);
  return dk_canvas_keep (canvas, key, surface, extent.x - margin, -margin);
}

double
dk_text_draw (DkCanvas *canvas, const char *text, DkRect box, DkTextStyle style)
{
  int width = MAX ((int) (box.w * canvas->scale), 1);
  int height = MAX ((int) (box.h * canvas->scale), 1);
  guint64 key = dk_key (dk_key (style.colour, (gint64) width << 20 | height),
                        (gint64) (style.size * 8) << 4 | style.align << 2 | style.light << 1 |
                            style.outlined);

  if (*text == '\0')
    return 0;
  for (int i = 0; i < MAX_BYTES && text[i] != '\0'; i++)
    key = dk_key (key, text[i]);

  const DkPicture *picture = dk_canvas_find (canvas, key);
  if (picture == NULL) {
    g_autoptr (PangoLayout) layout = lay_out (canvas, text, width, height, &style);

    picture = render (canvas, key, layout, &style);
  }

  double taken =
      (cairo_image_surface_get_height (picture->surface) + 2 * picture->dy) / canvas->scale;
  dk_canvas_stamp (canvas, picture, box.x, style.top ? box.y : box.y + (box.h - taken) / 2,
                   1 - style.faded);
  return taken;
}
