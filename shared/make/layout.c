/* Winding roads. They run between the nodes of an uneven lattice, which leaves building room
 * between any two stretches. Each route starts as a direct one; then the shortest is lengthened,
 * again and again, by pushing one of its links sideways into two free nodes. The best of several
 * such layouts is paved. They are worked out with home on the right, and half are then mirrored. */
#include "make/land.h"

#define MAX_LINES 24
#define ATTEMPTS 24

typedef struct {
  DkCell node;         /* where it enters the lattice */
  DkDirection inwards; /* from the map's edge to there */
} Entrance;

typedef struct {
  DkLand *land;
  int xs[MAX_LINES], ys[MAX_LINES];
  DkMap *nodes; /* the lattice as a small map, with arrows and flags of its own */
  DkCell home;
  Entrance entrances[DK_GENERATE_MAX_SPAWNS];
  int n_entrances;
  gboolean mirrored;
} Layout;

/* Spreads lines from @first to @last, about @pitch apart and never less than 2. */
static int
place_lines (DkLand *land, int *lines, int first, int last, int pitch)
{
  int count = CLAMP ((last - first + (pitch > 2)) / pitch + 1, 3, MAX_LINES);

  for (int i = 0; i < count; i++)
    lines[i] = first + (last - first) * i / (count - 1);
  for (int i = 1; i < count - 1; i++) {
    int moved = lines[i] + dk_random_between (&land->random, -pitch / 3, pitch / 3);

    if (moved - lines[i - 1] >= 2 && lines[i + 1] - moved >= 2)
      lines[i] = moved;
  }
  return count;
}

static DkDirection
arrow_at (const Layout *layout, DkCell node)
{
  return dk_map_get (layout->nodes, DK_LAYER_DIRECTION, node);
}

static void
set_arrow (Layout *layout, DkCell node, DkDirection arrow)
{
  dk_map_set (layout->nodes, DK_LAYER_DIRECTION, node, arrow);
}

static gboolean
is_free (const Layout *layout, DkCell node)
{
  return dk_map_contains (layout->nodes, node) && arrow_at (layout, node) == DK_DIRECTION_NONE &&
         dk_map_get (layout->nodes, DK_LAYER_FLAG, node) == DK_FLAG_NONE;
}

static DkCell
cell_of (const Layout *layout, DkCell node)
{
  return (DkCell){layout->xs[node.x], layout->ys[node.y]};
}

/* The node in front of the crystal, where all routes have met. */
static DkCell
gate_of (const Layout *layout)
{
  return dk_cell_step (layout->home, DK_DIRECTION_LEFT);
}

/* Walks from @node toward the gate, in random steps, until it meets a road. */
static void
connect (Layout *layout, DkCell node)
{
  DkCell gate = gate_of (layout);

  while (is_free (layout, node)) {
    int dx = gate.x - node.x, dy = gate.y - node.y;
    gboolean across = dk_random_below (&layout->land->random, ABS (dx) + 2 * ABS (dy)) < ABS (dx);
    DkDirection arrow = across ? dk_direction_of (dx, 0) : dk_direction_of (0, dy);

    set_arrow (layout, node, arrow);
    node = dk_cell_step (node, arrow);
  }
}

static int
distance (DkCell a, DkCell b)
{
  return ABS (a.x - b.x) + ABS (a.y - b.y);
}

/* How good @entrance is: far from the others and from home, and not on a road already. */
static int
rate_entrance (Layout *layout, Entrance entrance)
{
  int nearest = 2 * MAX_LINES;

  for (int i = 0; i < layout->n_entrances; i++) {
    const Entrance *other = &layout->entrances[i];

    if (dk_cell_equal (other->node, entrance.node) && other->inwards == entrance.inwards)
      return -1;
    nearest = MIN (nearest, distance (other->node, entrance.node));
  }
  return 2 * nearest + 2 * distance (entrance.node, layout->home) +
         (is_free (layout, entrance.node) ? 8 : 0) + dk_random_below (&layout->land->random, 8);
}

static void
add_entrance (Layout *layout)
{
  const DkMap *nodes = layout->nodes;
  int sides = layout->land->theme->sea ? 1 : 2, best_rating = -1;
  Entrance best = {0};

  for (int i = 0; i < nodes->height + sides * (nodes->width - 1); i++) {
    int x = (i - nodes->height) / sides;
    Entrance entrance = {{0, i}, DK_DIRECTION_RIGHT};

    if (i >= nodes->height)
      entrance = (i - nodes->height) % sides == 0
                     ? (Entrance){{x, 0}, DK_DIRECTION_DOWN}
                     : (Entrance){{x, nodes->height - 1}, DK_DIRECTION_UP};

    int rating = rate_entrance (layout, entrance);
    if (rating > best_rating) {
      best = entrance;
      best_rating = rating;
    }
  }
  layout->entrances[layout->n_entrances++] = best;
  connect (layout, best.node);
}

static int
route_length (const Layout *layout, int route)
{
  int length = 0;

  for (DkCell node = layout->entrances[route].node; !dk_cell_equal (node, layout->home);) {
    DkCell next = dk_cell_step (node, arrow_at (layout, node));

    length += distance (cell_of (layout, node), cell_of (layout, next));
    node = next;
  }
  return length;
}

/* Pushes a random link of @route sideways. FALSE if none has room. */
static gboolean
bend (Layout *layout, int route)
{
  DkCell chosen = {0};
  DkDirection chosen_side = DK_DIRECTION_NONE;
  int count = 0;

  for (DkCell node = layout->entrances[route].node; !dk_cell_equal (node, gate_of (layout));) {
    DkCell next = dk_cell_step (node, arrow_at (layout, node));

    for (DkDirection side = DK_DIRECTION_UP; side <= DK_DIRECTION_RIGHT; side++)
      if (is_free (layout, dk_cell_step (node, side)) &&
          is_free (layout, dk_cell_step (next, side)) &&
          dk_random_below (&layout->land->random, ++count) == 0) {
        chosen = node;
        chosen_side = side;
      }
    node = next;
  }
  if (count == 0)
    return FALSE;

  DkDirection arrow = arrow_at (layout, chosen);
  DkCell out = dk_cell_step (chosen, chosen_side);
  set_arrow (layout, chosen, chosen_side);
  set_arrow (layout, out, arrow);
  set_arrow (layout, dk_cell_step (out, arrow), dk_direction_opposite (chosen_side));
  return TRUE;
}

static int
count_free (const Layout *layout)
{
  int count = 0;

  for (int i = 0; i < layout->nodes->width * layout->nodes->height; i++)
    count += is_free (layout, dk_map_cell (layout->nodes, i));
  return count;
}

/* Bends until each route is @wanted cells long or boxed in. A third of the lattice stays free. */
static void
wind (Layout *layout, int wanted)
{
  gboolean stuck[DK_GENERATE_MAX_SPAWNS] = {0};
  int n_nodes = layout->nodes->width * layout->nodes->height, n_free = count_free (layout);

  while (n_free > n_nodes / 3) {
    int shortest = -1, least = wanted;

    for (int i = 0; i < layout->n_entrances; i++)
      if (!stuck[i] && route_length (layout, i) < least) {
        shortest = i;
        least = route_length (layout, i);
      }
    if (shortest < 0)
      return;
    stuck[shortest] = !bend (layout, shortest);
    n_free -= stuck[shortest] ? 0 : 2;
  }
}

/* Good routes are all long, turn often, and leave no corner of the map idle. */
static int
rate (const Layout *layout, int wanted)
{
  const DkMap *nodes = layout->nodes;
  int rating = wanted;

  for (int i = 0; i < layout->n_entrances; i++)
    rating = MIN (rating, route_length (layout, i));
  for (int i = 0; i < nodes->width * nodes->height; i++) {
    DkCell node = dk_map_cell (nodes, i);
    DkDirection arrow = arrow_at (layout, node);
    gboolean idle = arrow == DK_DIRECTION_NONE;

    for (DkDirection side = DK_DIRECTION_UP; side <= DK_DIRECTION_RIGHT; side++)
      idle &= !dk_map_contains (nodes, dk_cell_step (node, side)) ||
              is_free (layout, dk_cell_step (node, side));
    rating += (arrow_at (layout, dk_cell_step (node, arrow)) != arrow) - idle;
  }
  return rating;
}

static DkCell
pave (const Layout *layout, DkCell cell, DkDirection arrow)
{
  DkLand *land = layout->land;

  if (layout->mirrored) {
    cell.x = land->map->width - 1 - cell.x;
    arrow = arrow >= DK_DIRECTION_LEFT ? dk_direction_opposite (arrow) : arrow;
  }
  dk_land_pave (land, cell, arrow);
  return cell;
}

static void
pave_to (const Layout *layout, DkCell from, DkCell to, DkDirection arrow)
{
  for (; !dk_cell_equal (from, to); from = dk_cell_step (from, arrow))
    pave (layout, from, arrow);
}

static void
draw (const Layout *layout)
{
  DkLand *land = layout->land;

  for (int i = 0; i < layout->nodes->width * layout->nodes->height; i++) {
    DkCell node = dk_map_cell (layout->nodes, i);
    DkDirection arrow = arrow_at (layout, node);

    pave_to (layout, cell_of (layout, node), cell_of (layout, dk_cell_step (node, arrow)), arrow);
  }
  for (int i = 0; i < layout->n_entrances; i++) {
    Entrance entrance = layout->entrances[i];
    DkCell inside = cell_of (layout, entrance.node), spawn = inside;

    if (entrance.inwards == DK_DIRECTION_RIGHT)
      spawn.x = 0;
    else
      spawn.y = entrance.inwards == DK_DIRECTION_DOWN ? 0 : land->map->height - 1;
    pave_to (layout, spawn, inside, entrance.inwards);
    dk_map_set (land->map, DK_LAYER_FLAG, pave (layout, spawn, entrance.inwards), i + 1);
  }
  land->home = pave (layout, cell_of (layout, layout->home), DK_DIRECTION_NONE);
  dk_map_set (land->map, DK_LAYER_FLAG, land->home, DK_FLAG_HOME);
}

static Layout
attempt (DkLand *land, int spawns, int wanted)
{
  Layout layout = {land};
  int width = land->map->width, height = land->dry_height;
  int pitch = MAX (3, MIN (width, height) / 8);
  int side = width < 14 ? 1 : 2, top = height < 14 ? 1 : 2;
  int columns = place_lines (land, layout.xs, side, width - 1 - side, width < 14 ? 2 : pitch);
  int rows = place_lines (land, layout.ys, top, height - 1 - top, height < 10 ? 2 : pitch);

  layout.nodes = dk_map_new (columns, rows);
  layout.home = (DkCell){columns - 1, dk_random_between (&land->random, 1, rows - 2)};
  dk_map_set (layout.nodes, DK_LAYER_FLAG, layout.home, DK_FLAG_HOME);
  /* The keep stands on the node behind the crystal. */
  dk_map_set (layout.nodes, DK_LAYER_FLAG, dk_cell_step (layout.home, DK_DIRECTION_UP),
              DK_FLAG_HOME);
  set_arrow (&layout, gate_of (&layout), DK_DIRECTION_RIGHT);
  for (int i = 0; i < spawns; i++)
    add_entrance (&layout);
  wind (&layout, wanted);
  return layout;
}

void
dk_land_lay_roads (DkLand *land, int spawns)
{
  int wanted = (land->map->width + land->dry_height) * 5 / 4;
  Layout best = attempt (land, spawns, wanted);

  for (int i = 1; i < ATTEMPTS; i++) {
    Layout other = attempt (land, spawns, wanted);
    gboolean better = rate (&other, wanted) > rate (&best, wanted);

    dk_map_free (better ? best.nodes : other.nodes);
    best = better ? other : best;
  }
  best.mirrored = dk_land_chance (land, 50);
  draw (&best);
  dk_map_free (best.nodes);
}
