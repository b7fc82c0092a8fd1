#include "format/classic/classic.h"

#include "check/classic-ways.h"
#include "format/classic/classic-json.h"
#include "format/io/csv.h"
#include "format/io/image.h"
#include "format/json/json-read.h"
#include "format/level/config-file.h"
#include "format/level/store-private.h"
#include "format/level/waves-json.h"
#include "model/way.h"

#include <glib/gi18n.h>

#define MAX_WAVE_PROBLEMS 20

gboolean
dk_classic_map_fits (const DkLevel *level)
{
  const DkCell most = dk_classic_largest_map (level->rules);

  return level->map->width <= most.x && level->map->height <= most.y;
}

static void
check_map (const DkLevel *level, GPtrArray *problems)
{
  const DkMap *map = level->map;
  int first_home = -1;
  int closed = -1;
  int homes = 0;
  DkCell at;
  const char *strange = dk_classic_find_strange_way (map, &at);

  for (int index = map->width * map->height; index-- > 0;) {
    if (map->layers[DK_LAYER_NO_BUILD][index] == DK_BUILD_NEVER)
      closed = index;
    if (map->layers[DK_LAYER_FLAG][index] == DK_FLAG_HOME) {
      first_home = index;
      homes++;
    }
  }
  if (homes > 1)
    dk_problems_add (problems, DK_PROBLEM_SEVERAL_HOMES, DK_FILE_MAP,
                     _ ("Classic games honour only the last home cell, so enemies that arrive here "
                        "do no harm there. Lead every route to one home."))
        ->cell = dk_map_cell (map, first_home);
  if (strange != NULL)
    dk_problems_add (problems, DK_PROBLEM_NOT_CLASSIC, DK_FILE_MAP, "%s", strange)->cell = at;
  if (dk_map_has_pads (map))
    dk_problems_add (problems, DK_PROBLEM_NOT_CLASSIC, DK_FILE_MAP,
                     _ ("Classic games know no pads, and allow towers on any free ground. Put "
                        "decorations on the other cells instead."));
  if (closed >= 0)
    dk_problems_add (problems, DK_PROBLEM_NOT_CLASSIC, DK_FILE_MAP,
                     _ ("Classic games allow towers on cells that are closed to building. Put a "
                        "decoration on them instead."))
        ->cell = dk_map_cell (map, closed);
  if (!dk_classic_map_fits (level))
    dk_problems_add (problems, DK_PROBLEM_NOT_CLASSIC, DK_FILE_MAP,
                     _ ("Classic games do not scroll, so their window shows only part of this map. "
                        "Make the map smaller, or the window larger."));
}

static void
check_waves (const DkLevel *level, GPtrArray *problems)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  const guint most = problems->len + MAX_WAVE_PROBLEMS;

  for (guint w = 0; w < level->waves->len && problems->len < most; w++) {
    const DkWave *wave = dk_waves_get (level->waves, w);
    const char *const sentences[] = {
        wave->hp_scale == 1 ? NULL
                            : _ ("Classic games ignore a wave’s health scale. Set it to 1, and "
                                 "send more or stronger enemies instead."),
        !wave->timed || w == 0 ? NULL
                               : _ ("Classic games start a wave only after the one before is "
                                    "cleared. Merge the two waves to have them overlap."),
        wave->spawns->len > 0 ? NULL
                              : _ ("Classic games skip a wave without enemies, with its wait and "
                                   "its reward. Add an enemy, or remove the wave."),
    };

    for (guint i = 0; i < G_N_ELEMENTS (sentences); i++)
      if (sentences[i] != NULL)
        dk_problems_add (problems, DK_PROBLEM_NOT_CLASSIC, DK_FILE_WAVES, "%s", sentences[i])
            ->wave = w;
    for (guint s = 0; s < wave->spawns->len && problems->len < most; s++) {
      const char *enemy = dk_wave_spawn (wave, s)->enemy;

      if (!g_hash_table_add (seen, (gpointer) enemy) ||
          dk_classic_find_kind (DK_SECTION_ENEMY, enemy) != NULL)
        continue;
      DkProblem *problem = dk_problems_add (
          problems, DK_PROBLEM_NOT_CLASSIC, DK_FILE_WAVES,
          _ ("Classic games have no enemy “%s”, and send a Slime for it. Use one of their five."),
          enemy);
      problem->wave = w;
      problem->spawn = s;
    }
  }
}

/* Whether a game that ignores @setting plays differently for it. */
static gboolean
changes_play (const DkSetting *setting, const DkRules *usual)
{
  const DkProperty *property = setting->property;

  if (property == NULL || (property->flags & DK_PROPERTY_LOOK) != 0 ||
      property->choices == dk_engines ||
      (setting->kind != NULL && dk_classic_find_kind (setting->section, setting->kind) == NULL))
    return FALSE;
  if ((property->flags & DK_PROPERTY_CLASSIC) != 0 &&
      (property->section != DK_SECTION_PLAYER || property->type != DK_VALUE_BY_LEVEL ||
       g_variant_n_children (setting->value) == 1))
    return FALSE;

  g_autoptr (GVariant) value = dk_rules_get (usual, property, setting->kind);
  return !g_variant_equal (value, setting->value);
}

static void
check_rules (const DkLevel *level, GPtrArray *problems)
{
  g_autoptr (DkConfig) config = dk_config_merge (level->inherited, level->config);
  g_autoptr (DkRules) usual = dk_rules_new (NULL, NULL);

  for (int i = 0; i < level->rules->n_towers; i++) {
    const DkTowerKind *tower = &level->rules->towers[i];

    if (tower->kind.allowed && dk_classic_find_kind (DK_SECTION_TOWER, tower->kind.key) == NULL)
      dk_problems_add (problems, DK_PROBLEM_NOT_CLASSIC, DK_FILE_CONFIG,
                       _ ("Classic games have no tower “%s”. Make sure that the level can be won "
                          "with their three."),
                       tower->kind.key)
          ->key = g_strconcat ("tower.", tower->kind.key, NULL);
  }
  for (guint i = 0; i < config->settings->len; i++) {
    const DkSetting *setting = &g_array_index (config->settings, DkSetting, i);

    if (!changes_play (setting, usual) ||
        (dk_rules_are_classic (level->rules) && (setting->property->flags & DK_PROPERTY_VARIES)))
      continue;
    char *key = dk_property_path (setting->property, setting->kind);
    dk_problems_add (problems, DK_PROBLEM_NOT_CLASSIC, DK_FILE_CONFIG,
                     (setting->property->flags & DK_PROPERTY_CLASSIC) != 0
                         ? _ ("Classic games have no Dragon levels, so an export keeps only the "
                              "first number of “%s”. Give it one number.")
                         : _ ("Classic games ignore “%s”. Make sure that the level plays well "
                              "without it."),
                     key)
        ->key = key;
  }
}

/* Whether a classic loader, which takes -1 for what is no number, reads @field as @cell. */
static gboolean
reads_cell (DkText field, const DkMap *map, DkCell cell)
{
  for (int layer = 0; layer < DK_N_FILE_LAYERS; layer++) {
    const gint32 blank = dk_layer_blank (layer);
    char digits[32] = "";
    char *end = NULL;
    DkText part;

    if (dk_csv_next_field (&field, '\\', &part))
      memcpy (digits, part.start, MIN (dk_text_length (part), sizeof digits - 1));
    const gint64 value = g_ascii_strtoll (digits, &end, 10);
    if ((end > digits ? MAX (value, blank) : blank) !=
        MAX (dk_way_code (dk_map_get (map, layer, cell)), blank))
      return FALSE;
  }
  return TRUE;
}

/* Whether a classic loader reads @rest as @map. If not, @cell is where it goes wrong. */
static gboolean
reads_map (DkText rest, const DkMap *map, DkCell *cell)
{
  DkText line;
  DkText field;

  for (*cell = (DkCell){0, 0}; dk_csv_next_field (&rest, '\n', &line);) {
    while (line.start < line.end && (line.end[-1] == ' ' || line.end[-1] == '\t'))
      line.end--;
    if (line.start == line.end)
      continue;
    line.end -= line.end[-1] == ',';
    for (; dk_csv_next_field (&line, ',', &field); cell->x++)
      if (!dk_map_contains (map, *cell) || !reads_cell (field, map, *cell))
        return FALSE;
    if (cell->x < map->width)
      return FALSE;
    *cell = (DkCell){0, cell->y + 1};
  }
  return cell->y == map->height;
}

static void
check_map_file (const DkMap *map, const DkSources *sources, GPtrArray *problems)
{
  DkCell cell;

  if (sources->files[DK_FILE_MAP] == NULL || sources->layout.plain)
    return;

  g_autoptr (GBytes) saved = dk_map_csv_write (map, sources->files[DK_FILE_MAP], &sources->layout);
  if (!reads_map (dk_text_of_bytes (saved), map, &cell))
    dk_problems_add (problems, DK_PROBLEM_NOT_CLASSIC, DK_FILE_MAP,
                     _ ("Classic games misread the file from here on: they take only full rows of "
                        "plain cells between commas, with no byte-order mark. A classic export "
                        "mends this."))
        ->cell = (DkCell){MIN (cell.x, map->width - 1), MIN (cell.y, map->height - 1)};
}

/* Classic loaders find keys in any letter case, but know no other spellings. */
static JsonNode *
find_as_classic (JsonNode *object, const char *key)
{
  DK_JSON_FOREACH (json_node_get_object (object), member) {
    if (g_ascii_strcasecmp (member.name, key) == 0)
      return member.node;
  }
  return NULL;
}

/* Whether the loader's own default for the missing @key of a wave or spawn is @wanted. */
static gboolean
is_default (const char *key, JsonNode *wanted)
{
  if (!JSON_NODE_HOLDS_VALUE (wanted))
    return FALSE;
  if (dk_json_get_string (wanted) != NULL)
    return strcmp (dk_json_get_string (wanted), "Slim") == 0;
  return json_node_get_double (wanted) == (strcmp (key, "point") == 0);
}

/* Whether a classic loader finds @wanted in @saved. If not, it adds the place to @path. */
static gboolean
reads_json (JsonNode *wanted, JsonNode *saved, gboolean has_defaults, GString *path)
{
  const gsize length = path->len;

  if (saved == NULL || JSON_NODE_TYPE (saved) != JSON_NODE_TYPE (wanted))
    return FALSE;
  if (JSON_NODE_HOLDS_OBJECT (wanted)) {
    DK_JSON_FOREACH (json_node_get_object (wanted), member) {
      JsonNode *found = find_as_classic (saved, member.name);

      g_string_append_printf (g_string_truncate (path, length), length > 0 ? ".%s" : "%s",
                              member.name);
      if (!(found == NULL && has_defaults && is_default (member.name, member.node)) &&
          !reads_json (member.node, found, has_defaults, path))
        return FALSE;
    }
  } else if (JSON_NODE_HOLDS_ARRAY (wanted)) {
    JsonArray *list = json_node_get_array (wanted);

    if (json_array_get_length (list) != json_array_get_length (json_node_get_array (saved)))
      return FALSE;
    for (guint i = 0; i < json_array_get_length (list); i++)
      if (!reads_json (json_array_get_element (list, i),
                       json_array_get_element (json_node_get_array (saved), i), has_defaults,
                       g_string_truncate (path, length)))
        return FALSE;
  } else {
    return json_node_equal (wanted, saved);
  }
  return TRUE;
}

static gboolean
has_comments (GBytes *bytes)
{
  DkText rest = dk_text_skip_bom (dk_text_of_bytes (bytes));
  DkText space;

  while (dk_text_length (dk_json_next_token (&rest, &space)) > 0)
    if (memchr (space.start, '/', dk_text_length (space)) != NULL)
      return TRUE;
  return FALSE;
}

/* What a classic loader looks for in a config: it passes over the kinds that it does not have. */
static JsonNode *
wanted_config (const DkRules *rules, JsonNode *saved)
{
  JsonNode *config = dk_classic_config (rules, saved);

  for (DkSection section = 0; section < DK_SECTION_LEVEL; section++) {
    if (!dk_section_has_kinds (section))
      continue;

    JsonObject *kinds =
        json_object_get_object_member (json_node_get_object (config), dk_section_key (section));
    g_autoptr (GList) names = json_object_get_members (kinds);
    for (GList *name = names; name != NULL; name = name->next)
      if (dk_classic_find_kind (section, name->data) == NULL)
        json_object_remove_member (kinds, name->data);
  }
  return config;
}

/* Takes @bytes, which is @file as saving writes it, or NULL. */
static void
check_json_file (const DkLevel *level, DkLevelFile file, GBytes *bytes, GPtrArray *problems)
{
  if (bytes != NULL && has_comments (bytes))
    dk_problems_add (problems, DK_PROBLEM_NOT_CLASSIC, file,
                     _ ("Classic games cannot read JSON with comments. A classic export mends "
                        "this."));

  g_autoptr (JsonNode) saved = dk_classic_parse_saved (bytes, "", NULL);
  if (saved == NULL)
    return;

  g_autoptr (GString) path = g_string_new (NULL);
  g_autoptr (JsonNode) wanted =
      file == DK_FILE_WAVES ? dk_classic_waves (level, saved) : wanted_config (level->rules, saved);
  if (!reads_json (wanted, saved, file == DK_FILE_WAVES, path))
    dk_problems_add (problems, DK_PROBLEM_NOT_CLASSIC, file,
                     _ ("Classic games do not find “%s” here, written the way they need it. A "
                        "classic export mends this."),
                     path->str);
}

static void
check_names (const DkLevelStore *origin, GPtrArray *problems)
{
  for (int file = 0; origin != NULL && !origin->is_tiled && file < DK_N_FILES; file++) {
    g_autofree char *name = g_filename_display_basename (origin->paths[file]);

    if (strcmp (name, dk_level_file_name (file)) != 0)
      dk_problems_add (problems, DK_PROBLEM_NOT_CLASSIC, file,
                       _ ("Classic games look for “%s”, not “%s”. A classic export mends this."),
                       dk_level_file_name (file), name);
  }
}

void
dk_classic_check_export (const DkLevel *level, GPtrArray *problems)
{
  check_map (level, problems);
  check_waves (level, problems);
  check_rules (level, problems);
}

void
dk_classic_check (const DkLevel *level, DkLevelStore *origin, GPtrArray *problems)
{
  g_auto (DkSources) sources = dk_level_store_dup_sources (origin);

  dk_classic_check_export (level, problems);
  check_names (origin, problems);
  check_map_file (level->map, &sources, problems);
  check_json_file (level, DK_FILE_WAVES,
                   dk_waves_json_write (level->waves, level->rules, sources.files[DK_FILE_WAVES]),
                   problems);
  check_json_file (level, DK_FILE_CONFIG,
                   dk_config_file_write (level->config, level->map, sources.files[DK_FILE_CONFIG]),
                   problems);
}
