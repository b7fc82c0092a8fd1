#include "logic/retake.h"

#include <glib/gi18n.h>

/* A plan for an endless level has no end of its own. */
#define LONGEST_REPLAY (3600 * DK_TICKS_PER_SECOND)
#define MOST_NAMED 3

static DkSession *
inherit (DkSession *session, const DkSession *old)
{
  session->speed = old->speed;
  session->paused = old->paused;
  session->practice = old->practice;
  for (int role = 0; role < DK_N_ROLES; role++)
    if (session->replay != NULL)
      session->computer_plays[role] = old->computer_plays[role];
    else if (old->computer_plays[role] != session->computer_plays[role])
      dk_session_hand_over (session, role, old->computer_plays[role]);
  return session;
}

static DkSession *
replay_until (const DkSession *old, DkStage *stage, const DkPlan *plan, int tick)
{
  DkSession *session = inherit (dk_session_new_replay (stage, plan), old);

  dk_match_listen (session->match, NULL);
  dk_match_advance (session->match, tick);
  dk_match_listen (session->match, session->events);
  session->length = old->length;
  session->rewound = old->rewound;
  return session;
}

/* All that the players have meant so far. */
static DkPlan *
dup_script (const DkSession *session)
{
  DkPlan *plan = dk_match_dup_recording (session->match);

  g_array_remove_range (plan->commands, 0, session->scripted);
  g_array_prepend_vals (plan->commands, session->script->commands->data,
                        session->script->commands->len);
  dk_plan_sort (plan);
  return plan;
}

DkSession *
dk_retake_on (const DkSession *session, DkStage *stage)
{
  g_autoptr (DkPlan) plan =
      session->replay != NULL ? dk_plan_copy (session->replay) : dup_script (session);
  const int tick = MAX (session->status->tick, session->scripted_until);

  dk_plan_loosen (plan);
  plan->engine = stage->level->rules->level.engine;
  return session->replay != NULL ? replay_until (session, stage, plan, tick)
                                 : inherit (dk_session_new (stage, plan, tick), session);
}

int
dk_retake_length (DkSession *session)
{
  if (session->replay != NULL && session->length == 0)
    session->length = dk_plan_recorded_ticks (session->replay);
  if (session->replay != NULL && session->length == 0) {
    g_autoptr (DkMatch) whole = dk_match_new (session->stage->board, session->replay);

    dk_match_advance (whole, LONGEST_REPLAY);
    session->length = dk_sim_status (dk_match_get_sim (whole))->tick;
  }
  return MAX (session->length, session->status->tick);
}

DkSession *
dk_retake_at (DkSession *session, int tick)
{
  const int length = dk_retake_length (session);
  g_autoptr (DkPlan) plan = session->replay != NULL ? dk_plan_copy (session->replay)
                                                    : dk_match_dup_recording (session->match);
  DkSession *wound = replay_until (session, session->stage, plan, CLAMP (tick, 0, length));

  wound->length = length;
  wound->rewound |= session->replay == NULL;
  wound->paused = TRUE;
  return wound;
}

DkSession *
dk_retake_over (const DkSession *session)
{
  g_autoptr (DkPlan) past = dk_match_dup_recording (session->match);
  DkSession *taken =
      inherit (dk_session_new (session->stage, past, dk_plan_recorded_ticks (past)), session);

  taken->paused = taken->practice = TRUE;
  return taken;
}

DkSession *
dk_retake_from_wave (DkStage *stage, const DkPlan *earlier, int wave)
{
  g_autoptr (DkPlan) plan = earlier != NULL && wave > 0
                                ? dk_match_defence_before (stage->board, earlier, wave)
                                : dk_plan_new ();

  plan->setup.first_wave = wave;

  DkSession *session = dk_session_new (stage, plan, 0);
  session->paused = wave > 0;
  return session;
}

char *
dk_retake_describe_misfits (const DkSession *session)
{
  const GArray *misfits = dk_match_get_misfits (session->match);

  if (misfits->len == 0)
    return NULL;

  GString *text = g_string_new (NULL);
  g_string_printf (text,
                   ngettext ("%u command does not fit.", "%u commands do not fit.", misfits->len),
                   misfits->len);
  for (guint i = 0; i < MIN (misfits->len, MOST_NAMED); i++) {
    const DkMisfit *misfit = &g_array_index (misfits, DkMisfit, i);
    const DkCommand *command = &misfit->command;
    const int seconds = command->tick / DK_TICKS_PER_SECOND;
    const int kind =
        command->tower != NULL ? dk_rules_find_tower (session->rules, command->tower) : -1;
    g_autofree char *cell = g_strdup_printf ("%d,%d", command->x, command->y);
    const char *what = command->action == DK_ACTION_UPGRADE_DRAGON ? _ ("Dragon")
                       : kind >= 0 && command->action == DK_ACTION_UPGRADE
                           ? dk_kind_label (&session->rules->towers[kind].kind)
                           : cell;

    g_string_append_printf (text, " %d:%02d (%s) %s", seconds / 60, seconds % 60, what,
                            dk_refusal_message (misfit->refusal));
  }
  return g_string_free (text, FALSE);
}
