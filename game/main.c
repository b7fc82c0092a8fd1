/* The game's command line: what to open, and what to print when it is over. */
#include "base/error.h"
#include "base/paths.h"
#include "format/campaign/campaign-store.h"
#include "format/io/text.h"
#include "format/level/plan-csv.h"
#include "logic/played-levels.h"
#include "model/changes.h"
#include "platform/language.h"
#include "scenes/company.h"
#include "scenes/flow.h"
#include "scenes/rehearsal.h"

#include <glib/gi18n.h>

#define MAX_SPEED 1024

enum {
  EXIT_UNPLAYABLE = 1,
  EXIT_USAGE = 2,
};

static struct {
  char **paths;
  char *plan, *record, *waves, *config, *link, *host, *join, *code, *role;
  int wave, speed;
  gint64 seed;
  gboolean exit_when_over, resume, version, daily, computer;
} given = {.wave = G_MININT, .speed = 1, .seed = G_MININT64};

/* By DkRole. */
static const DkChoice roles[] = {{"guardian"}, {"dragon"}, {NULL}};

static const GOptionEntry entries[] = {
    {"continue", 0, 0, G_OPTION_ARG_NONE, &given.resume,
     N_ ("Go on from where the last game was left")},
    {"daily", 0, 0, G_OPTION_ARG_NONE, &given.daily, N_ ("Play today's level")},
    {"host", 0, 0, G_OPTION_ARG_STRING, &given.host,
     N_ ("Play the level with a guest on another machine"), N_ ("[ADDRESS:]PORT")},
    {"join", 0, 0, G_OPTION_ARG_STRING, &given.join, N_ ("Join a game on another machine"),
     N_ ("ADDRESS:PORT")},
    {"code", 0, 0, G_OPTION_ARG_FILENAME, &given.code, N_ ("The code that host and guest share"),
     N_ ("WORD")},
    {"role", 0, 0, G_OPTION_ARG_STRING, &given.role, N_ ("The host's role"), "guardian|dragon"},
    {"computer", 0, 0, G_OPTION_ARG_NONE, &given.computer,
     N_ ("Hand your own role to the computer")},
    {"plan", 0, 0, G_OPTION_ARG_FILENAME, &given.plan, N_ ("Watch a plan being played"),
     N_ ("FILE")},
    {"wave", 0, 0, G_OPTION_ARG_INT, &given.wave, N_ ("Start at this wave"), "N"},
    {"speed", 0, 0, G_OPTION_ARG_INT, &given.speed, N_ ("Run this many times as fast"), "N"},
    {"seed", 0, 0, G_OPTION_ARG_INT64, &given.seed, N_ ("Seed the game's luck"), "N"},
    {"exit-when-over", 0, 0, G_OPTION_ARG_NONE, &given.exit_when_over,
     N_ ("Print the result as JSON and exit when the level ends")},
    {"record", 0, 0, G_OPTION_ARG_FILENAME, &given.record,
     N_ ("On exit, save the game as a plan and print its result"), N_ ("FILE")},
    {"waves", 0, 0, G_OPTION_ARG_FILENAME, &given.waves,
     N_ ("The level's waves, under another name"), N_ ("FILE")},
    {"config", 0, 0, G_OPTION_ARG_FILENAME, &given.config,
     N_ ("The level's rules, under another name"), N_ ("FILE")},
    {"link", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_FILENAME, &given.link},
    {"version", 0, 0, G_OPTION_ARG_NONE, &given.version, N_ ("Show the version")},
    {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.paths, NULL, N_ ("[PATH]")},
    {NULL},
};

static gboolean
check_range (const char *option, gint64 value, gint64 low, gint64 high, GError **error)
{
  if (value >= low && value <= high)
    return TRUE;
  g_set_error (error, DK_ERROR, DK_ERROR_INVALID, _ ("%s must be from %.0f to %.0f."), option,
               (double) low, (double) high);
  return FALSE;
}

static gboolean
names_level (void)
{
  return given.paths != NULL && !dk_campaign_is_at (given.paths[0]);
}

static const char *
find_network_fault (void)
{
  if (given.join != NULL &&
      (given.paths != NULL || given.host != NULL || given.resume || given.daily))
    return _ ("With --join, the host chooses the level.");
  if (given.join != NULL && (given.code == NULL || *given.code == '\0'))
    return _ ("--join needs the host's --code.");
  if (given.host != NULL && (given.plan != NULL || !names_level ()))
    return _ ("--host needs a level to play, and no plan.");
  if ((given.code != NULL && given.host == NULL && given.join == NULL) ||
      (given.role != NULL && given.host == NULL))
    return _ ("--code is for --host and --join, and --role for --host.");
  return given.role != NULL && dk_choice_find (roles, given.role) < 0
             ? _ ("--role takes guardian or dragon.")
             : NULL;
}

static gboolean
parse (int *argc, char ***argv, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  const char *fault = NULL;

  g_option_context_set_summary (
      context, _ ("Plays the level or campaign at PATH, or starts at the opening."));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, argc, argv, error))
    return FALSE;

  if ((given.paths != NULL && given.paths[1] != NULL) ||
      (given.paths != NULL) + given.resume + given.daily > 1)
    fault = _ ("Give one level, one campaign, --continue or --daily.");
  else if (!names_level () &&
           (given.plan != NULL || given.waves != NULL || given.config != NULL ||
            given.wave != G_MININT || given.speed != 1 || given.seed != G_MININT64 ||
            (given.join == NULL && (given.record != NULL || given.exit_when_over))))
    fault = _ ("These options need a level to play.");
  else
    fault = find_network_fault ();
  if (fault != NULL) {
    g_set_error_literal (error, DK_ERROR, DK_ERROR_INVALID, fault);
    return FALSE;
  }
  return check_range ("--speed", given.speed, 1, MAX_SPEED, error) &&
         (given.seed == G_MININT64 || check_range ("--seed", given.seed, 0, G_MAXUINT32, error));
}

static DkSession *
open_session (GError **error)
{
  g_autoptr (DkStage) stage = dk_stage_open (given.paths[0], given.waves, given.config, error);
  if (stage == NULL ||
      (given.record != NULL && !dk_output_check (given.record, stage->store, error)))
    return NULL;

  g_autoptr (DkPlan) plan = given.plan != NULL ? dk_plan_load (given.plan, error) : dk_plan_new ();
  if (plan == NULL)
    return NULL;
  DkSetup setup = plan->setup;
  if (given.seed != G_MININT64)
    setup.seed = (guint32) given.seed;
  if (given.wave != G_MININT) {
    if (!check_range ("--wave", given.wave, 1, MAX (stage->level->waves->len, 1), error))
      return NULL;
    setup.first_wave = given.wave - 1;
  }
  dk_plan_set_setup (plan, setup);
  if (!dk_plan_is_recording (plan) &&
      !dk_rules_check_terms (stage->level->rules, setup.terms, error))
    return NULL;
  if (given.plan == NULL)
    plan->engine = stage->level->rules->level.engine;
  dk_played_level_restore (&stage, plan);

  DkSession *session = given.plan != NULL ? dk_session_new_replay (stage, plan)
                       : given.link != NULL
                           ? dk_rehearsal_open (given.link, stage, setup.first_wave)
                           : dk_session_new (stage, plan, 0);
  session->speed = given.speed;
  for (int role = 0; role < DK_N_ROLES && given.computer; role++)
    dk_session_hand_over (session, role, TRUE);
  if (dk_match_get_departure (session->match) != NULL) {
    dk_file_error (error, DK_ERROR_CHANGED, given.plan, "%s",
                   dk_match_get_departure (session->match));
    g_clear_pointer (&session, dk_session_free);
  }
  return session;
}

static gboolean
show_first_scene (DkApp *app, GError **error)
{
  DkScene *scene = given.join != NULL    ? dk_lobby_scene_new (NULL, NULL)
                   : given.paths != NULL ? dk_levels_scene_new (app, given.paths[0], NULL, error)
                                         : dk_menu_scene_new ();

  if (scene == NULL)
    return FALSE;
  dk_app_push (app, scene);
  if (given.resume)
    dk_go_continue (app);
  else if (given.daily)
    dk_app_push (app, dk_daily_scene_new ());
  else if (given.paths == NULL && given.join == NULL)
    dk_go_opening (app);
  return TRUE;
}

static gboolean
make_company (DkApp *app, GError **error)
{
  DkInvitation invitation = {0};

  if (given.host == NULL && given.join == NULL)
    return TRUE;
  if (!dk_invitation_read_place (&invitation, given.host != NULL ? given.host : given.join, error))
    return FALSE;
  if (given.join != NULL && (*invitation.address == '\0' || invitation.port == 0))
    return dk_invitation_read_place (&invitation, "", error);

  g_strlcpy (invitation.code, given.code != NULL ? given.code : "", sizeof invitation.code);
  app->coop = (given.host != NULL ? dk_coop_host : dk_coop_join) (invitation,
                                                                  dk_company_get_name (app), error);
  if (app->coop == NULL)
    return FALSE;
  app->coop->host_role = given.role != NULL ? dk_choice_find (roles, given.role) : DK_ROLE_GUARDIAN;
  app->coop->practice = given.link != NULL;
  return TRUE;
}

static gboolean
play (GError **error)
{
  DkAppOptions options = {.record = given.record,
                          .exit_when_over = given.exit_when_over,
                          .link = given.record != NULL ? given.link : NULL,
                          .computer = given.computer,
                          .joins = given.join != NULL};
  g_autoptr (DkSession) session = NULL;

  if (given.paths == NULL && !given.resume && dk_exported_title () != NULL) {
    given.paths = g_new0 (char *, 2);
    given.paths[0] = dk_data_path (DK_EXPORTED_CAMPAIGN, NULL);
  }
  if (names_level ()) {
    session = open_session (error);
    if (session == NULL)
      return FALSE;
    options.width = session->rules->basic.window_width;
    options.height = session->rules->basic.window_height;
  }

  DkApp *app = dk_app_new (options, error);
  if (app == NULL)
    return FALSE;
  if (session != NULL)
    dk_app_push (app, dk_play_scene_new (app, g_steal_pointer (&session)));

  gboolean done = make_company (app, error) && (names_level () || show_first_scene (app, error));
  if (done)
    dk_app_run (app);
  if (app->failure != NULL) {
    g_propagate_error (error, g_steal_pointer (&app->failure));
    done = FALSE;
  }
  if (done && app->summary != NULL && (given.exit_when_over || given.record != NULL)) {
    g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), app->summary);
    g_autofree char *text = json_to_string (root, FALSE);

    g_print ("%s\n", text);
    if (json_object_has_member (app->summary, "departure"))
      done = dk_file_error (error, DK_ERROR_CHANGED, given.plan, "%s",
                            json_object_get_string_member (app->summary, "departure"));
  }
  if (done && given.record != NULL && app->recording != NULL)
    done = dk_plan_save (app->recording, given.record, NULL, error);
  dk_app_free (app);
  return done;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  dk_init ();
  dk_language_init ();
  if (parse (&argc, &argv, &error) && given.version)
    g_print ("dragonkeep %s\n", DK_VERSION);
  else if (error == NULL)
    play (&error);
  if (error == NULL)
    return EXIT_SUCCESS;
  g_printerr ("dragonkeep: %s\n", error->message);
  return g_error_matches (error, DK_ERROR, DK_ERROR_UNPLAYABLE) ? EXIT_UNPLAYABLE : EXIT_USAGE;
}
