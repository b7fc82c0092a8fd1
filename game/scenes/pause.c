#include "scenes/flow.h"

#include "view/decor.h"

#include <glib/gi18n.h>

#define ROW 52
#define GAP 10

typedef struct {
  DkScene scene;
  DkSession *session;
} Pause;

static void
role_row (DkUi *ui, DkRect *rest, DkSession *session, DkRole role, const char *label)
{
  gboolean computer = session->computer_plays[role];

  if (dk_stepper (ui, dk_cut_top (rest, ROW, GAP), label,
                  computer ? _ ("Computer") : _ ("Player")) != 0)
    dk_session_hand_over (session, role, !computer);
}

static void
frame (DkScene *scene, DkApp *app)
{
  DkSession *session = ((Pause *) scene)->session;
  const DkStage *stage = session->stage;
  DkUi *ui = &app->ui;
  int roles = session->replay != NULL ? 0 : 1 + session->rules->level.dragon;
  int rows = 5 + roles + (stage->campaign != NULL);
  DkRect rest =
      dk_panel (app->canvas, dk_rect_around (640, 372, 480, 76 + rows * (ROW + GAP)), _ ("Paused"));

  if (dk_button (ui, dk_cut_top (&rest, ROW, GAP), NULL, _ ("Resume"), DK_BUTTON_MAIN) ||
      dk_ui_back (ui))
    dk_app_pop (app);
  if (roles > 0)
    role_row (ui, &rest, session, DK_ROLE_GUARDIAN, _ ("Guardian"));
  if (roles > 1)
    role_row (ui, &rest, session, DK_ROLE_DRAGON, _ ("Dragon"));
  if (dk_button (ui, dk_cut_top (&rest, ROW, GAP), NULL, _ ("Start again"), 0))
    dk_go_retry (app, session);
  if (dk_button (ui, dk_cut_top (&rest, ROW, GAP), NULL, _ ("Controls"), 0))
    dk_app_push (app, dk_help_scene_new (session));
  if (dk_button (ui, dk_cut_top (&rest, ROW, GAP), NULL, _ ("Settings"), 0))
    dk_app_push (app, dk_settings_scene_new ());
  if (stage->campaign != NULL &&
      dk_button (ui, dk_cut_top (&rest, ROW, GAP), NULL, _ ("Levels"), 0))
    dk_go_levels (app, stage->campaign_folder, stage->entry);
  if (dk_button (ui, dk_cut_top (&rest, ROW, GAP), NULL, dk_way_out (app), 0))
    dk_go_out (app);
}

DkScene *
dk_pause_scene_new (DkSession *session)
{
  static const DkSceneKind kind = {"pause", frame, .overlay = TRUE};
  Pause *self = dk_scene_new (Pause, &kind);

  self->session = session;
  return &self->scene;
}
