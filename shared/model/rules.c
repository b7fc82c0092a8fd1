#include "model/rules.h"

#include "base/paths.h"
#include "model/changes.h"
#include "model/config-json.h"
#include "model/plan.h"
#include "model/record.h"
#include "rules-resource.h"

#include <math.h>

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
dk_config_builtin (DkMode mode, DkEngine engine)
{
  static DkConfig *defence, *garden, *classic;

  if (engine == DK_ENGINE_CLASSIC) {
    if (g_once_init_enter (&classic)) {
      g_autoptr (DkConfig) changes = read_builtin ("/org/dragonkeep/rules/classic.json");

      g_once_init_leave (
          &classic,
          dk_config_merge (dk_config_builtin (DK_MODE_DEFENCE, DK_ENGINE_DRAGONKEEP), changes));
    }
    return classic;
  }

  if (g_once_init_enter (&defence)) {
    DkConfig *base = read_builtin ("/org/dragonkeep/rules/config.json");
    g_autoptr (DkConfig) changes = read_builtin ("/org/dragonkeep/rules/garden.json");

    garden = dk_config_merge (base, changes);
    g_once_init_leave (&defence, base);
  }
  return mode == DK_MODE_GARDEN ? garden : defence;
}

static const struct {
  gsize size, items, count; /* the latter two are offsets in DkRules */
} tables[DK_N_SECTIONS] = {
#define TABLE(Type, field)                                                                         \
  {                                                                                                \
    sizeof (Type), G_STRUCT_OFFSET (DkRules, field), G_STRUCT_OFFSET (DkRules, n_##field)          \
  }
    [DK_SECTION_TOWER] = TABLE (DkTowerKind, towers),
    [DK_SECTION_ENEMY] = TABLE (DkEnemyKind, enemies),
    [DK_SECTION_EFFECT] = TABLE (DkEffectKind, effects),
    [DK_SECTION_SPELL] = TABLE (DkSpellKind, spells),
};

int
dk_kinds_count (const DkRules *rules, DkSection section)
{
  return G_STRUCT_MEMBER (int, rules, tables[section].count);
}

static DkKind *
kind_at (const DkRules *rules, DkSection section, int index)
{
  return (DkKind *) (G_STRUCT_MEMBER (char *, rules, tables[section].items) +
                     index * tables[section].size);
}

const DkKind *
dk_kinds_get (const DkRules *rules, DkSection section, int index)
{
  return kind_at (rules, section, index);
}

static gpointer
allocate (DkRules *rules, gsize count, gsize size)
{
  static const gint64 nothing;

  if (count == 0)
    return (gpointer) &nothing;
  g_ptr_array_add (rules->memory, g_malloc0_n (count, size));
  return rules->memory->pdata[rules->memory->len - 1];
}

static void store (DkRules *rules, gpointer owner, const DkProperty *property, GVariant *value);

static DkReferences
resolve_names (DkRules *rules, DkSection section, GVariant *list)
{
  gsize count = 0;
  g_autofree const char **names = g_variant_get_strv (list, &count);
  int *kinds = allocate (rules, count, sizeof (int));

  for (gsize i = 0; i < count; i++)
    kinds[i] = dk_kinds_index (rules, section, names[i]);
  return (DkReferences){list, kinds, (int) count};
}

static DkRecords
resolve_records (DkRules *rules, const DkProperty *property, GVariant *list)
{
  const gsize count = g_variant_n_children (list);
  char *items = allocate (rules, count, property->size);

  for (gsize i = 0; i < count; i++) {
    g_autoptr (GVariant) record = g_variant_get_child_value (list, i);

    for (const DkProperty *field = property->fields; field->key != NULL; field++) {
      GVariant *value = dk_record_get (record, field);

      g_ptr_array_add (rules->values, value);
      store (rules, items + i * property->size, field, value);
    }
  }
  return (DkRecords){items, (int) count};
}

/* The field borrows from @value, which @rules keep alive. */
static void
store (DkRules *rules, gpointer owner, const DkProperty *property, GVariant *value)
{
  gpointer field = G_STRUCT_MEMBER_P (owner, property->offset);
  gsize count = 0;

  switch (property->type) {
  case DK_VALUE_NUMBER:
    *(double *) field = g_variant_get_double (value);
    break;
  case DK_VALUE_INTEGER:
  case DK_VALUE_TILE:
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
  case DK_VALUE_KIND: {
    const char *name = g_variant_get_string (value, NULL);

    *(DkReference *) field =
        (DkReference){name, *name != '\0' ? dk_kinds_index (rules, property->refers, name) : -1};
    break;
  }
  case DK_VALUE_KINDS:
    *(DkReferences *) field = resolve_names (rules, property->refers, value);
    break;
  case DK_VALUE_TILES:
    *(DkTiles *) field = dk_tiles_in (value);
    break;
  case DK_VALUE_CELL:
    g_variant_get (value, "(ii)", &((DkCell *) field)->x, &((DkCell *) field)->y);
    break;
  case DK_VALUE_REGION: {
    DkRegion *region = field;

    g_variant_get (value, "(iiii)", &region->x, &region->y, &region->width, &region->height);
    break;
  }
  default:
    /* Serialising now makes later reads of a list cheap. */
    g_variant_get_data (value);
    if (property->size > 0)
      *(DkRecords *) field = resolve_records (rules, property, value);
    else
      *(GVariant **) field = value;
  }
}

/* Fills @owner from the settings. */
static void
resolve (DkRules *rules, DkSection section, const char *kind, gpointer owner)
{
  guint count = 0;
  const DkProperty *properties = dk_properties (section, &count);

  for (guint i = 0; i < count; i++) {
    GVariant *value = dk_rules_get (rules, &properties[i], kind);

    g_ptr_array_add (rules->values, value);
    store (rules, owner, &properties[i], value);
  }
}

static void
declare_kinds (DkRules *rules, DkSection section)
{
  const GArray *settings = rules->settings->settings;
  GArray *kinds = g_array_new (FALSE, TRUE, tables[section].size);

  for (guint i = 0; i < settings->len; i++) {
    const DkSetting *setting = &g_array_index (settings, DkSetting, i);

    if (setting->section != section || setting->property != NULL)
      continue;
    g_array_set_size (kinds, kinds->len + 1);
    *(DkKind *) (kinds->data + (kinds->len - 1) * tables[section].size) = (DkKind){
        setting->kind, setting->kind_id,
        .built_in = dk_config_has_kind (dk_config_builtin (DK_MODE_DEFENCE, DK_ENGINE_DRAGONKEEP),
                                        section, setting->kind)};
  }
  G_STRUCT_MEMBER (int, rules, tables[section].count) = (int) kinds->len;
  G_STRUCT_MEMBER (char *, rules, tables[section].items) = g_array_free (kinds, FALSE);
  g_ptr_array_add (rules->memory, G_STRUCT_MEMBER (char *, rules, tables[section].items));
}

static gboolean
is_granted (const DkRules *rules, DkSection section, int kind)
{
  DK_FOR_DEEDS (deed, rules->level.events)
    if (dk_deed_allows (deed, section, kind))
      return !kind_at (rules, section, kind)->absent;
  return FALSE;
}

gboolean
dk_rules_ever_offer (const DkRules *rules, DkSection section, int kind)
{
  return kind_at (rules, section, kind)->allowed || is_granted (rules, section, kind);
}

static gboolean
is_promotion (const DkRules *rules, DkSection section, int kind)
{
  for (int i = 0; section == DK_SECTION_TOWER && i < rules->n_towers; i++)
    if (dk_references_contain (rules->towers[i].promotions, kind))
      return TRUE;
  return FALSE;
}

static void
make_obtainable (DkRules *rules, DkSection section, int kind)
{
  if (kind < 0 || kind_at (rules, section, kind)->obtainable)
    return;
  kind_at (rules, section, kind)->obtainable = TRUE;
  for (int i = 0; section == DK_SECTION_TOWER && i < rules->towers[kind].promotions.count; i++)
    make_obtainable (rules, section, rules->towers[kind].promotions.kinds[i]);
}

/* Unless the user sets the list, every kind that the user adds is allowed as well, but for those
 * that come by a promotion or an event. */
static void
allow_kinds (DkRules *rules, const DkConfig *user, const char *key)
{
  const DkProperty *property = dk_property_find (DK_SECTION_LEVEL, key);
  const DkReferences listed = G_STRUCT_MEMBER (DkReferences, &rules->level, property->offset);
  const DkSection section = property->refers;
  g_auto (GVariantBuilder) all = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_STRING_ARRAY);
  const gboolean by_default = dk_config_get (user, property, NULL) == NULL;

  for (int i = 0; i < dk_kinds_count (rules, section); i++) {
    DkKind *kind = kind_at (rules, section, i);
    const gboolean granted = is_granted (rules, section, i);

    kind->allowed = dk_references_contain (listed, i) ||
                    (by_default && !kind->built_in && !is_promotion (rules, section, i));
    kind->allowed &= !granted && !kind->absent;
    if (kind->allowed)
      g_variant_builder_add (&all, "s", kind->key);
    if (kind->allowed || granted)
      make_obtainable (rules, section, i);
  }
  if (by_default) {
    dk_config_set (rules->settings, property, NULL, g_variant_builder_end (&all));
    store (rules, &rules->level, property, dk_config_get (rules->settings, property, NULL));
  }
}

/* An enemy that its config gives only classic keys is that game's own. Nothing says how a game's
 * own tower fights, so there are only the three. */
static gboolean
is_absent (const DkConfig *user, DkSection section, const DkKind *kind)
{
  if (dk_classic_find_kind (section, kind->key) != NULL)
    return FALSE;
  if (section != DK_SECTION_ENEMY || kind->built_in)
    return TRUE;
  DK_FOR_SETTINGS (setting, user)
    if (setting->kind_id == kind->id && setting->section == section &&
        dk_setting_is_ours (setting) && !(setting->property->flags & DK_PROPERTY_VARIES))
      return TRUE;
  return FALSE;
}

/* What classic games do to their numbers, whatever the kind. */
static void
make_classic (DkRules *rules, const DkConfig *user)
{
  DK_FOR_KIND_SECTIONS (section)
    for (int i = 0; i < dk_kinds_count (rules, section); i++)
      kind_at (rules, section, i)->absent = is_absent (user, section, kind_at (rules, section, i));
  for (DkTowerKind *tower = rules->towers; tower < rules->towers + rules->n_towers; tower++)
    for (int level = 0; level < DK_N_LEVELS; level++) {
      tower->cost[level] = trunc (tower->cost[level]);
      tower->upgrade_cost[level] = trunc (tower->upgrade_cost[level]);
      if (tower->upgrade_cost[level] < 1)
        tower->levels = MIN (tower->levels, level + 1);
    }
  for (DkEnemyKind *enemy = rules->enemies; enemy < rules->enemies + rules->n_enemies; enemy++) {
    enemy->bounty = enemy->attack_interval = 0;
    if (!enemy->heal_timer || enemy->recover_interval <= 0)
      enemy->recover_interval = 1.0 / DK_TICKS_PER_SECOND;
  }
}

DkRules *
dk_rules_new (const DkConfig *campaign, const DkConfig *level)
{
  return dk_rules_new_on_terms (campaign, level, (DkTerms){0});
}

DkRules *
dk_rules_new_on_terms (const DkConfig *campaign, const DkConfig *level, DkTerms terms)
{
  g_autoptr (DkConfig) none = dk_config_new ();
  g_autoptr (DkConfig) whole =
      dk_config_merge (campaign != NULL ? campaign : none, level != NULL ? level : none);
  const DkEngine engine = dk_config_get_engine (NULL, whole);
  g_autoptr (DkConfig) classic = engine == DK_ENGINE_CLASSIC ? dk_config_dup_classic (whole) : NULL;
  const DkConfig *user = classic != NULL ? classic : whole;
  const DkProperty *mode_property = dk_property_find (DK_SECTION_LEVEL, "mode");
  GVariant *mode = dk_config_get (user, mode_property, NULL);
  DkRules *rules = g_atomic_rc_box_new0 (DkRules);

  rules->values = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);
  rules->memory = g_ptr_array_new_with_free_func (g_free);
  if (mode != NULL)
    store (rules, &rules->level, mode_property, mode);
  rules->settings = dk_config_merge (dk_config_builtin (rules->level.mode, engine), user);
  DK_FOR_KIND_SECTIONS (section)
    declare_kinds (rules, section);
  resolve (rules, DK_SECTION_BASIC, NULL, &rules->basic);
  resolve (rules, DK_SECTION_PLAYER, NULL, &rules->player);
  resolve (rules, DK_SECTION_LEVEL, NULL, &rules->level);
  DK_FOR_KIND_SECTIONS (section)
    for (int i = 0; i < dk_kinds_count (rules, section); i++)
      resolve (rules, section, kind_at (rules, section, i)->key, kind_at (rules, section, i));
  rules->level.lists_sites =
      dk_config_get (user, dk_property_find (DK_SECTION_LEVEL, "sites"), NULL) != NULL;
  if (engine == DK_ENGINE_CLASSIC)
    make_classic (rules, whole);
  rules->terms = terms;
  rules->level.guards &= !terms.unguarded;
  dk_rules_make_changes (rules);
  allow_kinds (rules, user, "towers");
  allow_kinds (rules, user, "spells");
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

  g_ptr_array_unref (rules->values);
  g_ptr_array_unref (rules->memory);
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

int
dk_kinds_index (const DkRules *rules, DkSection section, const char *name)
{
  const int count = dk_kinds_count (rules, section);

  /* Auto-players pass the interned key itself. */
  for (int i = 0; i < count; i++)
    if (kind_at (rules, section, i)->key == name)
      return i;
  for (int i = 0; i < count; i++)
    if (dk_name_equal (dk_section_kind_scope (section), kind_at (rules, section, i)->id, name))
      return i;
  return -1;
}

const DkKind *
dk_kinds_find (const DkRules *rules, DkSection section, const char *name)
{
  const int index = dk_kinds_index (rules, section, name);

  return index < 0 ? NULL : kind_at (rules, section, index);
}

int
dk_rules_find_tower (const DkRules *rules, const char *name)
{
  return dk_kinds_index (rules, DK_SECTION_TOWER, name);
}

int
dk_rules_find_enemy (const DkRules *rules, const char *name)
{
  return dk_kinds_index (rules, DK_SECTION_ENEMY, name);
}

int
dk_rules_find_spawned (const DkRules *rules, const char *name)
{
  const int kind = dk_rules_find_enemy (rules, name);

  return kind >= 0 && rules->enemies[kind].kind.absent ? dk_rules_find_enemy (rules, "slim") : kind;
}

static void
visit_all (DkReferences list, void (*visit) (int kind, gpointer data), gpointer data)
{
  for (int i = 0; i < list.count; i++)
    if (list.kinds[i] >= 0)
      visit (list.kinds[i], data);
}

void
dk_enemy_kind_visit_offspring (const DkEnemyKind *kind, void (*visit) (int kind, gpointer data),
                               gpointer data)
{
  visit_all (kind->splits_into, visit, data);
  DK_FOR_RECORDS (DkPhase, phase, kind->phases) {
    visit_all (phase->summons, visit, data);
    if (phase->becomes.kind >= 0)
      visit (phase->becomes.kind, data);
  }
}

const char *
dk_kind_label (const DkKind *kind)
{
  return *kind->name != '\0' ? dk_translate_content (kind->name) : kind->key;
}
