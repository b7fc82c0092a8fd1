#include "ui/balance/report.h"

#include "art/map-draw.h"
#include "art/pixels.h"
#include "ui/widgets/texture.h"

#include <math.h>

#define PICTURE_WIDTH 1000
#define PICTURE_HEIGHT 600
#define DEATH_COLOUR 0xff7800
#define LEAK_COLOUR 0xe01b24

static void
outline (cairo_t *cr, guint32 colour, double tile)
{
  dk_cairo_set_colour (cr, colour);
  cairo_fill_preserve (cr);
  dk_cairo_set_colour (cr, 0xffffff);
  cairo_set_line_width (cr, MIN (tile / 16, 2.5));
  cairo_stroke (cr);
}

/* A disc's area follows its deaths; leaks are diamonds. */
static void
mark_cells (cairo_t *cr, const GArray *cells, double tile)
{
  double largest = MAX (tile * 0.62, 7);
  int most = 1;

  for (guint i = 0; i < cells->len; i++)
    most = MAX (most, g_array_index (cells, DkCellAnalysis, i).deaths);
  for (guint i = 0; i < cells->len; i++) {
    const DkCellAnalysis *place = &g_array_index (cells, DkCellAnalysis, i);
    double x = (place->cell.x + 0.5) * tile, y = (place->cell.y + 0.5) * tile;

    if (place->deaths > 0) {
      cairo_arc (cr, x, y, largest * MAX (0.25, sqrt ((double) place->deaths / most)), 0, 2 * G_PI);
      outline (cr, DEATH_COLOUR, tile);
    }
    if (place->leaks > 0) {
      cairo_move_to (cr, x - largest, y);
      cairo_line_to (cr, x, y - largest);
      cairo_line_to (cr, x + largest, y);
      cairo_line_to (cr, x, y + largest);
      cairo_close_path (cr);
      outline (cr, LEAK_COLOUR, tile);
    }
  }
}

static GdkTexture *
draw_picture (const DkLevel *level, const DkAnalysis *analysis)
{
  g_autoptr (DkTileset) tileset = dk_tileset_new (level);
  g_autoptr (DkImage) image = dk_map_draw_thumbnail (level, tileset, PICTURE_WIDTH, PICTURE_HEIGHT);
  cairo_t *cr = cairo_create (image);

  cairo_set_source_rgba (cr, 0.1, 0.08, 0.15, 0.25);
  cairo_paint (cr);
  mark_cells (cr, analysis->cells,
              (double) cairo_image_surface_get_width (image) / level->map->width);
  cairo_destroy (cr);
  return dk_texture_new (image);
}

gpointer
dk_report_measure (DkLevel *level, gconstpointer choice, const DkJob *job, GError **error)
{
  g_autoptr (DkBoard) board = dk_board_new (level, error);
  DkBalance *balance =
      board != NULL ? dk_balance_measure (board, DK_SOLVE_OPTIONS_DEFAULT, job, error) : NULL;

  if (balance == NULL)
    return NULL;

  DkReport report = {g_steal_pointer (&board), balance, draw_picture (level, balance->analysis)};
  return g_memdup2 (&report, sizeof report);
}

void
dk_report_free (DkReport *report)
{
  dk_board_unref (report->board);
  dk_balance_free (report->balance);
  g_object_unref (report->picture);
  g_free (report);
}
