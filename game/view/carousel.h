/* A row of level cards that slides to keep the chosen one in the middle. */
#pragma once

#include "view/ui.h"

/* A level on a card. Its files are read when it first comes into view. */
typedef struct {
  char *path;
  gboolean looked;
  DkLevel *level; /* NULL if it cannot be read */
  guint64 key;
} DkLevelPreview;

typedef struct {
  GArray *previews; /* of DkLevelPreview */
  int chosen;
  double position; /* the card in the middle, while it slides */
  guint made_in;   /* the frame that made a picture last */
} DkCarousel;

/* Draws the words of card number @index, over its @picture and in the @caption below that. */
typedef void (*DkCaptionFunc) (gpointer data, DkCanvas *canvas, int index, DkRect picture,
                               DkRect caption);

void dk_carousel_init (DkCarousel *carousel);
void dk_carousel_clear (DkCarousel *carousel);

/* Adds a card for the level @entry in @folder; one without a picture for NULL. */
void dk_carousel_add (DkCarousel *carousel, const char *folder, const char *entry);

/* The level of card number @index, or NULL. */
const DkLevel *dk_carousel_get_level (DkCarousel *carousel, int index);

/* Draws the cards around the height @y. Returns whether the chosen one was pressed. */
gboolean dk_carousel_run (DkCarousel *carousel, DkUi *ui, double y, DkCaptionFunc caption,
                          gpointer data);
