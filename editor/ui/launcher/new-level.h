/* The New Level dialog: a template or a generated level, with a title and a size. */
#pragma once

#include "model/level.h"

#include <gtk/gtk.h>

/* Takes @level. */
typedef void (*DkLevelMade) (GtkWidget *widget, DkLevel *level);

/* @made is not called if the user cancels. */
void dk_new_level_ask (GtkWidget *widget, DkLevelMade made);
