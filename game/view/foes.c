#include "view/foes.h"

#include "view/decor.h"
#include "view/effects.h"
#include "view/parts.h"

#include <math.h>

#define FROST_TINT 0x8fdcff
#define MAX_BOSS_BARS 3
/* How far from the road's middle a walker may be drawn, in tiles. */
#define SPREAD 0.27

static const DkColour rank_colours[] = {0, DK_GOLD, 0xff7a2e, 0xff3355};

int
dk_foe_rank (const DkField *field, int kind, double health)
{
  const double times = health / field->session->stage->level->rules->enemies[kind].hp;

  return (times >= 1.75) + (times >= 3) + (times >= 6);
}

void
dk_draw_rank (DkCanvas *canvas, int rank, double x, double y, double size)
{
  if (rank == 0)
    return;

  const int side = MAX ((int) (size * canvas->scale), 4);
  const guint64 key = dk_key (dk_key (g_str_hash ("rank"), rank), side);
  const DkPicture *picture = dk_canvas_find (canvas, key);

  if (picture == NULL) {
    cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, 2 * side);
    cairo_t *cr = cairo_create (surface);

    cairo_scale (cr, side, side);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
    for (int i = 0; i < rank; i++) {
      cairo_move_to (cr, 0.22, 1.1 + 0.36 * (i - (rank - 1) / 2.0));
      cairo_rel_line_to (cr, 0.28, -0.22);
      cairo_rel_line_to (cr, 0.28, 0.22);
    }
    dk_set_colour (cr, DK_INK);
    cairo_set_line_width (cr, 0.4);
    cairo_stroke_preserve (cr);
    dk_set_colour (cr, rank_colours[rank]);
    cairo_set_line_width (cr, 0.2);
    cairo_stroke (cr);
    cairo_destroy (cr);
    picture = dk_canvas_keep (canvas, key, surface, -side / 2, -side);
  }
  dk_canvas_stamp (canvas, picture, x, y, 1);
}

/* Each keeps to its own side of the road, so that a crowd can be counted. Returns its rank. */
static int
get_foe (const DkField *field, int slot, DkEnemyInfo *enemy)
{
  const DkSession *session = field->session;

  dk_sim_get_enemy (session->sim, slot, session->ahead, enemy);
  enemy->y -= 0.12;
  if (session->rules->enemies[enemy->kind].boss)
    return 0;

  const double spread = dk_session_is_garden (session) ? SPREAD / 2 : SPREAD;
  enemy->x += spread * ((int) (enemy->id * 2 % 5) - 2) / 2;
  enemy->y += spread * ((int) (enemy->id * 3 % 7) - 3) / 3;
  return dk_foe_rank (field, enemy->kind, enemy->max_hp);
}

static double
size_of (const DkField *field, int kind, int rank)
{
  return dk_enemy_size (field, kind) * (1 + 0.09 * rank);
}

void
dk_draw_foe (DkField *field, int slot)
{
  DkEnemyInfo enemy;
  const int rank = get_foe (field, slot, &enemy);
  const DkEnemyKind *kind = &field->session->rules->enemies[enemy.kind];
  const DkPoint at = dk_camera_to_view (&field->camera, enemy.x, enemy.y);
  DkPose pose = {
      (dk_field_beat (field,
                      enemy.biting || kind->flying ? 9 : CLAMP (3 + kind->speed * 4, 4, 12)) +
       (int) (enemy.id % 4)) %
          4,
      dk_sprite_row (enemy.facing),
      size_of (field, enemy.kind, rank),
      .faded = enemy.unseen ? 0.6 : 0,
  };

  if (slot < (int) field->hit_at->len)
    pose.tint = dk_effects_flash (field, g_array_index (field->hit_at, double, slot), DK_WHITE);
  if (pose.tint == 0 && enemy.slowed)
    pose.tint = dk_fade (FROST_TINT, 0.4);

  dk_sheet_draw (field->canvas, dk_view_cast_enemy (field->cast, enemy.kind), at.x, at.y, pose);
  if (enemy.burning && dk_field_is_detailed (field))
    dk_field_stamp (field, "fx-burn", enemy.x, enemy.y,
                    (DkPose){dk_field_beat (field, 12) + slot, .size = 0.9});
  if (enemy.slowed && dk_field_is_detailed (field))
    dk_field_stamp (field, "fx-frost", enemy.x, enemy.y + 0.3, (DkPose){2, .size = 0.5});
}

void
dk_draw_foe_marks (DkField *field, int slot)
{
  DkEnemyInfo enemy;
  const int rank = get_foe (field, slot, &enemy);
  const double share = enemy.hp / enemy.max_hp;
  const double top = enemy.y - 0.38 * size_of (field, enemy.kind, rank) / field->camera.tile;
  const DkPoint corner = dk_camera_to_view (&field->camera, enemy.x - 0.46, top);

  dk_draw_badges (field, DK_SIDE_ENEMIES, slot, enemy.x, top - 0.28);
  dk_draw_rank (field->canvas, rank, corner.x, corner.y, MIN (field->camera.tile * 0.36, 24));
  if (share < 1 && !field->session->rules->enemies[enemy.kind].boss)
    dk_field_draw_bar (field, enemy.x, top, 0.7, share,
                       share > 0.5    ? DK_GREEN
                       : share > 0.25 ? DK_GOLD
                                      : DK_RED);
}

/* With a notch where each of its phases begins. */
static void
draw_boss_bar (DkField *field, DkRect rect, const DkEnemyInfo *boss)
{
  const DkEnemyKind *kind = &field->session->rules->enemies[boss->kind];
  const DkRect gauge = dk_rect_inset (rect, 0, 7);

  dk_fill (field->canvas, dk_rect_inset (gauge, -2, -2), rect.h, DK_GOLD);
  dk_gauge (field->canvas, gauge, boss->hp / boss->max_hp, DK_RED);
  DK_FOR_RECORDS (DkPhase, phase, kind->phases)
    if (phase->at > 0)
      dk_fill (field->canvas, (DkRect){gauge.x + gauge.w * phase->at - 1, gauge.y, 2, gauge.h}, 0,
               DK_GOLD);
  dk_view_cast_show_enemy (field->cast, field->canvas, boss->kind, 0,
                           dk_rect_around (rect.x - 8, rect.y + 18, 44, 44));
  dk_text (field->canvas, dk_kind_label (&kind->kind), rect, 16, DK_WHITE, DK_CENTRED,
           .outlined = TRUE);
}

static gboolean
has_boss_kind (const DkRules *rules)
{
  for (int kind = 0; kind < rules->n_enemies; kind++)
    if (rules->enemies[kind].boss)
      return TRUE;
  return FALSE;
}

void
dk_draw_boss_bars (DkField *field)
{
  const DkSession *session = field->session;
  const DkRect view = field->camera.view;
  DkEnemyInfo bosses[MAX_BOSS_BARS];
  int count = 0;

  if (!has_boss_kind (session->rules))
    return;
  for (int slot = 0; slot < dk_sim_enemy_slots (session->sim) && count < MAX_BOSS_BARS; slot++)
    count += dk_sim_get_enemy (session->sim, slot, 0, &bosses[count]) &&
             session->rules->enemies[bosses[count].kind].boss;
  for (int i = 0; i < count; i++) {
    const double pitch = MIN (560, (view.w - 40) / count);

    draw_boss_bar (field,
                   dk_rect_around (view.x + view.w / 2 + (i - (count - 1) / 2.0) * pitch,
                                   view.y + 24, pitch - 50, 36),
                   &bosses[i]);
  }
}
