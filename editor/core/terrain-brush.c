#include "core/terrain-brush.h"

#include "base/random.h"

/* How many cells away a border may run, through terrains that have no tile in common. */
#define REACH 4
#define FAR 16
/* A mark that has been painted outweighs all those that are merely there. */
#define FIRM (DK_N_MARKS * FAR)
#define LOOSE (-1)

typedef struct {
  int tile;
  double weight;
  DkTerrainMarks marks;
} Piece;

typedef struct {
  DkTerrainMarks marks;
  guint64 firm; /* a bit for each */
} Wish;

typedef enum {
  UNTOUCHED,
  PAINTED,
  BORDER,
} Role;

typedef struct {
  DkDocument *document;
  const DkMap *map;
  DkLayer layer;
  const DkTerrainSet *set;
  int terrain;
  guint32 seed;

  GArray *pieces;
  GHashTable *by_tile; /* of Piece */
  guint8 *distances;   /* between two terrains, in tiles */
  GHashTable *answers; /* from a Wish to the pieces that meet it best */

  DkRegion region;
  guint8 *roles; /* by cell of the region */
  gint16 *firm;  /* by half cell; LOOSE where nothing is settled */
  GArray *queue; /* of DkCell */
} Painting;

static guint8 *
distance (const Painting *self, int from, int to)
{
  return &self->distances[from * (self->set->terrains.count + 1) + to];
}

static void
measure_distances (Painting *self)
{
  const int count = self->set->terrains.count + 1;

  self->distances = memset (g_malloc ((gsize) count * count), FAR, (gsize) count * count);
  for (guint p = 0; p < self->pieces->len; p++) {
    const guint8 *at = g_array_index (self->pieces, Piece, p).marks.at;

    for (int i = 0; i < DK_N_MARKS * DK_N_MARKS; i++)
      if (dk_terrain_type_has_mark (self->set->type, i / DK_N_MARKS) &&
          dk_terrain_type_has_mark (self->set->type, i % DK_N_MARKS))
        *distance (self, at[i / DK_N_MARKS], at[i % DK_N_MARKS]) = 1;
  }
  for (int via = 0; via < count; via++) {
    *distance (self, via, via) = 0;
    for (int i = 0; i < count * count; i++)
      self->distances[i] = MIN (self->distances[i], *distance (self, i / count, via) +
                                                        *distance (self, via, i % count));
  }
}

static void
gather_pieces (Painting *self)
{
  DK_FOR_RECORDS (DkTerrainTile, entry, self->set->tiles)
    g_array_append_vals (
        self->pieces,
        &(Piece){entry->tile, entry->weight, dk_terrain_tile_marks (self->set, entry)}, 1);
  for (guint i = 0; i < self->pieces->len; i++) {
    Piece *piece = &g_array_index (self->pieces, Piece, i);

    g_hash_table_insert (self->by_tile, GINT_TO_POINTER (piece->tile), piece);
  }
  measure_distances (self);
}

static const Piece *
piece_at (const Painting *self, DkCell cell)
{
  return dk_map_contains (self->map, cell)
             ? g_hash_table_lookup (self->by_tile,
                                    GINT_TO_POINTER (dk_map_get (self->map, self->layer, cell)))
             : NULL;
}

static guint8 *
role_at (const Painting *self, DkCell cell)
{
  return &self->roles[(cell.y - self->region.y) * self->region.width + cell.x - self->region.x];
}

static gint16 *
firm_at (const Painting *self, DkCell cell, int mark)
{
  const int x = 2 * (cell.x - self->region.x) + 1 + dk_mark_steps[mark].x;
  const int y = 2 * (cell.y - self->region.y) + 1 + dk_mark_steps[mark].y;

  return &self->firm[y * (2 * self->region.width + 1) + x];
}

/* The other cells that have @mark of @cell: one across an edge, and three around a corner. */
static int
list_sharers (DkCell cell, int mark, DkCell sharers[3])
{
  const DkCell step = dk_mark_steps[mark];

  sharers[0] = (DkCell){cell.x + step.x, cell.y + step.y};
  sharers[1] = (DkCell){cell.x + step.x, cell.y};
  sharers[2] = (DkCell){cell.x, cell.y + step.y};
  return mark % 2 == 1 ? 3 : 1;
}

static void
enqueue (Painting *self, DkCell cell, Role role)
{
  if (dk_region_contains (self->region, cell) && *role_at (self, cell) == UNTOUCHED) {
    *role_at (self, cell) = role;
    g_array_append_val (self->queue, cell);
  }
}

static void
settle (Painting *self, DkCell cell, int mark, int terrain)
{
  DkCell sharers[3];

  *firm_at (self, cell, mark) = (gint16) terrain;
  for (int i = 0, count = list_sharers (cell, mark, sharers); i < count; i++)
    enqueue (self, sharers[i], BORDER);
}

static gboolean
has_terrain (const Painting *self, DkCell cell)
{
  const Piece *piece = piece_at (self, cell);

  return (dk_region_contains (self->region, cell) && *role_at (self, cell) == PAINTED) ||
         (piece != NULL && memchr (piece->marks.at, self->terrain, DK_N_MARKS) != NULL);
}

static gboolean
gets_terrain (const Painting *self, DkCell cell, int mark)
{
  DkCell sharers[3];

  if (self->set->type == DK_TERRAIN_CORNER || self->terrain == 0)
    return TRUE;
  for (int i = 0, count = list_sharers (cell, mark, sharers); i < count; i++)
    if (!has_terrain (self, sharers[i]))
      return FALSE;
  return TRUE;
}

/* What the neighbour across @mark of @cell has there. */
static int
shown_across (const Painting *self, DkCell cell, int mark)
{
  const Piece *piece =
      piece_at (self, (DkCell){cell.x + dk_mark_steps[mark].x, cell.y + dk_mark_steps[mark].y});

  return piece != NULL ? piece->marks.at[(mark + DK_N_MARKS / 2) % DK_N_MARKS] : 0;
}

static int
shown_at (const Painting *self, DkCell cell, int mark)
{
  const Piece *own = piece_at (self, cell);

  return own != NULL ? own->marks.at[mark] : shown_across (self, cell, mark);
}

static Wish
wish_at (const Painting *self, DkCell cell)
{
  Wish wish = {0};

  for (int mark = 0; mark < DK_N_MARKS; mark++) {
    const int firm = *firm_at (self, cell, mark);

    wish.marks.at[mark] = firm != LOOSE ? firm : shown_at (self, cell, mark);
    wish.firm |= (guint64) (firm != LOOSE) << mark;
  }
  return wish;
}

static guint
hash_wish (gconstpointer wish)
{
  guint64 marks = 0;

  memcpy (&marks, wish, sizeof marks);
  return dk_mix (marks + ((const Wish *) wish)->firm);
}

static gboolean
equal_wishes (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (Wish)) == 0;
}

/* @needs_terrain: a lone cell has nothing to join, but still has to show what was painted. */
static GPtrArray *
find_best (const Painting *self, Wish wish, gboolean needs_terrain)
{
  GPtrArray *best = g_ptr_array_new ();
  int least = G_MAXINT;

  for (guint i = 0; i < self->pieces->len; i++) {
    Piece *piece = &g_array_index (self->pieces, Piece, i);
    int cost = 0;

    if (needs_terrain && memchr (piece->marks.at, self->terrain, DK_N_MARKS) == NULL)
      continue;
    for (int mark = 0; mark < DK_N_MARKS; mark++)
      cost += *distance (self, wish.marks.at[mark], piece->marks.at[mark]) *
              (wish.firm >> mark & 1 ? FIRM : 1);
    if (cost < least)
      g_ptr_array_set_size (best, 0);
    if (cost <= least)
      g_ptr_array_add (best, piece);
    least = MIN (least, cost);
  }
  return best;
}

/* The cell keeps its tile if that is as good as any. NULL if no tile will do. */
static const Piece *
choose (Painting *self, DkCell cell, Wish wish)
{
  const gboolean needs_terrain = *role_at (self, cell) == PAINTED && self->terrain != 0;
  DkRandom random = dk_random_seeded (self->seed, dk_map_index (self->map, cell));
  const Piece *chosen = NULL;
  double total = 0;

  wish.firm |= (guint64) needs_terrain << DK_N_MARKS;

  GPtrArray *best = g_hash_table_lookup (self->answers, &wish);
  if (best == NULL)
    g_hash_table_insert (self->answers, g_memdup2 (&wish, sizeof wish),
                         best = find_best (self, wish, needs_terrain));
  if (g_ptr_array_find (best, piece_at (self, cell), NULL))
    return piece_at (self, cell);
  for (guint i = 0; i < best->len; i++) {
    const Piece *piece = best->pdata[i];

    total += piece->weight;
    if (chosen == NULL || dk_random_unit (&random) * total < piece->weight)
      chosen = piece;
  }
  return chosen;
}

static void
lay (Painting *self, DkCell cell)
{
  const Wish wish = wish_at (self, cell);
  const gboolean painted = *role_at (self, cell) == PAINTED;

  if (memcmp (&wish.marks, &(DkTerrainMarks){0}, sizeof wish.marks) == 0 &&
      (!painted || self->terrain == 0)) {
    if (piece_at (self, cell) != NULL)
      dk_document_set_cell (self->document, self->layer, cell, dk_layer_blank (self->layer));
    return;
  }
  const Piece *piece = choose (self, cell, wish);
  if (piece != NULL)
    dk_document_set_cell (self->document, self->layer, cell, piece->tile);
}

/* The terrain next to @from on the way to @to. */
static int
step_toward (const Painting *self, int from, int to)
{
  for (int via = 0; via <= self->set->terrains.count; via++)
    if (*distance (self, from, via) == 1 && *distance (self, via, to) < *distance (self, from, to))
      return via;
  return to;
}

/* Where two corners of @cell have terrains that share no tile, the loose one takes one between. */
static void
bridge_corners (Painting *self, DkCell cell)
{
  for (int loose = 1; loose < DK_N_MARKS; loose += 2)
    for (int firm = 1; firm < DK_N_MARKS && *firm_at (self, cell, loose) == LOOSE; firm += 2) {
      const int from = *firm_at (self, cell, firm), to = shown_at (self, cell, loose);

      if (from != LOOSE && *distance (self, from, to) > 1 && *distance (self, from, to) < FAR)
        settle (self, cell, loose, step_toward (self, from, to));
    }
}

/* The end of a road that was painted alone points nowhere in particular. */
static void
loosen_stubs (Painting *self, DkCell cell)
{
  for (int mark = 0; mark < DK_N_MARKS; mark++)
    if (*firm_at (self, cell, mark) == LOOSE && self->terrain != 0 &&
        shown_at (self, cell, mark) == self->terrain && !gets_terrain (self, cell, mark))
      *firm_at (self, cell, mark) = (gint16) shown_across (self, cell, mark);
}

void
dk_terrain_paint (const DkPatch *patch, gboolean erases, DkDocument *document)
{
  const DkLevel *level = dk_document_get_level (document);
  const DkTerrainPen pen = patch->stamp->pen;
  const DkRecords sets = level->rules->level.terrains;

  if (patch->area == NULL || patch->layers == 0 || pen.set >= sets.count ||
      pen.terrain > DK_RECORD (DkTerrainSet, sets, pen.set)->terrains.count)
    return;

  const DkRegion all = dk_region_of_map (level->map);
  const DkRegion bounds = dk_region_intersect (patch->area->bounds, all);
  const DkRegion region = dk_region_intersect (dk_region_grow (bounds, REACH), all);
  const gsize n_marks = (2 * (gsize) region.width + 1) * (2 * (gsize) region.height + 1);
  Painting self = {
      .document = document,
      .map = level->map,
      .layer = g_bit_nth_lsf (patch->layers, -1),
      .set = DK_RECORD (DkTerrainSet, sets, pen.set),
      .terrain = erases ? 0 : pen.terrain,
      .seed = patch->seed,
      .pieces = g_array_new (FALSE, FALSE, sizeof (Piece)),
      .by_tile = g_hash_table_new (NULL, NULL),
      .answers = g_hash_table_new_full (hash_wish, equal_wishes, g_free,
                                        (GDestroyNotify) g_ptr_array_unref),
      .region = region,
      .roles = g_malloc0 ((gsize) region.width * region.height),
      .firm = memset (g_new (gint16, n_marks), LOOSE, n_marks * sizeof (gint16)),
      .queue = g_array_new (FALSE, FALSE, sizeof (DkCell)),
  };

  gather_pieces (&self);
  DK_REGION_FOREACH (cell, bounds)
    if (dk_patch_source (patch, level, cell, &(DkCell){0}))
      enqueue (&self, cell, PAINTED);
  for (guint i = 0, painted = self.queue->len; i < painted; i++)
    for (int mark = 0; mark < DK_N_MARKS; mark++)
      if (dk_terrain_type_has_mark (self.set->type, mark) &&
          gets_terrain (&self, g_array_index (self.queue, DkCell, i), mark))
        settle (&self, g_array_index (self.queue, DkCell, i), mark, self.terrain);
  for (guint i = 0; i < self.queue->len; i++)
    (self.set->type == DK_TERRAIN_CORNER ? bridge_corners : loosen_stubs) (
        &self, g_array_index (self.queue, DkCell, i));
  for (guint i = 0; i < self.queue->len; i++)
    lay (&self, g_array_index (self.queue, DkCell, i));

  g_array_unref (self.queue);
  g_free (self.firm);
  g_free (self.roles);
  g_hash_table_unref (self.answers);
  g_free (self.distances);
  g_hash_table_unref (self.by_tile);
  g_array_unref (self.pieces);
}
