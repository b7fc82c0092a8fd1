/* What the renderer knows about the built-in tiles beyond their pictures: which are ground and how
 * those meet, and which decorations grow wild or span water. */
#pragma once

#include <glib.h>

/* Grounds of one family run into each other; between families the higher one has a lip. */
typedef enum {
  DK_FAMILY_LIQUID,
  DK_FAMILY_PAVED, /* a repeated picture with straight joints, where the others are one colour */
  DK_FAMILY_ROAD,
  DK_FAMILY_SAND,
  DK_FAMILY_ASH,
  DK_FAMILY_GRASS,
  DK_FAMILY_BLIGHT,
  DK_FAMILY_SNOW,
} DkFamily;

/* The rows of details.svg. */
typedef enum {
  DK_DETAIL_LIGHT_GRASS,
  DK_DETAIL_DARK_GRASS,
  DK_DETAIL_LIGHT_TUFTS,
  DK_DETAIL_DARK_TUFTS,
  DK_DETAIL_ROAD,
  DK_DETAIL_DESERT,
  DK_DETAIL_BEACH,
  DK_DETAIL_SNOW,
  DK_DETAIL_DRIFTS,
  DK_DETAIL_BLIGHT,
  DK_DETAIL_ASH,
  DK_DETAIL_RIPPLES,
  DK_DETAIL_BUBBLES,
  DK_N_DETAILS,
} DkDetail;

#define DK_DETAIL_VARIANTS 8

typedef struct {
  int tile; /* gives the colour, or the picture of a paved ground */
  DkFamily family;
  guint32 shade; /* the colour of its darker patches and its lip; of a liquid's foam */
  guint32 bank;  /* of the cliff under its shore; 0 for a shore that slopes */
  float fringe;  /* how ragged its edge is, in tiles */
} DkGround;

/* Lowest first: where two meet, the later lies on top. */
#define DK_N_GROUNDS 25
#define DK_N_LIQUIDS 8 /* these come first: lava, then water from deep to shallow */
extern const DkGround dk_grounds[DK_N_GROUNDS];

typedef enum {
  DK_HABIT_UPRIGHT, /* fills its cell as drawn */
  DK_HABIT_GROUND,
  DK_HABIT_STREWN, /* a little off centre, and of varying size */
  DK_HABIT_TREE,   /* the same, and larger than its cell */
  DK_HABIT_BRIDGE_ACROSS,
  DK_HABIT_BRIDGE_UPRIGHT,
} DkHabit;

typedef struct {
  guint8 habit;   /* DkHabit */
  guint8 ground;  /* in dk_grounds; grass for a tile that is no ground */
  guint8 detail;  /* DkDetail */
  guint8 density; /* details in a hundred cells */
} DkTileTraits;

/* Any number is accepted; a negative one is tile 0. */
DkTileTraits dk_tile_traits (int tile);
