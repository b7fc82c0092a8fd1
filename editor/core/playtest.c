#include "core/playtest.h"

#include "base/error.h"
#include "base/paths.h"
#include "core/folders.h"
#include "format/classic.h"
#include "format/plan-csv.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#define MAX_QUOTED_CHARS 1500

typedef struct {
  DkLevel *level;
  DkLevelStore *origin;
  DkPlan *plan;
  int wave;
  char *name; /* of the snapshot's folder, by which the game calls a level that has no title */
  char *command;
  char *scratch, *snapshot, *recording;
} Run;

static int n_running;

static void
run_free (gpointer data)
{
  Run *run = data;

  dk_level_free (run->level);
  g_clear_pointer (&run->origin, dk_level_store_unref);
  g_clear_pointer (&run->plan, dk_plan_free);
  g_free (run->name);
  g_free (run->command);
  g_free (run->scratch);
  g_free (run->snapshot);
  g_free (run->recording);
  g_free (run);
}

static GStrv
prepare_our_game (const Run *run, GError **error)
{
  g_autoptr (GStrvBuilder) argv = g_strv_builder_new ();
  g_autofree char *game = dk_program_path ("dragonkeep");
  g_autofree char *plan = g_build_filename (run->scratch, "plan.csv", NULL);
  g_autofree char *wave = g_strdup_printf ("%d", run->wave + 1);
  g_autoptr (DkLevelStore) store =
      dk_level_save_as (run->level, run->origin, run->snapshot, DK_SAVE_SCRATCH, error);

  if (store == NULL || (run->plan != NULL && !dk_plan_save (run->plan, plan, error)))
    return NULL;
  g_strv_builder_add_many (argv, game, run->snapshot, "--record", run->recording, NULL);
  if (run->wave > 0)
    g_strv_builder_add_many (argv, "--wave", wave, NULL);
  if (run->plan != NULL)
    g_strv_builder_add_many (argv, "--plan", plan, NULL);
  return g_strv_builder_end (argv);
}

static GStrv
prepare_own_game (const Run *run, GError **error)
{
  GStrv argv = NULL;

  if (!dk_classic_export (run->level, run->origin, run->snapshot, DK_SAVE_SCRATCH, error) ||
      !g_shell_parse_argv (run->command, NULL, &argv, error))
    return NULL;
  for (char **word = argv; *word != NULL; word++) {
    GString *text = g_string_new (*word);

    g_string_replace (text, "%f", run->snapshot, 0);
    g_free (*word);
    *word = g_string_free (text, FALSE);
  }
  return argv;
}

static char *
output_text (GBytes *bytes)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);

  return g_strstrip (g_utf8_make_valid (size > 0 ? data : "", (gssize) size));
}

static void
explain_failure (GSubprocess *game, GBytes *errors, GError **error)
{
  g_autofree char *said = output_text (errors);
  g_autofree char *how = g_subprocess_get_if_signaled (game)
                             ? g_strdup_printf (_ ("The game crashed: %s."),
                                                g_strsignal (g_subprocess_get_term_sig (game)))
                             : g_strdup_printf (_ ("The game ended with status %d."),
                                                g_subprocess_get_exit_status (game));
  const char *tail =
      g_utf8_offset_to_pointer (said, MAX (0, g_utf8_strlen (said, -1) - MAX_QUOTED_CHARS));

  g_set_error (error, DK_ERROR, DK_ERROR_INVALID, "%s%s%s", how, *tail ? "\n\n" : "", tail);
}

/* Returns what the game printed. */
static GBytes *
play (const Run *run, GCancellable *cancellable, GError **error)
{
  g_auto (GStrv) argv =
      run->command != NULL ? prepare_own_game (run, error) : prepare_our_game (run, error);
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autoptr (GBytes) output = NULL;
  g_autoptr (GBytes) errors = NULL;

  if (argv == NULL || g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (run->command != NULL)
    g_subprocess_launcher_set_cwd (launcher, run->snapshot);

  g_autoptr (GSubprocess) game =
      g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, error);
  if (game == NULL)
    return NULL;
  if (!g_subprocess_communicate (game, NULL, cancellable, &output, &errors, error)) {
    g_subprocess_force_exit (game);
    g_subprocess_wait (game, NULL, NULL);
    return NULL;
  }
  if (!g_subprocess_get_successful (game)) {
    explain_failure (game, errors, error);
    return NULL;
  }
  return g_steal_pointer (&output);
}

/* The game's recording and its count of ticks give the same game again. */
static DkAnalysis *
replay (const Run *run, GBytes *output)
{
  g_autofree char *text = output_text (output);
  g_autoptr (JsonNode) summary = *text == '{' ? json_from_string (text, NULL) : NULL;
  g_autoptr (DkPlan) plan = dk_plan_load (run->recording, NULL);
  g_autoptr (DkBoard) board = dk_board_new (run->level, NULL);

  if (summary == NULL || plan == NULL || board == NULL)
    return NULL;
  return dk_analysis_new (
      board, plan,
      json_object_get_int_member_with_default (json_node_get_object (summary), "ticks", 0));
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Run *run = data;
  GError *error = NULL;
  DkAnalysis *analysis = NULL;

  run->scratch = g_dir_make_tmp ("dragonkeep-XXXXXX", &error);
  if (run->scratch != NULL) {
    run->snapshot = g_build_filename (run->scratch, run->name, NULL);
    run->recording = g_build_filename (run->scratch, "recording.csv", NULL);

    g_autoptr (GBytes) output = play (run, cancellable, &error);
    if (output != NULL && run->command == NULL)
      analysis = replay (run, output);
    dk_folder_remove (run->scratch);
  }
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, analysis,
                           analysis != NULL ? (GDestroyNotify) dk_analysis_free : NULL);
}

static void
on_completed (void)
{
  n_running--;
}

void
dk_playtest_run (DkDocument *document, DkPlaytestOptions options, GCancellable *cancellable,
                 GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  const DkLevel *level = dk_document_get_level (document);
  DkLevelStore *origin = dk_document_get_origin (document);
  Run run = {
      .level = dk_level_copy (level),
      .origin = origin != NULL ? dk_level_store_ref (origin) : NULL,
      .plan = options.plan != NULL ? dk_plan_copy (options.plan) : NULL,
      .wave = options.wave,
      .name = *level->rules->level.title ? g_strdup ("level") : dk_document_dup_title (document),
      .command = options.command != NULL && *options.command ? g_strdup (options.command) : NULL,
  };

  n_running++;
  g_signal_connect (task, "notify::completed", on_completed, NULL);
  g_task_set_task_data (task, g_memdup2 (&run, sizeof run), run_free);
  g_task_run_in_thread (task, run_in_thread);
}

gboolean
dk_playtest_finish (GAsyncResult *result, DkAnalysis **analysis, GError **error)
{
  gboolean failed = g_task_had_error (G_TASK (result));

  *analysis = g_task_propagate_pointer (G_TASK (result), error);
  return !failed;
}

void
dk_playtests_wait (void)
{
  while (n_running > 0)
    g_main_context_iteration (NULL, TRUE);
}
