#include "scenes/flow.h"

#include "base/paths.h"
#include "format/campaign/campaign-store.h"
#include "view/decor.h"
#include "view/facts.h"

#include <glib/gi18n.h>
#include <math.h>

#define STAR_SECONDS 0.4

typedef struct {
  DkScene scene;
  DkSession *session;
  gint64 best;
  int stars_shown;
  char *suggested, *suggested_title; /* a campaign's folder and title, or NULL */
} Results;

static void
add_count (DkFacts *facts, DkCanvas *canvas, const char *label, double count)
{
  dk_facts_add (facts, label, dk_format (canvas, "%.0f", round (count)));
}

static void
draw_column (DkCanvas *canvas, DkRect rect, const char *icon, const char *name,
             const DkFacts *facts)
{
  dk_fill (canvas, rect, 14, DK_SAND);
  rect = dk_rect_inset (rect, 16, 10);

  DkRect head = dk_cut_top (&rect, 46, 4);
  dk_icon (canvas, icon, dk_cut_left (&head, 46, 8));
  dk_text (canvas, name, head, 23, DK_BROWN);
  dk_facts_draw (canvas, facts, rect, 27);
}

static void
draw_statistics (const DkSession *session, DkCanvas *canvas, DkRect rect)
{
  const DkStatus *status = session->status;
  DkFacts level = {0}, guardian = {0}, flier = {0};
  DkDragonInfo dragon;
  gboolean has_dragon = dk_sim_get_dragon (session->sim, 0, &dragon);
  double width = has_dragon ? (rect.w - 24) / 3 : (rect.w - 12) / 2, damage = 0;
  int seconds = status->tick / DK_TICKS_PER_SECOND;

  add_count (&level, canvas, _ ("Waves cleared"), status->waves_cleared);
  add_count (&level, canvas, _ ("Enemies let through"), status->leaks);
  add_count (&level, canvas, _ ("Health left"), status->home_hp);
  dk_facts_add (&level, _ ("Time"), dk_format (canvas, "%d:%02d", seconds / 60, seconds % 60));
  dk_facts_add (&level, _ ("Difficulty"),
                _ (dk_difficulties[dk_match_get_setup (session->match).difficulty].label));
  draw_column (canvas, dk_cut_left (&rect, width, 12), "icon-heart", _ ("Crystal"), &level);

  for (int kind = 0; kind < session->rules->n_towers; kind++)
    damage += dk_sim_get_kind (session->sim, kind).damage;
  add_count (&guardian, canvas, _ ("Enemies defeated"), status->kills - status->dragon_kills);
  add_count (&guardian, canvas, _ ("Damage"), damage);
  if (dk_session_is_garden (session)) {
    add_count (&guardian, canvas, _ ("Plants grown"), status->towers_built);
    add_count (&guardian, canvas, _ ("Plants lost"), status->towers_lost);
    add_count (&guardian, canvas, _ ("Sun collected"), (double) status->coins_collected);
  } else {
    add_count (&guardian, canvas, _ ("Towers built"), status->towers_built);
    add_count (&guardian, canvas, _ ("Upgrades"), status->upgrades);
    add_count (&guardian, canvas, _ ("Coins spent"), (double) status->coins_spent);
  }
  draw_column (canvas, dk_cut_left (&rect, width, 12), "icon-guardian", _ ("Guardian"), &guardian);
  if (!has_dragon)
    return;

  add_count (&flier, canvas, _ ("Enemies defeated"), status->dragon_kills);
  add_count (&flier, canvas, _ ("Damage"), dragon.damage);
  dk_facts_add (
      &flier, _ ("Share of damage"),
      dk_format (canvas, "%.0f%%", 100 * dragon.damage / MAX (damage + dragon.damage, 1)));
  add_count (&flier, canvas, _ ("Coins collected"), (double) status->coins_collected);
  add_count (&flier, canvas, _ ("Times brought down"), status->dragon_downs);
  draw_column (canvas, rect, "icon-dragon", _ ("Dragon"), &flier);
}

static void
draw_verdict (Results *self, DkApp *app, DkRect rect)
{
  const DkSession *session = self->session;
  gint64 score = session->status->score;

  if (session->rules->level.endless) {
    dk_text (app->canvas, dk_format (app->canvas, _ ("Score: %.0f"), (double) score),
             dk_cut_top (&rect, 76, 0), 50, DK_GOLD, DK_CENTRED, .outlined = TRUE);
    if (session->stage->campaign != NULL && session->replay == NULL)
      dk_text (app->canvas,
               score > self->best
                   ? _ ("A new best score!")
                   : dk_format (app->canvas, _ ("Best score: %.0f"), (double) self->best),
               rect, 23, DK_BROWN, DK_CENTRED);
    return;
  }

  int due = app->settings.reduced_motion ? 3 : (int) (self->scene.age / STAR_SECONDS);
  if (self->stars_shown < MIN (due, session->status->stars)) {
    self->stars_shown++;
    dk_audio_play (app->audio, "star");
    if (self->stars_shown == session->status->stars)
      dk_audio_play (app->audio, "medal");
  }
  app->ui.busy |= !app->ui.inert && self->stars_shown < session->status->stars;
  dk_stars (app->canvas, rect.x + rect.w / 2, rect.y + rect.h / 2 + 8, 104, self->stars_shown);

  const DkSetup setup = dk_match_get_setup (session->match);
  if (self->stars_shown > 0 && self->stars_shown == session->status->stars)
    dk_icon (app->canvas,
             setup.terms.challenge ? "icon-challenge" : dk_medal_icon (setup.difficulty),
             dk_rect_around (rect.x + 140, rect.y + 66, 96, 96));
}

static void
offer_ways_on (DkSession *session, DkApp *app, DkRect row)
{
  const DkStage *stage = session->stage;
  const gboolean watches = session->replay == NULL && app->coop == NULL,
                 has_levels = dk_go_has_levels (app, stage);
  gboolean won = session->status->outcome == DK_OUTCOME_WON && session->replay == NULL;
  const char *next = won ? dk_stage_next_entry (stage) : NULL;
  gboolean ends = won && next == NULL && stage->campaign != NULL && stage->index >= 0 &&
                  *stage->campaign->ending != '\0';
  int count = 2 + (next != NULL || ends) + watches + has_levels;
  double width = (row.w - 10 * (count - 1)) / count;
  DkUi *ui = &app->ui;

  if (!dk_go_leads (app)) {
    if (dk_button (ui, dk_cut_right (&row, 220, 10), NULL, dk_way_out (app), 0))
      dk_go_out (app);
    dk_text (app->canvas, _ ("The host chooses what comes next."), row, 21, DK_BROWN, DK_CENTRED);
    return;
  }
  if (next != NULL &&
      dk_button (ui, dk_cut_left (&row, width, 10), NULL, _ ("Next level"), DK_BUTTON_MAIN))
    dk_go_play (app, stage->campaign_folder, next, DK_START_WITH_STORY);
  if (ends && dk_button (ui, dk_cut_left (&row, width, 10), NULL, _ ("The end"), DK_BUTTON_MAIN)) {
    dk_go_levels (app, stage->campaign_folder, stage->entry);
    dk_app_push (
        app, dk_notice_scene_new (_ ("The end"), dk_translate_content (stage->campaign->ending)));
  }
  if (dk_button (ui, dk_cut_left (&row, width, 10), NULL,
                 session->replay != NULL ? _ ("Watch again") : _ ("Retry"),
                 next != NULL || ends ? 0 : DK_BUTTON_MAIN))
    dk_go_retry (app, session);
  if (watches && dk_button (ui, dk_cut_left (&row, width, 10), NULL, _ ("Watch"), 0)) {
    g_autoptr (DkPlan) recording = dk_match_dup_recording (session->match);

    dk_go_watch (app, session->stage, recording);
  }
  if (has_levels &&
      (dk_button (ui, dk_cut_left (&row, width, 10), NULL, _ ("Levels"), 0) || dk_ui_back (ui)))
    dk_go_levels (app, stage->campaign_folder, stage->entry);
  if (dk_button (ui, row, NULL, dk_way_out (app), 0) || dk_ui_back (ui))
    dk_go_out (app);
}

static void
frame (DkScene *scene, DkApp *app)
{
  Results *self = (Results *) scene;
  DkSession *session = self->session;
  gboolean won = session->status->outcome == DK_OUTCOME_WON;
  DkRect panel = dk_rect_around (640, 378, 940, 500);
  DkRect rest = dk_panel (app->canvas, panel, NULL);

  dk_ribbon (app->canvas, dk_rect_around (640, panel.y, 520, 72),
             won ? _ ("Victory!") : _ ("The crystal has fallen"), won ? DK_BLUE : DK_RED);
  dk_cut_top (&rest, 20, 0);
  draw_verdict (self, app, dk_cut_top (&rest, 122, 10));
  draw_statistics (session, app->canvas, dk_cut_top (&rest, 212, 18));
  offer_ways_on (session, app, rest);
  if (self->suggested != NULL &&
      dk_button (&app->ui, dk_rect_around (640, panel.y + panel.h + 40, 560, 52), "icon-next",
                 dk_format (app->canvas, _ ("Try another campaign: %s"), self->suggested_title),
                 DK_BUTTON_ON))
    dk_go_levels (app, self->suggested, NULL);
}

static void
clear (DkScene *scene, DkApp *app)
{
  g_free (((Results *) scene)->suggested);
  g_free (((Results *) scene)->suggested_title);
}

static void
find_suggestion (Results *self, const char *name)
{
  g_auto (GStrv) folders = dk_campaigns_list ();

  for (char **folder = folders; *folder != NULL && self->suggested == NULL; folder++) {
    g_autofree char *its_name = g_path_get_basename (*folder);
    g_autoptr (DkCampaign) campaign =
        g_str_equal (its_name, name) ? dk_campaign_open (*folder, &self->suggested, NULL) : NULL;

    if (campaign != NULL)
      self->suggested_title = g_strdup (dk_title_or (campaign->title, name));
  }
}

DkScene *
dk_results_scene_new (DkSession *session, gint64 best)
{
  static const DkSceneKind kind = {"results", frame, clear, .overlay = TRUE};
  Results *self = dk_scene_new (Results, &kind);

  self->session = session;
  self->best = best;
  if (session->status->outcome == DK_OUTCOME_WON && session->replay == NULL &&
      !dk_session_is_shared (session) && *session->rules->level.suggests != '\0')
    find_suggestion (self, session->rules->level.suggests);
  return &self->scene;
}
