#include "phrase.h"

#include <math.h>

#define EPSILON 1e-6

typedef struct {
  const char *suffix;
  guint n_tones;
  int semitones[MAX_STEP_PITCHES];
} ChordKind;

static const ChordKind chord_kinds[] = {
    {"", 3, {0, 4, 7}},    {"m", 3, {0, 3, 7}},     {"sus", 3, {0, 5, 7}},
    {"dim", 3, {0, 3, 6}}, {"7", 4, {0, 4, 7, 10}}, {"m7", 4, {0, 3, 7, 10}},
};

Phrase *
phrase_new (void)
{
  Phrase *phrase = g_new0 (Phrase, 1);
  phrase->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  return phrase;
}

void
phrase_free (Phrase *phrase)
{
  g_array_unref (phrase->steps);
  g_free (phrase);
}

static void
phrase_append_word (Phrase *phrase, const Step *step)
{
  if (g_str_equal (step->word, "-")) {
    if (phrase->steps->len == 0)
      line_fail (step->line, "nothing to hold with", step->word);
    Step *last = &g_array_index (phrase->steps, Step, phrase->steps->len - 1);
    last->length = step->start + step->length - last->start;
  } else if (!g_str_equal (step->word, ".")) {
    g_array_append_vals (phrase->steps, step, 1);
  }
}

void
phrase_append (Phrase *phrase, const Line *line)
{
  for (guint first = 2, end; first < line->words->len; first = end + 1) {
    end = first;
    while (end < line->words->len && !g_str_equal (line_word (line, end), "|"))
      end++;

    for (guint i = first; i < end; i++) {
      double share = 1.0 / (end - first);
      Step step = {line, line_word (line, i), phrase->n_bars + (i - first) * share, share};
      phrase_append_word (phrase, &step);
    }
    phrase->n_bars++;
  }
}

/* Returns the kind of the chord that sounds at `time`, and its root in hertz. */
static const ChordKind *
chord_at (const Phrase *chords, double time, double *root)
{
  const Step *step = &g_array_index (chords->steps, Step, chords->steps->len - 1);
  while (step->start > time + EPSILON && step > &g_array_index (chords->steps, Step, 0))
    step--;

  const char *suffix;
  *root = line_pitch_class (step->line, step->word, &suffix);
  for (guint i = 0; i < G_N_ELEMENTS (chord_kinds); i++)
    if (g_str_equal (chord_kinds[i].suffix, suffix))
      return &chord_kinds[i];
  line_fail (step->line, "unknown chord", step->word);
}

/* Moves `hz` into the octave that starts at `lowest`. */
static double
pitch_fold (double hz, double lowest)
{
  return hz * exp2 (ceil (log2 (lowest / hz) - EPSILON));
}

guint
step_pitches (const Step *step, const Phrase *chords, double time, double lowest,
              double pitches[MAX_STEP_PITCHES])
{
  double root;
  const ChordKind *chord = chord_at (chords, time, &root);
  char letter = step->word[1] ? '\0' : step->word[0];

  if (letter == '*') {
    for (guint i = 0; i < chord->n_tones; i++)
      pitches[i] = pitch_fold (root * semitones_to_ratio (chord->semitones[i]), lowest);
    return chord->n_tones;
  }

  if (letter >= '1' && letter <= '9') {
    /* Counted on the triad alone, so that a pattern keeps its shape under a seventh chord. */
    int tone = letter - '1';
    int semitones = chord->semitones[tone % 3] + 12 * (tone / 3);
    pitches[0] = pitch_fold (root, lowest) * semitones_to_ratio (semitones);
  } else if (letter == 'x' || letter == 'o') {
    pitches[0] = lowest;
  } else {
    pitches[0] = line_number (step->line, step->word);
  }
  return 1;
}
