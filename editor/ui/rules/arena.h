/* The arena: one tower against a file of one enemy, in the real simulation, with what it deals. */
#pragma once

#include "ui/rules/rules-editor.h"

#define DK_TYPE_ARENA (dk_arena_get_type ())
G_DECLARE_FINAL_TYPE (DkArena, dk_arena, DK, ARENA, GtkBox)

/* It follows @editor's changes. @tower is interned. */
GtkWidget *dk_arena_new (DkRulesEditor *editor, const char *tower);
