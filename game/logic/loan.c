#include "logic/loan.h"

#include "base/error.h"
#include "base/paths.h"
#include "format/campaign/campaign-store.h"

#include <glib/gi18n.h>

/* The entry of a lone level in its pack. */
#define LONE "shared-level"

gboolean
dk_loan_is_of_campaign (const DkStage *stage)
{
  g_autoptr (DkStage) stored =
      stage->campaign != NULL ? dk_stage_open_entry (stage->campaign_folder, stage->entry, NULL)
                              : NULL;

  return stored != NULL && strlen (stage->entry) < DK_TITLE_BYTES &&
         dk_board_digest (stored->board) == dk_board_digest (stage->board);
}

static GBytes *
pack_folder (const char *folder, const char *scratch)
{
  g_autofree char *path = g_build_filename (scratch, "pack.zip", NULL);
  char *bytes = NULL;
  gsize size = 0;

  if (!dk_campaign_pack (folder, path, NULL) || !g_file_get_contents (path, &bytes, &size, NULL))
    return NULL;

  g_autoptr (GBytes) pack = g_bytes_new_take (bytes, size);
  return size <= (gsize) DK_MAX_PACK_BYTES ? g_steal_pointer (&pack) : NULL;
}

static GBytes *
pack_alone (const DkStage *stage, const char *scratch)
{
  g_autofree char *folder = g_build_filename (scratch, "guest", NULL),
                  *path = g_build_filename (folder, LONE, NULL);
  g_autoptr (DkLevel) level = dk_level_copy (stage->level);
  g_autoptr (DkCampaign) campaign = dk_campaign_new ();

  g_mkdir_with_parents (folder, 0700);
  dk_level_detach (level);
  if (*level->rules->level.title == '\0')
    dk_level_set (level, DK_SECTION_LEVEL, NULL, "title", g_variant_new_string (stage->name));
  g_ptr_array_add (campaign->levels, g_strdup (LONE));

  g_autoptr (DkLevelStore) store = dk_level_save_as (level, NULL, path, DK_SAVE_SCRATCH, NULL);
  return store != NULL && dk_campaign_save (campaign, folder, DK_SAVE_SCRATCH, NULL)
             ? pack_folder (folder, scratch)
             : NULL;
}

GBytes *
dk_loan_pack (const DkStage *stage)
{
  g_autofree char *scratch = g_dir_make_tmp ("dragonkeep-XXXXXX", NULL);

  if (scratch == NULL)
    return NULL;

  GBytes *pack =
      dk_loan_is_of_campaign (stage) ? pack_folder (stage->campaign_folder, scratch) : NULL;
  if (pack == NULL)
    pack = pack_alone (stage, scratch);
  dk_folder_remove (scratch);
  return pack;
}

/* A host's text leads only to what the campaign itself lists. */
static DkStage *
open_listed (const char *folder, const char *entry, const DkOffer *offer)
{
  g_autoptr (DkCampaign) campaign = dk_campaign_open (folder, NULL, NULL);

  if (campaign == NULL || *entry == '\0' ||
      !(g_str_equal (entry, campaign->endless) ||
        g_ptr_array_find_with_equal_func (campaign->levels, entry, g_str_equal, NULL)))
    return NULL;

  g_autoptr (DkStage) stage = dk_stage_open_entry (folder, entry, NULL);
  if (stage != NULL)
    dk_stage_set_engine (stage, offer->engine);
  return stage != NULL && dk_board_digest (stage->board) == offer->digest ? g_steal_pointer (&stage)
                                                                          : NULL;
}

DkStage *
dk_loan_find (const DkOffer *offer)
{
  g_auto (GStrv) folders = dk_campaigns_list ();
  DkStage *stage = NULL;

  for (char **folder = folders; *folder != NULL && stage == NULL; folder++)
    stage = open_listed (*folder, offer->entry, offer);
  return stage;
}

static char *
install (GBytes *pack, GError **error)
{
  g_autofree char *scratch = g_dir_make_tmp ("dragonkeep-XXXXXX", error);

  if (scratch == NULL)
    return NULL;

  g_autofree char *path = g_build_filename (scratch, "guest.zip", NULL);
  char *folder = g_file_set_contents_full (path, g_bytes_get_data (pack, NULL),
                                           (gssize) g_bytes_get_size (pack),
                                           G_FILE_SET_CONTENTS_NONE, 0600, error)
                     ? dk_campaign_install (path, error)
                     : NULL;
  dk_folder_remove (scratch);
  return folder;
}

DkStage *
dk_loan_unpack (const DkOffer *offer, GBytes *pack, GError **error)
{
  if (g_bytes_get_size (pack) == 0) {
    g_set_error (error, DK_ERROR, DK_ERROR_LIMIT,
                 _ ("The host cannot send this level. It may be larger than the limit of %d MiB."),
                 DK_MAX_PACK_BYTES >> 20);
    return NULL;
  }

  g_autofree char *folder = install (pack, error);
  if (folder == NULL)
    return NULL;

  DkStage *stage = open_listed (folder, offer->entry, offer);
  if (stage != NULL)
    return stage;
  stage = open_listed (folder, LONE, offer);
  dk_folder_remove (folder);
  if (stage == NULL) {
    g_set_error_literal (error, DK_ERROR, DK_ERROR_INVALID,
                         _ ("The level that the host sent is not the one that it plays."));
    return NULL;
  }
  g_clear_pointer (&stage->campaign, dk_campaign_free);
  g_clear_pointer (&stage->campaign_folder, g_free);
  stage->entry = NULL;
  return stage;
}
