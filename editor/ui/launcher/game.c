#include "ui/launcher/game.h"

#include "base/paths.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/shell.h"

#include <glib/gi18n.h>

static void
on_game_ended (GObject *game, GAsyncResult *result, gpointer data)
{
  g_autofree GWeakRef *reference = data;
  g_autoptr (GtkWidget) window = g_weak_ref_get (reference);
  g_autoptr (GError) error = NULL;

  g_weak_ref_clear (reference);
  if (!g_subprocess_wait_check_finish (G_SUBPROCESS (game), result, &error) && window != NULL &&
      gtk_widget_get_realized (window))
    dk_ui_show_error (window, _ ("The Game Stopped Unexpectedly"), error);
}

void
dk_ui_launch_game (GtkWidget *widget, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *program = dk_program_path ("dragonkeep");
  g_autoptr (GSubprocess) game =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, &error, program, path, NULL);

  if (game == NULL) {
    dk_ui_show_error (widget, _ ("Could Not Start the Game"), error);
    return;
  }

  GWeakRef *window = g_new (GWeakRef, 1);
  g_weak_ref_init (window, dk_ui_get_window (widget));
  g_subprocess_wait_check_async (game, NULL, on_game_ended, window);
}
