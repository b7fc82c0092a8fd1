/* Where a campaign's stars buy its lasting upgrades, and get them back. */
#include "base/paths.h"
#include "model/changes.h"
#include "scenes/scenes.h"
#include "view/decor.h"

#include <glib/gi18n.h>

#define GAP 10

typedef struct {
  DkScene scene;
  const char *folder;
  const DkCampaign *campaign;
  const DkRules *rules;
} Upgrades;

/* Returns the rank that is asked for. */
static int
run_card (Upgrades *self, DkUi *ui, DkRect card, const DkUpgrade *upgrade, int rank, int stars_left)
{
  DkCanvas *canvas = ui->canvas;
  const char *name = dk_translate_content (upgrade->name);
  g_autofree char *changes = dk_changes_describe (self->rules, upgrade->changes);
  const gboolean can_buy = rank < upgrade->ranks && upgrade->stars <= stars_left;

  dk_fill (canvas, card, 14, DK_SAND);
  card = dk_rect_inset (card, 12, 6);

  DkRect buttons = dk_cut_right (&card, 150, 10);
  buttons = dk_rect_inset (buttons, 0, MAX (0, (buttons.h - 48) / 2));
  DkRect head = dk_cut_top (&card, card.h * 0.46, 0);
  for (int i = upgrade->ranks; i-- > 0;)
    dk_icon (canvas, i < rank ? "icon-star" : "icon-star_empty", dk_cut_right (&head, 26, 0));
  dk_text (canvas, name, head, 22, DK_BROWN);
  dk_text (canvas, changes, card, 17, DK_INK, .light = TRUE);

  const gboolean less = dk_button (ui, dk_cut_left (&buttons, 52, 6), "icon-back",
                                   dk_format (canvas, _ ("Take back: %s"), name),
                                   DK_BUTTON_BARE | (rank > 0 ? 0 : DK_BUTTON_DISABLED));
  const gboolean more =
      dk_button (ui, buttons, rank < upgrade->ranks ? "icon-star" : "icon-check",
                 rank < upgrade->ranks ? dk_format (canvas, "%d", upgrade->stars) : "",
                 can_buy ? DK_BUTTON_MAIN : DK_BUTTON_DISABLED);
  return rank + more - less;
}

static void
frame (DkScene *scene, DkApp *app)
{
  Upgrades *self = (Upgrades *) scene;
  const DkRecords upgrades = self->rules->level.upgrades;
  const DkTerms before =
      dk_progress_get_upgrades (app->progress, self->folder, self->campaign, upgrades);
  const int stars = dk_progress_count_stars (app->progress, self->folder, self->campaign);
  const int left = stars - dk_terms_count_stars (before, upgrades), rows = (upgrades.count + 1) / 2;
  const double height = MIN (92, 440.0 / rows - GAP);
  DkRect rest = dk_panel (app->canvas, dk_rect_around (640, 378, 1140, 150 + rows * (height + GAP)),
                          _ ("Star upgrades"));
  g_autoptr (GError) error = NULL;
  DkTerms terms = before;
  DkRect row = {0};

  for (int i = 0; i < upgrades.count; i++) {
    const DkUpgrade *upgrade = DK_RECORD (DkUpgrade, upgrades, i);
    const int rank = dk_terms_get_rank (before, upgrade->name);

    if (i % 2 == 0)
      row = dk_cut_top (&rest, height, GAP);

    const int asked =
        run_card (self, &app->ui, dk_cut_left (&row, (rest.w - GAP) / 2, GAP), upgrade, rank, left);
    if (asked != rank)
      dk_terms_set_rank (&terms, upgrade->name, asked);
  }
  rest = dk_rect_inset (rest, 0, 4);
  if (dk_button (&app->ui, dk_cut_right (&rest, 200, GAP), NULL, _ ("Done"), DK_BUTTON_MAIN) ||
      dk_ui_back (&app->ui))
    dk_app_pop (app);
  if (dk_button (&app->ui, dk_cut_right (&rest, 240, GAP), NULL, _ ("Take all back"),
                 left < stars ? 0 : DK_BUTTON_DISABLED))
    terms = (DkTerms){0};
  dk_icon (app->canvas, "icon-star", dk_cut_left (&rest, 44, 8));
  dk_text (
      app->canvas,
      dk_format (
          app->canvas,
          _ ("%d of %d stars to spend. Each rank adds its change again, and taking back is free."),
          left, stars),
      rest, 21, DK_INK);
  if (!dk_terms_equal (terms, before) &&
      !dk_progress_set_upgrades (app->progress, self->folder, terms, &error))
    dk_ui_remark (&app->ui, error->message);
}

DkScene *
dk_upgrades_scene_new (const char *folder, const DkCampaign *campaign, const DkRules *rules)
{
  static const DkSceneKind kind = {"upgrades", frame, .overlay = TRUE};
  Upgrades *self = dk_scene_new (Upgrades, &kind);

  *self = (Upgrades){self->scene, folder, campaign, rules};
  return &self->scene;
}
