#include "art/png-writer.h"

#include <gio/gio.h>
#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <string.h>

typedef struct {
  GOutputStream *stream;
  struct isal_zstream deflate;
  guint8 workspace[ISAL_DEF_LVL1_DEFAULT];
  guint8 chunk[256 * 1024];
} Writer;

static gboolean
write_chunk (Writer *writer, const char *type, const void *body, gsize length, GError **error)
{
  guint32 size = GUINT32_TO_BE (length);
  guint32 crc = crc32_gzip_refl (crc32_gzip_refl (0, (const guint8 *) type, 4), body, length);
  GOutputVector parts[] = {{&size, 4}, {type, 4}, {body, length}, {&crc, 4}};

  crc = GUINT32_TO_BE (crc);
  return g_output_stream_writev_all (writer->stream, parts, G_N_ELEMENTS (parts), NULL, NULL,
                                     error);
}

static gboolean
write_header (Writer *writer, int width, int height, GError **error)
{
  struct {
    guint32 width, height;
    guint8 depth, colour_type, compression, filter, interlace;
  } header = {GUINT32_TO_BE (width), GUINT32_TO_BE (height), 8, 2};

  return g_output_stream_write_all (writer->stream, "\x89PNG\r\n\x1a\n", 8, NULL, NULL, error) &&
         write_chunk (writer, "IHDR", &header, 13, error);
}

/* Rows go unfiltered: a map repeats whole runs of pixels, which deflate finds as they are. */
static guint8 *
pack_rows (DkPixels band, gsize *length)
{
  *length = (gsize) band.area.height * (1 + band.area.width * 3);

  guint8 *rows = g_malloc (*length + 1), *out = rows;
  for (gssize y = 0; y < band.area.height; y++) {
    const guint32 *in = band.pixels + y * band.stride;

    *out++ = 0;
    for (int x = 0; x < band.area.width; x++, out += 3) {
      /* One store of four bytes, whose last the next pixel overwrites. */
      guint32 rgb = GUINT32_TO_BE (in[x] << 8);

      memcpy (out, &rgb, 4);
    }
  }
  return rows;
}

static gboolean
write_band (Writer *writer, DkPixels band, gboolean last, GError **error)
{
  struct isal_zstream *deflate = &writer->deflate;
  gsize length;
  g_autofree guint8 *rows = pack_rows (band, &length);

  deflate->next_in = rows;
  deflate->avail_in = length;
  deflate->end_of_stream = last;
  while (last ? deflate->internal_state.state != ZSTATE_END : deflate->avail_in > 0) {
    deflate->next_out = writer->chunk;
    deflate->avail_out = sizeof writer->chunk;

    /* It fails only on wrong settings. */
    if (isal_deflate (deflate) != COMP_OK)
      g_assert_not_reached ();
    if (!write_chunk (writer, "IDAT", writer->chunk, deflate->next_out - writer->chunk, error))
      return FALSE;
  }
  return TRUE;
}

gboolean
dk_png_write (const char *path, int width, int height, DkBandFunc draw_band, gpointer data,
              GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileOutputStream) stream =
      g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error);
  if (stream == NULL)
    return FALSE;

  g_autofree Writer *writer = g_new0 (Writer, 1);
  writer->stream = G_OUTPUT_STREAM (stream);
  isal_deflate_init (&writer->deflate);
  writer->deflate.gzip_flag = IGZIP_ZLIB;
  writer->deflate.level = 1;
  writer->deflate.level_buf = writer->workspace;
  writer->deflate.level_buf_size = sizeof writer->workspace;

  gboolean ok = write_header (writer, width, height, error);
  for (int top = 0; ok && top < height;) {
    g_autoptr (DkImage) image = draw_band (top, data);
    DkPixels band = dk_pixels_of (image, 0, top);

    top += band.area.height;
    ok = write_band (writer, band, top >= height, error);
  }
  if (ok && write_chunk (writer, "IEND", "", 0, error))
    return g_output_stream_close (writer->stream, NULL, error);

  /* A cancelled close leaves the old file in place. */
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();
  g_cancellable_cancel (cancelled);
  g_output_stream_close (writer->stream, cancelled, NULL);
  return FALSE;
}
