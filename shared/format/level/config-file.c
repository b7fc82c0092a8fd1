#include "format/level/config-file.h"

#include "format/json/json-edit.h"
#include "format/json/json-read.h"
#include "format/level/map-keys.h"
#include "model/config-json.h"

DkConfig *
dk_config_file_read (GBytes *bytes, const char *file_name, GPtrArray *notes, GError **error)
{
  g_autoptr (JsonNode) root = dk_json_read (bytes, file_name, error);
  g_autofree char *name = g_filename_display_name (file_name);

  return root != NULL ? dk_config_from_json (root, name, notes, error) : NULL;
}

JsonNode *
dk_by_level_to_json (GVariant *value, guint length)
{
  JsonNode *list = dk_json_new_array ();
  gsize count = 0;
  const double *numbers = g_variant_get_fixed_array (value, &count, sizeof (double));

  for (gsize i = 0; i < MAX (length, count); i++)
    json_array_add_element (json_node_get_array (list),
                            dk_json_new_number (numbers[MIN (i, count - 1)]));
  return list;
}

static DkJsonPiece *
find_object (const DkJsonPiece *parent, DkScope scope, const char *key)
{
  DkJsonPiece *member = dk_json_find (parent, scope, key);

  return member != NULL && *member->text == '{' ? member : NULL;
}

static DkJsonPiece *
ensure_object (DkJsonDocument *document, DkJsonPiece *parent, DkScope scope, const char *key)
{
  DkJsonPiece *object = find_object (parent, scope, key);

  return object != NULL ? object
                        : dk_json_set (document, parent, scope, key, dk_json_new_object ());
}

/* Takes @setting out of @section, from under every spelling of its kind. */
static void
remove_from_section (DkJsonPiece *section, const DkSetting *setting)
{
  const DkScope kind_scope = dk_section_kind_scope (setting->section);
  const DkScope key_scope = dk_section_key_scope (setting->section);

  if (setting->property == NULL) {
    dk_json_remove (section, kind_scope, setting->kind);
  } else if (setting->kind == NULL) {
    dk_json_remove (section, key_scope, setting->property->key);
  } else {
    for (guint i = 0; i < section->items->len; i++) {
      DkJsonPiece *kind = dk_json_item (section, i);

      if (*kind->text == '{' && dk_name_equal (kind_scope, kind->name, setting->kind))
        dk_json_remove (kind, key_scope, setting->property->key);
    }
  }
}

/* A section of kinds goes with its last one. */
static void
remove_setting (DkJsonPiece *root, const DkSetting *setting)
{
  for (guint i = root->items->len; i-- > 0;) {
    DkJsonPiece *section = dk_json_item (root, i);

    if (*section->text != '{' || dk_section_find (section->name) != (int) setting->section)
      continue;
    remove_from_section (section, setting);
    if (setting->property == NULL && section->items->len == 0)
      g_ptr_array_remove_index (root->items, i);
  }
}

/* The same key under another kind of @section, or NULL. It shows how the file's game wants it. */
static const DkJsonPiece *
find_in_other_kinds (const DkJsonPiece *section, DkScope scope, const char *key)
{
  const DkJsonPiece *found = NULL;

  for (guint i = 0; i < section->items->len && found == NULL; i++)
    if (*dk_json_item (section, i)->text == '{')
      found = dk_json_find (dk_json_item (section, i), scope, key);
  return found;
}

/* Sets the key in @object, which is @section or one of its kinds. */
static void
write_key (DkJsonDocument *document, const DkJsonPiece *section, DkJsonPiece *object,
           const DkSetting *setting)
{
  const DkScope scope = dk_section_key_scope (setting->section);
  const DkProperty *property = setting->property;

  const DkJsonPiece *old = dk_json_find (object, scope, property->key);
  const DkJsonPiece *like = old == NULL && setting->kind != NULL
                                ? find_in_other_kinds (section, scope, property->key)
                                : old;
  /* A classic game reads a tower's numbers only from a full list, so a list stays as long. */
  const gboolean keep_length =
      like != NULL && like->items != NULL && property->type == DK_VALUE_BY_LEVEL &&
      (property->flags & DK_PROPERTY_CLASSIC) != 0 && like->items->len >= DK_N_LEVELS - 1;
  const char *key = like != NULL ? like->name : property->key;
  JsonNode *value = keep_length ? dk_by_level_to_json (setting->value, like->items->len)
                                : dk_property_to_json (property, setting->value);

  /* A record carries its unknown keys along, and must not take on those of the one before it. */
  if (property->fields != NULL)
    dk_json_replace (document, object, scope, key, value);
  else
    dk_json_set (document, object, scope, key, value);
}

/* Under every spelling of its kind. */
static void
write_setting (DkJsonDocument *document, const DkSetting *setting)
{
  const DkScope kind_scope = dk_section_kind_scope (setting->section);
  DkJsonPiece *section = ensure_object (document, dk_json_document_root (document),
                                        DK_SCOPE_SECTION, dk_section_key (setting->section));

  if (setting->kind == NULL) {
    write_key (document, section, section, setting);
    return;
  }
  ensure_object (document, section, kind_scope, setting->kind);
  for (guint i = 0; i < section->items->len && setting->property != NULL; i++) {
    DkJsonPiece *kind = dk_json_item (section, i);

    if (*kind->text == '{' && dk_name_equal (kind_scope, kind->name, setting->kind))
      write_key (document, section, kind, setting);
  }
}

gboolean
dk_config_has_setting (const DkConfig *config, const DkSetting *setting, gboolean same_value)
{
  if (setting->property == NULL)
    return dk_config_has_kind (config, setting->section, setting->kind);

  GVariant *value = dk_config_get (config, setting->property, setting->kind);
  return value != NULL && (!same_value || g_variant_equal (value, setting->value));
}

GBytes *
dk_config_file_write (const DkConfig *config, const DkMap *map, GBytes *source)
{
  g_autoptr (DkConfig) old =
      source != NULL ? dk_config_file_read (source, "", NULL, NULL) : dk_config_new ();
  g_autoptr (DkConfig) wanted = dk_config_copy (config);

  if (map != NULL)
    dk_map_keys_put (wanted, map, old);
  if (dk_config_equal (old, wanted))
    return source != NULL ? g_bytes_ref (source) : NULL;

  g_autoptr (DkJsonDocument) document = dk_json_document_new (source, "{}");
  for (guint i = 0; i < old->settings->len; i++) {
    const DkSetting *setting = &g_array_index (old->settings, DkSetting, i);

    if (!dk_config_has_setting (wanted, setting, FALSE))
      remove_setting (dk_json_document_root (document), setting);
  }
  for (guint i = 0; i < wanted->settings->len; i++) {
    const DkSetting *setting = &g_array_index (wanted->settings, DkSetting, i);

    if (!dk_config_has_setting (old, setting, TRUE))
      write_setting (document, setting);
  }
  return dk_json_document_print (document);
}
