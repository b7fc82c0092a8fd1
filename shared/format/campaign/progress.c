#include "format/campaign/progress.h"

#include "base/paths.h"
#include "format/campaign/campaign-store.h"
#include "format/io/disk.h"
#include "format/json/json-read.h"
#include "format/json/user-file.h"
#include "model/config-json.h"

#define FORMAT 1
#define MAX_STARS 3
#define MAX_SCORE 1e18

struct DkProgress {
  JsonObject *root;
  char *last_campaign;
};

/* Campaigns in these places go by a prefix and their name, which outlast a move of the place. */
static const char *const prefixes[] = {"shipped:", "installed:"};

static char *
place_folder (guint place)
{
  g_autofree char *folder =
      place == 0 ? dk_data_path ("campaigns", NULL) : dk_campaigns_user_folder ();

  return dk_path_resolve (folder);
}

static char *
key_of (const char *campaign)
{
  g_autofree char *real = dk_path_resolve (campaign);

  for (guint place = 0; place < G_N_ELEMENTS (prefixes); place++) {
    g_autofree char *folder = place_folder (place);
    const char *name = dk_path_below (folder, real);
    g_autofree char *escaped = name != NULL ? g_uri_escape_string (name, "/", TRUE) : NULL;

    if (name != NULL)
      return g_strconcat (prefixes[place], escaped, NULL);
  }
  return g_uri_escape_string (real, "/", TRUE);
}

static char *
folder_of (const char *escaped)
{
  g_autofree char *key = g_uri_unescape_string (escaped, NULL);

  for (guint place = 0; key != NULL && place < G_N_ELEMENTS (prefixes); place++) {
    g_autofree char *folder = place_folder (place);

    if (g_str_has_prefix (key, prefixes[place]))
      return g_build_filename (folder, key + strlen (prefixes[place]), NULL);
  }
  return g_steal_pointer (&key);
}

static char *
progress_path (void)
{
  return dk_user_path (g_get_user_data_dir (), "progress.json", NULL);
}

DkProgress *
dk_progress_load (char **notice)
{
  g_autofree char *path = progress_path ();
  DkProgress *progress = g_new0 (DkProgress, 1);

  progress->root = dk_user_file_load (path, FORMAT, notice);
  const char *last = dk_json_get_string (json_object_get_member (progress->root, "last_campaign"));
  progress->last_campaign = last != NULL ? folder_of (last) : NULL;
  return progress;
}

void
dk_progress_free (DkProgress *progress)
{
  if (progress == NULL)
    return;
  json_object_unref (progress->root);
  g_free (progress->last_campaign);
  g_free (progress);
}

/* The object that @steps lead to, or NULL where there is none and it is not to be made. */
static JsonObject *
descend (JsonObject *object, const char *const *steps, gboolean make)
{
  for (; *steps != NULL; steps++) {
    JsonNode *node = json_object_get_member (object, *steps);

    if (node == NULL || !JSON_NODE_HOLDS_OBJECT (node)) {
      if (!make)
        return NULL;
      json_object_set_object_member (object, *steps, json_object_new ());
    }
    object = json_object_get_object_member (object, *steps);
  }
  return object;
}

static JsonObject *
find_by_key (JsonObject *root, const char *key, const char *level, gboolean make)
{
  return descend (root, (const char *[]){"campaigns", key, level, NULL}, make);
}

static JsonObject *
find_result (JsonObject *root, const char *campaign, const char *level, gboolean make)
{
  g_autofree char *key = key_of (campaign);

  return find_by_key (root, key, level, make);
}

static gint64
get_count (JsonObject *result, const char *key, double most)
{
  double number = 0;

  if (result == NULL || !dk_json_get_number (json_object_get_member (result, key), &number))
    return 0;
  return (gint64) CLAMP (number, 0, most);
}

static int
get_stars (JsonObject *result)
{
  return (int) get_count (result, "stars", MAX_STARS);
}

int
dk_progress_get_stars (const DkProgress *progress, const char *campaign, const char *level)
{
  return get_stars (find_result (progress->root, campaign, level, FALSE));
}

gint64
dk_progress_get_score (const DkProgress *progress, const char *campaign, const char *level)
{
  return get_count (find_result (progress->root, campaign, level, FALSE), "score", MAX_SCORE);
}

static int
get_medal (JsonObject *result)
{
  const char *medal =
      result != NULL ? dk_json_get_string (json_object_get_member (result, "medal")) : NULL;

  return medal != NULL ? dk_choice_find (dk_difficulties, medal) : -1;
}

int
dk_progress_get_medal (const DkProgress *progress, const char *campaign, const char *level)
{
  return get_medal (find_result (progress->root, campaign, level, FALSE));
}

gboolean
dk_progress_has_challenge (const DkProgress *progress, const char *campaign, const char *level)
{
  return get_count (find_result (progress->root, campaign, level, FALSE), "challenge", 1) > 0;
}

int
dk_progress_count_stars (const DkProgress *progress, const char *folder, const DkCampaign *campaign)
{
  g_autofree char *key = key_of (folder);
  int stars = 0;

  for (guint i = 0; i < campaign->levels->len; i++)
    stars += get_stars (find_by_key (progress->root, key, campaign->levels->pdata[i], FALSE));
  return stars;
}

int
dk_progress_next_level (const DkProgress *progress, const char *folder, const DkCampaign *campaign)
{
  guint next = 0;

  while (next < campaign->levels->len &&
         dk_progress_get_stars (progress, folder, campaign->levels->pdata[next]) > 0)
    next++;
  return (int) next;
}

gboolean
dk_progress_is_open (const DkProgress *progress, const char *folder, const DkCampaign *campaign,
                     int next, int index)
{
  return index <= next ||
         dk_progress_get_stars (progress, folder, campaign->levels->pdata[index]) > 0;
}

const char *
dk_progress_get_last_campaign (const DkProgress *progress)
{
  return progress->last_campaign;
}

typedef struct {
  const char *campaign, *level;
  DkAchievement game;
} Result;

static void
keep_better (JsonObject *root, gpointer data)
{
  const Result *result = data;
  g_autofree char *key = key_of (result->campaign);
  JsonObject *best = find_result (root, result->campaign, result->level, TRUE);

  const DkAchievement *game = &result->game;

  json_object_set_string_member (root, "last_campaign", key);
  if (game->setup.terms.challenge) {
    if (game->stars > 0)
      json_object_set_int_member (best, "challenge", 1);
    return;
  }
  json_object_set_int_member (best, "stars", MAX (game->stars, get_stars (best)));
  json_object_set_int_member (best, "score",
                              MAX (game->score, get_count (best, "score", MAX_SCORE)));
  if (game->stars > 0 && (int) game->setup.difficulty > get_medal (best))
    json_object_set_string_member (best, "medal", dk_difficulties[game->setup.difficulty].key);
}

gboolean
dk_progress_record (DkProgress *progress, const char *campaign, const char *level,
                    DkAchievement game, GError **error)
{
  g_autofree char *path = progress_path ();
  char *last = dk_path_resolve (campaign);
  Result result = {last, level, game};

  g_free (progress->last_campaign);
  progress->last_campaign = last;
  keep_better (progress->root, &result);
  return dk_user_file_update (path, FORMAT, keep_better, &result, error);
}

DkTerms
dk_progress_get_upgrades (const DkProgress *progress, const char *folder,
                          const DkCampaign *campaign, DkRecords upgrades)
{
  g_autofree char *key = key_of (folder);
  JsonObject *ranks = descend (progress->root, (const char *[]){"upgrades", key, NULL}, FALSE);
  DkTerms wanted = {0};

  DK_FOR_RECORDS (DkUpgrade, upgrade, upgrades)
    dk_terms_set_rank (&wanted, upgrade->name,
                       (int) get_count (ranks, upgrade->name, DK_MAX_RANKS));
  return dk_terms_afford (wanted, upgrades, dk_progress_count_stars (progress, folder, campaign));
}

static void
keep_upgrades (JsonObject *root, gpointer data)
{
  const Result *result = data;
  g_autofree char *key = key_of (result->campaign);
  g_auto (GStrv) names = dk_terms_list (result->game.setup.terms);
  JsonObject *ranks = json_object_new ();

  for (char **name = names; *name != NULL; name++)
    json_object_set_int_member (ranks, *name, dk_terms_get_rank (result->game.setup.terms, *name));
  json_object_set_object_member (descend (root, (const char *[]){"upgrades", NULL}, TRUE), key,
                                 ranks);
}

gboolean
dk_progress_set_upgrades (DkProgress *progress, const char *campaign, DkTerms terms, GError **error)
{
  g_autofree char *path = progress_path ();
  Result result = {campaign, .game.setup.terms = terms};

  keep_upgrades (progress->root, &result);
  return dk_user_file_update (path, FORMAT, keep_upgrades, &result, error);
}
