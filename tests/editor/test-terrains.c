/* Terrain sets, animations and the other marks on tiles, without a window. */
#include "editor/sketch.h"

#include "base/random.h"
#include "core/shelves.h"
#include "core/tile-edits.h"
#include "model/tiles.h"

#define SIDE 12
#define FIRST 100

static const DkTerrainSet *
set_of (DkDocument *document)
{
  return dk_document_get_level (document)->rules->level.terrains.items;
}

static DkTerrainMarks
marks_at (DkDocument *document, DkCell cell)
{
  const DkTerrainTile *entry =
      dk_terrain_set_find (set_of (document), dk_map_get (dk_document_get_level (document)->map,
                                                          DK_LAYER_TERRAIN, cell));

  return entry != NULL ? dk_terrain_tile_marks (set_of (document), entry) : (DkTerrainMarks){0};
}

/* Each terrain has all sixteen tiles in common with the next, and with no other. The map is all of
 * the first. */
static DkDocument *
document_with_set (DkTerrainType type, int terrains)
{
  DkDocument *document = dk_document_new (dk_level_new (dk_map_new (SIDE, SIDE)), NULL, FALSE);
  const DkRegion all = {0, 0, SIDE, SIDE};

  dk_document_begin (document);
  dk_tiles_add_set (document);
  dk_tiles_set_text (document, 0, 0, "type", dk_terrain_types[type].key);
  for (int terrain = 1; terrain < terrains; terrain++) {
    dk_tiles_add_terrain (document, 0);
    for (int i = 0; i < 16 * 4; i++)
      dk_tiles_mark (document, 0, FIRST + 16 * (terrain - 1) + i / 4,
                     i % 4 * 2 + (type == DK_TERRAIN_CORNER), terrain + (i / 4 >> i % 4 & 1));
  }
  DK_REGION_FOREACH (cell, all)
    dk_document_set_cell (document, DK_LAYER_TERRAIN, cell, FIRST);
  dk_document_end (document);
  return document;
}

static void
stroke (DkPainter *painter, int terrain, DkCell from, DkCell to, DkHeld held)
{
  DkStamp *stamp = dk_stamp_new_single (DK_LAYER_TERRAIN, 0);

  stamp->pen = (DkTerrainPen){0, terrain};
  dk_painter_set_stamp (painter, stamp);
  dk_painter_press (painter, from, held);
  dk_painter_move (painter, to, held);
  dk_painter_release (painter);
}

static void
assert_seamless (DkDocument *document)
{
  const DkRegion inner = {0, 0, SIDE - 1, SIDE - 1};

  DK_REGION_FOREACH (cell, inner) {
    const DkTerrainMarks own = marks_at (document, cell),
                         right = marks_at (document, (DkCell){cell.x + 1, cell.y}),
                         below = marks_at (document, (DkCell){cell.x, cell.y + 1});

    for (int i = 0; i < 3; i++) {
      g_assert_cmpint (own.at[1 + i], ==, right.at[7 - i]);
      g_assert_cmpint (own.at[3 + i], ==, below.at[(9 - i) % DK_N_MARKS]);
    }
  }
}

static void
test_no_stroke_leaves_a_seam (void)
{
  static const struct {
    DkTerrainType type;
    int terrains;
  } kinds[] = {{DK_TERRAIN_CORNER, 2}, {DK_TERRAIN_EDGE, 2}, {DK_TERRAIN_CORNER, 3}};

  for (gsize k = 0; k < G_N_ELEMENTS (kinds); k++) {
    g_autoptr (DkDocument) document = document_with_set (kinds[k].type, kinds[k].terrains);
    g_autoptr (DkPainter) painter = dk_painter_new (document);
    DkRandom random = dk_random_seeded (k, 0);

    for (int i = 0; i < 200; i++) {
      const DkCell from = {dk_random_below (&random, SIDE), dk_random_below (&random, SIDE)};
      const DkCell to = {dk_random_below (&random, SIDE), dk_random_below (&random, SIDE)};
      const int terrain = dk_random_between (&random, 1, kinds[k].terrains);

      /* A road of one cell has to end somewhere. */
      if (kinds[k].type == DK_TERRAIN_EDGE && dk_cell_equal (from, to))
        continue;
      stroke (painter, terrain, from, to, 0);
      assert_seamless (document);
      g_assert_nonnull (memchr (marks_at (document, to).at, terrain, DK_N_MARKS));
    }
  }
}

static void
test_corners_spread_and_undo (void)
{
  g_autoptr (DkDocument) document = document_with_set (DK_TERRAIN_CORNER, 3);
  g_autoptr (DkPainter) painter = dk_painter_new (document);
  g_autoptr (DkMap) before = dk_map_copy (dk_document_get_level (document)->map);

  stroke (painter, 3, (DkCell){5, 5}, (DkCell){5, 5}, 0);
  g_assert_cmpmem (marks_at (document, (DkCell){5, 5}).at, 8, "\0\3\0\3\0\3\0\3", 8);
  g_assert_cmpmem (marks_at (document, (DkCell){6, 5}).at, 8, "\0\2\0\2\0\3\0\3", 8);
  g_assert_cmpmem (marks_at (document, (DkCell){7, 5}).at, 8, "\0\1\0\1\0\2\0\2", 8);
  g_assert_cmpmem (marks_at (document, (DkCell){8, 5}).at, 8, "\0\1\0\1\0\1\0\1", 8);
  dk_document_undo (document);
  g_assert_true (dk_map_equal (before, dk_document_get_level (document)->map));
}

static void
test_edges_follow_the_stroke (void)
{
  g_autoptr (DkDocument) document = document_with_set (DK_TERRAIN_EDGE, 2);
  g_autoptr (DkPainter) painter = dk_painter_new (document);

  stroke (painter, 2, (DkCell){2, 5}, (DkCell){8, 5}, 0);
  stroke (painter, 2, (DkCell){5, 8}, (DkCell){5, 6}, 0);
  g_assert_cmpmem (marks_at (document, (DkCell){2, 5}).at, 8, "\1\0\2\0\1\0\1\0", 8);
  g_assert_cmpmem (marks_at (document, (DkCell){4, 5}).at, 8, "\1\0\2\0\1\0\2\0", 8);
  g_assert_cmpmem (marks_at (document, (DkCell){5, 5}).at, 8, "\1\0\2\0\2\0\2\0", 8);
  g_assert_cmpmem (marks_at (document, (DkCell){5, 8}).at, 8, "\2\0\1\0\1\0\1\0", 8);
  g_assert_cmpmem (marks_at (document, (DkCell){2, 4}).at, 8, "\1\0\1\0\1\0\1\0", 8);
}

static void
test_removing_a_terrain_renumbers (void)
{
  g_autoptr (DkDocument) document = document_with_set (DK_TERRAIN_CORNER, 3);

  dk_tiles_remove_terrain (document, 0, 1);
  g_assert_cmpstr (DK_RECORD (DkTerrainKind, set_of (document)->terrains, 1)->name, ==,
                   "Terrain 3");
  g_assert_cmpint (dk_terrain_set_sample (set_of (document), 2), ==, FIRST + 31);
  g_assert_null (dk_terrain_set_find (set_of (document), FIRST));
}

static void
test_animation_frames (void)
{
  g_autoptr (DkDocument) document = dk_document_new (dk_level_new (dk_map_new (1, 1)), NULL, FALSE);

  dk_tiles_add_frame (document, 7, 8);
  dk_tiles_add_frame (document, 7, 12);
  dk_tiles_set_frame_seconds (document, 7, 0.5);

  const DkAnimation *animation =
      dk_animations_find (dk_document_get_level (document)->rules->level.tile_animations, 7);
  for (int i = 0; i < 6; i++)
    g_assert_cmpint (dk_animation_frame (animation, 0.1 + i * 0.5), ==, ((int[]){7, 8, 12})[i % 3]);
  dk_tiles_remove_animation (document, 7);
  g_assert_cmpuint (dk_document_get_level (document)->config->settings->len, ==, 0);
}

static char *
list_found (DkDocument *document, const char *query)
{
  DkShelves *shelves =
      dk_shelves_new ((DkShelfPlan){.rules = &dk_document_get_level (document)->rules->level,
                                    .built_in = TRUE,
                                    .columns = DK_TILESET_COLUMNS,
                                    .query = query});
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < shelves->swatches->len; i++)
    if (g_array_index (shelves->swatches, DkSwatch, i).value != DK_NO_SWATCH)
      g_string_append_printf (list, "%d ", g_array_index (shelves->swatches, DkSwatch, i).value);
  dk_shelves_free (shelves);
  return g_string_free (list, FALSE);
}

static void
test_search (void)
{
  static const char *const cases[][2] = {
      {"WINDM", "116 117 118 "},
      {" 230 ", "230 "},
      {"road", "3 4 5 362 "},
      {"dragon", ""},
      {"bridge", "18 19 20 21 22 32 43 44 45 46 47 34 68 69 70 71 72 57 58 "}};
  g_autoptr (DkDocument) document = dk_document_new (dk_level_new (dk_map_new (1, 1)), NULL, FALSE);

  dk_tiles_set_listed (document, "road_terrain", 362, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *found = list_found (document, cases[i][0]);

    g_assert_cmpstr (found, ==, cases[i][1]);
  }
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/terrains/no-stroke-leaves-a-seam", test_no_stroke_leaves_a_seam);
  g_test_add_func ("/terrains/corners-spread-and-undo", test_corners_spread_and_undo);
  g_test_add_func ("/terrains/edges-follow-the-stroke", test_edges_follow_the_stroke);
  g_test_add_func ("/terrains/removing-a-terrain-renumbers", test_removing_a_terrain_renumbers);
  g_test_add_func ("/terrains/animation-frames", test_animation_frames);
  g_test_add_func ("/terrains/search", test_search);
  return g_test_run ();
}
