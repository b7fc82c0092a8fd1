#include "ui/map/chunks.h"

#include "base/random.h"
#include "ui/texture.h"

#define CHUNK_PIXELS 192
#define MAX_CHUNK_CELLS 64

typedef struct {
  GskRenderNode *node; /* NULL until it is drawn */
  guint64 routes;      /* a digest of the routes that it shows */
  guint64 new_routes;
} Chunk;

struct DkChunks {
  const DkScene *scene;
  int side;      /* of a chunk, in cells */
  DkRegion kept; /* in chunks */
  Chunk *grid;   /* row by row over `kept` */
  gboolean routes_stale;
};

DkChunks *
dk_chunks_new (const DkScene *scene)
{
  DkChunks *chunks = g_new0 (DkChunks, 1);

  chunks->scene = scene;
  chunks->side = CLAMP (CHUNK_PIXELS / scene->style.size, 1, MAX_CHUNK_CELLS);
  return chunks;
}

static Chunk *
chunk_at (const DkChunks *chunks, DkCell at)
{
  return &chunks->grid[(at.y - chunks->kept.y) * chunks->kept.width + at.x - chunks->kept.x];
}

static void
forget (Chunk *chunk)
{
  g_clear_pointer (&chunk->node, gsk_render_node_unref);
}

static void
drop_grid (DkChunks *chunks)
{
  for (int i = 0; i < chunks->kept.width * chunks->kept.height; i++)
    forget (&chunks->grid[i]);
  g_free (chunks->grid);
}

void
dk_chunks_free (DkChunks *chunks)
{
  drop_grid (chunks);
  g_free (chunks);
}

/* The chunks that hold any of @cells. */
static DkRegion
chunks_over (const DkChunks *chunks, DkRegion cells)
{
  return dk_region_between (
      (DkCell){MAX (cells.x, 0) / chunks->side, MAX (cells.y, 0) / chunks->side},
      (DkCell){(cells.x + cells.width - 1) / chunks->side,
               (cells.y + cells.height - 1) / chunks->side});
}

void
dk_chunks_invalidate (DkChunks *chunks, DkRegion region)
{
  if (dk_region_is_empty (region))
    return;

  DkRegion hit = dk_region_intersect (
      chunks->kept, chunks_over (chunks, dk_region_grow (region, dk_scene_reach (chunks->scene))));
  DK_REGION_FOREACH (at, hit)
    forget (chunk_at (chunks, at));
}

void
dk_chunks_invalidate_routes (DkChunks *chunks)
{
  chunks->routes_stale = TRUE;
}

static void
keep (DkChunks *chunks, DkRegion wanted)
{
  DkChunks old = *chunks;
  DkRegion common = dk_region_intersect (old.kept, wanted);

  chunks->kept = wanted;
  chunks->grid = g_new0 (Chunk, (gsize) wanted.width * wanted.height);
  chunks->routes_stale = TRUE;
  DK_REGION_FOREACH (at, common) {
    *chunk_at (chunks, at) = *chunk_at (&old, at);
    chunk_at (&old, at)->node = NULL;
  }
  drop_grid (&old);
}

static inline void
digest (DkChunks *chunks, DkRegion kept_cells, DkCell cell, guint64 value)
{
  if (dk_region_contains (kept_cells, cell))
    chunk_at (chunks, (DkCell){cell.x / chunks->side, cell.y / chunks->side})->new_routes +=
        dk_mix (value);
}

/* A route's cell shows in its own chunk, and as an entrance to the next cell. */
static void
compare_routes (DkChunks *chunks, DkDocument *document)
{
  const DkMap *map = dk_document_get_level (document)->map;
  const DkRoutes *routes = dk_document_get_routes (document);
  DkRegion kept = chunks->kept;
  DkRegion cells = {kept.x * chunks->side, kept.y * chunks->side, kept.width * chunks->side,
                    kept.height * chunks->side};
  /* From the row above them to the row below. */
  int first = (cells.y - 1) * map->width, end = (cells.y + cells.height + 1) * map->width;

  for (guint r = 0; r < routes->routes->len; r++) {
    const DkRoute *route = dk_routes_get (routes, r);

    for (int i = 0; i < route->n_owned; i++) {
      int index = g_array_index (routes->cells, gint32, route->first + i);

      if (index < first || index >= end)
        continue;

      DkCell cell = dk_map_cell (map, index);
      guint64 value = (guint64) route->spawn << 32 | index;
      digest (chunks, cells, cell, value);
      if (i == route->n_owned - 1)
        digest (chunks, cells, dk_cell_step (cell, map->layers[DK_LAYER_DIRECTION][index]), value);
    }
  }
  DK_REGION_FOREACH (at, chunks->kept) {
    Chunk *chunk = chunk_at (chunks, at);

    if (chunk->routes != chunk->new_routes)
      forget (chunk);
    chunk->routes = chunk->new_routes;
    chunk->new_routes = 0;
  }
  chunks->routes_stale = FALSE;
}

void
dk_chunks_snapshot (DkChunks *chunks, GtkWidget *widget, GtkSnapshot *snapshot, DkRegion region,
                    graphene_point_t origin, double cell)
{
  DkDocument *document = dk_painter_get_document (chunks->scene->painter);
  DkRegion all = dk_region_of_map (dk_document_get_level (document)->map);
  DkRegion shown = chunks_over (chunks, region), common = dk_region_intersect (shown, chunks->kept);
  int side = chunks->side;
  float scale = cell / chunks->scene->style.size;

  if (common.width != shown.width || common.height != shown.height)
    keep (chunks, dk_region_grow (shown, 1));
  if (chunks->routes_stale)
    compare_routes (chunks, document);
  DK_REGION_FOREACH (at, shown) {
    Chunk *chunk = chunk_at (chunks, at);
    DkRegion cells = dk_region_intersect (all, (DkRegion){at.x * side, at.y * side, side, side});

    if (chunk->node == NULL) {
      g_autoptr (DkImage) image = dk_scene_draw (chunks->scene, cells);

      chunk->node = dk_image_node_new (widget, image);
    }
    dk_image_node_snapshot (
        chunk->node, snapshot,
        GRAPHENE_POINT_INIT (origin.x + cells.x * cell, origin.y + cells.y * cell), scale);
  }
}
