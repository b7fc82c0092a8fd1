#include "core/watcher.h"

#include <gio/gio.h>

/* Programs write a level's files one after another. */
#define REST_MS 300

struct DkWatcher {
  DkDocument *document;
  void (*changed) (gpointer user_data);
  gpointer user_data;
  GStrv paths;
  GPtrArray *monitors;
  guint timer;
};

static void
on_rest (gpointer data)
{
  DkWatcher *watcher = data;
  DkLevelStore *store = dk_document_get_store (watcher->document);

  watcher->timer = 0;
  if (store != NULL && dk_level_store_changed_on_disk (store))
    watcher->changed (watcher->user_data);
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

static void
follow_store (DkWatcher *watcher)
{
  DkLevelStore *store = dk_document_get_store (watcher->document);

  if (store == NULL)
    return;

  g_auto (GStrv) paths = dk_level_store_list_paths (store);
  if (watcher->paths != NULL &&
      g_strv_equal ((const char *const *) paths, (const char *const *) watcher->paths))
    return;
  g_ptr_array_set_size (watcher->monitors, 0);
  for (char **path = paths; *path != NULL; path++) {
    g_autoptr (GFile) file = g_file_new_for_path (*path);
    /* Without a monitor, saving still notices the change. */
    GFileMonitor *monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);

    if (monitor != NULL) {
      g_signal_connect_swapped (monitor, "changed", G_CALLBACK (on_file_event), watcher);
      g_ptr_array_add (watcher->monitors, monitor);
    }
  }
  g_strfreev (watcher->paths);
  watcher->paths = g_steal_pointer (&paths);
}

static void
on_changed (DkWatcher *watcher, DkChange what)
{
  /* Only saving and reloading change the paths. */
  if ((what & DK_CHANGE_STATE) && !dk_document_is_modified (watcher->document))
    follow_store (watcher);
}

DkWatcher *
dk_watcher_new (DkDocument *document, void (*changed) (gpointer user_data), gpointer user_data)
{
  DkWatcher *watcher = g_new (DkWatcher, 1);

  *watcher = (DkWatcher){g_object_ref (document), changed, user_data,
                         .monitors = g_ptr_array_new_with_free_func (drop_monitor)};
  g_signal_connect_swapped (document, "changed", G_CALLBACK (on_changed), watcher);
  follow_store (watcher);
  return watcher;
}

void
dk_watcher_free (DkWatcher *watcher)
{
  g_clear_handle_id (&watcher->timer, g_source_remove);
  g_signal_handlers_disconnect_by_data (watcher->document, watcher);
  g_ptr_array_unref (watcher->monitors);
  g_strfreev (watcher->paths);
  g_object_unref (watcher->document);
  g_free (watcher);
}
