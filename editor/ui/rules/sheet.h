/* A sheet: the page of fields for the level, the Dragon or one kind. */
#pragma once

#include "ui/rules/rules-editor.h"

/* @kind is interned, or NULL in a section without kinds. The level's sheet has DK_SECTION_BASIC
 * too. */
GtkWidget *dk_rules_sheet_new (DkRulesEditor *editor, DkSection section, const char *kind);
