#include "make/template.h"

#include "base/bounds.h"
#include "base/error.h"
#include "make/land.h"
#include "make/roster.h"
#include "model/tiles.h"

#include <glib/gi18n.h>
#include <math.h>

#define GARDEN_WIDTH 15
#define GARDEN_HEIGHT 8
#define GARDEN_LANES 5
#define SKETCH_WIDTH 24
#define SKETCH_HEIGHT 13
#define SKETCH_WAVES 7

typedef enum {
  STARTER,
  TWO_ROUTES,
  BLANK,
  ENDLESS,
  GARDEN,
  FIGURE_EIGHT,
  FORK,
  TUNNEL,
  MAZE,
  PADS,
} Template;

const DkTemplate dk_templates[] = {
    [STARTER] = {"starter", N_ ("Starter"), N_ ("One winding road and five gentle waves"), 28, 15,
                 .classic = TRUE},
    [TWO_ROUTES] = {"two-routes", N_ ("Two Routes"), N_ ("Two roads that meet, and seven waves"),
                    28, 15, .classic = TRUE},
    [BLANK] = {"blank", N_ ("Blank"), N_ ("Bare grass, with no roads or waves"), 28, 15,
               .classic = TRUE},
    [ENDLESS] = {"endless", N_ ("Endless"), N_ ("Ever harder waves, played for a score"), 28, 15},
    [GARDEN] = {"garden", N_ ("Garden"), N_ ("Five lanes to hold with plants and sun"),
                GARDEN_WIDTH, GARDEN_HEIGHT, TRUE},
    [FIGURE_EIGHT] = {"figure-eight", N_ ("Figure of Eight"), N_ ("A road that crosses itself"),
                      SKETCH_WIDTH, SKETCH_HEIGHT, TRUE},
    [FORK] = {"fork", N_ ("Fork"), N_ ("Enemies take turns down two branches"), SKETCH_WIDTH,
              SKETCH_HEIGHT, TRUE},
    [TUNNEL] = {"tunnel", N_ ("Tunnel"), N_ ("Enemies pass out of reach underground"), SKETCH_WIDTH,
                SKETCH_HEIGHT, TRUE},
    [MAZE] = {"maze", N_ ("Maze"), N_ ("Open ground, where towers make the way"), SKETCH_WIDTH,
              SKETCH_HEIGHT, TRUE},
    [PADS] = {"pads", N_ ("Build Pads"), N_ ("Towers stand on a few chosen cells"), SKETCH_WIDTH,
              SKETCH_HEIGHT, TRUE},
    {NULL},
};

/* Seeds picked for their looks at the usual size. */
static const struct {
  guint32 seed;
  DkScenery scenery;
  int spawns, waves;
} defences[] = {
    [STARTER] = {8, DK_SCENERY_PARK, 1, 5},
    [TWO_ROUTES] = {5, DK_SCENERY_DESERT, 2, 7},
    [ENDLESS] = {2, DK_SCENERY_SNOW, 2, 3},
};

/* The garden's decorations. The lanes run from x 12 to x 2 in rows 2 to 6. */
static const gint16 garden[GARDEN_HEIGHT][GARDEN_WIDTH] = {
    {230, 232, 281, 0, 254, 230, 0, 116, 394, 0, 254, 231, 0, 213, 400},
    {84, 85, 384, 381, 381, 381, 381, 381, 381, 381, 381, 381, 0, 263, 213},
    {109, 110, [14] = 264},
    {418, [13] = 401},
    {411, [14] = 290},
    {416, 418, [13] = 288},
    {380, 376, [14] = 400},
    {232, 379, 384, 409, 409, 409, 409, 409, 409, 409, 409, 409, 211, 289, 213},
};

static DkLevel *
make_garden (void)
{
  const DkRegion lanes = {2, 2, 11, GARDEN_LANES};
  DkMap *map = dk_map_new (GARDEN_WIDTH, GARDEN_HEIGHT);

  for (int i = 0; i < GARDEN_WIDTH * GARDEN_HEIGHT; i++) {
    DkCell cell = dk_map_cell (map, i);
    int lane = cell.y - lanes.y, step = cell.x - lanes.x;

    if (garden[cell.y][cell.x] > 0)
      dk_map_set (map, DK_LAYER_DECORATION, cell, garden[cell.y][cell.x]);
    if (step >= lanes.width - 1)
      dk_map_set (map, DK_LAYER_TERRAIN, cell, DK_BLIGHT);
    if (lane < 0 || lane >= lanes.height || step < 0 || step >= lanes.width)
      continue;
    if (step == 0) {
      dk_map_set (map, DK_LAYER_TERRAIN, cell, DK_FLAGSTONES);
      dk_map_set (map, DK_LAYER_FLAG, cell, DK_FLAG_HOME);
      continue;
    }
    dk_map_set (map, DK_LAYER_DIRECTION, cell, DK_DIRECTION_LEFT);
    if (step == lanes.width - 1)
      dk_map_set (map, DK_LAYER_FLAG, cell, lane + 1);
    else
      dk_map_set (map, DK_LAYER_TERRAIN, cell, DK_TILE_LAWN + (step + lane) % 2);
  }

  DkLevel *level = dk_land_level_new (map);
  dk_level_set (level, DK_SECTION_LEVEL, NULL, "mode", g_variant_new_string ("garden"));
  dk_level_set_waves (level, dk_roster_garden (5, GARDEN_LANES));
  return level;
}

static DkLevel *
make_defence (Template template, int width, int height)
{
  DkRandom random = dk_random_seeded (defences[template].seed, 0);
  int spawns = defences[template].spawns;
  DkLevel *level = dk_land_make (defences[template].seed, width, height, spawns,
                                 defences[template].scenery, DK_ROADS_PLAIN);

  dk_level_set_waves (level, dk_roster_defence (&random, defences[template].waves, spawns));
  if (template == ENDLESS)
    dk_level_set (level, DK_SECTION_LEVEL, NULL, "endless", g_variant_new_boolean (TRUE));
  return level;
}

/* clang-format off */
static const struct {
  guint32 seed;
  DkScenery scenery;
  int coins;
  double health;
  const char *rows[SKETCH_HEIGHT + 1];
} sketches[] = {
    [FIGURE_EIGHT] = {3, DK_SCENERY_PARK, 150, 2.5, {
        "........................",
        "........................",
        "...........>>>>>>>>v....",
        "...........^.......v....",
        "...........^.......v....",
        "...........^.......v....",
        "...H<<<<<<<+<<<<<<<<....",
        "...........^............",
        "...........^............",
        "...........^............",
        "1>>>>>>>>>>^............",
        "........................",
        "........................"}},
    [FORK] = {4, DK_SCENERY_DESERT, 200, 1.6, {
        "........................",
        "........................",
        ".....>>>>>>>>>>>v.......",
        ".....^..........v.......",
        ".....^..........v.......",
        ".....^..........v.......",
        "1>>>>F..........>>>>>H..",
        ".....v..........^.......",
        ".....v...>>>v...^.......",
        ".....v...^..v...^.......",
        ".....>>>>^..>>>>^.......",
        "........................",
        "........................"}},
    [TUNNEL] = {2, DK_SCENERY_SNOW, 200, 2.2, {
        "........................",
        "........................",
        "1>>>>>>v.......E>>v.....",
        ".......v..........v.....",
        ".......v..........v.....",
        "...v<<<<......v<<<<.....",
        "...v..........v.........",
        "...v..........v.........",
        "...v..........v.........",
        "...>>>>>U.....v.........",
        "..............>>>>>>>H..",
        "........................",
        "........................"}},
    [MAZE] = {6, DK_SCENERY_PARK, 900, 5, {
        "........................",
        "........................",
        "....ooooooooooooooo.....",
        "....ooooooooooooooo.....",
        "....ooooooooooooooo.....",
        "....ooooooooooooooo.....",
        "1>>>ooooooooooooooo>>H..",
        "....ooooooooooooooo.....",
        "....ooooooooooooooo.....",
        "....ooooooooooooooo.....",
        "....ooooooooooooooo.....",
        "........................",
        "........................"}},
    [PADS] = {7, DK_SCENERY_PARK, 150, 2.6, {
        "........................",
        "....P...................",
        "1>>>>>>v....>>>>>v......",
        "......Pv.P..^P..Pv......",
        ".......v....^....v......",
        "...v<<<<...P^....vP.....",
        "...vP.......^....v......",
        "...v....P...^...Pv......",
        "...vP......P^....v......",
        "...>>>>>>>>>^....>>>>H..",
        ".......P...........P....",
        "........................",
        "........................"}},
};
/* clang-format on */

static DkLevel *
make_sketched (Template template)
{
  DkRandom random = dk_random_seeded (sketches[template].seed, 0);
  DkLevel *level = dk_land_make_sketched (sketches[template].seed, sketches[template].rows,
                                          sketches[template].scenery);

  dk_level_set (level, DK_SECTION_LEVEL, NULL, "coins",
                g_variant_new_double (sketches[template].coins));
  dk_level_set_waves (level, dk_roster_defence (&random, SKETCH_WAVES, 1));
  for (guint w = 0; w < level->waves->len; w++)
    dk_waves_get (level->waves, w)->hp_scale =
        round (dk_waves_get (level->waves, w)->hp_scale * sketches[template].health * 100) / 100;
  return level;
}

static int
find_template (const char *key, GError **error)
{
  g_autoptr (GString) keys = g_string_new (NULL);

  for (int i = 0; dk_templates[i].key != NULL; i++) {
    if (g_ascii_strcasecmp (dk_templates[i].key, key) == 0)
      return i;
    g_string_append_printf (keys, "%s%s", i > 0 ? ", " : "", dk_templates[i].key);
  }
  g_set_error (error, DK_ERROR, DK_ERROR_NOT_FOUND,
               _ ("There is no template called “%s”. Choose one of these: %s."), key, keys->str);
  return -1;
}

DkLevel *
dk_template_make (const char *key, int width, int height, GError **error)
{
  int index = find_template (key, error);

  if (index < 0)
    return NULL;

  const DkTemplate *template = &dk_templates[index];
  width = width != 0 ? width : template->width;
  height = height != 0 ? height : template->height;
  if (template->fixed_size && (width != template->width || height != template->height)) {
    g_set_error (error, DK_ERROR, DK_ERROR_INVALID, _ ("The template “%s” comes only as %dx%d."),
                 template->key, template->width, template->height);
    return NULL;
  }
  if (MIN (width, height) < DK_TEMPLATE_MIN_SIDE || MAX (width, height) > DK_MAX_MAP_SIDE) {
    g_set_error (error, DK_ERROR, DK_ERROR_LIMIT,
                 _ ("Each side of a new level must be from %d to %d, but the size is %dx%d."),
                 DK_TEMPLATE_MIN_SIDE, DK_MAX_MAP_SIDE, width, height);
    return NULL;
  }
  if (index == BLANK)
    return dk_land_level_new (dk_map_new (width, height));
  if (index > GARDEN)
    return make_sketched (index);
  return index == GARDEN ? make_garden () : make_defence (index, width, height);
}

DkLevel *
dk_template_make_classic (const char *key, int width, int height, GError **error)
{
  g_autoptr (DkLevel) level = dk_template_make (key, width, height, error);

  if (level != NULL && !dk_templates[find_template (key, NULL)].classic) {
    g_set_error (error, DK_ERROR, DK_ERROR_INVALID,
                 _ ("A classic game cannot play the template “%s”."), key);
    return NULL;
  }
  return level != NULL && dk_land_make_classic (level, error) ? g_steal_pointer (&level) : NULL;
}
