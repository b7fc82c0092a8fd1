#include "model/record.h"

const DkProperty *
dk_record_find_field (const DkProperty *property, const char *key)
{
  for (const DkProperty *field = property->fields; field->key != NULL; field++)
    if (dk_name_equal (DK_SCOPE_PLAIN, field->key, key))
      return field;
  return NULL;
}

GVariant *
dk_record_with (GVariant *record, const char *key, GVariant *value)
{
  g_auto (GVariantBuilder) result = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);

  for (gsize i = 0; record != NULL && i < g_variant_n_children (record); i++) {
    g_autoptr (GVariant) old = NULL;
    const char *name = NULL;

    g_variant_get_child (record, i, "{&sv}", &name, &old);
    if (!g_str_equal (name, key))
      g_variant_builder_add (&result, "{sv}", name, old);
    else if (value != NULL)
      g_variant_builder_add (&result, "{sv}", key, g_steal_pointer (&value));
  }
  if (value != NULL)
    g_variant_builder_add (&result, "{sv}", key, value);
  return g_variant_builder_end (&result);
}
