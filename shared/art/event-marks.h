/* The places that a level's events are about, as numbered frames. @cr has the map's corner at 0, 0
 * and @cell units a cell. */
#pragma once

#include "model/rules.h"

#include <cairo.h>

/* The @number 0 is the place being chosen. An empty @region draws nothing. */
void dk_event_mark_draw (cairo_t *cr, DkRegion region, double cell, int number);
void dk_event_marks_draw (cairo_t *cr, const DkRules *rules, double cell);

/* The cells that the marks lie on. */
DkRegion dk_event_marks_bounds (const DkRules *rules);
