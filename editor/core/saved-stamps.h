/* The stamps that the designer keeps, by name, for all levels. */
#pragma once

#include "core/stamp.h"

/* Of a saved stamp. */
#define DK_MAX_SAVED_SIDE 128

typedef struct {
  char *name;
  DkStamp *stamp;
} DkSavedStamp;

/* Oldest first, in an array that frees them. See dk_user_file_load () for @notice. */
GPtrArray *dk_saved_stamps_load (char **notice);

/* Adds @stamp as @name, with a number after it if that is taken. */
gboolean dk_saved_stamps_add (const char *name, const DkStamp *stamp, GError **error);
gboolean dk_saved_stamps_remove (const char *name, GError **error);
