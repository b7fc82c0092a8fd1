#include "ui/widgets/portraits.h"

#include "art/pixels.h"
#include "art/sprite.h"
#include "ui/widgets/texture.h"

#define SIDE 64
/* A tower's frame that faces the viewer. */
#define TOWER_FRONT 2

/* The part of the first row's frame at @column that is not see-through, from the frame's corner. */
static DkRegion
find_ink (const DkSprite *sprite, int column)
{
  DkPixels frame = dk_pixels_clip (dk_pixels_of (sprite->image, 0, 0),
                                   dk_sheet_square (column, sprite->columns, sprite->side));
  DkRegion ink = dk_pixels_find_ink (frame, 0x20);

  return ink.width > 0 ? ink : (DkRegion){0, 0, sprite->side, sprite->side};
}

static GdkPaintable *
draw_portrait (const DkLevel *level, DkSection section, const char *name)
{
  g_autoptr (DkSprite) sprite =
      !dk_section_has_kinds (section)
          ? dk_sprite_load (name)
          : dk_sprite_load_kind (level, section, &(DkKind){.sprite = name});
  g_autoptr (DkImage) image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE, SIDE);

  if (sprite != NULL) {
    int column =
        section == DK_SECTION_TOWER && sprite->rows > 1 ? TOWER_FRONT % sprite->columns : 0;
    DkRegion ink = find_ink (sprite, column);
    double scale = (SIDE - 2.0) / MAX (ink.width, ink.height);
    cairo_t *cr = cairo_create (image);

    dk_sprite_paint (
        sprite, cr, column, 0, (SIDE + scale * (sprite->side - 2 * ink.x - ink.width)) / 2,
        (SIDE + scale * (sprite->side - 2 * ink.y - ink.height)) / 2, scale * sprite->side);
    cairo_destroy (cr);
  }
  return dk_icon_new (image);
}

typedef struct {
  GBytes *sheet; /* the user's image that it was drawn from, or NULL */
  GdkPaintable *picture;
} Portrait;

GdkPaintable *
dk_portrait_of_sprite (const DkLevel *level, DkSection section, const char *sprite)
{
  static GHashTable *caches[DK_N_SECTIONS];
  const DkAsset *asset = dk_level_find_asset (level, sprite);
  GBytes *sheet = asset != NULL ? asset->bytes : NULL;

  if (caches[section] == NULL)
    caches[section] = g_hash_table_new (g_str_hash, g_str_equal);

  Portrait *portrait = g_hash_table_lookup (caches[section], sprite);
  if (portrait == NULL) {
    portrait = g_new0 (Portrait, 1);
    g_hash_table_insert (caches[section], g_strdup (sprite), portrait);
  }
  if (portrait->picture == NULL || portrait->sheet != sheet) {
    g_clear_object (&portrait->picture);
    g_bytes_unref (portrait->sheet);
    *portrait = (Portrait){sheet != NULL ? g_bytes_ref (sheet) : NULL,
                           draw_portrait (level, section, sprite)};
  }
  return portrait->picture;
}

GdkPaintable *
dk_portrait_of_kind (const DkLevel *level, DkSection section, const char *name)
{
  const DkKind *kind = dk_kinds_find (level->rules, section, name);

  return dk_portrait_of_sprite (level, section, kind != NULL ? kind->sprite : "");
}

const char *
dk_label_of_kind (const DkLevel *level, DkSection section, const char *name)
{
  const DkKind *kind = dk_kinds_find (level->rules, section, name);

  return kind != NULL ? dk_kind_label (kind) : name;
}

GtkWidget *
dk_portrait_image_new (GdkPaintable *portrait, int size)
{
  return g_object_new (GTK_TYPE_IMAGE, "paintable", portrait, "pixel-size", size, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}
