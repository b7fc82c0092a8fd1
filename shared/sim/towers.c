#include "sim/parts.h"

static void
set_alarm (DkSim *sim, int slot)
{
  const DkTower *tower = &sim->towers.items[slot];
  int due = MIN (tower->aim_at, tower->income_at);

  if (due != DK_NEVER)
    dk_timing_wheel_set (TOWER_ALARMS (sim), slot, dk_now (sim), due);
}

/* Makes the enemies that could bite a tower on @cell think again about stopping. */
static void
replan_biters (DkSim *sim, DkCell cell)
{
  gint32 reach = 0;

  if (!dk_board_is_road (sim->board, cell))
    return;
  for (int kind = 0; kind < sim->board->rules->n_enemies; kind++)
    if (sim->board->enemies[kind].attack_ticks > 0)
      reach = MAX (reach, sim->board->enemies[kind].attack_range);
  dk_enemies_in_circle (sim, DK_LIST_ALL, (DkFound){0, cell.x * DK_TILE, cell.y * DK_TILE},
                        reach + DK_TILE);
  for (int i = 0; i < sim->found.count; i++)
    dk_enemy_replan (sim, sim->found.items[i].slot);
}

/* Starts or keeps a tower's timers for its kind's present level. */
static void
arm (DkSim *sim, int slot)
{
  DkTower *tower = &sim->towers.items[slot];
  const DkTowerStats *stats = dk_tower_stats (sim, tower->kind);

  if (tower->loaded)
    tower->aim_at = dk_now (sim);
  tower->income_at =
      stats->income > 0 ? MIN (tower->income_at, dk_now (sim) + stats->income_ticks) : DK_NEVER;
  set_alarm (sim, slot);
}

/* Does nothing for a tower that is no bomb. */
static void
light_fuse (DkSim *sim, const DkTower *tower)
{
  const DkRecords blasts = sim->board->rules->towers[tower->kind].blasts;
  double last = 0;

  if (blasts.count == 0)
    return;
  DK_FOR_RECORDS (DkBlast, blast, blasts)
    last = MAX (last, blast->delay);
  dk_blasts_start (sim, blasts, tower_position (tower), tower->kind);
  dk_pending_add (sim, (DkPending){DK_PENDING_SPENT, .due_at = dk_now (sim) + dk_ticks (last),
                                   .x = tower->x, .y = tower->y});
}

void
dk_tower_build (DkSim *sim, int kind, DkCell cell)
{
  const DkTowerStats *stats = dk_tower_stats (sim, kind);
  int slot;

  POOL_TAKE (sim->towers, slot);
  sim->towers.items[slot] = (DkTower){.kind = kind,
                                      .x = cell.x,
                                      .y = cell.y,
                                      .income_at = DK_NEVER,
                                      .loaded = TRUE,
                                      .acted_at = -1,
                                      .aim_x = 1,
                                      .paid = stats->price};
  sim->tower_at.items[dk_map_index (sim->board->level->map, cell)] = slot + 1;
  sim->game.status.towers++;
  sim->game.status.towers_built++;
  if (sim->board->rules->towers[kind].restock > 0)
    sim->kinds.items[kind].stocked_at =
        dk_now (sim) + dk_ticks (sim->board->rules->towers[kind].restock);
  sim->game.mortal_towers += stats->hp > 0;
  dk_sim_spend (sim, stats->price);
  dk_ways_mend (sim, cell);
  dk_covers_add (sim, slot);
  arm (sim, slot);
  replan_biters (sim, cell);
  EMIT (sim, DK_EVENT_TOWER_BUILT, kind, slot, stats->price,
        tower_position (&sim->towers.items[slot]));
  dk_soldiers_muster (sim, slot);
  light_fuse (sim, &sim->towers.items[slot]);
  TRIGGER (sim, DK_WHEN_TOWER_BUILT, kind);
}

void
dk_tower_promote (DkSim *sim, int slot, int kind)
{
  DkTower *tower = &sim->towers.items[slot];
  const DkTowerStats *stats = dk_tower_stats (sim, kind);

  sim->game.mortal_towers += (stats->hp > 0) - (dk_tower_stats (sim, tower->kind)->hp > 0);
  sim->game.status.upgrades++;
  dk_sim_spend (sim, stats->price);
  tower->kind = kind;
  tower->paid += stats->price;
  tower->wounds = 0;
  dk_covers_renew (sim, slot);
  arm (sim, slot);
  replan_biters (sim, (DkCell){tower->x, tower->y});
  dk_soldiers_muster (sim, slot);
  EMIT (sim, DK_EVENT_TOWER_PROMOTED, kind, slot, stats->price, tower_position (tower));
  light_fuse (sim, &sim->towers.items[slot]);
  TRIGGER (sim, DK_WHEN_TOWER_BUILT, kind);
}

void
dk_tower_adjust (DkSim *sim, int slot, DkModifiers before)
{
  if (before.range == dk_modifiers (sim, sim->towers.items[slot].effects)->range)
    return;
  dk_covers_renew (sim, slot);
  arm (sim, slot);
}

static void
remove_tower (DkSim *sim, int slot)
{
  DkTower *tower = &sim->towers.items[slot];
  DkCell cell = {tower->x, tower->y};

  sim->tower_at.items[dk_map_index (sim->board->level->map, cell)] = 0;
  sim->game.status.towers--;
  sim->game.mortal_towers -= dk_tower_stats (sim, tower->kind)->hp > 0;
  tower->kind = -1;
  tower->loaded = FALSE;
  dk_effects_drop (sim, &tower->effects);
  dk_soldiers_muster (sim, slot);
  dk_timing_wheel_cancel (TOWER_ALARMS (sim), slot);
  dk_ways_mend (sim, cell);
  dk_covers_drop (sim, slot);
  POOL_RELEASE (sim->towers, slot);
  replan_biters (sim, cell);
}

int
dk_tower_refund (const DkSim *sim, const DkTower *tower)
{
  const DkRules *rules = sim->board->rules;

  return rules->towers[tower->kind].blasts.count > 0
             ? 0
             : tower->paid * dk_thousandths (rules->level.sell_ratio) / DK_ONE;
}

void
dk_tower_use_up (DkSim *sim, DkCell cell)
{
  const int kind = dk_kind_at (sim, cell);

  if (kind >= 0 && sim->board->rules->towers[kind].blasts.count > 0)
    remove_tower (sim, dk_sim_tower_at (sim, cell));
}

void
dk_tower_sell (DkSim *sim, int slot)
{
  const DkTower *tower = &sim->towers.items[slot];
  int refund = dk_tower_refund (sim, tower);

  sim->game.status.coins += refund;
  EMIT (sim, DK_EVENT_TOWER_SOLD, tower->kind, slot, refund, tower_position (tower));
  remove_tower (sim, slot);
}

void
dk_tower_hurt (DkSim *sim, int slot, gint64 damage)
{
  DkTower *tower = &sim->towers.items[slot];

  if (tower->effects != 0)
    damage = dk_effects_soften (
        sim, tower->effects,
        dk_through_armour (MAX (0, dk_modifiers (sim, tower->effects)->armour), damage));
  tower->wounds += damage;
  EMIT (sim, DK_EVENT_TOWER_HURT, tower->kind, slot, in_points (damage), tower_position (tower));
  if (tower->wounds < dk_tower_stats (sim, tower->kind)->hp)
    return;
  sim->game.status.towers_lost++;
  EMIT (sim, DK_EVENT_TOWER_LOST, tower->kind, slot, 0, tower_position (tower));
  remove_tower (sim, slot);
}

void
dk_towers_upgrade (DkSim *sim, int kind)
{
  const DkTowerStats *before = dk_tower_stats (sim, kind), *after = before + 1;
  int turned_mortal = (after->hp > 0) - (before->hp > 0);

  dk_sim_spend (sim, before->upgrade_price);
  sim->kinds.items[kind].level++;
  sim->game.status.upgrades++;
  if (after->range != before->range || after->shoots != before->shoots ||
      after->reach != before->reach)
    dk_covers_rebuild (sim);
  for (int slot = 0; slot < sim->towers.count; slot++) {
    const DkTower *tower = &sim->towers.items[slot];

    if (tower->kind != kind)
      continue;
    arm (sim, slot);
    sim->game.mortal_towers += turned_mortal;
    if (turned_mortal != 0)
      replan_biters (sim, (DkCell){tower->x, tower->y});
  }
  EMIT (sim, DK_EVENT_TOWERS_UPGRADED, kind, -1, before->upgrade_price, (DkFound){0});
}

/* The earliest that @enemy, @offset along its node, could get to @cover: slows may wear off. */
static inline int
arrival (const DkSim *sim, const DkEnemy *enemy, gint32 offset, const DkCover *cover)
{
  return dk_now (sim) + ticks_to_cover (cover->low - offset, MAX (1, enemy->pace));
}

/* A classic tower can fire in the very tick in which an enemy has moved. */
static void
wake_early (DkSim *sim, int slot, int due)
{
  DkTower *tower = &sim->towers.items[slot];

  tower->aim_at = due;
  dk_timing_wheel_set (TOWER_ALARMS (sim), slot, dk_now (sim) - sim->board->classic,
                       MIN (due, tower->income_at));
}

void
dk_towers_alert (DkSim *sim, const DkEnemy *enemy)
{
  for (int i = sim->nodes.items[enemy->node].first_cover; i >= 0;
       i = sim->covers.items[i].next_here) {
    const DkCover *cover = &sim->covers.items[i];
    DkTower *tower = &sim->towers.items[cover->tower];

    if (!tower->loaded)
      continue;

    int due = arrival (sim, enemy, enemy->offset, cover);
    if (due < tower->aim_at)
      wake_early (sim, cover->tower, due);
  }
}

void
dk_towers_rouse (DkSim *sim)
{
  for (int slot = 0; slot < sim->towers.count; slot++)
    if (sim->towers.items[slot].loaded)
      wake_early (sim, slot, dk_now (sim));
}

/* The lower, the better a target. */
static gint64
rank (const DkSim *sim, const DkTower *tower, int slot, gint64 way_left)
{
  switch (tower->targeting) {
  case DK_TARGET_LAST:
    return -way_left;
  case DK_TARGET_NEAREST: {
    DkFound at = dk_enemy_locate (sim, slot);

    return dk_square (at.x - tower->x * DK_TILE, at.y - tower->y * DK_TILE);
  }
  case DK_TARGET_WEAKEST:
    return sim->enemies.items[slot].hp;
  case DK_TARGET_STRONGEST:
    return -sim->enemies.items[slot].hp;
  default:
    return way_left;
  }
}

/* The best so far: the lowest in rank, and of equals the oldest. */
typedef struct {
  gint64 rank;
  int slot;
} Target;

static inline void
consider (const DkSim *sim, Target *best, Target other)
{
  if (other.rank < best->rank ||
      (other.rank == best->rank &&
       sim->enemies.items[other.slot].id < sim->enemies.items[best->slot].id))
    *best = other;
}

static void
consider_backing (const DkSim *sim, DkTower *tower, Target *best)
{
  const gint32 range = tower_range (sim, tower);

  for (int slot = 0; slot < sim->enemies.count; slot++) {
    const DkEnemy *enemy = &sim->enemies.items[slot];

    if (!enemy->alive || !enemy->backing)
      continue;

    const DkFound at = dk_enemy_locate (sim, slot), from = tower_position (tower);
    const double gap = sqrt ((double) dk_square (at.x - from.x, at.y - from.y)) - range;
    if (gap <= 0)
      consider (sim, best, (Target){dk_waypoints_rank (sim, enemy), slot});
    else
      tower->aim_at = MIN (tower->aim_at, dk_now (sim) + (int) (gap / sim->board->top_speed));
  }
}

/* The enemy to shoot. With none it gives -1 and sets when to look again. */
static int
choose_target (const DkSim *sim, DkTower *tower, gboolean hits_flying)
{
  const DkEnemy *enemies = sim->enemies.items;
  Target best = {G_MAXINT64, -1};
  int look_at = DK_NEVER;
  const gboolean is_plain = !sim->board->has_open_ground && !sim->board->classic;
  const gboolean in_order = tower->targeting == DK_TARGET_FIRST && is_plain;

  for (int i = tower->first_cover; i < tower->first_cover + tower->n_covers; i++) {
    const DkCover *cover = &sim->covers.items[i];
    int slot = sim->nodes.items[cover->node].first[DK_LIST_ALL];

    if (slot < 0)
      continue;

    gint64 way_from_node = (gint64) sim->board->nodes[cover->node].steps * DK_TILE;
    if (in_order && way_from_node - DK_TILE >= best.rank)
      break;
    for (; slot >= 0; slot = enemies[slot].here[DK_LIST_ALL].next) {
      gint32 offset = dk_enemy_offset (sim, &enemies[slot]);

      if (offset > cover->high || (enemies[slot].flying && !hits_flying) || enemies[slot].unseen)
        continue;
      if (offset < cover->low) {
        look_at = MIN (look_at, arrival (sim, &enemies[slot], offset, cover));
        continue;
      }

      const gint64 way_left = G_LIKELY (is_plain)   ? way_from_node - offset
                              : sim->board->classic ? dk_waypoints_rank (sim, &enemies[slot])
                                                    : dk_enemy_way_left (sim, &enemies[slot]);
      consider (sim, &best, (Target){rank (sim, tower, slot, way_left), slot});
    }
  }
  tower->aim_at = look_at;
  if (G_UNLIKELY (sim->game.backing > 0))
    consider_backing (sim, tower, &best);
  return best.slot;
}

static void
wake (DkSim *sim, int slot)
{
  DkTower *tower = &sim->towers.items[slot];
  const DkTowerStats *stats = dk_tower_stats (sim, tower->kind);
  int now = dk_now (sim);

  if (now >= tower->income_at) {
    tower->income_at = now + stats->income_ticks;
    tower->acted_at = now;
    dk_drop_add (sim, DK_DROP_SUN, tower_position (tower), stats->income, FALSE);
  }
  if (now >= tower->aim_at &&
      G_UNLIKELY (!stats->shoots ||
                  (tower->effects != 0 && dk_modifiers (sim, tower->effects)->stunned))) {
    tower->loaded = TRUE;
    tower->aim_at = stats->shoots ? now + PULSE_TICKS : DK_NEVER;
  } else if (now >= tower->aim_at) {
    int target = choose_target (sim, tower, stats->hits_flying);

    tower->loaded = target < 0;
    if (target >= 0) {
      DkFound at = dk_enemy_locate (sim, target);

      tower->aim_at = now + tower_interval (sim, tower);
      tower->acted_at = now;
      tower->aim_x = at.x - tower->x * DK_TILE;
      tower->aim_y = at.y - tower->y * DK_TILE;
      EMIT (sim, DK_EVENT_TOWER_FIRED, tower->kind, slot, 0, tower_position (tower));
      dk_shots_fire (sim, slot, at);
    }
  }
  set_alarm (sim, slot);
}

void
dk_towers_run (DkSim *sim)
{
  /* Classic towers see what this tick's hits have left. */
  if (G_UNLIKELY (sim->board->classic))
    dk_shots_run (sim);
  for (int slot;
       (slot = dk_timing_wheel_take (TOWER_ALARMS (sim), dk_now (sim))) >= 0 && may_go_on (sim);)
    wake (sim, slot);
}
