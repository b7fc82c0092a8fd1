#include "base/system.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <io.h>
#include <locale.h>
#include <stdio.h>
#include <windows.h>

#include <shellapi.h>

static UINT outer_code_page;
static struct {
  GSourceFunc func;
  gpointer data;
} session_end;

static void
restore_console (void)
{
  (void) fflush (NULL);
  SetConsoleOutputCP (outer_code_page);
}

static void
show_in_box (const char *text)
{
  g_autofree wchar_t *wide = g_utf8_to_utf16 (text, -1, NULL, NULL, NULL);

  MessageBoxW (NULL, wide, L"Dragonkeep", MB_OK);
}

static void
print_out (const char *text)
{
  (void) fputs (text, stdout);
  (void) fflush (stdout);
}

static void
print_error (const char *text)
{
  (void) fputs (text, stderr);
  (void) fflush (stderr);
}

/* Has @stream pass UTF-8 as it is. FALSE if it leads nowhere, as in a program that was clicked. */
static gboolean
open_stream (FILE *stream, DWORD which)
{
  return GetFileType (GetStdHandle (which)) != FILE_TYPE_UNKNOWN &&
         _setmode (_fileno (stream), _O_BINARY) != -1;
}

void
dk_system_init (void)
{
  setlocale (LC_ALL, "");
  g_set_print_handler (open_stream (stdout, STD_OUTPUT_HANDLE) ? print_out : show_in_box);
  g_set_printerr_handler (open_stream (stderr, STD_ERROR_HANDLE) ? print_error : show_in_box);
  outer_code_page = GetConsoleOutputCP ();
  if (outer_code_page != 0 && SetConsoleOutputCP (CP_UTF8))
    (void) atexit (restore_console);
}

char *
dk_system_dup_program (void)
{
  wchar_t path[DK_PATH_MAX];

  return GetModuleFileNameW (NULL, path, DK_PATH_MAX) > 0
             ? g_utf16_to_utf8 (path, -1, NULL, NULL, NULL)
             : NULL;
}

char *
dk_system_name_program (const char *name)
{
  return g_strconcat (name, ".exe", NULL);
}

gboolean
dk_stderr_is_terminal (void)
{
  DWORD mode = 0;

  return GetConsoleMode (GetStdHandle (STD_ERROR_HANDLE), &mode);
}

GStrv
dk_command_split (const char *line, GError **error)
{
  g_autofree char *text = g_strstrip (g_strdup (line));
  g_autofree wchar_t *wide = g_utf8_to_utf16 (text, -1, NULL, NULL, NULL);
  int count = 0;
  wchar_t **wide_words = wide != NULL && *wide != 0 ? CommandLineToArgvW (wide, &count) : NULL;

  if (wide_words == NULL) {
    g_set_error_literal (error, G_SHELL_ERROR, G_SHELL_ERROR_EMPTY_STRING,
                         _ ("The command is empty."));
    return NULL;
  }

  GStrv words = g_new0 (char *, count + 1);
  for (int i = 0; i < count; i++)
    words[i] = g_utf16_to_utf8 (wide_words[i], -1, NULL, NULL, NULL);
  LocalFree (wide_words);
  return words;
}

/* GLib passes it on to new threads. */
void
dk_thread_lower_priority (void)
{
  SetThreadPriority (GetCurrentThread (), THREAD_PRIORITY_BELOW_NORMAL);
}

static BOOL CALLBACK
close_if_of (HWND window, LPARAM process)
{
  DWORD owner = 0;

  GetWindowThreadProcessId (window, &owner);
  if (owner == (DWORD) process && IsWindowVisible (window))
    PostMessageW (window, WM_CLOSE, 0, 0);
  return TRUE;
}

void
dk_process_ask_to_end (GSubprocess *process)
{
  const char *id = g_subprocess_get_identifier (process);

  if (id != NULL)
    EnumWindows (close_if_of, (LPARAM) g_ascii_strtoull (id, NULL, 10));
}

static LRESULT CALLBACK
on_message (HWND window, UINT message, WPARAM is_ending, LPARAM reason)
{
  if (message == WM_ENDSESSION && is_ending)
    session_end.func (session_end.data);
  return DefWindowProcW (window, message, is_ending, reason);
}

/* Only windows are told. This one is never shown, and the toolkit's loop serves it. */
void
dk_on_session_end (GSourceFunc func, gpointer data)
{
  const WNDCLASSW kind = {.lpfnWndProc = on_message,
                          .hInstance = GetModuleHandleW (NULL),
                          .lpszClassName = L"DragonkeepSession"};

  session_end.func = func;
  session_end.data = data;
  if (RegisterClassW (&kind) != 0)
    CreateWindowW (kind.lpszClassName, L"", 0, 0, 0, 0, 0, NULL, NULL, kind.hInstance, NULL);
}
