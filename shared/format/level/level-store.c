#include "format/level/store-private.h"

#include "format/io/commit.h"
#include "format/io/disk.h"
#include "format/level/level-files.h"

void
dk_sources_clear (DkSources *sources)
{
  for (int file = 0; file < DK_N_FILES; file++)
    g_clear_pointer (&sources->files[file], g_bytes_unref);
}

GHashTable *
dk_file_table_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
}

DkLevelStore *
dk_level_store_new (void)
{
  DkLevelStore *store = g_atomic_rc_box_new0 (DkLevelStore);

  g_rec_mutex_init (&store->lock);
  store->losses = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  store->seen = dk_file_table_new ();
  return store;
}

void
dk_level_store_point_at_map (DkLevelStore *store, const char *path)
{
  for (int file = 0; file < DK_N_FILES; file++)
    store->paths[file] = dk_path_in_resolved_folder (path);
  store->folder = g_path_get_dirname (store->paths[DK_FILE_MAP]);
  store->is_tiled = TRUE;
}

static void
store_clear (gpointer data)
{
  DkLevelStore *store = data;

  g_free (store->folder);
  g_free (store->campaign);
  g_free (store->exported_from);
  for (int file = 0; file < DK_N_FILES; file++)
    g_free (store->paths[file]);
  g_ptr_array_unref (store->losses);
  g_rec_mutex_clear (&store->lock);
  dk_sources_clear (&store->sources);
  g_hash_table_unref (store->seen);
}

DkLevelStore *
dk_level_store_ref (DkLevelStore *store)
{
  return g_atomic_rc_box_acquire (store);
}

void
dk_level_store_unref (DkLevelStore *store)
{
  g_atomic_rc_box_release_full (store, store_clear);
}

const char *
dk_level_store_get_folder (DkLevelStore *store)
{
  return store->folder;
}

const char *
dk_level_store_get_path (DkLevelStore *store, DkLevelFile file)
{
  return store->paths[file];
}

const char *
dk_level_store_get_campaign (DkLevelStore *store)
{
  return store->campaign;
}

const char *
dk_level_store_get_root (const DkLevelStore *store)
{
  return store->campaign != NULL ? store->campaign : store->folder;
}

gboolean
dk_level_store_is_import (DkLevelStore *store)
{
  return store->is_tiled;
}

const char *const *
dk_level_store_get_losses (DkLevelStore *store)
{
  return (const char *const *) store->losses->pdata;
}

DkSources
dk_level_store_dup_sources (DkLevelStore *store)
{
  if (store == NULL)
    return (DkSources){0};

  G_GNUC_UNUSED g_autoptr (GRecMutexLocker) locker = g_rec_mutex_locker_new (&store->lock);
  for (int file = 0; file < DK_N_FILES; file++)
    if (store->sources.files[file] != NULL)
      g_bytes_ref (store->sources.files[file]);
  return store->sources;
}

void
dk_level_store_take_spellings (DkLevelStore *store, DkLevelStore *from)
{
  const DkSources sources = dk_level_store_dup_sources (from);

  g_rec_mutex_lock (&store->lock);
  dk_sources_clear (&store->sources);
  store->sources = sources;
  g_rec_mutex_unlock (&store->lock);
}

DkLevelStore *
dk_level_store_dup_spellings (DkLevelStore *store)
{
  DkLevelStore *copy = dk_level_store_new ();

  copy->sources = dk_level_store_dup_sources (store);
  return copy;
}

void
dk_level_store_swap_spellings (DkLevelStore *store, DkLevelStore *other)
{
  g_autoptr (DkLevelStore) before = dk_level_store_dup_spellings (store);
  dk_level_store_take_spellings (store, other);
  dk_level_store_take_spellings (other, before);
}

gboolean
dk_level_store_is_own (const DkLevelStore *store, const char *path)
{
  for (int file = 0; file < DK_N_FILES; file++)
    if (g_strcmp0 (path, store->paths[file]) == 0)
      return TRUE;
  return FALSE;
}

gboolean
dk_level_store_read (const DkLevelStore *store, const char *path, gsize limit, GBytes **bytes,
                     GError **error)
{
  const gboolean here = store->campaign == NULL || dk_path_below (store->folder, path) != NULL ||
                        dk_level_store_is_own (store, path);

  return dk_committed_read (here ? store->folder : store->campaign, path, limit, bytes, error);
}

void
dk_level_store_remember (DkLevelStore *store, const char *path, GBytes *bytes)
{
  g_hash_table_insert (store->seen, g_strdup (path), bytes != NULL ? g_bytes_ref (bytes) : NULL);
}

gboolean
dk_level_store_track (DkLevelStore *store, const char *path, gsize limit, GBytes **bytes,
                      GError **error)
{
  if (g_hash_table_lookup_extended (store->seen, path, NULL, (gpointer *) bytes))
    return TRUE;
  if (!dk_level_store_read (store, path, limit, bytes, error))
    return FALSE;
  g_hash_table_insert (store->seen, g_strdup (path), *bytes);
  return TRUE;
}

GStrv
dk_level_store_list_paths (DkLevelStore *store)
{
  G_GNUC_UNUSED g_autoptr (GRecMutexLocker) locker = g_rec_mutex_locker_new (&store->lock);
  g_autofree gpointer *paths = g_hash_table_get_keys_as_array (store->seen, NULL);

  return g_strdupv ((char **) paths);
}

gboolean
dk_level_store_commit (DkLevelStore *store, GHashTable *files, DkSaveFlags flags, GError **error)
{
  g_autoptr (DkCommit) commit = dk_commit_new (store->folder);
  g_autoptr (GList) paths = g_list_sort (g_hash_table_get_keys (files), (GCompareFunc) strcmp);

  for (GList *path = paths; path != NULL; path = path->next)
    dk_commit_add (commit, path->data, g_hash_table_lookup (store->seen, path->data),
                   g_hash_table_lookup (files, path->data));

  const gboolean ok = dk_commit_run (commit, flags, error);
  for (GList *path = paths; path != NULL && dk_commit_took_effect (commit); path = path->next)
    dk_level_store_remember (store, path->data, g_hash_table_lookup (files, path->data));
  return ok;
}
