#include "net/cipher.h"

#include <sodium.h>

#define STRETCH_PASSES 2
#define STRETCH_BYTES ((size_t) 16 * 1024 * 1024)
/* An encrypted packet starts with this plus its carriage, and then its number. */
#define SEALED 0x80
#define HEAD_BYTES 5
#define TAG_BYTES crypto_aead_chacha20poly1305_ietf_ABYTES

DkSecret
dk_secret_make (const char *code)
{
  g_autofree char *valid = g_utf8_make_valid (code, -1);
  g_autofree char *normal = g_utf8_normalize (valid, -1, G_NORMALIZE_NFKC);
  g_autofree char *folded = g_utf8_casefold (normal, -1);
  g_auto (GStrv) parts = g_strsplit_set (folded, " -\t\r\n", -1);
  g_autofree char *bare = g_strjoinv ("", parts);
  DkSecret secret = {0};

  if (sodium_init () < 0)
    g_error ("libsodium cannot start");
  g_strlcpy (secret.code, bare, sizeof secret.code);
  return secret;
}

void
dk_secret_stretch (DkSecret *secret, const guint8 *salt)
{
  if (secret->stretched && (salt == NULL || memcmp (salt, secret->salt, DK_SALT_BYTES) == 0))
    return;
  if (salt != NULL)
    memcpy (secret->salt, salt, DK_SALT_BYTES);
  else
    randombytes_buf (secret->salt, DK_SALT_BYTES);
  if (crypto_pwhash (secret->key, DK_KEY_BYTES, secret->code, strlen (secret->code), secret->salt,
                     STRETCH_PASSES, STRETCH_BYTES, crypto_pwhash_ALG_ARGON2ID13) != 0)
    g_error ("There is no memory to make a key");
  secret->stretched = TRUE;
}

DkChannel
dk_channel_make (DkWire wire, int peer)
{
  DkChannel channel = {wire, peer};

  crypto_kx_keypair (channel.public_key, channel.private_key);
  return channel;
}

gboolean
dk_channel_agree (DkChannel *channel, const DkSecret *secret, const guint8 *their_key,
                  gboolean is_host)
{
  guint8 in[DK_KEY_BYTES], out[DK_KEY_BYTES];

  channel->keyed = (is_host ? crypto_kx_server_session_keys : crypto_kx_client_session_keys) (
                       in, out, channel->public_key, channel->private_key, their_key) == 0;
  sodium_memzero (channel->private_key, DK_KEY_BYTES);
  if (channel->keyed) {
    crypto_generichash (channel->in_key, DK_KEY_BYTES, in, DK_KEY_BYTES, secret->key, DK_KEY_BYTES);
    crypto_generichash (channel->out_key, DK_KEY_BYTES, out, DK_KEY_BYTES, secret->key,
                        DK_KEY_BYTES);
  }
  return channel->keyed;
}

/* The head is also the nonce, so it cannot be changed on the way. */
static GByteArray *
seal (DkChannel *channel, DkCarriage carriage, const GByteArray *plain)
{
  GByteArray *packet =
      g_byte_array_set_size (g_byte_array_new (), HEAD_BYTES + plain->len + TAG_BYTES);
  const guint32 number = ++channel->sent[carriage], little = GUINT32_TO_LE (number);
  guint8 nonce[crypto_aead_chacha20poly1305_ietf_NPUBBYTES] = {SEALED + carriage};

  memcpy (nonce + 1, &little, sizeof little);
  memcpy (packet->data, nonce, HEAD_BYTES);
  crypto_aead_chacha20poly1305_ietf_encrypt (packet->data + HEAD_BYTES, NULL, plain->data,
                                             plain->len, NULL, 0, NULL, nonce, channel->out_key);
  return packet;
}

void
dk_channel_send (DkChannel *channel, DkCarriage carriage, const DkMessage *message)
{
  const gboolean is_secret = message->type >= DK_MESSAGE_NAME;

  if (channel->wire.send == NULL ||
      (is_secret && (!channel->keyed || channel->sent[carriage] == G_MAXUINT32)))
    return;

  g_autoptr (GByteArray) plain = dk_message_write (message);
  g_autoptr (GByteArray) sealed = is_secret ? seal (channel, carriage, plain) : NULL;
  channel->wire.send (channel->wire.data, channel->peer, carriage, is_secret ? sealed : plain);
}

/* Notes an authentic packet's @number. FALSE if it was seen before, or is too old to tell. */
static gboolean
is_new (DkChannel *channel, DkCarriage carriage, guint32 number)
{
  guint32 *newest = &channel->newest[carriage];
  guint64 *seen = &channel->seen[carriage];

  if (number > *newest) {
    *seen = number - *newest < 64 ? *seen << (number - *newest) : 0;
    *newest = number;
  }
  if (*newest - number >= 64 || (*seen >> (*newest - number) & 1))
    return FALSE;
  *seen |= (guint64) 1 << (*newest - number);
  return TRUE;
}

const DkMessage *
dk_channel_open (DkChannel *channel, const DkArrived *packet, DkInbox *inbox)
{
  guint8 nonce[crypto_aead_chacha20poly1305_ietf_NPUBBYTES] = {0};
  DkMessage *message = &inbox->message;
  guint32 number = 0;

  if (packet->size == 0 || packet->size > DK_MAX_PACKET_BYTES)
    return NULL;
  if (packet->bytes[0] < SEALED)
    return dk_message_read (packet->bytes, packet->size, message, inbox->entries) &&
                   (channel->keyed ? message->type == DK_MESSAGE_DENIAL
                                   : message->type < DK_MESSAGE_NAME)
               ? message
               : NULL;
  if (!channel->keyed || packet->size < HEAD_BYTES + TAG_BYTES ||
      packet->bytes[0] >= SEALED + DK_N_CARRIAGES)
    return NULL;

  memcpy (nonce, packet->bytes, HEAD_BYTES);
  memcpy (&number, nonce + 1, sizeof number);
  return crypto_aead_chacha20poly1305_ietf_decrypt (
             inbox->plain, NULL, NULL, packet->bytes + HEAD_BYTES, packet->size - HEAD_BYTES, NULL,
             0, nonce, channel->in_key) == 0 &&
                 is_new (channel, nonce[0] - SEALED, GUINT32_FROM_LE (number)) &&
                 dk_message_read (inbox->plain, packet->size - HEAD_BYTES - TAG_BYTES, message,
                                  inbox->entries) &&
                 message->type >= DK_MESSAGE_NAME
             ? message
             : NULL;
}
