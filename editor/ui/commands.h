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
  gboolean toggle;
} DkUiCommand;

/* Ends with a NULL label. */
extern const DkUiCommand dk_ui_commands[];

const DkUiCommand *dk_ui_command_find (const char *action);

/* Its usual key as people write it, or NULL. */
char *dk_ui_command_dup_key (const DkUiCommand *command);

void dk_ui_command_run (const DkUiCommand *command, GtkWidget *widget);

/* Makes the keys work in @window. */
void dk_ui_commands_bind (GtkWidget *window);

/* A @layout is actions with spaces between them, and "|" between groups. */
GMenu *dk_ui_commands_menu (const char *layout);
void dk_ui_commands_fill (GtkBox *box, const char *layout);

/* Names @button, and has it make the menu for @layout, a constant, when it is first opened. */
void dk_ui_commands_attach_menu (GtkMenuButton *button, const char *name, const char *layout);
