#include "core/drafts.h"

#include "base/error.h"
#include "base/paths.h"
#include "base/system.h"
#include "format/json/user-file.h"

#include <errno.h>
#include <glib/gi18n.h>

#define FORMAT 1

/* The members of draft.json that name the home's files, as URIs. */
static const char *const file_keys[DK_N_FILES] = {"map", "waves", "config"};

char *
dk_draft_new_folder (void)
{
  g_autofree char *name = g_uuid_string_random ();

  return dk_user_path (g_get_user_state_dir (), "drafts", name, NULL);
}

int
dk_draft_lock (const char *folder, GError **error)
{
  /* Not the folder itself, which each save into it locks. */
  g_autofree char *path = g_build_filename (folder, "lock", NULL);
  int lock = g_mkdir_with_parents (folder, 0700) == 0 ? dk_lock_file (path) : -1;

  if (lock < 0 && errno == EBUSY)
    g_set_error_literal (error, DK_ERROR, DK_ERROR_EXISTS,
                         _ ("This draft is open in another window."));
  else if (lock < 0)
    g_set_error (error, DK_ERROR, DK_ERROR_INVALID, "%s: %s", folder, g_strerror (errno));
  return lock;
}

static JsonObject *
load_record (const char *folder, char **notice)
{
  g_autofree char *path = g_build_filename (folder, "draft.json", NULL);

  return dk_user_file_load (path, FORMAT, notice);
}

static const char *
record_text (JsonObject *record, const char *key)
{
  JsonNode *node = json_object_get_member (record, key);

  return node != NULL && json_node_get_value_type (node) == G_TYPE_STRING
             ? json_node_get_string (node)
             : "";
}

static char *
record_path (JsonObject *record, DkLevelFile file)
{
  return dk_path_from_uri (record_text (record, file_keys[file]));
}

static void
draft_free (gpointer data)
{
  DkDraft *draft = data;

  g_free (draft->folder);
  g_free (draft->title);
  g_free (draft->home);
  g_date_time_unref (draft->time);
  g_free (draft);
}

static DkDraft *
describe_draft (const char *folder)
{
  g_autofree char *notice = NULL;
  int lock = g_file_test (folder, G_FILE_TEST_IS_DIR) ? dk_draft_lock (folder, NULL) : -1;

  if (lock < 0)
    return NULL;
  dk_unlock (lock);

  g_autoptr (JsonObject) record = load_record (folder, &notice);
  g_autofree char *map = record_path (record, DK_FILE_MAP);
  GDateTime *time = g_date_time_new_from_iso8601 (record_text (record, "time"), NULL);
  if (time == NULL)
    return NULL;

  DkDraft draft = {g_strdup (folder), g_strdup (record_text (record, "title")),
                   map != NULL ? g_path_get_dirname (map) : NULL, time};
  return g_memdup2 (&draft, sizeof draft);
}

static int
newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare ((*(DkDraft *const *) b)->time, (*(DkDraft *const *) a)->time);
}

GPtrArray *
dk_drafts_list (void)
{
  GPtrArray *drafts = g_ptr_array_new_with_free_func (draft_free);
  g_autofree char *root = dk_user_path (g_get_user_state_dir (), "drafts", NULL);
  g_autoptr (GPtrArray) names = dk_folder_list (root);

  for (guint i = 0; i < names->len; i++) {
    g_autofree char *folder = g_build_filename (root, names->pdata[i], NULL);
    DkDraft *draft = describe_draft (folder);

    if (draft != NULL)
      g_ptr_array_add (drafts, draft);
  }
  g_ptr_array_sort (drafts, newest_first);
  return drafts;
}

static DkLevel *
open_level (const char *folder, DkLevelStore **store, GError **error)
{
  g_autofree char *path = g_build_filename (folder, "level", NULL);

  return dk_level_open (path, NULL, NULL, store, error);
}

DkLevel *
dk_draft_peek (const char *folder, GError **error)
{
  return open_level (folder, NULL, error);
}

void
dk_draft_discard (const char *folder)
{
  dk_folder_remove (folder);
}

/* Text that differs once one of the store's three files has been written. */
static char *
stamp_files (DkLevelStore *store)
{
  GString *stamp = g_string_new (NULL);

  for (int file = 0; file < DK_N_FILES; file++) {
    g_autoptr (GFile) named = g_file_new_for_path (dk_level_store_get_path (store, file));
    g_autoptr (GFileInfo) info =
        g_file_query_info (named, "standard::size,time::*", G_FILE_QUERY_INFO_NONE, NULL, NULL);

    if (info == NULL)
      info = g_file_info_new ();
    g_string_append_printf (
        stamp, "%" G_GUINT64_FORMAT "@%" G_GUINT64_FORMAT ".%09u;",
        g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE),
        g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_TIME_MODIFIED),
        g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_TIME_MODIFIED_NSEC));
  }
  return g_string_free (stamp, FALSE);
}

static void
record_home (JsonObject *record, const DkDraftContent *content)
{
  g_autofree char *stamp = stamp_files (content->origin);

  for (int file = 0; file < DK_N_FILES; file++) {
    const char *path = dk_level_store_get_used_path (content->origin, file);
    g_autofree char *uri = path != NULL ? g_filename_to_uri (path, NULL, NULL) : NULL;

    if (uri != NULL)
      json_object_set_string_member (record, file_keys[file], uri);
  }
  if (!content->conflicted && (dk_level_store_compare (content->origin, NULL) & DK_DISK_OWN) == 0)
    json_object_set_string_member (record, "based_on", stamp);
}

gboolean
dk_draft_write (const char *folder, DkDraftContent *content, GError **error)
{
  g_autofree char *level_path = g_build_filename (folder, "level", NULL);
  g_autofree char *record_file = g_build_filename (folder, "draft.json", NULL);
  g_autoptr (JsonObject) record = json_object_new ();
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *time = g_date_time_format_iso8601 (now);

  json_object_set_string_member (record, "title", content->title);
  json_object_set_string_member (record, "time", time);
  if (content->titled) {
    record_home (record, content);
    /* What comes from the campaign is read from there again; it is not the level's own. */
    if (dk_level_store_get_campaign (content->origin) != NULL)
      dk_level_drop_inherited (content->level);
  }

  g_autoptr (DkLevelStore) store = dk_level_save_as (content->level, content->origin, level_path,
                                                     DK_SAVE_FORCE | DK_SAVE_NO_COPIES, error);
  return store != NULL && dk_user_file_save (record_file, FORMAT, NULL, record, error);
}

static DkLevel *
open_home (JsonObject *record, DkLevelStore **store)
{
  g_autofree char *map = record_path (record, DK_FILE_MAP);
  g_autofree char *waves = record_path (record, DK_FILE_WAVES);
  g_autofree char *config = record_path (record, DK_FILE_CONFIG);

  return map != NULL ? dk_level_reopen ((const char *[]){map, waves, config}, store, NULL) : NULL;
}

DkDocument *
dk_draft_read (const char *folder, GError **error)
{
  g_autofree char *notice = NULL;
  g_autoptr (JsonObject) record = load_record (folder, &notice);
  g_autoptr (DkLevelStore) spellings = NULL;
  g_autoptr (DkLevelStore) store = NULL;

  if (notice != NULL) {
    g_set_error_literal (error, DK_ERROR, DK_ERROR_INVALID, notice);
    return NULL;
  }
  DkLevel *level = open_level (folder, &spellings, error);
  if (level == NULL)
    return NULL;

  /* A home that is gone, or unreadable, leaves the draft untitled. */
  g_autoptr (DkLevel) home = open_home (record, &store);
  g_autofree char *stamp = home != NULL ? stamp_files (store) : NULL;
  if (home != NULL) {
    /* The draft's copies of images may be older than their files. */
    dk_level_store_refresh (store, level, NULL);
    g_ptr_array_set_size (level->notes, 0);
    dk_problems_add_copies (level->notes, home->notes);
    dk_level_store_take_spellings (store, spellings);
  }

  DkDocument *document = dk_document_new (level, home != NULL ? store : spellings, home != NULL);
  dk_document_mark_unsaved (document);
  if (stamp != NULL && !g_str_equal (stamp, record_text (record, "based_on")))
    dk_document_mark_conflicted (document);
  return document;
}
