/* An export holds all of a level's rules, so that it stands alone. This remembers which came from
 * the campaign, so that the level goes on inheriting them when it returns there. */
#include "format/tiled/tiled-private.h"

#include "format/json/json-edit.h"
#include "format/level/config-file.h"
#include "model/config-json.h"

char *
dk_tiled_describe_inherited (const DkLevel *level, const char *campaign)
{
  if (campaign == NULL)
    return NULL;

  g_autoptr (DkConfig) merged = dk_config_merge (level->inherited, level->config);
  g_autoptr (DkConfig) taken = dk_config_new ();
  g_autoptr (JsonNode) root = dk_json_new_object ();
  JsonObject *object = json_node_get_object (root);
  JsonArray *files = json_array_new ();

  for (guint i = 0; i < merged->settings->len; i++) {
    const DkSetting *setting = &g_array_index (merged->settings, DkSetting, i);

    if (!dk_config_has_setting (level->config, setting, FALSE))
      dk_config_add_setting (taken, setting);
  }
  for (guint i = 0; i < level->assets->len; i++)
    if (((DkAsset *) level->assets->pdata[i])->inherited)
      json_array_add_string_element (files, ((DkAsset *) level->assets->pdata[i])->name);

  g_autoptr (GBytes) rules = dk_config_file_write (taken, NULL, NULL);
  json_object_set_string_member (object, "name", campaign);
  json_object_set_array_member (object, "files", files);
  if (rules != NULL)
    json_object_set_member (object, "rules", dk_json_read (rules, "", NULL));
  return json_to_string (root, FALSE);
}

char *
dk_tiled_restore_inherited (DkLevel *level, const char *description)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (description, strlen (description));
  g_autoptr (JsonObject) object = dk_json_read_object (bytes, "", NULL);

  if (object == NULL)
    return NULL;

  JsonNode *rules = json_object_get_member (object, "rules");
  JsonNode *files = json_object_get_member (object, "files");
  g_autoptr (DkConfig) listed = rules != NULL ? dk_config_from_json (rules, "", NULL, NULL) : NULL;
  DkConfig *own = dk_config_new (), *inherited = dk_config_new ();

  /* What was changed in Tiled is the level's own. */
  for (guint i = 0; i < level->config->settings->len; i++) {
    const DkSetting *setting = &g_array_index (level->config->settings, DkSetting, i);

    dk_config_add_setting (
        listed != NULL && dk_config_has_setting (listed, setting, TRUE) ? inherited : own, setting);
  }
  dk_level_set_inherited (level, inherited);
  dk_level_set_config (level, own);
  for (guint i = 0; files != NULL && JSON_NODE_HOLDS_ARRAY (files) &&
                    i < json_array_get_length (json_node_get_array (files));
       i++) {
    const char *name = dk_json_get_string (json_array_get_element (json_node_get_array (files), i));
    DkAsset *asset = name != NULL ? (DkAsset *) dk_level_find_asset (level, name) : NULL;

    if (asset != NULL)
      asset->inherited = TRUE;
  }
  return g_strdup (dk_tiled_text (object, "name"));
}
