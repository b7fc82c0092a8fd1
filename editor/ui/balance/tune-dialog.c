#include "ui/balance/tune-dialog.h"

#include "base/error.h"
#include "core/task.h"
#include "play/solver/tuner.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/resources.h"
#include "ui/widgets/shell.h"
#include "ui/widgets/toasts.h"
#include "ui/widgets/wave-sums.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define DK_TYPE_TUNE_DIALOG (dk_tune_dialog_get_type ())
G_DECLARE_FINAL_TYPE (DkTuneDialog, dk_tune_dialog, DK, TUNE_DIALOG, AdwWindow)

struct _DkTuneDialog {
  AdwWindow parent_instance;

  DkDocument *document;
  DkTask *task;
  int threads;
  DkTuning *tuning; /* NULL until there is a preview */

  GtkToggleButton *easy, *hard;
  GtkWidget *apply;
  GtkCheckButton *grow;
  GtkLabel *summary;
  GtkProgressBar *progress;
  DkChart *enemies, *health, *coins;
};

G_DEFINE_FINAL_TYPE (DkTuneDialog, dk_tune_dialog, ADW_TYPE_WINDOW)

static gpointer
tune (DkLevel *level, gconstpointer options, const DkJob *job, GError **error)
{
  return dk_tune (level, *(const DkTuneOptions *) options, job, error);
}

static void
refresh (DkTuneDialog *self)
{
  DkChart *charts[DK_N_SUMS] = {self->enemies, self->health, self->coins};
  const DkLevel *level = dk_document_get_level (self->document);
  const DkWaves *tuned = self->tuning != NULL ? self->tuning->waves : NULL;

  for (int sum = 0; sum < DK_N_SUMS; sum++) {
    g_autofree double *before = dk_waves_sum (level->waves, level, sum);
    g_autofree double *after = tuned != NULL ? dk_waves_sum (tuned, level, sum) : NULL;

    dk_chart_set_earlier (charts[sum], before, level->waves->len);
    dk_chart_set_values (charts[sum], after, tuned != NULL ? tuned->len : 0);
  }
  gtk_widget_set_sensitive (self->apply, tuned != NULL && !dk_waves_equal (tuned, level->waves));
  gtk_widget_set_opacity (GTK_WIDGET (self->progress), dk_task_is_busy (self->task));
}

static void
start (DkTuneDialog *self)
{
  DkDifficulty grade = gtk_toggle_button_get_active (self->easy)   ? DK_DIFFICULTY_EASY
                       : gtk_toggle_button_get_active (self->hard) ? DK_DIFFICULTY_HARD
                                                                   : DK_DIFFICULTY_NORMAL;
  const DkTuneOptions options = {dk_difficulty_target (grade),
                                 gtk_check_button_get_active (self->grow)};

  g_clear_pointer (&self->tuning, dk_tuning_free);
  dk_task_start (self->task, &options, self->threads, 0);
  gtk_progress_bar_set_fraction (self->progress, 0);
  gtk_label_set_text (self->summary, _ ("Tuning…"));
  refresh (self);
}

static void
on_progress (gpointer owner, double fraction)
{
  gtk_progress_bar_set_fraction (DK_TUNE_DIALOG (owner)->progress, fraction);
}

static void
on_tuned (gpointer owner, gpointer result, const GError *error)
{
  DkTuneDialog *self = owner;

  self->tuning = result;
  if (self->tuning != NULL)
    dk_label_printf (self->summary, _ ("Difficulty goes from %d to %d"), self->tuning->before,
                     self->tuning->after);
  else
    gtk_label_set_text (self->summary, error->message);
  if (g_error_matches (error, DK_ERROR, DK_ERROR_TOO_FEW))
    gtk_widget_set_visible (GTK_WIDGET (self->grow), TRUE);
  refresh (self);
}

static void
on_grade_toggled (DkTuneDialog *self, GtkToggleButton *button)
{
  if (self->task != NULL && gtk_toggle_button_get_active (button))
    start (self);
}

static void
on_grow_toggled (DkTuneDialog *self)
{
  if (self->task != NULL)
    start (self);
}

static void
on_document_changed (DkTuneDialog *self, DkChange what)
{
  if ((what & DK_CHANGE_LEVEL) && self->task != NULL)
    start (self);
}

static void
on_apply (DkTuneDialog *self)
{
  g_clear_pointer (&self->task, dk_task_free);
  dk_document_name_next (self->document, _ ("Tune the waves"));
  dk_document_set_waves (self->document, dk_waves_copy (self->tuning->waves));
  dk_ui_toast_undoable (GTK_WIDGET (self), _ ("Waves tuned"));
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
dk_tune_dialog_unrealize (GtkWidget *widget)
{
  g_clear_pointer (&DK_TUNE_DIALOG (widget)->task, dk_task_free);
  GTK_WIDGET_CLASS (dk_tune_dialog_parent_class)->unrealize (widget);
}

static void
dk_tune_dialog_dispose (GObject *object)
{
  DkTuneDialog *self = DK_TUNE_DIALOG (object);

  g_clear_pointer (&self->task, dk_task_free);
  g_clear_pointer (&self->tuning, dk_tuning_free);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (dk_tune_dialog_parent_class)->dispose (object);
}

static void
dk_tune_dialog_class_init (DkTuneDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dk_tune_dialog_dispose;
  widget_class->unrealize = dk_tune_dialog_unrealize;
  dk_pages_init ();
  g_type_ensure (DK_TYPE_CHART);
  gtk_widget_class_set_template_from_resource (widget_class, DK_RESOURCES "balance/tune-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, DkTuneDialog, easy);
  gtk_widget_class_bind_template_child (widget_class, DkTuneDialog, hard);
  gtk_widget_class_bind_template_child (widget_class, DkTuneDialog, apply);
  gtk_widget_class_bind_template_child (widget_class, DkTuneDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, DkTuneDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, DkTuneDialog, enemies);
  gtk_widget_class_bind_template_child (widget_class, DkTuneDialog, health);
  gtk_widget_class_bind_template_child (widget_class, DkTuneDialog, coins);
  gtk_widget_class_bind_template_callback (widget_class, on_grade_toggled);
  gtk_widget_class_bind_template_child (widget_class, DkTuneDialog, grow);
  gtk_widget_class_bind_template_callback (widget_class, on_grow_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_apply);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
dk_tune_dialog_init (DkTuneDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
dk_tune_dialog_show (GtkWidget *parent, DkDocument *document, int threads)
{
  static const DkTaskType type = {tune, sizeof (DkTuneOptions), (GDestroyNotify) dk_tuning_free,
                                  on_tuned, on_progress};
  DkTuneDialog *self =
      g_object_new (DK_TYPE_TUNE_DIALOG, "transient-for", dk_ui_get_window (parent), NULL);

  self->document = g_object_ref (document);
  self->threads = threads;
  self->task = dk_task_new (&type, document, self);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  start (self);
  dk_ui_present_dialog (GTK_WINDOW (self));
  return GTK_WIDGET (self);
}
