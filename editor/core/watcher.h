/* The watcher: notices when another program changes a document's files or its tileset. */
#pragma once

#include "core/document.h"

typedef struct DkWatcher DkWatcher;

/* Calls @changed once the files have come to rest and differ from what was last read or saved.
 * It follows the document to a new home. */
DkWatcher *dk_watcher_new (DkDocument *document, void (*changed) (gpointer user_data),
                           gpointer user_data);
void dk_watcher_free (DkWatcher *watcher);
