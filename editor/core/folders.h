/* Removing the folders that the editor itself made: drafts and play-test snapshots. */
#pragma once

/* Removes @path with all that is in it, as far as it can. Links are not followed. */
void dk_folder_remove (const char *path);
