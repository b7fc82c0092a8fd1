/* Secrecy between two games that know the same code.
 * The code is stretched with Argon2id. Each connection mixes that with a fresh X25519 exchange into
 * a ChaCha20-Poly1305 key for each direction. */
#pragma once

#include "net/message.h"
#include "net/wire.h"

typedef struct {
  char code[DK_TITLE_BYTES];
  gboolean stretched;
  guint8 salt[DK_SALT_BYTES], key[DK_KEY_BYTES];
} DkSecret;

/* Letter case, spaces, hyphens and full-width forms make no difference in @code. */
DkSecret dk_secret_make (const char *code);
/* Takes some 20 ms, unless it was done with @salt before. With NULL it keeps its salt, or draws
 * one. */
void dk_secret_stretch (DkSecret *secret, const guint8 *salt);

/* One connection. */
typedef struct {
  DkWire wire;
  int peer;
  guint8 public_key[DK_KEY_BYTES], private_key[DK_KEY_BYTES];
  gboolean keyed;
  guint8 in_key[DK_KEY_BYTES], out_key[DK_KEY_BYTES];
  guint32 sent[DK_N_CARRIAGES], newest[DK_N_CARRIAGES];
  guint64 seen[DK_N_CARRIAGES]; /* a bit for each of the numbers up to `newest` */
} DkChannel;

DkChannel dk_channel_make (DkWire wire, int peer);
/* FALSE for a key that is no good. */
gboolean dk_channel_agree (DkChannel *channel, const DkSecret *secret, const guint8 *their_key,
                           gboolean is_host);

void dk_channel_send (DkChannel *channel, DkCarriage carriage, const DkMessage *message);

/* Room for a message that is read. */
typedef struct {
  DkMessage message;
  DkEntry entries[DK_MAX_ENTRIES];
  guint8 plain[DK_MAX_PACKET_BYTES];
} DkInbox;

/* The message in a packet; NULL if that is forged, repeated or damaged. */
const DkMessage *dk_channel_open (DkChannel *channel, const DkArrived *packet, DkInbox *inbox);
