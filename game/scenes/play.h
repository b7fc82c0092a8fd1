/* The play scene: a session on its field, with the HUD and both players' controls. */
#pragma once

#include "logic/prompts.h"
#include "scenes/app.h"
#include "view/hand.h"
#include "view/reins.h"

typedef struct {
  DkScene scene;
  DkSession *session;
  DkField field;
  DkHand hand;
  DkPrompts prompts;
  DkReins reins;
  int resumed_at; /* the tick at which this scene took over */
  gint64 best;    /* score, before this game */
  double over_at; /* in the field's time; 0 while it runs */
  char *banner;
  double banner_at;
  double boss_seen_at, danger;
} DkPlayScene;

/* The play scene, also from under other scenes; NULL on any other screen. */
DkPlayScene *dk_play_scene_find (const DkApp *app);
