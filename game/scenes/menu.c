#include "scenes/flow.h"

#include "base/paths.h"
#include "logic/saves.h"

#include <glib/gi18n.h>

#define ROW 49
#define GAP 7

typedef struct {
  DkScene scene;
  gboolean looked, can_continue;
} Menu;

static void
quit (DkApp *app)
{
  dk_app_switch (app, NULL);
}

static void
frame (DkScene *scene, DkApp *app)
{
  Menu *self = (Menu *) scene;
  DkUi *ui = &app->ui;
  DkRect rest = {480, 256, 320, 0};

  /* Not sooner: the game that was just left has to save its checkpoint first. */
  if (!self->looked) {
    g_autofree char *notice = NULL;

    self->looked = TRUE;
    self->can_continue = dk_checkpoint_exists (&notice);
    dk_app_notify (app, notice);
  }
  dk_audio_set_music (app->audio, "menu", NULL);
  dk_backdrop (app->canvas, "backdrop-menu", 0);
  dk_icon (app->canvas, "emblem", dk_rect_around (640, 96, 176, 176));
  dk_text (app->canvas, dk_game_title (), dk_rect_around (640, 204, 640, 96), 68, DK_GOLD,
           DK_CENTRED, .outlined = TRUE);

  if (!self->can_continue)
    rest.y += 20;
  else if (dk_button (ui, dk_cut_top (&rest, ROW, GAP), "icon-next", _ ("Continue"),
                      DK_BUTTON_MAIN))
    dk_go_continue (app);
  if (dk_button (ui, dk_cut_top (&rest, ROW, GAP), "icon-play", _ ("Play"),
                 self->can_continue ? 0 : DK_BUTTON_MAIN))
    dk_app_switch (app, dk_campaigns_scene_new ());
  if (dk_button (ui, dk_cut_top (&rest, ROW, GAP), "icon-link", _ ("Play together"), 0))
    dk_app_switch (app, dk_together_scene_new ());
  if (dk_button (ui, dk_cut_top (&rest, ROW, GAP), "icon-target", _ ("Mole round"), 0))
    dk_app_push (app, dk_moles_scene_new ());
  if (dk_button (ui, dk_cut_top (&rest, ROW, GAP), "icon-gamepad", _ ("Controls"), 0))
    dk_app_push (app, dk_help_scene_new (NULL));
  if (dk_button (ui, dk_cut_top (&rest, ROW, GAP), "icon-dragon", _ ("Story"), 0)) {
    g_autofree char *folder = dk_data_path ("video", NULL);

    dk_app_push (app, dk_story_scene_new (folder, "story.webm"));
  }
  if (dk_button (ui, dk_cut_top (&rest, ROW, GAP), "icon-gear", _ ("Settings"), 0))
    dk_app_push (app, dk_settings_scene_new ());
  if (dk_button (ui, dk_cut_top (&rest, ROW, GAP), "icon-back", _ ("Quit"), 0) || dk_ui_back (ui))
    dk_app_push (app, dk_question_scene_new (_ ("Leave the keep?"),
                                             _ ("Your stars and settings are saved."), _ ("Quit"),
                                             quit));
}

DkScene *
dk_menu_scene_new (void)
{
  static const DkSceneKind kind = {"menu", frame};

  return dk_scene_alloc (sizeof (Menu), &kind);
}
