/* A flaw is a test of a measured level and a way to change the level. remarks.c finds which hold,
 * and tries each one's change, more strongly each time, until the flaw is gone. */
#pragma once

#include "play/solver/balance.h"

#define DK_FIX_TRIES 3
/* A player who wins this share of its games mostly wins. */
#define DK_MOSTLY 0.75

typedef struct {
  const DkArena *arena;
  const DkFindings *findings;
  const DkAnalysis *analysis; /* of the best game */
  const DkJob *job;
} DkReading;

typedef struct DkFlaw DkFlaw;
struct DkFlaw {
  gboolean (*holds) (const DkReading *reading, const DkFlaw *flaw);
  /* Changes @level, in try @strength from 1. Returns what it did in translated words, or NULL. */
  char *(*change) (DkLevel *level, const DkFlaw *flaw, int strength);
  int subject;   /* a wave, a kind of tower or a leg */
  double factor; /* of the first try */
  double aim;    /* a wave's demand */
  DkCell cell;
};

/* Tests. */
gboolean dk_flaw_is_lost (const DkReading *reading, const DkFlaw *flaw);
gboolean dk_flaw_is_thoughtless (const DkReading *reading, const DkFlaw *flaw);
gboolean dk_flaw_advisor_wins (const DkReading *reading, const DkFlaw *flaw);
gboolean dk_flaw_needs_luck (const DkReading *reading, const DkFlaw *flaw);
gboolean dk_flaw_needs_dragon (const DkReading *reading, const DkFlaw *flaw);
gboolean dk_flaw_wave_misses_aim (const DkReading *reading, const DkFlaw *flaw);
gboolean dk_flaw_boss_walks (const DkReading *reading, const DkFlaw *flaw);
gboolean dk_flaw_tower_is_unused (const DkReading *reading, const DkFlaw *flaw);
gboolean dk_flaw_tower_wins_alone (const DkReading *reading, const DkFlaw *flaw);
gboolean dk_flaw_dragon_is_off_share (const DkReading *reading, const DkFlaw *flaw);
gboolean dk_flaw_coins_pile_up (const DkReading *reading, const DkFlaw *flaw);
gboolean dk_flaw_has_clump (const DkReading *reading, const DkFlaw *flaw);
gboolean dk_flaw_leg_is_unused (const DkReading *reading, const DkFlaw *flaw);

/* A clump is the square of cells this far around its middle. */
#define DK_CLUMP_REACH 2
/* The share of all deaths that are in the worst one. */
double dk_find_clump (const DkAnalysis *analysis, DkCell *middle);
double dk_dragon_share (const DkAnalysis *analysis);
/* The first leg from a fork that next to no enemy takes, or -1. */
int dk_find_unused_leg (const DkBoard *board);

/* Changes. */
char *dk_fix_all_waves (DkLevel *level, const DkFlaw *flaw, int strength);
char *dk_fix_wave (DkLevel *level, const DkFlaw *flaw, int strength);
char *dk_fix_price (DkLevel *level, const DkFlaw *flaw, int strength);
char *dk_fix_dragon (DkLevel *level, const DkFlaw *flaw, int strength);
char *dk_fix_rewards (DkLevel *level, const DkFlaw *flaw, int strength);
char *dk_fix_clump (DkLevel *level, const DkFlaw *flaw, int strength);
char *dk_fix_branch (DkLevel *level, const DkFlaw *flaw, int strength);
