/* A wire: whatever carries packets between two games. The protocol knows no sockets and no clock.
 * Times are milliseconds on any steady clock. */
#pragma once

#include <glib.h>

/* Peers are numbered below this. A guest's only peer is 0. */
#define DK_MAX_PEERS 8
/* A peer that has been silent for this long is taken to be gone. */
#define DK_SILENCE_MS 1500

typedef enum {
  DK_CARRIAGE_SURE,  /* arrives once and in order, while the connection lasts */
  DK_CARRIAGE_LOOSE, /* may be lost, repeated or overtaken */
  DK_N_CARRIAGES,
} DkCarriage;

typedef struct {
  void (*send) (gpointer data, int peer, DkCarriage carriage, const GByteArray *packet);
  /* Ends the connection, after what was sent. No arrival reports that. */
  void (*drop) (gpointer data, int peer);
  gpointer data;
} DkWire;

typedef struct {
  enum {
    DK_ARRIVAL_CONNECTED,
    DK_ARRIVAL_PACKET,
    DK_ARRIVAL_GONE
  } type;
  int peer;
  guint32 source; /* the same for all connections from one machine */
  const guint8 *bytes;
  gsize size;
} DkArrived;

/* Allows @burst things at once, and @a_second in the long run. Starts from zeroes. */
typedef struct {
  double used;
  gint64 at;
} DkAllowance;

static inline gboolean
dk_allowance_is_left (DkAllowance *allowance, gint64 now, double a_second, double burst)
{
  allowance->used = MAX (0, allowance->used - a_second * (double) (now - allowance->at) / 1000);
  allowance->at = now;
  return allowance->used + 1 <= burst;
}

static inline gboolean
dk_allowance_take (DkAllowance *allowance, gint64 now, double a_second, double burst)
{
  const gboolean is_left = dk_allowance_is_left (allowance, now, a_second, burst);

  allowance->used += is_left;
  return is_left;
}
