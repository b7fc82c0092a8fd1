#include "score.h"

#include "part.h"
#include "phrase.h"
#include "reverb.h"

#include <math.h>

#define LOUDNESS_SECONDS 3
#define SOFT_STROKE_GAIN 0.45
#define OFFBEAT_GAIN 0.85
/* Players are never exactly in time or equally loud, and sound mechanical if they are. */
#define LATE_SECONDS 0.007
#define SOFTEST_GAIN 0.88

typedef struct {
  double tempo, beats, swing, room, level, danger;
  GHashTable *parts, *phrases; /* by name */
  GPtrArray *seating;          /* owns the parts, in the order that they are mixed */
  GRand *rand, *danger_rand;   /* apart, so that a change to one layer leaves the other as it is */
  const Phrase *chords;        /* of the current section */
  guint n_bars;                /* before the current section */
} Score;

static const Setting score_settings[] = {
    {"tempo", G_STRUCT_OFFSET (Score, tempo)},
    {"beats", G_STRUCT_OFFSET (Score, beats)},
    {"swing", G_STRUCT_OFFSET (Score, swing)},
    {"room", G_STRUCT_OFFSET (Score, room)},
    {"level", G_STRUCT_OFFSET (Score, level)},
    {"danger", G_STRUCT_OFFSET (Score, danger)},
    {NULL},
};

/* Converts a time in bars, counted from the start of the current section. */
static double
score_seconds (const Score *score, double bars)
{
  double beat = (score->n_bars + bars) * score->beats;
  beat += score->swing * fabs (remainder (beat, 1));
  return beat * 60 / score->tempo;
}

static void
score_play_step (Score *score, Part *part, const Step *step, double time)
{
  GRand *rand = part->danger != 0 ? score->danger_rand : score->rand;
  double start = score_seconds (score, time);
  double length = score_seconds (score, time + step->length) - start;
  double gain = g_str_equal (step->word, "o") ? SOFT_STROKE_GAIN : 1;
  if (fabs (remainder (time * score->beats, 1)) > 0.01)
    gain *= OFFBEAT_GAIN;

  double pitches[MAX_STEP_PITCHES];
  guint n_pitches = step_pitches (step, score->chords, time, part->lowest, pitches);
  for (guint i = 0; i < n_pitches; i++) {
    double late = g_rand_double_range (rand, 0, LATE_SECONDS);
    double touch = g_rand_double_range (rand, SOFTEST_GAIN, 1);
    part_play (part, pitches[i], start + late, length, gain * touch, rand);
  }
}

static const Phrase *
score_find_phrase (const Score *score, const Line *line, const char *name)
{
  const Phrase *phrase = line_lookup (line, score->phrases, name);
  if (phrase->steps->len == 0)
    line_fail (line, "empty phrase", name);
  return phrase;
}

/* Performs each PART=PHRASE of the line over the current section. */
static void
score_play_parts (Score *score, const Line *line)
{
  const Phrase *chords = score->chords;
  if (!chords)
    line_fail (line, "a section must come before", line_word (line, 0));

  for (guint i = 0; i < line->settings->len; i++) {
    char **pair = line->settings->pdata[i];
    Part *part = line_lookup (line, score->parts, pair[0]);
    const Phrase *phrase = score_find_phrase (score, line, pair[1]);
    if (chords->n_bars % phrase->n_bars != 0)
      line_fail (line, "the section is not a whole number of repeats of", pair[1]);

    for (guint bar = 0; bar < chords->n_bars; bar += phrase->n_bars)
      for (guint s = 0; s < phrase->steps->len; s++) {
        const Step *step = &g_array_index (phrase->steps, Step, s);
        score_play_step (score, part, step, bar + step->start);
      }
  }
}

static void
score_read_line (Score *score, const Line *line, GHashTable *instruments)
{
  if (line_is (line, "music")) {
    line_read_settings (line, score_settings, score);
  } else if (line_is (line, "part")) {
    Part *part = part_new (line, instruments);
    g_ptr_array_add (score->seating, part);
    g_hash_table_insert (score->parts, (gpointer) line_word (line, 1), part);
  } else if (line_is (line, "phrase")) {
    const char *name = line_word (line, 1);
    if (!g_hash_table_contains (score->phrases, name))
      g_hash_table_insert (score->phrases, (gpointer) name, phrase_new ());
    phrase_append (g_hash_table_lookup (score->phrases, name), line);
  } else if (line_is (line, "section")) {
    score->n_bars += score->chords ? score->chords->n_bars : 0;
    score->chords = score_find_phrase (score, line, line_word (line, 1));
    score_play_parts (score, line);
  } else if (line_is (line, "with")) {
    score_play_parts (score, line);
  } else {
    line_fail (line, "unknown command", line_word (line, 0));
  }
}

/* Mixes the parts of one layer into a loop at `decibels`. */
static void
score_mix (const Score *score, gboolean danger, double decibels, Track *channels[2])
{
  guint length = seconds_to_samples (score_seconds (score, score->chords->n_bars));
  g_autoptr (Track) scratch = track_new (length);
  g_autoptr (Track) hall = track_new (length);
  channels[0] = track_new (length);
  channels[1] = track_new (length);
  for (guint i = 0; i < score->seating->len; i++) {
    const Part *part = score->seating->pdata[i];
    if ((part->danger != 0) == danger)
      part_mix (part, scratch, channels, hall);
  }
  reverb_add (hall, score->room, 1, channels, 2);

  double loudness = 0;
  for (guint c = 0; c < 2; c++) {
    /* The danger layer is heavy with drums. */
    if (danger)
      track_cut_rumble (channels[c]);
    track_wrap (channels[c], length);
    loudness += track_loudness (channels[c], LOUDNESS_SECONDS) / 2;
  }
  for (guint c = 0; c < 2; c++)
    track_scale (channels[c], decibels_to_gain (decibels) / loudness);
}

static gboolean
score_plays_layer (const Score *score, gboolean danger)
{
  for (guint i = 0; i < score->seating->len; i++) {
    const Part *part = score->seating->pdata[i];
    if ((part->danger != 0) == danger && part->strokes->len > 0)
      return TRUE;
  }
  return FALSE;
}

void
score_render (const char *path, GHashTable *instruments, Track *base[2], Track *danger[2])
{
  g_autoptr (GPtrArray) lines = notation_load (path);
  g_autoptr (GPtrArray) seating = g_ptr_array_new_with_free_func ((GDestroyNotify) part_free);
  g_autoptr (GHashTable) parts = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) phrases =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) phrase_free);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GRand) danger_rand = g_rand_new_with_seed (2);
  Score score = {.tempo = 120,
                 .beats = 4,
                 .room = 2,
                 .level = -21,
                 .danger = -3,
                 .parts = parts,
                 .phrases = phrases,
                 .seating = seating,
                 .rand = rand,
                 .danger_rand = danger_rand};

  for (guint i = 0; i < lines->len; i++)
    score_read_line (&score, lines->pdata[i], instruments);
  if (!score_plays_layer (&score, FALSE))
    g_error ("%s: the score plays nothing", path);
  if (score_plays_layer (&score, TRUE) != (danger != NULL))
    g_error ("%s: parts with danger=1 and an output for them go together", path);

  score_mix (&score, FALSE, score.level, base);
  if (danger)
    score_mix (&score, TRUE, score.level + score.danger, danger);
  for (guint c = 0; c < 2; c++) {
    track_limit (base[c]);
    if (danger)
      track_limit_over (danger[c], base[c]);
  }
}
