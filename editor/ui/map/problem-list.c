/* The list of problems: a click goes to the place, and a button mends what is obvious. */
#include "ui/map/live-list.h"

#include "core/mend.h"
#include "ui/services.h"

#include <glib/gi18n.h>

static const DkProblem *
problem_at (DkLiveList *list, int index)
{
  return dk_document_get_problems (list->document)->pdata[index];
}

static int
count (DkLiveList *list)
{
  return dk_document_get_problems (list->document)->len;
}

static void
on_mend (GtkWidget *button, DkLiveList *list)
{
  int index = dk_live_list_index (list, button);

  if (index >= 0)
    dk_mend (list->document, problem_at (list, index));
  gtk_widget_grab_focus (GTK_WIDGET (list->canvas));
}

static GtkWidget *
make (DkLiveList *list)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 4, NULL);
  GtkWidget *mend = g_object_new (GTK_TYPE_BUTTON, "label", "", "halign", GTK_ALIGN_START, NULL);

  gtk_label_set_wrap (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (mend))), TRUE);
  g_signal_connect (mend, "clicked", G_CALLBACK (on_mend), list);
  gtk_grid_attach (grid, g_object_new (GTK_TYPE_IMAGE, "valign", GTK_ALIGN_START, NULL), 0, 0, 1,
                   1);
  gtk_grid_attach (grid,
                   g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                 "xalign", 0.0, "hexpand", TRUE, NULL),
                   1, 0, 1, 1);
  gtk_grid_attach (grid, mend, 1, 1, 1, 1);
  return GTK_WIDGET (grid);
}

static void
fill (DkLiveList *list, GtkWidget *content, int index)
{
  const DkProblem *problem = problem_at (list, index);
  gboolean error = dk_problem_is_error (problem);
  const char *icon_name = error ? "dk-error-symbolic" : "dk-warning-symbolic";
  const char *label = dk_mend_label (list->document, problem);
  GtkWidget *icon = gtk_grid_get_child_at (GTK_GRID (content), 0, 0);
  GtkWidget *mend = gtk_grid_get_child_at (GTK_GRID (content), 1, 1);
  g_autofree char *place = dk_problem_place (problem);
  g_autofree char *text = *place != '\0' && problem->cell.x < 0
                              ? g_strdup_printf ("%s (%s)", problem->message, place)
                              : g_strdup (problem->message);

  if (g_strcmp0 (gtk_image_get_icon_name (GTK_IMAGE (icon)), icon_name) != 0) {
    gtk_image_set_from_icon_name (GTK_IMAGE (icon), icon_name);
    gtk_widget_set_css_classes (icon, (const char *[]){error ? "error" : "warning", NULL});
    gtk_accessible_update_property (GTK_ACCESSIBLE (icon), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    error ? _ ("Error") : _ ("Warning"), -1);
  }
  dk_label_update (GTK_LABEL (gtk_grid_get_child_at (GTK_GRID (content), 1, 0)), text);
  gtk_widget_set_name (content, dk_problem_code_name (problem->code));
  gtk_widget_set_visible (mend, label != NULL);
  if (label != NULL && !g_str_equal (gtk_button_get_label (GTK_BUTTON (mend)), label))
    gtk_button_set_label (GTK_BUTTON (mend), label);
}

static void
activate (DkLiveList *list, int index)
{
  DkProblem problem = *problem_at (list, index);

  if (problem.cell.x >= 0) {
    dk_canvas_point_out (list->canvas, problem.cell);
    gtk_widget_grab_focus (GTK_WIDGET (list->canvas));
  } else if (problem.file == DK_FILE_CONFIG) {
    dk_ui_show_page (list->widget, "rules");
  } else if (problem.wave >= 0) {
    dk_document_select_wave (list->document, problem.wave);
  }
}

GtkWidget *
dk_problem_list_new (DkDocument *document, DkCanvas *canvas)
{
  static const DkLiveListClass class = {N_ ("Problems"), DK_CHANGE_LEVEL, make, count, fill,
                                        activate};

  return dk_live_list_new (&class, document, canvas,
                           g_object_new (GTK_TYPE_LABEL, "label", _ ("None. Press F5 to play."),
                                         "xalign", 0.0, "wrap", TRUE, "css-classes",
                                         (const char *[]){"dim-label", "empty", NULL}, NULL));
}
