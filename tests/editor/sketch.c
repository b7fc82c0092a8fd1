#include "editor/sketch.h"

#include "model/tiles.h"

static const char arrows[] = "^v<>", ways[] = "+Uo";

static char
letter_of (const DkMap *map, DkCell cell)
{
  int flag = dk_map_get (map, DK_LAYER_FLAG, cell);
  int arrow = dk_map_get (map, DK_LAYER_DIRECTION, cell);
  int decoration = dk_map_get (map, DK_LAYER_DECORATION, cell);
  int terrain = dk_map_get (map, DK_LAYER_TERRAIN, cell);

  if (flag >= 0)
    return flag == DK_FLAG_HOME ? 'H' : '0' + flag;
  if (dk_direction_is_arrow (arrow))
    return arrows[arrow - 1];
  if (arrow > 0)
    return dk_way_is_fork (dk_way_code (arrow)) ? 'F' : ways[dk_way_code (arrow) - DK_WAY_CROSSING];
  if (dk_map_get (map, DK_LAYER_NO_BUILD, cell))
    return dk_map_get (map, DK_LAYER_NO_BUILD, cell) == DK_BUILD_PAD ? 'P' : 'x';
  if (decoration >= 0)
    return decoration == DK_SKETCH_TREE ? 'T' : '=';
  if (terrain == DK_TILE_GRASS)
    return '.';
  return terrain == DK_TILE_ROAD ? '#' : terrain == DK_TILE_WATER ? '~' : '?';
}

char *
dk_sketch (DkDocument *document)
{
  const DkMap *map = dk_document_get_level (document)->map;
  DkRegion all = dk_region_of_map (map);
  GString *text = g_string_new (NULL);

  DK_REGION_FOREACH (cell, all) {
    if (cell.x == 0 && cell.y > 0)
      g_string_append_c (text, ' ');
    g_string_append_c (text, letter_of (map, cell));
  }
  return g_string_free (text, FALSE);
}

static void
put_letter (DkMap *map, DkCell cell, char letter)
{
  const char *arrow = strchr (arrows, g_ascii_isdigit (letter) ? '>' : letter);

  if (arrow != NULL)
    dk_map_set (map, DK_LAYER_DIRECTION, cell, arrow - arrows + 1);
  if (strchr (ways, letter) != NULL)
    dk_map_set (map, DK_LAYER_DIRECTION, cell,
                DK_WAY_CROSSING + (gint32) (strchr (ways, letter) - ways));
  if (letter == 'F')
    dk_map_set (map, DK_LAYER_DIRECTION, cell,
                dk_way_of_exits (DK_EXIT (DK_DIRECTION_RIGHT) | DK_EXIT (DK_DIRECTION_DOWN)));
  if (letter == 'H' || g_ascii_isdigit (letter))
    dk_map_set (map, DK_LAYER_FLAG, cell, letter == 'H' ? DK_FLAG_HOME : letter - '0');
  if (letter == 'T')
    dk_map_set (map, DK_LAYER_DECORATION, cell, DK_SKETCH_TREE);
  else if (letter != '.')
    dk_map_set (map, DK_LAYER_TERRAIN, cell, letter == '~' ? DK_TILE_WATER : DK_TILE_ROAD);
}

DkLevel *
dk_sketch_level (const char *sketch)
{
  g_auto (GStrv) rows = g_strsplit (sketch, " ", -1);
  DkLevel *level = dk_level_new (dk_map_new (strlen (rows[0]), g_strv_length (rows)));
  DkRegion all = dk_region_of_map (level->map);

  DK_REGION_FOREACH (cell, all)
    put_letter (level->map, cell, rows[cell.y][cell.x]);
  dk_level_set (level, DK_SECTION_LEVEL, NULL, "unbuildable_terrain",
                g_variant_new_parsed ("[%i]", DK_TILE_WATER));
  return level;
}

char *
dk_sketch_save (const char *sketch, const char *name)
{
  g_autoptr (DkLevel) level = dk_sketch_level (sketch);
  g_autoptr (GError) error = NULL;
  char *path = dk_test_path (name);

  dk_wave_add_spawn (dk_waves_insert (level->waves, -1, NULL), 0, 1, "Slim");

  g_autoptr (DkLevelStore) store =
      dk_level_save_as (level, NULL, path, DK_SAVE_FORCE | DK_SAVE_SCRATCH, &error);
  g_assert_no_error (error);
  return path;
}
