/* The state that the rules forms share: one layer of the cascade, what lies under it, and the host
 * that keeps it. It emits "changed" after every edit and whenever it is shown new rules. */
#pragma once

#include "model/record.h"
#include "ui/rules/rules-host.h"

#define DK_TYPE_RULES_EDITOR (dk_rules_editor_get_type ())
G_DECLARE_FINAL_TYPE (DkRulesEditor, dk_rules_editor, DK, RULES_EDITOR, GObject)

struct _DkRulesEditor {
  GObject parent_instance;

  /* To read. */
  DkRulesHost host;
  DkLevel *level; /* holds the configs, rules and assets; its map and waves mean nothing */
};

typedef enum {
  DK_ORIGIN_BUILT_IN,
  DK_ORIGIN_CAMPAIGN,
} DkOrigin;

DkRulesEditor *dk_rules_editor_new (DkRulesHost host);

/* See dk_rules_form_show (). */
void dk_rules_editor_show (DkRulesEditor *self, const DkConfig *inherited, const DkConfig *config,
                           const GPtrArray *assets);

/* Sinks @value; NULL goes back to inheriting. For @control, see DkRulesHost. */
void dk_rules_editor_set (DkRulesEditor *self, const DkProperty *property, const char *kind,
                          GVariant *value, gconstpointer control);

/* What the key would be if this layer did not set it. Unref it. */
GVariant *dk_rules_editor_get_inherited (DkRulesEditor *self, const DkProperty *property,
                                         const char *kind, DkOrigin *origin);

/* Whether the layer sets anything for @kind, or in @section for a NULL @kind. */
gboolean dk_rules_editor_has_own (DkRulesEditor *self, DkSection section, const char *kind);
/* Drops all that. */
void dk_rules_editor_reset (DkRulesEditor *self, DkSection section, const char *kind);

/* Adds a kind called @name that starts as a copy of @like, if that is not NULL, and returns its
 * key, interned. */
const char *dk_rules_editor_add_kind (DkRulesEditor *self, DkSection section, const char *name,
                                      const char *like);
/* Adds @kind of @source with the kinds that it needs; see dk_config_borrow_kind (). */
void dk_rules_editor_borrow_kind (DkRulesEditor *self, const DkRules *source, DkSection section,
                                  const char *kind);
/* Whether @kind comes from this layer, and so can be removed. */
gboolean dk_rules_editor_owns_kind (DkRulesEditor *self, DkSection section, const char *kind);
/* Takes it off this layer's lists of kinds too. */
void dk_rules_editor_remove_kind (DkRulesEditor *self, DkSection section, const char *kind);
