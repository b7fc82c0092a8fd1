#include "ui/waves/preview.h"

#include "ui/waves/playhead.h"

#define FRAME_MS 16
/* Baking a level waits for a pause in the edits, so that it never runs for each step of a brush. */
#define REBAKE_DELAY_MS 150

struct _DkPreview {
  GObject parent_instance;

  DkDocument *document;
  DkPlayhead *playhead; /* NULL until it is needed, and for a level that cannot be played */
  gboolean baked;
  int defence;
  double time;
  gint64 played_at;
  guint play_source, rebake_source;
};

G_DEFINE_FINAL_TYPE (DkPreview, dk_preview, G_TYPE_OBJECT)

static guint moved_signal, failed_signal;

static void
clear_map (DkPreview *self)
{
  if (dk_document_get_overlays (self->document)->preview != NULL)
    dk_document_set_preview (self->document, NULL);
}

/* Returns whether the wave goes on after this moment. */
static gboolean
show (DkPreview *self, GError **error)
{
  int wave = dk_document_get_selected_wave (self->document);

  if (self->time >= 0 && wave >= 0 && !self->baked) {
    self->playhead = dk_playhead_new (
        dk_document_get_level (self->document), wave,
        self->defence >= 0 ? dk_document_get_plan (self->document, self->defence) : NULL, error);
    self->baked = TRUE;
  }
  if (self->time < 0 || self->playhead == NULL) {
    clear_map (self);
    return FALSE;
  }

  DkSim *sim = dk_playhead_seek (self->playhead, self->time);
  gboolean running = dk_sim_status (sim)->outcome == DK_OUTCOME_RUNNING;
  dk_document_set_preview (self->document, sim);
  return running;
}

static void
forget_bake (DkPreview *self)
{
  g_clear_pointer (&self->playhead, dk_playhead_free);
  g_clear_handle_id (&self->rebake_source, g_source_remove);
  self->baked = FALSE;
}

static gboolean
move_to (DkPreview *self, double seconds)
{
  g_autoptr (GError) error = NULL;

  self->time = seconds;
  if (seconds < 0)
    forget_bake (self);

  gboolean running = show (self, &error);
  if (error != NULL)
    g_signal_emit (self, failed_signal, 0);
  return running;
}

double
dk_preview_get_time (DkPreview *self)
{
  return self->time;
}

void
dk_preview_set_time (DkPreview *self, double seconds)
{
  g_clear_handle_id (&self->play_source, g_source_remove);
  move_to (self, seconds);
  g_signal_emit (self, moved_signal, 0);
}

gboolean
dk_preview_is_playing (DkPreview *self)
{
  return self->play_source != 0;
}

static gboolean
on_frame (gpointer user_data)
{
  DkPreview *self = user_data;
  gint64 now = g_get_monotonic_time ();
  double passed = (double) (now - self->played_at) / G_USEC_PER_SEC;

  self->played_at = now;
  if (self->rebake_source != 0)
    return G_SOURCE_CONTINUE;
  if (self->playhead != NULL)
    passed *= dk_playhead_get_pace (self->playhead, self->time);
  if (!move_to (self, self->time + passed))
    self->play_source = 0;
  g_signal_emit (self, moved_signal, 0);
  return self->play_source != 0;
}

void
dk_preview_set_playing (DkPreview *self, gboolean playing)
{
  g_clear_handle_id (&self->play_source, g_source_remove);
  /* From the end, it starts over. */
  if (playing && (move_to (self, MAX (self->time, 0)) || move_to (self, 0))) {
    self->played_at = g_get_monotonic_time ();
    self->play_source =
        g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, FRAME_MS, on_frame, self, NULL);
  }
  g_signal_emit (self, moved_signal, 0);
}

void
dk_preview_set_defence (DkPreview *self, int source)
{
  self->defence = source;
  forget_bake (self);
  show (self, NULL);
}

static void
on_rebake_due (gpointer user_data)
{
  DkPreview *self = user_data;

  self->rebake_source = 0;
  show (self, NULL);
}

static void
on_document_changed (DkPreview *self, DkChange what)
{
  /* With nothing built, ground and scenery make no difference. */
  if (!(what & ((self->defence >= 0 ? DK_CHANGE_CELLS : 0) | DK_CHANGE_ROUTES | DK_CHANGE_SIZE |
                DK_CHANGE_WAVES | DK_CHANGE_RULES | DK_CHANGE_SELECTED_WAVE)))
    return;
  forget_bake (self);
  if (self->time < 0)
    return;
  if (what & DK_CHANGE_RULES)
    clear_map (self);
  self->rebake_source = g_timeout_add_once (REBAKE_DELAY_MS, on_rebake_due, self);
}

static void
dk_preview_finalize (GObject *object)
{
  DkPreview *self = DK_PREVIEW (object);

  forget_bake (self);
  g_clear_handle_id (&self->play_source, g_source_remove);
  g_object_unref (self->document);
  G_OBJECT_CLASS (dk_preview_parent_class)->finalize (object);
}

static void
dk_preview_class_init (DkPreviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = dk_preview_finalize;
  moved_signal = g_signal_new ("moved", DK_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  failed_signal = g_signal_new ("failed", DK_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
dk_preview_init (DkPreview *self)
{
  self->time = DK_PREVIEW_HIDDEN;
  self->defence = -1;
}

DkPreview *
dk_preview_new (DkDocument *document)
{
  DkPreview *self = g_object_new (DK_TYPE_PREVIEW, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
