/* Tabs in real windows: their order, and their unsaved work through closing, quitting and a
 * crash. */
#include "editor/map-driver.h"
#include "editor/sketch.h"

#include "base/paths.h"
#include "format/io/disk.h"
#include "ui/window/level-tab.h"

#include <signal.h>

#define PLAIN "1>H ..."
#define PAINTED "1>H #.."

static GtkWidget *window;

static void
send_keys (const char *keys)
{
  DK_TEST_WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (window)));
  dk_driver_send ("key %s", keys);
}

/* Such as "a [b •] c", where b is showing and has unsaved work. */
static void
assert_tabs (GtkWidget *of, const char *expected)
{
  g_autoptr (GString) found = g_string_new (NULL);

  for (int i = 0; i < dk_window_count_tabs (DK_WINDOW (of)); i++) {
    DkTab *tab = dk_window_get_tab (DK_WINDOW (of), i);
    g_autofree char *title = DK_TAB_GET_CLASS (tab)->dup_title (tab);
    const gboolean showing = tab == dk_window_get_selected (DK_WINDOW (of));

    g_string_append_printf (found, "%s%s%s%s", i > 0 ? " " : "", showing ? "[" : "",
                            title != NULL ? title : "start", showing ? "]" : "");
  }
  g_assert_cmpstr (found->str, ==, expected);
}

static void
assert_on_disk (const char *name, const char *sketch)
{
  g_autofree char *path = dk_test_path (name);
  g_autoptr (DkDocument) document = dk_document_open (path, NULL, NULL, NULL);

  DK_ASSERT_SKETCH (document, sketch);
}

/* A tab for each letter of @names. */
static void
open_tabs (const char *names)
{
  window = dk_driver_open (NULL);
  for (; *names != '\0'; names++) {
    g_autofree char *path = dk_sketch_save (PLAIN, (char[]){*names, '\0'});

    send_keys ("ctrl+shift+o");
    dk_driver_choose_file (path);
  }
}

static void
test_each_has_its_own_history (void)
{
  open_tabs ("abc");
  dk_driver_stroke (1, "0,1");
  send_keys ("ctrl+Tab");
  assert_tabs (window, "[a] b c •");
  g_assert_false (dk_window_can (GTK_WINDOW (window), "win.undo"));
  dk_driver_stroke (1, "1,1");
  dk_driver_screenshot ("tabs");
  send_keys ("ctrl+shift+Tab ctrl+z");
  assert_tabs (window, "a • b [c]");
  dk_driver_press ("a •");
  DK_ASSERT_SKETCH (dk_driver_document (window), "1>H .#.");
  dk_driver_close ();
}

static void
test_a_level_is_open_once (void)
{
  open_tabs ("aba");
  assert_tabs (window, "[a] b");
  dk_driver_close ();
}

static void
test_reorder_close_and_reopen (void)
{
  open_tabs ("abc");
  send_keys ("ctrl+shift+Prior");
  assert_tabs (window, "a [c] b");
  send_keys ("ctrl+w ctrl+w ctrl+w");
  assert_tabs (window, "[start]");
  send_keys ("ctrl+shift+t ctrl+shift+t ctrl+shift+t");
  assert_tabs (window, "a b [c]");
  dk_driver_close ();
}

static void
drag_tab (const char *title, int dx, int dy)
{
  const DkCell from = dk_driver_to_screen (dk_driver_find (title), 4, 4);

  dk_driver_send ("mousemove %d %d mousedown 1", from.x, from.y);
  for (int step = 1; step <= 8; step++)
    dk_driver_send ("mousemove %d %d", from.x + dx * step / 8, from.y + dy * step / 8);
  dk_driver_send ("mouseup 1");
}

static void
test_dragging_keeps_unsaved_work (void)
{
  open_tabs ("abc");
  dk_driver_stroke (1, "0,1");

  DkTab *tab = dk_window_get_selected (DK_WINDOW (window));
  drag_tab ("c •", -230, 0);
  assert_tabs (window, "a [c •] b");
  drag_tab ("c •", 0, 900);
  DK_TEST_WAIT_UNTIL (gtk_widget_get_root (GTK_WIDGET (tab)) != NULL &&
                      gtk_widget_get_root (GTK_WIDGET (tab)) != GTK_ROOT (window));
  assert_tabs (window, "a [b]");
  window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (tab)));
  assert_tabs (window, "[c •]");
  send_keys ("ctrl+s");
  assert_on_disk ("c", PAINTED);
  send_keys ("ctrl+z");
  DK_ASSERT_SKETCH (dk_driver_document (window), PLAIN);
  dk_driver_close ();
}

static void
test_closing_one_asks_about_it_alone (void)
{
  open_tabs ("ab");
  dk_driver_stroke (1, "0,1");
  send_keys ("ctrl+Tab");
  dk_driver_stroke (1, "0,1");
  send_keys ("ctrl+w");
  dk_driver_press ("Cancel");
  assert_tabs (window, "[a •] b •");
  send_keys ("ctrl+w");
  dk_driver_press ("Discard");
  assert_tabs (window, "[b •]");
  send_keys ("ctrl+shift+t");
  DK_ASSERT_SKETCH (dk_driver_document (window), PLAIN);
  dk_driver_close ();
}

static void
test_quitting_asks_about_each (void)
{
  open_tabs ("abc");
  dk_driver_stroke (1, "0,1");
  send_keys ("ctrl+Tab");
  dk_driver_stroke (1, "0,1");
  send_keys ("ctrl+q");
  dk_driver_press ("Discard");
  dk_driver_press ("Cancel");
  assert_tabs (window, "a • b [c •]");
  send_keys ("ctrl+q");
  dk_driver_press ("Discard");
  dk_driver_press ("Save");
  g_assert_null (dk_driver_peek ("DkMapView"));
  assert_on_disk ("a", PLAIN);
  assert_on_disk ("c", PAINTED);
  dk_driver_close ();
}

static void
test_a_hidden_one_follows_its_files (void)
{
  open_tabs ("ab");

  DkDocument *hidden =
      dk_level_tab_get_document (DK_LEVEL_TAB (dk_window_get_tab (DK_WINDOW (window), 0)));
  g_free (dk_sketch_save ("1>>H ~~~~", "a"));
  DK_TEST_WAIT_UNTIL (dk_document_get_level (hidden)->map->width == 4);
  g_assert_null (dk_driver_peek ("Reloaded: the level changed on disk"));
  DK_ASSERT_SKETCH (dk_driver_document (window), PLAIN);
  dk_driver_close ();
}

static gboolean
has_verdict (GtkWidget *button)
{
  return !g_str_has_prefix (gtk_widget_get_tooltip_text (button), "Checking");
}

static void
test_only_the_visible_one_seeks_a_verdict (void)
{
  open_tabs ("a");
  GtkWidget *first = dk_driver_find ("DkVerdictButton");
  DkDocument *document = dk_driver_document (window);
  g_autofree char *path = dk_sketch_save (PLAIN, "b");

  send_keys ("ctrl+shift+o");
  dk_driver_choose_file (path);
  DK_TEST_WAIT_UNTIL (dk_document_is_hidden (document));
  dk_document_set_rule (document, dk_property_find (DK_SECTION_LEVEL, "coins"), NULL,
                        g_variant_new_double (321));
  dk_driver_stroke (1, "0,1");

  GtkWidget *second = dk_driver_find ("DkVerdictButton");
  DK_TEST_WAIT_UNTIL (has_verdict (second));
  g_assert_false (has_verdict (first));
  send_keys ("ctrl+Tab");
  DK_TEST_WAIT_UNTIL (has_verdict (first));
  dk_driver_close ();
}

static gboolean
has_window (const char *title)
{
  g_autofree char *found = dk_test_xdotool ("search --onlyvisible --name '%s'", title);

  return *found != '\0';
}

static void
type_into (const char *title, const char *keys)
{
  DK_TEST_WAIT_UNTIL (has_window (title));
  g_free (dk_test_xdotool ("mousemove 0 0 search --onlyvisible --name '%s' windowactivate --sync",
                           title));
  dk_driver_send ("key %s", keys);
}

static guint
count_drafts (void)
{
  g_autofree char *root = dk_user_path (g_get_user_state_dir (), "drafts", NULL);
  g_autoptr (GPtrArray) names = dk_folder_list (root);
  guint count = 0;

  for (guint i = 0; i < names->len; i++) {
    g_autofree char *record = g_build_filename (root, names->pdata[i], "draft.json", NULL);

    count += g_file_test (record, G_FILE_TEST_EXISTS);
  }
  return count;
}

static gboolean
desk_has (const char *text)
{
  g_autofree char *path = dk_user_path (g_get_user_state_dir (), "desk", "tabs.json", NULL);
  g_autofree char *desk = NULL;

  return g_file_get_contents (path, &desk, NULL, NULL) && strstr (desk, text) != NULL;
}

/* The editor as a program of its own, with unsaved work in two of three tabs, ended by @signal. */
static void
edit_and_end (int signal)
{
  g_autofree char *one = dk_sketch_save (PLAIN, "one"), *two = dk_sketch_save (PLAIN, "two 二");
  g_autofree char *three = dk_sketch_save (PLAIN, "three");
  g_autofree char *uri = g_filename_to_uri (two, NULL, NULL);
  g_autofree char *program = dk_program_path ("dragonkeep-editor");
  g_autoptr (GSubprocess) editor = g_subprocess_new (0, NULL, program, one, uri, three, NULL);

  type_into ("^one", "ctrl+Left ctrl+Down Return ctrl+Tab");
  type_into ("^two", "ctrl+Left ctrl+Down Return");
  DK_TEST_WAIT_UNTIL (count_drafts () == 2);
  if (signal == SIGKILL)
    DK_TEST_WAIT_UNTIL (desk_has ("\"selected\": 1"));
  g_subprocess_send_signal (editor, signal);
  g_subprocess_wait (editor, NULL, NULL);
  assert_on_disk ("one", PLAIN);
}

static void
test_all_come_back (gconstpointer signal)
{
  edit_and_end (GPOINTER_TO_INT (signal));

  g_autofree char *program = dk_program_path ("dragonkeep-editor");
  g_autoptr (GSubprocess) editor = g_subprocess_new (0, NULL, program, NULL);
  type_into ("^two", "ctrl+s ctrl+Tab");
  type_into ("^three", "ctrl+Tab");
  type_into ("^one", "ctrl+s ctrl+q");
  g_assert_true (g_subprocess_wait_check (editor, NULL, NULL));
  assert_on_disk ("one", PAINTED);
  assert_on_disk ("two 二", PAINTED);
  g_assert_cmpuint (count_drafts (), ==, 0);
  g_assert_true (desk_has ("three"));
}

static void
test_a_level_offers_its_draft (void)
{
  g_autofree char *path = dk_test_path ("one");

  edit_and_end (SIGKILL);
  window = dk_driver_open (path);
  dk_driver_press ("Recover");
  assert_tabs (window, "[one •]");
  send_keys ("ctrl+s");
  assert_on_disk ("one", PAINTED);
  DK_TEST_WAIT_UNTIL (count_drafts () == 1);
  dk_driver_close ();
}

int
main (int argc, char **argv)
{
  dk_driver_init (&argc, &argv);
  g_test_add_func ("/tabs/each-has-its-own-history", test_each_has_its_own_history);
  g_test_add_func ("/tabs/a-level-is-open-once", test_a_level_is_open_once);
  g_test_add_func ("/tabs/reorder-close-and-reopen", test_reorder_close_and_reopen);
  g_test_add_func ("/tabs/dragging-keeps-unsaved-work", test_dragging_keeps_unsaved_work);
  g_test_add_func ("/tabs/closing-one-asks-about-it-alone", test_closing_one_asks_about_it_alone);
  g_test_add_func ("/tabs/quitting-asks-about-each", test_quitting_asks_about_each);
  g_test_add_func ("/tabs/a-hidden-one-follows-its-files", test_a_hidden_one_follows_its_files);
  g_test_add_func ("/tabs/only-the-visible-one-seeks-a-verdict",
                   test_only_the_visible_one_seeks_a_verdict);
  g_test_add_data_func ("/tabs/back-after-a-crash", GINT_TO_POINTER (SIGKILL), test_all_come_back);
  g_test_add_data_func ("/tabs/back-after-logging-out", GINT_TO_POINTER (SIGTERM),
                        test_all_come_back);
  g_test_add_func ("/tabs/a-level-offers-its-draft", test_a_level_offers_its_draft);
  return g_test_run ();
}
