#include "ui/map/problem-list.h"

#include "core/mend.h"
#include "ui/map/live-list.h"
#include "ui/widgets/resources.h"
#include "ui/widgets/shell.h"

#include <glib/gi18n.h>

static int
count (DkDocument *document)
{
  return dk_document_get_problems (document)->len;
}

static void
fill (DkDocument *document, GtkBuilder *row, int index)
{
  const DkProblem *problem = dk_document_get_problems (document)->pdata[index];
  const char *label = dk_mend_label (document, problem);
  g_autofree char *place = dk_problem_place (problem);
  g_autofree char *text = *place != '\0' && problem->cell.x < 0
                              ? g_strdup_printf ("%s (%s)", problem->message, place)
                              : g_strdup (problem->message);

  gtk_widget_set_name (dk_built (row, "row"), dk_problem_code_name (problem->code));
  gtk_widget_set_visible (dk_built (row, "error"), dk_problem_is_error (problem));
  gtk_widget_set_visible (dk_built (row, "warning"), !dk_problem_is_error (problem));
  dk_label_update (dk_built (row, "text"), text);
  gtk_widget_set_visible (dk_built (row, "mend"), label != NULL);
  if (label != NULL)
    dk_label_update (dk_built (row, "remedy"), label);
}

static void
activate (DkDocument *document, DkMapView *view, int index, const char *button)
{
  const DkProblem *problem = dk_document_get_problems (document)->pdata[index];

  if (button != NULL || problem->cell.x >= 0)
    gtk_widget_grab_focus (GTK_WIDGET (view));
  if (button != NULL)
    dk_mend (document, problem);
  else if (problem->cell.x >= 0)
    dk_map_view_point_out (view, problem->cell);
  else if (problem->file == DK_FILE_CONFIG)
    dk_ui_show_page (GTK_WIDGET (view), "rules");
  else if (problem->wave >= 0)
    dk_document_select_wave (document, problem->wave);
}

GtkWidget *
dk_problem_list_new (DkDocument *document, DkMapView *view)
{
  static const DkListKind kind = {.title = N_ ("Problems"),
                                  .follows = DK_CHANGE_LEVEL,
                                  .first_rows = 5,
                                  .ui = "problem-list.ui",
                                  .count = count,
                                  .fill = fill,
                                  .activate = activate};

  return dk_live_list_new (&kind, document, view);
}
