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

GVariant *
dk_record_get (GVariant *record, const DkProperty *field)
{
  GVariant *value = g_variant_lookup_value (record, field->key, NULL);

  return value != NULL ? value : g_variant_ref_sink (dk_property_fallback (field));
}

gboolean
dk_record_uses (const DkProperty *property, GVariant *record, const DkProperty *field)
{
  if (field->used_by == 0)
    return TRUE;

  g_autoptr (GVariant) choice = dk_record_get (record, property->fields);
  const int index = dk_choice_find (property->fields->choices, g_variant_get_string (choice, NULL));
  return (field->used_by >> MAX (0, index) & 1) != 0;
}

GVariant *
dk_record_new (const DkProperty *property)
{
  GVariantBuilder record = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);

  for (const DkProperty *field = property->fields; field->key != NULL; field++)
    if (dk_field_must_be_written (field))
      g_variant_builder_add (&record, "{sv}", field->key, dk_property_fallback (field));
  return g_variant_builder_end (&record);
}

static void
visit_record (const DkProperty *property, GVariant *record, DkValueVisit visit, gpointer data)
{
  for (const DkProperty *field = property->fields; field->key != NULL; field++) {
    g_autoptr (GVariant) value = dk_record_get (record, field);

    if (dk_record_uses (property, record, field))
      dk_value_visit (field, value, visit, data);
  }
}

void
dk_value_visit (const DkProperty *property, GVariant *value, DkValueVisit visit, gpointer data)
{
  visit (property, value, data);
  if (property->type == DK_VALUE_RECORD)
    visit_record (property, value, visit, data);
  for (gsize i = 0; property->type == DK_VALUE_RECORDS && i < g_variant_n_children (value); i++) {
    g_autoptr (GVariant) record = g_variant_get_child_value (value, i);

    visit_record (property, record, visit, data);
  }
}

GVariant *
dk_value_change (const DkProperty *property, GVariant *value, DkValueChange change,
                 gconstpointer data)
{
  if (property->type != DK_VALUE_RECORDS) {
    GVariant *changed = change (property, value, data);

    return changed != NULL ? g_variant_ref_sink (changed) : g_variant_ref (value);
  }

  GVariantBuilder list = G_VARIANT_BUILDER_INIT (g_variant_get_type (value));
  for (gsize i = 0; i < g_variant_n_children (value); i++) {
    g_autoptr (GVariant) record = g_variant_get_child_value (value, i);

    g_variant_builder_open (&list, G_VARIANT_TYPE_VARDICT);
    for (gsize m = 0; m < g_variant_n_children (record); m++) {
      g_autoptr (GVariant) old = NULL;
      const char *key = NULL;

      g_variant_get_child (record, m, "{&sv}", &key, &old);

      const DkProperty *field = dk_record_find_field (property, key);
      g_autoptr (GVariant) member =
          field != NULL ? dk_value_change (field, old, change, data) : g_variant_ref (old);
      g_variant_builder_add (&list, "{sv}", key, member);
    }
    g_variant_builder_close (&list);
  }
  return g_variant_ref_sink (g_variant_builder_end (&list));
}

GVariant *
dk_variant_splice (GVariant *list, gsize index, GVariant *child)
{
  gsize count = g_variant_n_children (list);
  GVariantBuilder builder;

  g_variant_builder_init (&builder, g_variant_get_type (list));
  for (gsize i = 0; i <= count; i++) {
    g_autoptr (GVariant) kept =
        i < count && i != index ? g_variant_get_child_value (list, i) : NULL;

    if (kept != NULL)
      g_variant_builder_add_value (&builder, kept);
    else if (child != NULL && i == MIN (index, count))
      g_variant_builder_add_value (&builder, child);
  }
  return g_variant_builder_end (&builder);
}
