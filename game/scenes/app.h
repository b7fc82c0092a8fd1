/* The application: the window, what the scenes share, and the stack of scenes.
 * A scene is one function that is called once a frame, to act on the input and draw. Only the top
 * scene gets input; those under an overlay are still drawn, with `ui.inert` set. */
#pragma once

#include "format/campaign/progress.h"
#include "format/level/link.h"
#include "logic/coop.h"
#include "logic/session.h"
#include "view/ui.h"

typedef struct DkApp DkApp;
typedef struct DkScene DkScene;

typedef struct {
  const char *name;
  void (*frame) (DkScene *scene, DkApp *app);
  void (*clear) (DkScene *scene, DkApp *app); /* may be NULL */
  gboolean overlay;
} DkSceneKind;

/* The first member of each scene's own struct. */
struct DkScene {
  const DkSceneKind *kind;
  double age; /* seconds that it has been on top */
  int focus;
};

typedef struct {
  int width, height;  /* of the window; 0 for the usual */
  const char *record; /* where the game's plan is written; it makes this a play-test */
  gboolean exit_when_over;
  const char *link;  /* to the editor, for a play-test; see link.h */
  gboolean computer; /* it plays this machine's roles */
  gboolean joins;    /* the game is there only to join another, and ends if it cannot */
} DkAppOptions;

struct DkApp {
  DkAppOptions options;
  DkSettings settings, saved_settings;
  DkProgress *progress;
  DkGameWindow *window;
  DkCanvas *canvas;
  DkAudio *audio;
  DkInput input;
  DkUi ui;
  double seconds; /* since the last frame */
  guint frames;   /* shown so far */

  GPtrArray *scenes, *retired;
  GString *notices; /* about the user's files, until they are shown */

  gboolean computer_plays[DK_N_ROLES]; /* as in the latest game; the next starts the same way */

  DkLinkOrder order; /* the last that was obeyed */
  gint64 told_at;    /* when the editor last heard of the game */

  DkCoop *coop;    /* NULL unless the player hosts or has joined */
  GError *failure; /* what ended the game */

  /* Of the game played last, once it has been left. */
  JsonObject *summary;
  DkPlan *recording;
};

DkApp *dk_app_new (DkAppOptions options, GError **error);
void dk_app_free (DkApp *app);

/* Handles the input and shows one frame, @seconds after the last. FALSE once no scene is left. */
gboolean dk_app_step (DkApp *app, double seconds);
/* Steps against the clock until the game is quit, and sleeps while nothing moves. */
void dk_app_run (DkApp *app);

/* These take the scene. One that is taken off the stack lasts until the frame ends. */
void dk_app_push (DkApp *app, DkScene *scene);
void dk_app_pop (DkApp *app);
/* Replaces all scenes; with NULL, the game ends. */
void dk_app_switch (DkApp *app, DkScene *scene);
/* NULL when there is none. */
DkScene *dk_app_top (const DkApp *app);

/* Tells the player @text, which may be NULL, in a panel of its own before the next frame. */
void dk_app_notify (DkApp *app, const char *text);

/* Puts changed settings into effect; the second also saves them. */
void dk_app_apply_settings (DkApp *app);
void dk_app_save_settings (DkApp *app);

/* A zeroed scene of the struct @Type. */
#define dk_scene_new(Type, kind) ((Type *) dk_scene_alloc (sizeof (Type), kind))
DkScene *dk_scene_alloc (gsize size, const DkSceneKind *kind);
