/* Records: the values of properties that have keys of their own, as "a{sv}".
 * A key that the property does not know is kept as "ay", the text of its JSON. */
#pragma once

#include "model/property.h"

/* The field of @property that @key spells, or NULL. */
const DkProperty *dk_record_find_field (const DkProperty *property, const char *key);

/* @record, which may be NULL, with @key set to @value, or removed for NULL. Sinks @value; the
 * result is floating. */
GVariant *dk_record_with (GVariant *record, const char *key, GVariant *value);

/* Whether a file is refused without @field. A kind that is missing is the check's to name. */
static inline gboolean
dk_field_must_be_written (const DkProperty *field)
{
  return (field->flags & DK_PROPERTY_NEEDED) != 0 && field->type != DK_VALUE_KIND;
}

/* The value of @field in @record, or its fallback. Unref it. */
GVariant *dk_record_get (GVariant *record, const DkProperty *field);

/* Whether @field of @property has a meaning in @record, given the choice in its first field. */
gboolean dk_record_uses (const DkProperty *property, GVariant *record, const DkProperty *field);

/* A new record of @property, with what a file cannot do without. Floating. */
GVariant *dk_record_new (const DkProperty *property);

/* Calls @visit for @value and, through records, for the value of each field in use. */
typedef void (*DkValueVisit) (const DkProperty *property, GVariant *value, gpointer data);
void dk_value_visit (const DkProperty *property, GVariant *value, DkValueVisit visit,
                     gpointer data);

/* A floating value in place of @value, or NULL to keep it. */
typedef GVariant *(*DkValueChange) (const DkProperty *property, GVariant *value,
                                    gconstpointer data);
/* @value with @change made to it or, in a list of records, to every field that is set. Unref it. */
GVariant *dk_value_change (const DkProperty *property, GVariant *value, DkValueChange change,
                           gconstpointer data);

/* @list, an array, with the child at @index replaced by @child. A NULL @child removes it, and an
 * @index past the end appends. Sinks @child; the result is floating. */
GVariant *dk_variant_splice (GVariant *list, gsize index, GVariant *child);
