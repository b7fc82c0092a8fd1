/* Reading users' JSON. json-glib parses it, after one scan for what json-glib would crash on or
 * misread: deep nesting, a second root, a repeated key, and numbers that are octal or overflow. */
#pragma once

#include "format/text.h"

#include <json-glib/json-glib.h>

/* The root, never NULL on success. Messages start with @file_name. */
JsonNode *dk_json_read (GBytes *bytes, const char *file_name, GError **error);

/* The same, but fails unless the root is an object. */
JsonObject *dk_json_read_object (GBytes *bytes, const char *file_name, GError **error);

/* Fails with DK_ERROR_NEWER_FORMAT if @object has a `format` above @format. */
gboolean dk_json_check_format (JsonObject *object, int format, const char *file_name,
                               GError **error);

/* The string in @node, which may be NULL; NULL if it holds anything else. */
const char *dk_json_get_string (JsonNode *node);

/* Takes the next token off @rest, and leaves @space, if not NULL, on the white space and comments
 * before it. A token is a bracket, comma, colon, string or word; it is empty at the end. */
DkText dk_json_next_token (DkText *rest, DkText *space);
