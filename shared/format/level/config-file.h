/* config.json as bytes: one layer of rules, and in a level also what map-keys.h adds. */
#pragma once

#include "model/config.h"
#include "model/map.h"

#include <json-glib/json-glib.h>

/* Warnings go to @notes, which may be NULL. Messages start with @file_name. */
DkConfig *dk_config_file_read (GBytes *bytes, const char *file_name, GPtrArray *notes,
                               GError **error);

/* @source, which may be NULL, changed to set what @config does, with the keys of @map
 * if that is given. NULL where there is no @source and nothing to write. */
GBytes *dk_config_file_write (const DkConfig *config, const DkMap *map, GBytes *source);

/* Whether @config sets the key or declares the kind of @setting; with @same_value, to its value. */
gboolean dk_config_has_setting (const DkConfig *config, const DkSetting *setting,
                                gboolean same_value);

/* The JSON for the by-level @value as a list of at least @length numbers. */
JsonNode *dk_by_level_to_json (GVariant *value, guint length);
