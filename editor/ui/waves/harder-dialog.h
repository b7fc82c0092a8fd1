/* The dialog that makes the next waves like the selected one, but harder. */
#pragma once

#include "ui/waves/wave-editor.h"

#include <gtk/gtk.h>

void dk_harder_dialog_show (GtkWidget *parent, DkWaveEditor *editor);
