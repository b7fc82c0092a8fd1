/* The painter: the tool in hand and everything that it needs to edit one document's map.
 * A view feeds it presses, moves and releases in cells, from the pointer or the keyboard, and
 * draws its preview. It emits "changed" when its options or selection do, and "moved" when only
 * the preview does. "cell-clicked" says that the fork, tunnel or note under the pointer is to be
 * edited, and "painted" that the stamp has been put to use. */
#pragma once

#include "core/patch.h"

typedef enum {
  DK_TOOL_BRUSH,
  DK_TOOL_ERASER,
  DK_TOOL_FILL,
  DK_TOOL_LINE,
  DK_TOOL_RECTANGLE,
  DK_TOOL_ELLIPSE,
  DK_TOOL_PICKER,
  DK_TOOL_SELECT,
  DK_TOOL_SAME,
  DK_TOOL_ROUTE,
  DK_TOOL_SPAWN,
  DK_TOOL_HOME,
  DK_TOOL_NOTE,
  DK_TOOL_NO_BUILD,
  DK_TOOL_TUNNEL,
  DK_TOOL_OPEN,
  DK_TOOL_PAD,
  DK_N_TOOLS,
} DkTool;

typedef enum {
  DK_HELD_SHIFT = 1 << 0,
  DK_HELD_CONTROL = 1 << 1,
  DK_HELD_CAPTURE = 1 << 2, /* the right button: the picker, whatever the tool */
} DkHeld;

#define DK_MAX_PEN_SIZE 15

typedef struct {
  DkTool tool;
  DkLayer layer;
  int pen_size;
  gboolean scatter;
  gboolean hollow;    /* shapes are outlines */
  gboolean bare;      /* the route tool lays arrows without road */
  gboolean highlight; /* views dim the other layers */
  DkLayers hidden, locked;
} DkPaintOptions;

#define DK_TYPE_PAINTER (dk_painter_get_type ())
G_DECLARE_FINAL_TYPE (DkPainter, dk_painter, DK, PAINTER, GObject)

/* It starts with the brush, on the terrain, with road. */
DkPainter *dk_painter_new (DkDocument *document);
DkDocument *dk_painter_get_document (DkPainter *self);

DkPaintOptions dk_painter_get_options (DkPainter *self);
/* A stamp of one layer follows a change of layer. */
void dk_painter_set_options (DkPainter *self, DkPaintOptions options);

/* Goes to @layer as the user's own choice. A stamp of several layers makes way, even if @layer is
 * the current one: whoever picks a layer means to paint on that alone. */
void dk_painter_choose_layer (DkPainter *self, DkLayer layer);

const DkStamp *dk_painter_get_stamp (DkPainter *self);
/* Takes @stamp, and goes to its layer and to a tool that paints with it. */
void dk_painter_set_stamp (DkPainter *self, DkStamp *stamp);

/* Gestures. A move without a press only moves the preview. A press gives FALSE, and starts
 * nothing, if what the tool would paint is hidden or locked. */
gboolean dk_painter_press (DkPainter *self, DkCell cell, DkHeld held);
void dk_painter_move (DkPainter *self, DkCell cell, DkHeld held);
void dk_painter_release (DkPainter *self);
void dk_painter_cancel (DkPainter *self);
gboolean dk_painter_is_pressed (DkPainter *self);
/* The pointer has left the map. */
void dk_painter_leave (DkPainter *self);

/* FALSE while the pointer is not on the map. */
gboolean dk_painter_get_cell (DkPainter *self, DkCell *cell);
const DkPatch *dk_painter_get_preview (DkPainter *self);

/* The selection, or NULL. Painting stays inside it. Editing it touches all layers that are
 * neither hidden nor locked. */
const DkArea *dk_painter_get_selection (DkPainter *self);
void dk_painter_select (DkPainter *self, DkArea *area); /* takes it */
DkStamp *dk_painter_copy (DkPainter *self);
void dk_painter_delete (DkPainter *self);

/* Takes @stamp in hand on the brush, to be put down anywhere. */
void dk_painter_paste (DkPainter *self, DkStamp *stamp);

/* Flips or turns the selected cells while a selection tool is in hand, and otherwise the stamp. */
void dk_painter_transform (DkPainter *self, DkTransform transform);
