#include "scenes/play.h"

#include "base/paths.h"
#include "logic/saves.h"
#include "scenes/company.h"
#include "scenes/flow.h"
#include "scenes/rehearsal.h"
#include "scenes/scenes.h"
#include "view/board.h"
#include "view/effects.h"
#include "view/foes.h"
#include "view/hud.h"
#include "view/spell-bar.h"

#include <glib/gi18n.h>

#define BANNER_SECONDS 1.8
#define RESULTS_AFTER 1.2
#define BOSS_MUSIC_LINGERS 3

/* Play-tests and replays leave no trace in the player's files. */
static gboolean
is_kept (const DkPlayScene *self, const DkApp *app)
{
  return self->session->replay == NULL && !self->session->practice && app->options.record == NULL &&
         !app->options.exit_when_over;
}

static void
keep (DkPlayScene *self, DkApp *app, gboolean (*save) (const DkSession *, GError **))
{
  g_autoptr (GError) error = NULL;

  if (is_kept (self, app) && !save (self->session, &error))
    dk_ui_remark (&app->ui, error->message);
}

static void
finish (DkPlayScene *self, DkApp *app)
{
  const DkSession *session = self->session;
  const DkStage *stage = session->stage;
  g_autoptr (GError) error = NULL;

  self->over_at = self->field.time;
  self->hand.wheel.open = FALSE;
  dk_audio_play (app->audio, session->status->outcome == DK_OUTCOME_WON ? "win" : "lose");
  if (!is_kept (self, app))
    return;
  keep (self, app, dk_recording_save);
  dk_checkpoint_drop (stage->path);
  if (stage->campaign != NULL && dk_match_get_setup (session->match).first_wave == 0 &&
      !dk_progress_record (app->progress, stage->campaign_folder, stage->entry,
                           (DkAchievement){session->status->stars, session->status->score,
                                           dk_match_get_setup (session->match)},
                           &error))
    dk_app_notify (app, error->message);
}

static void
announce (DkPlayScene *self, char *text)
{
  g_free (self->banner);
  self->banner = text;
  self->banner_at = self->field.time;
}

static void
read_events (DkPlayScene *self, DkApp *app)
{
  DkSession *session = self->session;
  gboolean cleared = FALSE;

  for (guint i = 0; i < session->events->len; i++) {
    const DkEvent *event = &g_array_index (session->events, DkEvent, i);

    if (event->type == DK_EVENT_WAVE_STARTED)
      announce (self, g_strdup_printf (_ ("Wave %d"), event->slot + 1));
    if (event->type == DK_EVENT_WAVE_CLEARED && event->amount > 0)
      announce (self, g_strdup_printf (_ ("Wave cleared: +%.0f"), event->amount));
    if (event->type == DK_EVENT_ENEMY_SPAWNED && session->rules->enemies[event->kind].boss)
      announce (self, g_strdup_printf (_ ("%s approaches!"),
                                       dk_kind_label (&session->rules->enemies[event->kind].kind)));
    if (event->type == DK_EVENT_DEED)
      dk_prompts_interject (&self->prompts, dk_events_get_deed (session->rules->level.events,
                                                                event->kind, event->slot));
    cleared |= event->type == DK_EVENT_WAVE_CLEARED;
  }
  dk_effects_react (&self->field);
  dk_prompts_update (&self->prompts, session, session->paused ? 0 : app->seconds,
                     app->input.fly_x != 0 || app->input.fly_y != 0);
  g_array_set_size (session->events, 0);
  if (cleared && !dk_session_is_over (session))
    keep (self, app, dk_checkpoint_save);
}

static void
obey (DkPlayScene *self, DkApp *app, int control)
{
  DkSession *session = self->session;
  DkRole role = control == DK_CONTROL_AUTO_DRAGON ? DK_ROLE_DRAGON : DK_ROLE_GUARDIAN;

  if (dk_session_is_over (session))
    return;
  switch (control) {
  case DK_CONTROL_LIGHTNING:
  case DK_CONTROL_FIRE:
    if (!session->paused)
      self->reins.tapped |= control == DK_CONTROL_FIRE ? DK_ATTACK_FIRE : DK_ATTACK_LIGHTNING;
    break;
  case DK_CONTROL_MOVE:
    if (!session->paused && session->rules->player.move.count > 0 &&
        dk_session_person_plays (session, DK_ROLE_DRAGON))
      dk_field_order (&self->field, (DkCommand){.action = DK_ACTION_MOVE});
    break;
  case DK_CONTROL_PAUSE:
    session->paused = !session->paused;
    dk_audio_play (app->audio, "pause");
    break;
  case DK_CONTROL_SPEED:
    dk_session_next_speed (session);
    break;
  case DK_CONTROL_CALL:
    dk_field_order (&self->field, (DkCommand){.action = DK_ACTION_CALL});
    break;
  case DK_CONTROL_HINT:
    if (session->replay == NULL && dk_session_has_role (session, DK_ROLE_GUARDIAN))
      dk_hand_ask_hint (&self->hand, &self->field);
    break;
  case DK_CONTROL_AUTO_GUARDIAN:
  case DK_CONTROL_AUTO_DRAGON:
    dk_session_hand_over (session, role, !session->computer_plays[role]);
    break;
  case DK_CONTROL_PING:
    dk_company_ping (self);
    break;
  case DK_HUD_MENU:
    session->paused |= dk_session_is_shared (session);
    dk_app_push (app, dk_pause_scene_new (session));
    break;
  default:
    break;
  }
}

static void
follow_players (DkPlayScene *self, DkApp *app)
{
  DkCamera *camera = &self->field.camera;
  DkDragonInfo info;
  DkPoint guardian, dragon = camera->centre;
  gboolean looks = dk_hand_locate (&self->hand, &self->field, &guardian);

  if (dk_sim_get_dragon (self->session->sim, self->session->ahead, &info) &&
      (!looks || dk_session_person_plays (self->session, DK_ROLE_DRAGON)))
    dragon = (DkPoint){info.x, info.y};
  else if (looks)
    dragon = guardian;
  if (app->input.press.scroll != 0)
    dk_camera_zoom (camera, app->input.press.scroll);
  app->ui.busy |=
      dk_camera_follow (camera, looks ? guardian : dragon, dragon, MAX (app->seconds, 0.004));
}

static void
update (DkPlayScene *self, DkApp *app)
{
  DkSession *session = self->session;
  DkInput *input = &app->input;

  self->field.time += app->seconds;
  /* Where the right stick has no Dragon to aim, it moves the cursor. */
  if (input->press.control == DK_CONTROL_AIM && input->press.key == 0 &&
      !(session->rules->player.aims && dk_session_person_plays (session, DK_ROLE_DRAGON)))
    input->press.control = DK_CONTROL_NONE;
  /* Pressing the stick that is for the partner's role pings. */
  if (input->press.key == 0 && dk_session_is_shared (session) &&
      input->press.control ==
          (dk_session_has_role (session, DK_ROLE_DRAGON) ? DK_CONTROL_HINT : DK_CONTROL_MOVE))
    input->press.control = DK_CONTROL_PING;
  if (session->replay == NULL && !dk_session_is_over (session)) {
    session->paused |= input->minimised;
    if (dk_session_has_role (session, DK_ROLE_GUARDIAN) && !dk_company_is_asking (self, app))
      dk_hand_handle (&self->hand, &self->field);
    else if (input->press.other_click)
      dk_company_ping (self);
  }
  obey (self, app, input->press.nav == DK_NAV_BACK ? DK_HUD_MENU : input->press.control);
  if (dk_session_advance (session, app->seconds, dk_reins_read (&self->reins, &self->field)))
    self->reins.tapped = 0;

  read_events (self, app);
  follow_players (self, app);
  app->ui.busy |= !session->paused;

  if (!dk_session_is_over (session))
    return;
  app->ui.busy = TRUE;
  if (dk_match_get_departure (session->match) != NULL) {
    dk_go_departed (app, session);
    return;
  }
  if (self->over_at == 0)
    finish (self, app);
  if (app->options.exit_when_over) {
    if (app->coop == NULL || !dk_coop_owes_ending (app->coop))
      dk_app_switch (app, NULL);
  } else if (self->field.time > self->over_at + RESULTS_AFTER)
    dk_app_push (app, dk_results_scene_new (session, self->best));
}

/* It rises as the foremost enemy goes from a third of its way to near the end. */
static void
judge_danger (DkPlayScene *self)
{
  const DkSession *session = self->session;
  const double length = dk_sim_get_route_length (session->sim, 0);
  DkEnemyInfo enemy;

  self->danger = 0;
  for (int slot = 0; slot < dk_sim_enemy_slots (session->sim); slot++) {
    if (!dk_sim_get_enemy (session->sim, slot, 0, &enemy))
      continue;
    self->danger = CLAMP (2 * (0.67 - enemy.way_left / length), self->danger, 1);
    if (session->rules->enemies[enemy.kind].boss)
      self->boss_seen_at = self->field.time;
  }
}

static void
choose_music (DkPlayScene *self, DkApp *app)
{
  const DkSession *session = self->session;
  const char *music = session->rules->level.music;
  const DkAsset *own = dk_level_find_asset (session->stage->level, music);
  if (app->frames % 30 == 0)
    judge_danger (self);

  for (int i = 0; dk_sim_get_change (session->sim, i) != NULL; i++)
    if (dk_sim_get_change (session->sim, i)->action == DK_DEED_MUSIC) {
      music = dk_tunes[dk_sim_get_change (session->sim, i)->music].key;
      own = NULL;
    }
  if (dk_session_is_over (session))
    music = NULL;
  else if (own != NULL)
    music = "battle";
  else if (self->boss_seen_at > 0 && self->field.time - self->boss_seen_at < BOSS_MUSIC_LINGERS)
    music = "boss";
  dk_audio_set_music (app->audio, music, own);
  dk_audio_set_danger (app->audio, self->danger);
}

static void
draw_banner (DkPlayScene *self, DkApp *app)
{
  double age = self->field.time - self->banner_at;
  DkRect view = self->field.camera.view;

  if (self->banner == NULL || age > BANNER_SECONDS || app->ui.inert)
    return;
  app->ui.busy = TRUE;
  dk_text (app->canvas, self->banner,
           dk_rect_around (view.x + view.w / 2, view.y + 64 + 26 * dk_ui_ease (&app->ui, age, 0.3),
                           800, 60),
           38, DK_GOLD, DK_CENTRED, .outlined = TRUE,
           .faded = MAX (0, 1 - (BANNER_SECONDS - age) * 3));
}

static void
frame (DkScene *scene, DkApp *app)
{
  DkPlayScene *self = (DkPlayScene *) scene;
  DkSession *session = self->session;
  DkField *field = &self->field;
  DkRect room = dk_hud_get_room (app->canvas), packets = {0}, spells = {0}, scrub = {0};

  if (dk_scrub_bar_is_needed (self, app)) {
    room.h -= DK_SCRUB_BAR_HEIGHT;
    scrub = (DkRect){room.x, room.y + room.h, room.w, DK_SCRUB_BAR_HEIGHT};
  }

  if (dk_session_is_garden (session))
    packets = dk_cut_left (&room, DK_PACKETS_WIDTH, 0);
  if (dk_spell_bar_is_needed (session->rules))
    spells = dk_cut_right (&room, DK_SPELL_BAR_WIDTH, 0);
  dk_camera_frame (&field->camera, room, app->canvas->scale);
  if (!app->ui.inert)
    update (self, app);
  for (int role = 0; role < DK_N_ROLES && session->replay == NULL; role++)
    if (dk_session_has_role (session, role) &&
        (app->coop == NULL || dk_session_is_shared (session)))
      app->computer_plays[role] = session->computer_plays[role];
  dk_outlook_update (&field->outlook, session);
  dk_game_window_set_title (app->window, dk_stage_title (session->stage),
                            dk_title_or (session->rules->basic.window_title, dk_game_title ()));
  choose_music (self, app);

  gboolean building = !app->ui.inert && session->replay == NULL && !dk_session_is_over (session) &&
                      dk_session_has_role (session, DK_ROLE_GUARDIAN);
  field->camera.origin.x +=
      (int) (dk_effects_shake (field) * app->canvas->scale) / app->canvas->scale;
  dk_draw_ground (field);
  if (building)
    dk_hand_draw_marks (&self->hand, field);
  dk_draw_actors (field);
  dk_draw_boss_bars (field);
  draw_banner (self, app);
  if (building)
    dk_hand_draw_tools (&self->hand, field);
  if (packets.w > 0)
    dk_packets_run (field, packets, &self->hand.held);
  if (spells.w > 0)
    dk_spell_bar_run (field, spells, packets.w == 0);
  obey (self, app, dk_hud_run (field, dk_prompts_get (&self->prompts, session)));
  dk_company_draw (self, app);
  if (scrub.w > 0)
    dk_scrub_bar_run (self, app, scrub);
}

static void
clear (DkScene *scene, DkApp *app)
{
  DkPlayScene *self = (DkPlayScene *) scene;
  DkSession *session = self->session;

  /* A mere look at a level does not push the last game's checkpoint aside. */
  if (!dk_session_is_over (session) && session->status->towers_built > 0) {
    keep (self, app, dk_checkpoint_save);
    if (session->status->tick > self->resumed_at)
      keep (self, app, dk_recording_save);
  }
  /* Watching a game again does not make it another game. */
  if (session->replay == NULL || app->summary == NULL) {
    g_clear_pointer (&app->summary, json_object_unref);
    g_clear_pointer (&app->recording, dk_plan_free);
    app->summary = json_object_new ();
    dk_match_summarise (session->match, app->summary);
    /* The rest is the same on both machines. */
    if (app->coop != NULL)
      json_object_remove_member (app->summary, "sim_seconds");
    if (app->options.link != NULL)
      json_object_set_string_member (app->summary, "level", session->stage->path);
    app->recording = dk_match_dup_recording (session->match);
  }
  dk_game_window_set_title (app->window, NULL, dk_game_title ());
  dk_field_clear (&self->field);
  dk_session_free (session);
  g_free (self->banner);
}

DkScene *
dk_play_scene_new (DkApp *app, DkSession *session)
{
  static const DkSceneKind kind = {"play", frame, clear};
  DkPlayScene *self = dk_scene_new (DkPlayScene, &kind);
  const DkStage *stage = session->stage;

  self->session = session;
  self->resumed_at = session->status->tick;
  if (stage->campaign != NULL)
    self->best = dk_progress_get_score (app->progress, stage->campaign_folder, stage->entry);
  dk_prompts_skip_past (&self->prompts, session);
  dk_field_init (&self->field, &app->ui, session);
  dk_hand_init (&self->hand, &self->field);
  return &self->scene;
}

DkPlayScene *
dk_play_scene_find (const DkApp *app)
{
  DkScene *scene = app->scenes->len > 0 ? app->scenes->pdata[0] : NULL;

  return scene != NULL && scene->kind->frame == frame ? (DkPlayScene *) scene : NULL;
}
