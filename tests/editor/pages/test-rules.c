/* The rules forms, in the real window. */
#include "editor/pages/fixtures.h"

#include "art/sprite.h"
#include "sim/inspect.h"
#include "ui/rules/form-field.h"

static GtkWidget *window;
static DkDocument *document;

static void
open_rules (DkLevel *level)
{
  window = dk_driver_open_level (level);
  document = dk_driver_document (window);
  dk_driver_press ("Rules");
}

static const DkRules *
rules (void)
{
  return dk_document_get_level (document)->rules;
}

static void
check_nothing_set (void)
{
  g_autoptr (DkLevel) fresh = dk_fixture_level ();

  g_assert_true (dk_config_equal (dk_document_get_level (document)->config, fresh->config));
}

static void
wait_for_window (void)
{
  DK_TEST_WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (window)));
  dk_driver_settle ();
}

static void
test_inheritance (void)
{
  DkLevel *level = dk_fixture_level ();
  DkConfig *campaign = dk_config_new ();

  dk_config_set (campaign, dk_property_find (DK_SECTION_LEVEL, "coins"), NULL,
                 g_variant_new_double (321));
  dk_level_set_inherited (level, campaign);
  open_rules (level);
  dk_driver_find ("From the campaign");
  g_assert_null (dk_driver_peek ("Reset “Coins at the start”"));

  dk_fixture_type (dk_fixture_field ("level.coins")->widget, "750");
  g_assert_cmpint (rules ()->level.coins, ==, 750);
  dk_driver_find ("In the campaign: 321");
  dk_driver_press ("Reset “Coins at the start”");
  check_nothing_set ();
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (dk_fixture_field ("level.coins")->widget)),
                   ==, "321");
  dk_driver_send ("key ctrl+z");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (dk_fixture_field ("level.coins")->widget)),
                   ==, "750");
  dk_fixture_undo_only_step (document);
  dk_driver_close ();
}

static void
test_undo_while_typing (void)
{
  open_rules (dk_fixture_level ());
  dk_fixture_type (dk_fixture_field ("level.title")->widget, "Moor");
  g_assert_cmpstr (rules ()->level.title, ==, "Moor");
  dk_fixture_undo_only_step (document);
  dk_fixture_type (dk_fixture_field ("level.description")->widget, "Fog.");
  dk_fixture_undo_only_step (document);
  dk_driver_send ("key ctrl+shift+z");
  g_assert_cmpstr (rules ()->level.description, ==, "Fog.");
  dk_driver_close ();
}

static void
test_tower_levels (void)
{
  open_rules (dk_fixture_level ());

  g_autoptr (DkRules) before = dk_rules_ref (rules ());
  int archer = dk_rules_find_tower (before, "archer");
  dk_driver_press ("Archer");
  dk_fixture_type (dk_driver_find ("Damage, level 2"), "77");
  g_assert_cmpfloat (rules ()->towers[archer].damage[1], ==, 77);
  g_assert_cmpfloat (rules ()->towers[archer].damage[2], ==, before->towers[archer].damage[2]);
  dk_driver_screenshot ("tower");
  dk_driver_press ("Reset All");
  check_nothing_set ();

  dk_driver_press ("Dragon");
  dk_fixture_type (dk_fixture_field ("player.speed")->widget, "9");
  g_assert_cmpfloat (rules ()->player.speed, ==, 9);
  dk_driver_close ();
}

static void
test_prompts_and_endless (void)
{
  open_rules (dk_fixture_level ());
  dk_driver_click (dk_fixture_field ("level.prompts")->extra);
  dk_driver_send ("type --delay 0 'Build <b> & fly'");

  const char *text;
  g_variant_get_child (rules ()->level.prompts, 0, "(i&s&s)", NULL, NULL, &text);
  g_assert_cmpstr (text, ==, "Build <b> & fly");

  g_assert_null (dk_driver_peek ("level.endless_count"));
  dk_driver_click (dk_fixture_field ("level.endless")->widget);
  dk_fixture_type (dk_fixture_field ("level.endless_count")->widget, "7");
  g_assert_true (rules ()->level.endless);
  g_assert_cmpint (rules ()->level.endless_count, ==, 7);

  gsize listed = rules ()->level.endless_enemies.count;
  dk_driver_click (dk_fixture_field ("level.endless_enemies")->extra);
  dk_driver_screenshot ("endless");
  dk_driver_click_at (dk_driver_find ("GtkGridView"), 30, 30, 1);
  g_assert_cmpuint (rules ()->level.endless_enemies.count, ==, listed + 1);

  g_autoptr (DkBoard) board = dk_board_new (dk_document_get_level (document), NULL);
  g_assert_nonnull (board);
  dk_driver_close ();
}

static char *
write_image (const char *name, int side)
{
  char *path = dk_test_path (name);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, side, side);

  g_assert_cmpint (cairo_surface_write_to_png (image, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (image);
  return path;
}

static void
use_file (const char *button, const char *path)
{
  dk_driver_press (button);
  dk_driver_choose_file (path);
}

static void
add_kind (const char *button, const char *name)
{
  dk_driver_press ("New Kind");
  dk_driver_press (button);
  DK_TEST_WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (dk_driver_find ("AdwMessageDialog"))));
  dk_driver_send ("type --delay 0 '%s'", name);
  dk_driver_screenshot ("new-kind");
  dk_driver_send ("key Return");
  wait_for_window ();
}

/* The first enemy of the level saved in @folder is the troll, drawn from its own sheet. */
static void
check_troll_plays (const char *folder)
{
  g_autoptr (DkDocument) saved = dk_document_open (folder, NULL, NULL, NULL);
  const DkLevel *level = dk_document_get_level (saved);
  g_autoptr (DkBoard) board = dk_board_new (level, NULL);
  g_autoptr (DkSim) sim = dk_sim_new (board, DK_SETUP_DEFAULT, 1);
  DkEnemyInfo enemy;

  while (dk_sim_status (sim)->enemies == 0)
    dk_sim_advance (sim, 1);
  g_assert_true (dk_sim_get_enemy (sim, 0, 0, &enemy));
  g_assert_cmpint (enemy.kind, ==, dk_rules_find_enemy (level->rules, "ice_troll"));
  g_assert_cmpfloat (enemy.max_hp, ==, 444);

  g_autoptr (DkSprite) sprite = dk_sprite_load_enemy (level, &level->rules->enemies[enemy.kind]);
  g_assert_cmpint (sprite->side, ==, 20);
}

static void
test_own_enemy (void)
{
  g_autofree char *sheet = write_image ("troll.png", 80), *folder = dk_test_path ("level");

  open_rules (dk_fixture_level ());
  add_kind ("Enemy", "Ice Troll");
  dk_fixture_type (dk_fixture_field ("enemy.ice_troll.hp")->widget, "444");
  dk_fixture_field ("enemy.ice_troll.sprite");
  use_file ("Use a Sheet of Your Own", sheet);
  wait_for_window ();
  dk_driver_screenshot ("own-enemy");

  dk_driver_press ("Map");
  GtkWidget *tracks = dk_driver_find ("DkTracks");
  graphene_point_t at = dk_fixture_handle (DK_TRACKS (tracks), 0);
  dk_driver_click_at (tracks, at.x, at.y, 1);
  dk_driver_press ("Kind of Enemy");
  dk_driver_press ("Ice Troll");
  g_assert_true (dk_document_save_as (document, folder, 0, NULL));
  check_troll_plays (folder);
  dk_driver_close ();
}

static void
test_own_tower (void)
{
  open_rules (dk_fixture_level ());
  add_kind ("Tower", "<Ballista> & Co");
  g_assert_true (rules ()->towers[dk_rules_find_tower (rules (), "ballista_co")].kind.allowed);
  dk_driver_press ("Remove…");
  dk_driver_find ("Remove “<Ballista> & Co”?");
  dk_driver_press ("Remove");
  wait_for_window ();
  g_assert_cmpint (dk_rules_find_tower (rules (), "ballista_co"), <, 0);
  dk_driver_send ("key ctrl+z");
  g_assert_cmpint (dk_rules_find_tower (rules (), "ballista_co"), >=, 0);
  dk_fixture_undo_only_step (document);
  dk_driver_close ();
}

static void
test_tileset (void)
{
  g_autofree char *image = write_image ("tiles.png", 96),
                  *broken = dk_test_write ("broken.png", "no image");

  open_rules (dk_fixture_level ());
  dk_fixture_field ("level.tileset");
  use_file ("Choose a Tileset Image", image);
  wait_for_window ();
  g_assert_cmpint (dk_level_count_tiles (dk_document_get_level (document)), ==, 4);
  dk_fixture_undo_only_step (document);

  use_file ("Choose a Tileset Image", broken);
  dk_driver_find ("Could Not Use the File");
  g_assert_false (dk_document_can_undo (document));
  g_assert_cmpuint (dk_document_get_level (document)->assets->len, ==, 0);
  dk_driver_close ();
}

static void
test_tabbing_back_onto_folded_settings (void)
{
  open_rules (dk_fixture_level ());

  GtkWidget *expander = dk_driver_find ("GtkExpander");
  g_assert_true (gtk_widget_child_focus (expander, GTK_DIR_TAB_BACKWARD));
  g_assert_true (gtk_widget_is_focus (expander));
  dk_driver_close ();
}

int
main (int argc, char **argv)
{
  dk_driver_init (&argc, &argv);
  g_test_add_func ("/rules/inheritance", test_inheritance);
  g_test_add_func ("/rules/undo-while-typing", test_undo_while_typing);
  g_test_add_func ("/rules/tower-levels", test_tower_levels);
  g_test_add_func ("/rules/prompts-and-endless", test_prompts_and_endless);
  g_test_add_func ("/rules/own-enemy", test_own_enemy);
  g_test_add_func ("/rules/own-tower", test_own_tower);
  g_test_add_func ("/rules/tileset", test_tileset);
  g_test_add_func ("/rules/tabbing-back-onto-folded-settings",
                   test_tabbing_back_onto_folded_settings);
  return g_test_run ();
}
