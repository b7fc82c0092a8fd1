/* What the fuzz targets share. Each one reads its input, and checks that what it could read
 * survives being changed, written and read again.
 * The build links each target to replay.c, which runs its seeds; fuzz.sh runs it under libFuzzer.
 */
#pragma once

#include <glib.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* Checks that reading gave a @result or else an @error that can be shown, and returns which. */
static inline gboolean
was_read (gconstpointer result, const GError *error)
{
  g_assert_true ((result == NULL) == (error != NULL));
  g_assert_true (error == NULL || g_utf8_validate (error->message, -1, NULL));
  return result != NULL;
}
