#include "ui/map/problem-list.h"

#include "core/mend.h"
#include "ui/map/live-list.h"
#include "ui/widgets/resources.h"
#include "ui/widgets/shell.h"

#include <glib/gi18n.h>

/* Problems of one code share a row, which shows one of them at a time. */
typedef struct {
  const DkProblem *shown;
  int place, count; /* among them, from 0 */
} Group;

/* By code: how often the row has been clicked. */
static int *
turns_of (DkDocument *document)
{
  if (g_object_get_data (G_OBJECT (document), "dk-turns") == NULL)
    g_object_set_data_full (G_OBJECT (document), "dk-turns", g_new0 (int, DK_N_PROBLEM_CODES),
                            g_free);
  return g_object_get_data (G_OBJECT (document), "dk-turns");
}

/* Fills @groups in the order of the problems, and returns how many there are. */
static int
gather (DkDocument *document, Group groups[DK_N_PROBLEM_CODES])
{
  const GPtrArray *problems = dk_document_get_problems (document);
  int counts[DK_N_PROBLEM_CODES] = {0}, seen[DK_N_PROBLEM_CODES] = {0}, rows[DK_N_PROBLEM_CODES],
      n_rows = 0;

  for (guint i = 0; i < problems->len; i++) {
    const DkProblemCode code = ((const DkProblem *) problems->pdata[i])->code;

    if (counts[code]++ == 0)
      rows[code] = n_rows++;
  }
  for (guint i = 0; i < problems->len; i++) {
    const DkProblem *problem = problems->pdata[i];
    const int place = MAX (0, turns_of (document)[problem->code] - 1) % counts[problem->code];

    if (seen[problem->code]++ == place)
      groups[rows[problem->code]] = (Group){problem, place, counts[problem->code]};
  }
  return n_rows;
}

static Group
group_at (DkDocument *document, int index)
{
  Group groups[DK_N_PROBLEM_CODES] = {0};

  gather (document, groups);
  return groups[index];
}

static int
count (DkDocument *document)
{
  return gather (document, (Group[DK_N_PROBLEM_CODES]){0});
}

static void
fill (DkDocument *document, GtkBuilder *row, int index)
{
  const Group group = group_at (document, index);
  const DkProblem *problem = group.shown;
  const char *label = dk_mend_label (document, problem);
  g_autofree char *place = dk_problem_place (problem);
  g_autofree char *text = *place != '\0' && problem->cell.x < 0
                              ? g_strdup_printf ("%s (%s)", problem->message, place)
                              : g_strdup (problem->message);
  g_autofree char *others =
      g_strdup_printf (group.count >= DK_MAX_LISTED ? _ ("%d of %d or more; click for the next")
                                                    : _ ("%d of %d; click for the next"),
                       group.place + 1, group.count);

  gtk_widget_set_name (dk_built (row, "row"), dk_problem_code_name (problem->code));
  gtk_widget_set_visible (dk_built (row, "error"), dk_problem_is_error (problem));
  gtk_widget_set_visible (dk_built (row, "warning"), !dk_problem_is_error (problem));
  dk_label_update (dk_built (row, "text"), text);
  gtk_widget_set_visible (dk_built (row, "others"), group.count > 1);
  dk_label_update (dk_built (row, "others"), others);
  gtk_widget_set_visible (dk_built (row, "mend"), label != NULL);
  if (label != NULL)
    dk_label_update (dk_built (row, "remedy"), label);
}

static void
activate (DkDocument *document, DkMapView *view, int index, const char *button)
{
  int *turns = &turns_of (document)[group_at (document, index).shown->code];

  *turns = button == NULL ? *turns + 1 : 0;

  const DkProblem *problem = group_at (document, index).shown;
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
