/* Drafts: unsaved work, kept in the XDG state folder so that a crash loses none of it.
 * A draft is a folder with a whole level and a draft.json that says where the level belongs. The
 * editor that writes it holds a lock on it, so a draft without a lock is one to offer back. */
#pragma once

#include "core/document.h"

/* All that a draft holds. It shares nothing with the document, so it can go to a thread. */
typedef struct {
  DkLevel *level;
  DkLevelStore *origin; /* may be NULL */
  gboolean titled, conflicted;
  char *title;
} DkDraftContent;

/* A path for a new draft. */
char *dk_draft_new_folder (void);

/* Makes @folder if need be, and returns its lock for dk_unlock (), or -1. */
int dk_draft_lock (const char *folder, GError **error);

gboolean dk_draft_write (const char *folder, DkDraftContent *content, GError **error);
DkDocument *dk_draft_read (const char *folder, GError **error);

typedef struct {
  char *folder; /* names the draft */
  char *title;
  char *home;      /* the folder of the level that it is a draft of; NULL if that was untitled */
  GDateTime *time; /* of the last edit that it holds */
} DkDraft;

/* The drafts that no running editor holds, newest first, in an array that frees them. */
GPtrArray *dk_drafts_list (void);

/* The level in the draft at @folder, for a thumbnail. May be called on any thread. */
DkLevel *dk_draft_peek (const char *folder, GError **error);

/* Deletes the draft at @folder for good. */
void dk_draft_discard (const char *folder);
