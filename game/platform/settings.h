/* The player's settings, kept in game.json in the configuration folder. */
#pragma once

#include "model/plan.h"

#include <SDL_scancode.h>

/* What a key can be bound to. */
typedef enum {
  DK_CONTROL_NONE = -1,
  DK_CONTROL_UP,
  DK_CONTROL_LEFT,
  DK_CONTROL_DOWN,
  DK_CONTROL_RIGHT,
  DK_CONTROL_LIGHTNING,
  DK_CONTROL_FIRE,
  DK_CONTROL_MOVE,
  DK_CONTROL_CHARGE,
  DK_CONTROL_AIM,
  DK_CONTROL_PAUSE,
  DK_CONTROL_SPEED,
  DK_CONTROL_CALL,
  DK_CONTROL_HINT,
  DK_CONTROL_AUTO_GUARDIAN,
  DK_CONTROL_AUTO_DRAGON,
  DK_CONTROL_PING,
  DK_N_CONTROLS,
} DkGameControl;

/* Keys and labels, indexed by DkGameControl. Ends with a NULL key. */
extern const DkChoice dk_controls[];

#define DK_VOLUME_FULL 10

typedef struct {
  int music_volume, effects_volume;
  gboolean full_screen, reduced_motion;
  int language; /* an index into dk_languages */
  DkDifficulty difficulty;
  char name[48]; /* that a partner on another machine sees */
  SDL_Scancode keys[DK_N_CONTROLS];
} DkSettings;

/* See dk_user_file_load () for @notice. */
void dk_settings_load (DkSettings *settings, char **notice);
/* Writes what differs from @before, so that what another game has set meanwhile stays. */
gboolean dk_settings_save (const DkSettings *settings, const DkSettings *before, GError **error);

void dk_settings_reset_keys (DkSettings *settings);

/* Gives @key to @control; a control that had it gets @control's old key. FALSE for the keys that
 * work the menus. */
gboolean dk_settings_bind (DkSettings *settings, DkGameControl control, SDL_Scancode key);

/* What is printed on @control's key, on the keyboard in use. Interned. */
const char *dk_settings_key_label (const DkSettings *settings, DkGameControl control);
