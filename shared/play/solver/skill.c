#include "play/solver/skill.h"

#include "play/trials/mutate.h"

#include <glib/gi18n.h>

#define GAMES 40
#define LATE_SECONDS 10
/* Enemy health varies by this much either way, to stand for a player's better and worse days. */
#define FORM 0.1
#define MOST_SLOPPINESS 0.9
#define SITE_TRIES 8

/* Takes @games. Returns the share that are won, and gives @falls the last wave of the others. */
static double
play (const DkArena *arena, DkTrial **games, const DkJob *job, GArray *falls)
{
  g_autoptr (GPtrArray) trials = g_ptr_array_new_with_free_func ((GDestroyNotify) dk_trial_free);
  int wins = 0;

  for (int i = 0; i < GAMES; i++)
    g_ptr_array_add (trials, games[i]);
  dk_trials_play (arena, trials, job);
  for (int i = 0; i < GAMES; i++) {
    const int wave = MAX (0, games[i]->status.waves_started - 1);

    wins += games[i]->won;
    if (falls != NULL && !games[i]->won)
      g_array_append_val (falls, wave);
  }
  return (double) wins / GAMES;
}

static DkTrial *
on_day (const DkTrial *model, int day)
{
  DkTrial *trial = dk_trial_branch (model, 0);

  trial->even_luck = FALSE;
  trial->seed += 1 + day;
  trial->toughness = 1 - FORM + 2 * FORM * day / (GAMES - 1);
  return trial;
}

static double
rate_of (const DkArena *arena, const DkTrial *model, const DkJob *job)
{
  DkTrial *games[GAMES];

  for (int i = 0; i < GAMES; i++)
    games[i] = on_day (model, i);
  return play (arena, games, job, NULL);
}

/* One who has learnt the strongest defence found. */
static DkTrial *
new_student (const DkArena *arena, const DkFindings *findings)
{
  DkTrial *student = dk_trial_branch (
      findings->margin >= 1 && findings->proof != NULL ? findings->proof : findings->best, 0);

  student->player = DK_PLAYER_EXPERT;
  student->seed = findings->best->seed;
  /* A garden's order answers one game's events, and fits no other. */
  if (dk_guardian_is_fickle (arena->survey))
    g_array_set_size (student->steps, 0);
  return student;
}

double
dk_win_rate (const DkArena *arena, const DkFindings *findings, DkPlayer player, const DkJob *job)
{
  g_autoptr (DkTrial) plain = dk_trial_new (arena, player, findings->best->seed, 1);
  const double rate = rate_of (arena, plain, job);

  if (player != DK_PLAYER_EXPERT || rate == 1)
    return rate;

  /* What the solver found may suit only its own luck; an expert knows the plainer ways too. */
  g_autoptr (DkTrial) student = new_student (arena, findings);
  return fmax (fmax (rate, rate_of (arena, student, job)),
               dk_win_rate (arena, findings, DK_PLAYER_GREEDY, job));
}

static DkTrial *
new_player (const DkArena *arena, const DkTrial *student, double skill, int day)
{
  DkTrial *trial = on_day (student, day);
  const DkStyle plain = dk_style_plain (arena->survey);

  for (int trait = 0; trait < DK_N_TRAITS; trait++)
    trial->style.traits[trait] =
        pow (plain.traits[trait], 1 - skill) * pow (student->style.traits[trait], skill);
  g_array_set_size (trial->steps, (guint) (skill * skill * skill * trial->steps->len));
  trial->clumsiness = 1 - skill;
  trial->style.sloppiness = MOST_SLOPPINESS * (1 - skill);
  trial->style.whim = trial->seed;
  trial->style.nearsighted = skill < 1;
  trial->style.calls = skill > 0.7 ? student->style.calls : 0;
  return trial;
}

static int
compare_waves (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

void
dk_skill_curve (const DkArena *arena, const DkFindings *findings, const DkJob *job,
                DkSkillPoint curve[DK_N_SKILLS])
{
  g_autoptr (DkTrial) student = new_student (arena, findings);

  for (int s = 0; s < DK_N_SKILLS; s++) {
    g_autoptr (GArray) falls = g_array_new (FALSE, FALSE, sizeof (int));
    const double skill = (double) s / (DK_N_SKILLS - 1);
    DkTrial *games[GAMES];

    for (int i = 0; i < GAMES; i++)
      games[i] = new_player (arena, student, skill, i);

    const double rate = play (arena, games, job, falls);
    g_array_sort (falls, compare_waves);
    curve[s] = (DkSkillPoint){skill, rate,
                              falls->len > 0 ? g_array_index (falls, int, falls->len / 2) : -1};
    /* A better player can always play as a weaker one does. */
    if (s > 0 && rate < curve[s - 1].win_rate)
      curve[s] = (DkSkillPoint){skill, curve[s - 1].win_rate, curve[s - 1].usual_wave};
  }
}

/* The best plan, with a slip at or after the @index-th of GAMES evenly spread steps. */
static DkTrial *
new_slip (const DkArena *arena, const DkTrial *best, int index, gboolean late)
{
  DkRandom random = dk_random_seeded (best->seed, index);
  const guint count = best->steps->len, first = index * count / GAMES;

  for (guint i = 0; i < count * SITE_TRIES; i++) {
    const guint at = (first + i / SITE_TRIES) % count;
    DkStep step = g_array_index (best->steps, DkStep, at);

    if (late)
      step.not_before = step.tick + LATE_SECONDS * DK_TICKS_PER_SECOND;
    else if (!dk_mutate_site (arena->survey, &step, &random))
      continue;

    DkTrial *trial = dk_trial_branch (best, at);
    g_array_index (trial->steps, DkStep, at) = step;
    return trial;
  }
  return dk_trial_branch (best, count);
}

DkForgiveness
dk_forgiveness (const DkArena *arena, const DkFindings *findings, const DkJob *job)
{
  double rates[2];

  for (int late = 0; late < 2; late++) {
    DkTrial *games[GAMES];

    for (int i = 0; i < GAMES; i++)
      games[i] = new_slip (arena, findings->best, i, late);
    rates[late] = play (arena, games, job, NULL);
  }
  return (DkForgiveness){rates[TRUE], rates[FALSE]};
}

char *
dk_forgiveness_describe (DkForgiveness forgiveness)
{
  return g_strdup_printf (_ ("The best plan still wins %.0f%% of games with a purchase %d s late, "
                             "and %.0f%% with a tower misplaced."),
                          100 * forgiveness.late, LATE_SECONDS, 100 * forgiveness.misplaced);
}
