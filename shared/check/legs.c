#include "check/legs.h"

#define N_BRANCHES (DK_DIRECTION_RIGHT + 1)

typedef enum {
  UNSEEN,
  OPEN, /* on the way to the leg being looked at */
  DONE,
} State;

static void
end_here (DkLeg *leg, DkRouteEnd end, DkCell last)
{
  leg->end = end;
  leg->last = last;
  leg->length = leg->longest = leg->n_owned;
}

static void
follow_joint (const DkRoutes *routes, DkLeg *leg, const DkLeg *next)
{
  /* A leg that enters a ring goes all the way round it, back to where it came in. */
  const gboolean on_ring = next->stop == DK_ROUTE_JOINS &&
                           dk_routes_leg (routes, next->next) == next &&
                           leg->skipped >= next->skipped;
  const int skipped = on_ring ? next->skipped : leg->skipped;

  leg->end = next->end;
  leg->last = on_ring ? leg->at : next->last;
  leg->length = leg->n_owned + next->length - skipped;
  leg->longest = leg->n_owned + next->longest - skipped;
}

static void
follow_fork (const DkRoutes *routes, DkLeg *leg)
{
  const DkLeg *best = dk_routes_leg (routes, leg->next);
  int longest = 0;

  for (int i = 0; i < leg->n_next; i++) {
    const DkLeg *branch = dk_routes_leg (routes, leg->next + i);

    if (best->end == DK_ROUTE_REACHES_HOME &&
        (branch->end != DK_ROUTE_REACHES_HOME || branch->length < best->length))
      best = branch;
    longest = MAX (longest, branch->longest);
  }
  end_here (leg, best->end, best->last);
  leg->length += best->length;
  leg->longest += longest;
}

static void
finish (const DkRoutes *routes, DkLeg *leg, const guint8 *states)
{
  gboolean loops = FALSE;

  for (int i = 0; i < leg->n_next; i++)
    loops |= states[leg->next + i] == OPEN;
  if (loops)
    end_here (leg, DK_ROUTE_LOOP, leg->at);
  else if (leg->stop == DK_ROUTE_JOINS)
    follow_joint (routes, leg, dk_routes_leg (routes, leg->next));
  else if (leg->stop == DK_ROUTE_FORKS)
    follow_fork (routes, leg);
  else
    end_here (leg, leg->stop, leg->at);
}

void
dk_legs_sum_up (DkRoutes *routes)
{
  g_autofree guint8 *states = g_new0 (guint8, routes->legs->len);
  g_autofree int *stack = g_new (int, routes->legs->len);

  g_array_set_size (routes->order, 0);
  for (guint r = 0; r < routes->routes->len; r++) {
    DkRoute *route = &g_array_index (routes->routes, DkRoute, r);
    const DkLeg *root = dk_routes_leg (routes, route->first_leg);
    int depth = 0;

    stack[depth++] = route->first_leg;
    states[route->first_leg] = OPEN;
    while (depth > 0) {
      DkLeg *leg = dk_routes_leg (routes, stack[depth - 1]);
      int next = leg->next;

      while (next < leg->next + leg->n_next && states[next] != UNSEEN)
        next++;
      if (next < leg->next + leg->n_next) {
        states[stack[depth++] = next] = OPEN;
        continue;
      }
      finish (routes, leg, states);
      states[stack[--depth]] = DONE;
      g_array_append_val (routes->order, stack[depth]);
    }
    route->end = root->end;
    route->last = root->last;
    route->length = root->length;
    route->longest = root->longest;
  }
}

/* By the branch that they were sent down. */
typedef double Traffic[N_BRANCHES];

static void
count_spawns (const DkRoutes *routes, const DkWaves *waves, Traffic *starting)
{
  const int total = dk_waves_count_enemies (waves);
  const DkRoute *route = NULL;

  for (guint r = 0; total == 0 && r < routes->routes->len; r++)
    starting[dk_routes_get (routes, r)->first_leg][0] = 1.0 / routes->routes->len;
  for (guint w = 0; w < waves->len; w++)
    for (guint i = 0; i < dk_waves_get (waves, w)->spawns->len; i++) {
      const DkSpawn *spawn = dk_wave_spawn (dk_waves_get (waves, w), i);

      if (route == NULL || route->spawn != spawn->point)
        route = dk_routes_find (routes, spawn->point);
      if (route != NULL)
        starting[route->first_leg][spawn->branch] += 1.0 / total;
    }
}

static void
deal (const DkRoutes *routes, const DkMap *map, const DkLeg *leg, const Traffic coming,
      Traffic *starting)
{
  const gint32 value = dk_way_at_widest (map, routes->rules, leg->at);
  const DkWay fork = dk_way_unpack (value);
  const DkExits open = dk_way_open_exits (value);
  double total = 0;

  DK_FOR_EXITS (way, open)
    total += fork.shares[way];
  for (int i = leg->next; i < leg->next + leg->n_next; i++) {
    const DkDirection exit = dk_routes_leg (routes, i)->exit;

    for (DkDirection branch = 0; branch < N_BRANCHES; branch++)
      starting[i][branch] +=
          coming[branch] *
          (dk_way_exits (branch) & open ? branch == exit : fork.shares[exit] / total);
  }
}

double *
dk_legs_measure_traffic (const DkRoutes *routes, const DkMap *map, const DkWaves *waves)
{
  g_autofree Traffic *starting = g_new0 (Traffic, routes->legs->len);
  g_autofree Traffic *passing = g_new0 (Traffic, routes->legs->len);
  double *shares = g_new0 (double, routes->legs->len);

  count_spawns (routes, waves, starting);
  for (guint i = routes->order->len; i-- > 0;) {
    const int index = g_array_index (routes->order, int, i);
    const DkLeg *leg = dk_routes_leg (routes, index);

    for (int branch = 0; branch < N_BRANCHES; branch++) {
      shares[index] += starting[index][branch];
      passing[index][branch] += starting[index][branch];
      if (leg->stop == DK_ROUTE_JOINS)
        passing[leg->next][branch] += passing[index][branch];
    }
    if (leg->stop == DK_ROUTE_FORKS)
      deal (routes, map, leg, passing[index], starting);
  }
  return shares;
}

guint8 *
dk_legs_list_branches (const DkRoutes *routes)
{
  guint8 *exits = g_new0 (guint8, routes->legs->len);

  for (guint i = 0; i < routes->order->len; i++) {
    const int index = g_array_index (routes->order, int, i);
    const DkLeg *leg = dk_routes_leg (routes, index);

    for (int next = leg->next; next < leg->next + leg->n_next; next++)
      exits[index] |=
          exits[next] |
          (leg->stop == DK_ROUTE_FORKS ? dk_way_exits (dk_routes_leg (routes, next)->exit) : 0);
  }
  return exits;
}
