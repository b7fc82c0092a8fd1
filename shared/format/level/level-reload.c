/* Noticing what other programs did to a level's files, and reading them again. */
#include "format/level/store-private.h"

#include "format/io/disk.h"
#include "format/level/assets.h"

DkDiskChanges
dk_level_store_compare (DkLevelStore *store, char **missing)
{
  G_GNUC_UNUSED g_autoptr (GRecMutexLocker) locker = g_rec_mutex_locker_new (&store->lock);
  DkDiskChanges changes = 0;
  GHashTableIter iter;
  gpointer path = NULL;
  gpointer seen = NULL;

  g_hash_table_iter_init (&iter, store->seen);
  while (g_hash_table_iter_next (&iter, &path, &seen)) {
    g_autoptr (GBytes) found = NULL;
    const gboolean readable = dk_level_store_read (store, path, DK_MAX_MAP_BYTES, &found, NULL);

    if (readable && found == NULL && seen != NULL) {
      if (missing != NULL && (changes & DK_DISK_MISSING) == 0)
        *missing = g_strdup (path);
      changes |= DK_DISK_MISSING;
    } else if (!readable || !dk_bytes_equal (found, seen)) {
      changes |= dk_level_store_is_own (store, path) ? DK_DISK_OWN : DK_DISK_AROUND;
    }
  }
  return changes;
}

const char *
dk_level_store_get_used_path (DkLevelStore *store, DkLevelFile file)
{
  G_GNUC_UNUSED g_autoptr (GRecMutexLocker) locker = g_rec_mutex_locker_new (&store->lock);

  return g_hash_table_contains (store->seen, store->paths[file]) ? store->paths[file] : NULL;
}

DkLevel *
dk_level_reopen (const char *const paths[DK_N_FILES], DkLevelStore **store, GError **error)
{
  const char *present[DK_N_FILES];

  for (int file = 0; file < DK_N_FILES; file++)
    present[file] =
        paths[file] != NULL && g_file_test (paths[file], G_FILE_TEST_EXISTS) ? paths[file] : "";

  DkLevel *level = dk_level_open (paths[DK_FILE_MAP], present[DK_FILE_WAVES],
                                  present[DK_FILE_CONFIG], store, error);
  /* A file that is away keeps its place, so that its return is noticed. */
  for (int file = 0; level != NULL && file < DK_N_FILES; file++) {
    if (paths[file] == NULL || *present[file] != '\0')
      continue;
    g_free ((*store)->paths[file]);
    (*store)->paths[file] = g_strdup (paths[file]);
    dk_level_store_remember (*store, paths[file], NULL);
  }
  return level;
}

DkLevel *
dk_level_store_reload (DkLevelStore *store, const DkLevel *level, DkLevelStore **fresh,
                       GError **error)
{
  const char *paths[DK_N_FILES];

  for (int file = 0; file < DK_N_FILES; file++)
    paths[file] = dk_level_store_get_used_path (store, file);

  DkLevel *read = dk_level_reopen (paths, fresh, error);
  /* Its earlier versions, to which undo leads, lack the rules that saving wrote out for them. */
  if (read != NULL && store->other_rules && level->inherited->settings->len > 0) {
    (*fresh)->other_rules = (*fresh)->is_copy = TRUE;
    dk_level_set_inherited (read, dk_config_copy (level->inherited));
  }
  return read;
}

gboolean
dk_level_store_refresh (DkLevelStore *store, DkLevel *level, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GRecMutexLocker) locker = g_rec_mutex_locker_new (&store->lock);
  g_autoptr (GHashTable) before = store->seen;
  const gboolean carries_rules = store->other_rules && level->inherited->settings->len > 0;

  store->seen = dk_file_table_new ();
  for (int file = 0; file < DK_N_FILES; file++)
    if (g_hash_table_contains (before, store->paths[file]))
      dk_level_store_remember (store, store->paths[file],
                               g_hash_table_lookup (before, store->paths[file]));
  if ((carries_rules || dk_level_read_inherited (level, store, error)) &&
      dk_assets_reload (level, store, before, error))
    return TRUE;
  g_hash_table_unref (store->seen);
  store->seen = g_steal_pointer (&before);
  return FALSE;
}
