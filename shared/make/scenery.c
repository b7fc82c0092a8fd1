/* Scenery: the keep, blight around the portals, vignettes, things by the road, and groves.
 * Little of it stands right beside the road, where towers go. */
#include "make/land.h"

#include "model/tiles.h"

/* Each district of this size gets a vignette, where one fits. */
#define DISTRICT_WIDTH 7
#define DISTRICT_HEIGHT 5

static const DkPalette nothing = {{0}};
static const DkPalette banner = {{406}};
static const DkPalette turret = {{175, 176, 177}};
static const DkPalette signposts = {{333, 336, 337}};
static const DkPalette blighted = {{400, 401, 213, 400, 213, 211}};

static DkCell
offset (DkCell cell, int dx, int dy)
{
  return (DkCell){cell.x + dx, cell.y + dy};
}

static gboolean
put_hall (DkLand *land, DkCell corner)
{
  int first = dk_land_pick (land, &land->theme->halls);

  for (int i = 0; i < 4; i++)
    if (!dk_land_is_free (land, offset (corner, i % 2, i / 2)))
      return FALSE;
  for (int i = 0; i < 4; i++)
    dk_land_put (land, offset (corner, i % 2, i / 2),
                 &(DkPalette){{first + i % 2 + i / 2 * DK_TILESET_COLUMNS}});
  return TRUE;
}

void
dk_land_build_keep (DkLand *land)
{
  DkCell home = land->home;
  int outward = home.x < land->map->width / 2 ? -1 : 1;

  for (int i = 0; i < 9; i++) {
    DkCell cell = offset (home, i % 3 - 1, i / 3 - 1);

    if (dk_land_is_free (land, cell) || dk_cell_equal (cell, home))
      dk_map_set (land->map, DK_LAYER_TERRAIN, cell, DK_FLAGSTONES);
  }
  if (!put_hall (land, offset (home, MIN (0, outward), -3)) &&
      !put_hall (land, offset (home, MIN (0, outward), -2)))
    dk_land_put (land, offset (home, outward, -1), &turret);
  dk_land_put (land, offset (home, -outward, -1), &banner);
  dk_land_put (land, offset (home, outward, 1), &banner);
  for (int i = 0; i < 9; i++)
    dk_land_put (land, offset (home, i % 3 - 1, i / 3 - 1), &nothing);
}

static void
spread_blight (DkLand *land, DkCell portal)
{
  for (int i = 0; i < 25; i++) {
    int dx = i % 5 - 2, dy = i / 5 - 2;
    DkCell cell = offset (portal, dx, dy);

    if (dx * dx + dy * dy > 4 || !dk_land_is_free (land, cell))
      continue;
    dk_map_set (land->map, DK_LAYER_TERRAIN, cell, DK_BLIGHT);
    dk_land_put (land, cell, dk_land_chance (land, 55) ? &blighted : &nothing);
  }
}

/* Below 0 where @vignette does not fit. It likes to be near the road, but to leave its verge. */
static int
rate_plot (DkLand *land, const DkVignette *vignette, DkCell corner)
{
  int nearest = G_MAXUINT8, on_verge = 0;

  for (int y = 0; vignette->rows[y] != NULL; y++)
    for (int x = 0; vignette->rows[y][x] != '\0'; x++) {
      DkCell cell = offset (corner, x, y);

      if (!dk_land_is_free (land, cell))
        return -1;
      nearest = MIN (nearest, dk_land_gap (land, cell));
      on_verge += dk_land_gap (land, cell) == 1;
    }
  if (on_verge > (int) strlen (vignette->rows[0]))
    return -1;
  return 600 - 2 * MIN (nearest, 8) - 2 * on_verge + dk_random_below (&land->random, 6);
}

static void
build_vignette (DkLand *land, const DkVignette *vignette, DkCell corner)
{
  for (int y = 0; vignette->rows[y] != NULL; y++)
    for (int x = 0; vignette->rows[y][x] != '\0'; x++) {
      if (vignette->rows[y][x] == ' ')
        continue;

      const DkSymbol *symbol = dk_symbol_find (vignette->rows[y][x]);
      dk_land_put (land, offset (corner, x, y), &symbol->decorations);
      if (symbol->terrain > 0)
        dk_map_set (land->map, DK_LAYER_TERRAIN, offset (corner, x, y), symbol->terrain);
    }
}

static gboolean
settle_district (DkLand *land, const DkVignette *vignette, DkCell district)
{
  DkCell best = {0};
  int best_rating = -1;

  for (int i = 0; i < DISTRICT_WIDTH * DISTRICT_HEIGHT; i++) {
    DkCell corner = offset (district, i % DISTRICT_WIDTH, i / DISTRICT_WIDTH);
    int rating = rate_plot (land, vignette, corner);

    if (rating > best_rating) {
      best = corner;
      best_rating = rating;
    }
  }
  if (best_rating >= 0)
    build_vignette (land, vignette, best);
  return best_rating >= 0;
}

/* No vignette comes again before the others have had a turn. Far from the road few are built. */
static void
settle (DkLand *land)
{
  int last_used[DK_N_VIGNETTES] = {0}, turn = 2 * DK_N_VIGNETTES;

  for (int y = 0; y < land->map->height; y += DISTRICT_HEIGHT)
    for (int x = 0; x < land->map->width; x += DISTRICT_WIDTH, turn++) {
      if (!dk_land_chance (land, dk_land_gap (land, (DkCell){x, y}) < 6 ? 80 : 12))
        continue;
      for (int i = 0; i < DK_N_VIGNETTES; i++)
        if (turn - last_used[i] > DK_N_VIGNETTES + 3 && dk_land_chance (land, 75) &&
            settle_district (land, &land->theme->vignettes[i], (DkCell){x, y})) {
          last_used[i] = turn;
          break;
        }
    }
}

/* Signposts where roads meet, and lamps on the outside of some bends. */
static void
dress_road (DkLand *land, DkCell cell)
{
  DkDirection out = dk_map_get (land->map, DK_LAYER_DIRECTION, cell), in = DK_DIRECTION_NONE;
  int ways_in = 0;

  for (DkDirection arrow = DK_DIRECTION_UP; arrow <= DK_DIRECTION_RIGHT; arrow++) {
    DkCell before = dk_cell_step (cell, dk_direction_opposite (arrow));

    if (dk_map_contains (land->map, before) &&
        dk_map_get (land->map, DK_LAYER_DIRECTION, before) == (int) arrow) {
      in = arrow;
      ways_in++;
    }
  }
  if (ways_in > 1) {
    for (DkDirection side = DK_DIRECTION_UP; side <= DK_DIRECTION_RIGHT; side++)
      if (dk_land_put (land, dk_cell_step (cell, side), &signposts))
        break;
  } else if (ways_in == 1 && in != out && dk_land_chance (land, 35)) {
    dk_land_put (land, dk_cell_step (cell, in), &land->theme->roadside);
  }
}

/* Groves thicken away from the road and toward the map's edges, which frames the picture. */
static int
wildness_at (const DkLand *land, DkCell cell)
{
  int edge = MIN (MIN (cell.x, land->map->width - 1 - cell.x), cell.y);
  int gap = dk_land_gap (land, cell);

  if (!land->theme->sea)
    edge = MIN (edge, land->map->height - 1 - cell.y);
  return dk_land_noise (land, cell, gap > 6 ? 9 : 5) * 2 / 3 + dk_land_noise (land, cell, 2) / 5 +
         land->theme->wildness + MAX (0, 2 - edge) * 22 + (gap == 1 ? -45 : MIN (gap, 3) * 8);
}

static void
grow (DkLand *land, DkCell cell)
{
  const DkTheme *theme = land->theme;
  int wildness = wildness_at (land, cell);

  if (wildness > 125 && (dk_land_gap (land, cell) > 1 || !theme->sea))
    dk_map_set (land->map, DK_LAYER_TERRAIN, cell, dk_land_pick (land, &theme->wild_ground));
  if (wildness > 142 && dk_land_chance (land, 90 + theme->wildness)) {
    int species = (dk_land_noise (land, cell, 8) - 48) * DK_N_SPECIES / 160;

    dk_land_put (land, cell, &theme->species[CLAMP (species, 0, DK_N_SPECIES - 1)]);
  } else if (wildness > 115 && dk_land_chance (land, 30)) {
    dk_land_put (land, cell, &theme->undergrowth);
  } else if (dk_land_chance (land, dk_land_noise (land, cell, 3) > 170 ? 45 : 2)) {
    /* Neighbours share a colour. */
    int tile = dk_palette_pick (&theme->flat, dk_land_noise (land, cell, 4) / 40);

    dk_land_put (land, cell, &(DkPalette){{tile}});
  }
}

void
dk_land_decorate (DkLand *land)
{
  const DkMap *map = land->map;
  int count = dk_land_count_cells (land);

  for (int i = 0; i < count; i++)
    if (map->layers[DK_LAYER_FLAG][i] > DK_FLAG_HOME)
      spread_blight (land, dk_map_cell (map, i));
  settle (land);
  for (int i = 0; i < count; i++)
    if (map->layers[DK_LAYER_DIRECTION][i] != DK_DIRECTION_NONE)
      dress_road (land, dk_map_cell (map, i));
  for (int i = 0; i < count; i++)
    if (!land->taken[i])
      grow (land, dk_map_cell (map, i));
}
