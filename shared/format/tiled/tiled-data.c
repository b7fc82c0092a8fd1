/* The cells of a Tiled layer in each of its encodings. */
#include "format/tiled/tiled-private.h"

#include "base/error.h"

#include <glib/gi18n.h>
#include <zlib.h>
#include <zstd.h>

#define GID_BYTES 11
#define GZIP_WINDOW (MAX_WBITS + 16)
#define ANY_WINDOW (MAX_WBITS + 32)
#define MAX_NEGATIVES_BYTES (4 * 1024 * 1024)

const DkChoice dk_tiled_encodings[] = {
    {"csv", N_ ("CSV")},
    {"base64", N_ ("Base64")},
    {"zlib", N_ ("Base64, packed with zlib")},
    {"gzip", N_ ("Base64, packed with gzip")},
    {"zstd", N_ ("Base64, packed with Zstandard")},
    {NULL},
};

const DkChoice dk_tiled_layers[] = {{"terrain"}, {"decoration"}, {"direction"},
                                    {"flag"},    {"no_build"},   {NULL}};

/* Reads up to @count numbers off @text, and returns how many there were. */
static int
read_csv (DkText *text, guint32 *gids, int count)
{
  const char *at = text->start;
  int n = 0;

  for (; n < count; n++) {
    guint64 gid = 0;

    while (at < text->end && (guchar) *at <= ' ')
      at++;
    const char *start = at;
    for (; at < text->end && (guchar) (*at - '0') < 10; at++)
      gid = gid * 10 + (*at - '0');
    if (at == start || at - start > 10 || gid > G_MAXUINT32) {
      at = start;
      break;
    }
    gids[n] = gid;
    at += at < text->end && *at == ',';
  }
  *text = dk_text_trim ((DkText){at, text->end});
  return n;
}

static gboolean
unpack (const guchar *packed, gsize length, const char *compression, guint32 *gids, gsize size)
{
  z_stream stream = {(guchar *) packed, length, .next_out = (guchar *) gids, .avail_out = size};

  if (*compression == '\0') {
    memcpy (gids, packed, MIN (length, size));
    return length == size;
  }
  if (strcmp (compression, "zstd") == 0)
    return ZSTD_decompress (gids, size, packed, length) == size;

  const gboolean ok = inflateInit2 (&stream, ANY_WINDOW) == Z_OK &&
                      inflate (&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
  inflateEnd (&stream);
  return ok;
}

static gboolean
read_base64 (DkText text, const char *compression, guint32 *gids, int count)
{
  g_autofree guchar *packed = g_malloc (dk_text_length (text) / 4 * 3 + 3);
  int state = 0;
  guint save = 0;
  const gsize length =
      g_base64_decode_step (text.start, dk_text_length (text), packed, &state, &save);

  if (!unpack (packed, length, compression, gids, count * sizeof *gids))
    return FALSE;
  for (int i = 0; i < count; i++)
    gids[i] = GUINT32_FROM_LE (gids[i]);
  return TRUE;
}

gboolean
dk_tiled_decode (const DkTiledFile *file, JsonObject *layer, JsonObject *piece, guint32 *gids,
                 int count, GError **error)
{
  const char *name = dk_tiled_text (layer, "name");
  const char *encoding = dk_tiled_text (layer, "encoding");
  const char *compression = dk_tiled_text (layer, "compression");
  const char *string = dk_json_get_string (json_object_get_member (piece, "data"));
  const double index = string == NULL ? dk_tiled_number (piece, "data", -1) : -1;
  DkText text = index >= 0 && index < file->blobs->len
                    ? g_array_index (file->blobs, DkText, (guint) index)
                    : dk_text_of_string (string != NULL ? string : "");

  if (*encoding == '\0' || strcmp (encoding, "csv") == 0) {
    const int found = read_csv (&text, gids, count);

    if (found < count && dk_text_length (text) > 0) {
      g_autofree char *excerpt = dk_text_excerpt (text);

      return dk_file_error (error, DK_ERROR_INVALID, file->path,
                            _ ("Layer “%s” has “%s” as entry %d, which is no tile’s number."), name,
                            excerpt, found + 1);
    }
    if (found == count && dk_text_length (text) == 0)
      return TRUE;
  } else if (strcmp (encoding, "base64") != 0 ||
             !g_strv_contains ((const char *const[]){"", "zlib", "gzip", "zstd", NULL},
                               compression)) {
    return dk_file_error (error, DK_ERROR_INVALID, file->path,
                          _ ("Layer “%s” is stored as “%s”, which cannot be read. Set the tile "
                             "layer format to CSV in Tiled’s map properties."),
                          name, strcmp (encoding, "base64") == 0 ? compression : encoding);
  } else if (read_base64 (text, compression, gids, count)) {
    return TRUE;
  }
  return dk_file_error (error, DK_ERROR_INVALID, file->path,
                        _ ("The data of layer “%s” is damaged, or is not as large as the map."),
                        name);
}

static char *
write_csv (const guint32 *gids, int width, int height)
{
  GString *out = g_string_new ("\n");

  for (int y = 0; y < height; y++) {
    const gsize start = out->len;
    char *at = g_string_set_size (out, start + width * GID_BYTES + 1)->str + start;

    for (int x = 0; x < width; x++) {
      at = dk_int_print (at, *gids++);
      *at++ = ',';
    }
    at -= y == height - 1;
    *at++ = '\n';
    g_string_truncate (out, at - out->str);
  }
  return g_string_free (out, FALSE);
}

char *
dk_tiled_encode (const guint32 *gids, int width, int height, DkTiledEncoding encoding)
{
  if (encoding == DK_TILED_CSV)
    return write_csv (gids, width, height);

  const gsize size = (gsize) width * height * sizeof *gids;
  g_autofree guint32 *stored = g_malloc (size);
  for (int i = 0; i < width * height; i++)
    stored[i] = GUINT32_TO_LE (gids[i]);
  if (encoding == DK_TILED_BASE64)
    return g_base64_encode ((guchar *) stored, size);

  /* Zstandard's bound is the larger one. */
  const gsize room = ZSTD_compressBound (size);
  g_autofree guchar *packed = g_malloc (room);
  if (encoding == DK_TILED_ZSTD)
    return g_base64_encode (packed,
                            ZSTD_compress (packed, room, stored, size, ZSTD_CLEVEL_DEFAULT));

  z_stream stream = {(guchar *) stored, size, .next_out = packed, .avail_out = room};
  deflateInit2 (&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED,
                encoding == DK_TILED_GZIP ? GZIP_WINDOW : MAX_WBITS, 8, Z_DEFAULT_STRATEGY);
  deflate (&stream, Z_FINISH);
  deflateEnd (&stream);
  return g_base64_encode (packed, stream.total_out);
}

/* The list has three numbers for each run of cells, through one layer after another: how many
 * cells come before it, its length, and its value without the minus. */
char *
dk_tiled_list_negatives (const DkMap *map)
{
  const int n_cells = map->width * map->height;
  GString *list = g_string_new (NULL);
  int gap = 0;

  for (int layer = 0; layer < DK_N_FILE_LAYERS; layer++) {
    const gint32 *cells = map->layers[layer];

    for (int index = 0, end = 1; index < n_cells; index = end++) {
      if (cells[index] >= dk_layer_blank (layer) || list->len > MAX_NEGATIVES_BYTES) {
        gap++;
        continue;
      }
      while (end < n_cells && cells[end] == cells[index])
        end++;
      g_string_append_printf (list, "%d,%d,%u,", gap, end - index, -(guint32) cells[index]);
      gap = 0;
    }
  }
  return g_string_free (list, FALSE);
}

void
dk_tiled_restore_negatives (DkMap *map, const char *list)
{
  const gint64 n_cells = map->width * map->height;
  DkText rest = dk_text_of_string (list);
  guint32 run[3];
  gint64 at = 0;

  while (read_csv (&rest, run, 3) == 3) {
    const gint32 value = (gint32) -run[2];

    at += run[0];
    for (const gint64 end = MIN (at + run[1], n_cells * DK_N_FILE_LAYERS); at < end; at++) {
      gint32 *cell = &dk_map_edit (map, at / n_cells)[at % n_cells];

      /* A cell that was painted in Tiled keeps its paint. */
      if (*cell == dk_layer_blank (at / n_cells) && value < *cell)
        *cell = value;
    }
  }
}
