#include "sim/parts.h"

/* What an enemy splits into is shown spreading out from where it died, for this long. */
#define SPREAD_TICKS 45

int
dk_sim_enemy_slots (const DkSim *sim)
{
  return sim->enemies.count;
}

static void
place_enemy (const DkSim *sim, const DkEnemy *enemy, double ahead, double *x, double *y)
{
  const DkNode *node = &sim->board->nodes[enemy->node];
  double offset = MIN (DK_TILE, dk_enemy_offset (sim, enemy) + ahead * enemy->speed);

  *x = in_tiles (node->x * DK_TILE + node->dx * offset);
  *y = in_tiles (node->y * DK_TILE + node->dy * offset);
  if (enemy->born_at >= 0 && dk_now (sim) - enemy->born_at < SPREAD_TICKS) {
    double share = (dk_now (sim) + ahead - enemy->born_at) / SPREAD_TICKS;

    *x += (1 - share) * (in_tiles (enemy->born_x) - *x);
    *y += (1 - share) * (in_tiles (enemy->born_y) - *y);
  }
}

gboolean
dk_sim_get_enemy (const DkSim *sim, int slot, double ahead, DkEnemyInfo *info)
{
  const DkEnemy *enemy = &sim->enemies.items[slot];
  const DkNode *node = &sim->board->nodes[enemy->node];

  if (!enemy->alive)
    return FALSE;
  *info = (DkEnemyInfo){
      .id = enemy->id,
      .kind = enemy->kind,
      .facing = dk_direction_of (node->dx, node->dy),
      .hp = in_points (enemy->hp),
      .max_hp = in_points (enemy->max_hp),
      .speed = (double) enemy->speed * DK_TICKS_PER_SECOND / DK_TILE,
      .way_left = (double) dk_enemy_way_left (sim, enemy) / DK_TILE,
      .slowed = enemy->slow > 0,
      .burning = enemy->burn_at != DK_NEVER,
      .biting = enemy->biting >= 0 || enemy->held,
      .hidden = enemy->hidden_until != 0,
      .unseen = enemy->unseen,
      .armour = in_points (MAX (0, sim->board->enemies[enemy->kind].armour +
                                       dk_modifiers (sim, enemy->effects)->armour)),
  };
  place_enemy (sim, enemy, ahead, &info->x, &info->y);
  return TRUE;
}

int
dk_sim_tower_slots (const DkSim *sim)
{
  return sim->towers.count;
}

gboolean
dk_sim_get_tower (const DkSim *sim, int slot, DkTowerInfo *info)
{
  const DkTower *tower = &sim->towers.items[slot];

  if (tower->kind < 0)
    return FALSE;

  gint64 max_hp = dk_tower_stats (sim, tower->kind)->hp;
  *info = (DkTowerInfo){
      .kind = tower->kind,
      .cell = {tower->x, tower->y},
      .targeting = tower->targeting,
      .hp = in_points (MAX (0, max_hp - tower->wounds)),
      .max_hp = in_points (max_hp),
      .angle = atan2 (tower->aim_y, tower->aim_x),
      .acted_at = tower->acted_at,
      .refund = dk_tower_refund (sim, tower),
      .range = (double) tower_range (sim, tower) / DK_TILE,
      .rally = tower->rally,
  };
  return TRUE;
}

int
dk_sim_tower_at (const DkSim *sim, DkCell cell)
{
  const DkMap *map = sim->board->level->map;

  return dk_map_contains (map, cell) ? sim->tower_at.items[dk_map_index (map, cell)] - 1 : -1;
}

int
dk_sim_shot_slots (const DkSim *sim)
{
  return sim->shots.count;
}

gboolean
dk_sim_get_shot (const DkSim *sim, int slot, double ahead, DkShotInfo *info)
{
  const DkShot *shot = &sim->shots.items[slot];

  if (shot->kind < 0 || sim->board->rules->towers[shot->kind].delivery == DK_DELIVERY_BEAM ||
      (shot->target >= 0 && sim->board->towers[shot->kind][shot->level].pierces))
    return FALSE;

  double from_x = in_tiles (shot->from_x), from_y = in_tiles (shot->from_y);
  double to_x = in_tiles (shot->to_x), to_y = in_tiles (shot->to_y);
  double progress =
      MIN (1, (dk_now (sim) + ahead - shot->fired_at) / (shot->lands_at - shot->fired_at));

  if (shot->target >= 0)
    place_enemy (sim, &sim->enemies.items[shot->target], ahead, &to_x, &to_y);
  *info = (DkShotInfo){shot->kind, from_x + (to_x - from_x) * progress,
                       from_y + (to_y - from_y) * progress, atan2 (to_y - from_y, to_x - from_x),
                       progress};
  return TRUE;
}

int
dk_sim_drop_slots (const DkSim *sim)
{
  return sim->drops.count;
}

gboolean
dk_sim_get_drop (const DkSim *sim, int slot, DkDropInfo *info)
{
  const DkDrop *drop = &sim->drops.items[slot];
  const DkFound at = dk_drop_locate (sim, drop);
  double time_left = in_seconds (drop->fades_at - dk_now (sim));

  *info = (DkDropInfo){drop->kind,
                       dk_cell_of (drop->x, drop->y),
                       in_tiles (at.x),
                       in_tiles (at.y),
                       drop->worth,
                       drop->from_sky,
                       sim->board->rules->level.drop_lifetime - time_left,
                       time_left};
  return TRUE;
}

static double
gauge (const DkSim *sim, int ready_at, double seconds)
{
  return dk_now (sim) >= ready_at ? 1 : MAX (0, 1 - in_seconds (ready_at - dk_now (sim)) / seconds);
}

gboolean
dk_sim_get_dragon (const DkSim *sim, double ahead, DkDragonInfo *info)
{
  const DkPlayerRules *rules = &sim->board->rules->player;
  const DkDragon *dragon = &sim->game.dragon;

  if (dragon->mode == DK_DRAGON_OFF)
    return FALSE;
  if (dragon->back_at != 0 || (sim->board->classic && dk_now (sim) < dragon->busy_until))
    ahead = 0;
  *info = (DkDragonInfo){
      .mode = dragon->mode,
      .x = CLAMP (in_tiles (dragon->x + ahead * dragon->speed_x), 0.5, sim->board->width - 0.5),
      .y = CLAMP (in_tiles (dragon->y + ahead * dragon->speed_y), 0.5, sim->board->height - 0.5),
      .facing = dragon->facing,
      .hp = in_points (dragon->hp),
      .max_hp = rules->hp,
      .back_in = in_seconds (MAX (0, dragon->back_at - dk_now (sim))),
      .lightning = gauge (sim, dragon->lightning_at, rules->normal_attack_interval),
      .fire = gauge (sim, dragon->fire_at, rules->skill_interval),
      .move = rules->move.count > 0
                  ? gauge (sim, dragon->move_at, DK_RECORD (DkMove, rules->move, 0)->cooldown)
                  : 0,
      .level = dragon->level,
      .upgrade_price = dk_dragon_upgrade_price (sim),
      .damage = in_points (dragon->damage),
  };

  const DkCell sight = dk_dragon_get_sight (sim);
  info->aim_x = sight.x / hypot (sight.x, sight.y);
  info->aim_y = sight.y / hypot (sight.x, sight.y);
  if (dragon->sight.x != 0 || dragon->sight.y != 0)
    info->facing = dk_direction_of (sight.x, sight.y);
  DK_FOR_RECORDS (DkCharge, charge, rules->charge) {
    info->charge = gauge (sim, dragon->charge_at, charge->cooldown);
    info->charged = dragon->charged_at != 0 ? gauge (sim, dragon->charged_at, charge->seconds) : 0;
  }
  return TRUE;
}

DkKindInfo
dk_sim_get_kind (const DkSim *sim, int tower_kind)
{
  const DkTowerStats *stats = dk_tower_stats (sim, tower_kind);
  const DkKindState *kind = &sim->kinds.items[tower_kind];

  return (DkKindInfo){kind->level, stats->price, stats->upgrade_price, in_points (kind->damage),
                      in_seconds (MAX (0, kind->stocked_at - dk_now (sim)))};
}

double
dk_sim_get_enemy_health (const DkSim *sim, int kind, int wave)
{
  return in_points (scaled_health (&sim->board->enemies[kind], dk_wave_scale (sim, wave)));
}
