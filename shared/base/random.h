/* A seeded random stream (SplitMix64) that is one plain word, so that copying a game copies its
 * luck. GRand is 2.5 kB on the heap. */
#pragma once

#include <glib.h>

typedef struct {
  guint64 state;
} DkRandom;

/* Scrambles @value; also the step of a hash. */
static inline guint64
dk_mix (guint64 value)
{
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
  value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
  return value ^ (value >> 31);
}

/* The stream numbered @stream of @seed. */
static inline DkRandom
dk_random_seeded (guint64 seed, guint64 stream)
{
  return (DkRandom){dk_mix (dk_mix (seed + 1) + stream)};
}

static inline guint32
dk_random_next (DkRandom *random)
{
  random->state += 0x9e3779b97f4a7c15U;
  return dk_mix (random->state) >> 32;
}

/* From 0 to @count - 1. */
static inline int
dk_random_below (DkRandom *random, int count)
{
  return (int) (((guint64) dk_random_next (random) * (guint32) count) >> 32);
}

/* From @low to @high, both included. */
static inline int
dk_random_between (DkRandom *random, int low, int high)
{
  return low + dk_random_below (random, high - low + 1);
}

/* From 0 up to, but not including, 1. */
static inline double
dk_random_unit (DkRandom *random)
{
  return dk_random_next (random) / 4294967296.0;
}
