/* Installing a campaign's pack, and updating the campaign that it is another version of. */
#pragma once

#include <gtk/gtk.h>

/* Unpacks on a thread, and then opens the campaign in @window. It reports its own errors. */
void dk_ui_install_pack (GtkWindow *window, const char *zip_path);
