/* Reading users' JSON. json-glib parses it, after one scan for what json-glib would crash on or
 * misread: deep nesting, a second root, a repeated key, a stray backslash, and numbers that are
 * octal or overflow. */
#pragma once

#include "format/io/text.h"
#include "model/spelling.h"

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

/* The objects in the list that @object has under @key; none if it has no such list. */
GPtrArray *dk_json_list_objects (JsonObject *object, const char *key);

typedef struct {
  JsonObjectIter iter;
  const char *name;
  JsonNode *node;
} DkJsonMember;

DkJsonMember dk_json_members (JsonObject *object);

/* A loop over the members of @object in the file's order, with a DkJsonMember called @member. */
#define DK_JSON_FOREACH(object, member)                                                            \
  for (DkJsonMember member = dk_json_members (object);                                             \
       json_object_iter_next_ordered (&(member).iter, &(member).name, &(member).node);)

/* The first member of @object whose key is a spelling of @key, or NULL. */
JsonNode *dk_json_member (JsonObject *object, DkScope scope, const char *key);

/* Takes the next token off @rest, and leaves @space, if not NULL, on the white space and comments
 * before it. A token is a bracket, comma, colon, string or word; it is empty at the end. */
DkText dk_json_next_token (DkText *rest, DkText *space);
