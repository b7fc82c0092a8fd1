#include "ui/map/chunks.h"

#include "ui/widgets/texture.h"

#define CHUNK_PIXELS 192
#define MAX_CHUNK_CELLS 64
/* One arrow can change the colour of all the routes in view. While a stroke goes on, a frame
 * redraws the chunks under the brush and only so many more. */
#define FAR_CHUNKS_A_FRAME 4

typedef struct {
  GskRenderNode *node;   /* NULL until it is drawn */
  GskRenderNode *placed; /* `node` at its place on the map, with `cell` units a cell */
  double cell;
  gboolean stale;
} Chunk;

struct DkChunks {
  const DkMapImage *scene;
  int side;      /* of a chunk, in cells */
  DkRegion kept; /* in chunks */
  Chunk *grid;   /* row by row over `kept` */
};

DkChunks *
dk_chunks_new (const DkMapImage *scene)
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
  g_clear_pointer (&chunk->placed, gsk_render_node_unref);
  *chunk = (Chunk){0};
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
dk_chunks_invalidate (DkChunks *chunks, DkRegion region, gboolean flags)
{
  if (dk_region_is_empty (region))
    return;

  DkRegion hit = dk_region_intersect (
      chunks->kept,
      chunks_over (chunks,
                   dk_region_grow (region, flags ? dk_map_image_reach (chunks->scene) : 1)));
  DK_REGION_FOREACH (at, hit)
    chunk_at (chunks, at)->stale = chunk_at (chunks, at)->node != NULL;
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
    *chunk_at (&old, at) = (Chunk){0};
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

static void
bring_up (DkChunks *chunks, DkCell at, GtkWidget *widget, double cell)
{
  const DkMap *map = dk_document_get_level (dk_painter_get_document (chunks->scene->painter))->map;
  const int side = chunks->side;
  DkRegion cells = dk_region_intersect (dk_region_of_map (map),
                                        (DkRegion){at.x * side, at.y * side, side, side});
  Chunk *chunk = chunk_at (chunks, at);
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  if (chunk->node == NULL) {
    g_autoptr (DkImage) image = dk_map_image_draw (chunks->scene, cells);

    chunk->node = dk_image_node_new (widget, image);
  }
  dk_image_node_snapshot (chunk->node, snapshot,
                          GRAPHENE_POINT_INIT (cells.x * cell, cells.y * cell),
                          cell / chunks->scene->style.size);
  g_clear_pointer (&chunk->placed, gsk_render_node_unref);
  chunk->placed = gtk_snapshot_free_to_node (snapshot);
  chunk->cell = cell;
}

gboolean
dk_chunks_snapshot (DkChunks *chunks, GtkWidget *widget, GtkSnapshot *snapshot, DkRegion region,
                    graphene_point_t origin, double cell)
{
  DkRegion shown = chunks_over (chunks, region), common = dk_region_intersect (shown, chunks->kept);
  DkRegion urgent = find_urgent (chunks, shown);
  int far = 0;

  if (common.width != shown.width || common.height != shown.height)
    keep (chunks, dk_region_grow (shown, 1));
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &origin);
  DK_REGION_FOREACH (at, shown) {
    Chunk *chunk = chunk_at (chunks, at);

    if (chunk->stale && (dk_region_contains (urgent, at) || ++far <= FAR_CHUNKS_A_FRAME))
      forget (chunk);
    if (chunk->cell != cell)
      bring_up (chunks, at, widget, cell);
    gtk_snapshot_append_node (snapshot, chunk->placed);
  }
  gtk_snapshot_restore (snapshot);
  return far <= FAR_CHUNKS_A_FRAME;
}
