#include "format/level/assets.h"

#include "base/names.h"
#include "format/io/commit.h"
#include "format/io/disk.h"
#include "format/io/image.h"
#include "format/io/named-path.h"
#include "format/level/game-folder.h"

#include <glib/gi18n.h>

#include <glib/gstdio.h>

#define MAX_ASSET_BYTES DK_MAX_MAP_BYTES

static gboolean
is_music (const char *name)
{
  static const char *const extensions[] = {".ogg", ".oga", ".opus", ".mp3", ".wav", ".flac"};

  for (guint i = 0; i < G_N_ELEMENTS (extensions); i++)
    if (dk_path_has_extension (name, extensions[i]))
      return TRUE;
  return FALSE;
}

DkAsset *
dk_assets_add (DkLevel *level, const char *name, GBytes *bytes, GdkPixbuf *image)
{
  DkAsset *asset = dk_level_add_asset (level, name, bytes);

  if (image != NULL) {
    asset->width = gdk_pixbuf_get_width (image);
    asset->height = gdk_pixbuf_get_height (image);
  }
  return asset;
}

/* The file name in @setting, or NULL. It may also be the name of something built in. */
static const char *
file_named_by (const DkSetting *setting)
{
  if (setting->property == NULL || (setting->property->flags & DK_PROPERTY_FILE) == 0)
    return NULL;

  const char *name = g_variant_get_string (setting->value, NULL);
  return *name != '\0' ? name : NULL;
}

/* The path that @name, as a config in @base has it, stands for. */
static char *
locate (const DkLevelStore *store, const char *base, const char *name, GError **error)
{
  g_autofree char *config = g_build_filename (base, dk_level_file_name (DK_FILE_CONFIG), NULL);
  return dk_path_confine (dk_level_store_get_root (store), base, name, config, error);
}

/* Loads @path as @name, unless it is not there or the level has that already. */
static gboolean
load_path (DkLevel *level, DkLevelStore *store, const char *path, const char *name,
           gboolean inherited, GError **error)
{
  GBytes *bytes = NULL;
  /* A file that cannot be read counts as missing, which is a problem and not a reason to fail. */
  if (dk_level_find_asset (level, name) != NULL || g_file_test (path, G_FILE_TEST_IS_DIR) ||
      (g_file_test (path, G_FILE_TEST_EXISTS) && g_access (path, R_OK) != 0))
    return TRUE;
  if (!dk_level_store_track (store, path, MAX_ASSET_BYTES, &bytes, error))
    return FALSE;
  if (bytes == NULL)
    return TRUE;

  g_autoptr (GdkPixbuf) image = NULL;
  if (!is_music (name) && !dk_image_try_decode (bytes, path, &image, error))
    return FALSE;
  dk_assets_add (level, name, bytes, image)->inherited = inherited;
  return TRUE;
}

static gboolean
load_from (DkLevel *level, DkLevelStore *store, const char *base, const char *name, GError **error)
{
  g_autofree char *path = locate (store, base, name, error);

  return path != NULL && load_path (level, store, path, name, base != store->folder, error);
}

/* The level inherits it, as from a campaign. */
static gboolean
load_games_tileset (DkLevel *level, DkLevelStore *store, GError **error)
{
  g_autoptr (GPtrArray) found = dk_game_list_tilesets (store->folder);

  if (found->len > 1) {
    g_autofree char *used = g_filename_display_name (found->pdata[0]);
    g_autofree char *other = g_filename_display_name (found->pdata[1]);

    for (guint i = level->notes->len; i-- > 0;)
      if (((DkProblem *) level->notes->pdata[i])->code == DK_PROBLEM_SEVERAL_TILESETS)
        g_ptr_array_remove_index (level->notes, i);
    dk_problems_add (level->notes, DK_PROBLEM_SEVERAL_TILESETS, DK_FILE_CONFIG,
                     _ ("The game has several tilesets. “%s” is shown; if it reads “%s”, choose "
                        "that as the level’s tileset."),
                     used, other)
        ->key = g_strdup ("level.tileset");
  }
  return found->len == 0 ||
         load_path (level, store, found->pdata[0], dk_default_tileset_names[1], TRUE, error);
}

static gboolean
load_named (DkLevel *level, DkLevelStore *store, const DkConfig *config, const char *base,
            GError **error)
{
  for (guint i = 0; i < config->settings->len; i++) {
    const char *name = file_named_by (&g_array_index (config->settings, DkSetting, i));

    if (name == NULL)
      continue;
    if (!load_from (level, store, base, name, error))
      return FALSE;
    /* A level may name a file of its campaign's as the campaign would. */
    if (store->campaign != NULL && base != store->campaign && strstr (name, "..") == NULL &&
        !load_from (level, store, store->campaign, name, error))
      return FALSE;
  }
  return TRUE;
}

static const DkAsset *
find_default_tileset (const DkLevel *level)
{
  const DkAsset *found = NULL;

  for (const char *const *name = dk_default_tileset_names; *name != NULL && found == NULL; name++)
    found = dk_level_find_asset (level, *name);
  return found;
}

gboolean
dk_assets_load (DkLevel *level, DkLevelStore *store, GError **error)
{
  const char *const bases[] = {store->folder, store->campaign, NULL};

  if (!load_named (level, store, level->config, store->folder, error) ||
      !load_named (level, store, level->inherited,
                   store->campaign != NULL ? store->campaign : store->folder, error))
    return FALSE;
  for (const char *const *base = bases; *base != NULL; base++)
    for (const char *const *name = dk_default_tileset_names; *name != NULL; name++)
      if (find_default_tileset (level) == NULL && !load_from (level, store, *base, *name, error))
        return FALSE;
  return find_default_tileset (level) != NULL || *level->rules->level.tileset != '\0' ||
         store->campaign != NULL || !store->in_game || load_games_tileset (level, store, error);
}

gboolean
dk_assets_reload (DkLevel *level, DkLevelStore *store, GHashTable *before, GError **error)
{
  g_autoptr (DkLevel) old = dk_level_copy (level);

  for (guint i = level->assets->len; i-- > 0;) {
    const DkAsset *asset = level->assets->pdata[i];
    g_autofree char *path = locate (store, store->folder, asset->name, NULL);

    if (asset->inherited || (path != NULL && g_hash_table_lookup (before, path) != NULL))
      g_ptr_array_remove_index (level->assets, i);
  }
  if (!dk_assets_load (level, store, error))
    return FALSE;
  for (guint i = old->assets->len; i-- > 0;)
    if (dk_level_find_asset (level, ((DkAsset *) old->assets->pdata[i])->name) == NULL)
      g_ptr_array_add (level->assets, g_ptr_array_steal_index (old->assets, i));
  return TRUE;
}

static gboolean
is_at (const DkAsset *asset, const DkLevelStore *store, const char *base)
{
  g_autofree char *path = base != NULL ? locate (store, base, asset->name, NULL) : NULL;
  g_autoptr (GBytes) bytes = NULL;

  return path != NULL && dk_level_store_read (store, path, MAX_ASSET_BYTES, &bytes, NULL) &&
         dk_bytes_equal (bytes, asset->bytes);
}

/* @name with every step that would leave the level's folder, or hide a file, taken out. */
static char *
tame_name (const char *name)
{
  g_auto (GStrv) steps = g_strsplit_set (name, "/\\", -1);
  GString *tame = g_string_new ("assets");

  for (char **step = steps; *step != NULL; step++)
    if ((*step)[strspn (*step, ".")] != '\0') {
      g_autofree char *portable = dk_name_make_portable (*step + strspn (*step, "."));

      g_string_append_printf (tame, "/%s", portable);
    }
  return g_string_free (tame, FALSE);
}

/* Adds @asset to @files if it has to be written. Returns its new name if it needs one. */
static char *
collect (const DkAsset *asset, DkLevelStore *store, GHashTable *files)
{
  g_autofree char *path = locate (store, store->folder, asset->name, NULL);
  char *new_name = NULL;

  if (asset->inherited && (!store->is_copy || is_at (asset, store, store->campaign)))
    return NULL;
  /* Images are edited elsewhere, so the file is never older than the level's copy of it. */
  if (path != NULL && g_hash_table_lookup (store->seen, path) != NULL &&
      g_file_test (path, G_FILE_TEST_EXISTS))
    return NULL;
  if (path == NULL ||
      (dk_path_below (store->folder, path) == NULL && !is_at (asset, store, store->folder))) {
    new_name = tame_name (asset->name);
    g_free (path);
    path = g_build_filename (store->folder, new_name, NULL);
  }
  g_hash_table_insert (files, g_steal_pointer (&path), g_bytes_ref (asset->bytes));
  return new_name;
}

/* Puts aside the default tilesets that would be found before @tileset, which may be NULL. */
static void
clear_the_way (const DkAsset *tileset, DkLevelStore *store, GHashTable *files)
{
  for (const char *const *name = dk_default_tileset_names; *name != NULL; name++) {
    g_autofree char *path = locate (store, store->folder, *name, NULL);

    if (tileset != NULL && strcmp (tileset->name, *name) == 0)
      return;
    if (path != NULL && !g_hash_table_contains (files, path) && store->is_copy &&
        !g_hash_table_contains (store->seen, path))
      g_hash_table_insert (files, g_steal_pointer (&path), NULL);
  }
}

void
dk_assets_collect (const DkLevel *level, DkLevelStore *store, DkConfig *config, GHashTable *files)
{
  const GArray *settings = level->rules->settings->settings;

  for (guint i = 0; i < settings->len; i++) {
    const DkSetting *setting = &g_array_index (settings, DkSetting, i);
    const char *name = file_named_by (setting);
    const DkAsset *asset = name != NULL ? dk_level_find_asset (level, name) : NULL;
    char *new_name = asset != NULL ? collect (asset, store, files) : NULL;

    if (new_name != NULL)
      dk_config_set (config, setting->property, setting->kind,
                     g_variant_new_take_string (new_name));
  }
  if (*level->rules->level.tileset != '\0')
    return;

  const DkAsset *tileset = dk_level_tileset (level);
  char *new_name = tileset != NULL ? collect (tileset, store, files) : NULL;
  if (new_name != NULL)
    dk_config_set (config, dk_property_find (DK_SECTION_LEVEL, "tileset"), NULL,
                   g_variant_new_take_string (new_name));
  else
    clear_the_way (tileset, store, files);
}

char *
dk_level_import_asset (DkLevel *level, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = dk_file_read (path, MAX_ASSET_BYTES, error);
  g_autofree char *given = g_filename_display_basename (path);
  g_autofree char *base = dk_name_make_portable (given);
  g_autoptr (GdkPixbuf) image = NULL;

  if (bytes == NULL || (!is_music (path) && (image = dk_image_decode (bytes, path, error)) == NULL))
    return NULL;

  /* Another asset keeps its name, since a rule or an undo step may still mean it. A default
   * tileset's name is avoided, or the image would be in use without being chosen. */
  const char *dot = strrchr (base, '.');
  const int stem = dot != NULL ? dot - base : (int) strlen (base);
  for (int n = 1;; n++) {
    g_autofree char *name =
        n == 1 ? g_strdup (base) : g_strdup_printf ("%.*s-%d%s", stem, base, n, base + stem);
    const DkAsset *other = dk_level_find_asset (level, name);

    if (other != NULL && g_bytes_equal (other->bytes, bytes))
      return g_steal_pointer (&name);
    if (other == NULL && g_ascii_strcasecmp (name, dk_default_tileset_names[0]) != 0) {
      dk_assets_add (level, name, bytes, image);
      return g_steal_pointer (&name);
    }
  }
}
