#include "campaign.h"

#include "format/campaign/campaign-store.h"

static DkLevel *
open_level (const DkCall *call, const char *folder, const char *entry, DkLevelStore **store,
            GError **error)
{
  g_autofree char *path = g_build_filename (folder, entry, NULL);
  DkLevel *level = dk_level_open (path, NULL, NULL, store, error);

  if (level != NULL && call->classic)
    dk_level_make_classic (level);
  return level;
}

static JsonObject *
add_level (JsonArray *list, const char *entry)
{
  JsonObject *object = dk_json_add_object (list);

  dk_json_set_text (object, "level", entry);
  return object;
}

int
dk_call_balance_campaign (DkCall *call, DkSolveOptions options, GError **error)
{
  g_autofree char *folder = NULL;
  g_autoptr (DkCampaign) campaign = dk_campaign_open (call->arguments[0], &folder, error);
  int status = DK_EXIT_DONE;

  if (campaign == NULL)
    return DK_EXIT_FAILED;

  const guint count = campaign->levels->len;
  JsonArray *list = dk_json_add_array (call->result, "levels");
  options.seconds /= MAX (1, count);
  for (guint i = 0; i < count; i++) {
    const char *entry = campaign->levels->pdata[i];
    JsonObject *object = add_level (list, entry);
    DkJobStage stage;
    const DkJob *job = dk_job_stage (&stage, &call->job, (double) i / count, (i + 1.0) / count);
    g_autoptr (GError) failure = NULL;
    g_autoptr (DkLevel) level = open_level (call, folder, entry, NULL, &failure);
    g_autoptr (DkBoard) board = level != NULL ? dk_board_new (level, &failure) : NULL;
    g_autoptr (DkSolution) solution =
        board != NULL ? dk_solve (board, options, job, &failure) : NULL;

    if (solution == NULL || !solution->won)
      status = DK_EXIT_FAULTY;
    if (solution == NULL) {
      dk_json_set_text (object, "error", failure->message);
      dk_call_say (call, "  -  %s: %s", entry, failure->message);
      continue;
    }

    g_autofree char *verdict = dk_solution_describe (solution);
    dk_json_set_solution (object, solution);
    dk_call_say (call, "%3d  %s: %s", solution->difficulty, entry, verdict);
  }
  return status;
}

static gboolean
save_levels (DkCall *call, const DkCampaign *campaign, const GPtrArray *tunings, GError **error)
{
  for (guint i = 0; i < tunings->len; i++) {
    g_autoptr (DkLevelStore) store = NULL;
    g_autoptr (DkLevel) level =
        open_level (call, dk_call_destination (call), campaign->levels->pdata[i], &store, error);

    if (level == NULL)
      return FALSE;
    dk_level_set_waves (level, dk_waves_copy (((DkTuning *) tunings->pdata[i])->waves));
    if (!dk_level_store_save (store, level, DK_SAVE_DEFAULT, error))
      return FALSE;
  }
  return TRUE;
}

int
dk_call_tune_campaign (DkCall *call, int first, DkTuneOptions options, GError **error)
{
  g_autofree char *folder = NULL;
  g_autoptr (DkCampaign) campaign = dk_campaign_open (call->arguments[0], &folder, error);
  g_autoptr (GPtrArray) tunings = g_ptr_array_new_with_free_func ((GDestroyNotify) dk_tuning_free);
  const int last = options.target;

  if (campaign == NULL || !dk_campaign_check_copy (dk_call_destination (call), error))
    return DK_EXIT_FAILED;

  const guint count = campaign->levels->len;
  JsonArray *list = dk_json_add_array (call->result, "levels");
  for (guint i = 0; i < count; i++) {
    const char *entry = campaign->levels->pdata[i];
    DkJobStage stage;
    const DkJob *job = dk_job_stage (&stage, &call->job, (double) i / count, (i + 1.0) / count);
    g_autoptr (DkLevel) level = open_level (call, folder, entry, NULL, error);

    options.target = dk_curve_target (first, last, i, count);

    DkTuning *tuning = level != NULL ? dk_tune (level, options, job, error) : NULL;
    if (tuning == NULL) {
      g_prefix_error (error, "%s: ", entry);
      return DK_EXIT_FAILED;
    }
    g_ptr_array_add (tunings, tuning);
    dk_json_set_tuning (add_level (list, entry), tuning);
    dk_call_say (call, "%s: %d → %d", entry, tuning->before, tuning->after);
  }
  return dk_campaign_copy (folder, dk_call_destination (call), error) &&
                 save_levels (call, campaign, tunings, error)
             ? dk_call_wrote (call)
             : DK_EXIT_FAILED;
}
