/* What is on the board, in the units of views: tiles, seconds and health points.
 * The centre of cell (0, 0) is (0.5, 0.5). Things live in numbered slots, some of them empty: loop
 * up to the count and skip those whose getter returns FALSE. @ahead, from 0 to 1, is how far the
 * picture is into the next tick, for smooth drawing. */
#pragma once

#include "check/sites.h"
#include "sim/sim.h"

typedef struct {
  int count;
  struct {
    int kind, stacks;
    double time_left, shield;
  } items[DK_MAX_EFFECTS];
} DkEffectsInfo;

typedef struct {
  guint32 id; /* tells successive users of a slot apart */
  int kind;
  double x, y;
  DkDirection facing;
  double hp, max_hp;
  double speed;    /* now; 0 while it bites */
  double way_left; /* to home */
  gboolean slowed, burning, biting;
  gboolean hidden; /* in a tunnel; its place is the mouth */
  gboolean unseen; /* by towers */
  double armour;
} DkEnemyInfo;

typedef struct {
  int kind;
  DkCell cell;
  DkTargeting targeting;
  double hp, max_hp; /* 0 for a tower that cannot be hurt */
  double angle;      /* of its last shot, in radians clockwise from east */
  int acted_at;      /* the tick of its last shot or income; -1 before the first */
  int refund;        /* what selling it returns */
  double range;      /* with its effects */
  DkCell rally;      /* of its soldiers, if it has any */
} DkTowerInfo;

typedef struct {
  int kind; /* of its tower */
  double x, y;
  DkDirection facing;
  double hp, max_hp;
  gboolean walking, fighting;
} DkSoldierInfo;

typedef struct {
  double x, y;
  gboolean rolling;
} DkGuardInfo;

/* A blast that is announced. */
typedef struct {
  const DkBlast *blast;
  double x, y;
  double progress; /* from 0 to 1, when it lands */
} DkWarningInfo;

typedef struct {
  int kind; /* of the tower that fired it */
  double x, y, angle;
  double progress; /* of its flight, from 0 to 1 */
} DkShotInfo;

typedef enum {
  DK_DROP_COIN, /* the Dragon flies over it */
  DK_DROP_SUN,  /* DK_ACTION_COLLECT on its cell */
} DkDropKind;

typedef struct {
  DkDropKind kind;
  DkCell cell;
  double x, y;
  int worth;
  gboolean from_sky;
  double age, time_left;
} DkDropInfo;

typedef struct {
  DkDragonMode mode;
  double x, y;
  DkDirection facing;
  double hp, max_hp;
  double back_in;               /* seconds that it still sits out; 0 when it flies */
  double lightning, fire, move; /* gauges from 0 to 1; an attack is ready at 1 */
  double charge, charged;       /* the same, and how full the charge is that it holds */
  double aim_x, aim_y;          /* one tile in the way that it attacks */
  int level, upgrade_price;     /* the level counts from 0; the price is -1 at the top */
  double damage;                /* dealt so far */
} DkDragonInfo;

typedef struct {
  int level;                /* from 0 */
  int price, upgrade_price; /* the latter is -1 at the top level */
  double damage;            /* dealt so far by towers of this kind */
  double wait;              /* seconds until one can be built */
} DkKindInfo;

typedef struct {
  int wave;         /* from 0; past the level's waves in endless play; -1 when none is left */
  double starts_in; /* seconds; negative while its countdown has not begun */
  gboolean can_call;
  int bonus; /* for calling it now */
} DkNextWaveInfo;

int dk_sim_enemy_slots (const DkSim *sim);
gboolean dk_sim_get_enemy (const DkSim *sim, int slot, double ahead, DkEnemyInfo *info);

int dk_sim_tower_slots (const DkSim *sim);
gboolean dk_sim_get_tower (const DkSim *sim, int slot, DkTowerInfo *info);
/* The slot of the tower on @cell, or -1. */
int dk_sim_tower_at (const DkSim *sim, DkCell cell);

/* Of the enemy or the tower in @slot. */
DkEffectsInfo dk_sim_get_effects (const DkSim *sim, DkSide side, int slot);

int dk_sim_soldier_slots (const DkSim *sim);
gboolean dk_sim_get_soldier (const DkSim *sim, int slot, double ahead, DkSoldierInfo *info);

/* That of the route at index @route; FALSE if it has none, or none any more. */
gboolean dk_sim_get_guard (const DkSim *sim, int route, double ahead, DkGuardInfo *info);
int dk_sim_warning_slots (const DkSim *sim);
gboolean dk_sim_get_warning (const DkSim *sim, int slot, DkWarningInfo *info);

/* The seconds until @spell is ready. */
double dk_sim_get_spell_wait (const DkSim *sim, int spell);

/* The level as events have left it. The changes are the deeds that last, latest last; NULL past the
 * end. The map is for drawing. */
const DkDeed *dk_sim_get_change (const DkSim *sim, int index);
/* Another number after each change; 0 before the first. */
int dk_sim_count_changes (const DkSim *sim);
DkExits dk_sim_get_shut_exits (const DkSim *sim, DkCell fork);
DkSite dk_sim_site_at (const DkSim *sim, DkCell cell);
gboolean dk_sim_offers (const DkSim *sim, DkSection section, int kind);
DkMap *dk_sim_dup_map (const DkSim *sim);

int dk_sim_shot_slots (const DkSim *sim);
gboolean dk_sim_get_shot (const DkSim *sim, int slot, double ahead, DkShotInfo *info);

int dk_sim_drop_slots (const DkSim *sim);
gboolean dk_sim_get_drop (const DkSim *sim, int slot, DkDropInfo *info);

/* FALSE while the Dragon is off. */
gboolean dk_sim_get_dragon (const DkSim *sim, double ahead, DkDragonInfo *info);

DkKindInfo dk_sim_get_kind (const DkSim *sim, int tower_kind);
DkNextWaveInfo dk_sim_get_next_wave (const DkSim *sim);

/* The full health of an enemy of @kind in @wave, from 0, at this game's difficulty. */
double dk_sim_get_enemy_health (const DkSim *sim, int kind, int wave);

typedef struct {
  DkCell cell;
  DkDirection way; /* none in a tunnel */
  int route;       /* the index of the first that passes */
} DkFootstep;

/* The DkFootsteps that walkers take now from the routes that are TRUE in @routes, or from all for
 * NULL, each once. With @tower, as if one stood on that cell; then a route that it blocks has none.
 */
GArray *dk_sim_list_footsteps (const DkSim *sim, const gboolean *routes, const DkCell *tower);

/* The cells that walkers on the route at @index now have to cross at most, both ends counted. */
int dk_sim_get_route_length (const DkSim *sim, int index);

/* Whether the enemies let a tower be built on @cell; they object only on open ground. */
DkRefusal dk_ways_judge (const DkSim *sim, DkCell cell);
