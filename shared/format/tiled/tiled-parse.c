/* Reading either of Tiled's formats into one tree. */
#include "format/tiled/tiled-private.h"

#include "base/error.h"
#include "format/io/disk.h"
#include "format/json/json-edit.h"
#include "model/config-json.h"

#include <glib/gi18n.h>

#define MAX_PARTS 200000
#define TOKENS_A_PART 20

static gboolean
refuse_parts (const DkTiledFile *file, GError **error)
{
  return dk_file_error (error, DK_ERROR_LIMIT, file->path,
                        _ ("The file has more than the limit of %d layers, tiles and objects."),
                        MAX_PARTS);
}

/* Keeps @blob out of the tree. Its line ends go to @out, so that messages name the right line. */
static int
lift (DkTiledFile *file, DkText blob, GString *out)
{
  for (const char *at = blob.start; (at = memchr (at, '\n', blob.end - at)) != NULL; at++)
    g_string_append_c (out, '\n');
  g_array_append_val (file->blobs, blob);
  return file->blobs->len - 1;
}

static gboolean
parse_json (DkTiledFile *file, DkText text, GError **error)
{
  g_autoptr (GString) rest_of_file = g_string_new (NULL);
  const char *copied = text.start;
  DkText key = {0};
  DkText token;

  for (int n = 0; dk_text_length (token = dk_json_next_token (&text, NULL)) > 0; n++) {
    if (n > MAX_PARTS * TOKENS_A_PART)
      return refuse_parts (file, error);
    if (*token.start == '[' && dk_text_length (key) == 6 &&
        memcmp (key.start, "\"data\"", 6) == 0) {
      const DkText blob = {token.end, memchr (token.end, ']', dk_text_length (text))};

      if (blob.end == NULL || memchr (blob.start, '[', dk_text_length (blob)) != NULL ||
          memchr (blob.start, '"', dk_text_length (blob)) != NULL)
        break;
      dk_text_append (rest_of_file, (DkText){copied, token.start});
      g_string_append_printf (rest_of_file, "%d", lift (file, blob, rest_of_file));
      copied = text.start = blob.end + 1;
    }
    if (*token.start != ':')
      key = token;
  }
  dk_text_append (rest_of_file, (DkText){copied, text.end});

  g_autoptr (GBytes) bytes = g_string_free_to_bytes (g_steal_pointer (&rest_of_file));
  return (file->root = dk_json_read_object (bytes, file->path, error)) != NULL;
}

typedef struct {
  DkTiledFile *file;
  JsonObject *open[DK_MAX_JSON_DEPTH]; /* the object of each element that is open */
  int depth, n_parts;
  gboolean at_data; /* the last tag opened layer data */
  GString *text;    /* of that data, or of a property */
} Xml;

/* The elements that are items of a list in their parent, with the "type" that they get. */
static const struct {
  const char *element, *list, *type;
} items[] = {
    {"tileset", "tilesets"},
    {"tile", "tiles"},
    {"chunk", "chunks"},
    {"object", "objects"},
    {"property", "properties"},
    {"frame", "animation"},
    {"wangset", "wangsets"},
    {"wangcolor", "colors"},
    {"wangedgecolor", "edgecolors"},
    {"wangcornercolor", "cornercolors"},
    {"wangtile", "wangtiles"},
    {"terrain", "terrains"},
    {"layer", "layers", "tilelayer"},
    {"objectgroup", "layers", "objectgroup"},
    {"imagelayer", "layers", "imagelayer"},
    {"group", "layers", "group"},
};

static gboolean
holds_data (const char *element)
{
  return strcmp (element, "data") == 0 || strcmp (element, "chunk") == 0;
}

/* A reference to the object that the attributes of @element go to. */
static JsonObject *
object_for (JsonObject *parent, const char *element)
{
  if (g_strv_contains ((const char *const[]){"data", "properties", "animation", "wangsets",
                                             "terraintypes", NULL},
                       element))
    return json_object_ref (parent);

  JsonObject *object = json_object_new ();
  if (strcmp (element, "tileoffset") == 0)
    json_object_set_object_member (parent, element, json_object_ref (object));
  for (guint i = 0; i < G_N_ELEMENTS (items); i++) {
    JsonNode *list = json_object_get_member (parent, items[i].list);

    if (strcmp (items[i].element, element) != 0)
      continue;
    if (list == NULL || !JSON_NODE_HOLDS_ARRAY (list))
      json_object_set_member (parent, items[i].list, list = dk_json_new_array ());
    json_array_add_object_element (json_node_get_array (list), json_object_ref (object));
    if (items[i].type != NULL)
      json_object_set_string_member (object, "type", items[i].type);
  }
  return object;
}

static void
on_start (GMarkupParseContext *context, const char *element, const char **names,
          const char **values, gpointer data, GError **error)
{
  Xml *xml = data;
  const GSList *outer = g_markup_parse_context_get_element_stack (context)->next;

  if (xml->depth == DK_MAX_JSON_DEPTH) {
    dk_file_error (error, DK_ERROR_LIMIT, xml->file->path,
                   _ ("The XML is deeper than the limit of %d levels of nesting."),
                   DK_MAX_JSON_DEPTH);
    return;
  }
  /* The oldest encoding has an element for each cell. */
  if (outer != NULL && holds_data (outer->data) && strcmp (element, "tile") == 0) {
    g_string_append (xml->text, *names != NULL ? *values : "0");
    g_string_append_c (xml->text, ',');
    xml->open[xml->depth] = json_object_ref (xml->open[xml->depth - 1]);
    xml->depth++;
    return;
  }
  if (++xml->n_parts > MAX_PARTS) {
    refuse_parts (xml->file, error);
    return;
  }

  JsonObject *parent = outer != NULL ? xml->open[xml->depth - 1] : NULL;
  JsonObject *object =
      parent != NULL ? object_for (parent, element) : json_object_ref (xml->file->root);
  xml->open[xml->depth++] = object;
  for (; *names != NULL; names++, values++)
    if (!json_object_has_member (object, *names))
      json_object_set_string_member (object, *names, *values);
  if (parent != NULL && strcmp (element, "image") == 0) {
    json_object_set_string_member (parent, "image", dk_tiled_text (object, "source"));
    json_object_set_string_member (parent, "transparentcolor", dk_tiled_text (object, "trans"));
  }
  xml->at_data = holds_data (element);
  g_string_truncate (xml->text, 0);
}

static void
on_end (GMarkupParseContext *context, const char *element, gpointer data, GError **error)
{
  Xml *xml = data;
  g_autoptr (JsonObject) object = xml->open[--xml->depth];

  xml->at_data = FALSE;
  if (strcmp (element, "property") == 0 && !json_object_has_member (object, "value"))
    json_object_set_string_member (object, "value", xml->text->str);
  else if (holds_data (element) && !json_object_has_member (object, "data"))
    json_object_set_string_member (object, "data", xml->text->str);
}

static void
on_text (GMarkupParseContext *context, const char *text, gsize length, gpointer data,
         GError **error)
{
  g_string_append_len (((Xml *) data)->text, text, length);
}

/* The end of the next tag that may open layer data, or of @text. */
static const char *
find_data_tag (DkText text)
{
  const char *at = text.start;

  while ((at = memchr (at, '<', text.end - at)) != NULL && text.end - at > 6) {
    if (memcmp (at, "<data", 5) == 0 || memcmp (at, "<chunk", 6) == 0) {
      at = memchr (at, '>', text.end - at);
      return at != NULL ? at + 1 : text.end;
    }
    at++;
  }
  return text.end;
}

/* Hands @text to GMarkup, going around the layer data. */
static gboolean
feed (GMarkupParseContext *context, Xml *xml, DkText text, GError **error)
{
  while (text.start < text.end) {
    const char *end = find_data_tag (text);

    xml->at_data = FALSE;
    if (!g_markup_parse_context_parse (context, text.start, end - text.start, error))
      return FALSE;
    text.start = end;
    if (!xml->at_data)
      continue;

    /* GMarkup does not count a line end that starts a piece. */
    g_autoptr (GString) line_ends = g_string_new (" ");
    const DkText blob = {end, memchr (end, '<', dk_text_length (text))};
    if (blob.end != NULL && blob.end + 1 < text.end && blob.end[1] == '/' &&
        memchr (blob.start, '&', dk_text_length (blob)) == NULL) {
      json_object_set_int_member (xml->open[xml->depth - 1], "data",
                                  lift (xml->file, blob, line_ends));
      text.start = blob.end;
    }
    if (!g_markup_parse_context_parse (context, line_ends->str, line_ends->len, error))
      return FALSE;
  }
  return g_markup_parse_context_end_parse (context, error);
}

static gboolean
parse_xml (DkTiledFile *file, DkText text, GError **error)
{
  static const GMarkupParser parser = {on_start, on_end, on_text};
  g_autoptr (GString) collected = g_string_new (NULL);
  Xml xml = {file, .text = collected};
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &xml, NULL);
  g_autoptr (GError) failure = NULL;

  file->root = json_object_new ();
  if (feed (context, &xml, text, &failure))
    return TRUE;
  while (xml.depth > 0)
    json_object_unref (xml.open[--xml.depth]);
  if (failure->domain == DK_ERROR)
    g_propagate_error (error, g_steal_pointer (&failure));
  else if (dk_text_check_utf8 (text, file->path, error))
    dk_file_error (error, DK_ERROR_INVALID, file->path, _ ("The XML cannot be read: %s"),
                   failure->message);
  return FALSE;
}

gboolean
dk_tiled_file_parse (DkTiledFile *file, GBytes *bytes, const char *path, GError **error)
{
  const DkText text = dk_text_skip_bom (dk_text_of_bytes (bytes));
  const DkText bare = dk_text_trim (text);

  *file = (DkTiledFile){path, g_bytes_ref (bytes), NULL, g_array_new (FALSE, FALSE, sizeof text)};
  return dk_text_length (bare) > 0 && *bare.start == '<' ? parse_xml (file, text, error)
                                                         : parse_json (file, text, error);
}

void
dk_tiled_file_clear (DkTiledFile *file)
{
  g_clear_pointer (&file->bytes, g_bytes_unref);
  g_clear_pointer (&file->root, json_object_unref);
  g_clear_pointer (&file->blobs, g_array_unref);
}

gboolean
dk_tiled_is_name (const char *path)
{
  return dk_path_has_extension (path, ".tmx") || dk_path_has_extension (path, ".tmj");
}

gboolean
dk_tiled_is_map (const char *path)
{
  if (!dk_path_has_extension (path, ".json"))
    return dk_tiled_is_name (path) && !g_file_test (path, G_FILE_TEST_IS_DIR);

  g_autoptr (GBytes) bytes = dk_file_read (path, DK_MAX_MAP_BYTES, NULL);
  const DkText text = bytes != NULL ? dk_text_of_bytes (bytes) : dk_text_of_string ("");
  return dk_text_find (text, "\"tilelayer\"") != NULL;
}

const char *
dk_tiled_text (JsonObject *object, const char *key)
{
  const char *text = dk_json_get_string (json_object_get_member (object, key));

  return text != NULL && g_utf8_validate (text, -1, NULL) ? text : "";
}

double
dk_tiled_number (JsonObject *object, const char *key, double fallback)
{
  JsonNode *node = json_object_get_member (object, key);
  double number = 0;

  if (node != NULL && JSON_NODE_HOLDS_VALUE (node) &&
      json_node_get_value_type (node) == G_TYPE_BOOLEAN)
    return json_node_get_boolean (node);
  return dk_json_get_number (node, &number) ? number : fallback;
}

gboolean
dk_tiled_int (JsonObject *object, const char *key, int least, int *value, const char *path,
              GError **error)
{
  JsonNode *node = json_object_get_member (object, key);
  double number = *value;

  if ((node == NULL || dk_json_get_number (node, &number)) && number >= least &&
      dk_number_to_int (number, value))
    return TRUE;
  if (node == NULL)
    return dk_file_error (error, DK_ERROR_INVALID, path,
                          _ ("“%s” is missing, so this is not a file as Tiled saves it."), key);

  g_autofree char *found = dk_json_quote (node);
  return dk_file_error (error, DK_ERROR_INVALID, path,
                        _ ("“%s” must be a whole number from %d up, but is %s."), key, least,
                        found);
}

const char *
dk_tiled_property (JsonObject *object, const char *name)
{
  g_autoptr (GPtrArray) properties = dk_json_list_objects (object, "properties");

  for (guint i = 0; i < properties->len; i++)
    if (strcmp (dk_tiled_text (properties->pdata[i], "name"), name) == 0)
      return dk_tiled_text (properties->pdata[i], "value");
  return NULL;
}
