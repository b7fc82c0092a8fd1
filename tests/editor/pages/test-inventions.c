/* Abilities, the library and events, in the real window. */
#include "editor/pages/fixtures.h"

#include "art/sprite.h"
#include "check/check.h"
#include "core/library.h"
#include "core/mend.h"
#include "core/stamp.h"
#include "make/template.h"
#include "ui/rules/place-map.h"

static GtkWidget *window;
static DkDocument *document;

static void
open_page (const char *template, const char *page)
{
  window = dk_driver_open_level (dk_template_make (template, 0, 0, NULL));
  document = dk_driver_document (window);
  dk_driver_press (page);
}

static const DkRules *
rules (void)
{
  return dk_document_get_level (document)->rules;
}

static void
wait_for (GtkWidget *active)
{
  DK_TEST_WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (active)));
  dk_driver_settle ();
}

/* The focus scrolls it into view. */
static void
take_from_library (const char *const *names)
{
  dk_driver_press ("Library…");
  wait_for (dk_driver_find ("AdwWindow"));
  dk_driver_screenshot ("library");
  for (; *names != NULL; names++) {
    gtk_widget_grab_focus (dk_driver_find (*names));
    dk_driver_settle ();
    dk_driver_press (*names);
  }
  dk_driver_send ("key Escape");
  wait_for (window);
}

static void
add_to (const char *path)
{
  dk_driver_click (dk_fixture_field (path)->extra);
}

static const char *
figures (void)
{
  return gtk_label_get_text (GTK_LABEL (dk_driver_find ("arena.figures")));
}

static void
assert_fits_a_small_screen (void)
{
  int width = 0;

  gtk_widget_measure (window, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, 1024);
}

static void
test_a_kind_brings_what_it_needs (void)
{
  open_page ("starter", "Rules");
  take_from_library ((const char *[]){"Alchemist", NULL});
  dk_driver_screenshot ("alchemist");
  assert_fits_a_small_screen ();
  g_assert_true (dk_kinds_find (rules (), DK_SECTION_TOWER, "alchemist")->allowed);
  g_assert_false (dk_kinds_find (rules (), DK_SECTION_TOWER, "acid")->allowed);
  g_assert_cmpint (rules ()->n_effects, ==, 2);
  g_assert_cmpuint (dk_document_get_problems (document)->len, ==, 0);
  dk_driver_press ("All Towers");
  dk_driver_find ("rules.comparison");
  dk_driver_screenshot ("comparison");
  assert_fits_a_small_screen ();
  dk_fixture_undo_only_step (document);
  g_assert_cmpint (rules ()->n_effects, ==, 0);
  dk_driver_close ();
}

static void
test_compose_an_aura (void)
{
  open_page ("starter", "Rules");
  take_from_library ((const char *[]){"Might", NULL});
  dk_driver_press ("Archer");
  g_assert_true (g_str_has_prefix (figures (), "22.2 damage a second"));
  add_to ("tower.archer.auras");
  dk_driver_click (dk_fixture_field ("tower.archer.auras.1.on")->widget);
  dk_driver_send ("key Down Return");
  dk_fixture_type (dk_fixture_field ("tower.archer.auras.1.radius")->widget, "4");
  add_to ("tower.archer.auras.1.effects");
  dk_driver_send ("key Down Return");
  dk_driver_screenshot ("aura");

  const DkAura *aura = rules ()->towers[0].auras.items;
  g_assert_cmpint (aura->on, ==, DK_SIDE_TOWERS);
  g_assert_cmpfloat (aura->radius, ==, 4);
  g_assert_cmpint (aura->effects.count, ==, 1);
  g_assert_true (g_str_has_prefix (figures (), "30.0 damage a second"));
  dk_driver_press ("Remove Number 1 of “Auras”");
  g_assert_cmpint (rules ()->towers[0].auras.count, ==, 0);
  dk_driver_send ("key ctrl+z");
  dk_driver_find ("tower.archer.auras.1.radius");
  dk_driver_close ();
}

static void
test_a_gate_by_mouse (void)
{
  open_page ("fork", "Events");
  add_to ("level.events");
  dk_fixture_type (dk_fixture_field ("level.events.1.wave")->widget, "4");
  add_to ("level.events.1.do");
  g_assert_cmpint (dk_problems_count_errors (dk_document_get_problems (document)), ==, 0);
  dk_driver_screenshot ("deed");
  dk_driver_click (dk_fixture_field ("level.events.1.do.1.at")->widget);

  GtkWidget *map = dk_fixture_field ("level.events.1.do.1.at")->extra;
  const graphene_point_t fork = dk_place_map_locate (DK_PLACE_MAP (map), (DkCell){5, 6});
  dk_driver_screenshot ("pick");
  dk_driver_click_at (map, fork.x, fork.y, 1);
  dk_fixture_type (dk_fixture_field ("level.events.1.do.1.up")->widget, "0");
  dk_driver_find ("1. When wave 4 starts: shut only ↑ at the fork on 5,6.");
  g_assert_cmpuint (dk_document_get_problems (document)->len, ==, 0);
  dk_fixture_field ("level.events");
  dk_driver_screenshot ("events");
  assert_fits_a_small_screen ();
  dk_driver_press ("Map");
  dk_driver_find ("Wave 4 ⚑");
  dk_driver_screenshot ("events-on-map");

  dk_document_reframe (
      document, dk_map_resize (dk_document_get_level (document)->map, 26, 14, (DkCell){2, 2}),
      (DkCell){2, 1});
  g_assert_true (
      dk_cell_equal (dk_events_get_deed (rules ()->level.events, 0, 0)->at, (DkCell){7, 7}));
  dk_document_undo (document);
  g_assert_cmpuint (dk_document_get_problems (document)->len, ==, 0);
  dk_driver_close ();
}

static void
assert_kinds_as_in (const char *example)
{
  g_autofree char *folder = g_build_filename ("data/examples", example, NULL),
                  *path = dk_test_source (folder);
  g_autoptr (DkLevel) shipped = dk_level_open (path, NULL, NULL, NULL, NULL);
  const GArray *settings = dk_document_get_level (document)->config->settings;

  DK_FOR_KIND_SECTIONS (section)
    g_assert_cmpint (dk_kinds_count (rules (), section), ==,
                     dk_kinds_count (shipped->rules, section));
  for (guint i = 0; i < settings->len; i++) {
    const DkSetting *setting = &g_array_index (settings, DkSetting, i);

    if (setting->kind != NULL && setting->property != NULL)
      g_assert_cmpvariant (setting->value,
                           dk_config_get (shipped->config, setting->property, setting->kind));
  }
}

static void
test_the_kinds_of_the_examples (void)
{
  static const char *const examples[][5] = {
      {"boss", "Ogre Chief"},
      {"promotions", "Crossbow", "Bat", "Hollow Knight"},
      {"poison", "Alchemist", "Hollow Knight", "Shield Bearer"},
      {"aura", "Banner", "Drummer"},
      {"barracks", "Barracks", "Wolf", "Boar"},
      {"spells", "Meteor", "Freeze", "Spider"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++) {
    open_page ("starter", "Rules");
    take_from_library (&examples[i][1]);
    dk_driver_screenshot (examples[i][0]);
    assert_kinds_as_in (examples[i][0]);
    dk_driver_close ();
  }
}

static void
test_own_library (void)
{
  g_autofree char *campaign =
      dk_test_write ("theirs/config.json", "{\"enemy\": {\"yeti\": {\"name\": \"<Yeti>\", "
                                           "\"effects\": \"cold\"}}, \"effect\": {\"cold\": {}}}");
  g_autofree char *folder = g_path_get_dirname (campaign);

  open_page ("starter", "Rules");
  dk_driver_press ("Library…");
  dk_driver_press ("Import…");
  dk_driver_choose_file (folder);
  dk_driver_find ("2 kinds are new in your library.");
  wait_for (dk_driver_find ("AdwWindow"));
  dk_driver_send ("key Escape");
  wait_for (window);
  take_from_library ((const char *[]){"<Yeti>", NULL});
  dk_fixture_type (dk_fixture_field ("enemy.yeti.hp")->widget, "321");
  dk_fixture_field ("enemy.yeti.name");
  dk_driver_press ("Save to Your Library");

  g_autoptr (DkLevel) library = dk_library_open (DK_LIBRARY_OWN, NULL);
  g_assert_cmpfloat (library->rules->enemies[dk_rules_find_enemy (library->rules, "yeti")].hp, ==,
                     321);
  g_assert_cmpint (rules ()->n_effects, ==, 1);
  dk_driver_close ();
}

static void
test_the_shipped_library_is_sound (void)
{
  g_autoptr (DkLevel) library = dk_library_open (DK_LIBRARY_SHIPPED, NULL);

  g_assert_true (dk_check_kinds_are_sound (library));
  DK_FOR_KIND_SECTIONS (section) {
    g_auto (GStrv) sheets = dk_sprite_list (section);

    for (int i = 0; i < dk_kinds_count (library->rules, section); i++)
      g_assert_true (g_strv_contains ((const char *const *) sheets,
                                      dk_kinds_get (library->rules, section, i)->sprite));
  }
}

static void
test_a_blocker_is_made_to_block (void)
{
  open_page ("starter", "Map");
  dk_document_set_rule (document, dk_property_find (DK_SECTION_LEVEL, "towers"), NULL,
                        g_variant_new_parsed ("['archer', 'wall']"));
  g_assert_true (dk_mend (document, dk_document_get_problems (document)->pdata[0]));
  g_assert_cmpuint (dk_document_get_problems (document)->len, ==, 0);
  g_assert_cmpfloat (rules ()->enemies[0].attack_interval, ==, 1);
  dk_driver_close ();
}

static void
test_star_upgrades_fold (void)
{
  open_page ("starter", "Rules");
  add_to ("level.upgrades");
  add_to ("level.upgrades.1.changes");
  dk_driver_find ("Any");
  dk_driver_screenshot ("upgrade-open");
  dk_driver_find ("1. Upgrade 1 · Towers’ damage\u00a0+10%");
  dk_driver_press ("Edit Upgrade 1");
  g_assert_null (dk_driver_peek ("level.upgrades.1.name"));
  add_to ("level.upgrades");
  dk_driver_press ("Remove Number 1 of “Star upgrades”");
  add_to ("level.upgrades");
  dk_driver_screenshot ("upgrades");
  g_assert_cmpstr (DK_RECORD (DkUpgrade, rules ()->level.upgrades, 0)->name, ==, "Upgrade 2");
  g_assert_cmpstr (DK_RECORD (DkUpgrade, rules ()->level.upgrades, 1)->name, ==, "Upgrade 3");
  dk_driver_close ();
}

int
main (int argc, char **argv)
{
  dk_driver_init (&argc, &argv);
  g_test_add_func ("/inventions/a-kind-brings-what-it-needs", test_a_kind_brings_what_it_needs);
  g_test_add_func ("/inventions/compose-an-aura", test_compose_an_aura);
  g_test_add_func ("/inventions/a-gate-by-mouse", test_a_gate_by_mouse);
  g_test_add_func ("/inventions/the-kinds-of-the-examples", test_the_kinds_of_the_examples);
  g_test_add_func ("/inventions/star-upgrades-fold", test_star_upgrades_fold);
  g_test_add_func ("/inventions/own-library", test_own_library);
  g_test_add_func ("/inventions/the-shipped-library-is-sound", test_the_shipped_library_is_sound);
  g_test_add_func ("/inventions/a-blocker-is-made-to-block", test_a_blocker_is_made_to_block);
  return g_test_run ();
}
