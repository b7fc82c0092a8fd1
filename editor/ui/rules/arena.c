#include "ui/rules/arena.h"

#include "art/sprite.h"
#include "sim/inspect.h"
#include "sim/proving.h"
#include "ui/widgets/gallery.h"
#include "ui/widgets/number.h"
#include "ui/widgets/portraits.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define TILES 8.0
#define HEIGHT 120
#define FRAME_TICKS 3
#define ARC_TICKS 9
/* It rests after this long without a change, so that an idle editor draws nothing. */
#define RUN_TICKS (30 * DK_TICKS_PER_SECOND)

struct _DkArenaView {
  GtkBox parent_instance;

  DkRulesEditor *editor;
  const char *tower_key;
  int tower, enemy, level;
  DkBoard *ground;
  DkSim *sim; /* NULL while the rules have errors */
  GArray *events;
  DkSprite *tower_sheet, *enemy_sheet, *soldier_sheet;
  int soldier_look; /* that `soldier_sheet` shows */
  guint source;

  GtkWidget *stage, *chooser, *figures;
};

G_DEFINE_FINAL_TYPE (DkArenaView, dk_arena_view, GTK_TYPE_BOX)

static void
draw_enemy (DkArenaView *self, cairo_t *cr, int slot, int step)
{
  const DkRules *rules = dk_board_get_level (self->ground)->rules;
  DkEnemyInfo enemy;

  if (!dk_sim_get_enemy (self->sim, slot, 0, &enemy) || fabs (enemy.x - DK_PROVING_CELL.x) > TILES)
    return;
  dk_sprite_paint (self->enemy_sheet, cr, step + slot, dk_sprite_row (enemy.facing), enemy.x,
                   enemy.y - 0.1, 1.1 * self->enemy_sheet->size);

  const DkEffectsInfo effects = dk_sim_get_effects (self->sim, DK_SIDE_ENEMIES, slot);
  for (int i = 0; i < effects.count; i++) {
    GdkPaintable *badge = dk_portrait_of_sprite (self->editor->level, DK_SECTION_EFFECT,
                                                 rules->effects[effects.items[i].kind].kind.sprite);
    GtkSnapshot *snapshot = gtk_snapshot_new ();

    gtk_snapshot_translate (snapshot,
                            &GRAPHENE_POINT_INIT (enemy.x - 0.2 + 0.4 * i, enemy.y + 0.3));
    gdk_paintable_snapshot (badge, snapshot, 0.42, 0.42);

    GskRenderNode *node = gtk_snapshot_free_to_node (snapshot);
    gsk_render_node_draw (node, cr);
    gsk_render_node_unref (node);
  }
}

static void
draw_attacks (DkArenaView *self, cairo_t *cr)
{
  DkShotInfo shot;

  cairo_set_source_rgb (cr, 1, 0.95, 0.6);
  cairo_set_line_width (cr, 0.06);
  for (int slot = 0; slot < dk_sim_shot_slots (self->sim); slot++)
    if (dk_sim_get_shot (self->sim, slot, 0, &shot)) {
      cairo_arc (cr, shot.x, shot.y, 0.1, 0, 2 * G_PI);
      cairo_fill (cr);
    }
  for (guint i = 0; i < self->events->len; i++) {
    const DkEvent *event = &g_array_index (self->events, DkEvent, i);

    if (event->type == DK_EVENT_ARC) {
      cairo_move_to (cr, event->x, event->y);
      cairo_line_to (cr, event->to_x, event->to_y);
    } else if (event->type == DK_EVENT_EXPLOSION) {
      cairo_arc (cr, event->x, event->y, event->amount, 0, 2 * G_PI);
    }
    cairo_stroke (cr);
  }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  DkArenaView *self = user_data;
  DkSoldierInfo soldier;
  DkTowerInfo tower;

  cairo_set_source_rgb (cr, 0.49, 0.75, 0.36);
  cairo_paint (cr);
  cairo_scale (cr, width / TILES, width / TILES);
  cairo_translate (cr, TILES / 2 - DK_PROVING_CELL.x - 0.5, -0.3);
  cairo_set_source_rgb (cr, 0.85, 0.72, 0.5);
  cairo_rectangle (cr, 0, DK_PROVING_CELL.y + 1, DK_PROVING_WIDTH, 1);
  cairo_fill (cr);
  if (self->sim == NULL || !dk_sim_get_tower (self->sim, 0, &tower))
    return;

  const int now = dk_sim_status (self->sim)->tick, step = now / 10;
  const DkSpriteFrame frame =
      dk_sprite_tower_frame (self->tower_sheet, self->level, tower.angle, tower.acted_at, now);
  dk_sprite_paint (self->tower_sheet, cr, frame.column, frame.row, tower.cell.x + 0.5,
                   tower.cell.y + 0.4, 1.2 * self->tower_sheet->size);
  for (int slot = 0; slot < dk_sim_enemy_slots (self->sim); slot++)
    draw_enemy (self, cr, slot, step);
  for (int slot = 0; slot < dk_sim_soldier_slots (self->sim); slot++)
    if (dk_sim_get_soldier (self->sim, slot, 0, &soldier))
      dk_sprite_paint (self->soldier_sheet, cr,
                       dk_sprite_soldier_column (soldier.walking, soldier.fighting, step + slot),
                       dk_sprite_row (soldier.facing), soldier.x, soldier.y - 0.1,
                       self->soldier_sheet->size);
  draw_attacks (self, cr);
}

static gboolean
on_frame (gpointer user_data)
{
  DkArenaView *self = user_data;
  guint old = 0;

  if (self->sim == NULL || dk_sim_status (self->sim)->tick > RUN_TICKS ||
      !gtk_widget_get_mapped (self->stage)) {
    self->source = 0;
    return G_SOURCE_REMOVE;
  }
  dk_proving_advance (self->sim, self->enemy, FRAME_TICKS);
  while (old < self->events->len && g_array_index (self->events, DkEvent, old).tick <
                                        dk_sim_status (self->sim)->tick - ARC_TICKS)
    old++;
  g_array_remove_range (self->events, 0, old);
  gtk_widget_queue_draw (self->stage);
  return G_SOURCE_CONTINUE;
}

static void
run (DkArenaView *self)
{
  gboolean animates = FALSE;

  g_object_get (gtk_widget_get_settings (self->stage), "gtk-enable-animations", &animates, NULL);
  g_clear_pointer (&self->sim, dk_sim_free);
  g_array_set_size (self->events, 0);
  gtk_widget_queue_draw (self->stage);
  if (self->ground == NULL)
    return;
  self->sim = dk_proving_start (self->ground, self->tower, self->level, self->enemy);
  dk_proving_advance (self->sim, self->enemy, DK_TICKS_PER_SECOND);
  dk_sim_listen (self->sim, self->events);
  if (animates && self->source == 0)
    self->source = g_timeout_add (1000 * FRAME_TICKS / DK_TICKS_PER_SECOND, on_frame, self);
}

static void
show_figures (DkArenaView *self, const DkTowerKind *kind)
{
  const DkWorth worth = dk_proving_measure (self->ground, self->tower, self->level, self->enemy);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, _ ("%.1f damage a second\n%.2f a second for each coin"), worth.fire,
                   worth.fire / MAX (1, kind->cost[self->level]));
  if (fabsf (worth.help) >= 0.05F)
    g_string_append_printf (text, _ ("\nA tower beside it deals %+.0f%%"), 100 * worth.help);
  gtk_label_set_text (GTK_LABEL (self->figures), text->str);
}

static void
forget (DkArenaView *self)
{
  g_clear_pointer (&self->sim, dk_sim_free);
  g_clear_pointer (&self->ground, dk_board_unref);
  g_clear_pointer (&self->tower_sheet, dk_sprite_free);
  g_clear_pointer (&self->enemy_sheet, dk_sprite_free);
  g_clear_pointer (&self->soldier_sheet, dk_sprite_free);
}

/* Sheets take long to read, so they stay while their names do. */
static void
fetch_sheet (DkArenaView *self, DkSprite **sheet, DkSection section, const DkKind *kind)
{
  const char *key = dk_section_key (section);

  if (*sheet != NULL && g_strcmp0 (g_object_get_data (G_OBJECT (self), key), kind->sprite) == 0)
    return;
  dk_sprite_free (*sheet);
  *sheet = dk_sprite_load_kind (self->editor->level, section, kind);
  g_object_set_data_full (G_OBJECT (self), key, g_strdup (kind->sprite), g_free);
}

static void
fetch_soldier_sheet (DkArenaView *self, const DkTowerKind *tower)
{
  const int look = DK_RECORD (DkSoldiers, tower->soldiers, 0)->look;

  if (self->soldier_sheet != NULL && self->soldier_look == look)
    return;
  dk_sprite_free (self->soldier_sheet);
  self->soldier_sheet = dk_sprite_load_soldier (tower);
  self->soldier_look = look;
}

static void
refresh (DkArenaView *self)
{
  const DkLevel *level = self->editor->level;

  g_clear_pointer (&self->ground, dk_board_unref);
  self->tower = dk_rules_find_tower (level->rules, self->tower_key);
  self->enemy = MIN (self->enemy, level->rules->n_enemies - 1);
  self->ground = self->tower >= 0 ? dk_proving_new_checked (level) : NULL;
  gtk_label_set_text (GTK_LABEL (self->figures), _ ("It runs once the rules have no errors."));
  if (self->ground != NULL) {
    const DkTowerKind *tower = &level->rules->towers[self->tower];
    const DkKind *enemy = &level->rules->enemies[self->enemy].kind;

    fetch_sheet (self, &self->tower_sheet, DK_SECTION_TOWER, &tower->kind);
    fetch_sheet (self, &self->enemy_sheet, DK_SECTION_ENEMY, enemy);
    if (tower->soldiers.count > 0)
      fetch_soldier_sheet (self, tower);
    dk_gallery_show_choice (GTK_MENU_BUTTON (self->chooser),
                            dk_portrait_of_sprite (level, DK_SECTION_ENEMY, enemy->sprite),
                            dk_kind_label (enemy));
    show_figures (self, tower);
  }
  run (self);
}

static int
count_enemies (gpointer self)
{
  return DK_ARENA_VIEW (self)->editor->level->rules->n_enemies;
}

static void
show_enemy (gpointer self, int index, GtkImage *image, GtkLabel *label)
{
  dk_gallery_show_kind (DK_ARENA_VIEW (self)->editor->level, DK_SECTION_ENEMY, index, image, label);
}

static void
on_enemy_picked (gpointer self, int index)
{
  DK_ARENA_VIEW (self)->enemy = index;
  refresh (self);
}

static void
on_level (gpointer self, double value, GtkWidget *spin)
{
  DK_ARENA_VIEW (self)->level = (int) CLAMP (value, 1, DK_N_LEVELS) - 1;
  refresh (self);
}

static void
dk_arena_view_dispose (GObject *object)
{
  DkArenaView *self = DK_ARENA_VIEW (object);

  g_clear_handle_id (&self->source, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->editor, self);
  G_OBJECT_CLASS (dk_arena_view_parent_class)->dispose (object);
}

static void
dk_arena_view_finalize (GObject *object)
{
  forget (DK_ARENA_VIEW (object));
  g_array_unref (DK_ARENA_VIEW (object)->events);
  g_object_unref (DK_ARENA_VIEW (object)->editor);
  G_OBJECT_CLASS (dk_arena_view_parent_class)->finalize (object);
}

static void
dk_arena_view_class_init (DkArenaViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = dk_arena_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = dk_arena_view_finalize;
}

static void
dk_arena_view_init (DkArenaView *self)
{
  static const DkGallerySource enemies = {count_enemies, show_enemy, on_enemy_picked};
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *spin = dk_number_bind (g_object_new (GTK_TYPE_SPIN_BUTTON, "width-chars", 2, NULL),
                                    _ ("The tower’s level"),
                                    (DkNumberRange){1, DK_N_LEVELS, 1, TRUE}, on_level, self);
  GtkGesture *click = gtk_gesture_click_new ();

  self->events = g_array_new (FALSE, FALSE, sizeof (DkEvent));
  self->stage = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", HEIGHT, "tooltip-text",
                              _ ("Click to Run It Again"), NULL);
  self->chooser = gtk_menu_button_new ();
  self->figures = dk_text_new ("", NULL);
  gtk_widget_set_name (self->figures, "arena.figures");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->stage), draw, self, NULL);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (run), self);
  g_signal_connect_swapped (self->stage, "map", G_CALLBACK (run), self);
  gtk_widget_add_controller (self->stage, GTK_EVENT_CONTROLLER (click));
  dk_gallery_bind (GTK_MENU_BUTTON (self->chooser), _ ("Enemy in the Arena"), &enemies, self);
  dk_number_show (spin, 1);
  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "label", _ ("The tower’s level"),
                                               "hexpand", TRUE, "xalign", 0.0, NULL));
  gtk_box_append (GTK_BOX (row), spin);
  gtk_box_append (GTK_BOX (self), dk_text_new (_ ("Arena"), "heading"));
  gtk_box_append (GTK_BOX (self), self->stage);
  gtk_box_append (GTK_BOX (self), self->chooser);
  gtk_box_append (GTK_BOX (self), row);
  gtk_box_append (GTK_BOX (self), self->figures);
}

GtkWidget *
dk_arena_view_new (DkRulesEditor *editor, const char *tower)
{
  DkArenaView *self = g_object_new (DK_TYPE_ARENA_VIEW, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 6, NULL);

  self->editor = g_object_ref (editor);
  self->tower_key = tower;
  g_signal_connect_swapped (editor, "changed", G_CALLBACK (refresh), self);
  refresh (self);
  return GTK_WIDGET (self);
}
