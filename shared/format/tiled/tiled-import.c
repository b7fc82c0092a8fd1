/* From a Tiled map's layers and properties to a level. */
#include "format/tiled/tiled-sheet.h"

#include "base/error.h"
#include "format/campaign/campaign-store.h"
#include "format/io/disk.h"
#include "format/io/named-path.h"
#include "format/level/assets.h"

#include "model/way.h"

#include <glib/gi18n.h>

#define MAX_FULL_LAYERS 16 /* of the largest map */
#define MAX_PLACE (1 << 28)

typedef struct {
  JsonObject *object;
  int target;      /* a DkLayer, or -1 until one is chosen */
  gboolean plural; /* it has the target's name with an "s" */
  gboolean shown, styled, blended;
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
  gboolean infinite;
  DkTiledOven *oven;
  int losses[DK_N_LOSSES];
} Import;

static gboolean
is_styled (JsonObject *layer)
{
  return dk_tiled_number (layer, "opacity", 1) != 1 || *dk_tiled_text (layer, "tintcolor") != 0 ||
         dk_tiled_number (layer, "offsetx", 0) != 0 || dk_tiled_number (layer, "offsety", 0) != 0 ||
         dk_tiled_number (layer, "parallaxx", 1) != 1 ||
         dk_tiled_number (layer, "parallaxy", 1) != 1;
}

/* Sets the layer of ours that @layer is named after, if any. */
static void
find_target (Layer *layer)
{
  g_autofree char *key = g_strdelimit (g_strdup (dk_tiled_text (layer->object, "name")), " -", '_');

  layer->target = dk_choice_find (dk_tiled_layers, key);
  layer->plural =
      layer->target < 0 && *key != '\0' && g_ascii_tolower (key[strlen (key) - 1]) == 's';
  if (layer->plural) {
    key[strlen (key) - 1] = '\0';
    layer->target = dk_choice_find (dk_tiled_layers, key);
  }
}

/* @around is the group, which passes its looks on. */
static void
gather_layers (Import *import, Layer around)
{
  g_autoptr (GPtrArray) layers = dk_json_list_objects (around.object, "layers");

  import->losses[DK_LOSS_PROPERTIES] += dk_tiled_count_properties (around.object);
  for (guint i = 0; i < layers->len; i++) {
    JsonObject *object = layers->pdata[i];
    const char *type = dk_tiled_text (object, "type"), *mode = dk_tiled_text (object, "mode");
    g_autoptr (GPtrArray) objects = dk_json_list_objects (object, "objects");
    Layer layer = {
        .object = object,
        .shown = around.shown && dk_tiled_number (object, "visible", 1) != 0,
        .styled = around.styled || is_styled (object),
        .blended = around.blended || (*mode != '\0' && strcmp (mode, "normal") != 0),
    };

    import->losses[DK_LOSS_OBJECTS] += (int) objects->len;
    import->losses[DK_LOSS_IMAGE_LAYERS] += strcmp (type, "imagelayer") == 0;
    gather_layers (import, layer);
    find_target (&layer);
    if (strcmp (type, "tilelayer") == 0)
      g_array_append_val (import->layers, layer);
  }
}

/* "Flags" and "Directions" are as likely to hold banners and signposts. They count as ours only
 * in a map that has both kinds of layer, and no other of that name. */
static void
sort_out_layers (Import *import)
{
  int named[DK_N_LAYERS] = {0}, exact[DK_N_LAYERS] = {0};

  for (guint i = 0; i < import->layers->len; i++) {
    const Layer *layer = &g_array_index (import->layers, Layer, i);

    if (layer->target >= 0) {
      named[layer->target]++;
      exact[layer->target] += !layer->plural;
    }
  }
  for (guint i = import->layers->len; i-- > 0;) {
    Layer *layer = &g_array_index (import->layers, Layer, i);

    if (layer->plural && layer->target > DK_LAYER_DECORATION &&
        (exact[layer->target] > 0 || named[DK_LAYER_FLAG] == 0 || named[DK_LAYER_DIRECTION] == 0))
      layer->target = -1;
    /* People hide the arrows to see the art, but any other hidden layer is no part of the look. */
    if (!layer->shown && layer->target < 0) {
      import->losses[DK_LOSS_HIDDEN_LAYERS]++;
      g_array_remove_index (import->layers, i);
    } else if (layer->target <= DK_LAYER_DECORATION) {
      import->losses[DK_LOSS_LAYER_STYLES] += layer->styled;
      import->losses[DK_LOSS_BLEND_MODES] += layer->blended;
    }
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
  g_autoptr (GPtrArray) entries = dk_json_list_objects (import->file.root, "tilesets");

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

/* The way that @arrow points once its tile is flipped as in @gid. */
static gint32
turn_arrow (gint32 arrow, guint32 gid)
{
  const int x = gid & DK_GID_ACROSS ? -1 : 1, y = gid & DK_GID_DOWN ? -1 : 1;

  if (gid <= DK_GID_MASK)
    return arrow;
  return gid & DK_GID_DIAGONAL ? dk_way_turn (arrow, (DkCell){0, y}, (DkCell){x, 0})
                               : dk_way_turn (arrow, (DkCell){x, 0}, (DkCell){0, y});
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
      import->losses[DK_LOSS_FLIPS] += is_art && *gids > DK_GID_MASK;
      import->losses[DK_LOSS_OVERLAPS] += is_art && *cell != dk_layer_blank (target);
      tileset->used |= is_art;
      if (is_art)
        *cell = gid;
      else if (target == DK_LAYER_NO_BUILD)
        *cell = gid - tileset->first_gid == DK_MARK_PAD ? DK_BUILD_PAD : DK_BUILD_NEVER;
      else if (target == DK_LAYER_DIRECTION)
        *cell = turn_arrow (gid - tileset->first_gid + dk_tiled_layer_offset (target), *gids);
      else
        *cell = gid - tileset->first_gid;
    }
  }
  return TRUE;
}

/* Hands the art in @part to the oven, in the order in which Tiled draws it. */
static gboolean
draw (Import *import, const Layer *layer, DkRegion part, const guint32 *gids, GError **error)
{
  const char *order = dk_tiled_text (import->file.root, "renderorder");
  const gboolean leftward = g_str_has_prefix (order, "left"),
                 upward = g_str_has_suffix (order, "up");

  for (int i = 0; layer->target <= DK_LAYER_DECORATION && i < part.width * part.height; i++) {
    const int x = leftward ? part.width - 1 - i % part.width : i % part.width;
    const int y = upward ? part.height - 1 - i / part.width : i / part.width;
    const guint32 whole = gids[y * part.width + x];
    const int gid = (int) (whole & DK_GID_MASK);
    const DkTiledTileset *tileset = tileset_of (import->tilesets, gid);

    if (gid != 0)
      dk_tiled_oven_draw (import->oven, layer->target,
                          (DkCell){part.x + x - import->area.x, part.y + y - import->area.y},
                          gid - tileset->first_gid + tileset->first_id,
                          whole & (DK_GID_ACROSS | DK_GID_DOWN | DK_GID_DIAGONAL));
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
visit_layers (Import *import, Visit visit, GError **error)
{
  const gboolean infinite = import->infinite;
  import->n_read = 0;
  for (guint i = 0; i < import->layers->len; i++) {
    const Layer *layer = &g_array_index (import->layers, Layer, i);
    g_autoptr (GPtrArray) chunks = dk_json_list_objects (layer->object, "chunks");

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

  if (*orientation != '\0' && strcmp (orientation, "orthogonal") != 0) {
    dk_file_error (error, DK_ERROR_INVALID, import->file.path,
                   _ ("The map is “%s”. Only orthogonal maps can be imported."), orientation);
    return NULL;
  }
  import->infinite = dk_tiled_number (root, "infinite", 0) != 0;
  gather_layers (import, (Layer){.object = root, .shown = TRUE});
  sort_out_layers (import);
  choose_targets (import->layers);
  if (!list_tilesets (import, error) ||
      (import->infinite && !visit_layers (import, measure, error)) ||
      (import->area.width == 0 && !read_size (import, root, &import->area, error)))
    return NULL;

  import->map = dk_map_new (import->area.width, import->area.height);
  g_autoptr (DkLevel) level = dk_level_new (import->map);
  return visit_layers (import, paint, error) ? g_steal_pointer (&level) : NULL;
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

/* Reads the waves and the rules, and the images and music that the rules name. */
static gboolean
read_properties (const Import *import, DkLevel *level, const char *root, GError **error)
{
  const char *const names[DK_N_FILES] = {NULL, DK_TILED_WAVES, DK_TILED_RULES};
  const char *files = dk_tiled_property (import->file.root, DK_TILED_FILES);
  const char *inherited = dk_tiled_property (import->file.root, DK_TILED_CAMPAIGN);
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
  if (files != NULL) {
    /* An export's own folder may be anywhere. Rules must not take files from any other. */
    g_autofree char *folder =
        root == NULL && g_str_has_suffix (files, "-files")
            ? dk_path_find (store->folder, files)
            : dk_path_confine (root != NULL ? root : store->folder, store->folder, files,
                               import->file.path, error);

    if (folder == NULL)
      return FALSE;
    parts->folder = dk_path_resolve (folder);
    if (!dk_assets_load (level, parts, error))
      return FALSE;
  }
  if (inherited != NULL && import->named[DK_FILE_CONFIG] == NULL)
    store->exported_from = dk_tiled_restore_inherited (level, inherited);
  return TRUE;
}

/* The map's colour as 0xRRGGBBAA, or a clear one. Tiled writes #RRGGBB or #AARRGGBB. */
static guint32
read_background (JsonObject *root)
{
  const char *colour = dk_tiled_text (root, "backgroundcolor");

  return *colour == '#' ? (guint32) g_ascii_strtoull (colour + 1, NULL, 16) << 8 | 0xff : 0;
}

/* Turns the gids on terrain and decoration into ids. Where a cell shows anything but one plain
 * tile, the layers are read again and drawn. */
static gboolean
finish_art (Import *import, DkTiledSheet *sheet, DkLevel *level, GError **error)
{
  int *losses = import->losses;

  for (int i = 0; i < level->map->width * level->map->height; i++)
    losses[DK_LOSS_EMPTY_CELLS] += level->map->layers[DK_LAYER_TERRAIN][i] == 0;
  if (sheet->images->len == 0 ||
      (!sheet->has_odd_tiles &&
       losses[DK_LOSS_FLIPS] + losses[DK_LOSS_OVERLAPS] + losses[DK_LOSS_EMPTY_CELLS] == 0)) {
    turn_gids_into_ids (import);
    return TRUE;
  }

  g_autoptr (DkTiledOven) oven = import->oven = dk_tiled_oven_new (sheet, level);
  losses[DK_LOSS_FLIPS] = losses[DK_LOSS_OVERLAPS] = losses[DK_LOSS_EMPTY_CELLS] = 0;
  if (!visit_layers (import, draw, error))
    return FALSE;
  dk_tiled_oven_bake (oven, read_background (import->file.root));
  return TRUE;
}

static DkLevel *
read_map (Import *import, GError **error)
{
  JsonObject *map = import->file.root;
  const char *path = import->file.path;
  const char *negatives = dk_tiled_property (map, DK_TILED_NEGATIVES);
  g_autofree char *real = dk_path_resolve (path);
  g_autofree char *root = NULL;
  g_autoptr (DkLevel) level = read_layers (import, error);

  /* A map that a campaign lists was not chosen by the user, and is confined like any level. */
  if (level == NULL || !dk_campaign_find_for_level (real, &root, error))
    return NULL;

  g_auto (DkTiledSheet) sheet = {
      .store = import->store,
      .root = root,
      .losses = import->losses,
      .grid_width = CLAMP (dk_tiled_number (map, "tilewidth", 0), 0, DK_MAX_IMAGE_SIDE),
      .grid_height = CLAMP (dk_tiled_number (map, "tileheight", 0), 0, DK_MAX_IMAGE_SIDE),
  };
  if (!read_properties (import, level, root, error) ||
      !dk_tiled_sheet_read (&sheet, import->tilesets, path, error) ||
      !finish_art (import, &sheet, level, error) ||
      !dk_tiled_sheet_give (&sheet, level, path, error))
    return NULL;
  if (negatives != NULL)
    dk_tiled_restore_negatives (level->map, negatives);
  dk_tiled_list_losses (import->losses, import->store->losses);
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
