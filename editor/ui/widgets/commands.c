#include "ui/widgets/commands.h"

#include "ui/widgets/widgets.h"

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

/* On some layouts, such as AZERTY, a digit needs Shift. Its shortcuts do not. */
static gboolean
on_unshifted_digit (GtkEventController *keys, guint key, guint code, GdkModifierType state)
{
  GtkWidget *window = gtk_event_controller_get_widget (keys);
  const int layout = (int) gdk_key_event_get_layout (gtk_event_controller_get_current_event (keys));

  if (!gdk_display_translate_key (gtk_widget_get_display (window), code, GDK_SHIFT_MASK, layout,
                                  &key, NULL, NULL, NULL) ||
      key < GDK_KEY_0 || key > GDK_KEY_9)
    return FALSE;

  g_autofree char *name =
      gtk_accelerator_name (key, state & gtk_accelerator_get_default_mod_mask ());
  for (const DkUiCommand *command = dk_ui_commands; command->label != NULL; command++)
    if (g_strcmp0 (command->keys, name) == 0) {
      dk_ui_command_run (command, window);
      return TRUE;
    }
  return FALSE;
}

void
dk_ui_commands_bind (GtkWidget *window)
{
  GtkEventController *early = gtk_shortcut_controller_new ();
  GtkEventController *late = gtk_shortcut_controller_new ();
  GtkEventController *digits = gtk_event_controller_key_new ();

  for (const DkUiCommand *command = dk_ui_commands; command->label != NULL; command++)
    if (command->keys != NULL)
      bind (command, early, late);
  gtk_event_controller_set_propagation_phase (early, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (window, early);
  gtk_widget_add_controller (window, late);
  g_signal_connect (digits, "key-pressed", G_CALLBACK (on_unshifted_digit), NULL);
  gtk_widget_add_controller (window, digits);
}

static void
append_labelled (GMenu *menu, const char *action)
{
  const DkUiCommand *command = dk_ui_command_find (action);
  g_autoptr (GMenuItem) item = g_menu_item_new (_ (command->label), action);
  g_autofree char *key = dup_first_key (command);

  if (key != NULL)
    g_menu_item_set_attribute (item, "accel", "s", key);
  g_menu_append_item (menu, item);
}

GMenuModel *
dk_ui_commands_label_menu (GMenuModel *bare)
{
  GMenu *menu = g_menu_new ();

  for (int i = 0; i < g_menu_model_get_n_items (bare); i++) {
    g_autoptr (GMenuModel) section = g_menu_model_get_item_link (bare, i, G_MENU_LINK_SECTION);
    g_autoptr (GMenuModel) labelled = section != NULL ? dk_ui_commands_label_menu (section) : NULL;
    g_autofree char *action = NULL;

    if (labelled != NULL)
      g_menu_append_section (menu, NULL, labelled);
    else if (g_menu_model_get_item_attribute (bare, i, G_MENU_ATTRIBUTE_ACTION, "s", &action))
      append_labelled (menu, action);
  }
  return G_MENU_MODEL (menu);
}

static void
fill_menu (GtkMenuButton *button, gpointer bare)
{
  if (gtk_menu_button_get_menu_model (button) == NULL) {
    g_autoptr (GMenuModel) menu = dk_ui_commands_label_menu (bare);

    gtk_menu_button_set_menu_model (button, menu);
  }
}

void
dk_ui_commands_attach_menu (GtkMenuButton *button, const char *name, GMenuModel *bare)
{
  dk_ui_name_control (GTK_WIDGET (button), name);
  gtk_menu_button_set_create_popup_func (button, fill_menu, g_object_ref (bare), g_object_unref);
}

static void
label_button (GtkWidget *button, const DkUiCommand *command)
{
  g_autofree char *key = dk_ui_command_dup_key (command);
  g_autoptr (GString) tooltip = g_string_new (_ (command->label));

  if (key != NULL)
    g_string_append_printf (tooltip, " (%s)", key);
  if (command->help != NULL)
    g_string_append_printf (tooltip, "\n%s", _ (command->help));
  if (gtk_button_get_child (GTK_BUTTON (button)) == NULL)
    gtk_button_set_icon_name (GTK_BUTTON (button), command->icon);
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), command->action);
  dk_widget_describe (button, _ (command->label));
  gtk_widget_set_tooltip_text (button, tooltip->str);
}

void
dk_ui_commands_label_buttons (GtkWidget *container)
{
  for (GtkWidget *child = gtk_widget_get_first_child (container); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_BUTTON (child) && strchr (gtk_widget_get_name (child), '.') != NULL)
      label_button (child, dk_ui_command_find (gtk_widget_get_name (child)));
    else
      dk_ui_commands_label_buttons (child);
}
