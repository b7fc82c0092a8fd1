#include "scenes/company.h"

#include "scenes/flow.h"
#include "view/decor.h"
#include "view/effects.h"

#include <glib/gi18n.h>

/* A guest that nobody attends goes on alone after this long without its host. */
#define UNATTENDED_MS 15000

const char *
dk_company_get_name (const DkApp *app)
{
  return *app->settings.name != '\0' ? app->settings.name : _ ("Player");
}

static void
go_on_alone (DkApp *app)
{
  DkSession *alone = dk_coop_go_on_alone (app->coop);

  alone->paused = !app->options.exit_when_over;
  g_clear_pointer (&app->coop, dk_coop_free);
  dk_app_switch (app, dk_play_scene_new (app, alone));
}

static void
fail (DkApp *app)
{
  g_autoptr (GError) failure = g_steal_pointer (&app->coop->failure);
  const DkSession *session = app->coop->session;

  if (session != NULL && !dk_session_is_over (session)) {
    go_on_alone (app);
  } else if (app->options.joins && session == NULL) {
    app->failure = g_steal_pointer (&failure);
    dk_app_switch (app, NULL);
    return;
  } else {
    g_clear_pointer (&app->coop, dk_coop_free);
    dk_app_switch (app, dk_together_scene_new ());
  }
  dk_app_notify (app, failure->message);
}

static void
show_notice (DkApp *app, DkPlayScene *play, const DkNotice *notice)
{
  DkCoop *coop = app->coop;
  const char *partner = dk_coop_get_partner (coop);
  g_autofree char *text = NULL;

  if (notice->type == DK_NOTICE_PING) {
    dk_effects_ping (&play->field, notice->cell);
  } else if (notice->type == DK_NOTICE_JOINED && partner != NULL) {
    text = g_strdup_printf (_ ("%s is here."), partner);
    dk_audio_play (app->audio, "joined");
    /* Unless the host is reading something. */
    if (coop->waits && dk_app_top (app) == &play->scene)
      play->session->paused = FALSE;
    coop->waits = FALSE;
  } else if (notice->type == DK_NOTICE_LEFT && coop->host != NULL &&
             !dk_session_is_over (play->session)) {
    text =
        g_strdup (_ ("Your partner has dropped out. The computer stands in until they are back."));
    dk_audio_play (app->audio, "left");
  } else if (notice->type == DK_NOTICE_MISMATCH && coop->report != NULL) {
    text = g_strdup_printf (_ ("The two games differed, and are being mended. Report: %s"),
                            coop->report);
  }
  if (text != NULL)
    dk_ui_remark (&app->ui, text);
}

static void
follow_host (DkApp *app)
{
  DkCoop *coop = app->coop;
  const gboolean is_playing = dk_play_scene_find (app) != NULL;

  if (coop->arrived != NULL) {
    for (int role = 0; role < DK_N_ROLES; role++)
      if (app->computer_plays[role])
        dk_session_hand_over (coop->arrived, role, TRUE);
    dk_app_switch (app, dk_play_scene_new (app, g_steal_pointer (&coop->arrived)));
  } else if (is_playing && dk_guest_get_lobby (coop->guest) != NULL) {
    dk_app_switch (app, dk_lobby_scene_new (NULL, NULL));
  } else if (is_playing && app->options.exit_when_over && coop->apart_since != 0 &&
             dk_wire_now () - coop->apart_since > UNATTENDED_MS) {
    go_on_alone (app);
  }
}

void
dk_company_listen (DkApp *app)
{
  if (app->coop == NULL || app->scenes->len == 0)
    return;
  dk_coop_listen (app->coop);
  if (app->coop->failure != NULL)
    fail (app);
  else if (app->coop->guest != NULL)
    follow_host (app);

  DkPlayScene *play = dk_play_scene_find (app);
  if (app->coop == NULL || play == NULL)
    return;
  if (app->coop->host != NULL && app->coop->session != play->session)
    dk_coop_share (app->coop, play->session);
  for (guint i = 0; i < app->coop->notices->len; i++)
    show_notice (app, play, &g_array_index (app->coop->notices, DkNotice, i));
  g_array_set_size (app->coop->notices, 0);
  app->coop->waits &= play->session->paused;

  /* The partner may play on while this player is in a menu. */
  if (dk_app_top (app) != &play->scene && dk_session_is_shared (play->session)) {
    dk_session_advance (play->session, app->seconds, (DkSteering){0});
    g_array_set_size (play->session->events, 0);
  }
}

void
dk_company_speak (DkApp *app)
{
  if (app->coop == NULL)
    return;
  dk_coop_speak (app->coop);
  app->ui.busy = TRUE;
}

/* The pointer or the cursor, or else the Dragon. */
static gboolean
find_attention (const DkPlayScene *play, DkPoint *place)
{
  DkDragonInfo dragon;

  if (dk_hand_locate (&play->hand, &play->field, place))
    return TRUE;
  if (!dk_sim_get_dragon (play->session->sim, 0, &dragon))
    return FALSE;
  *place = (DkPoint){dragon.x, dragon.y};
  return TRUE;
}

void
dk_company_ping (DkPlayScene *play)
{
  DkPoint place;

  if (!dk_session_is_shared (play->session) || !find_attention (play, &place) || place.x < 0 ||
      place.y < 0)
    return;
  dk_session_ping (play->session, (DkCell){(int) place.x, (int) place.y});
  dk_effects_ping (&play->field, (DkCell){(int) place.x, (int) place.y});
}

void
dk_company_offer_invitation (DkApp *app, DkRect row, int address)
{
  DkInvitation invitation = app->coop->invitation;
  const GStrv addresses = app->coop->addresses;

  if (*invitation.address == '\0' || g_str_equal (invitation.address, "0.0.0.0"))
    g_strlcpy (invitation.address, addresses[address % g_strv_length (addresses)],
               sizeof invitation.address);

  g_autofree char *text = dk_invitation_to_text (&invitation);
  if (dk_button (&app->ui, dk_cut_right (&row, 150, 10), "icon-copy", _ ("Copy"),
                 dk_play_scene_find (app) != NULL ? DK_BUTTON_HUD : 0))
    dk_ui_remark (&app->ui, SDL_SetClipboardText (text) == 0
                                ? _ ("The invitation is copied. Send it to your partner.")
                                : SDL_GetError ());
  dk_fill (app->canvas, row, 10, DK_WHITE);
  dk_text (app->canvas, text, dk_rect_inset (row, 10, 0), 24, DK_INK, DK_CENTRED);
}

static void
draw_pointer (DkPlayScene *play, const char *name)
{
  DkField *field = &play->field;
  DkPoint place;

  if (!dk_session_get_pointer (play->session, &place.x, &place.y))
    return;

  const DkPoint at = dk_camera_to_view (&field->camera, place.x, place.y);
  if (!dk_rect_contains (field->camera.view, at.x, at.y))
    return;
  dk_focus_ring (field->canvas, dk_rect_around (at.x, at.y, 12, 12), 6);
  dk_text (field->canvas, name, dk_rect_around (at.x, at.y + 24, 220, 22), 15, DK_GOLD, DK_CENTRED,
           .outlined = TRUE);
}

static DkRect
locate_panel (const DkPlayScene *play)
{
  const DkRect view = play->field.camera.view;

  return dk_rect_around (view.x + view.w / 2, view.y + 100, 760, 168);
}

gboolean
dk_company_is_asking (const DkPlayScene *play, const DkApp *app)
{
  return app->coop != NULL && dk_coop_get_partner (app->coop) == NULL &&
         (app->coop->guest != NULL ||
          (play->session->paused && dk_ui_hovers (&app->ui, locate_panel (play))));
}

void
dk_company_draw (DkPlayScene *play, DkApp *app)
{
  const DkCoop *coop = app->coop;
  DkPoint place = {-1, -1};

  if (coop == NULL || app->ui.inert || dk_session_is_over (play->session))
    return;
  if (!dk_hand_locate (&play->hand, &play->field, &place))
    place.x = -1;
  dk_session_point (play->session, place.x, place.y);
  if (dk_coop_get_partner (coop) != NULL) {
    draw_pointer (play, dk_coop_get_partner (coop));
    return;
  }
  if (coop->host != NULL && !play->session->paused)
    return;

  DkRect inside = dk_panel (app->canvas, locate_panel (play), NULL);
  dk_text (app->canvas,
           coop->host != NULL
               ? _ ("Waiting for a partner with this invitation. Unpause to play on meanwhile.")
               : _ ("The host does not answer. Calling again…"),
           dk_cut_top (&inside, 52, 8), 20, DK_INK, DK_CENTRED);
  if (coop->host != NULL)
    dk_company_offer_invitation (app, inside, 0);
  else if (dk_button (&app->ui, dk_rect_inset (inside, 200, 0), NULL, _ ("Go on alone"),
                      DK_BUTTON_MAIN))
    go_on_alone (app);
}
