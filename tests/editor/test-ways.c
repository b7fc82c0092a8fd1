/* Each kind of road, drawn by mouse in a real window, then solved and play-tested. */
#include "editor/map-driver.h"

#include "make/template.h"

static GtkWidget *window;

static DkDocument *
open_blank (void)
{
  window = dk_driver_open_level (dk_template_make ("blank", 16, 10, NULL));
  dk_driver_press ("Draw a Route");
  return dk_driver_document (window);
}

static void
use (const char *key, const char *path)
{
  dk_driver_send ("key %s", key);
  dk_driver_stroke (1, path);
}

static gboolean
has_game_window (void)
{
  g_autofree char *found = dk_test_xdotool ("search --onlyvisible --class org.dragonkeep.Game");

  return *found != '\0';
}

/* The editor has to find a win, and the game to start on it and come back with its counts. */
static void
prove (DkDocument *document, const char *name, const char *route)
{
  dk_driver_find (route);
  g_assert_cmpuint (dk_document_get_problems (document)->len, ==, 0);

  GtkWidget *verdict = dk_driver_find ("DkVerdictButton");
  DK_TEST_WAIT_UNTIL (g_str_has_prefix (gtk_widget_get_tooltip_text (verdict), "Winnable"));
  dk_driver_screenshot (name);
  dk_driver_send ("key F5");
  DK_TEST_WAIT_UNTIL (has_game_window ());
  gtk_widget_activate_action (window, "win.stop", NULL);
  DK_TEST_WAIT_UNTIL (dk_document_get_overlays (document)->analysis != NULL);
  dk_driver_close ();
}

static void
test_figure_of_eight (void)
{
  DkDocument *document = open_blank ();

  dk_driver_stroke (1, "0,8 8,8 8,1 14,1 14,4 2,4");
  dk_driver_press ("Add a First Wave");
  g_assert_cmpint (dk_map_get_code (dk_document_get_level (document)->map, (DkCell){8, 4}), ==,
                   DK_WAY_CROSSING);
  prove (document, "figure-eight", "37 cells, 45 s");
}

static void
test_shares_leave_the_branches_in_view (void)
{
  open_blank ();
  dk_driver_stroke (1, "0,4 15,4");
  dk_driver_stroke (1, "4,4 4,1 11,1 11,4");
  dk_driver_press ("Add a First Wave");
  dk_driver_stroke (1, "4,4");
  g_assert_cmpint (gtk_popover_get_position (GTK_POPOVER (dk_driver_find ("way-popover"))), ==,
                   GTK_POS_BOTTOM);
  dk_driver_screenshot ("fork-upwards");
  dk_driver_send ("key Escape");
  dk_driver_close ();
}

static void
test_fork (void)
{
  DkDocument *document = open_blank ();

  dk_driver_stroke (1, "0,3 15,3");
  dk_driver_stroke (1, "4,3 4,7 11,7 11,3");
  dk_driver_press ("Add a First Wave");
  dk_driver_stroke (1, "4,3");
  dk_driver_click_at (dk_driver_find ("right"), 12, 12, 1);
  dk_driver_send ("key ctrl+a 3");
  dk_driver_screenshot ("fork-shares");
  dk_driver_send ("key Escape");
  g_assert_cmpfloat (dk_way_unpack (dk_map_get (dk_document_get_level (document)->map,
                                                DK_LAYER_DIRECTION, (DkCell){4, 3}))
                         .shares[DK_DIRECTION_RIGHT],
                     ==, 3);

  dk_driver_press ("Group");
  gtk_drop_down_set_selected (GTK_DROP_DOWN (dk_driver_find ("branch")), DK_DIRECTION_DOWN);
  const DkWave *wave = dk_waves_get (dk_document_get_level (document)->waves, 0);
  g_assert_cmpint (dk_wave_spawn (wave, 0)->branch, ==, DK_DIRECTION_NONE);
  g_assert_cmpint (dk_wave_spawn (wave, wave->spawns->len - 1)->branch, ==, DK_DIRECTION_DOWN);
  prove (document, "fork", "16–24 cells, 19–29 s");
}

static void
test_tunnel (void)
{
  DkDocument *document = open_blank ();

  dk_driver_stroke (1, "0,7 5,7");
  use ("u", "5,7 9,2");
  use ("t", "9,2 15,2");
  dk_driver_press ("Add a First Wave");
  prove (document, "tunnel", "13 cells, 16 s");
}

static void
test_maze (void)
{
  DkDocument *document = open_blank ();

  dk_driver_stroke (1, "0,4 15,4");
  use ("m", "3,1 12,8");
  dk_driver_pick (230, 230);
  use ("b", "7,2 7,5");
  dk_driver_press ("Add a First Wave");
  prove (document, "maze", "20 cells, 24 s");
}

static void
test_pads (void)
{
  DkDocument *document = open_blank ();

  dk_driver_stroke (1, "0,4 15,4");
  use ("j", "4,3");
  dk_driver_stroke (1, "9,5");
  dk_driver_press ("Add a First Wave");
  g_assert_true (dk_map_has_pads (dk_document_get_level (document)->map));
  prove (document, "pads", "16 cells, 19 s");
}

int
main (int argc, char **argv)
{
  dk_driver_init (&argc, &argv);
  g_test_add_func ("/ways/figure-of-eight", test_figure_of_eight);
  g_test_add_func ("/ways/fork", test_fork);
  g_test_add_func ("/ways/tunnel", test_tunnel);
  g_test_add_func ("/ways/maze", test_maze);
  g_test_add_func ("/ways/pads", test_pads);
  g_test_add_func ("/ways/shares-leave-the-branches-in-view",
                   test_shares_leave_the_branches_in_view);
  return g_test_run ();
}
