/* A host and a guest in one process, over a simulated link, on a clock of their own. */
#pragma once

#include "base/random.h"
#include "net/guest.h"
#include "net/host.h"

/* What UDP, IP and ENet add to each packet. */
#define DK_PACKET_OVERHEAD 42

typedef struct {
  int round_trip, jitter; /* in milliseconds */
  int loss, repeats;      /* in percent */
} DkWeather;

#define DK_POOR_LINK ((DkWeather){150, 30, 5, 2})

typedef struct DkPair DkPair;

typedef struct {
  DkPair *pair;
  GQueue flights; /* toward this side */
  gint64 sure_at; /* when the last sure packet arrives */
  gint64 bytes;   /* that have come */
} DkEnd;

struct DkPair {
  DkWeather weather;
  DkRandom random;
  gint64 now;
  int frames;
  gboolean cut; /* nothing gets through */
  gboolean connected;
  gint64 call_at;
  DkEnd ends[2];        /* the host's and the guest's */
  GPtrArray *overheard; /* if it is set: the GBytes that went to the host */

  DkBoard *board;
  GBytes *pack; /* if it is set, the guest fetches it first, and it must come whole */
  DkHost *host;
  DkMatch *match;
  DkReferee *referee;
  DkGuest *guest;
  DkMatch *copy;
  DkFollower *follower;                   /* NULL until the guest is in the game */
  GArray *events;                         /* that the guest was told */
  int notices[2][DK_NOTICE_MISMATCH + 1]; /* how many of each sort each side had */
};

/* The right code, stretched once. */
const DkSecret *dk_pair_secret (void);
/* A small level with forks, spells, soldiers, volleys and all the Dragon's moves. */
DkBoard *dk_pair_board (void);

DkPair *dk_pair_new (const DkBoard *board, DkRole host_role, DkWeather weather, guint32 seed);
void dk_pair_free (DkPair *pair);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkPair, dk_pair_free)
/* As if the guest's program were started again. */
void dk_pair_replace_guest (DkPair *pair, const DkSecret *secret);

/* One frame of a sixtieth of a second. */
void dk_pair_step (DkPair *pair);
void dk_pair_run (DkPair *pair, double seconds);
/* Until the guest is in the game, and can act. Returns how many seconds that took. */
double dk_pair_meet (DkPair *pair);
/* Until both have the end of the game. */
void dk_pair_finish (DkPair *pair);

/* What a lively player of @role might send next in @sim. */
DkCommand dk_pair_invent (DkPair *pair, const DkSim *sim, DkRole role);
