#include "play/match/match.h"

#include "play/trials/planner.h"
#include "play/trials/trial.h"
#include "sim/query.h"

#include <glib/gi18n.h>

#define CHECK_TICKS (10 * DK_TICKS_PER_SECOND)

#define MOVES_A_LOOK 64
/* Of the planner's thought, for a hint. */
#define HINT_SLICES 4

struct DkMatch {
  DkSim *sim;
  DkPlan *plan, *recording;
  guint next, next_check; /* in the plan */
  int recorded_until;     /* before this tick the plan speaks for the computer's hands */
  char *departure;
  int refused;
  DkCommand first_refused;
  DkRefusal first_refusal;
  GArray *misfits;
  DkPlanner *planner; /* while the computer is the Guardian */
  DkSurvey *survey;   /* made when it is first needed */
  gint64 microseconds;
};

/* Whether @plan is of a whole game, and every check holds on @board, which it was not made on. */
static gboolean
plays_the_same (const DkBoard *board, const DkPlan *plan)
{
  g_autoptr (DkPlan) untied = dk_plan_copy (plan);

  untied->level = 0;

  g_autoptr (DkMatch) match = dk_match_new (board, untied);
  dk_match_advance (match, dk_plan_recorded_ticks (plan));
  return match->departure == NULL && dk_match_is_over (match);
}

DkMatch *
dk_match_new (const DkBoard *board, const DkPlan *plan)
{
  g_autoptr (DkBoard) on_terms = dk_board_on_terms (board, plan->setup.terms);
  DkMatch *match = g_new0 (DkMatch, 1);

  match->sim = dk_sim_new (on_terms, plan->setup, 1);
  match->plan = dk_plan_copy (plan);
  match->misfits = g_array_new (FALSE, FALSE, sizeof (DkMisfit));
  match->recording = dk_plan_new ();
  match->recording->setup = plan->setup;
  match->recording->engine = board->rules->level.engine;
  if (!dk_plan_is_recording (plan))
    return match;
  match->recorded_until = dk_plan_recorded_ticks (plan);
  if (plan->level != 0 && plan->level != dk_board_digest (board) &&
      !plays_the_same (on_terms, plan))
    match->departure =
        g_strdup (_ ("This game was recorded on another level, or before this one was changed."));
  return match;
}

void
dk_match_free (DkMatch *match)
{
  if (match == NULL)
    return;
  dk_sim_free (match->sim);
  dk_plan_free (match->plan);
  dk_plan_free (match->recording);
  g_array_unref (match->misfits);
  dk_planner_free (match->planner);
  dk_survey_free (match->survey);
  g_free (match->departure);
  g_free (match);
}

const DkSim *
dk_match_get_sim (const DkMatch *match)
{
  return match->sim;
}

void
dk_match_listen (DkMatch *match, GArray *events)
{
  dk_sim_listen (match->sim, events);
}

void
dk_match_watch (DkMatch *match, DkGiveUp give_up, gconstpointer data)
{
  dk_sim_watch (match->sim, give_up, data);
}

gboolean
dk_match_is_over (const DkMatch *match)
{
  return match->departure != NULL || dk_status (match->sim)->outcome != DK_OUTCOME_RUNNING;
}

const char *
dk_match_get_departure (const DkMatch *match)
{
  return match->departure;
}

static DkRefusal
carry_out (gpointer data, const DkCommand *command)
{
  DkMatch *match = data;
  gboolean matters = FALSE;
  const DkRefusal refusal = dk_sim_try (match->sim, command, &matters);
  DkCommand done = *command;

  done.tick = dk_now (match->sim);
  if (matters)
    dk_plan_add (match->recording, done);
  return refusal;
}

static void
depart (DkMatch *match, const char *reason)
{
  if (match->departure == NULL)
    /* Translators: %s is a sentence that says why. */
    match->departure =
        g_strdup_printf (_ ("At %.4g s the replay departs from the recorded game. %s"),
                         (double) dk_now (match->sim) / DK_TICKS_PER_SECOND, reason);
}

/* Runs the plan's commands that are due, and returns the tick of the next. */
static int
follow_commands (DkMatch *match)
{
  for (; match->next < match->plan->commands->len; match->next++) {
    const DkCommand *command = &g_array_index (match->plan->commands, DkCommand, match->next);

    if (command->tick > dk_now (match->sim) || dk_match_is_over (match))
      return command->tick;

    const DkRefusal refusal = carry_out (match, command);
    if (refusal != DK_ACCEPTED && match->refused++ == 0) {
      match->first_refused = *command;
      match->first_refusal = refusal;
    }
    if (refusal != DK_ACCEPTED && dk_action_is_lasting (command->action))
      g_array_append_vals (match->misfits, &(DkMisfit){*command, refusal}, 1);
    if (refusal != DK_ACCEPTED && match->next_check < match->plan->checks->len)
      depart (match, dk_refusal_message (refusal));
  }
  return DK_NEVER;
}

/* The same for its checks. */
static int
follow_checks (DkMatch *match)
{
  for (; match->next_check < match->plan->checks->len; match->next_check++) {
    const DkCheck *check = &g_array_index (match->plan->checks, DkCheck, match->next_check);

    if (check->tick > dk_now (match->sim)) {
      if (dk_match_is_over (match))
        depart (match, _ ("It ends here, and that game went on."));
      return check->tick;
    }
    if (check->hash != dk_sim_hash (match->sim))
      depart (match, _ ("The plan was edited, or the level no longer plays as it did."));
  }
  return DK_NEVER;
}

static int
follow_plan (DkMatch *match)
{
  const int command = follow_commands (match), check = follow_checks (match);

  return MIN (command, check);
}

DkRefusal
dk_match_send (DkMatch *match, DkCommand command)
{
  follow_plan (match);
  return match->departure != NULL ? DK_REFUSED_GAME_OVER : carry_out (match, &command);
}

static DkSurvey *
get_survey (DkMatch *match)
{
  if (match->survey == NULL)
    match->survey = dk_survey_new (dk_sim_get_board (match->sim));
  return match->survey;
}

void
dk_match_set_auto_guardian (DkMatch *match, gboolean enabled)
{
  if (enabled == (match->planner != NULL))
    return;
  dk_planner_free (match->planner);
  match->planner = enabled ? dk_planner_new (get_survey (match), match->sim) : NULL;
  if (get_survey (match)->has_chores)
    dk_match_send (match, (DkCommand){.action = DK_ACTION_GATHER, .value = enabled});
}

void
dk_match_hand_over (DkMatch *match, DkRole role, gboolean to_computer)
{
  if (role == DK_ROLE_GUARDIAN)
    dk_match_set_auto_guardian (match, to_computer);
  else
    dk_match_send (match, (DkCommand){.action = DK_ACTION_DRAGON,
                                      .value = to_computer ? DK_DRAGON_AUTO : DK_DRAGON_MANUAL});
}

gboolean
dk_match_computer_plays (const DkMatch *match, DkRole role)
{
  return role == DK_ROLE_GUARDIAN ? match->planner != NULL
                                  : dk_dragon (match->sim)->mode == DK_DRAGON_AUTO;
}

void
dk_match_follow (DkMatch *match)
{
  g_autoptr (DkSim) fresh = dk_sim_new (dk_board_of (match->sim), match->recording->setup, 1);

  dk_sim_assign (match->sim, fresh);
  g_array_set_size (match->recording->commands, 0);
  g_array_set_size (match->recording->checks, 0);
  match->recorded_until = DK_NEVER;
}

const GArray *
dk_match_get_commands (const DkMatch *match)
{
  return match->recording->commands;
}

static void
let_guardian_move (DkMatch *match)
{
  DkCommand commands[2];
  DkStep step;

  dk_planner_think (match->planner, match->sim);
  for (int moves = 0; dk_now (match->sim) % DK_LOOK_TICKS == 0 && moves < MOVES_A_LOOK &&
                      dk_planner_take (match->planner, match->sim, &step);
       moves++) {
    const int count = dk_step_to_commands (dk_sim_get_board (match->sim), &step, commands);

    for (int i = 0; i < count; i++)
      carry_out (match, &commands[i]);
  }
}

static void
add_check (const DkMatch *match, DkPlan *recording)
{
  const DkCheck check = {dk_now (match->sim), dk_sim_hash (match->sim)};

  g_array_append_val (recording->checks, check);
}

static int
next_multiple (int tick, int period)
{
  return tick + period - tick % period;
}

/* Lets the computer do what it does at this tick, and returns the next at which it may. */
static int
let_computer_act (DkMatch *match)
{
  const int now = dk_now (match->sim);

  if (match->planner != NULL && now % DK_PILOT_TICKS == 0)
    let_guardian_move (match);
  if (now >= match->recorded_until)
    dk_pilot_act (match->sim, carry_out, match);
  if (now % CHECK_TICKS == 0 && now > 0)
    add_check (match, match->recording);
  return next_multiple (now, match->planner != NULL || dk_is_gathering (match->sim) ||
                                     dk_dragon (match->sim)->mode == DK_DRAGON_AUTO
                                 ? DK_PILOT_TICKS
                                 : CHECK_TICKS);
}

void
dk_match_advance (DkMatch *match, int ticks)
{
  const DkStatus *status = dk_sim_status (match->sim);
  int end = status->tick + MIN (ticks, DK_LAST_TICK - status->tick);
  gint64 started = g_get_monotonic_time ();

  for (int due = follow_plan (match); status->tick < end && !dk_match_is_over (match);
       due = follow_plan (match)) {
    const int turn = let_computer_act (match);

    dk_sim_advance (match->sim, MIN (MIN (due, turn), end) - status->tick);
  }
  match->microseconds += g_get_monotonic_time () - started;
}

void
dk_match_finish (DkMatch *match)
{
  dk_match_advance (match, DK_LAST_TICK);
}

DkSetup
dk_match_get_setup (const DkMatch *match)
{
  return match->recording->setup;
}

DkPlan *
dk_match_dup_recording (const DkMatch *match)
{
  DkPlan *recording = dk_plan_copy (match->recording);

  recording->level = dk_board_digest (dk_board_of (match->sim));
  add_check (match, recording);
  return recording;
}

DkPlan *
dk_match_record (const DkBoard *board, const DkPlan *plan, int ticks)
{
  g_autoptr (DkMatch) match = dk_match_new (board, plan);

  dk_match_advance (match, ticks);
  return dk_match_dup_recording (match);
}

int
dk_match_count_refused (const DkMatch *match)
{
  return match->refused;
}

DkRefusal
dk_match_get_first_refusal (const DkMatch *match, DkCommand *command)
{
  *command = match->first_refused;
  return match->first_refusal;
}

const GArray *
dk_match_get_misfits (const DkMatch *match)
{
  return match->misfits;
}

DkPlan *
dk_match_defence_before (const DkBoard *board, const DkPlan *plan, int wave)
{
  g_autoptr (DkPlan) loose = dk_plan_copy (plan);
  DkPlan *defence = dk_plan_new ();
  const GArray *commands = loose->commands;

  dk_plan_loosen (loose);

  const int last =
      commands->len > 0 ? g_array_index (commands, DkCommand, commands->len - 1).tick : 0;
  g_autoptr (DkMatch) match = dk_match_new (board, loose);
  while (!dk_match_is_over (match) && dk_now (match->sim) <= last &&
         dk_status (match->sim)->waves_started <= wave)
    dk_match_advance (match, DK_TICKS_PER_SECOND);
  defence->setup.first_wave = wave;
  defence->setup.terms = plan->setup.terms;
  defence->engine = board->rules->level.engine;
  for (guint i = 0; i < commands->len; i++) {
    DkCommand command = g_array_index (commands, DkCommand, i);
    const gboolean is_due = command.tick <= dk_now (match->sim);

    command.tick = 0;
    if (is_due && dk_action_is_lasting (command.action))
      dk_plan_add (defence, command);
  }
  return defence;
}

const char **
dk_match_list_unknown_towers (const DkMatch *match)
{
  const DkRules *rules = dk_board_get_level (dk_sim_get_board (match->sim))->rules;
  g_autoptr (GHashTable) met = g_hash_table_new (NULL, NULL);
  GPtrArray *unknown = g_ptr_array_new ();

  for (guint i = 0; i < match->plan->commands->len; i++) {
    const DkCommand *command = &g_array_index (match->plan->commands, DkCommand, i);
    const char *name = command->tower;

    if (name == NULL || command->action == DK_ACTION_CAST ||
        !g_hash_table_add (met, (gpointer) name))
      continue;
    int kind = dk_rules_find_tower (rules, name);
    if (kind < 0 || !rules->towers[kind].kind.obtainable)
      g_ptr_array_add (unknown, (gpointer) name);
  }
  g_ptr_array_add (unknown, NULL);
  return (const char **) g_ptr_array_free (unknown, FALSE);
}

gboolean
dk_match_hint (const DkMatch *match, DkCommand *hint)
{
  g_autoptr (DkSim) sim = dk_sim_copy (match->sim);
  g_autoptr (DkPlanner) own = NULL;
  DkCommand commands[2];
  DkStep step = {0};

  if (match->planner == NULL) {
    dk_sim_advance (sim, (DK_LOOK_TICKS - dk_now (sim) % DK_LOOK_TICKS) % DK_LOOK_TICKS);
    own = dk_planner_new (get_survey ((DkMatch *) match), sim);
    for (int i = 0; i < HINT_SLICES; i++)
      dk_planner_think (own, sim);
  }
  if (!dk_planner_peek (own != NULL ? own : match->planner, sim, &step))
    return FALSE;
  dk_step_to_commands (dk_board_of (sim), &step, commands);
  *hint = commands[0];
  return TRUE;
}

static void
summarise_refusals (const DkMatch *match, JsonObject *object)
{
  g_autofree const char **unknown = dk_match_list_unknown_towers (match);

  json_object_set_int_member (object, "refused", match->refused);
  if (match->refused > 0) {
    JsonObject *first = json_object_new ();

    json_object_set_double_member (first, "time",
                                   (double) match->first_refused.tick / DK_TICKS_PER_SECOND);
    if (match->first_refused.tower != NULL)
      json_object_set_string_member (first, "tower", match->first_refused.tower);
    json_object_set_string_member (first, "reason", dk_refusal_message (match->first_refusal));
    json_object_set_object_member (object, "first_refused", first);
  }
  if (*unknown != NULL) {
    JsonArray *names = json_array_new ();

    for (const char **name = unknown; *name != NULL; name++)
      json_array_add_string_element (names, *name);
    json_object_set_array_member (object, "unknown_towers", names);
  }
}

void
dk_match_summarise (const DkMatch *match, JsonObject *object)
{
  const DkStatus *status = dk_sim_status (match->sim);
  g_autofree char *hash = g_strdup_printf ("%016" G_GINT64_MODIFIER "x", dk_sim_hash (match->sim));

  json_object_set_string_member (object, "outcome", dk_outcome_name (status->outcome));
  json_object_set_string_member (object, "engine", dk_engines[match->recording->engine].key);
  json_object_set_int_member (object, "ticks", status->tick);
  json_object_set_int_member (object, "home_hp", status->home_hp);
  json_object_set_int_member (object, "coins", status->coins);
  json_object_set_int_member (object, "stars", status->stars);
  json_object_set_int_member (object, "score", status->score);
  json_object_set_int_member (object, "waves_cleared", status->waves_cleared);
  json_object_set_int_member (object, "kills", status->kills);
  json_object_set_int_member (object, "leaks", status->leaks);
  json_object_set_int_member (object, "towers", status->towers);
  summarise_refusals (match, object);
  if (match->departure != NULL)
    json_object_set_string_member (object, "departure", match->departure);
  json_object_set_string_member (object, "state_hash", hash);
  json_object_set_double_member (object, "sim_seconds",
                                 (double) match->microseconds / G_USEC_PER_SEC);
}
