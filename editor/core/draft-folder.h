/* One draft on disk, for the keeper that writes it. drafts.h is the public side. */
#pragma once

#include "core/drafts.h"

/* All that a draft holds. It shares nothing with the document, so it can go to a thread. */
typedef struct {
  DkLevel *level;
  DkLevelStore *origin; /* may be NULL */
  gboolean titled, conflicted;
  char *title;
} DkDraftContent;

/* A path for a new draft. */
char *dk_draft_new_folder (void);

/* Makes @folder if need be, and returns a descriptor that holds its lock, or -1. */
int dk_draft_lock (const char *folder, GError **error);

gboolean dk_draft_write (const char *folder, DkDraftContent *content, GError **error);
DkDocument *dk_draft_read (const char *folder, GError **error);
