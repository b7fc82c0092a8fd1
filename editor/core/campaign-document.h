/* A campaign that is open for editing. It saves itself shortly after each edit, and uses no GTK.
 *
 *   void changed (DkCampaignDocument *, gpointer data)  after an edit or a reload
 *   void saved (DkCampaignDocument *, gpointer data)    after a try at saving, good or bad
 *
 * Nothing here deletes or replaces a level's files. */
#pragma once

#include "model/campaign.h"
#include "model/level.h"

#include <glib-object.h>

#define DK_TYPE_CAMPAIGN_DOCUMENT (dk_campaign_document_get_type ())
G_DECLARE_FINAL_TYPE (DkCampaignDocument, dk_campaign_document, DK, CAMPAIGN_DOCUMENT, GObject)

/* See dk_campaign_open (). */
DkCampaignDocument *dk_campaign_document_open (const char *path, GError **error);

/* Each makes a campaign among the user's own: an empty one, or a copy of the one in @folder. */
DkCampaignDocument *dk_campaign_document_create (const char *title, GError **error);
DkCampaignDocument *dk_campaign_document_create_copy (const char *folder, const char *title,
                                                      GError **error);

/* Good until the next "changed". After editing it, call dk_campaign_document_edited (). */
DkCampaign *dk_campaign_document_get_campaign (DkCampaignDocument *self);
const char *dk_campaign_document_get_folder (DkCampaignDocument *self);
void dk_campaign_document_edited (DkCampaignDocument *self);

/* Saves any edits now. On failure they stay in the document, for another try. */
gboolean dk_campaign_document_save (DkCampaignDocument *self);
/* The ways out of a conflict with another program: its version goes, or ours does. */
void dk_campaign_document_overwrite (DkCampaignDocument *self);
void dk_campaign_document_revert (DkCampaignDocument *self);

/* Why the last save failed, or NULL. */
const GError *dk_campaign_document_get_error (DkCampaignDocument *self);
/* Takes in outside changes, beside any edits that are yet to be saved. The document watches its
 * files and does this by itself; call it when its levels may have changed. */
void dk_campaign_document_reload (DkCampaignDocument *self);

/* The levels. Each of these saves at once, since a level inherits only from a campaign.json that
 * lists it. An index equal to the number of levels stands for the endless level. */

/* The entry at @index; empty where there is none. */
const char *dk_campaign_document_get_entry (DkCampaignDocument *self, guint index);
/* Lists @entry at @index, or at the end if that is nearer. */
void dk_campaign_document_insert (DkCampaignDocument *self, guint index, const char *entry);
void dk_campaign_document_remove (DkCampaignDocument *self, guint index);
void dk_campaign_document_move (DkCampaignDocument *self, guint from, guint to);
/* Takes the level out of the list to be the endless one. The one before goes back to the list. */
void dk_campaign_document_make_endless (DkCampaignDocument *self, guint index);

/* Writes @level into a new folder of the campaign, and lists it last. */
gboolean dk_campaign_document_add_level (DkCampaignDocument *self, const DkLevel *level,
                                         GError **error);
/* Lists the level at @path last: as it is if it lies unlisted in the campaign, or else a copy. */
gboolean dk_campaign_document_add_path (DkCampaignDocument *self, const char *path, GError **error);
gboolean dk_campaign_document_duplicate (DkCampaignDocument *self, guint index, GError **error);
/* The paths of the levels that lie in the campaign's folder and are not listed. */
GPtrArray *dk_campaign_document_list_spares (DkCampaignDocument *self);

/* Copies the file at @path, and any subtitles beside it, into the campaign unless it is there.
 * Returns its relative path. */
char *dk_campaign_document_import_file (DkCampaignDocument *self, const char *path, GError **error);

/* The translated title of @campaign, or else the name of its @folder. */
char *dk_campaign_dup_title (const DkCampaign *campaign, const char *folder);
/* Its author and version, as far as it has them. May be empty. */
char *dk_campaign_dup_credit (const DkCampaign *campaign);

/* @title as a plain file name. */
char *dk_title_to_file_name (const char *title);
