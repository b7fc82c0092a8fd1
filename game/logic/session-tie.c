/* What a session shares with one on another machine. */
#include "logic/session.h"

static DkPace *
get_pace (const DkSession *session)
{
  return session->tie.referee != NULL ? &session->tie.referee->pace : &session->tie.follower->pace;
}

static void
show (DkSession *session, const DkSim *sim)
{
  session->sim = sim;
  session->status = dk_sim_status (sim);
}

void
dk_session_tie (DkSession *session, DkTie tie)
{
  session->tie = tie;
  if (tie.follower != NULL) {
    show (session, tie.follower->prediction.sim);
    session->paused = tie.follower->pace.paused;
  }
  session->tie.agreed = *get_pace (session);
  dk_session_agree (session);
}

void
dk_session_untie (DkSession *session)
{
  session->paused |= session->tie.follower != NULL;
  if (session->tie.referee != NULL &&
      session->tie.referee->offer.guest_role != session->tie.referee->offer.host_role)
    dk_match_hand_over (session->match, session->tie.referee->offer.guest_role, TRUE);
  for (int role = 0; session->tie.referee != NULL && role < DK_N_ROLES; role++)
    session->computer_plays[role] = dk_match_computer_plays (session->match, role);
  session->tie = (DkTie){0};
  show (session, dk_match_get_sim (session->match));
}

static void
pass_on (DkSession *session, DkEntryType type, int *shared, int value)
{
  if (session->tie.follower != NULL)
    dk_follower_wish (session->tie.follower, type, (DkCommand){.value = value});
  else
    *shared = value;
}

void
dk_session_agree (DkSession *session)
{
  if (!dk_session_is_shared (session))
    return;

  DkPace *pace = get_pace (session);
  if (session->paused != session->tie.agreed.paused)
    pass_on (session, DK_ENTRY_PAUSE, &pace->paused, session->paused);
  if (session->speed != session->tie.agreed.speed)
    pass_on (session, DK_ENTRY_SPEED, &pace->speed, session->speed);
  session->tie.agreed = *pace;
  session->paused = pace->paused;
  session->speed = pace->speed;
  for (int role = 0; role < DK_N_ROLES; role++)
    session->computer_plays[role] = session->tie.referee != NULL
                                        ? dk_match_computer_plays (session->match, role)
                                        : pace->computer_plays[role];
}

gboolean
dk_session_has_role (const DkSession *session, DkRole role)
{
  return !dk_session_is_shared (session) ||
         role == (session->tie.referee != NULL ? session->tie.referee->offer.host_role
                                               : session->tie.follower->offer.guest_role);
}

void
dk_session_point (DkSession *session, double x, double y)
{
  if (dk_session_is_shared (session))
    *(session->tie.referee != NULL ? &session->tie.referee->pointer
                                   : &session->tie.follower->pointer) =
        x < 0 || y < 0 ? DK_NO_POINTER
                       : (DkCell){(int) (x * DK_POINTER_STEPS), (int) (y * DK_POINTER_STEPS)};
}

gboolean
dk_session_get_pointer (const DkSession *session, double *x, double *y)
{
  const DkCell pointer = session->tie.referee != NULL    ? session->tie.referee->their_pointer
                         : session->tie.follower != NULL ? session->tie.follower->their_pointer
                                                         : DK_NO_POINTER;

  *x = (double) pointer.x / DK_POINTER_STEPS;
  *y = (double) pointer.y / DK_POINTER_STEPS;
  return pointer.x >= 0 && pointer.y >= 0;
}

void
dk_session_ping (DkSession *session, DkCell cell)
{
  if (session->tie.referee != NULL)
    dk_referee_ping (session->tie.referee, cell);
  else if (session->tie.follower != NULL)
    dk_follower_wish (session->tie.follower, DK_ENTRY_PING, (DkCommand){.x = cell.x, .y = cell.y});
}
