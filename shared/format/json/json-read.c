#include "format/json/json-read.h"

#include "base/bounds.h"
#include "base/error.h"
#include "model/config-json.h"

#include <glib/gi18n.h>

/* json-glib keeps integers in 64 bits, and wraps longer ones silently. */
#define MAX_INTEGER_DIGITS 18

static inline gboolean
is_punctuation (char c)
{
  return c == ',' || c == ':' || c == '{' || c == '}' || c == '[' || c == ']';
}

static const char *
skip_space (const char *at, const char *end)
{
  while (at < end) {
    if (*at == ' ' || *at == '\n' || *at == '\t' || *at == '\r') {
      at++;
    } else if (*at == '/' && at + 1 < end && (at[1] == '/' || at[1] == '*')) {
      const char *closer = at[1] == '/' ? "\n" : "*/";
      const char *close = dk_text_find ((DkText){at + 2, end}, closer);

      at = close != NULL ? close + strlen (closer) : end;
    } else {
      break;
    }
  }
  return at;
}

DkText
dk_json_next_token (DkText *rest, DkText *space)
{
  const char *start = skip_space (rest->start, rest->end);
  const char *at = start;

  if (space != NULL)
    *space = (DkText){rest->start, start};
  if (at < rest->end && !is_punctuation (*at++)) {
    if (*start == '"') {
      while (at < rest->end && *at != '"')
        at += *at == '\\' && at + 1 < rest->end ? 2 : 1;
      at += at < rest->end;
    } else {
      while (at < rest->end && !is_punctuation (*at) && !g_ascii_isspace (*at) && *at != '/')
        at++;
    }
  }
  rest->start = at;
  return (DkText){start, at};
}

typedef struct {
  DkText text;
  const char *file_name;
  GArray *keys;                       /* of DkText: those of the objects that are open */
  guint first_key[DK_MAX_JSON_DEPTH]; /* in `keys`, at each depth */
  char closers[DK_MAX_JSON_DEPTH];
  int depth;
  /* The text up to `mended_to`, with comments left out and odd numbers respelled. It stays empty
   * for a file that has neither, which json-glib then reads as it is. */
  GString *mended;
  const char *mended_to;
} Scan;

static gboolean
refuse (const Scan *scan, DkText token, const char *advice, GError **error)
{
  g_autofree char *found = dk_text_excerpt ((DkText){token.start, scan->text.end});
  const char *line_start = scan->text.start;
  int line = 1;

  for (const char *at = scan->text.start; at < token.start; at++) {
    if (*at == '\n') {
      line++;
      line_start = at + 1;
    }
  }
  if (dk_text_length (token) == 0)
    return dk_file_error (error, DK_ERROR_INVALID, scan->file_name,
                          _ ("The file ends at line %d, before its JSON is complete."), line);
  return dk_file_error (error, DK_ERROR_INVALID, scan->file_name,
                        /* Translators: the last %s is a sentence that says what is wrong. */
                        _ ("Line %d, column %d holds “%s”. %s"), line,
                        (int) g_utf8_strlen (line_start, token.start - line_start) + 1, found,
                        advice);
}

static int
compare_keys (const void *a, const void *b)
{
  const DkText *first = a;
  const DkText *second = b;

  if (dk_text_length (*first) != dk_text_length (*second))
    return dk_text_length (*first) < dk_text_length (*second) ? -1 : 1;
  return memcmp (first->start, second->start, dk_text_length (*first));
}

/* People repeat keys such as "//" and "comment" to make notes. */
static gboolean
is_remark (DkText key)
{
  return !g_ascii_isalpha (key.start[1]) || g_ascii_strncasecmp (key.start, "\"comment", 8) == 0;
}

static gboolean
close_container (Scan *scan, GError **error)
{
  const guint first = scan->first_key[--scan->depth];
  const guint count = scan->keys->len - first;

  if (count > 1) {
    DkText *keys = &g_array_index (scan->keys, DkText, first);

    qsort (keys, count, sizeof (DkText), compare_keys);
    for (guint i = 1; i < count; i++)
      if (compare_keys (&keys[i - 1], &keys[i]) == 0 && !is_remark (keys[i]))
        return refuse (scan, keys[i - 1].start > keys[i].start ? keys[i - 1] : keys[i],
                       _ ("This key is given twice; remove one."), error);
  }
  g_array_set_size (scan->keys, first);
  return TRUE;
}

static gboolean
is_word (DkText token, const char *word)
{
  return dk_text_length (token) == strlen (word) && memcmp (token.start, word, strlen (word)) == 0;
}

static void
mend (Scan *scan, DkText part, const char *replacement)
{
  dk_text_append (scan->mended, (DkText){scan->mended_to, part.start});
  g_string_append (scan->mended, replacement);
  scan->mended_to = part.end;
}

static gboolean
scan_scalar (Scan *scan, DkText token)
{
  const char *digits = token.start + (*token.start == '-');
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  const char *at = digits;
  double number = 0;

  while (at < token.end && g_ascii_isdigit (*at))
    at++;
  if (*token.start == '"' || is_word (token, "true") || is_word (token, "false") ||
      is_word (token, "null") ||
      (at == token.end && at > digits && at - digits <= MAX_INTEGER_DIGITS &&
       (*digits != '0' || at == digits + 1)))
    return TRUE;
  if (!dk_text_to_number (token, &number))
    return FALSE;
  if (!is_word (token, dk_number_to_text (number, buffer)))
    mend (scan, token, buffer);
  return TRUE;
}

/* The UTF-16 unit in the escape \uXXXX at @at, or 0. */
static int
read_unit (const char *at, const char *end)
{
  int unit = 0;

  if (end - at < 6 || at[0] != '\\' || at[1] != 'u')
    return 0;
  for (int i = 2; i < 6 && unit >= 0; i++)
    unit = g_ascii_isxdigit (at[i]) ? unit * 16 + g_ascii_xdigit_value (at[i]) : -1;
  return MAX (unit, 0);
}

/* The first backslash in @string that starts no character, or NULL. json-glib would drop it. */
static const char *
find_bad_escape (DkText string)
{
  for (const char *at = string.start; (at = memchr (at, '\\', string.end - at)) != NULL;) {
    const int unit = read_unit (at, string.end);

    if ((unit & 0xfc00) == 0xd800 && (read_unit (at + 6, string.end) & 0xfc00) == 0xdc00)
      at += 12;
    else if ((unit != 0 && (unit & 0xf800) != 0xd800) ||
             (at + 1 < string.end && strchr ("\"\\/bfnrt", at[1]) != NULL))
      at += 2;
    else
      return at;
  }
  return NULL;
}

typedef enum {
  WANT_VALUE,
  WANT_KEY,
  WANT_COLON,
  WANT_COMMA,
} Want;

static gboolean
scan_text (Scan *scan, GError **error)
{
  DkText rest = scan->text;
  Want want = WANT_VALUE;
  gboolean may_close = FALSE;

  for (;;) {
    DkText space;
    const DkText token = dk_json_next_token (&rest, &space);
    const char c = dk_text_length (token) > 0 ? *token.start : '\0';
    const gboolean closes = may_close && scan->depth > 0 && c == scan->closers[scan->depth - 1];

    if (memchr (space.start, '/', dk_text_length (space)) != NULL)
      mend (scan, space, " ");
    if (want == WANT_COMMA && scan->depth == 0)
      return c == '\0' || refuse (scan, token, _ ("Nothing may follow the JSON’s end."), error);
    if (c == '\0')
      return refuse (scan, token, "", error);
    if (c == '"' && find_bad_escape (token) != NULL)
      return refuse (scan, (DkText){find_bad_escape (token), token.end},
                     _ ("A backslash in text is written twice. In a path, use / instead."), error);
    may_close = TRUE;
    if (closes) {
      if (!close_container (scan, error))
        return FALSE;
      want = WANT_COMMA;
    } else if (want == WANT_COMMA) {
      if (c != ',')
        return refuse (scan, token, _ ("A comma or a closing bracket is missing."), error);
      want = scan->closers[scan->depth - 1] == '}' ? WANT_KEY : WANT_VALUE;
      may_close = FALSE;
    } else if (want == WANT_COLON) {
      if (c != ':')
        return refuse (scan, token, _ ("A colon is missing after the key."), error);
      want = WANT_VALUE;
      may_close = FALSE;
    } else if (c == '}' || c == ']') {
      return refuse (scan, token, _ ("A value is missing, or a comma is left over."), error);
    } else if (want == WANT_KEY) {
      if (c != '"')
        return refuse (scan, token, _ ("A key needs straight double quotes."), error);
      g_array_append_val (scan->keys, token);
      want = WANT_COLON;
      may_close = FALSE;
    } else if (c == '{' || c == '[') {
      if (scan->depth == DK_MAX_JSON_DEPTH)
        return dk_file_error (error, DK_ERROR_LIMIT, scan->file_name,
                              _ ("The JSON is deeper than the limit of %d levels of nesting."),
                              DK_MAX_JSON_DEPTH);
      scan->first_key[scan->depth] = scan->keys->len;
      scan->closers[scan->depth++] = c == '{' ? '}' : ']';
      want = c == '{' ? WANT_KEY : WANT_VALUE;
    } else if (scan_scalar (scan, token)) {
      want = WANT_COMMA;
    } else {
      return refuse (scan, token, _ ("A value is a number, or text in straight double quotes."),
                     error);
    }
  }
}

JsonNode *
dk_json_read (GBytes *bytes, const char *file_name, GError **error)
{
  g_autoptr (GArray) keys = g_array_new (FALSE, FALSE, sizeof (DkText));
  g_autoptr (GString) mended = g_string_new (NULL);
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) failure = NULL;
  DkText text = dk_text_skip_bom (dk_text_of_bytes (bytes));
  Scan scan = {.text = text,
               .file_name = file_name,
               .keys = keys,
               .mended = mended,
               .mended_to = text.start};

  if (!dk_text_check_utf8 (scan.text, file_name, error) || !scan_text (&scan, error))
    return NULL;
  if (mended->len > 0) {
    mend (&scan, (DkText){text.end, text.end}, "");
    text = (DkText){mended->str, mended->str + mended->len};
  }
  if (!json_parser_load_from_data (parser, text.start, dk_text_length (text), &failure)) {
    dk_file_error (error, DK_ERROR_INVALID, file_name, _ ("The JSON cannot be read: %s"),
                   failure->message);
    return NULL;
  }
  return json_node_copy (json_parser_get_root (parser));
}

JsonObject *
dk_json_read_object (GBytes *bytes, const char *file_name, GError **error)
{
  g_autoptr (JsonNode) root = dk_json_read (bytes, file_name, error);

  if (root == NULL)
    return NULL;
  if (JSON_NODE_HOLDS_OBJECT (root))
    return json_node_dup_object (root);

  g_autofree char *found = dk_json_quote (root);
  dk_file_error (error, DK_ERROR_INVALID, file_name,
                 _ ("The file must hold a JSON object, in { and }, but holds %s."), found);
  return NULL;
}

gboolean
dk_json_check_format (JsonObject *object, int format, const char *file_name, GError **error)
{
  JsonNode *node = json_object_get_member (object, "format");
  double number = 0;

  if (node != NULL && !dk_json_get_number (node, &number)) {
    g_autofree char *found = dk_json_quote (node);

    return dk_file_error (error, DK_ERROR_INVALID, file_name,
                          _ ("“%s” must be a number, but is %s."), "format", found);
  }
  return number <= format ||
         dk_file_error (error, DK_ERROR_NEWER_FORMAT, file_name,
                        _ ("The file has a newer format than this version of Dragonkeep knows, so "
                           "it is left as it is. Update Dragonkeep to use it."));
}

const char *
dk_json_get_string (JsonNode *node)
{
  if (node == NULL || !JSON_NODE_HOLDS_VALUE (node) ||
      json_node_get_value_type (node) != G_TYPE_STRING)
    return NULL;
  return json_node_get_string (node);
}

GPtrArray *
dk_json_list_objects (JsonObject *object, const char *key)
{
  JsonNode *node = json_object_get_member (object, key);
  JsonArray *array =
      node != NULL && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
  GPtrArray *list = g_ptr_array_new ();

  for (guint i = 0; array != NULL && i < json_array_get_length (array); i++)
    if (JSON_NODE_HOLDS_OBJECT (json_array_get_element (array, i)))
      g_ptr_array_add (list, json_array_get_object_element (array, i));
  return list;
}

DkJsonMember
dk_json_members (JsonObject *object)
{
  DkJsonMember member = {0};

  json_object_iter_init_ordered (&member.iter, object);
  return member;
}

JsonNode *
dk_json_member (JsonObject *object, DkScope scope, const char *key)
{
  DK_JSON_FOREACH (object, member) {
    if (dk_name_equal (scope, member.name, key))
      return member.node;
  }
  return NULL;
}
