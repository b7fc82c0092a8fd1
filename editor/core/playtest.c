#include "core/playtest.h"

#include "base/error.h"
#include "base/names.h"
#include "base/paths.h"
#include "base/system.h"
#include "format/classic/classic.h"
#include "format/io/disk.h"
#include "format/io/text.h"
#include "format/level/game-folder.h"
#include "format/level/link.h"
#include "format/level/plan-csv.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#define MAX_QUOTED_CHARS 1500
/* From asking a game to end to killing it, unless it has a recording to write. */
#define GRACE_MS 1000
#define RECORDING_GRACE_MS 20000

typedef struct {
  DkLevel *level;
  DkLevelStore *origin;
  DkPlan *plan, *defence, *played;
  int wave;
  gboolean hosts;
  guint routes_serial;
  char *name; /* of the snapshot's folder, by which the game calls a level that has no title */
  char *command, *game;
  char *scratch, *snapshot, *recording;
} Run;

static int n_running;
static GCancellable *leaving; /* the program is ending, and nobody waits for an analysis */

static void
run_free (gpointer data)
{
  Run *run = data;

  dk_level_free (run->level);
  g_clear_pointer (&run->origin, dk_level_store_unref);
  g_clear_pointer (&run->plan, dk_plan_free);
  g_clear_pointer (&run->defence, dk_plan_free);
  g_clear_pointer (&run->played, dk_plan_free);
  g_free (run->name);
  g_free (run->command);
  g_free (run->game);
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

  if (store == NULL || (run->plan != NULL && !dk_plan_save (run->plan, plan, NULL, error)))
    return NULL;
  g_strv_builder_add_many (argv, game, run->snapshot, "--record", run->recording, "--link",
                           run->scratch, NULL);
  if (run->defence != NULL)
    dk_link_write_plan (run->scratch, DK_LINK_DEFENCE, run->defence);
  if (run->hosts)
    g_strv_builder_add_many (argv, "--host", "0", NULL);
  if (run->wave > 0)
    g_strv_builder_add_many (argv, "--wave", wave, NULL);
  if (run->plan != NULL)
    g_strv_builder_add_many (argv, "--plan", plan, NULL);
  return g_strv_builder_end (argv);
}

static char *
find_game (const Run *run, char **argv)
{
  char *game = run->game != NULL ? dk_path_resolve (run->game) : NULL;

  for (; game == NULL && *argv != NULL; argv++) {
    g_autofree char *folder = g_path_get_dirname (*argv), *real = dk_path_resolve (folder);

    if (g_path_is_absolute (*argv) && g_file_test (*argv, G_FILE_TEST_IS_REGULAR))
      game = dk_game_find_root (real);
  }
  if (game == NULL && run->origin != NULL && dk_level_store_get_campaign (run->origin) == NULL)
    game = dk_game_find_root (dk_level_store_get_folder (run->origin));
  return game;
}

/* A program in the game's folder runs from the mirror too, since it may look beside itself. */
static GStrv
prepare_own_game (const Run *run, GError **error)
{
  g_auto (GStrv) argv = dk_command_split (run->command, error);
  g_autofree char *snapshot = dk_path_to_native (run->snapshot);

  if (argv == NULL)
    return NULL;

  g_autofree char *game = find_game (run, argv);
  if (game != NULL && !g_file_test (game, G_FILE_TEST_IS_DIR)) {
    dk_file_error (error, DK_ERROR_NOT_FOUND, game, _ ("There is no such file or folder."));
    return NULL;
  }
  if (game != NULL ? !dk_classic_mirror (run->level, run->origin, game, run->snapshot, error)
                   : !dk_classic_export (run->level, run->origin, run->snapshot, DK_SAVE_SCRATCH,
                                         NULL, error))
    return NULL;
  for (char **word = argv; *word != NULL; word++) {
    g_autofree char *real = g_path_is_absolute (*word) ? dk_path_resolve (*word) : NULL;
    const char *below = game != NULL && real != NULL ? dk_path_below (game, real) : NULL;
    GString *text = g_string_new (*word);

    g_string_replace (text, "%f", snapshot, 0);
    if (below != NULL) {
      g_autofree char *rest = dk_path_to_native (below);

      g_string_printf (text, "%s" G_DIR_SEPARATOR_S "%s", snapshot, rest);
    }
    g_free (*word);
    *word = g_string_free (text, FALSE);
  }
  return g_steal_pointer (&argv);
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

typedef struct {
  GSubprocess *game;
  GMainContext *context;
  GCancellable *waiting;
  const char *link;
  GAsyncResult *result;
} Watch;

static gboolean
on_grace_over (gpointer data)
{
  Watch *watch = data;

  g_subprocess_force_exit (watch->game);
  /* The game's own children may hold its pipes open. */
  g_cancellable_cancel (watch->waiting);
  return G_SOURCE_REMOVE;
}

static gboolean
on_cancelled (GCancellable *cancellable, gpointer data)
{
  Watch *watch = data;
  g_autoptr (DkPlan) under_way = dk_link_read_plan (watch->link, DK_LINK_GAME);
  g_autoptr (GSource) grace =
      g_timeout_source_new (under_way != NULL ? RECORDING_GRACE_MS : GRACE_MS);

  dk_process_ask_to_end (watch->game);
  g_source_set_callback (grace, on_grace_over, watch, NULL);
  g_source_attach (grace, watch->context);
  return G_SOURCE_REMOVE;
}

static void
on_communicated (GObject *game, GAsyncResult *result, gpointer watch)
{
  ((Watch *) watch)->result = g_object_ref (result);
}

static gboolean
wait_for_game (const Run *run, GSubprocess *game, GCancellable *cancellable, GBytes **output,
               GBytes **errors, GError **error)
{
  g_autoptr (GMainContext) context = g_main_context_new ();
  g_autoptr (GCancellable) waiting = g_cancellable_new ();
  g_autoptr (GSource) cancelled = g_cancellable_source_new (cancellable);
  Watch watch = {game, context, waiting, run->scratch};

  g_main_context_push_thread_default (context);
  g_source_set_callback (cancelled, G_SOURCE_FUNC (on_cancelled), &watch, NULL);
  g_source_attach (cancelled, context);
  g_subprocess_communicate_async (game, NULL, waiting, on_communicated, &watch);
  while (watch.result == NULL)
    g_main_context_iteration (context, TRUE);
  g_source_destroy (cancelled);
  while (g_cancellable_is_cancelled (waiting) && g_main_context_iteration (context, FALSE))
    continue;
  g_main_context_pop_thread_default (context);
  g_subprocess_wait (game, NULL, NULL);

  g_autoptr (GAsyncResult) result = watch.result;
  return g_subprocess_communicate_finish (game, result, output, errors, error);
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
  if (game == NULL || !wait_for_game (run, game, cancellable, &output, &errors, error))
    return NULL;
  if (!g_subprocess_get_successful (game)) {
    if (!g_cancellable_set_error_if_cancelled (cancellable, error))
      explain_failure (game, errors, error);
    return NULL;
  }
  return g_steal_pointer (&output);
}

/* The game's recording and its count of ticks give the same game again. */
static DkAnalysis *
replay (Run *run, GBytes *output)
{
  g_autofree char *text = output_text (output);
  g_autoptr (JsonNode) summary = *text == '{' ? json_from_string (text, NULL) : NULL;
  /* The edition that it ended on. */
  g_autoptr (DkLevel) level =
      summary != NULL ? dk_level_open (json_object_get_string_member_with_default (
                                           json_node_get_object (summary), "level", run->snapshot),
                                       NULL, NULL, NULL, NULL)
                      : NULL;
  g_autoptr (DkBoard) board = level != NULL ? dk_board_new (level, NULL) : NULL;

  run->played = dk_plan_load (run->recording, NULL);
  if (run->played == NULL || board == NULL)
    return NULL;
  return dk_analysis_new (
      board, run->played,
      json_object_get_int_member_with_default (json_node_get_object (summary), "ticks", 0),
      &(DkJob){.cancellable = leaving});
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Run *run = data;
  GError *error = NULL;
  DkAnalysis *analysis = NULL;

  if (run->scratch == NULL)
    run->scratch = g_dir_make_tmp ("dragonkeep-XXXXXX", &error);
  if (run->scratch != NULL) {
    run->snapshot = g_build_filename (run->scratch, "snapshot", run->name, NULL);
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

char *
dk_playtest_run (DkDocument *document, DkPlaytestOptions options, GCancellable *cancellable,
                 GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (document, cancellable, callback, user_data);
  const DkLevel *level = dk_document_get_level (document);
  DkLevelStore *origin = dk_document_get_origin (document);
  const DkPlan *last = dk_document_get_plan (document, DK_PLAN_LAST_RUN);
  const DkPlan *defence = last != NULL ? last : dk_document_get_plan (document, DK_PLAN_SOLVER);
  Run run = {
      .defence = defence != NULL ? dk_plan_copy (defence) : NULL,
      /* If this fails the thread tries again, and says why. */
      .scratch = g_dir_make_tmp ("dragonkeep-XXXXXX", NULL),
      .level = dk_level_copy (level),
      .origin = origin != NULL ? dk_level_store_ref (origin) : NULL,
      .plan = options.plan != NULL ? dk_plan_copy (options.plan) : NULL,
      .wave = options.wave,
      .hosts = options.hosts,
      .routes_serial = dk_document_get_routes_serial (document),
      .command = options.command != NULL && *options.command ? g_strdup (options.command) : NULL,
      .game = options.folder != NULL && *options.folder ? g_strdup (options.folder) : NULL,
  };

  /* The user's command may hand the folder to a shell, so there it has none of the user's text. */
  g_autofree char *title = dk_document_dup_title (document);
  run.name = *level->rules->level.title != '\0' || run.command != NULL ? g_strdup ("level")
             : dk_name_is_allowed (title)                              ? g_strdup (title)
                                          : dk_name_make_portable (title);
  if (leaving == NULL)
    leaving = g_cancellable_new ();
  g_task_set_check_cancellable (task, FALSE);

  n_running++;
  g_signal_connect (task, "notify::completed", on_completed, NULL);
  g_task_set_task_data (task, g_memdup2 (&run, sizeof run), run_free);
  char *link = run.command == NULL ? g_strdup (run.scratch) : NULL;
  g_task_run_in_thread (task, run_in_thread);
  return link;
}

gboolean
dk_playtest_finish (GAsyncResult *result, DkAnalysis **analysis, GError **error)
{
  gboolean failed = g_task_had_error (G_TASK (result));

  const Run *run = g_task_get_task_data (G_TASK (result));

  *analysis = g_task_propagate_pointer (G_TASK (result), error);
  if (*analysis != NULL && run->plan == NULL && (*analysis)->status.towers_built > 0)
    dk_document_set_plan (g_task_get_source_object (G_TASK (result)), DK_PLAN_LAST_RUN,
                          run->played);
  if (*analysis != NULL && run->routes_serial != dk_document_get_routes_serial (
                                                     g_task_get_source_object (G_TASK (result))))
    g_array_set_size ((*analysis)->cells, 0);
  return !failed;
}

void
dk_playtests_wait (void)
{
  g_cancellable_cancel (leaving);
  while (n_running > 0)
    g_main_context_iteration (NULL, TRUE);
  g_clear_object (&leaving);
}
