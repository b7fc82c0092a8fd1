#include "ui/map/marks.h"

#include "art/map-draw.h"
#include "art/sprite.h"
#include "base/random.h"
#include "model/way.h"
#include "ui/map/mark-shapes.h"
#include "ui/widgets/texture.h"

#include <math.h>

#define MAX_CACHED_BYTES (12 << 20)

typedef struct {
  DkMark mark;
  DkImage *image;
  DkPixels pixels;     /* of `image` */
  GskRenderNode *node; /* made when first needed */
} Entry;

struct DkMarks {
  const DkLevel *level;
  DkTileset *tileset;
  GBytes *sheet; /* that the tileset was made from; NULL for the built-in one */
  DkSheetGrid grid;
  GHashTable *entries;
  Entry *last; /* that was looked up; a road is the same mark for long stretches */
  gsize bytes;
  DkSprite *crystal, *portal;
};

DkMark
dk_mark_of_cell (DkLayer layer, gint32 value, int size)
{
  static const DkMarkKind kinds[DK_N_LAYERS] = {DK_MARK_TILE, DK_MARK_TILE, DK_MARK_ARROW,
                                                DK_MARK_FLAG, DK_MARK_NO_BUILD};

  return (DkMark){kinds[layer], size, dk_way_code (value)};
}

static guint
mark_hash (gconstpointer data)
{
  const DkMark *mark = data;

  return dk_mix (((guint64) mark->value << 32) + mark->colour) + mark->kind * 4099U +
         mark->size * 67U + mark->detail;
}

static gboolean
mark_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (DkMark)) == 0;
}

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  cairo_surface_destroy (entry->image);
  g_clear_pointer (&entry->node, gsk_render_node_unref);
  g_free (entry);
}

DkMarks *
dk_marks_new (void)
{
  DkMarks *marks = g_new0 (DkMarks, 1);

  marks->entries = g_hash_table_new_full (mark_hash, mark_equal, entry_free, NULL);
  marks->crystal = dk_sprite_load ("crystal");
  marks->portal = dk_sprite_load ("portal");
  return marks;
}

void
dk_marks_free (DkMarks *marks)
{
  g_hash_table_unref (marks->entries);
  g_clear_pointer (&marks->tileset, dk_tileset_free);
  g_clear_pointer (&marks->sheet, g_bytes_unref);
  g_clear_pointer (&marks->crystal, dk_sprite_free);
  g_clear_pointer (&marks->portal, dk_sprite_free);
  g_free (marks);
}

static void
forget (DkMarks *marks)
{
  g_hash_table_remove_all (marks->entries);
  marks->last = NULL;
  marks->bytes = 0;
}

gboolean
dk_marks_set_level (DkMarks *marks, const DkLevel *level)
{
  const DkAsset *asset = dk_level_tileset (level);
  GBytes *sheet = asset != NULL ? asset->bytes : NULL;

  const DkSheetGrid grid = dk_level_sheet_grid (level);

  marks->level = level;
  forget (marks);
  if (marks->tileset != NULL && sheet == marks->sheet &&
      memcmp (&grid, &marks->grid, sizeof grid) == 0)
    return FALSE;
  g_clear_pointer (&marks->tileset, dk_tileset_free);
  g_clear_pointer (&marks->sheet, g_bytes_unref);
  marks->tileset = dk_tileset_new (level);
  marks->sheet = sheet != NULL ? g_bytes_ref (sheet) : NULL;
  marks->grid = grid;
  return TRUE;
}

DkTileset *
dk_marks_get_tileset (DkMarks *marks)
{
  return marks->tileset;
}

static DkImage *
frame_of (const DkSprite *sprite, int row, int size)
{
  if (sprite == NULL)
    return cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);

  int side = ceil (sprite->size * size);
  return dk_image_scale (sprite->image, dk_sheet_square (row % sprite->rows, 1, sprite->side), side,
                         side, sprite->pixel_art);
}

static DkImage *
draw_flag (DkMarks *marks, DkMark mark)
{
  DkImage *image =
      frame_of (mark.value == DK_FLAG_HOME ? marks->crystal : marks->portal, 0, mark.size);

  if (mark.value != DK_FLAG_HOME) {
    int side = cairo_image_surface_get_width (image), badge = MAX (1, mark.size * 3 / 5);
    g_autoptr (DkImage) number = dk_mark_draw_shape (
        (DkMark){DK_MARK_NUMBER, badge, mark.value, .colour = dk_spawn_colour (mark.value)});

    dk_pixels_over (dk_pixels_of (image, 0, 0),
                    dk_pixels_of (number, (side - badge) / 2, (side - badge) / 2));
    cairo_surface_mark_dirty (image);
  }
  return image;
}

/* A game being previewed may be a moment older than the rules. */
static DkImage *
draw_actor (DkMarks *marks, DkMark mark)
{
  const DkRules *rules = marks->level->rules;
  g_autoptr (DkSprite) sprite = NULL;

  if (mark.kind == DK_MARK_ENEMY && mark.value < rules->n_enemies)
    sprite = dk_sprite_load_enemy (marks->level, &rules->enemies[mark.value]);
  else if (mark.kind == DK_MARK_TOWER && mark.value < rules->n_towers)
    sprite = dk_sprite_load_tower (marks->level, &rules->towers[mark.value]);
  return frame_of (sprite, mark.kind == DK_MARK_ENEMY ? dk_sprite_row (mark.detail) : 0, mark.size);
}

static DkImage *
draw (DkMarks *marks, DkMark mark)
{
  switch (mark.kind) {
  case DK_MARK_TILE:
    return cairo_surface_reference (
        dk_tileset_get_tile (marks->tileset, MAX (mark.value, 0), mark.size));
  case DK_MARK_FLAG:
    return draw_flag (marks, mark);
  case DK_MARK_ENEMY:
  case DK_MARK_TOWER:
    return draw_actor (marks, mark);
  default:
    return dk_mark_draw_shape (mark);
  }
}

static Entry *
add (DkMarks *marks, DkMark mark)
{
  Entry *entry = g_new (Entry, 1);
  DkImage *image = draw (marks, mark);

  if (marks->bytes > MAX_CACHED_BYTES)
    forget (marks);
  *entry = (Entry){mark, image, dk_pixels_of (image, 0, 0)};
  marks->bytes += 4 * mark.size * mark.size + 512;
  g_hash_table_add (marks->entries, entry);
  return entry;
}

static inline Entry *
look_up (DkMarks *marks, DkMark mark)
{
  if (marks->last == NULL || !mark_equal (marks->last, &mark))
    marks->last = g_hash_table_lookup (marks->entries, &mark);
  if (marks->last == NULL)
    marks->last = add (marks, mark);
  return marks->last;
}

void
dk_marks_stamp (DkMarks *marks, DkMark mark, DkPixels out, DkCell cell, int size)
{
  DkPixels pixels = look_up (marks, mark)->pixels;
  int margin = (pixels.area.width - size) / 2;

  pixels.area.x = cell.x * size - margin;
  pixels.area.y = cell.y * size - margin;
  dk_pixels_over (out, pixels);
}

void
dk_marks_snapshot (DkMarks *marks, DkMark mark, GtkWidget *widget, GtkSnapshot *snapshot, double x,
                   double y)
{
  Entry *entry = look_up (marks, mark);
  double side = cairo_image_surface_get_width (entry->image);
  float scale = gtk_widget_get_scale_factor (widget);

  if (entry->node == NULL)
    entry->node = dk_image_node_new (widget, entry->image);
  dk_image_node_snapshot (entry->node, snapshot,
                          GRAPHENE_POINT_INIT (round (x * scale - side / 2) / scale,
                                               round (y * scale - side / 2) / scale),
                          1 / scale);
}
