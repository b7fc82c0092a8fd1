#include "art/ground-fields.h"

#include <glib.h>
#include <math.h>

/* Under half a tile, so that an outline crosses a piece's side straight, and its cliff with it. */
#define CORNER_RADIUS 0.46F
#define N_WAVES 5

/* Each noise is a sum of waves, given as whole cycles in one period, across and down. */
static const int waves[DK_N_NOISES][N_WAVES][2] = {
    [DK_NOISE_PATCH] = {{1, 2}, {2, -1}, {3, 1}, {-2, 3}, {4, 3}},
    [DK_NOISE_WOBBLE] = {{3, 1}, {-1, 3}, {2, -3}, {5, 2}, {2, 5}},
    [DK_NOISE_FRINGE] = {{6, 6}, {-6, 7}, {7, 1}, {-1, 7}, {5, -4}},
};

/* For a cell centred on the origin, and a point at (@x, @y) >= 0. */
static float
inside_cell (float x, float y)
{
  float dx = x - (0.5F - CORNER_RADIUS), dy = y - (0.5F - CORNER_RADIUS);

  return CORNER_RADIUS - (dx > 0 && dy > 0 ? sqrtf (dx * dx + dy * dy) : MAX (dx, dy));
}

static float
inside_corners (int corners, float x, float y)
{
  float inside = -0.5F;

  switch (corners) {
  case DK_ALL_CORNERS:
    return 0.5F;
  case 1 | 2:
    return 0.5F - y;
  case 4 | 8:
    return y - 0.5F;
  case 1 | 4:
    return 0.5F - x;
  case 2 | 8:
    return x - 0.5F;
  case DK_ALL_CORNERS - 1:
  case DK_ALL_CORNERS - 2:
  case DK_ALL_CORNERS - 4:
  case DK_ALL_CORNERS - 8:
    return -inside_corners (DK_ALL_CORNERS - corners, x, y);
  default:
    for (int i = 0; i < 4; i++)
      if (corners & 1 << i) {
        float cell = inside_cell (i & 1 ? 1 - x : x, i & 2 ? 1 - y : y);

        inside = MAX (inside, cell);
      }
    return inside;
  }
}

const float *
dk_ground_fields_shape (DkGroundFields *fields, int corners)
{
  int size = fields->size;

  if (fields->shapes[corners] == NULL) {
    float *shape = fields->shapes[corners] = g_new (float, size *size);

    for (int y = 0; y < size; y++)
      for (int x = 0; x < size; x++)
        *shape++ = inside_corners (corners, (x + 0.5F) / size, (y + 0.5F) / size);
  }
  return fields->shapes[corners];
}

/* The angle-sum rule leaves one sine and cosine a row and a column, and none a pixel. */
static void
add_wave (float *values, int size, int place, const int cycles[2], float start)
{
  g_autofree float *sines = g_new (float, size), *cosines = g_new (float, size);
  float step = 2 * G_PI / (DK_NOISE_PERIOD * size);
  int left = place % DK_NOISE_PERIOD * size, top = place / DK_NOISE_PERIOD * size;

  for (int x = 0; x < size; x++)
    sincosf (start + cycles[0] * step * (left + x), &sines[x], &cosines[x]);
  for (int y = 0; y < size; y++) {
    float sine, cosine;

    sincosf (cycles[1] * step * (top + y), &sine, &cosine);
    for (int x = 0; x < size; x++)
      values[y * size + x] += sines[x] * cosine + cosines[x] * sine;
  }
}

const float *
dk_ground_fields_noise (DkGroundFields *fields, DkNoise noise, int place)
{
  int count = fields->size * fields->size;

  if (fields->noises[noise][place] == NULL) {
    float *values = fields->noises[noise][place] = g_new0 (float, count);

    for (int i = 0; i < N_WAVES; i++)
      add_wave (values, fields->size, place, waves[noise][i], i * i + noise);
    for (int i = 0; i < count; i++) {
      float value = values[i] / sqrtf (values[i] * values[i] + N_WAVES);

      /* Folding a wave makes round lobes with sharp notches between them. */
      values[i] = noise == DK_NOISE_FRINGE ? 2 * fabsf (value) - 1 : value;
    }
  }
  return fields->noises[noise][place];
}

void
dk_ground_fields_clear (DkGroundFields *fields)
{
  for (int corners = 0; corners <= DK_ALL_CORNERS; corners++)
    g_clear_pointer (&fields->shapes[corners], g_free);
  for (int noise = 0; noise < DK_N_NOISES; noise++)
    for (int place = 0; place < DK_N_PLACES; place++)
      g_clear_pointer (&fields->noises[noise][place], g_free);
}
