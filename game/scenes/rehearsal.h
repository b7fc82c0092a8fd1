/* What play-tests and replays have beyond a game: following the editor, and the bar that winds the
 * game to any moment. */
#pragma once

#include "scenes/play.h"

#define DK_SCRUB_BAR_HEIGHT 40

/* The game that a linked play-test starts with. */
DkSession *dk_rehearsal_open (const char *link, DkStage *stage, int wave);

/* Between frames: takes the editor's orders, and tells it of the game. */
void dk_rehearsal_step (DkApp *app);
/* Only the second, unless it has just been done. */
void dk_rehearsal_tell (DkApp *app);

gboolean dk_scrub_bar_is_needed (const DkPlayScene *play, const DkApp *app);
/* It may replace @play. */
void dk_scrub_bar_run (DkPlayScene *play, DkApp *app, DkRect bar);
