/* A match: one game with its players. It runs a plan's commands when they fall due, lets the
 * computer fly the Dragon, gather sun or build, and records it all. The game, the command line
 * and the solver's proofs all go through it, which is why they agree. */
#pragma once

#include "sim/inspect.h"

#include <json-glib/json-glib.h>

typedef struct DkMatch DkMatch;

typedef enum {
  DK_ROLE_GUARDIAN,
  DK_ROLE_DRAGON,
  DK_N_ROLES,
} DkRole;

/* Whether a person who has only @role may send @action. */
static inline gboolean
dk_role_may (DkRole role, DkAction action)
{
  return action != DK_ACTION_DRAGON && action != DK_ACTION_GATHER &&
         dk_action_is_flight (action) == (role == DK_ROLE_DRAGON);
}

/* Copies @plan, which gives the setup and may have no commands. The game's own board is @board on
 * the plan's terms. */
DkMatch *dk_match_new (const DkBoard *board, const DkPlan *plan);
void dk_match_free (DkMatch *match);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkMatch, dk_match_free)

const DkSim *dk_match_get_sim (const DkMatch *match);
/* See dk_sim_listen (). */
void dk_match_listen (DkMatch *match, GArray *events);

/* See dk_sim_watch (). */
void dk_match_watch (DkMatch *match, DkGiveUp give_up, gconstpointer data);

/* Carries out a player's command now, and records it if it was accepted. DK_ACTION_DRAGON hands
 * the Dragon to the computer and back. Steering that changes nothing is not recorded. */
DkRefusal dk_match_send (DkMatch *match, DkCommand command);

/* Hands the Guardian's role to the computer, or takes it back. */
void dk_match_set_auto_guardian (DkMatch *match, gboolean enabled);

/* The same for either role. It does nothing about a Dragon that the level does not have. */
void dk_match_hand_over (DkMatch *match, DkRole role, gboolean to_computer);
gboolean dk_match_computer_plays (const DkMatch *match, DkRole role);

/* Goes back to the start, to repeat another match's commands: the computer's hands rest, since
 * those hold what they did. */
void dk_match_follow (DkMatch *match);
/* Of DkCommand: all that it has recorded so far. */
const GArray *dk_match_get_commands (const DkMatch *match);

/* Plays @ticks ticks, or fewer if the game ends. How the ticks are split up makes no difference. */
void dk_match_advance (DkMatch *match, int ticks);

/* Plays to the end, or for some 200 days of game time if there is none. */
void dk_match_finish (DkMatch *match);

/* Whether the game has ended, or has stopped because it departed from its recording. */
gboolean dk_match_is_over (const DkMatch *match);
/* When and why it departed, as translated sentences; NULL if it has not. */
const char *dk_match_get_departure (const DkMatch *match);

DkSetup dk_match_get_setup (const DkMatch *match);

/* The plan that repeats the match so far, for good. With the tick, it is a checkpoint. */
DkPlan *dk_match_dup_recording (const DkMatch *match);
/* The recording of @plan's first @ticks ticks on @board. */
DkPlan *dk_match_record (const DkBoard *board, const DkPlan *plan, int ticks);

/* How many of the plan's commands could not be carried out. */
int dk_match_count_refused (const DkMatch *match);
/* The first of those, and why; DK_ACCEPTED if there is none. */
DkRefusal dk_match_get_first_refusal (const DkMatch *match, DkCommand *command);

typedef struct {
  DkCommand command;
  DkRefusal refusal;
} DkMisfit;

/* Of DkMisfit: those of them that dk_action_is_lasting (). */
const GArray *dk_match_get_misfits (const DkMatch *match);

/* A plan that starts at @wave, and at once buys what @plan has by then on @board. */
DkPlan *dk_match_defence_before (const DkBoard *board, const DkPlan *plan, int wave);

/* The kinds that the plan names and the level does not let anyone build. Free the array only. */
const char **dk_match_list_unknown_towers (const DkMatch *match);

/* What the computer Guardian would do next, affordable yet or not, after looking ahead for a few
 * milliseconds. It never says to sell. FALSE when it has no idea. */
gboolean dk_match_hint (const DkMatch *match, DkCommand *hint);

/* Adds to @object the members that `simulate --json` prints. */
void dk_match_summarise (const DkMatch *match, JsonObject *object);
