/* The map page, in a real window. */
#include "editor/map-driver.h"
#include "editor/sketch.h"

#include "core/preferences.h"
#include "make/template.h"
#include "ui/widgets/commands.h"
#include "ui/window/window.h"

static GtkWidget *window;

static DkDocument *
open_sketch (const char *sketch)
{
  window = dk_driver_open_level (dk_sketch_level (sketch));
  return dk_driver_document (window);
}

static void
test_tiled_keys (void)
{
  DkDocument *document = open_sketch ("..... ..... .....");

  dk_driver_stroke (1, "0,0 4,0");
  DK_ASSERT_SKETCH (document, "##### ..... .....");
  dk_driver_send ("keydown shift");
  dk_driver_stroke (1, "4,2");
  dk_driver_send ("keyup shift key e");
  dk_driver_stroke (1, "0,0");
  DK_ASSERT_SKETCH (document, ".#### ....# ....#");
  dk_driver_pick (8, 8);
  dk_driver_send ("key f");
  dk_driver_stroke (1, "1,1");
  DK_ASSERT_SKETCH (document, "~#### ~~~~# ~~~~#");
  dk_driver_stroke (3, "4,2");
  dk_driver_send ("key p");
  dk_driver_stroke (1, "0,1 1,2");
  DK_ASSERT_SKETCH (document, "~#### ##~~# ##~~#");
  dk_driver_send ("key s");
  dk_driver_stroke (1, "0,0");
  dk_driver_send ("key Delete");
  DK_ASSERT_SKETCH (document, ".#### ##..# ##..#");
  dk_driver_send ("key ctrl+z ctrl+z ctrl+z ctrl+shift+z");
  DK_ASSERT_SKETCH (document, "~#### ~~~~# ~~~~#");
  dk_driver_close ();
}

static void
test_stamps (void)
{
  DkDocument *document = open_sketch (".... .... ....");

  dk_driver_pick (230, 231);
  dk_driver_stroke (1, "0,0");
  dk_driver_send ("key x");
  dk_driver_stroke (1, "0,1");
  dk_driver_send ("key z");
  dk_driver_stroke (1, "3,0");
  DK_ASSERT_SKETCH (document, "T=.= =T.T ....");

  /* A hall stays whole, even after scattering. */
  dk_driver_send ("key d");
  dk_driver_pick (82, 82);
  dk_driver_stroke (1, "1,1");
  g_assert_cmpint (
      dk_map_get (dk_document_get_level (document)->map, DK_LAYER_DECORATION, (DkCell){2, 2}), ==,
      108);
  dk_driver_close ();
}

static void
test_unsorted_tiles_find_their_layer (void)
{
  DkDocument *document = open_sketch ("... ...");

  dk_driver_press ("Show the Whole Sheet");
  dk_driver_pick (230, 230);
  dk_driver_stroke (1, "0,0");
  dk_driver_pick (8, 8);
  dk_driver_stroke (1, "1,0");

  const DkMap *map = dk_document_get_level (document)->map;
  g_assert_cmpint (dk_map_get (map, DK_LAYER_DECORATION, (DkCell){0, 0}), ==, 230);
  g_assert_cmpint (dk_map_get (map, DK_LAYER_TERRAIN, (DkCell){1, 0}), ==, 8);
  dk_driver_close ();
}

static void
test_copy_between_levels (void)
{
  DkDocument *document = open_sketch ("1>H. ~T..");

  dk_driver_send ("key r");
  dk_driver_stroke (1, "0,0 2,1");
  dk_driver_stroke (1, "1,0 2,0");
  DK_ASSERT_SKETCH (document, ".1>H .~T.");
  dk_driver_send ("key ctrl+x");
  DK_ASSERT_SKETCH (document, ".... ....");
  dk_window_open_level (DK_WINDOW (window), dk_sketch_level ("... ..."));
  dk_driver_settle ();
  DK_TEST_WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (window)));
  dk_driver_send ("key r ctrl+v");
  DK_TEST_WAIT_UNTIL (
      gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (dk_driver_find ("map.tool::brush"))));
  dk_driver_stroke (1, "1,0");
  DK_ASSERT_SKETCH (dk_driver_document (window), "1>H ~T.");
  dk_driver_close ();
}

static void
test_keyboard (void)
{
  DkDocument *document = open_sketch ("..... ..... .....");

  dk_driver_send ("mousemove 0 0 key ctrl+Left ctrl+Up t shift+Return Right Right Down Return");
  DK_ASSERT_SKETCH (document, "1>v.. ..H.. .....");
  dk_driver_send ("key ctrl+k Down Down Down Right Right Return Down Return");
  DK_ASSERT_SKETCH (document, "1>v.. ..H.. ..~..");
  dk_driver_send ("key Right shift+Return Right Escape");
  DK_ASSERT_SKETCH (document, "1>v.. ..H.. ..~..");
  dk_driver_send ("key ctrl+Next Return");
  DK_ASSERT_SKETCH (document, "1>v.. ..H.. ..~.x");
  dk_driver_close ();
}

static void
test_layers (void)
{
  DkDocument *document = open_sketch ("T~ T~");

  dk_driver_press ("Lock Terrain");
  dk_driver_stroke (1, "1,0");
  dk_driver_find ("That layer is hidden or locked");
  dk_driver_press ("Lock Terrain");
  dk_driver_press ("Decoration");
  dk_driver_send ("key e");
  dk_driver_stroke (1, "0,0 1,0");
  DK_ASSERT_SKETCH (document, ".~ T~");
  dk_driver_close ();
}

static void
test_problems (void)
{
  DkLevel *level = dk_level_new (dk_map_new (200, 200));
  DkCell stuck = {150, 160};

  dk_map_set (level->map, DK_LAYER_FLAG, stuck, 1);
  dk_map_set (level->map, DK_LAYER_FLAG, (DkCell){150, 170}, DK_FLAG_HOME);

  DkDocument *document = dk_driver_document (dk_driver_open_level (level));
  dk_driver_click_at (dk_driver_find ("DkMinimap"), 60, 10, 1);

  graphene_rect_t view = dk_map_view_get_view (dk_driver_map_view ());
  g_assert_false (graphene_rect_contains_point (&view, &GRAPHENE_POINT_INIT (stuck.x, stuck.y)));
  dk_driver_click_at (dk_driver_find ("dead-end"), 40, 8, 1);
  view = dk_map_view_get_view (dk_driver_map_view ());
  g_assert_true (graphene_rect_contains_point (&view, &GRAPHENE_POINT_INIT (stuck.x, stuck.y)));
  dk_driver_press ("Lead Home");
  dk_driver_press ("Add a First Wave");
  g_assert_cmpuint (dk_document_get_problems (document)->len, ==, 0);
  dk_driver_find ("None. Press F5 to play.");
  dk_driver_close ();
}

static gboolean
lists_dead_end_after_preview (DkDocument *document)
{
  dk_document_set_preview (document, NULL);
  return dk_driver_peek ("dead-end") != NULL;
}

static void
test_lists_do_not_wait_for_the_preview (void)
{
  DkDocument *document = open_sketch ("1>H");

  dk_document_begin (document);
  dk_document_set_cell (document, DK_LAYER_DIRECTION, (DkCell){1, 0}, DK_DIRECTION_NONE);
  dk_document_flush (document);
  g_assert_null (dk_driver_peek ("dead-end"));
  DK_TEST_WAIT_UNTIL (lists_dead_end_after_preview (document));
  dk_document_end (document);
  dk_driver_close ();
}

static void
test_routes (void)
{
  DkDocument *document = open_sketch ("1#. .## ..H");

  dk_driver_press ("Route Along Roads");
  DK_ASSERT_SKETCH (document, "1v. .>v ..H");
  dk_driver_find ("5 cells, 5 s");
  dk_driver_press ("Reverse Route");
  DK_ASSERT_SKETCH (document, "H<. .^< ..1");
  dk_driver_press ("Remove Route");
  dk_driver_press ("Undo");
  DK_ASSERT_SKETCH (document, "H<. .^< ..1");
  dk_driver_close ();
}

static void
test_view (void)
{
  dk_driver_open_level (dk_template_make ("starter", 0, 0, NULL));

  DkMapView *canvas = dk_driver_map_view ();
  DkCell cell = {20, 4};
  double fitted = dk_map_view_get_cell_size (canvas);
  graphene_point_t before = dk_map_view_locate (canvas, cell);

  dk_driver_point_at_cell (cell.x, cell.y);
  g_assert_true (g_str_has_prefix (
      gtk_inscription_get_text (GTK_INSCRIPTION (dk_driver_find ("status"))), "20, 4 · tile "));
  dk_driver_send ("keydown ctrl click 4 click 4 click 4 keyup ctrl");
  g_assert_cmpfloat (dk_map_view_get_cell_size (canvas), >, fitted);
  g_assert_cmpfloat_with_epsilon (dk_map_view_locate (canvas, cell).x, before.x, 3);
  dk_driver_send ("click 5");
  g_assert_cmpfloat (dk_map_view_locate (canvas, cell).y, <, before.y - 10);

  before = dk_map_view_locate (canvas, cell);
  dk_driver_send ("mousedown 2");
  dk_driver_send ("mousemove_relative 30 0 mouseup 2 keydown space");
  dk_driver_send ("mousedown 1");
  dk_driver_send ("mousemove_relative 20 0 mouseup 1 keyup space");
  g_assert_cmpfloat_with_epsilon (dk_map_view_locate (canvas, cell).x, before.x + 50, 1);
  dk_driver_send ("key ctrl+0");
  g_assert_cmpfloat (dk_map_view_get_cell_size (canvas), ==, DK_NORMAL_CELL);
  dk_driver_send ("key ctrl+slash");
  g_assert_cmpfloat (dk_map_view_get_cell_size (canvas), ==, fitted);
  dk_driver_close ();
}

static GBytes *
canvas_pixels (void)
{
  GtkWidget *canvas = GTK_WIDGET (dk_driver_map_view ());
  int width = gtk_widget_get_width (canvas), height = gtk_widget_get_height (canvas);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (DkImage) image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (image);

  GTK_WIDGET_GET_CLASS (canvas)->snapshot (canvas, snapshot);

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  return g_bytes_new (cairo_image_surface_get_data (image), (gsize) 4 * width * height);
}

/* Turning the grid off and on draws everything anew. */
static GBytes *
fresh_pixels (void)
{
  dk_driver_send ("key ctrl+g");
  dk_driver_send ("key ctrl+g");
  return canvas_pixels ();
}

static void
test_redraws_all_that_changed (void)
{
  static const char *const steps[][2] = {
      {"b", "5,5 6,5 6,6"}, {"t", "0,0 23,0 23,14"}, {"n", "0,1"},
      {"e", "1,0"},         {"r", "3,3 14,9"},       {"r", "4,4 9,6"},
  };

  dk_driver_open_level (dk_template_make ("two-routes", 0, 0, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++) {
    g_autoptr (GBytes) before = canvas_pixels ();

    dk_driver_send ("key %s", steps[i][0]);
    dk_driver_stroke (1, steps[i][1]);

    g_autoptr (GBytes) patched = canvas_pixels ();
    g_autoptr (GBytes) fresh = fresh_pixels ();
    g_assert_false (g_bytes_equal (before, patched));
    g_assert_true (g_bytes_equal (patched, fresh));
  }
  dk_driver_close ();
}

static void
test_far_changes_show_during_a_stroke (void)
{
  DkMap *map = dk_map_new (120, 60);

  DK_REGION_FOREACH (cell, dk_region_of_map (map))
    dk_map_set (map, DK_LAYER_DIRECTION, cell,
                cell.x == (cell.y % 2 == 0 ? map->width - 1 : 0) ? DK_DIRECTION_DOWN
                : cell.y % 2 == 0                                ? DK_DIRECTION_RIGHT
                                                                 : DK_DIRECTION_LEFT);
  dk_map_set (map, DK_LAYER_FLAG, (DkCell){0, 0}, 1);
  dk_map_set (map, DK_LAYER_FLAG, (DkCell){0, 59}, DK_FLAG_HOME);
  dk_driver_open_level (dk_level_new (map));
  dk_driver_send ("key e");
  dk_driver_point_at_cell (5, 0);

  g_autoptr (GBytes) before = canvas_pixels ();
  dk_driver_send ("mousedown 1");
  dk_driver_find ("dead-end");
  for (int i = 0; i < 5; i++)
    dk_driver_settle ();

  g_autoptr (GBytes) held = canvas_pixels ();
  g_autoptr (GBytes) fresh = fresh_pixels ();
  dk_driver_send ("mouseup 1");
  g_assert_false (g_bytes_equal (before, held));
  g_assert_true (g_bytes_equal (held, fresh));
  dk_driver_close ();
}

static void
test_resize (void)
{
  DkDocument *document = open_sketch ("1H");

  dk_driver_command ("resi");
  dk_driver_press ("Bottom Right");
  dk_driver_screenshot ("resize");
  dk_driver_send ("key alt+w type 3");
  dk_driver_send ("key alt+h type 2");
  dk_driver_send ("key Return");
  DK_TEST_WAIT_UNTIL (dk_document_can_undo (document));
  DK_ASSERT_SKETCH (document, "... .1H");

  /* The view follows a much larger map. */
  dk_document_set_map (document, dk_map_new (1024, 15));
  dk_driver_settle ();
  g_assert_cmpfloat (dk_map_view_get_cell_size (dk_driver_map_view ()), <, DK_NORMAL_CELL);
  dk_driver_close ();
}

static void
check_names (GtkWidget *widget)
{
  if (GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget)) != NULL) {
    if (!gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget),
                                           GTK_ACCESSIBLE_PROPERTY_LABEL) ||
        gtk_widget_get_tooltip_text (widget) == NULL)
      g_test_fail_printf ("The button with %s has no name",
                          gtk_button_get_icon_name (GTK_BUTTON (widget)));
  }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (!GTK_IS_SPIN_BUTTON (child))
      check_names (child);
}

static void
test_commands (void)
{
  static const char *const asleep[] = {
      "win.undo",     "win.redo",     "win.stop",       "win.play-wave", "win.clear-results",
      "win.step-tab", "win.move-tab", "win.detach-tab", "win.reload",    NULL};

  open_sketch ("1>H");
  dk_driver_send ("key ctrl+a");
  for (const DkUiCommand *command = dk_ui_commands; command->label != NULL; command++) {
    g_autofree char *name = command->action != NULL
                                ? g_strndup (command->action, strcspn (command->action, ":("))
                                : NULL;

    /* Whether a tab can be reopened depends on the tests before. */
    if (name != NULL && !g_str_equal (name, "win.reopen-tab"))
      g_assert_cmpint (dk_window_can (GTK_WINDOW (window), name), !=,
                       g_strv_contains (asleep, name));
  }
  check_names (dk_driver_find ("DkMapPage"));
  dk_driver_send ("key ctrl+question");

  g_autofree char *first = NULL;
  g_object_get (dk_driver_find ("GtkShortcutsGroup"), "title", &first, NULL);
  g_assert_cmpstr (first, ==, dk_ui_commands[0].label);
  dk_driver_screenshot ("shortcuts");
  dk_driver_close ();
}

static void
test_fits_a_small_screen (void)
{
  int width = 0;

  dk_document_set_playtesting (open_sketch ("1>H"), TRUE);
  dk_driver_settle ();
  gtk_widget_measure (window, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, 1024);
  dk_driver_close ();
}

/* The start hides the desktop's theme from GTK, and must not hide libadwaita's. */
static void
test_has_the_adwaita_style (void)
{
  GdkRGBA colour;

  open_sketch ("1>H");
  g_assert_true (
      gtk_style_context_lookup_color (gtk_widget_get_style_context (window), "blue_3", &colour));
  g_assert_null (g_getenv ("GTK_THEME"));
  dk_driver_close ();
}

static void
test_layout_is_remembered (void)
{
  g_autofree char *path = dk_sketch_save ("1>H", "level");

  window = dk_driver_open (path);

  GtkWidget *inspector =
      gtk_widget_get_ancestor (dk_driver_find ("DkMinimap"), GTK_TYPE_SCROLLED_WINDOW);
  gtk_window_set_default_size (GTK_WINDOW (window), 1024, 640);
  DK_TEST_WAIT_UNTIL (gtk_widget_get_height (window) <= 640);
  dk_driver_settle ();
  g_assert_cmpint (gtk_widget_get_width (window), <=, 1024);
  dk_driver_drag (inspector, -1, 50, -61, 50);
  dk_driver_send ("key ctrl+F9");

  int width = gtk_widget_get_width (inspector), whole = gtk_widget_get_width (window);
  g_assert_cmpint (width, >, 280);
  dk_driver_send ("key ctrl+q");
  window = dk_driver_open (path);
  inspector = gtk_widget_get_ancestor (dk_driver_find ("DkMinimap"), GTK_TYPE_SCROLLED_WINDOW);
  g_assert_cmpint (gtk_widget_get_width (window), ==, whole);
  g_assert_cmpint (gtk_widget_get_width (inspector), ==, width);
  g_assert_false (
      gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (dk_driver_find ("map.timeline"))));
  dk_driver_close ();
}

int
main (int argc, char **argv)
{
  /* So that accessible names can be read back. */
  g_setenv ("GTK_A11Y", "test", TRUE);
  dk_driver_init (&argc, &argv);
  g_test_add_func ("/painting/tiled-keys", test_tiled_keys);
  g_test_add_func ("/painting/stamps", test_stamps);
  g_test_add_func ("/painting/unsorted-tiles-find-their-layer",
                   test_unsorted_tiles_find_their_layer);
  g_test_add_func ("/painting/copy-between-levels", test_copy_between_levels);
  g_test_add_func ("/painting/keyboard", test_keyboard);
  g_test_add_func ("/painting/layers", test_layers);
  g_test_add_func ("/painting/problems", test_problems);
  g_test_add_func ("/painting/routes", test_routes);
  g_test_add_func ("/painting/view", test_view);
  g_test_add_func ("/painting/redraws-all-that-changed", test_redraws_all_that_changed);
  g_test_add_func ("/painting/resize", test_resize);
  g_test_add_func ("/painting/commands", test_commands);
  g_test_add_func ("/painting/layout-is-remembered", test_layout_is_remembered);
  g_test_add_func ("/painting/far-changes-show-during-a-stroke",
                   test_far_changes_show_during_a_stroke);
  g_test_add_func ("/painting/fits-a-small-screen", test_fits_a_small_screen);
  g_test_add_func ("/painting/has-the-adwaita-style", test_has_the_adwaita_style);
  g_test_add_func ("/painting/lists-do-not-wait-for-the-preview",
                   test_lists_do_not_wait_for_the_preview);
  return g_test_run ();
}
