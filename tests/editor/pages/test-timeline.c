/* The wave timeline, in the real window. */
#include "editor/pages/fixtures.h"

#include "make/template.h"
#include "sim/inspect.h"
#include "ui/widgets/chart.h"

#define FIRST "1:slim@0+1x3 2:goblin@10+2x2"
#define SECOND "1:slim@0+1x5"

static GtkWidget *window;
static DkDocument *document;
static DkTracks *tracks;

static void
open_level (DkLevel *level)
{
  window = dk_driver_open_level (level);
  document = dk_driver_document (window);
  tracks = DK_TRACKS (dk_driver_find ("DkTracks"));
}

static const DkWaves *
waves (void)
{
  return dk_document_get_level (document)->waves;
}

static double
x_of (double seconds)
{
  return dk_tracks_x_of (tracks, dk_time_from_seconds (seconds));
}

static void
click_block (guint block, int button)
{
  graphene_point_t at = dk_fixture_handle (tracks, block);

  dk_driver_click_at (GTK_WIDGET (tracks), at.x, at.y, button);
}

static void
drag_block (guint block, double seconds, int track)
{
  graphene_point_t at = dk_fixture_handle (tracks, block);

  dk_driver_drag (GTK_WIDGET (tracks), at.x, at.y, at.x + x_of (seconds) - x_of (0),
                  dk_tracks_y_of (tracks, track));
}

static void
stretch_first (double seconds)
{
  graphene_rect_t bounds = dk_tracks_block_bounds (tracks, 0);
  double x = bounds.origin.x + bounds.size.width - 4, y = dk_tracks_y_of (tracks, 0);

  dk_driver_drag (GTK_WIDGET (tracks), x, y, x + x_of (seconds) - x_of (0), y);
}

/* The first wave reads @expected, and is one undo step from how it was. */
static void
check_step (const char *expected)
{
  DK_ASSERT_WAVE (waves (), 0, expected);
  dk_fixture_undo_only_step (document);
  DK_ASSERT_WAVE (waves (), 0, FIRST);
}

static void
test_drag (void)
{
  open_level (dk_fixture_level ());
  drag_block (0, 4.1, 0);
  check_step ("1:slim@4+1x3 2:goblin@10+2x2");
  drag_block (1, 0, 0);
  check_step ("1:slim@0+1x3 1:goblin@10+2x2");
  stretch_first (3);
  check_step ("1:slim@0+2.5x3 2:goblin@10+2x2");
  dk_driver_send ("keydown shift");
  stretch_first (3);
  dk_driver_send ("keyup shift");
  check_step ("1:slim@0+1x6 2:goblin@10+2x2");

  dk_driver_press ("Snap");
  drag_block (0, 4.2, 0);
  g_assert_cmpfloat_with_epsilon (dk_wave_spawn (dk_waves_get (waves (), 0), 0)->interval, 4.2,
                                  0.08);
  dk_driver_close ();
}

static void
test_escape_drops_drag (void)
{
  open_level (dk_fixture_level ());

  graphene_point_t at = dk_fixture_handle (tracks, 0);
  dk_driver_point_at (GTK_WIDGET (tracks), at.x, at.y);
  dk_driver_send ("mousedown 1 mousemove_relative 90 0");
  g_assert_cmpfloat (dk_fixture_handle (tracks, 0).x, >, at.x + 60);
  dk_driver_send ("key Escape mouseup 1");
  g_assert_cmpfloat (dk_fixture_handle (tracks, 0).x, ==, at.x);
  g_assert_false (dk_document_can_undo (document));
  dk_driver_close ();
}

static void
test_selection (void)
{
  open_level (dk_fixture_level ());
  dk_driver_drag (GTK_WIDGET (tracks), x_of (20), dk_tracks_y_of (tracks, 1), x_of (1),
                  dk_tracks_y_of (tracks, 0));
  drag_block (0, 2, 0);
  check_step ("1:slim@2+1x3 2:goblin@12+2x2");

  click_block (1, 1);
  dk_driver_send ("keydown shift");
  click_block (0, 1);
  dk_driver_send ("keyup shift");
  dk_driver_press ("Duplicate Groups");
  check_step (FIRST " 1:slim@14+1x3 2:goblin@24+2x2");

  click_block (1, 3);
  dk_driver_press ("Delete");
  check_step ("1:slim@0+1x3");

  dk_driver_point_at (GTK_WIDGET (tracks), x_of (20), dk_tracks_y_of (tracks, 0));
  dk_driver_send ("click --repeat 2 --delay 20 1");
  check_step (FIRST " 1:goblin@20+1x5");
  dk_driver_close ();
}

static void
test_keyboard (void)
{
  static const char *const edits[][2] = {
      {"ctrl+Right ctrl+Right", "1:slim@1+1x3 2:goblin@10+2x2"},
      {"ctrl+Down", "2:slim@0+1x3 2:goblin@10+2x2"},
      {"plus", "1:slim@0+1x4 2:goblin@10+2x2"},
      {"bracketright", "1:slim@0+1.1x3 2:goblin@10+2x2"},
      {"Down Delete", "1:slim@0+1x3"},
      {"Insert", "1:slim@0+1x3 1:slim@4+1x5 2:goblin@10+2x2"},
  };

  open_level (dk_fixture_level ());
  click_block (0, 1);
  for (guint i = 0; i < G_N_ELEMENTS (edits); i++) {
    dk_driver_send ("key Up %s", edits[i][0]);
    check_step (edits[i][1]);
  }
  dk_driver_send ("key Down ctrl+c Page_Down ctrl+v");
  DK_ASSERT_WAVE (waves (), 1, SECOND " 2:goblin@10+2x2");
  dk_driver_close ();
}

static void
test_fields (void)
{
  open_level (dk_fixture_level ());
  click_block (0, 1);
  dk_fixture_type (dk_driver_find ("Enemies in the group"), "12");

  const GArray *bars = dk_chart_get_values (DK_CHART (dk_driver_find ("DkChart")));
  g_assert_cmpfloat (g_array_index (bars, double, 0), ==, 14);
  check_step ("1:slim@0+1x12 2:goblin@10+2x2");

  click_block (0, 1);
  dk_driver_press ("Kind of Enemy");
  dk_driver_press ("Goblin");
  check_step ("1:goblin@0+1x3 2:goblin@10+2x2");

  dk_fixture_type (dk_driver_find ("Seconds before the wave starts"), "12.5");
  g_assert_cmpfloat (dk_waves_get (waves (), 0)->interval, ==, 12.5);
  dk_fixture_undo_only_step (document);
  dk_fixture_type (dk_driver_find ("Coins for clearing the wave"), "plenty");
  g_assert_false (dk_document_can_undo (document));
  dk_fixture_type (dk_driver_find ("Coins for clearing the wave"), "250");
  g_assert_cmpfloat (dk_waves_get (waves (), 0)->rewards, ==, 250);
  dk_driver_close ();
}

static void
choose (const char *item)
{
  dk_driver_press ("Wave Menu");
  dk_driver_press (item);
}

static void
test_waves (void)
{
  open_level (dk_fixture_level ());
  choose ("Duplicate Wave");
  DK_ASSERT_WAVE (waves (), 1, FIRST);
  dk_fixture_undo_only_step (document);

  GtkWidget *row = dk_driver_find ("Wave 1");
  dk_driver_drag (row, 10, 10, 10, 10 + gtk_widget_get_height (gtk_widget_get_parent (row)));
  DK_ASSERT_WAVE (waves (), 1, FIRST);
  check_step (SECOND);

  dk_driver_press ("Wave 2");
  choose ("More Waves Like This…");
  dk_driver_find ("More Waves Like Wave 2");
  dk_driver_screenshot ("harder");
  dk_fixture_type (dk_driver_find ("GtkSpinButton"), "6");
  dk_driver_send ("key Return");
  DK_TEST_WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (window)));
  g_assert_cmpuint (waves ()->len, ==, 8);
  DK_ASSERT_WAVE (waves (), 5, "1:slim@0+1x12");
  dk_fixture_undo_only_step (document);

  choose ("Remove Wave");
  choose ("Remove Wave");
  dk_driver_screenshot ("no-waves");
  dk_driver_press ("Add the First Wave");
  DK_ASSERT_WAVE (waves (), 0, "1:Slim@0+2x3 2:Slim@1+2x3");
  dk_driver_close ();
}

static int
count_previewed (void)
{
  const DkSim *sim = dk_document_get_overlays (document)->preview;

  return sim != NULL ? dk_sim_status (sim)->enemies : -1;
}

static void
test_playhead (void)
{
  open_level (dk_fixture_level ());
  dk_driver_drag (GTK_WIDGET (tracks), x_of (0), 10, x_of (2.5), 10);
  g_assert_cmpint (count_previewed (), ==, 3);
  g_assert_false (dk_document_can_undo (document));
  drag_block (0, 2, 0);
  DK_TEST_WAIT_UNTIL (count_previewed () == 1);
  dk_driver_send ("key space");
  DK_TEST_WAIT_UNTIL (count_previewed () > 1);
  dk_driver_send ("key Escape");
  g_assert_cmpint (count_previewed (), ==, -1);
  dk_driver_close ();
}

static void
test_garden_in_small_window (void)
{
  open_level (dk_template_make ("garden", 0, 0, NULL));
  dk_driver_send ("getactivewindow windowsize 1024 640");
  DK_TEST_WAIT_UNTIL (gtk_widget_get_width (window) <= 1024);
  dk_driver_settle ();
  g_assert_cmpfloat (dk_tracks_y_of (tracks, 4), <, gtk_widget_get_height (GTK_WIDGET (tracks)));
  dk_driver_click_at (GTK_WIDGET (tracks), 20, dk_tracks_y_of (tracks, 4), 1);
  dk_driver_screenshot ("garden-small");
  g_assert_false (
      pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (dk_driver_find ("Map")))));
  dk_driver_press ("Add a Group of Enemies");

  g_autofree char *spelled = dk_fixture_spell (dk_waves_get (waves (), 0));
  g_assert_true (g_regex_match_simple ("5:walker@[0-9.]+\\+1x5", spelled, G_REGEX_CASELESS, 0));

  /* Each wave has other scrollbars, and GTK's warnings about them are fatal here. */
  dk_driver_click_at (GTK_WIDGET (tracks), 20, dk_tracks_y_of (tracks, 0), 1);
  for (int i = 1; i < (int) waves ()->len; i++) {
    dk_driver_send ("key Page_Down keydown shift click 5 keyup shift");
    g_assert_cmpint (dk_document_get_selected_wave (document), ==, i);
  }
  dk_driver_close ();
}

static void
test_locks (void)
{
  open_level (dk_fixture_level ());
  click_block (1, 1);
  dk_driver_press ("Lock the Group Against Tuning");
  g_assert_true (dk_wave_spawn (dk_waves_get (waves (), 0), 4)->locked);
  g_assert_false (dk_wave_spawn (dk_waves_get (waves (), 0), 0)->locked);
  dk_driver_press ("Lock the Wave Against Tuning");
  g_assert_true (dk_waves_get (waves (), 0)->locked);
  dk_driver_screenshot ("locks");
  dk_driver_send ("key ctrl+z");
  g_assert_false (dk_waves_get (waves (), 0)->locked);
  dk_driver_close ();
}

static void
test_import_a_table (void)
{
  g_autofree char *path = dk_test_write ("waves.csv", "wave,enemy,count\n1,goblin,4\n");

  open_level (dk_fixture_level ());
  gtk_widget_activate_action (window, "win.import-table", NULL);
  dk_driver_choose_file (path);
  DK_TEST_WAIT_UNTIL (waves ()->len == 1);
  g_assert_cmpint (dk_waves_count_enemies (waves ()), ==, 4);
  dk_fixture_undo_only_step (document);
  g_assert_cmpuint (waves ()->len, ==, 2);
  dk_driver_close ();
}

int
main (int argc, char **argv)
{
  dk_driver_init (&argc, &argv);
  g_test_add_func ("/timeline/drag", test_drag);
  g_test_add_func ("/timeline/escape-drops-drag", test_escape_drops_drag);
  g_test_add_func ("/timeline/selection", test_selection);
  g_test_add_func ("/timeline/keyboard", test_keyboard);
  g_test_add_func ("/timeline/fields", test_fields);
  g_test_add_func ("/timeline/waves", test_waves);
  g_test_add_func ("/timeline/playhead", test_playhead);
  g_test_add_func ("/timeline/garden-in-small-window", test_garden_in_small_window);
  g_test_add_func ("/timeline/locks", test_locks);
  g_test_add_func ("/timeline/import-a-table", test_import_a_table);
  return g_test_run ();
}
