/* Commands and plans. People, plans and auto-players all act through the same commands, and a
 * recorded game is the plan of the commands that were sent. */
#pragma once

#include "model/map.h"
#include "model/property.h"
#include "model/terms.h"

#define DK_TICKS_PER_SECOND 60

/* With the fields of DkCommand that each one reads. */
typedef enum {
  DK_ACTION_BUILD,   /* tower, x, y */
  DK_ACTION_UPGRADE, /* tower, or else the kind that stands at x, y */
  DK_ACTION_SELL,    /* x, y */
  DK_ACTION_TARGET,  /* x, y; value is a DkTargeting */
  DK_ACTION_CALL,    /* calls the next wave early */
  DK_ACTION_COLLECT, /* x, y: the sun in that cell */
  DK_ACTION_UPGRADE_DRAGON,
  DK_ACTION_FLY,     /* x, y from -100 to 100; value is the DkAttacks held down */
  DK_ACTION_DRAGON,  /* value is a DkDragonMode */
  DK_ACTION_GATHER,  /* value: whether the computer collects the sun and casts the spells */
  DK_ACTION_PROMOTE, /* x, y; tower is what it becomes */
  DK_ACTION_RALLY,   /* x, y: the soldiers' tower; to */
  DK_ACTION_CAST,    /* x, y; tower is the spell */
  DK_ACTION_MOVE,    /* the Dragon's special move */
  DK_ACTION_AIM,     /* x, y as for flying; with both 0 it attacks where it faces */
  DK_N_ACTIONS,
} DkAction;

typedef enum {
  DK_TARGET_FIRST,
  DK_TARGET_LAST,
  DK_TARGET_NEAREST,
  DK_TARGET_WEAKEST,
  DK_TARGET_STRONGEST,
  DK_N_TARGETINGS,
} DkTargeting;
typedef enum {
  DK_ATTACK_LIGHTNING = 1 << 0,
  DK_ATTACK_FIRE = 1 << 1,
  DK_ATTACK_CHARGE = 1 << 2, /* it rules out the others */
} DkAttacks;
typedef enum {
  DK_DRAGON_OFF,
  DK_DRAGON_MANUAL,
  DK_DRAGON_AUTO,
} DkDragonMode;
typedef enum {
  DK_DIFFICULTY_EASY,
  DK_DIFFICULTY_NORMAL,
  DK_DIFFICULTY_HARD,
  DK_N_DIFFICULTIES,
} DkDifficulty;

/* Keys and labels, indexed by the enums above. Each ends with a NULL key. */
extern const DkChoice dk_targetings[], dk_dragon_modes[], dk_difficulties[];

/* Full speed along one axis in DK_ACTION_FLY. */
#define DK_FLY_FULL 100

typedef struct {
  int tick; /* it runs once this many ticks have been played */
  DkAction action;
  const char *tower; /* an interned kind in any spelling, or NULL */
  int x, y;
  int value;
  DkCell to;
} DkCommand;

/* What is fixed before a game starts. */
typedef struct {
  guint32 seed;
  DkDifficulty difficulty;
  int first_wave; /* from 0; a later one starts with the coins that the earlier ones pay */
  DkTerms terms;
} DkSetup;

#define DK_SETUP_DEFAULT ((DkSetup){.seed = 1, .difficulty = DK_DIFFICULTY_NORMAL})

/* The game's hash after `tick` ticks and all the commands of that tick. */
typedef struct {
  int tick;
  guint64 hash;
} DkCheck;

/* A plan with checks is a recording: it belongs to one level, and up to its last check it holds all
 * that the computer's hands did too. Any other is followed as well as may be, on any level. */
typedef struct {
  DkSetup setup;
  DkEngine engine;  /* whoever opens a level for the plan gives it these rules */
  GArray *commands; /* of DkCommand, in order of tick */
  GArray *checks;   /* of DkCheck, likewise */
  guint64 level;    /* see dk_board_digest () */
} DkPlan;

static inline gboolean
dk_plan_is_recording (const DkPlan *plan)
{
  return plan->checks->len > 0;
}

/* The tick at which @plan's recording ends; 0 for any other plan. */
static inline int
dk_plan_recorded_ticks (const DkPlan *plan)
{
  return dk_plan_is_recording (plan)
             ? g_array_index (plan->checks, DkCheck, plan->checks->len - 1).tick
             : 0;
}

/* Whether @action buys or arranges something that stays. */
static inline gboolean
dk_action_is_lasting (DkAction action)
{
  return action <= DK_ACTION_TARGET || action == DK_ACTION_UPGRADE_DRAGON ||
         action == DK_ACTION_PROMOTE || action == DK_ACTION_RALLY;
}

/* Whether @action is for the one who flies the Dragon. */
static inline gboolean
dk_action_is_flight (DkAction action)
{
  return action == DK_ACTION_FLY || action == DK_ACTION_MOVE || action == DK_ACTION_AIM;
}

/* The way (@x, @y) for DK_ACTION_AIM, rounded so that its longer side is @steps. Few steps keep a
 * recording short. */
DkCell dk_aim_along (double x, double y, int steps);

/* Makes a recording a plan like a hand-written one: without its checks, and without what the
 * computer's hands did. */
void dk_plan_loosen (DkPlan *plan);

/* Gives @plan another @setup, and loosens it if that makes it another game. */
void dk_plan_set_setup (DkPlan *plan, DkSetup setup);

/* An empty plan with DK_SETUP_DEFAULT. The Dragon is off until a command says otherwise. */
DkPlan *dk_plan_new (void);
DkPlan *dk_plan_copy (const DkPlan *plan);
void dk_plan_free (DkPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkPlan, dk_plan_free)

/* Appends @command. Call dk_plan_sort () after adding any out of order. */
void dk_plan_add (DkPlan *plan, DkCommand command);

/* Orders by tick; commands of one tick keep their order. */
void dk_plan_sort (DkPlan *plan);
