/* The computer Guardian: what to buy next.
 * It weighs each route by the health that is coming against the fire that already covers it, and
 * buys the most added fire per coin, be it a tower, an upgrade or the Dragon. A style holds the
 * judgements that cannot be worked out; the solver searches over styles. */
#pragma once

#include "base/random.h"
#include "play/players/step.h"
#include "play/players/survey.h"

#define DK_TRAIT_KINDS 32

/* Each is a factor on a built-in judgement. */
typedef enum {
  DK_TRAIT_HORIZON,  /* how far it looks ahead */
  DK_TRAIT_UPGRADES, /* over new towers */
  DK_TRAIT_DRAGON,
  DK_TRAIT_HOMEWARD, /* sites near home, over those near the spawn points */
  DK_TRAIT_CROWD,    /* busy sites, over those that see a long stretch */
  DK_TRAIT_HELPERS,  /* towers that make others deal more */
  DK_TRAIT_INCOME,
  DK_TRAIT_CAUTION, /* in a garden: how early it answers a threat */
  DK_TRAIT_WALLS,   /* those of a garden, and of a maze */
  DK_TRAIT_KIND,    /* its liking for each kind of tower; further kinds share these */
  DK_N_TRAITS = DK_TRAIT_KIND + DK_TRAIT_KINDS,
} DkTrait;

typedef struct {
  double traits[DK_N_TRAITS];
  guint64 calls; /* a bit for each wave, modulo 64, that it calls as soon as the field is clear */
  /* For a player who is less than perfect. */
  double sloppiness;    /* up to this share of a site's worth escapes it */
  guint32 whim;         /* which sites it misjudges */
  gboolean nearsighted; /* it knows only the next wave */
  const guint8 *spared; /* by map cell: towers that are not its own to sell. May be NULL */
} DkStyle;

/* Near the middle of the styles that the solver ends up with on such levels. */
DkStyle dk_style_plain (const DkSurvey *survey);

/* Within the range that searches keep to. */
static inline void
dk_style_set (DkStyle *style, DkTrait trait, double value)
{
  style->traits[trait] = CLAMP (value, 0.05, 20);
}

static inline double
dk_style_liking (const DkStyle *style, int kind)
{
  return style->traits[DK_TRAIT_KIND + kind % DK_TRAIT_KINDS];
}

/* The factor on what @style takes a tower of @kind on @cell to be worth. */
static inline double
dk_style_misjudge (const DkStyle *style, int kind, DkCell cell)
{
  if (style->sloppiness == 0)
    return 1;

  DkRandom random = dk_random_seeded (style->whim, (guint64) kind << 40 | (guint64) cell.y << 20 |
                                                       (guint) cell.x);
  return 1 - style->sloppiness * dk_random_unit (&random);
}

static inline gboolean
dk_style_spares (const DkStyle *style, const DkBoard *board, DkCell cell)
{
  return style->spared != NULL && style->spared[cell.y * board->width + cell.x];
}

/* The step to save up for. FALSE when there is nothing worth buying now. */
gboolean dk_guardian_choose (const DkSurvey *survey, const DkSim *sim, const DkStyle *style,
                             DkStep *step);

/* In a garden a lane can fall while it saves, so its choice only holds for the moment. */
static inline gboolean
dk_guardian_is_fickle (const DkSurvey *survey)
{
  return survey->board->rules->level.mode == DK_MODE_GARDEN;
}
