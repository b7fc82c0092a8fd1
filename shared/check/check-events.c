/* Events that name what the level does not have. The routes are checked with every exit open that
 * a gate may open, so they need nothing here. */
#include "check/checker.h"

#include <glib/gi18n.h>

static void
complain (DkChecker *checker, DkProblemCode code, int index, const char *message)
{
  dk_check_add_rule (checker, code, dk_property_find (DK_SECTION_LEVEL, "events"), NULL,
                     _ ("Event %d: %s"), index + 1, message);
}

static gboolean
is_on_map (const DkMap *map, DkRegion region)
{
  return region.width > 0 && region.height > 0 &&
         dk_map_contains (map, (DkCell){region.x, region.y}) &&
         dk_map_contains (map, (DkCell){region.x + region.width - 1, region.y + region.height - 1});
}

static const char *
judge_gate (const DkMap *map, const DkDeed *deed)
{
  if (!dk_map_contains (map, deed->at) || !dk_way_is_fork (dk_map_get_code (map, deed->at)))
    return _ ("There is no fork on its cell. Pick one on the map.");
  DK_FOR_EXITS (exit, dk_way_exits (dk_map_get_code (map, deed->at)))
    if (dk_deed_share (deed, exit) > 0)
      return NULL;
  return _ ("It shuts every exit of its fork. Leave one open.");
}

/* What is wrong with it, or NULL. */
static const char *
judge_deed (const DkChecker *checker, const DkDeed *deed)
{
  const DkLevel *level = checker->level;

  if (deed->action == DK_DEED_GATE)
    return judge_gate (level->map, deed);
  if (deed->action <= DK_DEED_CLOSE_SITES && !is_on_map (level->map, deed->region))
    return _ ("Its region is not all on the map. Pick another.");
  if (deed->action == DK_DEED_SPAWN && dk_routes_find (checker->routes, deed->point) == NULL)
    return _ ("The map does not have its spawn point. Choose another.");
  return NULL;
}

/* Why it is of no use, or NULL. */
static const char *
judge_use (const DkLevel *level, const DkLevelEvent *event)
{
  if (event->deeds.count == 0)
    return _ ("It does nothing. Add something under “Do”.");
  if (event->when <= DK_WHEN_WAVE_CLEARED && event->wave > (int) level->waves->len &&
      !level->rules->level.endless)
    return _ ("The level does not have its wave. Choose another.");
  if (event->when == DK_WHEN_DRAGON_ARRIVES && !level->rules->level.dragon)
    return _ ("The level has no Dragon.");
  return NULL;
}

void
dk_check_events (DkChecker *checker)
{
  const DkLevel *level = checker->level;

  for (int i = 0; i < level->rules->level.events.count; i++) {
    const DkLevelEvent *event = DK_RECORD (DkLevelEvent, level->rules->level.events, i);
    const char *fault = judge_use (level, event);

    if (fault != NULL)
      complain (checker, DK_PROBLEM_IDLE_EVENT, i, fault);
    if ((event->when == DK_WHEN_ENEMY_ARRIVES || event->when == DK_WHEN_DRAGON_ARRIVES) &&
        !is_on_map (level->map, event->region))
      complain (checker, DK_PROBLEM_DEAD_REFERENCE, i,
                _ ("Its region is not all on the map. Pick another."));
    DK_FOR_RECORDS (DkDeed, deed, event->deeds)
      if ((fault = judge_deed (checker, deed)) != NULL)
        complain (checker, DK_PROBLEM_DEAD_REFERENCE, i, fault);
  }
}
