/* Views of several kinds at once. Each fills @box anew from @level; a kind's button activates
 * "rules.show-kind" with its section and key. */
#pragma once

#include "model/level.h"

#include <gtk/gtk.h>

/* The promotions that lead to @tower and from it; nothing if there are none. */
void dk_promotion_tree_fill (GtkBox *box, const DkLevel *level, int tower);

/* A table of all towers, or of all enemies. */
void dk_comparison_fill (GtkBox *box, const DkLevel *level, DkSection section);
