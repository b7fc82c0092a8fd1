#include "scenes/rehearsal.h"

#include "logic/retake.h"
#include "scenes/scenes.h"
#include "view/decor.h"

#include <glib/gi18n.h>

#define TELL_EVERY (100 * G_TIME_SPAN_MILLISECOND)
#define STEP_TICKS (5 * DK_TICKS_PER_SECOND)
#define BAR_ID 1000
#define NEWS_SECONDS 8

/* Shows @session in place of all scenes, with the view that @old had. */
static void
go_on_with (DkApp *app, const DkPlayScene *old, DkSession *session)
{
  DkPlayScene *play = (DkPlayScene *) dk_play_scene_new (app, session);
  const DkMap *was = old->session->stage->level->map, *map = session->stage->level->map;

  if (was->width == map->width && was->height == map->height)
    play->field.camera = old->field.camera;
  dk_app_switch (app, &play->scene);
  app->told_at = 0;
}

static void
tell_news (DkApp *app, const DkSession *session, const char *otherwise)
{
  g_autofree char *misfits = dk_retake_describe_misfits (session);

  if (misfits != NULL || otherwise != NULL)
    dk_ui_remark (&app->ui, misfits != NULL ? misfits : otherwise);
  if (misfits != NULL)
    app->ui.remark_for = NEWS_SECONDS;
}

DkSession *
dk_rehearsal_open (const char *link, DkStage *stage, int wave)
{
  g_autoptr (DkPlan) defence = dk_link_read_plan (link, DK_LINK_DEFENCE);

  return dk_retake_from_wave (stage, defence, wave);
}

static void
restart (DkApp *app, const DkPlayScene *play, DkStage *stage, int wave)
{
  const DkSession *old = play->session;
  g_autoptr (DkPlan) last = dk_match_dup_recording (old->match);
  DkSession *session = old->status->towers_built > 0 || app->options.link == NULL
                           ? dk_retake_from_wave (stage, last, wave)
                           : dk_rehearsal_open (app->options.link, stage, wave);

  for (int role = 0; role < DK_N_ROLES; role++)
    if (old->computer_plays[role] && dk_session_has_role (old, role))
      dk_session_hand_over (session, role, TRUE);
  go_on_with (app, play, session);
  tell_news (app, session, NULL);
}

static void
obey_editor (DkApp *app, const DkPlayScene *play)
{
  const DkLinkOrder order = dk_link_read_order (app->options.link), old = app->order;
  g_autofree char *folder = dk_link_edition_folder (app->options.link, order.edition);
  g_autoptr (DkStage) edited =
      order.edition > old.edition ? dk_stage_open (folder, NULL, NULL, NULL) : NULL;

  app->order = order;
  if (edited != NULL) {
    g_free (edited->name);
    edited->name = g_strdup (play->session->stage->name);
  }
  if (order.restarts > old.restarts) {
    restart (app, play, edited != NULL ? edited : play->session->stage, order.wave);
    dk_game_window_raise (app->window);
  } else if (edited != NULL) {
    DkSession *session = dk_retake_on (play->session, edited);

    go_on_with (app, play, session);
    tell_news (app, session, _ ("The edit is in."));
  }
}

void
dk_rehearsal_tell (DkApp *app)
{
  const gint64 now = g_get_monotonic_time ();
  const DkPlayScene *play = dk_play_scene_find (app);

  if (app->options.link == NULL || play == NULL || now < app->told_at + TELL_EVERY)
    return;

  g_autoptr (DkPlan) game = dk_match_dup_recording (play->session->match);
  dk_link_write_plan (app->options.link, DK_LINK_GAME, game);
  app->told_at = now;
}

void
dk_rehearsal_step (DkApp *app)
{
  if (app->options.record == NULL || dk_play_scene_find (app) == NULL)
    return;
  if (app->options.link != NULL)
    obey_editor (app, dk_play_scene_find (app));

  const DkPlayScene *play = dk_play_scene_find (app);
  if (app->input.press.key == SDL_SCANCODE_F5 && app->input.press.control == DK_CONTROL_NONE) {
    dk_input_consume (&app->input);
    restart (app, play, play->session->stage, dk_match_get_setup (play->session->match).first_wave);
  }
  dk_rehearsal_tell (app);
}

gboolean
dk_scrub_bar_is_needed (const DkPlayScene *play, const DkApp *app)
{
  return !app->options.exit_when_over && app->coop == NULL &&
         (play->session->replay != NULL || app->options.record != NULL);
}

/* In a replay, @nav does the same as @key. */
static gboolean
takes_key (const DkPlayScene *play, DkApp *app, SDL_Scancode key, DkNav nav)
{
  const DkPress *press = &app->input.press;
  const gboolean pressed =
      !app->ui.inert && press->control == DK_CONTROL_NONE &&
      (press->key == key || (play->session->replay != NULL && press->nav == nav));

  if (pressed)
    dk_input_consume (&app->input);
  return pressed;
}

void
dk_scrub_bar_run (DkPlayScene *play, DkApp *app, DkRect bar)
{
  DkSession *session = play->session;
  const int length = dk_retake_length (session), now = session->status->tick;
  const int seconds = now / DK_TICKS_PER_SECOND, all = length / DK_TICKS_PER_SECOND;
  const gboolean may_take = session->replay != NULL && !dk_session_is_over (session);
  double share = 0;

  dk_fill (app->canvas, bar, 0, DK_NIGHT);
  bar = dk_rect_inset (bar, 14, 4);

  const gboolean takes = (dk_button (&app->ui, dk_cut_right (&bar, 150, 12), NULL, _ ("Take over"),
                                     DK_BUTTON_HUD | (may_take ? 0 : DK_BUTTON_DISABLED)) ||
                          takes_key (play, app, SDL_SCANCODE_SLASH, DK_NAV_ACCEPT) ||
                          (session->rewound && now >= session->length && !session->paused)) &&
                         may_take;
  dk_text (
      app->canvas,
      dk_format (app->canvas, "%d:%02d / %d:%02d", seconds / 60, seconds % 60, all / 60, all % 60),
      dk_cut_right (&bar, 130, 16), 19, DK_WHITE, DK_CENTRED);
  if (app->order.faulty)
    dk_text (app->canvas, _ ("The level has errors; this is its last good version."),
             dk_cut_left (&bar, 470, 16), 18, DK_GOLD);

  const DkRect track = dk_rect_inset (bar, 0, bar.h / 2 - 7);
  const gboolean clicked = app->input.press.click;
  const int step = takes_key (play, app, SDL_SCANCODE_PERIOD, DK_NAV_RIGHT) -
                   takes_key (play, app, SDL_SCANCODE_COMMA, DK_NAV_LEFT);
  const int wanted = dk_ui_drag (&app->ui, track, BAR_ID, &share) && (clicked || app->input.moved)
                         ? (int) (share * length)
                         : CLAMP (now + step * STEP_TICKS, 0, length);

  dk_track (app->canvas, track, length > 0 ? (double) now / length : 0);
  if (dk_app_top (app) != &play->scene)
    return;
  if (takes)
    go_on_with (app, play, dk_retake_over (session));
  else if (wanted != now)
    go_on_with (app, play, dk_retake_at (session, wanted));
}
