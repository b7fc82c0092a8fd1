/* The command palette: type a few letters of any command, and run it. */
#pragma once

#include <adwaita.h>

/* Whether the action called @name, such as "map.cut", can be used in @window now. */
typedef gboolean (*DkActionTest) (GtkWindow *window, const char *name);

void dk_command_palette_present (GtkWindow *window, DkActionTest can);
