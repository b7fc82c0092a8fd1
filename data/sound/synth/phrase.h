/* A phrase is some bars of music. The words of a bar share its time equally: '-' holds the word
 * before, and '.' is a rest. Any other word is a step: a note, a chord symbol, a drum stroke or a
 * tone of the current chord. Times are counted in bars. A phrase repeats for as long as needed. */
#pragma once

#include "notation.h"

typedef struct {
  const Line *line;
  const char *word;
  double start, length;
} Step;

typedef struct {
  GArray *steps; /* of Step */
  guint n_bars;
} Phrase;

#define MAX_STEP_PITCHES 4

Phrase *phrase_new (void);
void phrase_free (Phrase *phrase);

/* Adds the bars of "phrase NAME WORD... | WORD...". The line must outlive the phrase. */
void phrase_append (Phrase *phrase, const Line *line);

/* Finds the frequencies that `step` sounds at `time` over the phrase `chords`, and returns how many
 * there are. Chord tones are voiced upwards from `lowest` hertz, and drums are tuned to it. */
guint step_pitches (const Step *step, const Phrase *chords, double time, double lowest,
                    double pitches[MAX_STEP_PITCHES]);
