#include "levels.h"

#include "format/io/disk.h"
#include "format/io/image.h"

#include <glib/gstdio.h>
#ifdef G_OS_WIN32
#include <windows.h>
#endif

char *
quoted (const char *text)
{
  return g_strdelimit (g_strdup (text), "'", '"');
}

GBytes *
bytes_of (const char *text)
{
  return g_bytes_new_take (quoted (text), strlen (text));
}

void
put (const char *name, const char *text)
{
  g_autofree char *contents = quoted (text);

  g_free (dk_test_write (name, contents));
}

void
put_level (const char *folder, const char *map, const char *waves, const char *config)
{
  const char *const texts[] = {map, waves, config};

  for (int file = 0; file < DK_N_FILES; file++) {
    g_autofree char *name = g_build_filename (folder, dk_level_file_name (file), NULL);

    if (texts[file] != NULL)
      put (name, texts[file]);
  }
}

void
put_link (const char *name, const char *target)
{
  g_autofree char *path = dk_test_write (name, "");

  g_assert_no_errno (g_unlink (path));
#ifdef G_OS_WIN32
  g_autofree char *folder = g_path_get_dirname (path),
                  *file = g_canonicalize_filename (target, folder);
  g_assert_true (CreateHardLinkA (path, file, NULL));
#else
  g_assert_no_errno (symlink (target, path));
#endif
}

guint32
tile_colour (int id)
{
  return 0x102030 + id * 0x030507;
}

void
put_tileset (const char *name, int columns, int rows, int size, int margin, int spacing, int first)
{
  const int step = size + spacing;
  g_autofree char *path = dk_test_write (name, "");
  g_autoptr (GdkPixbuf) image =
      gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 2 * margin + columns * step - spacing,
                      2 * margin + rows * step - spacing);

  gdk_pixbuf_fill (image, 0);
  for (int id = 0; id < columns * rows; id++) {
    g_autoptr (GdkPixbuf) tile = gdk_pixbuf_new_subpixbuf (
        image, margin + id % columns * step, margin + id / columns * step, size, size);

    gdk_pixbuf_fill (tile, tile_colour (first + id) << 8);
  }
  g_assert_true (gdk_pixbuf_save (image, path, "png", NULL, NULL));
}

char *
get (const char *name)
{
  g_autofree char *path = dk_test_path (name);

  return dk_test_read (path);
}

gboolean
exists (const char *name)
{
  g_autofree char *path = dk_test_path (name);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

void
assert_file (const char *name, const char *text)
{
  g_autofree char *found = get (name);
  g_autofree char *wanted = quoted (text);

  g_assert_cmpstr (found, ==, wanted);
}

static void
assert_has (const char *text, const char *part)
{
  g_autofree char *wanted = quoted (part);

  if (strstr (text, wanted) == NULL)
    g_error ("“%s” is not in: %s", wanted, text);
}

void
assert_file_has (const char *name, const char *part)
{
  g_autofree char *text = get (name);

  assert_has (text, part);
}

void
assert_error (GError **error, DkErrorCode code, const char *part)
{
  if (*error == NULL)
    g_error ("There was no error about “%s”", part);
  g_assert_error (*error, DK_ERROR, (int) code);
  assert_has ((*error)->message, part);
  g_clear_error (error);
}

void
assert_refused (const char *name, DkErrorCode code, const char *part)
{
  g_autofree char *path = dk_test_path (name);
  GError *error = NULL;
  g_autoptr (DkLevel) level = dk_level_open (path, NULL, NULL, NULL, &error);

  assert_error (&error, code, part);
  g_assert_null (level);
}

void
assert_corners (const DkLevel *level, int id, guint32 top_left, guint32 bottom_right)
{
  const DkRegion square = dk_sheet_grid_square (dk_level_sheet_grid (level), id);
  const int size = square.width;
  g_autoptr (GdkPixbuf) image = dk_image_decode (dk_level_tileset (level)->bytes, "", NULL);

  g_assert_cmpint (id, <, dk_level_count_tiles (level));
  for (int inset = 0; inset < size; inset += size - 1) {
    const guint8 *pixel = gdk_pixbuf_read_pixels (image) +
                          (square.y + inset) * gdk_pixbuf_get_rowstride (image) +
                          (square.x + inset) * gdk_pixbuf_get_n_channels (image);

    g_assert_cmphex (pixel[0] << 16 | pixel[1] << 8 | pixel[2], ==,
                     inset == 0 ? top_left : bottom_right);
  }
}

void
assert_tile (const DkLevel *level, int id, guint32 rgb)
{
  assert_corners (level, id, rgb, rgb);
}

DkLevel *
open_level (const char *name, DkLevelStore **store)
{
  g_autofree char *path = dk_test_path (name);
  GError *error = NULL;
  DkLevel *level = dk_level_open (path, NULL, NULL, store, &error);

  g_assert_no_error (error);
  return level;
}

void
save (DkLevelStore *store, const DkLevel *level)
{
  GError *error = NULL;
  const gboolean ok = dk_level_store_save (store, level, DK_SAVE_SCRATCH, &error);

  g_assert_no_error (error);
  g_assert_true (ok);
}

void
save_as (const DkLevel *level, DkLevelStore *origin, const char *name)
{
  g_autofree char *path = dk_test_path (name);
  GError *error = NULL;
  g_autoptr (DkLevelStore) store =
      dk_level_save_as (level, origin, path, DK_SAVE_FORCE | DK_SAVE_SCRATCH, &error);

  g_assert_no_error (error);
  g_assert_nonnull (store);
}

void
set_number (DkLevel *level, DkSection section, const char *kind, const char *key, double value)
{
  dk_level_set (level, section, kind, key,
                dk_property_find (section, key)->type == DK_VALUE_BY_LEVEL
                    ? g_variant_new_parsed ("[%d]", value)
                    : g_variant_new_double (value));
}

int
count_problems (const GPtrArray *problems, DkProblemCode code)
{
  int count = 0;

  for (guint i = 0; i < problems->len; i++)
    count += ((DkProblem *) problems->pdata[i])->code == code;
  return count;
}

static DkWaves *
with_ids (const DkWaves *waves)
{
  DkWaves *copy = dk_waves_copy (waves);

  for (guint w = 0; w < copy->len; w++) {
    for (guint s = 0; s < dk_waves_get (copy, w)->spawns->len; s++) {
      DkSpawn *spawn = dk_wave_spawn (dk_waves_get (copy, w), s);

      spawn->enemy = dk_name_id (DK_SCOPE_ENEMY_KIND, spawn->enemy);
    }
  }
  return copy;
}

gboolean
same_waves (const DkWaves *a, const DkWaves *b)
{
  g_autoptr (DkWaves) first = with_ids (a);
  g_autoptr (DkWaves) second = with_ids (b);

  return dk_waves_equal (first, second);
}

void
assert_same_level (const DkLevel *a, const DkLevel *b)
{
  const DkAsset *first = dk_level_tileset (a);
  const DkAsset *second = dk_level_tileset (b);

  g_assert_true (dk_map_equal (a->map, b->map));
  g_assert_true (same_waves (a->waves, b->waves));
  g_assert_true (dk_config_equal (a->rules->settings, b->rules->settings));
  g_assert_true (
      dk_bytes_equal (first != NULL ? first->bytes : NULL, second != NULL ? second->bytes : NULL));
}

static void
change_map (DkLevel *level, DkRandom *random)
{
  DkMap *map = level->map;
  const DkLayer layer = dk_random_below (random, DK_N_LAYERS);

  if (dk_random_below (random, 5) == 0) {
    map = dk_map_new (dk_random_between (random, 1, 6), dk_random_between (random, 1, 6));
    for (int i = 0; i < map->width * map->height; i++)
      for (int l = 0; l < DK_N_LAYERS && dk_map_contains (level->map, dk_map_cell (map, i)); l++)
        dk_map_edit (map, l)[i] = dk_map_get (level->map, l, dk_map_cell (map, i));
    dk_level_set_map (level, map);
  }
  dk_map_edit (map, layer)[dk_random_below (random, map->width * map->height)] =
      layer == DK_LAYER_NO_BUILD ? dk_random_below (random, 2)
                                 : dk_random_between (random, -3, layer < 2 ? 500 : 6);
}

static void
change_waves (DkWaves *waves, DkRandom *random)
{
  static const char *const enemies[] = {"slim", "KingSlim", "goblin_priest", "巨龙", "a\"<&b"};
  const int index = dk_random_below (random, waves->len + 1);
  DkWave *wave =
      index == (int) waves->len ? dk_waves_insert (waves, 0, NULL) : dk_waves_get (waves, index);
  const int place = dk_random_below (random, wave->spawns->len + 1);
  const DkSpawn spawn = {dk_random_unit (random), dk_random_between (random, 1, 3),
                         g_intern_string (enemies[dk_random_below (random, 5)]),
                         dk_random_below (random, 3), dk_random_below (random, 4)};

  switch (dk_random_below (random, 8)) {
  case 0:
    g_array_remove_index (waves, MIN (index, (int) waves->len - 1));
    break;
  case 1:
    g_array_set_size (wave->spawns, place);
    break;
  case 2:
    wave->timed = !wave->timed;
    wave->hp_scale = dk_random_between (random, 1, 4) / 2.0;
    break;
  case 3:
    wave->interval = dk_random_below (random, 100) / 10.0;
    wave->rewards = dk_random_below (random, 1000);
    break;
  default:
    g_array_insert_val (wave->spawns, place, spawn);
  }
}

static GVariant *random_value (const DkProperty *property, DkRandom *random);

static GVariant *
random_record (const DkProperty *property, DkRandom *random)
{
  GVariantBuilder record = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);

  for (const DkProperty *field = property->fields; field->key != NULL; field++)
    if ((field->flags & DK_PROPERTY_NEEDED) || dk_random_below (random, 3) == 0)
      g_variant_builder_add (&record, "{sv}", field->key, random_value (field, random));
  return g_variant_builder_end (&record);
}

static GVariant *
random_value (const DkProperty *property, DkRandom *random)
{
  const int whole = dk_random_between (random, 1, 9);
  const double number = dk_random_unit (random) * 10;

  switch (property->type) {
  case DK_VALUE_NUMBER:
    return g_variant_new_double (number);
  case DK_VALUE_INTEGER:
  case DK_VALUE_TILE:
    return g_variant_new_double (whole);
  case DK_VALUE_BY_LEVEL:
  case DK_VALUE_NUMBERS:
    return g_variant_new_parsed ("[%d, 0.1, 2, 3, 4, 5, 6, 7, 8, 1e-7]", number);
  case DK_VALUE_BOOLEAN:
    return g_variant_new_boolean (whole % 2);
  case DK_VALUE_REGION:
    return g_variant_new ("(iiii)", whole, 2, 3, 1);
  case DK_VALUE_TEXT:
  case DK_VALUE_KIND:
    return g_variant_new_string (whole % 2 ? "村庄 <b>&\"\\\n\t//" : "7");
  case DK_VALUE_CHOICE:
    return g_variant_new_string (property->choices[whole % 2].key);
  case DK_VALUE_TILES:
    return g_variant_new_parsed ("[%i, 4]", whole);
  case DK_VALUE_PROMPTS:
    return g_variant_new_parsed ("[(%i, 'build', 'Build, then wait.')]", whole);
  case DK_VALUE_CELL:
    return g_variant_new ("(ii)", whole, 2);
  case DK_VALUE_RECORD:
    return random_record (property, random);
  case DK_VALUE_RECORDS:
    return g_variant_new_array (NULL, &(GVariant *){random_record (property, random)}, 1);
  default:
    return g_variant_new_parsed ("['slim', 'archer']");
  }
}

static void
change_rules (DkLevel *level, DkRandom *random)
{
  const DkSection section = dk_random_below (random, DK_N_SECTIONS);
  const char *const kinds[] = {section == DK_SECTION_TOWER ? "archer" : "king_slim", "My Kind"};
  guint count = 0;
  const DkProperty *property = dk_properties (section, &count);

  property += dk_random_below (random, count);
  if ((property->flags & (DK_PROPERTY_FILE | DK_PROPERTY_ON_MAP)) == 0)
    dk_level_set (
        level, section, dk_section_has_kinds (section) ? kinds[dk_random_below (random, 2)] : NULL,
        property->key, dk_random_below (random, 4) > 0 ? random_value (property, random) : NULL);
}

void
change_at_random (DkLevel *level, DkRandom *random)
{
  const int part = dk_random_below (random, 3);

  if (part == 0)
    change_map (level, random);
  else if (part == 1)
    change_waves (level->waves, random);
  else
    change_rules (level, random);
}
