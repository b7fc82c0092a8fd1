#include "sim/tables.h"

#include "base/digest.h"
#include "check/cast.h"
#include "check/check.h"

static gint32
per_tick (double speed)
{
  return dk_distance (speed / DK_TICKS_PER_SECOND);
}

/* It adds up sixtieths in doubles, so half a second takes 31 ticks. Past a few minutes, that is
 * not worth the time. */
gint32
dk_classic_ticks (double from, double seconds)
{
  gint32 ticks = 0;

  if (seconds > 300)
    return dk_ticks (seconds - from);
  do {
    from += 1.0 / DK_TICKS_PER_SECOND;
    ticks++;
  } while (from < seconds);
  return ticks;
}

static DkTowerStats
bake_tower (const DkBoard *board, const DkTowerKind *kind, int level)
{
  const gboolean strikes =
      kind->view_range[level] > 0 &&
      (kind->damage[level] > 0 || kind->slow[level] > 0 || kind->effects.count > 0);
  double reach = strikes || kind->soldiers.count > 0 ? kind->view_range[level] : 0;

  DK_FOR_RECORDS (DkAura, aura, kind->auras)
    reach = MAX (reach, aura->radius);
  return (DkTowerStats){
      .damage = dk_thousandths (kind->damage[level]),
      .hp = dk_thousandths (kind->hp[level]),
      .price = lround (kind->cost[level]),
      .upgrade_price = level + 1 < kind->levels ? lround (kind->upgrade_cost[level]) : -1,
      .interval = MAX (1, dk_board_ticks (board, kind->interval[level])),
      .range = dk_distance (kind->view_range[level]),
      .splash = dk_distance (kind->splash_radius[level]),
      .shot_speed = per_tick (kind->projectile_speed[level]),
      .slow = dk_thousandths (kind->slow[level]),
      .slow_ticks = dk_board_ticks (board, kind->slow_duration[level]),
      .income = lround (kind->income[level]),
      .income_ticks = dk_ticks (kind->income_interval[level]),
      .shoots = strikes && kind->soldiers.count == 0,
      .reach = dk_distance (reach),
      .delivery = kind->delivery,
      .damage_type = kind->damage_type,
      .effects = kind->effects,
      .pierces = kind->pierce,
      .hits_flying = kind->hits_flying,
  };
}

static DkEnemyStats
bake_enemy (const DkBoard *board, const DkEnemyKind *kind)
{
  gboolean heals = dk_enemy_kind_heals (kind);

  DkEnemyStats stats = {
      .armour = dk_thousandths (kind->armour),
      .damage = dk_thousandths (kind->damage),
      .heal = dk_thousandths (kind->recover_intensity),
      .attack = dk_thousandths (kind->attack_damage),
      .hp = kind->hp,
      .speed = per_tick (kind->speed),
      .bounty = lround (kind->bounty),
      .drop_chance = dk_thousandths (MIN (kind->reward_ratio, 1)),
      .slow_resist = dk_thousandths (kind->slow_resist),
      .heal_range = heals ? dk_distance (kind->recover_range) : 0,
      .heal_ticks = heals ? MAX (1, dk_ticks (kind->recover_interval)) : 0,
      .attack_range = dk_distance (kind->attack_range),
      .attack_ticks = kind->attack_interval > 0 ? MAX (1, dk_ticks (kind->attack_interval)) : 0,
      .flying = kind->flying,
  };

  DK_FOR_RECORDS (DkResistance, resistance, kind->resists)
    stats.resists[resistance->type] = (gint32) dk_thousandths (resistance->share);
  if (!board->classic)
    return stats;
  /* A coin falls if a whole number from 0 to 99 is at most the percentage. */
  stats.drop_chance = (gint32) MIN (100, floor (100 * kind->reward_ratio) + 1) * 10;
  if (heals) {
    stats.heal_ticks = dk_classic_ticks (0, kind->recover_interval);
    stats.heal_early = (gint32) CLAMP (
        dk_thousandths (stats.heal_ticks - kind->recover_interval * DK_TICKS_PER_SECOND), 0,
        DK_ONE);
  }
  return stats;
}

static void
bake_kinds (DkBoard *board)
{
  const DkRules *rules = board->rules;

  board->towers = g_malloc_n (rules->n_towers, sizeof *board->towers);
  for (int kind = 0; kind < rules->n_towers; kind++)
    for (int level = 0; level < DK_N_LEVELS; level++)
      board->towers[kind][level] = bake_tower (board, &rules->towers[kind], level);
  board->enemies = g_new (DkEnemyStats, rules->n_enemies);
  for (int kind = 0; kind < rules->n_enemies; kind++)
    board->enemies[kind] = bake_enemy (board, &rules->enemies[kind]);
  board->tower_keys = g_new (guint64, rules->n_towers);
  for (int kind = 0; kind < rules->n_towers; kind++)
    board->tower_keys[kind] = dk_digest_text (rules->towers[kind].kind.id);
  board->enemy_keys = g_new (guint64, rules->n_enemies);
  for (int kind = 0; kind < rules->n_enemies; kind++)
    board->enemy_keys[kind] = dk_digest_text (rules->enemies[kind].kind.id);
}

/* After the first, each gap's timer starts a whole gap below zero. Counts from the wave's start. */
static void
time_classic_wave (DkBoard *board, guint index)
{
  const DkWave *wave = dk_waves_get (board->level->waves, index);
  DkBakedWave *baked = &board->waves[index];
  gint32 after = 0, gap = 0;

  *baked = (DkBakedWave){.first = baked->first, .count = baked->count, .hp_scale = 1};
  if (baked->count == 0)
    return;
  baked->rewards = (gint32) wave->rewards;
  if (index == 0 || board->rules->level.waves_wait)
    baked->wait = dk_classic_ticks (0, wave->interval);
  for (int i = 0; i < baked->count; i++) {
    const double seconds = dk_wave_spawn (wave, i)->interval;

    if (i < 2 || seconds != dk_wave_spawn (wave, i - 1)->interval)
      gap = dk_classic_ticks (i > 0 ? -seconds : 0, seconds);
    board->spawns[baked->first + i].after = after = MIN (after + gap, DK_LAST_TICK);
  }
}

static void
bake_waves (DkBoard *board)
{
  const DkWaves *waves = board->level->waves;
  g_autoptr (GHashTable) kinds = g_hash_table_new (NULL, NULL);
  int count = 0;

  board->n_waves = waves->len;
  board->waves = g_new (DkBakedWave, waves->len);
  board->spawns = g_new (DkBakedSpawn, dk_waves_count_enemies (waves));
  for (guint w = 0; w < waves->len; w++) {
    const DkWave *wave = dk_waves_get (waves, w);
    /* Summed in seconds, so that gaps shorter than a tick do not round away. */
    double seconds = 0;

    board->waves[w] = (DkBakedWave){dk_ticks (wave->interval), lround (wave->rewards), count,
                                    wave->spawns->len,         wave->hp_scale,         wave->timed};
    for (guint i = 0; i < wave->spawns->len; i++) {
      const DkSpawn *spawn = dk_wave_spawn (wave, i);
      gpointer kind = NULL;

      if (!g_hash_table_lookup_extended (kinds, spawn->enemy, NULL, &kind)) {
        kind = GINT_TO_POINTER (dk_rules_find_spawned (board->rules, spawn->enemy));
        g_hash_table_insert (kinds, (gpointer) spawn->enemy, kind);
      }
      seconds += spawn->interval;
      board->spawns[count++] = (DkBakedSpawn){dk_ticks (seconds), GPOINTER_TO_INT (kind),
                                              dk_routes_find (board->routes, spawn->point) -
                                                  dk_routes_get (board->routes, 0),
                                              spawn->branch};
    }
    if (board->classic)
      time_classic_wave (board, w);
  }
}

static void
note_needs (DkBoard *board)
{
  const DkRules *rules = board->rules;
  int parts = rules->n_effects + rules->n_spells + rules->player.move.count + board->events.count;

  for (const DkTowerKind *tower = rules->towers; tower < rules->towers + rules->n_towers; tower++)
    parts += tower->soldiers.count + tower->chain;
  for (int kind = 0; kind < rules->n_enemies; kind++) {
    const DkEnemyKind *enemy = &rules->enemies[kind];

    parts +=
        enemy->resists.count + enemy->on_death.count + enemy->phases.count + enemy->volleys.count;
    board->has_volleys |= board->appears[kind] && enemy->volleys.count > 0;
    board->has_healers |= board->appears[kind] && board->enemies[kind].heal_ticks > 0;
  }
  board->has_parts = parts > 0;
  /* A slow can take a tile a second from next to nothing. */
  board->top_speed = board->classic ? per_tick (1) : DK_NEVER;
  for (int kind = 0; kind < rules->n_enemies; kind++)
    board->top_speed = MAX (board->top_speed, board->appears[kind] * board->enemies[kind].speed);
  DK_FOR_RECORDS (DkLevelEvent, event, board->events)
    board->awaited |= 1U << event->when;
}

/* Takes @level and @routes. */
static DkBoard *
bake (DkLevel *level, DkRoutes *routes, int n_events)
{
  DkBoard *board = g_atomic_rc_box_new0 (DkBoard);

  board->level = level;
  board->rules = level->rules;
  board->classic = dk_rules_are_classic (level->rules);
  board->routes = routes;
  board->width = level->map->width;
  board->height = level->map->height;
  board->events = (DkRecords){level->rules->level.events.items, n_events};
  board->appears = dk_cast_list_enemies (level);
  dk_nodes_bake (board);
  bake_kinds (board);
  bake_waves (board);
  note_needs (board);
  return board;
}

DkBoard *
dk_board_new (const DkLevel *level, GError **error)
{
  g_autoptr (DkRoutes) routes = dk_routes_trace (level->map, level->rules);

  return dk_check_playable (level, routes, error)
             ? bake (dk_level_copy (level), g_steal_pointer (&routes),
                     level->rules->level.events.count)
             : NULL;
}

DkBoard *
dk_board_new_without_events (DkLevel *level)
{
  return bake (level, dk_routes_trace (level->map, level->rules), 0);
}

DkBoard *
dk_board_on_terms (const DkBoard *board, DkTerms terms)
{
  if (dk_terms_equal (terms, board->rules->terms))
    return dk_board_ref (board);

  DkLevel *level = dk_level_copy (board->level);
  dk_level_set_terms (level, terms);
  return bake (level, dk_routes_trace (level->map, level->rules), board->events.count);
}

DkBoard *
dk_board_ref (const DkBoard *board)
{
  return g_atomic_rc_box_acquire ((DkBoard *) board);
}

static void
clear_board (gpointer data)
{
  DkBoard *board = data;

  g_free (board->enemies);
  g_free (board->appears);
  g_free (board->towers);
  g_free (board->tower_keys);
  g_free (board->enemy_keys);
  dk_links_free (board->links);
  g_free (board->steps);
  g_free (board->first_node);
  g_free (board->starts);
  g_free (board->ways);
  g_free (board->nodes);
  g_free (board->waves);
  g_free (board->spawns);
  dk_routes_free (board->routes);
  dk_level_free (board->level);
}

void
dk_board_unref (DkBoard *board)
{
  g_atomic_rc_box_release_full (board, clear_board);
}

const DkLevel *
dk_board_get_level (const DkBoard *board)
{
  return board->level;
}

const DkRoutes *
dk_board_get_routes (const DkBoard *board)
{
  return board->routes;
}

gboolean
dk_board_has_enemy (const DkBoard *board, int kind)
{
  return board->appears[kind];
}

DkDirection
dk_board_get_lane (const DkBoard *board, DkCell cell)
{
  const gint32 arrow = dk_map_get (board->level->map, DK_LAYER_DIRECTION, cell);

  return dk_direction_is_arrow (arrow) ? dk_direction_opposite (arrow) : DK_DIRECTION_RIGHT;
}
