#include "play/solver/remarks.h"

#include "play/solver/flaws.h"

#include <glib/gi18n.h>

#define SPIKE 1.4
/* A wave is a spike from this demand on, whatever is around it. */
#define OVERWHELMING 160
/* A wave never matters if it asks less than this share of the one before. */
#define SLACK 0.3
#define MOST_OF_A_SORT 3
/* The difficulty that a change of all waves tries first. */
#define FAIR 85
/* A fix does not make a level harder than this, unless it was. */
#define HARDEST 92
#define NOISE 3

typedef struct {
  DkReading reading;
  const DkBalance *balance;
  const DkJob *whole;
  GPtrArray *remarks;
} Critic;

static void
remark_free (gpointer data)
{
  DkRemark *remark = data;

  g_free (remark->text);
  g_free (remark->change);
  dk_level_free (remark->fixed);
  g_free (remark);
}

char *
dk_remark_describe_fix (const DkRemark *remark)
{
  if (remark->change == NULL)
    return g_strdup (_ ("No simple change that was tried mends this."));
  /* Translators: %s is a change, such as "Make all waves 10% weaker". */
  return g_strdup_printf (_ ("%s: difficulty %d to about %d."), remark->change, remark->before,
                          remark->after);
}

/* The difficulty of @level if it is rid of @flaw, and still fair; otherwise 0. */
static int
judge (const Critic *critic, const DkLevel *level, const DkFlaw *flaw)
{
  const DkReading *old = &critic->reading;
  const DkSolveOptions options = {DK_SOLVE_QUICK, .seed = old->findings->best->seed,
                                  .dragon = old->arena->dragon, .lessons = old->findings->lessons};
  g_auto (DkMeasurement) measured = {0};

  if (!dk_measurement_take (&measured, level, options, FALSE, old->job, NULL) ||
      dk_findings_difficulty (&measured.findings) >
          MAX (HARDEST, dk_findings_difficulty (old->findings) + NOISE) ||
      (old->findings->best->won && !measured.findings.best->won))
    return 0;

  const DkTrial *best = measured.findings.best;
  g_autoptr (DkPlan) plan = dk_trial_to_plan (&measured.arena, best);
  g_autoptr (DkAnalysis) analysis =
      dk_analysis_new (measured.arena.survey->board, plan, best->status.tick, old->job);
  if (analysis == NULL ||
      flaw->holds (&(DkReading){&measured.arena, &measured.findings, analysis, old->job}, flaw) ||
      dk_job_is_over (old->job))
    return 0;
  return dk_findings_difficulty (&measured.findings);
}

static void G_GNUC_PRINTF (3, 4) remark_on (Critic *critic, DkFlaw flaw, const char *format, ...)
{
  DkRemark *remark = g_new0 (DkRemark, 1);
  va_list args;

  va_start (args, format);
  remark->text = g_strdup_vprintf (format, args);
  va_end (args);
  remark->before = critic->balance->solution->difficulty;
  for (int strength = 1;
       strength <= DK_FIX_TRIES && remark->change == NULL && !dk_job_is_over (critic->whole);
       strength++) {
    g_autoptr (DkLevel) level =
        dk_level_copy (dk_board_get_level (critic->reading.arena->survey->board));
    g_autofree char *change = flaw.change (level, &flaw, strength);

    remark->after = change != NULL ? judge (critic, level, &flaw) : 0;
    if (remark->after > 0) {
      remark->change = g_steal_pointer (&change);
      remark->fixed = g_steal_pointer (&level);
    }
  }
  g_ptr_array_add (critic->remarks, remark);
  dk_job_report (critic->whole, 1 - pow (0.7, critic->remarks->len));
}

static gboolean
holds (const Critic *critic, DkFlaw flaw)
{
  return flaw.holds (&critic->reading, &flaw) && !dk_job_is_over (critic->whole);
}

static void
on_verdict (Critic *critic)
{
  const DkSolution *solution = critic->balance->solution, *alone = critic->balance->without_dragon;
  const double fair = solution->margin * FAIR / 100, harder = MAX (1.1, 0.7 * solution->margin);
  const double *rates = critic->balance->win_rates;
  const gboolean measured = !dk_job_is_over (critic->whole);
  const DkFlaw thoughtless = {dk_flaw_is_thoughtless, dk_fix_all_waves, .factor = harder};
  const DkFlaw lucky = {dk_flaw_needs_luck, dk_fix_all_waves, .factor = MIN (0.92, fair)};

  if (!solution->won) {
    if (solution->margin > 0.05)
      remark_on (critic, (DkFlaw){dk_flaw_is_lost, dk_fix_all_waves, .factor = fair},
                 _ ("A win was found with enemies at %d%% of their health."),
                 (int) (100 * solution->margin));
    return;
  }
  if (measured && rates[DK_PLAYER_CARELESS] >= DK_MOSTLY)
    remark_on (critic, thoughtless,
               _ ("Building at random mostly wins, so choices matter little."));
  else if (solution->greedy_won)
    remark_on (critic, (DkFlaw){dk_flaw_advisor_wins, dk_fix_all_waves, .factor = harder},
               _ ("The advisor alone wins, without a single upgrade."));
  if (measured && rates[DK_PLAYER_EXPERT] < DK_MOSTLY)
    remark_on (critic, lucky, _ ("Even the best plan needs luck."));
  if (alone != NULL && !alone->won)
    remark_on (
        critic,
        (DkFlaw){dk_flaw_needs_dragon, dk_fix_all_waves, .factor = alone->margin * FAIR / 100},
        _ ("No win was found without the Dragon."));
}

static DkFlaw
off_aim (const double *demand, int w, double aim)
{
  return (DkFlaw){dk_flaw_wave_misses_aim, dk_fix_wave, w, aim / demand[w], aim};
}

/* Returns how many there are. */
static int
on_spikes (Critic *critic, const double *demand, int count)
{
  const int boss =
      dk_findings_boss_wave (critic->reading.findings, critic->reading.arena, critic->reading.job);
  const double usual = MIN (100, critic->balance->solution->difficulty);
  int spikes = 0;

  for (int w = 0; w < count && spikes < MOST_OF_A_SORT; w++) {
    const double around = MAX (w > 0 ? demand[w - 1] : 0, w + 1 < count ? demand[w + 1] : 0);
    const gboolean stands_out = count > 1 && demand[w] > SPIKE * around;

    if (w == boss)
      remark_on (critic, (DkFlaw){dk_flaw_boss_walks, dk_fix_wave, w, MIN (0.8, usual / demand[w])},
                 _ ("Wave %d is a spike: a boss walks through the best defence found."), w + 1);
    else if (stands_out && w > 0 && (w + 1 < count || demand[w] > OVERWHELMING))
      remark_on (critic, off_aim (demand, w, MIN (100, around)),
                 _ ("Wave %d is a spike: it asks %d%% more than the waves around it."), w + 1,
                 (int) (100 * (demand[w] / around - 1)));
    else if (demand[w] > MAX (OVERWHELMING, critic->balance->solution->difficulty * SPIKE))
      remark_on (critic, off_aim (demand, w, usual),
                 _ ("Wave %d is a spike: it asks %d%% of what the best defence found can hold."),
                 w + 1, (int) demand[w]);
    else
      continue;
    spikes++;
  }
  return spikes;
}

static void
on_waves (Critic *critic)
{
  const double *demand = (const double *) critic->balance->demands->data;
  const int count = critic->balance->demands->len;
  int peak = 0, idle = 0;

  /* Beside a spike every other wave is weak. */
  if (on_spikes (critic, demand, count) > 0 || count < 3 || !critic->balance->solution->won)
    return;
  for (int w = 1; w < count; w++) {
    peak = demand[w] > demand[peak] ? w : peak;
    if (w + 1 < count && demand[w] < SLACK * demand[w - 1] && idle++ < MOST_OF_A_SORT)
      remark_on (critic, off_aim (demand, w, 0.8 * demand[w - 1]),
                 _ ("Wave %d never matters: it asks %d%% of what the one before it does."), w + 1,
                 (int) (100 * demand[w] / demand[w - 1]));
  }
  if (demand[peak] < SPIKE * demand[count - 1])
    return;
  if (peak == 0)
    remark_on (critic, off_aim (demand, 0, demand[count - 1]),
               _ ("The first wave is the hardest, and the level eases off from there."));
  else
    remark_on (critic, off_aim (demand, count - 1, MIN (FAIR, demand[peak])),
               _ ("The last wave is much easier than wave %d."), peak + 1);
}

static void
on_towers (Critic *critic)
{
  const DkRules *rules = critic->reading.arena->survey->board->rules;
  const double *damage = critic->reading.analysis->tower_damage;
  int chief = 0, unused = 0;

  for (int kind = 0; kind < rules->n_towers; kind++) {
    const DkTowerKind *tower = &rules->towers[kind];
    /* One that costs more than the whole level pays needs more than a discount. */
    const double factor = MIN (0.6, rules->level.coins / MAX (1.0, tower->cost[0]));
    const DkFlaw flaw = {dk_flaw_tower_is_unused, dk_fix_price, kind, MAX (0.01, factor)};

    chief = damage[kind] > damage[chief] ? kind : chief;
    if (tower->kind.allowed && holds (critic, flaw) && unused++ < MOST_OF_A_SORT)
      /* Translators: %s is a kind of tower. */
      remark_on (critic, flaw, _ ("%s is never worth building: the best plans have none."),
                 dk_kind_label (&tower->kind));
  }

  const DkFlaw alone = {dk_flaw_tower_wins_alone, dk_fix_price, chief, 1.6};
  if (holds (critic, alone))
    /* Translators: %s is a kind of tower. */
    remark_on (critic, alone, _ ("%s alone wins, so the other towers are never needed."),
               dk_kind_label (&rules->towers[chief].kind));
}

static void
on_dullness (Critic *critic)
{
  const DkBoard *board = critic->reading.arena->survey->board;
  const int share = (int) lround (100 * dk_dragon_share (critic->reading.analysis));
  const int leg = dk_find_unused_leg (board);
  const DkFlaw dragon = {dk_flaw_dragon_is_off_share, dk_fix_dragon,
                         .factor = share < 25 ? 2 : 0.6};
  const DkFlaw coins = {dk_flaw_coins_pile_up, dk_fix_rewards, .factor = 0.3};
  DkFlaw clump = {dk_flaw_has_clump, dk_fix_clump};
  const double clumped = dk_find_clump (critic->reading.analysis, &clump.cell);

  if (holds (critic, dragon))
    remark_on (critic, dragon,
               dragon.factor > 1
                   ? _ ("The Dragon deals only %d%% of the damage, so its player has little to do.")
                   : _ ("The Dragon deals %d%% of the damage, more than all the towers."),
               share);
  if (holds (critic, coins))
    remark_on (critic, coins, _ ("Most coins are never spent: there is too little to buy."));
  if (holds (critic, clump))
    remark_on (
        critic, clump,
        _ ("One clump of sites does all the work: %d%% of the enemies die around cell %d,%d."),
        (int) (100 * clumped), clump.cell.x, clump.cell.y);
  if (leg >= 0) {
    const DkCell fork = g_array_index (board->routes->legs, DkLeg, leg).from;

    remark_on (critic, (DkFlaw){dk_flaw_leg_is_unused, dk_fix_branch, leg},
               _ ("A branch of the fork at cell %d,%d never matters: no enemy takes it."), fork.x,
               fork.y);
  }
}

GPtrArray *
dk_remarks_make (const DkBalance *balance, const DkFindings *findings, const DkArena *arena,
                 const DkJob *job)
{
  const DkJob quiet = {job->threads, job->cancellable, .deadline = job->deadline};
  Critic critic = {{arena, findings, balance->analysis, &quiet},
                   balance,
                   job,
                   g_ptr_array_new_with_free_func (remark_free)};

  on_verdict (&critic);
  on_waves (&critic);
  /* A lost game says little of what is dull. */
  if (balance->solution->won) {
    on_towers (&critic);
    on_dullness (&critic);
  }
  return critic.remarks;
}
