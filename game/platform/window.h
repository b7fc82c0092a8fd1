/* The window. It shows the canvas, and chooses the canvas's size: its own size in pixels, or a
 * smaller one that is stretched once the machine has proved too slow for that. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef struct DkWindow DkWindow;

DkWindow *dk_window_new (int width, int height, gboolean full_screen, GError **error);
void dk_window_free (DkWindow *window);

/* @subject, which may be NULL, goes before the game's @name. */
void dk_window_set_title (DkWindow *window, const char *subject, const char *name);
void dk_window_set_full_screen (DkWindow *window, gboolean full_screen);

/* The size that pointer events refer to. */
void dk_window_get_size (DkWindow *window, int *width, int *height);
void dk_window_get_canvas_size (DkWindow *window, int *width, int *height);

/* Shows @frame. */
void dk_window_present (DkWindow *window, cairo_surface_t *frame);

/* Reports that painting a frame took @seconds, so that the window can judge the machine. */
void dk_window_note_effort (DkWindow *window, double seconds);

/* Sleeps until the next frame is due. */
void dk_window_pace (DkWindow *window);
