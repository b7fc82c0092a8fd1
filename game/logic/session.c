#include "logic/session.h"

#include "check/cast.h"

#define TOP_SPEED 8
/* A game that cannot keep up slows down, so that the window still answers. */
#define LONGEST_ADVANCE (50 * G_TIME_SPAN_MILLISECOND)

DkSession *
dk_session_new_on (DkStage *stage, DkMatch *match)
{
  DkSession *session = g_new0 (DkSession, 1);

  session->stage = dk_stage_ref (stage);
  session->match = match;
  dk_session_untie (session);
  session->rules = dk_board_get_level (dk_sim_get_board (session->sim))->rules;
  session->events = g_array_new (FALSE, FALSE, sizeof (DkEvent));
  session->speed = 1;
  return session;
}

static DkSession *
session_new (DkStage *stage, const DkPlan *plan, int ticks)
{
  DkSession *session = dk_session_new_on (stage, dk_match_new (stage->board, plan));

  dk_match_advance (session->match, ticks);
  dk_match_listen (session->match, session->events);
  return session;
}

DkSession *
dk_session_new (DkStage *stage, const DkPlan *past, int ticks)
{
  DkSession *session = session_new (stage, past, ticks);
  g_autoptr (DkPlan) so_far = dk_match_dup_recording (session->match);
  DkDragonInfo dragon;

  session->script = dk_plan_copy (past);
  dk_plan_loosen (session->script);
  session->scripted = so_far->commands->len;
  session->scripted_until = ticks;
  dk_session_hand_over (session, DK_ROLE_DRAGON,
                        dk_sim_get_dragon (session->sim, 0, &dragon) &&
                            dragon.mode == DK_DRAGON_AUTO);
  /* The computer may have been gathering the sun. */
  if (past->commands->len > 0)
    dk_match_send (session->match, (DkCommand){.action = DK_ACTION_GATHER, .value = FALSE});
  return session;
}

DkSession *
dk_session_new_fresh (DkStage *stage, DkSetup setup)
{
  g_autoptr (DkPlan) plan = dk_plan_new ();

  plan->setup = setup;
  return dk_session_new (stage, plan, 0);
}

DkSession *
dk_session_new_replay (DkStage *stage, const DkPlan *plan)
{
  DkSession *session = session_new (stage, plan, 0);

  session->replay = dk_plan_copy (plan);
  return session;
}

void
dk_session_free (DkSession *session)
{
  if (dk_session_is_shared (session))
    session->tie.untie (session->tie.data);
  dk_match_free (session->match);
  g_array_unref (session->events);
  g_clear_pointer (&session->replay, dk_plan_free);
  g_clear_pointer (&session->script, dk_plan_free);
  dk_stage_unref (session->stage);
  g_free (session);
}

DkRefusal
dk_session_send (DkSession *session, DkCommand command)
{
  if (!dk_session_has_role (session, dk_action_is_flight (command.action) ? DK_ROLE_DRAGON
                                                                          : DK_ROLE_GUARDIAN))
    return DK_REFUSED_ROLE;
  return session->tie.follower != NULL ? dk_follower_send (session->tie.follower, command)
                                       : dk_match_send (session->match, command);
}

static void
steer (DkSession *session, DkSteering steering)
{
  dk_session_send (session, (DkCommand){.action = DK_ACTION_FLY,
                                        .x = steering.push.x,
                                        .y = steering.push.y,
                                        .value = (int) steering.attacks});
  if (session->rules->player.aims)
    dk_session_send (
        session, (DkCommand){.action = DK_ACTION_AIM, .x = steering.aim.x, .y = steering.aim.y});
}

/* A guest's clock is the follower's. */
static gboolean
follow (DkSession *session, DkSteering steering)
{
  const int before = session->status->tick;

  if (!session->paused && dk_session_person_plays (session, DK_ROLE_DRAGON))
    steer (session, steering);
  dk_follower_advance (session->tie.follower, dk_wire_now ());
  session->ahead = CLAMP (session->tie.follower->clock - session->status->tick, 0, 1);
  return session->status->tick != before;
}

gboolean
dk_session_advance (DkSession *session, double seconds, DkSteering steering)
{
  dk_session_agree (session);
  if (session->tie.follower != NULL)
    return follow (session, steering);
  if (session->paused || dk_session_is_over (session))
    return FALSE;

  double due = session->ahead + seconds * session->speed * DK_TICKS_PER_SECOND;
  int ticks = (int) due;
  session->ahead = due - ticks;
  if (ticks == 0)
    return FALSE;
  if (dk_session_person_plays (session, DK_ROLE_DRAGON))
    steer (session, steering);
  for (gint64 until = g_get_monotonic_time () + LONGEST_ADVANCE;
       ticks > 0 && g_get_monotonic_time () < until; ticks--)
    if (session->tie.referee != NULL)
      dk_referee_advance (session->tie.referee, 1);
    else
      dk_match_advance (session->match, 1);
  return TRUE;
}

void
dk_session_hand_over (DkSession *session, DkRole role, gboolean to_computer)
{
  if (session->replay != NULL || !dk_session_has_role (session, role) ||
      (role == DK_ROLE_DRAGON && !session->rules->level.dragon))
    return;

  session->computer_plays[role] = to_computer;
  if (session->tie.follower != NULL)
    dk_follower_wish (session->tie.follower, DK_ENTRY_HAND_OVER, (DkCommand){.value = to_computer});
  else
    dk_match_hand_over (session->match, role, to_computer);
}

void
dk_session_next_speed (DkSession *session)
{
  session->speed = session->speed * 2 > TOP_SPEED ? 1 : session->speed * 2;
}

gboolean
dk_session_person_plays (const DkSession *session, DkRole role)
{
  return session->replay == NULL && !session->computer_plays[role] &&
         dk_session_has_role (session, role) &&
         (role == DK_ROLE_GUARDIAN || session->rules->level.dragon);
}

const DkWave *
dk_session_get_wave (const DkSession *session, int index)
{
  const DkWaves *waves = session->stage->level->waves;

  return index >= 0 && index < (int) waves->len ? dk_waves_get (waves, index) : NULL;
}

static gboolean
wave_brings (const DkSession *session, int index, int kind)
{
  const DkRules *rules = session->rules;
  const DkWave *wave = dk_session_get_wave (session, index);
  g_autofree gboolean *marks = g_new0 (gboolean, rules->n_enemies);

  for (guint i = 0; wave != NULL && i < wave->spawns->len; i++)
    if (i == 0 || dk_wave_spawn (wave, i)->enemy != dk_wave_spawn (wave, i - 1)->enemy)
      dk_cast_mark_family (rules, dk_rules_find_enemy (rules, dk_wave_spawn (wave, i)->enemy),
                           marks);
  for (int i = 0; wave == NULL && rules->level.endless && i < rules->level.endless_enemies.count;
       i++)
    dk_cast_mark_family (rules, rules->level.endless_enemies.kinds[i], marks);
  return marks[kind];
}

int
dk_session_find_wave_with (const DkSession *session, int kind)
{
  const int listed = (int) session->stage->level->waves->len;
  const int present = MAX (session->status->waves_cleared, session->status->waves_started - 1);

  for (int wave = present; wave <= MAX (present, listed); wave++)
    if (wave_brings (session, wave, kind))
      return wave;
  for (int wave = MIN (present, listed) - 1; wave > 0; wave--)
    if (wave_brings (session, wave, kind))
      return wave;
  return 0;
}
