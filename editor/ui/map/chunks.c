#include "ui/map/chunks.h"

#include "ui/texture.h"

#define CHUNK_PIXELS 192
#define MAX_CHUNK_CELLS 64

struct DkChunks {
  const DkScene *scene;
  int side;             /* of a chunk, in cells */
  DkRegion kept;        /* in chunks */
  GskRenderNode **grid; /* row by row over `kept`; NULL where one is not drawn */
};

DkChunks *
dk_chunks_new (const DkScene *scene)
{
  DkChunks *chunks = g_new0 (DkChunks, 1);

  chunks->scene = scene;
  chunks->side = CLAMP (CHUNK_PIXELS / scene->style.size, 1, MAX_CHUNK_CELLS);
  return chunks;
}

static GskRenderNode **
chunk_at (const DkChunks *chunks, DkCell at)
{
  return &chunks->grid[(at.y - chunks->kept.y) * chunks->kept.width + at.x - chunks->kept.x];
}

static void
forget (GskRenderNode **chunk)
{
  g_clear_pointer (chunk, gsk_render_node_unref);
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

static void
keep (DkChunks *chunks, DkRegion wanted)
{
  DkChunks old = *chunks;
  DkRegion common = dk_region_intersect (old.kept, wanted);

  chunks->kept = wanted;
  chunks->grid = g_new0 (GskRenderNode *, (gsize) wanted.width * wanted.height);
  DK_REGION_FOREACH (at, common)
    *chunk_at (chunks, at) = g_steal_pointer (chunk_at (&old, at));
  drop_grid (&old);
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
  DK_REGION_FOREACH (at, shown) {
    GskRenderNode **chunk = chunk_at (chunks, at);
    DkRegion cells = dk_region_intersect (all, (DkRegion){at.x * side, at.y * side, side, side});

    if (*chunk == NULL) {
      g_autoptr (DkImage) image = dk_scene_draw (chunks->scene, cells);

      *chunk = dk_image_node_new (widget, image);
    }
    dk_image_node_snapshot (
        *chunk, snapshot,
        GRAPHENE_POINT_INIT (origin.x + cells.x * cell, origin.y + cells.y * cell), scale);
  }
}
