/* The window. It shows the canvas, and chooses the canvas's size: its own size in pixels, or a
 * smaller one that is stretched once the machine has proved too slow for that. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef struct DkGameWindow DkGameWindow;

/* The window is as large as asked, or a whole multiple of that on a dense screen, such as 4K. */
DkGameWindow *dk_game_window_new (int width, int height, gboolean full_screen, GError **error);
void dk_game_window_free (DkGameWindow *window);

/* @subject, which may be NULL, goes before the game's @name. */
void dk_game_window_set_title (DkGameWindow *window, const char *subject, const char *name);
void dk_game_window_set_full_screen (DkGameWindow *window, gboolean full_screen);

/* The size that pointer events refer to. */
void dk_game_window_get_size (DkGameWindow *window, int *width, int *height);
void dk_game_window_get_canvas_size (DkGameWindow *window, int *width, int *height);

/* Shows @frame. */
void dk_game_window_present (DkGameWindow *window, cairo_surface_t *frame);

/* Reports that painting a frame took @seconds, so that the window can judge the machine. */
void dk_game_window_note_effort (DkGameWindow *window, double seconds);

/* Sleeps until the next frame is due. */
void dk_game_window_pace (DkGameWindow *window);

void dk_game_window_raise (DkGameWindow *window);
