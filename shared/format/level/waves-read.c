#include "format/level/waves-json.h"

#include "base/bounds.h"
#include "base/error.h"
#include "format/json/json-read.h"
#include "model/config-json.h"
#include "model/problem.h"

#include <glib/gi18n.h>

#define MAX_KEY_NOTES 20

enum {
  WAVE_INTERVAL,
  WAVE_REWARDS,
  WAVE_HP_SCALE,
  WAVE_START,
  WAVE_SPAWN_LIST,
  WAVE_LOCKED,
  N_WAVE_KEYS,
};
enum {
  SPAWN_INTERVAL,
  SPAWN_POINT,
  SPAWN_ENEMY,
  SPAWN_GROUP,
  SPAWN_BRANCH,
  SPAWN_LOCKED,
  N_SPAWN_KEYS,
};

typedef struct {
  const char *name; /* as the file spells it; NULL if it is missing */
  JsonNode *node;
} Member;

/* The keys of one sort of object. */
typedef struct {
  DkScope scope;
  const char *const *keys;
  GHashTable *seen; /* each spelling met so far, to the index of its key */
} Keys;

typedef struct {
  const char *file_name;
  GPtrArray *notes;
  Keys wave_keys, spawn_keys;
  int wave, spawn; /* where reading is; spawn is -1 outside one */
  int n_spawns, n_notes;
} Reader;

static gboolean G_GNUC_PRINTF (3, 4)
    refuse (const Reader *reader, GError **error, const char *format, ...)
{
  const DkProblem where = {.cell = {-1, -1}, .wave = reader->wave, .spawn = reader->spawn};
  g_autofree char *place = dk_problem_place (&where);
  va_list args;

  va_start (args, format);
  g_autofree char *sentence = g_strdup_vprintf (format, args);
  va_end (args);
  return dk_file_error (error, DK_ERROR_INVALID, reader->file_name, "%s: %s", place, sentence);
}

/* @sentence has a %s for the key and one for what was found. */
static gboolean
refuse_value (const Reader *reader, Member member, const char *sentence, GError **error)
{
  g_autofree char *found = dk_json_quote (member.node);

  return refuse (reader, error, sentence, member.name, found);
}

/* The index of the key that @name spells, which is past the last for an unknown one. */
static int
find_key (Reader *reader, const Keys *keys, const char *name)
{
  gpointer known = NULL;
  int index = 0;

  if (g_hash_table_lookup_extended (keys->seen, name, NULL, &known))
    return GPOINTER_TO_INT (known);
  while (keys->keys[index] != NULL && !dk_name_equal (keys->scope, keys->keys[index], name))
    index++;
  g_hash_table_insert (keys->seen, (gpointer) name, GINT_TO_POINTER (index));

  if (keys->keys[index] == NULL && reader->notes != NULL && reader->n_notes++ < MAX_KEY_NOTES) {
    DkProblem *note = dk_problems_add (
        reader->notes, DK_PROBLEM_UNKNOWN_KEY, DK_FILE_WAVES,
        _ ("The key “%s” means nothing to Dragonkeep, and is kept as it is. Check its spelling."),
        name);

    note->wave = reader->wave;
    note->spawn = reader->spawn;
  }
  return index;
}

static gboolean
read_members (Reader *reader, JsonNode *node, const Keys *keys, Member *members, GError **error)
{
  JsonObjectIter iter;
  Member member;

  if (!JSON_NODE_HOLDS_OBJECT (node)) {
    g_autofree char *found = dk_json_quote (node);

    return refuse (reader, error, _ ("This must be an object, in { and }, but is %s."), found);
  }
  json_object_iter_init_ordered (&iter, json_node_get_object (node));
  while (json_object_iter_next_ordered (&iter, &member.name, &member.node)) {
    const int index = find_key (reader, keys, member.name);

    if (keys->keys[index] == NULL)
      continue;
    if (members[index].name != NULL && (!JSON_NODE_HOLDS_VALUE (member.node) ||
                                        !json_node_equal (members[index].node, member.node)))
      return refuse (reader, error, _ ("“%s” and “%s” are one key with two values; remove one."),
                     members[index].name, member.name);
    members[index] = member;
  }
  return TRUE;
}

static gboolean
read_number (const Reader *reader, Member member, double *number, GError **error)
{
  return member.name == NULL || dk_json_get_number (member.node, number) ||
         refuse_value (reader, member, _ ("“%s” must be a number, but is %s."), error);
}

static gboolean
read_int (const Reader *reader, Member member, int *value, GError **error)
{
  double number = 0;

  return member.name == NULL ||
         (dk_json_get_number (member.node, &number) && dk_number_to_int (number, value)) ||
         refuse_value (reader, member, _ ("“%s” must be a whole number, but is %s."), error);
}

/* Interned, and without the spaces that slip in around a typed name. */
static gboolean
read_name (const Reader *reader, Member member, const char **name, GError **error)
{
  if (member.name == NULL)
    return TRUE;
  if (dk_json_get_string (member.node) == NULL)
    return refuse_value (reader, member, _ ("“%s” must be text in quotes, but is %s."), error);

  g_autofree char *bare =
      dk_text_dup (dk_text_trim (dk_text_of_string (dk_json_get_string (member.node))));
  *name = g_intern_string (bare);
  return TRUE;
}

static gboolean
read_branch (const Reader *reader, Member member, int *branch, GError **error)
{
  const char *name = NULL;

  return read_name (reader, member, &name, error) &&
         (name == NULL || (*branch = dk_choice_find (dk_directions, name)) >= 0 ||
          refuse_value (reader, member,
                        _ ("“%s” must be \"up\", \"down\", \"left\" or \"right\", but is %s."),
                        error));
}

static gboolean
read_lock (const Reader *reader, Member member, gboolean *locked, GError **error)
{
  const char *name = "free";

  if (!read_name (reader, member, &name, error))
    return FALSE;
  *locked = dk_name_equal (DK_SCOPE_PLAIN, name, "locked");
  return *locked || dk_name_equal (DK_SCOPE_PLAIN, name, "free") ||
         refuse_value (reader, member, _ ("“%s” must be “free” or “locked”, but is %s."), error);
}

static gboolean
read_spawn (Reader *reader, JsonNode *node, DkWave *wave, GError **error)
{
  DkSpawn spawn = {.point = 1, .origin = ++reader->n_spawns};
  Member members[N_SPAWN_KEYS] = {0};

  if (!read_members (reader, node, &reader->spawn_keys, members, error) ||
      !read_number (reader, members[SPAWN_INTERVAL], &spawn.interval, error) ||
      !read_int (reader, members[SPAWN_POINT], &spawn.point, error) ||
      !read_name (reader, members[SPAWN_ENEMY], &spawn.enemy, error) ||
      !read_int (reader, members[SPAWN_GROUP], &spawn.group, error) ||
      !read_branch (reader, members[SPAWN_BRANCH], &spawn.branch, error) ||
      !read_lock (reader, members[SPAWN_LOCKED], &spawn.locked, error))
    return FALSE;
  if (spawn.enemy == NULL)
    spawn.enemy = g_intern_static_string ("Slim");
  g_array_append_val (wave->spawns, spawn);
  return TRUE;
}

static gboolean
read_wave (Reader *reader, JsonNode *node, DkWave *wave, GError **error)
{
  Member members[N_WAVE_KEYS] = {0};
  const char *start = "cleared";

  reader->spawn = -1;
  wave->origin = reader->wave + 1;
  if (!read_members (reader, node, &reader->wave_keys, members, error) ||
      !read_number (reader, members[WAVE_INTERVAL], &wave->interval, error) ||
      !read_number (reader, members[WAVE_REWARDS], &wave->rewards, error) ||
      !read_number (reader, members[WAVE_HP_SCALE], &wave->hp_scale, error) ||
      !read_name (reader, members[WAVE_START], &start, error) ||
      !read_lock (reader, members[WAVE_LOCKED], &wave->locked, error))
    return FALSE;
  wave->timed = dk_name_equal (DK_SCOPE_PLAIN, start, "timed");
  if (!wave->timed && !dk_name_equal (DK_SCOPE_PLAIN, start, "cleared"))
    return refuse_value (reader, members[WAVE_START],
                         _ ("“%s” must be “cleared” or “timed”, but is %s."), error);

  const Member list = members[WAVE_SPAWN_LIST];
  if (list.name == NULL)
    return TRUE;
  if (!JSON_NODE_HOLDS_ARRAY (list.node))
    return refuse_value (reader, list, _ ("“%s” must be a list, in [ and ], but is %s."), error);
  JsonArray *spawns = json_node_get_array (list.node);
  for (reader->spawn = 0; reader->spawn < (int) json_array_get_length (spawns); reader->spawn++)
    if (!read_spawn (reader, json_array_get_element (spawns, reader->spawn), wave, error))
      return FALSE;
  return TRUE;
}

gboolean
dk_waves_check_count (int count, const char *file_name, GError **error)
{
  G_STATIC_ASSERT (DK_MAX_ENEMIES == 100000);

  return count <= DK_MAX_ENEMIES ||
         dk_file_error (error, DK_ERROR_LIMIT, file_name,
                        _ ("The waves have more than the limit of 100,000 enemies a level."));
}

/* Counts in the text, because parsing far too many would take long and fill the memory. */
static gboolean
check_counts (GBytes *bytes, const char *file_name, GError **error)
{
  DkText rest = dk_text_skip_bom (dk_text_of_bytes (bytes));
  gboolean in_list = FALSE;
  DkText key = {0};
  int depth = 0;
  int count = 0;
  int waves = 1;

  while (count <= DK_MAX_ENEMIES && waves <= DK_MAX_ENEMIES) {
    const DkText token = dk_json_next_token (&rest, NULL);

    if (dk_text_length (token) == 0)
      break;
    if (*token.start == '"')
      key = token;
    if (*token.start == '[' && depth == 2 && dk_text_length (key) > 2) {
      g_autofree char *name = dk_text_dup ((DkText){key.start + 1, key.end - 1});

      in_list = dk_name_equal (DK_SCOPE_WAVE_KEY, name, "spawn_list");
    }
    count += depth == 3 && in_list && *token.start != ',' && *token.start != ']';
    waves += depth == 1 && *token.start == ',';
    depth +=
        (*token.start == '{' || *token.start == '[') - (*token.start == '}' || *token.start == ']');
    in_list &= depth > 2;
  }
  if (waves > DK_MAX_ENEMIES)
    return dk_file_error (error, DK_ERROR_LIMIT, file_name,
                          _ ("There are more than the limit of 100,000 waves a level."));
  return dk_waves_check_count (count, file_name, error);
}

DkWaves *
dk_waves_json_read (GBytes *bytes, const char *file_name, GPtrArray *notes, GError **error)
{
  static const char *const wave_keys[] = {"interval",   "rewards", "hp_scale", "start",
                                          "spawn_list", "tune",    NULL};
  static const char *const spawn_keys[] = {"interval", "point", "enemy", "group",
                                           "branch",   "tune",  NULL};

  if (!check_counts (bytes, file_name, error))
    return NULL;
  g_autoptr (JsonNode) root = dk_json_read (bytes, file_name, error);
  if (root == NULL)
    return NULL;
  if (!JSON_NODE_HOLDS_ARRAY (root)) {
    g_autofree char *found = dk_json_quote (root);

    dk_file_error (error, DK_ERROR_INVALID, file_name,
                   _ ("The file must hold a list of waves, in [ and ], but holds %s."), found);
    return NULL;
  }

  g_autoptr (GHashTable) seen_in_waves = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) seen_in_spawns = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (DkWaves) waves = dk_waves_new ();
  JsonArray *list = json_node_get_array (root);
  Reader reader = {file_name,
                   notes,
                   {DK_SCOPE_WAVE_KEY, wave_keys, seen_in_waves},
                   {DK_SCOPE_SPAWN_KEY, spawn_keys, seen_in_spawns}};

  for (; reader.wave < (int) json_array_get_length (list); reader.wave++)
    if (!read_wave (&reader, json_array_get_element (list, reader.wave),
                    dk_waves_insert (waves, -1, NULL), error))
      return NULL;
  return dk_waves_check_count (reader.n_spawns, file_name, error) ? g_steal_pointer (&waves) : NULL;
}
