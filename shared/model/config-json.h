/* Config values to and from parsed JSON. The bytes of users' files are the business of `format`;
 * this much lives in the model because the built-in rules are JSON too. */
#pragma once

#include "model/config.h"

#include <json-glib/json-glib.h>

/* Reads a finite number, also one in quotes. */
gboolean dk_json_get_number (JsonNode *node, double *number);

/* A node for @number: an integer where it is whole. */
JsonNode *dk_json_new_number (double number);

/* @node as short text, for a message that quotes what was found. */
char *dk_json_quote (JsonNode *node);

/* Reads a config. Keys that it does not know go to @problems (may be NULL) as `unknown-key`.
 * Messages start with @file_name. */
DkConfig *dk_config_from_json (JsonNode *root, const char *file_name, GPtrArray *problems,
                               GError **error);

/* The JSON for @value. A by-level value of one number comes out as that number. */
JsonNode *dk_property_to_json (const DkProperty *property, GVariant *value);
