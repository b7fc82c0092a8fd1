/* The window that offers the library's kinds. A click adds one to the rules. */
#pragma once

#include "ui/rules/kind-dialogs.h"

void dk_library_window_show (GtkWidget *parent, DkRulesEditor *editor, DkKindAdded added);
