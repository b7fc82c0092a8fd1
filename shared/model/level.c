#include "model/level.h"

#include "model/problem.h"
#include "model/tiles.h"

#include <math.h>

const char *const dk_default_tileset_names[] = {"tileset.png", "resources/tileset.png", NULL};

static void
free_asset (gpointer data)
{
  DkAsset *asset = data;

  g_free (asset->name);
  g_bytes_unref (asset->bytes);
  g_free (asset);
}

static gpointer
copy_asset (gconstpointer asset, gpointer unused)
{
  DkAsset *copy = g_memdup2 (asset, sizeof (DkAsset));

  copy->name = g_strdup (copy->name);
  g_bytes_ref (copy->bytes);
  return copy;
}

DkLevel *
dk_level_new (DkMap *map)
{
  DkLevel *level = g_new (DkLevel, 1);

  *level = (DkLevel){map,
                     dk_waves_new (),
                     dk_config_new (),
                     dk_config_new (),
                     dk_rules_new (NULL, NULL),
                     g_ptr_array_new_with_free_func (free_asset),
                     dk_problems_new ()};
  return level;
}

DkLevel *
dk_level_copy (const DkLevel *level)
{
  DkLevel *copy = g_new (DkLevel, 1);

  *copy = (DkLevel){dk_map_copy (level->map),
                    dk_waves_copy (level->waves),
                    dk_config_copy (level->config),
                    dk_config_copy (level->inherited),
                    dk_rules_ref (level->rules),
                    g_ptr_array_copy (level->assets, copy_asset, NULL),
                    dk_problems_new ()};
  dk_problems_add_copies (copy->notes, level->notes);
  return copy;
}

void
dk_level_free (DkLevel *level)
{
  if (level == NULL)
    return;
  dk_map_free (level->map);
  g_array_unref (level->waves);
  dk_config_free (level->config);
  dk_config_free (level->inherited);
  dk_rules_unref (level->rules);
  g_ptr_array_unref (level->assets);
  g_ptr_array_unref (level->notes);
  g_free (level);
}

void
dk_level_set_terms (DkLevel *level, DkTerms terms)
{
  dk_rules_unref (level->rules);
  level->rules = dk_rules_new_on_terms (level->inherited, level->config, terms);
}

static void
resolve_rules (DkLevel *level)
{
  dk_level_set_terms (level, level->rules->terms);
}

void
dk_level_set_map (DkLevel *level, DkMap *map)
{
  dk_map_free (level->map);
  level->map = map;
}

void
dk_level_set_waves (DkLevel *level, DkWaves *waves)
{
  g_array_unref (level->waves);
  level->waves = waves;
}

void
dk_level_set_config (DkLevel *level, DkConfig *config)
{
  dk_config_free (level->config);
  level->config = config;
  resolve_rules (level);
}

void
dk_level_set_inherited (DkLevel *level, DkConfig *inherited)
{
  dk_config_free (level->inherited);
  level->inherited = inherited;
  resolve_rules (level);
}

void
dk_level_set (DkLevel *level, DkSection section, const char *kind, const char *key, GVariant *value)
{
  dk_config_set (level->config, dk_property_find (section, key), kind, value);
  resolve_rules (level);
}

void
dk_level_set_engine (DkLevel *level, DkEngine engine)
{
  if (level->rules->level.engine == engine)
    return;
  dk_config_set_engine (level->inherited, level->config, engine);
  resolve_rules (level);
}

void
dk_level_make_classic (DkLevel *level)
{
  for (guint w = 0; w < level->waves->len; w++) {
    DkWave *wave = dk_waves_get (level->waves, w);

    wave->rewards = dk_level_wave_coins (level, wave);
    wave->hp_scale = 1;
    wave->timed = FALSE;
  }
  dk_level_set_engine (level, DK_ENGINE_CLASSIC);
}

void
dk_level_detach (DkLevel *level)
{
  dk_level_set_config (level, dk_config_merge (level->inherited, level->config));
  dk_level_set_inherited (level, dk_config_new ());
  for (guint i = 0; i < level->assets->len; i++)
    ((DkAsset *) level->assets->pdata[i])->inherited = FALSE;
}

void
dk_level_drop_inherited (DkLevel *level)
{
  dk_level_set_inherited (level, dk_config_new ());
  for (guint i = level->assets->len; i-- > 0;)
    if (((DkAsset *) level->assets->pdata[i])->inherited)
      g_ptr_array_remove_index (level->assets, i);
}

DkAsset *
dk_level_add_asset (DkLevel *level, const char *name, GBytes *bytes)
{
  DkAsset *asset = copy_asset (&(DkAsset){(char *) name, bytes}, NULL);

  g_ptr_array_remove (level->assets, (gpointer) dk_level_find_asset (level, name));
  g_ptr_array_add (level->assets, asset);
  return asset;
}

const DkAsset *
dk_level_find_asset (const DkLevel *level, const char *name)
{
  for (guint i = 0; i < level->assets->len; i++)
    if (g_str_equal (((DkAsset *) level->assets->pdata[i])->name, name))
      return level->assets->pdata[i];
  return NULL;
}

const DkAsset *
dk_level_tileset (const DkLevel *level)
{
  const DkAsset *found = NULL;

  if (*level->rules->level.tileset != '\0')
    return dk_level_find_asset (level, level->rules->level.tileset);
  for (const char *const *name = dk_default_tileset_names; *name != NULL; name++) {
    const DkAsset *asset = dk_level_find_asset (level, *name);

    if (asset != NULL && (found == NULL || (found->inherited && !asset->inherited)))
      found = asset;
  }
  return found;
}

guint64
dk_level_tileset_id (const DkLevel *level)
{
  const DkAsset *tileset = dk_level_tileset (level);

  return tileset != NULL
             ? (guint64) level->rules->level.tile_size << 32 | g_bytes_hash (tileset->bytes)
             : 0;
}

DkSheetGrid
dk_level_sheet_grid (const DkLevel *level)
{
  const DkAsset *tileset = dk_level_tileset (level);
  const DkLevelRules *rules = &level->rules->level;

  return dk_sheet_grid_fit (tileset != NULL ? tileset->width : 0,
                            tileset != NULL ? tileset->height : 0, rules->tile_size,
                            rules->tile_margin, rules->tile_spacing);
}

int
dk_level_count_tiles (const DkLevel *level)
{
  if (dk_level_tileset (level) != NULL)
    return dk_level_sheet_grid (level).count;
  return *level->rules->level.tileset != '\0' ? 0 : DK_TILESET_COLUMNS * DK_TILESET_ROWS;
}

typedef struct {
  const DkRules *rules;
  gsize field;
  double *sums; /* by kind; remembering them also ends a kind that leads to itself */
  double total;
} Tally;

static void
add_family (int kind, gpointer data)
{
  Tally *tally = data;

  if (isnan (tally->sums[kind])) {
    Tally family = *tally;

    family.total = G_STRUCT_MEMBER (double, &tally->rules->enemies[kind], tally->field);
    tally->sums[kind] = 0;
    dk_enemy_kind_visit_offspring (&tally->rules->enemies[kind], add_family, &family);
    tally->sums[kind] = family.total;
  }
  tally->total += tally->sums[kind];
}

static double
wave_sum (const DkRules *rules, const DkWave *wave, gsize field)
{
  g_autofree double *sums = g_new (double, rules->n_enemies);
  Tally tally = {rules, field, sums};

  for (int i = 0; i < rules->n_enemies; i++)
    sums[i] = NAN;
  for (guint i = 0; i < wave->spawns->len; i++) {
    const int kind = dk_rules_find_spawned (rules, dk_wave_spawn (wave, i)->enemy);

    if (kind >= 0)
      add_family (kind, &tally);
  }
  return tally.total;
}

double
dk_level_wave_health (const DkLevel *level, const DkWave *wave)
{
  return dk_level_wave_scale (level, wave) *
         wave_sum (level->rules, wave, G_STRUCT_OFFSET (DkEnemyKind, hp));
}

double
dk_level_wave_coins (const DkLevel *level, const DkWave *wave)
{
  return wave->rewards + wave_sum (level->rules, wave, G_STRUCT_OFFSET (DkEnemyKind, bounty));
}
