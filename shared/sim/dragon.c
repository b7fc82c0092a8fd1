#include "sim/parts.h"

#define PICKUP_TICKS 4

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
  dragon->attacks = attacks < DK_ATTACK_CHARGE
                        ? attacks
                        : sim->board->rules->player.charge.count * DK_ATTACK_CHARGE;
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
  dragon->charged_at = 0;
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

void
dk_dragon_aim (DkSim *sim, int x, int y)
{
  sim->game.dragon.sight =
      (DkCell){CLAMP (x, -DK_FLY_FULL, DK_FLY_FULL), CLAMP (y, -DK_FLY_FULL, DK_FLY_FULL)};
}

DkCell
dk_dragon_get_course (const DkSim *sim)
{
  const DkDragon *dragon = &sim->game.dragon;

  return sim->board->rules->player.aims && (dragon->speed_x != 0 || dragon->speed_y != 0)
             ? (DkCell){dragon->speed_x, dragon->speed_y}
             : dk_cell_step ((DkCell){0, 0}, dragon->facing);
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
  const DkFound to = dk_dragon_look (sim, dk_dragon_get_course (sim), dk_distance (move->dash));
  const DkFound from = dragon_position (sim);

  sim->game.dragon.move_at = dk_now (sim) + dk_ticks (move->cooldown);
  shift (sim, to.x - from.x, to.y - from.y);
  dk_sim_emit_line (sim, DK_EVENT_DRAGON_MOVE, 0, from, dragon_position (sim));
  dk_blasts_start (sim, move->blasts, dragon_position (sim), DK_SOURCE_DRAGON);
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
  if (!sim->board->classic || dk_now (sim) >= dragon->busy_until)
    shift (sim, dragon->speed_x, dragon->speed_y);
  if (dragon->attacks != 0 || dragon->charged_at != 0 || sim->board->classic)
    dk_dragon_fight (sim);
  if (dk_now (sim) % PICKUP_TICKS == 0)
    pick_up_coins (sim);
}
