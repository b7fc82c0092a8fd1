#include "fixtures.h"

#include "base/paths.h"
#include "make/template.h"

static void
run_afresh (gconstpointer test)
{
  const char *const folders[] = {g_get_user_config_dir (), g_get_user_data_dir (),
                                 g_get_user_state_dir ()};

  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++) {
    g_autofree char *ours = dk_user_path (folders[i], NULL);

    g_assert_cmpint (dk_test_run ((const char *[]){"rm", "-rf", ours, NULL}, NULL, NULL), ==, 0);
  }
  ((GTestFunc) test) ();
}

void
fixture_add_test (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, (gconstpointer) test, run_afresh);
}

static void
write_level (const char *folder, const char *title)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DkLevel) level = dk_template_make (dk_templates[0].key, 0, 0, NULL);

  dk_level_set (level, DK_SECTION_LEVEL, NULL, "title", g_variant_new_string (title));
  dk_level_set (level, DK_SECTION_LEVEL, NULL, "coins", NULL);
  g_autoptr (DkLevelStore) store = dk_level_save_as (level, NULL, folder, DK_SAVE_SCRATCH, &error);
  g_assert_no_error (error);
}

char *
fixture_level (const char *name, const char *title)
{
  char *folder = dk_test_path (name);

  write_level (folder, title);
  return folder;
}

char *
fixture_campaign (void)
{
  const char *const titles[] = {"One", "Two", "Three"};
  g_autofree char *parent = dk_campaigns_user_folder ();
  char *folder = g_build_filename (parent, "saga", NULL);
  g_autoptr (DkCampaign) campaign = dk_campaign_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++) {
    char *entry = g_ascii_strdown (titles[i], -1);
    g_autofree char *path = g_build_filename (folder, entry, NULL);

    write_level (path, titles[i]);
    g_ptr_array_add (campaign->levels, entry);
  }
  g_free (campaign->title);
  campaign->title = g_strdup ("Saga");
  dk_config_set (campaign->config, dk_property_find (DK_SECTION_LEVEL, "coins"), NULL,
                 g_variant_new_double (777));
  g_assert_true (dk_campaign_save (campaign, folder, DK_SAVE_DEFAULT, NULL));
  return folder;
}

gboolean
fixture_lists (const char *folder, const char *entries)
{
  g_autoptr (DkCampaign) campaign = dk_campaign_open (folder, NULL, NULL);
  g_autoptr (GString) listed = g_string_new (NULL);

  g_assert_nonnull (campaign);
  for (guint i = 0; i < campaign->levels->len; i++)
    g_string_append_printf (listed, "%s%s", i > 0 ? " " : "", (char *) campaign->levels->pdata[i]);
  return g_str_equal (listed->str, entries);
}

DkLevel *
fixture_open_level (const char *folder, const char *entry)
{
  g_autofree char *path = g_build_filename (folder, entry, NULL);
  g_autoptr (GError) error = NULL;
  DkLevel *level = dk_level_open (path, NULL, NULL, NULL, &error);

  g_assert_no_error (error);
  return level;
}

static gboolean
is_in_view (GtkWidget *widget)
{
  GtkWidget *view = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  if (!gtk_widget_compute_bounds (widget, view, &bounds) || bounds.size.height < 1)
    return FALSE;
  if (bounds.origin.y >= 0 && bounds.origin.y + bounds.size.height <= gtk_widget_get_height (view))
    return TRUE;

  /* The viewport's own scrolling is animated; a click needs the card to stand still. */
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view));
  double top = 0;
  gtk_widget_translate_coordinates (widget, gtk_viewport_get_child (GTK_VIEWPORT (view)), 0, 0,
                                    NULL, &top);
  gtk_adjustment_set_value (scroll, top - 10);
  return FALSE;
}

GtkWidget *
fixture_card (const char *title)
{
  GtkWidget *card = gtk_widget_get_ancestor (dk_driver_find (title), GTK_TYPE_FLOW_BOX_CHILD);

  g_assert_nonnull (card);
  DK_TEST_WAIT_UNTIL (is_in_view (card));
  return card;
}

GtkWidget *
fixture_find_inside (GtkWidget *parent, const char *tooltip)
{
  for (GtkWidget *child = gtk_widget_get_first_child (parent); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    GtkWidget *found = g_strcmp0 (gtk_widget_get_tooltip_text (child), tooltip) == 0
                           ? child
                           : fixture_find_inside (child, tooltip);

    if (found != NULL)
      return found;
  }
  return NULL;
}

void
fixture_card_menu (const char *title, const char *item)
{
  dk_driver_click (fixture_find_inside (fixture_card (title), "More"));
  dk_driver_click (dk_driver_find (item));
}

void
fixture_drop (GtkWidget *widget, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean taken = FALSE;

  g_value_set_boxed (g_value_init (&value, GDK_TYPE_FILE_LIST), &(GSList){file, NULL});
  for (; !taken; widget = gtk_widget_get_parent (widget)) {
    g_assert_nonnull (widget);
    g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

    for (guint i = 0; !taken && i < g_list_model_get_n_items (controllers); i++) {
      g_autoptr (GObject) target = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (target) &&
          gdk_content_formats_contain_gtype (gtk_drop_target_get_formats (GTK_DROP_TARGET (target)),
                                             GDK_TYPE_FILE_LIST))
        g_signal_emit_by_name (target, "drop", &value, 0.0, 0.0, &taken);
    }
    if (taken)
      return;
  }
}

/* The last argument of process @pid if that is a game started by this one, or NULL. */
static char *
game_argument (const char *pid)
{
  g_autofree char *status_path = g_build_filename ("/proc", pid, "status", NULL);
  g_autofree char *words_path = g_build_filename ("/proc", pid, "cmdline", NULL);
  g_autofree char *ours = g_strdup_printf ("\nPPid:\t%d\n", getpid ());
  g_autofree char *status = NULL;
  g_autofree char *words = NULL;
  gsize length = 0;

  if (!g_file_get_contents (status_path, &status, NULL, NULL) || strstr (status, ours) == NULL ||
      !g_file_get_contents (words_path, &words, &length, NULL) ||
      !g_str_has_suffix (words, "/dragonkeep"))
    return NULL;

  const char *end_of_previous = memrchr (words, '\0', length - 1);
  return g_strdup (end_of_previous != NULL ? end_of_previous + 1 : "");
}

static char *
end_game (void)
{
  g_autoptr (GDir) processes = g_dir_open ("/proc", 0, NULL);

  for (const char *pid; (pid = g_dir_read_name (processes)) != NULL;) {
    char *argument = game_argument (pid);

    if (argument != NULL) {
      kill ((pid_t) g_ascii_strtoll (pid, NULL, 10), SIGTERM);
      return argument;
    }
  }
  return NULL;
}

char *
fixture_catch_game (void)
{
  char *argument = NULL;

  DK_TEST_WAIT_UNTIL ((argument = end_game ()) != NULL);
  return argument;
}
