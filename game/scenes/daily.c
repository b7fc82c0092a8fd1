/* Waits for the daily level, and then offers it. */
#include "logic/daily.h"
#include "scenes/flow.h"
#include "scenes/scenes.h"
#include "view/decor.h"

#include <glib/gi18n.h>

typedef struct {
  DkScene scene;
  GThread *thread;
  GCancellable *cancellable;
  int percent, done; /* atomic */
  GError *error;
} Daily;

static void
note_progress (double fraction, gpointer self)
{
  g_atomic_int_set (&((Daily *) self)->percent, (int) (100 * fraction));
}

static gpointer
prepare (gpointer data)
{
  Daily *self = data;
  g_autoptr (GDateTime) today = g_date_time_new_now_local ();
  char *folder =
      dk_daily_prepare (today, &(DkJob){0, self->cancellable, note_progress, self}, &self->error);

  g_atomic_int_set (&self->done, TRUE);
  return folder;
}

static void
frame (DkScene *scene, DkApp *app)
{
  Daily *self = (Daily *) scene;
  DkRect inside = dk_panel (app->canvas, dk_rect_around (640, 372, 620, 220), _ ("Daily level"));

  dk_text (app->canvas, _ ("Making today’s level, and proving that it can be won…"),
           dk_cut_top (&inside, 84, 8), 22, DK_INK, DK_CENTRED, .light = TRUE);
  dk_gauge (app->canvas, dk_cut_top (&inside, 20, 0), g_atomic_int_get (&self->percent) / 100.0,
            DK_GREEN);
  app->ui.busy = TRUE;
  if (dk_ui_back (&app->ui)) {
    dk_app_pop (app);
  } else if (!app->ui.inert && g_atomic_int_get (&self->done)) {
    g_autofree char *folder = g_thread_join (g_steal_pointer (&self->thread));

    dk_app_pop (app);
    if (folder != NULL)
      dk_go_levels (app, folder, NULL);
    else
      dk_app_notify (app, self->error->message);
  }
}

static void
clear (DkScene *scene, DkApp *app)
{
  Daily *self = (Daily *) scene;

  g_cancellable_cancel (self->cancellable);
  if (self->thread != NULL)
    g_free (g_thread_join (self->thread));
  g_object_unref (self->cancellable);
  g_clear_error (&self->error);
}

DkScene *
dk_daily_scene_new (void)
{
  static const DkSceneKind kind = {"daily", frame, clear, .overlay = TRUE};
  Daily *self = dk_scene_new (Daily, &kind);

  self->cancellable = g_cancellable_new ();
  self->thread = g_thread_new ("daily", prepare, self);
  return &self->scene;
}
