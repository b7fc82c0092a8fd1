#include "net/door.h"

#include "base/random.h"

#define GREETING_MS 8000
/* From one machine. */
#define GUESSES_AT_ONCE 5
#define GUESSES_A_SECOND 0.1
#define PACKETS_AT_ONCE 600
#define PACKETS_A_SECOND 300
/* A guest speaks many times a second. After this long another with the code may take its place. */
#define QUIET_MS 400

static void
forget (DkDoor *door, DkCaller *caller)
{
  if (door->guest == caller)
    door->guest = NULL;
  *caller = (DkCaller){0};
}

static void
send_away (DkDoor *door, DkCaller *caller)
{
  door->wire.drop (door->wire.data, (int) (caller - door->callers));
  forget (door, caller);
}

static void
deny (DkDoor *door, DkCaller *caller, DkDenial why)
{
  dk_channel_send (&caller->channel, DK_CARRIAGE_SURE,
                   &(DkMessage){DK_MESSAGE_DENIAL, DK_NET_VERSION, .denial = why});
  send_away (door, caller);
}

static void
challenge (DkDoor *door, DkCaller *caller, const DkMessage *hello)
{
  DkMessage answer = {DK_MESSAGE_CHALLENGE, DK_NET_VERSION};

  if (hello != NULL && hello->type == DK_MESSAGE_HELLO &&
      !g_str_equal (hello->version, DK_NET_VERSION)) {
    deny (door, caller, DK_DENIED_VERSION);
  } else if (hello == NULL || hello->type != DK_MESSAGE_HELLO ||
             !dk_channel_agree (&caller->channel, &door->secret, hello->key, TRUE)) {
    send_away (door, caller);
  } else {
    memcpy (answer.key, caller->channel.public_key, sizeof answer.key);
    memcpy (answer.salt, door->secret.salt, sizeof answer.salt);
    dk_channel_send (&caller->channel, DK_CARRIAGE_SURE, &answer);
    caller->state = DK_CALLER_CHALLENGED;
  }
}

/* The caller proves itself first, so one without the code gets nothing to try guesses on. */
static gboolean
judge_proof (DkDoor *door, DkCaller *caller, const DkMessage *proof, gint64 now)
{
  DkAllowance *guesses = &door->guesses[dk_mix (caller->source) % DK_SOURCE_SLOTS];

  if (!dk_allowance_is_left (guesses, now, GUESSES_A_SECOND, GUESSES_AT_ONCE)) {
    deny (door, caller, DK_DENIED_GUESSING);
  } else if (proof == NULL || proof->type != DK_MESSAGE_NAME) {
    guesses->used++;
    deny (door, caller, DK_DENIED_CODE);
  } else if (door->guest != NULL && now - door->guest->heard_at < QUIET_MS) {
    deny (door, caller, DK_DENIED_FULL);
  } else {
    if (door->guest != NULL)
      send_away (door, door->guest);
    caller->state = DK_CALLER_IN;
    caller->heard_at = now;
    door->guest = caller;
  }
  return door->guest == caller;
}

const DkMessage *
dk_door_receive (DkDoor *door, const DkArrived *arrived, gint64 now)
{
  DkCaller *caller = &door->callers[arrived->peer];

  if (arrived->type != DK_ARRIVAL_PACKET) {
    forget (door, caller);
    if (arrived->type == DK_ARRIVAL_CONNECTED)
      *caller = (DkCaller){DK_CALLER_NEW, dk_channel_make (door->wire, arrived->peer),
                           arrived->source, now};
    return NULL;
  }
  if (caller->state == DK_CALLER_NONE)
    return NULL;
  if (!dk_allowance_take (&caller->packets, now, PACKETS_A_SECOND, PACKETS_AT_ONCE)) {
    send_away (door, caller);
    return NULL;
  }

  const DkMessage *message = dk_channel_open (&caller->channel, arrived, &door->inbox);
  if (caller->state == DK_CALLER_NEW) {
    challenge (door, caller, message);
    return NULL;
  }
  if (caller->state == DK_CALLER_CHALLENGED)
    return judge_proof (door, caller, message, now) ? message : NULL;
  if (message == NULL || message->type <= DK_MESSAGE_NAME)
    return NULL;
  caller->heard_at = now;
  return message;
}

void
dk_door_update (DkDoor *door, gint64 now)
{
  for (DkCaller *caller = door->callers; caller < door->callers + DK_MAX_PEERS; caller++)
    if (caller->state != DK_CALLER_NONE && caller != door->guest &&
        now - caller->came_at > GREETING_MS)
      send_away (door, caller);
}

void
dk_door_close (DkDoor *door)
{
  for (DkCaller *caller = door->callers; caller < door->callers + DK_MAX_PEERS; caller++)
    if (caller->state != DK_CALLER_NONE)
      send_away (door, caller);
}
