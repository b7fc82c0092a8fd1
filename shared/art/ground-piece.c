#include "art/ground-piece.h"

#include "art/ground-fields.h"
#include "art/map-draw.h"
#include "art/tile-traits.h"
#include "art/tileset-private.h"

#include <math.h>

#define CACHE_BYTES (24 << 20)

/* Lengths are in tiles. Each effect has to fade out within half a tile of its edge, noise
 * included, because the next piece knows nothing of that edge. */
#define CLIFF_HEIGHT 0.12F
#define LIP_HEIGHT 0.05F
#define SHALLOWS_WIDTH 0.3F

struct DkPieceCache {
  DkTileset *tileset;
  DkGroundFields fields;
  GHashTable *pieces;
};

/* Blue, green, red and a spare, from 0 to 255. */
typedef float Colour __attribute__ ((vector_size (16)));

/* One of the dry grounds that meet in a piece. */
typedef struct {
  const DkGround *ground;
  Colour colour, shade, bank;
  const guint32 *paving;
  const float *shape;
  float sign; /* -1 where @shape is that of the other corners */
  int corners;
} Part;

typedef struct {
  int size;
  Part lands[4]; /* lowest first */
  int n_lands, n_liquids, deepest;
  Colour wet, depths; /* a number for each corner: 1 for a liquid, and its place in dk_grounds */
  Colour depth_colours[DK_N_LIQUIDS];
  const float *coast, *patches;
  const float *patch, *wobble, *fringe;
  float time; /* from 0 to 1 over the phases */
} Painter;

/* What the shore needs to know of the land at a pixel. */
typedef struct {
  Colour colour, shade, bank;
  float cliff, fringe;
} Land;

static const Colour shadow_colour = {0x5d, 0x2f, 0x4a};

static inline Colour
unpack (guint32 rgb)
{
  return (Colour){rgb & 0xff, rgb >> 8 & 0xff, rgb >> 16 & 0xff};
}

static inline Colour
mix (Colour from, Colour to, float amount)
{
  return from + (to - from) * amount;
}

static inline float
unit (float value)
{
  value = value > 0 ? value : 0;
  return value < 1 ? value : 1;
}

/* How much of a pixel is covered, @inside tiles inside an outline. */
static inline float
cover (const Painter *painter, float inside)
{
  return unit (inside * painter->size + 0.5F);
}

/* The index of the pixel @height tiles above (@x, @y), or as far up as the piece goes. */
static inline int
above (const Painter *painter, int x, int y, float height)
{
  return MAX (0, y - (int) (height * painter->size + 0.5F)) * painter->size + x;
}

static inline float
inside (const Part *part, int i)
{
  return part->sign * part->shape[i];
}

static inline float
patch_at (const Painter *painter, int i)
{
  return unit ((painter->patches[i] + 0.3F * painter->patch[i] + 0.08F * painter->wobble[i]) * 12 +
               0.5F);
}

static inline Land
plain_land (const Painter *painter, const Part *part, int i)
{
  return (Land){
      part->paving != NULL ? unpack (part->paving[i])
                           : mix (part->colour, part->shade, 0.2F * patch_at (painter, i)),
      part->shade,
      part->bank,
      part->ground->bank != 0,
      part->ground->fringe,
  };
}

static inline Land
meet_lands (const Painter *painter, const Part *lower, const Part *upper, int x, int y)
{
  int i = y * painter->size + x;
  Land low = plain_land (painter, lower, i), high = plain_land (painter, upper, i);
  float edge = (inside (upper, i) - inside (lower, i)) / 2;

  if (upper->paving != NULL) {
    int half = painter->size / 2, corner = 1 << ((x >= half) + 2 * (y >= half));

    return upper->corners & corner || (!(lower->corners & corner) && edge > 0) ? high : low;
  }

  float rough = high.fringe * painter->fringe[i];
  if (lower->ground->family == upper->ground->family) {
    edge += 0.13F * painter->wobble[i] + rough;
    /* Sands drift into each other, where grasses keep a crisp edge. */
    if (high.fringe == 0)
      edge *= 3.5F / painter->size;
  } else {
    int up = above (painter, x, y, LIP_HEIGHT);
    float shift = 0.04F + 0.05F * painter->wobble[i];
    float cast = (inside (upper, up) - inside (lower, up)) / 2 + shift + rough;

    edge += shift;
    low.colour = mix (low.colour, low.shade, 0.3F * cover (painter, edge + 0.12F));
    low.colour = mix (low.colour, shadow_colour, 0.15F * cover (painter, cast + 0.015F));
    edge += rough;
    high.colour = mix (high.shade, high.colour, cover (painter, edge - 0.04F));
  }

  float amount = cover (painter, edge);
  return (Land){
      mix (low.colour, high.colour, amount),
      mix (low.shade, high.shade, amount),
      mix (low.bank, high.bank, amount),
      low.cliff + (high.cliff - low.cliff) * unit (edge * 5 + 0.5F),
      low.fringe + (high.fringe - low.fringe) * amount,
  };
}

static inline Land
land_at (const Painter *painter, int x, int y)
{
  const Part *first = &painter->lands[0], *second = &painter->lands[1];
  int i = y * painter->size + x;

  if (painter->n_lands == 1)
    return plain_land (painter, first, i);

  /* Only the two nearest grounds matter. */
  for (int k = 2; k < painter->n_lands; k++) {
    const Part **farther = inside (first, i) < inside (second, i) ? &first : &second;

    if (inside (&painter->lands[k], i) > inside (*farther, i))
      *farther = &painter->lands[k];
  }
  return meet_lands (painter, MIN (first, second), MAX (first, second), x, y);
}

/* Depth slopes from cell to cell, and shows in bands as on a sea chart. */
static inline Colour
liquid_at (const Painter *painter, int x, int y)
{
  if (painter->n_liquids == 1)
    return painter->depth_colours[painter->deepest];

  float right = (x + 0.5F) / painter->size, down = (y + 0.5F) / painter->size;
  Colour weights = painter->wet * (Colour){1 - right, right, 1 - right, right} *
                   (Colour){1 - down, 1 - down, down, down};
  Colour depths = weights * painter->depths;
  float depth = (depths[0] + depths[1] + depths[2] + depths[3]) /
                    (weights[0] + weights[1] + weights[2] + weights[3]) +
                0.3F * painter->wobble[y * painter->size + x];
  int band = CLAMP ((int) depth, 0, DK_N_LIQUIDS - 2);

  return mix (painter->depth_colours[band], painter->depth_colours[band + 1],
              unit ((depth - band - 0.5F) * 6 + 0.5F));
}

/* Shallows, a line of foam that breathes, and crests that run out from it. */
static inline Colour
add_surf (const Painter *painter, Colour colour, int i, float out)
{
  Colour foam = unpack (dk_grounds[painter->deepest].shade);
  float age = painter->time + 0.7F * painter->patch[i] + 1;

  age -= (int) age;
  float swell = 4 * age * (1 - age), shallow = unit (1 - out / SHALLOWS_WIDTH);
  float crest = 0.022F * swell - fabsf (out - 0.09F - 0.15F * age);

  colour = mix (colour, foam, 0.4F * shallow * shallow);
  colour = mix (colour, foam, 0.6F * swell * cover (painter, crest));
  return mix (colour, foam,
              0.9F * cover (painter, 0.03F + 0.035F * swell + 0.012F * painter->fringe[i] - out));
}

static inline Colour
shore_at (const Painter *painter, int x, int y)
{
  int i = y * painter->size + x;
  Land land = land_at (painter, x, y);
  float shift = 0.06F * painter->wobble[i], edge = painter->coast[i] + shift;
  float lowered = painter->coast[above (painter, x, y, CLIFF_HEIGHT)] + shift;
  float foot = edge + land.cliff * MAX (0.02F, lowered - edge + 0.02F);
  Colour colour = liquid_at (painter, x, y);

  if (-foot < SHALLOWS_WIDTH)
    colour = add_surf (painter, colour, i, -foot);

  Colour bank = mix (land.bank, shadow_colour, 0.3F * cover (painter, 0.04F - foot));
  float rim = 0.04F + 0.07F * (1 - land.cliff);

  edge += 0.4F * land.fringe * painter->fringe[i];
  colour = mix (colour, bank, cover (painter, foot) * unit (land.cliff * 4));
  return mix (colour, mix (land.shade, land.colour, 0.25F + 0.75F * cover (painter, edge - rim)),
              cover (painter, edge));
}

static Colour
colour_of (DkPieceCache *cache, const DkGround *ground)
{
  return unpack (dk_tileset_get_first_pixel (cache->tileset, ground->tile));
}

static Part
make_part (DkPieceCache *cache, int ground_index, int corners, gboolean on_top)
{
  const DkGround *ground = &dk_grounds[ground_index];
  /* Of two grounds that cross diagonally, the upper is joined up. */
  gboolean joined = on_top && (corners == (1 | 8) || corners == (2 | 4));

  return (Part){
      .ground = ground,
      .colour = colour_of (cache, ground),
      .shade = unpack (ground->shade),
      .bank = unpack (ground->bank != 0 ? ground->bank : ground->shade),
      .shape = dk_ground_fields_shape (&cache->fields, joined ? DK_ALL_CORNERS - corners : corners),
      .sign = joined ? -1 : 1,
      .corners = corners,
  };
}

/* Pieces start half a tile into a cell, so the picture is rolled by as much. */
static guint32 *
roll_paving (DkPieceCache *cache, int tile)
{
  int size = cache->fields.size;
  DkImage *image = dk_tileset_get_tile (cache->tileset, tile, size);
  DkPixels rolled = {g_new (guint32, size * size), size, {0, 0, size, size}};

  for (int i = 0; i < 4; i++)
    dk_pixels_copy (rolled, dk_pixels_of (image, size / 2 - i % 2 * size, size / 2 - i / 2 * size));
  return rolled.pixels;
}

static void
gather_parts (DkPieceCache *cache, const DkPiece *piece, Painter *painter)
{
  int corners[DK_N_GROUNDS] = {0}, land = 0, seen = 0;

  for (int i = 0; i < 4; i++) {
    corners[piece->grounds[i]] |= 1 << i;
    painter->wet[i] = piece->grounds[i] < DK_N_LIQUIDS;
    painter->depths[i] = piece->grounds[i];
  }
  for (int ground = DK_N_LIQUIDS - 1; ground >= 0; ground--) {
    painter->depth_colours[ground] = colour_of (cache, &dk_grounds[ground]);
    if (corners[ground] != 0) {
      painter->deepest = ground;
      painter->n_liquids++;
      seen |= corners[ground];
    }
  }
  for (int ground = DK_N_LIQUIDS; ground < DK_N_GROUNDS; ground++) {
    if (corners[ground] == 0)
      continue;
    seen |= corners[ground];

    Part part = make_part (cache, ground, corners[ground], seen == DK_ALL_CORNERS);
    if (part.ground->family == DK_FAMILY_PAVED)
      part.paving = roll_paving (cache, part.ground->tile);
    painter->lands[painter->n_lands++] = part;
    land |= part.corners;
  }
  painter->coast = dk_ground_fields_shape (&cache->fields, land);
}

static guint32 *
paint_piece (DkPieceCache *cache, const DkPiece *piece, int place)
{
  int size = cache->fields.size;
  guint32 *pixels = g_new (guint32, size * size);
  Painter painter = {
      .size = size,
      .patches = dk_ground_fields_shape (&cache->fields, piece->patches),
      .patch = dk_ground_fields_noise (&cache->fields, DK_NOISE_PATCH, place),
      .wobble = dk_ground_fields_noise (&cache->fields, DK_NOISE_WOBBLE, place),
      .fringe = dk_ground_fields_noise (&cache->fields, DK_NOISE_FRINGE, place),
      .time = (float) piece->phase / DK_WATER_PHASES,
  };

  gather_parts (cache, piece, &painter);
  for (int y = 0, i = 0; y < size; y++)
    for (int x = 0; x < size; x++, i++) {
      Colour colour = 0.5F + (painter.n_liquids == 0 ? land_at (&painter, x, y).colour
                              : painter.n_lands == 0 ? liquid_at (&painter, x, y)
                                                     : shore_at (&painter, x, y));

      pixels[i] = 0xff000000 | (int) colour[2] << 16 | (int) colour[1] << 8 | (int) colour[0];
    }
  for (int k = 0; k < painter.n_lands; k++)
    g_free ((gpointer) painter.lands[k].paving);
  return pixels;
}

guint32 *
dk_piece_cache_get (DkPieceCache *cache, DkPiece piece)
{
  int place = piece.y % DK_NOISE_PERIOD * DK_NOISE_PERIOD + piece.x % DK_NOISE_PERIOD;
  int n_liquid = 0, n_paved = 0, n_alike = 0;
  guint key = 0;

  G_STATIC_ASSERT (DK_N_GROUNDS <= 32 && DK_N_PLACES <= 16 && DK_WATER_PHASES <= 16);
  for (int i = 0; i < 4; i++) {
    n_liquid += dk_grounds[piece.grounds[i]].family == DK_FAMILY_LIQUID;
    n_paved += dk_grounds[piece.grounds[i]].family == DK_FAMILY_PAVED;
    n_alike += piece.grounds[i] == piece.grounds[0];
    key = key << 5 | piece.grounds[i];
  }

  /* Forget what cannot show, so that more pieces are alike. */
  if (n_liquid == 0 || n_liquid == 4)
    piece.phase = 0;
  if (n_liquid + n_paved == 4)
    piece.patches = 0;
  if (n_paved == 4 || (n_alike == 4 && piece.patches % DK_ALL_CORNERS == 0))
    place = 0;
  key = key << 12 | piece.patches << 8 | place << 4 | piece.phase;

  guint32 *pixels = g_hash_table_lookup (cache->pieces, GUINT_TO_POINTER (key));
  if (pixels == NULL) {
    gsize bytes = sizeof *pixels * cache->fields.size * cache->fields.size;

    if (g_hash_table_size (cache->pieces) * bytes > CACHE_BYTES)
      g_hash_table_remove_all (cache->pieces);
    pixels = paint_piece (cache, &piece, place);
    g_hash_table_insert (cache->pieces, GUINT_TO_POINTER (key), pixels);
  }
  return pixels;
}

DkPieceCache *
dk_piece_cache_new (DkTileset *tileset, int size)
{
  DkPieceCache *cache = g_new (DkPieceCache, 1);

  *cache = (DkPieceCache){tileset, {size}, g_hash_table_new_full (NULL, NULL, NULL, g_free)};
  return cache;
}

void
dk_piece_cache_free (DkPieceCache *cache)
{
  dk_ground_fields_clear (&cache->fields);
  g_hash_table_unref (cache->pieces);
  g_free (cache);
}
