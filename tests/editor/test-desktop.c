/* What differs from one desktop to the next: keyboard layouts, the focus, the sizing of dialogs. */
#include "editor/map-driver.h"
#include "editor/sketch.h"

#include "ui/widgets/errand.h"

static GtkWidget *
open_level (void)
{
  return dk_driver_open_level (dk_sketch_level ("1>H ..."));
}

/* There, the keys of the digits give à & é " ' without Shift. */
static void
test_azerty (void)
{
  dk_test_set_layout ("fr");

  GtkWidget *window = open_level ();
  DkMapView *canvas = dk_driver_map_view ();
  dk_driver_send ("key alt+eacute");
  g_assert_null (dk_driver_peek ("DkMapView"));
  dk_driver_send ("key alt+ampersand");
  g_assert_nonnull (dk_driver_peek ("DkMapView"));
  dk_driver_send ("key ctrl+agrave");
  g_assert_cmpfloat (dk_map_view_get_cell_size (canvas), ==, DK_NORMAL_CELL);
  dk_driver_send ("key ctrl+minus");
  g_assert_cmpfloat (dk_map_view_get_cell_size (canvas), <, DK_NORMAL_CELL);
  dk_driver_stroke (1, "1,1");
  DK_ASSERT_SKETCH (dk_driver_document (window), "1>H .#.");
  dk_driver_send ("key ctrl+z");
  DK_ASSERT_SKETCH (dk_driver_document (window), "1>H ...");
  dk_driver_close ();
  dk_test_set_layout ("us");
}

static void
test_focus_lost_with_space_held (void)
{
  GtkWidget *window = open_level ();

  dk_driver_stroke (1, "0,1");
  dk_driver_send ("keydown space");
  g_free (dk_test_xdotool ("set_desktop 1"));
  DK_TEST_WAIT_UNTIL (!gtk_window_is_active (GTK_WINDOW (window)));
  g_free (dk_test_xdotool ("keyup space set_desktop 0"));
  DK_TEST_WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (window)));
  dk_driver_stroke (1, "2,1");
  DK_ASSERT_SKETCH (dk_driver_document (window), "1>H #.#");
  dk_driver_close ();
}

static void
count (int *times)
{
  ++*times;
}

static void
test_questions_keep_their_size (void)
{
  GtkWidget *window = open_level ();

  dk_driver_stroke (1, "0,1");
  gtk_window_close (GTK_WINDOW (window));

  GdkSurface *surface =
      gtk_native_get_surface (gtk_widget_get_native (dk_driver_find ("Save Changes?")));
  int resized = 0;
  g_signal_connect_swapped (surface, "notify::width", G_CALLBACK (count), &resized);
  g_signal_connect_swapped (surface, "notify::height", G_CALLBACK (count), &resized);
  for (int i = 0; i < 5; i++)
    dk_driver_settle ();
  dk_driver_screenshot ("question");
  g_assert_cmpint (resized, ==, 0);
  g_signal_handlers_disconnect_by_data (surface, &resized);
  dk_driver_close ();
}

/* All style sheets in the resource folder @folder and below it. */
static void
read_styles (const char *folder, GString *styles)
{
  g_auto (GStrv) names = g_resources_enumerate_children (folder, 0, NULL);

  for (char **name = names; *name != NULL; name++) {
    g_autofree char *path = g_strconcat (folder, *name, NULL);

    if (g_str_has_suffix (path, "/")) {
      read_styles (path, styles);
    } else if (g_str_has_suffix (path, ".css")) {
      g_autoptr (GBytes) text = g_resources_lookup_data (path, 0, NULL);

      g_string_append_len (styles, g_bytes_get_data (text, NULL), (gssize) g_bytes_get_size (text));
    }
  }
}

/* A rule that starts with a class of libadwaita's would restyle the insides of its widgets. */
static void
test_style_classes_are_our_own (void)
{
  const char *const borrowed[] = {"solid-csd", "toolbar", NULL};
  g_autoptr (GString) ours = g_string_new (NULL), theirs = g_string_new (NULL);
  g_autoptr (GRegex) leading = g_regex_new ("(?:^|, )\\.([\\w-]+)", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  read_styles ("/org/dragonkeep/Editor/", ours);
  read_styles ("/org/gnome/Adwaita/styles/", theirs);
  g_assert_true (g_regex_match (leading, ours->str, 0, &match));
  for (; g_match_info_matches (match); g_match_info_next (match, NULL)) {
    g_autofree char *name = g_match_info_fetch (match, 1);
    g_autofree char *pattern = g_strdup_printf ("\\.%s[^\\w-]", name);

    if (g_regex_match_simple (pattern, theirs->str, 0, 0) != g_strv_contains (borrowed, name))
      g_error ("The style class “%s” is libadwaita's, or no longer is", name);
  }
}

static gpointer
drop_icon (gpointer icon)
{
  g_object_unref (icon);
  return NULL;
}

/* At a size that the theme keeps no reference to. */
static GtkIconPaintable *
look_up_icon (const char *name, int *deaths)
{
  GtkIconPaintable *icon =
      gtk_icon_theme_lookup_icon (gtk_icon_theme_get_for_display (gdk_display_get_default ()), name,
                                  NULL, 300, 1, GTK_TEXT_DIR_LTR, 0);

  g_object_set_data_full (G_OBJECT (icon), "deaths", deaths, (GDestroyNotify) count);
  return icon;
}

static void
test_icons_die_on_the_main_thread_only (void)
{
  static int deaths;

  drop_icon (look_up_icon ("list-add-symbolic", &deaths));
  g_assert_cmpint (deaths, ==, 1);
  g_thread_join (g_thread_new ("loader", drop_icon, look_up_icon ("edit-find-symbolic", &deaths)));
  g_assert_cmpint (deaths, ==, 1);
}

static GAsyncQueue *gate;

static char *
wait_at_gate (char **order, GError **error)
{
  return g_async_queue_pop (gate);
}

static void
never_done (GtkWidget *window, const char *made)
{
  g_error ("A closed window was told of “%s”", made);
}

static void
note_thread (gpointer thread, GObject *window)
{
  *(GThread **) thread = g_thread_self ();
}

static void
test_errand_outlives_its_window (void)
{
  static const DkErrand errand = {wait_at_gate, never_done};
  GtkWidget *window = open_level ();
  GThread *died_on = NULL;

  gate = g_async_queue_new ();
  g_object_weak_ref (G_OBJECT (window), note_thread, &died_on);
  dk_ui_run_errand (window, &errand, (const char *[]){NULL});
  dk_driver_close ();
  g_assert_null (died_on);
  g_async_queue_push (gate, g_strdup ("made"));
  DK_TEST_WAIT_UNTIL (died_on != NULL);
  g_assert_true (died_on == g_thread_self ());
  g_async_queue_unref (gate);
}

int
main (int argc, char **argv)
{
  dk_driver_init (&argc, &argv);
  g_test_add_func ("/desktop/questions-keep-their-size", test_questions_keep_their_size);
  g_test_add_func ("/desktop/focus-lost-with-space-held", test_focus_lost_with_space_held);
  g_test_add_func ("/desktop/azerty", test_azerty);
  g_test_add_func ("/desktop/style-classes-are-our-own", test_style_classes_are_our_own);
  g_test_add_func ("/desktop/icons-die-on-the-main-thread-only",
                   test_icons_die_on_the_main_thread_only);
  g_test_add_func ("/desktop/errand-outlives-its-window", test_errand_outlives_its_window);
  return g_test_run ();
}
