/* A track is one channel of sound: a GArray of float at SAMPLE_RATE, with full scale at 1. */
#pragma once

#include <glib.h>

#define SAMPLE_RATE 44100

typedef GArray Track;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Track, g_array_unref)

static inline float *
track_samples (const Track *track)
{
  return &g_array_index (track, float, 0);
}

guint seconds_to_samples (double seconds);
double decibels_to_gain (double decibels);

/* Returns `length` samples of silence. */
Track *track_new (guint length);

/* Mixes `sound` in from sample `start`, and grows the track to hold it. */
void track_add (Track *track, const Track *sound, guint start, double gain);

/* Makes a loop of `length` samples: whatever rings past the end is mixed into the beginning. */
void track_wrap (Track *track, guint length);

/* Cuts off the inaudible tail and fades both ends to zero. */
void track_trim (Track *track);

/* A thump of a few cycles is lopsided; this centres it on zero. The track grows by a cycle. */
void track_cut_rumble (Track *track);

void track_scale (Track *track, double gain);

/* Rounds off the few highest peaks, which leaves room for the overshoot of lossy coding. */
void track_limit (Track *track);

/* Rounds off the peaks of `track` that would pass the limit when it is added to `base`, which is as
 * long and already limited. Any share of `track` then fits too. */
void track_limit_over (Track *track, const Track *base);

/* Returns the RMS of the loudest `seconds`, with the bass counted less, as the ear does. */
double track_loudness (const Track *track, double seconds);
double track_peak (const Track *track);
