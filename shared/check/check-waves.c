#include "check/checker.h"

#include "base/bounds.h"
#include "check/legs.h"

#include <glib/gi18n.h>

#define MAX_INTERVAL 86400
#define MAX_REWARDS 1e7
#define MIN_HP_SCALE 0.001
#define MAX_HP_SCALE 10000

static void
place (DkProblem *problem, int wave, int spawn)
{
  if (problem != NULL) {
    problem->wave = wave;
    problem->spawn = spawn;
  }
}

#define ADD(checker, code, wave, spawn, ...)                                                       \
  place (dk_checker_admit (checker, code)                                                          \
             ? dk_problems_add ((checker)->problems, code, DK_FILE_WAVES, __VA_ARGS__)             \
             : NULL,                                                                               \
         wave, spawn)

/* Marks the routes that it uses in @used. @known holds the enemy names already looked up. */
static void
check_wave (DkChecker *checker, int index, gboolean *used, GHashTable *known)
{
  const DkWave *wave = dk_waves_get (checker->level->waves, index);

  place (dk_check_range (checker, DK_FILE_WAVES, "interval", wave->interval, 0, MAX_INTERVAL),
         index, -1);
  place (dk_check_range (checker, DK_FILE_WAVES, "rewards", wave->rewards, 0, MAX_REWARDS), index,
         -1);
  place (dk_check_range (checker, DK_FILE_WAVES, "hp_scale", wave->hp_scale, MIN_HP_SCALE,
                         MAX_HP_SCALE),
         index, -1);
  if (wave->spawns->len == 0)
    ADD (checker, DK_PROBLEM_EMPTY_WAVE, index, -1, "%s",
         _ ("This wave has no enemies. Add some, or remove it."));
  for (guint i = 0; i < wave->spawns->len; i++) {
    const DkSpawn *spawn = dk_wave_spawn (wave, i);
    const DkRoute *route = dk_routes_find (checker->routes, spawn->point);

    place (dk_check_range (checker, DK_FILE_WAVES, "interval", spawn->interval, 0, MAX_INTERVAL),
           index, i);
    if (route != NULL)
      used[route - dk_routes_get (checker->routes, 0)] = TRUE;
    else
      ADD (checker, DK_PROBLEM_UNKNOWN_SPAWN_POINT, index, i,
           _ ("The map has no spawn point %d. Place it, or move this enemy to another."),
           spawn->point);
    if (g_hash_table_contains (known, spawn->enemy))
      continue;
    if (dk_rules_find_enemy (checker->level->rules, spawn->enemy) >= 0)
      g_hash_table_add (known, (gpointer) spawn->enemy);
    else
      ADD (checker, DK_PROBLEM_UNKNOWN_ENEMY, index, i,
           _ ("There is no enemy kind “%s”. Choose another, or add it to the rules."),
           spawn->enemy);
  }
}

static void
check_branches (DkChecker *checker)
{
  g_autofree guint8 *offered = dk_legs_list_branches (checker->routes);

  for (guint w = 0; w < checker->level->waves->len; w++) {
    const DkWave *wave = dk_waves_get (checker->level->waves, w);

    for (guint i = 0; i < wave->spawns->len; i++) {
      const DkSpawn *spawn = dk_wave_spawn (wave, i);
      const DkRoute *route =
          spawn->branch != 0 ? dk_routes_find (checker->routes, spawn->point) : NULL;

      if (route != NULL && !(offered[route->first_leg] & DK_EXIT (spawn->branch))) {
        ADD (checker, DK_PROBLEM_UNUSED_WAY, w, i,
             _ ("No fork after spawn point %d has the branch that these enemies are sent down. "
                "Choose another."),
             spawn->point);
        break;
      }
    }
  }
}

void
dk_check_waves (DkChecker *checker)
{
  const DkLevel *level = checker->level;
  const DkRoutes *routes = checker->routes;
  g_autofree gboolean *used = g_new0 (gboolean, routes->routes->len);
  g_autoptr (GHashTable) known = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < level->waves->len; i++)
    check_wave (checker, i, used, known);
  if (dk_waves_count_enemies (level->waves) > DK_MAX_ENEMIES)
    ADD (checker, DK_PROBLEM_BAD_VALUE, -1, -1,
         _ ("The level has more than the limit of %d enemies. Remove some."), DK_MAX_ENEMIES);
  check_branches (checker);
  /* Endless waves come from every spawn point. */
  if (level->rules->level.endless)
    return;
  if (level->waves->len == 0) {
    ADD (checker, DK_PROBLEM_NO_WAVES, -1, -1, "%s",
         _ ("The level has no waves. Add one on the timeline."));
    return;
  }
  for (guint i = 0; i < routes->routes->len; i++) {
    const DkRoute *route = dk_routes_get (routes, i);

    if (!used[dk_routes_find (routes, route->spawn) - dk_routes_get (routes, 0)] &&
        dk_checker_admit (checker, DK_PROBLEM_UNUSED_SPAWN))
      dk_problems_add (checker->problems, DK_PROBLEM_UNUSED_SPAWN, DK_FILE_MAP,
                       _ ("No enemy comes from spawn point %d. Use it in a wave, or remove it."),
                       route->spawn)
          ->cell = route->start;
  }
}
