/* The commands that search: solve and balance. */
#include "campaign.h"
#include "options.h"

#include "base/error.h"
#include "format/campaign/campaign-store.h"
#include "format/level/plan-csv.h"
#include "play/match/match.h"
#include "play/solver/balance.h"

#include <math.h>

static char *games, *seconds, *seed, *dragon, *plan_path, *apply, *fixed_path;

/* Those from BALANCE_ONLY on are for solve too. */
#define BALANCE_ONLY 2
static const GOptionEntry entries[] = {
    DK_OPTION ("apply", apply, N_ ("Make the fix of this remark, counted from 1"), "N"),
    DK_OPTION ("to", fixed_path, N_ ("Where --apply writes the level"), "DEST"),
    DK_OPTION ("games", games, N_ ("Play at most this many games"), "N"),
    DK_OPTION ("seconds", seconds, N_ ("Search for at most this long"), "N"),
    DK_OPTION ("seed", seed, N_ ("The luck of the game that is to be won"), "N"),
    DK_OPTION ("dragon", dragon, N_ ("Whether the computer flies the Dragon"), "off|auto"),
    DK_OPTION ("save-plan", plan_path, N_ ("Write the plan that repeats the game"), "FILE"),
    {NULL},
};

static gboolean
read_options (DkSolveOptions *options, GError **error)
{
  *options = DK_SOLVE_OPTIONS_DEFAULT;
  return dk_option_int ("--games", games, 1, G_MAXINT, &options->games, error) &&
         dk_option_seconds (seconds, &options->seconds, error) &&
         dk_option_seed (seed, &options->seed, error) &&
         dk_option_choice ("--dragon", dragon, dk_off_or_auto, &options->dragon, error);
}

static gboolean
prepare (DkCall *call, DkSolveOptions *options, GError **error)
{
  DkSetup setup = DK_SETUP_DEFAULT;

  if (!read_options (options, error) || !dk_call_open (call, error) ||
      !dk_call_read_setup (call, &setup, error))
    return FALSE;
  options->harder = (int) setup.difficulty - DK_DIFFICULTY_NORMAL;
  return dk_call_make_board (call, call->level->rules->level.engine, error) &&
         (plan_path == NULL || dk_output_check (plan_path, call->store, error));
}

static int
percent (double share)
{
  return (int) lround (100 * share);
}

static int
report_solution (DkCall *call, const DkSolution *solution, GError **error)
{
  g_autofree char *verdict = dk_solution_describe (solution);
  dk_json_set_solution (call->result, solution);
  dk_call_say (call, "%s", verdict);
  if (solution->won && solution->cut_short)
    dk_call_say (call, _ ("Difficulty at most %d: the search ended too soon to measure it."),
                 solution->difficulty);
  else if (solution->cut_short)
    dk_call_say (call, _ ("The search ended too soon to say how hard the level is."));
  else if (solution->won)
    dk_call_say (call,
                 _ ("Difficulty %d: a win was still found with enemies at %d%% of their health."),
                 solution->difficulty, percent (solution->margin));
  else
    dk_call_say (call, _ ("Difficulty %d. A longer search, or a person, may still win."),
                 solution->difficulty);
  dk_call_say (call, solution->greedy_won ? _ ("The advisor alone wins.")
                                          : _ ("The advisor alone loses."));
  dk_call_say (call, ngettext ("%d game was played.", "%d games were played.", solution->games),
               solution->games);
  g_autoptr (DkPlan) recording =
      plan_path != NULL ? dk_match_record (call->board, solution->plan, solution->ticks) : NULL;
  if (plan_path != NULL && !dk_plan_save (recording, plan_path, call->store, error))
    return DK_EXIT_FAILED;
  return solution->won ? DK_EXIT_DONE : DK_EXIT_FAULTY;
}

static int
run_solve (DkCall *call, GError **error)
{
  DkSolveOptions options;
  g_autoptr (DkSolution) solution =
      prepare (call, &options, error) ? dk_solve (call->board, options, &call->job, error) : NULL;

  return solution != NULL ? report_solution (call, solution, error) : DK_EXIT_FAILED;
}

const DkCliCommand dk_solve_command = {"solve",
                                       "LEVEL",
                                       N_ ("Search for a win, and say how hard the level is"),
                                       DK_READS_LEVEL | DK_SEARCHES | DK_PLAYS | DK_SETS_UP,
                                       entries + BALANCE_ONLY,
                                       run_solve};

static void
report_players (DkCall *call, const DkBalance *balance)
{
  static const char *const keys[] = {"careless", "greedy", "expert"};
  const double *rates = balance->win_rates;
  JsonObject *object = json_object_new ();

  for (int player = 0; player < DK_N_PLAYERS; player++)
    json_object_set_double_member (object, keys[player], rates[player]);
  json_object_set_object_member (call->result, "win_rates", object);
  dk_call_say (call, _ ("Win rates: careless %d%%, greedy %d%%, expert %d%%."), percent (rates[0]),
               percent (rates[1]), percent (rates[2]));
  if (balance->without_dragon != NULL) {
    g_autofree char *verdict = dk_solution_describe (balance->without_dragon);

    json_object_set_string_member (call->result, "outcome_without_dragon",
                                   dk_json_outcome (balance->without_dragon->won));
    json_object_set_int_member (call->result, "difficulty_without_dragon",
                                balance->without_dragon->difficulty);
    dk_call_say (call, _ ("Without the Dragon: %s"), verdict);
  }
}

static void
report_skills (DkCall *call, const DkBalance *balance)
{
  JsonArray *list = dk_json_add_array (call->result, "skill_curve");

  dk_call_say (call, "\n%s", _ ("These are models of players, not measurements of people."));
  for (int i = 0; i < DK_N_SKILLS; i++) {
    const DkSkillPoint *point = &balance->skill_curve[i];
    JsonObject *entry = dk_json_add_object (list);

    json_object_set_double_member (entry, "skill", point->skill);
    json_object_set_double_member (entry, "win_rate", point->win_rate);
    if (point->usual_wave < 0) {
      dk_call_say (call, _ ("Skill %3d: always wins"), percent (point->skill));
      continue;
    }
    json_object_set_int_member (entry, "usual_wave", point->usual_wave + 1);
    dk_call_say (call, _ ("Skill %3d: wins %3d%%, and else usually falls in wave %d"),
                 percent (point->skill), percent (point->win_rate), point->usual_wave + 1);
  }
  if (balance->solution->won) {
    g_autofree char *text = dk_forgiveness_describe (balance->forgiveness);

    dk_json_set_share (call->result, "forgives_late_purchase", balance->forgiveness.late);
    dk_json_set_share (call->result, "forgives_misplaced_tower", balance->forgiveness.misplaced);
    dk_call_say (call, "%s", text);
  }
}

static void
report_waves (DkCall *call, const DkBalance *balance)
{
  JsonArray *list = dk_json_add_array (call->result, "waves");

  for (guint w = 0; w < balance->analysis->waves->len; w++) {
    const DkWaveAnalysis *wave = &g_array_index (balance->analysis->waves, DkWaveAnalysis, w);
    int demand = (int) lround (g_array_index (balance->demands, double, w));
    JsonObject *entry = dk_json_add_object (list);

    json_object_set_int_member (entry, "health", llround (wave->health));
    json_object_set_int_member (entry, "demand", demand);
    dk_json_set_share (entry, "pressure", wave->pressure);
    json_object_set_int_member (entry, "leaks", wave->leaks);
    json_object_set_int_member (entry, "coins", wave->coins);
    dk_call_say (
        call, _ ("Wave %2u: health %6.0f, demand %3d, pressure %3d%%, leaks %d, coins %.0f"), w + 1,
        wave->health, demand, percent (wave->pressure), wave->leaks, (double) wave->coins);
  }
}

static void
report_damage (DkCall *call, const DkAnalysis *analysis)
{
  const DkRules *rules = call->level->rules;
  double total = MAX (1, analysis->total_damage);
  JsonObject *shares = json_object_new ();

  json_object_set_object_member (call->result, "tower_shares", shares);
  for (int kind = 0; kind < rules->n_towers; kind++) {
    if (!rules->towers[kind].kind.obtainable)
      continue;
    dk_json_set_share (shares, rules->towers[kind].kind.key, analysis->tower_damage[kind] / total);
    /* Translators: %s is a kind of tower. */
    dk_call_say (call, _ ("%s: %d%% of the damage"), dk_kind_label (&rules->towers[kind].kind),
                 percent (analysis->tower_damage[kind] / total));
  }
  dk_json_set_share (call->result, "dragon_share", analysis->dragon_damage / total);
  if (rules->level.dragon)
    dk_call_say (call, _ ("%s: %d%% of the damage"), _ ("Dragon"),
                 percent (analysis->dragon_damage / total));
}

static void
report_remarks (DkCall *call, const GPtrArray *remarks)
{
  JsonArray *texts = dk_json_add_array (call->result, "remarks");
  JsonArray *fixes = dk_json_add_array (call->result, "fixes");

  for (guint i = 0; i < remarks->len; i++) {
    const DkRemark *remark = remarks->pdata[i];
    g_autofree char *fix = dk_remark_describe_fix (remark);
    g_autofree char *text = g_strjoin (" ", remark->text, fix, NULL);

    json_array_add_string_element (texts, text);
    dk_call_say (call, "%s%u. %s\n   %s", i == 0 ? "\n" : "", i + 1, remark->text, fix);
    if (remark->change == NULL)
      continue;

    JsonObject *entry = dk_json_add_object (fixes);
    json_object_set_int_member (entry, "remark", i + 1);
    json_object_set_string_member (entry, "change", remark->change);
    json_object_set_int_member (entry, "difficulty_before", remark->before);
    json_object_set_int_member (entry, "difficulty", remark->after);
  }
}

static int
apply_fix (DkCall *call, const GPtrArray *remarks, guint number, GError **error)
{
  const DkRemark *remark = number <= remarks->len ? remarks->pdata[number - 1] : NULL;

  call->destination = fixed_path;
  if (remark != NULL && remark->fixed != NULL)
    return dk_call_save (call, remark->fixed, error);
  g_set_error (error, DK_ERROR, DK_ERROR_NOT_FOUND, _ ("There is no fix for remark %u."), number);
  return DK_EXIT_FAILED;
}

static int
run_balance (DkCall *call, GError **error)
{
  DkSolveOptions options;
  int chosen = 0;

  if (dk_campaign_is_at (call->arguments[0])) {
    if (apply == NULL && fixed_path == NULL && plan_path == NULL)
      return read_options (&options, error) ? dk_call_balance_campaign (call, options, error)
                                            : DK_EXIT_FAILED;
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                         _ ("--apply, --to and --save-plan are for a single level."));
    return DK_EXIT_FAILED;
  }
  if ((apply != NULL || fixed_path != NULL) &&
      !(dk_option_require ("--apply", apply, error) &&
        dk_option_require ("--to", fixed_path, error) &&
        dk_option_int ("--apply", apply, 1, 100, &chosen, error)))
    return DK_EXIT_FAILED;

  g_autoptr (DkBalance) balance = prepare (call, &options, error)
                                      ? dk_balance_measure (call->board, options, &call->job, error)
                                      : NULL;

  if (balance == NULL)
    return DK_EXIT_FAILED;

  int status = report_solution (call, balance->solution, error);
  json_object_set_boolean_member (call->result, "complete", balance->analysis != NULL);
  if (balance->analysis == NULL) {
    dk_call_say (call, _ ("The time ran out before the rest of the report was measured."));
    return status;
  }
  report_players (call, balance);
  report_skills (call, balance);
  dk_call_say (call, "%s", "");
  report_waves (call, balance);
  dk_call_say (call, "%s", "");
  report_damage (call, balance->analysis);

  report_remarks (call, balance->remarks);
  return chosen > 0 && status != DK_EXIT_FAILED ? apply_fix (call, balance->remarks, chosen, error)
                                                : status;
}

const DkCliCommand dk_balance_command = {
    "balance",
    "LEVEL",
    N_ ("Report how hard a level or a campaign is, and how to fix it"),
    DK_READS_LEVEL | DK_WRITES_LEVEL | DK_SEARCHES | DK_PLAYS,
    entries,
    run_balance};
