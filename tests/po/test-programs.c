/* The three programs, as a shell starts them in other locales. */
#include "support/support.h"

#include "base/paths.h"

#include <glib/gstdio.h>
#include <locale.h>

#define ENGLISH "C.UTF-8"
#define CHINESE "zh_CN.UTF-8"
#define COMMA "de_DE.UTF-8"

/* Runs a command line in a folder named after @locale. Returns its output and then its errors. */
static char *
run (const char *locale, int status, const char *line)
{
  g_autofree char *folder = dk_test_path (locale), *out = NULL, *err = NULL;
  g_auto (GStrv) argv = NULL;

  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));
  g_autofree char *name = argv[0];
  argv[0] = dk_program_path (name);
  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_cmpint (g_chdir (folder), ==, 0);
  g_setenv ("LC_ALL", locale, TRUE);

  int got = dk_test_run ((const char *const *) argv, &out, &err);
  if (got != status)
    g_error ("“%s” ended with %d, not %d:\n%s%s", line, got, status, out, err);
  return g_strconcat (out, err, NULL);
}

static void
assert_says (const char *locale, int status, const char *line, const char *wanted)
{
  g_autofree char *said = run (locale, status, line);

  g_assert_cmpstr (strstr (said, wanted) != NULL ? wanted : said, ==, wanted);
}

static void
test_help (void)
{
  assert_says (CHINESE, 0, "dragonkeep --help", "从这一波开始");
  assert_says (CHINESE, 0, "dragonkeep-editor --help", "显示版本");
  assert_says (CHINESE, 0, "dragonkeep-cli --help", "列出关卡或战役的问题");
  assert_says (CHINESE, 0, "dragonkeep-cli solve --help", "最多进行这么多局");
}

static void
test_messages (void)
{
  assert_says (CHINESE, 0, "dragonkeep-cli new '空 白' --template blank", "已写入 空 白。");
  assert_says (CHINESE, 1, "dragonkeep-cli check '空 白'", "本关没有波次。");
  assert_says (CHINESE, 1, "dragonkeep '空 白' --exit-when-over", "本关没有波次。");
  assert_says (CHINESE, 2, "dragonkeep-cli check '没 有'", "没有这个文件或文件夹。");
}

/* Makes, tunes, converts and plays a level. Returns the JSON that was printed, less timings. */
static char *
work_in (const char *locale)
{
  static const char *const lines[] = {
      "dragonkeep-cli new '我的 关卡' --size 12x10 --json",
      "dragonkeep-cli tune '我的 关卡' '调校 后' --difficulty easy --json",
      "dragonkeep-cli convert '调校 后' '地 图.tmx' --json",
      "dragonkeep-cli convert '地 图.tmx' '导 入' --json",
      "dragonkeep-cli convert '导 入' '经 典' --classic --json",
      "dragonkeep-cli render '导 入' '图 片.png' --json",
      "dragonkeep-cli simulate '导 入' --guardian auto --save-plan '方案.csv' --json",
      "dragonkeep-cli simulate '导 入' --plan '方案.csv' --json",
      "dragonkeep '导 入' --plan '方案.csv' --speed 1024 --exit-when-over",
  };
  g_autoptr (GRegex) timing = g_regex_new ("\"sim_seconds\":[-.\\de]+", 0, 0, NULL);
  g_autoptr (GString) said = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++) {
    g_autofree char *part = run (locale, 0, lines[i]);

    g_string_append (said, part);
  }
  return g_regex_replace_literal (timing, said->str, -1, 0, "", 0, NULL);
}

static void
test_decimal_comma (void)
{
  g_autofree char *english = dk_test_path (ENGLISH), *comma = dk_test_path (COMMA);
  g_autofree char *wanted = work_in (ENGLISH), *said = work_in (COMMA), *differences = NULL;

  g_assert_nonnull (setlocale (LC_NUMERIC, COMMA));
  g_assert_cmpstr (localeconv ()->decimal_point, ==, ",");
  g_assert_nonnull (strstr (wanted, "\"state_hash\""));
  g_assert_cmpstr (said, ==, wanted);

  int status =
      dk_test_run ((const char *[]){"diff", "-r", english, comma, NULL}, &differences, NULL);
  g_assert_cmpstr (differences, ==, "");
  g_assert_cmpint (status, ==, 0);
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/programs/help", test_help);
  g_test_add_func ("/programs/messages", test_messages);
  g_test_add_func ("/programs/decimal-comma", test_decimal_comma);
  return g_test_run ();
}
