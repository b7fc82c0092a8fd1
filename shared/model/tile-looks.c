#include "model/tile-looks.h"

#include "model/record.h"
#include "model/rows.h"

#include <glib/gi18n.h>
#include <math.h>

#define SHORTEST_FRAME 0.001

const DkCell dk_mark_steps[DK_N_MARKS] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                          {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

const DkChoice dk_terrain_types[] = {
    {"corner", N_ ("Corners")}, {"edge", N_ ("Edges")}, {"mixed", N_ ("Both")}, {NULL}};

const DkProperty dk_animation_fields[] = {
    {MEMBER (DkAnimation, tile, TILE), DK_PROPERTY_NEEDED, 0, G_MAXINT, .label = N_ ("Tile")},
    {MEMBER (DkAnimation, frames, TILES), .label = N_ ("Frames")},
    {MEMBER (DkAnimation, seconds, NUMBERS), 0, 0, MAX_SECONDS, DK_FRAME_SECONDS,
     N_ ("Seconds a frame")},
    {0},
};

static const DkProperty terrain_fields[] = {
    {MEMBER (DkTerrainKind, name, TEXT), .label = N_ ("Name")},
    {MEMBER (DkTerrainKind, colour, TEXT), .label = N_ ("Colour")},
    {0},
};

static const DkProperty tile_fields[] = {
    {MEMBER (DkTerrainTile, tile, TILE), DK_PROPERTY_NEEDED, 0, G_MAXINT, .label = N_ ("Tile")},
    {MEMBER (DkTerrainTile, marks, NUMBERS), 0, 0, DK_MAX_TERRAINS, 0, N_ ("Marks")},
    {MEMBER (DkTerrainTile, weight, NUMBER), 0, 0, MAX_AMOUNT, 1, N_ ("Weight")},
    {0},
};

const DkProperty dk_terrain_set_fields[] = {
    {MEMBER (DkTerrainSet, name, TEXT), .label = N_ ("Name")},
    {MEMBER (DkTerrainSet, type, CHOICE), .label = N_ ("Marked on"), .choices = dk_terrain_types},
    {MEMBER (DkTerrainSet, terrains, RECORDS), .max = DK_MAX_TERRAINS, .label = N_ ("Terrains"),
     EACH (DkTerrainKind, terrain_fields)},
    {MEMBER (DkTerrainSet, tiles, RECORDS), .label = N_ ("Tiles"),
     EACH (DkTerrainTile, tile_fields)},
    {0},
};

const char *
dk_terrain_usual_colour (guint index)
{
  static const char *const colours[] = {"#e01b24", "#3584e4", "#f6d32d", "#9141ac",
                                        "#ff7800", "#33d17a", "#ffffff", "#63452c"};

  return colours[index % G_N_ELEMENTS (colours)];
}

DkSheetGrid
dk_sheet_grid_fit (int width, int height, int size, int margin, int spacing)
{
  DkSheetGrid grid = {CLAMP (size, 1, G_MAXINT16), CLAMP (margin, 0, G_MAXINT16),
                      CLAMP (spacing, 0, G_MAXINT16)};
  const int step = grid.size + grid.spacing, spare = grid.spacing - grid.margin;

  grid.columns = MAX (0, (width + spare) / step);
  grid.count = grid.columns * MAX (0, (height + spare) / step);
  return grid;
}

double
dk_animation_frame_seconds (const DkAnimation *animation, gsize frame)
{
  gsize count = 0;
  const double *seconds = g_variant_get_fixed_array (animation->seconds, &count, sizeof (double));

  return CLAMP (seconds[MIN (frame, count - 1)], SHORTEST_FRAME, MAX_SECONDS);
}

int
dk_animation_frame (const DkAnimation *animation, double seconds)
{
  const gsize count = animation->frames.count;
  gsize frame = 0;
  double loop = 0;

  if (count == 0)
    return animation->tile;
  for (gsize i = 0; i < count; i++)
    loop += dk_animation_frame_seconds (animation, i);
  seconds = fmod (seconds, loop);
  while (frame + 1 < count && (seconds -= dk_animation_frame_seconds (animation, frame)) >= 0)
    frame++;
  return MAX (0, animation->frames.ids[frame]);
}

const DkAnimation *
dk_animations_find (DkRecords animations, int tile)
{
  DK_FOR_RECORDS (DkAnimation, animation, animations)
    if (animation->tile == tile)
      return animation;
  return NULL;
}

DkTerrainMarks
dk_terrain_tile_marks (const DkTerrainSet *set, const DkTerrainTile *tile)
{
  DkTerrainMarks marks = {0};
  gsize count = 0;
  const double *numbers = g_variant_get_fixed_array (tile->marks, &count, sizeof (double));

  for (int i = 0; i < (int) MIN (count, DK_N_MARKS); i++)
    if (dk_terrain_type_has_mark (set->type, i) && numbers[i] >= 1 &&
        numbers[i] <= set->terrains.count)
      marks.at[i] = (guint8) numbers[i];
  return marks;
}

const DkTerrainTile *
dk_terrain_set_find (const DkTerrainSet *set, int tile)
{
  DK_FOR_RECORDS (DkTerrainTile, entry, set->tiles)
    if (entry->tile == tile)
      return entry;
  return NULL;
}

int
dk_terrain_set_sample (const DkTerrainSet *set, int terrain)
{
  int best = -1, most = 0;

  DK_FOR_RECORDS (DkTerrainTile, entry, set->tiles) {
    const DkTerrainMarks marks = dk_terrain_tile_marks (set, entry);
    int count = 0;

    for (int i = 0; i < DK_N_MARKS; i++)
      count += marks.at[i] == terrain;
    if (count > most) {
      most = count;
      best = entry->tile;
    }
  }
  return best;
}

GVariant *
dk_terrain_tile_record (int tile, DkTerrainMarks marks, double weight)
{
  GVariantBuilder record = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);
  double numbers[DK_N_MARKS];

  for (int i = 0; i < DK_N_MARKS; i++)
    numbers[i] = marks.at[i];
  g_variant_builder_add (&record, "{sv}", "tile", g_variant_new_double (tile));
  g_variant_builder_add (
      &record, "{sv}", "marks",
      g_variant_new_fixed_array (G_VARIANT_TYPE_DOUBLE, numbers, DK_N_MARKS, sizeof (double)));
  if (weight != 1)
    g_variant_builder_add (&record, "{sv}", "weight", g_variant_new_double (weight));
  return g_variant_builder_end (&record);
}
