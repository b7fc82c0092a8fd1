/* What is wrong with kinds only when they are seen together. */
#include "check/cast.h"
#include "check/checker.h"

#include <glib/gi18n.h>

/* The most enemies that one may lead to, all generations counted. */
#define MAX_FAMILY 1000

typedef struct {
  const DkRules *rules;
  int *sizes; /* by kind */
  int total;
} Family;

/* A kind counts as too large while it is being counted, which catches one that leads to itself. */
static void
count_family (int kind, gpointer data)
{
  Family *family = data;

  if (family->sizes[kind] == 0) {
    Family own = {family->rules, family->sizes, 1};

    family->sizes[kind] = MAX_FAMILY + 1;
    dk_enemy_kind_visit_offspring (&family->rules->enemies[kind], count_family, &own);
    family->sizes[kind] = own.total;
  }
  family->total = MIN (family->total + family->sizes[kind], MAX_FAMILY + 1);
}

static void
check_families (DkChecker *checker)
{
  const DkRules *rules = checker->level->rules;
  g_autofree int *sizes = g_new0 (int, rules->n_enemies);

  for (int i = 0; i < rules->n_enemies; i++) {
    const char *key = rules->enemies[i].kind.key;

    count_family (i, &(Family){rules, sizes});
    if (sizes[i] <= MAX_FAMILY)
      continue;
    if (rules->enemies[i].phases.count > 0)
      dk_check_add_rule (checker, DK_PROBLEM_ENDLESS_RULE,
                         dk_property_find (DK_SECTION_ENEMY, "phases"), key,
                         _ ("“%s” summons or changes without end, or into more than %d enemies. "
                            "Take a kind out of its phases."),
                         key, MAX_FAMILY);
    else
      dk_check_add_rule (
          checker, DK_PROBLEM_BAD_VALUE, dk_property_find (DK_SECTION_ENEMY, "splits_into"), key,
          _ ("“%s” splits without end, or into more than %d enemies. Take a kind off the list."),
          key, MAX_FAMILY);
  }
}

static gboolean
leads_to (const DkRules *rules, int from, int to, gboolean *seen)
{
  const DkReferences next = rules->towers[from].promotions;

  seen[from] = TRUE;
  for (int i = 0; i < next.count; i++)
    if (next.kinds[i] == to ||
        (next.kinds[i] >= 0 && !seen[next.kinds[i]] && leads_to (rules, next.kinds[i], to, seen)))
      return TRUE;
  return FALSE;
}

static void
check_promotions (DkChecker *checker)
{
  const DkRules *rules = checker->level->rules;

  for (int i = 0; i < rules->n_towers; i++) {
    g_autofree gboolean *seen = g_new0 (gboolean, rules->n_towers);

    if (leads_to (rules, i, i, seen))
      dk_check_add_rule (checker, DK_PROBLEM_ENDLESS_RULE,
                         dk_property_find (DK_SECTION_TOWER, "promotions"),
                         rules->towers[i].kind.key,
                         _ ("The promotions of “%s” lead back to it. Take one out of the circle."),
                         dk_kind_label (&rules->towers[i].kind));
  }
}

static const DkTowerKind *
find_blocker (const DkRules *rules)
{
  for (const DkTowerKind *tower = rules->towers; tower < rules->towers + rules->n_towers; tower++)
    if (tower->kind.obtainable && tower->on_road && tower->hp[0] > 0)
      return tower;
  return NULL;
}

static void
check_blockers (DkChecker *checker)
{
  const DkRules *rules = checker->level->rules;
  const DkTowerKind *blocker = find_blocker (rules);

  if (blocker == NULL)
    return;

  g_autofree gboolean *appears = dk_cast_list_enemies (checker->level);
  for (int i = 0; i < rules->n_enemies; i++)
    if (appears[i] && dk_enemy_kind_walks_through (&rules->enemies[i]))
      dk_check_add_rule (checker, DK_PROBLEM_WALKS_THROUGH,
                         dk_property_find (DK_SECTION_ENEMY, "attack_interval"),
                         rules->enemies[i].kind.key,
                         _ ("“%s” never attacks, so it walks through a “%s” on the road. Give it "
                            "an attack, and it stops there."),
                         dk_kind_label (&rules->enemies[i].kind), dk_kind_label (&blocker->kind));
}

static void
check_auras (DkChecker *checker, DkSection section, const DkKind *kind, DkRecords auras)
{
  DK_FOR_RECORDS (DkAura, aura, auras)
    if (aura->effects.count == 0)
      dk_check_add_rule (checker, DK_PROBLEM_IDLE_PART, dk_property_find (section, "auras"),
                         kind->key, _ ("An aura of “%s” does nothing. Give it an effect."),
                         dk_kind_label (kind));
}

/* Whether any of @blasts hurts or changes those on @side, or on either for a negative one. */
static gboolean
blasts_act (DkRecords blasts, int side)
{
  DK_FOR_RECORDS (DkBlast, blast, blasts)
    if ((blast->damage > 0 || blast->effects.count > 0) && (side < 0 || (int) blast->on == side))
      return TRUE;
  return FALSE;
}

static void
check_idle_parts (DkChecker *checker)
{
  const DkRules *rules = checker->level->rules;

  for (int i = 0; i < rules->n_towers; i++)
    check_auras (checker, DK_SECTION_TOWER, &rules->towers[i].kind, rules->towers[i].auras);
  for (int i = 0; i < rules->n_enemies; i++)
    check_auras (checker, DK_SECTION_ENEMY, &rules->enemies[i].kind, rules->enemies[i].auras);
  for (const DkEnemyKind *enemy = rules->enemies; enemy != rules->enemies + rules->n_enemies;
       enemy++)
    DK_FOR_RECORDS (DkVolley, volley, enemy->volleys)
      if (!blasts_act (volley->blasts, volley->at == DK_VOLLEY_AT_SELF ? -1 : DK_SIDE_TOWERS))
        dk_check_add_rule (checker, DK_PROBLEM_IDLE_PART,
                           dk_property_find (DK_SECTION_ENEMY, "volleys"), enemy->kind.key,
                           _ ("A volley of “%s” does nothing. Give it a blast with damage or an "
                              "effect, which acts on towers if it is to hit them or the Dragon."),
                           dk_kind_label (&enemy->kind));
  for (const DkSpellKind *spell = rules->spells; spell != DK_END (rules->spells, rules->n_spells);
       spell++)
    if (!blasts_act (spell->blasts, -1))
      dk_check_add_rule (
          checker, DK_PROBLEM_IDLE_PART, dk_property_find (DK_SECTION_SPELL, "blasts"),
          spell->kind.key,
          _ ("The spell “%s” does nothing. Give it a blast with damage or an effect."),
          dk_kind_label (&spell->kind));
  DK_FOR_RECORDS (DkCharge, charge, rules->player.charge)
    if (!blasts_act (charge->blasts, -1))
      dk_check_add_rule (
          checker, DK_PROBLEM_IDLE_PART, dk_property_find (DK_SECTION_PLAYER, "charge"), NULL, "%s",
          _ ("The charged attack does nothing. Give it a blast with damage or an effect."));
}

static void
check_terms (DkChecker *checker)
{
  const DkLevelRules *rules = &checker->level->rules->level;
  const DkProperty *upgrades = dk_property_find (DK_SECTION_LEVEL, "upgrades");
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);

  DK_FOR_RECORDS (DkUpgrade, upgrade, rules->upgrades)
    if (*upgrade->name == '\0' || !g_hash_table_add (names, (gpointer) upgrade->name))
      dk_check_add_rule (
          checker, DK_PROBLEM_IDLE_PART, upgrades, NULL, "%s",
          _ ("A star upgrade cannot be bought without a name of its own. Give it one."));
    else if (upgrade->changes.count == 0)
      dk_check_add_rule (checker, DK_PROBLEM_IDLE_PART, upgrades, NULL,
                         _ ("The star upgrade “%s” does nothing. Give it a change."),
                         upgrade->name);
  DK_FOR_RECORDS (DkChallenge, challenge, rules->challenge)
    if (challenge->changes.count == 0)
      dk_check_add_rule (checker, DK_PROBLEM_IDLE_PART,
                         dk_property_find (DK_SECTION_LEVEL, "challenge"), NULL, "%s",
                         _ ("The challenge does nothing. Give it a change."));
}

void
dk_check_kinds (DkChecker *checker)
{
  check_families (checker);
  check_promotions (checker);
  check_blockers (checker);
  check_idle_parts (checker);
  check_terms (checker);
}
