/* Keeping the draft of a document up to date. */
#pragma once

#include "core/drafts.h"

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
