/* The undo history of one level: an unlimited list of steps and a position in it.
 * Every edit goes through here, so that it is recorded as it is made. A step keeps only what it
 * changed: runs of cells, and the other version of the map, waves, rules or assets. */
#pragma once

#include "core/change.h"
#include "core/step-name.h"
#include "format/level/level-store.h"

/* What some edits changed. */
typedef struct {
  DkChange what;
  DkRegion region;
} DkDamage;

typedef struct DkHistory DkHistory;

/* Borrows @level, and the place where its store is kept. */
DkHistory *dk_history_new (DkLevel *level, DkLevelStore *const *store);
void dk_history_free (DkHistory *history);

/* Edits to the open step. Each takes its argument. */
void dk_history_set_cell (DkHistory *history, DkLayer layer, DkCell cell, gint32 value);
void dk_history_set_map (DkHistory *history, DkMap *map);
void dk_history_set_waves (DkHistory *history, DkWaves *waves);
void dk_history_set_config (DkHistory *history, DkConfig *config);
void dk_history_set_assets (DkHistory *history, GPtrArray *assets);

/* For a level that was read again: its @waves, even if they are equal, and the store that it had
 * @before. Waves point into their store's spellings, so undo has to bring back both. */
void dk_history_set_read_waves (DkHistory *history, DkWaves *waves, DkLevelStore *before);

/* Closes the open step, joining it to the last one if @merge. FALSE if it changed nothing. With a
 * NULL @name it is named after what it changed. */
gboolean dk_history_commit (DkHistory *history, gboolean merge, const char *name);

int dk_history_count (const DkHistory *history, int *done);
const DkStepName *dk_history_get_name (const DkHistory *history, int index);
/* Takes back the open step. */
void dk_history_rewind (DkHistory *history);

gboolean dk_history_can_undo (const DkHistory *history);
gboolean dk_history_can_redo (const DkHistory *history);
void dk_history_undo (DkHistory *history);
void dk_history_redo (DkHistory *history);

/* What has changed since this was last called. */
DkDamage dk_history_take_damage (DkHistory *history);

/* Says whether the level, as it is now, is on disk. */
void dk_history_set_saved (DkHistory *history, gboolean saved);
gboolean dk_history_is_saved (const DkHistory *history);
