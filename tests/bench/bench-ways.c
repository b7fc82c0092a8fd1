/* What forks and open ground cost. */
#include "support/measure.h"
#include "support/sketch.h"

#include "play/match/match.h"
#include "play/solver/solver.h"

#define BUILDS 2000
#define RULES(coins)                                                                               \
  "{'level': {'coins': " coins ", 'home_hp': 1000000}, 'tower': {'archer': {'cost': 10}}}"

static DkLevel *
make_field (int width, int height, const char *config)
{
  g_autoptr (GString) map = g_string_new (NULL);
  g_autofree char *row = g_strnfill (width, 'o');

  for (int y = 0; y < height; y++)
    g_string_append_printf (map, "%s%c%s%c", y > 0 ? "\n" : "", y == height / 2 ? '1' : '.', row,
                            y == height / 2 ? 'H' : '.');
  return dk_sketch_level (map->str, "Goblin", config);
}

/* Walls that make the way wind, and so move much of the field; then towers at random. */
static DkCell
choose_site (int number, DkRandom *random)
{
  const int wall = number / 127, along = number % 127;

  if (number < BUILDS / 2)
    return (DkCell){120 - wall * 8, wall % 2 == 0 ? along : 127 - along};
  return (DkCell){dk_random_between (random, 1, 128), dk_random_below (random, 128)};
}

static void
time_rerouting (void)
{
  DkLevel *level = make_field (128, 128, RULES ("10000000"));
  DkRandom random = dk_random_seeded (1, 0);
  double times[BUILDS];

  for (int i = 1; i < 2000; i++)
    dk_wave_add_spawn (dk_waves_get (level->waves, 0), 0.01, 1, "Goblin");

  g_autoptr (DkSim) sim = dk_sketch_sim (level);
  dk_sketch_play (sim, 21);
  for (int i = 0; i < BUILDS; i++) {
    const DkCell cell = choose_site (i, &random);
    const double started = dk_thread_ms ();

    dk_sim_command (sim, &(DkCommand){0, DK_ACTION_BUILD, "archer", cell.x, cell.y});
    times[i] = dk_thread_ms () - started;
  }
  g_print ("A tower on 128x128 with %d enemies: %.3f ms; 99%% within %.3f; worst %.3f\n",
           dk_sim_status (sim)->enemies, dk_percentile (times, BUILDS, 50),
           dk_percentile (times, BUILDS, 99), dk_percentile (times, BUILDS, 100));
}

static void
time_forks (void)
{
  for (int forks = 0; forks <= 100; forks += 100) {
    g_autoptr (GString) top = g_string_new ("1"), bottom = g_string_new (".");

    for (int i = 0; i < (forks > 0 ? forks : 167); i++) {
      g_string_append (top, forks > 0 ? "F>>" : ">>>");
      g_string_append (bottom, forks > 0 ? ">^." : "...");
    }

    g_autofree char *map = g_strconcat (top->str, "H\n", bottom->str, ".", NULL);
    g_autoptr (DkLevel) level = dk_sketch_level (map, "Slim", NULL);
    const double started = dk_thread_ms ();
    for (int i = 0; i < 1000; i++)
      dk_routes_free (dk_routes_trace (level->map, level->rules));
    g_print ("Tracing 500 cells with %d forks in a row: %.1f µs\n", forks,
             dk_thread_ms () - started);
  }
}

static void
time_mazes (void)
{
  static const struct {
    int width, height;
    const char *config;
  } fields[] = {{20, 12, RULES ("600")}, {40, 24, RULES ("2400")}, {128, 128, RULES ("10000")}};

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++) {
    g_autoptr (DkBoard) board =
        dk_sketch_board (make_field (fields[i].width, fields[i].height, fields[i].config));
    DkSolveOptions options = DK_SOLVE_OPTIONS_DEFAULT;
    const double started = dk_now_ms ();

    options.games = DK_SOLVE_QUICK;

    g_autoptr (DkSolution) solution = dk_solve (board, options, &(DkJob){1}, NULL);
    const double took = dk_now_ms () - started;
    g_autoptr (DkMatch) match = dk_match_new (board, solution->plan);
    dk_match_finish (match);
    g_print ("First verdict on %dx%d: %.0f ms; %d towers make the way %d cells for %d\n",
             fields[i].width, fields[i].height, took,
             dk_sim_status (dk_match_get_sim (match))->towers,
             dk_sim_get_route_length (dk_match_get_sim (match), 0), fields[i].width + 2);
  }
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/ways/rerouting", time_rerouting);
  g_test_add_func ("/ways/forks", time_forks);
  g_test_add_func ("/ways/mazes", time_mazes);
  return g_test_run ();
}
