#include "check/cast.h"

typedef struct {
  const DkRules *rules;
  gboolean *appears;
} Cast;

static void
enlist (int kind, gpointer data)
{
  Cast *cast = data;

  if (kind < 0 || cast->appears[kind])
    return;
  cast->appears[kind] = TRUE;
  dk_enemy_kind_visit_offspring (&cast->rules->enemies[kind], enlist, cast);
}

void
dk_cast_mark_family (const DkRules *rules, int kind, gboolean *marks)
{
  enlist (kind, &(Cast){rules, marks});
}

gboolean *
dk_cast_list_enemies (const DkLevel *level)
{
  const DkRules *rules = level->rules;
  g_autoptr (GHashTable) met = g_hash_table_new (NULL, NULL);
  Cast cast = {rules, g_new0 (gboolean, rules->n_enemies)};

  for (guint w = 0; w < level->waves->len; w++) {
    const DkWave *wave = dk_waves_get (level->waves, w);

    for (guint i = 0; i < wave->spawns->len; i++)
      if (g_hash_table_add (met, (gpointer) dk_wave_spawn (wave, i)->enemy))
        enlist (dk_rules_find_spawned (rules, dk_wave_spawn (wave, i)->enemy), &cast);
  }
  for (int i = 0; rules->level.endless && i < rules->level.endless_enemies.count; i++)
    enlist (rules->level.endless_enemies.kinds[i], &cast);
  DK_FOR_DEEDS (deed, rules->level.events)
    if (deed->action == DK_DEED_SPAWN)
      enlist (deed->enemy.kind, &cast);
  return cast.appears;
}
