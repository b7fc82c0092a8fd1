#include "video/decoder.h"

#include <gmodule.h>
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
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
  av_dict_set (&options, "format_whitelist", "matroska,webm,mov,mp4", 0);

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
  info->duration = (double) MAX (decoder->file->duration, 0) / AV_TIME_BASE;
  info->aspect = (shape.num > 0 ? av_q2d (shape) : 1) * MAX (decoder->codec->width, 1) /
                 MAX (decoder->codec->height, 1);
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

static void
decoder_get_picture (DkDecoder *decoder, guint8 *pixels, int width, int height)
{
  const AVFrame *frame = decoder->frame;

  decoder->scaler =
      sws_getCachedContext (decoder->scaler, frame->width, frame->height, frame->format, width,
                            height, AV_PIX_FMT_RGB32, SWS_BILINEAR, NULL, NULL, NULL);
  if (decoder->scaler == NULL)
    return;
  sws_setColorspaceDetails (decoder->scaler, sws_getCoefficients (frame->colorspace),
                            frame->color_range == AVCOL_RANGE_JPEG,
                            sws_getCoefficients (SWS_CS_DEFAULT), TRUE, 0, 1 << 16, 1 << 16);
  sws_scale (decoder->scaler, (const guint8 *const *) frame->data, frame->linesize, 0,
             frame->height, (guint8 *[4]){pixels}, (int[4]){width * 4});
}

static GBytes *
decoder_get_sound (DkDecoder *decoder)
{
  AVFrame *sound = decoder->converted;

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
