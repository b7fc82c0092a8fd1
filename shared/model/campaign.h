/* A campaign: an ordered list of level folders with a story and shared rules.
 * Strings are never NULL; an empty one means "none". Paths are relative to its folder. */
#pragma once

#include "model/config.h"

typedef struct {
  char *title;
  char *story, *ending; /* told before the first level and after the last */
  char *opening_video, *story_video;
  GPtrArray *levels; /* of char * */
  char *endless;     /* a level outside the list that is played for a score */
  DkConfig *config;
} DkCampaign;

DkCampaign *dk_campaign_new (void);
void dk_campaign_free (DkCampaign *campaign);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkCampaign, dk_campaign_free)
