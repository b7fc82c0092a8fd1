#include "editor/driver.h"

static void
test_save_as (void)
{
  GtkWidget *window = dk_driver_open_level (dk_level_new (dk_map_new (8, 8)));
  g_autofree char *path = dk_test_path ("new");

  dk_driver_screenshot ("a");
  dk_driver_click (dk_driver_find ("win.save"));
  dk_driver_choose_file (path);
  g_assert_nonnull (dk_document_get_store (dk_driver_document (window)));
  dk_driver_send ("key ctrl+w");
  dk_driver_screenshot ("b");
  g_assert_null (dk_driver_document (window));
  dk_driver_send ("key ctrl+shift+o");
  dk_driver_choose_file (path);
  g_assert_nonnull (dk_driver_document (window));
  dk_driver_close ();
}

int
main (int argc, char **argv)
{
  dk_driver_init (&argc, &argv);
  g_test_add_func ("/files/save-as", test_save_as);
  return g_test_run ();
}
