/* What the player has achieved. The game writes it and the launcher shows it.
 * @campaign is a campaign's folder and @level an entry of its list. */
#pragma once

#include "model/campaign.h"
#include "model/plan.h"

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

/* Whether the level at @index may be played. @next is what the function above gives. */
gboolean dk_progress_is_open (const DkProgress *progress, const char *folder,
                              const DkCampaign *campaign, int next, int index);

/* The folder of the campaign played last, or NULL. */
const char *dk_progress_get_last_campaign (const DkProgress *progress);

/* The hardest difficulty on which @level was won; -1 if none is known. */
int dk_progress_get_medal (const DkProgress *progress, const char *campaign, const char *level);
gboolean dk_progress_has_challenge (const DkProgress *progress, const char *campaign,
                                    const char *level);
/* The stars of all of @campaign's levels. */
int dk_progress_count_stars (const DkProgress *progress, const char *folder,
                             const DkCampaign *campaign);

typedef struct {
  int stars; /* 0 for a game that was lost */
  gint64 score;
  DkSetup setup;
} DkAchievement;

/* Keeps the better of the old and the new, and saves. A challenge counts as that alone. */
gboolean dk_progress_record (DkProgress *progress, const char *campaign, const char *level,
                             DkAchievement game, GError **error);

/* What the player has chosen of @upgrades, of DkUpgrade, as far as the campaign's stars pay. */
DkTerms dk_progress_get_upgrades (const DkProgress *progress, const char *folder,
                                  const DkCampaign *campaign, DkRecords upgrades);
gboolean dk_progress_set_upgrades (DkProgress *progress, const char *campaign, DkTerms terms,
                                   GError **error);
