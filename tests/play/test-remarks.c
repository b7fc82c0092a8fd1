/* The balance report's models of players, and its remarks with their fixes. */
#include "levels.h"

#include "support/support.h"

#include "play/solver/balance.h"

static DkBalance *
measure (DkLevel *level)
{
  g_autoptr (DkBoard) board = dk_sketch_board (level);

  return dk_balance_measure (board, (DkSolveOptions){400, 0, 1, TRUE}, &(DkJob){0}, NULL);
}

static const DkRemark *
find_remark (const DkBalance *balance, const char *words)
{
  for (guint i = 0; i < balance->remarks->len; i++)
    if (strstr (((DkRemark *) balance->remarks->pdata[i])->text, words) != NULL)
      return balance->remarks->pdata[i];
  return NULL;
}

static void
assert_fix_works (const DkBalance *balance, const char *words)
{
  const DkRemark *remark = find_remark (balance, words);

  g_assert_nonnull (remark);
  g_assert_nonnull (remark->fixed);

  g_autoptr (DkBalance) fixed = measure (dk_level_copy (remark->fixed));
  g_assert_true (fixed->solution->won);
  g_assert_null (find_remark (fixed, words));
}

static void
test_spike_and_useless_tower (void)
{
  DkLevel *level =
      bends_level (1, "{'level': {'coins': 200}, 'tower': {'gunner': {'cost': 9000}}}");

  dk_waves_get (level->waves, 2)->hp_scale = 2.5;

  g_autoptr (DkBalance) balance = measure (level);
  g_assert_nonnull (find_remark (balance, "Gunner is never worth building"));
  assert_fix_works (balance, "Wave 3 is a spike");
  g_assert_cmpint (balance->without_dragon->difficulty, >, balance->solution->difficulty);
}

static void
test_a_locked_wave_gets_no_fix (void)
{
  DkLevel *level = bends_level (1, NULL);

  dk_waves_get (level->waves, 2)->hp_scale = 3;
  dk_waves_get (level->waves, 2)->locked = TRUE;

  g_autoptr (DkBalance) balance = measure (level);
  g_assert_null (find_remark (balance, "Wave 3 is a spike")->fixed);
}

static void
test_boss_that_walks_through (void)
{
  DkLevel *level =
      bends_level (0.6, "{'enemy': {'ogre': {'hp': 30000, 'boss': true, 'damage': 1}}}");

  dk_wave_add_spawn (dk_waves_get (level->waves, 4), 1, 1, "ogre");

  g_autoptr (DkBalance) balance = measure (level);
  g_assert_nonnull (find_remark (balance, "Wave 5 is a spike: a boss walks through"));
}

static void
test_unused_branch (void)
{
  DkLevel *level = dk_sketch_level ("1>F>>>>>>>>H\n..>>>>>>>^..\n............",
                                    "Slim+1 Slim+1|Slim+1 Goblin+1|Slim+1", NULL);

  for (guint w = 0; w < level->waves->len; w++)
    for (guint i = 0; i < dk_waves_get (level->waves, w)->spawns->len; i++)
      dk_wave_spawn (dk_waves_get (level->waves, w), i)->branch = DK_DIRECTION_RIGHT;

  g_autoptr (DkBalance) balance = measure (level);
  assert_fix_works (balance, "fork at cell 2,0 never matters");
}

static void
test_skill_makes_a_curve (void)
{
  g_autoptr (DkBalance) balance = measure (bends_level (2, NULL));
  const DkSkillPoint *curve = balance->skill_curve;
  int between = 0;

  for (int i = 0; i < DK_N_SKILLS; i++) {
    between += curve[i].win_rate > 0 && curve[i].win_rate < 1;
    g_assert_true (i == 0 || curve[i].skill > curve[i - 1].skill);
    g_assert_true ((curve[i].usual_wave < 0) == (curve[i].win_rate == 1));
  }
  g_assert_cmpint (between, >=, 1);
  g_assert_cmpfloat (curve[0].win_rate + 0.5, <, curve[DK_N_SKILLS - 1].win_rate);
  g_assert_cmpfloat (balance->win_rates[DK_PLAYER_EXPERT], >,
                     balance->win_rates[DK_PLAYER_CARELESS]);
  g_assert_cmpfloat (balance->forgiveness.late, >, 0);
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/remarks/spike-and-useless-tower", test_spike_and_useless_tower);
  g_test_add_func ("/remarks/a-locked-wave-gets-no-fix", test_a_locked_wave_gets_no_fix);
  g_test_add_func ("/remarks/boss-that-walks-through", test_boss_that_walks_through);
  g_test_add_func ("/remarks/unused-branch", test_unused_branch);
  g_test_add_func ("/remarks/skill-makes-a-curve", test_skill_makes_a_curve);
  return g_test_run ();
}
