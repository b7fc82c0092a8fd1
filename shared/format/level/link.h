/* The link between the editor and the game of a play-test: small files in one scratch folder, which
 * each side replaces whole and the other looks at many times a second. */
#pragma once

#include "model/plan.h"

typedef struct {
  int edition; /* of the last level that can be played; 0 for the one that the game began with */
  gboolean faulty; /* the level has errors since */
  int restarts;    /* how many have been asked for */
  int wave;        /* of the last of those, from 0 */
} DkLinkOrder;

typedef enum {
  DK_LINK_DEFENCE, /* from the editor: a game whose towers a later wave starts with */
  DK_LINK_GAME,    /* from the game: its recording so far */
} DkLinkPlan;

/* Where @edition of the level lies. */
char *dk_link_edition_folder (const char *link, int edition);

/* A side that cannot write is merely not heard, and one that reads too early gets zeros or NULL. */
void dk_link_write_order (const char *link, DkLinkOrder order);
DkLinkOrder dk_link_read_order (const char *link);
void dk_link_write_plan (const char *link, DkLinkPlan which, const DkPlan *plan);
DkPlan *dk_link_read_plan (const char *link, DkLinkPlan which);
