/* What is kept of a game: its recording, and a checkpoint to go on from.
 * There is one checkpoint. It is the recording so far, so resuming plays the game again, unseen,
 * on the level as it was then. */
#pragma once

#include "logic/played-levels.h"
#include "logic/session.h"

gboolean dk_checkpoint_save (const DkSession *session, GError **error);

/* Whether there is one. See dk_user_file_load () for @notice. */
gboolean dk_checkpoint_exists (char **notice);

/* The saved game, paused. */
DkSession *dk_checkpoint_resume (GError **error);

/* Forgets the checkpoint if it is of the level at @path, or whatever it is of for NULL. */
void dk_checkpoint_drop (const char *path);

/* Adds the game so far to the recordings of its level. */
gboolean dk_recording_save (const DkSession *session, GError **error);

/* Writes down a DK_NOTICE_MISMATCH in @session, with the commands that led to it. Returns the
 * file's path, or NULL if it cannot be written. */
char *dk_mismatch_report (const DkSession *session, const DkNotice *notice);

/* The path of the newest recording of the level in @folder, or NULL. */
char *dk_recording_find_latest (const char *folder);
