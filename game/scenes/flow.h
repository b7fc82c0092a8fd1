/* The ways from one screen to another that several screens offer. Each replaces the scenes, or
 * tells the player why it cannot and leaves them as they are. */
#pragma once

#include "scenes/scenes.h"

/* The opening, and after it the menu. */
void dk_go_opening (DkApp *app);
typedef enum {
  DK_START_AT_ONCE,
  DK_START_WITH_STORY,
  DK_START_CHALLENGE,
} DkStart;

/* Starts @entry of the campaign in @folder, with the upgrades that the player has there. */
void dk_go_play (DkApp *app, const char *folder, const char *entry, DkStart how);
/* Plays the level of @session again, or repeats its replay. */
void dk_go_retry (DkApp *app, const DkSession *session);
/* Shows @plan being played. */
void dk_go_watch (DkApp *app, DkStage *stage, const DkPlan *plan);
/* Goes on from the checkpoint, or without one to the campaign played last. */
void dk_go_continue (DkApp *app);
/* Whether this player chooses what is played, as a guest does not. */
gboolean dk_go_leads (const DkApp *app);
/* Whether dk_go_levels() is a way on from @stage. */
gboolean dk_go_has_levels (const DkApp *app, const DkStage *stage);
/* See dk_levels_scene_new(). A host goes to the lobby. */
void dk_go_levels (DkApp *app, const char *folder, const char *entry);
/* To the main menu; from a play-test, back to the editor. It ends any connection. */
void dk_go_out (DkApp *app);

/* Leaves a replay that has departed from its recording, and says when and why. */
void dk_go_departed (DkApp *app, const DkSession *session);

/* The label of a button for dk_go_out (). */
const char *dk_way_out (const DkApp *app);
