/* Traffic, the cost of a guest's frame, and the wait to rejoin, on the storm's last level. */
#include "pair.h"

#include "format/level/level-store.h"
#include "support/support.h"

#define SECONDS 300

static void
measure (const DkBoard *board, DkRole host_role)
{
  g_autoptr (DkPair) pair = dk_pair_new (board, host_role, DK_POOR_LINK, 1);
  gint64 worst = 0, total = 0;

  dk_pair_meet (pair);
  dk_match_hand_over (pair->match, host_role, TRUE);
  if (host_role == DK_ROLE_DRAGON)
    dk_follower_wish (pair->follower, DK_ENTRY_HAND_OVER, (DkCommand){.value = TRUE});

  const gint64 began = pair->now;
  int frames = 0;
  for (; frames < SECONDS * DK_TICKS_PER_SECOND && !dk_match_is_over (pair->match); frames++) {
    if (host_role == DK_ROLE_GUARDIAN && frames % 6 == 0)
      dk_follower_send (pair->follower,
                        dk_pair_invent (pair, pair->follower->prediction.sim, DK_ROLE_DRAGON));
    dk_pair_step (pair);
    g_array_set_size (pair->events, 0);

    /* Once more, from a roll-back. */
    const gint64 started = g_get_monotonic_time ();
    pair->follower->stale = TRUE;
    dk_follower_advance (pair->follower, pair->now);
    worst = MAX (worst, g_get_monotonic_time () - started);
    total += g_get_monotonic_time () - started;
  }

  const double seconds = (double) (pair->now - began) / 1000;
  g_print ("guest as %s, %.0f s: %.0f B/s to the host, %.0f B/s to the guest; a roll-back takes "
           "%.3f ms, at worst %.2f ms",
           host_role == DK_ROLE_GUARDIAN ? "Dragon" : "Guardian", seconds,
           (double) pair->ends[0].bytes / seconds, (double) pair->ends[1].bytes / seconds,
           (double) total / frames / 1000, (double) worst / 1000);
  dk_pair_replace_guest (pair, dk_pair_secret ());
  dk_pair_step (pair);
  g_print ("; a new program is back in after %.2f s\n", dk_pair_meet (pair));
}

int
main (void)
{
  g_autofree char *path = dk_test_source ("data/campaigns/storm/12-eye-of-the-storm");
  g_autoptr (DkLevel) level = dk_level_open (path, NULL, NULL, NULL, NULL);
  g_autoptr (DkBoard) board = dk_board_new (level, NULL);

  measure (board, DK_ROLE_GUARDIAN);
  measure (board, DK_ROLE_DRAGON);
  return 0;
}
