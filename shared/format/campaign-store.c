#include "format/campaign-store.h"

#include "base/bounds.h"
#include "base/error.h"
#include "base/paths.h"
#include "format/commit.h"
#include "format/config-file.h"
#include "format/disk.h"
#include "format/json-edit.h"
#include "format/json-read.h"
#include "format/level-files.h"
#include "model/config-json.h"

#include <glib/gi18n.h>

#define FILE_NAME "campaign.json"
#define FORMAT 1

static const struct {
  const char *key;
  gsize offset;
  gboolean is_path;
} texts[] = {
    {"title", G_STRUCT_OFFSET (DkCampaign, title)},
    {"story", G_STRUCT_OFFSET (DkCampaign, story)},
    {"ending", G_STRUCT_OFFSET (DkCampaign, ending)},
    {"opening_video", G_STRUCT_OFFSET (DkCampaign, opening_video), TRUE},
    {"story_video", G_STRUCT_OFFSET (DkCampaign, story_video), TRUE},
    {"endless", G_STRUCT_OFFSET (DkCampaign, endless), TRUE},
};

/* The campaign.json that @path is or holds, or NULL. */
static char *
find_file (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);

  if (g_file_test (path, G_FILE_TEST_IS_DIR)) {
    g_autofree char *folder = dk_path_resolve (path);

    return dk_committed_find (folder, FILE_NAME);
  }
  if (g_ascii_strcasecmp (name, FILE_NAME) == 0 && g_file_test (path, G_FILE_TEST_EXISTS))
    return dk_path_in_resolved_folder (path);
  return NULL;
}

gboolean
dk_campaign_is_at (const char *path)
{
  g_autofree char *file = find_file (path);

  return file != NULL;
}

static char *
read_text (JsonNode *node, const char *key, gboolean is_path, const char *file, GError **error)
{
  const char *text = dk_json_get_string (node);
  g_autofree char *folder = g_path_get_dirname (file);

  if (text == NULL || !g_utf8_validate (text, -1, NULL)) {
    g_autofree char *found = dk_json_quote (node);

    dk_file_error (error, DK_ERROR_INVALID, file, _ ("“%s” must be text in quotes, but is %s."),
                   key, found);
    return NULL;
  }
  if (!is_path)
    return g_strdup (text);

  g_autofree char *path = dk_path_confine (folder, folder, text, file, error);
  return path != NULL ? g_strdelimit (g_strdup (text), "\\", '/') : NULL;
}

static gboolean
read_levels (DkCampaign *campaign, JsonNode *node, const char *file, GError **error)
{
  if (!JSON_NODE_HOLDS_ARRAY (node)) {
    g_autofree char *found = dk_json_quote (node);

    return dk_file_error (error, DK_ERROR_INVALID, file,
                          _ ("“%s” must be a list, in [ and ], but is %s."), "levels", found);
  }
  for (guint i = 0; i < json_array_get_length (json_node_get_array (node)); i++) {
    char *level = read_text (json_array_get_element (json_node_get_array (node), i), "levels", TRUE,
                             file, error);

    if (level == NULL)
      return FALSE;
    g_ptr_array_add (campaign->levels, level);
  }
  return TRUE;
}

DkCampaign *
dk_campaign_parse (GBytes *bytes, const char *file, GError **error)
{
  g_autoptr (JsonObject) object = dk_json_read_object (bytes, file, error);
  g_autoptr (DkCampaign) campaign = dk_campaign_new ();

  if (object == NULL || !dk_json_check_format (object, FORMAT, file, error))
    return NULL;
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    JsonNode *node = dk_json_member (object, DK_SCOPE_PLAIN, texts[i].key);
    char **field = G_STRUCT_MEMBER_P (campaign, texts[i].offset);

    if (node == NULL)
      continue;
    char *text = read_text (node, texts[i].key, texts[i].is_path, file, error);
    if (text == NULL)
      return NULL;
    g_free (*field);
    *field = text;
  }

  JsonNode *levels = dk_json_member (object, DK_SCOPE_PLAIN, "levels");
  return levels == NULL || read_levels (campaign, levels, file, error) ? g_steal_pointer (&campaign)
                                                                       : NULL;
}

static gboolean
read_beside (const char *path, GBytes **bytes, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return dk_committed_read (folder, path, DK_MAX_JSON_BYTES, bytes, error);
}

DkCampaign *
dk_campaign_open (const char *path, char **folder, GError **error)
{
  g_autofree char *file = find_file (path);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GBytes) rules = NULL;

  if (file != NULL && !read_beside (file, &bytes, error))
    return NULL;
  if (bytes == NULL) {
    dk_file_error (error, DK_ERROR_NOT_FOUND, path, _ ("There is no campaign.json here."));
    return NULL;
  }

  g_autofree char *found = g_path_get_dirname (file);
  g_autofree char *rules_path = dk_level_file_path (found, DK_FILE_CONFIG);
  g_autoptr (DkCampaign) campaign = dk_campaign_parse (bytes, file, error);
  if (campaign == NULL || !read_beside (rules_path, &rules, error))
    return NULL;
  if (rules != NULL) {
    DkConfig *config = dk_config_file_read (rules, rules_path, NULL, error);

    if (config == NULL)
      return NULL;
    dk_config_free (campaign->config);
    campaign->config = config;
  }
  if (folder != NULL)
    *folder = g_steal_pointer (&found);
  return g_steal_pointer (&campaign);
}

static GBytes *
print_campaign (const DkCampaign *campaign, GBytes *source)
{
  g_autoptr (DkJsonDocument) document = dk_json_document_new (source, "{}");
  DkJsonPiece *root = dk_json_document_root (document);
  JsonNode *levels = dk_json_new_array ();

  dk_json_set (document, root, DK_SCOPE_PLAIN, "format", dk_json_new_number (FORMAT));
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    const char *text = G_STRUCT_MEMBER (const char *, campaign, texts[i].offset);

    if (*text != '\0' || dk_json_find (root, DK_SCOPE_PLAIN, texts[i].key) != NULL)
      dk_json_set (document, root, DK_SCOPE_PLAIN, texts[i].key, dk_json_new_string (text));
  }
  for (guint i = 0; i < campaign->levels->len; i++)
    json_array_add_string_element (json_node_get_array (levels), campaign->levels->pdata[i]);
  dk_json_set (document, root, DK_SCOPE_PLAIN, "levels", levels);
  return dk_json_document_print (document);
}

gboolean
dk_campaign_save (const DkCampaign *campaign, const char *folder, GError **error)
{
  g_autofree char *real = dk_path_resolve (folder);
  g_autofree char *found = dk_committed_find (real, FILE_NAME);
  g_autofree char *file =
      found != NULL ? g_strdup (found) : g_build_filename (real, FILE_NAME, NULL);
  g_autofree char *rules_path = dk_level_file_path (real, DK_FILE_CONFIG);
  g_autoptr (GBytes) old = NULL;
  g_autoptr (GBytes) old_rules = NULL;

  /* A file that cannot be read, or is of a newer format, is not replaced. */
  if (!read_beside (file, &old, error) || !read_beside (rules_path, &old_rules, error))
    return FALSE;
  g_autoptr (DkCampaign) before =
      old != NULL ? dk_campaign_parse (old, file, error) : dk_campaign_new ();
  if (before == NULL)
    return FALSE;
  g_autoptr (DkConfig) rules_before = old_rules != NULL
                                          ? dk_config_file_read (old_rules, rules_path, NULL, error)
                                          : dk_config_new ();
  if (rules_before == NULL)
    return FALSE;

  g_autoptr (GBytes) bytes = print_campaign (campaign, old);
  g_autoptr (GBytes) rules = dk_config_file_write (campaign->config, NULL, old_rules);
  g_autoptr (DkCampaign) after = dk_campaign_parse (bytes, file, error);
  g_autoptr (DkCommit) commit = dk_commit_new (real);
  if (!dk_bytes_equal (bytes, old))
    dk_commit_add (commit, file, bytes);
  if (!dk_bytes_equal (rules, old_rules))
    dk_commit_add (commit, rules_path, rules);
  return after != NULL && dk_commit_run (commit, TRUE, error);
}

static gboolean
names_level (const char *folder, const char *name, const char *level)
{
  g_autofree char *path = g_canonicalize_filename (name, folder);
  g_autofree char *real = dk_path_resolve (path);

  return strcmp (real, level) == 0;
}

/* Sets @listed to whether the campaign in @folder, if there is one, lists @level. */
static gboolean
check_listed (const char *folder, const char *level, gboolean *listed, GError **error)
{
  g_autofree char *file = dk_committed_find (folder, FILE_NAME);
  g_autofree char *name = g_path_get_basename (level);
  g_autoptr (GError) failure = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (file == NULL || !read_beside (file, &bytes, NULL) || bytes == NULL)
    return TRUE;

  g_autoptr (DkCampaign) campaign = dk_campaign_parse (bytes, file, &failure);
  if (campaign == NULL) {
    const DkText text = dk_text_of_bytes (bytes);

    /* Going on would play the level by the wrong rules, unless the file is about other levels. */
    if (memmem (text.start, dk_text_length (text), name, strlen (name)) == NULL)
      return TRUE;
    g_propagate_error (error, g_steal_pointer (&failure));
    return FALSE;
  }
  *listed = names_level (folder, campaign->endless, level);
  for (guint i = 0; i < campaign->levels->len && !*listed; i++)
    *listed = names_level (folder, campaign->levels->pdata[i], level);
  return TRUE;
}

gboolean
dk_campaign_find_for_level (const char *level, char **campaign, GError **error)
{
  g_autofree char *folder = g_strdup (level);
  gboolean listed = FALSE;

  while (!listed && strcmp (folder, "/") != 0) {
    g_autofree char *child = folder;

    folder = g_path_get_dirname (child);
    if (!check_listed (folder, level, &listed, error))
      return FALSE;
  }
  *campaign = listed ? g_steal_pointer (&folder) : NULL;
  return TRUE;
}

char *
dk_campaigns_user_folder (void)
{
  /* Not "campaigns", which with the prefix ~/.local would be the shipped ones' folder. */
  return dk_user_path (g_get_user_data_dir (), "my-campaigns", NULL);
}

GStrv
dk_campaigns_list (void)
{
  g_autoptr (GStrvBuilder) list = g_strv_builder_new ();
  g_autofree char *shipped = dk_data_path ("campaigns", NULL);
  g_autofree char *added = dk_campaigns_user_folder ();
  const char *const parents[] = {shipped, added};

  for (guint p = 0; p < G_N_ELEMENTS (parents); p++) {
    g_autoptr (GPtrArray) names = dk_folder_list (parents[p]);

    for (guint i = 0; i < names->len; i++) {
      g_autofree char *path = g_build_filename (parents[p], names->pdata[i], NULL);
      g_autofree char *folder = dk_path_resolve (path);

      if (*(char *) names->pdata[i] != '.' && g_file_test (folder, G_FILE_TEST_IS_DIR) &&
          dk_campaign_is_at (folder))
        g_strv_builder_add (list, folder);
    }
  }
  return g_strv_builder_end (list);
}

gboolean
dk_path_is_shipped (const char *path)
{
  g_autofree char *campaigns = dk_data_path ("campaigns", NULL);
  g_autofree char *shipped = dk_path_resolve (campaigns);
  g_autofree char *real = dk_path_resolve (path);

  return dk_path_below (shipped, real) != NULL;
}
