/* What keeps the rules that a form edits: a level, or a campaign. */
#pragma once

#include "model/level.h"

#include <adwaita.h>

typedef struct {
  /* The layer is a campaign's, so keys that levels never inherit are left out. */
  gboolean shared;
  /* Takes @config, which the form already shows. Edits in a row from one control, such as a spin
   * button, have the same @control; it is NULL for an edit that stands alone. */
  void (*edited) (DkConfig *config, gconstpointer control, gpointer user_data);
  /* Copies the image or music at @path in, sets the key to its name, and shows the result.
   * NULL where the host cannot hold files. */
  gboolean (*use_file) (const DkProperty *property, const char *kind, const char *path,
                        gpointer user_data, GError **error);
  /* The level whose cells the rules name. NULL for a campaign. */
  const DkLevel *(*get_level) (gpointer user_data);
  gpointer user_data;
} DkRulesHost;
