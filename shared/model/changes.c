#include "model/changes.h"

#include "base/error.h"

#include <glib/gi18n.h>
#include <math.h>

/* The properties that each change with a factor multiplies. */
static const struct {
  DkSection section;
  const char *keys[3];
} targets[DK_ALTER_NO_TOWER] = {
    [DK_ALTER_TOWER_DAMAGE] = {DK_SECTION_TOWER, {"damage"}},
    [DK_ALTER_TOWER_RANGE] = {DK_SECTION_TOWER, {"view_range"}},
    [DK_ALTER_TOWER_RATE] = {DK_SECTION_TOWER, {"interval"}},
    [DK_ALTER_TOWER_PRICE] = {DK_SECTION_TOWER, {"cost"}},
    [DK_ALTER_UPGRADE_PRICE] = {DK_SECTION_TOWER, {"upgrade_cost"}},
    [DK_ALTER_DRAGON_DAMAGE] = {DK_SECTION_PLAYER, {"normal_attack_damage", "skill_damage"}},
    [DK_ALTER_DRAGON_HEALTH] = {DK_SECTION_PLAYER, {"hp"}},
    [DK_ALTER_DRAGON_SPEED] = {DK_SECTION_PLAYER, {"speed"}},
    [DK_ALTER_SPELL_WAIT] = {DK_SECTION_SPELL, {"cooldown"}},
    [DK_ALTER_COINS] = {DK_SECTION_LEVEL, {"coins"}},
    [DK_ALTER_CRYSTAL] = {DK_SECTION_LEVEL, {"home_hp"}},
    [DK_ALTER_ENEMY_HEALTH] = {DK_SECTION_ENEMY, {"hp"}},
    [DK_ALTER_ENEMY_SPEED] = {DK_SECTION_ENEMY, {"speed"}},
    [DK_ALTER_BOUNTY] = {DK_SECTION_ENEMY, {"bounty"}},
};

/* The result stays within the property's bounds, which the simulation counts on. */
static void
multiply (gpointer owner, const DkProperty *property, double factor)
{
  double *numbers = G_STRUCT_MEMBER_P (owner, property->offset);
  int *whole = G_STRUCT_MEMBER_P (owner, property->offset);

  if (property->type == DK_VALUE_INTEGER)
    *whole = (int) CLAMP (round (*whole * factor), property->min, property->max);
  else
    for (int i = 0; i < (property->type == DK_VALUE_BY_LEVEL ? DK_N_LEVELS : 1); i++)
      numbers[i] = CLAMP (numbers[i] * factor, property->min, property->max);
}

static void
scale (gpointer owner, const DkAlteration *change)
{
  for (const char *const *key = targets[change->change].keys; *key != NULL; key++)
    multiply (owner, dk_property_find (targets[change->change].section, *key),
              change->change == DK_ALTER_TOWER_RATE ? 1 / change->factor : change->factor);
}

static void
mark_family (const DkRules *rules, int kind, gboolean *marks)
{
  if (kind < 0 || marks[kind])
    return;
  marks[kind] = TRUE;
  for (int i = 0; i < rules->towers[kind].promotions.count; i++)
    mark_family (rules, rules->towers[kind].promotions.kinds[i], marks);
}

static void
change_towers (DkRules *rules, const DkAlteration *change)
{
  g_autofree gboolean *marks = g_new0 (gboolean, rules->n_towers);

  mark_family (rules, change->tower.kind, marks);
  for (int kind = 0; kind < rules->n_towers; kind++) {
    DkTowerKind *tower = &rules->towers[kind];

    if (change->change == DK_ALTER_NO_PROMOTIONS) {
      for (int i = 0; i < tower->promotions.count; i++)
        if (tower->promotions.kinds[i] >= 0)
          rules->towers[tower->promotions.kinds[i]].kind.absent = TRUE;
    } else if (marks[kind] || *change->tower.name == '\0') {
      if (change->change == DK_ALTER_NO_TOWER)
        tower->kind.absent = TRUE;
      else
        scale (tower, change);
    }
  }
}

static void
make_change (DkRules *rules, const DkAlteration *change)
{
  if (change->change == DK_ALTER_NO_DRAGON) {
    rules->level.dragon = FALSE;
  } else if (change->change == DK_ALTER_NO_SPELLS) {
    for (int kind = 0; kind < rules->n_spells; kind++)
      rules->spells[kind].kind.absent = TRUE;
  } else if (change->change >= DK_ALTER_NO_TOWER ||
             targets[change->change].section == DK_SECTION_TOWER) {
    change_towers (rules, change);
  } else if (dk_section_has_kinds (targets[change->change].section)) {
    for (int kind = 0; kind < dk_kinds_count (rules, targets[change->change].section); kind++)
      scale ((gpointer) dk_kinds_get (rules, targets[change->change].section, kind), change);
  } else {
    scale (targets[change->change].section == DK_SECTION_LEVEL ? (gpointer) &rules->level
                                                               : (gpointer) &rules->player,
           change);
  }
}

static void
drop_absent_promotions (const DkRules *rules, DkReferences *promotions)
{
  int kept = 0;

  for (int i = 0; i < promotions->count; i++)
    if (promotions->kinds[i] < 0 || !rules->towers[promotions->kinds[i]].kind.absent)
      ((int *) promotions->kinds)[kept++] = promotions->kinds[i];
  promotions->count = kept;
}

void
dk_rules_make_changes (DkRules *rules)
{
  if (dk_terms_equal (rules->terms, (DkTerms){0}))
    return;

  DK_FOR_RECORDS (DkUpgrade, upgrade, rules->level.upgrades) {
    const int bought = dk_terms_get_rank (rules->terms, upgrade->name);

    for (int rank = 0; rank < MIN (bought, upgrade->ranks); rank++)
      DK_FOR_RECORDS (DkAlteration, change, upgrade->changes)
        make_change (rules, change);
  }
  if (rules->terms.challenge && rules->level.challenge.count > 0)
    DK_FOR_RECORDS (DkAlteration, change,
                    DK_RECORD (DkChallenge, rules->level.challenge, 0)->changes)
      make_change (rules, change);
  for (int kind = 0; kind < rules->n_towers; kind++)
    drop_absent_promotions (rules, &rules->towers[kind].promotions);
}

gboolean
dk_rules_check_terms (const DkRules *rules, DkTerms terms, GError **error)
{
  const DkTerms offered = dk_terms_afford (terms, rules->level.upgrades, G_MAXINT);
  g_auto (GStrv) names = dk_terms_list (terms);

  if (terms.challenge && rules->level.challenge.count == 0) {
    g_set_error_literal (error, DK_ERROR, DK_ERROR_NOT_FOUND, _ ("This level has no challenge."));
    return FALSE;
  }
  for (char **name = names; *name != NULL; name++)
    if (dk_terms_get_rank (offered, *name) < dk_terms_get_rank (terms, *name)) {
      g_set_error (error, DK_ERROR, DK_ERROR_NOT_FOUND,
                   _ ("This level has no star upgrade “%s” of rank %d."), *name,
                   dk_terms_get_rank (terms, *name));
      return FALSE;
    }
  return TRUE;
}

char *
dk_changes_describe (const DkRules *rules, DkRecords changes)
{
  GString *text = g_string_new (NULL);

  DK_FOR_RECORDS (DkAlteration, change, changes) {
    const char *what = _ (dk_changes[change->change].label);

    g_string_append (text, text->len > 0 ? " · " : "");
    if ((DK_ALTER_WITH_TOWER >> change->change & 1) && change->tower.kind >= 0)
      /* Translators: a change, such as "Towers’ damage", and the kind of tower that it is for. */
      g_string_append_printf (text, C_ ("change", "%s (%s)"), what,
                              dk_kind_label (&rules->towers[change->tower.kind].kind));
    else
      g_string_append (text, what);
    if (change->change < DK_ALTER_NO_TOWER)
      g_string_append_printf (text, "\u00a0%s%.0f%%", change->factor < 1 ? "−" : "+",
                              100 * fabs (change->factor - 1));
  }
  return g_string_free (text, FALSE);
}
