#include "view/facts.h"

#include "view/decor.h"

#include <glib/gi18n.h>
#include <math.h>

void
dk_facts_add (DkFacts *facts, const char *label, const char *value)
{
  g_assert (facts->count < DK_MAX_FACTS);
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

DkFacts
dk_facts_of_tower (DkCanvas *canvas, const DkTowerKind *kind, int level, int next)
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

  add_change (&facts, canvas, health_label, health, health);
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
  if (kind->flying)
    dk_facts_add (&facts, _ ("Flies"), "");
  if (g_variant_n_children (kind->splits_into) > 0)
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
