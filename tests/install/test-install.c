/* Installs the build into a scratch folder, moves that, and uses it as a user would from elsewhere.
 * Arguments: the build folder, then the prefix, bindir, datadir and mandir that it was set up with.
 */
#include "support/support.h"

#include <glib/gstdio.h>

static const char *const programs[] = {"dragonkeep", "dragonkeep-editor", "dragonkeep-cli"};

static char *scratch, *bin_folder, *data_folder, *man_folder;

#define RUN(...) run ((const char *const[]){__VA_ARGS__, NULL})

/* The output of a command that has to succeed. */
static char *
run (const char *const *argv)
{
  g_autofree char *out = NULL;

  g_assert_cmpint (dk_test_run (argv, &out, NULL), ==, 0);
  return g_strdup (out);
}

static void
assert_contains (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_error ("“%s” is not in:\n%s", part, text);
}

static void
install (char **argv)
{
  scratch = g_dir_make_tmp ("dragonkeep-install-XXXXXX", NULL);

  g_autofree char *staged = g_build_filename (scratch, "staged", NULL);
  g_autofree char *moved = g_build_filename (scratch, "my 游戏", NULL);
  g_free (RUN ("meson", "install", "-C", argv[1], "--quiet", "--destdir", staged));
  g_assert_no_errno (g_rename (staged, moved));

  bin_folder = g_build_filename (moved, argv[2], argv[3], NULL);
  data_folder = g_build_filename (moved, argv[2], argv[4], NULL);
  man_folder = g_build_filename (moved, argv[2], argv[5], NULL);

  g_autofree char *path = g_strjoin (":", bin_folder, g_getenv ("PATH"), NULL);
  g_setenv ("PATH", path, TRUE);
  g_unsetenv ("DRAGONKEEP_BINDIR");
  g_assert_no_errno (g_chdir (scratch));
}

static void
test_versions (void)
{
  g_autofree char *metainfo_path =
      g_build_filename (data_folder, "metainfo", "org.dragonkeep.Game.metainfo.xml", NULL);
  g_autofree char *metainfo = dk_test_read (metainfo_path);

  for (gsize i = 0; i < G_N_ELEMENTS (programs); i++) {
    g_autofree char *out = RUN (programs[i], "--version");

    assert_contains (out, DK_VERSION);
  }
  assert_contains (metainfo, "<release version=\"" DK_VERSION "\"");
}

static void
test_desktop_entries (void)
{
  const char *const names[] = {"org.dragonkeep.Editor.desktop", "org.dragonkeep.Game.desktop"};

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *path = g_build_filename (data_folder, "applications", names[i], NULL);
    g_autoptr (GKeyFile) entry = g_key_file_new ();

    g_assert_true (g_key_file_load_from_file (entry, path, G_KEY_FILE_NONE, NULL));

    g_autofree char *command = g_key_file_get_string (entry, "Desktop Entry", "Exec", NULL);
    g_autofree char *icon = g_key_file_get_string (entry, "Desktop Entry", "Icon", NULL);
    g_autofree char *program =
        g_build_filename (bin_folder, g_strdelimit (command, " ", '\0'), NULL);
    g_autofree char *icon_path =
        g_strdup_printf ("%s/icons/hicolor/scalable/apps/%s.svg", data_folder, icon);
    g_assert_true (g_file_test (program, G_FILE_TEST_IS_EXECUTABLE));
    g_assert_true (g_file_test (icon_path, G_FILE_TEST_IS_REGULAR));
  }
}

static void
test_command_line_finds_its_art (void)
{
  g_autofree char *level = dk_test_path ("新 level");
  g_autofree char *picture = dk_test_path ("map.png");

  g_free (RUN ("dragonkeep-cli", "new", level));
  g_free (RUN ("dragonkeep-cli", "render", level, picture));
  g_assert_true (g_file_test (picture, G_FILE_TEST_IS_REGULAR));
}

static void
test_campaigns_play (void)
{
  const char *const names[] = {"crystal", "garden"};

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *folder =
        g_build_filename (data_folder, "dragonkeep", "campaigns", names[i], NULL);
    g_autofree char *plan = RUN ("sh", "-c", "ls \"$0\"/*/solution.csv", folder);
    g_autofree char *level = g_path_get_dirname (g_strdelimit (plan, "\n", '\0'));

    g_free (RUN ("dragonkeep-cli", "check", folder));
    g_autofree char *out =
        RUN ("dragonkeep", level, "--plan", plan, "--speed", "1000", "--exit-when-over");
    assert_contains (out, "\"won\"");
  }
}

/* The process of the visible window that xdotool finds by @criterion, or 0. */
static int
find_window (const char *criterion)
{
  g_autofree char *out = dk_test_xdotool ("search --onlyvisible %s getwindowpid", criterion);

  return (int) g_ascii_strtoll (out, NULL, 10);
}

static void
test_editor_starts_its_game (void)
{
  g_autofree char *level = g_build_filename (scratch, "valley", NULL);
  int game_pid = 0;

  g_free (RUN ("dragonkeep-cli", "new", level));
  g_autoptr (GSubprocess) editor =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "dragonkeep-editor", level, NULL);
  DK_TEST_WAIT_UNTIL (find_window ("--name ^valley") != 0);
  g_free (dk_test_xdotool ("search --onlyvisible --name ^valley windowactivate --sync"));
  g_free (dk_test_xdotool ("key F5"));
  DK_TEST_WAIT_UNTIL ((game_pid = find_window ("--class org.dragonkeep.Game")) != 0);

  g_autofree char *link = g_strdup_printf ("/proc/%d/exe", game_pid);
  g_autofree char *game = g_file_read_link (link, NULL);
  g_assert_true (g_str_has_suffix (game, "/dragonkeep"));
  assert_contains (game, "my 游戏");

  g_subprocess_force_exit (editor);
  g_subprocess_wait (editor, NULL, NULL);
  kill (game_pid, SIGKILL);
}

/* What Bash offers, one a line, for the last of the space-separated @words. */
static char *
complete (const char *words)
{
  g_autofree char *script =
      g_build_filename (data_folder, "bash-completion", "completions", "dragonkeep-cli", NULL);
  const char *driver =
      "source \"$0\"; mapfile -d , -t COMP_WORDS < <(printf %s, \"${1// /,}\");"
      "COMP_CWORD=$((${#COMP_WORDS[@]} - 1));"
      "_dragonkeep \"${COMP_WORDS[0]}\" \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\";"
      "printf '%s\\n' \"${COMPREPLY[@]}\"";

  return g_strchomp (RUN ("bash", "-c", driver, script, words));
}

static void
test_completion (void)
{
  const char *const cases[][2] = {
      {"dragonkeep-cli s", "simulate\nsolve"},
      {"dragonkeep-cli solve here --sa", "--save-plan"},
      {"dragonkeep-cli tune a b --difficulty h", "hard"},
      {"dragonkeep-cli new a --template ",
       "starter\ntwo-routes\nendless\ngarden\nfigure-eight\nfork\ntunnel\nmaze\npads\nblank"},
      {"dragonkeep-cli convert a b --encoding z", "zlib\nzstd"},
      {"dragonkeep-cli simulate a --dragon = a", "auto"},
      {"dragonkeep-cli simulate a --plan ", ""},
      {"dragonkeep-cli --v", "--version"},
      {"dragonkeep --ex", "--exit-when-over"},
      {"dragonkeep-editor --vers", "--version"},
      {"dragonkeep-cli check ", ""},
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *offered = complete (cases[i][0]);

    g_assert_cmpstr (offered, ==, cases[i][1]);
  }
}

/* The long options that @text names, sorted and one a line, without those that all programs have.
 */
static char *
list_options (const char *text)
{
  const char *script = "printf %s \"$0\" | grep -o -e '--[a-z][a-z-]*' | "
                       "grep -v -e ^--help -e ^--version | sort -u";

  return RUN ("sh", "-c", script, text);
}

static void
assert_same_options (const char *page, const char *help)
{
  g_autofree char *described = list_options (page);
  g_autofree char *offered = list_options (help);

  g_assert_cmpstr (described, ==, offered);
}

/* The part of @page from @start up to the next @end. */
static char *
cut_out (const char *page, const char *start, const char *end)
{
  assert_contains (page, start);

  const char *from = strstr (page, start);
  return g_strndup (from, strstr (from + 1, end) - from);
}

static char *
read_man_page (const char *name)
{
  g_autofree char *path = g_build_filename (man_folder, name, NULL);

  return RUN ("sed", "s/\\\\-/-/g", path);
}

static void
test_man_pages_match_help (void)
{
  const char *const pages[][2] = {{"dragonkeep", "man6/dragonkeep.6"},
                                  {"dragonkeep-editor", "man1/dragonkeep-editor.1"}};

  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++) {
    g_autofree char *page = read_man_page (pages[i][1]);
    g_autofree char *help = RUN (pages[i][0], "--help");
    g_autofree char *headings = RUN ("sh", "-c", "printf %s \"$0\" | grep -e '^.BI* --'", page);

    assert_same_options (headings, help);
  }
}

static void
test_man_page_matches_commands (void)
{
  g_autofree char *page = read_man_page ("man1/dragonkeep-cli.1");
  g_autofree char *explained = cut_out (page, ".SH OPTIONS", ".SH EXIT");
  g_autofree char *offered = complete ("dragonkeep-cli ");
  g_auto (GStrv) commands = g_strsplit (offered, "\n", -1);
  g_autoptr (GString) all_help = g_string_new (NULL);

  g_assert_true (g_strv_contains ((const char *const *) commands, "generate"));
  for (char **name = commands; *name != NULL; name++) {
    g_autofree char *heading = g_strdup_printf ("\n\\fB%s\\fP", *name);
    g_autofree char *synopsis = cut_out (page, heading, "\n");
    g_autofree char *help = RUN ("dragonkeep-cli", *name, "--help");
    g_autofree char *entry =
        g_strconcat (synopsis, " --json", strstr (synopsis, "DEST") ? " --force" : "",
                     strstr (synopsis, "LEVEL") ? " --waves --config" : "", NULL);

    assert_same_options (entry, help);
    g_string_append (all_help, help);
  }
  assert_same_options (explained, all_help->str);
}

int
main (int argc, char **argv)
{
  /* Before the test framework takes the home folder away, which Meson may be installed in. */
  g_assert (argc >= 6);
  install (argv);
  dk_test_init (&argc, &argv);

  g_test_add_func ("/install/versions", test_versions);
  g_test_add_func ("/install/desktop-entries", test_desktop_entries);
  g_test_add_func ("/install/command-line-finds-its-art", test_command_line_finds_its_art);
  g_test_add_func ("/install/completion", test_completion);
  g_test_add_func ("/install/man-pages-match-help", test_man_pages_match_help);
  g_test_add_func ("/install/man-page-matches-commands", test_man_page_matches_commands);
  g_test_add_func ("/install/editor-starts-its-game", test_editor_starts_its_game);
  g_test_add_func ("/install/campaigns-play", test_campaigns_play);

  int status = g_test_run ();
  g_free (RUN ("rm", "-r", scratch));
  return status;
}
