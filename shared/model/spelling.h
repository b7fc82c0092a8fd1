/* Names as real games spell them. Keys and kinds match regardless of letter case and
 * underscores, and one table maps the other known spellings to the classic ones. */
#pragma once

#include <glib.h>

typedef enum {
  DK_SCOPE_PLAIN, /* no other spellings: tower kinds and the keys we added */
  DK_SCOPE_WAVE_KEY,
  DK_SCOPE_SPAWN_KEY,
  DK_SCOPE_SECTION,
  DK_SCOPE_PLAYER_KEY,
  DK_SCOPE_TOWER_KEY,
  DK_SCOPE_ENEMY_KEY,
  DK_SCOPE_ENEMY_KIND,
} DkScope;

/* An interned string that all spellings of @name share, so ids compare by pointer. */
const char *dk_name_id (DkScope scope, const char *name);

gboolean dk_name_equal (DkScope scope, const char *a, const char *b);

/* "king_slime" gives "KingSlime". Interned. */
const char *dk_name_in_camel_case (const char *key);

/* How a classic level.json writes the enemy kind @key: "king_slime" gives "KingSlim". Interned. */
const char *dk_name_in_waves (const char *key);
