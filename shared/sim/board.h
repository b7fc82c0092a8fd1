/* A board: a playable level baked into the tables that the simulation runs on.
 * It is immutable and shared by every game of that level, on any thread. */
#pragma once

#include "check/routes.h"
#include "model/level.h"
#include "model/plan.h"

typedef struct DkBoard DkBoard;

/* Copies what it needs. Fails with DK_ERROR_UNPLAYABLE, naming the level's errors. */
DkBoard *dk_board_new (const DkLevel *level, GError **error);
/* The same level on @terms. It is @board itself, with a new reference, if that has them. */
DkBoard *dk_board_on_terms (const DkBoard *board, DkTerms terms);
DkBoard *dk_board_ref (const DkBoard *board);
void dk_board_unref (DkBoard *board);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkBoard, dk_board_unref)

/* Tower and enemy kinds are indexes into this level's rules everywhere in `sim` and `play`. */
const DkLevel *dk_board_get_level (const DkBoard *board);
const DkRoutes *dk_board_get_routes (const DkBoard *board);

/* Whether enemies of @kind can appear: in a wave, in endless play, or split from another. */
gboolean dk_board_has_enemy (const DkBoard *board, int kind);

/* Whether its rules know @action at all. */
gboolean dk_board_has_action (const DkBoard *board, DkAction action);

/* Where a lane tower on @cell faces: up the route that it stands on, and anywhere else right. */
DkDirection dk_board_get_lane (const DkBoard *board, DkCell cell);

/* A digest of all in the level that makes a difference to a game. Linear in the level's size. */
guint64 dk_board_digest (const DkBoard *board);
