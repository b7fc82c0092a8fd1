/* The forms for one layer of the rules cascade, built from the property table. They show what is
 * inherited, and know nothing of where the layer is kept: a host shows them a config, and is
 * handed a new one after each edit. */
#pragma once

#include "model/level.h"

#include <gtk/gtk.h>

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
  gpointer user_data;
} DkRulesHost;

#define DK_TYPE_RULES_FORM (dk_rules_form_get_type ())
G_DECLARE_FINAL_TYPE (DkRulesForm, dk_rules_form, DK, RULES_FORM, GtkBox)

/* A sidebar and a scrolling page, for a space of 700 by 400 or more. */
GtkWidget *dk_rules_form_new (DkRulesHost host);

/* Shows copies of @config over @inherited, with the @assets (of DkAsset) that they may name.
 * Any may be NULL. It never calls `edited`, and a host may call it from there. */
void dk_rules_form_show (DkRulesForm *self, const DkConfig *inherited, const DkConfig *config,
                         const GPtrArray *assets);
