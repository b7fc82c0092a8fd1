/* Events: what happened during a tick, for sound, effects and statistics.
 * Nothing in the simulation depends on whether anyone listens. */
#pragma once

#include <glib.h>

/* With the meaning of `kind`, `slot` and `amount`. A source is a tower kind or a DK_SOURCE_*. */
typedef enum {
  DK_EVENT_WAVE_STARTED,    /* slot: wave; amount: the bonus for calling it early */
  DK_EVENT_WAVE_CLEARED,    /* slot: wave; amount: rewards */
  DK_EVENT_ENEMY_SPAWNED,   /* enemy kind and slot */
  DK_EVENT_ENEMY_HIT,       /* kind: source; enemy slot; amount: damage */
  DK_EVENT_ENEMY_SLOWED,    /* enemy kind and slot */
  DK_EVENT_ENEMY_DIED,      /* enemy kind and slot; amount: bounty */
  DK_EVENT_ENEMY_LEAKED,    /* enemy kind; slot: its spawn point's number; amount: damage */
  DK_EVENT_ENEMY_HEALS,     /* the healer's kind and slot; amount: radius */
  DK_EVENT_ENEMY_ATTACKS,   /* enemy kind and slot, at the attacker; the victim's event follows */
  DK_EVENT_TOWER_BUILT,     /* tower kind and slot; amount: price */
  DK_EVENT_TOWER_SOLD,      /* tower kind and slot; amount: refund */
  DK_EVENT_TOWER_FIRED,     /* tower kind and slot */
  DK_EVENT_TOWER_HURT,      /* tower kind and slot; amount: damage */
  DK_EVENT_TOWER_LOST,      /* tower kind and slot */
  DK_EVENT_TOWERS_UPGRADED, /* tower kind; amount: price. It has no position */
  DK_EVENT_EXPLOSION,       /* tower kind; amount: radius */
  DK_EVENT_DROPPED,         /* kind: DkDropKind; amount: worth */
  DK_EVENT_COLLECTED,       /* kind: DkDropKind; amount: worth */
  DK_EVENT_LIGHTNING,       /* at the Dragon; `to_x`, `to_y` is one tile that way */
  DK_EVENT_FIRE,            /* likewise */
  DK_EVENT_DRAGON_HURT,     /* amount: damage */
  DK_EVENT_DRAGON_DOWN,
  DK_EVENT_DRAGON_BACK,
  DK_EVENT_DRAGON_UPGRADED, /* amount: price */
  DK_EVENT_TOWER_PROMOTED,  /* its new kind, and slot; amount: price */
  DK_EVENT_ARC,             /* tower kind: a beam or a leap, from the place to `to_x`, `to_y` */
  DK_EVENT_BLAST,           /* kind: DkDamageType; slot: DkSide; amount: radius */
  DK_EVENT_CLASH,           /* tower kind: one of its soldiers strikes */
  DK_EVENT_ENEMY_CHANGES,   /* enemy kind and slot: a phase begins */
  DK_EVENT_CAST,            /* kind: spell */
  DK_EVENT_DRAGON_MOVE,     /* to `to_x`, `to_y` */
  DK_EVENT_DEED,            /* kind: one of the level's events; slot: its deed. No position */
  DK_EVENT_THUNDER,         /* the charged attack, from the Dragon to `to_x`, `to_y` */
  DK_EVENT_BOOSTED,         /* tower kind and slot: by the Dragon's lightning */
  DK_EVENT_VOLLEY,          /* enemy kind, to `to_x`, `to_y` */
  DK_EVENT_STOLEN,          /* enemy kind; amount: coins */
  DK_EVENT_GUARD,           /* slot: the route whose guard sets off */
} DkEventType;

enum {
  DK_SOURCE_DRAGON = -1,
  DK_SOURCE_BURN = -2,
  DK_SOURCE_OTHER = -3, /* a spell, an event or an enemy */
};

typedef struct {
  DkEventType type;
  int tick;
  int kind, slot;
  double amount;
  double x, y; /* in tiles; the centre of cell (0, 0) is (0.5, 0.5) */
  double to_x, to_y;
} DkEvent;
