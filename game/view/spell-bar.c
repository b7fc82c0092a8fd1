#include "view/spell-bar.h"

#include "view/decor.h"
#include "view/parts.h"

#include <math.h>

/* The wheel has the rest. */
#define MAX_SPELLS 7
#define BUTTON_HEIGHT 76

gboolean
dk_spell_bar_is_needed (const DkRules *rules)
{
  for (int kind = 0; kind < rules->n_spells; kind++)
    if (rules->spells[kind].kind.obtainable)
      return TRUE;
  return FALSE;
}

static void
draw_spell (DkField *field, DkRect face, int kind)
{
  const DkSpellKind *spell = &field->session->rules->spells[kind];
  const double wait = dk_sim_get_spell_wait (field->session->sim, kind);
  const DkRect badge = dk_rect_inset (dk_cut_top (&face, 54, 0), 4, 3);

  dk_view_cast_show_badge (field->cast, field->canvas, DK_SECTION_SPELL, kind, badge,
                           wait > 0 ? 0.6 : 0);
  if (wait > 0)
    dk_text (field->canvas, dk_format (field->canvas, "%.0f", ceil (wait)), badge, 22, DK_WHITE,
             DK_CENTRED, .outlined = TRUE);
  if (spell->cost > 0 && wait == 0)
    dk_price_tag (field->canvas, dk_rect_around (face.x + face.w / 2, face.y + 6, 60, 20),
                  dk_field_currency (field), dk_format (field->canvas, "%d", spell->cost),
                  spell->cost <= field->session->status->coins);
  else
    dk_gauge (field->canvas, (DkRect){face.x + 5, face.y, face.w - 10, 10},
              1 - wait / spell->cooldown, wait > 0 ? DK_MIST : DK_GOLD);
}

void
dk_spell_bar_run (DkField *field, DkRect bar, gboolean has_keys)
{
  const DkRules *rules = field->session->rules;
  DkUi *ui = field->ui;

  dk_fill (field->canvas, bar, 0, DK_NIGHT);
  bar = dk_rect_inset (bar, 7, 7);
  for (int kind = 0, number = 0; kind < rules->n_spells && number < MAX_SPELLS; kind++) {
    if (!dk_sim_offers (field->session->sim, DK_SECTION_SPELL, kind))
      continue;

    const DkKind *spell = &rules->spells[kind].kind;
    const DkRect rect = dk_cut_top (&bar, BUTTON_HEIGHT, 6);
    const gboolean held = field->aiming && field->aim.tower == spell->key;
    gboolean lit, pressed = dk_ui_sense (ui, rect, dk_kind_label (spell), DK_BUTTON_HUD, &lit);

    number++;
    if (pressed || (has_keys && !ui->inert && ui->input->press.number == number)) {
      field->aiming = FALSE;
      if (!held)
        dk_field_take_aim (field, (DkCommand){.action = DK_ACTION_CAST, .tower = spell->key});
    }
    if (lit)
      ui->tip = dk_kind_label (spell);
    if (held)
      dk_focus_ring (field->canvas, rect, 10);
    draw_spell (field, dk_slab (field->canvas, rect, 10, lit ? DK_WHITE : DK_PARCHMENT), kind);
    if (has_keys)
      dk_keycap (field->canvas, (DkRect){rect.x - 2, rect.y - 2, 20, 22},
                 dk_format (field->canvas, "%d", number));
  }
}

void
dk_draw_spell_reach (DkField *field, int spell, DkCell cell)
{
  DK_FOR_RECORDS (DkBlast, blast, field->session->rules->spells[spell].blasts)
    dk_draw_circle (field, dk_cell_centre (cell), blast->radius, DK_GOLD);
}
