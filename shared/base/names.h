/* File names that every system can have. Windows is the strictest: it forbids \ / : * ? " < > |,
 * a dot or a space at the end, and the names of its devices, such as "con" and "aux.png". */
#pragma once

#include <glib.h>

gboolean dk_name_is_portable (const char *name);

/* @name, changed as little as it takes. */
char *dk_name_make_portable (const char *name);

/* Equal for names that Windows or macOS would take for one: it passes over letter case and the way
 * that accents are composed. */
char *dk_name_fold (const char *name);
