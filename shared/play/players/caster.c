#include "play/players/caster.h"

#include "sim/query.h"

#define THINK_TICKS (2 * DK_TICKS_PER_SECOND)
#define TRIAL_TICKS (4 * DK_TICKS_PER_SECOND)
/* Of more enemies than this, only some are looked at, evenly spread. */
#define SAMPLES 48
/* A spell is kept back until it reaches this many, unless they are bosses or nearly home. */
#define WORTHWHILE 4
#define NEARLY_HOME (8 * DK_TILE)

static double
weigh (const DkSim *sim, const DkEnemy *enemy)
{
  return dk_board_of (sim)->rules->enemies[enemy->kind].boss ||
                 dk_enemy_way_left (sim, enemy) < NEARLY_HOME
             ? WORTHWHILE
             : 1;
}

/* Where the most enemies will be after @ticks. FALSE if they are too few. */
static gboolean
find_crowd (const DkSim *now, int ticks, gint32 radius, DkCell *cell)
{
  g_autoptr (DkSim) sim = dk_sim_copy (now);
  double best = 0;

  dk_sim_advance (sim, ticks);

  const int stride = dk_enemy_count (sim) / SAMPLES + 1;
  for (int slot = 0; slot < dk_enemy_count (sim); slot += stride) {
    const DkFound at = dk_enemy_locate (sim, slot);
    double crowd = 0;

    for (int other = 0; dk_enemy_can_be_hit (dk_enemy (sim, slot)) && other < dk_enemy_count (sim);
         other += stride) {
      const DkFound near = dk_enemy_locate (sim, other);

      if (dk_enemy_can_be_hit (dk_enemy (sim, other)) &&
          dk_square (near.x - at.x, near.y - at.y) <= dk_square (radius, 0))
        crowd += stride * weigh (sim, dk_enemy (sim, other));
    }
    if (crowd > best) {
      best = crowd;
      *cell = dk_cell_of (at.x, at.y);
    }
  }
  return best >= WORTHWHILE;
}

/* The less, the better: the enemies' health, counted for more the nearer they are to home. */
static double
try_out (const DkSim *now, const DkCommand *command, int ticks)
{
  g_autoptr (DkSim) sim = dk_sim_copy (now);
  double threat = 0;

  if (command != NULL)
    dk_sim_command (sim, command);
  dk_sim_advance (sim, ticks);
  for (int slot = 0; slot < dk_enemy_count (sim); slot++)
    if (dk_enemy (sim, slot)->alive)
      threat += (double) dk_enemy (sim, slot)->hp /
                (double) (dk_enemy_way_left (sim, dk_enemy (sim, slot)) + NEARLY_HOME);
  return threat + 1e9 * (dk_status (sim)->towers_lost - 10.0 * dk_status (sim)->home_hp);
}

void
dk_caster_act (const DkSim *sim, DkSend send, gpointer data)
{
  const DkRules *rules = dk_board_of (sim)->rules;

  for (int i = 0;
       dk_now (sim) % THINK_TICKS == 0 && dk_status (sim)->enemies > 0 && i < rules->n_spells;
       i++) {
    const DkBlast *blast = rules->spells[i].blasts.items;
    DkCommand command = {.action = DK_ACTION_CAST, .tower = rules->spells[i].kind.key};
    DkCell cell = {0};

    if (rules->spells[i].blasts.count == 0 || dk_sim_allows (sim, &command) != DK_ACCEPTED)
      continue;

    const int delay = MIN (dk_ticks (blast->delay), 2 * TRIAL_TICKS);
    if (!find_crowd (sim, delay, dk_distance (blast->radius), &cell))
      continue;
    command.x = cell.x;
    command.y = cell.y;
    if (try_out (sim, &command, delay + TRIAL_TICKS) < try_out (sim, NULL, delay + TRIAL_TICKS))
      send (data, &command);
  }
}
