/* The Tune dialog: previews the tuner's waves beside the present ones, and applies them as one
 * undo step. */
#pragma once

#include "core/document.h"

#include <gtk/gtk.h>

/* @threads is as in DkJob. Returns the dialog, which closes by itself. */
GtkWidget *dk_tune_dialog_show (GtkWidget *parent, DkDocument *document, int threads);
