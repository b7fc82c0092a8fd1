#include "core/folders.h"

#include <ftw.h>
#include <stdio.h>

static int
remove_entry (const char *path, const struct stat *status, int type, struct FTW *walk)
{
  (void) remove (path);
  return 0;
}

void
dk_folder_remove (const char *path)
{
  nftw (path, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}
