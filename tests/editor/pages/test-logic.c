/* The parts of the timeline and the balance lab that need no window. */
#include "editor/pages/fixtures.h"

#include "core/task.h"
#include "sim/inspect.h"
#include "ui/waves/lanes.h"
#include "ui/waves/playhead.h"
#include "ui/waves/wave-edits.h"

#include <math.h>

static DkWaves *
random_wave (guint seed)
{
  static const double intervals[] = {0, 0.1, 1, 1, 1, 1 / 3.0, 7};
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  DkWaves *waves = dk_waves_new ();
  DkWave *wave = dk_waves_insert (waves, -1, NULL);

  for (int i = 0; i < 60; i++) {
    double interval = intervals[g_rand_int_range (rand, 0, G_N_ELEMENTS (intervals))];
    int point = g_rand_int_range (rand, 1, 3);

    dk_wave_add_spawn (wave, interval, point, g_rand_boolean (rand) ? "slim" : "goblin");
  }
  return waves;
}

static void
test_blocks_keep_spawns (void)
{
  for (guint seed = 0; seed < 50; seed++) {
    g_autoptr (DkWaves) before = random_wave (seed), after = dk_waves_copy (before);
    DkWave *wave = dk_waves_get (after, 0);
    g_autoptr (DkBlocks) blocks = dk_blocks_new (wave);
    g_autofree char *spelled = dk_fixture_spell (wave);

    dk_blocks_write (blocks, wave);
    DK_ASSERT_WAVE (after, 0, spelled);
    for (guint i = 0; i < wave->spawns->len; i++)
      dk_wave_spawn (wave, i)->group = 0;
    g_assert_true (dk_waves_equal (before, after));
  }
}

static void
test_lanes (void)
{
  g_autoptr (DkBlocks) blocks = dk_blocks_new (NULL);
  g_autoptr (GArray) points =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (int)), (int[]){1, 2}, 2);

  dk_blocks_add (blocks, 1, "slim", 0, 5);
  dk_blocks_add (blocks, 1, "slim", 2 * DK_SECOND, 5);
  dk_blocks_add (blocks, 1, "slim", 20 * DK_SECOND, 5);
  for (int i = 0; i < 2 * DK_MAX_LANES; i++)
    dk_blocks_add (blocks, 2, "slim", i, 5);

  g_autoptr (DkLanes) lanes = dk_lanes_new (blocks, points, DK_SECOND);
  g_assert_cmpint (dk_lanes_get (lanes, 1)->lane, ==, 1);
  g_assert_cmpint (dk_lanes_get (lanes, 2)->lane, ==, 0);
  g_assert_cmpint (dk_lanes_first_row (lanes, 2), ==, 2 + DK_MAX_LANES);
  g_assert_cmpint (dk_lanes_track_at (lanes, 2), ==, 1);
}

static void
test_harder (void)
{
  g_autoptr (DkLevel) level = dk_fixture_level ();
  double health = dk_level_wave_health (level, dk_waves_get (level->waves, 0));

  dk_waves_add_harder (level->waves, level, 0, 20, 30, FALSE);
  for (int i = 1; i <= 20; i++)
    g_assert_cmpfloat_with_epsilon (dk_level_wave_health (level, dk_waves_get (level->waves, i)) /
                                        health / pow (1.3, i),
                                    1, 0.01);
  DK_ASSERT_WAVE (level->waves, 21, "1:slim@0+1x5");
  dk_waves_add_harder (level->waves, level, 20, 3, 0, TRUE);
  g_assert_cmpuint (level->waves->len, ==, 24);
}

static void
test_enemy_limit (void)
{
  g_autoptr (DkDocument) document = dk_document_new (dk_fixture_level (), NULL, FALSE);
  g_autoptr (DkWaveEditor) editor = dk_wave_editor_new (document);

  dk_blocks_select_all (editor->blocks, TRUE);
  dk_blocks_change_count (editor->blocks, 60000);
  dk_wave_editor_commit (editor, NULL);
  g_assert_false (dk_document_can_undo (document));
  g_assert_cmpint (dk_blocks_count_enemies (editor->blocks), ==, 5);
}

static void
test_playhead_goes_back (void)
{
  g_autoptr (DkLevel) level = dk_fixture_level ();
  DkPlayhead *playhead = dk_playhead_new (level, 0, NULL, NULL);
  g_autoptr (DkSim) early = dk_playhead_seek (playhead, 0), late = dk_playhead_seek (playhead, 100);
  g_autoptr (DkSim) again = dk_playhead_seek (playhead, 12);

  g_assert_cmpint (dk_sim_status (early)->enemies, ==, 1);
  g_assert_cmpint (dk_sim_status (late)->leaks, ==, 5);
  dk_sim_advance (early, 12 * DK_TICKS_PER_SECOND);
  g_assert_cmpuint (dk_sim_hash (again), ==, dk_sim_hash (early));
  dk_playhead_free (playhead);
}

static int runs; /* atomic */

/* Answers with its choice; for 0, only once it is cancelled. */
static gpointer
echo (DkLevel *level, gconstpointer choice, const DkJob *job, GError **error)
{
  g_atomic_int_inc (&runs);
  while (*(const int *) choice == 0 && !g_cancellable_is_cancelled (job->cancellable))
    g_usleep (1000);
  return g_memdup2 (choice, sizeof (int));
}

static void
note (gpointer answers, gpointer result, const GError *error)
{
  g_string_append_printf (answers, "%d", *(int *) result);
  g_free (result);
}

static void
test_task (void)
{
  static const DkTaskType type = {echo, sizeof (int), g_free, note, .rests = TRUE};
  g_autoptr (DkDocument) document = dk_document_new (dk_fixture_level (), NULL, FALSE);
  g_autoptr (GString) answers = g_string_new (NULL);
  DkTask *task = dk_task_new (&type, document, answers);

  dk_task_start (task, &(int){0}, 1, 0);
  DK_TEST_WAIT_UNTIL (g_atomic_int_get (&runs) == 1);
  /* A play-test stops the run, whose answer is dropped, and its end starts another. */
  dk_document_set_playtesting (document, TRUE);
  dk_document_set_playtesting (document, FALSE);
  DK_TEST_WAIT_UNTIL (g_atomic_int_get (&runs) == 2);
  dk_task_start (task, &(int){7}, 1, 0);
  DK_TEST_WAIT_UNTIL (!dk_task_is_busy (task));
  g_assert_cmpstr (answers->str, ==, "7");
  dk_task_free (task);
}

static void
test_playhead_against_a_defence (void)
{
  g_autoptr (DkLevel) level = dk_fixture_level ();
  g_autoptr (DkPlan) plan = dk_plan_new ();

  dk_plan_add (plan, (DkCommand){1, DK_ACTION_BUILD, g_intern_string ("archer"), 2, 0});
  dk_plan_add (plan, (DkCommand){100000, DK_ACTION_BUILD, g_intern_string ("archer"), 3, 0});

  g_autoptr (DkPlayhead) playhead = dk_playhead_new (level, 1, plan, NULL);
  g_autoptr (DkSim) sim = dk_playhead_seek (playhead, 2);
  g_assert_cmpint (dk_sim_status (sim)->towers, ==, 1);
}

static void
test_varied (void)
{
  g_autoptr (DkLevel) level = dk_fixture_level ();
  g_autoptr (GArray) points =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (int)), (int[]){1, 2}, 2);
  g_autoptr (GHashTable) kinds = g_hash_table_new (NULL, NULL);

  for (int i = 0; i < 10; i++) {
    const double before =
        dk_level_wave_health (level, dk_waves_get (level->waves, level->waves->len - 1));

    dk_waves_add_varied (level->waves, level, points);

    const DkWave *wave = dk_waves_get (level->waves, level->waves->len - 1);
    g_assert_cmpfloat_with_epsilon (dk_level_wave_health (level, wave) / before, 1.25, 0.02);
    for (guint n = 0; n < wave->spawns->len; n++)
      g_hash_table_add (kinds, (gpointer) dk_wave_spawn (wave, n)->enemy);
  }
  g_assert_cmpuint (g_hash_table_size (kinds), ==, 5);
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/pages/blocks-keep-spawns", test_blocks_keep_spawns);
  g_test_add_func ("/pages/lanes", test_lanes);
  g_test_add_func ("/pages/harder", test_harder);
  g_test_add_func ("/pages/enemy-limit", test_enemy_limit);
  g_test_add_func ("/pages/playhead-goes-back", test_playhead_goes_back);
  g_test_add_func ("/pages/task", test_task);
  g_test_add_func ("/logic/playhead-against-a-defence", test_playhead_against_a_defence);
  g_test_add_func ("/logic/varied", test_varied);
  return g_test_run ();
}
