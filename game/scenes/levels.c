#include "scenes/flow.h"

#include "base/system.h"
#include "format/campaign/campaign-store.h"
#include "format/level/plan-csv.h"
#include "logic/saves.h"
#include "view/carousel.h"
#include "view/decor.h"

#include <glib/gi18n.h>

typedef struct {
  DkScene scene;
  const DkProgress *progress;
  DkCampaign *campaign;
  char *folder, *name;
  DkCarousel carousel; /* the campaign's levels, then its endless one */
  int first_not_won;
  gboolean opens; /* its opening is still to be shown */
  int recording_of;
  char *recording;
} Levels;

static gboolean
is_endless (const Levels *self, int index)
{
  return index == (int) self->campaign->levels->len;
}

static const char *
entry_at (const Levels *self, int index)
{
  return is_endless (self, index) ? self->campaign->endless : self->campaign->levels->pdata[index];
}

static gboolean
is_locked (const Levels *self, int index)
{
  return !is_endless (self, index) &&
         !dk_progress_is_open (self->progress, self->folder, self->campaign, self->first_not_won,
                               index);
}

static void
draw_caption (gpointer data, DkCanvas *canvas, int index, DkRect picture, DkRect caption)
{
  Levels *self = data;
  const DkLevel *level = dk_carousel_get_level (&self->carousel, index);
  const char *entry = entry_at (self, index);
  DkRect badge = dk_slab (canvas, (DkRect){picture.x + 8, picture.y + 8, 48, 48}, 14, DK_RED);

  if (is_endless (self, index))
    dk_icon (canvas, "icon-infinity", badge);
  else
    dk_text (canvas, dk_format (canvas, "%d", index + 1), badge, 24, DK_WHITE, DK_CENTRED,
             .outlined = TRUE);
  if (is_locked (self, index)) {
    dk_fill (canvas, picture, 12, dk_fade (DK_NIGHT, 0.55));
    dk_icon (canvas, "icon-lock", dk_rect_inset (picture, 58, 58));
  }
  const int medal = dk_progress_get_medal (self->progress, self->folder, entry);
  if (medal >= 0)
    dk_icon (canvas, dk_medal_icon (medal), (DkRect){caption.x + 14, caption.y + 34, 56, 56});
  if (dk_progress_has_challenge (self->progress, self->folder, entry))
    dk_icon (canvas, "icon-challenge",
             (DkRect){caption.x + caption.w - 70, caption.y + 34, 56, 56});
  dk_text (canvas, level != NULL ? dk_title_or (level->rules->level.title, entry) : entry,
           dk_cut_top (&caption, 40, 0), 26, DK_INK, DK_CENTRED);
  if (level != NULL && level->rules->level.endless)
    dk_text (canvas,
             dk_format (canvas, _ ("Best score: %.0f"),
                        (double) dk_progress_get_score (self->progress, self->folder, entry)),
             caption, 21, DK_BROWN, DK_CENTRED);
  else
    dk_stars (canvas, caption.x + caption.w / 2, caption.y + caption.h / 2 + 3, 42,
              dk_progress_get_stars (self->progress, self->folder, entry));
}

static void
watch (Levels *self, DkApp *app, const char *entry)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DkPlan) plan = dk_plan_load (self->recording, &error);
  g_autoptr (DkStage) stage =
      plan != NULL ? dk_stage_open_entry (self->folder, entry, &error) : NULL;

  if (plan != NULL)
    dk_played_level_restore (&stage, plan);
  if (stage != NULL)
    dk_go_watch (app, stage, plan);
  else
    dk_app_notify (app, error->message);
}

static void
offer_challenge (Levels *self, DkApp *app, DkRect rect, const char *entry)
{
  const gboolean is_open = dk_progress_get_stars (self->progress, self->folder, entry) > 0;

  if (!dk_button (&app->ui, rect, is_open ? "icon-challenge" : "icon-lock", _ ("Challenge"), 0))
    return;
  if (is_open)
    dk_go_play (app, self->folder, entry, DK_START_CHALLENGE);
  else
    dk_ui_remark (&app->ui, _ ("Win this level to open its challenge."));
}

static void
offer_upgrades (Levels *self, DkApp *app)
{
  const DkLevel *level = dk_carousel_get_level (&self->carousel, self->carousel.chosen);

  if (level == NULL || level->rules->level.upgrades.count == 0)
    return;

  const DkRecords upgrades = level->rules->level.upgrades;
  const int left = dk_progress_count_stars (self->progress, self->folder, self->campaign) -
                   dk_terms_count_stars (dk_progress_get_upgrades (self->progress, self->folder,
                                                                   self->campaign, upgrades),
                                         upgrades);
  if (dk_button (&app->ui, (DkRect){176, 24, 152, 52}, "icon-star", C_ ("with stars", "Upgrades"),
                 left > 0 ? DK_BUTTON_ON : 0))
    dk_app_push (app, dk_upgrades_scene_new (self->folder, self->campaign, level->rules));
}

static const char *
choose_backdrop (DkCanvas *canvas, const DkLevel *level)
{
  if (level != NULL && level->rules->level.backdrop > 0)
    return dk_format (canvas, "backdrop-%s", dk_backdrops[level->rules->level.backdrop].key);
  return level != NULL && level->rules->level.mode == DK_MODE_GARDEN ? "backdrop-garden"
                                                                     : "backdrop-map";
}

static void
run_choice (Levels *self, DkApp *app, gboolean pressed)
{
  int index = self->carousel.chosen;
  const DkLevel *level = dk_carousel_get_level (&self->carousel, index);
  const char *entry = entry_at (self, index);
  gboolean locked = is_locked (self, index);
  DkRect words = dk_panel (app->canvas, (DkRect){130, 476, 1020, 150}, NULL),
         row = {130, 640, 1020, 58};
  DkUi *ui = &app->ui;

  if (self->recording_of != index) {
    g_autofree char *folder = dk_path_absolute (entry, self->folder);

    g_free (self->recording);
    self->recording = dk_recording_find_latest (folder);
    self->recording_of = index;
  }
  dk_text (app->canvas,
           locked ? _ ("Win the level before this one to open it.")
           : level == NULL
               ? _ ("This level cannot be read. Press Play to see why.")
               : dk_title_or (level->rules->level.description, _ ("Keep the crystal safe.")),
           words, 21, DK_INK, DK_CENTRED, .light = TRUE);

  DkRect grades = dk_cut_left (&row, 376, 24), play = dk_cut_left (&row, 220, 24);
  if ((dk_button (ui, play, locked ? "icon-lock" : "icon-play", _ ("Play"),
                  locked ? DK_BUTTON_DISABLED : DK_BUTTON_MAIN) ||
       pressed) &&
      !locked)
    dk_go_play (app, self->folder, entry, DK_START_AT_ONCE);
  for (DkDifficulty grade = 0; grade < DK_N_DIFFICULTIES; grade++) {
    gboolean chosen = app->settings.difficulty == grade;

    if (dk_button (ui, dk_rect_inset (dk_cut_left (&grades, 120, 8), 0, 6),
                   chosen ? "icon-check" : NULL, _ (dk_difficulties[grade].label),
                   chosen ? DK_BUTTON_ON : 0)) {
      app->settings.difficulty = grade;
      dk_app_save_settings (app);
    }
  }
  if (level != NULL && level->rules->level.challenge.count > 0)
    offer_challenge (self, app, dk_rect_inset (dk_cut_left (&row, 170, 8), 0, 6), entry);
  if (dk_button (ui, dk_rect_inset (row, 0, 6), NULL, _ ("Watch the last game"),
                 self->recording == NULL ? DK_BUTTON_DISABLED : 0))
    watch (self, app, entry);
}

static void
frame (DkScene *scene, DkApp *app)
{
  Levels *self = (Levels *) scene;
  const DkCampaign *campaign = self->campaign;
  const char *title = dk_title_or (campaign->title, self->name);
  const DkLevel *first =
      self->carousel.previews->len > 0 ? dk_carousel_get_level (&self->carousel, 0) : NULL;

  dk_audio_set_music (app->audio, "menu", NULL);
  dk_backdrop (app->canvas, choose_backdrop (app->canvas, first), dk_fade (DK_NIGHT, 0.12));
  if (!app->ui.inert)
    dk_ribbon (app->canvas, dk_rect_around (640, 52, 520, 62), title, DK_RED);
  if (self->carousel.previews->len > 0)
    run_choice (self, app, dk_carousel_run (&self->carousel, &app->ui, 268, draw_caption, self));
  else
    dk_text (app->canvas, _ ("This campaign has no levels yet."),
             dk_panel (app->canvas, dk_rect_around (640, 340, 700, 160), NULL), 23, DK_INK,
             DK_CENTRED);

  if ((*campaign->story != '\0' || *campaign->story_video != '\0') &&
      dk_button (&app->ui, (DkRect){1092, 24, 160, 52}, "icon-dragon", _ ("Story"), 0))
    dk_app_push (app, *campaign->story_video != '\0'
                          ? dk_story_scene_new (self->folder, campaign->story_video)
                          : dk_notice_scene_new (title, dk_title_or (campaign->story, "")));
  if (self->carousel.previews->len > 0)
    offer_upgrades (self, app);
  if (dk_back_button (&app->ui))
    dk_app_switch (app, dk_campaigns_scene_new ());
  if (self->opens && dk_app_top (app) == scene) {
    self->opens = FALSE;
    dk_app_push (app, dk_opening_scene_new (self->folder, campaign->opening_video));
  }
}

static void
clear (DkScene *scene, DkApp *app)
{
  Levels *self = (Levels *) scene;

  dk_carousel_clear (&self->carousel);
  dk_campaign_free (self->campaign);
  g_free (self->folder);
  g_free (self->name);
  g_free (self->recording);
}

DkScene *
dk_levels_scene_new (DkApp *app, const char *path, const char *entry, GError **error)
{
  static const DkSceneKind kind = {"levels", frame, clear};
  char *folder = NULL;
  DkCampaign *campaign = dk_campaign_open (path, &folder, error);

  if (campaign == NULL)
    return NULL;

  Levels *self = dk_scene_new (Levels, &kind);
  int count = (int) campaign->levels->len + (*campaign->endless != '\0');
  *self = (Levels){self->scene,
                   app->progress,
                   campaign,
                   folder,
                   g_filename_display_basename (folder),
                   .first_not_won = dk_progress_next_level (app->progress, folder, campaign),
                   .recording_of = -1};
  self->opens = entry == NULL && self->first_not_won == 0 && *campaign->opening_video != '\0';
  dk_carousel_init (&self->carousel);
  for (int i = 0; i < count; i++) {
    dk_carousel_add (&self->carousel, folder, entry_at (self, i));
    if (entry != NULL ? g_str_equal (entry, entry_at (self, i)) : i <= self->first_not_won)
      self->carousel.position = self->carousel.chosen = i;
  }
  return &self->scene;
}
