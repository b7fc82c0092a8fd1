/* Working out which files are a level's, from the path that the user gave. */
#pragma once

#include "model/problem.h"

/* The arguments are those of dk_level_open (). Sets @folder and all of @paths, also for files
 * that are not there. A file that the user declined, by naming it "", is marked in @declined. */
gboolean dk_level_files_find (const char *path, const char *waves, const char *config,
                              char **folder, char *paths[DK_N_FILES], gboolean declined[DK_N_FILES],
                              GError **error);

/* Where @file is in @folder, in any letter case, or else where it would go. */
char *dk_level_file_path (const char *folder, DkLevelFile file);

/* @path with its folder resolved. The file itself may be a link. */
char *dk_path_in_resolved_folder (const char *path);
