#include "platform/audio.h"

#include "base/paths.h"
#include "platform/music.h"
#include "platform/ogg-flac.h"

#include <SDL.h>
#include <SDL_mixer.h>

#define VOICES 20
#define VOICES_AN_EFFECT 3
#define MIN_GAP (45 * G_TIME_SPAN_MILLISECOND)
#define BUFFER_FRAMES 512

/* The sounds that count against one of these take turns. */
typedef struct {
  gint64 played_at;
} Limit;

typedef struct {
  GPtrArray *variations; /* of Mix_Chunk */
  guint turn;
  Limit limit, prominent_limit;
} Effect;

struct DkAudio {
  gboolean open;
  GHashTable *effects;
  const Limit *voices[VOICES];
  double music_volume, effects_volume;
  DkMusic *tune;          /* built in */
  Mix_Music *music;       /* a level's own */
  const char *music_name; /* interned */
  GBytes *music_bytes, *playable_bytes;
};

static void
effect_free (gpointer data)
{
  Effect *effect = data;

  g_ptr_array_unref (effect->variations);
  g_free (effect);
}

DkAudio *
dk_audio_new (void)
{
  DkAudio *audio = g_new0 (DkAudio, 1);

  audio->effects = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, effect_free);
  return audio;
}

void
dk_audio_free (DkAudio *audio)
{
  dk_audio_set_music (audio, NULL, NULL);
  g_hash_table_unref (audio->effects);
  if (audio->open) {
    Mix_CloseAudio ();
    Mix_Quit ();
  }
  g_free (audio);
}

void
dk_audio_open (DkAudio *audio)
{
  audio->open = Mix_OpenAudioDevice (DK_AUDIO_RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL, 0) == 0;
  if (audio->open)
    Mix_AllocateChannels (VOICES);
  dk_audio_set_volumes (audio, audio->music_volume, audio->effects_volume);
}

gboolean
dk_audio_is_open (const DkAudio *audio)
{
  return audio->open;
}

void
dk_audio_set_volumes (DkAudio *audio, double music, double effects)
{
  audio->music_volume = music;
  audio->effects_volume = effects;
  if (audio->open) {
    Mix_VolumeMusic ((int) (music * MIX_MAX_VOLUME));
    Mix_Volume (-1, (int) (effects * MIX_MAX_VOLUME));
  }
  if (audio->tune != NULL)
    dk_music_set_volume (audio->tune, music);
}

double
dk_audio_get_music_volume (const DkAudio *audio)
{
  return audio->music_volume;
}

static Effect *
get_effect (DkAudio *audio, const char *name)
{
  Effect *effect = g_hash_table_lookup (audio->effects, name);

  if (effect != NULL)
    return effect;
  effect = g_new0 (Effect, 1);
  effect->variations = g_ptr_array_new_with_free_func ((GDestroyNotify) Mix_FreeChunk);
  g_hash_table_insert (audio->effects, g_strdup (name), effect);
  for (;;) {
    g_autofree char *file = g_strdup_printf ("%s-%u.wav", name, effect->variations->len + 1);
    g_autofree char *path = dk_data_path ("sound", file, NULL);
    Mix_Chunk *chunk = Mix_LoadWAV (path);

    if (chunk == NULL)
      return effect;
    g_ptr_array_add (effect->variations, chunk);
  }
}

static void
play_within (DkAudio *audio, Effect *effect, Limit *limit)
{
  gint64 now = g_get_monotonic_time ();
  int sounding = 0;

  if (effect->variations->len == 0 || now - limit->played_at < MIN_GAP)
    return;
  for (int voice = 0; voice < VOICES; voice++)
    sounding += audio->voices[voice] == limit && Mix_Playing (voice);
  if (sounding >= VOICES_AN_EFFECT)
    return;

  guint variation = effect->turn++ % effect->variations->len;
  int voice = Mix_PlayChannel (-1, effect->variations->pdata[variation], 0);
  limit->played_at = now;
  if (voice >= 0)
    audio->voices[voice] = limit;
}

void
dk_audio_play (DkAudio *audio, const char *name)
{
  if (!audio->open)
    return;

  Effect *effect = get_effect (audio, name);
  play_within (audio, effect, &effect->limit);
}

void
dk_audio_play_voice (DkAudio *audio, const char *name, const char *speaker, gboolean prominent)
{
  if (!audio->open)
    return;

  g_autofree char *own_name = g_strconcat (name, "-", speaker, NULL);
  Effect *common = get_effect (audio, name);
  /* Speakers come from levels, and must not lead out of the folder. */
  Effect *own = get_effect (audio, g_strdelimit (own_name, "/", '-'));
  play_within (audio, own->variations->len > 0 ? own : common,
               prominent ? &common->prominent_limit : &common->limit);
}

void
dk_audio_set_music (DkAudio *audio, const char *name, const DkAsset *asset)
{
  GBytes *bytes = asset != NULL ? asset->bytes : NULL;

  if (!audio->open || (g_strcmp0 (name, audio->music_name) == 0 && bytes == audio->music_bytes))
    return;
  g_clear_pointer (&audio->tune, dk_music_stop);
  g_clear_pointer (&audio->music, Mix_FreeMusic);
  g_clear_pointer (&audio->music_bytes, g_bytes_unref);
  g_clear_pointer (&audio->playable_bytes, g_bytes_unref);
  audio->music_name = g_intern_string (name);
  if (name == NULL)
    return;

  if (bytes != NULL) {
    audio->music_bytes = g_bytes_ref (bytes);
    audio->playable_bytes = dk_unwrap_ogg_flac (bytes);
    audio->music =
        Mix_LoadMUS_RW (SDL_RWFromConstMem (g_bytes_get_data (audio->playable_bytes, NULL),
                                            (int) g_bytes_get_size (audio->playable_bytes)),
                        TRUE);
  }
  if (audio->music != NULL)
    Mix_FadeInMusic (audio->music, -1, DK_MUSIC_FADE_MS);
  else
    audio->tune = dk_music_start (name, audio->music_volume);
}

void
dk_audio_set_danger (DkAudio *audio, double danger)
{
  if (audio->tune != NULL)
    dk_music_set_danger (audio->tune, danger);
}
