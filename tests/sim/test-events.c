#include "support/sketch.h"
#include "support/support.h"

#include "check/check.h"
#include "model/event-text.h"

#define RULES(events, more)                                                                        \
  "{'level': {'coins': 100, 'home_hp': 10, 'events': [" events "]}, 'enemy': {'slim': {'speed': "  \
  "1, 'hp': 10, 'bounty': 0}" more                                                                 \
  "}, 'tower': {'archer': {'cost': 0}}, 'effect': {'e': {'speed': 0}}, 'spell': {'s': {}}}"
#define PAYS(when) RULES ("{" when ", 'do': {'action': 'coins', 'coins': 1}}", "")
#define AT_ONCE(deeds) RULES ("{'when': 'time', 'seconds': 1, 'do': [" deeds "]}", "")
#define FORK "1F>>>H\n.>>>>^"

/* Two waves of two slimes on a road of 10, all of which leak unless a tower is @built. */
static void
test_triggers (void)
{
  static const struct {
    const char *rules;
    gboolean built;
    int times;
  } cases[] = {
      {PAYS ("'when': 'wave_starts', 'wave': 2, 'times': 9"), FALSE, 1},
      {PAYS ("'when': 'wave_cleared', 'wave': 0, 'times': 9"), FALSE, 2},
      {PAYS ("'when': 'time', 'seconds': 3, 'times': 99"), FALSE, 6},
      {PAYS ("'when': 'enemy_dies', 'enemy': 'Slim', 'times': 3"), TRUE, 3},
      {PAYS ("'when': 'enemy_dies', 'enemy': 'goblin', 'times': 3"), TRUE, 0},
      {PAYS ("'when': 'enemy_arrives', 'region': [3, 4, 4, 1], 'times': 9"), FALSE, 4},
      {PAYS ("'when': 'enemy_arrives', 'region': [9, 4, 1, 1], 'times': 9"), FALSE, 4},
      {PAYS ("'when': 'dragon_arrives', 'region': [8, 3, 2, 2], 'times': 9"), FALSE, 1},
      {PAYS ("'when': 'health_falls', 'health': 9, 'times': 9"), FALSE, 1},
      {PAYS ("'when': 'tower_built', 'times': 9"), TRUE, 1},
      {PAYS ("'when': 'enemy_dies', 'times': 9, 'if': [{'measure': 'wave', 'amount': 2}, "
             "{'measure': 'kills', 'is': 'below', 'amount': 4}]"),
       TRUE, 1},
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (DkSim) sim =
        dk_sketch_sim (dk_sketch_road (10, "Slim Slim+1|Slim Slim+1", cases[i].rules));

    g_test_message ("%s", cases[i].rules);
    dk_sketch_send (sim, (DkCommand){.action = DK_ACTION_DRAGON, .value = DK_DRAGON_MANUAL});
    if (cases[i].built)
      dk_sketch_build (sim, "archer", 3, 3);
    dk_sketch_play (sim, 60);
    g_assert_cmpint (dk_sim_status (sim)->outcome, ==, DK_OUTCOME_WON);
    g_assert_cmpint (dk_sim_status (sim)->coins - 100, ==, cases[i].times);
  }
}

static DkLevel *
make_gated (const char *map, const char *rules)
{
  DkLevel *level = dk_sketch_level (map, "Slim Slim+1|Slim Slim+1", rules);

  dk_sketch_shares (level, (DkCell){1, 0}, 1, 0);
  return level;
}

#define GATE                                                                                       \
  RULES ("{'when': 'wave_cleared', 'do': {'action': 'gate', 'at': [1, 0], 'right': 0}}", "")

static void
test_a_gate (void)
{
  g_autoptr (DkBoard) board = dk_sketch_board (make_gated (FORK, GATE));
  g_autoptr (DkSim) sim = dk_sim_new (board, DK_SETUP_DEFAULT, 1);
  g_autoptr (DkSim) late = dk_sim_new (board, (DkSetup){1, DK_DIFFICULTY_NORMAL, 1}, 1);

  dk_sketch_play (sim, 3.5);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 1).y + dk_sketch_enemy (sim, 2).y, ==, 1);
  dk_sketch_play (sim, 6);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 3).y + dk_sketch_enemy (sim, 4).y, ==, 3);
  g_assert_cmpuint (dk_sim_get_shut_exits (late, (DkCell){1, 0}), ==, DK_EXIT (DK_DIRECTION_RIGHT));
}

static void
test_sites_and_kinds_open (void)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (dk_sketch_level (
      "1>>>>H\n.T....", "Slim",
      AT_ONCE (
          "{'action': 'open_sites', 'region': [1, 1, 2, 1]}, {'action': 'close_sites', 'region': "
          "[2, 1, 1, 1]}, "
          "{'action': 'allow_tower', 'tower': 'gunner'}, {'action': 'allow_spell', 'spell': 's'}, "
          "{'action': 'repaint', 'region': [4, 1, 1, 1], 'tile': 3}, {'action': 'effect', "
          "'effect': 'e'}")));
  const DkCommand commands[] = {{0, DK_ACTION_BUILD, "archer", 1, 1},
                                {0, DK_ACTION_BUILD, "gunner", 3, 1},
                                {0, DK_ACTION_CAST, "s"}};

  for (int after = FALSE; after <= TRUE; after++) {
    for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
      g_assert_cmpint (dk_sim_allows (sim, &commands[i]) == DK_ACCEPTED, ==, after);
    g_assert_cmpint (dk_sim_site_at (sim, (DkCell){2, 1}) == DK_SITE_NONE, ==, after);
    dk_sketch_play (sim, 1);
  }

  g_autoptr (DkMap) map = dk_sim_dup_map (sim);
  g_assert_cmpint (dk_map_get (map, DK_LAYER_TERRAIN, (DkCell){4, 1}), ==, 3);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 1).speed, ==, 0);
}

static void
test_how_events_end_a_game (void)
{
  static const struct {
    const char *rules;
    DkOutcome outcome;
    int kills;
  } cases[] = {
      {AT_ONCE ("{'action': 'win'}"), DK_OUTCOME_WON, 0},
      {AT_ONCE ("{'action': 'lose'}"), DK_OUTCOME_LOST, 0},
      {RULES ("{'when': 'wave_cleared', 'do': {'action': 'spawn', 'enemy': 'slim', 'count': 3, "
              "'interval': 20}}",
              ""),
       DK_OUTCOME_WON, 4},
      /* It sets itself off. */
      {RULES ("{'when': 'enemy_dies', 'times': 40, 'do': {'action': 'spawn', 'enemy': 'slim'}}",
              ""),
       DK_OUTCOME_WON, 41},
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (DkSim) sim = dk_sketch_sim (dk_sketch_road (10, "Slim", cases[i].rules));

    dk_sketch_build (sim, "archer", 6, 3);
    dk_sketch_play (sim, 600);
    g_assert_cmpint (dk_sim_status (sim)->outcome, ==, cases[i].outcome);
    g_assert_cmpint (dk_sim_status (sim)->kills, ==, cases[i].kills);
  }
}

static void
test_problems (void)
{
  static const struct {
    const char *map, *rules, *code;
  } cases[] = {
      {"1F>>>H\n.>>>..", GATE, "dead-end"},
      {FORK, AT_ONCE ("{'action': 'gate', 'at': [2, 0]}"), "dead-reference"},
      {FORK, AT_ONCE ("{'action': 'gate', 'at': [1, 0], 'right': 0, 'down': 0}"), "dead-reference"},
      {FORK, AT_ONCE ("{'action': 'repaint', 'region': [5, 0, 2, 1]}"), "dead-reference"},
      {FORK, AT_ONCE ("{'action': 'spawn', 'enemy': 'slim', 'point': 2}"), "dead-reference"},
      {FORK, AT_ONCE ("{'action': 'spawn'}"), "dead-reference"},
      {FORK, AT_ONCE ("{'action': 'spawn', 'enemy': 'yeti'}"), "unknown-enemy"},
      {FORK, AT_ONCE ("{'action': 'effect', 'effect': 'gloom'}"), "dead-reference"},
      {FORK, PAYS ("'when': 'wave_starts', 'wave': 3"), "idle-event"},
      {FORK, PAYS ("'when': 'time', 'times': 1001"), "bad-value"},
      {FORK, RULES ("", ", 'a': {'phases': {'summons': 'b'}}, 'b': {'phases': {'becomes': 'a'}}"),
       "endless-rule"},
      {FORK, "{'tower': {'a': {'promotions': 'b'}, 'b': {'promotions': 'a'}}}", "endless-rule"},
      {FORK, "{'level': {'towers': ['archer', 'wall']}}", "walks-through"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (DkLevel) level = make_gated (cases[i].map, cases[i].rules);
    g_autoptr (DkRoutes) routes = dk_routes_trace (level->map, level->rules);
    g_autoptr (GPtrArray) problems = dk_check_level (level, routes);
    int found = 0;

    for (guint p = 0; p < problems->len; p++)
      found += g_str_equal (dk_problem_code_name (((DkProblem *) problems->pdata[p])->code),
                            cases[i].code);
    g_test_message ("%s", cases[i].rules);
    g_assert_cmpint (found, >, 0);
  }
}

static void
test_sentence (void)
{
  g_autoptr (DkLevel) level =
      make_gated (FORK, PAYS ("'when': 'enemy_arrives', 'enemy': 'slim', 'region': [1, 0, 2, 2], "
                              "'if': {'measure': 'coins', 'is': 'below', 'amount': 9}"));
  g_autofree char *text = dk_event_describe (level->rules, level->rules->level.events.items);

  g_assert_cmpstr (text, ==,
                   "When Slime reaches 1,0–2,1, if the number of coins is below 9: give 1 coin.");
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/events/triggers", test_triggers);
  g_test_add_func ("/events/a-gate", test_a_gate);
  g_test_add_func ("/events/sites-and-kinds-open", test_sites_and_kinds_open);
  g_test_add_func ("/events/how-events-end-a-game", test_how_events_end_a_game);
  g_test_add_func ("/events/problems", test_problems);
  g_test_add_func ("/events/sentence", test_sentence);
  return g_test_run ();
}
