/* All that the auto-players ask of a game, in its own integer units; inspect.h, which comes with
 * it, has the same in the units of views. Nothing outside this folder looks into a DkSim. */
#pragma once

#include "sim/state.h"

static inline int
dk_now (const DkSim *sim)
{
  return sim->game.status.tick;
}

static inline const DkBoard *
dk_board_of (const DkSim *sim)
{
  return sim->board;
}

/* With the difficulty. */
static inline double
dk_toughness (const DkSim *sim)
{
  return sim->game.toughness;
}

/* Grows by about the nanoseconds that its things have taken, the same on every machine. */
static inline gint64
dk_toil (const DkSim *sim)
{
  return sim->toil;
}

/* From enemies so far, less what they healed. */
static inline gint64
dk_health_taken (const DkSim *sim)
{
  return sim->game.health_taken;
}

static inline gboolean
dk_is_gathering (const DkSim *sim)
{
  return sim->game.gathering;
}

static inline const DkStatus *
dk_status (const DkSim *sim)
{
  return &sim->game.status;
}

static inline const DkWaveCursor *
dk_cursor (const DkSim *sim)
{
  return &sim->game.cursor;
}

static inline const DkDragon *
dk_dragon (const DkSim *sim)
{
  return &sim->game.dragon;
}

/* dk_enemy_count () and dk_enemy (), and the like. Some slots of enemies and towers are empty. */
#define DK_QUERY_POOL(Type, name, pool)                                                            \
  static inline int dk_##name##_count (const DkSim *sim)                                           \
  {                                                                                                \
    return sim->pool.count;                                                                        \
  }                                                                                                \
  static inline const Type *dk_##name (const DkSim *sim, int slot)                                 \
  {                                                                                                \
    return &sim->pool.items[slot];                                                                 \
  }
DK_QUERY_POOL (DkEnemy, enemy, enemies)
DK_QUERY_POOL (DkTower, tower, towers)
DK_QUERY_POOL (DkCover, cover, covers)
DK_QUERY_POOL (DkDrop, drop, drops)
DK_QUERY_POOL (DkPending, pending, pending)
DK_QUERY_POOL (DkSoldier, soldier, soldiers)
DK_QUERY_POOL (DkWaveState, wave_state, waves)

/* The distance field that walkers, or fliers, go by now. */
static inline const gint32 *
dk_steps (const DkSim *sim, gboolean flying)
{
  return sim->steps.count > 0 && !flying ? sim->steps.items : sim->board->steps;
}

/* Whether it is on the board, and not in a tunnel. */
static inline gboolean
dk_enemy_can_be_hit (const DkEnemy *enemy)
{
  return enemy->alive && enemy->hidden_until == 0;
}

static inline const DkTowerStats *
dk_tower_stats (const DkSim *sim, int kind)
{
  return &sim->board->towers[kind][sim->kinds.items[kind].level];
}

static inline gboolean
dk_is_in_stock (const DkSim *sim, int kind)
{
  return dk_now (sim) >= sim->kinds.items[kind].stocked_at;
}

/* Of a unit, by its `effects`. */
static inline const DkModifiers *
dk_modifiers (const DkSim *sim, gint32 effects)
{
  static const DkModifiers none = {DK_ONE, DK_ONE, DK_ONE, DK_ONE, DK_ONE};

  return G_LIKELY (effects == 0) ? &none : &sim->affected.items[effects - 1].sum;
}

/* The kind of the tower on @cell, or -1. */
static inline int
dk_kind_at (const DkSim *sim, DkCell cell)
{
  int slot = dk_sim_tower_at (sim, cell);

  return slot < 0 ? -1 : sim->towers.items[slot].kind;
}

/* How far along its node @enemy is now. */
static inline gint32
dk_enemy_offset (const DkSim *sim, const DkEnemy *enemy)
{
  return enemy->offset + (dk_now (sim) - enemy->since) * enemy->speed;
}

static inline DkFound
dk_enemy_locate (const DkSim *sim, int slot)
{
  const DkEnemy *enemy = &sim->enemies.items[slot];
  const DkNode *node = &sim->board->nodes[enemy->node];
  gint32 offset = dk_enemy_offset (sim, enemy);

  return (DkFound){slot, node->x * DK_TILE + node->dx * offset,
                   node->y * DK_TILE + node->dy * offset};
}

static inline gint64
dk_enemy_way_left (const DkSim *sim, const DkEnemy *enemy)
{
  return (gint64) dk_node_steps (sim->board, dk_steps (sim, enemy->flying), enemy->node) * DK_TILE -
         dk_enemy_offset (sim, enemy);
}

static inline gboolean
dk_dragon_is_flying (const DkSim *sim)
{
  return sim->game.dragon.mode != DK_DRAGON_OFF && sim->game.dragon.back_at == 0;
}

static inline DkCell
dk_cell_of (gint32 x, gint32 y)
{
  return (DkCell){(x + DK_TILE / 2) / DK_TILE, (y + DK_TILE / 2) / DK_TILE};
}

/* A rectangle in positions, edges included. */
typedef struct {
  gint32 left, top, right, bottom;
} DkBox;

static inline gboolean
dk_box_contains (DkBox box, gint32 x, gint32 y)
{
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

/* A way is a vector of any length but 0. These are where the Dragon attacks, and dashes. */
DkCell dk_dragon_get_sight (const DkSim *sim);
DkCell dk_dragon_get_course (const DkSim *sim);
/* The position that is @distance from the Dragon along @way. */
DkFound dk_dragon_look (const DkSim *sim, DkCell way, gint32 distance);

/* What an attack covers. */
typedef struct {
  gint32 x, y; /* of the Dragon */
  DkCell way;  /* its length is DK_ONE */
  gint32 start, end, half_width;
} DkStrip;

/* That of @attack from where the Dragon is, along @way. */
DkStrip dk_dragon_reach (const DkSim *sim, DkAttacks attack, DkCell way);

static inline gboolean
dk_strip_contains (const DkStrip *strip, gint32 x, gint32 y)
{
  const gint64 dx = x - strip->x, dy = y - strip->y;
  const gint64 along = dx * strip->way.x + dy * strip->way.y,
               aside = dx * strip->way.y - dy * strip->way.x;

  return along >= (gint64) strip->start * DK_ONE && along <= (gint64) strip->end * DK_ONE &&
         ABS (aside) <= (gint64) strip->half_width * DK_ONE;
}

int dk_tower_refund (const DkSim *sim, const DkTower *tower);

/* -1 at the top level. */
int dk_dragon_upgrade_price (const DkSim *sim);

/* The part of @node that a tower of @kind on @cell reaches with @range; FALSE if there is none. */
gboolean dk_cover_find (const DkBoard *board, int kind, DkCell cell, gint32 range, int node,
                        DkCover *cover);
