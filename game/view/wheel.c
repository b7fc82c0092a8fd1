#include "view/wheel.h"

#include "check/sites.h"
#include "view/board.h"
#include "view/decor.h"
#include "view/facts.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_CHOICES 8
#define BUTTON 62
#define CARD_WIDTH 236
#define ROW 21

typedef struct {
  DkCommand command;
  int kind;  /* of the tower concerned, or -1 */
  int price; /* what it costs or returns; -1 where it has none */
  gboolean turns_page;
} Choice;

typedef struct {
  int count;
  Choice items[MAX_CHOICES];
} Choices;

static void
offer (Choices *choices, DkAction action, DkCell cell, int kind, int price)
{
  choices->items[choices->count++] =
      (Choice){{.action = action, .x = cell.x, .y = cell.y}, kind, price};
}

static void
offer_towers (Choices *choices, const DkSession *session, DkCell cell, int page)
{
  DkSite site = dk_site_at (session->stage->level, cell);
  g_autofree int *kinds = g_new (int, session->rules->n_towers);
  int count = 0;

  for (int kind = 0; kind < session->rules->n_towers; kind++)
    if (session->rules->towers[kind].allowed && dk_site_takes (site, &session->rules->towers[kind]))
      kinds[count++] = kind;

  int a_page = count > MAX_CHOICES ? MAX_CHOICES - 1 : MAX_CHOICES;
  int first = count > MAX_CHOICES ? page % ((count + a_page - 1) / a_page) * a_page : 0;
  for (int i = first; i < MIN (count, first + a_page); i++) {
    offer (choices, DK_ACTION_BUILD, cell, kinds[i],
           dk_sim_get_kind (session->sim, kinds[i]).price);
    choices->items[i - first].command.tower = session->rules->towers[kinds[i]].kind.key;
  }
  if (count > MAX_CHOICES)
    choices->items[choices->count++] = (Choice){.kind = -1, .price = -1, .turns_page = TRUE};
}

static Choices
list_choices (const DkWheel *wheel, const DkSession *session)
{
  int slot = dk_sim_tower_at (session->sim, wheel->cell);
  Choices choices = {0};
  DkDragonInfo dragon;
  DkTowerInfo tower;

  if (slot >= 0 && dk_sim_get_tower (session->sim, slot, &tower)) {
    const DkTowerKind *kind = &session->rules->towers[tower.kind];

    if (kind->levels > 1) {
      offer (&choices, DK_ACTION_UPGRADE, wheel->cell, tower.kind,
             dk_sim_get_kind (session->sim, tower.kind).upgrade_price);
      choices.items[0].command.tower = kind->kind.key;
    }
    if (kind->aim == DK_AIM_CIRCLE && kind->damage[0] + kind->slow[0] > 0) {
      offer (&choices, DK_ACTION_TARGET, wheel->cell, tower.kind, -1);
      choices.items[choices.count - 1].command.value =
          (int) (tower.targeting + 1) % DK_N_TARGETINGS;
    }
    if (wheel->sells)
      offer (&choices, DK_ACTION_SELL, wheel->cell, tower.kind, tower.refund);
  } else if (dk_map_get (session->stage->level->map, DK_LAYER_FLAG, wheel->cell) != DK_FLAG_HOME) {
    offer_towers (&choices, session, wheel->cell, wheel->page);
  } else if (dk_sim_get_dragon (session->sim, 0, &dragon)) {
    offer (&choices, DK_ACTION_UPGRADE_DRAGON, (DkCell){0, 0}, -1, dragon.upgrade_price);
  }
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
  else if (!dk_field_order (field, choice->command))
    return;
  else if (action == DK_ACTION_BUILD || action == DK_ACTION_SELL)
    wheel->open = FALSE;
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
      [DK_ACTION_UPGRADE] = "icon-upgrade",
      [DK_ACTION_SELL] = "icon-sell",
      [DK_ACTION_TARGET] = "icon-target",
      [DK_ACTION_UPGRADE_DRAGON] = "icon-dragon",
  };
  DkCanvas *canvas = field->canvas;
  DkAction action = choice->command.action;
  gboolean allowed =
      choice->turns_page || dk_sim_allows (field->session->sim, &choice->command) == DK_ACCEPTED;

  if (chosen)
    dk_focus_ring (canvas, rect, BUTTON / 2.0);
  DkRect face = dk_slab (canvas, rect, BUTTON / 2.0, allowed ? DK_PARCHMENT : 0x9d96a6);
  if (choice->turns_page || action != DK_ACTION_BUILD)
    dk_icon (canvas, choice->turns_page ? "icon-next" : icons[action], dk_rect_inset (face, 5, 5));
  else
    dk_cast_show_tower (field->cast, canvas, choice->kind,
                        dk_sim_get_kind (field->session->sim, choice->kind).level,
                        dk_rect_inset (face, 1, 1), allowed ? 0 : dk_fade (0x8d8696, 0.55));
  if (!allowed)
    dk_icon (canvas, choice->price < 0 ? "icon-check" : "icon-lock",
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
    return _ ("More towers");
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
  *facts = dk_facts_of_tower (canvas, kind, level, level_after (choice, level));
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
  DkRect view = field->camera.view;
  DkFacts facts = {0};
  const char *heading = describe (field, choice, &facts);
  double height = 48 + facts.count * ROW;
  double side = hub.x + reach + CARD_WIDTH < view.x + view.w ? 1 : -1;
  DkRect card =
      dk_rect_around (hub.x + side * (reach + CARD_WIDTH / 2.0), hub.y, CARD_WIDTH, height);

  card.y = CLAMP (card.y, view.y + 4, view.y + view.h - height - 4);
  card = dk_rect_inset (dk_slab (field->canvas, card, 12, DK_PARCHMENT), 10, 5);
  dk_text (field->canvas, heading, dk_cut_top (&card, 27, 0), 17, DK_BROWN, DK_CENTRED);
  dk_facts_draw (field->canvas, &facts, card, ROW);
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
