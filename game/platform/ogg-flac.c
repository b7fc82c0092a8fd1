#include "platform/ogg-flac.h"

#include <string.h>

#define PAGE_HEAD 27 /* ends with the number of segments, whose lengths follow */
#define MAPPING_HEAD 9

/* The pages' bodies in a row are the mapping's own few bytes, and then the plain file. */
GBytes *
dk_unwrap_ogg_flac (GBytes *music)
{
  gsize left = 0;
  const guint8 *page = g_bytes_get_data (music, &left);
  g_autoptr (GByteArray) bodies = g_byte_array_new ();

  while (left >= PAGE_HEAD && memcmp (page, "OggS", 4) == 0) {
    const gsize head = PAGE_HEAD + page[PAGE_HEAD - 1];
    gsize body = 0;

    for (gsize i = PAGE_HEAD; i < MIN (head, left); i++)
      body += page[i];
    if (head + body > left ||
        (bodies->len == 0 && (body < MAPPING_HEAD || memcmp (page + head, "\177FLAC", 5) != 0)))
      break;
    g_byte_array_append (bodies, page + head, body);
    page += head + body;
    left -= head + body;
  }
  return bodies->len > 0 ? g_bytes_new (bodies->data + MAPPING_HEAD, bodies->len - MAPPING_HEAD)
                         : g_bytes_ref (music);
}
