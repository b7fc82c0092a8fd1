/* map.csv: reading it in every form that people have, and writing it back with the least change. */
#pragma once

#include "model/problem.h"

/* How a file that was read is laid out. */
typedef struct {
  char separator;
  int width;
  gboolean plain; /* it has only what a classic loader reads: full cells, commas and LF */
} DkMapLayout;

/* Fails with DK_ERROR_LIMIT for a map that is too large. */
gboolean dk_map_check_size (int width, int height, const char *file_name, GError **error);

/* Warnings go to @notes. It and @layout may be NULL. Messages start with @file_name. */
DkMap *dk_map_csv_read (GBytes *bytes, const char *file_name, DkMapLayout *layout, GPtrArray *notes,
                        GError **error);

/* @source, which was read with @layout, with the cells that differ from @detailed's replaced.
 * Without a @source, a plain file. */
GBytes *dk_map_csv_write (const DkMap *detailed, GBytes *source, const DkMapLayout *layout);
