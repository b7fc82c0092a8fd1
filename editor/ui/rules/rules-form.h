/* The forms for one layer of the rules cascade, built from the property table. They show what is
 * inherited, and know nothing of where the layer is kept: a host shows them a config, and is
 * handed a new one after each edit. */
#pragma once

#include "model/level.h"
#include "ui/rules/rules-host.h"

#include <gtk/gtk.h>

#define DK_TYPE_RULES_FORM (dk_rules_form_get_type ())
G_DECLARE_FINAL_TYPE (DkRulesForm, dk_rules_form, DK, RULES_FORM, GtkBox)

/* A sidebar and a scrolling page, for a space of 700 by 400 or more. */
GtkWidget *dk_rules_form_new (DkRulesHost host);

/* Shows copies of @config over @inherited, with the @assets (of DkAsset) that they may name.
 * Any may be NULL. It never calls `edited`, and a host may call it from there. */
void dk_rules_form_show (DkRulesForm *self, const DkConfig *inherited, const DkConfig *config,
                         const GPtrArray *assets);
