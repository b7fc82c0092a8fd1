#include "net/referee.h"

#define CHECK_MS 1000
/* An entry for a later tick waits no longer than this. */
#define LONGEST_WAIT_MS 600
#define ENTRIES_A_SECOND 200
#define PINGS_A_SECOND 3
/* More than so many entries go by sure carriage, with this many on the way at most. */
#define LOOSE_ENTRIES 64
#define SURE_ENTRIES (64 * DK_MAX_ENTRIES)

static const DkSim *
sim_of (const DkReferee *referee)
{
  return dk_match_get_sim (referee->match);
}

static int
tick_of (const DkReferee *referee)
{
  return dk_sim_status (sim_of (referee))->tick;
}

/* The computer has the guest's role while the guest is away, or wants it to. */
static void
cast_role (DkReferee *referee)
{
  if (referee->offer.guest_role != referee->offer.host_role)
    dk_match_hand_over (referee->match, referee->offer.guest_role,
                        !referee->present || referee->handed_over);
}

static void
set_present (DkReferee *referee, gboolean present)
{
  if (present == referee->present)
    return;
  referee->present = present;
  referee->their_pointer = DK_NO_POINTER;
  dk_notices_add (referee->notices, (DkNotice){present ? DK_NOTICE_JOINED : DK_NOTICE_LEFT});
  cast_role (referee);
}

DkReferee *
dk_referee_new (DkMatch *match, DkOffer offer, int game, GArray *notices)
{
  DkReferee referee = {match,
                       offer,
                       game,
                       notices,
                       {.speed = 1},
                       DK_NO_POINTER,
                       DK_NO_POINTER,
                       g_array_new (FALSE, FALSE, sizeof (DkEntry)),
                       .waiting = g_array_new (FALSE, FALSE, sizeof (DkEntry))};

  cast_role (&referee);
  return g_memdup2 (&referee, sizeof referee);
}

void
dk_referee_free (DkReferee *referee)
{
  g_array_unref (referee->log);
  g_array_unref (referee->waiting);
  g_free (referee);
}

static void
log_commands (DkReferee *referee)
{
  const GArray *commands = dk_match_get_commands (referee->match);

  for (; referee->logged < commands->len; referee->logged++) {
    const DkEntry entry = dk_entry_of_command (
        sim_of (referee), g_array_index (commands, DkCommand, referee->logged));

    g_array_append_val (referee->log, entry);
  }
}

static void
log_now (DkReferee *referee, DkEntry entry)
{
  log_commands (referee);
  entry.command.tick = tick_of (referee);
  g_array_append_val (referee->log, entry);
}

void
dk_referee_ping (DkReferee *referee, DkCell cell)
{
  log_now (referee, (DkEntry){DK_ENTRY_PING, {.x = cell.x, .y = cell.y}});
}

void
dk_referee_lose_guest (DkReferee *referee)
{
  referee->ready = FALSE;
  referee->received = referee->taken = referee->sure_until = referee->stamp = 0;
  g_array_set_size (referee->waiting, 0);
  set_present (referee, FALSE);
}

void
dk_referee_receive (DkReferee *referee, const DkMessage *message, gint64 now)
{
  if (message->type == DK_MESSAGE_READY && !referee->ready) {
    referee->ready = TRUE;
    referee->have = 0;
    referee->handed_over &= message->have > 0;
  }
  if (!referee->ready)
    return;
  referee->heard_at = now;
  referee->have = CLAMP (message->have, referee->have, (int) referee->log->len);
  set_present (referee, TRUE);
  if (message->type != DK_MESSAGE_MOVES)
    return;

  if (message->stamp > referee->stamp) {
    referee->stamp = message->stamp;
    referee->stamp_at = now;
    referee->their_pointer = message->pointer;
  }
  if (referee->waiting->len == 0)
    referee->waiting_since = now;
  /* What is not taken in now comes again. */
  for (int i = referee->received - message->first;
       i >= 0 && i < message->count && referee->waiting->len < DK_MAX_WAITING &&
       dk_allowance_take (&referee->entries, now, ENTRIES_A_SECOND, ENTRIES_A_SECOND);
       i++, referee->received++)
    g_array_append_val (referee->waiting, message->entries[i]);
}

static void
obey (DkReferee *referee, const DkEntry *entry)
{
  const DkRole role = referee->offer.guest_role;
  const int value = entry->command.value;

  if (entry->type == DK_ENTRY_COMMAND && dk_role_may (role, entry->command.action)) {
    dk_match_send (referee->match, dk_entry_get_command (entry, sim_of (referee)));
  } else if (entry->type == DK_ENTRY_PING && dk_allowance_take (&referee->pings, referee->heard_at,
                                                                PINGS_A_SECOND, PINGS_A_SECOND)) {
    dk_notices_add (referee->notices,
                    (DkNotice){DK_NOTICE_PING, {entry->command.x, entry->command.y}});
  } else if (entry->type == DK_ENTRY_PAUSE) {
    referee->pace.paused = value;
  } else if (entry->type == DK_ENTRY_SPEED) {
    referee->pace.speed = value;
  } else if (entry->type == DK_ENTRY_HAND_OVER) {
    referee->handed_over = value;
    dk_match_hand_over (referee->match, role, value);
  }
}

/* Those that are due, or @all. While the game stands still, no tick would come for any. */
static void
take_turns (DkReferee *referee, gboolean all)
{
  guint count = 0;

  for (; count < referee->waiting->len; count++) {
    const DkEntry *entry = &g_array_index (referee->waiting, DkEntry, count);

    if (!all && !referee->pace.paused && !dk_match_is_over (referee->match) &&
        entry->command.tick > tick_of (referee))
      break;
    obey (referee, entry);
    referee->waiting_since = referee->heard_at;
  }
  referee->taken += (int) count;
  g_array_remove_range (referee->waiting, 0, count);
}

void
dk_referee_advance (DkReferee *referee, int ticks)
{
  for (take_turns (referee, FALSE); ticks > 0 && !referee->pace.paused; ticks--) {
    dk_match_advance (referee->match, 1);
    take_turns (referee, FALSE);
  }
}

static void
send_news (DkReferee *referee, DkChannel *channel, DkCarriage carriage, int first, int count,
           gint64 now)
{
  const DkMessage news = {
      DK_MESSAGE_NEWS,
      .game = referee->game,
      .first = first,
      .stamp = (int) (now & G_MAXINT),
      .have = referee->received,
      .pointer = referee->pointer,
      .news = {referee->stamp > 0 ? (int) ((referee->stamp + now - referee->stamp_at) & G_MAXINT)
                                  : 0,
               first + count == (int) referee->log->len, tick_of (referee), referee->taken,
               referee->pace},
      .count = count,
      .entries = count > 0 ? &g_array_index (referee->log, DkEntry, first) : NULL,
  };

  dk_channel_send (channel, carriage, &news);
}

/* A loose packet repeats all that the guest is not known to have, so a lost one costs no wait. */
static void
tell_guest (DkReferee *referee, DkChannel *channel, gint64 now)
{
  const int end = (int) referee->log->len;
  int first = MAX (referee->have, referee->sure_until);

  if (now - referee->told_at < (first < end ? DK_BUSY_MS : DK_IDLE_MS))
    return;
  referee->told_at = now;
  while (end - first > LOOSE_ENTRIES && first - referee->have < SURE_ENTRIES) {
    const int count = MIN (end - first, DK_MAX_ENTRIES);

    send_news (referee, channel, DK_CARRIAGE_SURE, first, count, now);
    referee->sure_until = first += count;
  }
  send_news (referee, channel, DK_CARRIAGE_LOOSE, first,
             end - first <= LOOSE_ENTRIES ? end - first : 0, now);
}

void
dk_referee_update (DkReferee *referee, DkChannel *channel, gint64 now)
{
  const gboolean is_over = dk_match_is_over (referee->match);

  take_turns (referee, now - referee->waiting_since > LONGEST_WAIT_MS);
  if (now - referee->heard_at > DK_SILENCE_MS)
    set_present (referee, FALSE);
  for (int role = 0; role < DK_N_ROLES; role++)
    referee->pace.computer_plays[role] = dk_match_computer_plays (referee->match, role);

  log_commands (referee);
  if (!referee->closed &&
      (is_over || (referee->present && now - referee->checked_at >= CHECK_MS))) {
    log_now (referee, (DkEntry){DK_ENTRY_CHECK, .hash = dk_sim_hash (sim_of (referee))});
    referee->checked_at = now;
    referee->closed = is_over;
  }
  if (channel != NULL && referee->ready)
    tell_guest (referee, channel, now);
}

gboolean
dk_referee_is_done (const DkReferee *referee)
{
  return referee->closed && (!referee->present || referee->have == (int) referee->log->len);
}
