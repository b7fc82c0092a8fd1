/* The simulation: commands in, ticks, events out.
 * It has 60 ticks a second, integer state, its own random stream, and no clock, I/O or globals, so
 * the same commands give the same game everywhere. Its state is a few flat arrays, cheap to copy.
 * inspect.h shows what is on the board; play/match.h adds plans and the computer's players. */
#pragma once

#include "model/plan.h"
#include "sim/board.h"
#include "sim/event.h"

typedef struct DkSim DkSim;

typedef enum {
  DK_OUTCOME_RUNNING,
  DK_OUTCOME_WON,
  DK_OUTCOME_LOST,
} DkOutcome;

/* Why a command was not carried out. */
typedef enum {
  DK_ACCEPTED,
  DK_REFUSED_GAME_OVER,
  DK_REFUSED_KIND,
  DK_REFUSED_SITE,
  DK_REFUSED_PRICE,
  DK_REFUSED_NO_TOWER,
  DK_REFUSED_TOP_LEVEL,
  DK_REFUSED_NO_WAVE,
  DK_REFUSED_NO_DROP,
  DK_REFUSED_NO_DRAGON,
  DK_REFUSED_BLOCKS,   /* it would leave a spawn point with no way home */
  DK_REFUSED_TRAPS,    /* it would do that to a living enemy */
  DK_REFUSED_OCCUPIED, /* an enemy is on the cell */
  DK_REFUSED_PROMOTION,
  DK_REFUSED_RALLY,
  DK_REFUSED_SPELL,
  DK_REFUSED_NOT_READY,
  DK_REFUSED_CLASSIC,
  DK_REFUSED_ROLE, /* never by the simulation, which knows no players */
} DkRefusal;

/* The score line of a game. */
typedef struct {
  DkOutcome outcome;
  int tick; /* ticks played */
  int home_hp;
  int stars; /* 0 until it is won */
  gint64 coins, score;
  int waves_started, waves_cleared; /* counted from the level's first wave */
  int enemies, towers;              /* on the board now */
  int kills, leaks;
  int towers_built, towers_lost, upgrades;
  int dragon_kills, dragon_downs, guards_used;
  gint64 coins_spent, coins_earned, coins_collected; /* collected: the part that came from drops */
} DkStatus;

/* @board must be on the terms of @setup. @toughness multiplies enemy health on top of the
 * difficulty: 1, except to measure a margin. */
DkSim *dk_sim_new (const DkBoard *board, DkSetup setup, double toughness);
DkSim *dk_sim_copy (const DkSim *sim);
/* Makes @sim a copy of @source, a game of the same board, reusing its memory. */
void dk_sim_assign (DkSim *sim, const DkSim *source);
void dk_sim_free (DkSim *sim);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkSim, dk_sim_free)

/* Changes the toughness of the enemies that are yet to spawn, in place of the difficulty's too. */
void dk_sim_set_toughness (DkSim *sim, double toughness);

/* From now on coins drop by turns, exactly as often as their chances say: neither good luck nor
 * bad. */
void dk_sim_even_out_luck (DkSim *sim);

/* From now on appends DkEvents to @events, which the caller owns and empties. Copies are silent. */
void dk_sim_listen (DkSim *sim, GArray *events);

/* Asks @give_up now, and then every few milliseconds of work, inside a tick too. Once it says TRUE,
 * the game is abandoned where it stands, as lost. Copies are not watched. */
typedef gboolean (*DkGiveUp) (gconstpointer data);
void dk_sim_watch (DkSim *sim, DkGiveUp give_up, gconstpointer data);

/* Counts about @nanoseconds of a player's thought toward the next question. FALSE once abandoned.
 */
gboolean dk_sim_toil (DkSim *sim, int nanoseconds);

/* What dk_sim_command () would answer, without doing it. Neither reads `command->tick`. */
DkRefusal dk_sim_allows (const DkSim *sim, const DkCommand *command);
DkRefusal dk_sim_command (DkSim *sim, const DkCommand *command);

/* The same. @matters is whether it was accepted, and was no steering that was in force already. */
DkRefusal dk_sim_try (DkSim *sim, const DkCommand *command, gboolean *matters);
/* A translated sentence. */
const char *dk_refusal_message (DkRefusal refusal);

/* Plays @ticks ticks, or fewer if the game ends. */
void dk_sim_advance (DkSim *sim, int ticks);

const DkBoard *dk_sim_get_board (const DkSim *sim);
/* Stays up to date for as long as @sim lives. */
const DkStatus *dk_sim_status (const DkSim *sim);

/* A digest of the game's state. */
guint64 dk_sim_hash (const DkSim *sim);

/* "running", "won" or "lost". */
const char *dk_outcome_name (DkOutcome outcome);
