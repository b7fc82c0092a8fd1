/* The screens, one file each. They go onto the application's stack. */
#pragma once

#include "scenes/app.h"

DkScene *dk_menu_scene_new (void);
DkScene *dk_settings_scene_new (void);
DkScene *dk_moles_scene_new (void);
DkScene *dk_campaigns_scene_new (void);

/* The levels of the campaign at @path, with @entry in front or, for NULL, the first not won. */
DkScene *dk_levels_scene_new (DkApp *app, const char *path, const char *entry, GError **error);

/* An overlay that sells the upgrades of @rules. It borrows its arguments. */
DkScene *dk_upgrades_scene_new (const char *folder, const DkCampaign *campaign,
                                const DkRules *rules);
/* Where one hosts a game on this machine, or joins one on another. */
DkScene *dk_together_scene_new (void);
/* Where host and guest choose a game. A host's starts at @entry of the campaign in @folder; both
 * may be NULL. */
DkScene *dk_lobby_scene_new (const char *folder, const char *entry);
/* An overlay that leads to today's level. */
DkScene *dk_daily_scene_new (void);

/* About the towers and enemies of @stage, or the built-in ones for NULL. */
DkScene *dk_help_scene_new (const DkSession *session);

/* The clip @name in @folder. An opening is skipped by any press; a story has a player's controls.
 */
DkScene *dk_opening_scene_new (const char *folder, const char *name);
DkScene *dk_story_scene_new (const char *folder, const char *name);

/* Takes @session. */
DkScene *dk_play_scene_new (DkApp *app, DkSession *session);

/* Overlays on the play scene, whose @session they borrow. @best is the best score before it. */
DkScene *dk_pause_scene_new (DkSession *session);
DkScene *dk_results_scene_new (DkSession *session, gint64 best);

/* An overlay with a few sentences to read. */
DkScene *dk_notice_scene_new (const char *title, const char *text);
/* One that asks, and calls @confirmed if the button @yes is pressed. */
DkScene *dk_question_scene_new (const char *title, const char *text, const char *yes,
                                void (*confirmed) (DkApp *app));
