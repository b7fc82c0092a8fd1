#include "logic/saves.h"

#include "base/error.h"
#include "base/paths.h"
#include "format/json/user-file.h"
#include "format/level/plan-csv.h"
#include "logic/json-members.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define FORMAT 2

static char *
checkpoint_path (void)
{
  return dk_user_path (g_get_user_state_dir (), "checkpoint.json", NULL);
}

static JsonObject *
checkpoint_load (char **notice)
{
  g_autofree char *path = checkpoint_path ();
  g_autofree char *unwanted = NULL;

  return dk_user_file_load (path, FORMAT, notice != NULL ? notice : &unwanted);
}

/* As URIs, which hold any file name in plain ASCII. */
static void
set_path (JsonObject *object, const char *key, const char *path)
{
  g_autofree char *uri = path != NULL ? g_filename_to_uri (path, NULL, NULL) : NULL;

  if (uri != NULL)
    json_object_set_string_member (object, key, uri);
}

static char *
get_path (JsonObject *object, const char *key)
{
  return dk_path_from_uri (dk_member_text (object, key, ""));
}

gboolean
dk_checkpoint_save (const DkSession *session, GError **error)
{
  g_autofree char *path = checkpoint_path ();
  g_autoptr (DkPlan) recording = dk_match_dup_recording (session->match);
  g_autofree char *plan = dk_plan_to_text (recording);
  g_autoptr (JsonObject) object = json_object_new ();
  /* A guest's own is a prediction. */
  const DkStatus *status = dk_sim_status (dk_match_get_sim (session->match));

  set_path (object, "level", session->stage->path);
  set_path (object, "waves", session->stage->waves);
  set_path (object, "config", session->stage->config);
  json_object_set_int_member (object, "tick", status->tick);
  json_object_set_int_member (object, "kills", status->kills);
  json_object_set_int_member (object, "home_hp", status->home_hp);
  json_object_set_string_member (object, "plan", plan);
  json_object_set_boolean_member (object, "computer_builds",
                                  session->computer_plays[DK_ROLE_GUARDIAN]);
  return dk_played_level_keep (session->stage, recording, error) &&
         dk_user_file_save (path, FORMAT, NULL, object, error);
}

gboolean
dk_checkpoint_exists (char **notice)
{
  g_autoptr (JsonObject) object = checkpoint_load (notice);

  return json_object_has_member (object, "level");
}

DkSession *
dk_checkpoint_resume (GError **error)
{
  g_autoptr (JsonObject) object = checkpoint_load (NULL);
  g_autofree char *level = get_path (object, "level");
  g_autofree char *waves = get_path (object, "waves");
  g_autofree char *config = get_path (object, "config");
  const char *text = dk_member_text (object, "plan", "");
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  if (level == NULL) {
    g_set_error_literal (error, DK_ERROR, DK_ERROR_NOT_FOUND, _ ("There is no saved game."));
    return NULL;
  }
  g_autoptr (DkPlan) plan = dk_plan_parse (bytes, "checkpoint.json", error);
  if (plan == NULL)
    return NULL;

  g_autoptr (GError) failure = NULL;
  g_autoptr (DkStage) stage = dk_stage_open (level, waves, config, &failure);
  dk_played_level_restore (&stage, plan);
  if (stage == NULL) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return NULL;
  }
  if (failure != NULL) {
    g_free (stage->path);
    stage->path = g_steal_pointer (&level);
  }

  g_autoptr (DkSession) session =
      dk_session_new (stage, plan, dk_member_count (object, "tick", G_MAXINT, 0));
  if (dk_session_is_over (session) || dk_match_count_refused (session->match) > 0 ||
      session->status->kills != dk_member_count (object, "kills", G_MAXINT, 0) ||
      session->status->home_hp != dk_member_count (object, "home_hp", G_MAXINT, 0)) {
    g_set_error (error, DK_ERROR, DK_ERROR_CHANGED,
                 _ ("“%s” has changed since the game was saved, so that game cannot go on."),
                 dk_stage_title (stage));
    return NULL;
  }
  dk_session_hand_over (session, DK_ROLE_GUARDIAN, dk_member_is_true (object, "computer_builds"));
  session->paused = TRUE;
  return g_steal_pointer (&session);
}

void
dk_checkpoint_drop (const char *level_path)
{
  g_autofree char *path = checkpoint_path ();
  g_autoptr (JsonObject) object = checkpoint_load (NULL);
  g_autofree char *level = get_path (object, "level");

  if (level != NULL && (level_path == NULL || g_str_equal (level, level_path)))
    g_unlink (path);
}

/* Named after the level's folder and the one above it, such as crystal/park. */
static char *
recordings_folder (const char *level_folder)
{
  g_autofree char *above = g_path_get_dirname (level_folder);
  g_autofree char *group = g_path_get_basename (above);
  g_autofree char *name = g_path_get_basename (level_folder);

  return dk_user_path (g_get_user_data_dir (), "recordings", group, name, NULL);
}

gboolean
dk_recording_save (const DkSession *session, GError **error)
{
  const char *level = session->stage->path;
  g_autofree char *level_folder =
      g_file_test (level, G_FILE_TEST_IS_DIR) ? g_strdup (level) : g_path_get_dirname (level);
  g_autofree char *folder = recordings_folder (level_folder);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "%F_%H-%M-%S.%f.csv");
  g_autofree char *path = g_build_filename (folder, name, NULL);

  /* If this fails, so does the save, with a message. */
  g_mkdir_with_parents (folder, 0700);
  g_autoptr (DkPlan) recording = dk_match_dup_recording (session->match);
  return dk_played_level_keep (session->stage, recording, error) &&
         dk_plan_save (recording, path, NULL, error);
}

char *
dk_mismatch_report (const DkSession *session, const DkNotice *notice)
{
  const DkFollower *follower = session->tie.follower;
  g_autofree char *folder = dk_user_path (g_get_user_state_dir (), "reports", NULL);
  g_autofree char *path = g_strdup_printf ("%s/mismatch-%016" G_GINT64_MODIFIER "x.csv", folder,
                                           follower->offer.digest);
  g_autoptr (DkPlan) plan = dk_match_dup_recording (session->match);

  g_array_set_size (plan->commands, 0);
  g_array_set_size (plan->checks, 0);
  for (const DkEntry *entry = (const DkEntry *) follower->log->data;
       entry < (const DkEntry *) follower->log->data + follower->log->len; entry++)
    if (entry->type == DK_ENTRY_COMMAND)
      dk_plan_add (plan, dk_entry_get_command (entry, session->sim));
    else if (entry->type == DK_ENTRY_CHECK && entry->command.tick == notice->tick)
      break;
  g_array_append_vals (plan->checks, &(DkCheck){notice->tick, notice->theirs}, 1);

  g_autofree char *rows = dk_plan_to_text (plan);
  g_autofree char *text = g_strdup_printf (
      "%s# Dragonkeep %s as guest: at tick %d its own hash was %016" G_GINT64_MODIFIER "x\n", rows,
      DK_NET_VERSION, notice->tick, notice->ours);
  g_mkdir_with_parents (folder, 0700);
  return dk_played_level_keep (session->stage, plan, NULL) &&
                 g_file_set_contents (path, text, -1, NULL)
             ? g_steal_pointer (&path)
             : NULL;
}

char *
dk_recording_find_latest (const char *level_folder)
{
  g_autofree char *folder = recordings_folder (level_folder);
  g_autoptr (GPtrArray) names = dk_folder_list (folder);

  for (guint i = names->len; i-- > 0;)
    if (g_str_has_suffix (names->pdata[i], ".csv"))
      return g_build_filename (folder, names->pdata[i], NULL);
  return NULL;
}
