#include "core/draft-keeper.h"

#include "base/system.h"

/* A change waits for at most two ticks and two writes, well within the three seconds promised. */
#define TICK_MS 800

struct DkDraftKeeper {
  DkDocument *document;
  char *folder;
  int lock; /* -1 while there is no draft on disk */
  DkDraftFailed failed;
  gpointer failed_data;
  gboolean failing;

  guint timer;
  gboolean pending;

  /* While there is a writer, the rest belongs to it. */
  GThread *writer;
  int written;
  DkDraftContent content;
  GError *error;
};

static gpointer
write_draft (gpointer data)
{
  DkDraftKeeper *keeper = data;

  if (keeper->lock < 0)
    keeper->lock = dk_draft_lock (keeper->folder, &keeper->error);
  if (keeper->lock >= 0)
    dk_draft_write (keeper->folder, &keeper->content, &keeper->error);
  /* At once: while the map is shared, an edit has to copy a layer. */
  g_clear_pointer (&keeper->content.level, dk_level_free);
  g_atomic_int_set (&keeper->written, TRUE);
  return NULL;
}

static void
join_writer (DkDraftKeeper *keeper)
{
  if (keeper->writer == NULL)
    return;
  g_thread_join (g_steal_pointer (&keeper->writer));
  g_clear_pointer (&keeper->content.origin, dk_level_store_unref);
  g_clear_pointer (&keeper->content.title, g_free);
  if (keeper->error != NULL && !keeper->failing && keeper->failed != NULL)
    keeper->failed (keeper->error, keeper->failed_data);
  keeper->failing = keeper->error != NULL;
  keeper->pending |= keeper->failing;
  g_clear_error (&keeper->error);
}

static void
start_writer (DkDraftKeeper *keeper)
{
  DkLevelStore *origin = dk_document_get_origin (keeper->document);

  keeper->content.level = dk_level_copy (dk_document_get_level (keeper->document));
  keeper->content.origin = origin != NULL ? dk_level_store_ref (origin) : NULL;
  keeper->content.titled = dk_document_get_store (keeper->document) != NULL;
  keeper->content.conflicted = dk_document_is_conflicted (keeper->document);
  keeper->content.title = dk_document_dup_title (keeper->document);
  keeper->written = FALSE;
  keeper->writer = g_thread_new ("draft", write_draft, keeper);
}

static void
let_go (DkDraftKeeper *keeper, gboolean discard)
{
  if (keeper->lock < 0)
    return;
  if (discard)
    dk_draft_discard (keeper->folder);
  dk_unlock (keeper->lock);
  /* On Windows the lock may have kept the folder. */
  if (discard)
    dk_file_remove (keeper->folder);
  keeper->lock = -1;
}

static void
catch_up (DkDraftKeeper *keeper)
{
  join_writer (keeper);
  if (!dk_document_is_modified (keeper->document))
    let_go (keeper, TRUE);
  else if (keeper->pending)
    start_writer (keeper);
  keeper->pending = FALSE;
}

static gboolean
tick (gpointer data)
{
  DkDraftKeeper *keeper = data;

  if (keeper->writer == NULL || g_atomic_int_get (&keeper->written))
    catch_up (keeper);
  if (keeper->writer == NULL)
    keeper->timer = 0;
  return keeper->timer != 0;
}

static void
on_changed (DkDraftKeeper *keeper, DkChange what)
{
  if (!(what & (DK_CHANGE_LEVEL | DK_CHANGE_STATE)))
    return;
  keeper->pending = TRUE;
  if (keeper->timer == 0)
    keeper->timer = g_timeout_add (TICK_MS, tick, keeper);
}

static DkDraftKeeper *
keeper_new (DkDocument *document, char *folder, int lock)
{
  DkDraftKeeper *keeper = g_new (DkDraftKeeper, 1);

  *keeper = (DkDraftKeeper){.document = g_object_ref (document), .folder = folder, .lock = lock};
  g_signal_connect_swapped (document, "changed", G_CALLBACK (on_changed), keeper);
  return keeper;
}

DkDraftKeeper *
dk_draft_keeper_new (DkDocument *document)
{
  DkDraftKeeper *keeper = keeper_new (document, dk_draft_new_folder (), -1);

  if (dk_document_is_modified (document))
    on_changed (keeper, DK_CHANGE_STATE);
  return keeper;
}

DkDraftKeeper *
dk_draft_keeper_recover (const char *folder, GError **error)
{
  g_autoptr (DkDocument) document = dk_draft_read (folder, error);
  int lock = document != NULL ? dk_draft_lock (folder, error) : -1;

  return lock >= 0 ? keeper_new (document, g_strdup (folder), lock) : NULL;
}

DkDocument *
dk_draft_keeper_get_document (DkDraftKeeper *keeper)
{
  return keeper->document;
}

const char *
dk_draft_keeper_get_folder (DkDraftKeeper *keeper)
{
  return keeper->folder;
}

void
dk_draft_keeper_on_failure (DkDraftKeeper *keeper, DkDraftFailed failed, gpointer user_data)
{
  keeper->failed = failed;
  keeper->failed_data = user_data;
}

void
dk_draft_keeper_close (DkDraftKeeper *keeper, gboolean discard)
{
  keeper->failed = NULL;
  if (!discard)
    catch_up (keeper);
  join_writer (keeper);
  let_go (keeper, discard);
  g_clear_handle_id (&keeper->timer, g_source_remove);
  g_signal_handlers_disconnect_by_data (keeper->document, keeper);
  g_object_unref (keeper->document);
  g_free (keeper->folder);
  g_free (keeper);
}
