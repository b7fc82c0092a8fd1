/* A tab: one thing that is open in a window, with its own header bar and toasts.
 *
 *   void changed (DkTab *, gpointer data)   its title, its place or what can be done in it
 *   void agreed (DkTab *, gpointer data)    the user has let it close; see `try_close` */
#pragma once

#include "core/desk.h"

#include <adwaita.h>

#define DK_TYPE_TAB (dk_tab_get_type ())
G_DECLARE_DERIVABLE_TYPE (DkTab, dk_tab, DK, TAB, AdwBin)

struct _DkTabClass {
  AdwBinClass parent;

  /* NULL for the start page. */
  char *(*dup_title) (DkTab *self);
  DkPlace *(*dup_place) (DkTab *self);
  /* Whether it can close with nothing lost. If not, it asks the user, and may emit "agreed". */
  gboolean (*try_close) (DkTab *self);
  /* Ends its work for good. Unless @discard, unsaved edits stay as a draft. May be NULL. */
  void (*close) (DkTab *self, gboolean discard);
};

/* @content has the header bar, as its first descendant of that type. */
void dk_tab_set_content (DkTab *self, GtkWidget *content);
GtkWidget *dk_tab_get_content (DkTab *self);
AdwToastOverlay *dk_tab_get_toasts (DkTab *self);

/* Whether its header bar has the window's buttons, which are otherwise in the bar of tabs. */
void dk_tab_show_window_buttons (DkTab *self, gboolean show);

void dk_tab_emit_changed (DkTab *self);
void dk_tab_emit_agreed (DkTab *self);
