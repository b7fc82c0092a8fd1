/* level.json: the waves, read in every known spelling and written back in the file's own. */
#pragma once

#include "model/level.h"

/* Warnings go to @notes, which may be NULL. Messages start with @file_name. */
DkWaves *dk_waves_json_read (GBytes *bytes, const char *file_name, GPtrArray *notes,
                             GError **error);

/* @source, which the origins in @waves refer to, changed to say what @waves do. Without a
 * @source, a new file in the classic spellings. @rules has the config's names for kinds. */
GBytes *dk_waves_json_write (const DkWaves *waves, const DkRules *rules, GBytes *source);

/* Fails with DK_ERROR_LIMIT if @count enemies are too many for a level. */
gboolean dk_waves_check_count (int count, const char *file_name, GError **error);
