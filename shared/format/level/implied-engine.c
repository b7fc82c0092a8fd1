#include "format/level/implied-engine.h"

#include "check/classic-ways.h"
#include "format/level/map-keys.h"

/* A map that no classic game could play is ours as well. */
static DkEngine
imply (const DkMap *map, const DkConfig *inherited, const DkConfig *own)
{
  g_autoptr (DkConfig) none = dk_config_new ();
  g_autoptr (DkConfig) all = dk_config_merge (inherited != NULL ? inherited : none, own);
  DkCell cell;

  if (dk_config_imply_engine (all) != DK_ENGINE_CLASSIC ||
      dk_classic_find_strange_way (map, &cell) != NULL)
    return DK_ENGINE_DRAGONKEEP;

  g_autoptr (DkRoutes) routes = dk_routes_trace (map, NULL);
  dk_map_keys_put (all, map, none);
  return dk_classic_find_strange_home (routes, &cell) != NULL ? DK_ENGINE_DRAGONKEEP
                                                              : dk_config_imply_engine (all);
}

void
dk_level_imply_engine (DkLevel *level)
{
  const DkEngine engine = imply (level->map, level->inherited, level->config);

  if (engine == level->config->implied)
    return;
  level->config->implied = engine;
  dk_level_set_config (level, dk_config_copy (level->config));
}

void
dk_level_keep_engine (const DkLevel *level, const DkConfig *inherited, DkConfig *config)
{
  const DkEngine engine = level->rules->level.engine;

  config->implied = imply (level->map, inherited, config);
  if (dk_config_get_engine (inherited, config) != engine)
    dk_config_set (config, dk_property_find (DK_SECTION_LEVEL, "engine"), NULL,
                   g_variant_new_string (dk_engines[engine].key));
}
