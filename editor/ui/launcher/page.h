/* What the start page and the campaign page have in common: both show files that the game and
 * other programs change behind their backs, and both open dialogs. */
#pragma once

#include <gtk/gtk.h>

typedef void (*DkPageRefresh) (GtkWidget *page);

/* Calls @refresh whenever @page comes on screen, and whenever its window becomes active while it
 * is there. Call it from the page's init (). */
void dk_page_keep_fresh (GtkWidget *page, DkPageRefresh refresh);

/* Shows @dialog as a modal one over @widget's window, for as long as @widget is on screen. */
void dk_page_present_dialog (GtkWidget *widget, GtkWindow *dialog);
