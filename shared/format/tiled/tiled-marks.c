/* The pictures that show arrows, flags and closed cells in Tiled, as 16 px art. */
#include "format/tiled/tiled-private.h"

#include "format/io/image.h"
#include "model/way.h"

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
in_branch (int x, int y)
{
  return y < -5 ? y >= -13 && abs (x) <= y + 14 : y <= 1 && abs (x) <= 1;
}

static gboolean
in_plus (int x, int y)
{
  return MAX (abs (x), abs (y)) <= 11 && MIN (abs (x), abs (y)) <= 1;
}

static gboolean
in_arch (int x, int y)
{
  return y <= 9 && x * x + MIN (y, 0) * MIN (y, 0) <= 100;
}

static gboolean
in_dot (int x, int y)
{
  return x * x + y * y <= 10;
}

static gboolean
in_ring (int x, int y)
{
  return x * x + y * y >= 70 && x * x + y * y <= 140;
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
  static const struct {
    Shape shape;
    guint32 colour;
  } upright[DK_ARROW_MARKS] = {
      [DK_WAY_CROSSING - 1] = {in_plus, PAPER}, [DK_WAY_TUNNEL - 1] = {in_arch, INK},
      [DK_WAY_OPEN - 1] = {in_dot, PAPER},      [DK_MARK_CROSS] = {in_cross, SPAWN_COLOUR},
      [DK_MARK_PAD] = {in_ring, HOME_COLOUR},
  };

  if (upright[id].shape != NULL)
    draw_shape (tile, upright[id].shape, DK_DIRECTION_UP, upright[id].colour);
  DK_FOR_EXITS (exit, dk_way_exits (id + 1))
    draw_shape (tile, dk_way_is_fork (id + 1) ? in_branch : in_arrow, exit, PAPER);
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
  return draw_sheet (size, DK_ARROW_MARKS, draw_arrow);
}

GBytes *
dk_tiled_draw_flags (int size, int count)
{
  return draw_sheet (size, count, draw_flag);
}
