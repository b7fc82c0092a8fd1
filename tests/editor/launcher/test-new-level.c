#include "fixtures.h"

#include "make/generator.h"
#include "make/template.h"

static GtkWidget *
open_dialog (void)
{
  GtkWidget *window = dk_driver_open (NULL);

  dk_driver_click (dk_driver_find ("New Level"));
  dk_driver_find ("Create");
  return window;
}

static void
fill_in (const char *name, const char *text)
{
  dk_driver_click_at (dk_driver_find (name), 12, 12, 1);
  dk_driver_send ("key ctrl+a");
  dk_driver_send ("type '%s'", text);
}

static const DkLevel *
create (GtkWidget *window)
{
  dk_driver_click (dk_driver_find ("Create"));
  DK_TEST_WAIT_UNTIL (dk_driver_document (window) != NULL);
  return dk_document_get_level (dk_driver_document (window));
}

static void
test_template (void)
{
  const DkTemplate *starter = &dk_templates[1];

  while (starter->fixed_size)
    starter++;

  g_autoptr (DkLevel) expected = dk_template_make (starter->key, 33, 21, NULL);
  GtkWidget *window = open_dialog ();

  fill_in ("width", "33");
  dk_driver_click (fixture_card (starter->label));
  dk_driver_find (starter->help);
  fill_in ("level-title", "My Valley");
  fill_in ("height", "21");
  dk_driver_screenshot ("new-level");

  const DkLevel *level = create (window);
  g_assert_true (dk_map_equal (level->map, expected->map));
  g_assert_cmpstr (level->rules->level.title, ==, "My Valley");
  dk_driver_close ();
}

static void
test_escape_cancels (void)
{
  GtkWidget *window = open_dialog ();

  dk_driver_send ("key Escape");
  DK_TEST_WAIT_UNTIL (dk_driver_peek ("Create") == NULL);
  g_assert_null (dk_driver_document (window));
  dk_driver_close ();
}

static void
test_generate (void)
{
  GtkWidget *window = open_dialog ();
  DkGenerateOptions options = {7, 12, 10, 1, DK_SCENERY_PARK, DK_DIFFICULTY_NORMAL};
  g_autoptr (DkLevel) expected = dk_generate (options, &(DkJob){.threads = 1}, NULL);

  dk_driver_click (dk_driver_find ("Generate"));
  fill_in ("width", "12");
  fill_in ("height", "10");
  fill_in ("spawns", "1");
  fill_in ("seed", "6");
  dk_driver_click (dk_driver_find ("Generate Preview"));
  dk_driver_find ("generated");
  dk_driver_screenshot ("new-level-generated");

  /* The preview no longer matches, so Create has to generate again. */
  fill_in ("seed", "7");
  g_assert_true (dk_map_equal (create (window)->map, expected->map));
  dk_driver_close ();
}

static void
test_stop_generating (void)
{
  GtkWidget *window = open_dialog ();

  dk_driver_click (dk_driver_find ("Generate"));
  GtkWidget *create_button = dk_driver_find ("Create");
  GtkWidget *pane = dk_driver_find ("DkGeneratePane");

  /* With no turn of the main loop in between, so that the run cannot end first. */
  gtk_widget_activate_action (create_button, "new-level.create", NULL);
  g_assert_nonnull (dk_driver_peek ("Stop"));
  g_assert_false (gtk_widget_is_sensitive (create_button));
  gtk_widget_activate_action (pane, "generate.stop", NULL);
  g_assert_null (dk_driver_peek ("Stop"));
  g_assert_true (gtk_widget_is_sensitive (create_button));

  dk_driver_click (dk_driver_find ("Cancel"));
  g_assert_null (dk_driver_document (window));
  dk_driver_close ();
}

int
main (int argc, char **argv)
{
  dk_driver_init (&argc, &argv);
  g_test_add_func ("/new-level/template", test_template);
  g_test_add_func ("/new-level/escape", test_escape_cancels);
  g_test_add_func ("/new-level/stop", test_stop_generating);
  g_test_add_func ("/new-level/generate", test_generate);
  return g_test_run ();
}
