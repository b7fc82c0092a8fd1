/* Users' text as bytes: slices of it, its encoding and line ends, and numbers in any locale. */
#pragma once

#include <glib.h>

#define DK_NO_BREAK_SPACE "\xc2\xa0"

/* A slice of someone else's text. It need not end with a NUL. */
typedef struct {
  const char *start, *end;
} DkText;

static inline gsize
dk_text_length (DkText text)
{
  return text.end - text.start;
}

static inline char *
dk_text_dup (DkText text)
{
  return g_strndup (text.start, dk_text_length (text));
}

static inline void
dk_text_append (GString *out, DkText text)
{
  g_string_append_len (out, text.start, dk_text_length (text));
}

DkText dk_text_of_bytes (GBytes *bytes);
DkText dk_text_of_string (const char *string);
DkText dk_text_skip_bom (DkText text);

/* Where @word first is in @text, or NULL. */
const char *dk_text_find (DkText text, const char *word);

/* Without the spaces, tabs and no-break spaces around it. */
DkText dk_text_trim (DkText text);

/* "\n", "\r\n" or "\r": the first line end in @text. */
const char *dk_text_line_end (DkText text);

/* Fails with a message that names @file_name and the line unless @text is UTF-8. */
gboolean dk_text_check_utf8 (DkText text, const char *file_name, GError **error);

/* The start of @text, short enough to quote in a message. */
char *dk_text_excerpt (DkText text);

/* A finite decimal number, and nothing else. */
gboolean dk_text_to_number (DkText text, double *number);
/* The same for a whole one, which may be written as 1.0. */
gboolean dk_text_to_int (DkText text, gint32 *value);
gboolean dk_number_to_int (double number, gint32 *value);

/* Writes the fewest digits that read back as @number, and returns @buffer. */
const char *dk_number_to_text (double number, char buffer[G_ASCII_DTOSTR_BUF_SIZE]);

/* Writes @value at @out, which has room for 11 bytes, and returns its end. Maps have millions of
 * small numbers, and printf would take most of the time of saving one. */
static inline char *
dk_int_print (char *out, gint64 value)
{
  guint32 rest = value < 0 ? -value : value;

  if (value < 0)
    *out++ = '-';
  for (guint32 more = rest / 10; more > 0; more /= 10)
    out++;
  char *end = out + 1;
  do
    *out-- = '0' + rest % 10;
  while ((rest /= 10) > 0);
  return end;
}

/* Sets @error to "@file_name: sentence" and returns FALSE. */
gboolean dk_file_error (GError **error, int code, const char *file_name, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
