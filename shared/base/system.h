/* All that differs between POSIX systems and Windows, and that GLib has no call for.
 * tests/check-portable keeps such calls out of every other module.
 *
 * Absolute paths have slashes on both, as in C:/Users/me, so that a part of one can be stored in a
 * user's file. Functions that fail set errno. EBUSY says that another program holds the file. */
#pragma once

#include <gio/gio.h>

#define DK_PATH_MAX 4096

/* @path joined to the folder @base, or else to the working folder, without . and .. steps. */
char *dk_path_absolute (const char *path, const char *base);

/* The absolute @path with its links followed, and spelled as on disk. NULL if it is missing. */
char *dk_path_real (const char *path);

/* @path as other programs expect it. */
char *dk_path_to_native (const char *path);

/* What follows the @length bytes of @start in @path, or NULL if the system takes @path to begin
 * otherwise. */
const char *dk_path_skip (const char *path, const char *start, gsize length);

/* Whether @path is there in this very letter case. */
gboolean dk_path_exists_as_spelled (const char *path);
gboolean dk_path_is_link (const char *path);

/* Whether this system can have a file called @name. See also base/names.h. */
gboolean dk_name_is_allowed (const char *name);

/* g_file_get_contents (), which keeps nobody from replacing the file meanwhile. */
gboolean dk_file_load (const char *path, char **data, gsize *size);

/* Whether @path is a file that may be written, or is free for one. */
gboolean dk_file_check_writable (const char *path);

/* Whether @path has to be written in place: it has other names, or it is open in a program that
 * lets others write it but not replace it. */
gboolean dk_file_is_shared (const char *path);

/* Makes the new file @path, with the owner and permissions of @model if that exists. */
gboolean dk_file_create (const char *path, const char *model, GBytes *bytes, gboolean durable);
gboolean dk_file_overwrite (const char *path, GBytes *bytes, gboolean durable);

/* Moves a file or a folder in one step. It replaces a file; a folder in the way is EEXIST. */
gboolean dk_file_rename (const char *from, const char *to);

/* Removes a file, a link or an empty folder. */
gboolean dk_file_remove (const char *path);

/* Fails with EEXIST if anything is there. */
gboolean dk_folder_make (const char *folder);

/* Has the names in @folder reach the disk, where its file system can. */
gboolean dk_folder_sync (const char *folder);

/* Locks hold against other threads and programs, and end with the process. Both functions return
 * -1 if they fail. The first waits its turn. The second makes @path, and fails at once with EBUSY
 * if it is locked. */
int dk_lock_folder (const char *folder);
int dk_lock_file (const char *path);
void dk_unlock (int lock);

/* Sets the locale, and has what is printed reach the user. dk_init () calls it. */
void dk_system_init (void);

/* The running executable, or NULL. */
char *dk_system_dup_program (void);

/* The file name of the program called @name. */
char *dk_system_name_program (const char *name);

gboolean dk_stderr_is_terminal (void);

/* The words of a command line that the user typed, by the quoting rules of the system. */
GStrv dk_command_split (const char *line, GError **error);

/* Has this thread, and those that it starts, give way to others. */
void dk_thread_lower_priority (void);

/* Asks @process to end as if its window had been closed. */
void dk_process_ask_to_end (GSubprocess *process);

/* Calls @func in the main loop when the user logs out, or the program is told to end. */
void dk_on_session_end (GSourceFunc func, gpointer data);

#ifdef G_OS_UNIX
/* Has the C library take this thread's text to be UTF-8, until the result is handed back. */
gpointer dk_thread_enter_utf8 (void);
void dk_thread_leave_utf8 (gpointer outer);
#endif
