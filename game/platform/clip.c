#include "platform/clip.h"

#include "base/error.h"
#include "base/paths.h"
#include "video/decoder.h"

#include <SDL_mixer.h>
#include <glib/gi18n.h>
#include <gmodule.h>
#include <math.h>

#define BYTES_A_SECOND (DK_AUDIO_RATE * 4.0)
#define PICTURES_AHEAD 3
#define SOUNDS_AHEAD 25
#define WIDEST 1920
/* A picture is taken half a screen refresh early, which centres its drift on zero. */
#define EARLY 0.008
#define LATE 0.1
/* Of the last picture. A file that was cut off states a length that it does not have. */
#define LONGEST_HOLD 30

typedef struct {
  double time;
  GBytes *bytes;
  int width, height; /* of a picture */
} Piece;

typedef struct {
  DkClip *clip;
  DkDecoder *decoder; /* NULL for the sound of a silent clip */
  GThread *thread;
  GQueue pieces;
  gboolean must_seek, ended;
} Track;

struct DkClip {
  const DkDecoderFunctions *functions;
  DkStreamInfo info;
  double volume;
  Piece *showing;
  DkClipTiming timing;

  GMutex lock; /* guards what follows */
  GCond changed;
  Track pictures, sound;
  gsize heard; /* bytes of the first piece of sound */
  int width, height;
  gboolean paused, waiting, closing;
  double start;    /* what was sought last */
  double latest;   /* the time of the last picture that was decoded */
  double clock;    /* what the time was at `clock_at` */
  gint64 clock_at; /* monotonic */
};

static void
piece_free (gpointer data)
{
  g_bytes_unref (((Piece *) data)->bytes);
  g_free (data);
}

static const DkDecoderFunctions *
load_decoder (void)
{
  static const char *const places[] = {"game/video/decoder." G_MODULE_SUFFIX,
                                       BIN_TO_MODULES "/decoder." G_MODULE_SUFFIX};
  static gpointer functions;

  for (guint i = 0; i < G_N_ELEMENTS (places) && functions == NULL; i++) {
    g_autofree char *path = dk_path_by_programs (places[i]);
    GModule *module = g_module_open (path, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);

    if (module != NULL)
      g_module_symbol (module, DK_DECODER_SYMBOL, &functions);
  }
  return functions;
}

static double
read_clock (const DkClip *clip)
{
  if (clip->paused || clip->waiting)
    return clip->clock;
  return clip->clock + (double) (g_get_monotonic_time () - clip->clock_at) / G_USEC_PER_SEC;
}

static void
set_clock (DkClip *clip, double time)
{
  clip->clock = time;
  clip->clock_at = g_get_monotonic_time ();
}

static Piece *
convert (const Track *track, Piece piece)
{
  const DkDecoderFunctions *functions = track->clip->functions;

  if (track == &track->clip->sound) {
    piece.bytes = functions->get_sound (track->decoder);
  } else {
    /* With a spare row, since vector code may write past the end. */
    gsize size = (gsize) piece.width * 4 * (piece.height + 1);
    guint8 *pixels = g_malloc0 (size);

    functions->get_picture (track->decoder, pixels, piece.width, piece.height);
    piece.bytes = g_bytes_new_take (pixels, size);
  }
  return g_memdup2 (&piece, sizeof piece);
}

/* Called with the lock held, which it lets go of while it works. */
static void
decode_piece (Track *track)
{
  DkClip *clip = track->clip;
  gboolean seek = track->must_seek, pictures = track == &clip->pictures;
  Piece next = {.width = clip->width, .height = clip->height};
  double start = clip->start;
  /* A late picture is not worth converting, unless the screen would have none for long. */
  double too_old =
      MAX (start - 0.02, pictures && clip->timing.dropped % 8 != 7 ? read_clock (clip) - LATE : 0);

  track->must_seek = FALSE;
  g_mutex_unlock (&clip->lock);
  if (seek)
    clip->functions->seek (track->decoder, start);

  gboolean more = clip->functions->next (track->decoder, &next.time);
  Piece *piece = more && (next.time >= too_old || too_old <= 0) ? convert (track, next) : NULL;
  g_mutex_lock (&clip->lock);
  if (pictures)
    clip->latest = next.time;

  if (track->must_seek)
    g_clear_pointer (&piece, piece_free);
  else if (piece != NULL)
    g_queue_push_tail (&track->pieces, piece);
  else if (!more)
    track->ended = TRUE;
  else if (pictures && next.time >= start)
    clip->timing.dropped++;
}

static gpointer
decode (gpointer data)
{
  Track *track = data;
  DkClip *clip = track->clip;
  guint ahead = track == &clip->sound ? SOUNDS_AHEAD : PICTURES_AHEAD;

  g_mutex_lock (&clip->lock);
  while (!clip->closing)
    if (track->ended || track->pieces.length >= ahead || clip->width == 0)
      g_cond_wait (&clip->changed, &clip->lock);
    else
      decode_piece (track);
  g_mutex_unlock (&clip->lock);
  return NULL;
}

/* On the mixer's thread. */
static void
mix (void *data, Uint8 *out, int length)
{
  DkClip *clip = data;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&clip->lock);
  Piece *piece = g_queue_peek_head (&clip->sound.pieces);

  /* Sound that starts later than the pictures waits for its time. */
  if (clip->paused || clip->waiting || piece == NULL || piece->time > read_clock (clip) + 2 * LATE)
    return;
  /* What is mixed now is heard after the buffer before it. */
  set_clock (clip, piece->time + ((double) clip->heard - length) / BYTES_A_SECOND);
  while (length > 0 && (piece = g_queue_peek_head (&clip->sound.pieces)) != NULL) {
    gsize size;
    const guint8 *samples = g_bytes_get_data (piece->bytes, &size);
    int count = (int) MIN (size - clip->heard, (gsize) length);

    if (count > 0)
      SDL_MixAudioFormat (out, samples + clip->heard, AUDIO_S16SYS, count,
                          (int) (clip->volume * SDL_MIX_MAXVOLUME));
    out += count;
    length -= count;
    clip->heard += count;
    if (clip->heard == size) {
      piece_free (g_queue_pop_head (&clip->sound.pieces));
      clip->heard = 0;
    }
  }
  g_cond_broadcast (&clip->changed);
}

DkClip *
dk_clip_open (const char *path, DkAudio *audio, GError **error)
{
  const DkDecoderFunctions *functions = load_decoder ();
  g_autofree char *name = g_filename_display_basename (path);
  DkStreamInfo info, sound_info;

  if (functions == NULL) {
    g_set_error_literal (error, DK_ERROR, DK_ERROR_NOT_FOUND,
                         _ ("This copy of Dragonkeep cannot play video: FFmpeg is missing."));
    return NULL;
  }

  DkDecoder *pictures =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? functions->open (path, 0, &info) : NULL;
  if (pictures == NULL) {
    g_set_error (
        error, DK_ERROR, DK_ERROR_INVALID,
        _ ("The video %s was skipped: it is missing, damaged, or not MP4, WebM, MKV, Ogg or AVI."),
        name);
    return NULL;
  }

  DkClip *clip = g_new (DkClip, 1);
  *clip = (DkClip){functions,
                   info,
                   dk_audio_get_music_volume (audio),
                   .pictures = {clip, pictures},
                   .sound = {clip},
                   .waiting = TRUE};
  g_mutex_init (&clip->lock);
  g_cond_init (&clip->changed);
  if (dk_audio_is_open (audio))
    clip->sound.decoder = functions->open (path, DK_AUDIO_RATE, &sound_info);
  clip->sound.ended = clip->sound.decoder == NULL;
  clip->pictures.thread = g_thread_new ("pictures", decode, &clip->pictures);
  if (clip->sound.decoder != NULL) {
    clip->sound.thread = g_thread_new ("sound", decode, &clip->sound);
    dk_audio_set_music (audio, NULL, NULL);
    Mix_HookMusic (mix, clip);
  }
  return clip;
}

static void
track_clear (Track *track)
{
  if (track->decoder == NULL)
    return;
  g_thread_join (track->thread);
  track->clip->functions->close (track->decoder);
  g_queue_clear_full (&track->pieces, piece_free);
}

void
dk_clip_free (DkClip *clip)
{
  if (clip->sound.decoder != NULL)
    Mix_HookMusic (NULL, NULL);
  g_mutex_lock (&clip->lock);
  clip->closing = TRUE;
  g_cond_broadcast (&clip->changed);
  g_mutex_unlock (&clip->lock);
  track_clear (&clip->pictures);
  track_clear (&clip->sound);
  g_clear_pointer (&clip->showing, piece_free);
  g_mutex_clear (&clip->lock);
  g_cond_clear (&clip->changed);
  g_free (clip);
}

static gboolean
is_ready (const Track *track)
{
  return track->ended || track->pieces.length > 0;
}

static void
take_due_picture (DkClip *clip)
{
  GQueue *queue = &clip->pictures.pieces;
  gboolean starts = clip->waiting && is_ready (&clip->pictures) && is_ready (&clip->sound);
  int taken = 0;

  if (starts) {
    clip->waiting = FALSE;
    set_clock (clip, clip->start);
  }

  double now = read_clock (clip);
  while (!clip->waiting && queue->length > 0 &&
         (((Piece *) queue->head->data)->time <= now + EARLY || (starts && taken == 0))) {
    g_clear_pointer (&clip->showing, piece_free);
    clip->showing = g_queue_pop_head (queue);
    taken++;
  }
  if (taken > 0 && !starts) {
    double drift = fabs (now - clip->showing->time);

    clip->timing.shown++;
    clip->timing.dropped += taken - 1;
    clip->timing.total_drift += drift;
    clip->timing.worst_drift = MAX (clip->timing.worst_drift, drift);
  }
}

void
dk_clip_draw (DkClip *clip, DkCanvas *canvas, DkRect box)
{
  double aspect = CLAMP (clip->info.aspect, 0.1, 10), width = MIN (box.w, box.h * aspect);
  DkRect fitted = dk_rect_around (box.x + box.w / 2, box.y + box.h / 2, width, width / aspect);

  g_mutex_lock (&clip->lock);
  clip->width = CLAMP ((int) (fitted.w * canvas->scale + 8) / 16 * 16, 16, WIDEST);
  clip->height = MAX ((int) round (clip->width / aspect), 2);
  take_due_picture (clip);
  g_cond_broadcast (&clip->changed);
  g_mutex_unlock (&clip->lock);

  const Piece *piece = clip->showing;
  if (piece == NULL)
    return;

  DkPicture picture = {.surface = cairo_image_surface_create_for_data (
                           (guint8 *) g_bytes_get_data (piece->bytes, NULL), CAIRO_FORMAT_RGB24,
                           piece->width, piece->height, piece->width * 4),
                       .dx = -piece->width / 2,
                       .dy = -piece->height / 2};
  if (fabs (piece->width - fitted.w * canvas->scale) <= 8) {
    dk_canvas_stamp (canvas, &picture, box.x + box.w / 2, box.y + box.h / 2, 1);
  } else {
    cairo_save (canvas->cr);
    cairo_translate (canvas->cr, fitted.x, fitted.y);
    cairo_scale (canvas->cr, fitted.w / piece->width, fitted.h / piece->height);
    cairo_set_source_surface (canvas->cr, picture.surface, 0, 0);
    cairo_pattern_set_filter (cairo_get_source (canvas->cr), CAIRO_FILTER_BILINEAR);
    cairo_paint (canvas->cr);
    cairo_restore (canvas->cr);
  }
  cairo_surface_finish (picture.surface);
  cairo_surface_destroy (picture.surface);
}

void
dk_clip_set_paused (DkClip *clip, gboolean paused)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&clip->lock);

  set_clock (clip, read_clock (clip));
  clip->paused = paused;
}

static void
track_rewind (Track *track)
{
  g_queue_clear_full (&track->pieces, piece_free);
  track->must_seek = TRUE;
  track->ended = track->decoder == NULL;
}

void
dk_clip_seek (DkClip *clip, double time)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&clip->lock);

  clip->clock = clip->start = CLAMP (time, 0, clip->info.duration);
  clip->waiting = TRUE;
  clip->heard = 0;
  track_rewind (&clip->pictures);
  track_rewind (&clip->sound);
  g_cond_broadcast (&clip->changed);
}

double
dk_clip_get_time (DkClip *clip)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&clip->lock);
  double time = read_clock (clip);

  return MAX (time, 0);
}

double
dk_clip_get_duration (const DkClip *clip)
{
  return clip->info.duration;
}

gboolean
dk_clip_is_waiting (DkClip *clip)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&clip->lock);

  return clip->waiting;
}

gboolean
dk_clip_has_ended (DkClip *clip)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&clip->lock);

  return clip->pictures.ended && clip->sound.ended && clip->pictures.pieces.length == 0 &&
         clip->sound.pieces.length == 0 &&
         /* The last picture may be meant to stay. */
         (clip->waiting ||
          read_clock (clip) >= MIN (clip->info.duration, clip->latest + LONGEST_HOLD));
}

DkClipTiming
dk_clip_get_timing (DkClip *clip)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&clip->lock);

  return clip->timing;
}
