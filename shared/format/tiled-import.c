/* From a Tiled map's layers and properties to a level. */
#include "format/tiled-private.h"

#include "base/error.h"
#include "base/paths.h"
#include "format/assets.h"
#include "format/campaign-store.h"
#include "format/disk.h"
#include "format/level-files.h"

#include <glib/gi18n.h>

#define MAX_FULL_LAYERS 16 /* of the largest map */
#define MAX_PLACE (1 << 28)

typedef struct {
  JsonObject *object;
  int target; /* a DkLayer, or -1 until one is chosen */
} Layer;

typedef struct {
  DkLevelStore *store;
  const char *named[DK_N_FILES]; /* files that the user gave in place of the properties */
  DkTiledFile file;
  GArray *layers;   /* of Layer, from the bottom up */
  GArray *tilesets; /* of DkTiledTileset, by first gid */
  DkRegion area;    /* in Tiled's cells */
  DkMap *map;       /* until the end, terrain and decoration hold gids */
  gint64 n_read;
  int n_flips, n_overlaps, n_objects, n_images, n_hidden, n_styled, n_properties;
} Import;

static void
count_properties (Import *import, JsonObject *object)
{
  g_autoptr (GPtrArray) properties = dk_tiled_list (object, "properties");

  for (guint i = 0; i < properties->len; i++)
    import->n_properties +=
        !g_str_has_prefix (dk_tiled_text (properties->pdata[i], "name"), "dragonkeep:");
}

static gboolean
is_styled (JsonObject *layer)
{
  return dk_tiled_number (layer, "opacity", 1) != 1 || *dk_tiled_text (layer, "tintcolor") != 0 ||
         dk_tiled_number (layer, "offsetx", 0) != 0 || dk_tiled_number (layer, "offsety", 0) != 0 ||
         dk_tiled_number (layer, "parallaxx", 1) != 1 ||
         dk_tiled_number (layer, "parallaxy", 1) != 1;
}

/* The layer of ours that @name stands for, or -1. */
static int
find_target (const char *name)
{
  g_autofree char *key = g_strdelimit (g_strdup (name), " -", '_');
  const int target = dk_choice_find (dk_tiled_layers, key);

  if (target >= 0 || *key == '\0' || g_ascii_tolower (key[strlen (key) - 1]) != 's')
    return target;
  key[strlen (key) - 1] = '\0';
  return dk_choice_find (dk_tiled_layers, key);
}

static void
gather_layers (Import *import, JsonObject *group, gboolean group_shown)
{
  g_autoptr (GPtrArray) layers = dk_tiled_list (group, "layers");

  count_properties (import, group);
  for (guint i = 0; i < layers->len; i++) {
    const Layer layer = {layers->pdata[i], find_target (dk_tiled_text (layers->pdata[i], "name"))};
    const char *type = dk_tiled_text (layer.object, "type");
    const gboolean shown = group_shown && dk_tiled_number (layer.object, "visible", 1) != 0;
    g_autoptr (GPtrArray) objects = dk_tiled_list (layer.object, "objects");

    import->n_objects += objects->len;
    import->n_images += strcmp (type, "imagelayer") == 0;
    import->n_styled += layer.target <= DK_LAYER_DECORATION && is_styled (layer.object);
    gather_layers (import, layer.object, shown);
    if (strcmp (type, "tilelayer") != 0)
      continue;
    /* People hide the arrows to see the art, but any other hidden layer is no part of the look. */
    if (shown || layer.target >= 0)
      g_array_append_val (import->layers, layer);
    else
      import->n_hidden++;
  }
}

/* Layers with other names are terrain up to the terrain layer, or the first one, and then
 * decoration. */
static void
choose_targets (GArray *layers)
{
  guint terrain = 0;

  while (terrain < layers->len && g_array_index (layers, Layer, terrain).target != DK_LAYER_TERRAIN)
    terrain++;
  for (guint i = 0; i < layers->len; i++) {
    Layer *layer = &g_array_index (layers, Layer, i);

    if (layer->target >= 0)
      continue;
    if (terrain == layers->len)
      terrain = i;
    layer->target = i <= terrain ? DK_LAYER_TERRAIN : DK_LAYER_DECORATION;
  }
}

static int
compare_tilesets (gconstpointer a, gconstpointer b)
{
  return ((const DkTiledTileset *) a)->first_gid - ((const DkTiledTileset *) b)->first_gid;
}

static gboolean
list_tilesets (Import *import, GError **error)
{
  g_autoptr (GPtrArray) entries = dk_tiled_list (import->file.root, "tilesets");

  for (guint i = 0; i < entries->len; i++) {
    DkTiledTileset tileset = {entries->pdata[i]};

    if (!dk_tiled_int (tileset.entry, "firstgid", 1, &tileset.first_gid, import->file.path, error))
      return FALSE;
    g_array_append_val (import->tilesets, tileset);
  }
  g_array_sort (import->tilesets, compare_tilesets);
  /* Without any, the ids are those of the built-in tileset. */
  if (entries->len == 0)
    g_array_append_vals (import->tilesets, &(DkTiledTileset){NULL, 1}, 1);
  return TRUE;
}

/* The last tileset that starts at or before @gid, or else the first. */
static inline DkTiledTileset *
tileset_of (const GArray *tilesets, int gid)
{
  DkTiledTileset *found = (DkTiledTileset *) tilesets->data;

  for (guint count = tilesets->len; count > 1; count -= count / 2)
    found += found[count / 2].first_gid <= gid ? count / 2 : 0;
  return found;
}

typedef gboolean (*Visit) (Import *import, const Layer *layer, DkRegion part, const guint32 *gids,
                           GError **error);

/* Widens the area to the tiles in @part. */
static gboolean
measure (Import *import, const Layer *layer, DkRegion part, const guint32 *gids, GError **error)
{
  DkRegion *area = &import->area;

  for (int i = 0; i < part.width * part.height; i++) {
    if ((gids[i] & DK_GID_MASK) == 0)
      continue;
    const DkCell cell = {part.x + i % part.width, part.y + i / part.width};
    const DkRegion old = area->width > 0 ? *area : (DkRegion){cell.x, cell.y, 1, 1};

    area->x = MIN (old.x, cell.x);
    area->y = MIN (old.y, cell.y);
    area->width = MAX (old.x + old.width, cell.x + 1) - area->x;
    area->height = MAX (old.y + old.height, cell.y + 1) - area->y;
  }
  return dk_map_check_size (area->width, area->height, import->file.path, error);
}

static gboolean
paint (Import *import, const Layer *layer, DkRegion part, const guint32 *gids, GError **error)
{
  const DkLayer target = layer->target;
  const gboolean is_art = target <= DK_LAYER_DECORATION;
  gint32 *cells = dk_map_edit (import->map, target);

  for (int y = part.y; y < part.y + part.height; y++) {
    for (int x = part.x; x < part.x + part.width; x++, gids++) {
      const int gid = *gids & DK_GID_MASK;

      if (gid == 0)
        continue;
      DkTiledTileset *tileset = tileset_of (import->tilesets, gid);
      gint32 *cell = &cells[(y - import->area.y) * import->area.width + x - import->area.x];
      if (gid < tileset->first_gid)
        return dk_file_error (error, DK_ERROR_INVALID, import->file.path,
                              _ ("Layer “%s” has tile %d at %d,%d, which is in no tileset."),
                              dk_tiled_text (layer->object, "name"), gid, x, y);
      import->n_flips += *gids > DK_GID_MASK;
      import->n_overlaps += *cell != dk_layer_blank (target);
      tileset->used |= is_art;
      if (is_art)
        *cell = gid;
      else if (target == DK_LAYER_NO_BUILD)
        *cell = 1;
      else
        *cell = gid - tileset->first_gid + dk_tiled_layer_offset (target);
    }
  }
  return TRUE;
}

static gboolean
read_size (const Import *import, JsonObject *object, DkRegion *region, GError **error)
{
  const char *path = import->file.path;

  return dk_tiled_int (object, "width", 1, &region->width, path, error) &&
         dk_tiled_int (object, "height", 1, &region->height, path, error) &&
         dk_map_check_size (region->width, region->height, path, error);
}

static gboolean
visit_piece (Import *import, const Layer *layer, JsonObject *piece, DkRegion part, Visit visit,
             GError **error)
{
  const int count = part.width * part.height;

  if ((import->n_read += count) > MAX_FULL_LAYERS * DK_MAX_MAP_SIDE * DK_MAX_MAP_SIDE)
    return dk_file_error (error, DK_ERROR_LIMIT, import->file.path,
                          _ ("The layers hold more than the limit of %d times %dx%d cells."),
                          MAX_FULL_LAYERS, DK_MAX_MAP_SIDE, DK_MAX_MAP_SIDE);

  g_autofree guint32 *gids = g_new (guint32, count);
  return dk_tiled_decode (&import->file, layer->object, piece, gids, count, error) &&
         visit (import, layer, part, gids, error);
}

/* An infinite map's layers come in chunks. */
static gboolean
visit_layers (Import *import, gboolean infinite, Visit visit, GError **error)
{
  import->n_read = 0;
  for (guint i = 0; i < import->layers->len; i++) {
    const Layer *layer = &g_array_index (import->layers, Layer, i);
    g_autoptr (GPtrArray) chunks = dk_tiled_list (layer->object, "chunks");

    if (!infinite && !visit_piece (import, layer, layer->object, import->area, visit, error))
      return FALSE;
    for (guint c = 0; infinite && c < chunks->len; c++) {
      const double x = dk_tiled_number (chunks->pdata[c], "x", 0);
      const double y = dk_tiled_number (chunks->pdata[c], "y", 0);
      DkRegion part = {CLAMP (x, -MAX_PLACE, MAX_PLACE), CLAMP (y, -MAX_PLACE, MAX_PLACE)};

      if (!read_size (import, chunks->pdata[c], &part, error) ||
          !visit_piece (import, layer, chunks->pdata[c], part, visit, error))
        return FALSE;
    }
  }
  return TRUE;
}

static DkLevel *
read_layers (Import *import, GError **error)
{
  JsonObject *root = import->file.root;
  const char *orientation = dk_tiled_text (root, "orientation");
  const gboolean infinite = dk_tiled_number (root, "infinite", 0) != 0;

  if (*orientation != '\0' && strcmp (orientation, "orthogonal") != 0) {
    dk_file_error (error, DK_ERROR_INVALID, import->file.path,
                   _ ("The map is “%s”. Only orthogonal maps can be imported."), orientation);
    return NULL;
  }
  gather_layers (import, root, TRUE);
  choose_targets (import->layers);
  if (!list_tilesets (import, error) ||
      (infinite && !visit_layers (import, TRUE, measure, error)) ||
      (import->area.width == 0 && !read_size (import, root, &import->area, error)))
    return NULL;

  import->map = dk_map_new (import->area.width, import->area.height);
  g_autoptr (DkLevel) level = dk_level_new (import->map);
  return visit_layers (import, infinite, paint, error) ? g_steal_pointer (&level) : NULL;
}

static void
turn_gids_into_ids (const Import *import)
{
  const int n_cells = import->map->width * import->map->height;

  for (DkLayer layer = DK_LAYER_TERRAIN; layer <= DK_LAYER_DECORATION; layer++) {
    for (gint32 *cell = dk_map_edit (import->map, layer), *end = cell + n_cells; cell < end;
         cell++) {
      if (*cell > 0) {
        const DkTiledTileset *tileset = tileset_of (import->tilesets, *cell);

        *cell += tileset->first_id - tileset->first_gid;
      }
    }
  }
}

static gboolean
is_project (const char *folder)
{
  g_autoptr (GPtrArray) names = dk_folder_list (folder);

  for (guint i = 0; i < names->len; i++)
    if (dk_path_has_extension (names->pdata[i], ".tiled-project"))
      return TRUE;
  return dk_campaign_is_at (folder);
}

/* What the map's paths stay inside: the nearest Tiled project or campaign, or else its folder. */
static char *
find_root (const char *folder)
{
  g_autofree char *root = g_strdup (folder);

  while (!is_project (root)) {
    g_autofree char *child = root;

    root = g_path_get_dirname (child);
    if (strcmp (root, "/") == 0)
      return g_strdup (folder);
  }
  return g_steal_pointer (&root);
}

/* Reads the waves and the rules, and the images and music that the rules name. */
static gboolean
read_properties (const Import *import, DkLevel *level, const char *root, GError **error)
{
  const char *const names[DK_N_FILES] = {NULL, DK_TILED_WAVES, DK_TILED_RULES};
  const char *files = dk_tiled_property (import->file.root, DK_TILED_FILES);
  DkLevelStore *store = import->store;
  g_autoptr (DkLevelStore) parts = dk_level_store_new ();

  for (int file = DK_FILE_WAVES; file < DK_N_FILES; file++) {
    const char *text = dk_tiled_property (import->file.root, names[file]);
    const char *named = import->named[file];
    GBytes **source = &parts->sources.files[file];

    parts->paths[file] = named != NULL
                             ? g_strdup (named)
                             : g_strdup_printf ("%s (%s)", import->file.path, names[file]);
    if (named == NULL && text != NULL && *text != '\0')
      *source = g_bytes_new (text, strlen (text));
    else if (named != NULL && *named != '\0' &&
             (*source = dk_file_read (named, DK_MAX_JSON_BYTES, error)) == NULL)
      return FALSE;
  }
  dk_level_store_take_spellings (store, parts);
  if (!dk_level_read_json_sources (level, parts, error))
    return FALSE;
  if (files == NULL)
    return TRUE;

  g_autofree char *folder = dk_path_confine (root, store->folder, files, import->file.path, error);
  if (folder == NULL)
    return FALSE;
  parts->folder = dk_path_resolve (folder);
  return dk_assets_load (level, parts, error);
}

static void
list_losses (const Import *import)
{
  const struct {
    int count;
    const char *sentence;
  } losses[] = {
      {import->n_flips,
       ngettext ("%d flipped or turned tile is shown the usual way up.",
                 "%d flipped or turned tiles are shown the usual way up.", import->n_flips)},
      {import->n_overlaps,
       ngettext ("%d overlapping tile was left out: a cell keeps its topmost decoration.",
                 "%d overlapping tiles were left out: a cell keeps its topmost decoration.",
                 import->n_overlaps)},
      {import->n_objects,
       ngettext ("%d object was left out.", "%d objects were left out.", import->n_objects)},
      {import->n_images, ngettext ("%d image layer was left out.", "%d image layers were left out.",
                                   import->n_images)},
      {import->n_hidden, ngettext ("%d hidden layer was left out.",
                                   "%d hidden layers were left out.", import->n_hidden)},
      {import->n_styled,
       ngettext ("%d layer lost its opacity, tint, offset or parallax.",
                 "%d layers lost their opacity, tint, offset or parallax.", import->n_styled)},
      {import->n_properties,
       ngettext ("%d custom property was left out.", "%d custom properties were left out.",
                 import->n_properties)},
  };

  for (guint i = 0; i < G_N_ELEMENTS (losses); i++)
    if (losses[i].count > 0)
      g_ptr_array_add (import->store->losses,
                       g_strdup_printf (losses[i].sentence, losses[i].count));
}

static DkLevel *
read_map (Import *import, GError **error)
{
  g_autoptr (DkLevel) level = read_layers (import, error);
  g_autofree char *root = find_root (import->store->folder);

  if (level == NULL || !read_properties (import, level, root, error) ||
      !dk_tiled_import_tilesets (level, import->store, &import->file, root, import->tilesets,
                                 error))
    return NULL;
  turn_gids_into_ids (import);

  const char *negatives = dk_tiled_property (import->file.root, DK_TILED_NEGATIVES);
  if (negatives != NULL)
    dk_tiled_restore_negatives (level->map, negatives);
  list_losses (import);
  return g_steal_pointer (&level);
}

DkLevel *
dk_tiled_import (DkLevelStore *store, const char *path, const char *waves, const char *config,
                 GError **error)
{
  g_autoptr (GArray) layers = g_array_new (FALSE, FALSE, sizeof (Layer));
  g_autoptr (GArray) tilesets = g_array_new (FALSE, FALSE, sizeof (DkTiledTileset));
  Import import = {store, {NULL, waves, config}, .layers = layers, .tilesets = tilesets};
  GBytes *bytes = NULL;

  dk_level_store_point_at_map (store, path);
  if (!dk_level_store_track (store, store->paths[DK_FILE_MAP], DK_MAX_MAP_BYTES, &bytes, error))
    return NULL;
  if (bytes == NULL) {
    dk_file_error (error, DK_ERROR_NOT_FOUND, path, _ ("There is no such file."));
    return NULL;
  }

  DkLevel *level = dk_tiled_file_parse (&import.file, bytes, store->paths[DK_FILE_MAP], error)
                       ? read_map (&import, error)
                       : NULL;
  dk_tiled_file_clear (&import.file);
  return level;
}
