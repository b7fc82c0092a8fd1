/* Drives the real editor window, in this process, with real pointer and key events from xdotool.
 * Each function returns once the window has handled its events and drawn a frame. */
#pragma once

#include "support/support.h"
#include "ui/widgets/file-chooser.h"
#include "ui/window/window.h"

/* In place of dk_test_init (). */
void dk_driver_init (int *argc, char ***argv);

/* Opens a window on the level at @path, or on the launcher for NULL. */
GtkWidget *dk_driver_open (const char *path);
/* Takes @level, and shows it untitled. */
GtkWidget *dk_driver_open_level (DkLevel *level);
/* Destroys all windows and dialogs without asking. */
void dk_driver_close (void);

/* All windows and dialogs, the newest first. The caller owns the list and a reference to each. */
GList *dk_driver_list_windows (void);

/* Waits until all events so far have reached this process. */
void dk_driver_sync (void);
/* Waits until the windows have handled all events so far and drawn a frame. */
void dk_driver_settle (void);

/* NULL while the window shows the launcher. */
DkDocument *dk_driver_document (GtkWidget *window);

/* The first mapped widget, in any window, dialog or popover, whose widget name (by default its
 * type's name), label text or tooltip is @text. The first waits for one; the second gives NULL. */
GtkWidget *dk_driver_find (const char *text);
GtkWidget *dk_driver_peek (const char *text);

/* Points are in @widget's coordinates. */
DkCell dk_driver_to_screen (GtkWidget *widget, double x, double y);
void dk_driver_click (GtkWidget *widget);
void dk_driver_click_at (GtkWidget *widget, double x, double y, int button);
void dk_driver_point_at (GtkWidget *widget, double x, double y);
void dk_driver_drag (GtkWidget *widget, double x0, double y0, double x1, double y1);

/* Any xdotool command: "key ctrl+z", "type Park", "keydown shift", "mousedown 1". */
void dk_driver_send (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* GTK's file chooser leaks, so these tests are linked with a stand-in for it; test-chooser.c tries
 * the real one. The action of the stand-in that is open, or -1. */
int dk_driver_peek_chooser (void);
void dk_driver_cancel_chooser (void);
/* Answers the one that is open, or about to be, with @path. */
void dk_driver_choose_file (const char *path);

/* Saves a picture of the screen as @name.png in $DK_SCREENSHOTS, if that is set. */
void dk_driver_screenshot (const char *name);
