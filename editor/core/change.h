/* What can change in a document. */
#pragma once

typedef enum {
  DK_CHANGE_CELLS = 1 << 0,  /* any layer of the map */
  DK_CHANGE_ROUTES = 1 << 1, /* arrows or flags */
  DK_CHANGE_FLAGS = 1 << 2,
  DK_CHANGE_SIZE = 1 << 3, /* the map is a new object, maybe of another size */
  DK_CHANGE_WAVES = 1 << 4,
  DK_CHANGE_RULES = 1 << 5,
  DK_CHANGE_ASSETS = 1 << 6,
  DK_CHANGE_LEVEL = (1 << 7) - 1, /* all of the above: what can alter a game */

  DK_CHANGE_STATE = 1 << 7, /* the store, being modified, or what can be undone */
  DK_CHANGE_SELECTED_WAVE = 1 << 8,
  DK_CHANGE_ACTIVITY = 1 << 9, /* being play-tested, or being hidden */
  DK_CHANGE_OVERLAY = 1 << 10,
} DkChange;
