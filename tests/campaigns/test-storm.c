/* What the storm campaign promises beyond a win on each level. */
#include "shipped.h"

#include "format/campaign/campaign-store.h"
#include "play/solver/search.h"
#include "play/solver/skill.h"
#include "support/support.h"

#define LEVELS 12
#define GLANCE_GAMES 16
#define HOPELESS 300

static char *names[LEVELS];

static void
assert_wins (const DkBoard *board, const DkPlan *plan)
{
  g_autoptr (DkMatch) match = dk_match_new (board, plan);

  dk_match_finish (match);
  g_assert_null (dk_match_get_departure (match));
  g_assert_cmpint (dk_sim_status (dk_match_get_sim (match))->outcome, ==, DK_OUTCOME_WON);
}

static void
test_each_is_won_three_ways (void)
{
  for (int i = 0; i < LEVELS; i++) {
    g_autoptr (DkBoard) board = dk_shipped_open (names[i]);
    g_autoptr (DkPlan) normal = dk_shipped_load_plan (names[i], "solution.csv");
    g_autoptr (DkPlan) hard = dk_shipped_load_plan (names[i], "solution-hard.csv");
    g_autoptr (DkPlan) challenge = dk_shipped_load_plan (names[i], "solution-challenge.csv");
    const DkRecords upgrades = dk_board_get_level (board)->rules->level.upgrades;

    g_test_message ("%s", names[i]);
    g_assert_cmpint (normal->setup.difficulty, ==, DK_DIFFICULTY_NORMAL);
    g_assert_true (dk_terms_equal (normal->setup.terms, (DkTerms){0}));
    g_assert_cmpint (hard->setup.difficulty, ==, DK_DIFFICULTY_HARD);
    g_assert_cmpint (dk_terms_count_stars (hard->setup.terms, upgrades), <=, 3 * i);
    g_assert_true (challenge->setup.terms.challenge);
    g_assert_cmpint (dk_terms_count_stars (challenge->setup.terms, upgrades), <=, 3 * i);
    assert_wins (board, hard);
    assert_wins (board, challenge);
  }
}

static int
difficulty_with_only (const DkBoard *board, int kind, int games)
{
  g_auto (DkArena) arena = dk_arena_make (board, TRUE);

  dk_survey_keep_only (arena.survey, kind);

  g_auto (DkFindings) findings =
      dk_search (&arena, (DkSolveOptions){games, .seed = 1, .dragon = TRUE}, TRUE, &(DkJob){0});
  return dk_findings_difficulty (&findings);
}

/* A glance rules out most families, and the rest get the usual search. */
static void
test_no_family_wins_alone (void)
{
  for (int i = 3; i < LEVELS; i++) {
    g_autoptr (DkBoard) board = dk_shipped_open (names[i]);

    for (int kind = 0; kind < dk_board_get_level (board)->rules->level.towers.count; kind++) {
      int difficulty = difficulty_with_only (board, kind, GLANCE_GAMES);

      if (difficulty < HOPELESS || g_test_slow ())
        difficulty = difficulty_with_only (board, kind, DK_SOLVE_DEFAULT);
      g_test_message ("%s, kind %d: %d", names[i], kind, difficulty);
      g_assert_cmpint (difficulty, >, 100);
    }
  }
}

static void
test_every_tower_is_bought_somewhere (void)
{
  g_autoptr (GHashTable) bought = g_hash_table_new (NULL, NULL);
  g_autoptr (DkBoard) finale = dk_shipped_open (names[LEVELS - 1]);
  const DkRules *rules = dk_board_get_level (finale)->rules;

  for (int i = 0; i < 2 * LEVELS; i++) {
    g_autoptr (DkPlan) plan =
        dk_shipped_load_plan (names[i / 2], i % 2 ? "solution-hard.csv" : "solution.csv");

    for (guint c = 0; c < plan->commands->len; c++)
      g_hash_table_add (bought, (gpointer) g_array_index (plan->commands, DkCommand, c).tower);
  }
  for (const DkTowerKind *tower = rules->towers; tower < rules->towers + rules->n_towers; tower++)
    if (!tower->kind.built_in && !g_hash_table_contains (bought, tower->kind.key))
      g_test_fail_printf ("No solution buys %s", tower->kind.key);
}

static void
test_most_waves_concern_the_dragon (void)
{
  for (int i = 0; i < LEVELS; i++) {
    g_autoptr (DkBoard) board = dk_shipped_open (names[i]);
    const DkLevel *level = dk_board_get_level (board);
    guint concerning = 0;

    for (guint w = 0; w < level->waves->len; w++) {
      const DkWave *wave = dk_waves_get (level->waves, w);
      gboolean concerns = FALSE;

      for (guint s = 0; s < wave->spawns->len; s++) {
        const DkEnemyKind *kind =
            &level->rules
                 ->enemies[dk_rules_find_enemy (level->rules, dk_wave_spawn (wave, s)->enemy)];

        concerns |= kind->volleys.count > 0 || kind->steals > 0;
      }
      concerning += concerns;
    }
    g_assert_cmpuint (2 * concerning, >, level->waves->len);
  }
}

static void
test_a_middling_player_wins_the_first_third (void)
{
  for (int i = 0; i < LEVELS / 3; i++) {
    g_autoptr (DkBoard) board = dk_shipped_open (names[i]);
    g_auto (DkArena) arena = dk_arena_make (board, TRUE);
    g_auto (DkFindings) findings = dk_search (
        &arena, (DkSolveOptions){DK_SOLVE_QUICK, .seed = 1, .dragon = TRUE}, TRUE, &(DkJob){0});
    DkSkillPoint curve[DK_N_SKILLS];

    dk_skill_curve (&arena, &findings, &(DkJob){0}, curve);
    g_test_message ("%s, skill %g", names[i], curve[DK_N_SKILLS / 2 - 1].skill);
    g_assert_cmpfloat (curve[DK_N_SKILLS / 2 - 1].win_rate, >, 0.5);
  }
}

/* Its games take so long that the budget of an ordinary level is spent after a few hundred. */
static void
test_a_long_level_gets_a_long_search (void)
{
  g_autoptr (DkBoard) board = dk_shipped_open ("storm/07-sappers-gate");
  g_auto (DkArena) arena = dk_arena_make (board, TRUE);
  g_auto (DkFindings) findings = dk_search (&arena, DK_SOLVE_OPTIONS_DEFAULT, TRUE, &(DkJob){0});

  g_assert_cmpint (findings.games, >, 2000);
  g_assert_cmpint (dk_findings_difficulty (&findings), <, 65);
}

/* Here the first plans beat enemies of under a quarter of their health. */
static void
test_poor_first_plans_do_not_end_the_search (void)
{
  g_autoptr (DkBoard) shipped = dk_shipped_open ("storm/10-ebb-tide-flats");
  g_autoptr (DkLevel) level = dk_level_copy (dk_board_get_level (shipped));

  for (guint w = 0; w < level->waves->len; w++)
    dk_waves_get (level->waves, w)->hp_scale *= 2.4;

  g_auto (DkMeasurement) measured = {0};
  g_assert_true (
      dk_measurement_take (&measured, level, DK_SOLVE_OPTIONS_DEFAULT, TRUE, &(DkJob){0}, NULL));
  g_assert_cmpint (measured.findings.games, >, 2000);
  g_assert_cmpint (dk_findings_difficulty (&measured.findings), <, 170);
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);

  g_autofree char *path = dk_shipped_path ("storm", NULL);
  g_autoptr (DkCampaign) campaign = dk_campaign_open (path, NULL, NULL);
  for (int i = 0; i < LEVELS; i++)
    names[i] = g_build_filename ("storm", campaign->levels->pdata[i], NULL);
  g_test_add_func ("/storm/each-is-won-three-ways", test_each_is_won_three_ways);
  g_test_add_func ("/storm/no-family-wins-alone", test_no_family_wins_alone);
  g_test_add_func ("/storm/every-tower-is-bought-somewhere", test_every_tower_is_bought_somewhere);
  g_test_add_func ("/storm/most-waves-concern-the-dragon", test_most_waves_concern_the_dragon);
  g_test_add_func ("/storm/a-middling-player-wins-the-first-third",
                   test_a_middling_player_wins_the_first_third);
  g_test_add_func ("/storm/a-long-level-gets-a-long-search", test_a_long_level_gets_a_long_search);
  g_test_add_func ("/storm/poor-first-plans-do-not-end-the-search",
                   test_poor_first_plans_do_not_end_the_search);
  return g_test_run ();
}
