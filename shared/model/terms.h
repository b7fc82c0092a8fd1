/* Terms: the lasting upgrades that a player has bought with stars, and whether the level's
 * challenge is taken on. Both are lists of changes to the rules. A plan can also do without guards.
 */
#pragma once

#include "model/abilities.h"

#define DK_MAX_UPGRADES 12
#define DK_MAX_RANKS 5

typedef enum {
  DK_ALTER_TOWER_DAMAGE,
  DK_ALTER_TOWER_RANGE,
  DK_ALTER_TOWER_RATE,
  DK_ALTER_TOWER_PRICE,
  DK_ALTER_UPGRADE_PRICE,
  DK_ALTER_DRAGON_DAMAGE,
  DK_ALTER_DRAGON_HEALTH,
  DK_ALTER_DRAGON_SPEED,
  DK_ALTER_SPELL_WAIT,
  DK_ALTER_COINS,
  DK_ALTER_CRYSTAL,
  DK_ALTER_ENEMY_HEALTH,
  DK_ALTER_ENEMY_SPEED,
  DK_ALTER_BOUNTY,
  /* The rest have no factor. */
  DK_ALTER_NO_TOWER,
  DK_ALTER_NO_PROMOTIONS,
  DK_ALTER_NO_SPELLS,
  DK_ALTER_NO_DRAGON,
} DkAlterationType;

/* Those that can name a tower, as bits. */
#define DK_ALTER_WITH_TOWER (((1U << DK_ALTER_DRAGON_DAMAGE) - 1) | 1U << DK_ALTER_NO_TOWER)

typedef struct {
  DkAlterationType change;
  DkReference tower; /* with its promotions; no name for all */
  double factor;
} DkAlteration;

typedef struct {
  const char *name;
  int stars, ranks;  /* each rank costs as much, and makes the changes once more */
  DkRecords changes; /* of DkAlteration */
} DkUpgrade;

typedef struct {
  const char *name;
  DkRecords changes;
} DkChallenge;

extern const DkChoice dk_changes[];
extern const DkProperty dk_upgrade_fields[], dk_challenge_fields[];

/* A plain value. Zeroes are the level as it is. */
typedef struct {
  gboolean challenge;
  const char *upgrades; /* interned names and ranks, in the form of a URI's query; or NULL */
  gboolean unguarded;
} DkTerms;

static inline gboolean
dk_terms_equal (DkTerms a, DkTerms b)
{
  return a.challenge == b.challenge && a.upgrades == b.upgrades && a.unguarded == b.unguarded;
}

/* 0 for an upgrade that is not bought. */
int dk_terms_get_rank (DkTerms terms, const char *name);
void dk_terms_set_rank (DkTerms *terms, const char *name, int rank);
/* The names of those that are bought. */
GStrv dk_terms_list (DkTerms terms);

/* The stars that @terms have spent on @upgrades, of DkUpgrade. */
int dk_terms_count_stars (DkTerms terms, DkRecords upgrades);
/* As much of @wanted as @upgrades offer and @stars pay for. */
DkTerms dk_terms_afford (DkTerms wanted, DkRecords upgrades, int stars);
