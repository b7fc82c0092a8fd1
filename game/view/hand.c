#include "view/hand.h"

#include "check/sites.h"
#include "view/board.h"
#include "view/parts.h"
#include "view/spell-bar.h"

#include <glib/gi18n.h>
#include <math.h>

#define HINT_SECONDS 6
#define REFUSAL_WIDTH 440
#define SUN_RADIUS 0.5
#define DOUBLE_CLICK_SECONDS 0.5

void
dk_hand_init (DkHand *hand, const DkField *field)
{
  *hand = (DkHand){
      .cursor = {(int) field->camera.centre.x, (int) field->camera.centre.y},
      .held = DK_HOLDING_NOTHING,
  };
}

gboolean
dk_hand_locate (const DkHand *hand, const DkField *field, DkPoint *place)
{
  const DkInput *input = field->ui->input;

  if (hand->wheel.open || !input->pointing) {
    *place = dk_cell_centre (hand->cursor);
    return hand->on_map;
  }
  *place = dk_camera_to_map (&field->camera, input->x, input->y);
  return dk_rect_contains (field->camera.view, input->x, input->y);
}

/* Takes the sun that is under the pointer, or else in the cursor's cell. */
static gboolean
collect_sun (const DkHand *hand, DkField *field)
{
  const DkSim *sim = field->session->sim;
  DkDropInfo drop;
  DkPoint place;

  dk_hand_locate (hand, field, &place);
  for (int slot = 0; slot < dk_sim_drop_slots (sim); slot++)
    if (dk_sim_get_drop (sim, slot, &drop) && drop.kind == DK_DROP_SUN) {
      DkPoint at = dk_locate_drop (field, &drop);

      if (hypot (at.x - place.x, at.y - place.y) < SUN_RADIUS ||
          (hand->on_map && dk_cell_equal (drop.cell, hand->cursor)))
        return dk_field_order (
            field, (DkCommand){.action = DK_ACTION_COLLECT, .x = drop.cell.x, .y = drop.cell.y});
    }
  return FALSE;
}

static gboolean
sweep_up_sun (DkHand *hand, DkField *field)
{
  if (!collect_sun (hand, field))
    return FALSE;
  dk_hand_locate (hand, field, &hand->collected);
  hand->collected_at = field->time;
  return TRUE;
}

/* Whether a press is meant for sun: it takes one, or lands where one has just been taken. */
static gboolean
goes_to_sun (DkHand *hand, DkField *field)
{
  DkPoint place;

  dk_hand_locate (hand, field, &place);
  if (sweep_up_sun (hand, field))
    return TRUE;
  return hand->held < 0 && field->time < hand->collected_at + DOUBLE_CLICK_SECONDS &&
         hypot (place.x - hand->collected.x, place.y - hand->collected.y) < SUN_RADIUS;
}

static DkCommand
aim_at_cursor (const DkHand *hand, const DkField *field)
{
  DkCommand command = field->aim;

  if (command.action == DK_ACTION_RALLY) {
    command.to = hand->cursor;
  } else {
    command.x = hand->cursor.x;
    command.y = hand->cursor.y;
  }
  return command;
}

static void
act (DkHand *hand, DkField *field)
{
  DkCommand command = {.action = DK_ACTION_SELL, .x = hand->cursor.x, .y = hand->cursor.y};

  if (field->aiming) {
    dk_ui_remark (field->ui, NULL);
    field->aiming = !hand->on_map || !dk_field_order (field, aim_at_cursor (hand, field));
    return;
  }
  if (goes_to_sun (hand, field) || !hand->on_map)
    return;
  if (hand->held == DK_HOLDING_NOTHING) {
    gboolean opened = dk_wheel_open (&hand->wheel, field, hand->cursor);

    dk_audio_play (field->ui->audio, opened ? "click" : "denied");
    if (!opened)
      dk_ui_remark (field->ui, dk_sim_tower_at (field->session->sim, hand->cursor) >= 0
                                   ? _ ("Take the shovel to dig it up.")
                                   : _ ("Nothing can be built here."));
    return;
  }
  if (hand->held >= 0) {
    command.action = DK_ACTION_BUILD;
    command.tower = field->session->rules->towers[hand->held].kind.key;
  }
  if (dk_field_order (field, command))
    hand->held = DK_HOLDING_NOTHING;
}

static void
follow_pointer (DkHand *hand, const DkField *field)
{
  DkPoint place;
  gboolean in_view = dk_hand_locate (hand, field, &place);
  DkCell cell = {(int) floor (place.x), (int) floor (place.y)};

  hand->on_map = in_view && dk_map_contains (field->session->stage->level->map, cell);
  if (hand->on_map)
    hand->cursor = cell;
}

void
dk_hand_handle (DkHand *hand, DkField *field)
{
  DkInput *input = field->ui->input;
  DkPress press = input->press;
  gboolean clicked =
      (press.click || press.other_click) && dk_ui_hovers (field->ui, field->camera.view);
  /* A key or stick that is bound to something else does not move the cursor too. */
  DkNav nav = press.control == DK_CONTROL_NONE ? press.nav : DK_NAV_NONE;

  if (hand->wheel.open) {
    if (clicked || !(press.click || press.other_click))
      dk_wheel_handle (&hand->wheel, field);
    return;
  }
  if (input->pointing)
    follow_pointer (hand, field);
  if (input->pointing && hand->on_map && !clicked)
    sweep_up_sun (hand, field);

  if ((hand->held != DK_HOLDING_NOTHING || field->aiming) &&
      (nav == DK_NAV_BACK || press.other_click)) {
    field->aiming = FALSE;
    hand->held = DK_HOLDING_NOTHING;
  } else if (clicked || nav == DK_NAV_ACCEPT) {
    if (!clicked) {
      input->pointing = FALSE;
      hand->on_map = TRUE;
    }
    act (hand, field);
  } else if (dk_nav_is_direction (nav)) {
    DkCell next = dk_cell_step (hand->cursor, nav);

    if (dk_map_contains (field->session->stage->level->map, next))
      hand->cursor = next;
    input->pointing = FALSE;
    hand->on_map = TRUE;
    collect_sun (hand, field);
  } else {
    return;
  }
  dk_input_consume (input);
}

/* The cell to click for an upgrade of @kind, or of the Dragon for -1. */
static DkCell
find_upgrade_cell (const DkSession *session, int kind)
{
  DkTowerInfo tower;

  for (int slot = 0; slot < dk_sim_tower_slots (session->sim); slot++)
    if (dk_sim_get_tower (session->sim, slot, &tower) && tower.kind == kind)
      return tower.cell;
  return g_array_index (dk_board_get_routes (session->stage->board)->homes, DkCell, 0);
}

void
dk_hand_ask_hint (DkHand *hand, DkField *field)
{
  const DkSession *session = field->session;
  DkCommand *hint = &hand->hint;

  hand->hint_until = 0;
  dk_audio_play (field->ui->audio, "hint");
  if (!dk_match_hint (session->match, hint)) {
    dk_ui_remark (field->ui, _ ("There is no advice just now."));
    return;
  }

  int kind = hint->tower != NULL ? dk_rules_find_tower (session->rules, hint->tower) : -1;
  const char *name = kind >= 0 ? dk_kind_label (&session->rules->towers[kind].kind) : _ ("Dragon");
  gboolean now = dk_sim_allows (session->sim, hint) == DK_ACCEPTED;
  const char *format =
      now ? _ ("Hint: build “%s” at the mark.") : _ ("Hint: save up to build “%s” at the mark.");
  if (hint->action == DK_ACTION_PROMOTE) {
    format = now ? _ ("Hint: promote the marked tower to “%s”.")
                 : _ ("Hint: save up to promote the marked tower to “%s”.");
  } else if (hint->action == DK_ACTION_RALLY) {
    name = dk_format (field->canvas, "%d,%d", hint->to.x, hint->to.y);
    hint->x = hint->to.x;
    hint->y = hint->to.y;
    format = _ ("Hint: rally the soldiers at the mark, on %s.");
  } else if (hint->action != DK_ACTION_BUILD) {
    DkCell cell = find_upgrade_cell (session, kind);

    hint->x = cell.x;
    hint->y = cell.y;
    format = now ? _ ("Hint: upgrade “%s”.") : _ ("Hint: save up to upgrade “%s”.");
  }
  dk_ui_remark (field->ui, dk_format (field->canvas, format, name));
  hand->hint_until = field->time + HINT_SECONDS;
  hand->wheel.open = FALSE;
  hand->cursor = (DkCell){hint->x, hint->y};
  hand->on_map = TRUE;
  field->ui->input->pointing = FALSE;
}

static void
mark_cell (DkField *field, DkCell cell, DkColour colour, gboolean crossed)
{
  DkRect rect = dk_rect_inset (dk_camera_cell_rect (&field->camera, cell), 1, 1);
  DkRect cross = dk_rect_inset (rect, rect.w * 0.36, rect.h * 0.36);
  cairo_t *cr = field->canvas->cr;

  dk_fill (field->canvas, rect, rect.w / 6, dk_fade (colour, 0.22));
  dk_stroke (field->canvas, rect, rect.w / 6, 2.5, dk_fade (colour, 0.9));
  for (int side = 0; side < 2 && crossed; side++) {
    cairo_move_to (cr, cross.x, cross.y + side * cross.h);
    cairo_rel_line_to (cr, cross.w, side == 0 ? cross.h : -cross.h);
    cairo_stroke (cr);
  }
}

static gboolean
shows_hint (const DkHand *hand, const DkField *field)
{
  return field->time < hand->hint_until && !hand->wheel.open &&
         (hand->hint.action != DK_ACTION_BUILD ||
          dk_sim_tower_at (field->session->sim, (DkCell){hand->hint.x, hand->hint.y}) < 0);
}

/* Why the enemies would not have a tower on the cursor's cell. */
static DkRefusal
judge_cursor (const DkHand *hand, const DkField *field)
{
  return hand->on_map && dk_sim_tower_at (field->session->sim, hand->cursor) < 0 &&
                 dk_site_is_buildable (field->session->stage->level, hand->cursor)
             ? dk_ways_judge (field->session->sim, hand->cursor)
             : DK_ACCEPTED;
}

static void
draw_refusal (const DkHand *hand, DkField *field)
{
  const DkRect cell = dk_camera_cell_rect (&field->camera, hand->cursor), view = field->camera.view;
  const double x = CLAMP (cell.x + cell.w / 2, view.x + REFUSAL_WIDTH / 2.0,
                          view.x + view.w - REFUSAL_WIDTH / 2.0);
  const DkRect box = dk_rect_around (x, cell.y - 50 < view.y ? cell.y + cell.h + 24 : cell.y - 24,
                                     REFUSAL_WIDTH, 34);

  dk_fill (field->canvas, box, 10, dk_fade (DK_NIGHT, 0.85));
  dk_text (field->canvas, dk_refusal_message (hand->refusal), dk_rect_inset (box, 8, 3), 16,
           DK_WHITE, DK_CENTRED);
}

static void
draw_aim (const DkHand *hand, DkField *field)
{
  const DkSim *sim = field->session->sim;
  const DkCommand command = aim_at_cursor (hand, field);
  const gboolean allowed = dk_sim_allows (sim, &command) == DK_ACCEPTED;
  const int slot = dk_sim_tower_at (sim, (DkCell){command.x, command.y});
  DkTowerInfo tower;

  if (command.action == DK_ACTION_CAST && hand->on_map)
    dk_draw_spell_reach (field,
                         dk_kinds_index (field->session->rules, DK_SECTION_SPELL, command.tower),
                         hand->cursor);
  else if (command.action == DK_ACTION_RALLY && slot >= 0 && dk_sim_get_tower (sim, slot, &tower))
    dk_draw_range (field, tower.kind, dk_sim_get_kind (sim, tower.kind).level, tower.cell,
                   DK_WHITE);
  if (hand->on_map)
    mark_cell (field, hand->cursor, allowed ? DK_GOLD : DK_RED, !allowed);
}

void
dk_hand_draw_marks (DkHand *hand, DkField *field)
{
  const DkSession *session = field->session;
  const DkLevel *level = session->stage->level;
  DkCell cell = hand->cursor, hinted = {hand->hint.x, hand->hint.y};
  int slot = dk_sim_tower_at (session->sim, cell);
  gboolean site =
      dk_site_is_buildable (level, cell) && dk_sim_site_at (session->sim, cell) != DK_SITE_NONE;
  DkTowerInfo tower;

  if (field->aiming) {
    hand->refusal = DK_ACCEPTED;
    draw_aim (hand, field);
    return;
  }

  hand->refusal = judge_cursor (hand, field);
  site &= hand->refusal == DK_ACCEPTED;
  if (hand->on_map && site && slot < 0 && dk_site_at (level, cell) == DK_SITE_OPEN) {
    field->tries_site = TRUE;
    dk_outlook_try_site (&field->outlook, session, cell);
    dk_draw_footsteps (field, field->outlook.detour);
  }
  if (shows_hint (hand, field)) {
    mark_cell (field, hinted, DK_GOLD, FALSE);
    if (hand->hint.action == DK_ACTION_BUILD)
      dk_draw_ghost (field, dk_rules_find_tower (session->rules, hand->hint.tower), hinted);
  }
  if (!hand->on_map)
    return;

  gboolean useful = site || (session->rules->level.dragon &&
                             dk_map_get (level->map, DK_LAYER_FLAG, cell) == DK_FLAG_HOME);
  mark_cell (field, cell, useful ? DK_WHITE : DK_RED, !useful);
  if (hand->wheel.open)
    dk_wheel_draw_range (&hand->wheel, field);
  else if (slot >= 0 && dk_sim_get_tower (session->sim, slot, &tower))
    dk_draw_range (field, tower.kind, dk_sim_get_kind (session->sim, tower.kind).level, cell,
                   DK_WHITE);
  else if (hand->held >= 0 && site)
    dk_draw_ghost (field, hand->held, cell);
}

void
dk_hand_draw_tools (const DkHand *hand, DkField *field)
{
  DkPoint place;

  if (!hand->wheel.open && !field->aiming && hand->held == DK_HOLDING_NOTHING &&
      dk_hand_locate (hand, field, &place))
    dk_draw_unit_card (field, place);
  if (shows_hint (hand, field)) {
    DkPoint at = dk_camera_to_view (&field->camera, hand->hint.x + 0.5, hand->hint.y - 0.2);

    field->ui->busy = TRUE;
    dk_icon (field->canvas, "icon-hint",
             dk_rect_around (at.x, at.y - 18 + 4 * sin (dk_ui_animate (field->ui) * 6), 40, 40));
  }
  if (hand->wheel.open)
    dk_wheel_draw (&hand->wheel, field);
  else if (hand->refusal != DK_ACCEPTED)
    draw_refusal (hand, field);
  else if (hand->held == DK_HOLDING_SHOVEL && hand->on_map)
    dk_icon (field->canvas, "icon-shovel",
             dk_rect_inset (dk_camera_cell_rect (&field->camera, hand->cursor),
                            field->camera.tile / 5, field->camera.tile / 5));
}
