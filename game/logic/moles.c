#include "logic/moles.h"

#include "base/random.h"
#include "play/players/scheduler.h"

#define FIRST_MS 300
#define SHORTEST_STAY 800
#define LONGEST_STAY 2000
#define HOLE_REST_MS 300

static gboolean
hole_is_taken (const DkMole *moles, int count, DkMole mole)
{
  for (int i = 0; i < count; i++)
    if (moles[i].hole == mole.hole &&
        moles[i].appears + moles[i].stays + HOLE_REST_MS > mole.appears)
      return TRUE;
  return FALSE;
}

void
dk_moles_deal (DkMole moles[DK_MOLE_COUNT], guint32 seed)
{
  DkRandom random = dk_random_seeded (seed, 0);
  int turn = (DK_MOLE_ROUND_MS - FIRST_MS - SHORTEST_STAY) / DK_MOLE_COUNT;

  /* One mole in each turn, so that at most five holes are ever taken. */
  for (int i = 0; i < DK_MOLE_COUNT; i++) {
    moles[i].appears = FIRST_MS + i * turn + dk_random_below (&random, turn);
    moles[i].score = dk_random_between (&random, 10, 100);
    moles[i].stays = dk_random_between (&random, SHORTEST_STAY, LONGEST_STAY);
    do
      moles[i].hole = dk_random_below (&random, DK_MOLE_HOLES);
    while (hole_is_taken (moles, i, moles[i]));
  }
}

void
dk_mallet_init (DkMallet *mallet, const DkMole *moles)
{
  *mallet = (DkMallet){moles, .target = -1, .queued = -1};
}

void
dk_mallet_init_computer (DkMallet *mallet, const DkMole *moles, int delay)
{
  dk_mallet_init (mallet, moles);
  mallet->computer = TRUE;
  mallet->delay = delay;
}

gboolean
dk_mallet_sees (const DkMallet *mallet, int index)
{
  const DkMole *mole = &mallet->moles[index];

  return mallet->hit_at[index] == 0 && mallet->now >= mole->appears &&
         mallet->now <= mole->appears + mole->stays;
}

void
dk_mallet_order (DkMallet *mallet, int hole)
{
  if (mallet->now >= DK_MOLE_ROUND_MS)
    return;
  if (mallet->swinging) {
    mallet->queued = hole;
    return;
  }
  mallet->swinging = TRUE;
  mallet->from_hole = mallet->hole;
  mallet->hole = hole;
  mallet->lands_at = mallet->now + mallet->delay +
                     ABS (hole - mallet->from_hole) * DK_MOLE_MOVE_MS + DK_MOLE_STRIKE_MS;
}

int
dk_mallet_leaves_at (const DkMallet *mallet)
{
  return mallet->lands_at - DK_MOLE_STRIKE_MS -
         ABS (mallet->hole - mallet->from_hole) * DK_MOLE_MOVE_MS;
}

static void
land (DkMallet *mallet)
{
  int struck = mallet->target, queued = mallet->queued;

  for (int i = 0; i < DK_MOLE_COUNT && struck < 0; i++)
    if (mallet->moles[i].hole == mallet->hole && dk_mallet_sees (mallet, i))
      struck = i;
  if (struck >= 0) {
    mallet->hit_at[struck] = mallet->now;
    mallet->reactions[mallet->hits++] = mallet->now - mallet->moles[struck].appears;
    mallet->score += mallet->moles[struck].score;
  } else {
    mallet->empty_swings++;
  }
  mallet->swinging = FALSE;
  mallet->target = mallet->queued = -1;
  if (queued >= 0)
    dk_mallet_order (mallet, queued);
}

static void
think (DkMallet *mallet)
{
  DkTarget targets[DK_MOLE_COUNT];
  int indexes[DK_MOLE_COUNT], count = 0;

  for (int i = 0; i < DK_MOLE_COUNT; i++)
    if (dk_mallet_sees (mallet, i)) {
      const DkMole *mole = &mallet->moles[i];

      indexes[count] = i;
      targets[count++] = (DkTarget){mole->score, ABS (mole->hole - mallet->hole),
                                    mole->appears + mole->stays - mallet->now, mole->appears};
    }

  int pick = dk_scheduler_pick (targets, count, DK_MOLE_MOVE_MS, DK_MOLE_STRIKE_MS + mallet->delay);
  if (pick >= 0) {
    mallet->target = indexes[pick];
    dk_mallet_order (mallet, mallet->moles[mallet->target].hole);
  }
}

void
dk_mallet_advance (DkMallet *mallet, int time)
{
  while (mallet->now < time) {
    if (mallet->computer && !mallet->swinging && mallet->now < DK_MOLE_ROUND_MS)
      think (mallet);
    mallet->now++;
    if (mallet->swinging && mallet->now >= mallet->lands_at)
      land (mallet);
  }
}

double
dk_mallet_mean_reaction (const DkMallet *mallet, int end, int count)
{
  double sum = 0;

  count = MIN (count, end);
  for (int i = end - count; i < end; i++)
    sum += mallet->reactions[i];
  return count > 0 ? sum / count : 0;
}
