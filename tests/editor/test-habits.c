/* Tilesets of one's own, stamps, notes, the history and grouped problems, in a real window. */
#include "editor/map-driver.h"
#include "editor/sketch.h"

#include "ui/map/palette.h"
#include "ui/map/sheet-view.h"
#include "ui/waves/timeline.h"

#define TILE 16
#define COLUMNS 25

static DkDocument *
open_sketch (const char *sketch)
{
  return dk_driver_document (dk_driver_open_level (dk_sketch_level (sketch)));
}

static const DkLevelRules *
rules_of (DkDocument *document)
{
  return &dk_document_get_level (document)->rules->level;
}

static int
terrain_at (DkDocument *document, int x, int y)
{
  return dk_map_get (dk_document_get_level (document)->map, DK_LAYER_TERRAIN, (DkCell){x, y});
}

/* Each of the first sixteen tiles has water at the corners that its number has bits for, clockwise
 * from the top right. There is a margin of 1 and a spacing of 2. */
static char *
put_sheet (void)
{
  char *path = dk_test_path ("shore.png");
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, COLUMNS * (TILE + 2), 4 * (TILE + 2));
  cairo_t *cr = cairo_create (image);

  for (int tile = 0; tile < COLUMNS * 4; tile++) {
    const DkRegion square = dk_sheet_grid_square ((DkSheetGrid){TILE, 1, 2, COLUMNS}, tile);

    for (int corner = 0; corner < 4; corner++) {
      const DkCell step = dk_mark_steps[2 * corner + 1];

      cairo_rectangle (cr, square.x + (step.x > 0) * TILE / 2.0,
                       square.y + (step.y > 0) * TILE / 2.0, TILE / 2.0, TILE / 2.0);
      dk_cairo_set_colour (cr, tile >= 16           ? 0x030507 * tile % 0x1000000
                               : tile >> corner & 1 ? 0x3d8fe0
                                                    : 0x79b84a);
      cairo_fill (cr);
    }
  }
  cairo_destroy (cr);
  g_assert_cmpint (cairo_surface_write_to_png (image, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (image);
  return path;
}

static void
click_tile (int tile, double x, double y)
{
  GtkWidget *sheet = dk_driver_find ("DkSheetView");
  const graphene_point_t at = dk_sheet_view_locate (sheet, tile, x, y);

  dk_driver_click_at (sheet, at.x, at.y, 1);
}

static void
type_into (const char *name, const char *text)
{
  gtk_widget_grab_focus (dk_driver_find (name));
  dk_driver_send ("key ctrl+a type '%s'", text);
}

static void
choose_own_sheet (DkDocument *document)
{
  g_autofree char *path = put_sheet ();

  dk_driver_press ("map.tileset");
  dk_driver_press ("Choose a Tileset Image");
  dk_driver_choose_file (path);
  dk_driver_click (dk_driver_find ("DkSheetView"));
  type_into ("tile_size", "16");
  type_into ("tile_margin", "1");
  type_into ("tile_spacing", "2");
  g_assert_cmpint (dk_level_count_tiles (dk_document_get_level (document)), ==, COLUMNS * 4);
}

static void
test_own_tileset (void)
{
  DkDocument *document = open_sketch ("....... ....... ....... ....... .......");

  choose_own_sheet (document);
  dk_driver_press ("Ground");
  dk_driver_press ("Water");
  click_tile (15, 0.5, 0.5);
  click_tile (20, 0.5, 0.5);
  click_tile (20, 0.5, 0.5);
  g_assert_true (dk_tiles_contain (rules_of (document)->unbuildable_terrain, 15));
  g_assert_false (dk_tiles_contain (rules_of (document)->unbuildable_terrain, 20));

  dk_driver_press ("Terrain Sets");
  dk_driver_press ("New Set");
  type_into ("terrain-name", "Lake");
  for (int i = 0; i < 16 * 4; i++)
    if (i / 4 >> i % 4 & 1)
      click_tile (i / 4, 0.5 + 0.3 * dk_mark_steps[i % 4 * 2 + 1].x,
                  0.5 + 0.3 * dk_mark_steps[i % 4 * 2 + 1].y);
  dk_driver_screenshot ("tileset-terrains");

  dk_driver_press ("Animations");
  click_tile (15, 0.5, 0.5);
  click_tile (40, 0.5, 0.5);
  dk_driver_screenshot ("tileset-animations");
  g_assert_cmpint (
      dk_animation_frame (dk_animations_find (rules_of (document)->tile_animations, 15), 0.3), ==,
      40);
  dk_driver_send ("key Escape");
  DK_TEST_WAIT_UNTIL (dk_driver_peek ("DkSheetView") == NULL);

  /* The terrain is the first swatch, and the whole sheet is in view below it. */
  GtkWidget *palette = dk_driver_find ("DkPalette");
  g_assert_cmpint (gtk_widget_get_width (palette), <=,
                   gtk_widget_get_width (gtk_widget_get_parent (palette)));
  dk_driver_click_at (palette, 20, 40, 1);
  dk_driver_stroke (1, "2,2 3,2");
  dk_driver_screenshot ("tileset-painted");
  g_assert_cmpint (terrain_at (document, 2, 2), ==, 15);
  g_assert_cmpint (terrain_at (document, 1, 2), ==, 3);
  g_assert_cmpint (terrain_at (document, 4, 3), ==, 8);
  g_assert_cmpint (terrain_at (document, 0, 2), ==, 0);
  dk_driver_send ("keydown ctrl");
  dk_driver_stroke (1, "2,2 3,2");
  dk_driver_send ("keyup ctrl");
  DK_ASSERT_SKETCH (document, "....... ....... ....... ....... .......");
  dk_driver_press ("map.zoom-tiles(1)");
  g_assert_cmpint (gtk_widget_get_width (palette), >,
                   gtk_widget_get_width (gtk_widget_get_parent (palette)));
  dk_driver_close ();
}

static void
test_search_and_recent (void)
{
  DkDocument *document = open_sketch ("... ...");
  GtkWidget *palette = dk_driver_find ("DkPalette");

  dk_driver_stroke (1, "0,0");
  dk_driver_send ("key ctrl+f type bridge");
  DK_TEST_WAIT_UNTIL (
      !dk_palette_reveal (DK_PALETTE (palette), DK_LAYER_TERRAIN, 0, &(graphene_point_t){0}));
  dk_driver_settle ();
  dk_driver_click_at (palette, 20, 40, 1);
  dk_driver_stroke (1, "1,0");
  dk_driver_screenshot ("palette-search");
  dk_driver_click_at (dk_driver_find ("recent-palette"), 60, 40, 1);
  dk_driver_stroke (1, "2,1");
  DK_ASSERT_SKETCH (document, "#=. ..#");
  dk_driver_close ();
}

static void
test_stamps_outlast_the_level (void)
{
  open_sketch ("1F>H .v.T");
  dk_driver_send ("key ctrl+a");
  dk_driver_press ("stamps");
  dk_driver_press ("stamp-name");
  dk_driver_send ("type 'A <b> fork'");
  dk_driver_press ("Save Stamp");
  dk_driver_find ("A <b> fork");
  dk_driver_screenshot ("stamps");
  dk_driver_send ("key Escape");
  dk_driver_close ();

  DkDocument *document = open_sketch (".... ....");
  dk_driver_press ("stamps");
  dk_driver_press ("A <b> fork");
  dk_driver_stroke (1, "1,0");
  DK_ASSERT_SKETCH (document, "1F>H .v.T");
  dk_driver_close ();
}

static void
test_notes (void)
{
  DkDocument *document = open_sketch ("...... ...... ......");

  dk_driver_send ("key a");
  dk_driver_stroke (1, "1,1");
  dk_driver_find ("note-popover");
  dk_driver_send ("type 'Archers <win> here'");
  dk_driver_screenshot ("note");
  dk_driver_send ("key Escape");
  dk_driver_find ("Archers <win> here");
  dk_driver_stroke (1, "1,1 3,2");
  dk_document_reframe (document, dk_map_new (8, 5), (DkCell){1, 1});

  const DkNote *note = rules_of (document)->map_notes.items;
  g_assert_true (dk_cell_equal (note->at, (DkCell){4, 3}));
  g_assert_cmpstr (note->text, ==, "Archers <win> here");
  dk_driver_settle ();
  dk_driver_stroke (1, "4,3");
  dk_driver_press ("Remove");
  g_assert_cmpint (rules_of (document)->map_notes.count, ==, 0);
  dk_driver_close ();
}

static void
test_history (void)
{
  DkDocument *document = open_sketch ("..... .....");

  dk_driver_stroke (1, "0,0 2,0");
  dk_driver_send ("key t");
  dk_driver_stroke (1, "0,1 4,1");
  dk_document_set_rule (document, dk_property_find (DK_SECTION_TOWER, "cost"), "archer",
                        g_variant_new_parsed ("[75.0]"));
  dk_driver_send ("key ctrl+z");
  dk_driver_find ("Undone: Change “Archer: Price”");
  dk_driver_press ("history");
  dk_driver_find ("Change routes on 4 cells");
  dk_driver_screenshot ("history");
  dk_driver_press ("Paint 3 cells");
  DK_ASSERT_SKETCH (document, "###.. .....");
  dk_driver_press ("history");
  dk_driver_press ("Change “Archer: Price”");
  g_assert_cmpfloat (dk_document_get_level (document)->rules->towers[0].cost[0], ==, 75);
  dk_driver_close ();
}

static void
test_like_problems_share_a_row (void)
{
  DkLevel *level = dk_sketch_level ("1>>H");

  for (int i = 0; i < 15; i++)
    dk_wave_add_spawn (dk_waves_insert (level->waves, -1, NULL), 1, i == 0 ? 1 : 2 + i % 3,
                       g_intern_string ("Slim"));

  DkDocument *document = dk_driver_document (dk_driver_open_level (level));
  dk_driver_click_at (dk_driver_find ("1 of 14; click for the next"), 4, 4, 1);
  dk_driver_press ("1 of 14; click for the next");
  dk_driver_find ("2 of 14; click for the next");
  g_assert_cmpint (dk_document_get_selected_wave (document), ==, 2);
  dk_driver_screenshot ("problems-grouped");
  dk_driver_press ("Use First Spawn Point");
  g_assert_cmpuint (dk_problems_count_errors (dk_document_get_problems (document)), ==, 0);
  dk_driver_send ("key ctrl+z");
  g_assert_cmpuint (dk_problems_count_errors (dk_document_get_problems (document)), ==, 14);
  dk_driver_close ();
}

static void
test_timeline_shows_the_first_wave (void)
{
  DkLevel *level = dk_sketch_level ("1>H 2>H 3>H 4>H 5>H 6>H 7>H");
  DkWave *wave = dk_waves_insert (level->waves, -1, NULL);

  for (int point = 1; point <= 7; point++)
    dk_wave_add_spawn (wave, 1, point, g_intern_string ("Slim"));
  dk_driver_open_level (level);
  DK_TEST_WAIT_UNTIL (gtk_widget_get_height (dk_driver_find ("DkTimeline")) > 240);
  dk_driver_settle ();
  g_assert_cmpint (dk_timeline_lack_of_height (dk_driver_find ("DkTimeline")), ==, 0);
  dk_driver_close ();
}

int
main (int argc, char **argv)
{
  dk_driver_init (&argc, &argv);
  g_test_add_func ("/habits/own-tileset", test_own_tileset);
  g_test_add_func ("/habits/search-and-recent", test_search_and_recent);
  g_test_add_func ("/habits/stamps-outlast-the-level", test_stamps_outlast_the_level);
  g_test_add_func ("/habits/notes", test_notes);
  g_test_add_func ("/habits/history", test_history);
  g_test_add_func ("/habits/like-problems-share-a-row", test_like_problems_share_a_row);
  g_test_add_func ("/habits/timeline-shows-the-first-wave", test_timeline_shows_the_first_wave);
  return g_test_run ();
}
