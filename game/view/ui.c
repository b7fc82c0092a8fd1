#include "view/ui.h"

#include "base/line.h"
#include "view/decor.h"

#include <glib/gi18n.h>
#include <math.h>

#define REMARK_SECONDS 4

void
dk_ui_init (DkUi *ui, DkCanvas *canvas, DkInput *input, DkAudio *audio, const DkSettings *settings)
{
  *ui = (DkUi){canvas, input, audio, settings, .dragged = -1};
  ui->widgets = g_array_new (FALSE, FALSE, sizeof (DkWidget));
}

void
dk_ui_clear (DkUi *ui)
{
  g_array_unref (ui->widgets);
  g_free (ui->remark);
}

void
dk_ui_begin (DkUi *ui, double seconds)
{
  ui->time += seconds;
  ui->seconds = seconds;
  ui->tip = NULL;
  ui->spoken = ui->typing = FALSE;
  ui->remark_for -= seconds;
  if (ui->remark_for <= 0)
    g_clear_pointer (&ui->remark, g_free);
  ui->busy = ui->remark != NULL;
  if (!ui->input->dragging)
    ui->dragged = -1;
  g_array_set_size (ui->widgets, 0);
}

/* The gap between two stretches of one axis; 0 where they overlap. */
static double
gap (double a, double a_length, double b, double b_length)
{
  return MAX (0, MAX (a - b - b_length, b - a - a_length));
}

static int
find_neighbour (const DkUi *ui, DkNav nav)
{
  DkCell way = dk_cell_step ((DkCell){0, 0}, nav);
  DkRect from = g_array_index (ui->widgets, DkWidget, ui->focus).rect;
  double least = G_MAXDOUBLE;
  int best = ui->focus;

  for (guint i = 0; i < ui->widgets->len; i++) {
    DkRect to = g_array_index (ui->widgets, DkWidget, i).rect;
    double dx = to.x + to.w / 2 - from.x - from.w / 2, dy = to.y + to.h / 2 - from.y - from.h / 2;
    double along = dx * way.x + dy * way.y;
    double aside = way.x != 0 ? gap (from.y, from.h, to.y, to.h) : gap (from.x, from.w, to.x, to.w);
    double cost = along + 4 * aside + 0.05 * fabs (dx * way.y + dy * way.x);

    if (along > 1 && cost < least) {
      least = cost;
      best = (int) i;
    }
  }
  return best;
}

void
dk_ui_end (DkUi *ui)
{
  if (ui->remark != NULL && !ui->spoken) {
    DkRect face =
        dk_slab (ui->canvas, dk_rect_around (DK_STAGE_WIDTH / 2.0, 686, 860, 52), 14, DK_DUSK);

    dk_text (ui->canvas, ui->remark, dk_rect_inset (face, 12, 0), 18, DK_WHITE, DK_CENTRED);
  }
  /* At any other time an input method would take the controls for text. */
  if (ui->typing != (gboolean) SDL_IsTextInputActive ())
    (ui->typing ? SDL_StartTextInput : SDL_StopTextInput) ();
  if (ui->widgets->len == 0)
    return;
  ui->focus = CLAMP (ui->focus, 0, (int) ui->widgets->len - 1);
  if (dk_nav_is_direction (ui->input->press.nav)) {
    ui->focus = find_neighbour (ui, ui->input->press.nav);
    ui->input->pointing = FALSE;
    dk_audio_play (ui->audio, "hover");
  }
}

double
dk_ui_animate (DkUi *ui)
{
  if (ui->settings->reduced_motion)
    return 0;
  ui->busy |= !ui->inert;
  return ui->time;
}

double
dk_ui_ease (DkUi *ui, double age, double duration)
{
  if (ui->settings->reduced_motion || age >= duration)
    return 1;
  ui->busy |= !ui->inert;
  return 1 - pow (1 - MAX (age, 0) / duration, 3);
}

void
dk_ui_remark (DkUi *ui, const char *text)
{
  g_free (ui->remark);
  ui->remark = g_strdup (text);
  ui->remark_for = REMARK_SECONDS;
}

const char *
dk_ui_name_flying_keys (const DkUi *ui)
{
  return dk_format (ui->canvas, "%s %s %s %s", dk_settings_key_label (ui->settings, DK_CONTROL_UP),
                    dk_settings_key_label (ui->settings, DK_CONTROL_LEFT),
                    dk_settings_key_label (ui->settings, DK_CONTROL_DOWN),
                    dk_settings_key_label (ui->settings, DK_CONTROL_RIGHT));
}

gboolean
dk_ui_back (DkUi *ui)
{
  if (ui->inert || !dk_input_take (ui->input, DK_NAV_BACK))
    return FALSE;
  dk_audio_play (ui->audio, "back");
  return TRUE;
}

gboolean
dk_ui_hovers (const DkUi *ui, DkRect rect)
{
  return !ui->inert && ui->input->pointing && dk_rect_contains (rect, ui->input->x, ui->input->y);
}

/* Lists a widget for the focus. Returns whether it has it. */
static gboolean
enlist (DkUi *ui, DkRect rect, const char *name)
{
  int index = (int) ui->widgets->len;
  DkWidget widget = {rect, name};

  if (ui->inert)
    return FALSE;
  g_array_append_val (ui->widgets, widget);
  if (ui->input->moved && dk_ui_hovers (ui, rect) && ui->focus != index && ui->dragged < 0) {
    ui->focus = index;
    dk_audio_play (ui->audio, "hover");
  }
  return ui->focus == index;
}

gboolean
dk_ui_sense (DkUi *ui, DkRect rect, const char *name, DkButtonFlags flags, gboolean *lit)
{
  const DkPress *press = &ui->input->press;
  gboolean hovered = dk_ui_hovers (ui, rect);
  gboolean focused = (flags & DK_BUTTON_HUD) == 0 && enlist (ui, rect, name);

  *lit = (flags & DK_BUTTON_HUD) != 0 ? hovered : focused;
  if (!(hovered && press->click) && !(focused && press->nav == DK_NAV_ACCEPT))
    return FALSE;
  dk_input_consume (ui->input);
  dk_audio_play (ui->audio, (flags & DK_BUTTON_DISABLED) != 0 ? "denied" : "click");
  return (flags & DK_BUTTON_DISABLED) == 0;
}

gboolean
dk_button (DkUi *ui, DkRect rect, const char *icon, const char *label, DkButtonFlags flags)
{
  gboolean lit, pressed = dk_ui_sense (ui, rect, label, flags, &lit);
  gboolean dark = (flags & DK_BUTTON_HUD) != 0, disabled = (flags & DK_BUTTON_DISABLED) != 0;
  DkColour face = disabled                        ? (dark ? DK_DUSK : 0xb8b0b4)
                  : (flags & DK_BUTTON_MAIN) != 0 ? DK_GREEN
                  : (flags & DK_BUTTON_ON) != 0   ? DK_GOLD
                  : dark                          ? 0x5d4b85
                                                  : DK_PARCHMENT;
  gboolean pale_text = dark && (disabled || (flags & (DK_BUTTON_MAIN | DK_BUTTON_ON)) == 0);

  if (lit && !dark)
    dk_focus_ring (ui->canvas, rect, 14);
  DkRect inside = dk_slab (ui->canvas, rect, dark ? 10 : 14,
                           lit && !disabled ? dk_blend (face, DK_WHITE, 0.25) : face);
  if (icon != NULL && (flags & DK_BUTTON_BARE) != 0) {
    dk_icon (ui->canvas, icon, dk_rect_inset (inside, 2, 2));
    ui->tip = lit ? label : ui->tip;
    return pressed;
  }
  inside = dk_rect_inset (inside, MIN (8, rect.w / 16), 0);
  if (icon != NULL)
    dk_icon (ui->canvas, icon, dk_cut_left (&inside, inside.h * 0.78, 4));
  dk_text (ui->canvas, label, inside, CLAMP (rect.h * 0.43, 17, 26),
           pale_text ? DK_PARCHMENT : DK_INK, DK_CENTRED, .faded = disabled ? 0.45 : 0);
  return pressed;
}

gboolean
dk_back_button (DkUi *ui)
{
  return dk_button (ui, (DkRect){28, 24, 140, 52}, "icon-back", _ ("Back"), DK_BUTTON_PLAIN) ||
         dk_ui_back (ui);
}

/* Draws a row's label, leaves its right part in @rect, and returns the step that keys ask for. */
static int
setting_row (DkUi *ui, DkRect *rect, const char *label)
{
  gboolean focused = enlist (ui, *rect, label);

  if (focused)
    dk_focus_ring (ui->canvas, *rect, 12);
  dk_fill (ui->canvas, *rect, 12, focused ? 0xfffaf0 : DK_SAND);
  *rect = dk_rect_inset (*rect, 14, 4);
  dk_text (ui->canvas, label, dk_cut_left (rect, rect->w * 0.46, 8), 20, DK_INK);
  if (!focused)
    return 0;
  return dk_input_take (ui->input, DK_NAV_RIGHT) - dk_input_take (ui->input, DK_NAV_LEFT);
}

int
dk_stepper (DkUi *ui, DkRect rect, const char *label, const char *choice)
{
  gboolean clicked = dk_ui_hovers (ui, rect) && ui->input->press.click;
  int step = setting_row (ui, &rect, label);
  gboolean focused = !ui->inert && ui->focus == (int) ui->widgets->len - 1;
  DkRect less = dk_cut_left (&rect, 30, 0);

  dk_icon (ui->canvas, "icon-back", less);
  dk_icon (ui->canvas, "icon-next", dk_cut_right (&rect, 30, 0));
  dk_text (ui->canvas, choice, rect, 20, DK_BROWN, DK_CENTRED);
  if (clicked || (focused && ui->input->press.nav == DK_NAV_ACCEPT)) {
    step = clicked && dk_ui_hovers (ui, dk_rect_inset (less, -10, -4)) ? -1 : 1;
    dk_input_consume (ui->input);
  }
  if (step != 0)
    dk_audio_play (ui->audio, "click");
  return step;
}

static void
edit_line (DkInput *input, char *text, gsize size)
{
  char *pasted = input->press.paste ? SDL_GetClipboardText () : NULL;
  g_autofree char *longer = g_strconcat (text, pasted != NULL ? pasted : input->press.text, NULL);

  SDL_free (pasted);
  if (input->press.key == SDL_SCANCODE_BACKSPACE && *longer != '\0')
    *g_utf8_prev_char (longer + strlen (longer)) = '\0';
  dk_copy_as_line (text, size, longer);
}

void
dk_text_field (DkUi *ui, DkRect rect, const char *label, char *text, gsize size)
{
  const gboolean focused = enlist (ui, rect, label);

  if (focused) {
    dk_focus_ring (ui->canvas, rect, 12);
    edit_line (ui->input, text, size);
    ui->typing = TRUE;
  }
  dk_fill (ui->canvas, rect, 12, DK_SAND);
  rect = dk_rect_inset (rect, 14, 6);
  dk_text (ui->canvas, label, dk_cut_left (&rect, 130, 8), 20, DK_INK);
  dk_fill (ui->canvas, rect, 8, DK_WHITE);
  dk_text (ui->canvas, dk_format (ui->canvas, "%s%s", text, focused ? "|" : ""),
           dk_rect_inset (rect, 10, 0), 20, DK_INK, .light = TRUE);
}

gboolean
dk_ui_drag (DkUi *ui, DkRect rect, int id, double *share)
{
  if (ui->input->press.click && dk_ui_hovers (ui, dk_rect_inset (rect, -12, -12))) {
    ui->dragged = id;
    dk_input_consume (ui->input);
  }
  /* Outside the window the pointer has no place, and the bar stays as it was left. */
  if (ui->inert || ui->dragged != id || ui->input->x <= -G_MAXINT16)
    return FALSE;
  *share = CLAMP ((ui->input->x - rect.x) / rect.w, 0, 1);
  return TRUE;
}

gboolean
dk_slider (DkUi *ui, DkRect rect, const char *label, int *value, int max)
{
  int before = *value, wanted = before + setting_row (ui, &rect, label);
  DkRect number = dk_cut_right (&rect, 36, 12);
  DkRect track = dk_rect_inset (rect, 8, rect.h / 2 - 7);
  double share;

  if (dk_ui_drag (ui, track, (int) ui->widgets->len, &share))
    wanted = (int) round (share * max);
  *value = CLAMP (wanted, 0, max);
  dk_track (ui->canvas, track, (double) *value / max);
  dk_text (ui->canvas, dk_format (ui->canvas, "%d", *value), number, 20, DK_BROWN, DK_CENTRED);
  return *value != before;
}
