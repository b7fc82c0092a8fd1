#include "core/live.h"

#include "base/paths.h"
#include "core/task.h"
#include "format/level/link.h"
#include "play/match/match.h"

#define QUIET_MS 20
#define MIRROR_MS 80
/* The game may still be opening an edition when the next is written. */
#define EDITIONS_KEPT 4

/* What only the threads touch; each task runs one at a time. */
typedef struct {
  char *link;
  int edition;
  GMutex lock;
  DkBoard *board; /* of that edition; NULL while the level has errors */
} Post;

typedef struct {
  Post *post;
  int restarts, wave;
  gboolean edited;
} Errand;

struct DkLive {
  DkDocument *document;
  DkTask *sender, *mirror;
  Post post;
  Errand errand;
};

static gboolean
write_edition (Post *post, const DkLevel *level)
{
  g_autofree char *folder = dk_link_edition_folder (post->link, post->edition + 1);
  g_autofree char *stale = dk_link_edition_folder (post->link, post->edition + 1 - EDITIONS_KEPT);
  g_autoptr (DkLevelStore) store = dk_level_save_as (
      level, NULL, folder, DK_SAVE_SCRATCH | DK_SAVE_FORCE | DK_SAVE_NO_COPIES, NULL);

  dk_folder_remove (stale);
  post->edition += store != NULL;
  return store != NULL;
}

static gpointer
send_level (DkLevel *level, gconstpointer choice, const DkJob *job, GError **error)
{
  const Errand *errand = choice;
  Post *post = errand->post;
  DkBoard *board = dk_board_new (level, NULL);
  const gboolean sound = board != NULL && (!errand->edited || write_edition (post, level));

  dk_link_write_order (post->link,
                       (DkLinkOrder){post->edition, !sound, errand->restarts, errand->wave});
  g_mutex_lock (&post->lock);
  g_clear_pointer (&post->board, dk_board_unref);
  post->board = board;
  g_mutex_unlock (&post->lock);
  return NULL;
}

static void
look_again (DkLive *self)
{
  dk_task_start (self->mirror, &self->errand, 1, MIRROR_MS);
}

static void
on_sent (gpointer owner, gpointer result, const GError *error)
{
  DkLive *self = owner;

  self->errand.edited = FALSE;
  look_again (self);
}

static gpointer
mirror_game (DkLevel *none, gconstpointer choice, const DkJob *job, GError **error)
{
  Post *post = ((const Errand *) choice)->post;
  g_autoptr (DkPlan) game = dk_link_read_plan (post->link, DK_LINK_GAME);

  g_mutex_lock (&post->lock);
  g_autoptr (DkBoard) board = post->board != NULL ? dk_board_ref (post->board) : NULL;
  g_mutex_unlock (&post->lock);
  if (game == NULL || board == NULL)
    return NULL;

  g_autoptr (DkMatch) match = dk_match_new (board, game);
  dk_match_watch (match, dk_job_is_over, job);
  dk_match_advance (match, dk_plan_recorded_ticks (game));
  dk_match_watch (match, NULL, NULL);
  return dk_match_get_departure (match) == NULL ? dk_sim_copy (dk_match_get_sim (match)) : NULL;
}

static void
on_mirrored (gpointer owner, gpointer result, const GError *error)
{
  DkLive *self = owner;
  const DkSim *shown = dk_document_get_overlays (self->document)->preview;

  if (result != NULL && (shown == NULL || dk_sim_get_board (shown) != dk_sim_get_board (result) ||
                         dk_sim_hash (shown) != dk_sim_hash (result)))
    dk_document_set_preview (self->document, result);
  else if (result != NULL)
    dk_sim_free (result);
  look_again (self);
}

static void
on_document_changed (DkLive *self, DkChange what)
{
  if (!(what & DK_CHANGE_LEVEL))
    return;
  self->errand.edited = TRUE;
  dk_task_cancel (self->mirror);
  dk_task_start (self->sender, &self->errand, 1, QUIET_MS);
  /* Its kinds are those of the old rules. */
  if (what & DK_CHANGE_RULES)
    dk_document_set_preview (self->document, NULL);
}

DkLive *
dk_live_new (DkDocument *document, const char *link)
{
  static const DkTaskType sender = {send_level, sizeof (Errand), g_free, on_sent};
  static const DkTaskType mirror = {mirror_game, sizeof (Errand), (GDestroyNotify) dk_sim_free,
                                    on_mirrored};
  DkLive *self = g_new0 (DkLive, 1);

  self->document = g_object_ref (document);
  self->sender = dk_task_new (&sender, document, self);
  self->mirror = dk_task_new (&mirror, NULL, self);
  self->post.link = g_strdup (link);
  self->errand.post = &self->post;
  g_mutex_init (&self->post.lock);
  g_signal_connect_swapped (document, "changed", G_CALLBACK (on_document_changed), self);
  dk_task_start (self->sender, &self->errand, 1, 0);
  return self;
}

void
dk_live_restart (DkLive *live, int wave)
{
  live->errand.restarts++;
  live->errand.wave = wave;
  dk_task_start (live->sender, &live->errand, 1, 0);
}

void
dk_live_free (DkLive *live)
{
  g_signal_handlers_disconnect_by_data (live->document, live);
  dk_task_free (live->sender);
  dk_task_free (live->mirror);
  dk_document_set_preview (live->document, NULL);
  g_object_unref (live->document);
  g_clear_pointer (&live->post.board, dk_board_unref);
  g_mutex_clear (&live->post.lock);
  g_free (live->post.link);
  g_free (live);
}
