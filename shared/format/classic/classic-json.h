/* The two JSON files as a classic loader wants them. */
#pragma once

#include "model/level.h"

#include <json-glib/json-glib.h>

/* @level's waves with every classic key. @saved is level.json as saving writes it. */
JsonNode *dk_classic_waves (const DkLevel *level, JsonNode *saved);

/* Every classic key as @rules have it, followed by the other keys of @saved, which is config.json
 * as saving writes it. */
JsonNode *dk_classic_config (const DkRules *rules, JsonNode *saved);

/* The JSON in @bytes, which it takes; an empty object for NULL. */
JsonNode *dk_classic_parse_saved (GBytes *bytes, const char *file_name, GError **error);
