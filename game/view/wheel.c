#include "view/wheel.h"

#include "check/sites.h"
#include "view/board.h"
#include "view/decor.h"
#include "view/facts.h"
#include "view/spell-bar.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_CHOICES 8
#define BUTTON 62

typedef struct {
  DkCommand command;
  int kind;  /* of the tower or the spell concerned, or -1 */
  int price; /* what it costs or returns; -1 where it has none */
  gboolean turns_page;
} Choice;

typedef struct {
  const DkBoard *board;
  int count;
  Choice items[MAX_CHOICES];
  int first, offered; /* of all pages: the number of the first on this one, and how many so far */
} Choices;

/* Returns its command, for the caller to complete. */
static DkCommand *
offer (Choices *choices, DkAction action, DkCell cell, int kind, int price)
{
  static DkCommand on_another_page;

  if (!dk_board_has_action (choices->board, action) || choices->offered++ < choices->first ||
      choices->count == MAX_CHOICES)
    return &on_another_page;
  choices->items[choices->count] =
      (Choice){{.action = action, .x = cell.x, .y = cell.y}, kind, price};
  return &choices->items[choices->count++].command;
}

static void
offer_on_ground (Choices *choices, const DkSession *session, DkCell cell)
{
  const DkRules *rules = session->rules;
  const DkSite site = dk_sim_site_at (session->sim, cell);

  for (int kind = 0; kind < rules->n_towers; kind++)
    if (dk_sim_offers (session->sim, DK_SECTION_TOWER, kind) &&
        dk_site_takes (site, &rules->towers[kind]))
      offer (choices, DK_ACTION_BUILD, cell, kind, dk_sim_get_kind (session->sim, kind).price)
          ->tower = rules->towers[kind].kind.key;
  for (int kind = 0;
       dk_map_get_code (session->stage->level->map, cell) > 0 && kind < rules->n_spells; kind++)
    if (dk_sim_offers (session->sim, DK_SECTION_SPELL, kind))
      offer (choices, DK_ACTION_CAST, cell, kind,
             rules->spells[kind].cost > 0 ? rules->spells[kind].cost : -1)
          ->tower = rules->spells[kind].kind.key;
}

static void
offer_on_tower (Choices *choices, const DkWheel *wheel, const DkSession *session,
                const DkTowerInfo *tower)
{
  const DkTowerKind *kind = &session->rules->towers[tower->kind];

  if (kind->levels > 1)
    offer (choices, DK_ACTION_UPGRADE, wheel->cell, tower->kind,
           dk_sim_get_kind (session->sim, tower->kind).upgrade_price)
        ->tower = kind->kind.key;
  for (int i = 0; i < kind->promotions.count; i++) {
    const int next = kind->promotions.kinds[i];

    offer (choices, DK_ACTION_PROMOTE, wheel->cell, next,
           dk_sim_get_kind (session->sim, next).price)
        ->tower = session->rules->towers[next].kind.key;
  }
  if (kind->soldiers.count > 0)
    offer (choices, DK_ACTION_RALLY, wheel->cell, tower->kind, -1)->to = tower->rally;
  else if (kind->aim == DK_AIM_CIRCLE && kind->damage[0] + kind->slow[0] + kind->effects.count > 0)
    offer (choices, DK_ACTION_TARGET, wheel->cell, tower->kind, -1)->value =
        (int) (tower->targeting + 1) % DK_N_TARGETINGS;
  if (wheel->sells)
    offer (choices, DK_ACTION_SELL, wheel->cell, tower->kind, tower->refund);
}

static Choices
list_from (const DkWheel *wheel, const DkSession *session, int first)
{
  int slot = dk_sim_tower_at (session->sim, wheel->cell);
  Choices choices = {session->stage->board, .first = first};
  DkDragonInfo dragon;
  DkTowerInfo tower;

  if (slot >= 0 && dk_sim_get_tower (session->sim, slot, &tower))
    offer_on_tower (&choices, wheel, session, &tower);
  else if (dk_map_get (session->stage->level->map, DK_LAYER_FLAG, wheel->cell) != DK_FLAG_HOME)
    offer_on_ground (&choices, session, wheel->cell);
  else if (dk_sim_get_dragon (session->sim, 0, &dragon))
    offer (&choices, DK_ACTION_UPGRADE_DRAGON, (DkCell){0, 0}, -1, dragon.upgrade_price);
  return choices;
}

static Choices
list_choices (const DkWheel *wheel, const DkSession *session)
{
  const int a_page = MAX_CHOICES - 1;
  Choices choices = list_from (wheel, session, 0);

  if (choices.offered <= MAX_CHOICES)
    return choices;
  choices =
      list_from (wheel, session, wheel->page % ((choices.offered + a_page - 1) / a_page) * a_page);
  choices.count = MIN (choices.count, a_page);
  choices.items[choices.count++] = (Choice){.kind = -1, .price = -1, .turns_page = TRUE};
  return choices;
}

gboolean
dk_wheel_open (DkWheel *wheel, DkField *field, DkCell cell)
{
  /* In a garden the mouse clicks all over the plants for their sun, and has the shovel. */
  gboolean sells = !dk_session_is_garden (field->session) || !field->ui->input->pointing;

  *wheel = (DkWheel){.cell = cell, .opened_at = field->time, .sells = sells};
  wheel->open = list_choices (wheel, field->session).count > 0;
  return wheel->open;
}

static double
get_radius (int count)
{
  return count <= 4 ? 66 : 22 + count * 11;
}

/* Around its cell, but wholly in view. */
static DkPoint
get_hub (const DkWheel *wheel, const DkField *field, int count)
{
  DkPoint hub = dk_camera_to_view (&field->camera, wheel->cell.x + 0.5, wheel->cell.y + 0.5);
  double reach = get_radius (count) + BUTTON / 2.0 + 10;
  DkRect room = dk_rect_inset (field->camera.view, reach, reach);

  return (DkPoint){CLAMP (hub.x, room.x, room.x + room.w), CLAMP (hub.y, room.y, room.y + room.h)};
}

static DkRect
place (DkPoint hub, int index, int count, double spread)
{
  double angle = 2 * G_PI * index / count, radius = get_radius (count) * spread;

  return dk_rect_around (round (hub.x + sin (angle) * radius), round (hub.y - cos (angle) * radius),
                         BUTTON, BUTTON);
}

DkRect
dk_wheel_locate (const DkWheel *wheel, const DkField *field, int index)
{
  int count = list_choices (wheel, field->session).count;

  return place (get_hub (wheel, field, count), index, count, 1);
}

static void
choose (DkWheel *wheel, DkField *field, const Choice *choice)
{
  DkAction action = choice->command.action;

  if (choice->turns_page)
    wheel->page++;
  else if (action == DK_ACTION_RALLY)
    dk_field_take_aim (field, choice->command);
  else if (!dk_field_order (field, choice->command))
    return;
  wheel->open = choice->turns_page || action == DK_ACTION_UPGRADE ||
                action == DK_ACTION_UPGRADE_DRAGON || action == DK_ACTION_TARGET;
  dk_audio_play (field->ui->audio, "click");
}

void
dk_wheel_handle (DkWheel *wheel, DkField *field)
{
  DkInput *input = field->ui->input;
  DkPress press = input->press;
  Choices choices = list_choices (wheel, field->session);
  DkPoint hub = get_hub (wheel, field, choices.count);
  gboolean clicked = press.click || press.other_click;
  int pointed = -1;

  for (int i = 0; i < choices.count; i++)
    if (dk_ui_hovers (field->ui, dk_rect_inset (place (hub, i, choices.count, 1), -3, -6)))
      pointed = i;
  if (pointed >= 0 && input->moved)
    wheel->chosen = pointed;
  wheel->chosen = MIN (wheel->chosen, choices.count - 1);

  if (choices.count == 0 || press.nav == DK_NAV_BACK || (clicked && pointed < 0)) {
    wheel->open = FALSE;
    dk_audio_play (field->ui->audio, "back");
  } else if (press.number > 0 && press.number <= choices.count) {
    wheel->chosen = press.number - 1;
    choose (wheel, field, &choices.items[wheel->chosen]);
  } else if (clicked || (press.nav == DK_NAV_ACCEPT && press.control == DK_CONTROL_NONE)) {
    choose (wheel, field, &choices.items[wheel->chosen]);
  } else if (dk_nav_is_direction (press.nav) && press.control == DK_CONTROL_NONE) {
    gboolean onward = press.nav == DK_NAV_RIGHT || press.nav == DK_NAV_DOWN;

    wheel->chosen = (wheel->chosen + (onward ? 1 : choices.count - 1)) % choices.count;
    input->pointing = FALSE;
    dk_audio_play (field->ui->audio, "hover");
  } else {
    return;
  }
  dk_input_consume (input);
}

/* The level that @choice leads to from @level. */
static int
level_after (const Choice *choice, int level)
{
  DkAction action = choice->command.action;

  return level + ((action == DK_ACTION_UPGRADE || action == DK_ACTION_UPGRADE_DRAGON) &&
                  choice->price >= 0);
}

static const Choice *
get_chosen (const DkWheel *wheel, const Choices *choices)
{
  return &choices->items[CLAMP (wheel->chosen, 0, MAX (choices->count - 1, 0))];
}

void
dk_wheel_draw_range (const DkWheel *wheel, DkField *field)
{
  Choices choices = list_choices (wheel, field->session);
  const Choice *choice = get_chosen (wheel, &choices);

  if (choices.count == 0 || choice->kind < 0)
    return;
  if (choice->command.action == DK_ACTION_CAST) {
    dk_draw_spell_reach (field, choice->kind, wheel->cell);
    return;
  }

  const double *range = field->session->rules->towers[choice->kind].view_range;
  int level = dk_sim_get_kind (field->session->sim, choice->kind).level;
  int next = level_after (choice, level);
  if (choice->command.action == DK_ACTION_BUILD) {
    dk_draw_ghost (field, choice->kind, wheel->cell);
    return;
  }
  if (range[next] != range[level])
    dk_draw_range (field, choice->kind, next, wheel->cell, DK_GOLD);
  dk_draw_range (field, choice->kind, level, wheel->cell, DK_WHITE);
}

static void
draw_choice (DkField *field, const Choice *choice, DkRect rect, gboolean chosen)
{
  static const char *const icons[] = {
      [DK_ACTION_UPGRADE] = "icon-upgrade",       [DK_ACTION_SELL] = "icon-sell",
      [DK_ACTION_RALLY] = "icon-rally",           [DK_ACTION_TARGET] = "icon-target",
      [DK_ACTION_UPGRADE_DRAGON] = "icon-dragon",
  };
  DkCanvas *canvas = field->canvas;
  DkAction action = choice->command.action;
  gboolean allowed = choice->turns_page || action == DK_ACTION_RALLY ||
                     dk_sim_allows (field->session->sim, &choice->command) == DK_ACCEPTED;

  if (chosen)
    dk_focus_ring (canvas, rect, BUTTON / 2.0);
  DkRect face = dk_slab (canvas, rect, BUTTON / 2.0, allowed ? DK_PARCHMENT : 0x9d96a6);
  if (action == DK_ACTION_CAST)
    dk_view_cast_show_badge (field->cast, canvas, DK_SECTION_SPELL, choice->kind,
                             dk_rect_inset (face, 5, 5), allowed ? 0 : 0.5);
  else if (choice->turns_page || (action != DK_ACTION_BUILD && action != DK_ACTION_PROMOTE))
    dk_icon (canvas, choice->turns_page ? "icon-next" : icons[action], dk_rect_inset (face, 5, 5));
  else
    dk_view_cast_show_tower (field->cast, canvas, choice->kind,
                             dk_sim_get_kind (field->session->sim, choice->kind).level,
                             dk_rect_inset (face, 1, 1), allowed ? 0 : dk_fade (0x8d8696, 0.55));
  if (!allowed || action == DK_ACTION_PROMOTE)
    dk_icon (canvas,
             allowed                                         ? "icon-promote"
             : choice->price < 0 && action != DK_ACTION_CAST ? "icon-check"
                                                             : "icon-lock",
             (DkRect){rect.x + rect.w - 20, rect.y - 4, 24, 24});
  if (choice->price >= 0)
    dk_price_tag (canvas, dk_rect_around (rect.x + rect.w / 2, rect.y + rect.h + 2, 64, 22),
                  dk_field_currency (field),
                  dk_format (canvas, action == DK_ACTION_SELL ? "+%d" : "%d", choice->price),
                  allowed);
}

/* Returns the card's heading. */
static const char *
describe (DkField *field, const Choice *choice, DkFacts *facts)
{
  const DkSession *session = field->session;
  DkCanvas *canvas = field->canvas;
  DkDragonInfo dragon;

  if (choice->turns_page)
    return _ ("More choices");
  if (choice->command.action == DK_ACTION_RALLY)
    return _ ("Move the rally point");
  if (choice->command.action == DK_ACTION_CAST) {
    *facts = dk_facts_of_spell (canvas, session->rules, &session->rules->spells[choice->kind]);
    return dk_kind_label (&session->rules->spells[choice->kind].kind);
  }
  if (choice->kind < 0) {
    dk_sim_get_dragon (session->sim, 0, &dragon);
    *facts = dk_facts_of_dragon (canvas, &session->rules->player, dragon.level,
                                 level_after (choice, dragon.level));
    return choice->price < 0 ? _ ("The Dragon is at its best")
                             : dk_format (canvas, _ ("Dragon: to level %d"), dragon.level + 2);
  }

  const DkTowerKind *kind = &session->rules->towers[choice->kind];
  const char *name = dk_kind_label (&kind->kind);
  int level = dk_sim_get_kind (session->sim, choice->kind).level;
  if (choice->command.action == DK_ACTION_SELL)
    return dk_format (canvas, _ ("Sell: %s"), name);
  if (choice->command.action == DK_ACTION_TARGET) {
    for (int mode = 0; mode < DK_N_TARGETINGS; mode++)
      dk_facts_add (facts, _ (dk_targetings[mode].label),
                    (mode + 1) % DK_N_TARGETINGS == choice->command.value ? "●" : "");
    return _ ("Which enemy to shoot");
  }
  *facts = dk_facts_of_tower (canvas, session->rules, kind, level, level_after (choice, level));
  if (choice->command.action == DK_ACTION_PROMOTE)
    return dk_format (canvas, _ ("Promote to %s"), name);
  if (choice->command.action == DK_ACTION_BUILD)
    return name;
  if (choice->price < 0)
    return dk_format (canvas, _ ("%s: top level"), name);
  dk_facts_add (facts, _ ("For every tower of this kind"), "");
  return dk_format (canvas, _ ("%s: to level %d"), name, level + 2);
}

static void
draw_card (DkField *field, const Choice *choice, DkPoint hub, double reach)
{
  DkFacts facts = {0};
  const char *heading = describe (field, choice, &facts);

  dk_facts_draw_card (field->canvas, heading, &facts, hub, reach, field->camera.view);
}

void
dk_wheel_draw (const DkWheel *wheel, DkField *field)
{
  Choices choices = list_choices (wheel, field->session);
  const Choice *chosen = get_chosen (wheel, &choices);
  DkPoint hub = get_hub (wheel, field, choices.count);
  double spread = 0.4 + 0.6 * dk_ui_ease (field->ui, field->time - wheel->opened_at, 0.14);
  double radius = get_radius (choices.count);
  DkRect ring = dk_rect_around (hub.x, hub.y, 2 * radius * spread, 2 * radius * spread);

  if (choices.count == 0)
    return;
  dk_stroke (field->canvas, ring, radius, 11, DK_INK);
  dk_stroke (field->canvas, ring, radius, 6, DK_WOOD);
  for (int i = 0; i < choices.count; i++)
    draw_choice (field, &choices.items[i], place (hub, i, choices.count, spread),
                 &choices.items[i] == chosen);
  draw_card (field, chosen, hub, radius + BUTTON / 2.0 + 14);
}
