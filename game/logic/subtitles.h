/* Subtitles in the SubRip (.srt) format. */
#pragma once

#include <glib.h>

typedef struct {
  double start, end; /* seconds */
  char *text;
} DkCue;

/* Returns DkCues. What is not a cue is passed over. */
GArray *dk_subtitles_parse (const char *text);

/* Those beside the clip @name in @folder; none if there is no such file. */
GArray *dk_subtitles_load (const char *folder, const char *name);

/* The words at @time, translated, or NULL. */
const char *dk_subtitles_at (const GArray *cues, double time);
