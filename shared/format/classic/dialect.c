#include "format/classic/dialect.h"

#include "format/json/json-read.h"
#include "model/engine.h"

static JsonObject *
object_in (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
}

static JsonObject *
object_at (JsonObject *parent, DkScope scope, const char *key)
{
  return parent != NULL ? object_in (dk_json_member (parent, scope, key)) : NULL;
}

/* Gives each member of the object in @node every name that @model has for it. */
static void
respell (JsonNode *node, JsonObject *model, DkScope scope, gboolean complete)
{
  if (model == NULL || object_in (node) == NULL)
    return;

  JsonObject *ours = json_node_get_object (node), *result = json_object_new ();
  DK_JSON_FOREACH (ours, member) {
    DK_JSON_FOREACH (model, theirs)
      if (dk_name_equal (scope, member.name, theirs.name))
        json_object_set_member (result, theirs.name, json_node_copy (member.node));
    if (dk_json_member (result, scope, member.name) == NULL)
      json_object_set_member (result, member.name, json_node_copy (member.node));
  }
  DK_JSON_FOREACH (model, theirs)
    if (complete && !json_object_has_member (result, theirs.name))
      json_object_set_member (result, theirs.name, json_node_copy (theirs.node));
  json_node_take_object (node, result);
}

static JsonObject *
first_object (JsonObject *parent)
{
  DK_JSON_FOREACH (parent, member)
    if (object_in (member.node) != NULL)
      return object_in (member.node);
  return NULL;
}

static void
respell_section (JsonNode *node, JsonObject *model, DkSection section, gboolean complete)
{
  const DkScope keys = dk_section_key_scope (section), kinds = dk_section_kind_scope (section);

  if (model != NULL && dk_section_has_kinds (section))
    DK_JSON_FOREACH (json_node_get_object (node), kind) {
      JsonObject *same = object_at (model, kinds, kind.name);

      respell (kind.node, same != NULL ? same : first_object (model), keys,
               complete && same != NULL);
    }
  respell (node, model, dk_section_has_kinds (section) ? kinds : keys, complete);
}

void
dk_dialect_respell_config (JsonNode *config, JsonNode *model, gboolean complete)
{
  for (DkSection section = 0; section < DK_SECTION_LEVEL; section++)
    respell_section (
        json_object_get_member (json_node_get_object (config), dk_section_key (section)),
        object_at (object_in (model), DK_SCOPE_SECTION, dk_section_key (section)), section,
        complete);
  respell (config, object_in (model), DK_SCOPE_SECTION, complete);
}

/* The nodes in the list in @node, if it holds one. */
static GList *
list_elements (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_ARRAY (node)
             ? json_array_get_elements (json_node_get_array (node))
             : NULL;
}

/* The nodes of all spawns that are objects. */
static GPtrArray *
list_spawns (JsonNode *waves)
{
  g_autoptr (GList) all = list_elements (waves);
  GPtrArray *spawns = g_ptr_array_new ();

  for (GList *wave = all; wave != NULL; wave = wave->next) {
    g_autoptr (GList) its = object_in (wave->data) == NULL
                                ? NULL
                                : list_elements (dk_json_member (object_in (wave->data),
                                                                 DK_SCOPE_WAVE_KEY, "spawn_list"));

    for (GList *spawn = its; spawn != NULL; spawn = spawn->next)
      if (object_in (spawn->data) != NULL)
        g_ptr_array_add (spawns, spawn->data);
  }
  return spawns;
}

static const char *
enemy_of (JsonNode *spawn)
{
  const char *name =
      dk_json_get_string (dk_json_member (object_in (spawn), DK_SCOPE_SPAWN_KEY, "enemy"));

  return name != NULL ? name : "";
}

static const char *
key_of (JsonObject *enemies, const char *name)
{
  if (enemies != NULL)
    DK_JSON_FOREACH (enemies, member)
      if (dk_name_equal (DK_SCOPE_ENEMY_KIND, member.name, name))
        return member.name;
  return name;
}

/* From the key of an enemy in a game's rules to its name in the waves. */
typedef const char *(*Style) (const char *key);

/* The first that explains all of @spawns. */
static Style
find_style (const GPtrArray *spawns, JsonObject *enemies)
{
  static const Style styles[] = {dk_name_in_waves, dk_name_in_camel_case, g_intern_string};

  for (guint s = 0; s < G_N_ELEMENTS (styles); s++) {
    guint i = 0;

    while (i < spawns->len && g_str_equal (styles[s](key_of (enemies, enemy_of (spawns->pdata[i]))),
                                           enemy_of (spawns->pdata[i])))
      i++;
    if (i == spawns->len)
      return styles[s];
  }
  return styles[0];
}

void
dk_dialect_respell_waves (JsonNode *waves, JsonNode *model, JsonNode *model_config)
{
  JsonObject *enemies = object_at (object_in (model_config), DK_SCOPE_SECTION, "enemy");
  g_autoptr (GPtrArray) ours = list_spawns (waves), theirs = list_spawns (model);
  g_autoptr (GList) our_waves = list_elements (waves), their_waves = list_elements (model);
  g_autoptr (GHashTable) names = g_hash_table_new (NULL, NULL);
  const Style style = find_style (theirs, enemies);

  if (theirs->len == 0)
    return;
  for (guint i = 0; i < theirs->len; i++)
    g_hash_table_insert (names,
                         (gpointer) dk_name_id (DK_SCOPE_ENEMY_KIND, enemy_of (theirs->pdata[i])),
                         (gpointer) enemy_of (theirs->pdata[i]));
  for (guint i = 0; i < ours->len; i++) {
    const char *name = g_intern_string (enemy_of (ours->pdata[i]));
    const char *known = g_hash_table_lookup (names, dk_name_id (DK_SCOPE_ENEMY_KIND, name));

    if (known != NULL || dk_classic_find_kind (DK_SECTION_ENEMY, name) != NULL)
      json_object_set_string_member (object_in (ours->pdata[i]), "enemy",
                                     known != NULL ? known : style (key_of (enemies, name)));
    respell (ours->pdata[i], object_in (theirs->pdata[0]), DK_SCOPE_SPAWN_KEY, FALSE);
  }
  for (GList *wave = our_waves; wave != NULL; wave = wave->next)
    respell (wave->data, object_in (their_waves->data), DK_SCOPE_WAVE_KEY, FALSE);
}

void
dk_dialect_add_names (JsonNode *config, JsonNode *model, JsonNode *model_waves)
{
  JsonObject *ours = object_at (object_in (config), DK_SCOPE_SECTION, "enemy");
  JsonObject *theirs = object_at (object_in (model), DK_SCOPE_SECTION, "enemy");
  g_autoptr (GPtrArray) spawns = list_spawns (model_waves);

  if (theirs == NULL || spawns->len == 0 || find_style (spawns, theirs) != dk_name_in_waves)
    return;
  DK_JSON_FOREACH (theirs, member) {
    const char *classic = dk_classic_find_kind (DK_SECTION_ENEMY, member.name);

    if (classic != NULL && !dk_name_equal (DK_SCOPE_PLAIN, classic, member.name))
      json_object_set_member (ours, member.name,
                              json_node_copy (json_object_get_member (ours, classic)));
  }
}
