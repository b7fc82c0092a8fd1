/* Asking for a file or a folder, with the system's own chooser where it has one. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  const char *title;
  GtkFileChooserAction action;
  const char *name;        /* to suggest when saving; may be NULL */
  const char *filter_name; /* may be NULL, for all files */
  const char *suffixes;    /* of the filter, such as "png jpg" */
} DkFileRequest;

#define DK_IMAGE_SUFFIXES "png jpg jpeg bmp gif"

/* Not called if the user cancels, or @widget has left its window. */
typedef void (*DkFileChosen) (GtkWidget *widget, const char *path, gpointer user_data);

void dk_ui_choose_file (GtkWidget *widget, DkFileRequest request, DkFileChosen chosen,
                        gpointer user_data);
