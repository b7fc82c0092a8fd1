#include "scenes/scenes.h"

#include "view/cast.h"
#include "view/decor.h"
#include "view/facts.h"

#include <glib/gi18n.h>

#define CARDS_A_PAGE 6

typedef enum {
  TOPIC_CONTROLS,
  TOPIC_ENEMIES,
  TOPIC_TOWERS,
  TOPIC_ITEMS,
} Topic;

typedef struct {
  int kind;
  int wave; /* from 1: the one in which an enemy has `health`; 0 outside a game */
  double health;
} Card;

typedef struct {
  Topic topic;
  int count;
  Card cards[CARDS_A_PAGE];
} Page;

typedef struct {
  DkScene scene;
  DkLevel *level;
  DkViewCast *cast;
  GArray *pages;
  int page;
} Help;

typedef struct {
  const char *what, *keys, *pad;
} Binding;

static void
draw_bindings (DkCanvas *canvas, DkRect rect, const char *icon, const char *who,
               const Binding *bindings, int count)
{
  DkRect head = dk_cut_top (&rect, 40, 4);

  dk_icon (canvas, "icon-gamepad", dk_cut_right (&head, 130, 8));
  dk_icon (canvas, "icon-keyboard", dk_cut_right (&head, 170, 8));
  dk_icon (canvas, icon, dk_cut_left (&head, 40, 8));
  dk_text (canvas, who, head, 24, DK_BROWN);
  for (int i = 0; i < count; i++) {
    DkRect row = dk_cut_top (&rect, 31, 2);

    dk_keycap (canvas, dk_rect_inset (dk_cut_right (&row, 130, 8), 0, 2), bindings[i].pad);
    dk_keycap (canvas, dk_rect_inset (dk_cut_right (&row, 170, 8), 0, 2), bindings[i].keys);
    dk_text (canvas, bindings[i].what, row, 19, DK_INK, .light = TRUE);
  }
}

static void
draw_controls (DkApp *app, DkRect rect)
{
  DkCanvas *canvas = app->canvas;
  const char *keys[DK_N_CONTROLS], *labels[DK_N_CONTROLS];

  for (int control = 0; control < DK_N_CONTROLS; control++) {
    keys[control] = dk_settings_key_label (&app->settings, control);
    labels[control] = _ (dk_controls[control].label);
  }

  const Binding guardian[] = {
      {_ ("Choose a spot"), _ ("Mouse or arrows"), _ ("D-pad")},
      {_ ("Build, upgrade, sell"), _ ("Click or Enter"), "A"},
      {_ ("Pick from the wheel"), _ ("Click or 1 to 8"), _ ("D-pad, A")},
      {_ ("Cast a spell"), _ ("Click or 1 to 7"), _ ("A on a road")},
      {labels[DK_CONTROL_CALL], keys[DK_CONTROL_CALL], "LB"},
      {labels[DK_CONTROL_HINT], keys[DK_CONTROL_HINT], "R3"},
      {labels[DK_CONTROL_AUTO_GUARDIAN], keys[DK_CONTROL_AUTO_GUARDIAN], _ ("In the menu")},
  };
  const Binding dragon[] = {
      {_ ("Fly"), dk_ui_name_flying_keys (&app->ui), _ ("Left stick")},
      {labels[DK_CONTROL_LIGHTNING], keys[DK_CONTROL_LIGHTNING], "X / RT"},
      {labels[DK_CONTROL_FIRE], keys[DK_CONTROL_FIRE], "Y / LT"},
      {labels[DK_CONTROL_MOVE], keys[DK_CONTROL_MOVE], "L3"},
      {labels[DK_CONTROL_CHARGE], keys[DK_CONTROL_CHARGE], "X + Y"},
      {labels[DK_CONTROL_AIM], keys[DK_CONTROL_AIM], _ ("Right stick")},
      {labels[DK_CONTROL_AUTO_DRAGON], keys[DK_CONTROL_AUTO_DRAGON], _ ("In the menu")},
  };
  const Binding both[] = {
      {labels[DK_CONTROL_PAUSE], keys[DK_CONTROL_PAUSE], "Select"},
      {labels[DK_CONTROL_SPEED], keys[DK_CONTROL_SPEED], "RB"},
      {labels[DK_CONTROL_PING], keys[DK_CONTROL_PING], "L3 / R3"},
      {_ ("Menu"), "Esc", "Start"},
  };
  DkRect left = dk_cut_left (&rect, rect.w / 2 - 20, 40);

  draw_bindings (canvas, dk_cut_top (&left, 276, 10), "icon-guardian", _ ("Guardian"), guardian,
                 G_N_ELEMENTS (guardian));
  dk_fill (canvas, left, 14, DK_SAND);
  dk_text (canvas,
           _ ("The Guardian builds and the Dragon fights. Play one each, play both, or hand either "
              "to the computer. Keep the enemies from the crystal until the last wave is cleared."),
           dk_rect_inset (left, 18, 8), 20, DK_INK, DK_CENTRED, .light = TRUE);
  draw_bindings (canvas, dk_cut_top (&rect, 276, 10), "icon-dragon", _ ("Dragon"), dragon,
                 G_N_ELEMENTS (dragon));
  draw_bindings (canvas, rect, "icon-heart", _ ("Both"), both, G_N_ELEMENTS (both));
}

/* Draws card number @index of a page in @rect. Returns the room for its words. */
static DkRect
draw_card (DkCanvas *canvas, DkRect rect, int index, const char *name, DkRect *portrait)
{
  int column = index % 3, row = index / 3;
  double width = (rect.w - 24) / 3, height = (rect.h - 12) / 2;
  DkRect card = {rect.x + column * (width + 12), rect.y + row * (height + 12), width, height};

  dk_fill (canvas, card, 14, DK_SAND);
  card = dk_rect_inset (card, 12, 10);
  DkRect side = dk_cut_left (&card, 128, 10);
  dk_text (canvas, name, dk_cut_top (&side, 58, 4), 22, DK_BROWN, DK_CENTRED);
  *portrait = dk_rect_around (side.x + side.w / 2, side.y + 60, 120, 120);
  dk_fill (canvas, *portrait, 60, 0xa9d982);
  return card;
}

static void
draw_items (DkCanvas *canvas, DkRect rect)
{
  static const struct {
    const char *sheet, *name, *text;
  } items[] = {
      {"crystal", N_ ("Crystal"),
       N_ ("Each enemy that reaches it cracks it. Keep it whole for three stars. Click it to "
           "upgrade the Dragon.")},
      {"portal", N_ ("Portal"),
       N_ ("Enemies come through it. Point at the next wave to see which roads they will take.")},
      {"icon-coin", N_ ("Coins"),
       N_ ("Every kill pays. Some enemies also drop a coin, which the Dragon must fly over before "
           "it fades.")},
      {"icon-lightning", N_ ("Lightning"),
       N_ ("Strikes everything in a long strip ahead of the Dragon, and is soon ready again.")},
      {"icon-fire", N_ ("Fire breath"),
       N_ ("Short and wide. It goes through armour and leaves a burn, but takes a while to "
           "refill.")},
      {"icon-sun", N_ ("Sun"),
       N_ ("Pays for plants in the garden. It falls from the sky and grows on blooms. Pass over it "
           "before it fades.")},
  };

  for (int i = 0; i < (int) G_N_ELEMENTS (items); i++) {
    DkRect portrait, words = draw_card (canvas, rect, i, _ (items[i].name), &portrait);

    dk_icon (canvas, items[i].sheet, dk_rect_inset (portrait, i == 0 ? -6 : 14, i == 0 ? -6 : 14));
    dk_text (canvas, _ (items[i].text), words, 18, DK_INK, .light = TRUE);
  }
}

static void
draw_kinds (Help *self, DkApp *app, const Page *page, DkRect rect)
{
  const DkRules *rules = self->level->rules;
  DkCanvas *canvas = app->canvas;
  double time = dk_ui_animate (&app->ui);

  for (int i = 0; i < page->count; i++) {
    const Card *card = &page->cards[i];
    int kind = card->kind;
    DkRect portrait, words;
    DkFacts facts;

    if (page->topic == TOPIC_ENEMIES) {
      words = draw_card (canvas, rect, i, dk_kind_label (&rules->enemies[kind].kind), &portrait);
      facts = dk_facts_of_enemy (
          canvas, &rules->enemies[kind],
          card->wave > 0 ? dk_format (canvas, _ ("Health in wave %d"), card->wave) : _ ("Health"),
          card->health);
      dk_view_cast_show_enemy (self->cast, canvas, kind, (int) (time * 6) + i, portrait);
    } else {
      const DkTowerKind *tower = &rules->towers[kind];

      words = draw_card (canvas, rect, i, dk_kind_label (&tower->kind), &portrait);
      facts = dk_facts_of_tower (canvas, rules, tower, 0, 0);
      dk_facts_add (&facts, _ ("Price"), dk_format (canvas, "%g", tower->cost[0]));
      dk_view_cast_show_tower (self->cast, canvas, kind,
                               MIN ((int) (time / 1.5) % 3 * 3, tower->levels - 1),
                               dk_rect_inset (portrait, 8, 8), 0);
    }
    dk_facts_draw (canvas, &facts,
                   dk_rect_inset (words, 0, MAX (0, words.h - 25 * facts.count) / 2), 25);
  }
}

static void
frame (DkScene *scene, DkApp *app)
{
  static const char *const titles[] = {N_ ("Controls"), N_ ("Enemies"), N_ ("Towers and plants"),
                                       N_ ("Items")};
  Help *self = (Help *) scene;
  const Page *page = &g_array_index (self->pages, Page, self->page);
  DkUi *ui = &app->ui;
  int count = (int) self->pages->len;
  int step = ui->inert
                 ? 0
                 : dk_input_take (ui->input, DK_NAV_RIGHT) - dk_input_take (ui->input, DK_NAV_LEFT);

  dk_backdrop (app->canvas, "backdrop-menu", dk_fade (DK_NIGHT, 0.45));

  DkRect inside = dk_panel (app->canvas, (DkRect){40, 100, 1200, 530}, _ (titles[page->topic]));
  if (page->topic == TOPIC_CONTROLS)
    draw_controls (app, inside);
  else if (page->topic == TOPIC_ITEMS)
    draw_items (app->canvas, inside);
  else
    draw_kinds (self, app, page, inside);

  dk_page_dots (app->canvas, 640, 672, count, self->page);
  step += dk_button (ui, (DkRect){900, 644, 90, 56}, "icon-next", _ ("Next page"), DK_BUTTON_BARE);
  step -=
      dk_button (ui, (DkRect){290, 644, 90, 56}, "icon-back", _ ("Previous page"), DK_BUTTON_BARE);
  self->page = (self->page + step + count) % count;
  if (dk_back_button (ui))
    dk_app_pop (app);
}

static void
clear (DkScene *scene, DkApp *app)
{
  Help *self = (Help *) scene;

  dk_view_cast_free (self->cast);
  dk_level_free (self->level);
  g_array_unref (self->pages);
}

/* Puts @card on the last page, or on a new one if that is full or about something else. */
static void
add_card (GArray *pages, Topic topic, Card card)
{
  Page *last = pages->len > 0 ? &g_array_index (pages, Page, pages->len - 1) : NULL;
  Page fresh = {topic, 1, {card}};

  if (last != NULL && last->topic == topic && last->count < CARDS_A_PAGE)
    last->cards[last->count++] = card;
  else
    g_array_append_val (pages, fresh);
}

static Card
enemy_card (const DkSession *session, int kind)
{
  int wave = dk_session_find_wave_with (session, kind);

  return (Card){kind, wave + 1, dk_sim_get_enemy_health (session->sim, kind, wave)};
}

DkScene *
dk_help_scene_new (const DkSession *session)
{
  const DkStage *stage = session != NULL ? session->stage : NULL;
  static const DkSceneKind scene_kind = {"help", frame, clear};
  Help *self = dk_scene_new (Help, &scene_kind);

  self->level = stage != NULL ? dk_level_copy (stage->level) : dk_level_new (dk_map_new (1, 1));
  self->cast = dk_view_cast_new (self->level);
  self->pages = g_array_new (FALSE, FALSE, sizeof (Page));
  add_card (self->pages, TOPIC_CONTROLS, (Card){0});
  for (int kind = 0; kind < self->level->rules->n_enemies; kind++)
    if (stage == NULL)
      add_card (self->pages, TOPIC_ENEMIES,
                (Card){.kind = kind, .health = self->level->rules->enemies[kind].hp});
    else if (dk_board_has_enemy (stage->board, kind))
      add_card (self->pages, TOPIC_ENEMIES, enemy_card (session, kind));
  for (int kind = 0; kind < self->level->rules->n_towers; kind++)
    if (stage == NULL || self->level->rules->towers[kind].kind.obtainable)
      add_card (self->pages, TOPIC_TOWERS, (Card){kind});
  add_card (self->pages, TOPIC_ITEMS, (Card){0});
  return &self->scene;
}
