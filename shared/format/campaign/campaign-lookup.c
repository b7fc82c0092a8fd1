/* Finding the campaign that lists a level. */
#include "format/campaign/campaign-store.h"

#include "base/bounds.h"
#include "base/system.h"
#include "format/io/disk.h"
#include "format/io/text.h"

/* The list that was read last. Without it, opening every level of a campaign would read the list
 * and resolve all its entries once for each. */
static struct {
  GMutex lock;
  char *file;
  GBytes *bytes;
  GHashTable *entries; /* from each level's resolved path to the path as it is listed */
} last;

static void
remember (const char *folder, const char *file, GBytes *bytes, const DkCampaign *campaign)
{
  g_free (last.file);
  g_clear_pointer (&last.bytes, g_bytes_unref);
  g_clear_pointer (&last.entries, g_hash_table_unref);
  last.file = g_strdup (file);
  last.bytes = g_bytes_ref (bytes);
  last.entries = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  for (guint i = 0; i <= campaign->levels->len; i++) {
    char *path = dk_path_absolute (
        i < campaign->levels->len ? campaign->levels->pdata[i] : campaign->endless, folder);

    g_hash_table_insert (last.entries, dk_path_resolve (path), path);
  }
}

static gboolean
is_remembered (const char *file, GBytes *bytes, const char *level)
{
  const char *entry = g_strcmp0 (file, last.file) == 0 && g_bytes_equal (bytes, last.bytes)
                          ? g_hash_table_lookup (last.entries, level)
                          : NULL;
  g_autofree char *real = entry != NULL ? dk_path_resolve (entry) : NULL;

  return g_strcmp0 (real, level) == 0;
}

/* Sets @listed to whether the campaign in @folder, if there is one, lists @level. */
static gboolean
check_listed (const char *folder, const char *level, gboolean *listed, GError **error)
{
  g_autofree char *file = dk_committed_find (folder, DK_CAMPAIGN_FILE);
  g_autofree char *name = g_path_get_basename (level);
  g_autoptr (GError) failure = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (file == NULL || !dk_committed_read (folder, file, DK_MAX_JSON_BYTES, &bytes, NULL) ||
      bytes == NULL)
    return TRUE;

  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&last.lock);
  if ((*listed = is_remembered (file, bytes, level)))
    return TRUE;

  g_autoptr (DkCampaign) campaign = dk_campaign_parse (bytes, file, &failure);
  if (campaign == NULL) {
    const DkText text = dk_text_of_bytes (bytes);

    /* Going on would play the level by the wrong rules, unless the file is about other levels. */
    if (dk_text_find (text, name) == NULL)
      return TRUE;
    g_propagate_error (error, g_steal_pointer (&failure));
    return FALSE;
  }
  remember (folder, file, bytes, campaign);
  *listed = is_remembered (file, bytes, level);
  return TRUE;
}

gboolean
dk_campaign_find_for_level (const char *level, char **campaign, GError **error)
{
  g_autofree char *folder = g_strdup (level);
  gboolean listed = FALSE;

  while (!listed && !dk_path_is_root (folder)) {
    g_autofree char *child = folder;

    folder = g_path_get_dirname (child);
    if (!check_listed (folder, level, &listed, error))
      return FALSE;
  }
  *campaign = listed ? g_steal_pointer (&folder) : NULL;
  return TRUE;
}
