/* The editor as an application: its command line, the actions of all windows, and the desk.
 * Each start is a process of its own, so one editor's crash cannot take another along. */
#pragma once

#include <adwaita.h>

GtkApplication *dk_app_new (void);
