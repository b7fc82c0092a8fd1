#include "base/bounds.h"
#include "base/error.h"
#include "check/check.h"
#include "check/sites.h"
#include "make/template.h"
#include "model/tiles.h"
#include "play/solver/solver.h"
#include "support/support.h"

static DkLevel *
make (const char *key, int width, int height)
{
  g_autoptr (GError) error = NULL;
  DkLevel *level = dk_template_make (key, width, height, &error);

  g_assert_no_error (error);
  return level;
}

static void
assert_no_problems (const DkLevel *level)
{
  g_autoptr (DkRoutes) routes = dk_routes_trace (level->map, level->rules);
  g_autoptr (GPtrArray) problems = dk_check_level (level, routes);

  if (problems->len > 0)
    g_error ("%dx%d: %s", level->map->width, level->map->height,
             ((DkProblem *) problems->pdata[0])->message);
}

static void
assert_winnable (const DkLevel *level)
{
  g_autoptr (DkBoard) board = dk_board_new (level, NULL);
  DkSolveOptions options = DK_SOLVE_OPTIONS_DEFAULT;

  options.games = 30;

  g_autoptr (DkSolution) solution = dk_solve (board, options, &(DkJob){1}, NULL);
  g_assert_true (solution->won);
}

static void
test_playable (gconstpointer data)
{
  static const DkCell sizes[] = {{0, 0}, {8, 8}, {8, 60}, {60, 8}, {13, 9}, {90, 70}};
  const DkTemplate *template = data;

  for (gsize i = 0; i < (template->fixed_size ? 1 : G_N_ELEMENTS (sizes)); i++) {
    g_autoptr (DkLevel) level = make (template->key, sizes[i].x, sizes[i].y);

    g_assert_cmpint (level->map->width, ==, i == 0 ? template->width : sizes[i].x);
    g_assert_cmpint (level->map->height, ==, i == 0 ? template->height : sizes[i].y);
    assert_no_problems (level);
    assert_winnable (level);
  }
}

static void
test_every_small_size (void)
{
  for (int width = DK_TEMPLATE_MIN_SIDE; width < 24; width++)
    for (int height = DK_TEMPLATE_MIN_SIDE; height < 24; height++) {
      g_autoptr (DkLevel) level =
          make (width % 2 == height % 2 ? "starter" : "two-routes", width, height);

      assert_no_problems (level);
    }
}

static void
test_longest_side (void)
{
  g_autoptr (DkLevel) wide = make ("starter", DK_MAX_MAP_SIDE, DK_TEMPLATE_MIN_SIDE);
  g_autoptr (DkLevel) tall = make ("two-routes", DK_TEMPLATE_MIN_SIDE, DK_MAX_MAP_SIDE);

  assert_no_problems (wide);
  assert_no_problems (tall);
}

static void
test_garden_lanes (void)
{
  g_autoptr (DkLevel) level = make ("garden", 0, 0);
  g_autoptr (DkRoutes) routes = dk_routes_trace (level->map, level->rules);
  int sites = 0;

  g_assert_cmpint (level->rules->level.mode, ==, DK_MODE_GARDEN);
  g_assert_cmpuint (routes->routes->len, ==, 5);
  for (guint i = 0; i < routes->routes->len; i++) {
    const DkRoute *lane = dk_routes_get (routes, i);

    g_assert_true (dk_cell_equal (lane->last, (DkCell){lane->start.x - 10, lane->start.y}));
  }
  for (int i = 0; i < level->map->width * level->map->height; i++)
    sites += dk_site_is_buildable (level, dk_map_cell (level->map, i));
  g_assert_cmpint (sites, ==, 5 * 9);
}

static void
test_blank_knows_water_and_flowers (void)
{
  g_autoptr (DkLevel) level = make ("blank", 9, 12);
  DkCell pond = {1, 1}, flowers = {2, 2};

  g_assert_cmpuint (level->waves->len, ==, 0);
  dk_map_set (level->map, DK_LAYER_TERRAIN, pond, DK_TILE_WATER);
  dk_map_set (level->map, DK_LAYER_DECORATION, flowers, 375);
  g_assert_false (dk_site_is_buildable (level, pond));
  g_assert_true (dk_site_is_buildable (level, flowers));
}

static void
test_refusals (void)
{
  static const struct {
    const char *key;
    int width, height, code;
    const char *mentions;
  } cases[] = {
      {"castle", 0, 0, DK_ERROR_NOT_FOUND, "starter, two-routes"},
      {"starter", 7, 20, DK_ERROR_LIMIT, "7x20"},
      {"blank", 20, DK_MAX_MAP_SIDE + 1, DK_ERROR_LIMIT, "2048"},
      {"starter", -5, 20, DK_ERROR_LIMIT, "-5x20"},
      {"garden", 20, 20, DK_ERROR_INVALID, "15x8"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (dk_template_make (cases[i].key, cases[i].width, cases[i].height, &error));
    g_assert_error (error, DK_ERROR, cases[i].code);
    g_assert_nonnull (strstr (error->message, cases[i].mentions));
  }
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  for (const DkTemplate *template = dk_templates; template->key != NULL; template ++) {
    g_autofree char *path = g_strconcat ("/template/playable/", template->key, NULL);

    if (!g_str_equal (template->key, "blank"))
      g_test_add_data_func (path, template, test_playable);
  }
  g_test_add_func ("/template/every-small-size", test_every_small_size);
  g_test_add_func ("/template/longest-side", test_longest_side);
  g_test_add_func ("/template/garden-lanes", test_garden_lanes);
  g_test_add_func ("/template/blank-knows-water-and-flowers", test_blank_knows_water_and_flowers);
  g_test_add_func ("/template/refusals", test_refusals);
  return g_test_run ();
}
