#include "make/theme.h"

#include <glib/gi18n.h>

#define SOIL 362

static const DkSymbol symbols[] = {
    {'.'},
    {':', {{0}}, DK_FLAGSTONES},
    {'=', {{381}}},                                                   /* fence */
    {'a', {{413, 414, 413, 102, 103}}},                               /* adobe house */
    {'b', {{411}}},                                                   /* bench */
    {'B', {{125, 152, 153}}},                                         /* barn */
    {'c', {{233, 234}}, SOIL},                                        /* vegetables */
    {'C', {{389}}},                                                   /* sandcastle */
    {'d', {{212}}},                                                   /* dead tree */
    {'f', {{375, 376, 377, 378}}},                                    /* flowers */
    {'F', {{417}}, DK_FLAGSTONES},                                    /* fountain */
    {'g', {{236}}},                                                   /* wheat */
    {'G', {{263, 264, 265, 288, 289, 290}}},                          /* grave */
    {'h', {{30, 33, 54, 55, 81, 88, 104, 105, 129, 143}}},            /* cottage */
    {'H', {{90, 94, 97, 98, 119, 120, 124, 155}}},                    /* town house */
    {'i', {{398}}},                                                   /* ice */
    {'j', {{391}}},                                                   /* bones */
    {'k', {{392, 393}}},                                              /* barrel or crate */
    {'l', {{384}}, DK_FLAGSTONES},                                    /* lamp */
    {'L', {{31, 56, 59, 131, 141, 146, 150, 156}}},                   /* lodge */
    {'m', {{113, 114, 115, 138, 139, 140, 163, 165}}, DK_FLAGSTONES}, /* stall */
    {'M', {{191, 192, 193}}},                                         /* mine */
    {'n', {{397}}},                                                   /* snowman */
    {'o', {{254}}},                                                   /* apple tree */
    {'O', {{281}}},                                                   /* tree in blossom */
    {'p', {{126, 127, 128, 151}}},                                    /* pen */
    {'P', {{402, 402, 403}}},                                         /* pillar */
    {'q', {{206, 207, 208, 209}}},                                    /* palm */
    {'r', {{250, 251, 252}}},                                         /* rock */
    {'R', {{325, 326, 327}}},                                         /* snowy rock */
    {'s', {{328}}},                                                   /* snowy stump */
    {'S', {{415}}},                                                   /* scarecrow */
    {'t', {{404}}},                                                   /* tent */
    {'T', {{387}}},                                                   /* towel */
    {'u', {{28, 29, 53}}},                                            /* hut */
    {'U', {{385, 386}}},                                              /* parasol */
    {'w', {{314, 339}}},                                              /* well */
    {'W', {{116, 117, 118}}},                                         /* windmill */
    {'x', {{405}}},                                                   /* campfire */
    {'y', {{394}}},                                                   /* hay */
    {'z', {{412}}, DK_FLAGSTONES},                                    /* statue */
};

/* Vignettes go from large to small, because the first that fits is built. */
static const DkTheme themes[] =
    {
        [DK_SCENERY_PARK] =
            {
                .ground = {{0, 25}},
                .wild_ground = {{2, 2, 2, 50, 51}},
                .road = 3,
                .shore = 2,
                .river = TRUE,
                .species = {{{230, 231, 232, 230}}, {{215, 215, 255, 256}}, {{279, 280, 230, 279}}},
                .undergrowth = {{379, 379, 380, 399, 275, 276, 278}},
                .flat = {{375, 376, 377, 378}},
                .waterside = {{408, 408, 408, 276}},
                .afloat = {{407}},
                .roadside = {{384}},
                .halls = {{82, 132, 86}},
                .vignettes = {{{"HhHh", "m:Fm", " :: "}},
                              {{"WggB", "gggy", "===S"}},
                              {{"hhO", "fwh"}},
                              {{"Bpp", "ycc"}},
                              {{"ooo", "oko"}},
                              {{"ObO", "fff"}},
                              {{"hh", "cc"}},
                              {{"Wg", "gg"}},
                              {{"tx", "k."}}},
                .titles = {N_ ("Windmill Meadows"), N_ ("Orchard Lane"), N_ ("Lily Brook"),
                           N_ ("The Long Green")},
            },
        [DK_SCENERY_DESERT] =
            {
                .ground = {{350, 350, 351, 352}},
                .wild_ground = {{351, 352}},
                .road = 5,
                .shore = 25,
                .wildness = -12,
                .species = {{{202, 203, 202, 200}}, {{250, 251, 252, 252}}, {{200, 201, 203, 228}}},
                .undergrowth = {{225, 226, 227, 228, 251, 204}},
                .flat = {{410, 410, 391}},
                .waterside = {{206, 207, 208, 209, 408}},
                .roadside = {{406}},
                .halls = {{86}},
                .vignettes = {{{"aaqa", "m::m", " :: "}},
                              {{"P.P.P", ":::z:", "P:P P"}},
                              {{"aaq", "kwa"}},
                              {{"tqt", "kx."}},
                              {{"rMr", "k.j"}},
                              {{"aaa", "mmk"}},
                              {{"aq", "ka"}},
                              {{"PP", "j."}},
                              {{"tx", "k."}}},
                .titles = {N_ ("Caravan Road"), N_ ("The Last Well"), N_ ("Cactus Flats"),
                           N_ ("Sunken Pillars")},
            },
        [DK_SCENERY_BEACH] =
            {
                .ground = {{353, 353, 354, 353, 354, 355}},
                .wild_ground = {{0, 25, 26}},
                .road = 3,
                .shore = 353,
                .sea = TRUE,
                .species = {{{206, 207, 208, 209}}, {{206, 208, 380}}, {{207, 209, 232}}},
                .undergrowth = {{379, 380, 379, 276}},
                .flat = {{388, 388, 410}},
                .waterside = {{385, 386, 387, 389, 251, 388}},
                .afloat = {{390, 251}},
                .roadside = {{384}},
                .halls = {{84, 134}},
                .vignettes = {{{"HHqH", "m::m"}},
                              {{"U.U.U", "T.TCT"}},
                              {{"uqu", "kxu"}},
                              {{"U.U", "TCT"}},
                              {{"uuk", "k.x"}},
                              {{"qmm", "b::"}},
                              {{"UU", "TT"}},
                              {{"uq", "kC"}},
                              {{"tx", "T."}}},
                .titles = {N_ ("Parasol Bay"), N_ ("Driftwood Shore"), N_ ("Shell Cove"),
                           N_ ("Low Tide")},
            },
        [DK_SCENERY_SNOW] =
            {
                .ground = {{14, 14, 14, 14, 356}},
                .wild_ground = {{356, 357}},
                .road = 6,
                .shore = 14,
                .river = TRUE,
                .wildness = 5,
                .species = {{{216, 216, 395, 396}}, {{216, 395, 396, 396}}, {{329, 330, 331, 216}}},
                .undergrowth = {{325, 326, 327, 328, 396}},
                .waterside = {{398, 398, 326}},
                .afloat = {{398}},
                .roadside = {{384}},
                .halls = {{86, 82}},
                .vignettes = {{{"LLLL", "l:ml", " :: "}},
                              {{"GdGG", "G.G.", "==.="}},
                              {{"LLs", "nwL"}},
                              {{"RMR", "k.i"}},
                              {{"Lks", "sxs"}},
                              {{"BLk", "==n"}},
                              {{"LL", "n."}},
                              {{"iR", "ii"}},
                              {{"tx", "k."}}},
                .titles = {N_ ("Frostpine Trail"), N_ ("The White Mile"), N_ ("Woodcutters’ Rest"),
                           N_ ("Icicle Ford")},
            },
};

const DkTheme *
dk_theme_of (DkScenery scenery)
{
  return &themes[scenery];
}

const DkSymbol *
dk_symbol_find (char symbol)
{
  for (gsize i = 0; i < G_N_ELEMENTS (symbols); i++)
    if (symbols[i].symbol == symbol)
      return &symbols[i];
  g_assert_not_reached ();
}

int
dk_palette_pick (const DkPalette *palette, guint32 luck)
{
  guint count = 1;

  while (count < G_N_ELEMENTS (palette->tiles) && palette->tiles[count] != 0)
    count++;
  return palette->tiles[luck % count];
}
