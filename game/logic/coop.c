#include "logic/coop.h"

#include "base/error.h"
#include "base/paths.h"
#include "logic/loan.h"
#include "logic/retake.h"
#include "logic/saves.h"

#include <glib/gi18n.h>

#define LOG_DOMAIN "dragonkeep-net"
/* A first call is given up after this long. */
#define CALL_MS 8000
#define MAX_PACKS 1000
#define MAX_INSTALLED 20

static GBytes *
pack_level (gpointer coop)
{
  return dk_loan_pack (((DkCoop *) coop)->session->stage);
}

static DkCoop *
coop_new (DkSocket *socket, DkInvitation invitation)
{
  const DkCoop coop = {socket, invitation,
                       .notices = g_array_new (FALSE, FALSE, sizeof (DkNotice))};

  return g_memdup2 (&coop, sizeof coop);
}

DkCoop *
dk_coop_host (DkInvitation invitation, const char *name, GError **error)
{
  DkSocket *socket = dk_socket_listen (&invitation, error);

  if (socket == NULL)
    return NULL;
  if (*invitation.code == '\0')
    dk_invitation_draw_code (&invitation);

  const DkSecret secret = dk_secret_make (invitation.code);
  DkCoop *coop = coop_new (socket, invitation);
  g_log (LOG_DOMAIN, G_LOG_LEVEL_DEBUG, "Listening on port %d.", invitation.port);
  coop->addresses = dk_socket_list_addresses ();
  coop->host = dk_host_new (&secret, name, dk_socket_get_wire (socket), pack_level, coop);
  return coop;
}

DkCoop *
dk_coop_join (DkInvitation invitation, const char *name, GError **error)
{
  DkSocket *socket = dk_socket_call (&invitation, error);

  if (socket == NULL)
    return NULL;

  const DkSecret secret = dk_secret_make (invitation.code);
  DkCoop *coop = coop_new (socket, invitation);
  coop->guest = dk_guest_new (&secret, name, dk_socket_get_wire (socket));
  return coop;
}

static void
untie (gpointer data)
{
  DkCoop *coop = data;

  if (coop->session == NULL)
    return;
  dk_session_untie (g_steal_pointer (&coop->session));
  if (coop->host != NULL)
    dk_host_withdraw (coop->host);
  else
    dk_guest_withdraw (coop->guest);
}

void
dk_coop_free (DkCoop *coop)
{
  untie (coop);
  g_clear_pointer (&coop->arrived, dk_session_free);
  g_clear_pointer (&coop->host, dk_host_free);
  g_clear_pointer (&coop->guest, dk_guest_free);
  dk_socket_free (coop->socket);
  g_array_unref (coop->notices);
  g_free (coop->report);
  g_strfreev (coop->addresses);
  g_clear_error (&coop->failure);
  g_free (coop);
}

void
dk_coop_share (DkCoop *coop, DkSession *session)
{
  DkOffer offer = dk_offer_make (session->match, coop->host_role);

  untie (coop);
  offer.practice = coop->practice || session->practice;
  if (dk_loan_is_of_campaign (session->stage))
    g_strlcpy (offer.entry, session->stage->entry, sizeof offer.entry);
  coop->session = session;
  coop->waits = session->status->tick == 0 && !session->paused;
  session->paused |= coop->waits;
  dk_session_tie (session,
                  (DkTie){dk_host_offer (coop->host, session->match, offer), NULL, untie, coop});
}

void
dk_coop_show_lobby (DkCoop *coop, const DkLobby *lobby)
{
  untie (coop);
  dk_host_show_lobby (coop->host, lobby);
}

/* Takes @stage, which may be NULL. */
static void
sit_down (DkCoop *coop, DkStage *stage)
{
  const DkOffer *offer = dk_guest_get_offer (coop->guest);

  if (stage == NULL)
    return;
  untie (coop);
  g_clear_pointer (&coop->arrived, dk_session_free);

  DkSession *session = coop->session = coop->arrived =
      dk_session_new_on (stage, dk_offer_start (offer, stage->board));
  session->practice = offer->practice;
  dk_session_tie (
      session,
      (DkTie){NULL, dk_guest_play (coop->guest, session->match, session->events), untie, coop});
  dk_stage_unref (stage);
}

static void
answer_offer (DkCoop *coop)
{
  const DkOffer *offer = dk_guest_get_offer (coop->guest);
  DkStage *last = coop->session != NULL ? coop->session->stage : NULL;
  DkStage *stage = last != NULL && dk_board_digest (last->board) == offer->digest &&
                           g_str_equal (offer->entry, last->entry != NULL ? last->entry : "")
                       ? dk_stage_ref (last)
                       : dk_loan_find (offer);

  if (stage != NULL)
    sit_down (coop, stage);
  else if (coop->packs < MAX_PACKS)
    dk_guest_fetch (coop->guest);
  else
    g_set_error_literal (&coop->failure, DK_ERROR, DK_ERROR_LIMIT,
                         _ ("The host has sent too many levels. Join again to go on."));
}

static void
take_pack (DkCoop *coop)
{
  g_autoptr (GBytes) pack = dk_guest_steal_pack (coop->guest);
  DkStage *stage =
      pack != NULL ? dk_loan_unpack (dk_guest_get_offer (coop->guest), pack, &coop->failure) : NULL;

  coop->packs += stage != NULL && stage->campaign != NULL ? MAX_PACKS / MAX_INSTALLED : 1;
  sit_down (coop, stage);
}

static void
heed (DkCoop *coop, const DkNotice *notice)
{
  if (notice->type == DK_NOTICE_JOINED || notice->type == DK_NOTICE_LEFT) {
    g_log (LOG_DOMAIN, G_LOG_LEVEL_DEBUG,
           notice->type == DK_NOTICE_JOINED ? "The partner is here." : "The partner has left.");
  } else if (notice->type == DK_NOTICE_OFFER) {
    answer_offer (coop);
  } else if (notice->type == DK_NOTICE_PACK) {
    take_pack (coop);
  } else if (notice->type == DK_NOTICE_MISMATCH && coop->session != NULL) {
    g_free (coop->report);
    coop->report = dk_mismatch_report (coop->session, notice);
  }
  dk_notices_add (coop->notices, *notice);
}

static void
check_connection (DkCoop *coop, gint64 now)
{
  const DkGuestState state = dk_guest_get_state (coop->guest);

  coop->apart_since = state == DK_GUEST_IN ? 0 : coop->apart_since != 0 ? coop->apart_since : now;
  if (state == DK_GUEST_DENIED) {
    g_autofree char *why = dk_guest_explain_denial (coop->guest);

    g_set_error_literal (&coop->failure, DK_ERROR, DK_ERROR_INVALID, why);
  } else if (coop->session != NULL && coop->session->tie.follower->broken) {
    g_set_error (&coop->failure, DK_ERROR, DK_ERROR_CHANGED,
                 _ ("The two games differ, and the host’s commands do not mend that. There is a "
                    "report in %s."),
                 coop->report != NULL ? coop->report : "–");
  } else if (coop->session == NULL && state == DK_GUEST_CALLING &&
             now - coop->apart_since > CALL_MS) {
    g_set_error (&coop->failure, DK_ERROR, DK_ERROR_NOT_FOUND,
                 _ ("Nobody answers at %s:%d. The host must be hosting, and you must be on one "
                    "network or VPN. Over the "
                    "internet the host’s router must forward that UDP port. A firewall on the host "
                    "can block it too."),
                 coop->invitation.address, coop->invitation.port);
  }
}

static void
take_arrival (gpointer data, const DkArrived *arrived)
{
  const DkCoop *coop = data;

  if (coop->host != NULL)
    dk_host_receive (coop->host, arrived, dk_wire_now ());
  else
    dk_guest_receive (coop->guest, arrived, dk_wire_now ());
}

void
dk_coop_listen (DkCoop *coop)
{
  GArray *notices =
      coop->host != NULL ? dk_host_get_notices (coop->host) : dk_guest_get_notices (coop->guest);

  if (coop->failure != NULL)
    return;
  dk_socket_read (coop->socket, take_arrival, coop);
  for (guint i = 0; i < notices->len && coop->failure == NULL; i++) {
    const DkNotice notice = g_array_index (notices, DkNotice, i);

    heed (coop, &notice);
  }
  g_array_set_size (notices, 0);
  if (coop->guest != NULL && coop->failure == NULL)
    check_connection (coop, dk_wire_now ());
}

void
dk_coop_speak (DkCoop *coop)
{
  if (coop->session != NULL)
    dk_session_agree (coop->session);
  if (coop->host != NULL)
    dk_host_update (coop->host, dk_wire_now ());
  else
    dk_guest_update (coop->guest, dk_wire_now ());
  if (coop->session != NULL)
    dk_session_agree (coop->session);
  dk_socket_flush (coop->socket);
}

const char *
dk_coop_get_partner (const DkCoop *coop)
{
  return coop->host != NULL                                ? dk_host_get_guest_name (coop->host)
         : dk_guest_get_state (coop->guest) == DK_GUEST_IN ? dk_guest_get_host_name (coop->guest)
                                                           : NULL;
}

gboolean
dk_coop_owes_ending (const DkCoop *coop)
{
  return coop->host != NULL && coop->session != NULL &&
         !dk_referee_is_done (coop->session->tie.referee);
}

DkSession *
dk_coop_go_on_alone (const DkCoop *coop)
{
  const DkOffer *offer = &coop->session->tie.follower->offer;
  DkSession *alone = dk_retake_over (coop->session);

  alone->practice = offer->practice;
  if (offer->host_role != offer->guest_role)
    dk_session_hand_over (alone, offer->host_role, TRUE);
  return alone;
}
