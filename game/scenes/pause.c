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
  const gboolean has_guardian =
      session->replay == NULL && dk_session_has_role (session, DK_ROLE_GUARDIAN);
  const gboolean has_dragon = session->replay == NULL && session->rules->level.dragon &&
                              dk_session_has_role (session, DK_ROLE_DRAGON);
  const gboolean has_levels = dk_go_has_levels (app, stage);
  const int rows = 4 + dk_go_leads (app) + has_guardian + has_dragon + has_levels;
  DkRect rest =
      dk_panel (app->canvas, dk_rect_around (640, 372, 480, 76 + rows * (ROW + GAP)), _ ("Paused"));

  if (dk_button (ui, dk_cut_top (&rest, ROW, GAP), NULL, _ ("Resume"), DK_BUTTON_MAIN) ||
      dk_ui_back (ui)) {
    session->paused &= !dk_session_is_shared (session);
    dk_app_pop (app);
  }
  if (has_guardian)
    role_row (ui, &rest, session, DK_ROLE_GUARDIAN, _ ("Guardian"));
  if (has_dragon)
    role_row (ui, &rest, session, DK_ROLE_DRAGON, _ ("Dragon"));
  if (dk_go_leads (app) && dk_button (ui, dk_cut_top (&rest, ROW, GAP), NULL, _ ("Start again"), 0))
    dk_go_retry (app, session);
  if (dk_button (ui, dk_cut_top (&rest, ROW, GAP), NULL, _ ("Controls"), 0))
    dk_app_push (app, dk_help_scene_new (session));
  if (dk_button (ui, dk_cut_top (&rest, ROW, GAP), NULL, _ ("Settings"), 0))
    dk_app_push (app, dk_settings_scene_new ());
  if (has_levels && dk_button (ui, dk_cut_top (&rest, ROW, GAP), NULL, _ ("Levels"), 0))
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
