/* The state that the timeline's widgets share: the document's selected wave as blocks, with their
 * selection, and the tracks that they lie on. Change the blocks, then commit them. It emits
 *
 *   void changed (DkWaveEditor *editor, gboolean reread, gpointer data)
 *
 * where @reread says that the blocks are new ones; "added" when the selection is blocks that were
 * just added; and "refused" for an edit that would pass the limit on enemies. */
#pragma once

#include "core/document.h"
#include "model/blocks.h"

#define DK_TYPE_WAVE_EDITOR (dk_wave_editor_get_type ())
G_DECLARE_FINAL_TYPE (DkWaveEditor, dk_wave_editor, DK, WAVE_EDITOR, GObject)

struct _DkWaveEditor {
  GObject parent_instance;

  /* To read. */
  DkDocument *document;
  DkBlocks *blocks;
  GArray *points;     /* of int, sorted, never empty: those on the map and those the wave names */
  GArray *map_points; /* the ones on the map */

  /* To read and write: where the next block goes, and what it holds (NULL before any choice). */
  int point;
  const char *enemy;

  int wave;
  int longest_route; /* in cells */
  GArray *copied;    /* of DkBlock */
  GArray *spawns;    /* what the blocks stand for, to tell other edits from our own */
  guint trace_source;
};

DkWaveEditor *dk_wave_editor_new (DkDocument *document);

/* NULL when the level has no waves. */
const DkWave *dk_wave_editor_get_wave (DkWaveEditor *self);

/* Tells the widgets that the selection changed, or that blocks moved during a drag. */
void dk_wave_editor_touch (DkWaveEditor *self);

/* Writes the blocks to the document. For @control, see dk_document_merge_next (); it may be NULL.
 */
void dk_wave_editor_commit (DkWaveEditor *self, gconstpointer control);

/* Adds a block of `enemy` on `point`, and a first wave if there is none. A negative @start puts it
 * after the others. */
void dk_wave_editor_add_block (DkWaveEditor *self, gint64 start);

/* Each acts on the selection. Copies can be pasted into any wave, at the times that they had, or
 * after its blocks where they would fall on their originals. */
void dk_wave_editor_duplicate (DkWaveEditor *self);
void dk_wave_editor_delete (DkWaveEditor *self);
void dk_wave_editor_copy (DkWaveEditor *self);
void dk_wave_editor_paste (DkWaveEditor *self);

/* What the next block will hold. */
const char *dk_wave_editor_next_enemy (DkWaveEditor *self);

/* The seconds that the slowest kind of enemy takes over the longest route. */
double dk_wave_editor_longest_walk (DkWaveEditor *self);

/* Appends a wave: a harder one with other enemies than the last, or one to start from. */
void dk_wave_editor_add_wave (DkWaveEditor *self);

/* A copy of the level's waves, to change and hand to the next function. */
DkWaves *dk_wave_editor_copy_waves (DkWaveEditor *self);
/* Takes @waves, and selects the one at @selected. FALSE if they were refused. */
gboolean dk_wave_editor_set_waves (DkWaveEditor *self, DkWaves *waves, int selected);
/* Selects it in its new place. Does nothing unless both are places of waves. */
void dk_wave_editor_move_wave (DkWaveEditor *self, int from, int to);
