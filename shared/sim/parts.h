/* How the parts of the simulation call each other. Private to this folder.
 * Pools move when they grow, so things are passed by slot. */
#pragma once

#include "sim/query.h"

#define POOL_RESERVE(pool, wanted)                                                                 \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (G_UNLIKELY ((wanted) > (pool).capacity)) {                                                 \
      (pool).capacity = MAX ((wanted), 2 * (pool).capacity + 8);                                   \
      (pool).items = g_realloc_n ((pool).items, (pool).capacity, sizeof *(pool).items);            \
    }                                                                                              \
  }                                                                                                \
  G_STMT_END

#define POOL_APPEND(pool, ...)                                                                     \
  G_STMT_START                                                                                     \
  {                                                                                                \
    POOL_RESERVE (pool, (pool).count + 1);                                                         \
    (pool).items[(pool).count++] = __VA_ARGS__;                                                    \
  }                                                                                                \
  G_STMT_END

/* Sets @slot to an empty one, which the caller fills. */
#define POOL_TAKE(pool, slot)                                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if ((pool).unused >= 0) {                                                                      \
      (slot) = (pool).unused;                                                                      \
      (pool).unused = (pool).items[slot].alarm.next;                                               \
    } else {                                                                                       \
      POOL_RESERVE (pool, (pool).count + 1);                                                       \
      (slot) = (pool).count++;                                                                     \
    }                                                                                              \
  }                                                                                                \
  G_STMT_END

#define POOL_RELEASE(pool, slot)                                                                   \
  ((pool).items[slot].alarm.next = (pool).unused, (pool).unused = (slot))

/* Effects, soldiers and events are looked after once in this many ticks, and auras spread once in
 * so many. */
#define PULSE_TICKS 6
#define AURA_TICKS (5 * PULSE_TICKS)
#define STALEMATE_TICKS (3600 * DK_TICKS_PER_SECOND)
#define STRAYS (-1)

/* A wheel with its pool, as the first arguments of dk_timing_wheel_*. */
#define ENEMY_ALARMS(sim) &(sim)->game.enemy_wheel, (sim)->enemies.items, sizeof (DkEnemy)
#define TOWER_ALARMS(sim) &(sim)->game.tower_wheel, (sim)->towers.items, sizeof (DkTower)
#define SHOT_ALARMS(sim) &(sim)->game.shot_wheel, (sim)->shots.items, sizeof (DkShot)

/* The arguments cost nothing while no one listens. */
#define EMIT(sim, ...)                                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (G_UNLIKELY ((sim)->events != NULL))                                                        \
      dk_sim_emit (sim, __VA_ARGS__);                                                              \
  }                                                                                                \
  G_STMT_END

static inline double
in_tiles (double position)
{
  return position / DK_TILE + 0.5;
}

static inline double
in_points (gint64 thousandths)
{
  return (double) thousandths / DK_ONE;
}

static inline double
in_seconds (int ticks)
{
  return (double) ticks / DK_TICKS_PER_SECOND;
}

static inline gint64
scaled_health (const DkEnemyStats *stats, gint64 scale)
{
  return llround (CLAMP (stats->hp * scale / (1e6 / DK_ONE), 1, 1e15));
}

static inline int
ticks_to_cover (gint32 distance, gint32 speed)
{
  return (distance + speed - 1) / speed;
}

static inline DkFound
tower_position (const DkTower *tower)
{
  return (DkFound){0, tower->x * DK_TILE, tower->y * DK_TILE};
}

static inline gint64
times_factor (gint64 amount, gint64 factor)
{
  return factor == DK_ONE ? amount : MIN (amount, G_MAXINT64 / (1000 * DK_ONE)) * factor / DK_ONE;
}

static inline gint32
tower_range (const DkSim *sim, const DkTower *tower)
{
  return (gint32) MIN (times_factor (dk_tower_stats (sim, tower->kind)->range,
                                     dk_modifiers (sim, tower->effects)->range),
                       100 * DK_TILE);
}

/* The ticks between its attacks. */
static inline gint32
tower_interval (const DkSim *sim, const DkTower *tower)
{
  const gint64 interval = dk_tower_stats (sim, tower->kind)->interval;

  return (gint32) (tower->effects == 0
                       ? interval
                       : MAX (1, interval * DK_ONE / dk_modifiers (sim, tower->effects)->rate));
}

static inline DkWaveState *
wave_state (DkSim *sim, int wave)
{
  return wave == STRAYS ? &sim->game.strays : &sim->waves.items[wave];
}

static inline gboolean
is_still_there (const DkSim *sim, int slot, guint32 id)
{
  return sim->enemies.items[slot].alive && sim->enemies.items[slot].id == id;
}

static inline gboolean
is_within (DkFound a, DkFound b, gint32 distance)
{
  return dk_square (a.x - b.x, a.y - b.y) <= dk_square (distance, 0);
}

/* Counts a thing's waking toward dk_sim_watch (). It may have looked at every enemy. */
static inline gboolean
may_go_on (DkSim *sim)
{
  const int work = 64 + sim->game.status.enemies;

  sim->toil += work;
  return G_LIKELY ((sim->patience -= work) > 0) || dk_sim_toil (sim, 0);
}

/* sim.c */
void dk_sim_emit (DkSim *sim, DkEventType type, int kind, int slot, double amount, DkFound at);
/* The same with a second place. It may be called while no one listens. */
void dk_sim_emit_line (DkSim *sim, DkEventType type, int kind, DkFound from, DkFound to);
void dk_sim_earn (DkSim *sim, gint64 coins);
void dk_sim_spend (DkSim *sim, gint64 coins);
void dk_sim_hurt_home (DkSim *sim, gint64 damage);
void dk_sim_win (DkSim *sim);

/* waves.c */
void dk_waves_start (DkSim *sim, int first_wave);
void dk_waves_run (DkSim *sim);
void dk_waves_enemy_gone (DkSim *sim, int wave);
void dk_waves_call (DkSim *sim);
/* Ends the game if nothing is left to beat. */
void dk_waves_win_if_done (DkSim *sim);
/* The factor on the health of @wave's enemies, in millionths. */
gint64 dk_wave_scale (const DkSim *sim, int wave);

/* enemies.c */
/* Where an enemy comes from, which what it splits into inherits. */
typedef struct {
  int wave, route;
  DkDirection branch;
  gint64 scale;
} DkOrigins;

/* Returns its slot. */
int dk_enemy_spawn (DkSim *sim, int kind, DkOrigins origins, int node, gint32 offset);
/* Gives it the health, timers and effects of @kind. */
void dk_enemy_become (DkSim *sim, int slot, int kind);
void dk_enemies_run (DkSim *sim);
/* Works out an enemy's speed and next alarm afresh, after something about it changed. */
void dk_enemy_replan (DkSim *sim, int slot);
/* Takes it off the board. The caller tells its wave. */
void dk_enemy_remove (DkSim *sim, int slot);
/* Call it after changing an enemy's health on a board with healers. */
void dk_enemy_note_wounds (DkSim *sim, int slot);
/* These fill `found` with the enemies of @list there that can be hit. */
void dk_enemies_in_box (DkSim *sim, DkList list, DkBox box);
void dk_enemies_in_circle (DkSim *sim, DkList list, DkFound centre, gint32 radius);

/* waypoints.c */
/* For an enemy that wakes: cuts its step short at a waypoint, or takes it home from the edge. */
void dk_waypoints_arrive (DkSim *sim, DkEnemy *enemy);
/* Sets its speed, and returns the tick by which it must wake. */
int dk_waypoints_plan (DkSim *sim, DkEnemy *enemy);
/* The lower, the further along its own route. */
gint64 dk_waypoints_rank (const DkSim *sim, const DkEnemy *enemy);

/* ways.c */
/* The node that @enemy takes after its own, which ends in a choice. */
int dk_ways_choose (DkSim *sim, const DkEnemy *enemy);
void dk_ways_start (DkSim *sim);
void dk_ways_set_gate (DkSim *sim, const DkDeed *gate);
/* Call it after a tower has come to @cell or left it. */
void dk_ways_mend (DkSim *sim, DkCell cell);

/* combat.c */
typedef struct {
  gint64 damage;
  int source;  /* see event.h */
  guint8 type; /* a DkDamageType. It is all small enough to be passed in registers */
  guint8 through_armour;
  guint8 lingers; /* it comes of an effect, and has no bonus */
} DkHit;

void dk_enemy_hurt (DkSim *sim, int slot, DkHit hit);
void dk_enemy_die (DkSim *sim, int slot, int source);
void dk_enemy_heal (DkSim *sim, int slot, gint64 amount);
/* Puts enemies of @kinds where @parent is, at @at. */
void dk_enemy_beget (DkSim *sim, DkEnemy parent, DkFound at, DkReferences kinds);
void dk_enemy_slow (DkSim *sim, int slot, gint32 slow, gint32 ticks);
void dk_enemy_ignite (DkSim *sim, int slot, gint64 damage_a_second, gint32 ticks);
/* Heals, attacks and burns, as far as each is due. The enemy may not survive it. */
void dk_enemy_act (DkSim *sim, int slot);

/* effects.c. A unit is a slot of an enemy or a tower. */
void dk_effects_apply (DkSim *sim, DkSide side, int unit, DkReferences effects, int source);
/* For a unit that leaves the board or changes its kind. */
void dk_effects_drop (DkSim *sim, gint32 *effects);
/* What is left of @damage for a unit with @effects, whose shields take their part. */
gint64 dk_effects_soften (DkSim *sim, gint32 effects, gint64 damage);
/* The factor that @bonuses, of DkBonus, give against a unit with @effects. */
gint64 dk_effects_find_bonus (const DkSim *sim, gint32 effects, DkRecords bonuses);
void dk_effects_pulse (DkSim *sim);

/* Hurts an enemy, and gives it @effects if it lives. */
static inline void
dk_enemy_strike (DkSim *sim, int slot, DkHit hit, const DkReferences *effects)
{
  const guint32 id = effects->count > 0 ? sim->enemies.items[slot].id : 0;

  dk_enemy_hurt (sim, slot, hit);
  if (id != 0 && is_still_there (sim, slot, id))
    dk_effects_apply (sim, DK_SIDE_ENEMIES, slot, *effects, hit.source);
}

/* All that an attack of a tower of @kind with @stats does to the enemy in @slot. */
static inline void
dk_tower_strike (DkSim *sim, int slot, int kind, const DkTowerStats *stats, gint32 power)
{
  if (stats->slow > 0)
    dk_enemy_slow (sim, slot, stats->slow, stats->slow_ticks);
  dk_enemy_strike (sim, slot,
                   (DkHit){times_factor (stats->damage, power), kind, stats->damage_type},
                   &stats->effects);
}

/* areas.c */
/* Sets off @blasts, of DkBlast, at @at, each after its delay. */
void dk_blasts_start (DkSim *sim, DkRecords blasts, DkFound at, int source);
void dk_blast_land (DkSim *sim, const DkBlast *blast, DkFound at, int source);
void dk_auras_spread (DkSim *sim);

/* volleys.c */
void dk_volleys_throw (DkSim *sim);

/* guards.c */
/* Whether the guard of @route stops an enemy that has come to its end. */
gboolean dk_guard_steps_in (DkSim *sim, int route);
void dk_guard_roll (DkSim *sim, int route);

/* phases.c */
/* How much of @damage an enemy may take before its next phase, which this then sets off. */
gint64 dk_phases_limit (DkSim *sim, int slot, gint64 damage);
void dk_phase_begin (DkSim *sim, int slot, int index);

/* soldiers.c */
/* Call it after a tower has come, gone or changed its kind. */
void dk_soldiers_muster (DkSim *sim, int tower);
gboolean dk_soldiers_can_rally (const DkSim *sim, int tower, DkCell cell);
void dk_soldiers_rally (DkSim *sim, int tower, DkCell cell);
void dk_soldiers_hurt_around (DkSim *sim, DkFound centre, gint32 radius, gint64 damage);
void dk_soldiers_pulse (DkSim *sim);

/* pending.c */
void dk_pending_add (DkSim *sim, DkPending pending);
/* Runs all of the above that is due, and says when next. */
void dk_parts_run (DkSim *sim);

/* triggers.c */
/* @subject is the wave from 0, or the kind of enemy or tower. */
void dk_triggers_pull (DkSim *sim, DkWhen when, int subject);
void dk_triggers_see_step (DkSim *sim, int kind, DkCell from, DkCell to);
void dk_triggers_pulse (DkSim *sim);
/* Does what would last of the events of the waves before @wave. */
void dk_triggers_catch_up (DkSim *sim, int wave);

#define TRIGGER(sim, when, subject)                                                                \
  (G_UNLIKELY ((sim)->board->awaited & 1U << (when)) ? dk_triggers_pull (sim, when, subject)       \
                                                     : (void) 0)

/* deeds.c */
void dk_deed_do (DkSim *sim, DkPending pending);
gboolean dk_deed_lasts (const DkDeed *deed);

/* covers.c */
void dk_covers_renew (DkSim *sim, int slot);
void dk_covers_add (DkSim *sim, int slot);
void dk_covers_drop (DkSim *sim, int slot);
void dk_covers_rebuild (DkSim *sim);

/* towers.c */
void dk_tower_build (DkSim *sim, int kind, DkCell cell);
void dk_tower_promote (DkSim *sim, int slot, int kind);
/* Call it after its effects have changed from @before. */
void dk_tower_adjust (DkSim *sim, int slot, DkModifiers before);
void dk_tower_sell (DkSim *sim, int slot);
/* Takes away the bomb on @cell, if one is still there. */
void dk_tower_use_up (DkSim *sim, DkCell cell);
void dk_tower_hurt (DkSim *sim, int slot, gint64 damage);
void dk_towers_upgrade (DkSim *sim, int kind);
void dk_towers_run (DkSim *sim);
/* Has all loaded towers look around. */
void dk_towers_rouse (DkSim *sim);
/* Wakes the loaded towers that cover the node which @enemy has just entered. */
void dk_towers_alert (DkSim *sim, const DkEnemy *enemy);

/* shots.c */
void dk_shots_fire (DkSim *sim, int tower, DkFound target);
/* All that @shot does at @at, where it meets the enemy in the slot @victim, or none for -1. */
void dk_shot_burst (DkSim *sim, const DkShot *shot, DkFound at, int victim);
void dk_shots_run (DkSim *sim);

static inline gboolean
shot_can_reach (const DkSim *sim, const DkShot *shot, int slot)
{
  return sim->board->towers[shot->kind][shot->level].hits_flying ||
         !sim->enemies.items[slot].flying;
}

static inline void
shot_release (DkSim *sim, int slot)
{
  dk_timing_wheel_cancel (SHOT_ALARMS (sim), slot);
  sim->shots.items[slot].kind = -1;
  POOL_RELEASE (sim->shots, slot);
}

/* loose-shots.c */
/* Makes the new shot in @slot fly on, past where it is aimed. */
void dk_loose_shot_start (DkSim *sim, int slot);
/* Notes the enemies that it is inside, for dk_loose_shots_hit (). */
void dk_loose_shot_look (DkSim *sim, int slot);
void dk_loose_shots_hit (DkSim *sim);

/* drops.c */
void dk_drop_add (DkSim *sim, DkDropKind kind, DkFound at, int worth, gboolean from_sky);
/* Where @drop is now. */
DkFound dk_drop_locate (const DkSim *sim, const DkDrop *drop);
void dk_drops_start (DkSim *sim);
void dk_drops_run (DkSim *sim);
/* The index of a sun on @cell, or -1. */
int dk_drops_find_sun (const DkSim *sim, DkCell cell);
void dk_drop_collect (DkSim *sim, int index);

/* dragon.c */
void dk_dragon_go_home (DkSim *sim);
void dk_dragon_steer (DkSim *sim, int x, int y, int attacks);
void dk_dragon_hurt (DkSim *sim, gint64 damage);
void dk_dragon_upgrade (DkSim *sim);
void dk_dragon_move (DkSim *sim);
void dk_dragon_aim (DkSim *sim, int x, int y);
void dk_dragon_run (DkSim *sim);

/* dragon-attacks.c */
/* Starts, goes on with or ends what the held attacks ask for. */
void dk_dragon_fight (DkSim *sim);

static inline DkFound
dragon_position (const DkSim *sim)
{
  return (DkFound){0, sim->game.dragon.x, sim->game.dragon.y};
}
