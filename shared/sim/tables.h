/* The inside of a board: the level in the simulation's integer units. For `sim` and `play` only.
 * A node is one way out of a cell: the stretch from that cell's centre to the next one's. An arrow
 * has one; a fork, a crossing and open ground have up to four, which lie side by side.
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

/* For a node's `next`. */
#define DK_NODE_HOME (-1)
#define DK_NODE_CHOICE (-2) /* one of the nodes of the fork or open ground that it comes to */

typedef struct {
  gint16 x, y;
  gint8 dx,
      dy; /* both 0 at home, in a tunnel, and for the entry to a route that starts with a choice */
  guint8 is_last; /* of its cell's nodes */
  gint32 next;
  gint32 steps; /* to home before any tower is built; see distances.h */
} DkNode;

/* The rest of a node, which plain roads never need. */
typedef struct {
  gint32 to, run; /* the cell that it comes to, over any crossings, and in how many steps */
  gint32 ticks;   /* underground; 0 for no tunnel */
  gint32 share;   /* of its fork's traffic, in thousandths; 0 for no fork */
  float traffic;  /* the part that the waves do send this way, from 0 to 1 */
} DkNodeWay;

typedef struct {
  gint64 damage, hp;
  gint32 price, upgrade_price; /* the latter is -1 at the top level */
  gint32 interval, range, splash, shot_speed;
  gint32 slow, slow_ticks;
  gint32 income, income_ticks;
  gboolean shoots, pierces, hits_flying;
  gint32 reach; /* of all that it does to enemies; 0 if nothing */
  DkDelivery delivery;
  DkDamageType damage_type;
  DkReferences effects;
} DkTowerStats;

typedef struct {
  gint64 armour, damage, heal, attack;
  double hp;
  gint32 speed, bounty, drop_chance, slow_resist;
  gint32 heal_range, heal_ticks; /* no healing where the ticks are 0 */
  gint32 heal_early; /* thousandths of a tick by which each healing is due before those are over */
  gint32 attack_range, attack_ticks; /* likewise */
  gboolean flying;
  gint32 resists[DK_N_DAMAGE_TYPES]; /* shares */
} DkEnemyStats;

typedef struct {
  gint32 after; /* ticks from the wave's start */
  gint32 kind, route;
  DkDirection branch;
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
  DkLinks *links;
  gint32 *steps;      /* by cell, before any tower is built */
  gint32 *first_node; /* by cell; -1 for none */
  gint32 *starts;     /* by route: a node */
  DkNode *nodes;
  DkNodeWay *ways;
  int n_nodes, n_cell_nodes; /* the rest are entries */
  gboolean has_ways;         /* more than arrows */
  gboolean has_open_ground;
  guint64 *tower_keys, *enemy_keys; /* by kind: a digest of its name */
  DkTowerStats (*towers)[DK_N_LEVELS];
  DkEnemyStats *enemies;
  gboolean has_healers; /* among the kinds that can appear */
  gboolean has_volleys; /* likewise */
  gboolean *appears;    /* by enemy kind */
  DkBakedWave *waves;
  int n_waves;
  DkBakedSpawn *spawns;
  DkRecords events;   /* of DkLevelEvent */
  gboolean has_parts; /* any of abilities.h, or events; without, games skip all that */
  gboolean classic;   /* see waypoints.c */
  gint32 top_speed; /* no enemy moves further in a tick; DK_NEVER where one may turn up anywhere */
  guint awaited;    /* a bit for each DkWhen of an event */
};

static inline gint32
dk_ticks (double seconds)
{
  return (gint32) MIN (llround (seconds * DK_TICKS_PER_SECOND), DK_LAST_TICK);
}

/* The ticks until a classic timer that stands at @from has reached @seconds. */
gint32 dk_classic_ticks (double from, double seconds);

/* The ticks that something of @seconds lasts on @board. */
static inline gint32
dk_board_ticks (const DkBoard *board, double seconds)
{
  return board->classic ? dk_classic_ticks (0, seconds) : dk_ticks (seconds);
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

/* What is left of a hit of @damage: at least one point, if it had that much. */
static inline gint64
dk_through_armour (gint64 armour, gint64 damage)
{
  return MAX (damage - armour, MIN (damage, DK_ONE));
}

static inline DkCell
dk_node_cell (const DkNode *node)
{
  return (DkCell){node->x, node->y};
}

/* The first node on a cell of the map, or -1. */
static inline int
dk_board_node_at (const DkBoard *board, int x, int y)
{
  return board->first_node[y * board->width + x];
}

/* A loop over the nodes of a cell, from its @first. */
#define DK_FOR_NODES(node, board, first)                                                           \
  for (int (node) = (first); (node) >= 0; (node) = (board)->nodes[node].is_last ? -1 : (node) + 1)

static inline gboolean
dk_board_is_open (const DkBoard *board, DkCell cell)
{
  return board->has_open_ground && dk_map_contains (board->level->map, cell) &&
         dk_board_node_at (board, cell.x, cell.y) >= 0 &&
         dk_links_kind (board->links, cell.y * board->width + cell.x) == DK_LINK_OPEN;
}

/* Whether a tower on @cell stands in the enemies' way. */
static inline gboolean
dk_board_is_road (const DkBoard *board, DkCell cell)
{
  return dk_board_node_at (board, cell.x, cell.y) >= 0 && !dk_board_is_open (board, cell);
}

static inline int
dk_board_start_node (const DkBoard *board, int route)
{
  return board->starts[route];
}

/* The steps home from the start of @node, where @steps is the distance field in force. */
static inline gint32
dk_node_steps (const DkBoard *board, const gint32 *steps, int node)
{
  return steps == board->steps ? board->nodes[node].steps
                               : board->ways[node].run + steps[board->ways[node].to];
}

/* The nodes that may follow @node, given @steps: one, or a fork's. Returns the first. */
int dk_node_list_next (const DkBoard *board, const gint32 *steps, int node, int *count);

/* dk_board_new () for a level that is known to be playable but for its events, which it leaves out.
 * Takes @level. */
DkBoard *dk_board_new_without_events (DkLevel *level);

/* Bakes all of the above that is about nodes. */
void dk_nodes_bake (DkBoard *board);

/* The cells within @reach whole tiles of @cell along both axes, cut to the map. */
static inline DkRegion
dk_board_around (const DkBoard *board, DkCell cell, int reach)
{
  int x = MAX (0, cell.x - reach), y = MAX (0, cell.y - reach);

  return (DkRegion){x, y, MIN (board->width, cell.x + reach + 1) - x,
                    MIN (board->height, cell.y + reach + 1) - y};
}
