/* The "do" of a level's events, and the level as they have left it. */
#include "base/bounds.h"
#include "sim/parts.h"

static const DkDeed *
deed_at (const DkSim *sim, DkDeedPlace place)
{
  return dk_events_get_deed (sim->board->events, place.event, place.index);
}

gboolean
dk_deed_lasts (const DkDeed *deed)
{
  return deed->action <= DK_DEED_CLOSE_SITES || deed->action == DK_DEED_ALLOW_TOWER ||
         deed->action == DK_DEED_ALLOW_SPELL || deed->action == DK_DEED_MUSIC;
}

static void
note_change (DkSim *sim, DkDeedPlace place)
{
  int kept = 0;

  for (int i = 0; i < sim->changes.count; i++)
    if (deed_at (sim, sim->changes.items[i]) != deed_at (sim, place))
      sim->changes.items[kept++] = sim->changes.items[i];
  sim->changes.count = kept;
  sim->game.changes_made++;
  POOL_APPEND (sim->changes, place);
}

/* They belong to no wave, and are as tough as the latest. */
static void
send_next (DkSim *sim, const DkDeed *deed, DkPending pending)
{
  const DkRoutes *routes = sim->board->routes;
  const int route = (int) (dk_routes_find (routes, deed->point) - dk_routes_get (routes, 0));
  const gint64 scale = dk_wave_scale (sim, MAX (0, sim->game.status.waves_started - 1));

  if (sim->game.status.enemies >= DK_MAX_ENEMIES ||
      sim->game.enemies_spawned >= 100U * DK_MAX_ENEMIES)
    return;
  dk_enemy_spawn (sim, deed->enemy.kind, (DkOrigins){STRAYS, route, .scale = scale},
                  dk_board_start_node (sim->board, route), 0);
  pending.due_at = dk_now (sim) + dk_ticks (deed->interval);
  if ((int) ++pending.count < deed->count)
    dk_pending_add (sim, pending);
}

static void
affect_all (DkSim *sim, const DkDeed *deed)
{
  const gboolean towers = deed->on == DK_SIDE_TOWERS;

  for (int slot = 0; slot < (towers ? sim->towers.count : sim->enemies.count); slot++)
    if (towers ? sim->towers.items[slot].kind >= 0 : sim->enemies.items[slot].alive)
      dk_effects_apply (sim, deed->on, slot, (DkReferences){NULL, &deed->effect.kind, 1},
                        DK_SOURCE_OTHER);
}

void
dk_deed_do (DkSim *sim, DkPending pending)
{
  const DkDeedPlace place = {pending.owner, pending.index};
  const DkDeed *deed = deed_at (sim, place);

  if (pending.count == 0)
    EMIT (sim, DK_EVENT_DEED, place.event, place.index, 0, (DkFound){0});
  if (dk_deed_lasts (deed))
    note_change (sim, place);
  switch (deed->action) {
  case DK_DEED_GATE:
    dk_ways_set_gate (sim, deed);
    break;
  case DK_DEED_SPAWN:
    send_next (sim, deed, pending);
    break;
  case DK_DEED_COINS:
    dk_sim_earn (sim, deed->coins);
    break;
  case DK_DEED_EFFECT:
    affect_all (sim, deed);
    break;
  case DK_DEED_WIN:
    dk_sim_win (sim);
    break;
  case DK_DEED_LOSE:
    dk_sim_hurt_home (sim, sim->game.home_hp);
    break;
  default:
    break;
  }
}

const DkDeed *
dk_sim_get_change (const DkSim *sim, int index)
{
  return index < sim->changes.count ? deed_at (sim, sim->changes.items[index]) : NULL;
}

int
dk_sim_count_changes (const DkSim *sim)
{
  return sim->game.changes_made;
}

DkExits
dk_sim_get_shut_exits (const DkSim *sim, DkCell fork)
{
  const DkBoard *board = sim->board;
  DkExits shut = 0;

  DK_FOR_NODES (node, board, dk_board_node_at (board, fork.x, fork.y))
    if (board->ways[node].share > 0 && sim->shares.items[node] == 0)
      shut |= dk_way_exits (dk_direction_of (board->nodes[node].dx, board->nodes[node].dy));
  return shut;
}

DkSite
dk_sim_site_at (const DkSim *sim, DkCell cell)
{
  DkSite site = dk_site_at (sim->board->level, cell);

  for (int i = 0; i < sim->changes.count; i++)
    site = dk_site_after (sim->board->level, dk_sim_get_change (sim, i), cell, site);
  return site;
}

gboolean
dk_sim_offers (const DkSim *sim, DkSection section, int kind)
{
  for (int i = 0; i < sim->changes.count; i++) {
    const DkDeed *deed = dk_sim_get_change (sim, i);

    if (dk_deed_allows (deed, section, kind))
      return dk_kinds_get (sim->board->rules, section, kind)->obtainable;
  }
  return dk_kinds_get (sim->board->rules, section, kind)->allowed;
}

DkMap *
dk_sim_dup_map (const DkSim *sim)
{
  DkMap *map = dk_map_copy (sim->board->level->map);

  for (int i = 0; i < sim->changes.count; i++) {
    const DkDeed *deed = dk_sim_get_change (sim, i);

    DK_REGION_FOREACH (cell, dk_deed_region (deed))
      if (deed->action == DK_DEED_REPAINT)
        dk_map_set (map, DK_LAYER_TERRAIN, cell, deed->tile);
      else if (deed->action != DK_DEED_GATE)
        dk_map_set (map, DK_LAYER_NO_BUILD, cell,
                    deed->action == DK_DEED_OPEN_SITES &&
                            dk_site_if_open (map, cell) == DK_SITE_GROUND
                        ? DK_BUILD_PAD
                        : 0);
  }
  return map;
}
