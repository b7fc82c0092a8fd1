/* What the tracks' geometry, drawing, pointer and keyboard code share. */
#pragma once

#include "ui/waves/lanes.h"
#include "ui/waves/tracks.h"

#define DK_RULER_HEIGHT 22
#define DK_HEADER_WIDTH 40
/* A block is this much longer than its spawns, to hold its picture and count. */
#define DK_BLOCK_HEAD 62
#define DK_GRIP_WIDTH 10

typedef enum {
  DK_DRAG_NONE,
  DK_DRAG_PLAYHEAD,
  DK_DRAG_BAND,
  DK_DRAG_MOVE,
  DK_DRAG_STRETCH,
} DkDragKind;

typedef struct {
  DkDragKind kind;
  gboolean moved;
  gboolean adding;       /* Shift or Ctrl was down at the press */
  GArray *before;        /* of DkBlock, as they were at the press */
  guint block;           /* the one that is held */
  gboolean was_selected; /* it was, before the press */
  gint64 time;           /* under the pointer at the press */
  double top;            /* of the press, from the first track's top */
  double x, y;           /* the pointer now */
  GdkModifierType modifiers;
  gint64 guide; /* the time of another block that it has snapped to, or -1 */
  guint scroll_tick;
} DkDrag;

struct _DkTracks {
  GtkWidget parent_instance;

  DkWaveEditor *editor;
  DkPreview *preview;
  GtkAdjustment *across, *down;
  DkLanes *lanes; /* NULL when stale; kept as they are during a drag */
  double scale;   /* pixels a second */
  int lane_height;
  gboolean fitting, snap;
  int wave; /* the one that the view was fitted to */
  DkDrag drag;
  double pointer_x;
  GtkWidget *menu;
  gint64 menu_time; /* where the context menu was opened; -1 from the keyboard */
};

const DkLanes *dk_tracks_get_lanes (DkTracks *self);
gint64 dk_tracks_time_at (DkTracks *self, double x);
double dk_tracks_row_top (DkTracks *self, int row);
int dk_tracks_track_at (DkTracks *self, double y);
graphene_rect_t dk_tracks_place_bounds (DkTracks *self, const DkLanePlace *place);
/* The block that is drawn at a point, or NULL. */
const DkLanePlace *dk_tracks_place_at (DkTracks *self, double x, double y);
/* The time between the ruler's numbers, and between its small marks, which blocks snap to. */
gint64 dk_tracks_major_step (DkTracks *self);
gint64 dk_tracks_minor_step (DkTracks *self);
/* Scrolls until @time on @track is in view. @track may be -1. */
void dk_tracks_reveal (DkTracks *self, gint64 time, int track);
char *dk_tracks_describe (DkTracks *self, const DkBlock *block);

static inline gboolean
dk_tracks_is_editing (DkTracks *self)
{
  return self->drag.moved && self->drag.kind >= DK_DRAG_MOVE;
}

/* The band of a DK_DRAG_BAND. */
graphene_rect_t dk_tracks_band (DkTracks *self);

void dk_tracks_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);
void dk_tracks_add_pointer (DkTracks *self);
/* Ends a drag without an edit. With @restore, the blocks go back to where they were. */
void dk_tracks_drop_drag (DkTracks *self, gboolean restore);
void dk_tracks_install_keys (GtkWidgetClass *widget_class);
void dk_tracks_open_menu (DkTracks *self, double x, double y, gint64 time);
