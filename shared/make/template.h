/* Templates: the levels that a new one starts from. */
#pragma once

#include "model/level.h"

typedef struct {
  const char *key;
  const char *label, *help; /* untranslated */
  int width, height;        /* the usual size */
  gboolean fixed_size;
  gboolean classic; /* it can have classic rules */
} DkTemplate;

/* The first is the default. Ends with a NULL key. All but "blank" are playable as they come. */
extern const DkTemplate dk_templates[];

#define DK_TEMPLATE_MIN_SIDE 8

/* A size of 0 means the template's own. Fails on an unknown @key or a size out of range. */
DkLevel *dk_template_make (const char *key, int width, int height, GError **error);

/* The same under classic rules. Fails for a template that needs ours. */
DkLevel *dk_template_make_classic (const char *key, int width, int height, GError **error);
