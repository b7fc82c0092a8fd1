#include "logic/json-members.h"

static JsonNode *
get_typed (JsonObject *object, const char *key, GType type)
{
  JsonNode *node = json_object_get_member (object, key);

  return node != NULL && json_node_get_value_type (node) == type ? node : NULL;
}

const char *
dk_member_text (JsonObject *object, const char *key, const char *fallback)
{
  JsonNode *node = get_typed (object, key, G_TYPE_STRING);

  return node != NULL ? json_node_get_string (node) : fallback;
}

gboolean
dk_member_is_true (JsonObject *object, const char *key)
{
  JsonNode *node = get_typed (object, key, G_TYPE_BOOLEAN);

  return node != NULL && json_node_get_boolean (node);
}

int
dk_member_count (JsonObject *object, const char *key, int max, int fallback)
{
  JsonNode *node = get_typed (object, key, G_TYPE_INT64);
  gint64 count = node != NULL ? json_node_get_int (node) : fallback;

  return (int) CLAMP (count, 0, max);
}
