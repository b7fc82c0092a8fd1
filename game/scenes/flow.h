/* The ways from one screen to another that several screens offer. Each replaces the scenes, or
 * tells the player why it cannot and leaves them as they are. */
#pragma once

#include "scenes/scenes.h"

/* The opening, and after it the menu. */
void dk_go_opening (DkApp *app);
/* Starts @entry of the campaign in @folder, after its story if that is asked for. */
void dk_go_play (DkApp *app, const char *folder, const char *entry, gboolean tell_story);
/* Plays the level of @session again, or repeats its replay. */
void dk_go_retry (DkApp *app, const DkSession *session);
/* Shows @plan being played. */
void dk_go_watch (DkApp *app, DkStage *stage, const DkPlan *plan);
/* Goes on from the checkpoint, or without one to the campaign played last. */
void dk_go_continue (DkApp *app);
/* See dk_levels_scene_new (). */
void dk_go_levels (DkApp *app, const char *folder, const char *entry);
/* To the main menu; from a play-test, back to the editor. */
void dk_go_out (DkApp *app);

/* Leaves a replay that has departed from its recording, and says when and why. */
void dk_go_departed (DkApp *app, const DkSession *session);

/* The label of a button for dk_go_out (). */
const char *dk_way_out (const DkApp *app);
