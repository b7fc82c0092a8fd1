#include "ui/map/chunks.h"

#include "ui/texture.h"

#define CHUNK_PIXELS 192
#define MAX_CHUNK_CELLS 64
/* One arrow can change the colour of all the routes in view. While a stroke goes on, a frame
 * redraws the chunks under the brush and only so many more. */
#define FAR_CHUNKS_A_FRAME 4

typedef struct {
  GskRenderNode *node; /* NULL until it is drawn */
  gboolean stale;
} Chunk;

struct DkChunks {
  const DkScene *scene;
  int side;      /* of a chunk, in cells */
  DkRegion kept; /* in chunks */
  Chunk *grid;   /* row by row over `kept` */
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
drop_grid (DkChunks *chunks)
{
  for (int i = 0; i < chunks->kept.width * chunks->kept.height; i++)
    g_clear_pointer (&chunks->grid[i].node, gsk_render_node_unref);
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
    chunk_at (chunks, at)->stale = TRUE;
}

static void
keep (DkChunks *chunks, DkRegion wanted)
{
  DkChunks old = *chunks;
  DkRegion common = dk_region_intersect (old.kept, wanted);

  chunks->kept = wanted;
  chunks->grid = g_new0 (Chunk, (gsize) wanted.width * wanted.height);
  DK_REGION_FOREACH (at, common) {
    *chunk_at (chunks, at) = *chunk_at (&old, at);
    chunk_at (&old, at)->node = NULL;
  }
  drop_grid (&old);
}

/* Those of @shown that cannot wait for another frame. */
static DkRegion
find_urgent (const DkChunks *chunks, DkRegion shown)
{
  DkPainter *painter = chunks->scene->painter;
  DkCell cell;

  if (!dk_painter_is_pressed (painter) || !dk_painter_get_cell (painter, &cell))
    return shown;
  return chunks_over (
      chunks, dk_region_grow (dk_pen_region (cell, dk_painter_get_options (painter).pen_size), 1));
}

gboolean
dk_chunks_snapshot (DkChunks *chunks, GtkWidget *widget, GtkSnapshot *snapshot, DkRegion region,
                    graphene_point_t origin, double cell)
{
  DkDocument *document = dk_painter_get_document (chunks->scene->painter);
  DkRegion all = dk_region_of_map (dk_document_get_level (document)->map);
  DkRegion shown = chunks_over (chunks, region), common = dk_region_intersect (shown, chunks->kept);
  DkRegion urgent = find_urgent (chunks, shown);
  int side = chunks->side, far = 0;
  float scale = cell / chunks->scene->style.size;

  if (common.width != shown.width || common.height != shown.height)
    keep (chunks, dk_region_grow (shown, 1));
  DK_REGION_FOREACH (at, shown) {
    Chunk *chunk = chunk_at (chunks, at);
    DkRegion cells = dk_region_intersect (all, (DkRegion){at.x * side, at.y * side, side, side});

    if (chunk->node == NULL ||
        (chunk->stale && (dk_region_contains (urgent, at) || ++far <= FAR_CHUNKS_A_FRAME))) {
      g_autoptr (DkImage) image = dk_scene_draw (chunks->scene, cells);

      g_clear_pointer (&chunk->node, gsk_render_node_unref);
      *chunk = (Chunk){dk_image_node_new (widget, image)};
    }
    dk_image_node_snapshot (
        chunk->node, snapshot,
        GRAPHENE_POINT_INIT (origin.x + cells.x * cell, origin.y + cells.y * cell), scale);
  }
  return far <= FAR_CHUNKS_A_FRAME;
}
