#include "platform/language.h"

#include <glib/gi18n.h>
#include <locale.h>

const DkChoice dk_languages[DK_N_LANGUAGES + 1] = {
    {"system", N_ ("System")}, {"en", "English"}, {"zh_CN", "简体中文"}, {NULL}};

static const char *system_language, *system_locale;

void
dk_language_init (void)
{
  system_language = g_intern_string (g_getenv ("LANGUAGE"));
  system_locale = g_intern_string (setlocale (LC_MESSAGES, NULL));

  /* GLib decides once whether to translate at all, and would say no for good in a locale that we
   * have no catalogue for. In the C locale it says yes. */
  setlocale (LC_MESSAGES, "C");
  const char *volatile asked = g_dgettext (GETTEXT_PACKAGE, "Dragonkeep");
  (void) asked;
  setlocale (LC_MESSAGES, system_locale);
}

void
dk_language_set (int language)
{
  const char *wanted = language == 0 ? system_language : dk_languages[language].key;

  if (wanted != NULL)
    g_setenv ("LANGUAGE", wanted, TRUE);
  else
    g_unsetenv ("LANGUAGE");
  /* gettext ignores LANGUAGE in the C locale. */
  setlocale (LC_MESSAGES,
             language != 0 && g_strcmp0 (system_locale, "C") == 0 ? "C.UTF-8" : system_locale);
  /* This makes it forget the translations that it has looked up. */
  textdomain (GETTEXT_PACKAGE);
}
