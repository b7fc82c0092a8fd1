#include "support/workload.h"

#include "base/random.h"
#include "check/sites.h"
#include "format/level/level-store.h"
#include "format/level/plan-csv.h"
#include "model/tiles.h"
#include "model/way.h"

#define TREE 255

static DkMap *
make_map (DkWorkload workload, DkRandom *random)
{
  DkMap *map = dk_map_new (workload.width, workload.height);
  g_autoptr (GArray) road = g_array_new (FALSE, FALSE, sizeof (DkCell));
  DkCell cell = {1, 1};

  for (int i = 0; i < map->width * map->height; i++)
    dk_map_edit (map, DK_LAYER_DECORATION)[i] = dk_random_below (random, 100) < 6 ? TREE : -1;
  for (DkDirection way = DK_DIRECTION_RIGHT; way != DK_DIRECTION_NONE;
       cell = dk_cell_step (cell, way)) {
    gboolean east = (cell.y - 1) / 4 % 2 == 0, sweeping = cell.y % 4 == 1;

    if (sweeping && cell.x != (east ? map->width - 2 : 1))
      way = east ? DK_DIRECTION_RIGHT : DK_DIRECTION_LEFT;
    else
      way = sweeping && cell.y + 5 >= map->height ? DK_DIRECTION_NONE : DK_DIRECTION_DOWN;
    dk_map_set (map, DK_LAYER_TERRAIN, cell, DK_TILE_ROAD);
    dk_map_set (map, DK_LAYER_DECORATION, cell, -1);
    dk_map_set (map, DK_LAYER_DIRECTION, cell, way);
    g_array_append_val (road, cell);
  }
  for (int i = 0; i < workload.forks; i++) {
    const DkCell fork = {3 + i * 37 % (map->width - 6), 1 + 4 * (i % ((map->height - 6) / 4))};

    dk_map_set (
        map, DK_LAYER_DIRECTION, fork,
        dk_way_of_exits (dk_way_exits (dk_map_get_code (map, fork)) | DK_EXIT (DK_DIRECTION_DOWN)));
    for (int down = 1; down < 4; down++) {
      dk_map_set (map, DK_LAYER_DIRECTION, (DkCell){fork.x, fork.y + down}, DK_DIRECTION_DOWN);
      dk_map_set (map, DK_LAYER_DECORATION, (DkCell){fork.x, fork.y + down}, -1);
    }
  }
  for (int spawn = 0; spawn < workload.spawns; spawn++)
    dk_map_set (map, DK_LAYER_FLAG,
                g_array_index (road, DkCell, spawn * (road->len - 1) / workload.spawns), spawn + 1);
  dk_map_set (map, DK_LAYER_FLAG, cell, DK_FLAG_HOME);
  return map;
}

static void
set_by_level (DkLevel *level, const char *kind, const char *key, double value)
{
  dk_level_set (level, DK_SECTION_TOWER, kind, key, g_variant_new_parsed ("[%d]", value));
}

static void
add_abilities (DkLevel *level, const char *const *towers)
{
  static const char *const auras[] = {
      "[{'on': <'towers'>, 'radius': <4.0>, 'effects': <['might']>}]",
      "[{'radius': <4.0>, 'effects': <['poison']>}]",
      "[{'radius': <4.0>, 'effects': <['chill', 'poison']>}]"};

  dk_level_set (level, DK_SECTION_EFFECT, "poison", "damage", g_variant_new_double (2));
  dk_level_set (level, DK_SECTION_EFFECT, "poison", "stacking", g_variant_new_string ("stack"));
  dk_level_set (level, DK_SECTION_EFFECT, "chill", "speed", g_variant_new_double (0.8));
  dk_level_set (level, DK_SECTION_EFFECT, "might", "damage_dealt", g_variant_new_double (1.2));
  dk_level_set (level, DK_SECTION_EFFECT, "might", "range", g_variant_new_double (1.2));
  dk_level_set (level, DK_SECTION_ENEMY, "goblin", "auras",
                g_variant_new_parsed ("[{'effects': <['might']>}]"));
  for (int i = 0; i < 3; i++) {
    dk_level_set (level, DK_SECTION_TOWER, towers[i], "effects",
                  g_variant_new_parsed ("['poison']"));
    dk_level_set (level, DK_SECTION_TOWER, towers[i], "auras", g_variant_new_parsed (auras[i]));
  }
}

void
dk_workload_write (DkWorkload workload, const char *folder)
{
  static const struct {
    const char *kind;
    int share; /* in percent, with those before it */
    double hp;
  } enemies[] = {{"slim", 40, 100},
                 {"king_slim", 60, 200},
                 {"skeleton", 80, 200},
                 {"goblin", 98, 400},
                 {"goblin_priest", 100, 500}};
  static const char *const towers[] = {"archer", "axeman", "gunner"};
  DkRandom random = dk_random_seeded (1, 0);
  g_autoptr (DkLevel) level = dk_level_new (make_map (workload, &random));
  g_autoptr (DkPlan) plan = dk_plan_new ();
  g_autoptr (DkMap) taken = dk_map_new (workload.width, workload.height);
  g_autofree char *plan_path = g_build_filename (folder, "plan.csv", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (enemies); i++) {
    dk_level_set (level, DK_SECTION_ENEMY, enemies[i].kind, "hp",
                  g_variant_new_double (enemies[i].hp * workload.toughness));
    dk_level_set (level, DK_SECTION_ENEMY, enemies[i].kind, "damage", g_variant_new_double (0));
  }
  for (int i = 0; i < 3; i++) {
    set_by_level (level, towers[i], "cost", 0);
    set_by_level (level, towers[i], "interval", 1 + i);
    set_by_level (level, towers[i], "view_range", 3 + i);
  }
  set_by_level (level, "gunner", "splash_radius", 2);
  if (workload.abilities)
    add_abilities (level, towers);

  for (int i = 0; i < workload.waves; i++) {
    DkWave *wave = dk_waves_insert (level->waves, -1, NULL);

    wave->interval = 2;
    for (int n = 0; n < workload.enemies; n++) {
      int roll = dk_random_below (&random, 100), kind = 0;

      while (roll >= enemies[kind].share)
        kind++;
      dk_wave_add_spawn (wave, workload.gap, dk_random_between (&random, 1, workload.spawns),
                         dk_name_in_waves (enemies[kind].kind));
    }
  }

  while ((int) plan->commands->len < workload.towers) {
    DkCell cell = dk_map_cell (taken, dk_random_below (&random, taken->width * taken->height));

    if (dk_site_at (level, cell) == DK_SITE_GROUND && !dk_map_get (taken, DK_LAYER_NO_BUILD, cell))
      dk_plan_add (plan, (DkCommand){0, DK_ACTION_BUILD,
                                     g_intern_string (towers[dk_random_below (&random, 3)]), cell.x,
                                     cell.y});
    dk_map_set (taken, DK_LAYER_NO_BUILD, cell, TRUE);
  }

  g_autoptr (DkLevelStore) store = dk_level_save_as (level, NULL, folder, DK_SAVE_SCRATCH, NULL);
  g_assert_true (store != NULL && dk_plan_save (plan, plan_path, NULL, NULL));
}
