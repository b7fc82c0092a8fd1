/* The mole round: ten holes in a row, fifty moles, thirty seconds. Times are in milliseconds.
 * Each player has a mallet and a copy of the same moles. An order to strike takes the mallet to a
 * hole and then down, and one that was begun before time ran out still counts. */
#pragma once

#include <glib.h>

#define DK_MOLE_HOLES 10
#define DK_MOLE_COUNT 50
#define DK_MOLE_ROUND_MS 30000
#define DK_MOLE_MOVE_MS 50
#define DK_MOLE_STRIKE_MS 100
#define DK_MOLE_TREND 5

typedef struct {
  int appears, hole, score, stays;
} DkMole;

typedef struct {
  const DkMole *moles; /* DK_MOLE_COUNT of them; borrowed */
  gboolean computer;
  int delay; /* the computer's: from choosing a mole to moving */

  int now;
  int hole, from_hole; /* where the mallet is going or rests, and where it came from */
  int lands_at;        /* the end of the latest strike */
  gboolean swinging;
  int target;                /* the mole that the computer is after, or -1 */
  int queued;                /* a hole asked for during a swing, or -1 */
  int hit_at[DK_MOLE_COUNT]; /* 0 for a mole that was not hit */
  int reactions[DK_MOLE_COUNT];
  int hits, empty_swings, score;
} DkMallet;

/* No two are in one hole at once, and each can be struck before time runs out. */
void dk_moles_deal (DkMole moles[DK_MOLE_COUNT], guint32 seed);

void dk_mallet_init (DkMallet *mallet, const DkMole *moles);
/* One that the deadline scheduler swings. */
void dk_mallet_init_computer (DkMallet *mallet, const DkMole *moles, int delay);

/* Orders a strike at @hole, now or after the one under way. */
void dk_mallet_order (DkMallet *mallet, int hole);
/* Plays on to @time. How the time is split up makes no difference. */
void dk_mallet_advance (DkMallet *mallet, int time);

/* Whether mole number @index is up, and not yet hit. */
gboolean dk_mallet_sees (const DkMallet *mallet, int index);

/* The mean reaction time over the @count hits before hit number @end, or as many as there were. */
double dk_mallet_mean_reaction (const DkMallet *mallet, int end, int count);

/* When the mallet leaves for its hole. */
int dk_mallet_leaves_at (const DkMallet *mallet);
