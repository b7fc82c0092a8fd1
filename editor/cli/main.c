/* dragonkeep-cli: finds the command, reads its options, runs it and prints what came of it. */
#include "command.h"
#include "options.h"

#include "base/error.h"
#include "base/paths.h"
#include "base/system.h"

#include <errno.h>
#include <stdio.h>

#define PROGRAM "dragonkeep-cli"

static const DkCliCommand *const commands[] = {
    &dk_new_command,     &dk_check_command,    &dk_convert_command,  &dk_render_command,
    &dk_route_command,   &dk_simulate_command, &dk_advise_command,   &dk_solve_command,
    &dk_balance_command, &dk_tune_command,     &dk_generate_command, &dk_table_command,
};

static void
complain (const char *message)
{
  (void) fprintf (stderr, "%s\n", message);
}

static char *
usage (void)
{
  GString *text = g_string_new (_ ("Usage: dragonkeep-cli COMMAND [ARGUMENT…] [OPTION…]"));

  g_string_append (text, "\n\n");
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (text, "  %-9s %s\n", commands[i]->name, _ (commands[i]->summary));
  g_string_append_printf (
      text, "\n%s", _ ("Add --help to a command for its options. --version shows the version."));
  return g_string_free (text, FALSE);
}

static void
show_progress (double fraction, gpointer user_data)
{
  (void) fprintf (stderr, "%3d%%\r", (int) (100 * fraction));
}

static gboolean
parse (const DkCliCommand *command, DkCall *call, char ***words, GError **error)
{
  const GOptionEntry tables[][4] = {
      {DK_OPTION ("waves", call->waves, N_ ("The level's waves, if not level.json"), "FILE"),
       DK_OPTION ("config", call->config, N_ ("The level's rules, if not config.json"), "FILE")},
      {DK_SWITCH ("force", call->force,
                  N_ ("Write over a level that is there, keeping its files as NAME~"))},
      {DK_OPTION ("threads", call->threads, N_ ("Use this many threads, not one a core"), "N")},
      {DK_SWITCH ("classic", call->classic, N_ ("Go by the rules of a classic game"))},
      {DK_OPTION ("difficulty", call->difficulty, N_ ("easy, normal or hard"), "NAME"),
       {"upgrade", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME_ARRAY, &call->upgrades,
        N_ ("Play with this star upgrade; may be repeated"), "NAME[=RANK]"},
       DK_SWITCH ("challenge", call->challenge, N_ ("Play the level's challenge"))},
      {DK_SWITCH ("json", call->json, N_ ("Print the result as one JSON object")),
       {G_OPTION_REMAINING, 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME_ARRAY, &call->arguments}},
  };
  g_autoptr (GOptionContext) context = g_option_context_new (command->arguments);
  g_auto (GStrv) names = g_strsplit (command->arguments, " ", -1);

  g_option_context_set_summary (context, _ (command->summary));
  if (command->options != NULL)
    g_option_context_add_main_entries (context, command->options, GETTEXT_PACKAGE);
  /* The tables are in the order of the traits, and the last is for every command. */
  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    if ((command->traits & 1U << i) || i + 1 == G_N_ELEMENTS (tables))
      g_option_context_add_main_entries (context, tables[i], GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, words, error))
    return FALSE;
  if (call->arguments == NULL || g_strv_length (call->arguments) != g_strv_length (names) ||
      g_strv_contains ((const char *const *) call->arguments, "")) {
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("Usage: %s %s [OPTION…]"),
                 g_get_prgname (), command->arguments);
    return FALSE;
  }
  call->job.progress = dk_stderr_is_terminal () ? show_progress : NULL;
  return dk_option_int ("--threads", call->threads, 1, 1024, &call->job.threads, error);
}

static int
report_error (DkCall *call, const GError *error)
{
  complain (error->message);
  if (g_error_matches (error, DK_ERROR, DK_ERROR_EXISTS))
    complain (_ ("Add --force to write over it."));
  else if (g_error_matches (error, DK_ERROR, DK_ERROR_TOO_FEW))
    complain (_ ("Add --grow to allow more enemies."));
  else if (g_error_matches (error, DK_ERROR, DK_ERROR_AMBIGUOUS))
    complain (
        _ ("Give the map's file as the level, and name the others with --waves and --config."));
  dk_json_set_text (call->result, "error", error->message);
  g_string_truncate (call->sentences, 0);
  return g_error_matches (error, DK_ERROR, DK_ERROR_UNPLAYABLE) ||
                 g_error_matches (error, DK_ERROR, DK_ERROR_TOO_FEW)
             ? DK_EXIT_FAULTY
             : DK_EXIT_FAILED;
}

static void
call_clear (DkCall *call)
{
  g_strfreev (call->arguments);
  g_free (call->waves);
  g_free (call->config);
  g_free (call->threads);
  g_free (call->difficulty);
  g_strfreev (call->upgrades);
  g_clear_pointer (&call->board, dk_board_unref);
  g_clear_pointer (&call->store, dk_level_store_unref);
  dk_level_free (call->level);
  json_object_unref (call->result);
  g_string_free (call->sentences, TRUE);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkCall, call_clear)

static int
run (const DkCliCommand *command, char **argv)
{
  g_auto (DkCall) call = {.result = json_object_new (), .sentences = g_string_new (NULL)};
  g_auto (GStrv) words = g_strdupv (argv);
  g_autofree char *name = g_strconcat (PROGRAM " ", command->name, NULL);
  g_autoptr (GError) error = NULL;

  g_set_prgname (name);

  int status = parse (command, &call, &words, &error) ? command->run (&call, &error) : 0;
  if (call.job.progress != NULL)
    (void) fputs ("    \r", stderr);
  if (error != NULL)
    status = report_error (&call, error);
  if (call.json && status != DK_EXIT_FAILED) {
    g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), call.result);
    g_autofree char *text = json_to_string (root, FALSE);

    puts (text);
  } else if (!call.json) {
    (void) fputs (call.sentences->str, stdout);
  }
  return status;
}

static int
dispatch (int argc, char **argv)
{
  const char *word = argc > 1 ? argv[1] : "";

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (word, commands[i]->name))
      return run (commands[i], argv + 1);
  if (g_str_equal (word, "--version")) {
    puts (PROGRAM " " DK_VERSION);
    return DK_EXIT_DONE;
  }

  g_autofree char *text = usage ();
  if (g_strv_contains ((const char *const[]){"--help", "-h", "help", NULL}, word)) {
    puts (text);
    return DK_EXIT_DONE;
  }
  if (argc > 1) {
    g_autofree char *message = g_strdup_printf (_ ("There is no command “%s”."), word);

    complain (message);
  }
  complain (text);
  return DK_EXIT_FAILED;
}

int
main (int argc, char **argv)
{
  dk_init ();

  int status = dispatch (argc, argv);
  if (fflush (stdout) == 0 && !ferror (stdout))
    return status;

  g_autofree char *message =
      g_strdup_printf (_ ("Cannot write the result: %s"), g_strerror (errno));
  complain (message);
  return DK_EXIT_FAILED;
}
