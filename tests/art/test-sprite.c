#include "pictures.h"

#include "art/sprite.h"

static void
assert_layout (const DkSprite *sprite, int columns, int rows, gboolean own)
{
  g_assert_nonnull (sprite);
  g_assert_cmpint (sprite->columns, ==, columns);
  g_assert_cmpint (sprite->rows, ==, rows);
  g_assert_cmpint (sprite->pixel_art, ==, own);
}

static void
test_listed_sheets (void)
{
  g_auto (GStrv) enemies = dk_sprite_list (DK_SECTION_ENEMY);
  g_auto (GStrv) towers = dk_sprite_list (DK_SECTION_TOWER);

  g_assert_true (g_strv_contains ((const char *const *) enemies, "goblin"));
  g_assert_true (g_strv_contains ((const char *const *) towers, "archer"));
  g_assert_true (g_strv_contains ((const char *const *) towers, "bloom"));
  for (char **name = enemies; *name != NULL; name++) {
    g_autoptr (DkSprite) sprite = dk_sprite_load_enemy (NULL, &(DkEnemyKind){.kind.sprite = *name});

    assert_layout (sprite, 4, 4, FALSE);
  }
  for (char **name = towers; *name != NULL; name++) {
    g_autoptr (DkSprite) sprite = dk_sprite_load_tower (NULL, &(DkTowerKind){.kind.sprite = *name});

    assert_layout (sprite, sprite->rows == 1 ? 6 : 16, sprite->rows == 1 ? 1 : 3, FALSE);
  }
}

static void
test_stand_in (void)
{
  static const char *const names[] = {"", "unheard_of", "thin.png"};
  g_autoptr (DkLevel) level = dk_level_new (dk_map_new (1, 1));
  g_autoptr (DkSprite) stand_in = dk_sprite_load ("enemy-stand_in");

  g_assert_null (dk_sprite_load ("unheard_of"));
  g_assert_null (dk_sprite_load ("../tiles/details"));
  add_sheet (level, "thin.png", 1, 3, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (DkSprite) sprite =
        dk_sprite_load_enemy (level, &(DkEnemyKind){.kind.sprite = names[i]});

    g_assert_true (
        pixels_agree (dk_pixels_of (sprite->image, 0, 0), dk_pixels_of (stand_in->image, 0, 0)));
  }
}

static void
test_own_sheets (void)
{
  g_autoptr (DkLevel) level = dk_level_new (dk_map_new (1, 1));

  add_sheet (level, "imp.png", 2, 4, 8);
  add_sheet (level, "turret.png", 16, 3, 8);
  add_sheet (level, "fern.png", 6, 1, 8);

  g_autoptr (DkSprite) imp = dk_sprite_load_enemy (level, &(DkEnemyKind){.kind.sprite = "imp.png"});
  g_autoptr (DkSprite) turret =
      dk_sprite_load_tower (level, &(DkTowerKind){.kind.sprite = "turret.png"});
  g_autoptr (DkSprite) fern =
      dk_sprite_load_tower (level, &(DkTowerKind){.kind.sprite = "fern.png"});
  assert_layout (imp, 2, 4, TRUE);
  assert_layout (turret, 16, 3, TRUE);
  assert_layout (fern, 6, 1, TRUE);

  g_autoptr (DkImage) image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 40, 40);
  cairo_t *cr = cairo_create (image);
  dk_sprite_paint (imp, cr, 0, 0, 20, 20, 0);
  dk_sprite_paint (imp, cr, -1, dk_sprite_row (DK_DIRECTION_RIGHT) + 4, 20, 20, 20);
  cairo_destroy (cr);
  g_assert_cmphex (pixel_at (image, 10, 10), ==, square_colour (5));
  g_assert_cmphex (pixel_at (image, 29, 29), ==, square_colour (5));
  g_assert_cmphex (pixel_at (image, 30, 29), ==, 0);
}

static void
test_tower_frames (void)
{
  static const struct {
    int level;
    double angle;
    int acted_at;
    DkSpriteFrame frame;
  } cases[] = {
      {0, G_PI, -1, {1, 0}},
      {2, 0.3, 0, {0, 0}},
      {3, 0.5, 0, {1, 1}},
      {5, -G_PI, 0, {4, 1}},
      {6, -G_PI_2, 100 - DK_RECOIL_TICKS, {6, 2}},
      {9, -G_PI_2, 101 - DK_RECOIL_TICKS, {14, 2}},
      {9, 2 * G_PI - 0.1, 100, {8, 2}},
  };
  g_autoptr (DkSprite) tower = dk_sprite_load ("tower-archer");
  g_autoptr (DkSprite) plant = dk_sprite_load ("plant-shooter");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    DkSpriteFrame frame =
        dk_sprite_tower_frame (tower, cases[i].level, cases[i].angle, cases[i].acted_at, 100);

    g_assert_cmpint (frame.column, ==, cases[i].frame.column);
    g_assert_cmpint (frame.row, ==, cases[i].frame.row);
  }
  g_assert_cmpint (dk_sprite_tower_frame (plant, 9, G_PI, 100, 100).column, ==, 0);
}

static void
test_soldier_columns (void)
{
  guint walked = 0, fought = 0;

  for (int step = 0; step < 24; step++) {
    walked |= 1U << dk_sprite_soldier_column (TRUE, step >= 12, step);
    fought |= 1U << dk_sprite_soldier_column (FALSE, TRUE, step);
    g_assert_cmpint (dk_sprite_soldier_column (FALSE, FALSE, step), ==, 0);
  }
  g_assert_cmphex (walked, ==, 0x0f);
  g_assert_cmphex (fought, ==, 0xf0);
}

static DkPixels
frame_of (const DkSprite *sprite, int column, int row)
{
  return dk_pixels_clip (dk_pixels_of (sprite->image, -column * sprite->side, -row * sprite->side),
                         (DkRegion){0, 0, sprite->side, sprite->side});
}

static void
assert_whole_and_new (const DkSprite *sprite, int column, int row)
{
  const DkPixels frame = frame_of (sprite, column, row);
  const DkRegion ink = dk_pixels_find_ink (frame, 0);

  g_assert_cmpint (MIN (ink.width, ink.height), >, sprite->side / 3);
  g_assert_cmpint (MIN (ink.x, ink.y), >, 0);
  g_assert_cmpint (MAX (ink.x + ink.width, ink.y + ink.height), <, sprite->side);
  for (int earlier = 0; earlier < column; earlier++)
    g_assert_false (pixels_agree (frame, frame_of (sprite, earlier, row)));
}

static void
test_soldier_sheets (void)
{
  for (const DkChoice *look = dk_soldier_looks; look->key != NULL; look++) {
    g_autofree char *name = g_strconcat ("soldier-", look->key, NULL);
    g_autoptr (DkSprite) sprite = dk_sprite_load (name);

    assert_layout (sprite, 8, 4, FALSE);
    for (int row = 0; row < sprite->rows; row++)
      for (int column = 4; column < sprite->columns; column++)
        assert_whole_and_new (sprite, column, row);
  }
}

static void
test_enemies_keep_to_their_frames (void)
{
  g_auto (GStrv) enemies = dk_sprite_list (DK_SECTION_ENEMY);

  for (char **name = enemies; *name != NULL; name++) {
    g_autoptr (DkSprite) sprite = dk_sprite_load_enemy (NULL, &(DkEnemyKind){.kind.sprite = *name});

    for (int i = 0; i < sprite->rows * sprite->columns; i++) {
      const DkRegion ink =
          dk_pixels_find_ink (frame_of (sprite, i % sprite->columns, i / sprite->columns), 128);

      if (MIN (ink.x, ink.y) == 0 || MAX (ink.x + ink.width, ink.y + ink.height) == sprite->side) {
        g_test_message ("%s touches the edge of frame %d", *name, i);
        g_test_fail ();
      }
    }
  }
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/sprite/listed-sheets", test_listed_sheets);
  g_test_add_func ("/sprite/stand-in", test_stand_in);
  g_test_add_func ("/sprite/own-sheets", test_own_sheets);
  g_test_add_func ("/sprite/tower-frames", test_tower_frames);
  g_test_add_func ("/sprite/soldier-columns", test_soldier_columns);
  g_test_add_func ("/sprite/soldier-sheets", test_soldier_sheets);
  g_test_add_func ("/sprite/enemies-keep-to-their-frames", test_enemies_keep_to_their_frames);
  return g_test_run ();
}
