/* Soldiers: each walks to its tower's rally point, and there stops and fights one walker. */
#include "sim/parts.h"

#define STRIDE (DK_TILE * 5 / 2 * PULSE_TICKS / DK_TICKS_PER_SECOND)
#define GUARD_RADIUS (DK_TILE * 9 / 10)
#define ARM_LENGTH (DK_TILE * 2 / 5)
/* With no foe it gets all its health back in this many pulses. */
#define REST_PULSES 100

static const DkSoldiers *
rules_of (const DkSim *sim, int tower)
{
  const int kind = sim->towers.items[tower].kind;

  return kind >= 0 && sim->board->rules->towers[kind].soldiers.count > 0
             ? sim->board->rules->towers[kind].soldiers.items
             : NULL;
}

static gint64
health_of (const DkSim *sim, const DkSoldier *soldier)
{
  return dk_thousandths (rules_of (sim, soldier->tower)
                             ->hp[sim->kinds.items[sim->towers.items[soldier->tower].kind].level]);
}

static void
let_go (DkSim *sim, DkSoldier *soldier)
{
  if (soldier->foe >= 0 && is_still_there (sim, soldier->foe, soldier->foe_id)) {
    sim->enemies.items[soldier->foe].held = FALSE;
    dk_enemy_replan (sim, soldier->foe);
  }
  soldier->foe = -1;
}

static DkSoldier
recruit (const DkSim *sim, int tower, int number)
{
  const DkFound at = tower_position (&sim->towers.items[tower]);

  return (DkSoldier){tower, number, at.x, at.y, at.x, at.y, .foe = -1};
}

gboolean
dk_soldiers_can_rally (const DkSim *sim, int tower, DkCell cell)
{
  const DkTower *home = &sim->towers.items[tower];

  return rules_of (sim, tower) != NULL && dk_map_contains (sim->board->level->map, cell) &&
         dk_board_node_at (sim->board, cell.x, cell.y) >= 0 &&
         is_within (tower_position (home), (DkFound){0, cell.x * DK_TILE, cell.y * DK_TILE},
                    dk_tower_stats (sim, home->kind)->range);
}

void
dk_soldiers_rally (DkSim *sim, int tower, DkCell cell)
{
  sim->towers.items[tower].rally = cell;
  for (int i = 0; i < sim->soldiers.count; i++)
    if (sim->soldiers.items[i].tower == tower)
      let_go (sim, &sim->soldiers.items[i]);
}

static DkCell
find_nearest_road (const DkSim *sim, int tower)
{
  const DkTower *home = &sim->towers.items[tower];
  DkCell best = {home->x, home->y};
  gint64 least = G_MAXINT64;

  DK_REGION_FOREACH (cell, dk_board_around (sim->board, (DkCell){home->x, home->y},
                                            dk_tower_stats (sim, home->kind)->range / DK_TILE)) {
    const gint64 distance = dk_square (cell.x - home->x, cell.y - home->y);

    if (distance > 0 && distance < least && dk_soldiers_can_rally (sim, tower, cell)) {
      least = distance;
      best = cell;
    }
  }
  return best;
}

void
dk_soldiers_muster (DkSim *sim, int tower)
{
  const DkSoldiers *rules = rules_of (sim, tower);
  int kept = 0;

  for (int i = 0; i < sim->soldiers.count; i++)
    if (sim->soldiers.items[i].tower == tower)
      let_go (sim, &sim->soldiers.items[i]);
    else
      sim->soldiers.items[kept++] = sim->soldiers.items[i];

  const gboolean had_some = kept < sim->soldiers.count;
  sim->soldiers.count = kept;
  if (rules == NULL)
    return;
  if (!had_some || !dk_soldiers_can_rally (sim, tower, sim->towers.items[tower].rally))
    sim->towers.items[tower].rally = find_nearest_road (sim, tower);
  for (int number = 0; number < rules->count; number++)
    POOL_APPEND (sim->soldiers, recruit (sim, tower, number));
}

static void
hurt (DkSim *sim, DkSoldier *soldier, gint64 damage)
{
  const DkSoldiers *rules = rules_of (sim, soldier->tower);

  soldier->wounds += dk_through_armour (dk_thousandths (rules->armour), damage);
  if (soldier->wounds < health_of (sim, soldier))
    return;
  let_go (sim, soldier);
  soldier->back_at = dk_now (sim) + dk_ticks (rules->respawn_time);
}

void
dk_soldiers_hurt_around (DkSim *sim, DkFound centre, gint32 radius, gint64 damage)
{
  for (DkSoldier *soldier = sim->soldiers.items;
       soldier != DK_END (sim->soldiers.items, sim->soldiers.count); soldier++)
    if (soldier->back_at == 0 && is_within ((DkFound){0, soldier->x, soldier->y}, centre, radius))
      hurt (sim, soldier, damage);
}

/* A step toward @goal, which ends @gap short of it. Returns whether it is there. */
static gboolean
walk (DkSoldier *soldier, DkFound goal, gint32 gap)
{
  const gint64 x = goal.x - soldier->x, y = goal.y - soldier->y;

  if (x == 0 && y == 0)
    return TRUE;

  const gint64 distance = (gint64) sqrt ((double) dk_square (x, y)),
               step = MIN (distance - gap, STRIDE);

  if (step > 0) {
    soldier->x += (gint32) (x * step / distance);
    soldier->y += (gint32) (y * step / distance);
  }
  return step < STRIDE;
}

static gboolean
can_be_fought (const DkEnemy *enemy)
{
  return dk_enemy_can_be_hit (enemy) && !enemy->flying;
}

/* It takes the free walker that is nearest to home. */
static void
challenge (DkSim *sim, DkSoldier *soldier, DkFound post)
{
  gint64 least = G_MAXINT64;

  dk_enemies_in_circle (sim, DK_LIST_ALL, post, GUARD_RADIUS);
  for (int i = 0; i < sim->found.count; i++) {
    const DkEnemy *enemy = &sim->enemies.items[sim->found.items[i].slot];

    if (can_be_fought (enemy) && !enemy->held && dk_enemy_way_left (sim, enemy) < least) {
      least = dk_enemy_way_left (sim, enemy);
      soldier->foe = sim->found.items[i].slot;
      soldier->foe_id = enemy->id;
    }
  }
  if (soldier->foe < 0)
    return;
  sim->enemies.items[soldier->foe].held = TRUE;
  dk_enemy_replan (sim, soldier->foe);
  soldier->struck_at = dk_now (sim);
}

/* An enemy that never attacks otherwise strikes back once a second. */
static void
fight (DkSim *sim, DkSoldier *soldier)
{
  const DkTower *tower = &sim->towers.items[soldier->tower];
  const DkEnemy *foe = &sim->enemies.items[soldier->foe];
  const DkEnemyStats *stats = &sim->board->enemies[foe->kind];
  const DkModifiers *its = dk_modifiers (sim, foe->effects);

  if (dk_now (sim) >=
      soldier->struck_at + (stats->attack_ticks > 0 ? stats->attack_ticks : DK_TICKS_PER_SECOND)) {
    soldier->struck_at = dk_now (sim);
    if (!its->stunned)
      hurt (sim, soldier, MAX (DK_ONE, times_factor (stats->attack, its->damage_dealt)));
  }
  if (soldier->foe < 0 || dk_now (sim) < soldier->strike_at)
    return;
  soldier->strike_at = dk_now (sim) + tower_interval (sim, tower);
  EMIT (sim, DK_EVENT_CLASH, tower->kind, -1, 0, dk_enemy_locate (sim, soldier->foe));
  dk_tower_strike (sim, soldier->foe, tower->kind, dk_tower_stats (sim, tower->kind),
                   dk_modifiers (sim, tower->effects)->damage_dealt);
}

/* *@quiet is a tower at whose post there is known to be nobody to take on, or -1. Most soldiers
 * wait most of the time, and those of one tower need only one look between them. */
static void
pulse (DkSim *sim, DkSoldier *soldier, int *quiet)
{
  static const DkCell places[] = {{0, -1}, {-1, 1}, {1, 1},  {-1, -1},
                                  {1, -1}, {0, 1},  {-1, 0}, {1, 0}};
  const DkCell rally = sim->towers.items[soldier->tower].rally,
               place = places[soldier->number % G_N_ELEMENTS (places)];
  const DkFound post = {0, rally.x * DK_TILE, rally.y * DK_TILE};

  soldier->from_x = soldier->x;
  soldier->from_y = soldier->y;
  if (soldier->foe >= 0)
    *quiet = -1;
  if (soldier->foe >= 0 && !(is_still_there (sim, soldier->foe, soldier->foe_id) &&
                             can_be_fought (&sim->enemies.items[soldier->foe])))
    let_go (sim, soldier);
  if (soldier->foe < 0 && soldier->tower != *quiet && sim->game.status.enemies > 0 &&
      is_within ((DkFound){0, soldier->x, soldier->y}, post, GUARD_RADIUS + ARM_LENGTH)) {
    challenge (sim, soldier, post);
    *quiet = soldier->foe < 0 ? soldier->tower : -1;
  }
  if (soldier->foe < 0) {
    walk (soldier, (DkFound){0, post.x + place.x * DK_TILE / 4, post.y + place.y * DK_TILE / 5}, 0);
    if (soldier->wounds != 0)
      soldier->wounds = MAX (0, soldier->wounds - health_of (sim, soldier) / REST_PULSES);
  } else if (walk (soldier, dk_enemy_locate (sim, soldier->foe), ARM_LENGTH)) {
    fight (sim, soldier);
  }
}

void
dk_soldiers_pulse (DkSim *sim)
{
  for (int i = 0, quiet = -1; i < sim->soldiers.count && may_go_on (sim); i++) {
    DkSoldier *soldier = &sim->soldiers.items[i];

    if (soldier->back_at == 0)
      pulse (sim, soldier, &quiet);
    else if (dk_now (sim) >= soldier->back_at)
      *soldier = recruit (sim, soldier->tower, soldier->number);
  }
}
