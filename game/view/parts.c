#include "view/parts.h"

#include "view/decor.h"
#include "view/facts.h"

#include <glib/gi18n.h>
#include <math.h>

#define SMALLEST_TILE 16
#define POINTING_REACH 0.55

void
dk_draw_badges (DkField *field, DkSide side, int slot, double x, double y)
{
  const DkEffectsInfo effects = dk_sim_get_effects (field->session->sim, side, slot);
  const DkPoint at = dk_camera_to_view (&field->camera, x, y);
  const double size = round (MIN (field->camera.tile * 0.42, 24));

  for (int i = 0; i < effects.count && field->camera.tile >= SMALLEST_TILE; i++) {
    const DkRect box =
        dk_rect_around (at.x + (i - (effects.count - 1) / 2.0) * size * 0.85, at.y, size, size);

    dk_view_cast_show_badge (field->cast, field->canvas, DK_SECTION_EFFECT, effects.items[i].kind,
                             box, 0);
    if (effects.items[i].stacks > 1)
      dk_text (field->canvas, dk_format (field->canvas, "%d", effects.items[i].stacks),
               dk_rect_moved (box, size / 3, size / 4), 11, DK_WHITE, DK_CENTRED, .outlined = TRUE);
  }
}

void
dk_draw_soldier (DkField *field, int slot)
{
  DkSoldierInfo soldier;

  dk_sim_get_soldier (field->session->sim, slot, field->session->ahead, &soldier);

  const DkSheet *sheet = dk_view_cast_soldier (field->cast, soldier.kind);
  const DkPoint at = dk_camera_to_view (&field->camera, soldier.x, soldier.y - 0.12);
  dk_sheet_draw (field->canvas, sheet, at.x, at.y,
                 (DkPose){dk_sprite_soldier_column (soldier.walking, soldier.fighting,
                                                    dk_field_beat (field, 9) + slot),
                          dk_sprite_row (soldier.facing),
                          dk_sheet_size (sheet, field->camera.tile)});
  if (soldier.hp < soldier.max_hp && field->camera.tile >= SMALLEST_TILE)
    dk_health_bar (field->canvas, at.x, at.y - field->camera.tile * 0.45,
                   MIN (field->camera.tile, 72) * 0.5, soldier.hp / soldier.max_hp, DK_CYAN);
}

void
dk_draw_circle (DkField *field, DkPoint centre, double radius, DkColour colour)
{
  const DkPoint at = dk_camera_to_view (&field->camera, centre.x, centre.y);
  const double reach = MIN (radius * field->camera.tile, 4000);
  const DkRect area = dk_rect_around (at.x, at.y, 2 * reach, 2 * reach);

  dk_fill (field->canvas, area, reach, dk_fade (colour, 0.16));
  dk_stroke (field->canvas, area, reach, 2.5, dk_fade (colour, 0.9));
}

static void
draw_barrier (DkField *field, DkCell fork, DkDirection exit)
{
  const DkCell way = dk_cell_step ((DkCell){0, 0}, exit);
  const DkPoint at =
      dk_camera_to_view (&field->camera, fork.x + 0.5 + 0.7 * way.x, fork.y + 0.5 + 0.7 * way.y);
  const double tile = field->camera.tile;

  dk_slab (
      field->canvas,
      dk_rect_around (at.x, at.y, tile * (way.x != 0 ? 0.26 : 1), tile * (way.x != 0 ? 1 : 0.26)),
      tile / 12, DK_WOOD);
  dk_icon (field->canvas, "icon-lock", dk_rect_around (at.x, at.y, tile / 2, tile / 2));
}

void
dk_draw_omens (DkField *field)
{
  const DkSession *session = field->session;
  DkWarningInfo warning;

  DK_FOR_DEEDS (deed, session->rules->level.events)
    if (deed->action == DK_DEED_GATE)
      DK_FOR_EXITS (exit, dk_sim_get_shut_exits (session->sim, deed->at))
        draw_barrier (field, deed->at, exit);
  for (int slot = 0; slot < MIN (dk_sim_warning_slots (session->sim), 64); slot++)
    if (dk_sim_get_warning (session->sim, slot, &warning)) {
      const DkColour colour = warning.blast->on == DK_SIDE_TOWERS ? DK_RED : DK_GOLD;

      dk_draw_circle (field, (DkPoint){warning.x, warning.y}, warning.blast->radius, colour);
      dk_draw_circle (field, (DkPoint){warning.x, warning.y},
                      warning.blast->radius * warning.progress, colour);
    }
}

static void
add_health (DkField *field, DkFacts *facts, double hp, double max_hp)
{
  if (max_hp > 0)
    dk_facts_add (facts, _ ("Health"),
                  dk_format (field->canvas, "%.0f / %.0f", ceil (hp), ceil (max_hp)));
}

static void
add_effects (DkField *field, DkFacts *facts, DkSide side, int slot)
{
  const DkEffectsInfo effects = dk_sim_get_effects (field->session->sim, side, slot);

  for (int i = 0; i < effects.count; i++) {
    const char *name = dk_kind_label (&field->session->rules->effects[effects.items[i].kind].kind);

    dk_facts_add (facts,
                  effects.items[i].stacks > 1
                      ? dk_format (field->canvas, "%s ×%d", name, effects.items[i].stacks)
                      : name,
                  effects.items[i].shield > 0
                      ? dk_format (field->canvas, "%.0f", ceil (effects.items[i].shield))
                  : effects.items[i].time_left < 100
                      ? dk_format (field->canvas, _ ("%.0f s"), ceil (effects.items[i].time_left))
                      : "");
  }
}

/* Each returns the name of its sort of unit at @place, or NULL. */
static const char *
describe_enemy (DkField *field, DkPoint place, DkFacts *facts)
{
  const DkSim *sim = field->session->sim;
  double least = POINTING_REACH;
  DkEnemyInfo enemy;
  int best = -1;

  for (int slot = 0; slot < dk_sim_enemy_slots (sim); slot++)
    if (dk_sim_get_enemy (sim, slot, 0, &enemy) && !enemy.hidden &&
        hypot (enemy.x - place.x, enemy.y - place.y) < least) {
      least = hypot (enemy.x - place.x, enemy.y - place.y);
      best = slot;
    }
  if (best < 0 || !dk_sim_get_enemy (sim, best, 0, &enemy))
    return NULL;

  const DkEnemyKind *kind = &field->session->rules->enemies[enemy.kind];
  add_health (field, facts, enemy.hp, enemy.max_hp);
  dk_facts_add (facts, _ ("Speed"), dk_format (field->canvas, "%.2g", enemy.speed));
  if (enemy.armour > 0)
    dk_facts_add (facts, _ ("Armour"), dk_format (field->canvas, "%g", enemy.armour));
  dk_facts_add_resistances (facts, field->canvas, kind);
  for (int i = 0; i < kind->immune_to.count; i++)
    dk_facts_add (facts,
                  dk_kind_label (&field->session->rules->effects[kind->immune_to.kinds[i]].kind),
                  _ ("Immune"));
  add_effects (field, facts, DK_SIDE_ENEMIES, best);
  return dk_kind_label (&kind->kind);
}

static const char *
describe_soldier (DkField *field, DkPoint place, DkFacts *facts)
{
  DkSoldierInfo soldier;

  for (int slot = 0; slot < dk_sim_soldier_slots (field->session->sim); slot++)
    if (dk_sim_get_soldier (field->session->sim, slot, 0, &soldier) &&
        hypot (soldier.x - place.x, soldier.y - place.y) < POINTING_REACH) {
      add_health (field, facts, soldier.hp, soldier.max_hp);
      return _ (dk_soldier_looks[DK_RECORD (DkSoldiers,
                                            field->session->rules->towers[soldier.kind].soldiers, 0)
                                     ->look]
                    .label);
    }
  return NULL;
}

static const char *
describe_tower (DkField *field, DkPoint place, DkFacts *facts)
{
  const int slot =
      dk_sim_tower_at (field->session->sim, (DkCell){(int) floor (place.x), (int) floor (place.y)});
  DkTowerInfo tower;

  if (slot < 0 || !dk_sim_get_tower (field->session->sim, slot, &tower))
    return NULL;
  add_health (field, facts, tower.hp, tower.max_hp);
  add_effects (field, facts, DK_SIDE_TOWERS, slot);
  return facts->count > 0 ? dk_kind_label (&field->session->rules->towers[tower.kind].kind) : NULL;
}

void
dk_draw_unit_card (DkField *field, DkPoint place)
{
  DkFacts facts = {0};
  const char *name = describe_enemy (field, place, &facts);

  name = name != NULL ? name : describe_soldier (field, place, &facts);
  name = name != NULL ? name : describe_tower (field, place, &facts);
  if (name != NULL)
    dk_facts_draw_card (field->canvas, name, &facts,
                        dk_camera_to_view (&field->camera, place.x, place.y), field->camera.tile,
                        field->camera.view);
}
