#include "sim/parts.h"

#define PICKUP_TICKS 4
/* Attacks reach this far back, to take in an enemy right below the Dragon. */
#define REACH_BEHIND (DK_TILE / 4)

void
dk_dragon_go_home (DkSim *sim)
{
  DkDragon *dragon = &sim->game.dragon;
  DkCell home = dk_routes_get (sim->board->routes, 0)->last;

  dragon->x = home.x * DK_TILE;
  dragon->y = home.y * DK_TILE;
  dragon->facing = DK_DIRECTION_DOWN;
  dragon->hp = dk_thousandths (sim->board->rules->player.hp);
}

void
dk_dragon_steer (DkSim *sim, int x, int y, int attacks)
{
  DkDragon *dragon = &sim->game.dragon;

  x = CLAMP (x, -DK_FLY_FULL, DK_FLY_FULL);
  y = CLAMP (y, -DK_FLY_FULL, DK_FLY_FULL);

  /* A diagonal is no faster than a straight line. */
  double push = MAX (DK_FLY_FULL, sqrt ((double) dk_square (x, y)));
  double speed = sim->board->rules->player.speed * DK_TILE / DK_TICKS_PER_SECOND / push;
  dragon->speed_x = (gint32) (x * speed);
  dragon->speed_y = (gint32) (y * speed);
  dragon->attacks = attacks;
  if (x != 0 || y != 0)
    dragon->facing = dk_direction_of (x, y);
}

void
dk_dragon_hurt (DkSim *sim, gint64 damage)
{
  DkDragon *dragon = &sim->game.dragon;

  dragon->hp -= damage;
  EMIT (sim, DK_EVENT_DRAGON_HURT, 0, -1, in_points (damage), dragon_position (sim));
  if (dragon->hp > 0)
    return;
  EMIT (sim, DK_EVENT_DRAGON_DOWN, 0, -1, 0, dragon_position (sim));
  sim->game.status.dragon_downs++;
  dk_dragon_go_home (sim);
  dragon->back_at = dk_now (sim) + dk_ticks (sim->board->rules->player.respawn_time);
}

int
dk_dragon_upgrade_price (const DkSim *sim)
{
  int level = sim->game.dragon.level;

  return level + 1 < DK_N_LEVELS ? lround (sim->board->rules->player.upgrade_cost[level]) : -1;
}

void
dk_dragon_upgrade (DkSim *sim)
{
  int price = dk_dragon_upgrade_price (sim);

  dk_sim_spend (sim, price);
  sim->game.dragon.level++;
  sim->game.status.upgrades++;
  EMIT (sim, DK_EVENT_DRAGON_UPGRADED, 0, -1, price, dragon_position (sim));
}

DkBox
dk_dragon_reach (const DkSim *sim, DkAttacks attack, DkDirection facing)
{
  const DkPlayerRules *rules = &sim->board->rules->player;
  gboolean fire = attack == DK_ATTACK_FIRE;
  gint32 length = (gint32) ((fire ? rules->skill_length : rules->normal_attack_length) * DK_TILE);
  gint32 half = (gint32) ((fire ? rules->skill_width : rules->normal_attack_width) * DK_TILE / 2);
  gint32 x = sim->game.dragon.x, y = sim->game.dragon.y;

  switch (facing) {
  case DK_DIRECTION_UP:
    return (DkBox){x - half, y - length, x + half, y + REACH_BEHIND};
  case DK_DIRECTION_DOWN:
    return (DkBox){x - half, y - REACH_BEHIND, x + half, y + length};
  case DK_DIRECTION_LEFT:
    return (DkBox){x - length, y - half, x + REACH_BEHIND, y + half};
  default:
    return (DkBox){x - REACH_BEHIND, y - half, x + length, y + half};
  }
}

static void
attack (DkSim *sim, DkAttacks which)
{
  const DkPlayerRules *rules = &sim->board->rules->player;
  DkDragon *dragon = &sim->game.dragon;
  gboolean fire = which == DK_ATTACK_FIRE;
  double damage = (fire ? rules->skill_damage : rules->normal_attack_damage)[dragon->level];
  const DkHit hit = {dk_thousandths (damage), DK_SOURCE_DRAGON,
                     fire ? DK_DAMAGE_FIRE : DK_DAMAGE_LIGHTNING, fire};

  if (fire)
    dragon->fire_at = dk_now (sim) + dk_ticks (rules->skill_interval);
  else
    dragon->lightning_at = dk_now (sim) + dk_ticks (rules->normal_attack_interval);
  dragon->last_attack = which;
  dragon->busy_until = dk_now (sim) + dk_ticks (rules->attack_duration);
  EMIT (sim, fire ? DK_EVENT_FIRE : DK_EVENT_LIGHTNING, dragon->facing, -1, damage,
        dragon_position (sim));
  dk_enemies_in_box (sim, DK_LIST_ALL, dk_dragon_reach (sim, which, dragon->facing));
  for (int i = 0; i < sim->found.count; i++) {
    if (fire)
      dk_enemy_ignite (sim, sim->found.items[i].slot, dk_thousandths (damage * rules->burn),
                       dk_ticks (rules->burn_duration));
    dk_enemy_strike (sim, sim->found.items[i].slot, hit,
                     fire ? &rules->fire_effects : &rules->lightning_effects);
  }
}

static void
shift (DkSim *sim, gint32 x, gint32 y)
{
  DkDragon *dragon = &sim->game.dragon;

  dragon->x = CLAMP (dragon->x + x, 0, (sim->board->width - 1) * DK_TILE);
  dragon->y = CLAMP (dragon->y + y, 0, (sim->board->height - 1) * DK_TILE);
}

void
dk_dragon_move (DkSim *sim)
{
  const DkMove *move = sim->board->rules->player.move.items;
  const DkCell way = dk_cell_step ((DkCell){0, 0}, sim->game.dragon.facing);
  const DkFound from = dragon_position (sim);

  sim->game.dragon.move_at = dk_now (sim) + dk_ticks (move->cooldown);
  shift (sim, way.x * dk_distance (move->dash), way.y * dk_distance (move->dash));
  dk_sim_emit_line (sim, DK_EVENT_DRAGON_MOVE, 0, from, dragon_position (sim));
  dk_blasts_start (sim, move->blasts, dragon_position (sim), DK_SOURCE_DRAGON);
}

static gboolean
can_start (const DkSim *sim, DkAttacks which, int ready_at)
{
  const DkDragon *dragon = &sim->game.dragon;

  return (dragon->attacks & which) && dk_now (sim) >= ready_at &&
         (dk_now (sim) >= dragon->busy_until || dragon->last_attack == (int) which);
}

static void
pick_up_coins (DkSim *sim)
{
  const DkDragon *dragon = &sim->game.dragon;
  gint64 reach = dk_square ((gint64) (sim->board->rules->player.pickup_range * DK_TILE), 0);

  for (int i = sim->drops.count - 1; i >= 0; i--) {
    const DkDrop *drop = &sim->drops.items[i];

    if (drop->kind == DK_DROP_COIN && dk_square (drop->x - dragon->x, drop->y - dragon->y) <= reach)
      dk_drop_collect (sim, i);
  }
}

void
dk_dragon_run (DkSim *sim)
{
  DkDragon *dragon = &sim->game.dragon;

  if (dragon->back_at != 0) {
    if (dk_now (sim) < dragon->back_at)
      return;
    dragon->back_at = 0;
    EMIT (sim, DK_EVENT_DRAGON_BACK, 0, -1, 0, dragon_position (sim));
  }
  shift (sim, dragon->speed_x, dragon->speed_y);
  if (can_start (sim, DK_ATTACK_FIRE, dragon->fire_at))
    attack (sim, DK_ATTACK_FIRE);
  else if (can_start (sim, DK_ATTACK_LIGHTNING, dragon->lightning_at))
    attack (sim, DK_ATTACK_LIGHTNING);
  if (dk_now (sim) % PICKUP_TICKS == 0)
    pick_up_coins (sim);
}
