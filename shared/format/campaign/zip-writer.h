/* Making a zip file in memory, of fewer than 65,536 files and 4 GiB. Its names are marked as UTF-8;
 * on Windows, libarchive can write only those that the system's code page has. */
#pragma once

#include <glib.h>

typedef struct DkZipWriter DkZipWriter;

DkZipWriter *dk_zip_writer_new (void);
void dk_zip_writer_free (DkZipWriter *writer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkZipWriter, dk_zip_writer_free)

void dk_zip_writer_add (DkZipWriter *writer, const char *name, GBytes *bytes);

/* The whole file. Nothing can be added after this. */
GBytes *dk_zip_writer_finish (DkZipWriter *writer);
