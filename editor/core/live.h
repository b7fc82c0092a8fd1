/* The editor's end of a play-test's link: it sends each edit to the running game, and shows that
 * game on the map as the document's preview. Both happen on threads. */
#pragma once

#include "core/document.h"

typedef struct DkLive DkLive;

/* @link is the play-test's folder. */
DkLive *dk_live_new (DkDocument *document, const char *link);
void dk_live_free (DkLive *live);

/* Has the game start again, at @wave. */
void dk_live_restart (DkLive *live, int wave);
