#include "net/follower.h"

#include "play/players/pilot.h"

#include <math.h>

/* The lead over the host beyond the round trip: for the wait until a packet leaves, and jitter. */
#define MARGIN_MS 70
#define MOST_TICKS_AHEAD 480
/* In one frame, so that the window answers while a long game is caught up with. */
#define MOST_TICKS_CONFIRMED 30000
/* A longer stretch at once is not shown or heard. */
#define QUIET_TICKS 600
#define MOVES_A_PACKET 64

static int
tick_of (const DkSim *sim)
{
  return dk_sim_status (sim)->tick;
}

DkFollower *
dk_follower_new (DkMatch *match, DkOffer offer, int game, GArray *events, GArray *notices)
{
  DkFollower *follower = g_new (DkFollower, 1);

  *follower = (DkFollower){match,
                           offer,
                           game,
                           notices,
                           .pace = {TRUE, 1},
                           .their_pace = {TRUE, 1},
                           .pointer = DK_NO_POINTER,
                           .their_pointer = DK_NO_POINTER,
                           .log = g_array_new (FALSE, FALSE, sizeof (DkEntry)),
                           .mended_at = -1,
                           .pending = g_array_new (FALSE, FALSE, sizeof (DkEntry))};
  dk_prediction_init (&follower->prediction, dk_match_get_sim (match), events);
  dk_match_listen (match, follower->prediction.fresh);
  return follower;
}

void
dk_follower_free (DkFollower *follower)
{
  dk_match_listen (follower->match, NULL);
  dk_prediction_clear (&follower->prediction);
  g_array_unref (follower->log);
  g_array_unref (follower->pending);
  g_free (follower);
}

void
dk_follower_report (DkFollower *follower, DkChannel *channel)
{
  g_array_set_size (follower->pending, 0);
  follower->first_pending = follower->delivered = follower->known.taken = follower->foreseen =
      follower->stamp = 0;
  follower->stale = TRUE;
  dk_channel_send (
      channel, DK_CARRIAGE_SURE,
      &(DkMessage){DK_MESSAGE_READY, .game = follower->game, .have = (int) follower->log->len});
}

static void
note_times (DkFollower *follower, const DkMessage *news, gint64 now)
{
  const int round_trip = (int) CLAMP ((now & G_MAXINT) - news->news.echo, 1, DK_SILENCE_MS);

  follower->stamp = news->stamp;
  follower->their_pace = news->news.pace;
  follower->their_pointer = news->pointer;
  if (news->news.echo > 0)
    follower->round_trip =
        follower->round_trip == 0 ? round_trip : (7 * follower->round_trip + round_trip + 4) / 8;
}

void
dk_follower_receive (DkFollower *follower, const DkMessage *news, gint64 now)
{
  const int sent = follower->first_pending + (int) follower->pending->len;
  const int end = news->first + news->count, had = (int) follower->log->len;

  if (news->stamp >= follower->stamp)
    note_times (follower, news, now);
  follower->delivered = CLAMP (news->have, follower->delivered, sent);
  if (news->first > had || end > DK_MAX_LOG)
    return;
  if (end > had)
    g_array_append_vals (follower->log, news->entries + (had - news->first), end - had);

  const int tick = news->news.complete ? news->news.tick
                   : news->count > 0   ? news->entries[news->count - 1].command.tick
                                       : -1;
  if (end < follower->known.end || tick < follower->known.tick)
    return;
  follower->known.end = end;
  follower->known.tick = tick;
  follower->known_at = now;
  if (news->news.complete)
    follower->known.taken = CLAMP (news->news.taken, follower->known.taken, sent);
  follower->stale = TRUE;
}

/* Plays the whole log again. If the same check fails twice, that does not help. */
static void
mend (DkFollower *follower, const DkEntry *check)
{
  dk_notices_add (follower->notices,
                  (DkNotice){DK_NOTICE_MISMATCH, .tick = check->command.tick, .theirs = check->hash,
                             .ours = dk_sim_hash (dk_match_get_sim (follower->match))});
  follower->broken = follower->applied <= follower->mended_at;
  if (follower->broken)
    return;
  follower->mended_at = follower->applied;
  follower->applied = 0;
  follower->caught_up = FALSE;
  dk_match_follow (follower->match);
}

static void
apply (DkFollower *follower, const DkEntry *entry)
{
  const DkSim *sim = dk_match_get_sim (follower->match);

  follower->applied++;
  if (entry->type == DK_ENTRY_COMMAND)
    dk_match_send (follower->match, dk_entry_get_command (entry, sim));
  else if (entry->type == DK_ENTRY_PING && follower->caught_up)
    dk_notices_add (follower->notices,
                    (DkNotice){DK_NOTICE_PING, {entry->command.x, entry->command.y}});
  else if (entry->type == DK_ENTRY_CHECK && entry->hash != dk_sim_hash (sim))
    mend (follower, entry);
}

/* Returns whether the match has got as far as is known. */
static gboolean
confirm (DkFollower *follower)
{
  const DkSim *sim = dk_match_get_sim (follower->match);

  for (int budget = MOST_TICKS_CONFIRMED; !follower->broken;) {
    const DkEntry *entry = follower->applied < follower->known.end
                               ? &g_array_index (follower->log, DkEntry, follower->applied)
                               : NULL;
    const int ticks =
        MAX (0, (entry != NULL ? entry->command.tick : follower->known.tick) - tick_of (sim));

    dk_match_listen (follower->match, follower->caught_up ? follower->prediction.fresh : NULL);
    dk_match_advance (follower->match, MIN (ticks, budget));
    budget -= ticks;
    if (budget < 0 && !dk_match_is_over (follower->match))
      return FALSE;
    if (entry == NULL)
      return TRUE;
    budget = MAX (budget, 0);
    apply (follower, entry);
  }
  return FALSE;
}

static void
roll_back (DkFollower *follower)
{
  const DkSim *known = dk_match_get_sim (follower->match);
  const int done = follower->known.taken - follower->first_pending;

  follower->caught_up &= follower->known.tick - tick_of (known) < QUIET_TICKS;

  const gboolean reached = confirm (follower);
  dk_prediction_roll_back (&follower->prediction, known, !follower->caught_up);
  g_array_remove_range (follower->pending, 0, done);
  follower->first_pending += done;
  follower->foreseen = 0;
  follower->caught_up = reached;
  follower->stale = !reached && !follower->broken;
}

static void
set_pace (DkFollower *follower)
{
  follower->pace = follower->their_pace;
  for (guint i = 0; i < follower->pending->len; i++) {
    const DkEntry *wish = &g_array_index (follower->pending, DkEntry, i);

    if (wish->type == DK_ENTRY_PAUSE)
      follower->pace.paused = wish->command.value;
    else if (wish->type == DK_ENTRY_SPEED)
      follower->pace.speed = wish->command.value;
    else if (wish->type == DK_ENTRY_HAND_OVER)
      follower->pace.computer_plays[follower->offer.guest_role] = wish->command.value;
  }
}

/* It runs a little fast or slow until it has the right lead, and jumps only when far off. */
static void
set_clock (DkFollower *follower, gint64 now)
{
  const double rate =
      follower->pace.paused ? 0 : follower->pace.speed * DK_TICKS_PER_SECOND / 1000.0;
  const double passed = (double) CLAMP (now - follower->updated_at, 0, 1000);
  const double lead =
      (double) MIN (now - follower->known_at, DK_SILENCE_MS) + follower->round_trip + MARGIN_MS;
  const int known = tick_of (dk_match_get_sim (follower->match));
  const double wanted = known + MIN (rate * lead, MOST_TICKS_AHEAD);

  follower->updated_at = now;
  if (follower->pace.paused && follower->their_pace.paused)
    follower->clock = known;
  else if (fabs (wanted - follower->clock) > 1000 * rate && rate > 0)
    follower->clock = wanted;
  else if (now - follower->known_at < DK_SILENCE_MS)
    follower->clock +=
        rate * passed * CLAMP (1 + (wanted - follower->clock) / (500 * rate + 1), 0.8, 1.5);
  follower->clock = CLAMP (follower->clock, known, known + MOST_TICKS_AHEAD);
}

static void
predict (DkFollower *follower)
{
  DkSim *sim = follower->prediction.sim;
  const int until = (int) follower->clock;

  for (; follower->foreseen < (int) follower->pending->len; follower->foreseen++) {
    const DkEntry *entry = &g_array_index (follower->pending, DkEntry, follower->foreseen);
    const DkCommand command = dk_entry_get_command (entry, sim);

    if (entry->type != DK_ENTRY_COMMAND)
      continue;
    dk_pilot_advance (sim, MAX (0, MIN (command.tick, until) - tick_of (sim)));
    dk_sim_command (sim, &command);
  }
  dk_pilot_advance (sim, MAX (0, until - tick_of (sim)));
  dk_prediction_tell (&follower->prediction);
}

void
dk_follower_advance (DkFollower *follower, gint64 now)
{
  if (follower->stale && follower->known_at != 0)
    roll_back (follower);
  set_pace (follower);
  set_clock (follower, now);
  if (follower->caught_up)
    predict (follower);
}

void
dk_follower_tell (DkFollower *follower, DkChannel *channel, gint64 now)
{
  const int skipped = MAX (0, follower->delivered - follower->first_pending);
  const int count = MIN ((int) follower->pending->len - skipped, MOVES_A_PACKET);

  if (now - follower->told_at < (count > 0 ? DK_BUSY_MS : DK_IDLE_MS))
    return;
  follower->told_at = now;
  dk_channel_send (
      channel, DK_CARRIAGE_LOOSE,
      &(DkMessage){DK_MESSAGE_MOVES, .game = follower->game,
                   .first = follower->first_pending + skipped, .stamp = (int) (now & G_MAXINT),
                   .have = (int) follower->log->len, .pointer = follower->pointer, .count = count,
                   .entries =
                       count > 0 ? &g_array_index (follower->pending, DkEntry, skipped) : NULL});
}

static void
add_pending (DkFollower *follower, DkEntry entry)
{
  entry.command.tick = tick_of (follower->prediction.sim);
  follower->foreseen += follower->foreseen == (int) follower->pending->len;
  g_array_append_val (follower->pending, entry);
}

DkRefusal
dk_follower_send (DkFollower *follower, DkCommand command)
{
  gboolean matters = FALSE;

  if (follower->pending->len >= DK_MAX_WAITING || !follower->caught_up)
    return DK_REFUSED_NOT_READY;

  const DkRefusal refusal = dk_sim_try (follower->prediction.sim, &command, &matters);
  if (matters)
    add_pending (follower, dk_entry_of_command (follower->prediction.sim, command));
  dk_prediction_tell (&follower->prediction);
  return refusal;
}

void
dk_follower_wish (DkFollower *follower, DkEntryType type, DkCommand details)
{
  if (follower->pending->len < 2 * DK_MAX_WAITING)
    add_pending (follower, (DkEntry){type, details, -1});
  set_pace (follower);
}
