/* Prints data/schemas/config.schema.json from the property table. */
#include "base/bounds.h"
#include "format/json/json-edit.h"
#include "model/config-json.h"
#include "model/record.h"

#include <stdio.h>

/* An object from JSON that has single quotes for double ones. */
static JsonObject *G_GNUC_PRINTF (1, 2) object_from (const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_autofree char *text = g_strdelimit (g_strdup_vprintf (format, args), "'", '"');
  va_end (args);
  g_autoptr (JsonNode) node = json_from_string (text, NULL);
  return json_node_dup_object (node);
}

static JsonObject *
describe_number (const DkProperty *property)
{
  JsonObject *schema =
      object_from ("{'type': '%s'}", property->type == DK_VALUE_INTEGER ? "integer" : "number");

  json_object_set_member (schema, "minimum", dk_json_new_number (property->min));
  json_object_set_member (schema, "maximum", dk_json_new_number (property->max));
  return schema;
}

static char *
list_choices (const DkChoice *choices)
{
  GString *list = g_string_new (NULL);

  for (int i = 0; choices[i].key != NULL; i++)
    g_string_append_printf (list, i == 0 ? "'%s'" : ", '%s'", choices[i].key);
  return g_string_free (list, FALSE);
}

static JsonObject *describe_property (const DkProperty *property);

static JsonObject *
describe_record (const DkProperty *property)
{
  JsonObject *schema = object_from ("{'type': 'object', 'properties': {}, 'required': []}");

  for (const DkProperty *field = property->fields; field->key != NULL; field++) {
    json_object_set_object_member (json_object_get_object_member (schema, "properties"), field->key,
                                   describe_property (field));
    if (dk_field_must_be_written (field))
      json_array_add_string_element (json_object_get_array_member (schema, "required"), field->key);
  }
  return schema;
}

static JsonObject *
describe_list (JsonObject *item)
{
  JsonObject *schema = object_from ("{'type': 'array'}");

  json_object_set_object_member (schema, "items", item);
  return schema;
}

static JsonObject *
describe_cell (void)
{
  return object_from (
      "{'type': 'array', 'minItems': 2, 'maxItems': 2, 'items': {'type': 'integer'}}");
}

static JsonObject *
describe_type (const DkProperty *property)
{
  g_autofree char *choices =
      list_choices (property->choices != NULL ? property->choices : dk_prompt_goals);

  switch (property->type) {
  case DK_VALUE_NUMBER:
  case DK_VALUE_INTEGER:
  case DK_VALUE_TILE:
    return describe_number (property);
  case DK_VALUE_BY_LEVEL:
  case DK_VALUE_NUMBERS: {
    JsonObject *schema = describe_number (property);

    json_object_set_member (schema, "type", json_from_string ("[\"number\", \"array\"]", NULL));
    json_object_set_int_member (schema, "minItems", 1);
    json_object_set_object_member (schema, "items", describe_number (property));
    return schema;
  }
  case DK_VALUE_BOOLEAN:
    return object_from ("{'type': 'boolean'}");
  case DK_VALUE_REGION:
    return object_from (
        "{'type': 'array', 'minItems': 4, 'maxItems': 4, 'items': {'type': 'integer'}}");
  case DK_VALUE_TEXT:
  case DK_VALUE_KIND:
    return object_from ("{'type': 'string'}");
  case DK_VALUE_CHOICE:
    return object_from ("{'enum': [%s]}", choices);
  case DK_VALUE_TILES:
    return object_from ("{'type': 'array', 'items': {'type': 'integer'}}");
  case DK_VALUE_KINDS:
    return object_from ("{'type': 'array', 'items': {'type': 'string'}}");
  case DK_VALUE_CELLS:
    return describe_list (describe_cell ());
  case DK_VALUE_CELL:
    return describe_cell ();
  case DK_VALUE_RECORD:
    return describe_record (property);
  case DK_VALUE_RECORDS:
    return describe_list (describe_record (property));
  case DK_VALUE_PROMPTS:
    return object_from ("{'type': 'array', 'items': {'type': 'object', 'required': ['text'],"
                        " 'properties': {'text': {'type': 'string'},"
                        " 'wave': {'type': 'integer', 'minimum': 1}, 'until': {'enum': [%s]}}}}",
                        choices);
  }
  g_assert_not_reached ();
}

static JsonObject *
describe_property (const DkProperty *property)
{
  JsonObject *schema = describe_type (property);

  json_object_set_string_member (schema, "title", property->label);
  if (property->help != NULL)
    json_object_set_string_member (schema, "description", property->help);
  return schema;
}

static JsonObject *
describe_section (DkSection section)
{
  JsonObject *keys = object_from ("{'type': 'object', 'properties': {}}");
  guint count = 0;
  const DkProperty *properties = dk_properties (section, &count);

  for (const DkProperty *property = properties; property < properties + count; property++)
    json_object_set_object_member (json_object_get_object_member (keys, "properties"),
                                   property->key, describe_property (property));
  if (!dk_section_has_kinds (section))
    return keys;

  JsonObject *kinds = object_from ("{'type': 'object', 'maxProperties': %d}", DK_MAX_KINDS);
  json_object_set_object_member (kinds, "additionalProperties", keys);
  return kinds;
}

int
main (void)
{
  g_autoptr (JsonObject) schema = object_from (
      "{'$schema': 'http://json-schema.org/draft-07/schema#', 'title': 'Dragonkeep config.json',"
      " 'description': 'The rules of a level or a campaign. Other keys are kept, and other"
      " spellings are read.', 'type': 'object', 'properties': {}}");

  for (DkSection section = 0; section < DK_N_SECTIONS; section++)
    json_object_set_object_member (json_object_get_object_member (schema, "properties"),
                                   dk_section_key (section), describe_section (section));

  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), schema);
  g_autoptr (GBytes) bytes = dk_json_print (root);
  return fwrite (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), 1, stdout) != 1;
}
