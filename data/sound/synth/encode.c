#include "encode.h"

#include <math.h>
#include <string.h>
#include <vorbis/vorbisenc.h>

#define VORBIS_CHUNK 4096

static void
bytes_append_text (GByteArray *bytes, const char *text)
{
  g_byte_array_append (bytes, (const guint8 *) text, strlen (text));
}

static void
bytes_append_number (GByteArray *bytes, guint32 number, guint size)
{
  guint32 little_endian = GUINT32_TO_LE (number);
  g_byte_array_append (bytes, (const guint8 *) &little_endian, size);
}

GByteArray *
encode_wav (const Track *track)
{
  GByteArray *bytes = g_byte_array_new ();
  bytes_append_text (bytes, "RIFF");
  bytes_append_number (bytes, 36 + 2 * track->len, 4);
  bytes_append_text (bytes, "WAVEfmt ");
  bytes_append_number (bytes, 16, 4); /* size of the format */
  bytes_append_number (bytes, 1, 2);  /* PCM */
  bytes_append_number (bytes, 1, 2);  /* channels */
  bytes_append_number (bytes, SAMPLE_RATE, 4);
  bytes_append_number (bytes, 2 * SAMPLE_RATE, 4); /* bytes a second */
  bytes_append_number (bytes, 2, 2);               /* bytes a frame */
  bytes_append_number (bytes, 16, 2);              /* bits a sample */
  bytes_append_text (bytes, "data");
  bytes_append_number (bytes, 2 * track->len, 4);
  for (guint i = 0; i < track->len; i++)
    bytes_append_number (bytes, lrintf (track_samples (track)[i] * G_MAXINT16), 2);
  return bytes;
}

static void
stream_flush (ogg_stream_state *stream, GByteArray *bytes)
{
  ogg_page page;
  while (ogg_stream_flush (stream, &page)) {
    g_byte_array_append (bytes, page.header, page.header_len);
    g_byte_array_append (bytes, page.body, page.body_len);
  }
}

static void
stream_add_headers (ogg_stream_state *stream, vorbis_dsp_state *dsp)
{
  vorbis_comment comment;
  ogg_packet headers[3];
  vorbis_comment_init (&comment);
  vorbis_analysis_headerout (dsp, &comment, &headers[0], &headers[1], &headers[2]);
  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    ogg_stream_packetin (stream, &headers[i]);
  vorbis_comment_clear (&comment);
}

static void
stream_add_audio (ogg_stream_state *stream, vorbis_dsp_state *dsp, Track *const channels[2])
{
  vorbis_block block;
  vorbis_block_init (dsp, &block);
  guint done = 0, count;
  do {
    /* The last round writes no samples, which is how Vorbis is told of the end. */
    count = MIN (VORBIS_CHUNK, channels[0]->len - done);
    float **buffers = vorbis_analysis_buffer (dsp, VORBIS_CHUNK);
    for (guint c = 0; c < 2; c++)
      memcpy (buffers[c], track_samples (channels[c]) + done, count * sizeof (float));
    vorbis_analysis_wrote (dsp, count);
    done += count;

    while (vorbis_analysis_blockout (dsp, &block) == 1) {
      ogg_packet packet;
      vorbis_analysis (&block, &packet);
      ogg_stream_packetin (stream, &packet);
    }
  } while (count > 0);
  vorbis_block_clear (&block);
}

GByteArray *
encode_ogg (Track *const channels[2], float quality)
{
  vorbis_info info;
  vorbis_dsp_state dsp;
  ogg_stream_state stream;
  vorbis_info_init (&info);
  if (vorbis_encode_init_vbr (&info, 2, SAMPLE_RATE, quality) != 0)
    g_error ("libvorbisenc does not offer stereo at %d Hz", SAMPLE_RATE);
  vorbis_analysis_init (&dsp, &info);
  ogg_stream_init (&stream, 1);

  GByteArray *bytes = g_byte_array_new ();
  stream_add_headers (&stream, &dsp);
  stream_flush (&stream, bytes);
  stream_add_audio (&stream, &dsp, channels);
  stream_flush (&stream, bytes);

  ogg_stream_clear (&stream);
  vorbis_dsp_clear (&dsp);
  vorbis_info_clear (&info);
  return bytes;
}
