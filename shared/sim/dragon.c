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
  if (sim->board->classic) {
    dragon->x = (sim->board->width - 1) * (DK_TILE / 2);
    dragon->y = (sim->board->height - 1) * (DK_TILE / 2);
    dragon->facing = DK_DIRECTION_LEFT;
  }
  dragon->hp = dk_thousandths (sim->board->rules->player.hp);
}

/* A classic Dragon is flown by four keys. A light push stands for a tap, which only turns it. */
static int
press_key (int push, int across)
{
  return 2 * ABS (push) < MAX (DK_FLY_FULL, ABS (across)) ? 0
         : push < 0                                       ? -DK_FLY_FULL
                                                          : DK_FLY_FULL;
}

void
dk_dragon_steer (DkSim *sim, int x, int y, int attacks)
{
  DkDragon *dragon = &sim->game.dragon;

  x = CLAMP (x, -DK_FLY_FULL, DK_FLY_FULL);
  y = CLAMP (y, -DK_FLY_FULL, DK_FLY_FULL);
  if (x != 0 || y != 0)
    dragon->facing = dk_direction_of (x, y);
  if (sim->board->classic) {
    const int keyed = press_key (x, y);

    y = press_key (y, x);
    x = keyed;
  }

  /* A diagonal is no faster than a straight line. */
  double push = MAX (DK_FLY_FULL, sqrt ((double) dk_square (x, y)));
  double speed = sim->board->rules->player.speed * DK_TILE / DK_TICKS_PER_SECOND / push;
  dragon->speed_x = (gint32) (x * speed);
  dragon->speed_y = (gint32) (y * speed);
  dragon->attacks = attacks;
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

  return level + 1 < DK_N_LEVELS && !sim->board->classic
             ? lround (sim->board->rules->player.upgrade_cost[level])
             : -1;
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
  const gint32 gap = (gint32) (rules->attack_gap * DK_TILE), start = gap > 0 ? gap : -REACH_BEHIND;
  gint32 length =
      gap + (gint32) ((fire ? rules->skill_length : rules->normal_attack_length) * DK_TILE);
  gint32 half = (gint32) ((fire ? rules->skill_width : rules->normal_attack_width) * DK_TILE / 2);
  gint32 x = sim->game.dragon.x, y = sim->game.dragon.y;

  switch (facing) {
  case DK_DIRECTION_UP:
    return (DkBox){x - half, y - length, x + half, y - start};
  case DK_DIRECTION_DOWN:
    return (DkBox){x - half, y + start, x + half, y + length};
  case DK_DIRECTION_LEFT:
    return (DkBox){x - length, y - half, x - start, y + half};
  default:
    return (DkBox){x + start, y - half, x + length, y + half};
  }
}

static double
damage_of (const DkSim *sim, DkAttacks which)
{
  const DkPlayerRules *rules = &sim->board->rules->player;

  return (which == DK_ATTACK_FIRE ? rules->skill_damage
                                  : rules->normal_attack_damage)[sim->game.dragon.level];
}

/* A classic attack deals its damage by the second, in each tick that it lasts. */
static void
strike (DkSim *sim)
{
  const DkBoard *board = sim->board;
  const DkPlayerRules *rules = &board->rules->player;
  const DkDragon *dragon = &sim->game.dragon;
  const gboolean fire = dragon->last_attack == DK_ATTACK_FIRE;
  const double damage = damage_of (sim, dragon->last_attack);
  const DkHit hit = {dk_thousandths (board->classic ? damage / DK_TICKS_PER_SECOND : damage),
                     DK_SOURCE_DRAGON, fire ? DK_DAMAGE_FIRE : DK_DAMAGE_LIGHTNING, fire,
                     board->classic};

  dk_enemies_in_box (sim, DK_LIST_ALL, dk_dragon_reach (sim, dragon->last_attack, dragon->aim));
  for (int i = 0; i < sim->found.count; i++) {
    const int slot = sim->found.items[i].slot;

    if (fire) {
      const gint32 ticks = dk_board_ticks (board, rules->burn_duration);

      dk_enemy_ignite (sim, slot, dk_thousandths (damage * rules->burn), ticks);
      dk_enemy_slow (sim, slot, (gint32) dk_thousandths (rules->skill_slow), ticks);
    }
    dk_enemy_strike (sim, slot, hit, fire ? &rules->fire_effects : &rules->lightning_effects);
  }
}

static void
attack (DkSim *sim, DkAttacks which)
{
  const DkBoard *board = sim->board;
  const DkPlayerRules *rules = &board->rules->player;
  DkDragon *dragon = &sim->game.dragon;

  dragon->last_attack = which;
  dragon->aim = dragon->facing;
  dragon->busy_until = dk_now (sim) + dk_board_ticks (board, rules->attack_duration);
  if (which == DK_ATTACK_FIRE)
    dragon->fire_at =
        dk_now (sim) +
        dk_ticks (board->classic ? ceil (rules->skill_interval * 10) / 10 : rules->skill_interval);
  else if (board->classic && !rules->lightning_waits)
    dragon->lightning_at = dragon->busy_until;
  else
    dragon->lightning_at = dk_now (sim) + dk_ticks (rules->normal_attack_interval);
  EMIT (sim, which == DK_ATTACK_FIRE ? DK_EVENT_FIRE : DK_EVENT_LIGHTNING, dragon->facing, -1,
        damage_of (sim, which), dragon_position (sim));
  strike (sim);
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
  const gint64 reach = (gint64) (sim->board->rules->player.pickup_range * DK_TILE);

  for (int i = sim->drops.count - 1; i >= 0; i--) {
    const DkDrop *drop = &sim->drops.items[i];

    const DkFound at = dk_drop_locate (sim, drop);
    const gint32 dx = ABS (at.x - dragon->x), dy = ABS (at.y - dragon->y);

    if (drop->kind == DK_DROP_COIN &&
        (sim->board->classic ? MAX (dx, dy) <= reach : dk_square (dx, dy) <= reach * reach))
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
  const gboolean still = sim->board->classic && dk_now (sim) < dragon->busy_until;
  if (!still)
    shift (sim, dragon->speed_x, dragon->speed_y);
  if (still)
    strike (sim);
  else if (can_start (sim, DK_ATTACK_FIRE, dragon->fire_at))
    attack (sim, DK_ATTACK_FIRE);
  else if (can_start (sim, DK_ATTACK_LIGHTNING, dragon->lightning_at))
    attack (sim, DK_ATTACK_LIGHTNING);
  if (dk_now (sim) % PICKUP_TICKS == 0)
    pick_up_coins (sim);
}
