/* Visits the editor's screens in Chinese. No label may be English or lack a glyph. */
#include "editor/driver.h"

#include "base/paths.h"
#include "make/template.h"

#include <glib/gi18n.h>

/* Latin words belong inside a Chinese text, or name a key or the product. */
static gboolean
is_english (const char *text)
{
  return g_regex_match_simple ("^(?!.*\\p{Han}).*\\b(?!Dragonkeep|Ctrl|Shift|Alt|Enter|Esc|Tab|"
                               "Page|Home|Down)[A-Z]?[a-z]{3}",
                               text, G_REGEX_DOTALL, 0);
}

/* The first label or tooltip under @widget that is English or lacks a glyph, or NULL. */
static const char *
find_fault (GtkWidget *widget)
{
  const char *tooltip = gtk_widget_get_tooltip_text (widget), *fault = NULL;

  if (!gtk_widget_get_mapped (widget) || GTK_IS_SHORTCUT_LABEL (widget))
    return NULL;
  if (tooltip != NULL && !g_path_is_absolute (tooltip) && is_english (tooltip))
    return tooltip;
  if (GTK_IS_LABEL (widget)) {
    GtkLabel *label = GTK_LABEL (widget);

    if (is_english (gtk_label_get_text (label)) ||
        pango_layout_get_unknown_glyphs_count (gtk_label_get_layout (label)) > 0)
      return gtk_label_get_text (label);
  }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && fault == NULL;
       child = gtk_widget_get_next_sibling (child))
    fault = find_fault (child);
  return fault;
}

static const char *
find_fault_on_screen (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  const char *fault = NULL;

  for (GList *link = windows; link != NULL && fault == NULL; link = link->next)
    fault = find_fault (link->data);
  return fault;
}

static void
look (const char *name)
{
  g_autofree char *picture = g_strconcat ("zh-editor-", name, NULL);
  gint64 started = g_get_monotonic_time ();
  const char *fault;

  dk_driver_settle ();
  /* A card shows its folder's name until its level has loaded. */
  while ((fault = find_fault_on_screen ()) != NULL)
    dk_test_spin (started, fault);
  dk_driver_screenshot (picture);
}

static void
click (const char *english)
{
  g_autoptr (GString) text = g_string_new (_ (english));

  g_string_replace (text, "_", "", 0);
  dk_driver_click (dk_driver_find (text->str));
}

static void
look_and_escape (const char *name)
{
  look (name);
  dk_driver_send ("key Escape");
}

static GtkWidget *
open_level (void)
{
  g_autofree char *path = dk_data_path ("campaigns", "crystal", "02-desert-town", NULL);

  return dk_driver_open (path);
}

static void
test_launcher (void)
{
  dk_driver_open (NULL);
  dk_driver_find ("水晶之路");
  look ("home");
  click ("Main Menu");
  look_and_escape ("home-menu");
  click ("_New Level");
  look ("new-level");
  click ("_Generate");
  look_and_escape ("generate");
  click ("New Campaign");
  look ("new-campaign");
  dk_driver_send ("key Return");
  dk_driver_find (_ ("Add Existing Level"));
  look ("own-campaign");
  click ("_Story");
  look ("campaign-story");
  click ("_Rules");
  look ("campaign-rules");
  click ("Back");
  dk_driver_click (dk_driver_find ("水晶之路"));
  dk_driver_find ("漫漫长夜");
  look ("shipped-campaign");
  dk_driver_close ();
}

static void
test_map (void)
{
  static const char *const dialogs[] = {"map.resize", "win.commands", "win.preferences",
                                        "win.show-help-overlay"};

  open_level ();
  GtkWidget *page = dk_driver_find ("DkMapPage");
  look ("map");
  for (guint i = 0; i < G_N_ELEMENTS (dialogs); i++) {
    g_assert_true (gtk_widget_activate_action (page, dialogs[i], NULL));
    look_and_escape (dialogs[i]);
  }
  click ("Advisor Options");
  look_and_escape ("advisor");
  click ("Wave Menu");
  look ("wave-menu");
  click ("More Waves _Like This…");
  look ("more-waves");
  dk_driver_close ();
}

static void
test_problems (void)
{
  dk_driver_open_level (dk_template_make ("blank", 20, 12, NULL));
  dk_driver_find ("还没有波次");
  look ("problems");
  dk_driver_close ();
}

static void
test_rules (void)
{
  static const char *const topics[] = {"神龙", "弓箭手", "蝙蝠"};

  open_level ();
  click ("Rules");
  look ("rules");
  for (guint i = 0; i < G_N_ELEMENTS (topics); i++) {
    dk_driver_click (dk_driver_find (topics[i]));
    look (topics[i]);
  }
  click ("All Towers");
  look ("all-towers");
  click ("Library…");
  look_and_escape ("library");
  click ("New Kind");
  click ("Enemy");
  look ("new-enemy");
  dk_driver_close ();
}

static void
test_events (void)
{
  g_autofree char *path = dk_test_source ("data/examples/gate");

  dk_driver_open_level (dk_level_open (path, NULL, NULL, NULL, NULL));
  click ("Events");
  dk_driver_click (dk_driver_find ("编辑事件 2"));
  look ("events");
  dk_driver_close ();
}

static void
test_balance (void)
{
  dk_driver_open_level (dk_template_make ("starter", 16, 10, NULL));
  click ("Balance");
  dk_driver_find ("胜率");
  look ("balance");
  click ("Tune…");
  dk_driver_find ("调校波次");
  look ("tune");
  dk_driver_close ();
}

int
main (int argc, char **argv)
{
  dk_driver_init (&argc, &argv);
  g_setenv ("LC_ALL", "zh_CN.UTF-8", TRUE);
  dk_init ();
  g_test_add_func ("/chinese/launcher", test_launcher);
  g_test_add_func ("/chinese/map", test_map);
  g_test_add_func ("/chinese/problems", test_problems);
  g_test_add_func ("/chinese/rules", test_rules);
  g_test_add_func ("/chinese/events", test_events);
  g_test_add_func ("/chinese/balance", test_balance);
  return g_test_run ();
}
