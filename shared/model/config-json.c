#include "model/config-json.h"

#include "base/bounds.h"
#include "base/error.h"
#include "model/problem.h"
#include "model/record.h"

#include <glib/gi18n.h>
#include <math.h>

#define QUOTE_LENGTH 40
#define MAX_UNKNOWN_KEYS 100

static const char *
get_string (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_VALUE (node) &&
                 json_node_get_value_type (node) == G_TYPE_STRING
             ? json_node_get_string (node)
             : NULL;
}

gboolean
dk_json_get_number (JsonNode *node, double *number)
{
  if (get_string (node) != NULL) {
    g_autofree char *text = g_strstrip (g_strdup (get_string (node)));
    char *end = NULL;

    *number = g_ascii_strtod (text, &end);
    return end != text && *end == '\0' && isfinite (*number);
  }
  if (node == NULL || !JSON_NODE_HOLDS_VALUE (node) ||
      json_node_get_value_type (node) == G_TYPE_BOOLEAN)
    return FALSE;
  *number = json_node_get_double (node);
  return isfinite (*number);
}

JsonNode *
dk_json_new_number (double number)
{
  if (number == floor (number) && fabs (number) < 1e15)
    return json_node_init_int (json_node_alloc (), (gint64) number);
  return json_node_init_double (json_node_alloc (), number);
}

char *
dk_json_quote (JsonNode *node)
{
  if (JSON_NODE_HOLDS_VALUE (node) && json_node_get_value_type (node) == G_TYPE_DOUBLE) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    return g_strdup (g_ascii_formatd (digits, sizeof digits, "%.15g", json_node_get_double (node)));
  }

  g_autofree char *json = json_to_string (node, FALSE);
  g_autofree char *text = g_utf8_make_valid (json, -1);
  if (g_utf8_strlen (text, -1) <= QUOTE_LENGTH)
    return g_steal_pointer (&text);
  *g_utf8_offset_to_pointer (text, QUOTE_LENGTH) = '\0';
  return g_strconcat (text, "…", NULL);
}

/* Each of these gives a floating value, or NULL when the node is something else. */
typedef GVariant *(*ReadValue) (JsonNode *node);

static GVariant *
read_number (JsonNode *node)
{
  double number = 0;

  return dk_json_get_number (node, &number) ? g_variant_new_double (number) : NULL;
}

static gboolean
get_int (JsonNode *node, int *whole)
{
  double number = 0;

  if (!dk_json_get_number (node, &number) || number != floor (number) || fabs (number) > G_MAXINT)
    return FALSE;
  *whole = (int) number;
  return TRUE;
}

static GVariant *
read_int (JsonNode *node)
{
  int whole = 0;

  return get_int (node, &whole) ? g_variant_new_int32 (whole) : NULL;
}

static GVariant *
read_text (JsonNode *node)
{
  const char *text = get_string (node);

  return text != NULL && g_utf8_validate (text, -1, NULL) ? g_variant_new_string (text) : NULL;
}

static GVariant *
read_boolean (JsonNode *node)
{
  const char *text = get_string (node);
  int whole = 0;

  if (JSON_NODE_HOLDS_VALUE (node) && json_node_get_value_type (node) == G_TYPE_BOOLEAN)
    return g_variant_new_boolean (json_node_get_boolean (node));
  if (get_int (node, &whole) && (whole == 0 || whole == 1))
    return g_variant_new_boolean (whole);
  if (text != NULL &&
      (g_ascii_strcasecmp (text, "true") == 0 || g_ascii_strcasecmp (text, "false") == 0))
    return g_variant_new_boolean (g_ascii_tolower (text[0]) == 't');
  return NULL;
}

static const char *
get_choice (JsonNode *node, const DkChoice *choices)
{
  int index = get_string (node) != NULL ? dk_choice_find (choices, get_string (node)) : -1;

  return index < 0 ? NULL : choices[index].key;
}

static GVariant *
read_cell (JsonNode *node)
{
  JsonArray *pair = JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
  int x = 0, y = 0;

  if (pair == NULL || json_array_get_length (pair) != 2 ||
      !get_int (json_array_get_element (pair, 0), &x) ||
      !get_int (json_array_get_element (pair, 1), &y))
    return NULL;
  return g_variant_new ("(ii)", x, y);
}

static GVariant *
read_region (JsonNode *node)
{
  JsonArray *array = JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
  int numbers[4] = {0};

  if (array == NULL || json_array_get_length (array) != G_N_ELEMENTS (numbers))
    return NULL;
  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (!get_int (json_array_get_element (array, i), &numbers[i]) ||
        ABS (numbers[i]) > DK_MAX_MAP_SIDE)
      return NULL;
  return g_variant_new ("(iiii)", numbers[0], numbers[1], numbers[2], numbers[3]);
}

static GVariant *
read_prompt (JsonNode *node)
{
  if (!JSON_NODE_HOLDS_OBJECT (node))
    return NULL;

  JsonObject *prompt = json_node_get_object (node);
  JsonNode *wave_node = json_object_get_member (prompt, "wave");
  JsonNode *until = json_object_get_member (prompt, "until");
  const char *goal = until != NULL ? get_choice (until, dk_prompt_goals) : dk_prompt_goals[0].key;
  int wave = 1;

  if (goal == NULL || (wave_node != NULL && !get_int (wave_node, &wave)))
    return NULL;

  GVariant *text = read_text (json_object_get_member (prompt, "text"));
  return text != NULL ? g_variant_new ("(is@s)", wave, goal, text) : NULL;
}

/* One value on its own counts as a list of one. */
static GVariant *
read_list (JsonNode *node, const char *type, ReadValue read_item)
{
  g_auto (GVariantBuilder) list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE (type));
  JsonArray *array = JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;

  for (guint i = 0; i < (array != NULL ? json_array_get_length (array) : 1); i++) {
    GVariant *item = read_item (array != NULL ? json_array_get_element (array, i) : node);

    if (item == NULL)
      return NULL;
    g_variant_builder_add_value (&list, item);
  }
  return g_variant_builder_end (&list);
}

static GVariant *
read_value (const DkProperty *property, JsonNode *node)
{
  int whole = 0;

  switch (property->type) {
  case DK_VALUE_NUMBER:
    return read_number (node);
  case DK_VALUE_INTEGER:
  case DK_VALUE_TILE:
    return get_int (node, &whole) ? g_variant_new_double (whole) : NULL;
  case DK_VALUE_BY_LEVEL:
  case DK_VALUE_NUMBERS:
    if (JSON_NODE_HOLDS_ARRAY (node) && json_array_get_length (json_node_get_array (node)) == 0)
      return NULL;
    return read_list (node, "ad", read_number);
  case DK_VALUE_BOOLEAN:
    return read_boolean (node);
  case DK_VALUE_TEXT:
  case DK_VALUE_KIND:
    return read_text (node);
  case DK_VALUE_CHOICE: {
    const char *key = get_choice (node, property->choices);

    return key != NULL ? g_variant_new_string (key) : NULL;
  }
  case DK_VALUE_TILES:
    return read_list (node, "ai", read_int);
  case DK_VALUE_KINDS:
    return read_list (node, "as", read_text);
  case DK_VALUE_CELLS:
    return read_list (node, "a(ii)", read_cell);
  case DK_VALUE_PROMPTS:
    return read_list (node, "a(iss)", read_prompt);
  case DK_VALUE_CELL:
    return read_cell (node);
  case DK_VALUE_REGION:
    return read_region (node);
  case DK_VALUE_RECORD:
  case DK_VALUE_RECORDS:
    break;
  }
  g_assert_not_reached ();
}

static char *
describe_type (const DkProperty *property)
{
  static const char *const wanted[] = {
      [DK_VALUE_NUMBER] = N_ ("a number"),
      [DK_VALUE_INTEGER] = N_ ("a whole number"),
      [DK_VALUE_BY_LEVEL] = N_ ("a number or a list of numbers"),
      [DK_VALUE_BOOLEAN] = N_ ("true or false"),
      [DK_VALUE_TEXT] = N_ ("text in quotes"),
      [DK_VALUE_NUMBERS] = N_ ("a list of numbers"),
      [DK_VALUE_TILES] = N_ ("a list of tile ids"),
      [DK_VALUE_TILE] = N_ ("a whole number"),
      [DK_VALUE_KIND] = N_ ("a kind’s name in quotes"),
      [DK_VALUE_KINDS] = N_ ("a list of kinds’ names"),
      [DK_VALUE_REGION] = N_ ("a region of the map as [x, y, width, height]"),
      [DK_VALUE_CELLS] = N_ ("a list of [x, y] cells"),
      [DK_VALUE_CELL] = N_ ("a cell as [x, y]"),
      [DK_VALUE_PROMPTS] =
          N_ ("a list of prompts, each with “text” and optionally “wave” and “until”"),
  };

  if (property->type != DK_VALUE_CHOICE)
    return g_strdup (_ (wanted[property->type]));

  g_autofree char *keys = dk_choices_list (property->choices);
  return g_strdup_printf (_ ("one of %s"), keys);
}

typedef struct {
  DkConfig *config;
  const char *file_name;
  GPtrArray *problems;
  int n_unknown;
  GError **error;
} Reader;

static gboolean
refuse (Reader *reader, const char *path, const char *wanted, JsonNode *found)
{
  g_autofree char *text = dk_json_quote (found);

  /* Translators: a file, a key in it, what belongs there ("a number"), and the text found. */
  g_set_error (reader->error, DK_ERROR, DK_ERROR_INVALID, _ ("%s: %s: expected %s, found %s"),
               reader->file_name, path, wanted, text);
  return FALSE;
}

static gboolean
expect_object (Reader *reader, const char *path, JsonNode *node)
{
  return JSON_NODE_HOLDS_OBJECT (node) || refuse (reader, path, _ ("an object in { }"), node);
}

static void
note_unknown (Reader *reader, const char *path)
{
  if (reader->problems != NULL && reader->n_unknown++ < MAX_UNKNOWN_KEYS)
    dk_problems_add (reader->problems, DK_PROBLEM_UNKNOWN_KEY, DK_FILE_CONFIG,
                     _ ("The key “%s” has no effect here and is kept as it is. Check its spelling "
                        "if it should have one."),
                     path)
        ->key = g_strdup (path);
}

static GVariant *read_property (Reader *reader, const DkProperty *property, const char *path,
                                JsonNode *node);

static gboolean
has_needed_fields (Reader *reader, const DkProperty *property, const char *path, GVariant *record)
{
  for (const DkProperty *field = property->fields; field->key != NULL; field++)
    if (dk_field_must_be_written (field) && !g_variant_lookup (record, field->key, "*", NULL)) {
      g_set_error (reader->error, DK_ERROR, DK_ERROR_INVALID, _ ("%s: %s: “%s” is missing"),
                   reader->file_name, path, field->key);
      return FALSE;
    }
  return TRUE;
}

static GVariant *
read_record (Reader *reader, const DkProperty *property, const char *parent, JsonNode *node)
{
  if (!expect_object (reader, parent, node))
    return NULL;

  g_auto (GVariantBuilder) members = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);
  g_autoptr (GList) keys = json_object_get_members (json_node_get_object (node));
  for (GList *key = keys; key != NULL; key = key->next) {
    const DkProperty *field = dk_record_find_field (property, key->data);
    JsonNode *member = json_object_get_member (json_node_get_object (node), key->data);
    g_autofree char *path = g_strjoin (".", parent, key->data, NULL);

    if (field == NULL) {
      g_autofree char *text = json_to_string (member, FALSE);

      note_unknown (reader, path);
      g_variant_builder_add (&members, "{sv}", key->data, g_variant_new_bytestring (text));
      continue;
    }

    g_autoptr (GVariant) value = read_property (reader, field, path, member);
    if (value == NULL)
      return NULL;
    g_variant_builder_add (&members, "{sv}", field->key, value);
  }

  g_autoptr (GVariant) record = g_variant_ref_sink (g_variant_builder_end (&members));
  return has_needed_fields (reader, property, parent, record) ? g_steal_pointer (&record) : NULL;
}

static GVariant *
read_records (Reader *reader, const DkProperty *property, const char *parent, JsonNode *node)
{
  g_auto (GVariantBuilder) list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));
  JsonArray *array = JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;

  if (array != NULL && property->max > 0 && json_array_get_length (array) > property->max) {
    g_set_error (reader->error, DK_ERROR, DK_ERROR_LIMIT, _ ("%s: %s: more than the limit of %d"),
                 reader->file_name, parent, (int) property->max);
    return NULL;
  }
  for (guint i = 0; i < (array != NULL ? json_array_get_length (array) : 1); i++) {
    g_autofree char *path = g_strdup_printf ("%s.%u", parent, i + 1);
    g_autoptr (GVariant) record = read_record (
        reader, property, path, array != NULL ? json_array_get_element (array, i) : node);

    if (record == NULL)
      return NULL;
    g_variant_builder_add_value (&list, record);
  }
  return g_variant_ref_sink (g_variant_builder_end (&list));
}

/* Not floating. NULL with the reader's error set. */
static GVariant *
read_property (Reader *reader, const DkProperty *property, const char *path, JsonNode *node)
{
  if (property->type == DK_VALUE_RECORD)
    return read_record (reader, property, path, node);
  if (property->type == DK_VALUE_RECORDS)
    return read_records (reader, property, path, node);

  GVariant *value = read_value (property, node);
  if (value != NULL)
    return g_variant_ref_sink (value);

  g_autofree char *wanted = describe_type (property);
  refuse (reader, path, wanted, node);
  return NULL;
}

static gboolean
read_key (Reader *reader, const DkProperty *property, const char *kind, const char *path,
          JsonNode *node)
{
  g_autoptr (GVariant) value = read_property (reader, property, path, node);

  if (value == NULL)
    return FALSE;
  GVariant *earlier = dk_config_get (reader->config, property, kind);
  if (earlier != NULL && !g_variant_equal (earlier, value)) {
    g_set_error (reader->error, DK_ERROR, DK_ERROR_INVALID,
                 _ ("%s: %s: this is another spelling of a key that is already set to something "
                    "else; keep one of them"),
                 reader->file_name, path);
    return FALSE;
  }
  dk_config_set (reader->config, property, kind, value);
  return TRUE;
}

static gboolean
read_keys (Reader *reader, DkSection section, const char *kind, const char *parent, JsonNode *node)
{
  if (!expect_object (reader, parent, node))
    return FALSE;

  g_autoptr (GList) keys = json_object_get_members (json_node_get_object (node));
  for (GList *key = keys; key != NULL; key = key->next) {
    const DkProperty *property = dk_property_find (section, key->data);
    g_autofree char *path = g_strjoin (".", parent, key->data, NULL);

    if (property == NULL)
      note_unknown (reader, path);
    else if (!read_key (reader, property, kind, path,
                        json_object_get_member (json_node_get_object (node), key->data)))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_kinds (Reader *reader, DkSection section, const char *parent, JsonNode *node)
{
  if (!expect_object (reader, parent, node))
    return FALSE;
  if (json_object_get_size (json_node_get_object (node)) > DK_MAX_KINDS) {
    g_set_error (reader->error, DK_ERROR, DK_ERROR_LIMIT,
                 _ ("%s: %s: more than the limit of %d kinds"), reader->file_name, parent,
                 DK_MAX_KINDS);
    return FALSE;
  }

  g_autoptr (GList) kinds = json_object_get_members (json_node_get_object (node));
  for (GList *kind = kinds; kind != NULL; kind = kind->next) {
    g_autofree char *path = g_strjoin (".", parent, kind->data, NULL);

    dk_config_add_kind (reader->config, section, kind->data);
    if (!read_keys (reader, section, kind->data, path,
                    json_object_get_member (json_node_get_object (node), kind->data)))
      return FALSE;
  }
  return TRUE;
}

DkConfig *
dk_config_from_json (JsonNode *root, const char *file_name, GPtrArray *problems, GError **error)
{
  g_autoptr (DkConfig) config = dk_config_new ();
  Reader reader = {config, file_name, problems, 0, error};

  if (!expect_object (&reader, _ ("top level"), root))
    return NULL;

  g_autoptr (GList) names = json_object_get_members (json_node_get_object (root));
  for (GList *name = names; name != NULL; name = name->next) {
    JsonNode *node = json_object_get_member (json_node_get_object (root), name->data);
    int section = dk_section_find (name->data);

    if (section < 0) {
      if (!g_str_equal (name->data, "$schema"))
        note_unknown (&reader, name->data);
    } else if (dk_section_has_kinds (section)
                   ? !read_kinds (&reader, section, name->data, node)
                   : !read_keys (&reader, section, NULL, name->data, node)) {
      return NULL;
    }
  }
  return g_steal_pointer (&config);
}

static JsonNode *
value_to_json (GVariant *value)
{
  if (g_variant_is_of_type (value, G_VARIANT_TYPE_DOUBLE))
    return dk_json_new_number (g_variant_get_double (value));
  if (g_variant_is_of_type (value, G_VARIANT_TYPE ("(iss)"))) {
    g_autoptr (JsonObject) prompt = json_object_new ();
    const char *goal = NULL, *text = NULL;
    int wave = 0;

    g_variant_get (value, "(i&s&s)", &wave, &goal, &text);
    json_object_set_int_member (prompt, "wave", wave);
    json_object_set_string_member (prompt, "until", goal);
    json_object_set_string_member (prompt, "text", text);
    return json_node_init_object (json_node_alloc (), prompt);
  }
  if (g_variant_is_of_type (value, G_VARIANT_TYPE_BYTESTRING))
    return json_from_string (g_variant_get_bytestring (value), NULL);
  if (g_variant_is_of_type (value, G_VARIANT_TYPE_VARDICT)) {
    g_autoptr (JsonObject) record = json_object_new ();

    for (gsize i = 0; i < g_variant_n_children (value); i++) {
      g_autoptr (GVariant) member = NULL;
      const char *key = NULL;

      g_variant_get_child (value, i, "{&sv}", &key, &member);
      json_object_set_member (record, key, value_to_json (member));
    }
    return json_node_init_object (json_node_alloc (), record);
  }
  if (!g_variant_is_of_type (value, G_VARIANT_TYPE_ARRAY))
    return json_gvariant_serialize (value);

  g_autoptr (JsonArray) array = json_array_new ();
  for (gsize i = 0; i < g_variant_n_children (value); i++) {
    g_autoptr (GVariant) item = g_variant_get_child_value (value, i);

    json_array_add_element (array, value_to_json (item));
  }
  return json_node_init_array (json_node_alloc (), array);
}

JsonNode *
dk_property_to_json (const DkProperty *property, GVariant *value)
{
  if (property->type == DK_VALUE_BY_LEVEL && g_variant_n_children (value) == 1) {
    g_autoptr (GVariant) only = g_variant_get_child_value (value, 0);

    return value_to_json (only);
  }
  return value_to_json (value);
}
