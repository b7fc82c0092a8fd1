#include "ui/window/shortcuts.h"

#include "ui/widgets/commands.h"
#include "ui/widgets/dialogs.h"

#include <glib/gi18n.h>

#define PAGE_ROWS 12

/* Keys that widgets handle themselves. Any action will do to tell them from headings. */
static const DkUiCommand widget_keys[] = {
    {NULL, N_ ("On the Map")},
    {"", N_ ("Move the cursor"), "Left+Right+Up+Down"},
    {"", N_ ("Use the tool once"), "Return"},
    {"", N_ ("Start or end a stroke"), "<Shift>Return"},
    {"", N_ ("Capture the tile"), "<Alt>Return"},
    {"", N_ ("Cancel, or select none"), "Escape"},
    {"", N_ ("Hold to drag the view"), "space"},
    {NULL, N_ ("On the Waves")},
    {"", N_ ("Add a group"), "Insert"},
    {"", N_ ("Duplicate"), "<Control>d"},
    {"", N_ ("Move the groups"), "<Control>Left+Right"},
    {"", N_ ("Change the spacing"), "bracketleft+bracketright"},
    {"", N_ ("Change the count"), "plus+minus"},
    {"", N_ ("Play or pause"), "space"},
    {"", N_ ("Step the playhead"), "comma+period"},
    {"", N_ ("Previous or next wave"), "Page_Up+Page_Down"},
    {NULL},
};

static void
append_groups (GString *xml, const DkUiCommand *commands)
{
  for (const DkUiCommand *command = commands; command->label != NULL; command++) {
    g_autofree char *title = g_markup_escape_text (_ (command->label), -1);

    if (command->action == NULL) {
      g_string_append_printf (
          xml, "<child><object class='GtkShortcutsGroup'><property name='title'>%s</property>",
          title);
    } else if (command->keys != NULL) {
      g_autofree char *key = g_markup_escape_text (command->keys, strcspn (command->keys, " "));

      g_string_append_printf (xml,
                              "<child><object class='GtkShortcutsShortcut'>"
                              "<property name='title'>%s</property>"
                              "<property name='accelerator'>%s</property></object></child>",
                              title, key);
    }
    if (command[1].action == NULL)
      g_string_append (xml, "</object></child>");
  }
}

/* Until GTK 4.14, only a GtkBuilder can fill a shortcuts window. */
void
dk_shortcuts_present (GtkWindow *parent)
{
  g_autoptr (GString) xml = g_string_new ("<interface><object class='GtkShortcutsWindow' id='it'>"
                                          "<child><object class='GtkShortcutsSection' id='all'>"
                                          "<property name='section-name'>shortcuts</property>"
                                          "<property name='max-height'>1000</property>");

  append_groups (xml, dk_ui_commands);
  append_groups (xml, widget_keys);
  g_string_append (xml, "</object></child></object></interface>");

  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_string (xml->str, -1);
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "it"));
  /* Only now: GTK 4.8 reverses the pages that there are each time it is given a group. */
  g_object_set (gtk_builder_get_object (builder, "all"), "max-height", PAGE_ROWS, NULL);
  gtk_window_set_transient_for (window, parent);
  gtk_window_set_modal (window, TRUE);
  dk_ui_present_dialog (window);
}
