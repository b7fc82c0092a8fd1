/* What the files that make up DkMapPage share. */
#pragma once

#include "ui/map/map-page.h"
#include "ui/map/tile-panel.h"

struct _DkMapPage {
  AdwBin parent;

  DkDocument *document;
  DkPainter *painter;
  DkMapView *canvas;
  DkTilePanel *tiles;
  GActionMap *actions;

  GtkBox *views, *sidebar, *lists;
  GMenuModel *map_menu;
  GtkLabel *pen_size;
  GtkMenuButton *menu;
  GtkWidget *inspector;
  GtkWidget *cell_popover; /* weak */
  GtkScrolledWindow *scroller;
  AdwBin *minimap, *timeline;
  GtkInscription *place, *hint, *zoom;
};

/* The detailed name of the action that takes @tool in hand. */
char *dk_tool_dup_action (DkTool tool);

/* Fills `actions`, and keeps their states in line with the painter. */
void dk_map_page_add_actions (DkMapPage *self, const DkPreferences *preferences);
gboolean dk_map_page_is_on (DkMapPage *self, const char *action);
