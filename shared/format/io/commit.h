/* Saving several files all or nothing.
 * A commit writes and syncs a temporary beside each file, writes a marker in the folder, moves the
 * temporaries into place, and removes the marker. Until the marker is there, the old files count;
 * from then on the new ones do, for everyone who reads through this module. The next commit
 * finishes one that was cut short. Links, permissions and owners are kept. A file that has
 * other names, or that Windows cannot replace while it is open, is written in place after the
 * marker.
 *
 * Every write to a user's file goes through here, under one rule: a file is replaced only while it
 * holds what the writer read from it. A forced write replaces it anyway, and keeps a copy as NAME~,
 * or NAME.2~ and so on where that is taken. */
#pragma once

#include <glib.h>

typedef struct DkCommit DkCommit;

typedef enum {
  DK_SAVE_DEFAULT = 0,
  DK_SAVE_FORCE = 1 << 0,     /* over outside changes, or over another level */
  DK_SAVE_SCRATCH = 1 << 1,   /* a throw-away snapshot: nothing is synced to disk */
  DK_SAVE_NO_COPIES = 1 << 2, /* forced in a folder that only this process writes, as a draft's */
} DkSaveFlags;

/* @folder, which holds the marker, is resolved. It is made if need be. */
DkCommit *dk_commit_new (const char *folder);
void dk_commit_free (DkCommit *commit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkCommit, dk_commit_free)

/* Has @path, where the caller read @seen or found nothing, hold @bytes. With NULL for those, a file
 * in the folder is put aside under the name of a copy. */
void dk_commit_add (DkCommit *commit, const char *path, GBytes *seen, GBytes *bytes);

/* Passes over files that are already right. Fails with DK_ERROR_CHANGED for a file that is not as
 * it was seen, and with DK_ERROR_EXISTS for one that was not seen at all. */
gboolean dk_commit_run (DkCommit *commit, DkSaveFlags flags, GError **error);

/* Whether the new files count. That can be so after a failure in the last steps too. */
gboolean dk_commit_took_effect (const DkCommit *commit);

/* dk_file_read_optional () for a file whose commits have their marker in @folder. */
gboolean dk_committed_read (const char *folder, const char *path, gsize limit, GBytes **bytes,
                            GError **error);

/* dk_folder_list (), with the files that a commit has yet to move into place. */
GPtrArray *dk_committed_list (const char *folder);

/* The path of the file in @folder that is called @name, or NULL. Like Windows and macOS, it passes
 * over letter case and the way that accents are composed. */
char *dk_committed_find (const char *folder, const char *name);

/* A commit of one file. */
gboolean dk_file_save (const char *path, GBytes *seen, GBytes *bytes, DkSaveFlags flags,
                       GError **error);
