#include "core/library.h"

#include "base/bounds.h"
#include "base/error.h"
#include "base/paths.h"
#include "format/io/disk.h"
#include "format/level/assets.h"
#include "format/level/config-file.h"
#include "format/level/output.h"
#include "model/borrow.h"

#include <glib/gi18n.h>

#define FILE_NAME "library.json"

char *
dk_library_path (DkLibrary library, const char *name)
{
  return library == DK_LIBRARY_OWN ? dk_user_path (g_get_user_data_dir (), "library", name, NULL)
                                   : dk_data_path ("library", name, NULL);
}

/* Sheets that are missing, or that lie outside @folder, are left to the stand-in. */
static void
load_sheets (DkLevel *level, const char *folder)
{
  for (DkSection section = DK_SECTION_TOWER; section <= DK_SECTION_ENEMY; section++)
    for (int i = 0; i < dk_kinds_count (level->rules, section); i++) {
      const char *name = dk_kinds_get (level->rules, section, i)->sprite;
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autoptr (GBytes) bytes =
          strstr (name, "..") == NULL && g_file_test (path, G_FILE_TEST_IS_REGULAR)
              ? dk_file_read (path, DK_MAX_MAP_BYTES, NULL)
              : NULL;

      if (bytes != NULL)
        dk_assets_add (level, name, bytes, NULL);
    }
}

/* Sets @source, unless it is NULL, to the file's bytes. A missing file holds no kinds. */
static DkLevel *
load (const char *path, GBytes **source, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *folder = g_path_get_dirname (path);

  if (!dk_file_read_optional (path, DK_MAX_JSON_BYTES, &bytes, error))
    return NULL;

  DkConfig *config =
      bytes != NULL ? dk_config_file_read (bytes, path, NULL, error) : dk_config_new ();
  if (config == NULL)
    return NULL;

  DkLevel *level = dk_level_new (dk_map_new (1, 1));
  dk_level_set_config (level, config);
  load_sheets (level, folder);
  if (source != NULL)
    *source = g_steal_pointer (&bytes);
  return level;
}

DkLevel *
dk_library_open (DkLibrary library, GError **error)
{
  g_autofree char *path = dk_library_path (library, FILE_NAME);

  return load (path, NULL, error);
}

static gboolean
is_replaceable (GBytes *bytes)
{
  return TRUE;
}

static gboolean
write_file (const char *name, GBytes *bytes, GError **error)
{
  g_autofree char *path = dk_library_path (DK_LIBRARY_OWN, name),
                  *folder = g_path_get_dirname (path);

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return dk_write_error (error, folder);
  return dk_output_save (path, bytes, is_replaceable, NULL, error);
}

/* Takes @kind, and keeps each sheet that comes with it under a name made of its contents. */
static gboolean
take (DkLevel *library, const DkLevel *source, DkSection section, const char *kind, GError **error)
{
  g_autoptr (DkConfig) config = dk_config_copy (library->config);

  dk_config_borrow_kind (config, library->rules, source->rules, section, kind);
  for (guint i = 0; i < config->settings->len; i++) {
    const DkSetting setting = g_array_index (config->settings, DkSetting, i);
    const DkAsset *sheet =
        setting.property != NULL && (setting.property->flags & DK_PROPERTY_FILE)
            ? dk_level_find_asset (source, g_variant_get_string (setting.value, NULL))
            : NULL;

    if (sheet == NULL)
      continue;

    g_autofree char *sum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, sheet->bytes);
    g_autofree char *base = g_path_get_basename (sheet->name),
                    *name = g_strdup_printf ("%.16s/%s", sum, base);
    if (!write_file (name, sheet->bytes, error))
      return FALSE;
    dk_config_set (config, setting.property, setting.kind, g_variant_new_string (name));
  }
  dk_level_set_config (library, g_steal_pointer (&config));
  return TRUE;
}

static gboolean
store (const DkLevel *library, GBytes *source, GError **error)
{
  g_autoptr (GBytes) bytes = dk_config_file_write (library->config, NULL, source);

  DK_FOR_KIND_SECTIONS (section)
    if (dk_kinds_count (library->rules, section) > DK_MAX_KINDS) {
      g_set_error (error, DK_ERROR, DK_ERROR_LIMIT, _ ("There can be at most %d kinds"),
                   DK_MAX_KINDS);
      return FALSE;
    }
  return bytes == NULL || write_file (FILE_NAME, bytes, error);
}

gboolean
dk_library_save (const DkLevel *level, DkSection section, const char *kind, GError **error)
{
  g_autofree char *path = dk_library_path (DK_LIBRARY_OWN, FILE_NAME);
  g_autoptr (GBytes) source = NULL;
  g_autoptr (DkLevel) library = load (path, &source, error);

  return library != NULL && take (library, level, section, kind, error) &&
         store (library, source, error);
}

int
dk_library_import (const char *folder, GError **error)
{
  g_autofree char *path = dk_library_path (DK_LIBRARY_OWN, FILE_NAME);
  g_autofree char *theirs = g_build_filename (folder, dk_level_file_name (DK_FILE_CONFIG), NULL);
  g_autoptr (GBytes) source = NULL;
  g_autoptr (DkLevel) library = load (path, &source, error);
  g_autoptr (DkLevel) other = library != NULL ? load (theirs, NULL, error) : NULL;
  int added = 0;

  if (other == NULL)
    return -1;
  DK_FOR_KIND_SECTIONS (section)
    added -= dk_kinds_count (library->rules, section);
  DK_FOR_KIND_SECTIONS (section)
    for (int i = 0; i < dk_kinds_count (other->rules, section); i++) {
      const char *kind = dk_kinds_get (other->rules, section, i)->key;

      if (dk_kinds_find (library->rules, section, kind) == NULL &&
          !take (library, other, section, kind, error))
        return -1;
    }
  DK_FOR_KIND_SECTIONS (section)
    added += dk_kinds_count (library->rules, section);
  return store (library, source, error) ? added : -1;
}
