/* Pixel work that the rest of art/ shares: loading, scaling and stamping small pictures.
 * Every picture is a Cairo image surface of premultiplied ARGB. Stamps go straight to memory,
 * because at a few pixels a tile one Cairo call costs many times more than the copy. */
#pragma once

#include "model/level.h"

#include <cairo.h>

typedef cairo_surface_t DkImage;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkImage, cairo_surface_destroy)

/* A window on an image: its pixel (0, 0) stands for (@area.x, @area.y) of a larger picture. */
typedef struct {
  guint32 *pixels;
  int stride; /* in pixels */
  DkRegion area;
} DkPixels;

/* The shipped picture art/@folder/@name.png, or NULL. */
DkImage *dk_image_load (const char *folder, const char *name);

/* A user's picture, or NULL if there is none or it cannot be read. */
DkImage *dk_image_of_asset (const DkAsset *asset);

/* @part of @image at another size. Pixel art is enlarged without smoothing. */
DkImage *dk_image_scale (DkImage *image, DkRegion part, int width, int height, gboolean pixel_art);

/* The average of @part of @image. */
guint32 dk_image_average (DkImage *image, DkRegion part);

/* All of @image, placed at (@x, @y). After writing to it, mark the surface dirty. */
DkPixels dk_pixels_of (DkImage *image, int x, int y);

/* The part of @pixels that lies in @area. */
static inline DkPixels
dk_pixels_clip (DkPixels pixels, DkRegion area)
{
  area = dk_region_intersect (pixels.area, area);
  if (area.width > 0)
    pixels.pixels += (gssize) (area.y - pixels.area.y) * pixels.stride + (area.x - pixels.area.x);
  pixels.area = area;
  return pixels;
}

/* The smallest region, from the corner of @pixels, that holds all with an alpha above @faintest;
 * all zero if there is none. */
DkRegion dk_pixels_find_ink (DkPixels pixels, guint32 faintest);

/* Where the two overlap, replaces @target by @source, or lays @source over it. */
void dk_pixels_copy (DkPixels target, DkPixels source);
void dk_pixels_over (DkPixels target, DkPixels source);

/* Fills @target with copies of @source side by side. It is as high, and at least as wide. */
void dk_pixels_repeat (DkPixels target, DkPixels source);

/* Lays @colour over @area of @out, at @alpha out of 255. */
void dk_pixels_shade (DkPixels out, DkRegion area, guint32 colour, guint32 alpha);

void dk_cairo_set_colour (cairo_t *cr, guint32 rgb);

/* The square numbered @index, row by row, of a sheet with @columns. */
static inline DkRegion
dk_sheet_square (int index, int columns, int side)
{
  return (DkRegion){index % columns * side, index / columns * side, side, side};
}
