#include "play/match/match.h"

#include "play/players/garden-advisor.h"
#include "play/players/guardian.h"
#include "play/players/pilot.h"

/* The computer Guardian makes at most one move in this time. */
#define GUARDIAN_TICKS (2 * DK_PILOT_TICKS)

struct DkMatch {
  DkSim *sim;
  DkPlan *plan, *recording;
  guint next; /* in the plan */
  int refused;
  DkCommand first_refused;
  DkRefusal first_refusal;
  DkCommand last_fly;
  gboolean auto_guardian;
  DkSurvey *survey; /* made when it is first needed */
  gint64 microseconds;
};

DkMatch *
dk_match_new (const DkBoard *board, const DkPlan *plan)
{
  DkMatch *match = g_new0 (DkMatch, 1);

  match->sim = dk_sim_new (board, plan->setup, 1);
  match->plan = dk_plan_copy (plan);
  match->recording = dk_plan_new ();
  match->recording->setup = plan->setup;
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
  dk_survey_free (match->survey);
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

static DkRefusal
carry_out (DkMatch *match, DkCommand command)
{
  DkRefusal refusal = dk_sim_command (match->sim, &command);

  if (refusal != DK_ACCEPTED)
    return refusal;
  command.tick = dk_sim_status (match->sim)->tick;
  dk_plan_add (match->recording, command);
  if (command.action == DK_ACTION_FLY)
    match->last_fly = command;
  else if (command.action == DK_ACTION_DRAGON)
    match->last_fly = (DkCommand){0};
  return DK_ACCEPTED;
}

/* Runs the plan's commands that are due, and returns the tick of the next. */
static int
follow_plan (DkMatch *match)
{
  const DkStatus *status = dk_sim_status (match->sim);

  for (; match->next < match->plan->commands->len; match->next++) {
    DkCommand command = g_array_index (match->plan->commands, DkCommand, match->next);

    if (command.tick > status->tick || status->outcome != DK_OUTCOME_RUNNING)
      return command.tick;

    DkRefusal refusal = carry_out (match, command);
    if (refusal != DK_ACCEPTED && match->refused++ == 0) {
      match->first_refused = command;
      match->first_refusal = refusal;
    }
  }
  return DK_NEVER;
}

DkRefusal
dk_match_send (DkMatch *match, DkCommand command)
{
  const DkCommand *last = &match->last_fly;
  DkDragonInfo dragon;

  follow_plan (match);
  /* The pilot steers without being recorded, so under it no command is a repeat. */
  if (command.action == DK_ACTION_FLY && dk_sim_get_dragon (match->sim, 0, &dragon) &&
      dragon.mode == DK_DRAGON_MANUAL && command.x == last->x && command.y == last->y &&
      command.value == last->value)
    return DK_ACCEPTED;
  return carry_out (match, command);
}

static const DkSurvey *
get_survey (DkMatch *match)
{
  if (match->survey == NULL)
    match->survey = dk_survey_new (dk_sim_get_board (match->sim));
  return match->survey;
}

void
dk_match_set_auto_guardian (DkMatch *match, gboolean enabled)
{
  if (enabled == match->auto_guardian)
    return;
  match->auto_guardian = enabled;
  if (get_survey (match)->has_sun)
    dk_match_send (match, (DkCommand){.action = DK_ACTION_GATHER, .value = enabled});
}

static gboolean
choose (DkMatch *match, gboolean consider_dragon, DkStep *step)
{
  DkStyle style = dk_style_plain ();

  style.traits[DK_TRAIT_DRAGON] = consider_dragon;
  return dk_guardian_choose (get_survey (match), match->sim, &style, step);
}

static void
let_guardian_move (DkMatch *match)
{
  DkCommand commands[2];
  DkStep step;

  if (!choose (match, TRUE, &step) ||
      dk_step_price (match->sim, &step) > dk_sim_status (match->sim)->coins)
    return;

  int count = dk_step_to_commands (dk_sim_get_board (match->sim), &step, commands);
  for (int i = 0; i < count; i++)
    carry_out (match, commands[i]);
}

void
dk_match_advance (DkMatch *match, int ticks)
{
  const DkStatus *status = dk_sim_status (match->sim);
  int end = status->tick + MIN (ticks, DK_LAST_TICK - status->tick);
  gint64 started = g_get_monotonic_time ();

  for (int due = follow_plan (match); status->tick < end && status->outcome == DK_OUTCOME_RUNNING;
       due = follow_plan (match)) {
    if (match->auto_guardian) {
      if (status->tick % GUARDIAN_TICKS == 0)
        let_guardian_move (match);
      due = MIN (due, status->tick + GUARDIAN_TICKS - status->tick % GUARDIAN_TICKS);
    }
    dk_pilot_advance (match->sim, MIN (due, end) - status->tick);
  }
  match->microseconds += g_get_monotonic_time () - started;
}

void
dk_match_finish (DkMatch *match)
{
  dk_match_advance (match, DK_LAST_TICK);
}

const DkPlan *
dk_match_get_recording (const DkMatch *match)
{
  return match->recording;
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

const char **
dk_match_list_unknown_towers (const DkMatch *match)
{
  const DkRules *rules = dk_board_get_level (dk_sim_get_board (match->sim))->rules;
  g_autoptr (GHashTable) met = g_hash_table_new (NULL, NULL);
  GPtrArray *unknown = g_ptr_array_new ();

  for (guint i = 0; i < match->plan->commands->len; i++) {
    const char *name = g_array_index (match->plan->commands, DkCommand, i).tower;

    if (name == NULL || !g_hash_table_add (met, (gpointer) name))
      continue;
    int kind = dk_rules_find_tower (rules, name);
    if (kind < 0 || !rules->towers[kind].allowed)
      g_ptr_array_add (unknown, (gpointer) name);
  }
  g_ptr_array_add (unknown, NULL);
  return (const char **) g_ptr_array_free (unknown, FALSE);
}

gboolean
dk_match_hint (const DkMatch *match, DkCommand *hint)
{
  const DkBoard *board = dk_sim_get_board (match->sim);
  DkCommand commands[2];
  DkStep step = {0};
  /* Someone who has built nothing yet wants to know where to. */
  gboolean has_towers = dk_sim_status (match->sim)->towers > 0;

  if (!(board->rules->level.mode == DK_MODE_GARDEN ? dk_garden_advise_game (match->sim, &step)
                                                   : choose ((DkMatch *) match, has_towers, &step)))
    return FALSE;
  dk_step_to_commands (board, &step, commands);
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
  json_object_set_string_member (object, "state_hash", hash);
  json_object_set_double_member (object, "sim_seconds",
                                 (double) match->microseconds / G_USEC_PER_SEC);
}
