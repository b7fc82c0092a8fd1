#include "sim/parts.h"

#include "base/bounds.h"

static const DkFound no_place;

static gboolean
is_endless (const DkSim *sim, int wave)
{
  return wave >= sim->board->n_waves;
}

/* The wait before @wave. Endless waves follow each other at once. */
static int
wait_before (const DkSim *sim, int wave)
{
  if (!is_endless (sim, wave))
    return sim->board->waves[wave].wait;
  return wave == sim->board->n_waves ? dk_ticks (sim->board->rules->level.endless_gap) : 0;
}

static gboolean
is_timed (const DkSim *sim, int wave)
{
  return is_endless (sim, wave) ? wave > sim->board->n_waves : sim->board->waves[wave].timed;
}

static void
count_down (DkSim *sim)
{
  DkWaveCursor *cursor = &sim->game.cursor;

  cursor->phase = DK_WAVE_COUNTDOWN;
  cursor->due_at = cursor->starts_at = dk_now (sim) + wait_before (sim, cursor->wave);
}

void
dk_waves_win_if_done (DkSim *sim)
{
  if (sim->game.status.waves_cleared < sim->board->n_waves || sim->board->rules->level.endless ||
      sim->game.strays.alive > 0 || sim->game.status.outcome != DK_OUTCOME_RUNNING)
    return;
  /* An event may yet send enemies. */
  for (int i = 0; i < sim->pending.count; i++)
    if (sim->pending.items[i].type == DK_PENDING_DEED)
      return;
  dk_sim_win (sim);
}

static void
clear_if_done (DkSim *sim, int wave)
{
  const DkBoard *board = sim->board;
  DkWaveCursor *cursor = &sim->game.cursor;

  if (sim->waves.items[wave].alive > 0 || wave >= cursor->wave ||
      sim->game.status.outcome != DK_OUTCOME_RUNNING)
    return;

  int rewards =
      is_endless (sim, wave) ? board->rules->level.endless_rewards : board->waves[wave].rewards;
  dk_sim_earn (sim, rewards);
  EMIT (sim, DK_EVENT_WAVE_CLEARED, 0, wave, rewards, no_place);
  sim->game.status.waves_cleared++;
  TRIGGER (sim, DK_WHEN_WAVE_CLEARED, wave);
  dk_waves_win_if_done (sim);
  if (cursor->phase == DK_WAVE_WAITING && cursor->wave == wave + 1)
    count_down (sim);
}

/* A classic game does so in the tick after the last enemy went. */
static void
notice_cleared (DkSim *sim)
{
  sim->game.cursor.due_at = DK_NEVER;
  clear_if_done (sim, sim->game.cursor.wave - 1);
}

static void
finish_spawning (DkSim *sim)
{
  DkWaveCursor *cursor = &sim->game.cursor;
  int finished = cursor->wave++;

  cursor->due_at = DK_NEVER;
  if (is_endless (sim, cursor->wave) && !sim->board->rules->level.endless)
    cursor->phase = DK_WAVE_NONE_LEFT;
  else if (is_timed (sim, cursor->wave))
    count_down (sim);
  else
    cursor->phase = DK_WAVE_WAITING;
  clear_if_done (sim, finished);
}

static void
begin (DkSim *sim, int bonus)
{
  DkWaveCursor *cursor = &sim->game.cursor;

  POOL_APPEND (sim->waves, (DkWaveState){0});
  sim->game.status.waves_started = sim->waves.count;
  cursor->phase = DK_WAVE_SPAWNING;
  cursor->spawned = 0;
  cursor->due_at = cursor->starts_at;
  cursor->batch_at = MAX (cursor->batch_at, cursor->starts_at);
  dk_sim_earn (sim, bonus);
  EMIT (sim, DK_EVENT_WAVE_STARTED, 0, cursor->wave, bonus, no_place);
  TRIGGER (sim, DK_WHEN_WAVE_STARTS, cursor->wave);
}

gint64
dk_wave_scale (const DkSim *sim, int wave)
{
  const DkBoard *board = sim->board;
  const DkLevelRules *rules = &board->rules->level;
  double scale = is_endless (sim, wave) ? rules->endless_health + rules->endless_health_step *
                                                                      (wave - board->n_waves + 1)
                                        : board->waves[wave].hp_scale;

  return llround (MIN (scale * sim->game.toughness, 1e9) * 1e6);
}

static void
spawn (DkSim *sim, int kind, int route, DkDirection branch)
{
  const int wave = sim->game.cursor.wave;

  dk_enemy_spawn (sim, kind, (DkOrigins){wave, route, branch, dk_wave_scale (sim, wave)},
                  dk_board_start_node (sim->board, route), 0);
}

static void
spawn_listed (DkSim *sim)
{
  DkWaveCursor *cursor = &sim->game.cursor;
  const DkBakedWave *wave = &sim->board->waves[cursor->wave];

  for (; cursor->spawned < wave->count; cursor->spawned++) {
    const DkBakedSpawn *next = &sim->board->spawns[wave->first + cursor->spawned];

    cursor->due_at = cursor->starts_at + next->after;
    if (cursor->due_at > dk_now (sim))
      return;
    spawn (sim, next->kind, next->route, next->branch);
  }
  finish_spawning (sim);
}

static void
spawn_endless (DkSim *sim)
{
  const DkBoard *board = sim->board;
  const DkLevelRules *rules = &board->rules->level;
  DkWaveCursor *cursor = &sim->game.cursor;
  int number = cursor->wave - board->n_waves + 1;
  int ends_at = cursor->starts_at + dk_ticks (rules->endless_wave_time);

  if (dk_now (sim) >= ends_at) {
    finish_spawning (sim);
    return;
  }
  if (dk_now (sim) >= cursor->batch_at) {
    for (int i = rules->endless_count + number / rules->endless_count_every; i > 0; i--) {
      int kind = rules->endless_enemies
                     .kinds[dk_random_below (&sim->game.random, rules->endless_enemies.count)];
      int route = dk_random_below (&sim->game.random, board->routes->routes->len);

      spawn (sim, kind, route, DK_DIRECTION_NONE);
    }
    cursor->batch_at += dk_ticks (
        MAX (rules->endless_gap_min, rules->endless_gap - rules->endless_gap_step * number));
    /* Harmless enemies could otherwise pile up until the memory is gone. */
    if (sim->game.status.enemies > DK_MAX_ENEMIES ||
        sim->game.enemies_spawned > 100U * DK_MAX_ENEMIES)
      dk_sim_hurt_home (sim, sim->game.home_hp);
  }
  cursor->due_at = MIN (cursor->batch_at, ends_at);
}

void
dk_waves_run (DkSim *sim)
{
  DkWaveCursor *cursor = &sim->game.cursor;

  while (dk_now (sim) >= cursor->due_at && sim->game.status.outcome == DK_OUTCOME_RUNNING)
    if (cursor->phase == DK_WAVE_COUNTDOWN)
      begin (sim, 0);
    else if (cursor->phase != DK_WAVE_SPAWNING)
      notice_cleared (sim);
    else if (is_endless (sim, cursor->wave))
      spawn_endless (sim);
    else
      spawn_listed (sim);
}

void
dk_waves_start (DkSim *sim, int first_wave)
{
  const DkLevel *level = sim->board->level;

  first_wave = CLAMP (first_wave, 0, MAX (0, sim->board->n_waves - 1));
  for (int wave = 0; wave < first_wave; wave++) {
    POOL_APPEND (sim->waves, (DkWaveState){0});
    sim->game.status.coins +=
        llround (dk_level_wave_coins (level, dk_waves_get (level->waves, wave)));
  }
  sim->game.status.waves_started = sim->game.status.waves_cleared = first_wave;
  sim->game.cursor.wave = first_wave;
  dk_triggers_catch_up (sim, first_wave);
  count_down (sim);
}

void
dk_waves_enemy_gone (DkSim *sim, int wave)
{
  if (--wave_state (sim, wave)->alive > 0)
    return;
  if (wave == STRAYS)
    dk_waves_win_if_done (sim);
  else if (!sim->board->classic)
    clear_if_done (sim, wave);
  else if (wave < sim->game.cursor.wave)
    sim->game.cursor.due_at = dk_now (sim) + 1;
}

DkNextWaveInfo
dk_sim_get_next_wave (const DkSim *sim)
{
  const DkWaveCursor *cursor = &sim->game.cursor;
  DkNextWaveInfo info = {.wave = cursor->wave + (cursor->phase == DK_WAVE_SPAWNING),
                         .starts_in = -1};

  if (is_endless (sim, info.wave) && !sim->board->rules->level.endless) {
    info.wave = -1;
  } else if (cursor->phase != DK_WAVE_SPAWNING) {
    gboolean counting = cursor->phase == DK_WAVE_COUNTDOWN;
    double skipped =
        in_seconds (counting ? cursor->starts_at - dk_now (sim) : wait_before (sim, info.wave));

    info.starts_in = counting ? skipped : -1;
    info.can_call = !sim->board->classic;
    info.bonus = (int) (skipped * sim->board->rules->level.early_bonus);
  }
  return info;
}

void
dk_waves_call (DkSim *sim)
{
  int bonus = dk_sim_get_next_wave (sim).bonus;

  sim->game.cursor.starts_at = dk_now (sim);
  begin (sim, bonus);
}
