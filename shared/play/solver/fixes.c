/* The changes that are tried on flaws. */
#include "play/solver/flaws.h"

#include "check/routes.h"
#include "model/blocks.h"
#include "play/solver/demand.h"

#include <glib/gi18n.h>

#define FURTHER 1.15

/* A measured factor, and then so many @steps further the same way. */
static double
push (const DkFlaw *flaw, int steps)
{
  return flaw->factor * pow (flaw->factor < 1 ? 1 / FURTHER : FURTHER, steps);
}

char *
dk_fix_all_waves (DkLevel *level, const DkFlaw *flaw, int strength)
{
  g_autoptr (DkWaves) before = dk_waves_copy (level->waves);
  const double factor = push (flaw, strength - 1);

  for (guint w = 0; w < level->waves->len; w++)
    dk_demand_change (level, w, (DkDemand){factor});
  if (dk_waves_equal (before, level->waves))
    return NULL;
  return factor < 1 ? g_strdup_printf (_ ("Make all waves %.0f%% weaker"), 100 * (1 - factor))
                    : g_strdup_printf (_ ("Make all waves %.0f%% stronger"), 100 * (factor - 1));
}

char *
dk_fix_wave (DkLevel *level, const DkFlaw *flaw, int strength)
{
  g_autoptr (DkLevel) before = dk_level_copy (level);

  dk_demand_change (level, flaw->subject, (DkDemand){push (flaw, strength * strength - 1)});

  g_autofree char *change = dk_demand_describe (before, level, flaw->subject);
  /* Translators: %s is a list of changes, such as "Goblin 8 → 6". */
  return change != NULL ? g_strdup_printf (_ ("In wave %d, %s"), flaw->subject + 1, change) : NULL;
}

/* Scales a rule that has a value for each level, and returns the first. */
static double
scale_rule (DkLevel *level, DkSection section, const char *kind, const char *key, double factor)
{
  g_autoptr (GVariant) old = dk_rules_get (level->rules, dk_property_find (section, key), kind);
  gsize count = 0;
  const double *values = g_variant_get_fixed_array (old, &count, sizeof *values);
  g_autofree double *scaled = g_new0 (double, count + 1);

  for (gsize i = 0; i < count; i++)
    scaled[i] = values[i] > 0 ? fmax (1, round (values[i] * factor)) : 0;
  dk_level_set (level, section, kind, key,
                g_variant_new_fixed_array (G_VARIANT_TYPE_DOUBLE, scaled, count, sizeof *scaled));
  return scaled[0];
}

char *
dk_fix_price (DkLevel *level, const DkFlaw *flaw, int strength)
{
  const DkTowerKind *tower = &level->rules->towers[flaw->subject];
  g_autofree char *label = g_strdup (dk_kind_label (&tower->kind));
  const double before = tower->cost[0];
  const double after =
      scale_rule (level, DK_SECTION_TOWER, tower->kind.key, "cost", pow (flaw->factor, strength));

  /* Translators: %s is a kind of tower. */
  return after != before ? g_strdup_printf (_ ("Price of %s %g → %g"), label, before, after) : NULL;
}

char *
dk_fix_dragon (DkLevel *level, const DkFlaw *flaw, int strength)
{
  const double factor = pow (flaw->factor, strength);

  scale_rule (level, DK_SECTION_PLAYER, NULL, "normal_attack_damage", factor);
  scale_rule (level, DK_SECTION_PLAYER, NULL, "skill_damage", factor);
  return g_strdup_printf (_ ("The Dragon’s damage ×%.2g"), factor);
}

char *
dk_fix_rewards (DkLevel *level, const DkFlaw *flaw, int strength)
{
  const double factor = pow (flaw->factor, strength);
  g_autoptr (DkWaves) before = dk_waves_copy (level->waves);

  for (guint w = 0; w < level->waves->len; w++) {
    DkWave *wave = dk_waves_get (level->waves, w);

    wave->rewards = wave->locked ? wave->rewards : round (wave->rewards * factor);
  }
  return dk_waves_equal (before, level->waves)
             ? NULL
             : g_strdup_printf (_ ("The waves’ rewards ×%.2g"), factor);
}

char *
dk_fix_clump (DkLevel *level, const DkFlaw *flaw, int strength)
{
  const int reach = strength;

  /* Classic games know no closed cells. */
  if (dk_rules_are_classic (level->rules))
    return NULL;
  const DkRegion around = dk_region_grow (dk_region_between (flaw->cell, flaw->cell), reach);
  DK_REGION_FOREACH (cell, dk_region_intersect (around, dk_region_of_map (level->map)))
    dk_map_set (level->map, DK_LAYER_NO_BUILD, cell, DK_BUILD_NEVER);
  return g_strdup_printf (_ ("Close the %d×%d cells around it to building"), 2 * reach + 1,
                          2 * reach + 1);
}

char *
dk_fix_branch (DkLevel *level, const DkFlaw *flaw, int strength)
{
  g_autoptr (DkRoutes) routes = dk_routes_trace (level->map, level->rules);
  const DkLeg *leg = &g_array_index (routes->legs, DkLeg, flaw->subject);
  const int point = dk_routes_get (routes, leg->route)->spawn;
  int seen = 0, sent = 0;

  for (guint w = 0; w < level->waves->len; w++) {
    DkWave *wave = dk_waves_get (level->waves, w);
    g_autoptr (DkBlocks) blocks = dk_blocks_new (wave);
    const int before = sent;

    for (guint i = 0; i < blocks->blocks->len && !wave->locked; i++) {
      DkBlock *block = dk_blocks_get (blocks, i);

      if (block->point == point && !block->locked && ++seen % (strength + 1) == 0) {
        block->branch = leg->exit;
        sent++;
      }
    }
    if (sent > before)
      dk_blocks_write (blocks, wave);
  }
  return sent > 0 ? g_strdup_printf (
                        ngettext ("Send %d group that way", "Send %d groups that way", sent), sent)
                  : NULL;
}
