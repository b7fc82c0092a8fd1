#include "ui/rules/rules-editor.h"

#include "model/borrow.h"

G_DEFINE_FINAL_TYPE (DkRulesEditor, dk_rules_editor, G_TYPE_OBJECT)

static guint changed_signal;

void
dk_rules_editor_show (DkRulesEditor *self, const DkConfig *inherited, const DkConfig *config,
                      const GPtrArray *assets)
{
  g_autoptr (DkConfig) none = dk_config_new ();

  inherited = inherited != NULL ? inherited : none;
  config = config != NULL ? config : none;
  if (!dk_config_equal (inherited, self->level->inherited))
    dk_level_set_inherited (self->level, dk_config_copy (inherited));
  if (!dk_config_equal (config, self->level->config) ||
      config->implied != self->level->config->implied)
    dk_level_set_config (self->level, dk_config_copy (config));
  g_ptr_array_set_size (self->level->assets, 0);
  for (guint i = 0; assets != NULL && i < assets->len; i++) {
    const DkAsset *asset = assets->pdata[i];
    DkAsset *copy = dk_level_add_asset (self->level, asset->name, asset->bytes);

    copy->width = asset->width;
    copy->height = asset->height;
    copy->inherited = asset->inherited;
  }
  g_signal_emit (self, changed_signal, 0);
}

/* Takes @config. */
static void
apply (DkRulesEditor *self, DkConfig *config, gconstpointer control)
{
  dk_level_set_config (self->level, dk_config_copy (config));
  self->host.edited (config, control, self->host.user_data);
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
is_inherited_kind (DkRulesEditor *self, DkSection section, const char *kind)
{
  return dk_config_has_kind (dk_config_builtin (DK_MODE_DEFENCE, DK_ENGINE_DRAGONKEEP), section,
                             kind) ||
         dk_config_has_kind (self->level->inherited, section, kind);
}

static gboolean
is_value_of (const DkSetting *setting, DkSection section, const char *kind)
{
  return setting->section == section && setting->property != NULL &&
         (kind == NULL || setting->kind_id == dk_name_id (dk_section_kind_scope (section), kind));
}

static gboolean
sets_anything (const DkConfig *config, DkSection section, const char *kind)
{
  for (guint i = 0; i < config->settings->len; i++)
    if (is_value_of (&g_array_index (config->settings, DkSetting, i), section, kind))
      return TRUE;
  return FALSE;
}

/* An inherited kind with nothing left of its own leaves no empty object in the file. */
static void
tidy_kind (DkRulesEditor *self, DkConfig *config, DkSection section, const char *kind)
{
  if (kind != NULL && is_inherited_kind (self, section, kind) &&
      !sets_anything (config, section, kind))
    dk_config_remove_kind (config, section, kind);
}

void
dk_rules_editor_set (DkRulesEditor *self, const DkProperty *property, const char *kind,
                     GVariant *value, gconstpointer control)
{
  DkConfig *config = dk_config_copy (self->level->config);

  if (property->choices == dk_engines && value != NULL)
    dk_config_set_engine (self->level->inherited, config,
                          dk_choice_find (dk_engines, g_variant_get_string (value, NULL)));
  else
    dk_config_set (config, property, kind, value);
  tidy_kind (self, config, property->section, kind);
  apply (self, config, control);
}

GVariant *
dk_rules_editor_get_inherited (DkRulesEditor *self, const DkProperty *property, const char *kind,
                               DkOrigin *origin)
{
  const DkLevel *level = self->level;
  GVariant *value =
      property->flags & DK_PROPERTY_OWN ? NULL : dk_config_get (level->inherited, property, kind);

  *origin = value != NULL ? DK_ORIGIN_CAMPAIGN : DK_ORIGIN_BUILT_IN;
  if (value != NULL)
    return g_variant_ref (value);
  /* These defaults depend on the rest of the layer, or choose the defaults themselves. */
  if ((property->flags & DK_PROPERTY_ALLOWS) || property->choices == dk_engines ||
      property == dk_property_find (DK_SECTION_LEVEL, "mode")) {
    g_autoptr (DkConfig) without = dk_config_copy (level->config);

    dk_config_set (without, property, kind, NULL);
    g_autoptr (DkRules) rules = dk_rules_new (level->inherited, without);
    return dk_rules_get (rules, property, kind);
  }
  value = dk_config_get (dk_config_builtin (level->rules->level.mode, level->rules->level.engine),
                         property, kind);
  return g_variant_ref_sink (value != NULL ? value : dk_property_fallback (property));
}

gboolean
dk_rules_editor_has_own (DkRulesEditor *self, DkSection section, const char *kind)
{
  return sets_anything (self->level->config, section, kind);
}

void
dk_rules_editor_reset (DkRulesEditor *self, DkSection section, const char *kind)
{
  DkConfig *config = dk_config_copy (self->level->config);

  for (guint i = config->settings->len; i-- > 0;)
    if (is_value_of (&g_array_index (config->settings, DkSetting, i), section, kind))
      g_array_remove_index (config->settings, i);
  tidy_kind (self, config, section, kind);
  apply (self, config, NULL);
}

/* "Ice Troll" gives "ice_troll", with a number after it if that is taken. */
static const char *
make_key (const DkRules *rules, DkSection section, const char *name)
{
  g_autofree char *ascii = g_str_to_ascii (name, "C");
  g_autoptr (GString) stem = g_string_new (NULL);

  for (const char *c = ascii; *c != '\0'; c++) {
    if (!g_ascii_isalnum (*c))
      continue;
    if (stem->len > 0 && !g_ascii_isalnum (c[-1]))
      g_string_append_c (stem, '_');
    g_string_append_c (stem, g_ascii_tolower (*c));
  }
  if (stem->len == 0)
    g_string_assign (stem, dk_section_key (section));
  for (int n = 1;; n++) {
    g_autofree char *key = n == 1 ? g_strdup (stem->str) : g_strdup_printf ("%s_%d", stem->str, n);

    if (dk_kinds_find (rules, section, key) == NULL)
      return g_intern_string (key);
  }
}

/* Where the towers or the spells are listed, a new one would otherwise never show up in the game.
 */
static void
allow (DkRulesEditor *self, DkConfig *config, DkSection section, const char *kind)
{
  const DkProperty *list =
      dk_property_find (DK_SECTION_LEVEL, section == DK_SECTION_TOWER ? "towers" : "spells");
  g_autoptr (GVariant) listed = dk_rules_get (self->level->rules, list, NULL);

  if (list->refers == section && (dk_config_get (config, list, NULL) != NULL ||
                                  dk_config_get (self->level->inherited, list, NULL) != NULL))
    dk_config_set (config, list, NULL,
                   dk_variant_splice (listed, G_MAXSIZE, g_variant_new_string (kind)));
}

void
dk_rules_editor_borrow_kind (DkRulesEditor *self, const DkRules *source, DkSection section,
                             const char *kind)
{
  DkConfig *config = dk_config_copy (self->level->config);

  dk_config_borrow_kind (config, self->level->rules, source, section, kind);
  allow (self, config, section, kind);
  apply (self, config, NULL);
}

const char *
dk_rules_editor_add_kind (DkRulesEditor *self, DkSection section, const char *name,
                          const char *like)
{
  const DkRules *rules = self->level->rules;
  const char *key = make_key (rules, section, name);
  DkConfig *config = dk_config_copy (self->level->config);
  guint count;
  const DkProperty *properties = dk_properties (section, &count);

  dk_config_set (config, dk_property_find (section, "name"), key, g_variant_new_string (name));
  for (const DkProperty *property = properties; like != NULL && property < properties + count;
       property++) {
    g_autoptr (GVariant) value = dk_rules_get (rules, property, like);
    g_autoptr (GVariant) fallback = g_variant_ref_sink (dk_property_fallback (property));

    if (dk_config_get (config, property, key) == NULL && !g_variant_equal (value, fallback))
      dk_config_set (config, property, key, value);
  }
  allow (self, config, section, key);
  apply (self, config, NULL);
  return key;
}

gboolean
dk_rules_editor_owns_kind (DkRulesEditor *self, DkSection section, const char *kind)
{
  return kind != NULL && !is_inherited_kind (self, section, kind);
}

void
dk_rules_editor_remove_kind (DkRulesEditor *self, DkSection section, const char *kind)
{
  DkConfig *config = dk_config_copy (self->level->config);

  dk_config_remove_kind (config, section, kind);
  dk_config_unlist_kind (config, section, kind);
  apply (self, config, NULL);
}

static void
dk_rules_editor_finalize (GObject *object)
{
  dk_level_free (DK_RULES_EDITOR (object)->level);
  G_OBJECT_CLASS (dk_rules_editor_parent_class)->finalize (object);
}

static void
dk_rules_editor_class_init (DkRulesEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = dk_rules_editor_finalize;
  changed_signal = g_signal_new ("changed", DK_TYPE_RULES_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
dk_rules_editor_init (DkRulesEditor *self)
{
  self->level = dk_level_new (dk_map_new (1, 1));
}

DkRulesEditor *
dk_rules_editor_new (DkRulesHost host)
{
  DkRulesEditor *self = g_object_new (DK_TYPE_RULES_EDITOR, NULL);

  self->host = host;
  return self;
}
