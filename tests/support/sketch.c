#include "support/sketch.h"

#include "model/config-json.h"

#include <math.h>
#include <string.h>

static void
paint (DkMap *map, DkCell cell, char symbol)
{
  static const char arrows[] = "^v<>";

  if (strchr ("^v<>=H123456789", symbol) != NULL)
    dk_map_set (map, DK_LAYER_TERRAIN, cell, 3);
  if (strchr (arrows, symbol) != NULL)
    dk_map_set (map, DK_LAYER_DIRECTION, cell,
                DK_DIRECTION_UP + (strchr (arrows, symbol) - arrows));
  if (g_ascii_isdigit (symbol))
    dk_map_set (map, DK_LAYER_DIRECTION, cell, DK_DIRECTION_RIGHT);
  if (g_ascii_isdigit (symbol) || symbol == 'H')
    dk_map_set (map, DK_LAYER_FLAG, cell, symbol == 'H' ? DK_FLAG_HOME : symbol - '0');
  if (symbol == '+' || symbol == 'o')
    dk_map_set (map, DK_LAYER_DIRECTION, cell, symbol == '+' ? DK_WAY_CROSSING : DK_WAY_OPEN);
  if (symbol == 'F')
    dk_map_set (map, DK_LAYER_DIRECTION, cell,
                dk_way_of_exits (DK_EXIT (DK_DIRECTION_RIGHT) | DK_EXIT (DK_DIRECTION_DOWN)));
  if (symbol == 'P')
    dk_map_set (map, DK_LAYER_NO_BUILD, cell, DK_BUILD_PAD);
  if (symbol == 'T')
    dk_map_set (map, DK_LAYER_DECORATION, cell, 230);
  if (symbol == '~')
    dk_map_set (map, DK_LAYER_TERRAIN, cell, 1);
}

static void
add_wave (DkWaves *waves, const char *text)
{
  DkWave *wave = dk_waves_insert (waves, -1, NULL);
  g_auto (GStrv) words = g_strsplit (text, " ", -1);

  for (char **word = words; *word != NULL; word++) {
    const char *point = strchr (*word, '@'), *gap = strchr (*word, '+');
    g_autofree char *enemy = g_strndup (*word, strcspn (*word, "@+"));

    if (*enemy != '\0')
      dk_wave_add_spawn (wave, gap != NULL ? g_ascii_strtod (gap + 1, NULL) : 0,
                         point != NULL ? point[1] - '0' : 1, enemy);
  }
}

DkLevel *
dk_sketch_level (const char *map, const char *waves, const char *config)
{
  g_auto (GStrv) rows = g_strsplit (map, "\n", -1);
  g_auto (GStrv) wave_texts = g_strsplit (waves, "|", -1);
  DkLevel *level = dk_level_new (dk_map_new (strlen (rows[0]), g_strv_length (rows)));

  for (int y = 0; y < level->map->height; y++)
    for (int x = 0; x < level->map->width; x++)
      paint (level->map, (DkCell){x, y}, rows[y][x]);
  for (char **text = wave_texts; *text != NULL; text++)
    add_wave (level->waves, *text);
  if (config != NULL) {
    g_autofree char *text = g_strdelimit (g_strdup (config), "'", '"');
    g_autoptr (GError) error = NULL;
    g_autoptr (JsonNode) root = json_from_string (text, &error);

    g_assert_no_error (error);

    DkConfig *read = dk_config_from_json (root, "config.json", level->notes, &error);
    g_assert_no_error (error);
    dk_level_set_config (level, read);
  }
  return level;
}

DkLevel *
dk_sketch_road (int length, const char *waves, const char *config)
{
  g_autofree char *grass = g_strnfill (length, '.'), *road = g_strnfill (length, '>');

  road[0] = '1';
  road[length - 1] = 'H';

  g_autofree char *map =
      g_strjoin ("\n", grass, grass, grass, grass, road, grass, grass, grass, NULL);
  return dk_sketch_level (map, waves, config);
}

void
dk_sketch_tunnel (DkLevel *level, DkCell mouth, DkCell far, double seconds)
{
  dk_map_set (level->map, DK_LAYER_DIRECTION, mouth,
              dk_way_pack ((DkWay){.code = DK_WAY_TUNNEL,
                                   .leap = {far.x - mouth.x, far.y - mouth.y},
                                   .seconds = seconds}));
}

void
dk_sketch_shares (DkLevel *level, DkCell cell, double right, double down)
{
  DkWay way = dk_way_unpack (dk_map_get (level->map, DK_LAYER_DIRECTION, cell));

  way.shares[DK_DIRECTION_RIGHT] = right;
  way.shares[DK_DIRECTION_DOWN] = down;
  dk_map_set (level->map, DK_LAYER_DIRECTION, cell, dk_way_pack (way));
}

void
dk_sketch_scramble (DkMap *map, DkRegion region, DkRandom *random, int *spawns)
{
  const int openness = dk_random_below (random, 3) * 40;

  DK_REGION_FOREACH (cell, region) {
    const int roll = dk_random_below (random, 20), flag = dk_random_below (random, 20);
    DkWay way = {.code = dk_random_between (random, 1, 4), .seconds = dk_random_below (random, 3)};

    if (dk_random_below (random, 100) < openness)
      way.code = DK_WAY_OPEN;
    else if (roll < 3)
      way.code = DK_WAY_CROSSING;
    else if (roll < 6)
      way.code = dk_way_of_exits (dk_random_below (random, 16));
    else if (roll < 7)
      way.code = DK_WAY_TUNNEL;
    way.leap = (DkCell){dk_random_between (random, -2, 2), dk_random_between (random, -2, 2)};
    DK_FOR_DIRECTIONS (exit)
      way.shares[exit] = dk_random_below (random, 3);
    dk_map_set (map, DK_LAYER_DIRECTION, cell, dk_way_pack (way));
    dk_map_set (map, DK_LAYER_DECORATION, cell, way.code == DK_WAY_OPEN && roll < 3 ? 230 : -1);
    dk_map_set (map, DK_LAYER_FLAG, cell,
                flag < 2   ? DK_FLAG_HOME
                : flag < 4 ? ++*spawns
                           : DK_FLAG_NONE);
  }
}

DkBoard *
dk_sketch_board (DkLevel *level)
{
  g_autoptr (GError) error = NULL;
  DkBoard *board = dk_board_new (level, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (level->notes->len, ==, 0);
  dk_level_free (level);
  return board;
}

DkSim *
dk_sketch_sim (DkLevel *level)
{
  g_autoptr (DkBoard) board = dk_sketch_board (level);

  return dk_sim_new (board, DK_SETUP_DEFAULT, 1);
}

void
dk_sketch_send (DkSim *sim, DkCommand command)
{
  g_assert_cmpint (dk_sim_command (sim, &command), ==, DK_ACCEPTED);
}

void
dk_sketch_build (DkSim *sim, const char *tower, int x, int y)
{
  dk_sketch_send (sim, (DkCommand){0, DK_ACTION_BUILD, tower, x, y});
}

void
dk_sketch_play (DkSim *sim, double seconds)
{
  dk_sim_advance (sim, (int) lround (seconds * DK_TICKS_PER_SECOND));
}

DkEnemyInfo
dk_sketch_enemy (const DkSim *sim, guint32 number)
{
  DkEnemyInfo info;

  for (int slot = 0; slot < dk_sim_enemy_slots (sim); slot++)
    if (dk_sim_get_enemy (sim, slot, 0, &info) && info.id == number)
      return info;
  g_error ("Enemy %u is not on the board", number);
}

GArray *
dk_sketch_watch (DkSim *sim, double seconds, DkEventType type)
{
  GArray *events = g_array_new (FALSE, FALSE, sizeof (DkEvent));

  dk_sim_listen (sim, events);
  dk_sketch_play (sim, seconds);
  dk_sim_listen (sim, NULL);
  for (guint i = events->len; i-- > 0;)
    if (EVENT (events, i)->type != type)
      g_array_remove_index (events, i);
  return events;
}
