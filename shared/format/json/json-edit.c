#include "format/json/json-edit.h"

#include "format/json/json-read.h"

struct DkJsonDocument {
  GStringChunk *strings;
  GPtrArray *pieces;
  DkJsonPiece *root;
  const char *head, *foot; /* around the root */
  const char *line_end, *indent, *colon;
};

static void
piece_free (gpointer data)
{
  DkJsonPiece *piece = data;

  g_clear_pointer (&piece->items, g_ptr_array_unref);
  g_free (piece);
}

static DkJsonPiece *
piece_alloc (DkJsonDocument *document)
{
  DkJsonPiece *piece = g_new0 (DkJsonPiece, 1);

  g_ptr_array_add (document->pieces, piece);
  return piece;
}

static const char *
keep (DkJsonDocument *document, DkText text)
{
  return g_string_chunk_insert_len (document->strings, text.start, dk_text_length (text));
}

static const char *
decode_string (DkJsonDocument *document, const char *quoted)
{
  if (strchr (quoted, '\\') == NULL)
    return keep (document, (DkText){quoted + 1, quoted + strlen (quoted) - 1});

  g_autoptr (JsonNode) node = json_from_string (quoted, NULL);
  const char *text = dk_json_get_string (node);
  return keep (document, dk_text_of_string (text != NULL ? text : ""));
}

/* The white space that starts the last line of @space, with the line end before it, or NULL. */
static const char *
last_line_of (DkJsonDocument *document, const char *space)
{
  const char *last = strrchr (space, document->line_end[strlen (document->line_end) - 1]);

  if (last == NULL)
    return NULL;
  g_autofree char *indent = g_strndup (last + 1, strspn (last + 1, " \t"));
  g_autofree char *line = g_strconcat (document->line_end, indent, NULL);
  return g_string_chunk_insert_const (document->strings, line);
}

/* Works out the space between new items from that before an existing one. */
static void
learn_gap (DkJsonDocument *document, DkJsonPiece *container)
{
  const gboolean several = container->items->len > 1;
  const char *space = several ? dk_json_item (container, 1)->before : container->lead;

  container->gap = last_line_of (document, space);
  if (container->gap == NULL)
    container->gap = several && *space == '\0' ? "" : " ";
}

static void
parse_value (DkJsonDocument *document, DkJsonPiece *piece, DkText token, DkText *rest)
{
  DkText space;

  piece->text = keep (document, token);
  if (*token.start != '{' && *token.start != '[')
    return;
  piece->items = g_ptr_array_new ();
  token = dk_json_next_token (rest, &space);
  while (*token.start != '}' && *token.start != ']') {
    DkJsonPiece *item = piece_alloc (document);

    *(piece->items->len == 0 ? &piece->lead : &item->before) = keep (document, space);
    g_ptr_array_add (piece->items, item);
    if (*piece->text == '{') {
      const DkText key = token;

      dk_json_next_token (rest, NULL);
      token = dk_json_next_token (rest, NULL);
      item->key = keep (document, key);
      item->name = decode_string (document, item->key);
      item->colon = keep (document, (DkText){key.end, token.start});
      if (document->colon == NULL && strspn (item->colon, ": \t") == strlen (item->colon))
        document->colon = item->colon;
    }
    parse_value (document, item, token, rest);
    token = dk_json_next_token (rest, &space);
    if (*token.start == ',') {
      item->after = keep (document, space);
      token = dk_json_next_token (rest, &space);
    }
  }
  piece->tail = keep (document, space);
  if (piece->items->len > 0)
    learn_gap (document, piece);
}

DkJsonDocument *
dk_json_document_new (GBytes *source, const char *empty)
{
  const DkText text = source != NULL ? dk_text_of_bytes (source) : dk_text_of_string (empty);
  DkJsonDocument *document = g_new0 (DkJsonDocument, 1);
  DkText rest = dk_text_skip_bom (text);
  const DkText token = dk_json_next_token (&rest, NULL);

  document->strings = g_string_chunk_new (4096);
  document->pieces = g_ptr_array_new_with_free_func (piece_free);
  document->line_end = dk_text_line_end (text);
  document->root = piece_alloc (document);
  document->head = keep (document, (DkText){text.start, token.start});
  parse_value (document, document->root, token, &rest);
  document->foot = source != NULL ? keep (document, rest) : "\n";

  const char *gap = document->root->gap;
  const char *indent = gap != NULL && g_str_has_prefix (gap, document->line_end)
                           ? gap + strlen (document->line_end)
                           : "";
  gboolean has_tabs = memchr (text.start, '\t', dk_text_length (text)) != NULL;
  document->indent = *indent != '\0' ? indent : has_tabs ? "\t" : "  ";
  if (document->colon == NULL)
    document->colon = ": ";
  return document;
}

void
dk_json_document_free (DkJsonDocument *document)
{
  g_string_chunk_free (document->strings);
  g_ptr_array_unref (document->pieces);
  g_free (document);
}

DkJsonPiece *
dk_json_document_root (DkJsonDocument *document)
{
  return document->root;
}

/* A new list of scalars goes on one line, and so does such an object in a list. */
static gboolean
fits_one_line (const DkJsonDocument *document, const DkJsonPiece *container)
{
  if (container == document->root || (*container->text == '{' && container->key != NULL))
    return FALSE;
  for (guint i = 0; i < container->items->len; i++)
    if (dk_json_item (container, i)->items != NULL)
      return FALSE;
  return TRUE;
}

static char *
current_indent (const GString *out)
{
  gsize start = out->len;

  while (start > 0 && out->str[start - 1] != '\n' && out->str[start - 1] != '\r')
    start--;
  return g_strndup (out->str + start, strspn (out->str + start, " \t"));
}

static void
print_piece (const DkJsonDocument *document, const DkJsonPiece *piece, GString *out)
{
  g_autofree char *inner = NULL;
  g_autofree char *outer = NULL;
  DkJsonPiece layout = *piece;

  if (piece->key != NULL)
    g_string_append_printf (out, "%s%s", piece->key, piece->colon);
  g_string_append (out, piece->text);
  if (piece->items == NULL)
    return;

  if (piece->items->len == 0) {
    layout.tail = piece->lead == NULL && piece->tail != NULL ? piece->tail : "";
  } else if (piece->lead == NULL && fits_one_line (document, piece)) {
    layout = (DkJsonPiece){.lead = "", .gap = " ", .tail = ""};
  } else if (piece->lead == NULL) {
    g_autofree char *indent = current_indent (out);

    outer = g_strconcat (document->line_end, indent, NULL);
    inner = g_strconcat (outer, document->indent, NULL);
    layout = (DkJsonPiece){.lead = inner, .gap = inner, .tail = outer};
  }
  for (guint i = 0; i < piece->items->len; i++) {
    const DkJsonPiece *item = dk_json_item (piece, i);
    const gboolean own_space = item->before != NULL && piece->lead != NULL;

    g_string_append (out, i == 0 ? layout.lead : own_space ? item->before : layout.gap);
    print_piece (document, item, out);
    if (i + 1 < piece->items->len)
      g_string_append_c (g_string_append (out, item->after != NULL ? item->after : ""), ',');
  }
  g_string_append_c (g_string_append (out, layout.tail), *piece->text == '{' ? '}' : ']');
}

GBytes *
dk_json_document_print (DkJsonDocument *document)
{
  GString *out = g_string_new (document->head);

  print_piece (document, document->root, out);
  return g_string_free_to_bytes (g_string_append (out, document->foot));
}

DkJsonPiece *
dk_json_share (DkJsonDocument *document, const DkJsonPiece *piece)
{
  DkJsonPiece *copy = piece_alloc (document);

  *copy = *piece;
  if (piece->items != NULL)
    copy->items = g_ptr_array_copy (piece->items, NULL, NULL);
  return copy;
}

DkJsonPiece *
dk_json_find (const DkJsonPiece *object, DkScope scope, const char *key)
{
  for (guint i = object->items->len; i-- > 0;)
    if (dk_name_equal (scope, dk_json_item (object, i)->name, key))
      return dk_json_item (object, i);
  return NULL;
}

void
dk_json_remove (DkJsonPiece *object, DkScope scope, const char *key)
{
  for (DkJsonPiece *member; (member = dk_json_find (object, scope, key)) != NULL;)
    g_ptr_array_remove (object->items, member);
}

void
dk_json_append_string (GString *out, const char *text)
{
  static const char special[] = "\"\\\n\r\t";

  g_string_append_c (out, '"');
  for (; *text != '\0'; text++) {
    const char *found = strchr (special, *text);

    if (found != NULL)
      g_string_append_printf (out, "\\%c", "\"\\nrt"[found - special]);
    else if ((guchar) *text < ' ')
      g_string_append_printf (out, "\\u%04x", *text);
    else
      g_string_append_c (out, *text);
  }
  g_string_append_c (out, '"');
}

static const char *
encode_string (DkJsonDocument *document, const char *text)
{
  g_autoptr (GString) out = g_string_new (NULL);

  dk_json_append_string (out, text);
  return keep (document, dk_text_of_string (out->str));
}

/* The text for the scalar @value: @old where that says the same. */
static const char *
encode_scalar (DkJsonDocument *document, JsonNode *value, const char *old)
{
  const char *string = dk_json_get_string (value);
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  double number = 0;

  if (JSON_NODE_HOLDS_NULL (value))
    return "null";
  if (string != NULL)
    return *old == '"' && strcmp (decode_string (document, old), string) == 0
               ? old
               : encode_string (document, string);
  if (json_node_get_value_type (value) == G_TYPE_BOOLEAN)
    return json_node_get_boolean (value) ? "true" : "false";
  if (dk_text_to_number (dk_text_of_string (*old == '"' ? decode_string (document, old) : old),
                         &number) &&
      number == json_node_get_double (value))
    return old;
  if (json_node_get_value_type (value) == G_TYPE_INT64)
    g_snprintf (buffer, sizeof buffer, "%" G_GINT64_FORMAT, json_node_get_int (value));
  else
    dk_number_to_text (json_node_get_double (value), buffer);
  return keep (document, dk_text_of_string (buffer));
}

static DkJsonPiece *
add_member (DkJsonDocument *document, DkJsonPiece *object, const char *key)
{
  DkJsonPiece *member = piece_alloc (document);

  member->name = keep (document, dk_text_of_string (key));
  member->key = encode_string (document, key);
  member->colon = document->colon;
  g_ptr_array_add (object->items, member);
  return member;
}

static void assign (DkJsonDocument *document, DkJsonPiece *piece, JsonNode *value);

static void
assign_elements (DkJsonDocument *document, DkJsonPiece *piece, JsonArray *array)
{
  const guint length = json_array_get_length (array);

  g_ptr_array_set_size (piece->items, length);
  for (guint i = 0; i < length; i++) {
    const DkJsonPiece *old = dk_json_item (piece, i);

    piece->items->pdata[i] = old != NULL ? dk_json_share (document, old) : piece_alloc (document);
    assign (document, dk_json_item (piece, i), json_array_get_element (array, i));
  }
}

/* Members that @object lacks stay: they are the user's own. */
static void
assign_members (DkJsonDocument *document, DkJsonPiece *piece, JsonObject *object)
{
  const gboolean is_new = piece->items->len == 0;

  DK_JSON_FOREACH (object, member) {
    if (is_new)
      assign (document, add_member (document, piece, member.name), member.node);
    else
      dk_json_set (document, piece, DK_SCOPE_PLAIN, member.name, json_node_ref (member.node));
  }
}

static void
assign (DkJsonDocument *document, DkJsonPiece *piece, JsonNode *value)
{
  const char *old = piece->text != NULL ? piece->text : "";

  if (!JSON_NODE_HOLDS_OBJECT (value) && !JSON_NODE_HOLDS_ARRAY (value)) {
    g_clear_pointer (&piece->items, g_ptr_array_unref);
    piece->text = encode_scalar (document, value, old);
    return;
  }
  piece->text = JSON_NODE_HOLDS_OBJECT (value) ? "{" : "[";
  if (*old != *piece->text) {
    g_clear_pointer (&piece->items, g_ptr_array_unref);
    piece->items = g_ptr_array_new ();
    piece->lead = piece->tail = NULL;
  }
  if (JSON_NODE_HOLDS_OBJECT (value))
    assign_members (document, piece, json_node_get_object (value));
  else
    assign_elements (document, piece, json_node_get_array (value));
}

DkJsonPiece *
dk_json_set (DkJsonDocument *document, DkJsonPiece *object, DkScope scope, const char *key,
             JsonNode *value)
{
  DkJsonPiece *member = NULL;

  for (guint i = 0; i < object->items->len; i++) {
    if (!dk_name_equal (scope, dk_json_item (object, i)->name, key))
      continue;
    /* The old piece may be shared with another object. */
    object->items->pdata[i] = member = dk_json_share (document, dk_json_item (object, i));
    assign (document, member, value);
  }
  if (member == NULL) {
    member = add_member (document, object, key);
    assign (document, member, value);
  }
  json_node_unref (value);
  return member;
}

static JsonNode *
find_node (JsonObject *object, const char *name)
{
  DK_JSON_FOREACH (object, member)
    if (dk_name_equal (DK_SCOPE_PLAIN, member.name, name))
      return member.node;
  return NULL;
}

/* @piece has just been assigned @value, so none of its lists is shared. */
static void
prune (DkJsonPiece *piece, JsonNode *value)
{
  for (guint i = piece->items != NULL ? piece->items->len : 0; i-- > 0;) {
    JsonNode *part = JSON_NODE_HOLDS_ARRAY (value)
                         ? json_array_get_element (json_node_get_array (value), i)
                         : find_node (json_node_get_object (value), dk_json_item (piece, i)->name);

    if (part != NULL)
      prune (dk_json_item (piece, i), part);
    else
      g_ptr_array_remove_index (piece->items, i);
  }
}

void
dk_json_replace (DkJsonDocument *document, DkJsonPiece *object, DkScope scope, const char *key,
                 JsonNode *value)
{
  dk_json_set (document, object, scope, key, json_node_ref (value));
  for (guint i = 0; i < object->items->len; i++)
    if (dk_name_equal (scope, dk_json_item (object, i)->name, key))
      prune (dk_json_item (object, i), value);
  json_node_unref (value);
}

DkJsonPiece *
dk_json_piece_new (DkJsonDocument *document, JsonNode *value)
{
  DkJsonPiece *piece = piece_alloc (document);

  assign (document, piece, value);
  json_node_unref (value);
  return piece;
}

JsonNode *
dk_json_new_string (const char *text)
{
  return json_node_init_string (json_node_alloc (), text);
}

JsonNode *
dk_json_new_object (void)
{
  g_autoptr (JsonObject) object = json_object_new ();

  return json_node_init_object (json_node_alloc (), object);
}

JsonNode *
dk_json_new_array (void)
{
  g_autoptr (JsonArray) array = json_array_new ();

  return json_node_init_array (json_node_alloc (), array);
}

GBytes *
dk_json_print (JsonNode *root)
{
  g_autoptr (DkJsonDocument) document = dk_json_document_new (NULL, "{}");

  assign (document, document->root, root);
  return dk_json_document_print (document);
}
