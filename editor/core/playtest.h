/* A play-test: the game as a child process, on a snapshot of a document's unsaved level.
 * The snapshot is written, and the finished game replayed, on a thread. */
#pragma once

#include "core/document.h"

#include <gio/gio.h>

typedef struct {
  int wave;           /* to start from, counted from 0 */
  const DkPlan *plan; /* for the game to follow; may be NULL */
  /* A command line to run in place of our game, in a throwaway mirror of that game's folder with
   * the level laid over it. "%f" in it stands for the mirror. May be NULL or empty. */
  const char *command;
  /* That game's folder. If NULL or empty, it is the one around the command's program, or else the
   * one around the level. Without any, the mirror holds only a classic export. */
  const char *folder;
  gboolean hosts; /* our game waits for a guest on another machine */
} DkPlaytestOptions;

/* Cancelling asks the game to end, and ends it if it does not. Returns the folder of its link, for
 * live.h, or NULL if the game is not ours. A later wave starts with the towers of the document's
 * last run, or else the solver's. */
char *dk_playtest_run (DkDocument *document, DkPlaytestOptions options, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer user_data);

/* Fails if the game could not start, or crashed. @analysis gets what happened in the game, also in
 * a cancelled one, or NULL where that is not known, as with the user's own command. Its cells are
 * left out if the routes have been edited since. A game in which the
 * designer built something becomes the document's last run. */
gboolean dk_playtest_finish (GAsyncResult *result, DkAnalysis **analysis, GError **error);

/* Returns once no play-test is left, so that a program that has cancelled its own can end without
 * leaving a game or a snapshot behind. */
void dk_playtests_wait (void);
