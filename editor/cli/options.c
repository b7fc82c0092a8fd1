#include "options.h"

#include "format/io/text.h"
#include "play/solver/tuner.h"

#include <glib/gi18n.h>

#define REFUSE(error, ...)                                                                         \
  (g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, __VA_ARGS__), FALSE)

const DkChoice dk_off_or_auto[] = {{"off"}, {"auto"}, {NULL}};

gboolean
dk_option_require (const char *option, const char *text, GError **error)
{
  return text != NULL || REFUSE (error, _ ("This command needs %s."), option);
}

static gboolean
read_whole (const char *option, const char *text, gint64 min, gint64 max, gint64 *value,
            GError **error)
{
  return text == NULL || g_ascii_string_to_signed (text, 10, min, max, value, NULL) ||
         REFUSE (error, _ ("%s takes a whole number from %.0f to %.0f, not “%s”."), option,
                 (double) min, (double) max, text);
}

gboolean
dk_option_int (const char *option, const char *text, int min, int max, int *value, GError **error)
{
  gint64 wide = *value;

  if (!read_whole (option, text, min, max, &wide, error))
    return FALSE;
  *value = (int) wide;
  return TRUE;
}

gboolean
dk_option_seed (const char *text, guint32 *seed, GError **error)
{
  gint64 wide = *seed;

  if (!read_whole ("--seed", text, 0, G_MAXUINT32, &wide, error))
    return FALSE;
  *seed = (guint32) wide;
  return TRUE;
}

gboolean
dk_option_seconds (const char *text, double *seconds, GError **error)
{
  return text == NULL || (dk_text_to_number (dk_text_of_string (text), seconds) && *seconds > 0) ||
         REFUSE (error, _ ("--seconds takes a number above 0, such as 2.5, not “%s”."), text);
}

gboolean
dk_option_size (const char *text, int *width, int *height, GError **error)
{
  if (text == NULL)
    return TRUE;

  g_auto (GStrv) sides = g_strsplit_set (text, "xX", 2);
  return (g_strv_length (sides) == 2 && dk_option_int ("", sides[0], 1, G_MAXINT, width, NULL) &&
          dk_option_int ("", sides[1], 1, G_MAXINT, height, NULL)) ||
         REFUSE (error, _ ("--size takes a width and a height, such as 28x15, not “%s”."), text);
}

gboolean
dk_option_curve (const char *text, int *first, int *last, GError **error)
{
  if (text == NULL)
    return TRUE;

  g_auto (GStrv) ends = g_strsplit (text, "-", 2);
  return (ends[0] != NULL &&
          dk_option_int ("", ends[0], DK_TUNE_LOWEST, DK_TUNE_HIGHEST, first, NULL) &&
          dk_option_int ("", ends[ends[1] != NULL], DK_TUNE_LOWEST, DK_TUNE_HIGHEST, last, NULL)) ||
         REFUSE (error, _ ("--curve takes difficulties from %d to %d, such as 40-85, not “%s”."),
                 DK_TUNE_LOWEST, DK_TUNE_HIGHEST, text);
}

gboolean
dk_option_choice (const char *option, const char *text, const DkChoice *choices, int *index,
                  GError **error)
{
  if (text == NULL)
    return TRUE;

  g_autofree char *keys = dk_choices_list (choices);
  *index = dk_choice_find (choices, text);
  return *index >= 0 || REFUSE (error, _ ("%s takes one of %s, not “%s”."), option, keys, text);
}
