#include "play/players/stunts.h"

/* It keeps this far clear of a blast, from so many ticks before that lands. */
#define CLEARANCE (DK_TILE / 2.0)
#define FORESIGHT 48
/* A charge is begun for this many enemies, or for a boss. */
#define CROWD 3

gboolean
dk_stunts_find_escape (const DkSim *sim, DkCell *way, gboolean *urgent)
{
  const DkBoard *board = dk_board_of (sim);
  const DkDragon *dragon = dk_dragon (sim);

  for (int i = 0; board->has_volleys && i < dk_pending_count (sim); i++) {
    const DkPending *pending = dk_pending (sim, i);
    const int ticks = pending->due_at - dk_now (sim);

    if (pending->type != DK_PENDING_BLAST || pending->blast->on != DK_SIDE_TOWERS ||
        pending->blast->damage == 0 || ticks > FORESIGHT)
      continue;

    const DkCell away = {dragon->x - pending->x, dragon->y - pending->y};
    const double inside =
        dk_distance (pending->blast->radius) - sqrt ((double) dk_square (away.x, away.y));
    if (inside < -CLEARANCE)
      continue;
    *way = away.x != 0 || away.y != 0
               ? away
               : (DkCell){0, 2 * dragon->y < board->height * DK_TILE ? 1 : -1};
    *urgent = inside > board->rules->player.speed * DK_TILE * ticks / DK_TICKS_PER_SECOND;
    return TRUE;
  }
  return FALSE;
}

/* The enemies that the first of @blasts would reach at @centre, up to CROWD. */
static int
count_hits (const DkSim *sim, DkRecords blasts, DkFound centre)
{
  const gint64 reach =
      blasts.count > 0 ? dk_square (dk_distance (DK_RECORD (DkBlast, blasts, 0)->radius), 0) : -1;
  int hits = 0;

  for (int slot = 0; slot < dk_enemy_count (sim) && hits < CROWD; slot++) {
    const DkFound at = dk_enemy_locate (sim, slot);

    if (dk_enemy_can_be_hit (dk_enemy (sim, slot)) &&
        dk_square (centre.x - at.x, centre.y - at.y) <= reach)
      hits += dk_board_of (sim)->rules->enemies[dk_enemy (sim, slot)->kind].boss ? CROWD : 1;
  }
  return hits;
}

gboolean
dk_stunts_want_charge (const DkSim *sim, DkCell way)
{
  const DkDragon *dragon = dk_dragon (sim);
  const DkRecords charges = dk_board_of (sim)->rules->player.charge;
  const DkCharge *charge = charges.items;

  if (charges.count == 0 || dk_now (sim) < dragon->charge_at)
    return FALSE;
  return dragon->charged_at != 0
             ? dk_now (sim) < dragon->charged_at
             : count_hits (sim, charge->blasts,
                           dk_dragon_look (sim, way, dk_distance (charge->reach))) >= CROWD;
}

gboolean
dk_stunts_move_would_hit (const DkSim *sim)
{
  const DkMove *move = dk_board_of (sim)->rules->player.move.items;

  return count_hits (sim, move->blasts,
                     dk_dragon_look (sim, dk_dragon_get_course (sim), dk_distance (move->dash))) >
         0;
}
