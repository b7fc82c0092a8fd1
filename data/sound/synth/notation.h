/* The line notation that instruments, effects and scores share.
 *
 * A line is a command, some plain words and some KEY=VALUE settings. Lines that are blank or open
 * with '#' are skipped. Every mistake stops the build with the file and line that hold it. */
#pragma once

#include <glib.h>

typedef struct {
  char *place;         /* "FILE:LINE" */
  GPtrArray *words;    /* of char *; the first is the command */
  GPtrArray *settings; /* of GStrv: key and value */
} Line;

/* Binds a key to a double at `offset` in a struct. A table of these ends with a NULL key. */
typedef struct {
  const char *key;
  gsize offset;
} Setting;

/* Returns the Lines of a file. */
GPtrArray *notation_load (const char *path);

G_NORETURN void line_fail (const Line *line, const char *problem, const char *word);
const char *line_word (const Line *line, guint index);
gboolean line_is (const Line *line, const char *command);
void line_read_settings (const Line *line, const Setting *known, gpointer target);

/* Reads a number, or a note name such as "F#4" as its frequency in hertz. */
double line_number (const Line *line, const char *word);

/* Finds `name` in a table of things defined earlier. */
gpointer line_lookup (const Line *line, GHashTable *table, const char *name);

/* Reads a letter and its accidental as a frequency in octave 0; `rest` is what follows them. */
double line_pitch_class (const Line *line, const char *word, const char **rest);

double semitones_to_ratio (double semitones);
