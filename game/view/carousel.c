#include "view/carousel.h"

#include "art/map-draw.h"
#include "art/pixels.h"
#include "format/level/level-store.h"
#include "view/decor.h"

#include <glib/gi18n.h>
#include <math.h>

#define CARD_WIDTH 412
#define CARD_HEIGHT 316
#define PICTURE_HEIGHT 208
#define PITCH 444

static void
preview_clear (gpointer data)
{
  DkLevelPreview *preview = data;

  g_free (preview->path);
  g_clear_pointer (&preview->level, dk_level_free);
}

void
dk_carousel_init (DkCarousel *carousel)
{
  *carousel = (DkCarousel){g_array_new (FALSE, FALSE, sizeof (DkLevelPreview))};
  g_array_set_clear_func (carousel->previews, preview_clear);
}

void
dk_carousel_clear (DkCarousel *carousel)
{
  g_array_unref (carousel->previews);
}

void
dk_carousel_add (DkCarousel *carousel, const char *folder, const char *entry)
{
  DkLevelPreview preview = {entry != NULL ? g_build_filename (folder, entry, NULL) : NULL,
                            entry == NULL, .key = dk_key_unique ()};

  g_array_append_val (carousel->previews, preview);
}

const DkLevel *
dk_carousel_get_level (DkCarousel *carousel, int index)
{
  DkLevelPreview *preview = &g_array_index (carousel->previews, DkLevelPreview, index);

  if (!preview->looked)
    preview->level = dk_level_open (preview->path, NULL, NULL, NULL, NULL);
  preview->looked = TRUE;
  return preview->level;
}

/* The map covers the picture, and is cut where their shapes differ. */
static cairo_surface_t *
make_thumbnail (const DkLevel *level, int width, int height, double radius)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);

  dk_set_colour (cr, DK_DUSK);
  dk_trace_rounded (cr, (DkRect){0, 0, width, height}, radius);
  cairo_fill_preserve (cr);
  if (level != NULL) {
    g_autoptr (DkTileset) tileset = dk_tileset_new (level);
    g_autoptr (DkImage) map = dk_map_draw_thumbnail (level, tileset, width * 5 / 4, height * 5 / 4);
    double w = cairo_image_surface_get_width (map), h = cairo_image_surface_get_height (map);
    double zoom = MAX (width / w, height / h);

    cairo_translate (cr, width / 2.0, height / 2.0);
    cairo_scale (cr, zoom, zoom);
    cairo_set_source_surface (cr, map, -w / 2, -h / 2);
    cairo_fill (cr);
  }
  cairo_destroy (cr);
  return surface;
}

/* Returns where its picture is. */
static DkRect
draw_card (DkCarousel *carousel, DkCanvas *canvas, int index, DkRect *card)
{
  guint64 key = g_array_index (carousel->previews, DkLevelPreview, index).key;
  const DkPicture *thumbnail = dk_canvas_find (canvas, key);

  *card = dk_rect_inset (dk_slab (canvas, *card, 20, DK_PARCHMENT), 9, 9);

  DkRect picture = dk_cut_top (card, PICTURE_HEIGHT, 2);
  /* One a frame, so that the screen answers at once. */
  if (thumbnail == NULL && carousel->made_in != canvas->frame) {
    carousel->made_in = canvas->frame;
    thumbnail = dk_canvas_keep (
        canvas, key,
        make_thumbnail (dk_carousel_get_level (carousel, index), (int) (picture.w * canvas->scale),
                        (int) (picture.h * canvas->scale), 12 * canvas->scale),
        0, 0);
  }
  if (thumbnail != NULL)
    dk_canvas_stamp (canvas, thumbnail, picture.x, picture.y, 1);
  dk_stroke (canvas, picture, 12, 2.5, DK_INK);
  return picture;
}

static void
slide (DkCarousel *carousel, DkUi *ui, int step)
{
  int chosen = CLAMP (carousel->chosen + step, 0, (int) carousel->previews->len - 1);

  if (chosen != carousel->chosen)
    dk_audio_play (ui->audio, "hover");
  carousel->chosen = chosen;
  carousel->position += (chosen - carousel->position) * (1 - exp (-12 * ui->seconds));
  if (ui->settings->reduced_motion || fabs (chosen - carousel->position) < 0.002)
    carousel->position = chosen;
  else
    ui->busy = TRUE;
}

gboolean
dk_carousel_run (DkCarousel *carousel, DkUi *ui, double y, DkCaptionFunc caption, gpointer data)
{
  DkRect bounds = ui->canvas->bounds;
  int count = (int) carousel->previews->len, step = 0;
  gboolean lit,
      pressed = dk_ui_sense (ui, dk_rect_around (640, y, CARD_WIDTH, CARD_HEIGHT), "card", 0, &lit);

  if (lit)
    step = dk_input_take (ui->input, DK_NAV_RIGHT) - dk_input_take (ui->input, DK_NAV_LEFT);
  if (!ui->inert)
    step -= ui->input->press.scroll;

  for (int i = 0; i < count; i++) {
    double away = MIN (fabs (i - carousel->position), 1);
    DkRect card = dk_rect_around (round (640 + (i - carousel->position) * PITCH),
                                  round (y + 16 * away), CARD_WIDTH, CARD_HEIGHT);
    DkRect words = card;

    if (card.x > bounds.x + bounds.w || card.x + card.w < bounds.x)
      continue;
    if (i == carousel->chosen && lit)
      dk_focus_ring (ui->canvas, card, 20);

    DkRect picture = draw_card (carousel, ui->canvas, i, &words);
    caption (data, ui->canvas, i, picture, words);
    if (away > 0)
      dk_fill (ui->canvas, card, 20, dk_fade (DK_NIGHT, 0.3 * away));
    if (ui->input->press.click && dk_ui_hovers (ui, card))
      step = i - carousel->chosen;
  }

  if (carousel->chosen > 0 &&
      dk_button (ui, dk_rect_around (640 - PITCH / 2.0 - 26, y, 56, 72), "icon-back",
                 _ ("Previous"), DK_BUTTON_HUD | DK_BUTTON_BARE))
    step = -1;
  if (carousel->chosen < count - 1 &&
      dk_button (ui, dk_rect_around (640 + PITCH / 2.0 + 26, y, 56, 72), "icon-next", _ ("Next"),
                 DK_BUTTON_HUD | DK_BUTTON_BARE))
    step = 1;
  dk_page_dots (ui->canvas, 640, y + CARD_HEIGHT / 2.0 + 24, count, carousel->chosen);
  slide (carousel, ui, step);
  ui->busy |= carousel->made_in == ui->canvas->frame;
  return pressed;
}
