#include "view/packets.h"

#include "view/decor.h"

#include <glib/gi18n.h>
#include <math.h>

/* With the shovel, one for each number key. The wheel has the rest. */
#define MAX_PACKETS 9

static void
draw_packet (DkField *field, DkRect face, int kind)
{
  DkKindInfo info = dk_sim_get_kind (field->session->sim, kind);
  gboolean affordable = info.price <= field->session->status->coins && info.wait == 0;

  dk_view_cast_show_tower (field->cast, field->canvas, kind, info.level,
                           (DkRect){face.x, face.y, face.w, face.h - 16},
                           affordable ? 0 : dk_fade (0x8d8696, 0.6));
  dk_price_tag (field->canvas, dk_rect_around (face.x + face.w / 2, face.y + face.h - 12, 70, 22),
                dk_field_currency (field), dk_format (field->canvas, "%d", info.price), affordable);
  if (info.wait > 0)
    dk_text (field->canvas, dk_format (field->canvas, "%.0f", ceil (info.wait)),
             dk_rect_inset (face, 0, 16), 24, DK_WHITE, DK_CENTRED, .outlined = TRUE);
  else if (!affordable)
    dk_icon (field->canvas, "icon-lock", (DkRect){face.x + face.w - 25, face.y + 3, 22, 22});
}

void
dk_packets_run (DkField *field, DkRect bar, int *held)
{
  const DkRules *rules = field->session->rules;
  DkUi *ui = field->ui;
  int kinds[MAX_PACKETS + 1], count = 0;

  for (int kind = 0; kind < rules->n_towers && count < MAX_PACKETS; kind++)
    if (dk_sim_offers (field->session->sim, DK_SECTION_TOWER, kind))
      kinds[count++] = kind;
  kinds[count++] = DK_HOLDING_SHOVEL;

  dk_fill (field->canvas, bar, 0, DK_NIGHT);
  bar = dk_rect_inset (bar, 9, 7);

  double height = (int) MIN (bar.h / count - 6, 104);
  for (int i = 0; i < count; i++) {
    DkRect rect = dk_cut_top (&bar, height, 6);
    const char *name =
        kinds[i] >= 0 ? dk_kind_label (&rules->towers[kinds[i]].kind) : _ ("Dig up a plant");
    gboolean lit, pressed = dk_ui_sense (ui, rect, name, DK_BUTTON_HUD, &lit);

    if ((pressed || (!ui->inert && ui->input->press.number == i + 1)) &&
        field->session->replay == NULL)
      *held = *held == kinds[i] ? DK_HOLDING_NOTHING : kinds[i];
    if (lit)
      ui->tip = name;
    if (*held == kinds[i])
      dk_focus_ring (field->canvas, rect, 10);

    DkRect face = dk_slab (field->canvas, rect, 10,
                           lit             ? DK_WHITE
                           : kinds[i] >= 0 ? DK_PARCHMENT
                                           : DK_WOOD);
    if (kinds[i] >= 0)
      draw_packet (field, face, kinds[i]);
    else
      dk_icon (field->canvas, "icon-shovel", dk_rect_inset (face, 10, 10));
    dk_keycap (field->canvas, (DkRect){face.x + 3, face.y + 4, 20, 22},
               dk_format (field->canvas, "%d", (i + 1) % 10));
  }
}
