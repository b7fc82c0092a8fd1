#include "logic/moles.h"
#include "support/support.h"

#include <json-glib/json-glib.h>

static void
test_scheduler_gives_the_known_answer (void)
{
  g_autofree char *moles_path = dk_test_source ("tests/cases/moles.csv");
  g_autofree char *answer_path = dk_test_source ("tests/cases/expected.json");
  g_autofree char *text = dk_test_read (moles_path);
  g_autofree char *answer_text = dk_test_read (answer_path);
  g_autoptr (JsonNode) answers = json_from_string (answer_text, NULL);
  JsonObject *answer = json_object_get_object_member (json_node_get_object (answers), "scheduler");
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  DkMole moles[DK_MOLE_COUNT];
  DkMallet mallet;

  for (int i = 0; i < DK_MOLE_COUNT; i++) {
    g_auto (GStrv) fields = g_strsplit (lines[i + 1], ",", -1);
    int numbers[4];

    for (int field = 0; field < 4; field++)
      numbers[field] = (int) g_ascii_strtoll (fields[field], NULL, 10);
    moles[i] = (DkMole){numbers[0], numbers[1], numbers[2], numbers[3]};
  }
  dk_mallet_init_computer (&mallet, moles, 0);
  dk_mallet_advance (&mallet, DK_MOLE_ROUND_MS + 1000);
  g_assert_cmpint (mallet.hits, ==, json_object_get_int_member (answer, "hits"));
  g_assert_cmpint (mallet.score, ==, json_object_get_int_member (answer, "score"));
  g_assert_cmpfloat_with_epsilon (dk_mallet_mean_reaction (&mallet, mallet.hits, DK_MOLE_COUNT),
                                  json_object_get_double_member (answer, "mean_reaction_ms"), 0.05);
  g_assert_cmpfloat_with_epsilon (dk_mallet_mean_reaction (&mallet, mallet.hits, DK_MOLE_TREND),
                                  json_object_get_double_member (answer, "mean_of_last_5_ms"),
                                  0.05);
}

static void
test_mallet_takes_its_time (void)
{
  DkMole moles[DK_MOLE_COUNT] = {{100, 4, 30, 800}, {100, 9, 50, 800}, {29900, 9, 70, 800}};
  DkMallet mallet;

  dk_mallet_init (&mallet, moles);
  dk_mallet_advance (&mallet, 300);
  dk_mallet_order (&mallet, 4);
  dk_mallet_order (&mallet, 9);
  dk_mallet_advance (&mallet, 599);
  g_assert_cmpint (mallet.hits, ==, 0);
  dk_mallet_advance (&mallet, 600);
  g_assert_cmpint (mallet.score, ==, 30);
  g_assert_cmpint (mallet.reactions[0], ==, 500);

  /* The second strike lands at 950, when its mole has gone. */
  dk_mallet_advance (&mallet, DK_MOLE_ROUND_MS - 1);
  g_assert_cmpint (mallet.empty_swings, ==, 1);

  dk_mallet_order (&mallet, 9);
  dk_mallet_order (&mallet, 9);
  dk_mallet_advance (&mallet, DK_MOLE_ROUND_MS + 1000);
  g_assert_cmpint (mallet.score, ==, 100);
  g_assert_cmpint (mallet.empty_swings, ==, 1);
}

static void
test_deals_are_fair_and_the_rival_can_be_beaten (void)
{
  for (guint32 seed = 0; seed < 20; seed++) {
    DkMole moles[DK_MOLE_COUNT];
    DkMallet perfect, rival;

    dk_moles_deal (moles, seed);
    for (int i = 0; i < DK_MOLE_COUNT; i++) {
      g_assert_true (moles[i].score >= 10 && moles[i].score <= 100);
      g_assert_true (moles[i].stays >= 800 && moles[i].stays <= 2000);
      for (int j = 0; j < i; j++)
        g_assert_true (moles[j].hole != moles[i].hole ||
                       moles[j].appears + moles[j].stays < moles[i].appears);
    }
    dk_mallet_init_computer (&perfect, moles, 0);
    dk_mallet_init_computer (&rival, moles, 420);
    dk_mallet_advance (&perfect, DK_MOLE_ROUND_MS + 1000);
    dk_mallet_advance (&rival, DK_MOLE_ROUND_MS + 1000);
    g_assert_cmpint (perfect.hits, >=, DK_MOLE_COUNT - 1);
    g_assert_cmpint (rival.hits, >, DK_MOLE_COUNT / 2);
    g_assert_cmpint (rival.score, <, perfect.score);
  }
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/moles/known-answer", test_scheduler_gives_the_known_answer);
  g_test_add_func ("/moles/mallet", test_mallet_takes_its_time);
  g_test_add_func ("/moles/deals", test_deals_are_fair_and_the_rival_can_be_beaten);
  return g_test_run ();
}
