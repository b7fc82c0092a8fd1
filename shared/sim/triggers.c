/* The "when" and the "if" of a level's events. */
#include "sim/parts.h"

static const DkLevelEvent *
event_at (const DkSim *sim, int index)
{
  return DK_RECORD (DkLevelEvent, sim->board->events, index);
}

static gboolean
holds (const DkStatus *status, const DkCondition *condition)
{
  const gint64 measures[] = {
      [DK_MEASURE_WAVE] = status->waves_started, [DK_MEASURE_COINS] = status->coins,
      [DK_MEASURE_HEALTH] = status->home_hp,     [DK_MEASURE_TOWERS] = status->towers,
      [DK_MEASURE_ENEMIES] = status->enemies,    [DK_MEASURE_KILLS] = status->kills,
  };

  return (measures[condition->measure] < condition->amount) == condition->below;
}

static void
fire (DkSim *sim, int index)
{
  const DkLevelEvent *event = event_at (sim, index);

  if (sim->happened.items[index].times >= event->times)
    return;
  DK_FOR_RECORDS (DkCondition, condition, event->conditions)
    if (!holds (&sim->game.status, condition))
      return;
  sim->happened.items[index].times++;
  for (int i = 0; i < event->deeds.count; i++)
    dk_pending_add (
        sim, (DkPending){DK_PENDING_DEED, .due_at = dk_now (sim), .owner = index, .index = i});
}

static gboolean
is_about (const DkLevelEvent *event, int subject)
{
  const int wanted = event->when <= DK_WHEN_WAVE_CLEARED  ? event->wave - 1
                     : event->when == DK_WHEN_TOWER_BUILT ? event->tower.kind
                                                          : event->enemy.kind;

  return wanted < 0 || wanted == subject;
}

void
dk_triggers_pull (DkSim *sim, DkWhen when, int subject)
{
  for (int i = 0; i < sim->board->events.count; i++)
    if (event_at (sim, i)->when == when && is_about (event_at (sim, i), subject))
      fire (sim, i);
}

void
dk_triggers_see_step (DkSim *sim, int kind, DkCell from, DkCell to)
{
  for (int i = 0; i < sim->board->events.count; i++) {
    const DkLevelEvent *event = event_at (sim, i);

    if (event->when == DK_WHEN_ENEMY_ARRIVES && is_about (event, kind) &&
        dk_region_contains (event->region, to) && !dk_region_contains (event->region, from))
      fire (sim, i);
  }
}

void
dk_triggers_pulse (DkSim *sim)
{
  const DkDragon *dragon = &sim->game.dragon;

  for (int i = 0; i < sim->board->events.count; i++) {
    const DkLevelEvent *event = event_at (sim, i);
    DkEventState *state = &sim->happened.items[i];
    const gboolean held = state->holds;

    state->holds = event->when == DK_WHEN_HEALTH_FALLS
                       ? sim->game.status.home_hp < event->health
                       : event->when == DK_WHEN_DRAGON_ARRIVES && dk_dragon_is_flying (sim) &&
                             dk_region_contains (event->region, dk_cell_of (dragon->x, dragon->y));
    if ((state->holds && !held) ||
        (event->when == DK_WHEN_TIME && dk_now (sim) % dk_ticks (event->seconds) < PULSE_TICKS))
      fire (sim, i);
  }
}

static void
recall (DkSim *sim, DkWhen when, int wave)
{
  for (int i = 0; i < sim->board->events.count; i++) {
    const DkLevelEvent *event = event_at (sim, i);

    if (event->when != when || !is_about (event, wave) || event->conditions.count > 0 ||
        sim->happened.items[i].times >= event->times)
      continue;
    sim->happened.items[i].times++;
    for (int deed = 0; deed < event->deeds.count; deed++)
      if (dk_deed_lasts (DK_RECORD (DkDeed, event->deeds, deed)))
        dk_deed_do (sim, (DkPending){.owner = i, .index = deed});
  }
}

void
dk_triggers_catch_up (DkSim *sim, int wave)
{
  for (int past = 0; past < wave; past++) {
    recall (sim, DK_WHEN_WAVE_STARTS, past);
    recall (sim, DK_WHEN_WAVE_CLEARED, past);
  }
}
