/* Taking a kind from one set of rules into another. */
#pragma once

#include "model/rules.h"

/* Sets @kind in @config as @source has it, in place of all that @config said of it. The kinds that
 * it names come along, unless they are built in or @present has them. */
void dk_config_borrow_kind (DkConfig *config, const DkRules *present, const DkRules *source,
                            DkSection section, const char *kind);
