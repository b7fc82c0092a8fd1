#include "check/checker.h"
#include "model/record.h"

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

/* A value of @setting: its own, or that of a field of a record in it. */
typedef struct {
  const DkSetting *setting;
  const DkProperty *property;
  GVariant *value;
} Part;

static void
check_numbers (DkChecker *checker, Part part, const double *numbers, gsize count)
{
  DkProblem *problem = NULL;

  for (gsize i = 0; i < count && problem == NULL; i++)
    problem = dk_check_range (checker, DK_FILE_CONFIG, part.property->key, numbers[i],
                              part.property->min, part.property->max);
  place (problem, part.setting->property, part.setting->kind);
}

static void
check_names (DkChecker *checker, Part part)
{
  const DkRules *rules = checker->level->rules;
  const DkSetting *setting = part.setting;
  g_autofree const char **names = g_variant_get_strv (part.value, NULL);

  for (const char **name = names; *name != NULL; name++)
    if (part.property->type == DK_VALUE_TOWERS && dk_rules_find_tower (rules, *name) < 0)
      ADD (checker, DK_PROBLEM_BAD_VALUE, setting->property, setting->kind,
           _ ("There is no tower kind “%s”. Choose another, or add it to the rules."), *name);
    else if (part.property->type == DK_VALUE_ENEMIES && dk_rules_find_enemy (rules, *name) < 0)
      ADD (checker, DK_PROBLEM_UNKNOWN_ENEMY, setting->property, setting->kind,
           _ ("There is no enemy kind “%s”. Choose another, or add it to the rules."), *name);
}

static void check_part (DkChecker *checker, Part part);

static void
check_record (DkChecker *checker, Part part, GVariant *record)
{
  for (const DkProperty *field = part.property->fields; field->key != NULL; field++) {
    g_autoptr (GVariant) value = g_variant_lookup_value (record, field->key, NULL);

    if (value != NULL)
      check_part (checker, (Part){part.setting, field, value});
  }
}

static void
check_part (DkChecker *checker, Part part)
{
  gsize count = 0;

  switch (part.property->type) {
  case DK_VALUE_NUMBER:
  case DK_VALUE_INTEGER:
    check_numbers (checker, part, &(double){g_variant_get_double (part.value)}, 1);
    break;
  case DK_VALUE_BY_LEVEL:
  case DK_VALUE_NUMBERS: {
    const double *numbers = g_variant_get_fixed_array (part.value, &count, sizeof (double));

    check_numbers (checker, part, numbers, count);
    break;
  }
  case DK_VALUE_TOWERS:
  case DK_VALUE_ENEMIES:
    check_names (checker, part);
    break;
  case DK_VALUE_RECORD:
    check_record (checker, part, part.value);
    break;
  case DK_VALUE_RECORDS:
    for (gsize i = 0; i < g_variant_n_children (part.value); i++) {
      g_autoptr (GVariant) record = g_variant_get_child_value (part.value, i);

      check_record (checker, part, record);
    }
    break;
  default:
    break;
  }
}

/* What the map took is no longer in the rules. A record's first field is its cell. */
static void
check_left_over (DkChecker *checker, const char *key, const char *message)
{
  const DkProperty *property = dk_property_find (DK_SECTION_LEVEL, key);
  g_autoptr (GVariant) records = dk_rules_get (checker->level->rules, property, NULL);

  for (gsize i = 0; i < g_variant_n_children (records); i++) {
    g_autoptr (GVariant) record = g_variant_get_child_value (records, i);
    DkCell cell = DK_NOWHERE;

    g_variant_lookup (record, property->fields[0].key, "(ii)", &cell.x, &cell.y);
    ADD (checker, DK_PROBLEM_UNUSED_WAY, property, NULL, _ ("Cell %d,%d: %s"), cell.x, cell.y,
         message);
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

  for (guint i = 0; i < settings->len; i++) {
    const DkSetting *setting = &g_array_index (settings, DkSetting, i);

    if (setting->property != NULL)
      check_part (checker, (Part){setting, setting->property, setting->value});
  }
  check_left_over (checker, "forks",
                   _ ("These shares are not used: the cell is no fork, or has others already."));
  check_left_over (checker, "tunnels",
                   _ ("This tunnel is not used: the cell is no mouth, or has another already."));
  if (rules->level.endless && g_variant_n_children (rules->level.endless_enemies) == 0)
    ADD (checker, DK_PROBLEM_BAD_VALUE, dk_property_find (DK_SECTION_LEVEL, "endless_enemies"),
         NULL, "%s", _ ("Endless waves have no enemies. List at least one kind."));
  check_splits (checker);
  check_tileset (checker);
}
