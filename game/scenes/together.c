/* The way into a game with someone on another machine. */
#include "base/line.h"
#include "scenes/company.h"
#include "scenes/flow.h"
#include "view/decor.h"

#include <glib/gi18n.h>

typedef struct {
  DkScene scene;
  char invitation[400];
} Together;

static void
enter (DkApp *app, DkCoop *coop, const GError *error)
{
  if (coop == NULL) {
    dk_app_notify (app, error->message);
    return;
  }
  app->coop = coop;
  memset (app->computer_plays, 0, sizeof app->computer_plays);
  dk_app_switch (app, dk_lobby_scene_new (NULL, NULL));
}

static void
join (const Together *self, DkApp *app)
{
  g_autoptr (GError) error = NULL;
  DkInvitation invitation = {0};
  DkCoop *coop = dk_invitation_read (&invitation, self->invitation, &error)
                     ? dk_coop_join (invitation, dk_company_get_name (app), &error)
                     : NULL;

  enter (app, coop, error);
}

static void
frame (DkScene *scene, DkApp *app)
{
  Together *self = (Together *) scene;
  DkUi *ui = &app->ui;
  g_autoptr (GError) error = NULL;

  dk_audio_set_music (app->audio, "menu", NULL);
  dk_backdrop (app->canvas, "backdrop-menu", dk_fade (DK_NIGHT, 0.45));

  DkRect rest = dk_panel (app->canvas, dk_rect_around (640, 392, 900, 540), _ ("Play together"));
  dk_text (app->canvas,
           _ ("One of you hosts, and sends the other the invitation. It works on one network, over "
              "a VPN, or over the "
              "internet if the host’s router forwards the port. There is no server in between."),
           dk_cut_top (&rest, 96, 12), 20, DK_INK, DK_CENTRED, .light = TRUE);
  if (dk_button (ui, dk_rect_inset (dk_cut_top (&rest, 60, 40), 240, 0), "icon-link",
                 _ ("Host Game"), DK_BUTTON_MAIN)) {
    DkCoop *coop = dk_coop_host ((DkInvitation){0}, dk_company_get_name (app), &error);

    enter (app, coop, error);
  }

  DkRect row = dk_cut_top (&rest, 58, 12), paste = dk_cut_right (&row, 140, 10);
  dk_text_field (ui, row, _ ("Invitation"), self->invitation, sizeof self->invitation);

  const gboolean entered = ui->typing && ui->input->press.nav == DK_NAV_ACCEPT &&
                           ui->input->press.key != SDL_SCANCODE_SPACE;
  if (dk_button (ui, paste, "icon-copy", _ ("Paste"), 0) ||
      (ui->input->press.paste && !ui->typing)) {
    char *text = SDL_GetClipboardText ();

    dk_copy_as_line (self->invitation, sizeof self->invitation, text);
    SDL_free (text);
  }
  if ((dk_button (ui, dk_rect_inset (dk_cut_top (&rest, 60, 40), 240, 0), "icon-play", _ ("Join"),
                  *self->invitation != '\0' ? DK_BUTTON_MAIN : DK_BUTTON_DISABLED) ||
       entered) &&
      app->coop == NULL)
    join (self, app);
  dk_text_field (ui, dk_rect_inset (dk_cut_top (&rest, 54, 0), 160, 0), _ ("Your name"),
                 app->settings.name, sizeof app->settings.name);
  if (dk_back_button (ui))
    dk_go_out (app);
}

static void
clear (DkScene *scene, DkApp *app)
{
  if (!g_str_equal (app->settings.name, app->saved_settings.name))
    dk_app_save_settings (app);
}

DkScene *
dk_together_scene_new (void)
{
  static const DkSceneKind kind = {"together", frame, clear};

  return dk_scene_alloc (sizeof (Together), &kind);
}
