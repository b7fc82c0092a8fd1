#include "core/campaign-document.h"

#include "base/error.h"
#include "base/names.h"
#include "base/paths.h"
#include "core/watcher.h"
#include "format/campaign/campaign-store.h"
#include "format/io/disk.h"
#include "format/io/named-path.h"
#include "format/level/level-files.h"
#include "format/level/level-store.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#define SAVE_DELAY_MS 400
#define MAX_NAME_LETTERS 40

struct _DkCampaignDocument {
  GObject parent_instance;

  DkCampaign *campaign;
  char *folder;
  gboolean modified;
  DkWatcher *watcher;
  guint save_timer;
  GError *error;
};

G_DEFINE_FINAL_TYPE (DkCampaignDocument, dk_campaign_document, G_TYPE_OBJECT)

static guint changed_signal, saved_signal;

char *
dk_campaign_dup_title (const DkCampaign *campaign, const char *folder)
{
  return *campaign->title != '\0' ? g_strdup (dk_translate_content (campaign->title))
                                  : g_filename_display_basename (folder);
}

char *
dk_title_to_file_name (const char *title)
{
  g_autofree char *lower = g_utf8_strdown (title, -1);
  g_auto (GStrv) words = g_regex_split_simple ("[^\\pL\\pM\\pN]+", lower, 0, 0);
  g_autofree char *joined = g_strstrip (g_strjoinv (" ", words));
  glong letters = MIN (g_utf8_strlen (joined, -1), MAX_NAME_LETTERS);
  g_autofree char *name = g_strdelimit (g_utf8_substring (joined, 0, letters), " ", '-');

  return dk_name_make_portable (letters > 0 ? name : "untitled");
}

/* A path in @folder where nothing is yet: @stem, with a number if need be, and then @suffix. */
static char *
unused_path (const char *folder, const char *stem, const char *suffix)
{
  char *path = g_strdup_printf ("%s/%s%s", folder, stem, suffix);

  for (int i = 2; g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK); i++) {
    g_free (path);
    path = g_strdup_printf ("%s/%s-%d%s", folder, stem, i, suffix);
  }
  return path;
}

static gboolean
is_as_seen (DkCampaignDocument *self)
{
  g_auto (GStrv) paths = dk_campaign_list_paths (self->folder);

  for (int i = 0; paths[i] != NULL; i++) {
    g_autoptr (GBytes) bytes = dk_file_read (paths[i], G_MAXSSIZE, NULL);

    if (!dk_bytes_equal (bytes, self->campaign->seen[i]))
      return FALSE;
  }
  return TRUE;
}

static void
on_touched (gpointer self)
{
  if (!is_as_seen (self))
    dk_campaign_document_reload (self);
}

DkCampaignDocument *
dk_campaign_document_open (const char *path, GError **error)
{
  g_autoptr (DkCampaignDocument) self = g_object_new (DK_TYPE_CAMPAIGN_DOCUMENT, NULL);

  if ((self->campaign = dk_campaign_open (path, &self->folder, error)) == NULL)
    return NULL;
  self->watcher = dk_watcher_new (on_touched, self);
  dk_watcher_follow (self->watcher, dk_campaign_list_paths (self->folder));
  return g_steal_pointer (&self);
}

static DkCampaignDocument *
save_titled (DkCampaign *campaign, const char *title, const char *folder, GError **error)
{
  g_free (campaign->title);
  campaign->title = g_strdup (title);
  return dk_campaign_save (campaign, folder, DK_SAVE_DEFAULT, error)
             ? dk_campaign_document_open (folder, error)
             : NULL;
}

DkCampaignDocument *
dk_campaign_document_create (const char *title, GError **error)
{
  g_autoptr (DkCampaign) campaign = dk_campaign_new ();
  g_autofree char *parent = dk_campaigns_user_folder ();
  g_autofree char *name = dk_title_to_file_name (title);
  g_autofree char *folder = unused_path (parent, name, "");
  g_autoptr (GFile) file = g_file_new_for_path (folder);

  if (!g_file_make_directory_with_parents (file, NULL, error))
    return NULL;
  return save_titled (campaign, title, folder, error);
}

DkCampaignDocument *
dk_campaign_document_create_copy (const char *folder, const char *title, GError **error)
{
  g_autofree char *copy = dk_campaign_duplicate (folder, error);
  g_autoptr (DkCampaign) campaign = copy != NULL ? dk_campaign_open (copy, NULL, error) : NULL;

  return campaign != NULL ? save_titled (campaign, title, copy, error) : NULL;
}

DkCampaign *
dk_campaign_document_get_campaign (DkCampaignDocument *self)
{
  return self->campaign;
}

const char *
dk_campaign_document_get_folder (DkCampaignDocument *self)
{
  return self->folder;
}

const GError *
dk_campaign_document_get_error (DkCampaignDocument *self)
{
  return self->error;
}

/* Takes @campaign, unless it is NULL. */
static gboolean
replace_campaign (DkCampaignDocument *self, DkCampaign *campaign)
{
  if (campaign == NULL)
    return FALSE;
  dk_campaign_free (self->campaign);
  self->campaign = campaign;
  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}

static gboolean
write_files (DkCampaignDocument *self, DkSaveFlags flags)
{
  g_clear_error (&self->error);
  return dk_campaign_save (self->campaign, self->folder, flags, &self->error);
}

static gboolean
save (DkCampaignDocument *self, DkSaveFlags flags)
{
  g_clear_handle_id (&self->save_timer, g_source_remove);
  if (!self->modified)
    return TRUE;

  gboolean saved = write_files (self, flags);
  if (dk_error_is_conflict (self->error)) {
    g_clear_error (&self->error);
    saved =
        replace_campaign (self, dk_campaign_reopen (self->campaign, self->folder, &self->error)) &&
        write_files (self, flags);
  }
  self->modified = !saved;
  g_signal_emit (self, saved_signal, 0);
  return saved;
}

gboolean
dk_campaign_document_save (DkCampaignDocument *self)
{
  return save (self, DK_SAVE_DEFAULT);
}

void
dk_campaign_document_overwrite (DkCampaignDocument *self)
{
  save (self, DK_SAVE_FORCE);
}

void
dk_campaign_document_revert (DkCampaignDocument *self)
{
  g_clear_handle_id (&self->save_timer, g_source_remove);
  g_clear_error (&self->error);
  self->modified &= !replace_campaign (self, dk_campaign_open (self->folder, NULL, &self->error));
  g_signal_emit (self, saved_signal, 0);
}

static void
on_save_due (gpointer user_data)
{
  DkCampaignDocument *self = user_data;

  self->save_timer = 0;
  dk_campaign_document_save (self);
}

void
dk_campaign_document_edited (DkCampaignDocument *self)
{
  self->modified = TRUE;
  if (self->save_timer == 0)
    self->save_timer = g_timeout_add_once (SAVE_DELAY_MS, on_save_due, self);
  g_signal_emit (self, changed_signal, 0);
}

void
dk_campaign_document_reload (DkCampaignDocument *self)
{
  replace_campaign (self, dk_campaign_reopen (self->campaign, self->folder, NULL));
}

static void
levels_edited (DkCampaignDocument *self)
{
  self->modified = TRUE;
  dk_campaign_document_save (self);
  g_signal_emit (self, changed_signal, 0);
}

const char *
dk_campaign_document_get_entry (DkCampaignDocument *self, guint index)
{
  const DkCampaign *campaign = self->campaign;

  return index < campaign->levels->len ? campaign->levels->pdata[index] : campaign->endless;
}

static char *
take_entry (DkCampaign *campaign, guint index)
{
  if (index < campaign->levels->len)
    return g_ptr_array_steal_index (campaign->levels, index);

  char *entry = campaign->endless;
  campaign->endless = g_strdup ("");
  return entry;
}

static void
put_entry (DkCampaign *campaign, guint index, char *entry)
{
  g_ptr_array_insert (campaign->levels, MIN (index, campaign->levels->len), entry);
}

void
dk_campaign_document_insert (DkCampaignDocument *self, guint index, const char *entry)
{
  put_entry (self->campaign, index, g_strdup (entry));
  levels_edited (self);
}

void
dk_campaign_document_remove (DkCampaignDocument *self, guint index)
{
  g_free (take_entry (self->campaign, index));
  levels_edited (self);
}

void
dk_campaign_document_move (DkCampaignDocument *self, guint from, guint to)
{
  put_entry (self->campaign, to, take_entry (self->campaign, from));
  levels_edited (self);
}

void
dk_campaign_document_make_endless (DkCampaignDocument *self, guint index)
{
  DkCampaign *campaign = self->campaign;
  char *entry = take_entry (campaign, index);

  if (*campaign->endless != '\0')
    put_entry (campaign, G_MAXUINT, campaign->endless);
  else
    g_free (campaign->endless);
  campaign->endless = entry;
  levels_edited (self);
}

/* @path as seen from the campaign's folder; NULL if it is not inside. */
static char *
relative_path (DkCampaignDocument *self, const char *path)
{
  g_autofree char *resolved = dk_path_resolve (path);

  return g_strdup (dk_path_below (self->folder, resolved));
}

static gboolean
write_level (DkCampaignDocument *self, const DkLevel *level, DkLevelStore *origin, guint index,
             GError **error)
{
  const char *title = level->rules->level.title;
  g_autofree char *stem = *title == '\0' && origin != NULL
                              ? g_path_get_basename (dk_level_store_get_folder (origin))
                              : dk_title_to_file_name (title);
  g_autofree char *folder = unused_path (self->folder, stem, "");
  g_autofree char *entry = g_path_get_basename (folder);
  g_autoptr (DkLevelStore) store = dk_level_save_as (level, origin, folder, DK_SAVE_DEFAULT, error);

  if (store != NULL)
    dk_campaign_document_insert (self, index, entry);
  return store != NULL;
}

gboolean
dk_campaign_document_add_level (DkCampaignDocument *self, const DkLevel *level, GError **error)
{
  return write_level (self, level, NULL, G_MAXUINT, error);
}

gboolean
dk_campaign_document_add_path (DkCampaignDocument *self, const char *path, GError **error)
{
  g_autoptr (DkLevelStore) store = NULL;
  g_autoptr (DkLevel) level = dk_level_open (path, NULL, NULL, &store, error);

  if (level == NULL)
    return FALSE;

  g_autofree char *entry = relative_path (self, dk_level_store_get_folder (store));
  const char *campaign = dk_level_store_get_campaign (store);
  if (entry != NULL && *entry != '\0' && campaign == NULL && !dk_level_store_is_import (store)) {
    dk_campaign_document_insert (self, G_MAXUINT, entry);
    return TRUE;
  }
  /* A copy within the campaign goes on inheriting, where any other takes its rules along. */
  if (g_strcmp0 (campaign, self->folder) == 0)
    dk_level_drop_inherited (level);
  return write_level (self, level, store, G_MAXUINT, error);
}

gboolean
dk_campaign_document_duplicate (DkCampaignDocument *self, guint index, GError **error)
{
  const char *entry = dk_campaign_document_get_entry (self, index);
  g_autofree char *path = g_build_filename (self->folder, entry, NULL);
  g_autoptr (DkLevelStore) store = NULL;
  g_autoptr (DkLevel) level = dk_level_open (path, NULL, NULL, &store, error);

  if (level == NULL)
    return FALSE;

  const char *title = dk_translate_content (level->rules->level.title);
  dk_level_set (level, DK_SECTION_LEVEL, NULL, "title",
                g_variant_new_printf (_ ("%s (copy)"), *title != '\0' ? title : entry));
  dk_level_drop_inherited (level);
  return write_level (self, level, store, index + 1, error);
}

GPtrArray *
dk_campaign_document_list_spares (DkCampaignDocument *self)
{
  g_autoptr (GPtrArray) names = dk_folder_list (self->folder);
  GPtrArray *spares = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < names->len; i++) {
    g_autofree char *path = g_build_filename (self->folder, names->pdata[i], NULL);
    g_autofree char *map = dk_level_file_path (path, DK_FILE_MAP);
    g_autofree char *campaign = NULL;

    if (g_file_test (map, G_FILE_TEST_IS_REGULAR) &&
        dk_campaign_find_for_level (path, &campaign, NULL) && campaign == NULL)
      g_ptr_array_add (spares, g_steal_pointer (&path));
  }
  return spares;
}

static gboolean
copy_file (const char *from, const char *to, GError **error)
{
  g_autoptr (GFile) source = g_file_new_for_path (from);
  g_autoptr (GFile) target = g_file_new_for_path (to);

  return g_file_copy (source, target, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, error);
}

char *
dk_campaign_document_import_file (DkCampaignDocument *self, const char *path, GError **error)
{
  char *inside = relative_path (self, path);

  if (inside != NULL)
    return inside;

  g_autofree char *name = g_filename_display_basename (path);
  const char *dot = strrchr (name, '.');
  g_autofree char *stem = g_strndup (name, dot != NULL ? (gsize) (dot - name) : strlen (name));
  g_autofree char *beside = dk_subtitles_name (path);
  g_autofree char *subtitles = dk_path_find (NULL, beside);
  g_autofree char *copy = unused_path (self->folder, stem, dot != NULL ? dot : "");
  g_autofree char *subtitles_copy = dk_subtitles_name (copy);

  /* Subtitles of that name belong to another clip. */
  for (int i = 2; g_file_test (subtitles_copy, G_FILE_TEST_EXISTS); i++) {
    g_autofree char *other = g_strdup_printf ("%s-%d", stem, i);

    g_free (copy);
    g_free (subtitles_copy);
    copy = unused_path (self->folder, other, dot != NULL ? dot : "");
    subtitles_copy = dk_subtitles_name (copy);
  }
  if (!copy_file (path, copy, error) || (g_file_test (subtitles, G_FILE_TEST_IS_REGULAR) &&
                                         !copy_file (subtitles, subtitles_copy, error)))
    return NULL;
  return g_path_get_basename (copy);
}

static void
dk_campaign_document_dispose (GObject *object)
{
  DkCampaignDocument *self = DK_CAMPAIGN_DOCUMENT (object);

  g_clear_pointer (&self->watcher, dk_watcher_free);
  if (self->save_timer != 0)
    dk_campaign_document_save (self);
  G_OBJECT_CLASS (dk_campaign_document_parent_class)->dispose (object);
}

static void
dk_campaign_document_finalize (GObject *object)
{
  DkCampaignDocument *self = DK_CAMPAIGN_DOCUMENT (object);

  g_clear_pointer (&self->campaign, dk_campaign_free);
  g_clear_error (&self->error);
  g_free (self->folder);
  G_OBJECT_CLASS (dk_campaign_document_parent_class)->finalize (object);
}

static void
dk_campaign_document_class_init (DkCampaignDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = dk_campaign_document_dispose;
  G_OBJECT_CLASS (klass)->finalize = dk_campaign_document_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  saved_signal = g_signal_new ("saved", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
dk_campaign_document_init (DkCampaignDocument *self)
{
}

char *
dk_campaign_dup_credit (const DkCampaign *campaign)
{
  GString *credit = g_string_new (NULL);

  if (*campaign->author != '\0')
    g_string_printf (credit, _ ("by %s"), campaign->author);
  if (*campaign->version != '\0') {
    g_string_append (credit, credit->len > 0 ? " · " : "");
    g_string_append_printf (credit, _ ("version %s"), campaign->version);
  }
  return g_string_free (credit, FALSE);
}
