#include "format/tiled/tiled-looks.h"

#include "format/tiled/tiled-private.h"
#include "format/tiled/tiled-sheet.h"
#include "model/config-json.h"

#include <math.h>

#define MILLISECONDS 1000.0
#define LONGEST_FRAME_MS 86400000

void
dk_tiled_looks_clear (DkTiledLooks *looks)
{
  g_clear_pointer (&looks->sets, g_ptr_array_unref);
  g_clear_pointer (&looks->animations, g_ptr_array_unref);
}

static int
read_id (JsonObject *object, const char *key, int first_id)
{
  const double id = dk_tiled_number (object, key, 0);

  return first_id + (int) CLAMP (id, 0, DK_MAX_SHEET_TILES);
}

/* Reads @count terrains, the first of which has the number @first. They are a list in JSON. In XML
 * they are numbers with commas, or before version 1.5 hexadecimal digits, last first. FALSE for
 * anything else. */
static gboolean
read_marks (JsonObject *tile, const char *key, int first, guint8 *marks, guint count)
{
  JsonNode *node = json_object_get_member (tile, key);
  JsonArray *list =
      node != NULL && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
  g_auto (GStrv) words = g_strsplit (dk_tiled_text (tile, key), ",", (int) count + 1);

  if (g_str_has_prefix (dk_tiled_text (tile, key), "0x")) {
    const guint64 digits = g_ascii_strtoull (dk_tiled_text (tile, key), NULL, 16);

    for (guint i = 0; i < count; i++)
      marks[i] = (digits >> 4 * i) & 0xf;
    return TRUE;
  }
  if ((list != NULL ? json_array_get_length (list) : g_strv_length (words)) != count)
    return FALSE;
  for (guint i = 0; i < count; i++) {
    double mark = list == NULL && *words[i] != '\0' ? g_ascii_strtod (words[i], NULL) : -1;

    if (list != NULL && !dk_json_get_number (json_array_get_element (list, i), &mark))
      return FALSE;
    mark += 1 - first;
    marks[i] = mark >= 1 && mark <= DK_MAX_TERRAINS ? (guint8) mark : 0;
  }
  return TRUE;
}

/* @tile may be NULL. */
static GVariant *
mark_tile (int id, JsonObject *tile, DkTerrainMarks marks)
{
  const double weight = tile != NULL ? dk_tiled_number (tile, "probability", 1) : 1;

  return dk_terrain_tile_record (id, marks, CLAMP (weight, 0, 1e6));
}

/* NULL for too many @colours. */
static GVariant *
new_set (const char *name, DkTerrainType type, const GPtrArray *colours, GVariantBuilder *entries)
{
  g_auto (GVariantBuilder) terrains = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));

  if (colours->len > DK_MAX_TERRAINS)
    return NULL;
  for (guint i = 0; i < colours->len; i++)
    g_variant_builder_add_parsed (&terrains, "{'name': <%s>, 'colour': <%s>}",
                                  dk_tiled_text (colours->pdata[i], "name"),
                                  json_object_has_member (colours->pdata[i], "color")
                                      ? dk_tiled_text (colours->pdata[i], "color")
                                      : dk_terrain_usual_colour (i));
  return g_variant_new_parsed (
      "{'name': <%s>, 'type': <%s>, 'terrains': <%@aa{sv}>, 'tiles': <%@aa{sv}>}", name,
      dk_terrain_types[type].key, g_variant_builder_end (&terrains),
      g_variant_builder_end (entries));
}

/* Before version 1.5, Tiled had one set in a tileset, and each tile listed its corners by rows. */
static GVariant *
read_terrain_types (JsonObject *tileset, const GPtrArray *tiles, int first_id)
{
  g_autoptr (GPtrArray) terrains = dk_json_list_objects (tileset, "terrains");
  g_auto (GVariantBuilder) entries = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));
  guint8 at[4];

  for (guint i = 0; i < tiles->len; i++)
    if (read_marks (tiles->pdata[i], "terrain", 0, at, G_N_ELEMENTS (at)))
      g_variant_builder_add_value (
          &entries, mark_tile (read_id (tiles->pdata[i], "id", first_id), tiles->pdata[i],
                               (DkTerrainMarks){{0, at[1], 0, at[3], 0, at[2], 0, at[0]}}));
  return new_set (dk_tiled_text (tileset, "name"), DK_TERRAIN_CORNER, terrains, &entries);
}

/* -1 for an unknown one. A set that names none has the type of its colours. */
static int
read_type (JsonObject *set, gboolean has_edges, gboolean has_corners)
{
  if (json_object_has_member (set, "type"))
    return dk_choice_find (dk_terrain_types, dk_tiled_text (set, "type"));
  if (has_edges == has_corners)
    return DK_TERRAIN_MIXED;
  return has_edges ? DK_TERRAIN_EDGE : DK_TERRAIN_CORNER;
}

/* @tiles has the tileset's "tile" objects by id. NULL for a set that cannot be carried. */
static GVariant *
read_set (JsonObject *set, GHashTable *tiles, int first_id)
{
  g_autoptr (GPtrArray) colours = dk_json_list_objects (set, "colors");
  g_autoptr (GPtrArray) marked = dk_json_list_objects (set, "wangtiles");
  g_auto (GVariantBuilder) entries = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));
  /* Before version 1.5 a set had no type, and numbered the colours of edges and corners apart. */
  g_autoptr (GPtrArray) of_edges = dk_json_list_objects (set, "edgecolors");
  g_autoptr (GPtrArray) of_corners = dk_json_list_objects (set, "cornercolors");
  const int type = read_type (set, of_edges->len > 0, of_corners->len > 0);

  if (type < 0)
    return NULL;
  g_ptr_array_extend (colours, of_edges, NULL, NULL);
  g_ptr_array_extend (colours, of_corners, NULL, NULL);
  for (guint i = 0; i < marked->len; i++) {
    const int id = read_id (marked->pdata[i], "tileid", first_id);
    DkTerrainMarks marks;

    if (!read_marks (marked->pdata[i], "wangid", 1, marks.at, DK_N_MARKS))
      return NULL;
    for (int corner = 1; corner < DK_N_MARKS; corner += 2)
      marks.at[corner] += marks.at[corner] > 0 ? of_edges->len : 0;
    g_variant_builder_add_value (
        &entries, mark_tile (id, g_hash_table_lookup (tiles, GINT_TO_POINTER (id)), marks));
  }
  return new_set (dk_tiled_text (set, "name"), type, colours, &entries);
}

/* Returns 1 for a @set that is NULL. */
static int
add_set (DkTiledLooks *looks, GVariant *set)
{
  if (set != NULL)
    g_ptr_array_add (looks->sets, g_variant_ref_sink (set));
  return set == NULL;
}

void
dk_tiled_looks_animate (DkTiledLooks *looks, int tile, DkTiles frames, const double *seconds)
{
  gsize n_seconds = frames.count;

  while (n_seconds > 1 && seconds[n_seconds - 1] == seconds[n_seconds - 2])
    n_seconds--;
  g_ptr_array_add (looks->animations, g_variant_ref_sink (g_variant_new_parsed (
                                          "{'tile': <%d>, 'frames': <%@ai>, 'seconds': <%@ad>}",
                                          (double) tile, dk_tiles_to_list (frames),
                                          g_variant_new_fixed_array (G_VARIANT_TYPE_DOUBLE, seconds,
                                                                     n_seconds, sizeof (double)))));
}

static void
read_animation (DkTiledLooks *looks, const GPtrArray *frames, int id, int first_id)
{
  g_autofree gint32 *ids = g_new (gint32, frames->len);
  g_autofree double *seconds = g_new (double, frames->len);

  for (guint i = 0; i < frames->len; i++) {
    const double duration = dk_tiled_number (frames->pdata[i], "duration", 0);

    ids[i] = read_id (frames->pdata[i], "tileid", first_id);
    seconds[i] = CLAMP (duration, 0, LONGEST_FRAME_MS) / MILLISECONDS;
  }
  dk_tiled_looks_animate (looks, id, (DkTiles){ids, frames->len}, seconds);
}

int
dk_tiled_looks_read (DkTiledLooks *looks, JsonObject *tileset, int first_id)
{
  g_autoptr (GPtrArray) sets = dk_json_list_objects (tileset, "wangsets");
  g_autoptr (GPtrArray) tiles = dk_json_list_objects (tileset, "tiles");
  g_autoptr (GHashTable) by_id = g_hash_table_new (NULL, NULL);
  int lost = 0;

  if (looks->sets == NULL)
    *looks = (DkTiledLooks){g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref),
                            g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref)};
  for (guint i = 0; i < tiles->len; i++) {
    g_autoptr (GPtrArray) frames = dk_json_list_objects (tiles->pdata[i], "animation");
    const int id = read_id (tiles->pdata[i], "id", first_id);

    g_hash_table_insert (by_id, GINT_TO_POINTER (id), tiles->pdata[i]);
    if (frames->len > 0)
      read_animation (looks, frames, id, first_id);
  }
  for (guint i = 0; i < sets->len; i++)
    lost += add_set (looks, read_set (sets->pdata[i], by_id, first_id));
  if (json_object_has_member (tileset, "terrains"))
    lost += add_set (looks, read_terrain_types (tileset, tiles, first_id));
  return lost;
}

static GVariant *
as_list (const GPtrArray *records)
{
  return g_variant_ref_sink (
      g_variant_new_array (G_VARIANT_TYPE_VARDICT, (GVariant **) records->pdata, records->len));
}

static void
give (DkLevel *level, const char *key, const GPtrArray *read, const GPtrArray *exported)
{
  g_autoptr (GVariant) now = as_list (read);
  g_autoptr (GVariant) before = as_list (exported);

  if (!g_variant_equal (now, before))
    dk_level_set (level, DK_SECTION_LEVEL, NULL, key, now);
}

void
dk_tiled_looks_give (const DkTiledLooks *looks, DkLevel *level)
{
  g_autoptr (JsonObject) tileset = json_object_new ();
  g_auto (DkTiledLooks) exported = {0};

  if (looks->sets == NULL)
    return;
  /* The rules came with an export, and can say more than Tiled's tileset does. */
  dk_tiled_looks_write (&level->rules->level, tileset, dk_level_count_tiles (level));
  dk_tiled_looks_read (&exported, tileset, 0);
  give (level, "terrains", looks->sets, exported.sets);
  give (level, "tile_animations", looks->animations, exported.animations);
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return GPOINTER_TO_INT (a) - GPOINTER_TO_INT (b);
}

static JsonObject *
ensure_tile (GTree *tiles, int id)
{
  JsonObject *tile = g_tree_lookup (tiles, GINT_TO_POINTER (id));

  if (tile == NULL) {
    g_tree_insert (tiles, GINT_TO_POINTER (id), tile = json_object_new ());
    json_object_set_int_member (tile, "id", id);
  }
  return tile;
}

static void
write_set (const DkTerrainSet *set, JsonObject *object, GTree *tiles, int count)
{
  json_object_set_string_member (object, "name", set->name);
  json_object_set_string_member (object, "type", dk_terrain_types[set->type].key);
  json_object_set_int_member (object, "tile", -1);
  DK_FOR_RECORDS (DkTerrainKind, terrain, set->terrains) {
    JsonObject *colour = dk_tiled_append_object (object, "colors");

    json_object_set_string_member (colour, "name", terrain->name);
    json_object_set_string_member (colour, "color", terrain->colour);
    json_object_set_int_member (colour, "tile", -1);
    json_object_set_int_member (colour, "probability", 1);
  }
  DK_FOR_RECORDS (DkTerrainTile, entry, set->tiles) {
    if (entry->tile < 0 || entry->tile >= count)
      continue;

    const DkTerrainMarks marks = dk_terrain_tile_marks (set, entry);
    JsonObject *marked = dk_tiled_append_object (object, "wangtiles");
    JsonArray *numbers = json_array_new ();

    for (int i = 0; i < DK_N_MARKS; i++)
      json_array_add_int_element (numbers, marks.at[i]);
    json_object_set_int_member (marked, "tileid", entry->tile);
    json_object_set_array_member (marked, "wangid", numbers);
    if (entry->weight != 1)
      json_object_set_double_member (ensure_tile (tiles, entry->tile), "probability",
                                     entry->weight);
  }
}

static void
write_animation (const DkAnimation *animation, GTree *tiles, int count)
{
  const DkTiles frames = animation->frames;

  for (gsize i = 0; animation->tile >= 0 && animation->tile < count && i < frames.count; i++) {
    JsonObject *frame = dk_tiled_append_object (ensure_tile (tiles, animation->tile), "animation");

    json_object_set_int_member (frame, "tileid", CLAMP (frames.ids[i], 0, count - 1));
    json_object_set_int_member (frame, "duration",
                                lround (dk_animation_frame_seconds (animation, i) * MILLISECONDS));
  }
}

void
dk_tiled_looks_write (const DkLevelRules *rules, JsonObject *tileset, int count)
{
  g_autoptr (GTree) tiles = g_tree_new (compare_ids);

  DK_FOR_RECORDS (DkTerrainSet, set, rules->terrains)
    write_set (set, dk_tiled_append_object (tileset, "wangsets"), tiles, count);
  DK_FOR_RECORDS (DkAnimation, animation, rules->tile_animations)
    write_animation (animation, tiles, count);
  if (g_tree_nnodes (tiles) > 0)
    json_object_set_array_member (tileset, "tiles", json_array_new ());
  for (GTreeNode *node = g_tree_node_first (tiles); node != NULL; node = g_tree_node_next (node))
    json_array_add_object_element (json_object_get_array_member (tileset, "tiles"),
                                   g_tree_node_value (node));
}
