/* Volleys: blasts that enemies throw. They keep no timers: an enemy's turn follows from its id. */
#include "sim/parts.h"

/* No more are thrown while so many consequences wait, or after so many looks at towers. */
#define MAX_WAITING 2048
#define MAX_LOOKS 300000

/* Of equals, the first in reading order. */
static gboolean
find_tower (const DkSim *sim, DkFound from, gint32 range, DkFound *place)
{
  gint64 least = dk_square (range, 0) + 1;

  for (const DkTower *tower = sim->towers.items;
       tower != DK_END (sim->towers.items, sim->towers.count); tower++) {
    const DkFound at = tower_position (tower);
    const gint64 distance = dk_square (at.x - from.x, at.y - from.y);

    if (tower->kind >= 0 &&
        (distance < least ||
         (distance == least && (at.y != place->y ? at.y < place->y : at.x < place->x)))) {
      least = distance;
      *place = at;
    }
  }
  return least <= dk_square (range, 0);
}

static void
throw_volley (DkSim *sim, int slot, const DkVolley *volley)
{
  const DkFound from = dk_enemy_locate (sim, slot);
  const gint32 range = dk_distance (volley->range);
  DkFound at = volley->at == DK_VOLLEY_AT_DRAGON ? dragon_position (sim) : from;

  if (volley->at == DK_VOLLEY_AT_DRAGON
          ? !dk_dragon_is_flying (sim) || !is_within (from, at, range)
          : volley->at == DK_VOLLEY_AT_TOWER && !find_tower (sim, from, range, &at))
    return;
  dk_sim_emit_line (sim, DK_EVENT_VOLLEY, sim->enemies.items[slot].kind, from, at);
  dk_blasts_start (sim, volley->blasts, at, DK_SOURCE_OTHER);
}

void
dk_volleys_throw (DkSim *sim)
{
  int looks = 0;

  for (int slot = 0;
       slot < sim->enemies.count && sim->pending.count < MAX_WAITING && looks < MAX_LOOKS; slot++) {
    const DkEnemy *enemy = &sim->enemies.items[slot];

    if (!dk_enemy_can_be_hit (enemy) || dk_modifiers (sim, enemy->effects)->stunned)
      continue;
    DK_FOR_RECORDS (DkVolley, volley, sim->board->rules->enemies[enemy->kind].volleys)
      if ((dk_now (sim) / AURA_TICKS + enemy->id) % (dk_ticks (volley->every) / AURA_TICKS) == 0) {
        looks += 1 + (volley->at == DK_VOLLEY_AT_TOWER) * sim->towers.count;
        throw_volley (sim, slot, volley);
      }
  }
}
