#include "format/tiled/tiled-film.h"

#include "model/tile-looks.h"

#include <math.h>

void
dk_tiled_film_clear (DkTiledFilm *film)
{
  g_clear_pointer (&film->frames, g_array_unref);
}

int
dk_tiled_film_find (const DkTiledFilm *film, int tile)
{
  for (int i = 0; i < film->n_tiles; i++)
    if (film->tiles[i] == tile)
      return i;
  return -1;
}

static gint64
frame_ms (const DkAnimation *animation, gsize frame)
{
  return llround (dk_animation_frame_seconds (animation, frame) * 1000);
}

/* Plays @old and @animation side by side until both end together, with @animation's tiles in
 * @column. NULL if that takes more than @most frames. */
static GArray *
join (const DkTiledFrame *old, gsize n_old, const DkAnimation *animation, int column, gsize most)
{
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (DkTiledFrame));
  gsize i = 0, j = 0;
  gint64 old_spent = 0, spent = 0;

  do {
    DkTiledFrame frame = old[i];

    if (frames->len == most)
      return NULL;
    frame.shown[column] = animation->frames.ids[j];
    frame.ms = MIN (old[i].ms - old_spent, frame_ms (animation, j) - spent);
    g_array_append_val (frames, frame);
    old_spent = (old_spent + frame.ms) % old[i].ms;
    spent = (spent + frame.ms) % frame_ms (animation, j);
    i = (i + (old_spent == 0)) % n_old;
    j = (j + (spent == 0)) % animation->frames.count;
  } while (i != 0 || j != 0 || old_spent != 0 || spent != 0);
  return g_steal_pointer (&frames);
}

gboolean
dk_tiled_film_add (DkTiledFilm *film, int tile, GVariant *animation)
{
  g_autoptr (GVariant) ids = g_variant_lookup_value (animation, "frames", NULL);
  g_autoptr (GVariant) seconds = g_variant_lookup_value (animation, "seconds", NULL);
  const DkAnimation added = {tile, dk_tiles_in (ids), seconds};
  GArray *frames = NULL;

  if (film->n_tiles == 0) {
    DkTiledFrame whole = {0};

    for (gsize i = 0; i < added.frames.count; i++)
      whole.ms += frame_ms (&added, i);
    frames = join (&whole, 1, &added, 0, added.frames.count);
  } else if (film->n_tiles < DK_FILM_TILES) {
    frames = join ((DkTiledFrame *) film->frames->data, film->frames->len, &added, film->n_tiles,
                   DK_FILM_FRAMES);
  }
  if (frames == NULL)
    return FALSE;
  dk_tiled_film_clear (film);
  film->frames = frames;
  film->tiles[film->n_tiles++] = tile;
  return TRUE;
}
