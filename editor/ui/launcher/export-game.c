#include "ui/launcher/export-game.h"

#include "format/campaign/campaign-export.h"
#include "ui/widgets/errand.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

enum {
  FOLDER,
  TITLE,
  PARENT
};

static char *
export_game (char **order, GError **error)
{
  return dk_campaign_export (order[FOLDER], order[TITLE], order[PARENT], error);
}

static void
on_exported (GtkWidget *window, const char *game)
{
  g_autofree char *name = g_filename_display_basename (game);

  dk_ui_toast (window, _ ("The game is in the folder “%s”"), name);
}

static void
on_parent_chosen (GtkWidget *widget, const char *parent, gpointer document)
{
  static const DkErrand errand = {export_game, on_exported, N_ ("Could Not Export the Game")};
  const char *folder = dk_campaign_document_get_folder (document);
  g_autofree char *title =
      dk_campaign_dup_title (dk_campaign_document_get_campaign (document), folder);

  dk_ui_run_errand (widget, &errand,
                    (const char *[]){[FOLDER] = folder, [TITLE] = title, [PARENT] = parent, NULL});
}

void
dk_ui_export_game (GtkWidget *widget, DkCampaignDocument *document)
{
  dk_ui_choose_file (widget,
                     (DkFileRequest){_ ("Choose Where the Game’s Folder Goes"),
                                     GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER},
                     on_parent_chosen, document);
}
