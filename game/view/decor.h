/* The game's look: the panels, gauges and trimmings that screens and widgets are made of. */
#pragma once

#include "platform/canvas.h"

/* An outlined block with a lip, like a button. Returns its face. */
DkRect dk_slab (DkCanvas *canvas, DkRect rect, double radius, DkColour colour);
void dk_focus_ring (DkCanvas *canvas, DkRect rect, double radius);

/* Parchment in a wooden frame, under a ribbon that says @title unless that is NULL. Returns the
 * space inside. */
DkRect dk_panel (DkCanvas *canvas, DkRect rect, const char *title);
void dk_ribbon (DkCanvas *canvas, DkRect rect, const char *title, DkColour colour);

/* A bar filled to @share, from 0 to 1; a track has a knob there too. */
void dk_gauge (DkCanvas *canvas, DkRect rect, double share, DkColour colour);
void dk_track (DkCanvas *canvas, DkRect rect, double share);

/* A thin bar of @width around (@x, @y), cheap enough for a thousand enemies. */
void dk_health_bar (DkCanvas *canvas, double x, double y, double width, double share,
                    DkColour colour);

/* A price after the icon of its @currency. */
void dk_price_tag (DkCanvas *canvas, DkRect rect, const char *currency, const char *price,
                   gboolean affordable);

/* Three stars of @size in a row around (@x, @y), @earned of them filled. */
void dk_stars (DkCanvas *canvas, double x, double y, double size, int earned);

/* The icon for a win on @difficulty, a DkDifficulty. */
const char *dk_medal_icon (int difficulty);

/* The name of a key, drawn as one. */
void dk_keycap (DkCanvas *canvas, DkRect rect, const char *label);

/* A row of @count dots around (@x, @y), with number @current larger. */
void dk_page_dots (DkCanvas *canvas, double x, double y, int count, int current);

/* A line of a table: @label at the left and @value at the right. */
void dk_table_row (DkCanvas *canvas, DkRect rect, const char *label, const char *value,
                   double size);
