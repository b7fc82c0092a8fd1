/* What the tests of the timeline, the rules and the balance lab share. */
#pragma once

#include "editor/map-driver.h"
#include "editor/sketch.h"
#include "ui/rules/form-field.h"
#include "ui/waves/tracks.h"

/* Two routes and two waves. The first reads "1:slim@0+1x3 2:goblin@10+2x2", the second
 * "1:slim@0+1x5". */
DkLevel *dk_fixture_level (void);

/* A wave's blocks, each as point:enemy@start+gap, and x with its count. */
char *dk_fixture_spell (const DkWave *wave);

#define DK_ASSERT_WAVE(waves, index, expected)                                                     \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *wave_text = dk_fixture_spell (dk_waves_get (waves, index));                   \
    g_assert_cmpstr (wave_text, ==, expected);                                                     \
  }                                                                                                \
  G_STMT_END

/* Clicks at the start of @field, and types @text in place of what it holds. */
void dk_fixture_type (GtkWidget *field, const char *text);

/* Presses Ctrl+Z, and asserts that this leaves nothing to undo. */
void dk_fixture_undo_only_step (DkDocument *document);

/* A point on the picture of @block. */
graphene_point_t dk_fixture_handle (DkTracks *tracks, guint block);

/* Scrolls the field for @path, such as "tower.archer.cost", into view. */
DkFormField *dk_fixture_field (const char *path);
