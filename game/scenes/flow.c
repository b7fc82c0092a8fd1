#include "scenes/flow.h"

#include "base/paths.h"
#include "logic/saves.h"

#include <glib/gi18n.h>

void
dk_go_opening (DkApp *app)
{
  g_autofree char *clips = dk_data_path ("video", NULL);

  dk_app_switch (app, dk_menu_scene_new ());
  dk_app_push (app, dk_opening_scene_new (clips, "opening.webm"));
}

static void
start (DkApp *app, DkStage *stage, DkSetup setup)
{
  DkSession *session = dk_session_new_fresh (stage, setup);

  for (int role = 0; role < DK_N_ROLES; role++)
    if (app->computer_plays[role])
      dk_session_hand_over (session, role, TRUE);
  dk_app_switch (app, dk_play_scene_new (app, session));
}

void
dk_go_play (DkApp *app, const char *folder, const char *entry, gboolean tell_story)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DkStage) stage = dk_stage_open_entry (folder, entry, &error);
  DkSetup setup = {.seed = g_random_int_range (1, G_MAXINT),
                   .difficulty = app->settings.difficulty};

  if (stage == NULL) {
    dk_app_notify (app, error->message);
    return;
  }

  const char *story = stage->level->rules->level.description;
  start (app, stage, setup);
  if (tell_story && *story != '\0')
    dk_app_push (app, dk_notice_scene_new (dk_stage_title (stage), dk_translate_content (story)));
}

void
dk_go_retry (DkApp *app, const DkSession *session)
{
  if (session->replay != NULL)
    dk_go_watch (app, session->stage, session->replay);
  else
    start (app, session->stage, dk_match_get_setup (session->match));
}

void
dk_go_watch (DkApp *app, DkStage *stage, const DkPlan *plan)
{
  dk_app_switch (app, dk_play_scene_new (app, dk_session_new_replay (stage, plan)));
}

void
dk_go_continue (DkApp *app)
{
  const char *campaign = dk_progress_get_last_campaign (app->progress);
  g_autofree char *notice = NULL;
  g_autoptr (GError) error = NULL;

  if (dk_checkpoint_exists (&notice)) {
    DkSession *session = dk_checkpoint_resume (&error);

    if (session != NULL)
      dk_app_switch (app, dk_play_scene_new (app, session));
    else
      dk_app_notify (app, error->message);
  } else if (campaign != NULL) {
    dk_go_levels (app, campaign, NULL);
  }
  dk_app_notify (app, notice);
}

void
dk_go_levels (DkApp *app, const char *folder, const char *entry)
{
  g_autoptr (GError) error = NULL;
  DkScene *scene = dk_levels_scene_new (app, folder, entry, &error);

  if (scene != NULL)
    dk_app_switch (app, scene);
  else
    dk_app_notify (app, error->message);
}

void
dk_go_out (DkApp *app)
{
  dk_app_switch (app, app->options.record != NULL ? NULL : dk_menu_scene_new ());
}

void
dk_go_departed (DkApp *app, const DkSession *session)
{
  g_autofree char *why = g_strdup (dk_match_get_departure (session->match));

  if (app->options.exit_when_over || app->options.record != NULL) {
    dk_app_switch (app, NULL);
    return;
  }
  dk_go_out (app);
  dk_app_notify (app, why);
}

const char *
dk_way_out (const DkApp *app)
{
  return app->options.record != NULL ? _ ("Close") : _ ("Main menu");
}
