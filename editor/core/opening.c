#include "core/opening.h"

#include "format/campaign/campaign-store.h"
#include "format/io/disk.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

struct DkOpening {
  char *path, *waves, *config;
  gboolean campaign, again;

  /* While there is a thread, the rest belongs to it. */
  GThread *thread;
  DkDocument *document;
  GError *error;
};

static gpointer
read_level (gpointer data)
{
  DkOpening *opening = data;

  opening->document =
      opening->again && opening->waves != NULL && opening->config != NULL
          ? dk_document_reopen ((const char *[]){opening->path,
                                                 *opening->waves != '\0' ? opening->waves : NULL,
                                                 *opening->config != '\0' ? opening->config : NULL},
                                &opening->error)
          : dk_document_open (opening->path, opening->waves, opening->config, &opening->error);
  if (opening->document != NULL)
    dk_document_get_problems (opening->document);
  return NULL;
}

static DkOpening *
opening_new (const char *path, const char *waves, const char *config, gboolean again)
{
  DkOpening *opening = g_new (DkOpening, 1);

  *opening = (DkOpening){
      .path = g_strdup (path),
      .waves = g_strdup (waves),
      .config = g_strdup (config),
      .campaign =
          waves == NULL && (dk_campaign_is_at (path) || dk_path_has_extension (path, ".zip")),
      .again = again,
  };
  /* GTK's classes ask for this type too, and GLib can deadlock if two threads register it. */
  g_type_ensure (GDK_TYPE_PIXBUF);
  if (!opening->campaign)
    opening->thread = g_thread_new ("opening", read_level, opening);
  return opening;
}

DkOpening *
dk_opening_new (const char *path, const char *waves, const char *config)
{
  return opening_new (path, waves, config, FALSE);
}

DkOpening *
dk_opening_new_again (const char *path, const char *waves, const char *config)
{
  return opening_new (path, waves, config, TRUE);
}

void
dk_opening_free (DkOpening *opening)
{
  g_clear_pointer (&opening->thread, g_thread_join);
  g_clear_object (&opening->document);
  g_clear_error (&opening->error);
  g_free (opening->path);
  g_free (opening->waves);
  g_free (opening->config);
  g_free (opening);
}

const char *
dk_opening_get_path (const DkOpening *opening)
{
  return opening->path;
}

gboolean
dk_opening_is_campaign (const DkOpening *opening)
{
  return opening->campaign;
}

gboolean
dk_opening_is_picked (const DkOpening *opening)
{
  return opening->waves != NULL;
}

DkDocument *
dk_opening_finish (DkOpening *opening, GError **error)
{
  g_return_val_if_fail (opening->thread != NULL, NULL);

  g_thread_join (g_steal_pointer (&opening->thread));
  if (opening->document == NULL)
    g_propagate_error (error, g_steal_pointer (&opening->error));
  return g_steal_pointer (&opening->document);
}
