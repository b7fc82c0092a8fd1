/* The verdict button. After each edit it makes a quick search, and a full one if that leaves any
 * stars to find. */
#include "ui/balance/verdict.h"

#include "core/task.h"
#include "ui/widgets/resources.h"
#include "ui/widgets/shell.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define ALL_STARS 3

#define DK_TYPE_VERDICT_BUTTON (dk_verdict_button_get_type ())
G_DECLARE_FINAL_TYPE (DkVerdictButton, dk_verdict_button, DK, VERDICT_BUTTON, GtkButton)

struct _DkVerdictButton {
  GtkButton parent_instance;

  DkDocument *document;
  DkTask *task;
  int games; /* the budget of the search under way */
  GtkImage *icon;
  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (DkVerdictButton, dk_verdict_button, GTK_TYPE_BUTTON)

static void
show (DkVerdictButton *self, const char *icon, const char *style, const char *text,
      const char *details)
{
  g_autofree char *tooltip = g_strjoin ("\n", text, details, NULL);

  if (g_strcmp0 (tooltip, gtk_widget_get_tooltip_text (GTK_WIDGET (self))) == 0)
    return;
  gtk_image_set_from_icon_name (self->icon, icon);
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon), (const char *[]){style, NULL});
  gtk_label_set_text (self->label, text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), tooltip);
  dk_widget_describe (GTK_WIDGET (self), text);
}

static void
show_solution (DkVerdictButton *self, const DkSolution *solution)
{
  g_autofree char *text = dk_solution_describe (solution);

  if (!dk_task_is_busy (self->task))
    show (self, solution->won ? "emblem-ok-symbolic" : "dialog-warning-symbolic",
          solution->won ? "success" : "warning", text, _ ("Click for the balance report"));
  else if (solution->won)
    show (self, "emblem-ok-symbolic", "success", text, _ ("Looking for a better win"));
  else
    show (self, "content-loading-symbolic", "warning", _ ("No win yet, searching…"), NULL);
}

static void
search (DkVerdictButton *self, int games, guint delay_ms)
{
  self->games = games;
  dk_task_start (self->task, &games, 1, delay_ms);
}

static gpointer
solve (DkLevel *level, gconstpointer games, const DkJob *job, GError **error)
{
  g_autoptr (DkBoard) board = dk_board_new (level, error);
  DkSolveOptions options = DK_SOLVE_OPTIONS_DEFAULT;

  options.games = *(const int *) games;
  return board != NULL ? dk_solve (board, options, job, error) : NULL;
}

const char *
dk_verdict_explain (DkDocument *document, const GError *error)
{
  const GPtrArray *problems = dk_document_get_problems (document);

  for (guint i = 0; i < problems->len; i++) {
    const DkProblem *problem = problems->pdata[i];

    if (dk_problem_is_error (problem))
      return problem->message;
  }
  return error->message;
}

static void
on_solved (gpointer owner, gpointer result, const GError *error)
{
  DkVerdictButton *self = owner;
  g_autoptr (DkSolution) solution = result;

  if (solution == NULL) {
    show (self, "dialog-error-symbolic", "error", _ ("Not playable yet"),
          dk_verdict_explain (self->document, error));
    return;
  }
  if (self->games == DK_SOLVE_QUICK && solution->stars < ALL_STARS)
    search (self, DK_SOLVE_DEFAULT, 0);
  show_solution (self, solution);
}

void
dk_verdict_share (DkDocument *document, const DkSolution *solution)
{
  DkVerdictButton *self = g_object_get_data (G_OBJECT (document), "dk-verdict-button");

  if (self == NULL)
    return;
  dk_task_cancel (self->task);
  show_solution (self, solution);
}

static void
on_document_changed (DkVerdictButton *self, DkChange what)
{
  if (!(what & DK_CHANGE_LEVEL))
    return;
  search (self, DK_SOLVE_QUICK, DK_TASK_QUIET_MS);
  show (self, "content-loading-symbolic", "dim-label", _ ("Checking…"),
        _ ("The computer is trying to win the level"));
}

static void
dk_verdict_button_clicked (GtkButton *button)
{
  dk_ui_show_page (GTK_WIDGET (button), "balance");
}

static void
dk_verdict_button_dispose (GObject *object)
{
  DkVerdictButton *self = DK_VERDICT_BUTTON (object);

  if (self->document != NULL) {
    g_signal_handlers_disconnect_by_data (self->document, self);
    g_object_set_data (G_OBJECT (self->document), "dk-verdict-button", NULL);
  }
  g_clear_pointer (&self->task, dk_task_free);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (dk_verdict_button_parent_class)->dispose (object);
}

static void
dk_verdict_button_class_init (DkVerdictButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dk_verdict_button_dispose;
  GTK_BUTTON_CLASS (klass)->clicked = dk_verdict_button_clicked;
  dk_pages_init ();
  gtk_widget_class_set_template_from_resource (widget_class, DK_RESOURCES "balance/verdict.ui");
  gtk_widget_class_bind_template_child (widget_class, DkVerdictButton, icon);
  gtk_widget_class_bind_template_child (widget_class, DkVerdictButton, label);
}

static void
dk_verdict_button_init (DkVerdictButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
dk_verdict_button_new (DkDocument *document)
{
  static const DkTaskType type = {solve, sizeof (int), (GDestroyNotify) dk_solution_free, on_solved,
                                  .rests = TRUE};
  DkVerdictButton *self = g_object_new (DK_TYPE_VERDICT_BUTTON, NULL);

  self->document = g_object_ref (document);
  self->task = dk_task_new (&type, document, self);
  g_object_set_data (G_OBJECT (document), "dk-verdict-button", self);
  g_signal_connect_swapped (document, "changed", G_CALLBACK (on_document_changed), self);
  on_document_changed (self, DK_CHANGE_LEVEL);
  return GTK_WIDGET (self);
}
