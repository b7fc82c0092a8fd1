#include "format/campaign/campaign-store.h"

#include "base/bounds.h"
#include "base/error.h"
#include "base/paths.h"
#include "base/system.h"
#include "format/io/commit.h"
#include "format/io/disk.h"
#include "format/io/named-path.h"
#include "format/json/json-edit.h"
#include "format/json/json-read.h"
#include "format/level/config-file.h"
#include "format/level/level-files.h"
#include "model/config-json.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define FORMAT 1

static const struct {
  const char *key;
  gsize offset;
  gboolean is_path;
} texts[] = {
    {"title", G_STRUCT_OFFSET (DkCampaign, title)},
    {"author", G_STRUCT_OFFSET (DkCampaign, author)},
    {"version", G_STRUCT_OFFSET (DkCampaign, version)},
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

    return dk_committed_find (folder, DK_CAMPAIGN_FILE);
  }
  if (g_ascii_strcasecmp (name, DK_CAMPAIGN_FILE) == 0 && g_file_test (path, G_FILE_TEST_EXISTS))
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
  if (path == NULL)
    return NULL;

  /* It keeps its spelling unless only another one leads to the file. */
  g_autofree char *slashed = g_strdelimit (g_strdup (text), "\\", '/');
  g_autofree char *written = dk_path_absolute (slashed, folder);
  return g_strdup (strcmp (written, path) == 0 ? slashed : dk_path_below (folder, path));
}

static gboolean
read_levels (DkCampaign *campaign, JsonNode *node, const char *file, GError **error)
{
  if (!JSON_NODE_HOLDS_ARRAY (node)) {
    g_autofree char *found = dk_json_quote (node);

    return dk_file_error (error, DK_ERROR_INVALID, file,
                          _ ("“%s” must be a list, in [ and ], but is %s."), "levels", found);
  }
  if (json_array_get_length (json_node_get_array (node)) > DK_MAX_CAMPAIGN_LEVELS)
    return dk_file_error (error, DK_ERROR_LIMIT, file,
                          _ ("The campaign lists more than the limit of %d levels."),
                          DK_MAX_CAMPAIGN_LEVELS);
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

    /* These were anybody's keys once, and a version is often typed as a number. */
    const gboolean is_credit = field == &campaign->author || field == &campaign->version;

    if (node == NULL)
      continue;
    char *text = is_credit && dk_json_get_string (node) == NULL
                     ? dk_json_quote (node)
                     : read_text (node, texts[i].key, texts[i].is_path, file, error);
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

GStrv
dk_campaign_list_paths (const char *folder)
{
  g_autofree char *real = dk_path_resolve (folder);
  GStrv paths = g_new0 (char *, 3);

  paths[0] = dk_path_find (real, DK_CAMPAIGN_FILE);
  paths[1] = dk_level_file_path (real, DK_FILE_CONFIG);
  return paths;
}

/* The campaign whose files at @paths hold @files. Either may be NULL. */
static DkCampaign *
parse_files (GBytes *const files[2], GStrv paths, GError **error)
{
  g_autoptr (DkCampaign) campaign =
      files[0] != NULL ? dk_campaign_parse (files[0], paths[0], error) : dk_campaign_new ();

  if (campaign == NULL)
    return NULL;
  if (files[1] != NULL) {
    DkConfig *config = dk_config_file_read (files[1], paths[1], NULL, error);

    if (config == NULL)
      return NULL;
    dk_config_free (campaign->config);
    campaign->config = config;
  }
  for (int i = 0; i < 2; i++)
    campaign->seen[i] = files[i] != NULL ? g_bytes_ref (files[i]) : NULL;
  return g_steal_pointer (&campaign);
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
  g_auto (GStrv) paths = dk_campaign_list_paths (found);
  DkCampaign *campaign = read_beside (paths[1], &rules, error)
                             ? parse_files ((GBytes *[]){bytes, rules}, paths, error)
                             : NULL;
  if (campaign != NULL && folder != NULL)
    *folder = g_steal_pointer (&found);
  return campaign;
}

DkCampaign *
dk_campaign_reopen (const DkCampaign *edited, const char *folder, GError **error)
{
  g_auto (GStrv) paths = dk_campaign_list_paths (folder);
  g_autoptr (DkCampaign) base = parse_files (edited->seen, paths, error);
  g_autoptr (DkCampaign) campaign = base != NULL ? dk_campaign_open (folder, NULL, error) : NULL;

  if (campaign == NULL || dk_campaign_merge (campaign, base, edited))
    return g_steal_pointer (&campaign);
  g_set_error_literal (error, DK_ERROR, DK_ERROR_CHANGED,
                       _ ("Another program changed the same part of this campaign."));
  return NULL;
}

static GBytes *
print_campaign (const DkCampaign *campaign, GBytes *source, const char *file)
{
  g_autoptr (DkCampaign) before = source != NULL ? dk_campaign_parse (source, file, NULL) : NULL;
  g_autoptr (DkJsonDocument) document = dk_json_document_new (source, "{}");
  DkJsonPiece *root = dk_json_document_root (document);
  JsonNode *levels = dk_json_new_array ();

  dk_json_set (document, root, DK_SCOPE_PLAIN, "format", dk_json_new_number (FORMAT));
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    const char *text = G_STRUCT_MEMBER (const char *, campaign, texts[i].offset);

    if (before == NULL
            ? *text != '\0'
            : !g_str_equal (text, G_STRUCT_MEMBER (const char *, before, texts[i].offset)))
      dk_json_set (document, root, DK_SCOPE_PLAIN, texts[i].key, dk_json_new_string (text));
  }
  for (guint i = 0; i < campaign->levels->len; i++)
    json_array_add_string_element (json_node_get_array (levels), campaign->levels->pdata[i]);
  dk_json_set (document, root, DK_SCOPE_PLAIN, "levels", levels);
  return dk_json_document_print (document);
}

gboolean
dk_campaign_save (DkCampaign *campaign, const char *folder, DkSaveFlags flags, GError **error)
{
  g_autofree char *real = dk_path_resolve (folder);
  g_auto (GStrv) paths = dk_campaign_list_paths (real);
  g_autoptr (GBytes) bytes = print_campaign (campaign, campaign->seen[0], paths[0]);
  g_autoptr (GBytes) rules = dk_config_file_write (campaign->config, NULL, campaign->seen[1]);
  g_autoptr (DkCampaign) after = parse_files ((GBytes *[]){bytes, rules}, paths, error);
  g_autoptr (DkCommit) commit = dk_commit_new (real);

  if (after == NULL)
    return FALSE;
  for (int i = 0; i < 2; i++)
    if (after->seen[i] != NULL)
      dk_commit_add (commit, paths[i], campaign->seen[i], after->seen[i]);

  const gboolean ok = dk_commit_run (commit, flags, error);
  for (int i = 0; i < 2 && dk_commit_took_effect (commit); i++) {
    g_clear_pointer (&campaign->seen[i], g_bytes_unref);
    campaign->seen[i] = g_steal_pointer (&after->seen[i]);
  }
  return ok;
}

char *
dk_subtitles_name (const char *video)
{
  const char *dot = strrchr (video, '.');

  return g_strdup_printf (
      "%.*s.srt", dot != NULL && strchr (dot, '/') == NULL ? (int) (dot - video) : G_MAXINT, video);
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

char *
dk_campaign_find_namesake (const char *folder)
{
  g_autoptr (DkCampaign) campaign = dk_campaign_open (folder, NULL, NULL);
  g_auto (GStrv) others = dk_campaigns_list ();

  for (char **other = others; campaign != NULL && *campaign->title != '\0' && *other != NULL;
       other++) {
    g_autoptr (DkCampaign) known = dk_campaign_open (*other, NULL, NULL);

    if (known != NULL && !g_str_equal (*other, folder) && !dk_path_is_shipped (*other) &&
        g_str_equal (known->title, campaign->title) &&
        (*known->author == '\0' || g_str_equal (known->author, campaign->author)))
      return g_strdup (*other);
  }
  return NULL;
}

int
dk_campaign_compare_versions (const DkCampaign *a, const DkCampaign *b)
{
  g_autofree char *left =
      g_utf8_collate_key_for_filename (a->version + strspn (a->version, "vV"), -1);
  g_autofree char *right =
      g_utf8_collate_key_for_filename (b->version + strspn (b->version, "vV"), -1);

  return strcmp (left, right);
}

char *
dk_campaign_replace (const char *folder, const char *newer, GError **error)
{
  g_autofree char *name = g_path_get_basename (folder);
  g_autofree char *attic = dk_user_path (g_get_user_data_dir (), "replaced-campaigns", NULL);
  g_autofree char *kept = g_build_filename (attic, name, NULL);

  for (int n = 2; g_file_test (kept, G_FILE_TEST_EXISTS); n++) {
    g_free (kept);
    kept = g_strdup_printf ("%s/%s-%d", attic, name, n);
  }
  if (g_mkdir_with_parents (attic, 0777) != 0 || !dk_file_rename (folder, kept)) {
    dk_write_error (error, folder);
    return NULL;
  }
  if (dk_file_rename (newer, folder))
    return g_steal_pointer (&kept);
  dk_write_error (error, folder);
  dk_file_rename (kept, folder);
  return NULL;
}
