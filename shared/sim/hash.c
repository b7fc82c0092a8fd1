#include "sim/state.h"

static guint64
digest (const gint64 *values, gsize count)
{
  guint64 hash = count;

  for (gsize i = 0; i < count; i++)
    hash = dk_mix (hash + (guint64) values[i]) + i;
  return hash;
}

#define DIGEST(...) digest ((gint64[]){__VA_ARGS__}, G_N_ELEMENTS (((gint64[]){__VA_ARGS__})))

/* It covers what the rules speak of, and not slots, alarms or lists: the digests of things are
 * summed, so recorded games keep their hashes when the bookkeeping changes. */
guint64
dk_sim_hash (const DkSim *sim)
{
  const DkStatus *status = &sim->game.status;
  const DkDragon *dragon = &sim->game.dragon;
  guint64 hash =
      DIGEST (status->outcome, status->tick, sim->game.home_hp, status->coins, status->score,
              status->kills, status->leaks, status->waves_started, status->waves_cleared,
              status->towers_lost, sim->game.health_taken, (gint64) sim->game.random.state);

  hash += DIGEST (dragon->x, dragon->y, dragon->hp, dragon->level, dragon->damage, dragon->back_at);
  for (int i = 0; i < sim->enemies.count; i++) {
    const DkEnemy *enemy = &sim->enemies.items[i];

    if (enemy->alive)
      hash +=
          DIGEST (enemy->id, enemy->kind, enemy->hp, enemy->speed, dk_enemy_way_left (sim, enemy));
  }
  for (int i = 0; i < sim->towers.count; i++) {
    const DkTower *tower = &sim->towers.items[i];

    if (tower->kind >= 0)
      hash += DIGEST (tower->kind, sim->kinds.items[tower->kind].level, tower->x, tower->y,
                      tower->wounds, tower->targeting, tower->acted_at);
  }
  for (int i = 0; i < sim->drops.count; i++) {
    const DkDrop *drop = &sim->drops.items[i];

    hash += DIGEST (drop->x, drop->y, drop->worth, drop->fades_at);
  }
  return hash;
}
