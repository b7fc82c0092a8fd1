/* A campaign's difficulty curve: measuring and tuning its levels, one at a time, in the background.
 * It uses no GTK.
 *
 *   void changed (DkCurve *, gpointer data)  whenever there is more to show */
#pragma once

#include <gio/gio.h>

#define DK_TYPE_CURVE (dk_curve_get_type ())
G_DECLARE_FINAL_TYPE (DkCurve, dk_curve, DK, CURVE, GObject)

DkCurve *dk_curve_new (void);

/* Measures those of the levels at @paths that it does not know as they are on disk now. Any tuning
 * is dropped if there are some, or the order is another. */
void dk_curve_follow (DkCurve *self, const char *const *paths);
/* Stops the work until the next dk_curve_follow (). */
void dk_curve_rest (DkCurve *self);

guint dk_curve_get_count (DkCurve *self);
/* 0 while it is being measured, and -1 if it cannot be played. */
int dk_curve_get_difficulty (DkCurve *self, guint index);

/* Tunes every level in memory, toward an even rise from @first to @last. */
void dk_curve_tune (DkCurve *self, int first, int last);
gboolean dk_curve_is_tuning (DkCurve *self);
/* What tuning made of a level; 0 if nothing yet, or if it failed with dk_curve_get_failure (). */
int dk_curve_get_tuned (DkCurve *self, guint index);
const char *dk_curve_get_failure (DkCurve *self, guint index);

/* Saves the tuned waves, or with @undo those that they replaced. It stops at a level that another
 * program or tab has changed meanwhile. */
gboolean dk_curve_apply (DkCurve *self, gboolean undo, GError **error);
