#include "base/paths.h"
#include "core/playtest.h"
#include "ui/window/app.h"

int
main (int argc, char **argv)
{
  dk_init ();

  g_autoptr (GtkApplication) app = dk_app_new ();
  int status = g_application_run (G_APPLICATION (app), argc, argv);

  dk_playtests_wait ();
  return status;
}
