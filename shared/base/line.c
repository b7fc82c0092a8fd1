#include "base/line.h"

void
dk_copy_as_line (char *line, gsize size, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  gsize length = 0;

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at)) {
    const gunichar letter = g_utf8_get_char (at);
    const gboolean shows = g_unichar_isgraph (letter) && !g_unichar_isspace (letter);

    if (length + g_unichar_to_utf8 (letter, NULL) >= size)
      break;
    length += g_unichar_to_utf8 (shows ? letter : ' ', line + length);
  }
  line[length] = '\0';
}
