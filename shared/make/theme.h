/* Themes: the tiles that make a park, a desert, a beach or a snowfield. Private to this folder. */
#pragma once

#include "make/generator.h"

/* Tiles that can stand in for each other. The list ends at the first 0 after its start. */
typedef struct {
  gint16 tiles[10];
} DkPalette;

/* A small composed scene, such as a farm, as rows of symbols. Unused rows are NULL. A space
 * leaves its cell to whatever comes later. */
typedef struct {
  const char *rows[4];
} DkVignette;

typedef struct {
  char symbol;
  DkPalette decorations;
  int terrain; /* 0 keeps the ground */
} DkSymbol;

#define DK_BLIGHT 358
#define DK_FLAGSTONES 363
#define DK_N_SPECIES 3
#define DK_N_VIGNETTES 9

typedef struct {
  DkPalette ground, wild_ground; /* the second lies under groves */
  int road, shore;               /* the shore is the ground around lakes */
  gboolean sea, river;
  int wildness; /* raises or lowers the share of land that groves take */
  DkPalette species[DK_N_SPECIES], undergrowth, flat;
  DkPalette waterside, afloat, roadside;
  DkPalette halls; /* the top left tiles of 2x2 buildings */
  DkVignette vignettes[DK_N_VIGNETTES];
  const char *titles[4]; /* untranslated */
} DkTheme;

const DkTheme *dk_theme_of (DkScenery scenery);
const DkSymbol *dk_symbol_find (char symbol);

/* The tile that @luck, any random number, picks; 0 from an empty palette. */
int dk_palette_pick (const DkPalette *palette, guint32 luck);
