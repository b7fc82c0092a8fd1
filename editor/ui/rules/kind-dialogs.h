/* The dialogs that add and remove a kind. */
#pragma once

#include "ui/rules/rules-editor.h"

/* "Towers", "Enemies" and so on, translated. */
const char *dk_section_label (DkSection section);

typedef void (*DkKindAdded) (GtkWidget *parent, DkSection section, const char *kind);

/* @like is the kind that it offers to start from, or NULL for the first. */
void dk_add_kind_dialog_show (GtkWidget *parent, DkRulesEditor *editor, DkSection section,
                              const char *like, DkKindAdded added);

void dk_remove_kind_dialog_show (GtkWidget *parent, DkRulesEditor *editor, DkSection section,
                                 const char *kind);
