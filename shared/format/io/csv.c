#include "format/io/csv.h"

#define SEARCH_BYTES 1024

DkCsvLines
dk_csv_lines (DkText text)
{
  return (DkCsvLines){dk_text_skip_bom (text), dk_text_line_end (text), 0};
}

/* How many bytes at @at are a space, quote or separator. */
static inline int
measure_filler (const char *at, const char *end)
{
  if (end - at >= 2 && memcmp (at, DK_NO_BREAK_SPACE, 2) == 0)
    return 2;
  return at < end && (*at == ',' || *at == ';' || *at == '"' || g_ascii_isspace (*at));
}

/* The first line feed or carriage return in @text, or its end. */
static const char *
find_line_end (DkText text)
{
  /* In blocks, since a file may have none of one sort. */
  while (text.start < text.end) {
    const gsize block = MIN (dk_text_length (text), SEARCH_BYTES);
    const char *feed = memchr (text.start, '\n', block);
    const char *other =
        memchr (text.start, '\r', feed != NULL ? (gsize) (feed - text.start) : block);

    if (other != NULL || feed != NULL)
      return other != NULL ? other : feed;
    text.start += block;
  }
  return text.end;
}

static inline gboolean
is_crlf (const char *at, const char *end)
{
  return at + 1 < end && at[0] == '\r' && at[1] == '\n';
}

gboolean
dk_csv_next_line (DkCsvLines *lines, DkText *line)
{
  const char *end = lines->rest.end;
  const char *start = lines->rest.start;
  const char *at = start;

  for (int length; (length = measure_filler (at, end)) > 0; at += length) {
    if (*at == '\n' || (*at == '\r' && !is_crlf (at, end))) {
      start = at + 1;
      lines->number++;
    }
  }
  if (at == end)
    return FALSE;

  *line = (DkText){start, find_line_end ((DkText){at, end})};
  lines->number++;
  lines->rest.start = line->end + (line->end < end) + is_crlf (line->end, end);
  return TRUE;
}

char
dk_csv_separator (DkText line)
{
  gboolean quoted = FALSE;
  char best = 0;

  for (const char *at = line.start; at < line.end && best != ';'; at++) {
    quoted ^= *at == '"';
    if (!quoted && (*at == ';' || *at == ',' || (*at == '\t' && best == 0)))
      best = *at;
  }
  return best;
}

gboolean
dk_csv_next_field (DkText *line, char separator, DkText *field)
{
  const char *at = line->start;
  gboolean quoted = FALSE;

  if (at == NULL)
    return FALSE;
  for (; at < line->end && (quoted || *at != separator); at++)
    quoted ^= *at == '"';
  *field = (DkText){line->start, at};
  line->start = at < line->end ? at + 1 : NULL;
  return TRUE;
}

DkText
dk_csv_bare (DkText field)
{
  field = dk_text_trim (field);
  if (dk_text_length (field) >= 2 && *field.start == '"' && field.end[-1] == '"')
    return dk_text_trim ((DkText){field.start + 1, field.end - 1});
  return field;
}

static gboolean
needs_escape (const char *text)
{
  const DkText whole = dk_text_of_string (text);

  /* strchr () also finds the NUL of an empty text. */
  return strchr ("=+-@'", *text) != NULL || strpbrk (text, "\r\n") != NULL ||
         dk_text_length (dk_text_trim (whole)) != dk_text_length (whole);
}

/* The text that is escaped as @field, or NULL if @field stands for itself. */
static char *
unescape (const char *field)
{
  g_autofree char *text = *field == '\'' ? g_uri_unescape_string (field + 1, NULL) : NULL;

  return text != NULL && g_utf8_validate (text, -1, NULL) && needs_escape (text)
             ? g_steal_pointer (&text)
             : NULL;
}

char *
dk_csv_dup (DkText field)
{
  g_autoptr (GString) text = g_string_new (NULL);

  field = dk_csv_bare (field);
  for (const char *at = field.start; at < field.end; at++) {
    g_string_append_c (text, *at);
    if (*at == '"' && at + 1 < field.end && at[1] == '"')
      at++;
  }

  char *unescaped = unescape (text->str);
  return unescaped != NULL ? unescaped : g_strdup (text->str);
}

void
dk_csv_append (GString *out, const char *text)
{
  if (needs_escape (text)) {
    g_autoptr (GString) uri = g_string_new ("'");

    g_string_append_uri_escaped (uri, text, "=+@", TRUE);
    g_string_replace (uri, DK_NO_BREAK_SPACE, "%C2%A0", 0);
    g_string_append (out, uri->str);
    return;
  }

  g_autoptr (GString) escaped = g_string_new (text);
  g_string_replace (escaped, "\"", "\"\"", 0);
  g_string_append_printf (out, strpbrk (text, ",;\t\"") != NULL ? "\"%s\"" : "%s", escaped->str);
}
