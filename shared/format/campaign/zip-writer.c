#include "format/campaign/zip-writer.h"

#include <zlib.h>

#define VERSION 20
#define MADE_ON_UNIX (3 << 8)
#define NAME_IS_UTF8 (1 << 11)
#define PLAIN_FILE_MODE 0100644U
#define ZLIB_HEAD_BYTES 2
#define ZLIB_TAIL_BYTES 4

struct DkZipWriter {
  GString *files, *directory;
  guint32 count, time;
};

static void
put (GString *out, int width, guint32 number)
{
  for (int i = 0; i < width; i++)
    g_string_append_c (out, (char) (number >> 8 * i));
}

DkZipWriter *
dk_zip_writer_new (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  const guint32 day = MAX (g_date_time_get_year (now) - 1980, 0) << 9 |
                      g_date_time_get_month (now) << 5 | g_date_time_get_day_of_month (now);
  const DkZipWriter writer = {g_string_new (NULL), g_string_new (NULL), 0,
                              day << 16 | g_date_time_get_hour (now) << 11 |
                                  g_date_time_get_minute (now) << 5 |
                                  g_date_time_get_second (now) / 2};

  return g_memdup2 (&writer, sizeof writer);
}

void
dk_zip_writer_free (DkZipWriter *writer)
{
  if (writer->files != NULL)
    g_string_free (writer->files, TRUE);
  g_string_free (writer->directory, TRUE);
  g_free (writer);
}

void
dk_zip_writer_add (DkZipWriter *writer, const char *name, GBytes *bytes)
{
  gsize size = 0;
  const Bytef *data = g_bytes_get_data (bytes, &size);
  uLongf room = compressBound (size);
  g_autofree Bytef *stream = g_malloc (room);
  const gboolean deflated = size > 0 && compress (stream, &room, data, size) == Z_OK;
  const gsize length = deflated ? room - ZLIB_HEAD_BYTES - ZLIB_TAIL_BYTES : size;
  g_autoptr (GString) facts = g_string_new (NULL);

  put (facts, 2, VERSION);
  put (facts, 2, NAME_IS_UTF8);
  put (facts, 2, deflated ? Z_DEFLATED : 0);
  put (facts, 4, writer->time);
  put (facts, 4, crc32 (0, data, size));
  put (facts, 4, length);
  put (facts, 4, size);
  put (facts, 2, strlen (name));
  put (facts, 2, 0); /* no extra field */

  g_string_append (writer->directory, "PK\1\2");
  put (writer->directory, 2, MADE_ON_UNIX | VERSION);
  g_string_append_len (writer->directory, facts->str, facts->len);
  put (writer->directory, 2, 0); /* no comment */
  put (writer->directory, 4, 0); /* on the first disk, and not known to be text */
  put (writer->directory, 4, PLAIN_FILE_MODE << 16);
  put (writer->directory, 4, writer->files->len);
  g_string_append (writer->directory, name);

  g_string_append (writer->files, "PK\3\4");
  g_string_append_len (writer->files, facts->str, facts->len);
  g_string_append (writer->files, name);
  g_string_append_len (writer->files, (const char *) (deflated ? stream + ZLIB_HEAD_BYTES : data),
                       length);
  writer->count++;
}

GBytes *
dk_zip_writer_finish (DkZipWriter *writer)
{
  GString *out = g_steal_pointer (&writer->files);
  const gsize start = out->len;

  g_string_append_len (out, writer->directory->str, writer->directory->len);
  g_string_append (out, "PK\5\6");
  put (out, 4, 0); /* all on one disk */
  put (out, 2, writer->count);
  put (out, 2, writer->count);
  put (out, 4, writer->directory->len);
  put (out, 4, start);
  put (out, 2, 0); /* no comment */
  return g_string_free_to_bytes (out);
}
