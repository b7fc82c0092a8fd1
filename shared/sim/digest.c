/* The digest of a level. A part that has its usual value adds nothing, so that a level keeps its
 * digest when later releases give levels more parts. */
#include "base/digest.h"
#include "check/sites.h"
#include "sim/tables.h"

static gint64
millionths (double number)
{
  return llround (number * 1e6);
}

static guint64
digest_value (GVariant *value)
{
  guint64 hash = 0;

  switch (g_variant_classify (value)) {
  case G_VARIANT_CLASS_DOUBLE:
    return millionths (g_variant_get_double (value));
  case G_VARIANT_CLASS_INT32:
    return g_variant_get_int32 (value);
  case G_VARIANT_CLASS_BOOLEAN:
    return g_variant_get_boolean (value);
  case G_VARIANT_CLASS_STRING:
    return dk_digest_text (g_variant_get_string (value, NULL));
  default:
    for (gsize i = 0; g_variant_is_container (value) && i < g_variant_n_children (value); i++) {
      g_autoptr (GVariant) child = g_variant_get_child_value (value, i);

      hash = DK_DIGEST (hash, digest_value (child));
    }
    return hash;
  }
}

static guint64
digest_rules (const DkLevel *level)
{
  g_autoptr (DkConfig) own = dk_config_merge (level->inherited, level->config);
  guint64 hash = level->rules->level.mode + 2 * level->rules->level.engine;

  for (guint i = 0; i < own->settings->len; i++) {
    const DkSetting *setting = &g_array_index (own->settings, DkSetting, i);
    const DkProperty *property = setting->property;

    /* Lists of tiles count through the cells that they open and shut. */
    if (property == NULL || (property->flags & (DK_PROPERTY_LOOK | DK_PROPERTY_ON_MAP)) != 0 ||
        property->type == DK_VALUE_TILES || property->choices == dk_engines)
      continue;
    hash += DK_DIGEST (dk_digest_text (dk_section_key (setting->section)),
                       dk_digest_text (setting->kind != NULL ? setting->kind_id : ""),
                       dk_digest_text (property->key), digest_value (setting->value));
  }
  return hash;
}

static guint64
digest_cell (const DkBoard *board, DkCell cell)
{
  const DkMap *map = board->level->map;
  const gint32 value = dk_map_get (map, DK_LAYER_DIRECTION, cell);
  guint64 hash =
      DK_DIGEST (cell.x, cell.y, MAX (0, dk_way_code (value)),
                 MAX (-1, dk_map_get (map, DK_LAYER_FLAG, cell)), dk_site_at (board->level, cell),
                 value == DK_WAY_OPEN && dk_cell_is_obstructed (map, board->rules, cell));

  if (value >= DK_WAY_PACKED) {
    const DkWay way = dk_way_unpack (value);

    hash = DK_DIGEST (hash, way.leap.x, way.leap.y, millionths (way.seconds));
    DK_FOR_DIRECTIONS (exit)
      hash = DK_DIGEST (hash, millionths (way.shares[exit]));
  }
  return hash;
}

guint64
dk_board_digest (const DkBoard *board)
{
  guint64 hash = digest_rules (board->level);

  DK_REGION_FOREACH (cell, dk_region_of_map (board->level->map))
    hash += digest_cell (board, cell);
  for (int w = 0; w < board->n_waves; w++) {
    const DkBakedWave *wave = &board->waves[w];

    hash = DK_DIGEST (hash, wave->wait, wave->rewards, millionths (wave->hp_scale), wave->timed);
    for (const DkBakedSpawn *spawn = &board->spawns[wave->first];
         spawn < &board->spawns[wave->first + wave->count]; spawn++)
      hash = DK_DIGEST (hash, spawn->after, board->enemy_keys[spawn->kind], spawn->route,
                        spawn->branch);
  }
  return hash;
}
