#include "format/level/waves-json.h"

#include "format/json/json-edit.h"
#include "model/config-json.h"

/* A wave or a spawn as the source has it. */
typedef struct {
  const DkJsonPiece *piece;
  gconstpointer value;
} Original;

typedef struct {
  DkJsonDocument *document;
  const DkRules *rules;
  GArray *waves, *spawns;          /* of Original; the pattern for new ones, then by origin */
  const DkJsonPiece *list_pattern; /* a spawn list that has spawns */
  GHashTable *names;               /* the id of an enemy kind to the file's name for it */
  gboolean lower_case, slime;      /* the file writes "goblin"; it writes "Slime" */
} Writer;

static void
learn_name (Writer *writer, const char *name)
{
  const char *id = dk_name_id (DK_SCOPE_ENEMY_KIND, name);

  if (g_hash_table_contains (writer->names, id))
    return;
  if (g_hash_table_size (writer->names) == 0)
    writer->lower_case = g_ascii_islower (*name);
  writer->slime |= g_str_has_suffix (name, "Slime") || g_str_has_suffix (name, "slime");
  g_hash_table_insert (writer->names, (gpointer) id, (gpointer) name);
}

/* The name that the file has for @enemy, or else one in the style of those it has. */
static const char *
spell_enemy (Writer *writer, const char *enemy)
{
  const char *id = dk_name_id (DK_SCOPE_ENEMY_KIND, enemy);
  const char *name = g_hash_table_lookup (writer->names, id);

  if (name != NULL)
    return name;
  const int kind = dk_rules_find_enemy (writer->rules, enemy);
  if (kind < 0)
    return enemy;
  name = writer->rules->enemies[kind].kind.key;
  if (!writer->lower_case)
    name = dk_name_in_waves (name);

  g_autofree char *longer = g_strconcat (name, "e", NULL);
  if (writer->slime && dk_name_equal (DK_SCOPE_ENEMY_KIND, longer, name))
    name = g_intern_string (longer);
  g_hash_table_insert (writer->names, (gpointer) id, (gpointer) name);
  return name;
}

/* An object with just the three classic @keys, laid out and spelled as in @like if it is given. */
static DkJsonPiece *
make_pattern (Writer *writer, const DkJsonPiece *like, DkScope scope, const char *const keys[3])
{
  DkJsonPiece *pattern = like != NULL ? dk_json_share (writer->document, like)
                                      : dk_json_piece_new (writer->document, dk_json_new_object ());

  pattern->before = pattern->after = NULL;
  for (guint i = pattern->items->len; i-- > 0;) {
    const char *name = dk_json_item (pattern, i)->name;

    if (!dk_name_equal (scope, name, keys[0]) && !dk_name_equal (scope, name, keys[1]) &&
        !dk_name_equal (scope, name, keys[2]))
      g_ptr_array_remove_index (pattern->items, i);
  }
  for (int i = 0; i < 3; i++)
    if (dk_json_find (pattern, scope, keys[i]) == NULL)
      dk_json_set (writer->document, pattern, scope, keys[i], json_node_new (JSON_NODE_NULL));
  return pattern;
}

static void
add_pattern (Writer *writer, GArray *originals, DkScope scope, const char *const keys[3])
{
  const Original pattern = {make_pattern (
      writer, originals->len > 0 ? g_array_index (originals, Original, 0).piece : NULL, scope,
      keys)};

  g_array_prepend_val (originals, pattern);
}

static void
index_source (Writer *writer, const DkWaves *old)
{
  const DkJsonPiece *root = dk_json_document_root (writer->document);

  for (guint w = 0; w < old->len; w++) {
    const DkWave *wave = dk_waves_get (old, w);
    const Original original = {dk_json_item (root, w), wave};
    const DkJsonPiece *list = dk_json_find (original.piece, DK_SCOPE_WAVE_KEY, "spawn_list");

    g_array_append_val (writer->waves, original);
    for (guint s = 0; s < wave->spawns->len; s++) {
      const Original spawn = {dk_json_item (list, s), dk_wave_spawn (wave, s)};

      g_array_append_val (writer->spawns, spawn);
      learn_name (writer, dk_wave_spawn (wave, s)->enemy);
      if (writer->list_pattern == NULL)
        writer->list_pattern = list;
    }
  }
  add_pattern (writer, writer->waves, DK_SCOPE_WAVE_KEY,
               (const char *const[]){"interval", "rewards", "spawn_list"});
  add_pattern (writer, writer->spawns, DK_SCOPE_SPAWN_KEY,
               (const char *const[]){"interval", "point", "enemy"});
}

static Original
find_original (const GArray *originals, int origin)
{
  return g_array_index (originals, Original, (guint) origin < originals->len ? origin : 0);
}

/* Sets a key that we added to the format; it is left out where it has no @value. */
static void
set_extra (Writer *writer, DkJsonPiece *object, const char *key, JsonNode *value)
{
  if (value != NULL)
    dk_json_set (writer->document, object, DK_SCOPE_PLAIN, key, value);
  else
    dk_json_remove (object, DK_SCOPE_PLAIN, key);
}

static void
write_lock (Writer *writer, DkJsonPiece *object, gboolean locked, gboolean was_locked)
{
  if (!locked != !was_locked)
    set_extra (writer, object, "tune", locked ? dk_json_new_string ("locked") : NULL);
}

static DkJsonPiece *
write_spawn (Writer *writer, const DkSpawn *spawn)
{
  const Original original = find_original (writer->spawns, spawn->origin);
  const DkSpawn *old = original.value;
  DkJsonDocument *document = writer->document;
  DkJsonPiece *piece = dk_json_share (document, original.piece);

  if (old == NULL || old->interval != spawn->interval)
    dk_json_set (document, piece, DK_SCOPE_SPAWN_KEY, "interval",
                 dk_json_new_number (spawn->interval));
  if (old == NULL || old->point != spawn->point)
    dk_json_set (document, piece, DK_SCOPE_SPAWN_KEY, "point", dk_json_new_number (spawn->point));
  if (old == NULL || !dk_name_equal (DK_SCOPE_ENEMY_KIND, old->enemy, spawn->enemy))
    dk_json_set (document, piece, DK_SCOPE_SPAWN_KEY, "enemy",
                 dk_json_new_string (spell_enemy (writer, spawn->enemy)));
  if (spawn->group != (old != NULL ? old->group : 0))
    set_extra (writer, piece, "group",
               spawn->group != 0 ? dk_json_new_number (spawn->group) : NULL);
  if (spawn->branch != (old != NULL ? old->branch : 0))
    set_extra (writer, piece, "branch",
               spawn->branch != 0 ? dk_json_new_string (dk_directions[spawn->branch].key) : NULL);
  write_lock (writer, piece, spawn->locked, old != NULL && old->locked);
  return piece;
}

static DkJsonPiece *
write_wave (Writer *writer, const DkWave *wave)
{
  const Original original = find_original (writer->waves, wave->origin);
  const DkWave *old = original.value;
  DkJsonDocument *document = writer->document;
  DkJsonPiece *piece = dk_json_share (document, original.piece);

  if (old == NULL || old->interval != wave->interval)
    dk_json_set (document, piece, DK_SCOPE_WAVE_KEY, "interval",
                 dk_json_new_number (wave->interval));
  if (old == NULL || old->rewards != wave->rewards)
    dk_json_set (document, piece, DK_SCOPE_WAVE_KEY, "rewards", dk_json_new_number (wave->rewards));

  if (old == NULL || old->spawns->len > 0 || wave->spawns->len > 0) {
    DkJsonPiece *list =
        dk_json_set (document, piece, DK_SCOPE_WAVE_KEY, "spawn_list", dk_json_new_array ());

    if (list->lead == NULL && writer->list_pattern != NULL) {
      list->lead = writer->list_pattern->lead;
      list->gap = writer->list_pattern->gap;
      list->tail = writer->list_pattern->tail;
    }
    for (guint s = 0; s < wave->spawns->len; s++)
      g_ptr_array_add (list->items, write_spawn (writer, dk_wave_spawn (wave, s)));
  }

  if (wave->hp_scale != (old != NULL ? old->hp_scale : 1))
    set_extra (writer, piece, "hp_scale",
               wave->hp_scale != 1 ? dk_json_new_number (wave->hp_scale) : NULL);
  if (!wave->timed != !(old != NULL && old->timed))
    set_extra (writer, piece, "start", wave->timed ? dk_json_new_string ("timed") : NULL);
  write_lock (writer, piece, wave->locked, old != NULL && old->locked);
  return piece;
}

GBytes *
dk_waves_json_write (const DkWaves *waves, const DkRules *rules, GBytes *source)
{
  g_autoptr (DkWaves) old =
      source != NULL ? dk_waves_json_read (source, "", NULL, NULL) : dk_waves_new ();

  if (source != NULL && dk_waves_equal (old, waves))
    return g_bytes_ref (source);

  g_autoptr (DkJsonDocument) document = dk_json_document_new (source, "[]");
  g_autoptr (GArray) old_waves = g_array_new (FALSE, FALSE, sizeof (Original));
  g_autoptr (GArray) old_spawns = g_array_new (FALSE, FALSE, sizeof (Original));
  g_autoptr (GHashTable) names = g_hash_table_new (NULL, NULL);
  Writer writer = {document, rules, old_waves, old_spawns, .names = names};
  DkJsonPiece *root = dk_json_document_root (document);

  index_source (&writer, old);
  g_ptr_array_set_size (root->items, 0);
  for (guint w = 0; w < waves->len; w++)
    g_ptr_array_add (root->items, write_wave (&writer, dk_waves_get (waves, w)));
  return dk_json_document_print (document);
}
