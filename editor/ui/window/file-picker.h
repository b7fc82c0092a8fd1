/* The dialog that asks which files make up a level, where their names do not say. */
#pragma once

#include <gtk/gtk.h>

/* The arguments are those of dk_level_open (). */
typedef void (*DkFilesPicked) (GtkWindow *parent, const char *map, const char *waves,
                               const char *config);

/* Offers the files in the folder that @path is, or lies in. */
void dk_file_picker_present (GtkWindow *parent, const char *path, DkFilesPicked picked);
