/* A video clip that is playing. Pictures and sound are each decoded on a thread of their own.
 * The sound that has been heard sets the clock, or without any the wall clock does; a picture is
 * shown when its time comes, and dropped if that has passed. */
#pragma once

#include "platform/audio.h"
#include "platform/canvas.h"

typedef struct DkClip DkClip;

/* How well pictures have kept time. Drift is from a picture's time to the clock as it was drawn. */
typedef struct {
  int shown, dropped;
  double total_drift, worst_drift; /* seconds */
} DkClipTiming;

/* Starts playing. Fails if the file cannot be played, or the game was built without video. */
DkClip *dk_clip_open (const char *path, DkAudio *audio, GError **error);
void dk_clip_free (DkClip *clip);

/* Draws the picture that is due, as large as fits @box. */
void dk_clip_draw (DkClip *clip, DkCanvas *canvas, DkRect box);

void dk_clip_set_paused (DkClip *clip, gboolean paused);
void dk_clip_seek (DkClip *clip, double time);

double dk_clip_get_time (DkClip *clip);
double dk_clip_get_duration (const DkClip *clip);
/* Whether it waits for the first picture, at the start or after a seek. */
gboolean dk_clip_is_waiting (DkClip *clip);
gboolean dk_clip_has_ended (DkClip *clip);
DkClipTiming dk_clip_get_timing (DkClip *clip);
