#include "scenes/flow.h"

#include "base/paths.h"
#include "logic/saves.h"
#include "model/changes.h"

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

static void
tell_challenge (DkApp *app, const DkRules *rules)
{
  DK_FOR_RECORDS (DkChallenge, challenge, rules->level.challenge) {
    g_autofree char *changes = dk_changes_describe (rules, challenge->changes);

    dk_app_push (app,
                 dk_notice_scene_new (dk_title_or (challenge->name, _ ("Challenge")), changes));
  }
}

void
dk_go_play (DkApp *app, const char *folder, const char *entry, DkStart how)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DkStage) stage = dk_stage_open_entry (folder, entry, &error);
  DkSetup setup = {.seed = g_random_int_range (1, G_MAXINT),
                   .difficulty =
                       how == DK_START_CHALLENGE ? DK_DIFFICULTY_NORMAL : app->settings.difficulty};

  if (stage == NULL) {
    dk_app_notify (app, error->message);
    return;
  }

  const DkRules *rules = stage->level->rules;
  if (stage->campaign != NULL)
    setup.terms =
        dk_progress_get_upgrades (app->progress, folder, stage->campaign, rules->level.upgrades);
  setup.terms.challenge = how == DK_START_CHALLENGE;
  start (app, stage, setup);
  if (how == DK_START_CHALLENGE)
    tell_challenge (app, rules);
  else if (how == DK_START_WITH_STORY && *rules->level.description != '\0')
    dk_app_push (app, dk_notice_scene_new (dk_stage_title (stage),
                                           dk_translate_content (rules->level.description)));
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

gboolean
dk_go_leads (const DkApp *app)
{
  return app->coop == NULL || app->coop->host != NULL;
}

gboolean
dk_go_has_levels (const DkApp *app, const DkStage *stage)
{
  return stage->campaign != NULL && dk_go_leads (app);
}

void
dk_go_levels (DkApp *app, const char *folder, const char *entry)
{
  g_autoptr (GError) error = NULL;
  DkScene *scene = app->coop != NULL ? dk_lobby_scene_new (folder, entry)
                                     : dk_levels_scene_new (app, folder, entry, &error);

  if (scene != NULL)
    dk_app_switch (app, scene);
  else
    dk_app_notify (app, error->message);
}

void
dk_go_out (DkApp *app)
{
  g_clear_pointer (&app->coop, dk_coop_free);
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
  return app->options.record != NULL ? _ ("Close")
         : app->coop != NULL         ? _ ("Leave")
                                     : _ ("Main menu");
}
