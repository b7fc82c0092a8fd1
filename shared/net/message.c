#include "net/message.h"

#include "base/bounds.h"
#include "base/line.h"
#include "sim/tables.h"

/* One description of each message serves both ways: with `out` it writes, and otherwise it reads.
 */
typedef struct {
  GByteArray *out;
  const guint8 *at, *end;
  gboolean bad;
} Coder;

static const guint8 *
code_span (Coder *coder, const guint8 *bytes, gsize size)
{
  if (coder->out != NULL) {
    g_byte_array_append (coder->out, bytes, size);
    return bytes;
  }
  coder->bad |= size > (gsize) (coder->end - coder->at);
  if (coder->bad)
    return NULL;
  coder->at += size;
  return coder->at - size;
}

static void
code_bytes (Coder *coder, gpointer bytes, gsize size)
{
  const guint8 *span = code_span (coder, bytes, size);

  if (coder->out == NULL && span != NULL)
    memcpy (bytes, span, size);
}

/* Seven bits a byte, lowest first. */
static void
code_wide (Coder *coder, guint64 *value)
{
  guint64 read = 0;

  for (int shift = 0; shift < 64 && !coder->bad; shift += 7) {
    guint8 byte = (*value >> shift & 0x7f) | (*value >> shift > 0x7f ? 0x80 : 0);

    code_bytes (coder, &byte, 1);
    read |= (guint64) (byte & 0x7f) << shift;
    if (byte < 0x80) {
      *value = read;
      return;
    }
  }
  coder->bad = TRUE;
}

static int
code_number (Coder *coder, int number, int least, int most)
{
  guint64 above = (guint64) ((gint64) CLAMP (number, least, most) - least);

  code_wide (coder, &above);
  coder->bad |= above > (guint64) ((gint64) most - least);
  return coder->bad ? least : (int) (least + (gint64) above);
}

#define CODE(field, least, most) ((field) = code_number (coder, (int) (field), least, most))

static void
code_text (Coder *coder, char *text, gsize size)
{
  const int length = code_number (coder, (int) strlen (text), 0, (int) size - 1);
  const guint8 *span = code_span (coder, (const guint8 *) text, length);

  if (coder->out == NULL && span != NULL) {
    g_autofree char *read = g_strndup ((const char *) span, length);

    dk_copy_as_line (text, size, read);
  }
}

static void
code_command (Coder *coder, DkEntry *entry)
{
  static const int most_values[DK_N_ACTIONS] = {[DK_ACTION_TARGET] = DK_N_TARGETINGS - 1,
                                                [DK_ACTION_FLY] = DK_ATTACK_CHARGE,
                                                [DK_ACTION_DRAGON] = DK_DRAGON_AUTO,
                                                [DK_ACTION_GATHER] = TRUE};
  DkCommand *command = &entry->command;

  CODE (command->action, 0, DK_N_ACTIONS - 1);

  const gboolean flies = dk_action_is_flight (command->action);
  CODE (command->x, flies ? -DK_FLY_FULL : 0, flies ? DK_FLY_FULL : DK_MAX_MAP_SIDE);
  CODE (command->y, flies ? -DK_FLY_FULL : 0, flies ? DK_FLY_FULL : DK_MAX_MAP_SIDE);
  if (most_values[command->action] > 0)
    CODE (command->value, 0, most_values[command->action]);
  if (!flies)
    CODE (entry->kind, -1, 2 * DK_MAX_KINDS);
  if (command->action == DK_ACTION_RALLY) {
    CODE (command->to.x, 0, DK_MAX_MAP_SIDE);
    CODE (command->to.y, 0, DK_MAX_MAP_SIDE);
  }
}

/* Ticks never fall, so each is written as the step from the last. */
static void
code_entries (Coder *coder, DkMessage *message)
{
  int tick = 0;

  CODE (message->first, 0, DK_MAX_LOG);
  CODE (message->count, 0, DK_MAX_ENTRIES);
  for (int i = 0; i < message->count && !coder->bad; i++) {
    DkEntry entry = coder->out != NULL ? message->entries[i] : (DkEntry){.kind = -1};

    CODE (entry.type, 0, DK_N_ENTRIES - 1);
    tick = CODE (entry.command.tick, tick, DK_LAST_TICK);
    if (entry.type == DK_ENTRY_COMMAND) {
      code_command (coder, &entry);
    } else if (entry.type == DK_ENTRY_PING) {
      CODE (entry.command.x, 0, DK_MAX_MAP_SIDE);
      CODE (entry.command.y, 0, DK_MAX_MAP_SIDE);
    } else if (entry.type == DK_ENTRY_CHECK) {
      code_wide (coder, &entry.hash);
    } else {
      CODE (entry.command.value, entry.type == DK_ENTRY_SPEED,
            entry.type == DK_ENTRY_SPEED ? DK_MAX_NET_SPEED : TRUE);
    }
    if (coder->out == NULL)
      message->entries[i] = entry;
  }
}

static void
code_offer (Coder *coder, DkOffer *offer)
{
  guint64 seed = offer->seed;

  code_wide (coder, &offer->digest);
  code_text (coder, offer->entry, sizeof offer->entry);
  code_wide (coder, &seed);
  offer->seed = (guint32) seed;
  CODE (offer->engine, 0, DK_ENGINE_CLASSIC);
  CODE (offer->difficulty, 0, DK_N_DIFFICULTIES - 1);
  CODE (offer->first_wave, 0, G_MAXINT - 1);
  CODE (offer->challenge, FALSE, TRUE);
  for (int i = 0; i < DK_MAX_UPGRADES; i++)
    CODE (offer->ranks[i], 0, DK_MAX_RANKS);
  CODE (offer->host_role, 0, DK_N_ROLES - 1);
  CODE (offer->guest_role, 0, DK_N_ROLES - 1);
  CODE (offer->practice, FALSE, TRUE);
}

static void
code_play (Coder *coder, DkMessage *message)
{
  CODE (message->stamp, 0, G_MAXINT);
  CODE (message->have, 0, DK_MAX_LOG);
  CODE (message->pointer.x, -1, DK_POINTER_STEPS * DK_MAX_MAP_SIDE);
  CODE (message->pointer.y, -1, DK_POINTER_STEPS * DK_MAX_MAP_SIDE);
  code_entries (coder, message);
  if (message->type != DK_MESSAGE_NEWS)
    return;
  CODE (message->news.echo, 0, G_MAXINT);
  CODE (message->news.complete, FALSE, TRUE);
  CODE (message->news.tick, 0, DK_LAST_TICK);
  CODE (message->news.taken, 0, DK_MAX_LOG);
  CODE (message->news.pace.paused, FALSE, TRUE);
  CODE (message->news.pace.speed, 1, DK_MAX_NET_SPEED);
  for (int role = 0; role < DK_N_ROLES; role++)
    CODE (message->news.pace.computer_plays[role], FALSE, TRUE);
}

static void
code_greeting (Coder *coder, DkMessage *message)
{
  code_text (coder, message->version, sizeof message->version);
  if (!g_str_equal (message->version, DK_NET_VERSION) && coder->out == NULL)
    coder->at = coder->end;
  else if (message->type == DK_MESSAGE_DENIAL)
    CODE (message->denial, 0, DK_N_DENIALS - 1);
  else
    code_bytes (coder, message->key, sizeof message->key);
  if (message->type == DK_MESSAGE_CHALLENGE && g_str_equal (message->version, DK_NET_VERSION))
    code_bytes (coder, message->salt, sizeof message->salt);
}

static void
code_message (Coder *coder, DkMessage *message)
{
  CODE (message->type, 0, DK_N_MESSAGES - 1);
  if (message->type >= DK_MESSAGE_OFFER)
    CODE (message->game, 1, G_MAXINT);

  switch (message->type) {
  case DK_MESSAGE_NAME:
    code_text (coder, message->name, sizeof message->name);
    break;
  case DK_MESSAGE_LOBBY:
    code_text (coder, message->lobby.campaign, sizeof message->lobby.campaign);
    code_text (coder, message->lobby.level, sizeof message->lobby.level);
    CODE (message->lobby.difficulty, 0, DK_N_DIFFICULTIES - 1);
    CODE (message->lobby.host_role, 0, DK_N_ROLES - 1);
    break;
  case DK_MESSAGE_CHOICE:
    CODE (message->choice, 0, DK_N_CHOICES - 1);
    CODE (message->step, -1, 1);
    break;
  case DK_MESSAGE_OFFER:
    code_offer (coder, &message->offer);
    break;
  case DK_MESSAGE_WANT:
    CODE (message->first, 0, DK_MAX_PACK_BYTES);
    break;
  case DK_MESSAGE_CHUNK:
    CODE (message->total, 0, DK_MAX_PACK_BYTES);
    CODE (message->first, 0, message->total);
    CODE (message->size, 0, MIN (DK_CHUNK_BYTES, message->total - message->first));
    message->bytes = code_span (coder, message->bytes, message->size);
    break;
  case DK_MESSAGE_READY:
    CODE (message->have, 0, DK_MAX_LOG);
    break;
  case DK_MESSAGE_NEWS:
  case DK_MESSAGE_MOVES:
    code_play (coder, message);
    break;
  default:
    code_greeting (coder, message);
  }
}

GByteArray *
dk_message_write (const DkMessage *message)
{
  Coder coder = {g_byte_array_sized_new (64)};
  DkMessage copy = *message;

  code_message (&coder, &copy);
  return coder.out;
}

gboolean
dk_message_read (const guint8 *bytes, gsize size, DkMessage *message, DkEntry *room)
{
  if (size == 0 || size > DK_MAX_PACKET_BYTES)
    return FALSE;

  Coder coder = {NULL, bytes, bytes + size};
  *message = (DkMessage){.entries = room};
  code_message (&coder, message);
  return !coder.bad && coder.at == coder.end;
}
