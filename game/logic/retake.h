/* Retakes: a new session that goes on from another, on an edited level or from another moment. */
#pragma once

#include "logic/session.h"

/* The same commands, up to the same moment, on @stage. */
DkSession *dk_retake_on (const DkSession *session, DkStage *stage);

/* How far the game can be wound, in ticks. */
int dk_retake_length (DkSession *session);
/* A paused replay of the game at @tick. */
DkSession *dk_retake_at (DkSession *session, int tick);
/* The game of a replay as it stands, paused, for people to play. */
DkSession *dk_retake_over (const DkSession *session);

/* A game from @wave. If that is a later one it is paused, and has the towers that @earlier, which
 * may be NULL, had by then. */
DkSession *dk_retake_from_wave (DkStage *stage, const DkPlan *earlier, int wave);

/* Translated sentences on the commands that did not fit; NULL if all did. */
char *dk_retake_describe_misfits (const DkSession *session);
