/* A session: one match against the clock. It turns seconds into ticks at the chosen speed, keeps
 * the events for the views, and knows who plays each role. */
#pragma once

#include "logic/stage.h"
#include "net/follower.h"
#include "net/referee.h"
#include "play/match/match.h"

/* What joins a session to one on another machine. */
typedef struct {
  DkReferee *referee; /* one of these two; borrowed */
  DkFollower *follower;
  GDestroyNotify untie; /* called with `data` if the session is freed first */
  gpointer data;
  DkPace agreed; /* as the session last had it from there */
} DkTie;

typedef struct {
  DkStage *stage;
  const DkRules *rules; /* on the game's terms */
  DkMatch *match;
  const DkSim *sim;
  const DkStatus *status;
  GArray *events; /* of DkEvent; whoever shows them empties it */
  DkPlan *replay; /* the plan that alone drives this game; NULL when people play */
  gboolean computer_plays[DK_N_ROLES];
  /* All that the players meant, up to `scripted_until`, whether or not this level allowed it. The
   * match's recording has the rest, after its first `scripted` commands. */
  DkPlan *script;
  guint scripted;
  int scripted_until;
  int length;        /* of a replay, in ticks; 0 until it is asked for */
  gboolean rewound;  /* the replay is of the players' own game, which they get back at its end */
  gboolean practice; /* it was taken over from a replay, and earns nothing */
  DkTie tie;         /* zeroes for a game on one machine */
  gboolean paused;
  int speed;
  double ahead; /* how far the picture is into the next tick */
} DkSession;

/* A game for people to play. It first repeats @ticks ticks of @past, which also gives the setup. */
DkSession *dk_session_new (DkStage *stage, const DkPlan *past, int ticks);
/* A game from the start with @setup. */
DkSession *dk_session_new_fresh (DkStage *stage, DkSetup setup);
DkSession *dk_session_new_replay (DkStage *stage, const DkPlan *plan);
/* Takes @match, which is on @stage. */
DkSession *dk_session_new_on (DkStage *stage, DkMatch *match);
void dk_session_free (DkSession *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkSession, dk_session_free)

/* What the Dragon's player holds. */
typedef struct {
  DkCell push, aim;
  DkAttacks attacks;
} DkSteering;

/* Lets @seconds pass. Returns whether a tick was played. */
gboolean dk_session_advance (DkSession *session, double seconds, DkSteering steering);

/* A person's command. */
DkRefusal dk_session_send (DkSession *session, DkCommand command);
/* It does nothing about the role of a person on another machine. */
void dk_session_hand_over (DkSession *session, DkRole role, gboolean to_computer);

/* 1x, 2x, 4x, 8x and round again. */
void dk_session_next_speed (DkSession *session);

void dk_session_tie (DkSession *session, DkTie tie);
void dk_session_untie (DkSession *session);
/* Passes on what has changed of its pause and speed, and takes over what has at the other end. */
void dk_session_agree (DkSession *session);
/* Shows the other player where this one points, in tiles; @x is negative for nowhere. */
void dk_session_point (DkSession *session, double x, double y);
/* FALSE while the other player points nowhere. */
gboolean dk_session_get_pointer (const DkSession *session, double *x, double *y);
void dk_session_ping (DkSession *session, DkCell cell);

static inline gint64
dk_wire_now (void)
{
  return g_get_monotonic_time () / G_TIME_SPAN_MILLISECOND;
}

static inline gboolean
dk_session_is_shared (const DkSession *session)
{
  return session->tie.data != NULL;
}

/* Whether @role is this machine's to play or hand over. */
gboolean dk_session_has_role (const DkSession *session, DkRole role);
/* Whether @role is played by a person at this machine now. */
gboolean dk_session_person_plays (const DkSession *session, DkRole role);

static inline gboolean
dk_session_is_garden (const DkSession *session)
{
  return session->rules->level.mode == DK_MODE_GARDEN;
}

static inline gboolean
dk_session_is_over (const DkSession *session)
{
  return dk_match_is_over (session->match);
}

/* Seconds of game time. */
static inline double
dk_session_time (const DkSession *session)
{
  return (session->status->tick + session->ahead) / DK_TICKS_PER_SECOND;
}

/* The wave numbered @index, from 0; NULL past the level's own, in endless play. */
const DkWave *dk_session_get_wave (const DkSession *session, int index);

/* The wave to tell of for the enemy @kind: the first from the present one on that brings it, or
 * else the last that did. */
int dk_session_find_wave_with (const DkSession *session, int kind);
