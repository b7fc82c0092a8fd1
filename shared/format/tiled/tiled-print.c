/* Writing a Tiled map's tree in either format. */
#include "format/tiled/tiled-private.h"

#include "format/json/json-edit.h"

static void
append_escaped (GString *out, const char *text)
{
  for (; *text != '\0'; text++) {
    if (*text == '<')
      g_string_append (out, "&lt;");
    else if (*text == '>')
      g_string_append (out, "&gt;");
    else if (*text == '&')
      g_string_append (out, "&amp;");
    else if (*text == '\r')
      g_string_append (out, "&#13;");
    else
      g_string_append_c (out, *text);
  }
}

/* Opens the tag @element with those of the members @keys that @object has. */
static void
open_tag (GString *out, const char *element, JsonObject *object, const char *keys)
{
  g_auto (GStrv) names = g_strsplit (keys, " ", -1);

  g_string_append (out, element);
  for (char **name = names; *name != NULL; name++) {
    char buffer[G_ASCII_DTOSTR_BUF_SIZE];
    JsonNode *node = json_object_get_member (object, *name);
    const char *text = dk_json_get_string (node);

    if (node == NULL)
      continue;
    g_autofree char *list = JSON_NODE_HOLDS_ARRAY (node) ? json_to_string (node, FALSE) : NULL;

    if (list != NULL)
      text = g_strstrip (g_strdelimit (list, "[]", ' '));
    else if (text == NULL)
      text = dk_number_to_text (dk_tiled_number (object, *name, 0), buffer);
    g_autofree char *attribute = g_markup_printf_escaped (" %s=\"%s\"", *name, text);
    g_string_append (out, attribute);
  }
  g_string_append_c (out, '>');
}

static void
append_properties (GString *out, JsonObject *owner, const char *indent)
{
  g_autoptr (GPtrArray) properties = dk_json_list_objects (owner, "properties");

  if (properties->len == 0)
    return;
  g_string_append_printf (out, "\n%s<properties>", indent);
  for (guint i = 0; i < properties->len; i++) {
    const char *value = dk_tiled_text (properties->pdata[i], "value");
    const gboolean has_lines = strpbrk (value, "\n\r\t") != NULL;

    g_string_append_printf (out, "\n%s ", indent);
    open_tag (out, "<property", properties->pdata[i], has_lines ? "name type" : "name type value");
    append_escaped (out, has_lines ? value : "");
    g_string_append (out, "</property>");
  }
  g_string_append_printf (out, "\n%s</properties>", indent);
}

/* An empty @element for each object in @parent's @list. */
static void
append_leaves (GString *out, JsonObject *parent, const char *list, const char *element,
               const char *keys)
{
  g_autoptr (GPtrArray) objects = dk_json_list_objects (parent, list);

  for (guint i = 0; i < objects->len; i++) {
    open_tag (out, element, objects->pdata[i], keys);
    g_string_insert_c (out, (gssize) out->len - 1, '/');
  }
}

static void
append_looks (GString *out, JsonObject *tileset)
{
  g_autoptr (GPtrArray) tiles = dk_json_list_objects (tileset, "tiles");
  g_autoptr (GPtrArray) sets = dk_json_list_objects (tileset, "wangsets");

  for (guint i = 0; i < tiles->len; i++) {
    const gboolean moves = json_object_has_member (tiles->pdata[i], "animation");

    open_tag (out, "\n  <tile", tiles->pdata[i], "id probability");
    g_string_append (out, moves ? "\n   <animation>" : "");
    append_leaves (out, tiles->pdata[i], "animation", "\n    <frame", "tileid duration");
    g_string_append (out, moves ? "\n   </animation>\n  </tile>" : "</tile>");
  }
  g_string_append (out, sets->len > 0 ? "\n  <wangsets>" : "");
  for (guint i = 0; i < sets->len; i++) {
    open_tag (out, "\n   <wangset", sets->pdata[i], "name type tile");
    append_leaves (out, sets->pdata[i], "colors", "\n    <wangcolor",
                   "name color tile probability");
    append_leaves (out, sets->pdata[i], "wangtiles", "\n    <wangtile", "tileid wangid");
    g_string_append (out, "\n   </wangset>");
  }
  g_string_append (out, sets->len > 0 ? "\n  </wangsets>" : "");
}

GBytes *
dk_tiled_print_xml (JsonObject *map)
{
  GString *out = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  g_autoptr (GPtrArray) tilesets = dk_json_list_objects (map, "tilesets");
  g_autoptr (GPtrArray) layers = dk_json_list_objects (map, "layers");

  open_tag (out, "<map", map,
            "version orientation renderorder width height tilewidth tileheight infinite "
            "nextlayerid nextobjectid");
  append_properties (out, map, " ");
  for (guint i = 0; i < tilesets->len; i++) {
    JsonObject *tileset = tilesets->pdata[i];
    g_autofree char *image = g_markup_printf_escaped (
        "\n  <image source=\"%s\" width=\"%d\" height=\"%d\"/>", dk_tiled_text (tileset, "image"),
        (int) dk_tiled_number (tileset, "imagewidth", 0),
        (int) dk_tiled_number (tileset, "imageheight", 0));

    open_tag (out, "\n <tileset", tileset,
              "firstgid name tilewidth tileheight spacing margin tilecount columns");
    append_properties (out, tileset, "  ");
    g_string_append (out, image);
    append_looks (out, tileset);
    g_string_append (out, "\n </tileset>");
  }
  for (guint i = 0; i < layers->len; i++) {
    open_tag (out, "\n <layer", layers->pdata[i], "id name width height");
    open_tag (out, "\n  <data", layers->pdata[i], "encoding compression");
    g_string_append (out, json_object_get_string_member (layers->pdata[i], "data"));
    g_string_append (out, "</data>\n </layer>");
  }
  return g_string_free_to_bytes (g_string_append (out, "\n</map>\n"));
}

GBytes *
dk_tiled_print_json (JsonObject *map)
{
  g_autoptr (DkJsonDocument) document = dk_json_document_new (NULL, "{}");
  g_autoptr (GPtrArray) layers = dk_json_list_objects (map, "layers");
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  DkJsonPiece *root = dk_json_document_root (document);

  /* The data needs no escaping, and CSV becomes a list of numbers as it stands. */
  for (guint i = 0; i < layers->len; i++) {
    const gboolean is_csv = strcmp (dk_tiled_text (layers->pdata[i], "encoding"), "csv") == 0;

    g_ptr_array_add (texts, g_strconcat (is_csv ? "[" : "\"",
                                         json_object_get_string_member (layers->pdata[i], "data"),
                                         is_csv ? "]" : "\"", NULL));
    json_object_set_null_member (layers->pdata[i], "data");
  }
  DK_JSON_FOREACH (map, member) {
    dk_json_set (document, root, DK_SCOPE_PLAIN, member.name, json_node_ref (member.node));
  }
  for (guint i = 0; i < layers->len; i++)
    dk_json_find (dk_json_item (dk_json_find (root, DK_SCOPE_PLAIN, "layers"), i), DK_SCOPE_PLAIN,
                  "data")
        ->text = texts->pdata[i];
  return dk_json_document_print (document);
}
