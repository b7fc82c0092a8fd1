#include "play/players/pilot.h"

#include "play/players/caster.h"
#include "play/players/scheduler.h"
#include "play/players/stunts.h"
#include "sim/query.h"

/* The oldest coins, which fade first, are the only ones weighed. */
#define MAX_COINS 14
/* It trails an enemy by this much, which is within the reach of both attacks. */
#define TRAIL (DK_TILE * 3 / 2)
/* Sun lies this long before it is gathered, so that people see it. */
#define SUN_TICKS 45
#define SIGHT_STEPS 4
#define MS_PER_TICK (1000.0 / DK_TICKS_PER_SECOND)

typedef struct {
  DkTarget targets[MAX_COINS + 2];
  DkFound places[MAX_COINS + 2]; /* the slot is -1 for a coin */
  int count;
} Choices;

static void
offer (Choices *choices, const DkSim *sim, DkFound place, double score, double ticks_left)
{
  const DkDragon *dragon = dk_dragon (sim);
  double distance = sqrt ((double) dk_square (place.x - dragon->x, place.y - dragon->y)) / DK_TILE;

  choices->targets[choices->count] =
      (DkTarget){score, distance, ticks_left * MS_PER_TICK, choices->count};
  choices->places[choices->count++] = place;
}

static void
offer_enemy (Choices *choices, const DkSim *sim, int slot)
{
  const DkEnemy *enemy = dk_enemy (sim, slot);
  double ticks = (double) dk_enemy_way_left (sim, enemy) / MAX (1, enemy->speed);
  double seconds = ticks / DK_TICKS_PER_SECOND;

  /* Worth less than a coin while it is far from home, and more than any when it is about to leak.
   */
  offer (choices, sim, dk_enemy_locate (sim, slot), 6 + 4000 / (seconds * seconds + 10), ticks);
}

static void
offer_enemies (Choices *choices, const DkSim *sim)
{
  const DkDragon *dragon = dk_dragon (sim);
  gint64 least_distance = G_MAXINT64, least_way = G_MAXINT32, its_speed = 0;
  int nearest = -1, leading = -1;

  for (int slot = 0; slot < dk_enemy_count (sim); slot++) {
    const DkEnemy *enemy = dk_enemy (sim, slot);

    if (!dk_enemy_can_be_hit (enemy))
      continue;

    DkFound at = dk_enemy_locate (sim, slot);
    gint64 distance = dk_square (at.x - dragon->x, at.y - dragon->y);
    gint64 way = dk_enemy_way_left (sim, enemy),
           speed = dk_board_of (sim)->enemies[enemy->kind].speed;
    if (distance < least_distance) {
      least_distance = distance;
      nearest = slot;
    }
    if (leading < 0 || way * its_speed < least_way * speed) {
      least_way = way;
      its_speed = speed;
      leading = slot;
    }
  }
  if (leading >= 0)
    offer_enemy (choices, sim, leading);
  if (nearest != leading)
    offer_enemy (choices, sim, nearest);
}

static void
offer_coins (Choices *choices, const DkSim *sim)
{
  for (int i = 0, offered = 0; i < dk_drop_count (sim) && offered < MAX_COINS; i++) {
    const DkDrop *drop = dk_drop (sim, i);
    double ticks = drop->fades_at - dk_now (sim);

    if (drop->kind != DK_DROP_COIN)
      continue;
    offer (choices, sim, (DkFound){-1, drop->x, drop->y}, 20 + 12000 / (ticks + 60), ticks);
    offered++;
  }
}

/* The push that gets to (@x, @y) by the next look, or as near as it can. */
static DkCell
push_toward (const DkSim *sim, gint32 x, gint32 y)
{
  double dx = x - dk_dragon (sim)->x, dy = y - dk_dragon (sim)->y;
  double stride =
      dk_board_of (sim)->rules->player.speed * DK_TILE * DK_PILOT_TICKS / DK_TICKS_PER_SECOND;
  double scale = DK_FLY_FULL / MAX (1, MAX (stride, MAX (fabs (dx), fabs (dy))));

  return (DkCell){(int) (dx * scale), (int) (dy * scale)};
}

/* It hovers facing an enemy that is in reach, and otherwise gets behind it: from there the
 * lightning runs along the road, and following the enemy keeps it in front. */
static DkCell
push_to_attack (const DkSim *sim, DkFound enemy)
{
  const DkNode *node = &dk_board_of (sim)->nodes[dk_enemy (sim, enemy.slot)->node];
  int dx = enemy.x - dk_dragon (sim)->x, dy = enemy.y - dk_dragon (sim)->y;
  const DkCell facing = dk_cell_step ((DkCell){0, 0}, dx != 0 || dy != 0 ? dk_direction_of (dx, dy)
                                                                         : DK_DIRECTION_RIGHT);

  const gint32 gap = dk_distance (dk_board_of (sim)->rules->player.attack_gap);
  const gint32 trail = TRAIL * 2 / 3 + gap;

  const DkStrip reach = dk_dragon_reach (sim, DK_ATTACK_LIGHTNING, facing);

  if (dk_square (dx, dy) <= dk_square (TRAIL + DK_TILE / 4 + 5 * gap, 0) &&
      dk_strip_contains (&reach, enemy.x, enemy.y))
    return dx != 0 || dy != 0 ? facing : (DkCell){0, 0};
  return push_toward (
      sim, CLAMP (enemy.x - node->dx * trail, 0, (dk_board_of (sim)->width - 1) * DK_TILE),
      CLAMP (enemy.y - node->dy * trail, 0, (dk_board_of (sim)->height - 1) * DK_TILE));
}

static int
attacks_that_hit (const DkSim *sim, DkCell way)
{
  const DkDragon *dragon = dk_dragon (sim);
  int soon = dk_now (sim) + DK_PILOT_TICKS, attacks = 0;
  int ready = (dragon->lightning_at <= soon ? DK_ATTACK_LIGHTNING : 0) |
              (dragon->fire_at <= soon ? DK_ATTACK_FIRE : 0);

  if (ready == 0 || dk_status (sim)->enemies == 0)
    return 0;

  const DkStrip lightning = dk_dragon_reach (sim, DK_ATTACK_LIGHTNING, way);
  const DkStrip fire = dk_dragon_reach (sim, DK_ATTACK_FIRE, way);
  for (int slot = 0; slot < dk_enemy_count (sim) && (attacks & ready) != ready; slot++) {
    if (!dk_enemy_can_be_hit (dk_enemy (sim, slot)))
      continue;

    DkFound at = dk_enemy_locate (sim, slot);
    attacks |= (dk_strip_contains (&lightning, at.x, at.y) ? DK_ATTACK_LIGHTNING : 0) |
               (dk_strip_contains (&fire, at.x, at.y) ? DK_ATTACK_FIRE : 0);
  }
  return attacks & ready;
}

/* At the enemy that it is after if that is in reach, or else at the nearest. */
static DkCell
choose_sight (const DkSim *sim, const Choices *choices, int pick)
{
  const DkDragon *dragon = dk_dragon (sim);
  const double reach = dk_board_of (sim)->rules->player.normal_attack_length;
  int best = -1;

  for (int i = 0; i < choices->count && choices->places[i].slot >= 0; i++)
    if (choices->targets[i].distance <= reach + 1 &&
        (best < 0 || best != pick || choices->targets[best].distance > reach))
      best = i;
  if (best < 0)
    return dk_dragon_get_sight (sim);

  const double dx = choices->places[best].x - dragon->x, dy = choices->places[best].y - dragon->y;
  return dx != 0 || dy != 0 ? dk_aim_along (dx, dy, SIGHT_STEPS) : dk_dragon_get_sight (sim);
}

static void
fly (const DkSim *sim, DkSend send, gpointer data)
{
  const DkPlayerRules *rules = &dk_board_of (sim)->rules->player;
  const DkCommand move = {.action = DK_ACTION_MOVE};
  Choices choices;
  DkCell push = {0, 0}, escape;
  gboolean urgent = FALSE;
  int pick = -1;

  choices.count = 0;
  offer_enemies (&choices, sim);
  offer_coins (&choices, sim);
  if (choices.count > 0) {
    pick = dk_scheduler_pick (choices.targets, choices.count, 1000 / MAX (rules->speed, 0.001), 0);

    const DkFound place = choices.places[MAX (pick, 0)];
    push = place.slot >= 0 ? push_to_attack (sim, place) : push_toward (sim, place.x, place.y);
  }
  if (dk_stunts_find_escape (sim, &escape, &urgent)) {
    const DkFound refuge = dk_dragon_look (sim, escape, DK_FLY_FULL * DK_TILE);

    push = push_toward (sim, refuge.x, refuge.y);
  }

  DkCell way =
      dk_cell_step ((DkCell){0, 0}, push.x != 0 || push.y != 0 ? dk_direction_of (push.x, push.y)
                                                               : dk_dragon (sim)->facing);
  if (rules->aims) {
    way = choose_sight (sim, &choices, pick);
    send (data, &(DkCommand){.action = DK_ACTION_AIM,
                             .x = CLAMP (way.x, -DK_FLY_FULL, DK_FLY_FULL),
                             .y = CLAMP (way.y, -DK_FLY_FULL, DK_FLY_FULL)});
  }
  send (data,
        &(DkCommand){.action = DK_ACTION_FLY,
                     .x = push.x,
                     .y = push.y,
                     .value = dk_stunts_want_charge (sim, way) ? DK_ATTACK_CHARGE
                                                               : attacks_that_hit (sim, way)});
  if (rules->move.count > 0 && dk_sim_allows (sim, &move) == DK_ACCEPTED &&
      (urgent || dk_stunts_move_would_hit (sim)))
    send (data, &move);
}

static void
gather (const DkSim *sim, DkSend send, gpointer data)
{
  int lifetime = dk_ticks (dk_board_of (sim)->rules->level.drop_lifetime);
  int ripe_until = dk_now (sim) + MAX (lifetime - SUN_TICKS, DK_PILOT_TICKS);

  for (int i = 0; i < dk_drop_count (sim) && dk_drop (sim, i)->fades_at <= ripe_until;) {
    const DkDrop *drop = dk_drop (sim, i);
    DkCell cell = dk_cell_of (drop->x, drop->y);

    if (drop->kind != DK_DROP_SUN ||
        send (data, &(DkCommand){.action = DK_ACTION_COLLECT, .x = cell.x, .y = cell.y}) !=
            DK_ACCEPTED)
      i++;
  }
}

void
dk_pilot_act (const DkSim *sim, DkSend send, gpointer data)
{
  if (dk_now (sim) % DK_PILOT_TICKS != 0)
    return;
  if (dk_dragon (sim)->mode == DK_DRAGON_AUTO && dk_dragon_is_flying (sim))
    fly (sim, send, data);
  if (dk_is_gathering (sim)) {
    gather (sim, send, data);
    dk_caster_act (sim, send, data);
  }
}

static DkRefusal
send_to_sim (gpointer sim, const DkCommand *command)
{
  return dk_sim_command (sim, command);
}

void
dk_pilot_advance (DkSim *sim, int ticks)
{
  gboolean flies = dk_dragon (sim)->mode == DK_DRAGON_AUTO;

  if (!flies && !dk_is_gathering (sim)) {
    dk_sim_advance (sim, ticks);
    return;
  }
  while (ticks > 0 && dk_status (sim)->outcome == DK_OUTCOME_RUNNING) {
    int phase = dk_now (sim) % DK_PILOT_TICKS, step = MIN (ticks, DK_PILOT_TICKS - phase);

    dk_pilot_act (sim, send_to_sim, sim);
    dk_sim_advance (sim, step);
    ticks -= step;
  }
}
