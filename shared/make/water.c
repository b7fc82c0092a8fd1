/* The sea, a river with bridges, and lakes; then their depths and what grows at their edges. */
#include "make/land.h"

#include "model/tiles.h"

#define BRIDGE_ACROSS 57
#define NO_WAY (G_MAXINT / 4)
#define LAKE_DISTRICT 26 /* each square of this side gets a lake */

/* By distance from the shore. */
static const int depths[] = {7, 8, 9, 11};

static gboolean
is_water (const DkLand *land, DkCell cell)
{
  return dk_map_get (land->map, DK_LAYER_TERRAIN, cell) == DK_TILE_WATER;
}

static void
flood (DkLand *land, DkCell cell)
{
  dk_map_set (land->map, DK_LAYER_TERRAIN, cell, DK_TILE_WATER);
  land->taken[dk_map_index (land->map, cell)] = TRUE;
}

static void
add_sea (DkLand *land)
{
  for (int x = 0; x < land->map->width; x++) {
    int coast = land->dry_height + 1 - dk_land_noise (land, (DkCell){x, 0}, 6) / 64;

    for (DkCell cell = {x, MIN (coast, land->map->height - 1)}; cell.y < land->map->height;
         cell.y++)
      if (dk_land_is_free (land, cell) && dk_land_gap (land, cell) > 1)
        flood (land, cell);
  }
}

/* Whether a straight stretch of road runs across @cell. */
static gboolean
takes_bridge (const DkLand *land, DkCell cell)
{
  int arrow = dk_map_get (land->map, DK_LAYER_DIRECTION, cell);

  return (arrow == DK_DIRECTION_LEFT || arrow == DK_DIRECTION_RIGHT) &&
         dk_land_is_free (land, dk_cell_step (cell, DK_DIRECTION_UP)) &&
         dk_land_is_free (land, dk_cell_step (cell, DK_DIRECTION_DOWN));
}

static gboolean
is_passable (const DkLand *land, DkCell cell)
{
  return dk_land_is_free (land, cell) || takes_bridge (land, cell);
}

/* What it costs the river to run through @cell: it likes its own meanders, and not the verge. */
static int
river_cost (const DkLand *land, DkCell cell)
{
  int width = land->map->width;
  int wish = width / 2 + (dk_land_noise (land, (DkCell){0, cell.y}, 4) - 128) / 20 +
             (dk_land_noise (land, (DkCell){0, cell.y}, 31) - 128) * width / 512;

  if (!is_passable (land, cell))
    return NO_WAY;
  return ABS (cell.x - wish) + (dk_land_gap (land, cell) == 1 ? 3 : 0);
}

/* The column, beside or at that of @cell, in which the river goes on to the next row at least
 * cost. It turns only where there is no bridge. */
static int
best_turn (const DkLand *land, const int *costs, DkCell cell, int *cost)
{
  int best = cell.x;

  *cost = costs[dk_map_index (land->map, (DkCell){cell.x, cell.y + 1})];
  for (int x = cell.x - 1; x <= cell.x + 1; x += 2) {
    DkCell beside = {x, cell.y};

    if (!dk_land_is_free (land, cell) || !dk_land_is_free (land, beside))
      continue;
    int other = costs[dk_map_index (land->map, (DkCell){x, cell.y + 1})] +
                (dk_land_gap (land, beside) == 1 ? 2 : 0);
    if (other < *cost) {
      best = x;
      *cost = other;
    }
  }
  return best;
}

/* The cheapest course from the top edge to the bottom one, if there is any. */
static void
add_river (DkLand *land)
{
  int width = land->map->width, last_row = land->map->height - 1, onward = 0;
  g_autofree int *costs = g_new0 (int, dk_land_count_cells (land) + width);
  g_autofree int *course = g_new (int, last_row + 2);

  for (int i = dk_land_count_cells (land) - 1; i >= 0; i--) {
    best_turn (land, costs, dk_map_cell (land->map, i), &onward);
    costs[i] = MIN (NO_WAY, onward + river_cost (land, dk_map_cell (land->map, i)));
  }
  course[0] = 0;
  for (int x = 1; x < width; x++)
    course[0] = costs[x] < costs[course[0]] ? x : course[0];
  if (costs[course[0]] == NO_WAY)
    return;
  for (int y = 0; y <= last_row; y++)
    course[y + 1] = best_turn (land, costs, (DkCell){course[y], y}, &onward);
  for (int y = 0; y <= last_row; y++) {
    DkCell cell = {course[y], y}, wider = {MAX (course[y], course[y + 1]) + 1, y};

    if (dk_land_gap (land, cell) == 0)
      dk_map_set (land->map, DK_LAYER_DECORATION, cell, BRIDGE_ACROSS);
    flood (land, cell);
    flood (land, (DkCell){course[y + 1], y});
    if (dk_land_is_free (land, wider) && dk_land_gap (land, wider) > 1)
      flood (land, wider);
  }
}

static gboolean
takes_lake (const DkLand *land, DkCell cell)
{
  return dk_land_is_free (land, cell) && dk_land_gap (land, cell) > 1 &&
         ABS (cell.x - land->home.x) + ABS (cell.y - land->home.y) > 4;
}

/* Whether @cell is part of a square of four that could all be lake: lakes have no thin arms. */
static gboolean
is_in_basin (const DkLand *land, DkCell cell, DkCell centre, int radius)
{
  for (int square = 0; square < 4; square++) {
    int count = 0;

    for (int i = 0; i < 4; i++) {
      DkCell other = {cell.x - square % 2 + i % 2, cell.y - square / 2 + i / 2};
      int dx = other.x - centre.x, dy = other.y - centre.y;

      count +=
          takes_lake (land, other) &&
          (dx * dx + 2 * dy * dy) * 256 <= radius * radius * (90 + dk_land_noise (land, other, 2));
    }
    if (count == 4)
      return TRUE;
  }
  return FALSE;
}

static void
add_lake (DkLand *land, DkRegion district)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (DkCell));
  DkCell centre = {0};
  int best = -1;

  for (int i = 0; i < district.width * district.height; i++) {
    DkCell cell = {district.x + i % district.width, district.y + i / district.width};

    if (!takes_lake (land, cell) || cell.x == 0 || cell.y == 0 || cell.x == land->map->width - 1 ||
        cell.y == land->map->height - 1)
      continue;
    int rating = MIN (dk_land_gap (land, cell), 4) * 128 + dk_land_noise (land, cell, 7);
    if (rating > best) {
      centre = cell;
      best = rating;
    }
  }
  if (best < 0)
    return;

  int largest = dk_random_between (&land->random, 3, 5);
  int radius = MIN (dk_land_gap (land, centre), largest);
  for (int y = centre.y - radius; y <= centre.y + radius; y++)
    for (DkCell cell = {centre.x - 2 * radius, y}; cell.x <= centre.x + 2 * radius; cell.x++)
      if (is_in_basin (land, cell, centre, radius))
        g_array_append_val (cells, cell);
  for (guint i = 0; i < cells->len; i++)
    flood (land, g_array_index (cells, DkCell, i));
}

static void
dress_shores (DkLand *land)
{
  int count = dk_land_count_cells (land);
  g_autofree guint8 *to_land = g_malloc (count);
  g_autofree guint8 *to_water = g_malloc (count);

  for (int i = 0; i < count; i++) {
    to_land[i] = is_water (land, dk_map_cell (land->map, i));
    to_water[i] = !to_land[i];
  }
  dk_land_spread (land, to_land);
  dk_land_spread (land, to_water);
  for (int i = 0; i < count; i++) {
    DkCell cell = dk_map_cell (land->map, i);

    if (to_water[i] == 0) {
      int afloat = dk_land_pick (land, &land->theme->afloat);

      dk_map_set (land->map, DK_LAYER_TERRAIN, cell,
                  depths[MIN (to_land[i], G_N_ELEMENTS (depths)) - 1]);
      if (afloat > 0 && land->gaps[i] > 1 && to_land[i] <= 2 &&
          dk_land_chance (land, land->theme->sea ? 6 : 16))
        dk_map_set (land->map, DK_LAYER_DECORATION, cell, afloat);
    } else if (to_water[i] == 1 && !land->taken[i]) {
      dk_map_set (land->map, DK_LAYER_TERRAIN, cell, land->theme->shore);
      if (dk_land_chance (land, land->gaps[i] > 1 ? 45 : 12))
        dk_land_put (land, cell, &land->theme->waterside);
      land->taken[i] |= land->theme->sea || land->theme->wildness < 0;
    }
  }
}

void
dk_land_add_water (DkLand *land)
{
  int columns = MAX (1, land->map->width / LAKE_DISTRICT), width = land->map->width / columns;
  int rows = MAX (1, land->map->height / LAKE_DISTRICT), height = land->map->height / rows;

  if (land->theme->sea)
    add_sea (land);
  if (land->theme->river && land->map->width >= 16 && dk_land_chance (land, 60))
    add_river (land);
  for (int i = 0; i < columns * rows && !land->theme->sea; i++)
    add_lake (land, (DkRegion){i % columns * width, i / columns * height, width, height});
  dress_shores (land);
}
