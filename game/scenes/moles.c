#include "scenes/scenes.h"

#include "view/decor.h"
#include "view/molehill.h"

#include <glib/gi18n.h>
#include <math.h>

#define COUNTDOWN_SECONDS 3
/* About what a person needs to notice a mole and aim. */
#define RIVAL_DELAY_MS 420

static const double row_y[] = {370, 590};

typedef struct {
  DkScene scene;
  gboolean started, two_people;
  double time; /* negative during the countdown */
  DkMole moles[DK_MOLE_COUNT];
  DkMallet mallets[2];
  int aimed; /* the hole that the arrows or a gamepad have chosen, or -1 */
} Moles;

static void
start (Moles *self, gboolean two_people)
{
  *self = (Moles){self->scene, TRUE, two_people, -COUNTDOWN_SECONDS, .aimed = -1};
  dk_moles_deal (self->moles, g_random_int ());
  dk_mallet_init (&self->mallets[0], self->moles);
  if (two_people)
    dk_mallet_init (&self->mallets[1], self->moles);
  else
    dk_mallet_init_computer (&self->mallets[1], self->moles, RIVAL_DELAY_MS);
}

static const char *
name_of (const Moles *self, int player)
{
  if (self->two_people)
    return player == 0 ? _ ("Mouse") : _ ("Keys");
  return player == 0 ? _ ("You") : _ ("Computer");
}

static void
read_orders (Moles *self, DkUi *ui)
{
  const DkPress *press = &ui->input->press;
  DkMallet *keys = &self->mallets[self->two_people];
  int step = (press->nav == DK_NAV_RIGHT) - (press->nav == DK_NAV_LEFT);

  if (step != 0)
    self->aimed = CLAMP (self->aimed + step, 0, DK_MOLE_HOLES - 1);
  if (self->time < 0)
    return;
  for (int hole = 0; hole < DK_MOLE_HOLES; hole++)
    if (press->click && dk_ui_hovers (ui, dk_molehill_locate (hole, row_y[0])))
      dk_mallet_order (&self->mallets[0], hole);
  if (press->number > 0)
    dk_mallet_order (keys, press->number - 1);
  if (press->nav == DK_NAV_ACCEPT && self->aimed >= 0)
    dk_mallet_order (keys, self->aimed);
}

static void
advance (Moles *self, DkApp *app)
{
  int before = self->mallets[0].now;

  self->time += app->seconds;
  for (int player = 0; player < 2; player++) {
    DkMallet *mallet = &self->mallets[player];
    int hits = mallet->hits, empty_swings = mallet->empty_swings;

    dk_mallet_advance (mallet, (int) (self->time * 1000));
    if (mallet->hits > hits || mallet->empty_swings > empty_swings)
      dk_audio_play (app->audio, mallet->hits > hits ? "mole-hit" : "mole-miss");
  }
  for (int i = 0; i < DK_MOLE_COUNT; i++)
    if (self->moles[i].appears > before && self->moles[i].appears <= self->mallets[0].now)
      dk_audio_play (app->audio, "mole-up");
  app->ui.busy = TRUE;
}

static void
draw_round (const Moles *self, DkCanvas *canvas)
{
  double left = CLAMP (DK_MOLE_ROUND_MS / 1000.0 - self->time, 0, DK_MOLE_ROUND_MS / 1000.0);

  dk_ribbon (canvas, dk_rect_around (640, 112, 150, 72), dk_format (canvas, "%.0f", ceil (left)),
             DK_RED);
  for (int player = 0; player < 2; player++) {
    DkRect plate = dk_rect_inset (
        dk_slab (canvas, dk_rect_around (340 + 600 * player, 116, 300, 56), 12, DK_PARCHMENT), 10,
        0);

    dk_table_row (canvas, plate, name_of (self, player),
                  dk_format (canvas, "%d", self->mallets[player].score), 26);
    if (self->aimed >= 0 && player == self->two_people)
      dk_focus_ring (canvas, dk_rect_inset (dk_molehill_locate (self->aimed, row_y[player]), 4, 18),
                     24);
    dk_text (canvas, name_of (self, player), dk_rect_around (160, row_y[player] - 104, 280, 30), 20,
             DK_WHITE, .outlined = TRUE);
    dk_molehill_draw (canvas, &self->mallets[player], row_y[player], player == self->two_people);
  }
  if (self->time < 0)
    dk_text (canvas, dk_format (canvas, "%.0f", ceil (-self->time)),
             dk_rect_around (640, 260, 300, 160), 120, DK_GOLD, DK_CENTRED, .outlined = TRUE);
}

static void
offer_rounds (Moles *self, DkApp *app, DkRect row)
{
  if (dk_button (&app->ui, dk_cut_left (&row, row.w / 2 - 6, 12), "icon-robot",
                 _ ("Against the computer"), DK_BUTTON_MAIN))
    start (self, FALSE);
  if (dk_button (&app->ui, row, "icon-keyboard", _ ("Two players"), 0))
    start (self, TRUE);
  if (dk_back_button (&app->ui))
    dk_app_pop (app);
}

static void
run_welcome (Moles *self, DkApp *app)
{
  DkRect rest = dk_panel (app->canvas, dk_rect_around (640, 400, 860, 400), _ ("Mole round"));
  DkRect words = dk_cut_top (&rest, rest.h - 74, 14), picture = dk_cut_left (&words, 220, 10);
  double x = picture.x + picture.w / 2, y = picture.y + picture.h / 2;

  dk_sheet_draw (app->canvas, dk_sheet_get (app->canvas, "mole-hole"), x, y,
                 (DkPose){0, .size = 220});
  dk_sheet_draw (app->canvas, dk_sheet_get (app->canvas, "mole-gold"), x, y,
                 (DkPose){3, .size = 220});
  dk_sheet_draw (app->canvas, dk_sheet_get (app->canvas, "mole-hole"), x, y,
                 (DkPose){1, .size = 220});
  dk_text (
      app->canvas,
      _ ("Fifty moles, thirty seconds, and the same moles for both players. Click a hole, press "
         "its number, or aim with the D-pad and press A. The mallet takes time to travel, so "
         "choose well.\n\nWith two players, one has the mouse and the other the keys."),
      words, 21, DK_INK, .light = TRUE);
  offer_rounds (self, app, rest);
}

static void
run_result (Moles *self, DkApp *app)
{
  int lead = self->mallets[0].score - self->mallets[1].score;
  const char *verdict = lead == 0 ? _ ("A draw!")
                        : self->two_people
                            ? (lead > 0 ? _ ("The mouse wins!") : _ ("The keys win!"))
                        : lead > 0 ? _ ("You win!")
                                   : _ ("The computer wins");
  DkRect rest = dk_panel (app->canvas, dk_rect_around (640, 390, 860, 520), verdict);
  DkRect columns = dk_cut_top (&rest, rest.h - 74, 14);
  double width = columns.w / 2 - 6;

  for (int player = 0; player < 2; player++) {
    DkRect column = dk_cut_left (&columns, width, 12);

    dk_fill (app->canvas, column, 14, DK_SAND);
    column = dk_rect_inset (column, 16, 12);

    DkRect head = dk_cut_top (&column, 42, 2);
    if (player == 0 ? lead > 0 : lead < 0)
      dk_icon (app->canvas, "icon-trophy", dk_cut_right (&head, 42, 0));
    dk_text (app->canvas, name_of (self, player), head, 25, DK_BROWN);
    dk_molehill_draw_result (app->canvas, &self->mallets[player], column);
  }
  offer_rounds (self, app, rest);
}

static void
frame (DkScene *scene, DkApp *app)
{
  Moles *self = (Moles *) scene;

  dk_audio_set_music (app->audio, "garden", NULL);
  dk_backdrop (app->canvas, "backdrop-moles", 0);
  if (!self->started) {
    run_welcome (self, app);
    return;
  }
  /* The result waits a moment, so that a last swing does not press one of its buttons. */
  if (self->time > DK_MOLE_ROUND_MS / 1000.0 + 1.2) {
    run_result (self, app);
    return;
  }
  if (!app->ui.inert) {
    advance (self, app);
    read_orders (self, &app->ui);
  }
  draw_round (self, app->canvas);
  if (dk_button (&app->ui, (DkRect){28, 24, 140, 52}, "icon-back", _ ("Back"), DK_BUTTON_HUD) ||
      dk_ui_back (&app->ui))
    self->started = FALSE;
}

DkScene *
dk_moles_scene_new (void)
{
  static const DkSceneKind kind = {"moles", frame};

  return dk_scene_alloc (sizeof (Moles), &kind);
}
