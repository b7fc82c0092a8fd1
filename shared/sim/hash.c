/* The digest of a game. Plans store it, so it must never change for a game that can be played
 * today: new state adds to it only where a game has some. It covers what the rules speak of, and
 * not slots, alarms or lists: the digests of things are summed, and kinds go by name. */
#include "base/digest.h"
#include "sim/query.h"

static guint64
hash_course (const DkSim *sim)
{
  const DkStatus *status = &sim->game.status;
  const DkWaveCursor *cursor = &sim->game.cursor;

  return DK_DIGEST (status->outcome, status->tick, sim->game.home_hp, status->coins, status->score,
                    status->kills, status->leaks, status->waves_started, status->waves_cleared,
                    status->towers_lost, sim->game.health_taken, (gint64) sim->game.random.state,
                    cursor->phase, cursor->wave, cursor->spawned, cursor->starts_at,
                    cursor->batch_at, sim->game.sky_at);
}

static guint64
hash_dragon (const DkDragon *dragon)
{
  return DK_DIGEST (dragon->x, dragon->y, dragon->speed_x, dragon->speed_y, dragon->facing,
                    dragon->attacks, dragon->hp, dragon->level, dragon->damage, dragon->back_at,
                    dragon->lightning_at, dragon->fire_at, dragon->busy_until);
}

static guint64
hash_enemy (const DkSim *sim, int slot)
{
  const DkEnemy *enemy = &sim->enemies.items[slot];
  const DkNode *node = &sim->board->nodes[enemy->node];
  const DkFound at = dk_enemy_locate (sim, slot);
  const gboolean burns = enemy->burn_at != DK_NEVER;

  return DK_DIGEST (enemy->id, sim->board->enemy_keys[enemy->kind], enemy->hp, enemy->speed, at.x,
                    at.y, node->dx, node->dy, enemy->slow, enemy->slow_until, enemy->heal_at,
                    enemy->attack_at, enemy->burn_at, burns ? enemy->burn_until : 0,
                    burns ? enemy->burn : 0, enemy->hidden_until, enemy->branch);
}

static guint64
hash_tower (const DkSim *sim, const DkTower *tower)
{
  return DK_DIGEST (sim->board->tower_keys[tower->kind], tower->x, tower->y, tower->wounds,
                    tower->targeting, tower->acted_at, tower->loaded ? 0 : tower->aim_at,
                    tower->income_at, tower->paid);
}

static guint64
hash_shot (const DkSim *sim, const DkShot *shot)
{
  return DK_DIGEST (sim->board->tower_keys[shot->kind], shot->level, shot->fired_at, shot->lands_at,
                    shot->from_x, shot->from_y,
                    shot->target >= 0 ? sim->enemies.items[shot->target].id : 0);
}

static guint64
hash_affected (const DkSim *sim, const DkAffected *affected)
{
  guint64 hash = 0;

  for (const DkActiveEffect *effect = affected->effects;
       effect < affected->effects + affected->count; effect++)
    hash += DK_DIGEST (affected->side == DK_SIDE_ENEMIES
                           ? sim->enemies.items[affected->unit].id
                           : hash_tower (sim, &sim->towers.items[affected->unit]),
                       dk_digest_text (sim->board->rules->effects[effect->kind].kind.id),
                       effect->stacks, effect->until, effect->shield);
  return hash;
}

static guint64
hash_parts (const DkSim *sim)
{
  const DkDragon *dragon = &sim->game.dragon;
  guint64 hash = dragon->move_at;

  if (dragon->sight.x != 0 || dragon->sight.y != 0 || dragon->charge_at != 0 ||
      dragon->charged_at != 0)
    hash += DK_DIGEST (dragon->sight.x, dragon->sight.y, dragon->charge_at, dragon->charged_at);
  for (int i = 0; i < sim->kinds.count; i++)
    if (sim->kinds.items[i].stocked_at != 0)
      hash += DK_DIGEST (sim->board->tower_keys[i], -sim->kinds.items[i].stocked_at);
  for (int i = 0; i < sim->guards.count; i++)
    if (sim->guards.items[i] != 0)
      hash += DK_DIGEST (i, sim->guards.items[i]);
  for (int i = 0; i < sim->affected.count; i++)
    hash += hash_affected (sim, &sim->affected.items[i]);
  for (int i = 0; i < sim->soldiers.count; i++) {
    const DkSoldier *soldier = &sim->soldiers.items[i];
    const DkCell rally = sim->towers.items[soldier->tower].rally;

    hash += DK_DIGEST (soldier->x, soldier->y, soldier->wounds, soldier->back_at,
                       soldier->strike_at, rally.x, rally.y);
  }
  for (int i = 0; i < sim->pending.count; i++)
    hash += DK_DIGEST (sim->pending.items[i].type, sim->pending.items[i].due_at,
                       sim->pending.items[i].x, sim->pending.items[i].y);
  for (int i = 0; i < sim->spells.count; i++)
    if (sim->spells.items[i] != 0)
      hash +=
          DK_DIGEST (dk_digest_text (sim->board->rules->spells[i].kind.id), sim->spells.items[i]);
  for (int i = 0; i < sim->happened.count; i++)
    hash += DK_DIGEST (i, sim->happened.items[i].times);
  return hash;
}

guint64
dk_sim_hash (const DkSim *sim)
{
  guint64 hash = hash_course (sim) + hash_dragon (&sim->game.dragon) + hash_parts (sim);

  for (int i = 0; i < sim->enemies.count; i++)
    if (sim->enemies.items[i].alive)
      hash += hash_enemy (sim, i);
  for (int i = 0; i < sim->towers.count; i++)
    if (sim->towers.items[i].kind >= 0)
      hash += hash_tower (sim, &sim->towers.items[i]);
  for (int i = 0; i < sim->kinds.count; i++)
    if (sim->kinds.items[i].level > 0)
      hash += DK_DIGEST (sim->board->tower_keys[i], sim->kinds.items[i].level);
  for (int i = 0; i < sim->shots.count; i++)
    if (sim->shots.items[i].kind >= 0)
      hash += hash_shot (sim, &sim->shots.items[i]);
  for (int i = 0; i < sim->drops.count; i++) {
    const DkDrop *drop = &sim->drops.items[i];

    hash += DK_DIGEST (drop->kind, drop->x, drop->y, drop->worth, drop->fades_at);
  }
  for (int i = 0; i < sim->credits.count; i++) {
    const DkNode *node = &sim->board->nodes[i];

    if (sim->credits.items[i] != 0)
      hash += DK_DIGEST (node->x, node->y, node->dx, node->dy, sim->credits.items[i]);
  }
  return hash;
}
