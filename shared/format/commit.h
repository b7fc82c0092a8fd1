/* Saving several files all or nothing.
 * A commit writes and syncs a temporary beside each file, writes a marker in the folder, moves the
 * temporaries into place, and removes the marker. Until the marker is there, the old files count;
 * from then on the new ones do, for everyone who reads through this module. The next commit
 * finishes one that was cut short. Links, permissions and owners are kept. */
#pragma once

#include <glib.h>

typedef struct DkCommit DkCommit;

/* @folder, which holds the marker, is resolved. It is made if need be. */
DkCommit *dk_commit_new (const char *folder);
void dk_commit_free (DkCommit *commit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkCommit, dk_commit_free)

/* Has @path hold @bytes. With NULL, a file in the folder is put aside under its name plus "~". */
void dk_commit_add (DkCommit *commit, const char *path, GBytes *bytes);

gboolean dk_commit_run (DkCommit *commit, gboolean durable, GError **error);

/* Whether the new files count. That can be so after a failure in the last steps too. */
gboolean dk_commit_took_effect (const DkCommit *commit);

/* dk_file_read_optional () for a file whose commits have their marker in @folder. */
gboolean dk_committed_read (const char *folder, const char *path, gsize limit, GBytes **bytes,
                            GError **error);

/* dk_folder_list (), with the files that a commit has yet to move into place. */
GPtrArray *dk_committed_list (const char *folder);

/* The path of the file in @folder that is called @name in any letter case, or NULL. */
char *dk_committed_find (const char *folder, const char *name);

/* A durable commit of one file. */
gboolean dk_file_save (const char *path, GBytes *bytes, GError **error);
