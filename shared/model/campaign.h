/* A campaign: an ordered list of level folders with a story and shared rules.
 * Strings are never NULL; an empty one means "none". Paths are relative to its folder. */
#pragma once

#include "model/config.h"

typedef struct {
  char *title;
  char *author, *version;
  char *story, *ending; /* told before the first level and after the last */
  char *opening_video, *story_video;
  GPtrArray *levels; /* of char * */
  char *endless;     /* a level outside the list that is played for a score */
  DkConfig *config;
  GBytes *seen[2]; /* campaign.json and config.json as they were last read or saved, or NULL */
} DkCampaign;

DkCampaign *dk_campaign_new (void);
void dk_campaign_free (DkCampaign *campaign);

/* Makes in @campaign the changes that lead from @base to @edited. FALSE, with only some of them
 * made, if @campaign has changed the same thing in another way. */
gboolean dk_campaign_merge (DkCampaign *campaign, const DkCampaign *base, const DkCampaign *edited);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkCampaign, dk_campaign_free)
