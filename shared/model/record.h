/* Records: the values of properties that have keys of their own, as "a{sv}".
 * A key that the property does not know is kept as "ay", the text of its JSON. */
#pragma once

#include "model/property.h"

/* The field of @property that @key spells, or NULL. */
const DkProperty *dk_record_find_field (const DkProperty *property, const char *key);

/* @record, which may be NULL, with @key set to @value, or removed for NULL. Sinks @value; the
 * result is floating. */
GVariant *dk_record_with (GVariant *record, const char *key, GVariant *value);
