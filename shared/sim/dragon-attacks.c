/* The Dragon's lightning, its fire and its charged attack. */
#include "sim/parts.h"

/* Attacks reach this far back, to take in an enemy right below the Dragon. */
#define REACH_BEHIND (DK_TILE / 4)

static DkCell
to_length (DkCell way, gint32 length)
{
  const double scale = length / sqrt ((double) dk_square (way.x, way.y));

  return (DkCell){(int) lround (way.x * scale), (int) lround (way.y * scale)};
}

DkCell
dk_dragon_get_sight (const DkSim *sim)
{
  const DkDragon *dragon = &sim->game.dragon;

  return dragon->sight.x != 0 || dragon->sight.y != 0 ? dragon->sight : dk_dragon_get_course (sim);
}

DkFound
dk_dragon_look (const DkSim *sim, DkCell way, gint32 distance)
{
  const DkCell step = to_length (way, distance);

  return (DkFound){0, sim->game.dragon.x + step.x, sim->game.dragon.y + step.y};
}

DkStrip
dk_dragon_reach (const DkSim *sim, DkAttacks attack, DkCell way)
{
  const DkPlayerRules *rules = &sim->board->rules->player;
  const gboolean fire = attack == DK_ATTACK_FIRE;
  const gint32 gap = (gint32) (rules->attack_gap * DK_TILE);

  return (DkStrip){
      .x = sim->game.dragon.x,
      .y = sim->game.dragon.y,
      .way = ABS (way.x) + ABS (way.y) == 1 ? (DkCell){way.x * DK_ONE, way.y * DK_ONE}
                                            : to_length (way, DK_ONE),
      .start = gap > 0 ? gap : -REACH_BEHIND,
      .end = gap + (gint32) ((fire ? rules->skill_length : rules->normal_attack_length) * DK_TILE),
      .half_width =
          (gint32) ((fire ? rules->skill_width : rules->normal_attack_width) * DK_TILE / 2),
  };
}

/* Exactly the strip, where that runs along an axis. */
static DkBox
box_around (const DkStrip *strip)
{
  DkBox box = {G_MAXINT32, G_MAXINT32, G_MININT32, G_MININT32};

  for (int corner = 0; corner < 4; corner++) {
    const gint64 along = corner < 2 ? strip->start : strip->end;
    const gint64 aside = corner % 2 == 0 ? strip->half_width : -strip->half_width;
    const gint32 x = strip->x + (gint32) ((along * strip->way.x + aside * strip->way.y) / DK_ONE);
    const gint32 y = strip->y + (gint32) ((along * strip->way.y - aside * strip->way.x) / DK_ONE);

    box = (DkBox){MIN (box.left, x), MIN (box.top, y), MAX (box.right, x), MAX (box.bottom, y)};
  }
  return box;
}

static double
damage_of (const DkSim *sim, DkAttacks which)
{
  const DkPlayerRules *rules = &sim->board->rules->player;

  return (which == DK_ATTACK_FIRE ? rules->skill_damage
                                  : rules->normal_attack_damage)[sim->game.dragon.level];
}

static void
boost_towers (DkSim *sim, const DkStrip *strip)
{
  for (int slot = 0; slot < sim->towers.count; slot++) {
    const DkTower *tower = &sim->towers.items[slot];
    const DkFound at = tower_position (tower);

    if (tower->kind < 0 || !dk_strip_contains (strip, at.x, at.y))
      continue;
    EMIT (sim, DK_EVENT_BOOSTED, tower->kind, slot, 0, at);
    dk_effects_apply (sim, DK_SIDE_TOWERS, slot, sim->board->rules->player.lightning_boosts,
                      DK_SOURCE_DRAGON);
  }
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
  const DkStrip strip = dk_dragon_reach (sim, dragon->last_attack, dragon->aim);

  dk_enemies_in_box (sim, DK_LIST_ALL, box_around (&strip));
  for (int i = 0; i < sim->found.count; i++) {
    const DkFound found = sim->found.items[i];

    if (!dk_strip_contains (&strip, found.x, found.y))
      continue;
    if (fire) {
      const gint32 ticks = dk_board_ticks (board, rules->burn_duration);

      dk_enemy_ignite (sim, found.slot, dk_thousandths (damage * rules->burn), ticks);
      dk_enemy_slow (sim, found.slot, (gint32) dk_thousandths (rules->skill_slow), ticks);
    }
    dk_enemy_strike (sim, found.slot, hit, fire ? &rules->fire_effects : &rules->lightning_effects);
  }
  if (!fire && rules->lightning_boosts.count > 0)
    boost_towers (sim, &strip);
}

static void
attack (DkSim *sim, DkAttacks which)
{
  const DkBoard *board = sim->board;
  const DkPlayerRules *rules = &board->rules->player;
  DkDragon *dragon = &sim->game.dragon;

  dragon->last_attack = which;
  dragon->aim = dk_dragon_get_sight (sim);
  dragon->busy_until = dk_now (sim) + dk_board_ticks (board, rules->attack_duration);
  if (which == DK_ATTACK_FIRE)
    dragon->fire_at =
        dk_now (sim) +
        dk_ticks (board->classic ? ceil (rules->skill_interval * 10) / 10 : rules->skill_interval);
  else if (board->classic && !rules->lightning_waits)
    dragon->lightning_at = dragon->busy_until;
  else
    dragon->lightning_at = dk_now (sim) + dk_ticks (rules->normal_attack_interval);
  if (sim->events != NULL)
    dk_sim_emit_line (sim, which == DK_ATTACK_FIRE ? DK_EVENT_FIRE : DK_EVENT_LIGHTNING, 0,
                      dragon_position (sim), dk_dragon_look (sim, dragon->aim, DK_TILE));
  strike (sim);
}

static gboolean
can_start (const DkSim *sim, DkAttacks which, int ready_at)
{
  const DkDragon *dragon = &sim->game.dragon;

  return (dragon->attacks & which) && dk_now (sim) >= ready_at &&
         (dk_now (sim) >= dragon->busy_until || dragon->last_attack == (int) which);
}

/* One that is let go too soon is lost, and costs nothing. */
static void
charge (DkSim *sim)
{
  const DkCharge *rules = sim->board->rules->player.charge.items;
  DkDragon *dragon = &sim->game.dragon;

  if (dragon->attacks & DK_ATTACK_CHARGE) {
    if (dragon->charged_at == 0 && dk_now (sim) >= dragon->charge_at)
      dragon->charged_at = dk_now (sim) + dk_ticks (rules->seconds);
    return;
  }
  if (dk_now (sim) >= dragon->charged_at) {
    const DkFound at = dk_dragon_look (sim, dk_dragon_get_sight (sim), dk_distance (rules->reach));

    dragon->charge_at = dk_now (sim) + dk_ticks (rules->cooldown);
    dk_sim_emit_line (sim, DK_EVENT_THUNDER, 0, dragon_position (sim), at);
    dk_blasts_start (sim, rules->blasts, at, DK_SOURCE_DRAGON);
  }
  dragon->charged_at = 0;
}

void
dk_dragon_fight (DkSim *sim)
{
  const DkDragon *dragon = &sim->game.dragon;

  if (sim->board->classic && dk_now (sim) < dragon->busy_until)
    strike (sim);
  else if (G_UNLIKELY ((dragon->attacks & DK_ATTACK_CHARGE) || dragon->charged_at != 0))
    charge (sim);
  else if (can_start (sim, DK_ATTACK_FIRE, dragon->fire_at))
    attack (sim, DK_ATTACK_FIRE);
  else if (can_start (sim, DK_ATTACK_LIGHTNING, dragon->lightning_at))
    attack (sim, DK_ATTACK_LIGHTNING);
}
