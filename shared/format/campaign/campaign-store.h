/* Campaigns on disk: reading, saving, finding, packing and installing. */
#pragma once

#include "format/io/commit.h"
#include "model/campaign.h"

#define DK_CAMPAIGN_FILE "campaign.json"

/* Whether @path is a campaign's folder or its campaign.json. */
gboolean dk_campaign_is_at (const char *path);

/* Opens such a path. @folder, if not NULL, gets the campaign's absolute folder. */
DkCampaign *dk_campaign_open (const char *path, char **folder, GError **error);

/* All but the config, from the @bytes of the campaign.json at the absolute path @file. */
DkCampaign *dk_campaign_parse (GBytes *bytes, const char *file, GError **error);

/* Writes campaign.json and config.json, keeping their unknown keys. See commit.h for what happens
 * if they have changed since @campaign was read. */
gboolean dk_campaign_save (DkCampaign *campaign, const char *folder, DkSaveFlags flags,
                           GError **error);

/* The campaign in @folder as it is now, with the edits that were made to @edited since that was
 * read or saved. Fails with DK_ERROR_CHANGED if both have changed the same thing. */
DkCampaign *dk_campaign_reopen (const DkCampaign *edited, const char *folder, GError **error);

/* Where campaign.json and config.json are in @folder, or would go. */
GStrv dk_campaign_list_paths (const char *folder);

/* The folder of the nearest campaign above the resolved path @level that lists it. Sets
 * @campaign to NULL where there is none. */
gboolean dk_campaign_find_for_level (const char *level, char **campaign, GError **error);

/* The path of the subtitles that go with the clip at @video. */
char *dk_subtitles_name (const char *video);

/* The folders of the shipped campaigns, then of those that the user added. */
GStrv dk_campaigns_list (void);
/* Where the user's campaigns are installed. */
char *dk_campaigns_user_folder (void);
/* Whether @path lies in the shipped data, and so opens as a copy. */
gboolean dk_path_is_shipped (const char *path);

/* The folder of another of the user's campaigns that has the title of the one in @folder, and its
 * author if it names any. NULL if there is none. */
char *dk_campaign_find_namesake (const char *folder);

/* As strcmp (), but version 1.10 comes after 1.9. */
int dk_campaign_compare_versions (const DkCampaign *a, const DkCampaign *b);

/* Moves the campaign in @newer to @folder, where it takes over the stars and recordings. Returns
 * where the one that was there is kept. */
char *dk_campaign_replace (const char *folder, const char *newer, GError **error);

/* The rest are in a library of their own, pack_dep, so that only their users load libarchive. */
gboolean dk_campaign_pack (const char *folder, const char *zip_path, GError **error);
/* Unpacks into the user's campaigns, beside any of the same name. Returns the new folder. */
char *dk_campaign_install (const char *zip_path, GError **error);

/* Installs a copy of what packing would take. Returns the new folder. */
char *dk_campaign_duplicate (const char *folder, GError **error);

/* Copies what packing would take to the new folder @destination. */
gboolean dk_campaign_copy (const char *folder, const char *destination, GError **error);

/* Whether @destination would do for that. */
gboolean dk_campaign_check_copy (const char *destination, GError **error);
