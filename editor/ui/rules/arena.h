/* The arena: one tower against a file of one enemy, in the real simulation, with what it deals. */
#pragma once

#include "ui/rules/rules-editor.h"

#define DK_TYPE_ARENA_VIEW (dk_arena_view_get_type ())
G_DECLARE_FINAL_TYPE (DkArenaView, dk_arena_view, DK, ARENA_VIEW, GtkBox)

/* It follows @editor's changes. @tower is interned. */
GtkWidget *dk_arena_view_new (DkRulesEditor *editor, const char *tower);
