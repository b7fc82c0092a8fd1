/* The verdict button. After each edit it tries the last search's plans, mended; then makes a quick
 * search from them; and last a full one afresh, so that it ends on what the command line says. */
#include "ui/balance/verdict.h"

#include "core/task.h"
#include "ui/widgets/resources.h"
#include "ui/widgets/shell.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

/* A level that is copied and played in no time is looked at again as soon as the hand stops. */
#define SMALL_CELLS 2500
#define SMALL_ENEMIES 1000
#define SMALL_QUIET_MS 15

/* The searches' own, on whichever thread. The task runs one at a time. */
typedef struct {
  DkLessons *lessons;
} Memory;

typedef struct {
  int games;
  Memory *memory;
} Search;

#define DK_TYPE_VERDICT_BUTTON (dk_verdict_button_get_type ())
G_DECLARE_FINAL_TYPE (DkVerdictButton, dk_verdict_button, DK, VERDICT_BUTTON, GtkButton)

struct _DkVerdictButton {
  GtkButton parent_instance;

  DkDocument *document;
  DkTask *task;
  int games; /* the budget of the search under way */
  Memory memory;
  gboolean has_searched;
  DkSolution *win; /* the last that was found of the level as it is, or NULL */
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

  dk_document_set_plan (self->document, DK_PLAN_SOLVER, solution->plan);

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
  dk_task_start (self->task, &(Search){games, &self->memory}, 1, delay_ms);
}

static gpointer
solve (DkLevel *level, gconstpointer choice, const DkJob *job, GError **error)
{
  const Search *asked = choice;
  g_autoptr (DkBoard) board = dk_board_new (level, error);
  DkSolveOptions options = DK_SOLVE_OPTIONS_DEFAULT;

  options.games = asked->games;
  options.lessons = asked->games != DK_SOLVE_DEFAULT ? asked->memory->lessons : NULL;

  DkSolution *solution = board != NULL ? dk_solve (board, options, job, error) : NULL;
  if (solution != NULL && asked->games != DK_SOLVE_RECHECK) {
    dk_lessons_unref (asked->memory->lessons);
    asked->memory->lessons = dk_lessons_ref (solution->lessons);
  }
  return solution;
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

  const int games = self->games;

  self->has_searched |= games != DK_SOLVE_RECHECK;
  if (games != DK_SOLVE_DEFAULT)
    search (self, games == DK_SOLVE_RECHECK ? DK_SOLVE_QUICK : DK_SOLVE_DEFAULT,
            games == DK_SOLVE_QUICK && solution->won ? DK_TASK_QUIET_MS : 0);
  /* A win is a proof, which a later search cannot take back. */
  if (solution->won) {
    dk_solution_free (self->win);
    self->win = g_steal_pointer (&solution);
  }
  if (self->win != NULL || games != DK_SOLVE_RECHECK)
    show_solution (self, self->win != NULL ? self->win : solution);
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
check_again (DkVerdictButton *self)
{
  const DkLevel *level = dk_document_get_level (self->document);
  const gboolean small = level->map->width * level->map->height <= SMALL_CELLS &&
                         dk_waves_count_enemies (level->waves) <= SMALL_ENEMIES;
  g_clear_pointer (&self->win, dk_solution_free);
  search (self, self->has_searched ? DK_SOLVE_RECHECK : DK_SOLVE_QUICK,
          small && self->has_searched ? SMALL_QUIET_MS : DK_TASK_QUIET_MS);
}

static void
on_document_changed (DkVerdictButton *self, DkChange what)
{
  if (what & DK_CHANGE_LEVEL)
    check_again (self);
  if (!(what & (DK_CHANGE_LEVEL | DK_CHANGE_ACTIVITY)) || !dk_task_is_busy (self->task) ||
      self->win != NULL)
    return;
  if (dk_document_is_playtesting (self->document))
    show (self, "media-playback-pause-symbolic", "dim-label", _ ("Verdict after the play-test"),
          _ ("The search leaves the processor to the game"));
  else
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
  g_clear_pointer (&self->memory.lessons, dk_lessons_unref);
  g_clear_pointer (&self->win, dk_solution_free);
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
  static const DkTaskType type = {solve, sizeof (Search), (GDestroyNotify) dk_solution_free,
                                  on_solved, .rests = TRUE};
  DkVerdictButton *self = g_object_new (DK_TYPE_VERDICT_BUTTON, NULL);

  self->document = g_object_ref (document);
  self->task = dk_task_new (&type, document, self);
  g_object_set_data (G_OBJECT (document), "dk-verdict-button", self);
  g_signal_connect_swapped (document, "changed", G_CALLBACK (on_document_changed), self);
  on_document_changed (self, DK_CHANGE_LEVEL);
  return GTK_WIDGET (self);
}
