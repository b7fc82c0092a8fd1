#include "view/hud.h"

#include "view/decor.h"
#include "view/foes.h"

#include <glib/gi18n.h>
#include <math.h>

#define TOP_HEIGHT 52
#define BOTTOM_HEIGHT 53
#define ARRIVAL_WIDTH 84

typedef struct {
  DkField *field;
  DkCanvas *canvas;
  const DkSession *session;
  int pressed;
} Hud;

DkRect
dk_hud_get_room (const DkCanvas *canvas)
{
  DkRect room = canvas->bounds;

  dk_cut_top (&room, TOP_HEIGHT, 0);
  room.h -= BOTTOM_HEIGHT;
  return room;
}

/* A button for @control, whose tip names its key. @label may be NULL. */
static void
control_button (Hud *hud, DkRect rect, int control, const char *icon, const char *label,
                DkButtonFlags flags)
{
  DkUi *ui = hud->field->ui;

  if (dk_button (ui, rect, icon, label != NULL ? label : "",
                 flags | DK_BUTTON_HUD | (label == NULL ? DK_BUTTON_BARE : 0)))
    hud->pressed = control;
  if (dk_ui_hovers (ui, rect))
    ui->tip = control == DK_HUD_MENU
                  ? _ ("Menu")
                  /* Translators: an action, and the name of its key. */
                  : dk_format (hud->canvas, _ ("%s (%s)"), _ (dk_controls[control].label),
                               dk_settings_key_label (ui->settings, control));
}

static void
draw_counter (Hud *hud, DkRect rect, const char *icon, const char *text, const char *tip)
{
  if (dk_ui_hovers (hud->field->ui, rect))
    hud->field->ui->tip = tip;
  dk_slab (hud->canvas, rect, 12, DK_DUSK);
  dk_icon (hud->canvas, icon, dk_rect_moved (dk_cut_left (&rect, 36, 0), 5, -1));
  dk_text (hud->canvas, text, dk_rect_moved (dk_rect_inset (rect, 5, 2), 0, -1), 21, DK_WHITE,
           DK_CENTRED);
}

/* Its count, over the health that each will really have. */
static void
draw_arrival (Hud *hud, DkRect place, const DkArrival *arrival, int wave)
{
  DkCanvas *canvas = hud->canvas;
  const double health = ceil (dk_sim_get_enemy_health (hud->session->sim, arrival->kind, wave));

  if (dk_ui_hovers (hud->field->ui, place))
    /* Translators: a kind of enemy, and a number. */
    hud->field->ui->tip =
        dk_format (canvas, _ ("%s, health %.0f"),
                   dk_kind_label (&hud->session->rules->enemies[arrival->kind].kind), health);
  dk_view_cast_show_enemy (hud->field->cast, canvas, arrival->kind, 0,
                           dk_cut_left (&place, 38, -3));
  dk_draw_rank (canvas, dk_foe_rank (hud->field, arrival->kind, health), place.x - 30, place.y + 12,
                12);
  if (arrival->count > 0)
    dk_text (canvas, dk_format (canvas, "×%d", arrival->count),
             dk_rect_around (place.x + 28, place.y + 12, 56, 22), 16, DK_WHITE);
  dk_icon (canvas, "icon-heart", (DkRect){place.x, place.y + 26, 12, 12});
  dk_text (canvas,
           health < 1e4 ? dk_format (canvas, "%.0f", health)
                        : dk_format (canvas, "%.0fk", health / 1000),
           dk_rect_around (place.x + 35, place.y + 32, 44, 18), 13, DK_MIST);
}

static void
draw_outlook (Hud *hud, DkRect rect)
{
  const DkOutlook *outlook = &hud->field->outlook;
  DkNextWaveInfo next = outlook->next;
  DkUi *ui = hud->field->ui;

  hud->field->show_routes = dk_ui_hovers (ui, rect);
  if (next.wave < 0) {
    dk_text (hud->canvas, _ ("The last wave"), rect, 19, DK_GOLD, DK_CENTRED);
    return;
  }
  if (dk_board_has_action (hud->session->stage->board, DK_ACTION_CALL))
    control_button (
        hud, dk_cut_right (&rect, 128, 6), DK_CONTROL_CALL, "icon-skull",
        next.can_call && next.bonus > 0 ? dk_format (hud->canvas, _ ("Call +%d"), next.bonus)
                                        : C_ ("wave", "Call"),
        next.can_call && hud->session->replay == NULL ? DK_BUTTON_MAIN : DK_BUTTON_DISABLED);
  else
    dk_text (hud->canvas, _ (dk_engines[hud->session->rules->level.engine].label),
             dk_cut_right (&rect, 128, 6), 17, DK_MIST, DK_CENTRED);
  dk_text (
      hud->canvas,
      next.starts_in >= 0 ? dk_format (hud->canvas, _ ("Next in %.0f s"), ceil (next.starts_in))
                          : _ ("Next wave"),
      dk_cut_left (&rect, 106, 10), 17, next.starts_in >= 0 ? DK_GOLD : DK_MIST, DK_FLUSH_RIGHT);

  int count = (int) outlook->arrivals->len, room = (int) (rect.w / ARRIVAL_WIDTH);
  for (int i = 0; i < MIN (count, room); i++) {
    const DkArrival *arrival = &g_array_index (outlook->arrivals, DkArrival, i);
    DkRect place = dk_cut_left (&rect, ARRIVAL_WIDTH, 0);

    if (i == room - 1 && count > room) {
      dk_text (hud->canvas, "…", place, 20, DK_WHITE, DK_CENTRED);
      break;
    }
    draw_arrival (hud, place, arrival, next.wave);
  }
}

static void
draw_top (Hud *hud, DkRect bar)
{
  const DkSession *session = hud->session;
  const DkStatus *status = session->status;
  DkCanvas *canvas = hud->canvas;
  int wave = MAX (status->waves_started, 1);

  draw_counter (hud, dk_cut_left (&bar, 88, 6), "icon-heart",
                dk_format (canvas, "%d", status->home_hp), _ ("The crystal's health"));
  draw_counter (hud, dk_cut_left (&bar, 122, 6), dk_field_currency (hud->field),
                dk_format (canvas, "%" G_GINT64_FORMAT, status->coins),
                dk_session_is_garden (session) ? _ ("Sun") : _ ("Coins"));
  draw_counter (hud, dk_cut_left (&bar, 122, 6), "icon-wave",
                session->rules->level.endless
                    ? dk_format (canvas, "%d", wave)
                    : dk_format (canvas, "%d / %u", wave, session->stage->level->waves->len),
                _ ("Wave"));
  if (session->rules->level.endless)
    draw_counter (hud, dk_cut_left (&bar, 132, 6), "icon-trophy",
                  dk_format (canvas, "%" G_GINT64_FORMAT, status->score), _ ("Score"));

  control_button (hud, dk_cut_right (&bar, 46, 6), DK_HUD_MENU, "icon-gear", NULL, 0);
  control_button (hud, dk_cut_right (&bar, 46, 6), DK_CONTROL_PAUSE,
                  session->paused ? "icon-play" : "icon-pause", NULL,
                  session->paused ? DK_BUTTON_ON : 0);
  control_button (hud, dk_cut_right (&bar, 86, 18), DK_CONTROL_SPEED, "icon-fast",
                  dk_format (canvas, "%d×", session->speed), session->speed > 1 ? DK_BUTTON_ON : 0);
  draw_outlook (hud, bar);
}

/* The role's face; a press hands it to the computer, whose face it then shows. */
static void
role_button (Hud *hud, DkRect rect, DkRole role)
{
  const gboolean computer = hud->session->computer_plays[role],
                 is_ours = dk_session_has_role (hud->session, role);

  control_button (hud, rect,
                  role == DK_ROLE_DRAGON ? DK_CONTROL_AUTO_DRAGON : DK_CONTROL_AUTO_GUARDIAN,
                  role == DK_ROLE_DRAGON ? "icon-dragon" : "icon-guardian",
                  hud->session->replay != NULL          ? _ ("Replay")
                  : computer                            ? _ ("Computer")
                  : !is_ours                            ? _ ("Partner")
                  : dk_session_is_shared (hud->session) ? _ ("You")
                                                        : _ ("Player"),
                  hud->session->replay != NULL || !is_ours ? DK_BUTTON_DISABLED
                  : computer                               ? DK_BUTTON_ON
                                                           : 0);
}

static void
draw_attack (Hud *hud, DkRect rect, DkGameControl control, const char *icon, double charge)
{
  DkRect key = {rect.x + 34, rect.y + 1, rect.w - 34, 24};

  dk_sheet_draw (hud->canvas, dk_sheet_get (hud->canvas, icon), rect.x + 17, rect.y + 14,
                 (DkPose){.size = 30, .faded = charge < 1 ? 0.55 : 0});
  dk_keycap (hud->canvas, key, dk_settings_key_label (hud->field->ui->settings, control));
  dk_gauge (hud->canvas, (DkRect){rect.x, rect.y + 30, rect.w, 10}, charge,
            charge < 1 ? DK_MIST : DK_GOLD);
}

static void
draw_dragon (Hud *hud, DkRect *bar, const DkDragonInfo *dragon)
{
  role_button (hud, dk_cut_right (bar, 134, 8), DK_ROLE_DRAGON);
  if (hud->session->rules->player.move.count > 0)
    draw_attack (hud, dk_cut_right (bar, 62, 8), DK_CONTROL_MOVE, "icon-dash", dragon->move);
  if (hud->session->rules->player.charge.count > 0)
    draw_attack (hud, dk_cut_right (bar, 62, 8), DK_CONTROL_CHARGE, "icon-charge", dragon->charge);
  draw_attack (hud, dk_cut_right (bar, 62, 8), DK_CONTROL_FIRE, "icon-fire", dragon->fire);
  draw_attack (hud, dk_cut_right (bar, 62, 10), DK_CONTROL_LIGHTNING, "icon-lightning",
               dragon->lightning);

  DkRect health = dk_cut_right (bar, 104, 12);
  dk_text (hud->canvas,
           dragon->back_in > 0
               ? dk_format (hud->canvas, _ ("Back in %.0f s"), ceil (dragon->back_in))
               : dk_format (hud->canvas, _ ("Level %d"), dragon->level + 1),
           dk_cut_top (&health, 24, 2), 15, DK_PARCHMENT, DK_CENTRED);
  health.h = 14;
  dk_gauge (hud->canvas, health, dragon->back_in > 0 ? 0 : dragon->hp / dragon->max_hp, DK_CYAN);
}

/* Levels cannot know the keys, so their prompts name none. NULL for a goal that has no key. */
static const char *
name_keys (const Hud *hud, DkPromptGoal goal)
{
  const DkUi *ui = hud->field->ui;
  gboolean pad = ui->input->pads->len > 0, fire = goal == DK_PROMPT_FIRE;

  if (goal == DK_PROMPT_FLY)
    return pad ? _ ("Left stick") : dk_ui_name_flying_keys (ui);
  if (goal != DK_PROMPT_LIGHTNING && !fire)
    return NULL;

  const char *key =
      dk_settings_key_label (ui->settings, fire ? DK_CONTROL_FIRE : DK_CONTROL_LIGHTNING);
  return pad ? dk_format (hud->canvas, "%s / %s", key, fire ? "Y" : "X") : key;
}

static void
draw_prompt (Hud *hud, DkRect rect, DkPrompt prompt)
{
  const char *keys = name_keys (hud, prompt.goal);

  rect = dk_rect_inset (dk_slab (hud->canvas, rect, 10, DK_PARCHMENT), 10, 0);
  if (keys != NULL)
    dk_keycap (hud->canvas,
               dk_rect_inset (dk_cut_right (&rect, strlen (keys) > 1 ? 100 : 40, 6), 0, 4), keys);
  dk_text (hud->canvas, prompt.text, rect, 17, DK_INK, DK_CENTRED);
}

static void
draw_message (Hud *hud, DkRect rect, DkPrompt prompt)
{
  DkUi *ui = hud->field->ui;
  const char *text = ui->inert ? NULL : ui->tip != NULL && *ui->tip != '\0' ? ui->tip : ui->remark;

  ui->spoken = !ui->inert;
  if (text == NULL && prompt.text != NULL) {
    draw_prompt (hud, dk_rect_inset (rect, 0, -3), prompt);
    return;
  }
  if (text == NULL && hud->session->paused)
    text = hud->session->replay != NULL ? _ ("Paused") : _ ("Paused. You can still build.");
  dk_text (hud->canvas, text != NULL ? text : dk_stage_title (hud->session->stage), rect, 19,
           text != NULL ? DK_GOLD : DK_MIST, DK_CENTRED);
}

static void
draw_bottom (Hud *hud, DkRect bar, DkPrompt prompt)
{
  DkDragonInfo dragon;

  role_button (hud, dk_cut_left (&bar, 134, 6), DK_ROLE_GUARDIAN);
  control_button (hud, dk_cut_left (&bar, 46, 12), DK_CONTROL_HINT, "icon-hint", NULL,
                  hud->session->replay != NULL ? DK_BUTTON_DISABLED : 0);
  if (dk_sim_get_dragon (hud->session->sim, 0, &dragon))
    draw_dragon (hud, &bar, &dragon);
  else
    dk_cut_right (&bar, 198, 0);
  draw_message (hud, bar, prompt);
}

int
dk_hud_run (DkField *field, DkPrompt prompt)
{
  Hud hud = {field, field->canvas, field->session, DK_CONTROL_NONE};
  DkRect all = field->canvas->bounds;
  DkRect top = {all.x, all.y, all.w, TOP_HEIGHT};
  DkRect bottom = {all.x, all.y + all.h - BOTTOM_HEIGHT, all.w, BOTTOM_HEIGHT};
  DkColour trim = field->session->paused ? DK_GOLD : DK_WOOD;

  dk_fill (field->canvas, top, 0, DK_NIGHT);
  dk_fill (field->canvas, bottom, 0, DK_NIGHT);
  dk_fill (field->canvas, (DkRect){top.x, top.y + top.h - 3, top.w, 3}, 0, trim);
  dk_fill (field->canvas, (DkRect){bottom.x, bottom.y, bottom.w, 3}, 0, trim);
  draw_top (&hud, (DkRect){top.x + 8, top.y + 4, top.w - 16, 42});
  draw_bottom (&hud, (DkRect){bottom.x + 8, bottom.y + 7, bottom.w - 16, 42}, prompt);
  return hud.pressed;
}
