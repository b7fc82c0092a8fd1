/* The simulate command. */
#include "command.h"
#include "options.h"

#include "base/error.h"
#include "format/io/text.h"
#include "format/level/plan-csv.h"
#include "play/match/match.h"

static char *plan_path, *seed, *ticks, *dragon, *guardian, *record_path;
static gboolean adapt;

/* Takes the Dragon out of the plan's hands. */
static void
set_dragon (DkPlan *plan, gboolean flies)
{
  guint kept = 0;

  for (guint i = 0; i < plan->commands->len; i++) {
    DkCommand command = g_array_index (plan->commands, DkCommand, i);

    if (command.action != DK_ACTION_DRAGON && !dk_action_is_flight (command.action))
      g_array_index (plan->commands, DkCommand, kept++) = command;
  }
  g_array_set_size (plan->commands, kept);
  if (flies)
    g_array_prepend_vals (plan->commands,
                          &(DkCommand){.action = DK_ACTION_DRAGON, .value = DK_DRAGON_AUTO}, 1);
}

/* Also makes the board, under the plan's rules. */
static DkPlan *
make_plan (DkCall *call, gboolean builds, GError **error)
{
  g_autoptr (DkPlan) plan = plan_path != NULL ? dk_plan_load (plan_path, error) : dk_plan_new ();

  if (plan == NULL)
    return NULL;

  int flies = FALSE;
  DkSetup setup = plan->setup;

  if (!dk_option_seed (seed, &setup.seed, error) ||
      !dk_option_choice ("--dragon", dragon, dk_off_or_auto, &flies, error) ||
      !dk_call_read_setup (call, &setup, error))
    return NULL;
  dk_plan_set_setup (plan, setup);
  const DkEngine own = call->level->rules->level.engine;
  if (!dk_call_make_board (call, plan_path != NULL ? plan->engine : own, error))
    return NULL;
  if (own == DK_ENGINE_CLASSIC && !dk_rules_are_classic (call->level->rules))
    dk_call_say (call, _ ("The plan does not name classic rules, so Dragonkeep’s are used. Add "
                          "--classic to go by the level’s."));
  if (adapt || builds || dragon != NULL || plan->engine != call->level->rules->level.engine)
    dk_plan_loosen (plan);
  if (dragon != NULL)
    set_dragon (plan, flies && call->level->rules->level.dragon);
  return g_steal_pointer (&plan);
}

static void
describe_refusals (DkCall *call, const DkMatch *match)
{
  int count = dk_match_count_refused (match);
  DkCommand first;
  DkRefusal why = dk_match_get_first_refusal (match, &first);
  double seconds = (double) first.tick / DK_TICKS_PER_SECOND;
  g_autofree const char **unknown = dk_match_list_unknown_towers (match);

  for (const char **tower = unknown; *tower != NULL; tower++)
    dk_call_say (call, _ ("The plan names the tower “%s”, which this level does not have."),
                 *tower);
  if (count == 0)
    return;
  dk_call_say (call,
               ngettext ("%d command of the plan could not be carried out.",
                         "%d commands of the plan could not be carried out.", count),
               count);
  if (first.tower != NULL)
    /* Translators: a time, a kind of tower as the plan spells it, and a sentence that says why. */
    dk_call_say (call, _ ("The first was at %g s, for “%s”: %s"), seconds, first.tower,
                 dk_refusal_message (why));
  else
    dk_call_say (call, _ ("The first was at %g s: %s"), seconds, dk_refusal_message (why));
}

static void
describe (DkCall *call, const DkMatch *match)
{
  const DkStatus *status = dk_sim_status (dk_match_get_sim (match));
  int seconds = status->tick / DK_TICKS_PER_SECOND;
  g_autofree char *time = g_strdup_printf ("%d:%02d", seconds / 60, seconds % 60);
  dk_match_summarise (match, call->result);
  if (dk_rules_are_classic (call->level->rules))
    dk_call_say (call, _ ("Under classic rules:"));
  if (status->outcome == DK_OUTCOME_WON)
    dk_call_say (
        call, ngettext ("Won with %d star after %s.", "Won with %d stars after %s.", status->stars),
        status->stars, time);
  else if (status->outcome == DK_OUTCOME_LOST)
    dk_call_say (call, _ ("Lost in wave %d after %s."), status->waves_started, time);
  else
    dk_call_say (call, _ ("Still running after %s."), time);
  dk_call_say (call, _ ("Crystal: %d. Coins: %.0f. Kills: %d. Leaks: %d. Towers: %d."),
               status->home_hp, (double) status->coins, status->kills, status->leaks,
               status->towers);
  describe_refusals (call, match);
}

static int
run_simulate (DkCall *call, GError **error)
{
  int limit = G_MAXINT, builds = FALSE;

  if (!dk_option_int ("--ticks", ticks, 0, G_MAXINT, &limit, error) ||
      !dk_option_choice ("--guardian", guardian, dk_off_or_auto, &builds, error) ||
      !dk_call_open (call, error) ||
      (record_path != NULL && !dk_output_check (record_path, call->store, error)))
    return DK_EXIT_FAILED;

  g_autoptr (DkPlan) plan = make_plan (call, builds, error);
  if (plan == NULL)
    return DK_EXIT_FAILED;

  g_autoptr (DkMatch) match = dk_match_new (call->board, plan);
  dk_match_set_auto_guardian (match, builds);
  dk_match_advance (match, limit);
  if (dk_match_get_departure (match) != NULL) {
    /* Translators: %s is a sentence or two that say when and why a replay stopped. */
    dk_file_error (error, DK_ERROR_CHANGED, plan_path,
                   _ ("%s Add --adapt to play its moves as a new game."),
                   dk_match_get_departure (match));
    return DK_EXIT_FAILED;
  }
  describe (call, match);

  g_autoptr (DkPlan) recording = record_path != NULL ? dk_match_dup_recording (match) : NULL;
  return recording == NULL || dk_plan_save (recording, record_path, call->store, error)
             ? DK_EXIT_DONE
             : DK_EXIT_FAILED;
}

const DkCliCommand dk_simulate_command = {
    "simulate",
    "LEVEL",
    N_ ("Play a level without a window"),
    DK_READS_LEVEL | DK_PLAYS | DK_SETS_UP,
    (const GOptionEntry[]){
        DK_OPTION ("plan", plan_path, N_ ("Follow this plan"), "FILE"),
        DK_SWITCH ("adapt", adapt, N_ ("Play a recording's moves as a new game, on any level")),
        DK_OPTION ("seed", seed, N_ ("The game's luck"), "N"),
        DK_OPTION ("ticks", ticks, N_ ("Stop after this many ticks; 60 are a second"), "N"),
        DK_OPTION ("dragon", dragon, N_ ("Whether the computer flies the Dragon"), "off|auto"),
        DK_OPTION ("guardian", guardian, N_ ("Whether the computer builds"), "off|auto"),
        DK_OPTION ("save-plan", record_path, N_ ("Write the plan that repeats the game"), "FILE"),
        {NULL}},
    run_simulate};
