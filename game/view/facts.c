#include "view/facts.h"

#include "platform/text.h"
#include "view/decor.h"

#include <glib/gi18n.h>
#include <math.h>

#define CARD_WIDTH 236
#define ROW 21

void
dk_facts_add (DkFacts *facts, const char *label, const char *value)
{
  if (facts->count == DK_MAX_FACTS)
    return;
  facts->labels[facts->count] = label;
  facts->values[facts->count++] = value;
}

/* Leaves out what is 0. */
static void
add_change (DkFacts *facts, DkCanvas *canvas, const char *label, double now, double next)
{
  now = round (now * 100) / 100;
  next = round (next * 100) / 100;
  if (now != next)
    dk_facts_add (facts, label, dk_format (canvas, "%g → %g", now, next));
  else if (now > 0)
    dk_facts_add (facts, label, dk_format (canvas, "%g", now));
}

static void
add_effects (DkFacts *facts, const DkRules *rules, const char *label, DkReferences effects)
{
  for (int i = 0; i < effects.count; i++)
    dk_facts_add (facts, label, dk_kind_label (&rules->effects[effects.kinds[i]].kind));
}

static void
add_abilities (DkFacts *facts, DkCanvas *canvas, const DkRules *rules, const DkTowerKind *kind)
{
  if (kind->damage_type != DK_DAMAGE_PHYSICAL)
    dk_facts_add (facts, _ ("Damage type"), _ (dk_damage_types[kind->damage_type].label));
  DK_FOR_RECORDS (DkBlast, blast, kind->blasts)
    add_change (facts, canvas, _ ("Bursts once, for"), blast->damage, blast->damage);
  add_change (facts, canvas, _ ("Leaps"), kind->chain, kind->chain);
  add_effects (facts, rules, _ ("Causes"), kind->effects);
  DK_FOR_RECORDS (DkAura, aura, kind->auras)
    add_effects (facts, rules,
                 aura->on == DK_SIDE_TOWERS ? _ ("Gives towers") : _ ("Gives enemies"),
                 aura->effects);
  DK_FOR_RECORDS (DkBonus, bonus, kind->bonuses)
    dk_facts_add (facts,
                  dk_format (canvas, _ ("Against %s"),
                             dk_kind_label (&rules->effects[bonus->against.kind].kind)),
                  dk_format (canvas, "×%g", bonus->factor));
}

void
dk_facts_add_resistances (DkFacts *facts, DkCanvas *canvas, const DkEnemyKind *kind)
{
  DK_FOR_RECORDS (DkResistance, resistance, kind->resists)
    dk_facts_add (
        facts,
        /* Translators: a type of damage, such as "Fire", beside how much more of it is taken. */
        dk_format (canvas, _ ("%s taken"), _ (dk_damage_types[resistance->type].label)),
        dk_format (canvas, "%+.0f%%", -100 * resistance->share));
}

DkFacts
dk_facts_of_spell (DkCanvas *canvas, const DkRules *rules, const DkSpellKind *kind)
{
  DkFacts facts = {0};

  DK_FOR_RECORDS (DkBlast, blast, kind->blasts) {
    add_change (&facts, canvas, _ ("Damage"), blast->damage, blast->damage);
    add_effects (&facts, rules,
                 blast->on == DK_SIDE_TOWERS ? _ ("Gives towers") : _ ("Gives enemies"),
                 blast->effects);
  }
  add_change (&facts, canvas, _ ("Seconds to refill"), kind->cooldown, kind->cooldown);
  return facts;
}

DkFacts
dk_facts_of_tower (DkCanvas *canvas, const DkRules *rules, const DkTowerKind *kind, int level,
                   int next)
{
  DkFacts facts = {0};

  add_change (&facts, canvas, _ ("Damage"), kind->damage[level], kind->damage[next]);
  if (kind->damage[next] > 0 || kind->slow[next] > 0) {
    add_change (&facts, canvas, _ ("Seconds a shot"), kind->interval[level], kind->interval[next]);
    add_change (&facts, canvas, _ ("Range"), kind->view_range[level], kind->view_range[next]);
  }
  add_change (&facts, canvas, _ ("Blast radius"), kind->splash_radius[level],
              kind->splash_radius[next]);
  add_change (&facts, canvas, _ ("Slows, in percent"), 100 * kind->slow[level],
              100 * kind->slow[next]);
  add_change (&facts, canvas, _ ("Health"), kind->hp[level], kind->hp[next]);
  add_change (&facts, canvas, _ ("Income"), kind->income[level], kind->income[next]);
  DK_FOR_RECORDS (DkSoldiers, soldiers, kind->soldiers) {
    add_change (&facts, canvas, _ ("Soldiers"), soldiers->count, soldiers->count);
    add_change (&facts, canvas, _ ("Their health"), soldiers->hp[level], soldiers->hp[next]);
  }
  add_abilities (&facts, canvas, rules, kind);
  if (kind->pierce)
    dk_facts_add (&facts, _ ("Hits all in line"), "");
  if (kind->damage[level] > 0 && !kind->hits_flying)
    dk_facts_add (&facts, _ ("Cannot reach fliers"), "");
  return facts;
}

DkFacts
dk_facts_of_dragon (DkCanvas *canvas, const DkPlayerRules *rules, int level, int next)
{
  DkFacts facts = {0};

  add_change (&facts, canvas, _ ("Lightning"), rules->normal_attack_damage[level],
              rules->normal_attack_damage[next]);
  add_change (&facts, canvas, _ ("Fire breath"), rules->skill_damage[level],
              rules->skill_damage[next]);
  return facts;
}

DkFacts
dk_facts_of_enemy (DkCanvas *canvas, const DkEnemyKind *kind, const char *health_label,
                   double health)
{
  DkFacts facts = {0};

  add_change (&facts, canvas, health_label, ceil (health), ceil (health));
  add_change (&facts, canvas, _ ("Speed"), kind->speed, kind->speed);
  add_change (&facts, canvas, _ ("Harm to the crystal"), kind->damage, kind->damage);
  add_change (&facts, canvas, _ ("Bounty"), kind->bounty, kind->bounty);
  add_change (&facts, canvas, _ ("Armour"), kind->armour, kind->armour);
  if (dk_enemy_kind_heals (kind))
    add_change (&facts, canvas,
                kind->recover_range > 0 ? _ ("Heals others by") : _ ("Heals itself by"),
                kind->recover_intensity, kind->recover_intensity);
  if (kind->attack_interval > 0)
    add_change (&facts, canvas, _ ("Attacks for"), kind->attack_damage, kind->attack_damage);
  add_change (&facts, canvas, _ ("Steals coins"), kind->steals, kind->steals);
  DK_FOR_RECORDS (DkVolley, volley, kind->volleys)
    dk_facts_add (&facts,
                  volley->at == DK_VOLLEY_AT_DRAGON ? _ ("Throws at the Dragon")
                                                    : _ ("Strikes at towers"),
                  "");
  if (kind->flying)
    dk_facts_add (&facts, _ ("Flies"), "");
  dk_facts_add_resistances (&facts, canvas, kind);
  if (kind->phases.count > 0)
    dk_facts_add (&facts, _ ("Changes as it is hurt"), "");
  if (kind->splits_into.count > 0)
    dk_facts_add (&facts, _ ("Splits when it dies"), "");
  return facts;
}

void
dk_facts_draw (DkCanvas *canvas, const DkFacts *facts, DkRect rect, double row_height)
{
  row_height = MIN (row_height, rect.h / MAX (facts->count, 1));
  for (int i = 0; i < facts->count; i++)
    dk_table_row (canvas, dk_cut_top (&rect, row_height, 0), facts->labels[i], facts->values[i],
                  row_height * 0.68);
}

void
dk_facts_draw_card (DkCanvas *canvas, const char *heading, const DkFacts *facts, DkPoint hub,
                    double gap, DkRect view)
{
  const double height = 48 + facts->count * ROW,
               side = hub.x + gap + CARD_WIDTH < view.x + view.w ? 1 : -1;
  DkRect card = dk_rect_around (hub.x + side * (gap + CARD_WIDTH / 2.0), hub.y, CARD_WIDTH, height);

  card.y = CLAMP (card.y, view.y + 4, view.y + view.h - height - 4);
  card = dk_rect_inset (dk_slab (canvas, card, 12, DK_PARCHMENT), 10, 5);
  dk_text (canvas, heading, dk_cut_top (&card, 27, 0), 17, DK_BROWN, DK_CENTRED);
  dk_facts_draw (canvas, facts, card, ROW);
}
