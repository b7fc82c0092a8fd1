/* The checks that look at every cell. They go row by row, and remember what each row holds. */
#include "check/checker.h"

#include "check/sites.h"
#include "model/tiles.h"

#include <glib/gi18n.h>

typedef enum {
  FAULT_TILE,
  FAULT_DIRECTION,
  FAULT_STRAY,
  FAULT_OBSTACLE,
  N_FAULTS,
} Fault;

static const DkProblemCode codes[N_FAULTS] = {DK_PROBLEM_UNKNOWN_TILE, DK_PROBLEM_BAD_VALUE,
                                              DK_PROBLEM_STRAY_ARROW, DK_PROBLEM_OBSTACLE};

typedef struct {
  gboolean counted; /* whether `faults` is known */
  gboolean full;    /* known to have no room for a tower */
  int faults[N_FAULTS];
} Findings;

struct DkCheckMemo {
  int height;
  gboolean sites_listed;
  Findings rows[];
};

DkCheckMemo *
dk_check_memo_new (const DkMap *map)
{
  DkCheckMemo *memo = g_malloc0 (sizeof *memo + map->height * sizeof (Findings));

  memo->height = map->height;
  return memo;
}

void
dk_check_memo_forget (DkCheckMemo *memo, DkRegion region)
{
  for (int y = region.y; y < region.y + region.height; y++)
    memo->rows[y] = (Findings){0};
}

typedef struct {
  const gint32 *terrain, *decoration, *direction, *flag, *visits;
  const DkChecker *checker;
  int start;
  int n_tiles;
  gboolean own_tiles;
} Row;

static Row
row_at (const DkChecker *checker, int y, int n_tiles)
{
  const gint32 *const *layers = checker->level->map->layers;
  const int start = y * checker->level->map->width;

  return (Row){
      .terrain = layers[DK_LAYER_TERRAIN] + start,
      .decoration = layers[DK_LAYER_DECORATION] + start,
      .direction = layers[DK_LAYER_DIRECTION] + start,
      .flag = layers[DK_LAYER_FLAG] + start,
      .visits = checker->routes->visits + start,
      .checker = checker,
      .start = start,
      .n_tiles = n_tiles > 0 ? n_tiles : G_MAXINT,
      .own_tiles = dk_level_tileset (checker->level) != NULL || n_tiles == 0,
  };
}

/* Whether @x may have @fault. Without branches, so that counting vectorises. */
static inline gboolean
is_suspect (Row row, int x, Fault fault)
{
  const gint32 code = dk_way_code (row.direction[x]);

  if (fault == FAULT_TILE)
    return (row.terrain[x] >= row.n_tiles) | (row.decoration[x] >= row.n_tiles);
  if (fault == FAULT_DIRECTION)
    return (code > 0) & !dk_way_is_known (code);
  if (fault == FAULT_OBSTACLE)
    return (row.visits[x] > 0) & (row.decoration[x] >= 0) & (row.flag[x] < 0) &
           (code != DK_WAY_OPEN) & (code != DK_WAY_TUNNEL);
  return dk_way_is_known (code) & (code != DK_WAY_OPEN) & (row.visits[x] == 0) &
         (row.flag[x] != DK_FLAG_HOME);
}

static gboolean
has_fault (Row row, int x, Fault fault)
{
  if (!is_suspect (row, x, fault))
    return FALSE;
  if (fault == FAULT_STRAY)
    return dk_routes_is_stray (row.checker->routes, row.checker->level->map, row.start + x);
  return fault != FAULT_OBSTACLE || (!row.own_tiles && dk_tile_is_obstacle (row.decoration[x]));
}

static void
count_faults (Row row, int width, Findings *findings)
{
  int faults[N_FAULTS] = {0};

  for (int x = 0; x < width; x++)
    for (Fault fault = 0; fault < N_FAULTS; fault++)
      faults[fault] += is_suspect (row, x, fault);
  for (Fault fault = 0; fault < N_FAULTS; fault++)
    for (int x = 0, suspects = faults[fault]; suspects > 0 && x < width; x++)
      faults[fault] -= is_suspect (row, x, fault) && !has_fault (row, x, fault);
  memcpy (findings->faults, faults, sizeof faults);
  findings->counted = TRUE;
}

static void
check_cell (DkChecker *checker, Row row, DkCell cell)
{
  if (has_fault (row, cell.x, FAULT_TILE))
    DK_ADD_ON_MAP (checker, codes[FAULT_TILE], cell,
                   _ ("The tileset has no tile %d. Paint over it, or choose a larger tileset."),
                   MAX (row.terrain[cell.x], row.decoration[cell.x]));
  if (has_fault (row, cell.x, FAULT_DIRECTION))
    DK_ADD_ON_MAP (checker, codes[FAULT_DIRECTION], cell,
                   _ ("The direction is %d. Use 0 for none, 1 up, 2 down, 3 left, 4 right, 5 a "
                      "crossing, 6 a tunnel, 7 open ground, or 16 plus a fork’s exits."),
                   row.direction[cell.x]);
  if (has_fault (row, cell.x, FAULT_STRAY))
    DK_ADD_ON_MAP (checker, codes[FAULT_STRAY], cell, "%s",
                   _ ("No route passes over this arrow. Erase it, or lead a route here."));
  if (has_fault (row, cell.x, FAULT_OBSTACLE))
    DK_ADD_ON_MAP (
        checker, codes[FAULT_OBSTACLE], cell, "%s",
        _ ("Enemies walk straight through this decoration. Erase it, or move the route."));
}

static gboolean
adds_to_list (const DkChecker *checker, const Findings *findings)
{
  for (Fault fault = 0; fault < N_FAULTS; fault++)
    if (findings->faults[fault] > 0 && checker->counts[codes[fault]] < DK_MAX_LISTED)
      return TRUE;
  return FALSE;
}

static void
check_faults (DkChecker *checker, DkCheckMemo *memo)
{
  const int width = checker->level->map->width, n_tiles = dk_level_count_tiles (checker->level);

  for (int y = 0; y < memo->height; y++) {
    Findings *findings = &memo->rows[y];

    if (!findings->counted)
      count_faults (row_at (checker, y, n_tiles), width, findings);
    if (adds_to_list (checker, findings))
      for (int x = 0; x < width; x++)
        check_cell (checker, row_at (checker, y, n_tiles), (DkCell){x, y});
    else
      for (Fault fault = 0; fault < N_FAULTS; fault++)
        checker->counts[codes[fault]] += findings->faults[fault];
  }
}

static void
check_room (DkChecker *checker, DkCheckMemo *memo)
{
  for (int y = 0; y < memo->height; y++) {
    for (int x = 0; !memo->rows[y].full && x < checker->level->map->width; x++)
      if (dk_site_is_buildable (checker->level, (DkCell){x, y}))
        return;
    memo->rows[y].full = TRUE;
  }
  DK_ADD_ON_MAP (checker, DK_PROBLEM_NOWHERE_TO_BUILD, DK_NOWHERE, "%s",
                 _ ("No tower can be built anywhere. Clear some ground, or allow a tower kind."));
}

void
dk_check_cells (DkChecker *checker, DkCheckMemo *memo)
{
  for (int y = 0; memo->sites_listed != dk_sites_are_listed (checker->level) && y < memo->height;
       y++)
    memo->rows[y].full = FALSE;
  memo->sites_listed = dk_sites_are_listed (checker->level);
  check_faults (checker, memo);
  check_room (checker, memo);
}
