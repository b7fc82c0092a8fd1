#include "format/classic/classic-json.h"

#include "format/json/json-edit.h"
#include "format/json/json-read.h"
#include "format/level/config-file.h"
#include "model/config-json.h"

JsonNode *
dk_classic_parse_saved (GBytes *bytes, const char *file_name, GError **error)
{
  g_autoptr (GBytes) taken = bytes;

  return taken != NULL ? dk_json_read (taken, file_name, error) : dk_json_new_object ();
}

/* Copies the members of @from that are no spelling of a key in @classic, which ends with NULL. */
static void
copy_others (JsonObject *to, JsonObject *from, DkScope scope, const char *const *classic)
{
  DK_JSON_FOREACH (from, member) {
    const char *const *key = classic;

    while (*key != NULL && !dk_name_equal (scope, *key, member.name))
      key++;
    if (*key == NULL)
      json_object_set_member (to, member.name, json_node_copy (member.node));
  }
}

static JsonObject *
classic_spawn (const DkSpawn *spawn, JsonObject *saved)
{
  static const char *const keys[] = {"interval", "point", "enemy", NULL};
  const char *kind = dk_classic_find_kind (DK_SECTION_ENEMY, spawn->enemy);
  JsonNode *name = dk_json_member (saved, DK_SCOPE_SPAWN_KEY, "enemy");
  JsonObject *object = json_object_new ();

  json_object_set_member (object, keys[0], dk_json_new_number (spawn->interval));
  json_object_set_int_member (object, keys[1], spawn->point);
  json_object_set_string_member (
      object, keys[2], kind != NULL ? dk_name_in_waves (kind) : dk_json_get_string (name));
  copy_others (object, saved, DK_SCOPE_SPAWN_KEY, keys);
  return object;
}

static JsonObject *
classic_wave (const DkWave *wave, JsonObject *saved)
{
  static const char *const keys[] = {"interval", "rewards", "spawn_list", NULL};
  JsonNode *saved_spawns = dk_json_member (saved, DK_SCOPE_WAVE_KEY, "spawn_list");
  JsonObject *object = json_object_new ();
  JsonArray *spawns = json_array_new ();

  for (guint s = 0; s < wave->spawns->len; s++)
    json_array_add_object_element (
        spawns,
        classic_spawn (dk_wave_spawn (wave, s),
                       json_array_get_object_element (json_node_get_array (saved_spawns), s)));
  json_object_set_member (object, keys[0], dk_json_new_number (wave->interval));
  json_object_set_member (object, keys[1], dk_json_new_number (wave->rewards));
  copy_others (object, saved, DK_SCOPE_WAVE_KEY, keys);
  json_object_set_array_member (object, keys[2], spawns);
  return object;
}

JsonNode *
dk_classic_waves (const DkLevel *level, JsonNode *saved)
{
  JsonNode *root = dk_json_new_array ();

  for (guint w = 0; w < level->waves->len; w++)
    json_array_add_object_element (
        json_node_get_array (root),
        classic_wave (dk_waves_get (level->waves, w),
                      json_array_get_object_element (json_node_get_array (saved), w)));
  return root;
}

/* A tower's numbers are full lists. The classic Dragon has one level. */
static JsonNode *
classic_value (const DkProperty *property, GVariant *value)
{
  double first = 0;

  if (property->type != DK_VALUE_BY_LEVEL)
    return dk_property_to_json (property, value);
  if (property->section == DK_SECTION_TOWER) {
    const guint length = DK_N_LEVELS - ((property->flags & DK_PROPERTY_BETWEEN) != 0);
    JsonNode *list = dk_by_level_to_json (value, length);

    /* Classic games copy the list into an array of just this length. */
    for (guint i = json_array_get_length (json_node_get_array (list)); i-- > length;)
      json_array_remove_element (json_node_get_array (list), i);
    return list;
  }
  g_variant_get_child (value, 0, "d", &first);
  return dk_json_new_number (first);
}

/* The member @key of @parent, which starts with the classic keys if it has to be made. */
static JsonObject *
ensure_owner (JsonObject *parent, const char *key, const DkRules *rules, DkSection section)
{
  guint count = 0;
  const DkProperty *properties = dk_properties (section, &count);

  if (json_object_has_member (parent, key))
    return json_object_get_object_member (parent, key);

  JsonObject *owner = json_object_new ();
  for (const DkProperty *property = properties; property < properties + count; property++) {
    g_autoptr (GVariant) value =
        dk_rules_get (rules, property, dk_section_has_kinds (section) ? key : NULL);

    if ((property->flags & DK_PROPERTY_CLASSIC) != 0)
      json_object_set_member (owner, property->key, classic_value (property, value));
  }
  json_object_set_object_member (parent, key, owner);
  return owner;
}

static void
copy_added_keys (JsonObject *owner, JsonObject *saved, DkSection section)
{
  DK_JSON_FOREACH (saved, member) {
    const DkProperty *property = dk_property_find (section, member.name);

    if (property == NULL || (property->flags & DK_PROPERTY_CLASSIC) == 0)
      json_object_set_member (owner, member.name, json_node_copy (member.node));
  }
}

static void
copy_section (JsonObject *root, JsonObject *saved, const DkRules *rules, DkSection section)
{
  const char *key = dk_section_key (section);

  if (!dk_section_has_kinds (section)) {
    copy_added_keys (ensure_owner (root, key, rules, section), saved, section);
    return;
  }
  DK_JSON_FOREACH (saved, member) {
    const char *kind = dk_classic_find_kind (section, member.name);

    copy_added_keys (ensure_owner (json_object_get_object_member (root, key),
                                   kind != NULL ? kind : member.name, rules, section),
                     json_node_get_object (member.node), section);
  }
}

JsonNode *
dk_classic_config (const DkRules *rules, JsonNode *saved)
{
  JsonNode *node = dk_json_new_object ();
  JsonObject *root = json_node_get_object (node);

  for (DkSection section = 0; section < DK_SECTION_LEVEL; section++) {
    const char *key = dk_section_key (section);

    if (dk_section_has_kinds (section))
      json_object_set_object_member (root, key, json_object_new ());
    else
      ensure_owner (root, key, rules, section);
    for (const char *const *kind = dk_classic_list_kinds (section); *kind != NULL; kind++)
      ensure_owner (json_object_get_object_member (root, key), *kind, rules, section);
  }
  DK_JSON_FOREACH (json_node_get_object (saved), member) {
    const int section = dk_section_find (member.name);

    if (section >= 0 && section <= DK_SECTION_LEVEL)
      copy_section (root, json_node_get_object (member.node), rules, section);
    else
      json_object_set_member (root, member.name, json_node_copy (member.node));
  }
  return node;
}
