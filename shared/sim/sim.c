#include "sim/parts.h"

#include <string.h>

/* In estimated nanoseconds. */
#define PATIENCE (1000 * 1000)

#define POOL_FILL(pool, wanted, byte)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    POOL_RESERVE (pool, wanted);                                                                   \
    (pool).count = (wanted);                                                                       \
    memset ((pool).items, byte, (pool).count * sizeof *(pool).items);                              \
  }                                                                                                \
  G_STMT_END

#define POOL_ASSIGN(pool)                                                                          \
  G_STMT_START                                                                                     \
  {                                                                                                \
    POOL_RESERVE (sim->pool, source->pool.count);                                                  \
    sim->pool.count = source->pool.count;                                                          \
    sim->pool.unused = source->pool.unused;                                                        \
    if (sim->pool.count > 0)                                                                       \
      memcpy (sim->pool.items, source->pool.items, sim->pool.count * sizeof *sim->pool.items);     \
  }                                                                                                \
  G_STMT_END

#define FOR_EACH_POOL(X)                                                                           \
  X (enemies);                                                                                     \
  X (towers);                                                                                      \
  X (covers);                                                                                      \
  X (shots);                                                                                       \
  X (drops);                                                                                       \
  X (waves);                                                                                       \
  X (nodes);                                                                                       \
  X (kinds);                                                                                       \
  X (tower_at);                                                                                    \
  X (steps);                                                                                       \
  X (credits);                                                                                     \
  X (shares);                                                                                      \
  X (affected);                                                                                    \
  X (soldiers);                                                                                    \
  X (pending);                                                                                     \
  X (spells);                                                                                      \
  X (guards);                                                                                      \
  X (happened);                                                                                    \
  X (changes)
#define POOL_FREE(pool) g_free (sim->pool.items)

DkSim *
dk_sim_new (const DkBoard *board, DkSetup setup, double toughness)
{
  const DkLevelRules *rules = &board->rules->level;
  const double health[DK_N_DIFFICULTIES] = {rules->easy_health, 1, rules->hard_health};
  DkSim *sim = g_new0 (DkSim, 1);

  sim->board = dk_board_ref (board);
  sim->enemies.unused = sim->towers.unused = sim->shots.unused = sim->affected.unused = -1;
  POOL_FILL (sim->nodes, board->n_nodes, 0xff);
  POOL_FILL (sim->kinds, board->rules->n_towers, 0);
  POOL_FILL (sim->tower_at, board->width * board->height, 0);
  if (board->has_ways) {
    POOL_FILL (sim->credits, board->n_nodes, 0);
    POOL_FILL (sim->shares, board->n_nodes, 0);
    dk_ways_start (sim);
  }
  if (board->rules->n_spells > 0)
    POOL_FILL (sim->spells, board->rules->n_spells, 0);
  if (rules->guards)
    POOL_FILL (sim->guards, (int) board->routes->routes->len, 0);
  if (board->events.count > 0)
    POOL_FILL (sim->happened, board->events.count, 0);
  sim->game.pending_at = DK_NEVER;
  sim->game.parts_due_at = board->has_parts ? PULSE_TICKS
                           : board->classic ? STALEMATE_TICKS
                                            : DK_NEVER;
  if (board->has_open_ground) {
    POOL_FILL (sim->steps, board->width * board->height, 0);
    memcpy (sim->steps.items, board->steps, sim->steps.count * sizeof (gint32));
  }
  memset (&sim->game.enemy_wheel, 0xff, sizeof (DkTimingWheel));
  sim->game.tower_wheel = sim->game.shot_wheel = sim->game.enemy_wheel;
  sim->game.random = dk_random_seeded (setup.seed, 0);
  sim->game.toughness = toughness * health[setup.difficulty];
  sim->game.home_hp = dk_thousandths (rules->home_hp);
  sim->game.status.home_hp = rules->home_hp;
  sim->game.status.coins = rules->coins;
  dk_dragon_go_home (sim);
  dk_drops_start (sim);
  dk_waves_start (sim, setup.first_wave);
  return sim;
}

DkSim *
dk_sim_copy (const DkSim *sim)
{
  DkSim *copy = g_new0 (DkSim, 1);

  copy->board = dk_board_ref (sim->board);
  dk_sim_assign (copy, sim);
  return copy;
}

void
dk_sim_assign (DkSim *sim, const DkSim *source)
{
  sim->game = source->game;
  FOR_EACH_POOL (POOL_ASSIGN);
}

void
dk_sim_free (DkSim *sim)
{
  if (sim == NULL)
    return;
  FOR_EACH_POOL (POOL_FREE);
  POOL_FREE (found);
  POOL_FREE (meetings);
  dk_board_unref (sim->board);
  g_free (sim);
}

void
dk_sim_set_toughness (DkSim *sim, double toughness)
{
  sim->game.toughness = toughness;
}

void
dk_sim_even_out_luck (DkSim *sim)
{
  sim->game.luck_is_even = TRUE;
  sim->game.luck = DK_ONE / 2;
}

void
dk_sim_listen (DkSim *sim, GArray *events)
{
  sim->events = events;
}

void
dk_sim_watch (DkSim *sim, DkGiveUp give_up, gconstpointer data)
{
  sim->give_up = give_up;
  sim->give_up_data = data;
  sim->patience = 0;
  dk_sim_toil (sim, 0);
}

gboolean
dk_sim_toil (DkSim *sim, int nanoseconds)
{
  if ((sim->patience -= nanoseconds) > 0)
    return TRUE;
  sim->abandoned |= sim->give_up != NULL && sim->give_up (sim->give_up_data);
  sim->patience = sim->abandoned ? 0 : PATIENCE;
  if (sim->abandoned)
    sim->game.status.outcome = DK_OUTCOME_LOST;
  return !sim->abandoned;
}

void
dk_sim_emit (DkSim *sim, DkEventType type, int kind, int slot, double amount, DkFound at)
{
  DkEvent event = {type, dk_now (sim), kind, slot, amount, in_tiles (at.x), in_tiles (at.y)};

  g_array_append_val (sim->events, event);
}

void
dk_sim_emit_line (DkSim *sim, DkEventType type, int kind, DkFound from, DkFound to)
{
  if (sim->events == NULL)
    return;
  dk_sim_emit (sim, type, kind, -1, 0, from);
  g_array_index (sim->events, DkEvent, sim->events->len - 1).to_x = in_tiles (to.x);
  g_array_index (sim->events, DkEvent, sim->events->len - 1).to_y = in_tiles (to.y);
}

void
dk_sim_earn (DkSim *sim, gint64 coins)
{
  sim->game.status.coins += coins;
  sim->game.status.coins_earned += coins;
  if (sim->waves.count > 0)
    sim->waves.items[sim->waves.count - 1].coins += coins;
}

void
dk_sim_spend (DkSim *sim, gint64 coins)
{
  sim->game.status.coins -= coins;
  sim->game.status.coins_spent += coins;
}

void
dk_sim_hurt_home (DkSim *sim, gint64 damage)
{
  sim->game.home_hp = MAX (0, sim->game.home_hp - damage);
  sim->game.status.home_hp = (sim->game.home_hp + DK_ONE - 1) / DK_ONE;
  if (sim->game.home_hp == 0)
    sim->game.status.outcome = DK_OUTCOME_LOST;
}

void
dk_sim_win (DkSim *sim)
{
  const DkLevelRules *rules = &sim->board->rules->level;
  DkStatus *status = &sim->game.status;
  gsize count = 0;
  const double *bars = g_variant_get_fixed_array (rules->stars, &count, sizeof (double));

  status->outcome = DK_OUTCOME_WON;
  status->stars = 1;
  for (gsize i = 0; i < 2; i++) {
    double bar = bars[MIN (i, count - 1)];

    status->stars += rules->stars_by == DK_STARS_BY_HEALTH
                         ? sim->game.home_hp >= dk_thousandths (bar * rules->home_hp)
                         : status->towers_lost <= bar;
  }
  status->stars = MAX (1, status->stars - (status->guards_used > 0));
}

void
dk_sim_advance (DkSim *sim, int ticks)
{
  struct DkGame *game = &sim->game;
  int end = game->status.tick + MIN (ticks, DK_LAST_TICK - game->status.tick);

  /* Players look at the board between calls. */
  dk_sim_toil (sim, 256 + 16 * game->status.enemies);
  while (game->status.tick < end && game->status.outcome == DK_OUTCOME_RUNNING) {
    int now = ++game->status.tick;

    if (dk_timing_wheel_is_due (&game->enemy_wheel, now))
      dk_enemies_run (sim);
    if (now >= game->cursor.due_at)
      dk_waves_run (sim);
    if (dk_timing_wheel_is_due (&game->tower_wheel, now))
      dk_towers_run (sim);
    if (dk_timing_wheel_is_due (&game->shot_wheel, now))
      dk_shots_run (sim);
    if (game->dragon.mode != DK_DRAGON_OFF)
      dk_dragon_run (sim);
    if (now >= game->drops_due_at)
      dk_drops_run (sim);
    if (now >= game->parts_due_at)
      dk_parts_run (sim);
  }
}

const DkBoard *
dk_sim_get_board (const DkSim *sim)
{
  return sim->board;
}

const DkStatus *
dk_sim_status (const DkSim *sim)
{
  return &sim->game.status;
}

const char *
dk_outcome_name (DkOutcome outcome)
{
  static const char *const names[] = {"running", "won", "lost"};

  return names[outcome];
}
