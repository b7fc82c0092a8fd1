/* Any text, made fit to be shown on one line. */
#pragma once

#include <glib.h>

/* Copies as much of @text as fits @size bytes, with a space for each letter that does not show. */
void dk_copy_as_line (char *line, gsize size, const char *text);
