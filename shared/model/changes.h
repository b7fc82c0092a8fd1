/* What terms do to a level's rules. */
#pragma once

#include "model/rules.h"

/* For rules.c: makes the changes of `terms` in @rules, whose kinds are resolved. */
void dk_rules_make_changes (DkRules *rules);

/* Fails for @terms that name what @rules do not offer. */
gboolean dk_rules_check_terms (const DkRules *rules, DkTerms terms, GError **error);

/* @changes, of DkAlteration, in translated words: "Towers’ range +5% · No spells". */
char *dk_changes_describe (const DkRules *rules, DkRecords changes);
