/* Outputs: the pictures, plans and packs that a user asks for by name.
 * An output replaces an earlier one of its sort. It never replaces a part of a level or campaign,
 * and of any other file it keeps a copy; see commit.h. */
#pragma once

#include "format/level/level-store.h"

/* Whether @bytes are an output of some sort. */
typedef gboolean (*DkOutputTest) (GBytes *bytes);

/* Fails if @path is one of the files of @source, which may be NULL, or of a level or campaign in a
 * folder above it. Saving checks this too; call it to refuse before long work. */
gboolean dk_output_check (const char *path, DkLevelStore *source, GError **error);

gboolean dk_output_save (const char *path, GBytes *bytes, DkOutputTest is_same_sort,
                         DkLevelStore *source, GError **error);
