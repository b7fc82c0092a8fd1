#include "platform/music.h"

#include "base/paths.h"
#include "platform/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <string.h>
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#define CHANNELS 2
#define BLOCK_FRAMES 512
/* What a gain may change by from one frame to the next. */
#define FADE_STEP (1000.0 / (DK_MUSIC_FADE_MS * DK_AUDIO_RATE))
#define RISE_STEP (1.0 / DK_AUDIO_RATE)
#define FALL_STEP (1.0 / (3 * DK_AUDIO_RATE))
/* Shares of 0 to 1 pass between the threads as whole numbers up to this. */
#define WHOLE 65536

struct DkMusic {
  int volume, danger; /* atomic */

  /* The mixer's own, once the tune has started. */
  OggVorbis_File *base, *layer; /* the layer may be NULL */
  gint64 length, position;      /* in frames */
  double fade, layer_gain;
};

static size_t
source_read (void *to, size_t size, size_t count, void *source)
{
  return SDL_RWread (source, to, size, count);
}

static int
source_seek (void *source, ogg_int64_t offset, int whence)
{
  return SDL_RWseek (source, offset, whence) < 0 ? -1 : 0;
}

static int
source_close (void *source)
{
  return SDL_RWclose (source);
}

static long
source_tell (void *source)
{
  return (long) SDL_RWtell (source);
}

static void
stream_free (OggVorbis_File *stream)
{
  ov_clear (stream);
  g_free (stream);
}

/* Reads only the headers and the length. SDL opens the file, as it takes UTF-8 paths everywhere. */
static OggVorbis_File *
stream_open (const char *name, const char *suffix)
{
  static const ov_callbacks callbacks = {source_read, source_seek, source_close, source_tell};
  g_autofree char *file = g_strdup_printf ("music-%s%s.ogg", name, suffix);
  g_autofree char *path = dk_data_path ("sound", file, NULL);
  SDL_RWops *source = SDL_RWFromFile (path, "rb");

  if (source == NULL)
    return NULL;

  OggVorbis_File *stream = g_new (OggVorbis_File, 1);
  if (ov_open_callbacks (source, stream, NULL, 0, callbacks) != 0) {
    SDL_RWclose (source);
    g_free (stream);
    return NULL;
  }

  const vorbis_info *info = ov_info (stream, 0);
  if (ov_streams (stream) != 1 || info->channels != CHANNELS || info->rate != DK_AUDIO_RATE ||
      ov_pcm_total (stream, -1) <= 0)
    g_clear_pointer (&stream, stream_free);
  return stream;
}

/* What a missing or damaged stream cannot give is silence. */
static void
stream_read (OggVorbis_File *stream, gint16 *samples, int frames)
{
  char *bytes = (char *) samples;
  int left = frames * CHANNELS * (int) sizeof *samples;

  while (stream != NULL && left > 0) {
    long size =
        ov_read (stream, bytes, left, G_BYTE_ORDER == G_BIG_ENDIAN, sizeof *samples, TRUE, NULL);

    if (size <= 0)
      break;
    bytes += size;
    left -= (int) size;
  }
  memset (bytes, 0, left);
}

static void
mix_block (DkMusic *music, gint16 *out, int frames)
{
  double volume = (double) g_atomic_int_get (&music->volume) / WHOLE;
  double danger = (double) g_atomic_int_get (&music->danger) / WHOLE;
  gint16 base[BLOCK_FRAMES * CHANNELS], layer[BLOCK_FRAMES * CHANNELS];

  stream_read (music->base, base, frames);
  stream_read (music->layer, layer, frames);
  for (int frame = 0; frame < frames; frame++) {
    music->fade = MIN (music->fade + FADE_STEP, 1);
    music->layer_gain += CLAMP (danger - music->layer_gain, -FALL_STEP, RISE_STEP);
    for (int i = frame * CHANNELS; i < (frame + 1) * CHANNELS; i++) {
      int sum = out[i] + (int) ((base[i] + layer[i] * music->layer_gain) * music->fade * volume);

      out[i] = (gint16) CLAMP (sum, G_MININT16, G_MAXINT16);
    }
  }
}

/* Adds the tune to the effects that @bytes already holds. */
static void SDLCALL
mix (void *data, Uint8 *bytes, int size)
{
  DkMusic *music = data;
  gint16 *out = (gint16 *) bytes;

  for (int left = size / (CHANNELS * (int) sizeof *out); left > 0;) {
    int frames = (int) MIN (MIN (left, BLOCK_FRAMES), music->length - music->position);

    mix_block (music, out, frames);
    out += frames * CHANNELS;
    left -= frames;
    music->position = (music->position + frames) % music->length;
    if (music->position == 0) {
      ov_pcm_seek (music->base, 0);
      if (music->layer != NULL)
        ov_pcm_seek (music->layer, 0);
    }
  }
}

DkMusic *
dk_music_start (const char *name, double volume)
{
  OggVorbis_File *base = stream_open (name, "");

  if (base == NULL)
    return NULL;

  DkMusic *music = g_new0 (DkMusic, 1);
  music->base = base;
  music->layer = stream_open (name, "-danger");
  music->length = ov_pcm_total (base, -1);
  dk_music_set_volume (music, volume);
  /* Not Mix_HookMusic (): a clip takes that, and clears it whenever it is freed. */
  Mix_SetPostMix (mix, music);
  return music;
}

void
dk_music_stop (DkMusic *music)
{
  /* This waits for a mix () that is under way. */
  Mix_SetPostMix (NULL, NULL);
  g_clear_pointer (&music->layer, stream_free);
  stream_free (music->base);
  g_free (music);
}

/* What is not a number counts as 0. */
static int
to_whole (double share)
{
  return share > 0 ? (int) (MIN (share, 1) * WHOLE) : 0;
}

void
dk_music_set_volume (DkMusic *music, double volume)
{
  g_atomic_int_set (&music->volume, to_whole (volume));
}

void
dk_music_set_danger (DkMusic *music, double danger)
{
  g_atomic_int_set (&music->danger, to_whole (danger));
}
