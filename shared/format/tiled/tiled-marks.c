/* The pictures that show arrows, flags and closed cells in Tiled, as 16 px art. */
#include "format/tiled/tiled-private.h"

#include "format/io/image.h"

#define SIDE 16
#define INK 0x1c1c28ff
#define PAPER 0xffffffff
#define SPAWN_COLOUR 0xc8372dff
#define HOME_COLOUR 0x3fc8f0ff

static void
fill (GdkPixbuf *tile, DkRegion box, guint32 colour)
{
  g_autoptr (GdkPixbuf) part = gdk_pixbuf_new_subpixbuf (tile, box.x, box.y, box.width, box.height);

  gdk_pixbuf_fill (part, colour);
}

typedef gboolean (*Shape) (int x, int y);

/* Shapes take odd coordinates from the middle of the tile, in half pixels. */
static gboolean
in_arrow (int x, int y)
{
  return y < 0 ? y >= -9 && abs (x) <= y + 10 : y <= 9 && abs (x) <= 3;
}

static gboolean
in_cross (int x, int y)
{
  return abs (x) <= 9 && abs (y) <= 9 && abs (abs (x) - abs (y)) <= 2;
}

static gboolean
in_crystal (int x, int y)
{
  return 3 * abs (x) + 2 * abs (y) <= 29;
}

/* Draws @shape with an outline, turned so that its top points in @direction. */
static void
draw_shape (GdkPixbuf *tile, Shape shape, DkDirection direction, guint32 colour)
{
  const DkCell up = dk_cell_step ((DkCell){0, 0}, direction);

  for (int outline = 1; outline >= 0; outline--) {
    for (int i = 0; i < SIDE * SIDE; i++) {
      const int x = i % SIDE * 2 - SIDE + 1;
      const int y = i / SIDE * 2 - SIDE + 1;

      if (shape (x * up.y - y * up.x, -x * up.x - y * up.y))
        fill (tile,
              (DkRegion){i % SIDE - outline, i / SIDE - outline, 1 + 2 * outline, 1 + 2 * outline},
              outline ? INK : colour);
    }
  }
}

static void
draw_arrow (GdkPixbuf *tile, int id)
{
  if (id == DK_MARK_CROSS)
    draw_shape (tile, in_cross, DK_DIRECTION_UP, SPAWN_COLOUR);
  else
    draw_shape (tile, in_arrow, id + DK_DIRECTION_UP, PAPER);
}

static void
draw_flag (GdkPixbuf *tile, int number)
{
  /* Five rows of three pixels each; an octal digit is a row. */
  static const int digits[] = {075557, 026227, 071747, 071717, 055711,
                               074717, 074757, 071122, 075757, 075717};
  g_autofree char *text = g_strdup_printf ("%d", number);
  const int width = 4 * (int) strlen (text) - 1;
  const int left = (SIDE - width) / 2;

  if (number == DK_FLAG_HOME) {
    draw_shape (tile, in_crystal, DK_DIRECTION_UP, HOME_COLOUR);
    return;
  }
  fill (tile, (DkRegion){left - 2, 0, width + 4, 9}, INK);
  fill (tile, (DkRegion){left - 1, 1, width + 2, 7}, SPAWN_COLOUR);
  for (int i = 0; text[i] != '\0'; i++)
    for (int bit = 0; bit < 15; bit++)
      if ((digits[text[i] - '0'] >> (14 - bit) & 1) != 0)
        fill (tile, (DkRegion){left + 4 * i + bit % 3, 2 + bit / 3, 1, 1}, PAPER);
}

static GBytes *
draw_sheet (int size, int count, void (*draw) (GdkPixbuf *tile, int id))
{
  g_autoptr (GdkPixbuf) sheet = dk_sheet_new (DK_MARK_COLUMNS, count, size, "", NULL);
  g_autoptr (GdkPixbuf) tile = dk_sheet_new (1, 1, SIDE, "", NULL);

  for (int id = 0; id < count; id++) {
    gdk_pixbuf_fill (tile, 0);
    draw (tile, id);
    dk_sheet_put (sheet, size, id, tile, (DkRegion){0, 0, SIDE, SIDE});
  }
  return dk_image_to_png (sheet);
}

GBytes *
dk_tiled_draw_arrows (int size)
{
  return draw_sheet (size, DK_MARK_CROSS + 1, draw_arrow);
}

GBytes *
dk_tiled_draw_flags (int size, int count)
{
  return draw_sheet (size, count, draw_flag);
}
