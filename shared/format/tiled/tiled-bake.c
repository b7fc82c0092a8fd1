#include "format/tiled/tiled-film.h"
#include "format/tiled/tiled-sheet.h"

#include <math.h>

/* Until it is baked, a cell holds NOTHING, a plain tile's id, or FIRST_STACK plus a stack's index.
 */
#define NOTHING (-1)
#define FIRST_STACK (1 << 29)
/* Past these, a cell keeps the plain tile that was put there last, and the loss is counted. */
#define MAX_DEPTH 64
#define MAX_SPILL 64 /* in cells */
#define MAX_DRAWS (64 * 1000 * 1000)

typedef enum {
  COVERS_NOTHING,
  COVERS_PART,
  COVERS_ALL,
} Cover;

/* What a tile shows in the cell that is (dx, dy) from its own. */
typedef struct {
  gint32 id;
  guint32 flips;
  gint32 dx, dy;
  GdkPixbuf *picture;
  Cover cover;
} Piece;

typedef struct {
  const Piece *top;
  gint32 below;
  gint32 value, depth;
  gint32 id; /* once it is baked; NOTHING before */
} Stack;

struct DkTiledOven {
  DkTiledSheet *sheet;
  DkLevel *level;
  GHashTable *pieces, *known_stacks;
  GPtrArray *stacks;
  gint64 draws;
  int highest_id;
};

static guint
hash_piece (gconstpointer data)
{
  const Piece *piece = data;

  return (((guint) piece->id * 31 + (guint) piece->dx) * 8191 + (guint) piece->dy) ^ piece->flips;
}

static gboolean
equal_pieces (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, offsetof (Piece, picture)) == 0;
}

static void
free_piece (gpointer piece)
{
  g_object_unref (((Piece *) piece)->picture);
  g_free (piece);
}

static guint
hash_stack (gconstpointer data)
{
  const Stack *stack = data;

  return hash_piece (stack->top) * 131 + (guint) stack->below;
}

static gboolean
equal_stacks (gconstpointer a, gconstpointer b)
{
  const Stack *one = a, *other = b;

  return one->top == other->top && one->below == other->below;
}

DkTiledOven *
dk_tiled_oven_new (DkTiledSheet *sheet, DkLevel *level)
{
  DkTiledOven *oven = g_new (DkTiledOven, 1);

  *oven = (DkTiledOven){
      .sheet = sheet,
      .level = level,
      .pieces = g_hash_table_new_full (hash_piece, equal_pieces, free_piece, NULL),
      .known_stacks = g_hash_table_new (hash_stack, equal_stacks),
      .stacks = g_ptr_array_new_with_free_func (g_free),
  };
  for (DkLayer layer = DK_LAYER_TERRAIN; layer <= DK_LAYER_DECORATION; layer++)
    memset (dk_map_edit (level->map, layer), 0xff,
            sizeof (gint32) * level->map->width * level->map->height);
  return oven;
}

void
dk_tiled_oven_free (DkTiledOven *oven)
{
  g_hash_table_unref (oven->known_stacks);
  g_hash_table_unref (oven->pieces);
  g_ptr_array_unref (oven->stacks);
  g_free (oven);
}

static const DkTiledTile *
find_tile (const DkTiledSheet *sheet, int id)
{
  const DkTiledTile *tile =
      id < (int) sheet->tiles->len ? &g_array_index (sheet->tiles, DkTiledTile, id) : NULL;

  return tile != NULL && tile->image != NULL ? tile : NULL;
}

/* Where @tile is drawn, in pixels from the top left corner of its cell. */
static DkRegion
place_tile (const DkTiledSheet *sheet, const DkTiledTile *tile, guint32 flips)
{
  const int width = flips & DK_GID_DIAGONAL ? tile->height : tile->width;
  const int height = flips & DK_GID_DIAGONAL ? tile->width : tile->height;

  return (DkRegion){tile->offset.x, tile->offset.y + sheet->grid_height - height, width, height};
}

static GdkPixbuf *
new_picture (int size, guint32 colour)
{
  GdkPixbuf *picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, size, size);

  gdk_pixbuf_fill (picture, colour);
  return picture;
}

/* The pixel of @tile at (@u, @v), each from 0 to 1 across its flipped picture. */
static const guint8 *
sample (const DkTiledTile *tile, guint32 flips, double u, double v)
{
  u = flips & DK_GID_ACROSS ? 1 - u : u;
  v = flips & DK_GID_DOWN ? 1 - v : v;

  const gsize x = tile->part.x + (int) ((flips & DK_GID_DIAGONAL ? v : u) * tile->part.width);
  const gsize y = tile->part.y + (int) ((flips & DK_GID_DIAGONAL ? u : v) * tile->part.height);
  return gdk_pixbuf_read_pixels (tile->image) + y * gdk_pixbuf_get_rowstride (tile->image) +
         x * gdk_pixbuf_get_n_channels (tile->image);
}

static void
paint_piece (const DkTiledSheet *sheet, const DkTiledTile *tile, Piece *piece)
{
  const DkRegion box = place_tile (sheet, tile, piece->flips);
  const DkRegion square = {0, 0, sheet->size, sheet->size};
  const int channels = gdk_pixbuf_get_n_channels (tile->image);
  int seen = 0, solid = 0;

  piece->picture = new_picture (sheet->size, 0);
  guint8 *pixels = gdk_pixbuf_get_pixels (piece->picture);
  DK_REGION_FOREACH (at, square) {
    const double u =
        ((piece->dx + (at.x + 0.5) / sheet->size) * sheet->grid_width - box.x) / box.width;
    const double v =
        ((piece->dy + (at.y + 0.5) / sheet->size) * sheet->grid_height - box.y) / box.height;
    guint8 *out = pixels + ((gsize) at.y * sheet->size + at.x) * 4;

    if (u <= 0 || u >= 1 || v <= 0 || v >= 1)
      continue;
    out[3] = 0xff;
    memcpy (out, sample (tile, piece->flips, u, v), channels);
    seen += out[3] > 0;
    solid += out[3] == 0xff;
  }
  piece->cover = solid == sheet->size * sheet->size ? COVERS_ALL
                 : seen > 0                         ? COVERS_PART
                                                    : COVERS_NOTHING;
}

/* NULL if the tile has no image, or the pieces already take as much memory as a full sheet. */
static const Piece *
get_piece (DkTiledOven *oven, Piece wanted)
{
  const DkTiledTile *tile = find_tile (oven->sheet, wanted.id);
  const int a_side = MIN (DK_MAX_IMAGE_SIDE / oven->sheet->size, 1024);
  Piece *piece = g_hash_table_lookup (oven->pieces, &wanted);

  if (piece == NULL && tile != NULL && (int) g_hash_table_size (oven->pieces) < a_side * a_side) {
    piece = g_memdup2 (&wanted, sizeof wanted);
    paint_piece (oven->sheet, tile, piece);
    g_hash_table_add (oven->pieces, piece);
  }
  return piece;
}

static Stack *
stack_of (const DkTiledOven *oven, gint32 value)
{
  return value >= FIRST_STACK ? oven->stacks->pdata[value - FIRST_STACK] : NULL;
}

static int
depth_of (const DkTiledOven *oven, gint32 value)
{
  return value >= FIRST_STACK ? stack_of (oven, value)->depth : value != NOTHING;
}

/* Lays @piece over @cell. FALSE if that is past the limits. */
static gboolean
lay (DkTiledOven *oven, gint32 *cell, const Piece *piece, gboolean plain)
{
  const gboolean hides = piece->cover == COVERS_ALL;
  Stack wanted = {.top = piece, .below = hides ? NOTHING : *cell, .id = NOTHING};
  Stack *stack = g_hash_table_lookup (oven->known_stacks, &wanted);

  if (piece->cover == COVERS_NOTHING)
    return TRUE;
  if (hides)
    oven->sheet->losses[DK_LOSS_OVERLAPS] += depth_of (oven, *cell);
  if (plain && wanted.below == NOTHING) {
    *cell = piece->id;
    return TRUE;
  }
  if (stack == NULL) {
    wanted.value = FIRST_STACK + (int) oven->stacks->len;
    wanted.depth = depth_of (oven, wanted.below) + 1;
    if (wanted.depth > MAX_DEPTH || oven->stacks->len == DK_MAX_SHEET_TILES)
      return FALSE;
    stack = g_memdup2 (&wanted, sizeof wanted);
    g_ptr_array_add (oven->stacks, stack);
    g_hash_table_add (oven->known_stacks, stack);
  }
  *cell = stack->value;
  return TRUE;
}

/* The cells that @box touches, counted from its own. */
static DkRegion
find_spill (const DkTiledSheet *sheet, DkRegion box)
{
  return dk_region_between ((DkCell){floor ((double) box.x / sheet->grid_width),
                                     floor ((double) box.y / sheet->grid_height)},
                            (DkCell){floor ((box.x + box.width - 1.0) / sheet->grid_width),
                                     floor ((box.y + box.height - 1.0) / sheet->grid_height)});
}

static gboolean
draw_pieces (DkTiledOven *oven, DkLayer layer, DkCell cell, Piece whole, gboolean plain)
{
  DkMap *map = oven->level->map;
  const DkRegion spill = find_spill (
      oven->sheet, place_tile (oven->sheet, find_tile (oven->sheet, whole.id), whole.flips));

  if (MAX (spill.width, spill.height) > MAX_SPILL ||
      (oven->draws += (gint64) spill.width * spill.height) > MAX_DRAWS)
    return FALSE;
  DK_REGION_FOREACH (step, spill) {
    const DkCell at = {cell.x + step.x, cell.y + step.y};

    if (!dk_map_contains (map, at))
      continue;
    const Piece *piece = get_piece (oven, (Piece){whole.id, whole.flips, step.x, step.y});
    if (piece == NULL ||
        !lay (oven, dk_map_edit (map, layer) + dk_map_index (map, at), piece, plain))
      return FALSE;
  }
  return TRUE;
}

void
dk_tiled_oven_draw (DkTiledOven *oven, DkLayer layer, DkCell cell, int id, guint32 flips)
{
  const DkTiledTile *tile = find_tile (oven->sheet, id);
  const gboolean fits = tile == NULL || dk_tiled_tile_fits (oven->sheet, tile);
  const gboolean plain = fits && flips == 0;
  const gint32 before = dk_map_get (oven->level->map, layer, cell);
  int *losses = oven->sheet->losses;

  oven->highest_id = MAX (oven->highest_id, id);
  if ((!plain || before != NOTHING) && tile != NULL &&
      draw_pieces (oven, layer, cell, (Piece){id, flips}, plain))
    return;
  dk_map_set (oven->level->map, layer, cell, id);
  losses[DK_LOSS_OVERLAPS] += before != NOTHING;
  losses[DK_LOSS_FLIPS] += flips != 0;
  losses[DK_LOSS_SHAPES] += !fits;
}

/* The top piece of @value, which is not NOTHING, without its picture; and what lies below it. */
static Piece
peel (const DkTiledOven *oven, gint32 *value)
{
  const Stack *stack = stack_of (oven, *value);
  const Piece top = stack != NULL ? *stack->top : (Piece){*value};

  *value = stack != NULL ? stack->below : NOTHING;
  return top;
}

/* Draws the stack at @value, with @shown in place of @film's tiles. */
static void
compose (DkTiledOven *oven, gint32 value, const DkTiledFilm *film, const gint32 *shown,
         GdkPixbuf *picture)
{
  const int size = oven->sheet->size;

  if (value == NOTHING)
    return;

  Piece top = peel (oven, &value);
  const int place = dk_tiled_film_find (film, top.id);
  compose (oven, value, film, shown, picture);
  top.id = place >= 0 ? shown[place] : top.id;

  const Piece *piece = get_piece (oven, top);
  if (piece != NULL)
    gdk_pixbuf_composite (piece->picture, picture, 0, 0, size, size, 0, 0, 1, 1, GDK_INTERP_NEAREST,
                          0xff);
}

/* For each baked id from the first on, the id of the tile on top of its stack. */
typedef struct {
  int first;
  GArray *sources;
  gsize frames; /* of the animations that they have got */
} Batch;

/* The new tile's id, or -1 if the sheet is full. */
static int
bake (DkTiledOven *oven, const Stack *stack, const DkTiledFilm *film, const gint32 *shown,
      Batch *batch)
{
  GdkPixbuf *picture = new_picture (oven->sheet->size, 0);

  compose (oven, stack->value, film, shown, picture);

  const int id = dk_tiled_sheet_add (oven->sheet, picture);
  if (id >= 0)
    g_array_append_val (batch->sources, stack->top->id);
  return id;
}

/* Makes @film the animation of @stack's tile. FALSE if the sheet is full. */
static gboolean
bake_film (DkTiledOven *oven, const Stack *stack, const DkTiledFilm *film, Batch *batch)
{
  const guint count = film->frames->len;

  if ((batch->frames += count) > DK_MAX_SHEET_TILES)
    return FALSE;

  g_autoptr (GHashTable) baked =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autofree gint32 *ids = g_new (gint32, count);
  g_autofree double *seconds = g_new (double, count);

  g_hash_table_insert (baked, g_bytes_new_static (film->tiles, sizeof film->tiles),
                       GINT_TO_POINTER (stack->id));
  for (guint i = 0; i < count; i++) {
    const DkTiledFrame *frame = &g_array_index (film->frames, DkTiledFrame, i);
    g_autoptr (GBytes) key = g_bytes_new_static (frame->shown, sizeof frame->shown);
    gpointer known = NULL;

    ids[i] = g_hash_table_lookup_extended (baked, key, NULL, &known)
                 ? GPOINTER_TO_INT (known)
                 : bake (oven, stack, film, frame->shown, batch);
    if (ids[i] < 0)
      return FALSE;
    g_hash_table_insert (baked, g_steal_pointer (&key), GINT_TO_POINTER (ids[i]));
    seconds[i] = (double) frame->ms / 1000;
  }
  dk_tiled_looks_animate (&oven->sheet->looks, stack->id, (DkTiles){ids, count}, seconds);
  return TRUE;
}

/* Returns how many of the tiles in @stack have to stand still: those at the bottom. */
static int
animate_stack (DkTiledOven *oven, const Stack *stack, GHashTable *by_tile, Batch *batch)
{
  g_auto (DkTiledFilm) film = {0};
  int lost = 0;

  for (gint32 value = stack->value; value != NOTHING;) {
    const int id = peel (oven, &value).id;
    GVariant *animation = g_hash_table_lookup (by_tile, GINT_TO_POINTER (id));

    if (animation == NULL || dk_tiled_film_find (&film, id) >= 0)
      continue;

    const gboolean has_room = lost == 0 && batch->frames <= DK_MAX_SHEET_TILES;
    if (!has_room || !dk_tiled_film_add (&film, id, animation))
      lost++;
  }
  if (film.n_tiles > 0 && !bake_film (oven, stack, &film, batch))
    lost += film.n_tiles;
  return lost;
}

static void
animate_stacks (DkTiledOven *oven, Batch *batch)
{
  const GPtrArray *animations = oven->sheet->looks.animations;
  g_autoptr (GHashTable) by_tile = g_hash_table_new (NULL, NULL);
  double tile = 0;

  for (guint i = 0; animations != NULL && i < animations->len; i++)
    if (g_variant_lookup (animations->pdata[i], "tile", "d", &tile))
      g_hash_table_insert (by_tile, GINT_TO_POINTER ((int) tile), animations->pdata[i]);
  for (guint i = 0; i < oven->stacks->len; i++) {
    const Stack *stack = oven->stacks->pdata[i];

    if (stack->id >= batch->first)
      oven->sheet->losses[DK_LOSS_ANIMATIONS] += animate_stack (oven, stack, by_tile, batch);
  }
}

static int
bake_stack (DkTiledOven *oven, Stack *stack, Batch *batch)
{
  if (stack->id == NOTHING && (stack->id = bake (oven, stack, &(DkTiledFilm){0}, NULL, batch)) < 0)
    stack->id = stack->top->id;
  if (stack->id < batch->first)
    oven->sheet->losses[stack->top->flips != 0 ? DK_LOSS_FLIPS : DK_LOSS_OVERLAPS]++;
  return stack->id;
}

/* A flipped road is still a road: each list of tiles in the rules has a baked tile if it has the
 * one on top of it. */
static void
pass_on_traits (DkLevel *level, const Batch *batch)
{
  guint count = 0;
  const DkProperty *properties = dk_properties (DK_SECTION_LEVEL, &count);

  for (const DkProperty *property = properties; property < properties + count; property++) {
    if (property->type != DK_VALUE_TILES)
      continue;

    g_autoptr (GVariant) value = dk_rules_get (level->rules, property, NULL);
    g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (gint32));
    const DkTiles old = dk_tiles_in (value);
    for (gsize i = 0; i < old.count; i++)
      if (old.ids[i] < batch->first || old.ids[i] >= batch->first + (int) batch->sources->len)
        g_array_append_val (ids, old.ids[i]);
    for (gint32 id = batch->first; id < batch->first + (int) batch->sources->len; id++)
      if (dk_tiles_contain (old, g_array_index (batch->sources, gint32, id - batch->first)))
        g_array_append_val (ids, id);

    g_autoptr (GVariant) list =
        g_variant_ref_sink (dk_tiles_to_list ((DkTiles){(const gint32 *) ids->data, ids->len}));
    if (!g_variant_equal (list, value))
      dk_level_set (level, DK_SECTION_LEVEL, NULL, property->key, list);
  }
}

void
dk_tiled_oven_bake (DkTiledOven *oven, guint32 background)
{
  DkTiledSheet *sheet = oven->sheet;
  DkMap *map = oven->level->map;
  g_autoptr (GArray) sources = g_array_new (FALSE, FALSE, sizeof (gint32));
  gint32 *terrain = dk_map_edit (map, DK_LAYER_TERRAIN);
  int n_empty = 0;

  /* An id past the tilesets' end must not come to mean a baked tile. */
  if (oven->highest_id >= (int) sheet->tiles->len && oven->highest_id < DK_MAX_SHEET_TILES / 256)
    g_array_set_size (sheet->tiles, oven->highest_id + 1);

  Batch batch = {(int) sheet->tiles->len, sources};
  for (DkLayer layer = DK_LAYER_TERRAIN; layer <= DK_LAYER_DECORATION; layer++)
    for (gint32 *cell = dk_map_edit (map, layer), *end = cell + (gsize) map->width * map->height;
         cell < end; cell++) {
      n_empty += layer == DK_LAYER_TERRAIN && *cell == NOTHING;
      if (*cell >= FIRST_STACK)
        *cell = bake_stack (oven, stack_of (oven, *cell), &batch);
    }

  const int blank =
      n_empty > 0 ? dk_tiled_sheet_add (sheet, new_picture (sheet->size, background)) : 0;
  if (blank > 0)
    g_array_append_val (sources, (gint32){NOTHING});
  sheet->losses[DK_LOSS_EMPTY_CELLS] += blank < 0 ? n_empty : 0;
  for (int i = 0; n_empty > 0 && i < map->width * map->height; i++)
    terrain[i] = terrain[i] == NOTHING ? MAX (blank, 0) : terrain[i];
  animate_stacks (oven, &batch);
  pass_on_traits (oven->level, &batch);
}
