/* A document: the level being edited, its history, and the view state that the panels share.
 *
 * Widgets read the level, edit it only through the functions below, and redraw on the one signal
 *
 *   void changed (DkDocument *document, DkChange what, const DkRegion *region, gpointer data)
 *
 * where @region holds the cells that changed, or whose route did, and is empty when there are none.
 * Borrowed pointers are good until the next change. Each edit is one undo step, unless it is made
 * inside a gesture; an edit that changes nothing makes no step and no signal. */
#pragma once

#include "check/routes.h"
#include "core/change.h"
#include "core/step-name.h"
#include "format/level/level-store.h"
#include "play/match/analysis.h"

#include <glib-object.h>

#define DK_TYPE_DOCUMENT (dk_document_get_type ())
G_DECLARE_FINAL_TYPE (DkDocument, dk_document, DK, DOCUMENT, GObject)

/* Takes @level. @store, which may be NULL, lends its spellings. Where @titled, it is also the
 * level's home, and saving goes there. */
DkDocument *dk_document_new (DkLevel *level, DkLevelStore *store, gboolean titled);

/* See dk_level_open (). A shipped level or a Tiled map gives an untitled document. */
DkDocument *dk_document_open (const char *path, const char *waves, const char *config,
                              GError **error);

/* The same through dk_level_reopen (). */
DkDocument *dk_document_reopen (const char *const paths[DK_N_FILES], GError **error);

const DkLevel *dk_document_get_level (DkDocument *self);
/* Both are as of the last "changed", and cost only as much as that change has touched. */
const DkRoutes *dk_document_get_routes (DkDocument *self);
const GPtrArray *dk_document_get_problems (DkDocument *self);
/* Changes whenever the arrows, the flags or the map's size do. */
guint dk_document_get_routes_serial (DkDocument *self);

/* The level's home; NULL while it is untitled. */
DkLevelStore *dk_document_get_store (DkDocument *self);
/* The store that has its spellings, titled or not. May be NULL. */
DkLevelStore *dk_document_get_origin (DkDocument *self);
/* `level.title`, or else the folder's name, or else "Untitled Level". */
char *dk_document_dup_title (DkDocument *self);

/* Editing. Each takes its argument. */

void dk_document_set_waves (DkDocument *self, DkWaves *waves);
void dk_document_set_config (DkDocument *self, DkConfig *config);
void dk_document_set_map (DkDocument *self, DkMap *map);
/* The same for a map in which the old cells have moved by @shift. Events move with them. */
void dk_document_reframe (DkDocument *self, DkMap *map, DkCell shift);
/* Sets one key of the level's own config; see dk_config_set (). */
void dk_document_set_rule (DkDocument *self, const DkProperty *property, const char *kind,
                           GVariant *value);
/* For the level's key that holds a @list. Getting it gives a reference to the one in force. Setting
 * goes as dk_variant_splice () and dk_record_with () do. */
GVariant *dk_document_get_list (DkDocument *self, const char *list);
void dk_document_splice (DkDocument *self, const char *list, gsize index, GVariant *item);
void dk_document_set_member (DkDocument *self, const char *list, gsize index, const char *key,
                             GVariant *value);

/* Imports the file at @path and has @property name it. Fails if it is of the wrong sort. */
gboolean dk_document_use_file (DkDocument *self, const DkProperty *property, const char *kind,
                               const char *path, GError **error);

/* See dk_level_import_asset (). Put it in one gesture with the rule that names the asset. */
char *dk_document_import_asset (DkDocument *self, const char *path, GError **error);

/* Sets a cell, which may lie off the map, inside a gesture. "changed" comes with the next flush or
 * at the gesture's end. */
void dk_document_set_cell (DkDocument *self, DkLayer layer, DkCell cell, gint32 value);
void dk_document_flush (DkDocument *self);

/* All edits from begin to end are one step: use them around a drag. They nest. */
void dk_document_begin (DkDocument *self);
void dk_document_end (DkDocument *self);
/* Takes back the edits of the open gesture, which still has to be ended. */
void dk_document_rewind (DkDocument *self);

/* For controls with no clear end, such as spin buttons and entries. Call it before an edit: the
 * edit joins the last step if that was made with the same @key, any address that stands for the
 * control, within the last two seconds. */
void dk_document_merge_next (DkDocument *self, gconstpointer key);

/* Undo and redo do nothing during a gesture. */
gboolean dk_document_can_undo (DkDocument *self);
gboolean dk_document_can_redo (DkDocument *self);
void dk_document_undo (DkDocument *self);
void dk_document_redo (DkDocument *self);

/* The history's steps, oldest first. The first @done of them are in force. */
int dk_document_count_steps (DkDocument *self, int *done);
const DkStepName *dk_document_get_step (DkDocument *self, int index);

/* Undoes or redoes until @done steps are in force. */
void dk_document_travel (DkDocument *self, int done);

/* Steps are named after what they change. This gives the next one the translated @name instead. */
void dk_document_name_next (DkDocument *self, const char *name);

/* Saving. */

gboolean dk_document_is_modified (DkDocument *self);
/* For a level that is on no disk, such as a recovered draft: modified until it is saved. */
void dk_document_mark_unsaved (DkDocument *self);
/* For edits that were made to an older version than the one now in the level's home: saving
 * fails with DK_ERROR_CHANGED until it is forced. */
void dk_document_mark_conflicted (DkDocument *self);
gboolean dk_document_is_conflicted (DkDocument *self);
/* See dk_level_store_save () and dk_level_save_as (). Both keep the history. */
gboolean dk_document_save (DkDocument *self, DkSaveFlags flags, GError **error);
gboolean dk_document_save_as (DkDocument *self, const char *folder, DkSaveFlags flags,
                              GError **error);
/* Reads the level again from its home, as one undo step. */
gboolean dk_document_reload (DkDocument *self, GError **error);

typedef enum {
  DK_OUTSIDE_NOTHING,  /* the files are as they were read or saved */
  DK_OUTSIDE_TAKEN_IN, /* as one undo step, with no edit lost */
  DK_OUTSIDE_CONFLICT, /* reloading would take back unsaved edits, so the user has to say */
  /* With these two the document stays as it is, and counts as modified until the files are back. */
  DK_OUTSIDE_MISSING,
  DK_OUTSIDE_BROKEN,
} DkOutsideChange;

/* Deals with what other programs have done to the level's home. The last two set @error. */
DkOutsideChange dk_document_follow_disk (DkDocument *self, GError **error);

/* View state. It makes no undo step. */

/* From 0, and always one of the level's waves; -1 when it has none. */
int dk_document_get_selected_wave (DkDocument *self);
void dk_document_select_wave (DkDocument *self, int wave);

gboolean dk_document_is_playtesting (DkDocument *self);
void dk_document_set_playtesting (DkDocument *self, gboolean playtesting);

/* Of DkStatus: how its play-tests ended since it was opened, oldest first. */
const GArray *dk_document_get_playtests (DkDocument *self);
void dk_document_add_playtest (DkDocument *self, const DkStatus *status);

/* Games to take a defence from. Either may be of the level as it was before some edits. */
typedef enum {
  DK_PLAN_LAST_RUN,
  DK_PLAN_SOLVER,
  DK_N_PLANS,
} DkPlanSource;

/* NULL until there is one. */
const DkPlan *dk_document_get_plan (DkDocument *self, DkPlanSource source);
void dk_document_set_plan (DkDocument *self, DkPlanSource source, const DkPlan *plan);

/* Whether its tab is behind another. */
gboolean dk_document_is_hidden (DkDocument *self);
void dk_document_set_hidden (DkDocument *self, gboolean hidden);

/* What the canvas draws over the map. Any member may be NULL. */
typedef struct {
  DkSim *preview;       /* its enemies and towers: the moment under the timeline's playhead */
  GArray *scores;       /* of gint64, one for each map cell: the advisor's heat map */
  GArray *picks;        /* of DkCell, numbered in order */
  DkAnalysis *analysis; /* where enemies died and leaked */
  guint serial;         /* changes with any of them but `preview` */
} DkOverlays;

const DkOverlays *dk_document_get_overlays (DkDocument *self);

/* Each takes its arguments; NULL clears. The document clears them all when the map's size changes,
 * and the analysis when the routes do. Otherwise whoever set one keeps it up to date. */
void dk_document_set_preview (DkDocument *self, DkSim *preview);
void dk_document_set_advice (DkDocument *self, GArray *scores, GArray *picks);
void dk_document_set_analysis (DkDocument *self, DkAnalysis *analysis);
