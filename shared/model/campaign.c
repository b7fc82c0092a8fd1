#include "model/campaign.h"

DkCampaign *
dk_campaign_new (void)
{
  DkCampaign *campaign = g_new (DkCampaign, 1);

  *campaign = (DkCampaign){
      .title = g_strdup (""),
      .author = g_strdup (""),
      .version = g_strdup (""),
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
  g_free (campaign->author);
  g_free (campaign->version);
  g_free (campaign->story);
  g_free (campaign->ending);
  g_free (campaign->opening_video);
  g_free (campaign->story_video);
  g_ptr_array_unref (campaign->levels);
  g_free (campaign->endless);
  dk_config_free (campaign->config);
  for (gsize i = 0; i < G_N_ELEMENTS (campaign->seen); i++)
    g_clear_pointer (&campaign->seen[i], g_bytes_unref);
  g_free (campaign);
}

static gboolean
merge_text (char **text, const char *base, const char *edited)
{
  if (g_str_equal (base, edited) || g_str_equal (*text, edited))
    return TRUE;
  if (!g_str_equal (*text, base))
    return FALSE;
  g_free (*text);
  *text = g_strdup (edited);
  return TRUE;
}

static gboolean
same_levels (const GPtrArray *a, const GPtrArray *b)
{
  for (guint i = 0; a->len == b->len && i < a->len; i++)
    if (!g_str_equal (a->pdata[i], b->pdata[i]))
      return FALSE;
  return a->len == b->len;
}

static gboolean
merge_levels (GPtrArray *levels, const GPtrArray *base, const GPtrArray *edited)
{
  if (same_levels (base, edited) || same_levels (levels, edited))
    return TRUE;
  if (!same_levels (levels, base))
    return FALSE;
  g_ptr_array_set_size (levels, 0);
  for (guint i = 0; i < edited->len; i++)
    g_ptr_array_add (levels, g_strdup (edited->pdata[i]));
  return TRUE;
}

static gboolean
same_value (GVariant *a, GVariant *b)
{
  return a == b || (a != NULL && b != NULL && g_variant_equal (a, b));
}

/* Merges the key or the kind that @setting is about. */
static gboolean
merge_setting (DkConfig *config, const DkConfig *base, const DkConfig *edited,
               const DkSetting *setting)
{
  if (setting->property == NULL) {
    const gboolean had = dk_config_has_kind (base, setting->section, setting->kind);
    const gboolean has = dk_config_has_kind (edited, setting->section, setting->kind);

    if (had != has)
      (has ? dk_config_add_kind : dk_config_remove_kind) (config, setting->section, setting->kind);
    return TRUE;
  }

  GVariant *before = dk_config_get (base, setting->property, setting->kind);
  GVariant *after = dk_config_get (edited, setting->property, setting->kind);
  GVariant *now = dk_config_get (config, setting->property, setting->kind);
  if (same_value (before, after) || same_value (now, after))
    return TRUE;
  if (!same_value (now, before))
    return FALSE;
  dk_config_set (config, setting->property, setting->kind, after);
  return TRUE;
}

gboolean
dk_campaign_merge (DkCampaign *campaign, const DkCampaign *base, const DkCampaign *edited)
{
  const GArray *const lists[] = {base->config->settings, edited->config->settings};
  gboolean ok = merge_text (&campaign->title, base->title, edited->title) &&
                merge_text (&campaign->author, base->author, edited->author) &&
                merge_text (&campaign->version, base->version, edited->version) &&
                merge_text (&campaign->story, base->story, edited->story) &&
                merge_text (&campaign->ending, base->ending, edited->ending) &&
                merge_text (&campaign->opening_video, base->opening_video, edited->opening_video) &&
                merge_text (&campaign->story_video, base->story_video, edited->story_video) &&
                merge_text (&campaign->endless, base->endless, edited->endless) &&
                merge_levels (campaign->levels, base->levels, edited->levels);

  /* Keys before kinds, since removing a kind takes its keys along. */
  for (int kinds = FALSE; kinds <= TRUE; kinds++)
    for (gsize l = 0; l < G_N_ELEMENTS (lists); l++)
      for (guint i = 0; ok && i < lists[l]->len; i++) {
        const DkSetting *setting = &g_array_index (lists[l], DkSetting, i);

        if ((setting->property == NULL) == kinds)
          ok = merge_setting (campaign->config, base->config, edited->config, setting);
      }
  return ok;
}
