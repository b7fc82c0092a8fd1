/* The stand-in for the file chooser. The linker's --wrap sends the editor's calls here. */
#include "editor/driver.h"

#include "ui/widgets/shell.h"

static GtkWidget *asker; /* weak */
static GtkFileChooserAction action;
static DkFileChosen answer;
static gpointer answer_data;

void stand_in (GtkWidget *widget, DkFileRequest request, DkFileChosen chosen,
               gpointer user_data) __asm__("__wrap_dk_ui_choose_file");

void
stand_in (GtkWidget *widget, DkFileRequest request, DkFileChosen chosen, gpointer user_data)
{
  g_set_weak_pointer (&asker, widget);
  action = request.action;
  answer = chosen;
  answer_data = user_data;
}

int
dk_driver_peek_chooser (void)
{
  return asker != NULL && dk_ui_get_window (asker) != NULL ? (int) action : -1;
}

void
dk_driver_cancel_chooser (void)
{
  g_clear_weak_pointer (&asker);
}

void
dk_driver_choose_file (const char *path)
{
  DK_TEST_WAIT_UNTIL (dk_driver_peek_chooser () >= 0);
  if (action != GTK_FILE_CHOOSER_ACTION_SAVE)
    g_assert_true (g_file_test (path, action == GTK_FILE_CHOOSER_ACTION_OPEN
                                          ? G_FILE_TEST_IS_REGULAR
                                          : G_FILE_TEST_IS_DIR));

  GtkWidget *widget = asker;
  dk_driver_cancel_chooser ();
  answer (widget, path, answer_data);
  dk_driver_settle ();
}
