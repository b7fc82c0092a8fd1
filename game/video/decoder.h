/* The decoder: one stream of a local video file, read piece by piece through FFmpeg.
 * It is a module that is loaded when the first clip plays, because FFmpeg's libraries take longer
 * to load than the whole game does to start. One decoder is used from one thread at a time. */
#pragma once

#include <glib.h>

#define DK_DECODER_SYMBOL "dk_decoder_functions"

typedef struct DkDecoder DkDecoder;

typedef struct {
  double duration; /* in seconds */
  double aspect;   /* of a picture: its width over its height, the right way up */
} DkStreamInfo;

typedef struct {
  /* Opens the pictures, or with a @sample_rate the sound. NULL if there is no such stream. */
  DkDecoder *(*open) (const char *path, int sample_rate, DkStreamInfo *info);
  void (*close) (DkDecoder *decoder);

  /* Decodes the next piece and tells when it starts. FALSE at the end. */
  gboolean (*next) (DkDecoder *decoder, double *time);
  /* That piece, upright, as rows of Cairo's RGB24 pixels whose width is a multiple of 16. */
  void (*get_picture) (DkDecoder *decoder, guint8 *pixels, int width, int height);
  /* That piece, as signed 16-bit stereo. */
  GBytes *(*get_sound) (DkDecoder *decoder);

  /* Goes to the key frame at or before @time. */
  void (*seek) (DkDecoder *decoder, double time);
} DkDecoderFunctions;
