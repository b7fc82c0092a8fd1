/* A card: a level's picture with a title, a line of details, its problems and what can be done
 * with it. It reads its level whenever it comes on screen. Cards live on a shelf (shelf.h). */
#pragma once

#include "ui/launcher/summary.h"

#define DK_TYPE_CARD (dk_card_get_type ())
G_DECLARE_FINAL_TYPE (DkCard, dk_card, DK, CARD, GtkFlowBoxChild)

/* The most that one level can earn. */
#define DK_CARD_LEVEL_STARS 3

typedef void (*DkCardFunc) (gpointer owner, DkCard *card);

typedef struct {
  const char *label; /* untranslated */
  DkCardFunc run;
  const char *icon; /* of its button; NULL puts it in the card's menu */
} DkCardAction;

/* What the cards of one shelf have in common. */
typedef struct {
  int columns;
  int picture_height;
  DkLevelLoader loader;
  gboolean shows_problems;
  DkCardFunc activate;         /* on a click or Enter; may be NULL */
  const DkCardAction *actions; /* ends with a NULL label; may be NULL */
} DkCardKind;

/* @key says what the card stands for, such as a path. @kind must outlive the card. */
DkCard *dk_card_new (const DkCardKind *kind, const char *key, gpointer owner);
const char *dk_card_get_key (DkCard *self);

/* @name is for the kind's loader; NULL shows no picture. */
void dk_card_set_level (DkCard *self, const char *name);
/* Reads the level again, if the card is on screen. */
void dk_card_reload (DkCard *self);

/* NULL stands for the level's own title and details. */
void dk_card_set_text (DkCard *self, const char *title, const char *details);
/* The title as shown. */
const char *dk_card_get_title (DkCard *self);
/* A short text on the picture, such as the level's number. */
void dk_card_set_badge (DkCard *self, const char *text);
/* A further line of details, such as the level's difficulty. NULL hides it. */
void dk_card_set_note (DkCard *self, const char *text);
/* Nothing shows where @possible is 0. */
void dk_card_set_stars (DkCard *self, int earned, int possible);
/* Whether the action that calls @run is offered. All are at first. */
void dk_card_offer (DkCard *self, DkCardFunc run, gboolean offered);
