/* Which rules a config is played by, and how much of it counts under classic ones. */
#pragma once

#include "model/config.h"

/* The classic spelling of @kind, if it is one of the three towers or five enemies that every
 * classic game has; otherwise NULL. */
const char *dk_classic_find_kind (DkSection section, const char *kind);
/* Those of @section. NULL-terminated. */
const char *const *dk_classic_list_kinds (DkSection section);

/* Whether @setting is something that no classic game's file has. */
gboolean dk_setting_is_ours (const DkSetting *setting);
gboolean dk_config_has_ours (const DkConfig *config);

/* Whether it has `basic`, `tower` and `enemy`. Some classic games have no `player`. */
gboolean dk_config_has_classic_sections (const DkConfig *config);

/* For files that set @config and no `level.engine`: classic if they have those sections, and
 * nothing of ours. */
DkEngine dk_config_imply_engine (const DkConfig *config);

/* Of a level's own keys on top of its campaign's. */
DkEngine dk_config_get_engine (const DkConfig *inherited, const DkConfig *own);

/* Switches the level. Most classic games have the same start coins, slowing and so on, so a level
 * that was made for our rules gets theirs. */
void dk_config_set_engine (const DkConfig *inherited, DkConfig *own, DkEngine engine);

/* Whether @property makes any difference under @engine. */
gboolean dk_property_counts (const DkProperty *property, DkEngine engine);

/* The part of @config that counts under classic rules. */
DkConfig *dk_config_dup_classic (const DkConfig *config);
