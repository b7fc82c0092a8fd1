/* The library of kinds: those that Dragonkeep ships, and the designer's own. Each half is held as a
 * level whose map and waves mean nothing. */
#pragma once

#include "model/level.h"

typedef enum {
  DK_LIBRARY_OWN,
  DK_LIBRARY_SHIPPED,
  DK_N_LIBRARIES,
} DkLibrary;

DkLevel *dk_library_open (DkLibrary library, GError **error);

/* The file of its asset called @name. */
char *dk_library_path (DkLibrary library, const char *name);

/* Puts @kind of @level, with what it needs, into the designer's library. It replaces one of that
 * name. */
gboolean dk_library_save (const DkLevel *level, DkSection section, const char *kind,
                          GError **error);

/* Adds the kinds of the campaign or level in @folder that the designer's library has no namesake
 * of. Returns how many, or -1. */
int dk_library_import (const char *folder, GError **error);
