#include "check/checker.h"
#include "model/record.h"

#include <glib/gi18n.h>

void
dk_check_add_rule (DkChecker *checker, DkProblemCode code, const DkProperty *property,
                   const char *kind, const char *format, ...)
{
  va_list args;

  if (!dk_checker_admit (checker, code))
    return;
  va_start (args, format);
  g_autofree char *message = g_strdup_vprintf (format, args);
  va_end (args);
  dk_problems_add (checker->problems, code, DK_FILE_CONFIG, "%s", message)->key =
      dk_property_path (property, kind);
}

typedef struct {
  DkChecker *checker;
  const DkSetting *setting;
} Checking;

static void
check_numbers (const Checking *self, const DkProperty *property, const double *numbers, gsize count)
{
  DkProblem *problem = NULL;

  for (gsize i = 0; i < count && problem == NULL; i++)
    problem = dk_check_range (self->checker, DK_FILE_CONFIG, property->key, numbers[i],
                              property->min, property->max);
  if (problem != NULL)
    problem->key = dk_property_path (self->setting->property, self->setting->kind);
}

static void
check_name (const Checking *self, const DkProperty *property, const char *name)
{
  static const struct {
    DkProblemCode code;
    const char *format;
  } unknown[DK_N_SECTIONS] = {
      [DK_SECTION_TOWER] =
          {DK_PROBLEM_BAD_VALUE,
           N_ ("There is no tower kind “%s”. Choose another, or add it to the rules.")},
      [DK_SECTION_ENEMY] =
          {DK_PROBLEM_UNKNOWN_ENEMY,
           N_ ("There is no enemy kind “%s”. Choose another, or add it to the rules.")},
      [DK_SECTION_EFFECT] =
          {DK_PROBLEM_DEAD_REFERENCE,
           N_ ("There is no effect “%s”. Choose another, or add it to the rules.")},
      [DK_SECTION_SPELL] = {DK_PROBLEM_DEAD_REFERENCE,
                            N_ ("There is no spell “%s”. Choose another, or add it to the rules.")},
  };
  const DkSetting *setting = self->setting;

  if (*name == '\0' && property->type == DK_VALUE_KIND) {
    if (property->flags & DK_PROPERTY_NEEDED)
      dk_check_add_rule (self->checker, DK_PROBLEM_DEAD_REFERENCE, setting->property, setting->kind,
                         _ ("Nothing is chosen for “%s”. Choose a kind."), _ (property->label));
  } else if (dk_kinds_index (self->checker->level->rules, property->refers, name) < 0) {
    dk_check_add_rule (self->checker, unknown[property->refers].code, setting->property,
                       setting->kind, _ (unknown[property->refers].format), name);
  }
}

static void
check_value (const DkProperty *property, GVariant *value, gpointer self)
{
  gsize count = 0;

  if (g_variant_is_of_type (value, G_VARIANT_TYPE_DOUBLE)) {
    check_numbers (self, property, &(double){g_variant_get_double (value)}, 1);
  } else if (property->type == DK_VALUE_BY_LEVEL || property->type == DK_VALUE_NUMBERS) {
    const double *numbers = g_variant_get_fixed_array (value, &count, sizeof (double));

    check_numbers (self, property, numbers, count);
  } else if (property->type == DK_VALUE_KIND) {
    check_name (self, property, g_variant_get_string (value, NULL));
  } else if (property->type == DK_VALUE_KINDS) {
    g_autofree const char **names = g_variant_get_strv (value, &count);

    for (gsize i = 0; i < count; i++)
      check_name (self, property, names[i]);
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
    dk_check_add_rule (checker, DK_PROBLEM_UNUSED_WAY, property, NULL, _ ("Cell %d,%d: %s"), cell.x,
                       cell.y, message);
  }
}

static void
check_tileset (DkChecker *checker)
{
  const DkProperty *property = dk_property_find (DK_SECTION_LEVEL, "tileset");
  const DkAsset *tileset = dk_level_tileset (checker->level);

  if (dk_level_count_tiles (checker->level) > 0)
    return;
  if (tileset == NULL)
    dk_check_add_rule (
        checker, DK_PROBLEM_MISSING_TILESET, property, NULL,
        _ ("The tileset “%s” is missing, so stand-in tiles are shown. Put it back, or choose "
           "another."),
        checker->level->rules->level.tileset);
  else
    dk_check_add_rule (
        checker, DK_PROBLEM_MISSING_TILESET, property, NULL,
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
      dk_value_visit (setting->property, setting->value, check_value,
                      &(Checking){checker, setting});
  }
  check_left_over (checker, "forks",
                   _ ("These shares are not used: the cell is no fork, or has others already."));
  check_left_over (checker, "tunnels",
                   _ ("This tunnel is not used: the cell is no mouth, or has another already."));
  if (rules->level.endless && rules->level.endless_enemies.count == 0)
    dk_check_add_rule (checker, DK_PROBLEM_BAD_VALUE,
                       dk_property_find (DK_SECTION_LEVEL, "endless_enemies"), NULL, "%s",
                       _ ("Endless waves have no enemies. List at least one kind."));
  check_tileset (checker);
}
