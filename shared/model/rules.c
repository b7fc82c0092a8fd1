#include "model/rules.h"

#include "base/paths.h"
#include "model/config-json.h"
#include "rules-resource.h"

static DkConfig *
read_builtin (const char *name)
{
  g_autoptr (GBytes) bytes = g_resource_lookup_data (dk_builtin_get_resource (), name, 0, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) root = json_from_string (g_bytes_get_data (bytes, NULL), &error);
  DkConfig *config = root != NULL ? dk_config_from_json (root, name, NULL, &error) : NULL;

  g_assert_no_error (error);
  return config;
}

const DkConfig *
dk_config_builtin (DkMode mode)
{
  static DkConfig *defence, *garden;

  if (g_once_init_enter (&defence)) {
    DkConfig *base = read_builtin ("/org/dragonkeep/rules/config.json");
    g_autoptr (DkConfig) changes = read_builtin ("/org/dragonkeep/rules/garden.json");

    garden = dk_config_merge (base, changes);
    g_once_init_leave (&defence, base);
  }
  return mode == DK_MODE_GARDEN ? garden : defence;
}

/* The field borrows from @value, which the merged config keeps alive. */
static void
store (gpointer owner, const DkProperty *property, GVariant *value)
{
  gpointer field = G_STRUCT_MEMBER_P (owner, property->offset);
  gsize count = 0;

  switch (property->type) {
  case DK_VALUE_NUMBER:
    *(double *) field = g_variant_get_double (value);
    break;
  case DK_VALUE_INTEGER:
    *(int *) field = (int) g_variant_get_double (value);
    break;
  case DK_VALUE_BY_LEVEL: {
    const double *numbers = g_variant_get_fixed_array (value, &count, sizeof (double));

    for (gsize i = 0; i < DK_N_LEVELS; i++)
      ((double *) field)[i] = numbers[MIN (i, count - 1)];
    break;
  }
  case DK_VALUE_BOOLEAN:
    *(gboolean *) field = g_variant_get_boolean (value);
    break;
  case DK_VALUE_TEXT:
    *(const char **) field = g_variant_get_string (value, NULL);
    break;
  case DK_VALUE_CHOICE:
    *(int *) field =
        MAX (0, dk_choice_find (property->choices, g_variant_get_string (value, NULL)));
    break;
  default:
    /* Serialising now makes later reads of a list cheap. */
    g_variant_get_data (value);
    *(GVariant **) field = value;
  }
}

/* Fills @owner from @settings, adding to them the fallbacks that it needs. */
static void
resolve (DkConfig *settings, DkSection section, const char *kind, gpointer owner)
{
  guint count = 0;
  const DkProperty *properties = dk_properties (section, &count);

  for (guint i = 0; i < count; i++) {
    GVariant *value = dk_config_get (settings, &properties[i], kind);

    if (value == NULL) {
      value = dk_property_fallback (&properties[i]);
      dk_config_set (settings, &properties[i], kind, value);
    }
    store (owner, &properties[i], value);
  }
}

static gpointer
resolve_kinds (DkConfig *settings, DkSection section, gsize size, int *count)
{
  GArray *kinds = g_array_new (FALSE, TRUE, size);

  for (guint i = 0; i < settings->settings->len; i++) {
    DkSetting setting = g_array_index (settings->settings, DkSetting, i);

    if (setting.section != section || setting.property != NULL)
      continue;
    g_array_set_size (kinds, kinds->len + 1);

    DkKind *kind = (DkKind *) (kinds->data + (kinds->len - 1) * size);
    kind->key = setting.kind;
    kind->id = setting.kind_id;
    kind->built_in = dk_config_has_kind (dk_config_builtin (DK_MODE_DEFENCE), section, kind->key);
    resolve (settings, section, kind->key, kind);
  }
  *count = kinds->len;
  return g_array_free (kinds, FALSE);
}

/* Unless the user lists the towers, every kind that the user adds is allowed as well. */
static void
allow_towers (DkRules *rules, const DkConfig *user)
{
  const DkProperty *property = dk_property_find (DK_SECTION_LEVEL, "towers");
  g_autofree const char **listed = g_variant_get_strv (rules->level.towers, NULL);
  g_auto (GVariantBuilder) all = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_STRING_ARRAY);
  gboolean by_default = dk_config_get (user, property, NULL) == NULL;

  for (int i = 0; i < rules->n_towers; i++) {
    DkTowerKind *tower = &rules->towers[i];

    tower->allowed = by_default && !tower->kind.built_in;
    for (const char **name = listed; *name != NULL; name++)
      tower->allowed |= dk_name_equal (DK_SCOPE_PLAIN, *name, tower->kind.key);
    if (tower->allowed)
      g_variant_builder_add (&all, "s", tower->kind.key);
  }
  if (by_default) {
    rules->level.towers = g_variant_builder_end (&all);
    dk_config_set (rules->settings, property, NULL, rules->level.towers);
  }
}

DkRules *
dk_rules_new (const DkConfig *campaign, const DkConfig *level)
{
  g_autoptr (DkConfig) none = dk_config_new ();
  g_autoptr (DkConfig) user =
      dk_config_merge (campaign != NULL ? campaign : none, level != NULL ? level : none);
  const DkProperty *mode_property = dk_property_find (DK_SECTION_LEVEL, "mode");
  GVariant *mode = dk_config_get (user, mode_property, NULL);
  DkRules *rules = g_atomic_rc_box_new0 (DkRules);

  if (mode != NULL)
    store (&rules->level, mode_property, mode);
  rules->settings = dk_config_merge (dk_config_builtin (rules->level.mode), user);
  resolve (rules->settings, DK_SECTION_BASIC, NULL, &rules->basic);
  resolve (rules->settings, DK_SECTION_PLAYER, NULL, &rules->player);
  resolve (rules->settings, DK_SECTION_LEVEL, NULL, &rules->level);
  rules->towers =
      resolve_kinds (rules->settings, DK_SECTION_TOWER, sizeof (DkTowerKind), &rules->n_towers);
  rules->enemies =
      resolve_kinds (rules->settings, DK_SECTION_ENEMY, sizeof (DkEnemyKind), &rules->n_enemies);
  rules->level.lists_sites =
      dk_config_get (user, dk_property_find (DK_SECTION_LEVEL, "sites"), NULL) != NULL;
  allow_towers (rules, user);
  return rules;
}

DkRules *
dk_rules_ref (const DkRules *rules)
{
  return g_atomic_rc_box_acquire ((DkRules *) rules);
}

static void
clear_rules (gpointer data)
{
  DkRules *rules = data;

  g_free (rules->towers);
  g_free (rules->enemies);
  dk_config_free (rules->settings);
}

void
dk_rules_unref (DkRules *rules)
{
  g_atomic_rc_box_release_full (rules, clear_rules);
}

GVariant *
dk_rules_get (const DkRules *rules, const DkProperty *property, const char *kind)
{
  GVariant *value = dk_config_get (rules->settings, property, kind);

  return g_variant_ref_sink (value != NULL ? value : dk_property_fallback (property));
}

static int
find_kind (gconstpointer kinds, gsize size, int count, DkScope scope, const char *name)
{
  /* Auto-players pass the interned key itself. */
  for (int i = 0; i < count; i++)
    if (((const DkKind *) ((const char *) kinds + i * size))->key == name)
      return i;
  for (int i = 0; i < count; i++)
    if (dk_name_equal (scope, ((const DkKind *) ((const char *) kinds + i * size))->id, name))
      return i;
  return -1;
}

int
dk_rules_find_tower (const DkRules *rules, const char *name)
{
  return find_kind (rules->towers, sizeof (DkTowerKind), rules->n_towers, DK_SCOPE_PLAIN, name);
}

int
dk_rules_find_enemy (const DkRules *rules, const char *name)
{
  return find_kind (rules->enemies, sizeof (DkEnemyKind), rules->n_enemies, DK_SCOPE_ENEMY_KIND,
                    name);
}

const char *
dk_kind_label (const DkKind *kind)
{
  return *kind->name != '\0' ? dk_translate_content (kind->name) : kind->key;
}

gboolean
dk_tiles_contain (GVariant *tiles, int tile)
{
  gsize count = 0;
  const gint32 *ids = g_variant_get_fixed_array (tiles, &count, sizeof (gint32));

  for (gsize i = 0; i < count; i++)
    if (ids[i] == tile)
      return TRUE;
  return FALSE;
}
