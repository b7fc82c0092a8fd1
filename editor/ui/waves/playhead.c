#include "ui/waves/playhead.h"

#include "play/match/match.h"

#include <math.h>

/* A copy of the game is kept this often, so that going back replays little. */
#define CHECKPOINT_TICKS (10 * DK_TICKS_PER_SECOND)
#define MAX_CHECKPOINTS 720

struct DkPlayhead {
  DkBoard *board;
  GPtrArray *checkpoints; /* of DkSim */
  double slower_after;    /* see dk_playhead_get_pace () */
};

/* The level up to that wave, which starts at once, with a crystal that outlasts it and coins for
 * any defence. The earlier waves are empty: they are there for their events. */
static DkBoard *
bake_wave (const DkLevel *level, int wave, GError **error)
{
  const DkProperty *home_hp = dk_property_find (DK_SECTION_LEVEL, "home_hp");
  const DkProperty *coins = dk_property_find (DK_SECTION_LEVEL, "coins");
  g_autoptr (DkWaves) waves = dk_waves_new ();
  g_autoptr (DkConfig) config = dk_config_copy (level->config);
  g_autoptr (DkRules) rules = NULL;
  DkLevel alone = *level;

  for (int earlier = 0; earlier < wave; earlier++)
    dk_waves_insert (waves, -1, NULL);
  dk_waves_insert (waves, -1, dk_waves_get (level->waves, wave))->interval = 0;
  dk_config_set (config, home_hp, NULL, g_variant_new_double (home_hp->max));
  dk_config_set (config, coins, NULL, g_variant_new_double (coins->max));
  dk_config_set (config, dk_property_find (DK_SECTION_LEVEL, "endless"), NULL,
                 g_variant_new_boolean (FALSE));
  rules = dk_rules_new (level->inherited, config);
  alone.waves = waves;
  alone.config = config;
  alone.rules = rules;
  return dk_board_new (&alone, error);
}

static void
build (DkSim *sim, const DkLevel *level, const DkPlan *plan, int wave)
{
  g_autoptr (DkBoard) whole = plan != NULL ? dk_board_new (level, NULL) : NULL;
  g_autoptr (DkPlan) defence = whole != NULL ? dk_match_defence_before (whole, plan, wave) : NULL;

  for (guint i = 0; defence != NULL && i < defence->commands->len; i++)
    dk_sim_command (sim, &g_array_index (defence->commands, DkCommand, i));
}

DkPlayhead *
dk_playhead_new (const DkLevel *level, int wave, const DkPlan *defence, GError **error)
{
  DkBoard *board = bake_wave (level, wave, error);
  DkPlayhead *self;

  if (!board)
    return NULL;
  self = g_new (DkPlayhead, 1);
  self->board = board;
  self->slower_after =
      dk_rules_are_classic (level->rules) && dk_waves_get (level->waves, wave)->spawns->len > 0
          ? dk_wave_spawn (dk_waves_get (level->waves, wave), 0)->interval
          : INFINITY;
  self->checkpoints = g_ptr_array_new_with_free_func ((GDestroyNotify) dk_sim_free);
  g_ptr_array_add (self->checkpoints,
                   dk_sim_new (board, (DkSetup){1, DK_DIFFICULTY_NORMAL, wave}, 1));
  build (self->checkpoints->pdata[0], level, defence, wave);
  return self;
}

void
dk_playhead_free (DkPlayhead *playhead)
{
  g_ptr_array_unref (playhead->checkpoints);
  dk_board_unref (playhead->board);
  g_free (playhead);
}

double
dk_playhead_get_pace (const DkPlayhead *playhead, double seconds)
{
  return seconds > playhead->slower_after ? 0.5 : 1;
}

DkSim *
dk_playhead_seek (DkPlayhead *playhead, double seconds)
{
  seconds += MAX (0, seconds - playhead->slower_after);
  GPtrArray *checkpoints = playhead->checkpoints;
  /* One tick more, so that an enemy due at that very moment is there. */
  int tick = 1 + (int) CLAMP (round (seconds * DK_TICKS_PER_SECOND), 0,
                              CHECKPOINT_TICKS * MAX_CHECKPOINTS);
  DkSim *sim;

  while ((int) checkpoints->len <= tick / CHECKPOINT_TICKS) {
    sim = dk_sim_copy (checkpoints->pdata[checkpoints->len - 1]);
    dk_sim_advance (sim, CHECKPOINT_TICKS);
    g_ptr_array_add (checkpoints, sim);
  }
  sim = dk_sim_copy (checkpoints->pdata[tick / CHECKPOINT_TICKS]);
  dk_sim_advance (sim, tick % CHECKPOINT_TICKS);
  return sim;
}
