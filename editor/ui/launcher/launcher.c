#include "ui/launcher/launcher.h"

#include "core/preferences.h"
#include "format/campaign-store.h"
#include "ui/launcher/campaign-page.h"
#include "ui/launcher/home.h"
#include "ui/services.h"

#include <glib/gi18n.h>

static void
close_campaign (GtkStack *stack)
{
  GtkWidget *page = gtk_stack_get_child_by_name (stack, "campaign");

  gtk_stack_set_visible_child_name (stack, "home");
  if (page != NULL)
    gtk_stack_remove (stack, page);
}

/* Only a campaign that lies outside the usual folders has to be remembered to be found again. */
static void
remember (const char *folder)
{
  g_auto (GStrv) known = dk_campaigns_list ();

  if (!g_strv_contains ((const char *const *) known, folder))
    dk_recent_add (folder);
}

static void
show_campaign (GtkStack *stack, const char *path)
{
  GtkWidget *page = gtk_stack_get_child_by_name (stack, "campaign");
  g_autoptr (GError) error = NULL;

  if (page != NULL && !dk_campaign_page_save (DK_CAMPAIGN_PAGE (page)))
    return;

  g_autoptr (DkCampaignDocument) document = dk_campaign_document_open (path, &error);
  if (document == NULL) {
    dk_ui_show_error (GTK_WIDGET (stack), _ ("Could Not Open the Campaign"), error);
    return;
  }
  remember (dk_campaign_document_get_folder (document));
  close_campaign (stack);
  page = dk_campaign_page_new (document);
  g_signal_connect_swapped (page, "done", G_CALLBACK (close_campaign), stack);
  gtk_stack_add_named (stack, page, "campaign");
  gtk_stack_set_visible_child (stack, page);
}

static void
install_in_thread (GTask *task, gpointer source, gpointer zip_path, GCancellable *cancellable)
{
  GError *error = NULL;
  char *folder = dk_campaign_install (zip_path, &error);

  if (folder != NULL)
    g_task_return_pointer (task, folder, g_free);
  else
    g_task_return_error (task, error);
}

static void
on_installed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GtkWidget *launcher = GTK_WIDGET (source);
  g_autoptr (GError) error = NULL;
  g_autofree char *folder = g_task_propagate_pointer (G_TASK (result), &error);

  if (gtk_widget_get_root (launcher) == NULL)
    return;
  if (folder == NULL) {
    dk_ui_show_error (launcher, _ ("Could Not Install the Campaign"), error);
    return;
  }
  dk_ui_toast (launcher, "%s", _ ("Campaign installed"));
  show_campaign (GTK_STACK (launcher), folder);
}

void
dk_launcher_open_campaign (GtkWidget *launcher, const char *path)
{
  if (dk_campaign_is_at (path)) {
    show_campaign (GTK_STACK (launcher), path);
    return;
  }

  g_autoptr (GTask) task = g_task_new (launcher, NULL, on_installed, NULL);
  g_task_set_task_data (task, g_strdup (path), g_free);
  g_task_run_in_thread (task, install_in_thread);
}

GtkWidget *
dk_launcher_new (void)
{
  GtkWidget *stack = g_object_new (GTK_TYPE_STACK, "name", "launcher", "hhomogeneous", FALSE,
                                   "vhomogeneous", FALSE, NULL);

  gtk_stack_add_named (GTK_STACK (stack), g_object_new (DK_TYPE_HOME, NULL), "home");
  return stack;
}
