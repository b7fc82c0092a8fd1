#include "model/config.h"

#include "base/bounds.h"
#include "model/record.h"

static DkSetting *
setting_at (const DkConfig *config, guint index)
{
  return &g_array_index (config->settings, DkSetting, index);
}

static void
clear_setting (gpointer setting)
{
  g_clear_pointer (&((DkSetting *) setting)->value, g_variant_unref);
}

static DkSetting
make_key (DkSection section, const DkProperty *property, const char *kind)
{
  return (DkSetting){section, g_intern_string (kind),
                     kind != NULL ? dk_name_id (dk_section_kind_scope (section), kind) : NULL,
                     property};
}

static int
find (const DkConfig *config, DkSetting key)
{
  for (guint i = 0; i < config->settings->len; i++) {
    const DkSetting *setting = setting_at (config, i);

    if (setting->property == key.property && setting->kind_id == key.kind_id &&
        setting->section == key.section)
      return i;
  }
  return -1;
}

static void
put (DkConfig *config, DkSetting setting)
{
  int index = find (config, setting);

  if (setting.value != NULL)
    g_variant_ref_sink (setting.value);
  if (index < 0) {
    g_array_append_val (config->settings, setting);
  } else {
    clear_setting (setting_at (config, index));
    setting_at (config, index)->value = setting.value;
  }
}

DkConfig *
dk_config_new (void)
{
  DkConfig *config = g_new0 (DkConfig, 1);

  config->settings = g_array_sized_new (FALSE, FALSE, sizeof (DkSetting), 1);
  g_array_set_clear_func (config->settings, clear_setting);
  return config;
}

DkConfig *
dk_config_copy (const DkConfig *config)
{
  DkConfig *copy = dk_config_new ();

  copy->implied = config->implied;
  g_array_append_vals (copy->settings, config->settings->data, config->settings->len);
  for (guint i = 0; i < copy->settings->len; i++)
    if (setting_at (copy, i)->value != NULL)
      g_variant_ref (setting_at (copy, i)->value);
  return copy;
}

void
dk_config_free (DkConfig *config)
{
  if (config == NULL)
    return;
  g_array_unref (config->settings);
  g_free (config);
}

gboolean
dk_config_equal (const DkConfig *a, const DkConfig *b)
{
  if (a->settings->len != b->settings->len)
    return FALSE;
  for (guint i = 0; i < a->settings->len; i++) {
    const DkSetting *setting = setting_at (a, i);
    int twin = find (b, *setting);

    if (twin < 0 ||
        (setting->value != NULL && !g_variant_equal (setting->value, setting_at (b, twin)->value)))
      return FALSE;
  }
  return TRUE;
}

GVariant *
dk_config_get (const DkConfig *config, const DkProperty *property, const char *kind)
{
  int index = find (config, make_key (property->section, property, kind));

  return index < 0 ? NULL : setting_at (config, index)->value;
}

void
dk_config_set (DkConfig *config, const DkProperty *property, const char *kind, GVariant *value)
{
  DkSetting setting = make_key (property->section, property, kind);

  if (value == NULL) {
    int index = find (config, setting);

    if (index >= 0)
      g_array_remove_index (config->settings, index);
    return;
  }
  if (kind != NULL)
    dk_config_add_kind (config, property->section, kind);
  setting.value = value;
  put (config, setting);
}

gboolean
dk_config_has_kind (const DkConfig *config, DkSection section, const char *kind)
{
  return find (config, make_key (section, NULL, kind)) >= 0;
}

void
dk_config_add_kind (DkConfig *config, DkSection section, const char *kind)
{
  put (config, make_key (section, NULL, kind));
}

void
dk_config_remove_kind (DkConfig *config, DkSection section, const char *kind)
{
  const char *id = make_key (section, NULL, kind).kind_id;

  for (guint i = config->settings->len; i-- > 0;)
    if (setting_at (config, i)->section == section && setting_at (config, i)->kind_id == id)
      g_array_remove_index (config->settings, i);
}

void
dk_config_add_setting (DkConfig *config, const DkSetting *setting)
{
  if (setting->property == NULL)
    dk_config_add_kind (config, setting->section, setting->kind);
  else
    dk_config_set (config, setting->property, setting->kind, setting->value);
}

static void
change_values (DkConfig *config, DkValueChange change, gconstpointer data)
{
  for (guint i = 0; i < config->settings->len; i++) {
    DkSetting *setting = setting_at (config, i);

    if (setting->property == NULL || (setting->property->flags & DK_PROPERTY_ON_MAP))
      continue;

    g_autoptr (GVariant) old = setting->value;
    setting->value = dk_value_change (setting->property, old, change, data);
  }
}

static GVariant *
unlist (const DkProperty *property, GVariant *value, gconstpointer data)
{
  const DkSetting *gone = data;
  gsize kept = 0;

  if (property->type != DK_VALUE_KINDS || property->refers != gone->section)
    return NULL;

  g_autofree const char **names = g_variant_get_strv (value, NULL);
  for (const char **name = names; *name != NULL; name++)
    if (!dk_name_equal (dk_section_kind_scope (gone->section), *name, gone->kind))
      names[kept++] = *name;
  return g_variant_new_strv (names, (gssize) kept);
}

void
dk_config_unlist_kind (DkConfig *config, DkSection section, const char *kind)
{
  change_values (config, unlist, &(DkSetting){section, kind});
}

static int
moved (GVariant *place, int index, int by)
{
  int number = 0;

  g_variant_get_child (place, index, "i", &number);
  return (int) CLAMP ((gint64) number + by, -DK_MAX_MAP_SIDE, DK_MAX_MAP_SIDE);
}

static GVariant *
move (const DkProperty *property, GVariant *value, gconstpointer data)
{
  const DkCell *shift = data;

  if (property->type == DK_VALUE_CELL)
    return g_variant_new ("(ii)", moved (value, 0, shift->x), moved (value, 1, shift->y));
  if (property->type != DK_VALUE_REGION)
    return NULL;
  return g_variant_new ("(iiii)", moved (value, 0, shift->x), moved (value, 1, shift->y),
                        moved (value, 2, 0), moved (value, 3, 0));
}

void
dk_config_move_places (DkConfig *config, DkCell shift)
{
  change_values (config, move, &shift);
}

DkConfig *
dk_config_merge (const DkConfig *under, const DkConfig *over)
{
  DkConfig *merged = dk_config_copy (under);

  merged->implied = over->implied;
  for (guint i = merged->settings->len; i-- > 0;) {
    const DkProperty *property = setting_at (merged, i)->property;

    if (property != NULL && (property->flags & DK_PROPERTY_OWN))
      g_array_remove_index (merged->settings, i);
  }
  for (guint i = 0; i < over->settings->len; i++)
    put (merged, *setting_at (over, i));
  return merged;
}
