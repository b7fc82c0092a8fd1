/* The inside of a board: the level in the simulation's integer units. For `sim` and `play` only.
 * A node is a route cell, and stands for the stretch from that cell's centre to the next one's.
 * Positions count from the centre of cell (0, 0). */
#pragma once

#include "model/plan.h"
#include "sim/board.h"

#include <math.h>

/* One tile; any speed with three decimals is a whole number of these a tick. */
#define DK_TILE 60000
/* One health point, and the whole of a share. */
#define DK_ONE 1000
/* No game is played further, which keeps the sum of any two times inside 32 bits. */
#define DK_LAST_TICK 1000000000
#define DK_NEVER G_MAXINT32

typedef struct {
  gint16 x, y;
  gint8 dx, dy;
  gint32 next;  /* -1 at home */
  gint32 steps; /* to home */
} DkNode;

typedef struct {
  gint64 damage, hp;
  gint32 price, upgrade_price; /* the latter is -1 at the top level */
  gint32 interval, range, splash, shot_speed;
  gint32 slow, slow_ticks;
  gint32 income, income_ticks;
  gboolean shoots, pierces, hits_flying;
} DkTowerStats;

typedef struct {
  gint64 armour, damage, heal, attack;
  double hp;
  gint32 speed, bounty, drop_chance, slow_resist;
  gint32 heal_range, heal_ticks;     /* no healing where the ticks are 0 */
  gint32 attack_range, attack_ticks; /* likewise */
  gboolean flying;
  GArray *children; /* of int, the kinds it splits into */
} DkEnemyStats;

typedef struct {
  gint32 after; /* ticks from the wave's start */
  gint32 kind, route;
} DkBakedSpawn;

typedef struct {
  gint32 wait, rewards;
  gint32 first, count; /* in the board's spawns */
  double hp_scale;
  gboolean timed;
} DkBakedWave;

struct DkBoard {
  DkLevel *level;
  const DkRules *rules;
  DkRoutes *routes;
  int width, height;
  DkNode *nodes;
  int n_nodes;
  DkTowerStats (*towers)[DK_N_LEVELS];
  DkEnemyStats *enemies;
  gboolean has_healers; /* among the kinds that can appear */
  gboolean *appears;    /* by enemy kind */
  DkBakedWave *waves;
  int n_waves;
  DkBakedSpawn *spawns;
  GArray *endless_kinds; /* of int */
};

static inline gint32
dk_ticks (double seconds)
{
  return (gint32) MIN (llround (seconds * DK_TICKS_PER_SECOND), DK_LAST_TICK);
}

static inline gint32
dk_distance (double tiles)
{
  return (gint32) lround (tiles * DK_TILE);
}

static inline gint64
dk_thousandths (double amount)
{
  return llround (amount * DK_ONE);
}

static inline gint64
dk_square (gint64 x, gint64 y)
{
  return x * x + y * y;
}

/* What is left of a hit of @damage on an enemy: at least one point, if it had that much. */
static inline gint64
dk_through_armour (const DkEnemyStats *stats, gint64 damage)
{
  return MAX (damage - stats->armour, MIN (damage, DK_ONE));
}

static inline DkCell
dk_node_cell (const DkNode *node)
{
  return (DkCell){node->x, node->y};
}

/* The node on a cell of the map, or -1. */
static inline int
dk_board_node_at (const DkBoard *board, int x, int y)
{
  return board->routes->visits[y * board->width + x] - 1;
}

static inline int
dk_board_start_node (const DkBoard *board, int route)
{
  DkCell start = dk_routes_get (board->routes, route)->start;

  return dk_board_node_at (board, start.x, start.y);
}

/* The cells within @reach whole tiles of @cell along both axes, cut to the map. */
static inline DkRegion
dk_board_around (const DkBoard *board, DkCell cell, int reach)
{
  int x = MAX (0, cell.x - reach), y = MAX (0, cell.y - reach);

  return (DkRegion){x, y, MIN (board->width, cell.x + reach + 1) - x,
                    MIN (board->height, cell.y + reach + 1) - y};
}
