#include "ui/widgets/errand.h"

#include "ui/widgets/dialogs.h"
#include "ui/widgets/shell.h"

#include <glib/gi18n.h>

typedef struct {
  const DkErrand *errand;
  char **order;
  GtkWidget *window;
} Run;

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Run *run = data;
  GError *error = NULL;
  char *made = run->errand->work (run->order, &error);

  if (made != NULL)
    g_task_return_pointer (task, made, g_free);
  else
    g_task_return_error (task, error);
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Run *run = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *made = g_task_propagate_pointer (G_TASK (result), &error);

  if (gtk_widget_get_visible (run->window)) {
    if (made != NULL)
      run->errand->done (run->window, made);
    else
      dk_ui_show_error (run->window, _ (run->errand->failure), error);
  }
  g_strfreev (run->order);
  g_object_unref (run->window);
  g_application_release (g_application_get_default ());
}

void
dk_ui_run_errand (GtkWidget *widget, const DkErrand *errand, const char *const *order)
{
  Run *run = g_new (Run, 1);
  /* The thread may be the last to hold the task, so the task must hold no widget. */
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_finished, run);

  *run = (Run){errand, g_strdupv ((char **) order),
               g_object_ref (GTK_WIDGET (dk_ui_get_window (widget)))};
  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, run, NULL);
  g_task_run_in_thread (task, work_in_thread);
}
