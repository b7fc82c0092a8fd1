#include "ui/commands.h"

#include "ui/tooltip.h"

#include <glib/gi18n.h>

const DkUiCommand *
dk_ui_command_find (const char *action)
{
  for (const DkUiCommand *command = dk_ui_commands; command->label != NULL; command++)
    if (g_strcmp0 (command->action, action) == 0)
      return command;
  g_return_val_if_reached (NULL);
}

static char *
dup_first_key (const DkUiCommand *command)
{
  return command->keys != NULL ? g_strndup (command->keys, strcspn (command->keys, " ")) : NULL;
}

char *
dk_ui_command_dup_key (const DkUiCommand *command)
{
  g_autofree char *accelerator = dup_first_key (command);
  GdkModifierType modifiers = 0;
  guint key = 0;

  if (accelerator == NULL || !gtk_accelerator_parse (accelerator, &key, &modifiers))
    return NULL;
  return gtk_accelerator_get_label (key, modifiers);
}

void
dk_ui_command_run (const DkUiCommand *command, GtkWidget *widget)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_action_parse_detailed_name (command->action, &name, &target, NULL);
  gtk_widget_activate_action_variant (widget, name, target);
}

/* Typing and editing keys are first offered to the widget with the focus. The others are not,
 * since lists and scrolled windows would swallow some, such as Ctrl+Page Up. */
static gboolean
yields_to_focus (guint key, GdkModifierType modifiers)
{
  if (modifiers & GDK_CONTROL_MASK)
    return key < 128 && strchr ("acvxyz", (int) key) != NULL;
  return key < GDK_KEY_F1 || key > GDK_KEY_F12;
}

static void
bind (const DkUiCommand *command, GtkEventController *early, GtkEventController *late)
{
  g_auto (GStrv) keys = g_strsplit (command->keys, " ", -1);
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_action_parse_detailed_name (command->action, &name, &target, NULL);
  for (char **accelerator = keys; *accelerator != NULL; accelerator++) {
    GdkModifierType modifiers = 0;
    guint key = 0;

    gtk_accelerator_parse (*accelerator, &key, &modifiers);

    GtkShortcut *shortcut =
        gtk_shortcut_new (gtk_keyval_trigger_new (key, modifiers), gtk_named_action_new (name));
    gtk_shortcut_set_arguments (shortcut, target);
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (yields_to_focus (key, modifiers) ? late : early), shortcut);
  }
}

void
dk_ui_commands_bind (GtkWidget *window)
{
  GtkEventController *early = gtk_shortcut_controller_new ();
  GtkEventController *late = gtk_shortcut_controller_new ();

  for (const DkUiCommand *command = dk_ui_commands; command->label != NULL; command++)
    if (command->keys != NULL)
      bind (command, early, late);
  gtk_event_controller_set_propagation_phase (early, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (window, early);
  gtk_widget_add_controller (window, late);
}

GMenu *
dk_ui_commands_menu (const char *layout)
{
  g_auto (GStrv) groups = g_strsplit (layout, " | ", -1);
  GMenu *menu = g_menu_new ();

  for (char **group = groups; *group != NULL; group++) {
    g_auto (GStrv) actions = g_strsplit (*group, " ", -1);
    g_autoptr (GMenu) section = g_menu_new ();

    for (char **action = actions; *action != NULL; action++) {
      const DkUiCommand *command = dk_ui_command_find (*action);
      g_autoptr (GMenuItem) item = g_menu_item_new (_ (command->label), *action);
      g_autofree char *key = dup_first_key (command);

      if (key != NULL)
        g_menu_item_set_attribute (item, "accel", "s", key);
      g_menu_append_item (section, item);
    }
    g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
  }
  return menu;
}

static void
fill_menu (GtkMenuButton *button, gpointer layout)
{
  if (gtk_menu_button_get_menu_model (button) == NULL) {
    g_autoptr (GMenu) menu = dk_ui_commands_menu (layout);

    gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
  }
}

void
dk_ui_commands_attach_menu (GtkMenuButton *button, const char *name, const char *layout)
{
  dk_ui_name_control (GTK_WIDGET (button), name);
  gtk_menu_button_set_create_popup_func (button, fill_menu, (gpointer) layout, NULL);
}

static GtkWidget *
button_new (const DkUiCommand *command)
{
  GtkWidget *button =
      g_object_new (command->toggle ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON, "name",
                    command->action, "icon-name", command->icon, "focus-on-click", FALSE, NULL);
  g_autofree char *key = dk_ui_command_dup_key (command);
  g_autoptr (GString) tooltip = g_string_new (_ (command->label));

  if (key != NULL)
    g_string_append_printf (tooltip, " (%s)", key);
  if (command->help != NULL)
    g_string_append_printf (tooltip, "\n%s", _ (command->help));
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), command->action);
  dk_ui_name_control (button, _ (command->label));
  dk_ui_set_tooltip (button, tooltip->str);
  return button;
}

void
dk_ui_commands_fill (GtkBox *box, const char *layout)
{
  g_auto (GStrv) actions = g_strsplit (layout, " ", -1);

  for (char **action = actions; *action != NULL; action++)
    gtk_box_append (box, **action == '|' ? gtk_separator_new (GTK_ORIENTATION_VERTICAL)
                                         : button_new (dk_ui_command_find (*action)));
}
