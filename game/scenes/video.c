#include "scenes/scenes.h"

#include "base/paths.h"
#include "format/io/disk.h"
#include "format/io/named-path.h"
#include "logic/subtitles.h"
#include "platform/clip.h"
#include "view/decor.h"

#include <glib/gi18n.h>

#define SEEK_SECONDS 10
#define CONTROLS_HEIGHT 72

typedef struct {
  DkScene scene;
  char *folder, *name;
  gboolean is_story, paused;
  DkClip *clip;
  GArray *cues;
} Video;

/* Without its pictures a story can still be read. */
static void
skip (Video *self, DkApp *app, const char *why)
{
  g_autoptr (GString) words = g_string_new (NULL);

  for (guint i = 0; i < self->cues->len; i++)
    g_string_append_printf (words, "%s\n",
                            dk_translate_content (g_array_index (self->cues, DkCue, i).text));
  dk_app_pop (app);
  dk_ui_remark (&app->ui, why);
  if (self->is_story && words->len > 0)
    dk_app_push (app, dk_notice_scene_new (_ ("Story"), g_strchomp (words->str)));
}

static void
start (Video *self, DkApp *app)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *root = dk_path_resolve (self->folder);
  g_autofree char *path = dk_path_confine (root, root, self->name, "campaign.json", &error);

  self->clip = path != NULL ? dk_clip_open (path, app->audio, &error) : NULL;
  if (self->clip == NULL)
    skip (self, app, error->message);
}

static const char *
format_time (DkCanvas *canvas, double time)
{
  int seconds = (int) MIN (time, G_MAXINT);

  return dk_format (canvas, "%d:%02d", seconds / 60, seconds % 60);
}

/* Returns whether the player wants to leave. */
static gboolean
run_controls (Video *self, DkApp *app, DkRect bar)
{
  DkUi *ui = &app->ui;
  double time = dk_clip_get_time (self->clip), duration = dk_clip_get_duration (self->clip), share;
  int step = dk_input_take (ui->input, DK_NAV_RIGHT) - dk_input_take (ui->input, DK_NAV_LEFT);

  dk_fill (app->canvas, bar, 0, DK_NIGHT);
  bar = dk_rect_inset (bar, 20, 11);

  gboolean leave =
      dk_button (ui, dk_cut_left (&bar, 130, 12), "icon-back", _ ("Back"), DK_BUTTON_HUD);
  if (dk_button (ui, dk_cut_left (&bar, 56, 26), self->paused ? "icon-play" : "icon-pause",
                 _ ("Pause"), DK_BUTTON_HUD | DK_BUTTON_BARE) ||
      dk_input_take (ui->input, DK_NAV_ACCEPT))
    self->paused = !self->paused;
  dk_text (app->canvas,
           dk_format (app->canvas, "%s / %s", format_time (app->canvas, MIN (time, duration)),
                      format_time (app->canvas, duration)),
           dk_cut_right (&bar, 150, 16), 21, DK_WHITE, DK_CENTRED);

  DkRect track = dk_rect_inset (bar, 0, bar.h / 2 - 8);
  gboolean dragged = dk_ui_drag (ui, track, 0, &share);
  if (dragged && ui->input->moved)
    dk_clip_seek (self->clip, share * duration);
  else if (step != 0)
    dk_clip_seek (self->clip, time + step * SEEK_SECONDS);
  dk_clip_set_paused (self->clip, self->paused || dragged);
  dk_track (app->canvas, track, duration > 0 ? MIN (time / duration, 1) : 0);
  return dk_ui_back (ui) || leave || (dk_clip_has_ended (self->clip) && !self->paused && !dragged);
}

static void
frame (DkScene *scene, DkApp *app)
{
  Video *self = (Video *) scene;
  DkRect screen = app->canvas->bounds;
  const DkPress *press = &app->input.press;

  dk_fill (app->canvas, dk_rect_inset (screen, -2, -2), 0, 0);
  app->ui.busy |= !app->ui.inert && !self->paused;
  /* The sound device is opened after the first frame. */
  if (self->clip == NULL && app->frames > 0 && !app->ui.inert)
    start (self, app);
  if (self->clip == NULL || app->ui.inert)
    return;

  screen.h -= self->is_story ? CONTROLS_HEIGHT : 0;
  dk_clip_draw (self->clip, app->canvas, screen);

  const char *words = dk_subtitles_at (self->cues, dk_clip_get_time (self->clip));
  if (words != NULL)
    dk_text (app->canvas, words, dk_rect_around (640, screen.y + screen.h - 64, 1060, 96), 31,
             DK_WHITE, DK_CENTRED, .outlined = TRUE);
  if (self->is_story) {
    if (run_controls (self, app,
                      (DkRect){screen.x, screen.y + screen.h, screen.w, CONTROLS_HEIGHT}))
      dk_app_pop (app);
    app->ui.busy |= dk_clip_is_waiting (self->clip);
    return;
  }
  dk_text (app->canvas, _ ("Press any key to skip"),
           dk_rect_around (screen.x + screen.w - 220, screen.y + 27, 400, 30), 17, DK_WHITE,
           DK_FLUSH_RIGHT, .outlined = TRUE, .faded = 0.3);
  if (press->click || press->other_click || (press->key != 0 && press->key != SDL_SCANCODE_F11) ||
      press->nav != DK_NAV_NONE || press->control != DK_CONTROL_NONE ||
      dk_clip_has_ended (self->clip))
    dk_app_pop (app);
}

static void
clear (DkScene *scene, DkApp *app)
{
  Video *self = (Video *) scene;

  g_clear_pointer (&self->clip, dk_clip_free);
  g_array_unref (self->cues);
  g_free (self->folder);
  g_free (self->name);
}

static DkScene *
video_new (const DkSceneKind *kind, const char *folder, const char *name, gboolean is_story)
{
  Video *self = dk_scene_new (Video, kind);

  *self = (Video){self->scene, g_strdup (folder), g_strdup (name), is_story,
                  .cues = dk_subtitles_load (folder, name)};
  return &self->scene;
}

DkScene *
dk_opening_scene_new (const char *folder, const char *name)
{
  static const DkSceneKind kind = {"opening", frame, clear};

  return video_new (&kind, folder, name, FALSE);
}

DkScene *
dk_story_scene_new (const char *folder, const char *name)
{
  static const DkSceneKind kind = {"story", frame, clear};

  return video_new (&kind, folder, name, TRUE);
}
