/* Small pictures of towers, enemies and sprites, cut to what is drawn in them and cached. */
#pragma once

#include "model/level.h"

#include <gtk/gtk.h>

/* @sprite is the value of a kind's `sprite` in @section, or in a section without kinds any built-in
 * sheet. Borrowed. */
GdkPaintable *dk_portrait_of_sprite (const DkLevel *level, DkSection section, const char *sprite);

/* The picture and the label of the kind that @name spells; a stand-in and @name if there is none.
 */
GdkPaintable *dk_portrait_of_kind (const DkLevel *level, DkSection section, const char *name);
const char *dk_label_of_kind (const DkLevel *level, DkSection section, const char *name);

GtkWidget *dk_portrait_image_new (GdkPaintable *portrait, int size);
