#include "format/io/text.h"

#include "base/error.h"

#include <glib/gi18n.h>
#include <math.h>

#define EXCERPT_BYTES 40

DkText
dk_text_of_bytes (GBytes *bytes)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);

  return size > 0 ? (DkText){data, data + size} : dk_text_of_string ("");
}

DkText
dk_text_of_string (const char *string)
{
  return (DkText){string, string + strlen (string)};
}

DkText
dk_text_skip_bom (DkText text)
{
  if (dk_text_length (text) >= 3 && memcmp (text.start, "\xef\xbb\xbf", 3) == 0)
    text.start += 3;
  return text;
}

const char *
dk_text_find (DkText text, const char *word)
{
  const gsize length = strlen (word);

  for (; dk_text_length (text) >= length; text.start++) {
    text.start =
        length > 0 ? memchr (text.start, *word, dk_text_length (text) - length + 1) : text.start;
    if (text.start == NULL || memcmp (text.start, word, length) == 0)
      return text.start;
  }
  return NULL;
}

DkText
dk_text_trim (DkText text)
{
  while (text.start < text.end) {
    gboolean pair = dk_text_length (text) >= 2;

    if (g_ascii_isspace (*text.start))
      text.start++;
    else if (g_ascii_isspace (text.end[-1]))
      text.end--;
    else if (pair && memcmp (text.start, DK_NO_BREAK_SPACE, 2) == 0)
      text.start += 2;
    else if (pair && memcmp (text.end - 2, DK_NO_BREAK_SPACE, 2) == 0)
      text.end -= 2;
    else
      break;
  }
  return text;
}

const char *
dk_text_line_end (DkText text)
{
  const char *feed = memchr (text.start, '\n', dk_text_length (text));

  if (feed == NULL)
    return memchr (text.start, '\r', dk_text_length (text)) != NULL ? "\r" : "\n";
  return feed > text.start && feed[-1] == '\r' ? "\r\n" : "\n";
}

gboolean
dk_text_check_utf8 (DkText text, const char *file_name, GError **error)
{
  const char *bad = NULL;
  int line = 1;

  if (g_utf8_validate_len (text.start, dk_text_length (text), &bad))
    return TRUE;
  for (const char *at = text.start; at < bad; at++)
    line += *at == '\n';
  return dk_file_error (error, DK_ERROR_INVALID, file_name,
                        _ ("Line %d is not UTF-8 text. Save the file as UTF-8."), line);
}

char *
dk_text_excerpt (DkText text)
{
  const char *end = text.start;

  while (end < text.end && *end != '\n' && *end != '\r' && end - text.start < EXCERPT_BYTES)
    end++;
  while (end > text.start && end < text.end && (*end & 0xc0) == 0x80)
    end--;
  g_autofree char *valid = g_utf8_make_valid (text.start, end - text.start);
  return g_strconcat (valid, end < text.end && *end != '\n' && *end != '\r' ? "…" : "", NULL);
}

gboolean
dk_text_to_number (DkText text, double *number)
{
  char digits[64];
  char *end = NULL;

  text = dk_text_trim (text);
  gsize length = dk_text_length (text);
  if (length == 0 || length >= sizeof digits)
    return FALSE;
  memcpy (digits, text.start, length);
  digits[length] = '\0';
  *number = g_ascii_strtod (digits, &end);
  return strspn (digits, "0123456789+-.eE") == length && *end == '\0' && isfinite (*number);
}

gboolean
dk_number_to_int (double number, gint32 *value)
{
  if (number != floor (number) || number < G_MININT32 || number > G_MAXINT32)
    return FALSE;
  *value = (gint32) number;
  return TRUE;
}

gboolean
dk_text_to_int (DkText text, gint32 *value)
{
  double number = 0;

  return dk_text_to_number (text, &number) && dk_number_to_int (number, value);
}

const char *
dk_number_to_text (double number, char buffer[G_ASCII_DTOSTR_BUF_SIZE])
{
  static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++) {
    g_ascii_formatd (buffer, G_ASCII_DTOSTR_BUF_SIZE, formats[i], number == 0 ? 0 : number);
    if (g_ascii_strtod (buffer, NULL) == number)
      break;
  }
  return buffer;
}

gboolean
dk_file_error (GError **error, int code, const char *file_name, const char *format, ...)
{
  g_autofree char *name = g_filename_display_name (file_name);
  va_list args;

  va_start (args, format);
  g_autofree char *sentence = g_strdup_vprintf (format, args);
  va_end (args);
  /* It may quote a library's message, which may quote half a character. */
  g_autofree char *valid = g_utf8_make_valid (sentence, -1);
  g_set_error (error, DK_ERROR, code, "%s: %s", name, valid);
  return FALSE;
}
