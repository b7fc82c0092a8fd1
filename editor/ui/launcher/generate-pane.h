/* The Generate half of the New Level dialog: the choices, and a preview that is made on a thread.
 *
 *   void finished (DkGeneratePane *, gpointer data)  a run is over: done, failed or stopped */
#pragma once

#include "model/level.h"

#include <gtk/gtk.h>

#define DK_TYPE_GENERATE_PANE (dk_generate_pane_get_type ())
G_DECLARE_FINAL_TYPE (DkGeneratePane, dk_generate_pane, DK, GENERATE_PANE, GtkBox)

void dk_generate_pane_set_size (DkGeneratePane *self, int width, int height);

void dk_generate_pane_set_engine (DkGeneratePane *self, DkEngine engine);

/* The level for the present choices, or NULL while there is none. */
const DkLevel *dk_generate_pane_get_level (DkGeneratePane *self);

/* Does nothing during a run. A run stops when a choice changes or the pane leaves the screen. */
void dk_generate_pane_start (DkGeneratePane *self);
