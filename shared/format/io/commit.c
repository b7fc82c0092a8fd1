#include "format/io/commit.h"

#include "base/bounds.h"
#include "base/error.h"
#include "base/names.h"
#include "base/paths.h"
#include "base/system.h"
#include "format/io/disk.h"
#include "format/io/text.h"

#include <errno.h>
#include <glib/gi18n.h>

#define MARKER_NAME ".dragonkeep-commit"
#define MARKER_HEAD "format 1\n"

typedef struct {
  char *path;
  GBytes *bytes; /* NULL in an entry read from a marker */
  gboolean put_aside;
  GBytes *seen;
} Entry;

struct DkCommit {
  char *folder;
  GArray *entries;
  gboolean durable, took_effect;
};

static void
entry_clear (gpointer data)
{
  Entry *entry = data;

  g_free (entry->path);
  g_clear_pointer (&entry->bytes, g_bytes_unref);
  g_clear_pointer (&entry->seen, g_bytes_unref);
}

DkCommit *
dk_commit_new (const char *folder)
{
  DkCommit *commit = g_new0 (DkCommit, 1);

  commit->folder = g_strdup (folder);
  commit->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (commit->entries, entry_clear);
  return commit;
}

void
dk_commit_free (DkCommit *commit)
{
  g_free (commit->folder);
  g_array_unref (commit->entries);
  g_free (commit);
}

static Entry *
entry_at (const DkCommit *commit, guint index)
{
  return &g_array_index (commit->entries, Entry, index);
}

void
dk_commit_add (DkCommit *commit, const char *path, GBytes *seen, GBytes *bytes)
{
  const Entry entry = {
      .path = g_strdup (path),
      .bytes = bytes != NULL ? g_bytes_ref (bytes) : NULL,
      .put_aside = bytes == NULL,
      .seen = seen != NULL ? g_bytes_ref (seen) : NULL,
  };

  g_array_append_val (commit->entries, entry);
}

gboolean
dk_commit_took_effect (const DkCommit *commit)
{
  return commit->took_effect;
}

/* It lies beside the file that a link leads to, so that renaming it leaves the link alone. */
static char *
temporary_for (const char *path)
{
  g_autofree char *target = dk_path_resolve (path);
  const char *name = strrchr (target, '/') + 1;

  return g_strdup_printf ("%.*s.%s.saving", (int) (name - target), target, name);
}

static char *
marker_in (const char *folder)
{
  return g_build_filename (folder, MARKER_NAME, NULL);
}

static GBytes *
print_marker (const DkCommit *commit)
{
  GString *text = g_string_new (MARKER_HEAD);

  for (guint i = 0; i < commit->entries->len; i++) {
    const Entry *entry = entry_at (commit, i);
    const char *below = dk_path_below (commit->folder, entry->path);
    g_autofree char *line = g_strescape (below != NULL ? below : entry->path, NULL);

    g_string_append_printf (text, "%c%s\n", entry->put_aside ? '-' : '+', line);
  }
  return g_string_free_to_bytes (text);
}

/* The commit that was cut short in @folder, or NULL. */
static DkCommit *
read_marker (const char *folder)
{
  g_autofree char *marker = marker_in (folder);
  g_autoptr (GBytes) bytes = dk_file_read (marker, DK_MAX_JSON_BYTES, NULL);

  if (bytes == NULL)
    return NULL;

  DkCommit *commit = dk_commit_new (folder);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_auto (GStrv) lines = g_strsplit (text != NULL ? text : "", "\n", -1);
  for (char **line = lines; *line != NULL; line++) {
    if ((**line != '+' && **line != '-') || g_str_has_suffix (*line, "\\"))
      continue;
    g_autofree char *name = g_strcompress (*line + 1);
    g_autofree char *path = dk_path_absolute (name, folder);
    g_autofree char *real = dk_path_resolve (path);

    /* A marker can come with a downloaded level, and must not move other files of the user's. */
    if (**line == '-' && dk_path_below (folder, real) == NULL)
      continue;
    const Entry entry = {g_steal_pointer (&path), NULL, **line == '-'};
    g_array_append_val (commit->entries, entry);
  }
  return commit;
}

/* Syncs the folder that holds @path. */
static gboolean
sync_parent (const DkCommit *commit, const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return !commit->durable || dk_folder_sync (folder) || dk_write_error (error, folder);
}

/* Syncs, once each, the folders in which the commit changes a name. */
static gboolean
sync_folders (const DkCommit *commit, GError **error)
{
  g_autoptr (GHashTable) synced = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < commit->entries->len; i++) {
    const Entry *entry = entry_at (commit, i);
    g_autofree char *path = entry->put_aside ? g_strdup (entry->path) : temporary_for (entry->path);

    if (g_hash_table_add (synced, g_path_get_dirname (path)) && !sync_parent (commit, path, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
make_folder (const DkCommit *commit, const char *folder, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (folder);

  if (g_file_test (folder, G_FILE_TEST_IS_DIR))
    return TRUE;
  /* A drive that is not there is its own parent. */
  if (!g_str_equal (parent, folder) && !make_folder (commit, parent, error))
    return FALSE;
  if (!dk_folder_make (folder) && (errno != EEXIST || !g_file_test (folder, G_FILE_TEST_IS_DIR)))
    return dk_write_error (error, folder);
  return sync_parent (commit, folder, error);
}

static gboolean
write_temporary (const DkCommit *commit, const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *temporary = temporary_for (path);
  g_autofree char *folder = g_path_get_dirname (temporary);

  /* Renaming would replace a file that its owner made read-only. */
  if (!dk_file_check_writable (path))
    return dk_write_error (error, path);
  if (!make_folder (commit, folder, error))
    return FALSE;

  dk_file_remove (temporary);
  return dk_file_create (temporary, path, bytes, commit->durable) || dk_write_error (error, path);
}

/* The first name for a copy of @path that is free. NULL if a copy holds @bytes already. */
static char *
name_copy (const char *path, GBytes *bytes)
{
  for (int n = 1;; n++) {
    g_autofree char *copy =
        n == 1 ? g_strconcat (path, "~", NULL) : g_strdup_printf ("%s.%d~", path, n);

    if (!g_file_test (copy, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
      return g_steal_pointer (&copy);
    g_autoptr (GBytes) kept = bytes != NULL ? dk_file_read (copy, G_MAXSSIZE, NULL) : NULL;
    if (kept != NULL && g_bytes_equal (kept, bytes))
      return NULL;
  }
}

/* Can be repeated after it was cut short. */
static gboolean
move_into_place (const DkCommit *commit, const Entry *entry, GError **error)
{
  const char *path = entry->path;
  g_autofree char *temporary = temporary_for (path);
  g_autofree char *target = dk_path_resolve (path);
  g_autoptr (GBytes) bytes = NULL;

  if (entry->put_aside) {
    g_autofree char *backup = name_copy (path, NULL);

    return dk_file_rename (path, backup) || errno == ENOENT || dk_write_error (error, path);
  }
  if (!g_file_test (temporary, G_FILE_TEST_EXISTS))
    return TRUE;
  if (!dk_file_is_shared (path))
    return dk_file_rename (temporary, target) || dk_write_error (error, path);

  if ((bytes = dk_file_read (temporary, G_MAXSSIZE, error)) == NULL)
    return FALSE;
  if (!dk_file_overwrite (path, bytes, commit->durable) || !dk_file_remove (temporary))
    return dk_write_error (error, path);
  return TRUE;
}

static gboolean
finish (const DkCommit *commit, GError **error)
{
  g_autofree char *marker = marker_in (commit->folder);

  for (guint i = 0; i < commit->entries->len; i++)
    if (!move_into_place (commit, entry_at (commit, i), error))
      return FALSE;
  return sync_folders (commit, error) &&
         (dk_file_remove (marker) || dk_write_error (error, marker)) &&
         sync_parent (commit, marker, error);
}

static gboolean
write_temporaries (const DkCommit *commit, GError **error)
{
  for (guint i = 0; i < commit->entries->len; i++) {
    const Entry *entry = entry_at (commit, i);

    if (!entry->put_aside && !write_temporary (commit, entry->path, entry->bytes, error))
      return FALSE;
  }
  return TRUE;
}

static void
remove_temporary (const char *path)
{
  g_autofree char *temporary = temporary_for (path);

  dk_file_remove (temporary);
}

static gboolean
refuse_to_replace (const Entry *entry, GError **error)
{
  if (entry->seen != NULL)
    return dk_file_error (error, DK_ERROR_CHANGED, entry->path,
                          _ ("The file was changed by something else since it was read."));
  return dk_file_error (error, DK_ERROR_EXISTS, entry->path,
                        _ ("A different file of this name is already there."));
}

/* Applies the rule to each entry: drops it, refuses it, or adds one for a copy. */
static gboolean
guard (DkCommit *commit, DkSaveFlags flags, GError **error)
{
  for (guint i = commit->entries->len; i-- > 0;) {
    const Entry *entry = entry_at (commit, i);
    g_autoptr (GBytes) found = NULL;

    /* Writing says what is wrong with anything but a file. */
    if (g_file_test (entry->path, G_FILE_TEST_IS_REGULAR) &&
        !dk_file_read_optional (entry->path, DK_MAX_REPLACED_BYTES, &found, error))
      return FALSE;
    if (dk_bytes_equal (found, entry->bytes)) {
      g_array_remove_index (commit->entries, i);
    } else if (found != NULL && (flags & DK_SAVE_FORCE) == 0) {
      if (!dk_bytes_equal (found, entry->seen))
        return refuse_to_replace (entry, error);
    } else if (found != NULL && !entry->put_aside && (flags & DK_SAVE_NO_COPIES) == 0) {
      g_autofree char *copy = name_copy (entry->path, found);

      if (copy != NULL)
        dk_commit_add (commit, copy, NULL, found);
    }
  }
  return TRUE;
}

static gboolean
run_locked (DkCommit *commit, DkSaveFlags flags, GError **error)
{
  g_autoptr (DkCommit) earlier = read_marker (commit->folder);

  if (earlier != NULL) {
    earlier->durable = TRUE;
    if (!finish (earlier, error))
      return FALSE;
  }
  if (!guard (commit, flags, error))
    return FALSE;
  if (commit->entries->len == 0)
    return commit->took_effect = TRUE;

  /* One rename decides: that of a file saved alone, or else that of the marker. */
  const Entry *first = entry_at (commit, 0);
  const gboolean alone =
      commit->entries->len == 1 && !first->put_aside && !dk_file_is_shared (first->path);
  g_autofree char *decider = alone ? dk_path_resolve (first->path) : marker_in (commit->folder);
  g_autofree char *temporary = temporary_for (decider);
  g_autoptr (GBytes) marker_text = print_marker (commit);

  /* The temporaries' names have to be on disk before the marker that points to them. */
  commit->took_effect =
      write_temporaries (commit, error) &&
      (alone ||
       (sync_folders (commit, error) && write_temporary (commit, decider, marker_text, error))) &&
      (dk_file_rename (temporary, decider) || dk_write_error (error, first->path));
  if (commit->took_effect)
    return sync_parent (commit, decider, error) && (alone || finish (commit, error));

  for (guint i = 0; i < commit->entries->len; i++)
    remove_temporary (entry_at (commit, i)->path);
  remove_temporary (decider);
  return FALSE;
}

gboolean
dk_commit_run (DkCommit *commit, DkSaveFlags flags, GError **error)
{
  commit->durable = (flags & DK_SAVE_SCRATCH) == 0;
  if (!make_folder (commit, commit->folder, error))
    return FALSE;

  /* Two programs that save here at once would mix their temporaries, and both pass the guard. */
  const int lock = dk_lock_folder (commit->folder);
  const gboolean ok = run_locked (commit, flags, error);
  if (lock >= 0)
    dk_unlock (lock);
  return ok;
}

gboolean
dk_committed_read (const char *folder, const char *path, gsize limit, GBytes **bytes,
                   GError **error)
{
  g_autoptr (DkCommit) pending = read_marker (folder);

  *bytes = NULL;
  for (guint i = 0; pending != NULL && i < pending->entries->len; i++) {
    if (strcmp (entry_at (pending, i)->path, path) != 0)
      continue;
    if (entry_at (pending, i)->put_aside)
      return TRUE;

    g_autofree char *temporary = temporary_for (path);
    if (!dk_path_is_link (temporary) && (*bytes = dk_file_read (temporary, limit, NULL)) != NULL)
      return TRUE;
  }
  return dk_file_read_optional (path, limit, bytes, error);
}

GPtrArray *
dk_committed_list (const char *folder)
{
  g_autoptr (DkCommit) pending = read_marker (folder);
  GPtrArray *names = dk_folder_list (folder);

  for (guint i = 0; pending != NULL && i < pending->entries->len; i++) {
    const char *name = dk_path_below (folder, entry_at (pending, i)->path);

    if (name != NULL && strchr (name, '/') == NULL && !entry_at (pending, i)->put_aside &&
        !g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
      g_ptr_array_add (names, g_strdup (name));
  }
  return names;
}

char *
dk_committed_find (const char *folder, const char *name)
{
  g_autofree char *exact = g_build_filename (folder, name, NULL);

  if (dk_path_exists_as_spelled (exact))
    return g_steal_pointer (&exact);

  g_autoptr (GPtrArray) names = dk_committed_list (folder);
  g_autofree char *wanted = dk_name_fold (name);
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *folded = dk_name_fold (names->pdata[i]);

    if (strcmp (folded, wanted) == 0)
      return g_build_filename (folder, names->pdata[i], NULL);
  }
  /* Windows also knows files by short names, which are not listed. */
  return g_file_test (exact, G_FILE_TEST_EXISTS) ? g_steal_pointer (&exact) : NULL;
}

gboolean
dk_file_save (const char *path, GBytes *seen, GBytes *bytes, DkSaveFlags flags, GError **error)
{
  g_autofree char *target = dk_path_resolve (path);
  g_autofree char *folder = g_path_get_dirname (target);
  g_autoptr (DkCommit) commit = dk_commit_new (folder);

  dk_commit_add (commit, target, seen, bytes);
  return dk_commit_run (commit, flags, error);
}
