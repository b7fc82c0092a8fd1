#include "model/campaign.h"

DkCampaign *
dk_campaign_new (void)
{
  DkCampaign *campaign = g_new (DkCampaign, 1);

  *campaign = (DkCampaign){
      .title = g_strdup (""),
      .story = g_strdup (""),
      .ending = g_strdup (""),
      .opening_video = g_strdup (""),
      .story_video = g_strdup (""),
      .levels = g_ptr_array_new_with_free_func (g_free),
      .endless = g_strdup (""),
      .config = dk_config_new (),
  };
  return campaign;
}

void
dk_campaign_free (DkCampaign *campaign)
{
  if (campaign == NULL)
    return;
  g_free (campaign->title);
  g_free (campaign->story);
  g_free (campaign->ending);
  g_free (campaign->opening_video);
  g_free (campaign->story_video);
  g_ptr_array_unref (campaign->levels);
  g_free (campaign->endless);
  dk_config_free (campaign->config);
  g_free (campaign);
}
