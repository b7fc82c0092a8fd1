#include "logic/stage.h"

#include "base/paths.h"
#include "base/system.h"
#include "format/campaign/campaign-store.h"

static char *
absolute (const char *path)
{
  return path != NULL ? dk_path_absolute (path, NULL) : NULL;
}

/* Notes the campaign in @folder, if it lists the level in @level_folder. */
static void
join_campaign (DkStage *stage, const char *folder, const char *level_folder)
{
  g_autofree char *found = NULL;
  g_autoptr (DkCampaign) campaign = dk_campaign_open (folder, &found, NULL);

  for (int i = campaign != NULL ? (int) campaign->levels->len - 1 : -2; i >= -1; i--) {
    const char *entry = i >= 0 ? campaign->levels->pdata[i] : campaign->endless;
    g_autofree char *path = dk_path_absolute (entry, found);

    if (*entry != '\0' && g_str_equal (path, level_folder)) {
      stage->entry = entry;
      stage->index = i;
      stage->campaign = g_steal_pointer (&campaign);
      stage->campaign_folder = g_steal_pointer (&found);
      return;
    }
  }
}

DkStage *
dk_stage_open (const char *path, const char *waves, const char *config, GError **error)
{
  g_autoptr (DkLevelStore) store = NULL;
  g_autoptr (DkLevel) level = dk_level_open (path, waves, config, &store, error);
  DkBoard *board = level != NULL ? dk_board_new (level, error) : NULL;

  if (board == NULL)
    return NULL;

  DkStage *stage = g_rc_box_new0 (DkStage);
  g_autofree char *folder = absolute (dk_level_store_get_folder (store));
  stage->path = absolute (path);
  stage->waves = absolute (waves);
  stage->config = absolute (config);
  stage->name = g_filename_display_basename (folder);
  stage->store = dk_level_store_ref (store);
  stage->board = board;
  stage->level = dk_board_get_level (board);
  /* With other waves or rules it is no longer the level that the campaign means. */
  if (dk_level_store_get_campaign (store) != NULL && waves == NULL && config == NULL)
    join_campaign (stage, dk_level_store_get_campaign (store), folder);
  return stage;
}

DkStage *
dk_stage_open_entry (const char *folder, const char *entry, GError **error)
{
  g_autofree char *path = dk_path_absolute (entry, folder);
  DkStage *stage = dk_stage_open (path, NULL, NULL, error);

  if (stage != NULL && stage->campaign == NULL)
    join_campaign (stage, folder, path);
  return stage;
}

void
dk_stage_set_engine (DkStage *stage, DkEngine engine)
{
  if (stage->level->rules->level.engine == engine)
    return;

  g_autoptr (DkLevel) level = dk_level_copy (stage->level);
  dk_level_set_engine (level, engine);

  DkBoard *board = dk_board_new (level, NULL);
  if (board == NULL)
    return;
  dk_board_unref (stage->board);
  stage->board = board;
  stage->level = dk_board_get_level (board);
}

DkStage *
dk_stage_ref (DkStage *stage)
{
  return g_rc_box_acquire (stage);
}

static void
stage_clear (gpointer data)
{
  DkStage *stage = data;

  g_free (stage->path);
  g_free (stage->waves);
  g_free (stage->config);
  g_free (stage->name);
  g_free (stage->campaign_folder);
  g_clear_pointer (&stage->campaign, dk_campaign_free);
  dk_level_store_unref (stage->store);
  dk_board_unref (stage->board);
}

void
dk_stage_unref (DkStage *stage)
{
  g_rc_box_release_full (stage, stage_clear);
}

const char *
dk_title_or (const char *title, const char *fallback)
{
  return *title != '\0' ? dk_translate_content (title) : fallback;
}

const char *
dk_stage_title (const DkStage *stage)
{
  return dk_title_or (stage->level->rules->level.title, stage->name);
}

const char *
dk_stage_next_entry (const DkStage *stage)
{
  if (stage->campaign == NULL || stage->index < 0 ||
      stage->index + 1 >= (int) stage->campaign->levels->len)
    return NULL;
  return stage->campaign->levels->pdata[stage->index + 1];
}
