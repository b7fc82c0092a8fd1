/* The small JSON files that Dragonkeep keeps for a user: settings, progress, checkpoints.
 * Each is an object with a `format` number. */
#pragma once

#include <json-glib/json-glib.h>

/* Never fails: a missing file gives an empty object. So does a damaged one, which is set aside,
 * and one of a format newer than @format, which is left alone; both set @notice, a translated
 * sentence for the user. */
JsonObject *dk_user_file_load (const char *path, int format, char **notice);

/* Has @edit change the file's members as they are at this moment, and saves that durably, making
 * the folders. If another program saves in between, it starts over. Fails with
 * DK_ERROR_NEWER_FORMAT rather than replace one. */
gboolean dk_user_file_update (const char *path, int format,
                              void (*edit) (JsonObject *object, gpointer data), gpointer data,
                              GError **error);

/* Stores the members in which @object differs from @before, so that what another program has set
 * meanwhile stays. Without @before, the file becomes @object. */
gboolean dk_user_file_save (const char *path, int format, JsonObject *before, JsonObject *object,
                            GError **error);
