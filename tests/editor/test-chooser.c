/* GTK's own file chooser, which all other tests replace. It leaks, so this runs without the leak
 * check. */
#include "editor/map-driver.h"
#include "editor/sketch.h"

static gboolean
has_chosen (GtkFileChooser *chooser, GFile *file)
{
  g_autoptr (GFile) chosen = gtk_file_chooser_get_file (chooser);

  return chosen != NULL && g_file_equal (chosen, file);
}

static void
accept (GtkFileChooser *chooser, GFile *file)
{
  DK_TEST_WAIT_UNTIL (has_chosen (chooser, file));
  dk_driver_settle ();
  gtk_dialog_response (GTK_DIALOG (chooser), GTK_RESPONSE_ACCEPT);
  DK_TEST_WAIT_UNTIL (dk_driver_peek ("GtkFileChooserDialog") == NULL);
  dk_driver_settle ();
}

static void
test_open_and_save_beside (void)
{
  g_autofree char *path = dk_sketch_save ("1>H ...", "first"), *copy = dk_test_path ("第二");
  g_autoptr (GFile) map = g_file_new_build_filename (path, "map.csv", NULL);
  g_autoptr (GFile) beside = g_file_new_for_path (copy);
  GtkWidget *window = dk_driver_open (NULL);

  dk_driver_send ("key ctrl+o");
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (dk_driver_find ("GtkFileChooserDialog"));
  gtk_file_chooser_set_file (chooser, map, NULL);
  accept (chooser, map);
  DK_ASSERT_SKETCH (dk_driver_document (window), "1>H ...");

  gtk_widget_activate_action (window, "win.save-as", NULL);
  chooser = GTK_FILE_CHOOSER (dk_driver_find ("GtkFileChooserDialog"));
  gtk_file_chooser_set_current_name (chooser, "第二");
  accept (chooser, beside);

  g_autoptr (DkDocument) saved = dk_document_open (copy, NULL, NULL, NULL);
  DK_ASSERT_SKETCH (saved, "1>H ...");
  dk_driver_close ();
}

int
main (int argc, char **argv)
{
  dk_driver_init (&argc, &argv);
  g_test_add_func ("/chooser/open-and-save-beside", test_open_and_save_beside);
  return g_test_run ();
}
