#include "view/molehill.h"

#include "view/decor.h"
#include "view/facts.h"

#include <glib/gi18n.h>

#define PITCH 122
#define SIZE 138
#define GOLDEN 75
#define RISE_FRAME_MS 40
#define DAZED_MS 300
#define STRUCK_FRAME 4

static double
hole_x (double hole)
{
  return DK_STAGE_WIDTH / 2.0 + (hole - (DK_MOLE_HOLES - 1) / 2.0) * PITCH;
}

DkRect
dk_molehill_locate (int hole, double y)
{
  return dk_rect_around (hole_x (hole), y, PITCH, 170);
}

static void
stamp (DkCanvas *canvas, const char *name, int frame, double x, double y)
{
  dk_sheet_draw (canvas, dk_sheet_get (canvas, name), x, y, (DkPose){frame, .size = SIZE});
}

static void
draw_mole (DkCanvas *canvas, const DkMallet *mallet, int index, double y)
{
  const DkMole *mole = &mallet->moles[index];
  int up = MIN (mallet->now - mole->appears, mole->appears + mole->stays - mallet->now);
  int dazed = mallet->hit_at[index] > 0 ? mallet->now - mallet->hit_at[index] : -1;
  double x = hole_x (mole->hole);

  if (!dk_mallet_sees (mallet, index) && (dazed < 0 || dazed > DAZED_MS))
    return;
  stamp (canvas, mole->score >= GOLDEN ? "mole-gold" : "mole",
         dazed >= 0 ? STRUCK_FRAME : MIN (up / RISE_FRAME_MS, STRUCK_FRAME - 1), x, y);
  if (dazed < 0)
    dk_fill (canvas, dk_rect_around (x, y - 72, 54, 30), 15, dk_fade (DK_NIGHT, 0.85));
  dk_text (canvas, dk_format (canvas, dazed >= 0 ? "+%d" : "%d", mole->score),
           dk_rect_around (x, y - 72 - MAX (dazed, 0) * 0.08, 120, 40), dazed >= 0 ? 30 : 22,
           dazed >= 0 ? DK_GOLD : DK_WHITE, DK_CENTRED, .outlined = TRUE);
}

static void
draw_mallet (DkCanvas *canvas, const DkMallet *mallet, double y)
{
  int way = mallet->hole - mallet->from_hole, to_go = mallet->lands_at - mallet->now;
  double moved = (double) MAX (mallet->now - dk_mallet_leaves_at (mallet), 0) / DK_MOLE_MOVE_MS;
  double hole = moved >= ABS (way) ? mallet->hole : mallet->from_hole + (way > 0 ? moved : -moved);
  int frame = mallet->lands_at == 0 || to_go > DK_MOLE_STRIKE_MS || to_go < -90 ? 0
              : to_go > 30                                                      ? 1
                                                                                : 2;

  stamp (canvas, "mallet", frame, hole_x (hole) + 30, y - 52);
}

void
dk_molehill_draw (DkCanvas *canvas, const DkMallet *mallet, double y, gboolean numbered)
{
  for (int hole = 0; hole < DK_MOLE_HOLES; hole++)
    stamp (canvas, "mole-hole", 0, hole_x (hole), y);
  for (int i = 0; i < DK_MOLE_COUNT; i++)
    draw_mole (canvas, mallet, i, y);
  for (int hole = 0; hole < DK_MOLE_HOLES; hole++) {
    stamp (canvas, "mole-hole", 1, hole_x (hole), y);
    if (numbered)
      dk_keycap (canvas, dk_rect_around (hole_x (hole), y + 82, 32, 32),
                 dk_format (canvas, "%d", (hole + 1) % 10));
  }
  draw_mallet (canvas, mallet, y);
}

static void
draw_trend (DkCanvas *canvas, const DkMallet *mallet, DkRect rect)
{
  double slowest = 1;

  dk_fill (canvas, rect, 10, DK_PARCHMENT);
  rect = dk_rect_inset (rect, 10, 6);
  dk_text (canvas, _ ("Reaction time, hit by hit"), dk_cut_top (&rect, 20, 4), 15, DK_BROWN,
           .light = TRUE);
  for (int hit = 1; hit <= mallet->hits; hit++)
    slowest = MAX (slowest, dk_mallet_mean_reaction (mallet, hit, DK_MOLE_TREND));
  for (int hit = 1; hit <= mallet->hits; hit++)
    cairo_line_to (
        canvas->cr, rect.x + rect.w * (hit - 1) / MAX (mallet->hits - 1, 1),
        rect.y + rect.h * (1 - dk_mallet_mean_reaction (mallet, hit, DK_MOLE_TREND) / slowest));
  dk_set_colour (canvas->cr, DK_BLUE);
  cairo_set_line_width (canvas->cr, 3);
  cairo_stroke (canvas->cr);
}

static const char *
format_reaction (DkCanvas *canvas, const DkMallet *mallet, int count)
{
  return mallet->hits > 0 ? dk_format (canvas, _ ("%.0f ms"),
                                       dk_mallet_mean_reaction (mallet, mallet->hits, count))
                          : "–";
}

void
dk_molehill_draw_result (DkCanvas *canvas, const DkMallet *mallet, DkRect rect)
{
  DkFacts facts = {0};

  dk_facts_add (&facts, _ ("Score"), dk_format (canvas, "%d", mallet->score));
  dk_facts_add (&facts, _ ("Hits"), dk_format (canvas, "%d", mallet->hits));
  dk_facts_add (&facts, _ ("Misses"), dk_format (canvas, "%d", DK_MOLE_COUNT - mallet->hits));
  dk_facts_add (&facts, _ ("Mean reaction time"), format_reaction (canvas, mallet, DK_MOLE_COUNT));
  dk_facts_add (&facts, _ ("Over the last five"), format_reaction (canvas, mallet, DK_MOLE_TREND));
  dk_facts_draw (canvas, &facts, dk_cut_top (&rect, 150, 8), 30);
  draw_trend (canvas, mallet, rect);
}
