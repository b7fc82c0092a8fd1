/* What a tool is, and the painter's state that tools work on.
 * A new tool is a value of DkTool, a DkToolClass, and a row in the table of commands. */
#pragma once

#include "core/painter.h"
#include "core/route-drawing.h"

typedef struct {
  /* The layers that a gesture would paint; NULL for a tool that paints none. */
  DkLayers (*layers) (DkPainter *self);
  /* Sets the area of `preview`, and the stamp where it is not the painter's own. */
  void (*shape) (DkPainter *self);
  /* Each may be NULL. They run inside the document's gesture, with `preview` up to date. */
  void (*press) (DkPainter *self);
  void (*drag) (DkPainter *self);
  void (*release) (DkPainter *self);
} DkToolClass;

extern const DkToolClass dk_tool_brush, dk_tool_eraser, dk_tool_fill, dk_tool_line,
    dk_tool_rectangle, dk_tool_ellipse, dk_tool_no_build, dk_tool_pad;
extern const DkToolClass dk_tool_picker, dk_tool_select, dk_tool_same, dk_tool_note;
extern const DkToolClass dk_tool_route, dk_tool_spawn, dk_tool_home, dk_tool_tunnel, dk_tool_open;

struct _DkPainter {
  GObject parent;

  DkDocument *document;
  DkPaintOptions options;
  DkTool painting_tool; /* the last one that uses the stamp */
  DkStamp *stamp;
  DkArea *selection;
  guint32 seed;

  gboolean present; /* the pointer is over the view */
  DkCell cell;
  DkHeld held;

  const DkToolClass *pressed; /* the tool of the gesture under way, or NULL */
  DkCell start;
  gboolean stroking; /* it has painted already */
  DkCell last; /* where the stroke, or the one before it, has got to; x is -1 before the first */
  DkRouteDrawing *drawing;

  DkPatch preview;
  gboolean preview_stale;
  DkStamp *own_stamp; /* what a tool paints with in place of the painter's stamp */
};

static inline const DkMap *
dk_painter_map (DkPainter *self)
{
  return dk_document_get_level (self->document)->map;
}

/* The cells between the press and the pointer, or the pointer's alone. */
static inline DkRegion
dk_painter_span (DkPainter *self)
{
  return dk_region_between (self->pressed != NULL ? self->start : self->cell, self->cell);
}

/* Those of @layers that are neither hidden nor locked. */
static inline DkLayers
dk_painter_editable (DkPainter *self, DkLayers layers)
{
  return layers & ~(self->options.hidden | self->options.locked);
}

/* Takes @stamp as `own_stamp`, and has the preview paint with it. */
void dk_painter_use_stamp (DkPainter *self, DkStamp *stamp);

/* Erases the selection, and puts @stamp down at @corner, selected. */
void dk_painter_replace_selection (DkPainter *self, const DkStamp *stamp, DkCell corner);
