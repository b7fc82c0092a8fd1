/* The watcher: notices when something happens to a set of files, whether they exist or not. */
#pragma once

#include <glib.h>

typedef struct DkWatcher DkWatcher;

/* Calls @touched once the files have come to rest after any event, our own saves included. */
DkWatcher *dk_watcher_new (void (*touched) (gpointer user_data), gpointer user_data);
void dk_watcher_free (DkWatcher *watcher);

/* Takes @paths, and watches them in place of the ones before. */
void dk_watcher_follow (DkWatcher *watcher, GStrv paths);
