#include "check/checker.h"

#include <glib/gi18n.h>

/* The most enemies that one may turn into by splitting, all generations counted. */
#define MAX_FAMILY 1000

static void
place (DkProblem *problem, const DkProperty *property, const char *kind)
{
  if (problem != NULL)
    problem->key = dk_property_path (property, kind);
}

#define ADD(checker, code, property, kind, ...)                                                    \
  place (dk_checker_admit (checker, code)                                                          \
             ? dk_problems_add ((checker)->problems, code, DK_FILE_CONFIG, __VA_ARGS__)            \
             : NULL,                                                                               \
         property, kind)

static void
check_numbers (DkChecker *checker, const DkSetting *setting, const double *numbers, gsize count)
{
  const DkProperty *property = setting->property;
  DkProblem *problem = NULL;

  for (gsize i = 0; i < count && problem == NULL; i++)
    problem = dk_check_range (checker, DK_FILE_CONFIG, property->key, numbers[i], property->min,
                              property->max);
  place (problem, property, setting->kind);
}

static void
check_names (DkChecker *checker, const DkSetting *setting)
{
  const DkRules *rules = checker->level->rules;
  g_autofree const char **names = g_variant_get_strv (setting->value, NULL);

  for (const char **name = names; *name != NULL; name++)
    if (setting->property->type == DK_VALUE_TOWERS && dk_rules_find_tower (rules, *name) < 0)
      ADD (checker, DK_PROBLEM_BAD_VALUE, setting->property, setting->kind,
           _ ("There is no tower kind “%s”. Choose another, or add it to the rules."), *name);
    else if (setting->property->type == DK_VALUE_ENEMIES && dk_rules_find_enemy (rules, *name) < 0)
      ADD (checker, DK_PROBLEM_UNKNOWN_ENEMY, setting->property, setting->kind,
           _ ("There is no enemy kind “%s”. Choose another, or add it to the rules."), *name);
}

static void
check_setting (DkChecker *checker, const DkSetting *setting)
{
  gsize count = 0;

  switch (setting->property->type) {
  case DK_VALUE_NUMBER:
  case DK_VALUE_INTEGER:
    check_numbers (checker, setting, &(double){g_variant_get_double (setting->value)}, 1);
    break;
  case DK_VALUE_BY_LEVEL:
  case DK_VALUE_NUMBERS: {
    const double *numbers = g_variant_get_fixed_array (setting->value, &count, sizeof (double));

    check_numbers (checker, setting, numbers, count);
    break;
  }
  case DK_VALUE_TOWERS:
  case DK_VALUE_ENEMIES:
    check_names (checker, setting);
    break;
  default:
    break;
  }
}

/* A kind counts as too large while it is being counted, which catches one that leads to itself. */
static int
family_size (const DkRules *rules, int kind, int *sizes)
{
  if (kind < 0)
    return 0;
  if (sizes[kind] == 0) {
    g_autofree const char **children = g_variant_get_strv (rules->enemies[kind].splits_into, NULL);
    int size = 1;

    sizes[kind] = MAX_FAMILY + 1;
    for (const char **child = children; *child != NULL && size <= MAX_FAMILY; child++)
      size += family_size (rules, dk_rules_find_enemy (rules, *child), sizes);
    sizes[kind] = MIN (size, MAX_FAMILY + 1);
  }
  return sizes[kind];
}

static void
check_splits (DkChecker *checker)
{
  const DkRules *rules = checker->level->rules;
  g_autofree int *sizes = g_new0 (int, rules->n_enemies);

  for (int i = 0; i < rules->n_enemies; i++)
    if (family_size (rules, i, sizes) > MAX_FAMILY)
      ADD (checker, DK_PROBLEM_BAD_VALUE, dk_property_find (DK_SECTION_ENEMY, "splits_into"),
           rules->enemies[i].kind.key,
           _ ("“%s” splits without end, or into more than %d enemies. Take a kind off the list."),
           rules->enemies[i].kind.key, MAX_FAMILY);
}

static void
check_tileset (DkChecker *checker)
{
  const DkProperty *property = dk_property_find (DK_SECTION_LEVEL, "tileset");
  const DkAsset *tileset = dk_level_tileset (checker->level);

  if (dk_level_count_tiles (checker->level) > 0)
    return;
  if (tileset == NULL)
    ADD (checker, DK_PROBLEM_MISSING_TILESET, property, NULL,
         _ ("The tileset “%s” is missing, so stand-in tiles are shown. Put it back, or choose "
            "another."),
         checker->level->rules->level.tileset);
  else
    ADD (checker, DK_PROBLEM_MISSING_TILESET, property, NULL,
         _ ("The tileset “%s” is not an image of at least one tile, so stand-in tiles are shown. "
            "Replace it, or choose another."),
         tileset->name);
}

void
dk_check_rules (DkChecker *checker)
{
  const DkRules *rules = checker->level->rules;
  const GArray *settings = rules->settings->settings;

  for (guint i = 0; i < settings->len; i++)
    if (g_array_index (settings, DkSetting, i).property != NULL)
      check_setting (checker, &g_array_index (settings, DkSetting, i));
  if (rules->level.endless && g_variant_n_children (rules->level.endless_enemies) == 0)
    ADD (checker, DK_PROBLEM_BAD_VALUE, dk_property_find (DK_SECTION_LEVEL, "endless_enemies"),
         NULL, "%s", _ ("Endless waves have no enemies. List at least one kind."));
  check_splits (checker);
  check_tileset (checker);
}
