#include "sim/parts.h"

static inline void
join_list (DkSim *sim, int slot, DkList list)
{
  DkEnemy *enemy = &sim->enemies.items[slot];
  gint32 *first = &sim->nodes.items[enemy->node].first[list];

  enemy->here[list] = (DkLink){*first, -1};
  if (*first >= 0)
    sim->enemies.items[*first].here[list].previous = slot;
  *first = slot;
}

static inline void
leave_list (DkSim *sim, const DkEnemy *enemy, DkList list)
{
  const DkLink link = enemy->here[list];

  if (link.previous >= 0)
    sim->enemies.items[link.previous].here[list].next = link.next;
  else
    sim->nodes.items[enemy->node].first[list] = link.next;
  if (link.next >= 0)
    sim->enemies.items[link.next].here[list].previous = link.previous;
}

static inline __attribute__ ((always_inline)) void
enter_node (DkSim *sim, int slot)
{
  const DkEnemy *enemy = &sim->enemies.items[slot];

  join_list (sim, slot, DK_LIST_ALL);
  if (enemy->wounded)
    join_list (sim, slot, DK_LIST_WOUNDED);
  if (sim->nodes.items[enemy->node].first_cover >= 0)
    dk_towers_alert (sim, enemy);
}

void
dk_enemy_note_wounds (DkSim *sim, int slot)
{
  DkEnemy *enemy = &sim->enemies.items[slot];

  if (enemy->wounded == (enemy->hp < enemy->max_hp))
    return;
  enemy->wounded = !enemy->wounded;
  sim->game.wounded += enemy->wounded ? 1 : -1;
  if (enemy->wounded)
    join_list (sim, slot, DK_LIST_WOUNDED);
  else
    leave_list (sim, enemy, DK_LIST_WOUNDED);
}

static void
leave_node (DkSim *sim, const DkEnemy *enemy)
{
  leave_list (sim, enemy, DK_LIST_ALL);
  if (enemy->wounded)
    leave_list (sim, enemy, DK_LIST_WOUNDED);
}

static void
settle (const DkSim *sim, DkEnemy *enemy)
{
  enemy->offset = dk_enemy_offset (sim, enemy);
  enemy->since = dk_now (sim);
}

/* How far @enemy can walk before a tower on its route is within its bite; that tower goes to
 * @tower. It looks no further than its next crossing, when it looks again. */
static gint32
room_to_walk (const DkSim *sim, const DkEnemy *enemy, gint32 range, int *tower)
{
  const DkBoard *board = sim->board;
  gint32 distance = DK_TILE - enemy->offset;

  for (int n = enemy->node; n >= 0 && board->ways[n].ticks == 0 && distance <= range + DK_TILE;
       n = board->nodes[n].next, distance += DK_TILE) {
    const DkCell ahead = {board->nodes[n].x + board->nodes[n].dx,
                          board->nodes[n].y + board->nodes[n].dy};

    *tower = dk_sim_tower_at (sim, ahead);
    if (*tower >= 0 && dk_tower_stats (sim, sim->towers.items[*tower].kind)->hp > 0)
      return distance - range;
  }
  return DK_TILE;
}

void
dk_enemy_replan (DkSim *sim, int slot)
{
  DkEnemy *enemy = &sim->enemies.items[slot];
  const DkEnemyStats *stats = &sim->board->enemies[enemy->kind];
  int now = dk_now (sim), bitten = enemy->biting;

  settle (sim, enemy);
  if (now >= enemy->slow_until) {
    enemy->slow = 0;
    enemy->slow_until = DK_NEVER;
  }
  enemy->speed = enemy->held ? 0 : enemy->pace * (DK_ONE - enemy->slow) / DK_ONE;
  enemy->biting = -1;

  if (G_UNLIKELY (enemy->hidden_until != 0)) {
    enemy->speed = 0;
    dk_timing_wheel_set (ENEMY_ALARMS (sim), slot, now, enemy->hidden_until);
    return;
  }

  if (G_UNLIKELY (sim->board->classic)) {
    const int due = dk_waypoints_plan (sim, enemy);

    dk_timing_wheel_set (ENEMY_ALARMS (sim), slot, now,
                         MIN (due, MIN (enemy->slow_until, enemy->heal_at)));
    return;
  }

  gint32 room = DK_TILE - enemy->offset;
  if (sim->game.mortal_towers > 0 && stats->attack_ticks > 0 && !enemy->flying) {
    int tower = -1;
    gint32 clear = room_to_walk (sim, enemy, stats->attack_range, &tower);

    /* It stops short of the tower's centre even with no range at all. */
    if (clear <= 0 || (clear == room && room <= enemy->speed)) {
      enemy->speed = 0;
      enemy->biting = tower;
      if (tower != bitten)
        enemy->attack_at = now + stats->attack_ticks;
    }
    room = MIN (room, stats->attack_range < enemy->pace ? clear - enemy->pace : clear);
  }

  int due = MIN (MIN (enemy->slow_until, enemy->burn_at), MIN (enemy->heal_at, enemy->attack_at));
  if (enemy->speed > 0)
    due = MIN (due, now + ticks_to_cover (room, enemy->speed));
  dk_timing_wheel_set (ENEMY_ALARMS (sim), slot, now, due);
}

/* Puts @enemy, which is in no list, on the node after its own. */
static inline void
go_on (DkSim *sim, DkEnemy *enemy)
{
  const int next = sim->board->nodes[enemy->node].next;

  enemy->node = G_LIKELY (next >= 0) ? next : dk_ways_choose (sim, enemy);
}

static inline void
note_tunnel (const DkSim *sim, DkEnemy *enemy)
{
  if (sim->board->has_ways && sim->board->ways[enemy->node].ticks > 0)
    enemy->hidden_until = dk_now (sim) + sim->board->ways[enemy->node].ticks;
}

static inline void
take_kind (const DkSim *sim, DkEnemy *enemy, int kind)
{
  const DkEnemyStats *stats = &sim->board->enemies[kind];

  enemy->kind = kind;
  enemy->flying = stats->flying;
  enemy->pace = stats->speed;
  /* A classic timer counts the tick of the spawn too. */
  enemy->heal_at =
      stats->heal_ticks > 0 ? dk_now (sim) + stats->heal_ticks - sim->board->classic : DK_NEVER;
  enemy->attack_at = stats->attack_ticks > 0 ? dk_now (sim) + stats->attack_ticks : DK_NEVER;
  enemy->hp = enemy->max_hp = scaled_health (stats, enemy->scale);
}

static inline void
note_step (DkSim *sim, const DkEnemy *enemy, DkCell from, int to)
{
  if (G_UNLIKELY (sim->board->awaited & 1U << DK_WHEN_ENEMY_ARRIVES))
    dk_triggers_see_step (sim, enemy->kind, from, dk_node_cell (&sim->board->nodes[to]));
}

int
dk_enemy_spawn (DkSim *sim, int kind, DkOrigins origins, int node, gint32 offset)
{
  int slot;

  POOL_TAKE (sim->enemies, slot);

  DkEnemy *enemy = &sim->enemies.items[slot];
  *enemy = (DkEnemy){
      .node = node,
      .offset = offset,
      .since = dk_now (sim),
      .wave = origins.wave,
      .route = origins.route,
      .branch = origins.branch,
      .id = ++sim->game.enemies_spawned,
      .alive = TRUE,
      .slow_until = DK_NEVER,
      .burn_at = DK_NEVER,
      .biting = -1,
      .scale = origins.scale,
      .born_at = -1,
  };
  take_kind (sim, enemy, kind);
  sim->game.status.enemies++;
  wave_state (sim, origins.wave)->alive++;
  if (node >= sim->board->n_cell_nodes)
    go_on (sim, enemy);
  note_tunnel (sim, enemy);
  enter_node (sim, slot);
  dk_enemy_replan (sim, slot);
  EMIT (sim, DK_EVENT_ENEMY_SPAWNED, kind, slot, 0, dk_enemy_locate (sim, slot));
  if (sim->board->has_parts) {
    note_step (sim, enemy, (DkCell){-1, -1}, enemy->node);
    dk_effects_apply (sim, DK_SIDE_ENEMIES, slot, sim->board->rules->enemies[kind].effects,
                      DK_SOURCE_OTHER);
  }
  return slot;
}

void
dk_enemy_become (DkSim *sim, int slot, int kind)
{
  DkEnemy *enemy = &sim->enemies.items[slot];
  const gboolean flew = enemy->flying;

  dk_effects_drop (sim, &enemy->effects);
  enemy->phases = enemy->unseen = 0;
  take_kind (sim, enemy, kind);
  /* Over a maze it may have nowhere to land. */
  enemy->flying |= flew && sim->board->has_open_ground;
  if (sim->board->has_healers)
    dk_enemy_note_wounds (sim, slot);
  dk_enemy_replan (sim, slot);
  dk_towers_alert (sim, enemy);
  dk_effects_apply (sim, DK_SIDE_ENEMIES, slot, sim->board->rules->enemies[kind].effects,
                    DK_SOURCE_OTHER);
}

void
dk_enemy_remove (DkSim *sim, int slot)
{
  DkEnemy *enemy = &sim->enemies.items[slot];
  DkWaveState *wave = wave_state (sim, enemy->wave);
  gint64 steps =
      dk_node_steps (sim->board, dk_steps (sim, enemy->flying), sim->board->starts[enemy->route]);

  wave->furthest =
      MAX (wave->furthest, DK_ONE - dk_enemy_way_left (sim, enemy) * DK_ONE / (steps * DK_TILE));
  settle (sim, enemy);
  enemy->speed = 0;
  enemy->alive = FALSE;
  sim->game.status.enemies--;
  sim->game.wounded -= enemy->wounded;
  sim->game.backing -= enemy->backing;
  leave_node (sim, enemy);
  if (enemy->effects != 0)
    dk_effects_drop (sim, &enemy->effects);
  dk_timing_wheel_cancel (ENEMY_ALARMS (sim), slot);
  if (enemy->incoming == 0)
    POOL_RELEASE (sim->enemies, slot);
}

static void
steal (DkSim *sim, int kind, DkFound at)
{
  const gint64 coins = MIN (sim->board->rules->enemies[kind].steals, sim->game.status.coins);

  sim->game.status.coins -= coins;
  if (coins > 0)
    EMIT (sim, DK_EVENT_STOLEN, kind, -1, (double) coins, at);
}

static void
leak (DkSim *sim, int slot)
{
  DkEnemy *enemy = &sim->enemies.items[slot];
  gint64 damage = sim->board->enemies[enemy->kind].damage;

  const DkCell home = dk_map_cell (sim->board->level->map, sim->board->ways[enemy->node].to);

  enemy->offset = DK_TILE;
  if (sim->guards.count > 0 && dk_guard_steps_in (sim, enemy->route)) {
    /* What it splits into must be on the node. */
    enemy->offset--;
    dk_enemy_die (sim, slot, DK_SOURCE_OTHER);
    return;
  }
  steal (sim, enemy->kind, (DkFound){slot, home.x * DK_TILE, home.y * DK_TILE});
  EMIT (sim, DK_EVENT_ENEMY_LEAKED, enemy->kind,
        dk_routes_get (sim->board->routes, enemy->route)->spawn, in_points (damage),
        (DkFound){slot, home.x * DK_TILE, home.y * DK_TILE});
  dk_enemy_remove (sim, slot);
  sim->game.status.leaks++;
  wave_state (sim, enemy->wave)->leaks++;
  wave_state (sim, enemy->wave)->boss_leaks += sim->board->rules->enemies[enemy->kind].boss;
  dk_sim_hurt_home (sim, damage);
  dk_waves_enemy_gone (sim, enemy->wave);
}

static void
wake (DkSim *sim, int slot)
{
  DkEnemy *enemy = &sim->enemies.items[slot];
  guint32 id = enemy->id;

  settle (sim, enemy);
  if (G_UNLIKELY (enemy->hidden_until != 0) && dk_now (sim) >= enemy->hidden_until) {
    enemy->hidden_until = 0;
    enemy->offset += DK_TILE;
  }
  if (G_UNLIKELY (sim->board->classic))
    dk_waypoints_arrive (sim, enemy);
  if (enemy->offset >= DK_TILE) {
    const DkNode *node = &sim->board->nodes[enemy->node];

    if (node->steps == 1) {
      note_step (sim, enemy, dk_node_cell (node), node->next);
      leak (sim, slot);
      return;
    }
    leave_node (sim, enemy);
    go_on (sim, enemy);
    note_tunnel (sim, enemy);
    note_step (sim, enemy, dk_node_cell (node), enemy->node);
    enemy->offset -= DK_TILE;
    enter_node (sim, slot);
  }
  if (dk_now (sim) >= MIN (enemy->burn_at, MIN (enemy->heal_at, enemy->attack_at)) &&
      enemy->hidden_until == 0) {
    dk_enemy_act (sim, slot);
    if (!is_still_there (sim, slot, id))
      return;
  }
  dk_enemy_replan (sim, slot);
}

void
dk_enemies_run (DkSim *sim)
{
  for (int slot;
       (slot = dk_timing_wheel_take (ENEMY_ALARMS (sim), dk_now (sim))) >= 0 && may_go_on (sim);)
    wake (sim, slot);
}

static inline void
keep_if_inside (DkSim *sim, int slot, DkBox box)
{
  DkFound found = dk_enemy_locate (sim, slot);

  if (dk_box_contains (box, found.x, found.y) && sim->enemies.items[slot].hidden_until == 0)
    sim->found.items[sim->found.count++] = found;
}

/* Looks through the slots or the cells, whichever are fewer. */
static void
find_in_box (DkSim *sim, DkList list, DkBox box)
{
  const DkBoard *board = sim->board;
  /* An enemy is up to a tile from its node's centre. */
  int left = MAX (0, box.left / DK_TILE),
      right = MIN (board->width - 1, (box.right + DK_TILE - 1) / DK_TILE);
  int top = MAX (0, box.top / DK_TILE),
      bottom = MIN (board->height - 1, (box.bottom + DK_TILE - 1) / DK_TILE);

  sim->found.count = 0;
  if (list == DK_LIST_WOUNDED && sim->game.wounded == 0)
    return;
  POOL_RESERVE (sim->found, sim->game.status.enemies);
  if (sim->enemies.count * 2 < (right - left + 1) * (bottom - top + 1) || sim->game.backing > 0) {
    for (int slot = 0; slot < sim->enemies.count; slot++)
      if (sim->enemies.items[slot].alive &&
          (list == DK_LIST_ALL || sim->enemies.items[slot].wounded))
        keep_if_inside (sim, slot, box);
    return;
  }
  for (int y = top; y <= bottom; y++)
    for (int x = left; x <= right; x++)
      DK_FOR_NODES (node, board, dk_board_node_at (board, x, y))
        for (int slot = sim->nodes.items[node].first[list]; slot >= 0;
             slot = sim->enemies.items[slot].here[list].next)
          keep_if_inside (sim, slot, box);
}

static int
older_first (gconstpointer a, gconstpointer b, gpointer enemies)
{
  const guint32 one = ((const DkEnemy *) enemies)[((const DkFound *) a)->slot].id;
  const guint32 other = ((const DkEnemy *) enemies)[((const DkFound *) b)->slot].id;

  return (one > other) - (one < other);
}

void
dk_enemies_in_box (DkSim *sim, DkList list, DkBox box)
{
  find_in_box (sim, list, box);
  /* Games on plain arrows were recorded with the order of the search itself. */
  if (sim->board->has_ways && sim->found.count > 1)
    g_qsort_with_data (sim->found.items, sim->found.count, sizeof (DkFound), older_first,
                       sim->enemies.items);
}

void
dk_enemies_in_circle (DkSim *sim, DkList list, DkFound centre, gint32 radius)
{
  int kept = 0;

  dk_enemies_in_box (
      sim, list,
      (DkBox){centre.x - radius, centre.y - radius, centre.x + radius, centre.y + radius});
  for (int i = 0; i < sim->found.count; i++) {
    DkFound found = sim->found.items[i];

    if (dk_square (found.x - centre.x, found.y - centre.y) <= dk_square (radius, 0))
      sim->found.items[kept++] = found;
  }
  sim->found.count = kept;
}
