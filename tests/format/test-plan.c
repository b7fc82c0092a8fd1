#include "levels.h"

#include "format/level/plan-csv.h"

static DkPlan *
parse (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = bytes_of (text);

  return dk_plan_parse (bytes, "plan.csv", error);
}

static void
assert_commands (const DkPlan *plan, const DkCommand *wanted, guint count)
{
  g_assert_cmpuint (plan->commands->len, ==, count);
  for (guint i = 0; i < count; i++) {
    const DkCommand *found = &g_array_index (plan->commands, DkCommand, i);

    g_assert_cmpint (found->tick, ==, wanted[i].tick);
    g_assert_cmpint (found->action, ==, wanted[i].action);
    g_assert_cmpstr (found->tower, ==, wanted[i].tower);
    g_assert_true (found->x == wanted[i].x && found->y == wanted[i].y);
    g_assert_cmpint (found->value, ==, wanted[i].value);
  }
}

static void
test_every_action (void)
{
  static const char text[] = "time,action,tower,x,y,value\n"
                             "0,seed,,,,4294967295\n0,difficulty,,,,hard\n0,wave,,,,3\n"
                             "0,dragon,,,,manual\n0,gather,,,,on\n0,build,archer,4,7,\n"
                             "0.02,upgrade,archer,,,\n1,upgrade,,4,7,\n2,target,,4,7,weakest\n"
                             "3,call,,,,\n4,collect,,1,2,\n5,upgrade-dragon,,,,\n"
                             "31.5,fly,,-100,50,lightning+fire\n40,sell,,4,7,\n";
  static const DkCommand commands[] = {
      {0, DK_ACTION_DRAGON, .value = DK_DRAGON_MANUAL},
      {0, DK_ACTION_GATHER, .value = TRUE},
      {0, DK_ACTION_BUILD, "archer", 4, 7},
      {1, DK_ACTION_UPGRADE, "archer"},
      {60, DK_ACTION_UPGRADE, NULL, 4, 7},
      {120, DK_ACTION_TARGET, NULL, 4, 7, DK_TARGET_WEAKEST},
      {180, DK_ACTION_CALL},
      {240, DK_ACTION_COLLECT, NULL, 1, 2},
      {300, DK_ACTION_UPGRADE_DRAGON},
      {1890, DK_ACTION_FLY, NULL, -100, 50, DK_ATTACK_LIGHTNING | DK_ATTACK_FIRE},
      {2400, DK_ACTION_SELL, NULL, 4, 7},
  };
  g_autoptr (DkPlan) plan = parse (text, NULL);
  g_autofree char *printed = dk_plan_to_text (plan);

  g_assert_cmpuint (plan->setup.seed, ==, G_MAXUINT32);
  g_assert_cmpint (plan->setup.difficulty, ==, DK_DIFFICULTY_HARD);
  g_assert_cmpint (plan->setup.first_wave, ==, 2);
  assert_commands (plan, commands, G_N_ELEMENTS (commands));
  g_assert_cmpstr (printed, ==, text);
}

static void
test_spellings (void)
{
  static const char *const texts[] = {
      "time,action,tower,x,y\n0,build,archer,4,7\n31.5,sell,,4,7\n",
      "\xef\xbb\xbfTime, Action, Tower, X, Y\r\n\r\n0, Build, archer, 4.0, 7\r\n31.5,SELL,,4,7",
      "My plan\n\ntime;action;tower;x;y;;\n0;build;archer;4;7;;\n;;;;;;\n31,5;sell;;4;7;;\n",
      "time\taction\ttower\tx\ty\n0\tbuild\tarcher\t4\t7\n31.5\tsell\t\t4\t7\n",
      "'time','action','tower','x','y'\n'0','build','archer','4','7'\n'31.5','sell','','4','7'\n",
      "y,x,note,action,tower,time\n7,4,'late, cheap',sell,,31.5\n7,4,,build,archer,0\n",
      "0,build,archer,4,7\n#Then\n#9,call\n31.5,sell,,4,7\n",
  };
  static const DkCommand commands[] = {{0, DK_ACTION_BUILD, "archer", 4, 7},
                                       {1890, DK_ACTION_SELL, NULL, 4, 7}};

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    GError *error = NULL;
    g_autoptr (DkPlan) plan = parse (texts[i], &error);

    g_assert_no_error (error);
    g_assert_cmpuint (plan->setup.seed, ==, 1);
    assert_commands (plan, commands, G_N_ELEMENTS (commands));
  }
}

static void
test_errors (void)
{
  static const char *const cases[][2] = {
      {"0,jump,,,", "plan.csv: Row 2, column “action” holds “jump”"},
      {"-1,call,,,", "column “time” holds “-1”"},
      {"'1,234',call,,,", "column “time” holds “1,234”"},
      {"#REF!,call,,,", "column “time” holds “#REF!”"},
      {"1e99,call,,,", "column “time”"},
      {"0,build,,4,7", "column “tower”"},
      {"0,build,archer,4.5,7", "column “x” holds “4.5”"},
      {"0,sell,,4,", "column “y”"},
      {"0,fly,,101,0", "from -100 to 100"},
      {"0,target,,4,7,biggest", "first, last, nearest"},
      {"0,wave,,,,0", "column “value” holds “0”"},
      {"0,build,\xb4\xe5,4,7", "not UTF-8"},
  };
  GError *error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = g_strconcat ("time,action,tower,x,y\n", cases[i][0], NULL);

    g_assert_null (parse (text, &error));
    assert_error (&error, DK_ERROR_INVALID, cases[i][1]);
  }
  g_assert_null (parse (SMALL_MAP, &error));
  assert_error (&error, DK_ERROR_INVALID, "time,action,tower,x,y");
}

static void
test_save_then_load (void)
{
  static const char *const towers[] = {"archer", "弩 炮", "a,\"b\";c"};
  g_autofree char *path = dk_test_path ("新 plans/plan.csv");
  g_autoptr (DkPlan) plan = dk_plan_new ();
  DkRandom random = dk_random_seeded (1, 0);

  for (int tick = 0; tick < 20000000; tick += dk_random_below (&random, tick / 50 + 3))
    dk_plan_add (plan, (DkCommand){tick, DK_ACTION_BUILD, towers[dk_random_below (&random, 3)],
                                   dk_random_below (&random, 2048), tick % 2048});
  g_assert_true (dk_plan_save (plan, path, NULL, NULL));

  g_autoptr (DkPlan) loaded = dk_plan_load (path, NULL);
  assert_commands (loaded, (DkCommand *) plan->commands->data, plan->commands->len);
}

static void
test_odd_kind_names (void)
{
  static const char *const names[] = {
      " a", "a ", "a\nb", "a\r",  "=1+1", "+a",   "-a",        "@a",  "\ta",
      "",   "'",  "'=a",  "'tis", "'%20", "50% ", "a\xc2\xa0", "龙 ", "=a,\"b\"",
  };
  g_autoptr (DkPlan) plan = dk_plan_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    dk_plan_add (plan, (DkCommand){.action = DK_ACTION_BUILD, .tower = g_intern_string (names[i])});

  g_autofree char *text = dk_plan_to_text (plan);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (DkPlan) read = dk_plan_parse (bytes, "plan.csv", NULL);
  g_assert_false (g_regex_match_simple (",\"?[-=+@\t]", text, 0, 0));
  assert_commands (read, (DkCommand *) plan->commands->data, plan->commands->len);

  /* As earlier plans have it. */
  g_autoptr (GBytes) plain = g_bytes_new_static ("0,build,'tis,0,0\n0,build,=a,0,0", 31);
  g_autoptr (DkPlan) old = dk_plan_parse (plain, "plan.csv", NULL);
  g_assert_cmpstr (g_array_index (old->commands, DkCommand, 0).tower, ==, "'tis");
  g_assert_cmpstr (g_array_index (old->commands, DkCommand, 1).tower, ==, "=a");
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/plan/every-action", test_every_action);
  g_test_add_func ("/plan/spellings", test_spellings);
  g_test_add_func ("/plan/errors", test_errors);
  g_test_add_func ("/plan/save-then-load", test_save_then_load);
  g_test_add_func ("/plan/odd-kind-names", test_odd_kind_names);
  return g_test_run ();
}
