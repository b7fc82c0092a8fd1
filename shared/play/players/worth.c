#include "play/players/worth.h"

/* Of more kinds of enemy than this in a forecast, the lesser ones are not tried. */
#define MOST_ENEMIES 12

typedef struct {
  gsize known; /* for g_once_init_enter () */
  DkWorth worth;
} Entry;

struct DkWorths {
  DkBoard *board, *ground;
  Entry *entries; /* by tower kind, level and enemy kind */
};

DkWorths *
dk_worths_new (const DkBoard *board)
{
  const DkWorths worths = {
      dk_board_ref (board), dk_proving_new (board->level),
      g_new0 (Entry, board->rules->n_towers * DK_N_LEVELS * board->rules->n_enemies)};

  return g_memdup2 (&worths, sizeof worths);
}

void
dk_worths_free (DkWorths *worths)
{
  dk_board_unref (worths->board);
  dk_board_unref (worths->ground);
  g_free (worths->entries);
  g_free (worths);
}

static DkWorth
look_up (DkWorths *worths, int kind, int level, int enemy)
{
  Entry *entry =
      &worths->entries[(kind * DK_N_LEVELS + level) * worths->board->rules->n_enemies + enemy];

  if (g_once_init_enter (&entry->known)) {
    entry->worth = dk_proving_measure (worths->ground, kind, level, enemy);
    g_once_init_leave (&entry->known, TRUE);
  }
  return entry->worth;
}

DkWorth
dk_worths_weigh (DkWorths *worths, const DkForecast *forecast, int height, int kind, int level)
{
  const DkBoard *board = worths->board;
  const double all = forecast->total[height];
  double fire = 0, help = 0, total = 0;

  for (int enemy = 0, tried = 0; enemy < board->rules->n_enemies; enemy++) {
    const double weight = all > 0 ? forecast->by_kind[enemy] : board->appears[enemy];

    if (board->enemies[enemy].flying != height || weight == 0 ||
        (tried++ >= MOST_ENEMIES && (all == 0 || weight * MOST_ENEMIES < all)))
      continue;

    const DkWorth worth = look_up (worths, kind, level, enemy);
    fire += weight * worth.fire;
    help += weight * worth.help;
    total += weight;
  }
  return total > 0 ? (DkWorth){(float) (fire / total), (float) (help / total)} : (DkWorth){0};
}
