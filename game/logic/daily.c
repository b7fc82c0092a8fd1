#include "logic/daily.h"

#include "base/paths.h"
#include "base/random.h"
#include "format/campaign/campaign-store.h"
#include "format/level/level-store.h"
#include "make/generator.h"

#include <glib/gi18n.h>

static DkLevel *
generate (GDateTime *date, const DkJob *job, GError **error)
{
  static const char *const tunes[] = {"forest", "desert", "shore", "snow"};
  DkGenerateOptions options = DK_GENERATE_OPTIONS_DEFAULT;

  options.seed = g_date_time_get_year (date) * 10000 + g_date_time_get_month (date) * 100 +
                 g_date_time_get_day_of_month (date);

  DkRandom random = dk_random_seeded (options.seed, 0);
  options.scenery = dk_random_below (&random, G_N_ELEMENTS (tunes));
  options.spawns = dk_random_between (&random, 1, 2);
  options.roads = dk_random_below (&random, DK_ROADS_PADS + 1);

  DkLevel *level = dk_generate (options, job, NULL);
  /* There is always room for those. */
  options.roads = DK_ROADS_PLAIN;
  if (level == NULL)
    level = dk_generate (options, job, error);
  if (level != NULL)
    dk_level_set (level, DK_SECTION_LEVEL, NULL, "music",
                  g_variant_new_string (tunes[options.scenery]));
  return level;
}

static gboolean
make_level (GDateTime *date, const char *folder, const DkJob *job, GError **error)
{
  g_autoptr (DkLevel) known = dk_level_open (folder, NULL, NULL, NULL, NULL);

  if (known != NULL)
    return TRUE;

  g_autoptr (DkLevel) level = generate (date, job, error);
  if (level == NULL)
    return FALSE;
  dk_level_set (level, DK_SECTION_LEVEL, NULL, "title",
                g_variant_new_take_string (g_path_get_basename (folder)));

  g_autoptr (DkLevelStore) store = dk_level_save_as (level, NULL, folder, DK_SAVE_FORCE, error);
  return store != NULL;
}

char *
dk_daily_prepare (GDateTime *date, const DkJob *job, GError **error)
{
  g_autofree char *folder = dk_user_path (g_get_user_data_dir (), "daily", NULL);
  g_autofree char *name = g_date_time_format (date, "%Y-%m-%d");
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (DkCampaign) campaign = dk_campaign_open (folder, NULL, NULL);

  /* If this fails, so does the save, with a message. */
  g_mkdir_with_parents (folder, 0700);
  if (campaign == NULL)
    campaign = dk_campaign_new ();
  g_free (campaign->title);
  campaign->title = g_strdup (_ ("Daily level"));
  g_ptr_array_set_size (campaign->levels, 0);
  g_ptr_array_add (campaign->levels, g_strdup (name));
  return make_level (date, path, job, error) &&
                 dk_campaign_save (campaign, folder, DK_SAVE_FORCE, error)
             ? g_steal_pointer (&folder)
             : NULL;
}
