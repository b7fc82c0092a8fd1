#include "art/sprite.h"

#include "art/pixels.h"
#include "base/paths.h"

#include <math.h>
#include <string.h>

#define PIXELS_A_TILE 96.0
/* A user's frames, whatever their pixels, are as large on the map as a built-in actor's. */
#define ACTOR_SIZE (128 / PIXELS_A_TILE)
#define WALKER_ROWS 4
#define WALKER_STEPS 4
#define TOWER_ROWS 3
#define TOWER_FACINGS 8
#define FACING_SOUTH_EAST 1
#define LEVELS_A_STAGE 3
#define PLANT_COLUMNS 6

/* Takes @image, which may be NULL. */
static DkSprite *
sprite_new (DkImage *image, int rows, gboolean own)
{
  int side = image != NULL ? cairo_image_surface_get_height (image) / rows : 0;

  if (side == 0 || cairo_image_surface_get_width (image) < side) {
    cairo_surface_destroy (image);
    return NULL;
  }

  /* A backdrop is one picture that is wider than high; it has one column all the same. */
  DkSprite sprite = {
      image,
      side,
      cairo_image_surface_get_width (image) / side,
      rows,
      own ? ACTOR_SIZE : side / PIXELS_A_TILE,
      own,
  };
  return g_memdup2 (&sprite, sizeof sprite);
}

DkSprite *
dk_sprite_load (const char *name)
{
  int rows = 1;

  /* Names come from levels too, and must not lead out of the folder. */
  if (strpbrk (name, "/\\:") != NULL)
    return NULL;
  if (g_str_has_prefix (name, "enemy-") || g_str_has_prefix (name, "soldier-") ||
      g_str_equal (name, "dragon"))
    rows = WALKER_ROWS;
  else if (g_str_has_prefix (name, "tower-"))
    rows = TOWER_ROWS;
  return sprite_new (dk_image_load ("sprites", name), rows, FALSE);
}

/* How the names of the built-in sheets for @section start. */
static const char *const *
prefixes_of (DkSection section)
{
  static const char *const prefixes[DK_N_SECTIONS][3] = {
      [DK_SECTION_TOWER] = {"tower-", "plant-"},
      [DK_SECTION_ENEMY] = {"enemy-"},
      [DK_SECTION_EFFECT] = {"icon-effect-"},
      [DK_SECTION_SPELL] = {"icon-spell-", "icon-effect-"},
  };

  return prefixes[section];
}

static DkSprite *
load_builtin (DkSection section, const char *name)
{
  DkSprite *sprite = NULL;

  for (const char *const *prefix = prefixes_of (section); *prefix && !sprite; prefix++) {
    g_autofree char *sheet = g_strconcat (*prefix, name, NULL);

    sprite = dk_sprite_load (sheet);
  }
  return sprite;
}

static DkSprite *
load_own (DkSection section, const DkAsset *asset)
{
  DkImage *image = dk_image_of_asset (asset);

  if (image == NULL)
    return NULL;
  if (section == DK_SECTION_ENEMY)
    return sprite_new (image, WALKER_ROWS, TRUE);
  return sprite_new (image, asset->width == PLANT_COLUMNS * asset->height ? 1 : TOWER_ROWS, TRUE);
}

DkSprite *
dk_sprite_load_kind (const DkLevel *level, DkSection section, const DkKind *kind)
{
  DkSprite *sprite = load_builtin (section, kind->sprite);

  if (sprite == NULL && section > DK_SECTION_ENEMY)
    return dk_sprite_load ("icon-star");
  if (sprite == NULL && level != NULL)
    sprite = load_own (section, dk_level_find_asset (level, kind->sprite));
  return sprite != NULL ? sprite : load_builtin (section, "stand_in");
}

DkSprite *
dk_sprite_load_tower (const DkLevel *level, const DkTowerKind *kind)
{
  return dk_sprite_load_kind (level, DK_SECTION_TOWER, &kind->kind);
}

DkSprite *
dk_sprite_load_enemy (const DkLevel *level, const DkEnemyKind *kind)
{
  return dk_sprite_load_kind (level, DK_SECTION_ENEMY, &kind->kind);
}

DkSprite *
dk_sprite_load_soldier (const DkTowerKind *kind)
{
  g_autofree char *name = g_strconcat (
      "soldier-", dk_soldier_looks[DK_RECORD (DkSoldiers, kind->soldiers, 0)->look].key, NULL);

  return dk_sprite_load (name);
}

void
dk_sprite_free (DkSprite *sprite)
{
  if (sprite != NULL)
    cairo_surface_destroy (sprite->image);
  g_free (sprite);
}

GStrv
dk_sprite_list (DkSection section)
{
  g_autofree char *path = dk_data_path ("art", "sprites", NULL);
  g_autoptr (GPtrArray) files = dk_folder_list (path);
  GPtrArray *names = g_ptr_array_new ();

  for (const char *const *prefix = prefixes_of (section); *prefix != NULL; prefix++)
    for (guint i = 0; i < files->len; i++)
      if (g_str_has_prefix (files->pdata[i], *prefix) &&
          g_str_has_suffix (files->pdata[i], ".png")) {
        const char *name = (char *) files->pdata[i] + strlen (*prefix);

        g_ptr_array_add (names, g_strndup (name, strlen (name) - strlen (".png")));
      }
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

int
dk_sprite_row (DkDirection direction)
{
  static const int rows[] = {
      [DK_DIRECTION_DOWN] = 0,
      [DK_DIRECTION_LEFT] = 1,
      [DK_DIRECTION_RIGHT] = 2,
      [DK_DIRECTION_UP] = 3,
  };

  return dk_direction_is_arrow (direction) ? rows[direction] : 0;
}

static int
wrap (int value, int count)
{
  return (value % count + count) % count;
}

gboolean
dk_sprite_is_plant (const DkSprite *sprite)
{
  return sprite != NULL && sprite->rows == 1;
}

DkSpriteFrame
dk_sprite_tower_frame (const DkSprite *sprite, int level, double angle, int acted_at, int now)
{
  const int stage = MIN (level / LEVELS_A_STAGE, TOWER_ROWS - 1);
  const int facing = wrap ((int) round (angle / G_PI_4), TOWER_FACINGS);

  if (dk_sprite_is_plant (sprite))
    return (DkSpriteFrame){0, 0};
  if (acted_at < 0)
    return (DkSpriteFrame){FACING_SOUTH_EAST, stage};
  return (DkSpriteFrame){facing + (now - acted_at < DK_RECOIL_TICKS ? TOWER_FACINGS : 0), stage};
}

int
dk_sprite_soldier_column (gboolean walking, gboolean fighting, int step)
{
  enum {
    GUARD = WALKER_STEPS,
    WIND_UP,
    BLOW,
    FOLLOW_THROUGH
  };
  static const int swing[] = {GUARD, WIND_UP, WIND_UP, BLOW, FOLLOW_THROUGH, GUARD};

  if (walking)
    return wrap (step, WALKER_STEPS);
  return fighting ? swing[wrap (step, G_N_ELEMENTS (swing))] : 0;
}

void
dk_sprite_paint (const DkSprite *sprite, cairo_t *cr, int column, int row, double x, double y,
                 double size)
{
  int side = sprite->side;

  /* Cairo would take the empty scale for an error, and draw nothing ever after. */
  if (!(size > 0))
    return;

  g_autoptr (DkImage) frame =
      cairo_surface_create_for_rectangle (sprite->image, wrap (column, sprite->columns) * side,
                                          wrap (row, sprite->rows) * side, side, side);
  cairo_save (cr);
  cairo_translate (cr, x - size / 2, y - size / 2);
  cairo_scale (cr, size / side, size / side);
  cairo_set_source_surface (cr, frame, 0, 0);
  if (sprite->pixel_art && size >= side)
    cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
}
