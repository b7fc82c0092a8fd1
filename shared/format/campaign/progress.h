/* What the player has achieved. The game writes it and the launcher shows it.
 * @campaign is a campaign's folder and @level an entry of its list. */
#pragma once

#include "model/campaign.h"

typedef struct DkProgress DkProgress;

/* See dk_user_file_load () for @notice. */
DkProgress *dk_progress_load (char **notice);
void dk_progress_free (DkProgress *progress);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkProgress, dk_progress_free)

int dk_progress_get_stars (const DkProgress *progress, const char *campaign, const char *level);
gint64 dk_progress_get_score (const DkProgress *progress, const char *campaign, const char *level);

/* The index of the first level of @campaign that is not won yet; later ones are locked. */
int dk_progress_next_level (const DkProgress *progress, const char *folder,
                            const DkCampaign *campaign);

/* The folder of the campaign played last, or NULL. */
const char *dk_progress_get_last_campaign (const DkProgress *progress);

/* Keeps the better of the old and new stars and score, and saves. */
gboolean dk_progress_record (DkProgress *progress, const char *campaign, const char *level,
                             int stars, gint64 score, GError **error);
