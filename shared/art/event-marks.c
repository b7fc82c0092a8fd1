#include "art/event-marks.h"

#define TAG_SIDE 15

void
dk_event_mark_draw (cairo_t *cr, DkRegion region, double cell, int number)
{
  const double x = region.x * cell, y = region.y * cell, green = number > 0 ? 0.25 : 0.52,
               red = number > 0 ? 0.57 : 0.2;
  char text[16];

  if (dk_region_is_empty (region))
    return;
  cairo_rectangle (cr, x + 1, y + 1, MAX (1, region.width * cell - 2),
                   MAX (1, region.height * cell - 2));
  cairo_set_source_rgba (cr, red, green, 0.8, 0.22);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, red, green, 0.8);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
  if (number == 0)
    return;
  cairo_rectangle (cr, x, y, (number > 9 ? 1.5 : 1) * TAG_SIDE * 0.85, TAG_SIDE);
  cairo_fill (cr);
  g_snprintf (text, sizeof text, "%d", number);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_font_size (cr, 11);
  cairo_move_to (cr, x + 3, y + 12);
  cairo_show_text (cr, text);
  cairo_new_path (cr);
}

void
dk_event_marks_draw (cairo_t *cr, const DkRules *rules, double cell)
{
  for (int i = rules->level.events.count; i-- > 0;) {
    const DkLevelEvent *event = DK_RECORD (DkLevelEvent, rules->level.events, i);

    dk_event_mark_draw (cr, dk_event_region (event), cell, i + 1);
    DK_FOR_RECORDS (DkDeed, deed, event->deeds)
      dk_event_mark_draw (cr, dk_deed_region (deed), cell, i + 1);
  }
}

DkRegion
dk_event_marks_bounds (const DkRules *rules)
{
  DkRegion bounds = {0};

  DK_FOR_RECORDS (DkLevelEvent, event, rules->level.events) {
    bounds = dk_region_union (bounds, dk_event_region (event));
    DK_FOR_RECORDS (DkDeed, deed, event->deeds)
      bounds = dk_region_union (bounds, dk_deed_region (deed));
  }
  return bounds;
}
