#include "model/borrow.h"

#include "model/record.h"

typedef struct {
  DkConfig *config;
  const DkRules *present, *source;
} Loan;

static void
borrow_if_missing (const Loan *loan, DkSection section, const char *name)
{
  if (dk_kinds_find (loan->source, section, name) != NULL &&
      dk_kinds_find (loan->present, section, name) == NULL &&
      !dk_config_has_kind (loan->config, section, name))
    dk_config_borrow_kind (loan->config, loan->present, loan->source, section, name);
}

static void
borrow_named (const DkProperty *property, GVariant *value, gpointer loan)
{
  if (property->type == DK_VALUE_KIND)
    borrow_if_missing (loan, property->refers, g_variant_get_string (value, NULL));
  if (property->type != DK_VALUE_KINDS)
    return;

  g_autofree const char **names = g_variant_get_strv (value, NULL);
  for (const char **name = names; *name != NULL; name++)
    borrow_if_missing (loan, property->refers, *name);
}

void
dk_config_borrow_kind (DkConfig *config, const DkRules *present, const DkRules *source,
                       DkSection section, const char *kind)
{
  const DkKind *original = dk_kinds_find (source, section, kind);
  const GArray *settings = source->settings->settings;

  dk_config_remove_kind (config, section, original->key);
  for (guint i = 0; i < settings->len; i++) {
    const DkSetting *setting = &g_array_index (settings, DkSetting, i);

    if (setting->section != section || setting->kind_id != original->id)
      continue;
    dk_config_add_setting (config, setting);
    if (setting->property != NULL)
      dk_value_visit (setting->property, setting->value, borrow_named,
                      &(Loan){config, present, source});
  }
}
