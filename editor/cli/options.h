/* The values of options. They are read here and not by GOption, which takes 010 for eight and has
 * no ranges. Each leaves the value as it is when @text is NULL, and names @option when it fails. */
#pragma once

#include "model/property.h"

/* A row of a GOptionEntry table, for an option whose text goes to @variable. */
#define DK_OPTION(name, variable, help, placeholder)                                               \
  {                                                                                                \
    name, 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME, &(variable), help, placeholder             \
  }
#define DK_SWITCH(name, variable, help)                                                            \
  {                                                                                                \
    name, 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE, &(variable), help, NULL                        \
  }

/* The keys "off" and "auto". */
extern const DkChoice dk_off_or_auto[];

gboolean dk_option_require (const char *option, const char *text, GError **error);
gboolean dk_option_int (const char *option, const char *text, int min, int max, int *value,
                        GError **error);
gboolean dk_option_seed (const char *text, guint32 *seed, GError **error);
gboolean dk_option_seconds (const char *text, double *seconds, GError **error);
gboolean dk_option_size (const char *text, int *width, int *height, GError **error);
/* Two difficulties, or one for both. */
gboolean dk_option_curve (const char *text, int *first, int *last, GError **error);
gboolean dk_option_choice (const char *option, const char *text, const DkChoice *choices,
                           int *index, GError **error);
