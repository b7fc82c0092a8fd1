/* The table of commands: each action with its name, keys and icon. Menus, toolbars, shortcuts,
 * the command palette and the shortcuts window are all made from it. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  const char *action; /* detailed, such as "map.tool::brush"; NULL in a heading */
  const char *label;  /* untranslated */
  const char *keys;   /* accelerators with spaces between them, the usual one first; or NULL */
  const char *icon;
  const char *help; /* untranslated; may be NULL */
} DkUiCommand;

/* Ends with a NULL label. */
extern const DkUiCommand dk_ui_commands[];

const DkUiCommand *dk_ui_command_find (const char *action);

/* Its usual key as people write it, or NULL. */
char *dk_ui_command_dup_key (const DkUiCommand *command);

void dk_ui_command_run (const DkUiCommand *command, GtkWidget *widget);

/* Makes the keys work in @window. */
void dk_ui_commands_bind (GtkWidget *window);

/* Templates only name commands: a menu item by its "action", and a button by its "name", both as
 * they are in the table. These give them their labels, keys, icons and tooltips. */
GMenuModel *dk_ui_commands_label_menu (GMenuModel *bare);
void dk_ui_commands_label_buttons (GtkWidget *container);

/* Names @button, and has it make its menu from @bare when it is first opened. */
void dk_ui_commands_attach_menu (GtkMenuButton *button, const char *name, GMenuModel *bare);
