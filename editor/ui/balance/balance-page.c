/* The Balance page: measures the level while it is on screen, and shows the report. */
#include "ui/balance/balance-page.h"
#include "ui/widgets/resources.h"
#include "ui/widgets/shell.h"

#include "core/task.h"
#include "ui/balance/report.h"
#include "ui/balance/tune-dialog.h"
#include "ui/balance/verdict.h"
#include "ui/widgets/toasts.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define DK_TYPE_BALANCE_PAGE (dk_balance_page_get_type ())
G_DECLARE_FINAL_TYPE (DkBalancePage, dk_balance_page, DK, BALANCE_PAGE, GtkBox)

struct _DkBalancePage {
  GtkBox parent_instance;

  DkDocument *document;
  DkTask *task;
  DkReport *report; /* of the level as it is now, or NULL */
  char *errors;     /* why it cannot be played, or NULL */

  GtkLabel *verdict, *meaning;
  GtkWidget *cancel, *measure;
  GtkCheckButton *all_cores;
  GtkProgressBar *progress;
  GtkStack *stack;
  AdwStatusPage *status;
  DkReportView *view;
};

G_DEFINE_FINAL_TYPE (DkBalancePage, dk_balance_page, GTK_TYPE_BOX)

static void
show_solution (DkBalancePage *self, const DkSolution *solution)
{
  g_autofree char *text = dk_solution_describe (solution);

  gtk_label_set_text (self->verdict, text);
  if (solution->won)
    dk_label_printf (self->meaning,
                     _ ("Difficulty %d: the best plan found still wins with enemy health × %.2f."),
                     solution->difficulty, solution->margin);
  else
    dk_label_printf (self->meaning,
                     ngettext ("%d game was tried. A person may still find a way.",
                               "%d games were tried. A person may still find a way.",
                               solution->games),
                     solution->games);
}

static void
show_status (DkBalancePage *self, const char *verdict, const char *icon, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  gtk_label_set_text (self->verdict, verdict);
  gtk_label_set_text (self->meaning, "");
  adw_status_page_set_icon_name (self->status, icon);
  adw_status_page_set_description (self->status, markup);
}

static void
refresh (DkBalancePage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean busy = dk_task_is_busy (self->task);
  const DkLevel *level = dk_document_get_level (self->document);

  gtk_widget_set_visible (self->cancel, busy);
  gtk_widget_set_visible (self->measure, !busy && self->report == NULL && self->errors == NULL);
  gtk_widget_set_opacity (GTK_WIDGET (self->progress), busy);
  gtk_widget_action_set_enabled (widget, "balance.watch", self->report != NULL);
  gtk_widget_action_set_enabled (widget, "balance.show-on-map", self->report != NULL);
  gtk_widget_action_set_enabled (widget, "balance.tune",
                                 self->errors == NULL && level->waves->len > 0);
  gtk_stack_set_visible_child_name (self->stack, self->report != NULL ? "report" : "status");
  if (self->report != NULL)
    show_solution (self, self->report->balance->solution);
  else if (self->errors != NULL)
    show_status (self, _ ("Not playable yet"), "dialog-error-symbolic", self->errors);
  else
    show_status (self, busy ? _ ("Measuring…") : _ ("Not measured"), "dk-chart-symbolic",
                 _ ("The computer plays the level many times, to prove that it can be won and to "
                    "see how hard it is."));
}

static int
count_threads (DkBalancePage *self)
{
  return gtk_check_button_get_active (self->all_cores) ? 0 : 1;
}

static void
measure (DkBalancePage *self, guint delay_ms)
{
  if (self->report == NULL && self->errors == NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    dk_task_start (self->task, NULL, count_threads (self), delay_ms);
  else
    dk_task_cancel (self->task);
  gtk_progress_bar_set_fraction (self->progress, 0);
  refresh (self);
}

static void
on_progress (gpointer owner, double fraction)
{
  gtk_progress_bar_set_fraction (DK_BALANCE_PAGE (owner)->progress, fraction);
}

static void
on_measured (gpointer owner, gpointer result, const GError *error)
{
  DkBalancePage *self = owner;

  self->report = result;
  if (self->report != NULL) {
    dk_report_view_show (self->view, self->report);
    dk_verdict_share (self->document, self->report->balance->solution);
  } else {
    self->errors = g_strdup (dk_verdict_explain (self->document, error));
  }
  refresh (self);
}

static void
forget (DkBalancePage *self)
{
  g_clear_pointer (&self->report, dk_report_free);
  g_clear_pointer (&self->errors, g_free);
}

static void
on_document_changed (DkBalancePage *self, DkChange what)
{
  if (what & DK_CHANGE_OVERLAY)
    dk_report_view_show_playtests (self->view, dk_document_get_playtests (self->document));
  if (!(what & DK_CHANGE_LEVEL) ||
      (self->report == NULL && self->errors == NULL && !gtk_widget_get_mapped (GTK_WIDGET (self))))
    return;
  forget (self);
  measure (self, DK_TASK_QUIET_MS);
}

static void
on_measure (DkBalancePage *self)
{
  measure (self, 0);
}

static void
on_cancel (DkBalancePage *self)
{
  dk_task_cancel (self->task);
  refresh (self);
}

static void
on_cores_toggled (DkBalancePage *self)
{
  if (dk_task_is_busy (self->task))
    measure (self, 0);
}

static void
on_watch (GtkWidget *widget, const char *action, GVariant *unused)
{
  dk_ui_watch_plan (widget, DK_BALANCE_PAGE (widget)->report->balance->solution->plan);
}

static void
on_tune (GtkWidget *widget, const char *action, GVariant *unused)
{
  DkBalancePage *self = DK_BALANCE_PAGE (widget);

  on_cancel (self);
  g_signal_connect_object (dk_tune_dialog_show (widget, self->document, count_threads (self)),
                           "unrealize", G_CALLBACK (on_measure), self, G_CONNECT_SWAPPED);
}

static void
on_apply (GtkWidget *widget, const char *action, GVariant *index)
{
  DkBalancePage *self = DK_BALANCE_PAGE (widget);
  const GPtrArray *remarks = self->report != NULL ? self->report->balance->remarks : NULL;

  if (remarks == NULL || (guint) g_variant_get_int32 (index) >= remarks->len)
    return;

  /* The first edit takes the report away. */
  DkRemark *remark = remarks->pdata[g_variant_get_int32 (index)];
  g_autoptr (DkLevel) fixed = g_steal_pointer (&remark->fixed);
  g_autofree char *change = g_strdup (remark->change);
  if (fixed == NULL)
    return;
  dk_document_name_next (self->document, change);
  dk_document_begin (self->document);
  dk_document_set_waves (self->document, dk_waves_copy (fixed->waves));
  dk_document_set_config (self->document, dk_config_copy (fixed->config));
  dk_document_set_map (self->document, dk_map_copy (fixed->map));
  dk_document_end (self->document);
  dk_ui_toast_undoable (widget, change);
}

static void
on_show_on_map (GtkWidget *widget, const char *action, GVariant *unused)
{
  DkBalancePage *self = DK_BALANCE_PAGE (widget);
  const DkBalance *balance = self->report->balance;

  dk_document_set_analysis (self->document, dk_analysis_copy (balance->analysis));
  dk_ui_show_page (widget, "map");
}

static void
dk_balance_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (dk_balance_page_parent_class)->map (widget);
  on_measure (DK_BALANCE_PAGE (widget));
}

static void
dk_balance_page_unmap (GtkWidget *widget)
{
  dk_task_cancel (DK_BALANCE_PAGE (widget)->task);
  GTK_WIDGET_CLASS (dk_balance_page_parent_class)->unmap (widget);
}

static void
dk_balance_page_dispose (GObject *object)
{
  DkBalancePage *self = DK_BALANCE_PAGE (object);

  forget (self);
  g_clear_pointer (&self->task, dk_task_free);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (dk_balance_page_parent_class)->dispose (object);
}

static void
dk_balance_page_class_init (DkBalancePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dk_balance_page_dispose;
  widget_class->map = dk_balance_page_map;
  widget_class->unmap = dk_balance_page_unmap;
  dk_pages_init ();
  g_type_ensure (DK_TYPE_REPORT_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               DK_RESOURCES "balance/balance-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DkBalancePage, verdict);
  gtk_widget_class_bind_template_child (widget_class, DkBalancePage, meaning);
  gtk_widget_class_bind_template_child (widget_class, DkBalancePage, cancel);
  gtk_widget_class_bind_template_child (widget_class, DkBalancePage, measure);
  gtk_widget_class_bind_template_child (widget_class, DkBalancePage, all_cores);
  gtk_widget_class_bind_template_child (widget_class, DkBalancePage, progress);
  gtk_widget_class_bind_template_child (widget_class, DkBalancePage, stack);
  gtk_widget_class_bind_template_child (widget_class, DkBalancePage, status);
  gtk_widget_class_bind_template_child (widget_class, DkBalancePage, view);
  gtk_widget_class_bind_template_callback (widget_class, on_measure);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
  gtk_widget_class_bind_template_callback (widget_class, on_cores_toggled);
  gtk_widget_class_install_action (widget_class, "balance.watch", NULL, on_watch);
  gtk_widget_class_install_action (widget_class, "balance.apply", "i", on_apply);
  gtk_widget_class_install_action (widget_class, "balance.tune", NULL, on_tune);
  gtk_widget_class_install_action (widget_class, "balance.show-on-map", NULL, on_show_on_map);
}

static void
dk_balance_page_init (DkBalancePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
dk_balance_page_new (DkDocument *document)
{
  static const DkTaskType type = {dk_report_measure, 0, (GDestroyNotify) dk_report_free,
                                  on_measured, on_progress};
  DkBalancePage *self = g_object_new (DK_TYPE_BALANCE_PAGE, NULL);

  self->document = g_object_ref (document);
  self->task = dk_task_new (&type, document, self);
  on_document_changed (self, DK_CHANGE_OVERLAY);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
