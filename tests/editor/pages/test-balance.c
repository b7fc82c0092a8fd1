/* The verdict, the Balance page, Tune and the advisor, in the real window. */
#include "editor/pages/fixtures.h"

#include "format/level/plan-csv.h"
#include "play/players/advisor.h"
#include "ui/widgets/chart.h"

static GtkWidget *window;
static DkDocument *document;

static void
open_level (void)
{
  window = dk_driver_open_level (dk_fixture_level ());
  document = dk_driver_document (window);
}

static gboolean
verdict_is (const char *start)
{
  return g_str_has_prefix (gtk_widget_get_tooltip_text (dk_driver_peek ("DkVerdictButton")), start);
}

static void
make_hopeless (void)
{
  DkWaves *waves = dk_waves_copy (dk_document_get_level (document)->waves);

  dk_waves_get (waves, 1)->hp_scale = 5000;
  for (int i = 0; i < 30; i++)
    dk_wave_add_spawn (dk_waves_get (waves, 1), 0.1, 1, "slim");
  dk_document_set_waves (document, waves);
}

static void
erase_arrow (void)
{
  dk_driver_press ("Arrows");
  dk_driver_send ("key e");
  dk_driver_stroke (1, "4,1");
}

static void
test_verdict (void)
{
  open_level ();
  DK_TEST_WAIT_UNTIL (verdict_is ("Winnable"));
  make_hopeless ();
  g_assert_true (verdict_is ("Checking…"));
  DK_TEST_WAIT_UNTIL (verdict_is ("No win found: stopped by wave 2"));
  dk_driver_send ("key ctrl+z");
  g_assert_false (verdict_is ("No win"));
  erase_arrow ();
  DK_TEST_WAIT_UNTIL (verdict_is ("Not playable yet"));
  dk_driver_press ("DkVerdictButton");
  dk_driver_find ("DkBalancePage");
  dk_driver_screenshot ("not-playable");
  g_assert_false (gtk_widget_is_sensitive (dk_driver_find ("Watch")));
  dk_driver_close ();
}

static void
test_report (void)
{
  open_level ();
  dk_driver_press ("Balance");
  dk_driver_find ("Without it");
  g_assert_cmpuint (dk_chart_get_values (DK_CHART (dk_driver_find ("DkChart")))->len, ==, 2);
  dk_driver_press ("Show on Map");
  dk_driver_find ("DkTracks");

  const DkAnalysis *analysis = dk_document_get_overlays (document)->analysis;
  g_assert_cmpint (analysis->status.outcome, ==, DK_OUTCOME_WON);
  g_assert_cmpint (analysis->status.kills + analysis->status.leaks, ==, 10);

  dk_driver_press ("Balance");
  make_hopeless ();
  g_assert_null (dk_driver_peek ("DkReportView"));
  dk_driver_find ("DkReportView");
  dk_driver_find ("No win found: stopped by wave 2");
  dk_driver_screenshot ("no-win");
  dk_driver_close ();
}

static void
test_cancel (void)
{
  open_level ();
  dk_driver_press ("Balance");
  dk_driver_find ("DkReportView");
  make_hopeless ();
  /* A real click might come after the report. */
  g_signal_emit_by_name (gtk_widget_get_ancestor (dk_driver_peek ("Cancel"), GTK_TYPE_BUTTON),
                         "clicked");
  dk_driver_find ("Not measured");
  dk_driver_press ("Measure");
  dk_driver_find ("DkReportView");
  dk_driver_close ();
}

/* The plan on the command line of the game that this process started, or NULL. */
static DkPlan *
load_watched_plan (void)
{
  g_autofree char *self = g_strdup_printf ("%d", getpid ()), *out = NULL;

  dk_test_run ((const char *[]){"pgrep", "-a", "-P", self, "-x", "dragonkeep", NULL}, &out, NULL);

  g_auto (GStrv) parts = g_regex_split_simple (" --plan (.*?plan\\.csv)", out, 0, 0);
  return g_strv_length (parts) > 1 ? dk_plan_load (parts[1], NULL) : NULL;
}

static void
test_watch (void)
{
  g_autoptr (DkPlan) plan = NULL;

  open_level ();
  dk_driver_press ("Balance");
  dk_driver_find ("DkReportView");
  dk_driver_press ("Watch");
  DK_TEST_WAIT_UNTIL ((plan = load_watched_plan ()) != NULL);
  g_assert_true (dk_document_is_playtesting (document));

  g_autoptr (DkBoard) board = dk_board_new (dk_document_get_level (document), NULL);
  g_autoptr (DkAnalysis) replay = dk_analysis_new (board, plan, 600 * DK_TICKS_PER_SECOND, NULL);
  g_assert_cmpint (replay->status.outcome, ==, DK_OUTCOME_WON);
  g_assert_cmpint (replay->status.kills + replay->status.leaks, ==, 10);
  dk_driver_close ();
}

static void
preview_tuning (void)
{
  dk_driver_press ("Tune…");
  dk_driver_press ("Hard");
  DK_TEST_WAIT_UNTIL (gtk_widget_is_sensitive (dk_driver_peek ("Apply")));
  g_assert_false (dk_document_can_undo (document));
}

static void
test_tune (void)
{
  g_autoptr (DkLevel) before = dk_fixture_level ();

  open_level ();
  dk_driver_press ("Balance");
  preview_tuning ();
  dk_driver_send ("key Escape");
  DK_TEST_WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (window)));
  g_assert_false (dk_document_can_undo (document));
  dk_driver_find ("DkReportView");

  preview_tuning ();
  dk_driver_press ("Apply");
  DK_TEST_WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (window)));

  const DkLevel *level = dk_document_get_level (document);
  g_assert_cmpfloat (dk_level_wave_health (level, dk_waves_get (level->waves, 1)), >,
                     dk_level_wave_health (before, dk_waves_get (before->waves, 1)));
  dk_driver_find ("DkReportView");
  g_assert_true (verdict_is ("Winnable"));
  dk_fixture_undo_only_step (document);
  g_assert_true (dk_waves_equal (dk_document_get_level (document)->waves, before->waves));
  dk_driver_close ();
}

static void
test_advisor (void)
{
  open_level ();

  const DkLevel *level = dk_document_get_level (document);
  const DkOverlays *overlays = dk_document_get_overlays (document);
  g_autoptr (DkBoard) board = dk_board_new (level, NULL);
  g_autoptr (DkAdvisor) advisor =
      dk_advisor_new (board, dk_rules_find_tower (level->rules, "archer"), DK_FAVOUR_HOME);
  g_autoptr (GArray) picks = dk_advisor_spend (advisor, 500);
  DkCell best = g_array_index (picks, DkCell, 0);

  dk_driver_press ("Tower Advisor");
  DK_TEST_WAIT_UNTIL (overlays->picks != NULL);
  g_assert_cmpmem (overlays->picks->data, overlays->picks->len * sizeof (DkCell), picks->data,
                   picks->len * sizeof (DkCell));

  g_autofree char *cell = g_strdup_printf ("%d,%d", best.x, best.y);
  dk_driver_pick (DK_SKETCH_TREE, DK_SKETCH_TREE);
  dk_driver_stroke (1, cell);
  DK_TEST_WAIT_UNTIL (
      g_array_index (overlays->scores, gint64, best.y * level->map->width + best.x) == 0);

  dk_driver_press ("Tower Advisor");
  g_assert_null (overlays->scores);
  erase_arrow ();
  dk_driver_press ("Tower Advisor");
  dk_driver_find ("Mend the level’s errors to see where towers do best");
  dk_driver_close ();
}

static void
test_apply_a_fix (void)
{
  open_level ();

  DkWaves *waves = dk_waves_copy (dk_document_get_level (document)->waves);
  for (int i = 0; i < 20; i++)
    dk_wave_add_spawn (dk_waves_get (waves, 1), 0.5, 1, "slim");
  dk_waves_get (waves, 1)->hp_scale = 12;

  g_autoptr (DkWaves) before = dk_waves_copy (waves);
  dk_document_set_waves (document, waves);
  dk_document_add_playtest (document, &(DkStatus){DK_OUTCOME_LOST, .waves_started = 2});
  dk_driver_press ("Balance");
  dk_driver_find ("Your play-tests: 0 of 1 won; the last loss was in wave 2.");
  dk_driver_screenshot ("remarks");
  g_assert_true (verdict_is ("No win"));
  dk_driver_press ("Apply Fix");
  DK_TEST_WAIT_UNTIL (verdict_is ("Winnable"));
  dk_document_undo (document);
  g_assert_true (dk_waves_equal (dk_document_get_level (document)->waves, before));
  dk_driver_close ();
}

int
main (int argc, char **argv)
{
  dk_driver_init (&argc, &argv);
  g_test_add_func ("/balance/verdict", test_verdict);
  g_test_add_func ("/balance/report", test_report);
  g_test_add_func ("/balance/cancel", test_cancel);
  g_test_add_func ("/balance/watch", test_watch);
  g_test_add_func ("/balance/tune", test_tune);
  g_test_add_func ("/balance/advisor", test_advisor);
  g_test_add_func ("/balance/apply-a-fix", test_apply_a_fix);
  return g_test_run ();
}
