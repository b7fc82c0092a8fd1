/* Reading the members of a user file. One that is missing or of the wrong type gives the fallback,
 * where json-glib's own getters would complain. */
#pragma once

#include <json-glib/json-glib.h>

const char *dk_member_text (JsonObject *object, const char *key, const char *fallback);
gboolean dk_member_is_true (JsonObject *object, const char *key);

/* A whole number from 0 to @max. */
int dk_member_count (JsonObject *object, const char *key, int max, int fallback);
