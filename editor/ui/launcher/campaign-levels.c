#include "ui/launcher/campaign-levels.h"

#include "base/paths.h"
#include "format/campaign/campaign-store.h"
#include "format/campaign/progress.h"
#include "format/io/disk.h"
#include "ui/launcher/curve-view.h"
#include "ui/launcher/game.h"
#include "ui/launcher/level-picker.h"
#include "ui/launcher/new-level.h"
#include "ui/launcher/shelf.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/resources.h"
#include "ui/widgets/shell.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

#define DK_TYPE_CAMPAIGN_LEVELS (dk_campaign_levels_get_type ())
G_DECLARE_FINAL_TYPE (DkCampaignLevels, dk_campaign_levels, DK, CAMPAIGN_LEVELS, AdwBin)

struct _DkCampaignLevels {
  AdwBin parent_instance;

  GtkLabel *title, *story, *hint;
  DkShelf *shelf;
  GtkBox *column;

  DkCampaignDocument *document;
  DkCurve *curve;
};

G_DEFINE_FINAL_TYPE (DkCampaignLevels, dk_campaign_levels, ADW_TYPE_BIN)

static guint
index_of (DkCard *card)
{
  return gtk_flow_box_child_get_index (GTK_FLOW_BOX_CHILD (card));
}

static DkCampaignDocument *
document_of (gpointer levels)
{
  return DK_CAMPAIGN_LEVELS (levels)->document;
}

static void
open_level (gpointer levels, DkCard *card)
{
  dk_campaign_document_save (document_of (levels));
  dk_ui_open_path (levels, dk_card_get_key (card));
}

static void
play_level (gpointer levels, DkCard *card)
{
  dk_campaign_document_save (document_of (levels));
  dk_ui_launch_game (levels, dk_card_get_key (card));
}

static void
move_earlier (gpointer levels, DkCard *card)
{
  dk_campaign_document_move (document_of (levels), index_of (card), index_of (card) - 1);
}

static void
move_later (gpointer levels, DkCard *card)
{
  dk_campaign_document_move (document_of (levels), index_of (card), index_of (card) + 1);
}

static void
make_endless (gpointer levels, DkCard *card)
{
  dk_campaign_document_make_endless (document_of (levels), index_of (card));
}

static void
make_ordinary (gpointer levels, DkCard *card)
{
  dk_campaign_document_move (document_of (levels), index_of (card), G_MAXUINT);
}

static void
duplicate_level (gpointer levels, DkCard *card)
{
  g_autoptr (GError) error = NULL;

  if (!dk_campaign_document_duplicate (document_of (levels), index_of (card), &error))
    dk_ui_show_error (levels, _ ("Could Not Duplicate the Level"), error);
}

static void
on_undo_removal (DkCampaignLevels *self, AdwToast *toast)
{
  const char *entry = NULL;
  guint index = 0;
  gboolean endless = FALSE;

  g_variant_get (g_object_get_data (G_OBJECT (toast), "removed"), "(&sub)", &entry, &index,
                 &endless);
  index = MIN (index, dk_campaign_document_get_campaign (self->document)->levels->len);
  dk_campaign_document_insert (self->document, index, entry);
  if (endless)
    dk_campaign_document_make_endless (self->document, index);
}

static void
remove_level (gpointer levels, DkCard *card)
{
  DkCampaignDocument *document = document_of (levels);
  guint index = index_of (card);
  g_autofree char *title = g_markup_printf_escaped (
      _ ("“%s” removed. Its files stay in the campaign’s folder."), dk_card_get_title (card));
  AdwToast *toast = dk_ui_undo_toast_new (title, G_CALLBACK (on_undo_removal), levels);
  GVariant *removed =
      g_variant_new ("(sub)", dk_campaign_document_get_entry (document, index), index,
                     index == dk_campaign_document_get_campaign (document)->levels->len);

  g_object_set_data_full (G_OBJECT (toast), "removed", g_variant_ref_sink (removed),
                          (GDestroyNotify) g_variant_unref);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  dk_campaign_document_remove (document, index);
  dk_ui_add_toast (levels, toast);
}

static const DkCardKind own_kind = {
    .columns = 4,
    .picture_height = 124,
    .loader = dk_summary_open_level,
    .shows_problems = TRUE,
    .activate = open_level,
    .actions = (const DkCardAction[]){{N_ ("_Play"), play_level},
                                      {N_ ("_Duplicate"), duplicate_level},
                                      {N_ ("Move _Earlier"), move_earlier},
                                      {N_ ("Move _Later"), move_later},
                                      {N_ ("Use as E_ndless Level"), make_endless},
                                      {N_ ("Use as _Ordinary Level"), make_ordinary},
                                      {N_ ("_Remove from Campaign"), remove_level},
                                      {0}},
};

static const DkCardKind shipped_kind = {
    .columns = 4,
    .picture_height = 124,
    .loader = dk_summary_open_level,
    .activate = open_level,
    .actions =
        (const DkCardAction[]){{N_ ("Remix a Copy"), open_level, "document-edit-symbolic"}, {0}},
};

static void
show_difficulties (DkCampaignLevels *self)
{
  GtkFlowBox *box = dk_shelf_get_box (self->shelf);
  GtkFlowBoxChild *card = NULL;

  for (guint i = 0; DK_IS_CARD (card = gtk_flow_box_get_child_at_index (box, (int) i)); i++) {
    const int difficulty =
        i < dk_curve_get_count (self->curve) ? dk_curve_get_difficulty (self->curve, i) : -1;
    g_autofree char *text = g_strdup_printf (_ ("Difficulty %d"), difficulty);

    dk_card_set_note (DK_CARD (card), difficulty < 0     ? NULL
                                      : difficulty == 0  ? _ ("Measuring…")
                                      : difficulty > 100 ? _ ("No win found")
                                                         : text);
  }
}

static void
follow_levels (DkCampaignLevels *self)
{
  const DkCampaign *campaign = dk_campaign_document_get_campaign (self->document);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  for (guint i = 0; i < campaign->levels->len; i++)
    g_ptr_array_add (paths, g_build_filename (dk_campaign_document_get_folder (self->document),
                                              campaign->levels->pdata[i], NULL));
  g_ptr_array_add (paths, NULL);
  dk_curve_follow (self->curve, (const char *const *) paths->pdata);
  show_difficulties (self);
}

static void
put_level (DkCampaignLevels *self, const DkProgress *progress, guint index, guint count)
{
  const char *folder = dk_campaign_document_get_folder (self->document);
  const char *entry = dk_campaign_document_get_entry (self->document, index);
  g_autofree char *path = g_build_filename (folder, entry, NULL);
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  DkCard *card = dk_shelf_put (self->shelf, path);
  gboolean listed = index < count;
  int stars = dk_progress_get_stars (progress, folder, entry);

  dk_card_set_level (card, path);
  dk_card_set_badge (card, listed ? number : _ ("Endless"));
  dk_card_set_stars (card, stars, listed && stars > 0 ? DK_CARD_LEVEL_STARS : 0);
  dk_card_offer (card, move_earlier, listed && index > 0);
  dk_card_offer (card, move_later, index + 1 < count);
  dk_card_offer (card, make_endless, listed);
  dk_card_offer (card, make_ordinary, !listed);
}

static void
refresh (DkCampaignLevels *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const DkCampaign *campaign = dk_campaign_document_get_campaign (self->document);
  g_autofree char *notice = NULL; /* the start page has shown it */
  g_autoptr (DkProgress) progress = dk_progress_load (&notice);
  g_autofree char *title =
      dk_campaign_dup_title (campaign, dk_campaign_document_get_folder (self->document));
  g_autofree char *story = g_strdup (dk_translate_content (campaign->story));
  guint count = campaign->levels->len;

  g_autofree char *credit = dk_campaign_dup_credit (campaign);
  g_autofree char *heading =
      g_markup_printf_escaped ("%s <span size='50%%' weight='normal'>%s</span>", title, credit);

  gtk_label_set_markup (self->title, *credit != '\0' ? heading : "");
  if (*credit == '\0')
    gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->story, g_strdelimit (story, "\n", ' '));
  gtk_widget_set_visible (GTK_WIDGET (self->story), *story != '\0');
  for (guint i = 0; i < count + (*campaign->endless != '\0'); i++)
    put_level (self, progress, i, count);
  dk_shelf_trim (self->shelf);
  follow_levels (self);
}

static void
on_level_made (GtkWidget *levels, DkLevel *made)
{
  g_autoptr (DkLevel) level = made;
  g_autoptr (GError) error = NULL;

  if (!dk_campaign_document_add_level (document_of (levels), level, &error))
    dk_ui_show_error (levels, _ ("Could Not Add the Level"), error);
}

static void
add_path (GtkWidget *levels, const char *path, gpointer user_data)
{
  g_autoptr (GError) error = NULL;

  g_autofree char *real = dk_path_resolve (path);

  if (!dk_campaign_document_add_path (document_of (levels), path, &error))
    dk_ui_show_error (levels, _ ("Could Not Add the Level"), error);
  else if (dk_path_below (dk_campaign_document_get_folder (document_of (levels)), real) == NULL)
    dk_ui_toast (levels, "%s", _ ("The campaign has its own copy of the level now. Edit it here."));
}

static void
new_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  dk_new_level_ask (widget, on_level_made);
}

static void
add_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  dk_level_picker_ask (widget, document_of (widget), add_path);
}

static gboolean
on_files_dropped (GtkDropTarget *target, const GValue *value, double x, double y, GtkWidget *levels)
{
  for (const GSList *link = g_value_get_boxed (value); link != NULL; link = link->next) {
    const char *path = g_file_peek_path (link->data);

    if (path == NULL)
      continue;
    if (dk_campaign_is_at (path) || dk_path_has_extension (path, ".zip")) {
      dk_ui_open_path (levels, path);
      break;
    }
    add_path (levels, path, NULL);
  }
  return TRUE;
}

static void
on_card_moved (gpointer levels, guint from, guint to)
{
  dk_campaign_document_move (document_of (levels), from, to);
}

static void
make_editable (DkCampaignLevels *self)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_signal_connect (target, "drop", G_CALLBACK (on_files_dropped), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
  dk_shelf_allow_moving (self->shelf, on_card_moved);
  dk_shelf_add_tile (self->shelf, "list-add-symbolic", _ ("New Level"), "levels.new");
  dk_shelf_add_tile (self->shelf, "document-open-symbolic", _ ("Add Existing Level"), "levels.add");
  /* What a level inherits, and so its problems, can change with any save. */
  g_signal_connect_object (self->document, "saved", G_CALLBACK (follow_levels), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "saved", G_CALLBACK (dk_shelf_reload), self->shelf,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
dk_campaign_levels_new (DkCampaignDocument *document, gboolean editable)
{
  DkCampaignLevels *self = g_object_new (DK_TYPE_CAMPAIGN_LEVELS, NULL);

  self->document = g_object_ref (document);
  self->curve = dk_curve_new ();
  gtk_box_append (self->column, dk_curve_view_new (self->curve, editable));
  g_signal_connect_object (self->curve, "changed", G_CALLBACK (show_difficulties), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self, "unmap", G_CALLBACK (dk_curve_rest), self->curve);
  dk_shelf_set_kind (self->shelf, editable ? &own_kind : &shipped_kind, self);
  gtk_label_set_text (
      self->hint, editable
                      ? _ ("Click a level to edit it, or drag it to another place. Changes to the "
                           "campaign are saved as you make them.")
                      : _ ("Click a level to open a copy that you can remix."));
  if (editable)
    make_editable (self);
  g_signal_connect_object (document, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (refresh), NULL);
  return GTK_WIDGET (self);
}

static void
dk_campaign_levels_finalize (GObject *object)
{
  g_object_unref (DK_CAMPAIGN_LEVELS (object)->curve);
  g_object_unref (document_of (object));
  G_OBJECT_CLASS (dk_campaign_levels_parent_class)->finalize (object);
}

static void
dk_campaign_levels_class_init (DkCampaignLevelsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dk_campaign_levels_finalize;
  g_type_ensure (DK_TYPE_SHELF);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               DK_RESOURCES "launcher/campaign-levels.ui");
  gtk_widget_class_bind_template_child (widget_class, DkCampaignLevels, title);
  gtk_widget_class_bind_template_child (widget_class, DkCampaignLevels, story);
  gtk_widget_class_bind_template_child (widget_class, DkCampaignLevels, hint);
  gtk_widget_class_bind_template_child (widget_class, DkCampaignLevels, shelf);
  gtk_widget_class_bind_template_child (widget_class, DkCampaignLevels, column);
  gtk_widget_class_install_action (widget_class, "levels.new", NULL, new_action);
  gtk_widget_class_install_action (widget_class, "levels.add", NULL, add_action);
}

static void
dk_campaign_levels_init (DkCampaignLevels *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
