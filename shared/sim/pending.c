/* The queue of consequences, and the pulse. What a hit or a death sets off waits here until the end
 * of the tick, so that it never disturbs a list that is being walked. */
#include "sim/parts.h"

/* The rest wait for the next tick. */
#define MAX_A_TICK 256

void
dk_pending_add (DkSim *sim, DkPending pending)
{
  pending.made_at = dk_now (sim);
  POOL_APPEND (sim->pending, pending);
  sim->game.pending_at = MIN (sim->game.pending_at, pending.due_at);
  sim->game.parts_due_at = MIN (sim->game.parts_due_at, pending.due_at);
}

static void
carry_out (DkSim *sim, DkPending pending)
{
  if (pending.type == DK_PENDING_BLAST)
    dk_blast_land (sim, pending.blast, (DkFound){0, pending.x, pending.y}, pending.source);
  else if (pending.type == DK_PENDING_DEED)
    dk_deed_do (sim, pending);
  else if (pending.type == DK_PENDING_SPENT)
    dk_tower_use_up (sim, (DkCell){pending.x, pending.y});
  else if (pending.type == DK_PENDING_GUARD)
    dk_guard_roll (sim, pending.owner);
  else if (is_still_there (sim, pending.owner, pending.count))
    dk_phase_begin (sim, pending.owner, pending.index);
}

/* Oldest first; what they set off in turn joins the end. */
static void
run_queue (DkSim *sim)
{
  int kept = 0, done = 0, next = DK_NEVER;

  for (int i = 0; i < sim->pending.count; i++) {
    const DkPending pending = sim->pending.items[i];

    if (pending.due_at <= dk_now (sim) && done < MAX_A_TICK &&
        sim->game.status.outcome == DK_OUTCOME_RUNNING && may_go_on (sim)) {
      done++;
      carry_out (sim, pending);
    } else {
      sim->pending.items[kept++] = pending;
      next = MIN (next, pending.due_at);
    }
  }
  sim->pending.count = kept;
  sim->game.pending_at = next;
  dk_waves_win_if_done (sim);
}

/* Enemies that are held or driven back for good, and never killed, would keep a game going without
 * end. */
static void
end_stalemate (DkSim *sim)
{
  gint64 front = 0;

  for (const DkEnemy *enemy = sim->enemies.items;
       enemy != DK_END (sim->enemies.items, sim->enemies.count); enemy++)
    front += enemy->alive
                 ? (gint64) enemy->id * sim->board->n_nodes + enemy->node + enemy->hidden_until
                 : 0;
  if (front != 0 && front == sim->game.front)
    dk_sim_hurt_home (sim, sim->game.home_hp);
  sim->game.front = front;
}

void
dk_parts_run (DkSim *sim)
{
  const int now = dk_now (sim);

  if (now % STALEMATE_TICKS == 0)
    end_stalemate (sim);
  if (now % AURA_TICKS == 0)
    dk_auras_spread (sim);
  if (now % AURA_TICKS == 0 && sim->board->has_volleys)
    dk_volleys_throw (sim);
  if (now % PULSE_TICKS == 0) {
    dk_effects_pulse (sim);
    dk_soldiers_pulse (sim);
    dk_triggers_pulse (sim);
  }
  if (now >= sim->game.pending_at)
    run_queue (sim);
  const int period = sim->board->has_parts ? PULSE_TICKS : STALEMATE_TICKS;
  sim->game.parts_due_at = MIN (sim->game.pending_at, now + period - now % period);
}
