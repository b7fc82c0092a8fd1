#include "base/system.h"

#include <glib-unix.h>
#include <locale.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#define NICENESS 10

void
dk_system_init (void)
{
  setlocale (LC_ALL, "");
}

char *
dk_system_dup_program (void)
{
  return g_file_read_link ("/proc/self/exe", NULL);
}

char *
dk_system_name_program (const char *name)
{
  return g_strdup (name);
}

gboolean
dk_stderr_is_terminal (void)
{
  return isatty (STDERR_FILENO);
}

GStrv
dk_command_split (const char *line, GError **error)
{
  GStrv words = NULL;

  return g_shell_parse_argv (line, NULL, &words, error) ? words : NULL;
}

/* On Linux the value is the thread's own. */
void
dk_thread_lower_priority (void)
{
  setpriority (PRIO_PROCESS, 0, MAX (NICENESS, getpriority (PRIO_PROCESS, 0)));
}

void
dk_process_ask_to_end (GSubprocess *process)
{
  g_subprocess_send_signal (process, SIGTERM);
}

void
dk_on_session_end (GSourceFunc func, gpointer data)
{
  g_unix_signal_add (SIGTERM, func, data);
  g_unix_signal_add (SIGINT, func, data);
}

gpointer
dk_thread_enter_utf8 (void)
{
  locale_t utf8 = newlocale (LC_CTYPE_MASK, "C.UTF-8", duplocale (LC_GLOBAL_LOCALE));

  return utf8 != NULL ? uselocale (utf8) : NULL;
}

void
dk_thread_leave_utf8 (gpointer outer)
{
  if (outer != NULL)
    freelocale (uselocale (outer));
}
