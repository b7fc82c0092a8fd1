/* A shelf: a grid of cards of one kind, followed by any tiles that add more.
 * To bring it up to date, call dk_shelf_put () for each card in order and then dk_shelf_trim ().
 * Cards that stay keep their picture and the keyboard focus. */
#pragma once

#include "ui/launcher/card.h"

#include <adwaita.h>

#define DK_TYPE_SHELF (dk_shelf_get_type ())
G_DECLARE_FINAL_TYPE (DkShelf, dk_shelf, DK, SHELF, AdwBin)

/* Call it once, first. @owner is passed to the kind's functions. */
void dk_shelf_set_kind (DkShelf *self, const DkCardKind *kind, gpointer owner);

/* The next card: the one that had @key, or else a new one. */
DkCard *dk_shelf_put (DkShelf *self, const char *key);
/* Removes the cards that were not put since the last trim. Returns how many are left. */
guint dk_shelf_trim (DkShelf *self);

/* Has every card read its level again. */
void dk_shelf_reload (DkShelf *self);

/* Adds a button in a card's place, which activates @action. */
void dk_shelf_add_tile (DkShelf *self, const char *icon, const char *label, const char *action);

typedef void (*DkShelfMove) (gpointer owner, guint from, guint to);

/* Lets the user drag a card onto another. @move has to bring the new order about. Call it before
 * any card is put. */
void dk_shelf_allow_moving (DkShelf *self, DkShelfMove move);

/* For selection. A card's index in it is its place in the order. */
GtkFlowBox *dk_shelf_get_box (DkShelf *self);
