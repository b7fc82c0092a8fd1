#include "scenes/scenes.h"

#include "platform/language.h"
#include "view/decor.h"

#include <glib/gi18n.h>

typedef struct {
  DkScene scene;
  DkGameControl asked; /* the control that waits for its new key */
  DkSettings saved;
} Settings;

static void
switch_row (DkUi *ui, DkRect rect, const char *label, gboolean *value)
{
  if (dk_stepper (ui, rect, label, *value ? _ ("On") : _ ("Off")) != 0)
    *value = !*value;
}

static void
run_general (DkApp *app, DkRect rest)
{
  DkSettings *settings = &app->settings, before = *settings;
  DkUi *ui = &app->ui;

  dk_slider (ui, dk_cut_top (&rest, 62, 14), _ ("Music"), &settings->music_volume, DK_VOLUME_FULL);
  dk_slider (ui, dk_cut_top (&rest, 62, 14), _ ("Sound effects"), &settings->effects_volume,
             DK_VOLUME_FULL);
  switch_row (ui, dk_cut_top (&rest, 62, 14), _ ("Full screen"), &settings->full_screen);
  switch_row (ui, dk_cut_top (&rest, 62, 14), _ ("Reduced motion"), &settings->reduced_motion);

  int step = dk_stepper (ui, dk_cut_top (&rest, 62, 14), _ ("Language"),
                         _ (dk_languages[settings->language].label));
  if (step != 0) {
    settings->language = (settings->language + step + DK_N_LANGUAGES) % DK_N_LANGUAGES;
    dk_language_set (settings->language);
  }
  if (memcmp (&before, settings, sizeof before) != 0)
    dk_app_apply_settings (app);
  if (settings->effects_volume != before.effects_volume)
    dk_audio_play (app->audio, "coin");
  dk_text (app->canvas,
           _ ("Reduced motion stills the water and the menus, and nothing shakes or flashes."),
           dk_rect_inset (rest, 10, 0), 18, DK_BROWN, DK_CENTRED, .light = TRUE);
}

static void
run_keys (Settings *self, DkApp *app, DkRect rest)
{
  for (int control = 0; control < DK_N_CONTROLS; control++) {
    DkRect row = dk_cut_top (&rest, 28, 1);

    if (dk_button (&app->ui, dk_cut_right (&row, 190, 8), NULL,
                   self->asked == control ? _ ("Press a key…")
                                          : dk_settings_key_label (&app->settings, control),
                   self->asked == control ? DK_BUTTON_ON : 0))
      self->asked = control;
    dk_text (app->canvas, _ (dk_controls[control].label), row, 19, DK_INK);
  }
  if (dk_button (&app->ui, dk_rect_inset (rest, 90, 3), NULL, _ ("Reset the keys"), 0))
    dk_settings_reset_keys (&app->settings);
}

static void
take_key (Settings *self, DkApp *app)
{
  DkPress press = app->input.press;

  if (press.key != 0 && press.nav != DK_NAV_BACK) {
    if (!dk_settings_bind (&app->settings, self->asked, press.key))
      dk_ui_remark (&app->ui, _ ("That key has a job of its own."));
    memset (app->input.keys, 0, sizeof app->input.keys);
  } else if (press.nav == DK_NAV_NONE && !press.click) {
    return;
  }
  self->asked = DK_CONTROL_NONE;
  dk_input_consume (&app->input);
}

static void
frame (DkScene *scene, DkApp *app)
{
  Settings *self = (Settings *) scene;

  if (scene->age == 0)
    self->saved = app->settings;
  if (self->asked != DK_CONTROL_NONE && !app->ui.inert)
    take_key (self, app);
  dk_backdrop (app->canvas, "backdrop-menu", dk_fade (DK_NIGHT, 0.45));
  run_general (app, dk_panel (app->canvas, (DkRect){50, 108, 590, 588}, _ ("Settings")));
  run_keys (self, app, dk_panel (app->canvas, (DkRect){670, 108, 560, 588}, _ ("Keys")));
  if (dk_back_button (&app->ui))
    dk_app_pop (app);
  if (!app->input.dragging && memcmp (&self->saved, &app->settings, sizeof self->saved) != 0) {
    self->saved = app->settings;
    dk_app_save_settings (app);
  }
}

DkScene *
dk_settings_scene_new (void)
{
  static const DkSceneKind kind = {"settings", frame};
  Settings *self = dk_scene_new (Settings, &kind);

  self->asked = DK_CONTROL_NONE;
  return &self->scene;
}
