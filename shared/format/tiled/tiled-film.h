/* The animations of the tiles in one cell, joined into one. */
#pragma once

#include <glib.h>

#define DK_FILM_TILES 4
/* For two animations or more, until they are in step again. */
#define DK_FILM_FRAMES 256

typedef struct {
  gint32 shown[DK_FILM_TILES]; /* in place of each of the film's tiles */
  gint64 ms;
} DkTiledFrame;

/* Start from {0}. */
typedef struct {
  int n_tiles;
  gint32 tiles[DK_FILM_TILES];
  GArray *frames; /* of DkTiledFrame */
} DkTiledFilm;

void dk_tiled_film_clear (DkTiledFilm *film);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkTiledFilm, dk_tiled_film_clear)

/* Adds @tile, whose @animation is a record as the rules have it. Past the limits it returns FALSE,
 * and @film stays as it was. */
gboolean dk_tiled_film_add (DkTiledFilm *film, int tile, GVariant *animation);

/* The place of @tile among the film's, or -1. */
int dk_tiled_film_find (const DkTiledFilm *film, int tile);
