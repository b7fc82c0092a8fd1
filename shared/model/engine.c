#include "model/engine.h"

#include "model/rules.h"

const char *const *
dk_classic_list_kinds (DkSection section)
{
  static const char *const kinds[DK_N_SECTIONS][6] = {
      [DK_SECTION_TOWER] = {"archer", "axeman", "gunner"},
      [DK_SECTION_ENEMY] = {"slim", "king_slim", "skeleton", "goblin", "goblin_priest"},
  };

  return kinds[section];
}

const char *
dk_classic_find_kind (DkSection section, const char *kind)
{
  const char *const *key = dk_classic_list_kinds (section);

  while (*key != NULL && !dk_name_equal (dk_section_kind_scope (section), *key, kind))
    key++;
  return *key;
}

gboolean
dk_setting_is_ours (const DkSetting *setting)
{
  return setting->property == NULL
             ? setting->section > DK_SECTION_ENEMY
             : !(setting->property->flags & (DK_PROPERTY_CLASSIC | DK_PROPERTY_NAMESAKE));
}

gboolean
dk_config_has_ours (const DkConfig *config)
{
  DK_FOR_SETTINGS (setting, config)
    if (dk_setting_is_ours (setting))
      return TRUE;
  return FALSE;
}

gboolean
dk_config_has_classic_sections (const DkConfig *config)
{
  guint missing = 1U << DK_SECTION_BASIC | 1U << DK_SECTION_TOWER | 1U << DK_SECTION_ENEMY;

  DK_FOR_SETTINGS (setting, config)
    missing &= ~(1U << setting->section);
  return missing == 0;
}

DkEngine
dk_config_imply_engine (const DkConfig *config)
{
  return dk_config_has_classic_sections (config) && !dk_config_has_ours (config)
             ? DK_ENGINE_CLASSIC
             : DK_ENGINE_DRAGONKEEP;
}

static const DkProperty *
engine_property (void)
{
  return dk_property_find (DK_SECTION_LEVEL, "engine");
}

DkEngine
dk_config_get_engine (const DkConfig *inherited, const DkConfig *own)
{
  GVariant *named = dk_config_get (own, engine_property (), NULL);

  if (named == NULL && inherited != NULL)
    named = dk_config_get (inherited, engine_property (), NULL);
  return named != NULL ? MAX (0, dk_choice_find (dk_engines, g_variant_get_string (named, NULL)))
                       : (int) own->implied;
}

static void
follow_the_majority (const DkConfig *inherited, DkConfig *own)
{
  g_autoptr (DkConfig) user = dk_config_merge (inherited, own);

  DK_FOR_SETTINGS (setting, user) {
    const DkProperty *property = setting->property;

    if (property == NULL || !(property->flags & DK_PROPERTY_VARIES) ||
        (property->flags & DK_PROPERTY_ONLY_CLASSIC) ||
        (setting->kind != NULL && dk_classic_find_kind (setting->section, setting->kind) == NULL))
      continue;

    GVariant *usual = dk_config_get (dk_config_builtin (DK_MODE_DEFENCE, DK_ENGINE_CLASSIC),
                                     property, setting->kind);
    dk_config_set (own, property, setting->kind,
                   dk_config_get (inherited, property, setting->kind) == NULL ? NULL
                   : usual != NULL                                            ? usual
                                   : dk_property_fallback (property));
  }
}

void
dk_config_set_engine (const DkConfig *inherited, DkConfig *own, DkEngine engine)
{
  if (dk_config_get_engine (inherited, own) == engine)
    return;
  dk_config_set (own, engine_property (), NULL, NULL);
  if (dk_config_get_engine (inherited, own) != engine)
    dk_config_set (own, engine_property (), NULL, g_variant_new_string (dk_engines[engine].key));
  if (engine == DK_ENGINE_CLASSIC)
    follow_the_majority (inherited, own);
}

gboolean
dk_property_counts (const DkProperty *property, DkEngine engine)
{
  if (engine != DK_ENGINE_CLASSIC)
    return !(property->flags & DK_PROPERTY_ONLY_CLASSIC);
  return property == engine_property () ||
         (property->section <= DK_SECTION_LEVEL &&
          (property->flags & (DK_PROPERTY_CLASSIC | DK_PROPERTY_VARIES | DK_PROPERTY_LOOK)));
}

DkConfig *
dk_config_dup_classic (const DkConfig *config)
{
  DkConfig *classic = dk_config_new ();

  DK_FOR_SETTINGS (setting, config)
    if (setting->property != NULL ? dk_property_counts (setting->property, DK_ENGINE_CLASSIC)
                                  : setting->section < DK_SECTION_LEVEL)
      dk_config_add_setting (classic, setting);
  return classic;
}
