/* Widgets, in immediate mode: a scene draws a button, and is told at once whether it was pressed.
 * A widget is known by its place in the order of drawing. The arrow keys and gamepads move the
 * focus to the nearest widget that way, so whatever the mouse can reach, they can. */
#pragma once

#include "platform/audio.h"
#include "platform/input.h"
#include "platform/sheet.h"
#include "platform/text.h"

typedef struct {
  DkRect rect;
  const char *name;
} DkWidget;

typedef struct {
  DkCanvas *canvas;
  DkInput *input;
  DkAudio *audio;
  const DkSettings *settings;
  double time;       /* seconds since the start */
  double seconds;    /* since the last frame */
  gboolean inert;    /* what is drawn lies under another scene, and takes no input */
  gboolean busy;     /* set it to ask for another frame */
  GArray *widgets;   /* of DkWidget: those that can have the focus in this frame */
  int focus;         /* an index into them */
  int dragged;       /* likewise, or -1 */
  const char *tip;   /* says what the button under the pointer does */
  char *remark;      /* a passing answer to what the player did */
  double remark_for; /* seconds */
  gboolean typing;   /* a field that takes text has the focus */
  gboolean spoken;   /* the scene has shown the tip and the remark itself */
} DkUi;

typedef enum {
  DK_BUTTON_PLAIN = 0,
  DK_BUTTON_MAIN = 1 << 0,     /* the likely choice */
  DK_BUTTON_ON = 1 << 1,       /* a switch that is on, or the chosen one of a row */
  DK_BUTTON_DISABLED = 1 << 2, /* it keeps its place in the order */
  DK_BUTTON_HUD = 1 << 3,      /* dark, and for the mouse alone: it has a key of its own */
  DK_BUTTON_BARE = 1 << 4,     /* shows the icon only; the label is its tip */
} DkButtonFlags;

void dk_ui_init (DkUi *ui, DkCanvas *canvas, DkInput *input, DkAudio *audio,
                 const DkSettings *settings);
void dk_ui_clear (DkUi *ui);
void dk_ui_begin (DkUi *ui, double seconds);
/* Shows the remark, and moves the focus by a press that nobody has taken. */
void dk_ui_end (DkUi *ui);

/* The time for decoration that moves by itself; it asks for more frames. With reduced motion, 0. */
double dk_ui_animate (DkUi *ui);

/* From 0 to 1 as @age goes from 0 to @duration, easing out; at once 1 with reduced motion. */
double dk_ui_ease (DkUi *ui, double age, double duration);

void dk_ui_remark (DkUi *ui, const char *text);

/* The four keys that steer the Dragon, such as "W A S D". */
const char *dk_ui_name_flying_keys (const DkUi *ui);

/* Takes a press of the back key or button. */
gboolean dk_ui_back (DkUi *ui);
gboolean dk_ui_hovers (const DkUi *ui, DkRect rect);

/* The behaviour of a button without its look. Returns whether it was pressed; @lit is whether it
 * is under the pointer or has the focus. */
gboolean dk_ui_sense (DkUi *ui, DkRect rect, const char *name, DkButtonFlags flags, gboolean *lit);

/* @icon may be NULL. */
gboolean dk_button (DkUi *ui, DkRect rect, const char *icon, const char *label,
                    DkButtonFlags flags);

/* The button in the corner that leaves a screen; the back key presses it too. */
gboolean dk_back_button (DkUi *ui);

/* A row that says @label and offers @choice, with arrows. Returns the step asked for, or 0. */
int dk_stepper (DkUi *ui, DkRect rect, const char *label, const char *choice);

/* A row that says @label, with a slider from 0 to @max. Returns whether @value changed. */
gboolean dk_slider (DkUi *ui, DkRect rect, const char *label, int *value, int max);

/* A row that says @label, with a line of @text to type or paste into, of @size bytes. */
void dk_text_field (DkUi *ui, DkRect rect, const char *label, char *text, gsize size);

/* A bar that can be dragged. Returns whether it is, with where in @share, from 0 to 1. */
gboolean dk_ui_drag (DkUi *ui, DkRect rect, int id, double *share);
