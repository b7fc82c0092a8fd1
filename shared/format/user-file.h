/* The small JSON files that Dragonkeep keeps for a user: settings, progress, checkpoints.
 * Each is an object with a `format` number. */
#pragma once

#include <json-glib/json-glib.h>

/* Never fails: a missing file gives an empty object. So does a damaged one, which is set aside,
 * and one of a format newer than @format, which is left alone; both set @notice, a translated
 * sentence for the user. */
JsonObject *dk_user_file_load (const char *path, int format, char **notice);

/* Saves durably, making the folders. Fails with DK_ERROR_NEWER_FORMAT rather than replace one. */
gboolean dk_user_file_save (const char *path, int format, JsonObject *object, GError **error);
