/* The painter's tools, route edits and mends, without a display. */
#include "editor/sketch.h"

#include "base/random.h"
#include "core/mend.h"
#include "core/route-edit.h"
#include "core/shelves.h"
#include "model/tiles.h"

static DkDocument *document;
static DkPainter *painter;

static void
finish (void)
{
  g_clear_object (&painter);
  g_clear_object (&document);
}

static void
take (DkTool tool)
{
  DkPaintOptions options = dk_painter_get_options (painter);

  options.tool = tool;
  dk_painter_set_options (painter, options);
}

static void
start (const char *sketch, DkTool tool)
{
  finish ();
  document = dk_document_new (dk_sketch_level (sketch), NULL, FALSE);
  painter = dk_painter_new (document);
  take (tool);
}

/* @path is cells as two digits, x and y, with spaces between them. */
static void
stroke (const char *path, DkHeld held)
{
  dk_painter_press (painter, (DkCell){path[0] - '0', path[1] - '0'}, held);
  for (gsize i = 3; i < strlen (path); i += 3)
    dk_painter_move (painter, (DkCell){path[i] - '0', path[i + 1] - '0'}, held);
  dk_painter_release (painter);
}

typedef struct {
  const char *name, *before;
  DkTool tool;
  const char *path, *after;
  DkHeld held;
} Gesture;

static const Gesture gestures[] = {
    {"brush-leaves-no-gaps", "..... .....", DK_TOOL_BRUSH, "00 40 41", "##### ....#"},
    {"brush-off-the-map", "... ...", DK_TOOL_BRUSH, "10 90", ".## ..."},
    {"eraser", "1>TH ~~~~", DK_TOOL_ERASER, "00 20", "...H ~~~~"},
    {"fill", ".~.. ~...", DK_TOOL_FILL, "30", ".~## ~###"},
    {"line", "... ... ...", DK_TOOL_LINE, "00 20 22", "#.. .#. ..#"},
    {"rectangle", ".... .... ....", DK_TOOL_RECTANGLE, "31 10", ".### .### ...."},
    {"square", ".... .... ....", DK_TOOL_RECTANGLE, "00 20", "###. ###. ###.", DK_HELD_SHIFT},
    {"ellipse", ".... .... .... ....", DK_TOOL_ELLIPSE, "00 33", ".##. #### #### .##."},
    {"no-build", "...", DK_TOOL_NO_BUILD, "00 10", "xx."},
    {"route", ".T.. ....", DK_TOOL_ROUTE, "00 30 31", "1>>v ...H"},
    {"route-backtracks", ".... ....", DK_TOOL_ROUTE, "00 30 10 11", "1v.. .H.."},
    {"route-joins", "1>>H .... ....", DK_TOOL_ROUTE, "02 22 20 30", "1>>H ..^. 2>^."},
    {"route-extends", "1>H..", DK_TOOL_ROUTE, "20 40", "1>>>H"},
    {"route-detour", "1>>>H .....", DK_TOOL_ROUTE, "10 11 31 30", "1v#>H .>>^.", DK_HELD_SHIFT},
    {"route-forks", "1>>>H .....", DK_TOOL_ROUTE, "10 11 31 30", "1F>>H .>>^."},
    {"route-forks-after-following", "1>>>H .....", DK_TOOL_ROUTE, "00 20 21 41 40", "1>F>H ..>>^"},
    {"route-forks-off-a-fork", "..... 1F>>H .>>^.", DK_TOOL_ROUTE, "11 10 30 31",
     ".>>v. 1F>>H .>>^."},
    {"route-crosses-another", ".... 1>>H ....", DK_TOOL_ROUTE, "10 12 32 31", ".2.. 1+>H .>>^"},
    {"route-crosses-itself", "... ... ...", DK_TOOL_ROUTE, "01 21 20 10 12", ".v< 1+^ .H."},
    {"route-uncrosses", ".... 1>>H ....", DK_TOOL_ROUTE, "10 12 11", ".2.. 1>>H ...."},
    {"route-drops-a-loop", "... ... ...", DK_TOOL_ROUTE, "01 21 20 10 11", "... 1H. ..."},
    {"route-crosses-no-bend", "1v. .>H ...", DK_TOOL_ROUTE, "12 10", "1v. .>H .2."},
    {"route-passes-open-ground", ".oo..", DK_TOOL_ROUTE, "00 40", "1oo>H"},
    {"tunnel-replaces-road", "1>>>>H ......", DK_TOOL_TUNNEL, "10 40", "1U..>H ......"},
    {"tunnel-carries-home", "1>H...", DK_TOOL_TUNNEL, "20 50", "1>U..H"},
    {"open-ground", "1>>>H .....", DK_TOOL_OPEN, "10 21", "1oo>H .oo.."},
    {"open-ground-closes", "1ooH .oo.", DK_TOOL_OPEN, "01 31", "1ooH .##.", DK_HELD_CONTROL},
    {"pads", "...", DK_TOOL_PAD, "00 10", "PP."},
    {"spawn", "1>H.", DK_TOOL_SPAWN, "30", "1>H2"},
    {"spawn-moves", "1>>H", DK_TOOL_SPAWN, "00 10", ">1>H"},
    {"home-moves", "1>H.", DK_TOOL_HOME, "30", "1>#H"},
    {"second-home", "1>H.", DK_TOOL_HOME, "30", "1>HH", DK_HELD_SHIFT},
};

static void
test_gesture (gconstpointer data)
{
  const Gesture *gesture = data;

  start (gesture->before, gesture->tool);
  stroke (gesture->path, gesture->held);
  DK_ASSERT_SKETCH (document, gesture->after);
  dk_document_undo (document);
  DK_ASSERT_SKETCH (document, gesture->before);
  g_assert_false (dk_document_can_undo (document));
}

static void
test_cancel (void)
{
  start ("...", DK_TOOL_BRUSH);
  dk_painter_press (painter, (DkCell){0, 0}, 0);
  dk_painter_move (painter, (DkCell){2, 0}, 0);
  dk_painter_cancel (painter);
  DK_ASSERT_SKETCH (document, "...");
  g_assert_false (dk_document_is_modified (document));
}

static void
test_capture (void)
{
  start ("~T.... ......", DK_TOOL_BRUSH);
  stroke ("00 10", DK_HELD_CAPTURE);
  stroke ("01 51", 0);
  DK_ASSERT_SKETCH (document, "~T.... ~T~T~T");
}

static void
test_locked (void)
{
  start ("T~", DK_TOOL_ERASER);

  DkPaintOptions options = dk_painter_get_options (painter);
  options.locked = DK_LAYER_BIT (DK_LAYER_TERRAIN);
  dk_painter_set_options (painter, options);
  stroke ("00 10", 0);
  DK_ASSERT_SKETCH (document, ".~");
  take (DK_TOOL_BRUSH);
  g_assert_false (dk_painter_press (painter, (DkCell){0, 0}, 0));
}

static void
test_scatter (void)
{
  start (".......... 1>>>>>>>>H ~~~~~~~~~~ .......... ..........", DK_TOOL_RECTANGLE);

  DkPaintOptions options = dk_painter_get_options (painter);
  options.scatter = TRUE;
  dk_painter_set_options (painter, options);
  dk_painter_set_stamp (painter, dk_stamp_new_single (DK_LAYER_DECORATION, DK_SKETCH_TREE));
  stroke ("00 94", 0);

  g_autofree char *sketch = dk_sketch (document);
  const DkMap *map = dk_document_get_level (document)->map;
  g_assert_nonnull (strchr (sketch, 'T'));
  g_assert_nonnull (strchr (sketch, '.'));
  for (int i = 10; i < 30; i++)
    g_assert_cmpint (map->layers[DK_LAYER_DECORATION][i], ==, -1);
}

static void
test_selection (void)
{
  start (">v.. T~.. ....", DK_TOOL_SELECT);
  stroke ("00 11", 0);
  dk_painter_transform (painter, DK_TURN_RIGHT);
  DK_ASSERT_SKETCH (document, "Tv.. ~<.. ....");
  dk_painter_transform (painter, DK_FLIP_ACROSS);
  DK_ASSERT_SKETCH (document, "vT.. >~.. ....");
  dk_painter_transform (painter, DK_FLIP_DOWN);
  stroke ("00 21", 0);
  DK_ASSERT_SKETCH (document, ".... ..>~ ..^T");
  stroke ("31 32", DK_HELD_CONTROL);
  dk_painter_delete (painter);
  DK_ASSERT_SKETCH (document, ".... ...~ ...T");
}

static void
test_same (void)
{
  start ("~.~ .~.", DK_TOOL_SAME);
  stroke ("00", 0);
  take (DK_TOOL_RECTANGLE);
  stroke ("00 21", 0);
  DK_ASSERT_SKETCH (document, "#.# .#.");
}

static void
test_clipboard (void)
{
  start ("1>H ~T.", DK_TOOL_SELECT);
  stroke ("00 21", 0);

  g_autoptr (DkStamp) stamp = dk_painter_copy (painter);
  g_autoptr (GBytes) bytes = dk_stamp_to_bytes (stamp);
  g_autoptr (GBytes) cut = g_bytes_new_from_bytes (bytes, 0, g_bytes_get_size (bytes) - 9);
  g_assert_null (dk_stamp_from_bytes (cut));
  start (".... ....", DK_TOOL_FILL);
  dk_painter_paste (painter, dk_stamp_from_bytes (bytes));
  stroke ("20", 0);
  DK_ASSERT_SKETCH (document, ".1>H .~T.");
}

static void
test_resize (void)
{
  start ("1H T~", DK_TOOL_BRUSH);
  dk_document_set_map (document,
                       dk_map_resize (dk_document_get_level (document)->map, 4, 1, (DkCell){1, 2}));
  DK_ASSERT_SKETCH (document, ".T~.");
}

static DkRoute
route (int index)
{
  return *dk_routes_get (dk_document_get_routes (document), index);
}

static void
test_route_edits (void)
{
  start ("1>>H 2^..", DK_TOOL_BRUSH);
  g_assert_cmpfloat_with_epsilon (dk_route_walk (document, route (0)).slowest, 3 / 0.8, 1e-9);
  dk_route_remove (document, route (1));
  DK_ASSERT_SKETCH (document, "1>>H ##..");
  dk_route_reverse (document, route (0));
  DK_ASSERT_SKETCH (document, "H<<1 ##..");
  g_assert_cmpint (route (0).end, ==, DK_ROUTE_REACHES_HOME);
}

static void
test_bridge (void)
{
  start (".~.", DK_TOOL_ROUTE);
  stroke ("00 20", 0);

  const DkMap *map = dk_document_get_level (document)->map;
  g_assert_cmpint (map->layers[DK_LAYER_TERRAIN][1], ==, DK_TILE_WATER);
  g_assert_cmpint (map->layers[DK_LAYER_DECORATION][1], ==, 32);
}

/* Pressing the first mend on offer, again and again, ends with no problem left. */
static void
test_mends (void)
{
  static const char *const broken[] = {"1>#. ....", "1#.. .T.H", "1v.H ^<.. ....", "..1> H...",
                                       "1>H. 1^.<"};

  for (gsize i = 0; i < G_N_ELEMENTS (broken); i++) {
    start (broken[i], DK_TOOL_BRUSH);
    for (int round = 0; dk_document_get_problems (document)->len > 0; round++) {
      g_assert_cmpint (round, <, 8);
      g_assert_true (dk_mend (document, dk_document_get_problems (document)->pdata[0]));
    }
  }
}

static void
test_shelves (void)
{
  g_autoptr (DkRules) rules = dk_rules_new (NULL, NULL);
  DkShelves *shelves = dk_shelves_new (
      (DkShelfPlan){.rules = &rules->level, .built_in = TRUE, .sorted = TRUE, .query = ""});
  DkRegion all = {0, 0, shelves->columns, shelves->rows->len};
  int seen[DK_TILESET_COLUMNS * DK_TILESET_ROWS] = {0};

  DK_REGION_FOREACH (place, all) {
    DkSwatch swatch = dk_shelves_get (shelves, place);

    if (swatch.value == DK_NO_SWATCH || swatch.layer > DK_LAYER_DECORATION)
      continue;
    g_assert_cmpint (seen[swatch.value]++, ==, 0);
    if (swatch.value == 110) {
      g_autoptr (DkStamp) hall =
          dk_shelves_stamp (shelves, dk_shelves_span (shelves, place, place), 0);

      g_assert_cmpmem (hall->map->layers[DK_LAYER_DECORATION], 16, ((gint32[]){84, 85, 109, 110}),
                       16);
    }
  }
  g_assert_cmpint (seen[110], ==, 1);
  dk_shelves_free (shelves);
}

static void
test_paste_then_no_build (void)
{
  for (int by_tool = FALSE; by_tool <= TRUE; by_tool++) {
    start ("T~. ...", DK_TOOL_SELECT);
    dk_painter_select (painter, dk_area_new ((DkRegion){0, 0, 2, 1}, TRUE));
    dk_painter_paste (painter, dk_painter_copy (painter));
    if (by_tool)
      take (DK_TOOL_NO_BUILD);
    else
      dk_painter_choose_layer (painter, DK_LAYER_NO_BUILD);
    take (DK_TOOL_RECTANGLE);
    dk_painter_press (painter, (DkCell){0, 1}, 0);
    dk_painter_move (painter, (DkCell){2, 1}, 0);
    dk_painter_release (painter);
    DK_ASSERT_SKETCH (document, "T~. xxx");
  }
}

static DkWay
way_at (int x, int y)
{
  return dk_way_unpack (
      dk_map_get (dk_document_get_level (document)->map, DK_LAYER_DIRECTION, (DkCell){x, y}));
}

static void
test_shares_and_tunnels_turn_and_travel (void)
{
  start ("1F>U.H .>>>>^ ...... ...... ...... ......", DK_TOOL_TUNNEL);
  stroke ("30 50", 0);

  DkWay fork = way_at (1, 0);
  fork.shares[DK_DIRECTION_RIGHT] = 7;
  dk_document_begin (document);
  dk_document_set_cell (document, DK_LAYER_DIRECTION, (DkCell){1, 0}, dk_way_pack (fork));
  dk_document_end (document);
  take (DK_TOOL_SELECT);
  stroke ("00 55", 0);
  dk_painter_transform (painter, DK_TURN_RIGHT);
  g_assert_cmpfloat (way_at (5, 1).shares[DK_DIRECTION_DOWN], ==, 7);
  g_assert_cmpfloat (way_at (5, 1).shares[DK_DIRECTION_LEFT], ==, 1);
  g_assert_true (dk_cell_equal (way_at (5, 3).leap, (DkCell){0, 2}));
  g_assert_cmpint (route (0).end, ==, DK_ROUTE_REACHES_HOME);

  g_autoptr (DkStamp) stamp = dk_painter_copy (painter);
  g_autoptr (GBytes) bytes = dk_stamp_to_bytes (stamp);
  g_autoptr (GBytes) short_bytes = g_bytes_new_from_bytes (bytes, 0, g_bytes_get_size (bytes) - 1);
  g_autoptr (DkStamp) pasted = dk_stamp_from_bytes (bytes);
  g_assert_true (dk_map_equal (pasted->map, stamp->map));
  g_assert_null (dk_stamp_from_bytes (short_bytes));
}

static void
test_water_over_a_road_gets_a_bridge (void)
{
  start ("1>>H ....", DK_TOOL_BRUSH);
  dk_painter_set_stamp (painter, dk_stamp_new_single (DK_LAYER_TERRAIN, DK_TILE_WATER));
  stroke ("10 11", 0);
  g_assert_cmpint (
      dk_map_get (dk_document_get_level (document)->map, DK_LAYER_DECORATION, (DkCell){1, 0}), ==,
      32);
  DK_ASSERT_SKETCH (document, "1>>H .~..");
  dk_painter_set_stamp (painter, dk_stamp_new_single (DK_LAYER_TERRAIN, DK_TILE_ROAD));
  stroke ("10", 0);
  g_assert_cmpint (
      dk_map_get (dk_document_get_level (document)->map, DK_LAYER_DECORATION, (DkCell){1, 0}), ==,
      -1);
}

static void
test_branches_and_fields_are_led_home (void)
{
  static const char *const broken[] = {"1F>>H .>...", "1>F>H .^<.. .....", "1oo..H .oo...",
                                       "1U..H"};

  for (gsize i = 0; i < G_N_ELEMENTS (broken); i++) {
    start (broken[i], DK_TOOL_ROUTE);
    g_assert_cmpint (route (0).end, !=, DK_ROUTE_REACHES_HOME);
    g_assert_true (dk_mend (document, dk_document_get_problems (document)->pdata[0]));
    g_assert_cmpint (route (0).end, ==, DK_ROUTE_REACHES_HOME);
  }
}

static void
test_removing_a_route_undoes_its_crossing (void)
{
  start (".... 1>>H ....", DK_TOOL_ROUTE);
  stroke ("10 12 32 31", 0);
  dk_route_remove (document, route (1));
  DK_ASSERT_SKETCH (document, ".#.. 1>>H .###");
}

static void
test_any_drawing_is_one_undo_step (void)
{
  for (int seed = 0; seed < 300; seed++) {
    DkRandom random = dk_random_seeded (seed, 0);

    start ("...... 1>>>>H ...... ...... ......", DK_TOOL_ROUTE);
    for (int i = 0; i < 6; i++) {
      g_autoptr (DkMap) before = dk_map_copy (dk_document_get_level (document)->map);
      g_autoptr (GString) path = g_string_new (NULL);

      for (int n = dk_random_between (&random, 1, 6); n > 0; n--)
        g_string_append_printf (path, "%d%d ", dk_random_below (&random, 6),
                                dk_random_below (&random, 5));
      take ((DkTool[]){DK_TOOL_ROUTE, DK_TOOL_ROUTE, DK_TOOL_TUNNEL,
                       DK_TOOL_OPEN}[dk_random_below (&random, 4)]);
      stroke (g_strchomp (path->str), dk_random_below (&random, 2));
      if (dk_map_equal (before, dk_document_get_level (document)->map))
        continue;
      dk_document_undo (document);
      g_assert_true (dk_map_equal (before, dk_document_get_level (document)->map));
      dk_document_redo (document);
      if (dk_document_get_problems (document)->len > 0)
        dk_mend (document, dk_document_get_problems (document)->pdata[0]);
    }
  }
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (gestures); i++) {
    g_autofree char *path = g_strconcat ("/tools/gesture/", gestures[i].name, NULL);

    g_test_add_data_func (path, &gestures[i], test_gesture);
  }
  g_test_add_func ("/tools/cancel", test_cancel);
  g_test_add_func ("/tools/capture", test_capture);
  g_test_add_func ("/tools/locked", test_locked);
  g_test_add_func ("/tools/scatter", test_scatter);
  g_test_add_func ("/tools/selection", test_selection);
  g_test_add_func ("/tools/same", test_same);
  g_test_add_func ("/tools/clipboard", test_clipboard);
  g_test_add_func ("/tools/resize", test_resize);
  g_test_add_func ("/tools/route-edits", test_route_edits);
  g_test_add_func ("/tools/bridge", test_bridge);
  g_test_add_func ("/tools/mends", test_mends);
  g_test_add_func ("/tools/shelves", test_shelves);
  g_test_add_func ("/tools/paste-then-no-build", test_paste_then_no_build);
  g_test_add_func ("/tools/shares-and-tunnels-turn-and-travel",
                   test_shares_and_tunnels_turn_and_travel);
  g_test_add_func ("/tools/water-over-a-road-gets-a-bridge", test_water_over_a_road_gets_a_bridge);
  g_test_add_func ("/tools/branches-and-fields-are-led-home",
                   test_branches_and_fields_are_led_home);
  g_test_add_func ("/tools/removing-a-route-undoes-its-crossing",
                   test_removing_a_route_undoes_its_crossing);
  g_test_add_func ("/tools/any-drawing-is-one-undo-step", test_any_drawing_is_one_undo_step);

  int status = g_test_run ();
  finish ();
  return status;
}
