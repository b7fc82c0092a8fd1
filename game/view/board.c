#include "view/board.h"

#include "art/map-draw.h"
#include "view/decor.h"
#include "view/effects.h"
#include "view/foes.h"
#include "view/parts.h"

#include <math.h>

#define FADING_SECONDS 2.5

/* Scenery keeps its own pace at any speed, and rests with the game. */
static double
scenery_time (const DkField *field)
{
  return field->ui->settings->reduced_motion
             ? 0
             : dk_session_time (field->session) / field->session->speed;
}

static const DkPicture *
get_chevron (DkField *field, DkCell way, int spawn)
{
  int side = MAX ((int) (MIN (field->camera.tile, 60) * field->canvas->scale / 2), 4);
  guint64 key = dk_key (dk_key (g_str_hash ("chevron"), dk_spawn_colour (spawn)),
                        side * 16 + way.x * 3 + way.y);
  const DkPicture *picture = dk_canvas_find (field->canvas, key);

  if (picture != NULL)
    return picture;

  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  cairo_t *cr = cairo_create (surface);
  cairo_translate (cr, side / 2.0, side / 2.0);
  cairo_scale (cr, side, side);
  cairo_rotate (cr, atan2 (way.y, way.x));
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_move_to (cr, -0.12, -0.26);
  cairo_line_to (cr, 0.14, 0);
  cairo_line_to (cr, -0.12, 0.26);
  dk_set_colour (cr, DK_WHITE);
  cairo_set_line_width (cr, 0.32);
  cairo_stroke_preserve (cr);
  dk_set_colour (cr, dk_spawn_colour (spawn));
  cairo_set_line_width (cr, 0.17);
  cairo_stroke (cr);
  cairo_destroy (cr);
  return dk_canvas_keep (field->canvas, key, surface, -side / 2, -side / 2);
}

void
dk_draw_footsteps (DkField *field, const GArray *steps)
{
  const DkRoutes *routes = dk_board_get_routes (field->session->stage->board);
  const double along = fmod (scenery_time (field) * 1.2, 1);

  for (guint i = 0; i < steps->len; i++) {
    const DkFootstep *step = &g_array_index (steps, DkFootstep, i);
    DkCell way = dk_cell_step ((DkCell){0, 0}, step->way);

    if (step->way != DK_DIRECTION_NONE &&
        dk_camera_sees (&field->camera, step->cell.x, step->cell.y)) {
      DkPoint at = dk_camera_to_view (&field->camera, step->cell.x + 0.5 + way.x * along,
                                      step->cell.y + 0.5 + way.y * along);

      dk_canvas_stamp (field->canvas,
                       get_chevron (field, way, dk_routes_get (routes, step->route)->spawn), at.x,
                       at.y, 0.9);
    }
  }
}

static void
follow_events (DkField *field)
{
  const DkSession *session = field->session;
  DkLevel changed = *session->stage->level;

  if (field->changes == dk_sim_count_changes (session->sim))
    return;

  g_autoptr (DkMap) map = changed.map = dk_sim_dup_map (session->sim);
  field->changes = dk_sim_count_changes (session->sim);
  dk_terrain_free (field->terrain);
  field->terrain = dk_terrain_new (&changed, dk_board_get_routes (session->stage->board)->tunnels);
  dk_outlook_clear (&field->outlook);
  field->outlook = (DkOutlook){0};
  dk_outlook_update (&field->outlook, session);
}

void
dk_draw_ground (DkField *field)
{
  const DkSession *session = field->session;
  const DkRoutes *routes = dk_board_get_routes (session->stage->board);
  const double time = scenery_time (field);

  follow_events (field);
  dk_terrain_draw (field->terrain, field->canvas, &field->camera, time);
  dk_draw_omens (field);
  if (!field->tries_site &&
      (field->show_routes || (session->status->enemies == 0 && field->outlook.next.starts_in >= 0 &&
                              !dk_session_is_over (session))))
    dk_draw_footsteps (field, field->outlook.footsteps);
  field->tries_site = FALSE;
  for (guint i = 0; i < routes->routes->len; i++) {
    DkPoint at = dk_cell_centre (dk_routes_get (routes, i)->start);

    if (dk_camera_sees (&field->camera, at.x, at.y))
      dk_field_stamp (
          field, "portal", at.x, at.y,
          (DkPose){(int) fmod (time * 7, 4), .size = dk_session_is_garden (session) ? 0.85 : 1.25});
  }
}

static void
draw_crystal (DkField *field, int index)
{
  const DkSession *session = field->session;
  const DkRoutes *routes = dk_board_get_routes (session->stage->board);
  DkPoint at = dk_cell_centre (g_array_index (routes->homes, DkCell, index));
  double share = (double) session->status->home_hp / session->rules->level.home_hp;
  int cracks = share >= 1 ? 0 : share >= 0.5 ? 1 : share > 0 ? 2 : 3;

  dk_field_stamp (field, "crystal", at.x, at.y - 0.15,
                  (DkPose){cracks, .size = dk_session_is_garden (session) ? 0.62 : 1.1,
                           .tint = dk_effects_flash (field, field->crystal_hit_at, DK_RED)});
}

static int
plant_column (const DkField *field, int slot, const DkTowerInfo *tower)
{
  const DkTowerKind *kind = &field->session->rules->towers[tower->kind];
  int since = tower->acted_at < 0 ? G_MAXINT : field->session->status->tick - tower->acted_at;

  if (kind->damage[0] == 0 && kind->income[0] == 0 && tower->hp < tower->max_hp * 2 / 3)
    return tower->hp < tower->max_hp / 3 ? 5 : 4;
  return since < 2 * DK_RECOIL_TICKS ? 4 + since / DK_RECOIL_TICKS
                                     : (dk_field_beat (field, 5) + slot) % 4;
}

static void
draw_tower (DkField *field, int slot)
{
  DkTowerInfo tower;

  dk_sim_get_tower (field->session->sim, slot, &tower);

  const DkSheet *sheet = dk_view_cast_tower (field->cast, tower.kind);
  int level = dk_sim_get_kind (field->session->sim, tower.kind).level;
  DkPose pose = dk_view_cast_tower_pose (field->cast, tower.kind, level, field->camera.tile);
  DkPoint centre = dk_cell_centre (tower.cell);
  DkPoint at = dk_camera_to_view (&field->camera, centre.x, centre.y - 0.08);

  if (dk_sprite_is_plant (sheet->sprite))
    pose.column = plant_column (field, slot, &tower);
  else
    pose.column = dk_sprite_tower_frame (sheet->sprite, level, tower.angle, tower.acted_at,
                                         field->session->status->tick)
                      .column;
  dk_sheet_draw (field->canvas, sheet, at.x, at.y, pose);
  dk_draw_badges (field, DK_SIDE_TOWERS, slot, centre.x - 0.25, centre.y + 0.3);
  if (tower.hp < tower.max_hp)
    dk_field_draw_bar (field, centre.x, centre.y + 0.4, 0.7, tower.hp / tower.max_hp, DK_CYAN);
  if (level > 0 && field->camera.tile >= 2 * DK_DETAILED_TILE)
    dk_text (
        field->canvas, dk_format (field->canvas, "%d", level + 1),
        dk_rect_around (at.x + field->camera.tile * 0.36, at.y + field->camera.tile * 0.38, 30, 20),
        13, DK_GOLD, DK_CENTRED, .outlined = TRUE);
}

static void
draw_guard (DkField *field, int route)
{
  DkGuardInfo guard;

  dk_sim_get_guard (field->session->sim, route, field->session->ahead, &guard);
  dk_field_stamp (
      field, "plant-roller", guard.x - (guard.rolling ? 0 : 0.15),
      guard.y + (guard.rolling ? -0.05 : 0.12),
      (DkPose){guard.rolling ? dk_field_beat (field, 14) : 0, .size = guard.rolling ? 0.9 : 0.75});
}

static int
compare_actors (const void *a, const void *b)
{
  const DkActor *one = a, *other = b;

  return one->y != other->y ? (one->y > other->y ? 1 : -1) : one->index - other->index;
}

static void
enlist (DkField *field, DkPoint at, int index, void (*draw) (DkField *, int))
{
  DkActor actor = {at.y, index, draw};

  if (dk_camera_sees (&field->camera, at.x, at.y))
    g_array_append_val (field->actors, actor);
}

static void
draw_standing (DkField *field)
{
  const DkSim *sim = field->session->sim;
  const GArray *homes = dk_board_get_routes (field->session->stage->board)->homes;
  DkTowerInfo tower;
  DkEnemyInfo enemy;
  DkSoldierInfo soldier;
  DkGuardInfo guard;

  g_array_set_size (field->actors, 0);
  for (guint i = 0; i < homes->len; i++)
    enlist (field, dk_cell_centre (g_array_index (homes, DkCell, i)), (int) i, draw_crystal);
  for (int slot = 0; slot < dk_sim_tower_slots (sim); slot++)
    if (dk_sim_get_tower (sim, slot, &tower))
      enlist (field, dk_cell_centre (tower.cell), slot, draw_tower);
  for (int slot = 0; slot < dk_sim_enemy_slots (sim); slot++)
    if (dk_sim_get_enemy (sim, slot, field->session->ahead, &enemy) && !enemy.hidden)
      enlist (field, (DkPoint){enemy.x, enemy.y + 0.01}, slot, dk_draw_foe);
  for (int slot = 0; slot < dk_sim_soldier_slots (sim); slot++)
    if (dk_sim_get_soldier (sim, slot, field->session->ahead, &soldier))
      enlist (field, (DkPoint){soldier.x, soldier.y}, slot, dk_draw_soldier);
  for (int route = 0; route < (int) dk_board_get_routes (field->session->stage->board)->routes->len;
       route++)
    if (dk_sim_get_guard (sim, route, field->session->ahead, &guard))
      enlist (field, (DkPoint){guard.x, guard.y + 0.02}, route, draw_guard);
  g_array_sort (field->actors, compare_actors);

  const DkActor *actors = (const DkActor *) field->actors->data;
  for (guint i = 0; i < field->actors->len; i++)
    actors[i].draw (field, actors[i].index);
  for (guint i = 0; i < field->actors->len && dk_field_is_detailed (field); i++)
    if (actors[i].draw == dk_draw_foe)
      dk_draw_foe_marks (field, actors[i].index);
}

static void
draw_shots (DkField *field)
{
  const DkSession *session = field->session;
  DkShotInfo shot;

  for (int slot = 0; slot < dk_sim_shot_slots (session->sim); slot++) {
    if (!dk_sim_get_shot (session->sim, slot, session->ahead, &shot) ||
        !dk_camera_sees (&field->camera, shot.x, shot.y))
      continue;

    const DkTowerKind *kind = &session->rules->towers[shot.kind];
    double lob = kind->splash_radius[0] > 0 ? 2.6 * shot.progress * (1 - shot.progress) : 0;
    dk_field_stamp (field, dk_shot_look (kind)->sheet, shot.x, shot.y - 0.2 - lob,
                    (DkPose){kind->pierce ? dk_field_beat (field, 40) : dk_heading (shot.angle),
                             .size = kind->aim == DK_AIM_LANE ? 0.9 : 1.35});
  }
}

DkPoint
dk_locate_drop (const DkField *field, const DkDropInfo *drop)
{
  double t = MIN (drop->age / (drop->from_sky ? 1.6 : 0.8), 1);

  if (field->ui->settings->reduced_motion)
    t = 1;
  /* Sun that a plant has grown lies at its foot, clear of its face. */
  if (drop->kind == DK_DROP_SUN && !drop->from_sky)
    return (DkPoint){drop->x + 0.34 * t, drop->y + 0.32 * t - sin (t * G_PI) * 0.5};
  return (DkPoint){drop->x, drop->y - (drop->from_sky ? 2.5 * (1 - t) * (1 - t)
                                                      : fabs (sin (t * 3 * G_PI)) * 0.8 * (1 - t))};
}

static void
draw_drops (DkField *field)
{
  const DkSim *sim = field->session->sim;
  DkDropInfo drop;

  for (int slot = 0; slot < dk_sim_drop_slots (sim); slot++)
    if (dk_sim_get_drop (sim, slot, &drop) && dk_camera_sees (&field->camera, drop.x, drop.y)) {
      DkPoint at = dk_locate_drop (field, &drop);

      dk_field_stamp (field, drop.kind == DK_DROP_SUN ? "sun" : "coin", at.x, at.y,
                      (DkPose){(int) (drop.age * 9),
                               .size = drop.kind == DK_DROP_COIN ? 1.15
                                       : drop.from_sky           ? 0.9
                                                                 : 0.62,
                               .faded = MAX (0, 0.85 * (1 - drop.time_left / FADING_SECONDS))});
    }
}

/* Near the crystal it flies higher, so that both can be seen. */
static double
find_lift (const DkField *field, const DkDragonInfo *dragon)
{
  const DkPoint home =
      dk_cell_centre (dk_routes_get (dk_board_get_routes (field->session->stage->board), 0)->last);

  return (home.y < 2 ? -1.1 : 1.3) *
         MAX (0, 1 - hypot (dragon->x - home.x, dragon->y - home.y) / 2.5);
}

/* Where it aims, and the charge that it holds. */
static void
draw_intent (DkField *field, const DkDragonInfo *dragon)
{
  const DkPlayerRules *rules = &field->session->rules->player;
  const DkCharge *charge = rules->charge.items;
  const double reach = dragon->charged > 0 ? charge->reach : 1.5;
  const DkPoint ahead = {dragon->x + reach * dragon->aim_x, dragon->y + reach * dragon->aim_y};

  if (dragon->charged > 0) {
    DK_FOR_RECORDS (DkBlast, blast, charge->blasts)
      dk_draw_circle (field, ahead, blast->radius * dragon->charged,
                      dragon->charged < 1 ? DK_MIST : DK_CYAN);
    dk_field_stamp (
        field, "fx-charge", dragon->x, dragon->y,
        (DkPose){dk_field_beat (field, 14), .size = 0.5 + round (dragon->charged * 5) / 5});
  } else if (rules->aims && dragon->mode == DK_DRAGON_MANUAL &&
             field->session->status->enemies > 0) {
    const DkPoint at = dk_camera_to_view (&field->camera, ahead.x, ahead.y);

    dk_icon (field->canvas, "icon-aim",
             dk_rect_around (at.x, at.y, field->camera.tile / 2, field->camera.tile / 2));
  }
}

static void
draw_dragon (DkField *field)
{
  DkDragonInfo dragon;

  if (!dk_sim_get_dragon (field->session->sim, field->session->ahead, &dragon))
    return;

  gboolean down = dragon.back_in > 0;
  if (!down)
    draw_intent (field, &dragon);
  dragon.y -= find_lift (field, &dragon);
  dk_field_stamp (field, "dragon", dragon.x, dragon.y,
                  (DkPose){down ? 2 : dk_field_beat (field, 8), dk_sprite_row (dragon.facing),
                           1.05 + 0.025 * dragon.level,
                           down ? dk_fade (DK_MIST, 0.7)
                                : dk_effects_flash (field, field->dragon_hit_at, DK_RED),
                           down ? 0.45 : 0});
  if (!down && dragon.hp < dragon.max_hp)
    dk_field_draw_bar (field, dragon.x, dragon.y - 0.95, 1, dragon.hp / dragon.max_hp, DK_CYAN);
}

void
dk_draw_actors (DkField *field)
{
  draw_standing (field);
  draw_shots (field);
  draw_drops (field);
  dk_effects_draw (field, FALSE);
  draw_dragon (field);
  dk_effects_draw (field, TRUE);
}

void
dk_draw_range (DkField *field, int kind, int level, DkCell cell, DkColour colour)
{
  const DkTowerKind *tower = &field->session->rules->towers[kind];
  const int slot = dk_sim_tower_at (field->session->sim, cell);
  double range = tower->view_range[level];
  DkTowerInfo standing = {.kind = -1};

  if (slot >= 0 && dk_sim_get_tower (field->session->sim, slot, &standing) &&
      standing.kind == kind && level == dk_sim_get_kind (field->session->sim, kind).level)
    range = standing.range;
  if (standing.kind == kind && tower->soldiers.count > 0)
    dk_field_stamp (field, "icon-rally", standing.rally.x + 0.5, standing.rally.y + 0.1,
                    (DkPose){.size = 0.7});
  DK_FOR_RECORDS (DkAura, aura, tower->auras)
    dk_draw_circle (field, dk_cell_centre (cell), aura->radius, DK_CYAN);
  if (range <= 0 ||
      tower->damage[level] + tower->slow[level] + tower->effects.count + tower->soldiers.count <= 0)
    return;
  if (tower->aim == DK_AIM_CIRCLE) {
    dk_draw_circle (field, dk_cell_centre (cell), range, colour);
    return;
  }

  const DkPoint at = dk_camera_to_view (&field->camera, cell.x + 0.5, cell.y + 0.5);
  const DkCell way =
      dk_cell_step ((DkCell){0, 0}, dk_board_get_lane (field->session->stage->board, cell));
  const double tile = field->camera.tile, reach = MIN (range * tile, 4000);
  const DkRect area =
      dk_rect_around (at.x + way.x * reach / 2, at.y + way.y * reach / 2,
                      way.x != 0 ? reach : tile * 0.8, way.y != 0 ? reach : tile * 0.8);
  dk_fill (field->canvas, area, tile * 0.2, dk_fade (colour, 0.16));
  dk_stroke (field->canvas, area, tile * 0.2, 2.5, dk_fade (colour, 0.9));
}

void
dk_draw_ghost (DkField *field, int kind, DkCell cell)
{
  int level = dk_sim_get_kind (field->session->sim, kind).level;
  DkPose pose = dk_view_cast_tower_pose (field->cast, kind, level, field->camera.tile);
  DkPoint at = dk_camera_to_view (&field->camera, cell.x + 0.5, cell.y + 0.42);

  dk_draw_range (field, kind, level, cell, DK_WHITE);
  pose.faded = 0.35;
  dk_sheet_draw (field->canvas, dk_view_cast_tower (field->cast, kind), at.x, at.y, pose);
}
