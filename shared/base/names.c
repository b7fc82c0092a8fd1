#include "base/names.h"

static gboolean
is_device (const char *name)
{
  return g_regex_match_simple ("^(con|prn|aux|nul|conin\\$|conout\\$|(com|lpt)[0-9¹²³]) *(\\.|$)",
                               name, G_REGEX_CASELESS, 0);
}

char *
dk_name_make_portable (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  GString *text = g_string_new (g_strdelimit (valid, "\\/:*?\"<>|", '-'));

  for (char *at = text->str; *at != '\0'; at++)
    if ((guchar) *at < ' ')
      *at = ' ';
  while (text->len > 0 && strchr (". ", text->str[text->len - 1]) != NULL)
    g_string_truncate (text, text->len - 1);
  if (text->len == 0 || is_device (text->str))
    g_string_insert_c (text, (gssize) strcspn (text->str, "."), '_');
  return g_string_free (text, FALSE);
}

gboolean
dk_name_is_portable (const char *name)
{
  g_autofree char *portable = dk_name_make_portable (name);

  return g_str_equal (portable, name);
}

char *
dk_name_fold (const char *name)
{
  if (g_str_is_ascii (name) || !g_utf8_validate (name, -1, NULL))
    return g_ascii_strdown (name, -1);

  g_autofree char *folded = g_utf8_casefold (name, -1);
  return g_utf8_normalize (folded, -1, G_NORMALIZE_NFC);
}
