/* The geometry of ground pieces: one number for each pixel of a piece, row by row, made on first
 * use. A piece is one tile large and has the centres of four cells at its corners. Along a side,
 * a field depends only on the two corners there, which is why pieces join without a seam. */
#pragma once

/* Noise repeats after this many pieces, across and down. */
#define DK_NOISE_PERIOD 4
#define DK_N_PLACES (DK_NOISE_PERIOD * DK_NOISE_PERIOD)

/* A set of corners has bit 0 for the top left, 1 top right, 2 bottom left, 3 bottom right. */
#define DK_ALL_CORNERS 15

typedef enum {
  DK_NOISE_PATCH,  /* swells about two tiles long */
  DK_NOISE_WOBBLE, /* bends about one tile long */
  DK_NOISE_FRINGE, /* scallops, several to a tile */
  DK_N_NOISES,
} DkNoise;

typedef struct {
  int size;
  float *shapes[DK_ALL_CORNERS + 1];
  float *noises[DK_N_NOISES][DK_N_PLACES];
} DkGroundFields;

/* Start from (DkGroundFields){size}. */
void dk_ground_fields_clear (DkGroundFields *fields);

/* How far inside the rounded outline of the cells at @corners each pixel is, from -0.5 to 0.5
 * tiles. Cells that touch only diagonally stay apart. */
const float *dk_ground_fields_shape (DkGroundFields *fields, int corners);

/* From -1 to 1. @place numbers the pieces of one period row by row. */
const float *dk_ground_fields_noise (DkGroundFields *fields, DkNoise noise, int place);
