/* Digests that are the same on every machine and in every release, since plans store them. */
#pragma once

#include "base/random.h"

static inline guint64
dk_digest (const gint64 *values, gsize count)
{
  guint64 hash = count;

  for (gsize i = 0; i < count; i++)
    hash = dk_mix (hash + (guint64) values[i]) + i;
  return hash;
}

#define DK_DIGEST(...) dk_digest ((gint64[]){__VA_ARGS__}, G_N_ELEMENTS (((gint64[]){__VA_ARGS__})))

static inline guint64
dk_digest_text (const char *text)
{
  guint64 hash = 1;

  for (; *text != '\0'; text++)
    hash = dk_mix (hash + (guchar) *text);
  return hash;
}
