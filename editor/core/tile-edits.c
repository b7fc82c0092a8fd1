#include "core/tile-edits.h"

#include "model/record.h"

#include <glib/gi18n.h>

static const DkLevelRules *
rules_of (DkDocument *document)
{
  return &dk_document_get_level (document)->rules->level;
}

void
dk_tiles_set_listed (DkDocument *document, const char *key, int tile, gboolean listed)
{
  g_autoptr (GVariant) old = dk_document_get_list (document, key);
  GVariantBuilder list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("ai"));
  const DkTiles tiles = dk_tiles_in (old);

  if (dk_tiles_contain (tiles, tile) == listed)
    return;
  for (gsize i = 0; i < tiles.count; i++)
    if (tiles.ids[i] != tile)
      g_variant_builder_add (&list, "i", tiles.ids[i]);
  if (listed)
    g_variant_builder_add (&list, "i", tile);
  dk_document_set_rule (document, dk_property_find (DK_SECTION_LEVEL, key), NULL,
                        g_variant_builder_end (&list));
}

/* Not floating. */
static GVariant *
get_member (DkDocument *document, int set, const char *key)
{
  g_autoptr (GVariant) sets = dk_document_get_list (document, "terrains");
  g_autoptr (GVariant) record = g_variant_get_child_value (sets, set);

  return dk_record_get (
      record, dk_record_find_field (dk_property_find (DK_SECTION_LEVEL, "terrains"), key));
}

static void
splice_member (DkDocument *document, int set, const char *key, gsize index, GVariant *item)
{
  g_autoptr (GVariant) list = get_member (document, set, key);

  dk_document_set_member (document, "terrains", set, key, dk_variant_splice (list, index, item));
}

void
dk_tiles_add_set (DkDocument *document)
{
  const int set = rules_of (document)->terrains.count;
  g_autofree char *name = g_strdup_printf (_ ("Set %d"), set + 1);

  dk_document_begin (document);
  dk_document_splice (document, "terrains", set,
                      dk_record_with (NULL, "name", g_variant_new_string (name)));
  dk_tiles_add_terrain (document, set);
  dk_document_end (document);
}

void
dk_tiles_remove_set (DkDocument *document, int set)
{
  dk_document_splice (document, "terrains", set, NULL);
}

void
dk_tiles_set_text (DkDocument *document, int set, int terrain, const char *key, const char *text)
{
  g_autoptr (GVariant) terrains = get_member (document, set, "terrains");
  g_autoptr (GVariant) record =
      terrain > 0 ? g_variant_get_child_value (terrains, terrain - 1) : NULL;

  if (record == NULL)
    dk_document_set_member (document, "terrains", set, key, g_variant_new_string (text));
  else
    splice_member (document, set, "terrains", terrain - 1,
                   dk_record_with (record, key, g_variant_new_string (text)));
}

void
dk_tiles_add_terrain (DkDocument *document, int set)
{
  const int count = DK_RECORD (DkTerrainSet, rules_of (document)->terrains, set)->terrains.count;
  g_autofree char *name = g_strdup_printf (_ ("Terrain %d"), count + 1);

  if (count < DK_MAX_TERRAINS)
    splice_member (document, set, "terrains", count,
                   g_variant_new_parsed ("{'name': <%s>, 'colour': <%s>}", name,
                                         dk_terrain_usual_colour (count)));
}

static gboolean
is_unmarked (DkTerrainMarks marks)
{
  return memcmp (&marks, &(DkTerrainMarks){0}, sizeof marks) == 0;
}

void
dk_tiles_remove_terrain (DkDocument *document, int set, int terrain)
{
  const DkTerrainSet *old = DK_RECORD (DkTerrainSet, rules_of (document)->terrains, set);
  GVariantBuilder tiles = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));

  DK_FOR_RECORDS (DkTerrainTile, entry, old->tiles) {
    DkTerrainMarks marks = dk_terrain_tile_marks (old, entry);

    for (int i = 0; i < DK_N_MARKS; i++)
      marks.at[i] = marks.at[i] == terrain ? 0 : marks.at[i] - (marks.at[i] > terrain);
    if (!is_unmarked (marks))
      g_variant_builder_add_value (&tiles,
                                   dk_terrain_tile_record (entry->tile, marks, entry->weight));
  }
  dk_document_begin (document);
  dk_document_set_member (document, "terrains", set, "tiles", g_variant_builder_end (&tiles));
  splice_member (document, set, "terrains", terrain - 1, NULL);
  dk_document_end (document);
}

void
dk_tiles_mark (DkDocument *document, int set, int tile, int mark, int terrain)
{
  const DkTerrainSet *old = DK_RECORD (DkTerrainSet, rules_of (document)->terrains, set);
  const DkTerrainTile *entry = dk_terrain_set_find (old, tile);
  DkTerrainMarks marks = entry != NULL ? dk_terrain_tile_marks (old, entry) : (DkTerrainMarks){0};

  if (marks.at[mark] == terrain)
    return;
  marks.at[mark] = (guint8) terrain;
  splice_member (document, set, "tiles",
                 entry != NULL ? (gsize) (entry - (const DkTerrainTile *) old->tiles.items)
                               : G_MAXSIZE,
                 is_unmarked (marks)
                     ? NULL
                     : dk_terrain_tile_record (tile, marks, entry != NULL ? entry->weight : 1));
}

/* The number of animations if @tile has none. */
static int
find_animation (DkDocument *document, int tile)
{
  const DkRecords all = rules_of (document)->tile_animations;
  const DkAnimation *animation = dk_animations_find (all, tile);

  return animation != NULL ? (int) (animation - (const DkAnimation *) all.items) : all.count;
}

void
dk_tiles_add_frame (DkDocument *document, int tile, int frame)
{
  const DkAnimation *old = dk_animations_find (rules_of (document)->tile_animations, tile);
  g_autoptr (GVariant) frames =
      old != NULL ? g_variant_ref_sink (dk_tiles_to_list (old->frames)) : NULL;

  if (old != NULL)
    dk_document_set_member (document, "tile_animations", find_animation (document, tile), "frames",
                            dk_variant_splice (frames, G_MAXSIZE, g_variant_new_int32 (frame)));
  else
    dk_document_splice (
        document, "tile_animations", G_MAXSIZE,
        g_variant_new_parsed ("{'tile': <%d>, 'frames': <[%i, %i]>}", (double) tile, tile, frame));
}

void
dk_tiles_set_frame_seconds (DkDocument *document, int tile, double seconds)
{
  if (find_animation (document, tile) < rules_of (document)->tile_animations.count)
    dk_document_set_member (document, "tile_animations", find_animation (document, tile), "seconds",
                            g_variant_new_parsed ("[%d]", seconds));
}

void
dk_tiles_remove_animation (DkDocument *document, int tile)
{
  if (find_animation (document, tile) < rules_of (document)->tile_animations.count)
    dk_document_splice (document, "tile_animations", find_animation (document, tile), NULL);
}
