/* The messages of the protocol, and their bytes. Reading checks every size and range. */
#pragma once

#include "play/match/match.h"

/* Games with different ones do not meet. Raise the last part with any change to the messages or to
 * how a game plays. */
#define DK_NET_VERSION DK_VERSION "+1"

#define DK_KEY_BYTES 32
#define DK_SALT_BYTES 16
#define DK_MAX_ENTRIES 256 /* in one message */
#define DK_CHUNK_BYTES 16384
#define DK_MAX_PACKET_BYTES (DK_CHUNK_BYTES + 256)
#define DK_MAX_PACK_BYTES (64 * 1024 * 1024)
#define DK_MAX_LOG 4000000
#define DK_MAX_NET_SPEED 1024
/* With the closing zero. */
#define DK_NAME_BYTES 49
#define DK_TITLE_BYTES 256

typedef enum {
  /* Only these are not encrypted. Their bytes stay the same in all versions, as far as `version`.
   */
  DK_MESSAGE_HELLO,     /* version, key */
  DK_MESSAGE_CHALLENGE, /* version, key, salt */
  DK_MESSAGE_DENIAL,    /* version, denial */
  DK_MESSAGE_NAME,      /* name. Each side's first, which shows that it has the code */
  DK_MESSAGE_LOBBY,     /* lobby */
  DK_MESSAGE_CHOICE,    /* choice, step */
  DK_MESSAGE_OFFER,     /* game, offer */
  DK_MESSAGE_WANT,      /* game; first: the bytes of its pack that the guest has */
  DK_MESSAGE_CHUNK,     /* game, first, total, bytes */
  DK_MESSAGE_READY,     /* game, have */
  DK_MESSAGE_NEWS,      /* game, stamp, pointer, first, entries, have, and `news` */
  DK_MESSAGE_MOVES,     /* the same without `news`, from the guest */
  DK_N_MESSAGES,
} DkMessageType;

typedef enum {
  DK_DENIED_VERSION,
  DK_DENIED_CODE,
  DK_DENIED_GUESSING,
  DK_DENIED_FULL,
  DK_N_DENIALS,
} DkDenial;

typedef enum {
  DK_CHOOSE_CAMPAIGN,
  DK_CHOOSE_LEVEL,
  DK_CHOOSE_DIFFICULTY,
  DK_CHOOSE_ROLES,
  DK_N_CHOICES,
} DkLobbyChoice;

typedef struct {
  char campaign[DK_TITLE_BYTES], level[DK_TITLE_BYTES];
  DkDifficulty difficulty;
  DkRole host_role;
} DkLobby;

typedef struct {
  guint64 digest;             /* see dk_board_digest() */
  char entry[DK_TITLE_BYTES]; /* in its campaign; empty for a lone level */
  DkEngine engine;
  guint32 seed;
  DkDifficulty difficulty;
  int first_wave;
  gboolean challenge;
  int ranks[DK_MAX_UPGRADES]; /* of the level's upgrades, in their order */
  DkRole host_role, guest_role;
  gboolean practice; /* it earns nothing */
} DkOffer;

typedef enum {
  DK_ENTRY_COMMAND,
  DK_ENTRY_PING,  /* at the command's `x`, `y` */
  DK_ENTRY_CHECK, /* from the host: the game's hash at this point */
  /* From the guest, with the command's `value`. */
  DK_ENTRY_PAUSE,
  DK_ENTRY_SPEED,
  DK_ENTRY_HAND_OVER,
  DK_N_ENTRIES,
} DkEntryType;

/* One line of the host's log, or of what the guest asks for. */
typedef struct {
  DkEntryType type;
  DkCommand command; /* with the tick of any entry, and never a `tower` */
  int kind;          /* the index of that tower or spell, or -1 */
  guint64 hash;
} DkEntry;

/* What the two players share of how a game runs. */
typedef struct {
  gboolean paused;
  int speed;
  gboolean computer_plays[DK_N_ROLES];
} DkPace;

/* In eighths of a tile. */
#define DK_POINTER_STEPS 8
#define DK_NO_POINTER ((DkCell){-1, -1})

typedef struct {
  DkMessageType type;
  char version[DK_NAME_BYTES], name[DK_NAME_BYTES];
  guint8 key[DK_KEY_BYTES], salt[DK_SALT_BYTES];
  DkDenial denial;
  DkLobby lobby;
  DkLobbyChoice choice;
  int step;
  int game; /* tells one offer from another */
  DkOffer offer;
  int first, total, size;
  const guint8 *bytes; /* borrowed, from the packet if it was read */
  int stamp;           /* the sender's milliseconds */
  int have;            /* how many of the other side's entries the sender has */
  DkCell pointer;
  struct {
    int echo;          /* the guest's last stamp, plus how long ago that came */
    gboolean complete; /* the entries reach the log's end; only then do the next two count */
    int tick, taken;   /* `taken` of the guest's entries have had their turn */
    DkPace pace;
  } news;
  int count;
  DkEntry *entries; /* for reading, room for DK_MAX_ENTRIES */
} DkMessage;

GByteArray *dk_message_write (const DkMessage *message);
/* FALSE for anything that dk_message_write() cannot have made. Texts are valid UTF-8 on one line.
 */
gboolean dk_message_read (const guint8 *bytes, gsize size, DkMessage *message, DkEntry *room);
