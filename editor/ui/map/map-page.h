/* The map page: the canvas with its tools, tiles, layers, problems and routes, over the waves. */
#pragma once

#include "core/painter.h"
#include "core/preferences.h"

#include <adwaita.h>

#define DK_TYPE_MAP_PAGE (dk_map_page_get_type ())
G_DECLARE_FINAL_TYPE (DkMapPage, dk_map_page, DK, MAP_PAGE, AdwBin)

DkMapPage *dk_map_page_new (DkDocument *document);

DkPainter *dk_map_page_get_painter (DkMapPage *self);
GActionGroup *dk_map_page_get_actions (DkMapPage *self);

/* Opens the list of problems, and goes to the first. */
void dk_map_page_show_problems (DkMapPage *self);

/* Writes the panels' sizes into @preferences. */
void dk_map_page_remember (DkMapPage *self, DkPreferences *preferences);
