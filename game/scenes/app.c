#include "scenes/app.h"

#include "art/tileset.h"

#include "base/paths.h"
#include "platform/language.h"
#include "scenes/company.h"
#include "scenes/rehearsal.h"
#include "scenes/scenes.h"

#include <SDL.h>
#include <glib/gi18n.h>

/* After a longer hitch the game slows down, rather than jump. */
#define LONGEST_FRAME 0.1
/* A resting play-test looks for the editor's orders this often. */
#define LINK_MS 30

DkScene *
dk_scene_alloc (gsize size, const DkSceneKind *kind)
{
  DkScene *scene = g_malloc0 (size);

  scene->kind = kind;
  return scene;
}

void
dk_app_notify (DkApp *app, const char *text)
{
  if (text != NULL)
    g_string_append_printf (app->notices, "%s%s", app->notices->len > 0 ? "\n\n" : "", text);
}

void
dk_app_apply_settings (DkApp *app)
{
  dk_audio_set_volumes (app->audio, (double) app->settings.music_volume / DK_VOLUME_FULL,
                        (double) app->settings.effects_volume / DK_VOLUME_FULL);
  dk_game_window_set_full_screen (app->window, app->settings.full_screen);
}

void
dk_app_save_settings (DkApp *app)
{
  g_autoptr (GError) error = NULL;

  dk_app_apply_settings (app);
  if (dk_settings_save (&app->settings, &app->saved_settings, &error))
    app->saved_settings = app->settings;
  else
    dk_ui_remark (&app->ui, error->message);
}

DkApp *
dk_app_new (DkAppOptions options, GError **error)
{
  g_autofree char *settings_notice = NULL;
  g_autofree char *progress_notice = NULL;
  DkSettings settings;

  dk_settings_load (&settings, &settings_notice);
  dk_language_set (settings.language);
  dk_tileset_preload ();

  DkGameWindow *window = dk_game_window_new (options.width > 0 ? options.width : DK_STAGE_WIDTH,
                                             options.height > 0 ? options.height : DK_STAGE_HEIGHT,
                                             settings.full_screen, error);
  if (window == NULL)
    return NULL;

  DkApp *app = g_new (DkApp, 1);
  *app = (DkApp){
      .options = options,
      .settings = settings,
      .saved_settings = settings,
      .progress = dk_progress_load (&progress_notice),
      .window = window,
      .canvas = dk_canvas_new (),
      .audio = dk_audio_new (),
      .scenes = g_ptr_array_new (),
      .retired = g_ptr_array_new (),
      .notices = g_string_new (NULL),
  };
  for (int role = 0; role < DK_N_ROLES; role++)
    app->computer_plays[role] = options.computer;
  dk_input_init (&app->input);
  dk_ui_init (&app->ui, app->canvas, &app->input, app->audio, &app->settings);
  dk_app_apply_settings (app);
  dk_game_window_set_title (window, NULL, dk_game_title ());
  dk_app_notify (app, settings_notice);
  dk_app_notify (app, progress_notice);
  return app;
}

static void
free_retired (DkApp *app)
{
  for (guint i = 0; i < app->retired->len; i++) {
    DkScene *scene = app->retired->pdata[i];

    if (scene->kind->clear != NULL)
      scene->kind->clear (scene, app);
    g_free (scene);
  }
  g_ptr_array_set_size (app->retired, 0);
}

void
dk_app_free (DkApp *app)
{
  dk_app_switch (app, NULL);
  free_retired (app);
  g_clear_pointer (&app->coop, dk_coop_free);
  g_clear_error (&app->failure);
  /* There is no window left to say it in. */
  if (app->notices->len > 0)
    g_printerr ("%s\n", app->notices->str);
  g_string_free (app->notices, TRUE);
  g_ptr_array_unref (app->scenes);
  g_ptr_array_unref (app->retired);
  g_clear_pointer (&app->summary, json_object_unref);
  g_clear_pointer (&app->recording, dk_plan_free);
  dk_ui_clear (&app->ui);
  dk_input_clear (&app->input);
  dk_audio_free (app->audio);
  dk_canvas_free (app->canvas);
  dk_progress_free (app->progress);
  dk_game_window_free (app->window);
  SDL_Quit ();
  g_free (app);
}

DkScene *
dk_app_top (const DkApp *app)
{
  return app->scenes->len > 0 ? app->scenes->pdata[app->scenes->len - 1] : NULL;
}

void
dk_app_push (DkApp *app, DkScene *scene)
{
  g_ptr_array_add (app->scenes, scene);
}

void
dk_app_pop (DkApp *app)
{
  g_ptr_array_add (app->retired, g_ptr_array_steal_index (app->scenes, app->scenes->len - 1));
}

void
dk_app_switch (DkApp *app, DkScene *scene)
{
  while (app->scenes->len > 0)
    dk_app_pop (app);
  if (scene != NULL)
    dk_app_push (app, scene);
}

static void
run_scenes (DkApp *app)
{
  DkScene *top = dk_app_top (app);
  guint last = app->scenes->len - 1, first = last;

  while (first > 0 && ((DkScene *) app->scenes->pdata[first])->kind->overlay)
    first--;
  dk_ui_begin (&app->ui, app->seconds);
  app->ui.focus = top->focus;
  for (guint i = first; i <= last; i++) {
    DkScene *scene = app->scenes->pdata[i];

    app->ui.inert = scene != top;
    if (scene->kind->overlay)
      dk_fill (app->canvas, dk_rect_inset (app->canvas->bounds, -2, -2), 0,
               dk_fade (DK_NIGHT, 0.55));
    scene->kind->frame (scene, app);
  }
  dk_ui_end (&app->ui);
  top->focus = app->ui.focus;
  top->age += app->seconds;
  app->ui.busy |= dk_app_top (app) != top;
}

gboolean
dk_app_step (DkApp *app, double seconds)
{
  gint64 started = g_get_monotonic_time ();
  int width, height;

  dk_game_window_get_canvas_size (app->window, &width, &height);
  dk_canvas_begin (app->canvas, width, height);
  app->seconds = seconds;
  dk_input_poll (&app->input, &app->settings, app->window, app->canvas->bounds, seconds);
  if (app->input.quit)
    dk_app_switch (app, NULL);
  if (app->input.press.key == SDL_SCANCODE_F11) {
    app->settings.full_screen = !app->settings.full_screen;
    dk_app_save_settings (app);
  }

  dk_rehearsal_step (app);
  dk_company_listen (app);

  if (app->scenes->len > 0) {
    /* A game that runs unattended must not wait for an answer. */
    if (app->notices->len > 0 && !app->options.exit_when_over) {
      dk_app_push (app, dk_notice_scene_new (_ ("Please note"), app->notices->str));
      g_string_truncate (app->notices, 0);
    }
    run_scenes (app);
    dk_company_speak (app);
    dk_game_window_note_effort (app->window,
                                (double) (g_get_monotonic_time () - started) / G_USEC_PER_SEC);
    dk_game_window_present (app->window, app->canvas->surface);
    if (app->frames++ == 0) {
      g_log ("dragonkeep", G_LOG_LEVEL_DEBUG, "The first frame is shown.");
      dk_audio_open (app->audio);
      dk_input_find_gamepads (&app->input);
      app->ui.busy = TRUE;
    }
  }
  free_retired (app);
  return app->scenes->len > 0;
}

static void
wait_for_news (DkApp *app)
{
  if (app->options.link == NULL) {
    SDL_WaitEvent (NULL);
    return;
  }
  app->told_at = 0;
  dk_rehearsal_tell (app);
  for (DkLinkOrder order = app->order;
       memcmp (&order, &app->order, sizeof order) == 0 && !SDL_WaitEventTimeout (NULL, LINK_MS);)
    order = dk_link_read_order (app->options.link);
}

void
dk_app_run (DkApp *app)
{
  gint64 last = g_get_monotonic_time ();
  double seconds = 0;

  while (dk_app_step (app, seconds)) {
    if (app->ui.busy || app->input.busy) {
      dk_game_window_pace (app->window);
    } else {
      wait_for_news (app);
      last = g_get_monotonic_time ();
    }

    gint64 now = g_get_monotonic_time ();
    seconds = MIN ((double) (now - last) / G_USEC_PER_SEC, LONGEST_FRAME);
    last = now;
  }
}
