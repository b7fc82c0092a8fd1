/* The inside of a game. Others come to it through query.h.
 *
 * Nothing moves tick by tick but the Dragon. An enemy is a place on a node, a speed and the tick
 * at which that was true; its alarm rings when it crosses into the next node or has to act. Each
 * node lists the enemies on it and the towers that cover part of it. A tower looks only at its own
 * nodes, and with nothing to shoot it sleeps until an enemy entering one of them wakes it. */
#pragma once

#include "base/random.h"
#include "sim/inspect.h"
#include "sim/tables.h"
#include "sim/timing-wheel.h"

/* A growing array. In a pool of things with alarms, `unused` heads a list of empty slots. */
#define DK_POOL(Type)                                                                              \
  struct {                                                                                         \
    Type *items;                                                                                   \
    gint32 count, capacity, unused;                                                                \
  }

/* The lists of enemies that each node has. */
typedef enum {
  DK_LIST_ALL,
  DK_LIST_WOUNDED, /* kept only on a board with healers, who would else look at each other */
  DK_N_LISTS,
} DkList;

typedef struct {
  gint32 next, previous;
} DkLink;

typedef struct {
  DkAlarm alarm;
  gint32 node, offset, since, speed;
  DkLink here[DK_N_LISTS]; /* to the other enemies on its node */
  gint32 kind, wave, route;
  guint32 id;
  guint8 alive, flying, wounded, branch;
  gint32 hidden_until; /* 0 unless it is in a tunnel */
  gint32 incoming;     /* shots on their way, which keep its slot after its death */
  gint32 slow, slow_until;
  gint32 heal_at, attack_at, burn_at, burn_until;
  gint32 biting; /* a tower's slot, or -1 */
  gint64 hp, max_hp, burn;
  gint64 scale;   /* of its health, in millionths; what it splits into inherits that */
  gint32 pace;    /* its speed with its effects; a slow, a tower or a soldier may take from that */
  gint32 effects; /* a slot of `affected` plus 1 */
  guint8 unseen, held;
  guint8 phases, changing; /* a bit for each that it is past; whether one is about to begin */
  guint8 pausing, backing; /* see waypoints.c */
  gint16 heal_early;       /* see DkEnemyStats; summed since it last came to a tick */
  /* For views only: where and when it split off. */
  gint32 born_x, born_y, born_at;
} DkEnemy;

typedef struct {
  DkAlarm alarm;
  gint32 kind; /* -1 in an empty slot */
  gint32 x, y; /* its cell */
  gint32 first_cover, n_covers;
  gint32 aim_at, income_at; /* the ticks at which it next looks for a target, and pays */
  gboolean loaded;          /* and only waiting for a target */
  gint32 acted_at, aim_x, aim_y;
  gint32 paid;
  DkTargeting targeting;
  gint64 wounds;
  gint32 effects; /* a slot of `affected` plus 1 */
  DkCell rally;
} DkTower;

typedef struct {
  gint32 kind, stacks, until;
  gint32 source; /* see event.h */
  gint64 shield;
} DkActiveEffect;

/* What a unit's effects come to. Factors are in thousandths. */
typedef struct {
  gint32 speed, damage_taken, damage_dealt, range, rate;
  gint64 armour;
  gboolean stunned, unseen;
} DkModifiers;

/* A unit that has effects. */
typedef struct {
  DkAlarm alarm; /* only links the empty slots */
  DkSide side;
  gint32 unit, count; /* the count is 0 in an empty slot */
  DkActiveEffect effects[DK_MAX_EFFECTS];
  DkModifiers sum;
} DkAffected;

typedef struct {
  gint32 tower, number;
  gint32 x, y, from_x, from_y; /* after the last pulse, and before it */
  gint32 foe;                  /* an enemy's slot, or -1 */
  guint32 foe_id;
  gint32 back_at, strike_at, struck_at; /* the first is 0 while it lives */
  gint64 wounds;
} DkSoldier;

/* Something that is to happen, and must not in the middle of what caused it. */
typedef struct {
  enum {
    DK_PENDING_BLAST,
    DK_PENDING_PHASE,
    DK_PENDING_DEED,
    DK_PENDING_SPENT, /* the bomb at `x`, `y` */
    DK_PENDING_GUARD, /* that of the route `owner` rolls on */
  } type;
  gint32 made_at, due_at;
  const DkBlast *blast;
  gint32 x, y, source; /* of a blast */
  gint32 owner, index; /* an enemy's slot and phase, or an event and its deed */
  guint32 count;       /* that enemy's id, or how many a deed has sent */
} DkPending;

typedef struct {
  gint32 times;
  gboolean holds; /* what it waits for was so at the last look */
} DkEventState;

typedef struct {
  gint32 event, index;
} DkDeedPlace;

/* The part of a node that is in a tower's range. A tower's covers run from home outward. */
typedef struct {
  gint32 node, low, high;
  gint32 tower, next_here;
} DkCover;

typedef struct {
  DkAlarm alarm;
  gint32 kind, level; /* the kind is -1 in an empty slot */
  gint32 target;      /* an enemy's slot, or a DK_SHOT_* */
  gint32 fired_at, lands_at;
  gint32 from_x, from_y, to_x, to_y;
  gint32 power; /* the factor on its damage */
} DkShot;

enum {
  DK_SHOT_PICTURE = -1, /* of a piercing shot, whose hits are unseen shots */
  DK_SHOT_STRAIGHT = -2,
  DK_SHOT_LOOSE = -3, /* it "lands" where it leaves the map */
};

typedef struct {
  DkDropKind kind;
  gint32 x, y, worth, fades_at;
  guint8 from_sky;
  gint8 hop; /* of a classic coin: -1 or 1 for the side to which it hops to that place */
} DkDrop;

typedef struct {
  gint32 first[DK_N_LISTS], first_cover; /* -1 for none */
} DkNodeState;

typedef struct {
  gint32 level;
  gint32 stocked_at; /* 0 for a kind that never has to be waited for */
  gint64 damage;
} DkKindState;

typedef struct {
  gint32 alive, leaks, boss_leaks;
  gint32 furthest; /* along its route that any enemy got, in thousandths */
  gint64 coins;
} DkWaveState;

/* An enemy that a search found, and where it is. */
typedef struct {
  gint32 slot, x, y;
} DkFound;

/* A loose shot that is inside an enemy. */
typedef struct {
  guint32 id;
  gint32 enemy, shot, fired_at;
} DkMeeting;

typedef enum {
  DK_WAVE_WAITING, /* for the previous one to be cleared */
  DK_WAVE_COUNTDOWN,
  DK_WAVE_SPAWNING,
  DK_WAVE_NONE_LEFT,
} DkWavePhase;

typedef struct {
  DkWavePhase phase;
  gint32 wave, spawned;
  gint32 starts_at, due_at, batch_at;
} DkWaveCursor;

typedef struct {
  DkDragonMode mode;
  gint32 x, y, speed_x, speed_y;
  DkDirection facing;
  DkCell aim; /* the way of its last attack */
  gint32 attacks, level;
  gint32 lightning_at, fire_at; /* when each is ready */
  gint32 busy_until, last_attack;
  gint32 back_at; /* 0 while it flies */
  gint32 move_at;
  DkCell sight; /* see DK_ACTION_AIM */
  gint32 charge_at,
      charged_at; /* when a charge can start, and when it is full; 0 while there is none */
  gint64 hp, damage;
} DkDragon;

struct DkSim {
  /* Plain values, copied as one block. */
  struct DkGame {
    DkStatus status;
    DkRandom random;
    double toughness; /* with the difficulty */
    gint64 home_hp;
    gint64 health_taken; /* from enemies, less what they healed */
    guint32 enemies_spawned;
    gint32 wounded, backing, mortal_towers, stale_covers;
    gint32 drops_due_at, sky_at;
    gint32 parts_due_at, pending_at, changes_made;
    gint64 front; /* a sum over the enemies at the last full hour, to tell a stalemate by */
    gboolean gathering, luck_is_even;
    gint32 luck;        /* the chances since the last coin, while it is even */
    DkWaveState strays; /* the enemies of no wave, which has the number -1 */
    DkWaveCursor cursor;
    DkDragon dragon;
    DkTimingWheel enemy_wheel, tower_wheel, shot_wheel;
  } game;

  DK_POOL (DkEnemy) enemies;
  DK_POOL (DkTower) towers;
  DK_POOL (DkCover) covers;
  DK_POOL (DkShot) shots;
  DK_POOL (DkDrop) drops; /* oldest first */
  DK_POOL (DkWaveState) waves;
  DK_POOL (DkNodeState) nodes;
  DK_POOL (DkKindState) kinds;
  DK_POOL (gint32) tower_at; /* by map cell: a slot plus 1 */
  DK_POOL (gint32) steps;    /* by map cell: the distance field. Empty without open ground */
  DK_POOL (gint32) credits;  /* by node: how much its fork owes it. Empty on plain roads */

  DK_POOL (gint32) shares; /* likewise: its share of its fork's traffic now */
  DK_POOL (DkAffected) affected;
  DK_POOL (DkSoldier) soldiers;
  DK_POOL (DkPending) pending; /* oldest first */
  DK_POOL (gint32) spells;     /* by kind: when it is ready */
  DK_POOL (gint32) guards;     /* by route: when its guard set off, or 0. Empty without guards */
  DK_POOL (DkEventState) happened;
  DK_POOL (DkDeedPlace) changes; /* the deeds that last, each once, in the order last done */

  /* Not part of the game. */
  DkBoard *board;
  GArray *events;
  DkGiveUp give_up;
  gconstpointer give_up_data;
  gint32 patience; /* the work left until `give_up` is asked */
  gint64 toil;     /* see dk_toil () */
  gboolean abandoned;
  DK_POOL (DkFound) found;
  DK_POOL (DkMeeting) meetings;
  gint32 struck; /* the kind of enemy that the last loose shot met */
};
