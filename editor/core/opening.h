/* An opening: a level being read and checked on a thread, while a window is made for it. */
#pragma once

#include "core/document.h"

typedef struct DkOpening DkOpening;

/* The arguments are those of dk_document_open (). */
DkOpening *dk_opening_new (const char *path, const char *waves, const char *config);
/* The same for files that were open before, of which only the first has to be there still. */
DkOpening *dk_opening_new_again (const char *path, const char *waves, const char *config);

/* Waits for the thread. */
void dk_opening_free (DkOpening *opening);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkOpening, dk_opening_free)

const char *dk_opening_get_path (const DkOpening *opening);
/* Whether the path leads to a campaign or a pack, which is not read here. */
gboolean dk_opening_is_campaign (const DkOpening *opening);
/* Whether it was told which files go with the map. */
gboolean dk_opening_is_picked (const DkOpening *opening);

/* Waits for the level, once. */
DkDocument *dk_opening_finish (DkOpening *opening, GError **error);
