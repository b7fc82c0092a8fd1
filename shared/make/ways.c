/* Turning plain winding roads into ones with a crossing, a fork, a tunnel, a field or pads. */
#include "check/routes.h"
#include "make/land.h"

#define LEAST_BRANCH 6
#define TUNNEL_CELLS 8
#define TUNNEL_SECONDS 3
#define PAD_SPACING 3

/* The first route. */
typedef struct {
  DkLand *land;
  const DkRoutes *routes;
  const DkCell *cells;
  int length;
} Road;

static gint32
way_at (const Road *road, int index)
{
  return dk_map_get (road->land->map, DK_LAYER_DIRECTION, road->cells[index]);
}

static gboolean
is_joint (const Road *road, int index)
{
  return !dk_direction_is_arrow (
      dk_way_of_exits (dk_routes_entries (road->routes, road->land->map, road->cells[index])));
}

/* Free, dry, and clear of the keep. */
static gboolean
has_room (const DkLand *land, DkCell cell)
{
  return dk_land_is_free (land, cell) && cell.y < land->dry_height &&
         !(ABS (cell.x - land->home.x) <= 2 && cell.y < land->home.y && cell.y >= land->home.y - 3);
}

static int
count_roads_beside (const DkLand *land, DkCell cell)
{
  int count = 0;

  DK_FOR_DIRECTIONS (way)
    count += dk_map_contains (land->map, dk_cell_step (cell, way)) &&
             !dk_land_is_free (land, dk_cell_step (cell, way));
  return count;
}

/* Goes straight on at a bend, round a square, and back over the bend. Unless it @paves, it only
 * says whether there is room. */
static gboolean
curl (const Road *road, int index, int side, gboolean paves)
{
  const DkDirection in = way_at (road, index - 1), out = way_at (road, index);
  const DkDirection sides[] = {in, dk_direction_opposite (out), dk_direction_opposite (in), out};
  DkCell cell = road->cells[index];

  for (int step = 1; step < 4 * side; step++) {
    cell = dk_cell_step (cell, sides[(step - 1) / side]);
    if (paves)
      dk_land_pave (road->land, cell, sides[step / side]);
    else if (!has_room (road->land, cell) ||
             count_roads_beside (road->land, cell) > (step == 1 || step == 4 * side - 1))
      return FALSE;
  }
  if (paves)
    dk_land_pave (road->land, road->cells[index], DK_WAY_CROSSING);
  return TRUE;
}

static gboolean
add_crossing (const Road *road)
{
  for (int side = 4; side >= 2; side--)
    for (int i = 1; i + 1 < road->length; i++)
      if (way_at (road, i - 1) != way_at (road, i) && !is_joint (road, i) &&
          curl (road, i, side, FALSE))
        return curl (road, i, side, TRUE);
  return FALSE;
}

/* The place on the road, past @index, that lies beside @cell; 0 for none. */
static int
find_joint (const Road *road, DkCell cell, int index)
{
  DK_FOR_DIRECTIONS (way)
    if (dk_map_contains (road->land->map, dk_cell_step (cell, way))) {
      const int place =
          road->routes->visits[dk_map_index (road->land->map, dk_cell_step (cell, way))] - 1;

      if (place >= index + LEAST_BRANCH && place < road->length - 1)
        return place;
    }
  return 0;
}

typedef struct {
  int from, to, worth;
  DkCell last;
  guint8 *came; /* by cell: the direction that the search reached it in */
} Branch;

/* The best branch from the road's cell at @index: long, and about as long as what it goes round. */
static Branch
search_branch (const Road *road, int index)
{
  const DkMap *map = road->land->map;
  g_autoptr (GArray) queue =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (DkCell)), &road->cells[index], 1);
  g_autofree int *steps = g_new0 (int, map->width * map->height);
  Branch best = {.from = index, .came = g_new0 (guint8, map->width * map->height)};

  for (guint head = 0; head < queue->len; head++)
    DK_FOR_DIRECTIONS (way) {
      const DkCell at = g_array_index (queue, DkCell, head), next = dk_cell_step (at, way);

      if (!has_room (road->land, next) || best.came[dk_map_index (map, next)] != 0)
        continue;

      const int length = steps[dk_map_index (map, next)] = steps[dk_map_index (map, at)] + 1;
      const int beside = count_roads_beside (road->land, next), to = find_joint (road, next, index);
      const int worth = 2 * MIN (length, to - index) - MAX (length, to - index);
      best.came[dk_map_index (map, next)] = way;
      if (beside == (head == 0))
        g_array_append_val (queue, next);
      else if (beside == 1 && to > 0 && length >= LEAST_BRANCH && worth > best.worth)
        best = (Branch){index, to, worth, next, best.came};
    }
  return best;
}

static gboolean
add_fork (const Road *road)
{
  Branch best = {0};

  for (int i = 2; i + LEAST_BRANCH < road->length; i += 1 + road->length / 64) {
    const Branch branch = search_branch (road, i);

    g_free (branch.worth > best.worth ? best.came : branch.came);
    if (branch.worth > best.worth)
      best = branch;
  }

  g_autofree guint8 *came = best.came;
  if (came == NULL)
    return FALSE;

  DkDirection way = dk_direction_between (best.last, road->cells[best.to]);
  for (DkCell cell = best.last; !dk_cell_equal (cell, road->cells[best.from]);
       cell = dk_cell_step (cell, dk_direction_opposite (way))) {
    dk_land_pave (road->land, cell, way);
    way = came[dk_map_index (road->land->map, cell)];
  }
  dk_land_pave (road->land, road->cells[best.from],
                dk_way_of_exits (dk_way_exits (way) | dk_way_exits (way_at (road, best.from))));
  return TRUE;
}

static gboolean
add_tunnel (const Road *road)
{
  DkLand *land = road->land;

  for (int mouth = road->length / 3, far = mouth + 1; far + 2 < road->length; far++) {
    if (far - mouth < TUNNEL_CELLS) {
      mouth = is_joint (road, far) ? far : mouth;
      continue;
    }
    for (int i = mouth + 1; i < far; i++) {
      dk_map_set (land->map, DK_LAYER_TERRAIN, road->cells[i],
                  dk_land_pick (land, &land->theme->ground));
      dk_map_set (land->map, DK_LAYER_DIRECTION, road->cells[i], DK_DIRECTION_NONE);
      land->taken[dk_map_index (land->map, road->cells[i])] = FALSE;
    }

    const DkCell leap = {road->cells[far].x - road->cells[mouth].x,
                         road->cells[far].y - road->cells[mouth].y};
    dk_land_pave (
        land, road->cells[mouth],
        dk_way_pack ((DkWay){.code = DK_WAY_TUNNEL, .leap = leap, .seconds = TUNNEL_SECONDS}));
    return TRUE;
  }
  return FALSE;
}

/* The roads in the middle of the map melt into it. */
static gboolean
add_field (const Road *road)
{
  DkLand *land = road->land;
  const int width = MIN (land->map->width / 2, 24), height = MIN (land->dry_height - 4, 16);
  const DkRegion field = {(land->map->width - width) / 2, (land->dry_height - height) / 2, width,
                          height};

  DK_REGION_FOREACH (cell, field)
    if (dk_map_get (land->map, DK_LAYER_FLAG, cell) < 0)
      dk_land_pave (land, cell, DK_WAY_OPEN);

  g_autoptr (DkRoutes) routes = dk_routes_trace (land->map, NULL);
  return routes->links != NULL;
}

static gboolean
is_near_pad (const DkMap *map, DkCell cell)
{
  DK_REGION_FOREACH (near, dk_region_grow (dk_region_between (cell, cell), PAD_SPACING - 1))
    if (dk_map_contains (map, near) && dk_map_get (map, DK_LAYER_NO_BUILD, near) != 0)
      return TRUE;
  return FALSE;
}

/* Beside the roads, and first in their bends. */
static gboolean
add_pads (DkLand *land)
{
  for (int least = 2; least >= 1; least--)
    DK_REGION_FOREACH (cell, dk_region_of_map (land->map))
      if (has_room (land, cell) && count_roads_beside (land, cell) >= least &&
          !is_near_pad (land->map, cell))
        dk_land_add_pad (land, cell);
  return dk_map_has_pads (land->map);
}

gboolean
dk_land_add_ways (DkLand *land, DkRoads roads)
{
  static gboolean (*const adders[]) (const Road *) = {[DK_ROADS_CROSSING] = add_crossing,
                                                      [DK_ROADS_FORK] = add_fork,
                                                      [DK_ROADS_TUNNEL] = add_tunnel,
                                                      [DK_ROADS_MAZE] = add_field};

  if (roads == DK_ROADS_PLAIN || roads == DK_ROADS_PADS)
    return roads == DK_ROADS_PLAIN || add_pads (land);

  g_autoptr (DkRoutes) routes = dk_routes_trace (land->map, NULL);
  g_autoptr (GArray) cells = dk_route_cells (routes, dk_routes_get (routes, 0), land->map);
  return adders[roads](&(Road){land, routes, (const DkCell *) cells->data, (int) cells->len});
}
