/* Music and sound effects, by name. Without a sound device every call does nothing.
 * An effect is one of its variations, taken in turn, and has few voices, so that a crowd of towers
 * is no louder than three. */
#pragma once

#include "model/level.h"

/* The mixer's format: signed 16-bit stereo at this rate. */
#define DK_AUDIO_RATE 44100

typedef struct DkAudio DkAudio;

DkAudio *dk_audio_new (void);
void dk_audio_free (DkAudio *audio);

/* Opens the sound device. That takes a moment, so it can wait for the first frame. */
void dk_audio_open (DkAudio *audio);
gboolean dk_audio_is_open (const DkAudio *audio);

/* Both from 0 to 1. */
void dk_audio_set_volumes (DkAudio *audio, double music, double effects);
double dk_audio_get_music_volume (const DkAudio *audio);

void dk_audio_play (DkAudio *audio, const char *name);

/* Plays "@name-@speaker" if there is such an effect, or else @name. All speakers together get no
 * more turns than @name alone; the @prominent ones have as many again, so no crowd shuts them out.
 */
void dk_audio_play_voice (DkAudio *audio, const char *name, const char *speaker,
                          gboolean prominent);

/* Loops the built-in piece @name, or @asset where that is not NULL and can be read. Asking for what
 * already plays changes nothing; a NULL @name is silence. */
void dk_audio_set_music (DkAudio *audio, const char *name, const DkAsset *asset);

/* Brings in the danger layer of the built-in piece that plays, from 0 (none) to 1 (all). The layer
 * glides there: all the way up in 1 s, and down in 3 s. Each piece starts at 0, and an asset has no
 * layer. Cheap enough for every frame. */
void dk_audio_set_danger (DkAudio *audio, double danger);
