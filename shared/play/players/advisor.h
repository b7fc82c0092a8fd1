/* The tower advisor: greedy weighted cover of the routes.
 * Each route cell has a worth. A site scores, over the route cells in range,
 * worth x (5 - 4 x towers already covering that cell), and the best score per coin is taken.
 * After a fork a cell is worth its share. On open ground it first builds a maze, and covers that.
 */
#pragma once

#include "sim/board.h"

typedef enum {
  DK_FAVOUR_HOME,
  DK_FAVOUR_START,
} DkFavour;

typedef struct DkAdvisor DkAdvisor;
struct DkMaze;

/* Advises on towers of @kind at their first level. */
DkAdvisor *dk_advisor_new (const DkBoard *board, int kind, DkFavour favour);
/* The same with a @maze of that board, which it borrows. */
DkAdvisor *dk_advisor_new_in (const struct DkMaze *maze, int kind, DkFavour favour);
void dk_advisor_free (DkAdvisor *advisor);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkAdvisor, dk_advisor_free)

/* The score of every map cell, row by row; 0 where no such tower can stand. */
const gint64 *dk_advisor_get_scores (const DkAdvisor *advisor);

/* Takes the best site, updates the scores around it, and returns its score; 0 when none is
 * positive. */
gint64 dk_advisor_pick (DkAdvisor *advisor, DkCell *site);

/* Picks until @budget or the positive scores run out. Returns DkCells in the order chosen. */
GArray *dk_advisor_spend (DkAdvisor *advisor, gint64 budget);
