#include "scenes/scenes.h"

#include "view/decor.h"

#include <glib/gi18n.h>

typedef struct {
  DkScene scene;
  char *title, *text, *yes;
  void (*confirmed) (DkApp *app);
} Notice;

static void
frame (DkScene *scene, DkApp *app)
{
  Notice *self = (Notice *) scene;
  DkUi *ui = &app->ui;
  double height = CLAMP (250 + (int) strlen (self->text) / 55 * 34, 270, 600);
  DkRect inside = dk_panel (app->canvas, dk_rect_around (640, 372, 760, height), self->title);
  DkRect words = dk_cut_top (&inside, inside.h - 68, 12);

  dk_text (app->canvas, self->text, dk_rect_inset (words, 14, 4), 23, DK_INK, DK_CENTRED,
           .light = TRUE);
  if (self->yes == NULL) {
    if (dk_button (ui, dk_rect_inset (inside, 230, 0), NULL, _ ("Continue"), DK_BUTTON_MAIN) ||
        dk_ui_back (ui))
      dk_app_pop (app);
    return;
  }
  inside = dk_rect_inset (inside, 100, 0);
  if (dk_button (ui, dk_cut_left (&inside, 240, 18), NULL, _ ("Cancel"), DK_BUTTON_PLAIN) ||
      dk_ui_back (ui))
    dk_app_pop (app);
  if (dk_button (ui, inside, NULL, self->yes, DK_BUTTON_MAIN))
    self->confirmed (app);
}

static void
clear (DkScene *scene, DkApp *app)
{
  Notice *self = (Notice *) scene;

  g_free (self->title);
  g_free (self->text);
  g_free (self->yes);
}

DkScene *
dk_question_scene_new (const char *title, const char *text, const char *yes,
                       void (*confirmed) (DkApp *app))
{
  static const DkSceneKind kind = {"notice", frame, clear, .overlay = TRUE};
  Notice *self = dk_scene_new (Notice, &kind);

  *self = (Notice){self->scene, g_strdup (title), g_strdup (text), g_strdup (yes), confirmed};
  return &self->scene;
}

DkScene *
dk_notice_scene_new (const char *title, const char *text)
{
  return dk_question_scene_new (title, text, NULL, NULL);
}
