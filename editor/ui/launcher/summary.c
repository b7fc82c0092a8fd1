#include "ui/launcher/summary.h"

#include "art/map-draw.h"
#include "base/paths.h"
#include "check/check.h"
#include "format/level/level-store.h"
#include "ui/widgets/texture.h"

#include <glib/gi18n.h>

typedef struct {
  DkLevelLoader loader;
  char *name;
  int size;
} Request;

static GdkTexture *
draw_picture (const DkLevel *level, int size)
{
  g_autoptr (DkTileset) tileset = dk_tileset_new (level);
  cairo_surface_t *surface = dk_map_draw_thumbnail (level, tileset, size, size);
  GdkTexture *texture = dk_texture_new (surface);

  cairo_surface_destroy (surface);
  return texture;
}

DkSummary *
dk_summary_new (const DkLevel *level, int size)
{
  DkSummary *summary = g_new0 (DkSummary, 1);
  g_autoptr (DkRoutes) routes = dk_routes_trace (level->map, level->rules);
  guint waves = level->waves->len;

  summary->title = g_strdup (dk_translate_content (level->rules->level.title));
  if (level->rules->level.endless)
    summary->details =
        g_strdup_printf (_ ("%d × %d · endless"), level->map->width, level->map->height);
  else
    summary->details = g_strdup_printf (ngettext ("%d × %d · %u wave", "%d × %d · %u waves", waves),
                                        level->map->width, level->map->height, waves);
  summary->picture = draw_picture (level, size);
  summary->problems = dk_check_level (level, routes);
  return summary;
}

void
dk_summary_free (DkSummary *summary)
{
  g_free (summary->title);
  g_free (summary->details);
  g_object_unref (summary->picture);
  g_ptr_array_unref (summary->problems);
  g_free (summary);
}

DkLevel *
dk_summary_open_level (const char *name, GError **error)
{
  return dk_level_open (name, NULL, NULL, NULL, error);
}

static void
request_free (gpointer data)
{
  Request *request = data;

  g_free (request->name);
  g_free (request);
}

static void
serve (gpointer data, gpointer user_data)
{
  g_autoptr (GTask) task = data;
  const Request *request = g_task_get_task_data (task);
  GError *error = NULL;

  if (g_task_return_error_if_cancelled (task))
    return;

  g_autoptr (DkLevel) level = request->loader (request->name, &error);
  if (level == NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, dk_summary_new (level, request->size),
                           (GDestroyNotify) dk_summary_free);
}

void
dk_summary_load_async (DkLevelLoader loader, const char *name, int size, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer user_data)
{
  /* One thread, so that a page of large levels is never in memory all at once. */
  static GThreadPool *pool;
  GTask *task = g_task_new (NULL, cancellable, callback, user_data);
  Request request = {loader, g_strdup (name), size};

  if (pool == NULL)
    pool = g_thread_pool_new (serve, NULL, 1, FALSE, NULL);
  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), request_free);
  g_thread_pool_push (pool, task, NULL);
}

DkSummary *
dk_summary_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
