/* The follower: one game on the guest's side. Its match repeats the host's log. What the player
 * sees is predicted from there, so far ahead that a command reaches the host just in time. */
#pragma once

#include "net/cipher.h"
#include "net/entries.h"
#include "net/prediction.h"

typedef struct {
  DkMatch *match; /* borrowed */
  DkOffer offer;
  int game;
  GArray *notices; /* borrowed */
  DkPrediction prediction;
  DkPace pace;  /* the host's, with the wishes that are on their way */
  double clock; /* in ticks */
  DkCell pointer, their_pointer;
  gboolean broken; /* the host's commands do not give the host's game here */

  GArray *log; /* of DkEntry */
  int applied, mended_at;
  struct {
    int end, tick, taken;
  } known; /* at `tick` the log had `end` entries */
  DkPace their_pace;
  gboolean caught_up, stale; /* the latter: the prediction lacks something that is known */

  GArray *pending; /* of DkEntry: its own, from number `first_pending` on */
  int first_pending, delivered, foreseen;
  int stamp, round_trip;
  gint64 known_at, told_at, updated_at;
} DkFollower;

/* @match comes from dk_offer_start(). Events go to @events, which may be NULL. */
DkFollower *dk_follower_new (DkMatch *match, DkOffer offer, int game, GArray *events,
                             GArray *notices);
void dk_follower_free (DkFollower *follower);

/* Tells the host, on a new connection, that it is ready. */
void dk_follower_report (DkFollower *follower, DkChannel *channel);
void dk_follower_receive (DkFollower *follower, const DkMessage *news, gint64 now);
/* Brings the prediction up to @now. */
void dk_follower_advance (DkFollower *follower, gint64 now);
void dk_follower_tell (DkFollower *follower, DkChannel *channel, gint64 now);

/* The player's command takes effect in the prediction at once. */
DkRefusal dk_follower_send (DkFollower *follower, DkCommand command);
/* For the other kinds of entry. */
void dk_follower_wish (DkFollower *follower, DkEntryType type, DkCommand details);
