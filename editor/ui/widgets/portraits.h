/* Small pictures of towers, enemies and sprites, cut to what is drawn in them and cached. */
#pragma once

#include "model/level.h"

#include <gtk/gtk.h>

/* @sprite is the value of a kind's `sprite` in @section, or in a section without kinds any built-in
 * sheet. Borrowed. */
GdkPaintable *dk_portrait_of_sprite (const DkLevel *level, DkSection section, const char *sprite);

/* The kinds of DK_SECTION_TOWER or DK_SECTION_ENEMY, alike. */
int dk_kinds_count (const DkRules *rules, DkSection section);
const DkKind *dk_kinds_get (const DkRules *rules, DkSection section, int index);
/* The kind that @name spells, or NULL. */
const DkKind *dk_kinds_find (const DkRules *rules, DkSection section, const char *name);

/* The picture and the label of the kind that @name spells; a stand-in and @name if there is none.
 */
GdkPaintable *dk_portrait_of_kind (const DkLevel *level, DkSection section, const char *name);
const char *dk_label_of_kind (const DkLevel *level, DkSection section, const char *name);

GtkWidget *dk_portrait_image_new (GdkPaintable *portrait, int size);
