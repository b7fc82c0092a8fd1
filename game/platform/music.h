/* A built-in tune: a loop, and a layer over it that rises with danger.
 * SDL_mixer streams only one file, so the two are decoded here, a buffer at a time on the mixer's
 * thread. Both give the same number of frames to every buffer, which keeps them in step. */
#pragma once

#include <glib.h>

#define DK_MUSIC_FADE_MS 600

typedef struct DkMusic DkMusic;

/* Fades in the tune @name, without danger; NULL if there is no such tune. The mixer must be open,
 * and only one tune can exist at a time. */
DkMusic *dk_music_start (const char *name, double volume);
void dk_music_stop (DkMusic *music);

/* Both from 0 to 1. Neither waits for the mixer. */
void dk_music_set_volume (DkMusic *music, double volume);
void dk_music_set_danger (DkMusic *music, double danger);
