/* Drafts: unsaved work, kept in the XDG state folder so that a crash loses none of it.
 * A draft is a folder with a whole level and a draft.json that says where the level belongs. The
 * editor that writes it holds a lock on it, so a draft without a lock is one to offer back. */
#pragma once

#include "core/document.h"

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

/* A keeper writes a document's draft on a thread, soon after each change, and removes it whenever
 * the document is saved. */
typedef struct DkDraftKeeper DkDraftKeeper;

/* Told, on the main thread, why a draft could not be written. */
typedef void (*DkDraftFailed) (const GError *error, gpointer user_data);

DkDraftKeeper *dk_draft_keeper_new (DkDocument *document);

/* Opens the draft at @folder as a modified document with its home and spellings. The keeper goes
 * on writing to the same draft. */
DkDraftKeeper *dk_draft_keeper_recover (const char *folder, GError **error);

DkDocument *dk_draft_keeper_get_document (DkDraftKeeper *keeper);
const char *dk_draft_keeper_get_folder (DkDraftKeeper *keeper);
void dk_draft_keeper_on_failure (DkDraftKeeper *keeper, DkDraftFailed failed, gpointer user_data);

/* Removes the draft if @discard. Otherwise brings it up to date and leaves it to be recovered. */
void dk_draft_keeper_close (DkDraftKeeper *keeper, gboolean discard);
