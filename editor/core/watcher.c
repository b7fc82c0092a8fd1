#include "core/watcher.h"

#include <gio/gio.h>

/* Programs write a level's files one after another. */
#define REST_MS 300

struct DkWatcher {
  void (*touched) (gpointer user_data);
  gpointer user_data;
  GHashTable *monitors; /* by path */
  guint timer;
};

static void
on_rest (gpointer data)
{
  DkWatcher *watcher = data;

  watcher->timer = 0;
  watcher->touched (watcher->user_data);
}

static void
on_file_event (DkWatcher *watcher)
{
  g_clear_handle_id (&watcher->timer, g_source_remove);
  watcher->timer = g_timeout_add_once (REST_MS, on_rest, watcher);
}

static void
drop_monitor (gpointer monitor)
{
  g_file_monitor_cancel (monitor);
  g_object_unref (monitor);
}

static gboolean
is_unwanted (gpointer path, gpointer monitor, gpointer paths)
{
  return !g_strv_contains (paths, path);
}

void
dk_watcher_follow (DkWatcher *watcher, GStrv paths)
{
  g_hash_table_foreach_remove (watcher->monitors, is_unwanted, paths);
  for (char **path = paths; *path != NULL; path++) {
    if (g_hash_table_contains (watcher->monitors, *path))
      continue;

    g_autoptr (GFile) file = g_file_new_for_path (*path);
    /* Without a monitor, saving still notices the change. */
    GFileMonitor *monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (monitor != NULL) {
      g_signal_connect_swapped (monitor, "changed", G_CALLBACK (on_file_event), watcher);
      g_hash_table_insert (watcher->monitors, g_strdup (*path), monitor);
    }
  }
  g_strfreev (paths);
}

DkWatcher *
dk_watcher_new (void (*touched) (gpointer user_data), gpointer user_data)
{
  DkWatcher *watcher = g_new (DkWatcher, 1);

  *watcher = (DkWatcher){
      .touched = touched,
      .user_data = user_data,
      .monitors = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, drop_monitor),
  };
  return watcher;
}

void
dk_watcher_free (DkWatcher *watcher)
{
  g_clear_handle_id (&watcher->timer, g_source_remove);
  g_hash_table_unref (watcher->monitors);
  g_free (watcher);
}
