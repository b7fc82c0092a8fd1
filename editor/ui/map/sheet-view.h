/* The tileset as one large picture to mark, by pointer or keyboard. It fits its width until it is
 * zoomed with Ctrl and the wheel. */
#pragma once

#include "ui/map/map-view.h"

typedef struct {
  /* Draws over @tile. @cr runs from 0 to 1 across it. */
  void (*decorate) (gpointer owner, cairo_t *cr, int tile);
  /* At (@x, @y), from 0 to 1 across @tile. The calls of one stroke are one undo step. */
  void (*touch) (gpointer owner, int tile, double x, double y, gboolean first, gboolean erases);
} DkSheetHandler;

/* @handler is static. It shows @canvas's tileset, and belongs in a viewport. */
GtkWidget *dk_sheet_view_new (DkDocument *document, DkMapView *canvas,
                              const DkSheetHandler *handler, gpointer owner);

/* Where the point (@x, @y) of @tile is in @view. */
graphene_point_t dk_sheet_view_locate (GtkWidget *view, int tile, double x, double y);
