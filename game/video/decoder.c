#include "video/decoder.h"

#include <gmodule.h>
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/display.h>
#include <libswresample/swresample.h>
#include <libswscale/swscale.h>

#define MAX_PIXELS (8192 * 4320)

struct DkDecoder {
  AVFormatContext *file;
  AVStream *stream;
  AVCodecContext *codec;
  AVPacket *packet;
  AVFrame *frame, *converted;
  struct SwsContext *scaler;
  SwrContext *resampler;
  int sample_rate;
  int turns; /* clockwise quarters that bring a picture upright */
  double start, time;
};

static void
decoder_close (DkDecoder *decoder)
{
  sws_freeContext (decoder->scaler);
  swr_free (&decoder->resampler);
  av_frame_free (&decoder->frame);
  av_frame_free (&decoder->converted);
  av_packet_free (&decoder->packet);
  avcodec_free_context (&decoder->codec);
  avformat_close_input (&decoder->file);
  g_free (decoder);
}

static gboolean
open_file (DkDecoder *decoder, const char *path)
{
  g_autofree char *url = g_strconcat ("file:", path, NULL);
  AVDictionary *options = NULL;

  /* A playlist under a clip's name must not lead to other files, or to the network. */
  av_dict_set (&options, "protocol_whitelist", "file", 0);
  av_dict_set (&options, "format_whitelist", "matroska,webm,mov,mp4,ogg,avi", 0);

  int status = avformat_open_input (&decoder->file, url, NULL, &options);
  av_dict_free (&options);
  return status == 0 && avformat_find_stream_info (decoder->file, NULL) >= 0;
}

static gboolean
open_stream (DkDecoder *decoder, enum AVMediaType type)
{
  const AVCodec *codec = NULL;
  int index = av_find_best_stream (decoder->file, type, -1, -1, &codec, 0);

  if (index < 0)
    return FALSE;
  for (int i = 0; i < (int) decoder->file->nb_streams; i++)
    decoder->file->streams[i]->discard = i == index ? AVDISCARD_DEFAULT : AVDISCARD_ALL;
  decoder->stream = decoder->file->streams[index];
  decoder->codec = avcodec_alloc_context3 (codec);
  decoder->codec->max_pixels = MAX_PIXELS;
  decoder->codec->thread_count = 0;
  decoder->codec->pkt_timebase = decoder->stream->time_base;
  return avcodec_parameters_to_context (decoder->codec, decoder->stream->codecpar) >= 0 &&
         avcodec_open2 (decoder->codec, codec, NULL) == 0;
}

/* Phones store their pictures as the camera was held. */
static int
count_turns (const AVStream *stream)
{
#if LIBAVCODEC_VERSION_INT >= AV_VERSION_INT(60, 30, 100)
  const AVPacketSideData *side =
      av_packet_side_data_get (stream->codecpar->coded_side_data,
                               stream->codecpar->nb_coded_side_data, AV_PKT_DATA_DISPLAYMATRIX);
  const void *matrix = side != NULL ? side->data : NULL;
#else
  const void *matrix = av_stream_get_side_data (stream, AV_PKT_DATA_DISPLAYMATRIX, NULL);
#endif
  const double angle = matrix != NULL ? av_display_rotation_get (matrix) : 0;

  return isfinite (angle) ? (int) lround (4 - angle / 90) % 4 : 0;
}

/* A browser's recording does not state its length, so its packets are read to the end. */
static double
measure_duration (const char *path)
{
  DkDecoder *reader = g_new0 (DkDecoder, 1);
  double end = 0;

  reader->packet = av_packet_alloc ();
  for (gboolean open = open_file (reader, path);
       open && av_read_frame (reader->file, reader->packet) >= 0;
       av_packet_unref (reader->packet)) {
    const AVPacket *packet = reader->packet;

    if (packet->pts != AV_NOPTS_VALUE)
      end = MAX (end, ((double) packet->pts + (double) packet->duration) *
                          av_q2d (reader->file->streams[packet->stream_index]->time_base));
  }
  decoder_close (reader);
  return end;
}

static DkDecoder *
decoder_open (const char *path, int sample_rate, DkStreamInfo *info)
{
  DkDecoder *decoder = g_new0 (DkDecoder, 1);

  av_log_set_level (AV_LOG_QUIET);
  if (!open_file (decoder, path) ||
      !open_stream (decoder, sample_rate > 0 ? AVMEDIA_TYPE_AUDIO : AVMEDIA_TYPE_VIDEO)) {
    decoder_close (decoder);
    return NULL;
  }
  decoder->sample_rate = sample_rate;
  decoder->packet = av_packet_alloc ();
  decoder->frame = av_frame_alloc ();
  decoder->converted = av_frame_alloc ();
  decoder->resampler = swr_alloc ();
  decoder->start = (double) MAX (decoder->file->start_time, 0) / AV_TIME_BASE;

  AVRational shape = av_guess_sample_aspect_ratio (decoder->file, decoder->stream, NULL);
  info->duration = decoder->file->duration > 0 || sample_rate > 0
                       ? (double) MAX (decoder->file->duration, 0) / AV_TIME_BASE
                       : MAX (0, measure_duration (path) - decoder->start);
  info->aspect = (shape.num > 0 ? av_q2d (shape) : 1) * MAX (decoder->codec->width, 1) /
                 MAX (decoder->codec->height, 1);
  decoder->turns = count_turns (decoder->stream);
  if (decoder->turns % 2 == 1)
    info->aspect = 1 / info->aspect;
  return decoder;
}

static gboolean
decoder_next (DkDecoder *decoder, double *time)
{
  int status;

  while ((status = avcodec_receive_frame (decoder->codec, decoder->frame)) == AVERROR (EAGAIN)) {
    if (av_read_frame (decoder->file, decoder->packet) < 0)
      avcodec_send_packet (decoder->codec, NULL);
    else if (decoder->packet->stream_index == decoder->stream->index)
      avcodec_send_packet (decoder->codec, decoder->packet);
    av_packet_unref (decoder->packet);
  }
  if (status == 0 && decoder->frame->best_effort_timestamp != AV_NOPTS_VALUE)
    decoder->time =
        (double) decoder->frame->best_effort_timestamp * av_q2d (decoder->stream->time_base) -
        decoder->start;
  *time = decoder->time;
  return status == 0;
}

/* Players agree that an untagged picture is BT.709 if it is larger than standard television. */
static int
guess_colour_space (const AVFrame *frame)
{
  if (frame->colorspace != AVCOL_SPC_UNSPECIFIED)
    return frame->colorspace;
  return frame->width >= 1280 || frame->height > 576 ? SWS_CS_ITU709 : SWS_CS_ITU601;
}

static void
scale_picture (DkDecoder *decoder, guint8 *pixels, int width, int height, int stride)
{
  const AVFrame *frame = decoder->frame;

  decoder->scaler =
      sws_getCachedContext (decoder->scaler, frame->width, frame->height, frame->format, width,
                            height, AV_PIX_FMT_RGB32, SWS_BILINEAR, NULL, NULL, NULL);
  if (decoder->scaler == NULL)
    return;
  sws_setColorspaceDetails (decoder->scaler, sws_getCoefficients (guess_colour_space (frame)),
                            frame->color_range == AVCOL_RANGE_JPEG,
                            sws_getCoefficients (SWS_CS_DEFAULT), TRUE, 0, 1 << 16, 1 << 16);
  sws_scale (decoder->scaler, (const guint8 *const *) frame->data, frame->linesize, 0,
             frame->height, (guint8 *[4]){pixels}, (int[4]){stride * 4});
}

static void
decoder_get_picture (DkDecoder *decoder, guint8 *pixels, int width, int height)
{
  const int turns = decoder->turns;
  const int stored_width = turns % 2 == 1 ? height : width,
            stored_height = turns % 2 == 1 ? width : height;
  const int stride = FFALIGN (stored_width, 16);

  if (turns == 0) {
    scale_picture (decoder, pixels, width, height, width);
    return;
  }

  g_autofree guint32 *stored = g_new0 (guint32, (gsize) stride * (stored_height + 1));
  scale_picture (decoder, (guint8 *) stored, stored_width, stored_height, stride);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++) {
      const int across = turns == 1 ? y : turns == 2 ? width - 1 - x : height - 1 - y;
      const int down = turns == 1 ? width - 1 - x : turns == 2 ? height - 1 - y : x;

      ((guint32 *) pixels)[y * width + x] = stored[down * stride + across];
    }
}

static GBytes *
decoder_get_sound (DkDecoder *decoder)
{
  AVFrame *sound = decoder->converted;

  /* The resampler would assume an order, and then take every second piece for a change. */
  if (decoder->frame->ch_layout.order == AV_CHANNEL_ORDER_UNSPEC)
    av_channel_layout_default (&decoder->frame->ch_layout, decoder->frame->ch_layout.nb_channels);
  av_frame_unref (sound);
  sound->ch_layout = (AVChannelLayout) AV_CHANNEL_LAYOUT_STEREO;
  sound->sample_rate = decoder->sample_rate;
  sound->format = AV_SAMPLE_FMT_S16;
  if (swr_convert_frame (decoder->resampler, sound, decoder->frame) != 0) {
    /* It takes its settings from the next piece. */
    swr_close (decoder->resampler);
    return g_bytes_new (NULL, 0);
  }
  return g_bytes_new (sound->data[0], (gsize) sound->nb_samples * 4);
}

static void
decoder_seek (DkDecoder *decoder, double time)
{
  av_seek_frame (decoder->file, -1, (gint64) ((time + decoder->start) * AV_TIME_BASE),
                 AVSEEK_FLAG_BACKWARD);
  avcodec_flush_buffers (decoder->codec);
}

G_MODULE_EXPORT const DkDecoderFunctions dk_decoder_functions = {
    decoder_open, decoder_close, decoder_next, decoder_get_picture, decoder_get_sound, decoder_seek,
};
