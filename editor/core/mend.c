#include "core/mend.h"

#include "check/cast.h"
#include "core/area.h"
#include "core/route-edit.h"
#include "model/tiles.h"

#include <glib/gi18n.h>

#define FIRST_WAVE_ENEMIES 6
/* At one click. */
#define MOST_MENDS 500

static gboolean
has_route (DkDocument *document)
{
  return dk_document_get_routes (document)->routes->len > 0;
}

static gboolean
has_walked_route (DkDocument *document)
{
  return has_route (document) && dk_routes_get (dk_document_get_routes (document), 0)->length > 1;
}

static gboolean
has_home (DkDocument *document)
{
  return dk_document_get_routes (document)->homes->len > 0;
}

static int
first_spawn (DkDocument *document)
{
  return dk_routes_get (dk_document_get_routes (document), 0)->spawn;
}

static DkWaves *
copy_waves (DkDocument *document)
{
  return dk_waves_copy (dk_document_get_level (document)->waves);
}

static gboolean
place_home (DkDocument *document, DkProblem problem)
{
  dk_document_set_cell (document, DK_LAYER_FLAG,
                        dk_routes_get (dk_document_get_routes (document), 0)->last, DK_FLAG_HOME);
  return TRUE;
}

static gboolean
renumber_spawn (DkDocument *document, DkProblem problem)
{
  dk_document_set_cell (document, DK_LAYER_FLAG, problem.cell,
                        dk_routes_free_spawn (dk_document_get_routes (document)));
  return TRUE;
}

static gboolean
join_route (DkDocument *document, DkProblem problem)
{
  return dk_route_join (document, (DkRoute){.last = problem.cell});
}

static gboolean
remove_strays (DkDocument *document, DkProblem problem)
{
  dk_route_remove_strays (document, NULL);
  return TRUE;
}

static gboolean
erase_unknown_tiles (DkDocument *document, DkProblem problem)
{
  const DkLevel *level = dk_document_get_level (document);
  DkRegion all = dk_region_of_map (level->map);
  int count = dk_level_count_tiles (level);

  for (int layer = DK_LAYER_TERRAIN; layer <= DK_LAYER_DECORATION; layer++)
    DK_REGION_FOREACH (cell, all)
      if (dk_map_get (level->map, layer, cell) >= count)
        dk_document_set_cell (document, layer, cell, dk_layer_blank (layer));
  return TRUE;
}

static gboolean
clear_routes (DkDocument *document, DkProblem problem)
{
  const DkMap *map = dk_document_get_level (document)->map;
  g_autoptr (GArray) cells = g_array_copy (dk_document_get_routes (document)->cells);

  for (guint i = 0; i < cells->len; i++) {
    const DkCell cell = dk_map_cell (map, g_array_index (cells, gint32, i));

    if (dk_map_get (map, DK_LAYER_FLAG, cell) < 0 && dk_map_get_code (map, cell) != DK_WAY_TUNNEL &&
        dk_tile_is_obstacle (dk_map_get (map, DK_LAYER_DECORATION, cell)))
      dk_document_set_cell (document, DK_LAYER_DECORATION, cell, -1);
  }
  return TRUE;
}

/* Shares and tunnels that the map did not take, or the branch of a wave's enemies. */
static gboolean
drop_unused_way (DkDocument *document, DkProblem problem)
{
  if (problem.file == DK_FILE_CONFIG) {
    DkConfig *config = dk_config_copy (dk_document_get_level (document)->config);

    dk_config_set (config, dk_property_find (DK_SECTION_LEVEL, strchr (problem.key, '.') + 1), NULL,
                   NULL);
    dk_document_set_config (document, config);
    return TRUE;
  }

  DkWaves *waves = copy_waves (document);
  const DkWave *wave = dk_waves_get (waves, problem.wave);
  const DkSpawn lost = *dk_wave_spawn (wave, problem.spawn);
  for (guint i = 0; i < wave->spawns->len; i++)
    if (dk_wave_spawn (wave, i)->point == lost.point &&
        dk_wave_spawn (wave, i)->branch == lost.branch)
      dk_wave_spawn (wave, i)->branch = DK_DIRECTION_NONE;
  dk_document_set_waves (document, waves);
  return TRUE;
}

static gboolean
add_wave (DkDocument *document, DkProblem problem)
{
  const DkRules *rules = dk_document_get_level (document)->rules;
  const DkRoutes *routes = dk_document_get_routes (document);
  DkWaves *waves = copy_waves (document);
  DkWave *wave = dk_waves_insert (waves, -1, NULL);
  int kind = dk_rules_find_enemy (rules, rules->level.mode == DK_MODE_GARDEN ? "walker" : "slim");

  wave->interval = 5;
  wave->rewards = 50;
  for (int i = 0; i < FIRST_WAVE_ENEMIES; i++)
    dk_wave_add_spawn (wave, i > 0 ? 2 : 0, dk_routes_get (routes, i % routes->routes->len)->spawn,
                       dk_name_in_waves (rules->enemies[MAX (kind, 0)].kind.key));
  dk_document_set_waves (document, waves);
  return TRUE;
}

static gboolean
remove_wave (DkDocument *document, DkProblem problem)
{
  dk_document_set_waves (document, g_array_remove_index (copy_waves (document), problem.wave));
  return TRUE;
}

static gboolean
move_enemies (DkDocument *document, DkProblem problem)
{
  DkWaves *waves = copy_waves (document);
  int lost = dk_wave_spawn (dk_waves_get (waves, problem.wave), problem.spawn)->point;

  for (guint w = 0; w < waves->len; w++) {
    const DkWave *wave = dk_waves_get (waves, w);

    for (guint i = 0; i < wave->spawns->len; i++)
      if (dk_wave_spawn (wave, i)->point == lost)
        dk_wave_spawn (wave, i)->point = first_spawn (document);
  }
  dk_document_set_waves (document, waves);
  return TRUE;
}

/* Gives an unused spawn point its share of every wave. */
static gboolean
share_enemies (DkDocument *document, DkProblem problem)
{
  DkWaves *waves = copy_waves (document);
  guint n_routes = dk_document_get_routes (document)->routes->len;
  int point = dk_map_get (dk_document_get_level (document)->map, DK_LAYER_FLAG, problem.cell);
  guint own = 0;

  while (own + 1 < n_routes &&
         dk_routes_get (dk_document_get_routes (document), own)->spawn != point)
    own++;
  for (guint w = 0; w < waves->len; w++) {
    const DkWave *wave = dk_waves_get (waves, w);

    for (guint i = own; i < wave->spawns->len; i += n_routes)
      dk_wave_spawn (wave, i)->point = point;
  }
  dk_document_set_waves (document, waves);
  return TRUE;
}

static gboolean
give_attacks (DkDocument *document, DkProblem problem)
{
  const DkLevel *level = dk_document_get_level (document);
  g_autofree gboolean *appears = dk_cast_list_enemies (level);
  DkConfig *config = dk_config_copy (level->config);

  for (int i = 0; i < level->rules->n_enemies; i++)
    if (appears[i] && dk_enemy_kind_walks_through (&level->rules->enemies[i]))
      dk_config_set (config, dk_property_find (DK_SECTION_ENEMY, "attack_interval"),
                     level->rules->enemies[i].kind.key, g_variant_new_double (1));
  dk_document_set_config (document, config);
  return TRUE;
}

static const struct {
  const char *label;
  gboolean (*mend) (DkDocument *document, DkProblem problem);
  gboolean (*possible) (DkDocument *document); /* NULL for always */
} mends[DK_PROBLEM_NOT_CLASSIC + 1] = {
    [DK_PROBLEM_NO_HOME] = {N_ ("Place at Route’s End"), place_home, has_walked_route},
    [DK_PROBLEM_DUPLICATE_SPAWN] = {N_ ("Renumber"), renumber_spawn},
    [DK_PROBLEM_DEAD_END] = {N_ ("Lead Home"), join_route, has_home},
    [DK_PROBLEM_LOOP] = {N_ ("Lead Home"), join_route, has_home},
    [DK_PROBLEM_LEAVES_MAP] = {N_ ("Lead Home"), join_route, has_home},
    [DK_PROBLEM_NO_WAVES] = {N_ ("Add a First Wave"), add_wave, has_route},
    [DK_PROBLEM_UNKNOWN_SPAWN_POINT] = {N_ ("Use First Spawn Point"), move_enemies, has_route},
    [DK_PROBLEM_UNUSED_SPAWN] = {N_ ("Share the Enemies"), share_enemies},
    [DK_PROBLEM_STRAY_ARROW] = {N_ ("Erase Stray Arrows"), remove_strays},
    [DK_PROBLEM_EMPTY_WAVE] = {N_ ("Remove the Wave"), remove_wave},
    [DK_PROBLEM_UNKNOWN_TILE] = {N_ ("Erase Unknown Tiles"), erase_unknown_tiles},
    [DK_PROBLEM_OBSTACLE] = {N_ ("Clear the Routes"), clear_routes},
    [DK_PROBLEM_UNUSED_WAY] = {N_ ("Remove What Is Unused"), drop_unused_way},
    [DK_PROBLEM_WALKS_THROUGH] = {N_ ("Make Walkers Attack"), give_attacks},
};

const char *
dk_mend_label (DkDocument *document, const DkProblem *problem)
{
  gboolean (*possible) (DkDocument * document) = mends[problem->code].possible;

  if (mends[problem->code].mend == NULL || (possible != NULL && !possible (document)))
    return NULL;
  return _ (mends[problem->code].label);
}

/* The first problem of @code that has not been @tried. */
static const DkProblem *
find_like (DkDocument *document, DkProblemCode code, GHashTable *tried)
{
  const GPtrArray *problems = dk_document_get_problems (document);

  for (guint i = 0; i < problems->len; i++) {
    const DkProblem *problem = problems->pdata[i];

    if (problem->code != code || dk_mend_label (document, problem) == NULL)
      continue;

    g_autofree char *line = dk_problem_to_line (problem, "");
    /* Once a wave is removed, the next one has its number. */
    if (g_hash_table_add (
            tried, g_strdup_printf ("%u %s", dk_document_get_level (document)->waves->len, line)))
      return problem;
  }
  return NULL;
}

gboolean
dk_mend (DkDocument *document, const DkProblem *problem)
{
  g_autoptr (GHashTable) tried = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const DkProblemCode code = problem->code;
  gboolean mended = FALSE;

  dk_document_name_next (document, dk_mend_label (document, problem));
  dk_document_begin (document);
  while (g_hash_table_size (tried) < MOST_MENDS &&
         (problem = find_like (document, code, tried)) != NULL) {
    /* By value, because the first edit frees the document's problems. */
    mended |= mends[code].mend (document, *problem);
    dk_document_flush (document);
  }
  dk_document_end (document);
  return mended;
}
