/* A game's own spellings. The model is the same file as that game has it now, and may be NULL. */
#pragma once

#include <json-glib/json-glib.h>

/* Respells the classic @config. With @complete it also gets what only @model has. */
void dk_dialect_respell_config (JsonNode *config, JsonNode *model, gboolean complete);

/* The same for @waves. An enemy that @model never sends is spelled after @model_config. */
void dk_dialect_respell_waves (JsonNode *waves, JsonNode *model, JsonNode *model_config);

/* For an export to a new folder. A game whose waves are classic reads them there too, so the kinds
 * of @config go under its names as well. */
void dk_dialect_add_names (JsonNode *config, JsonNode *model, JsonNode *model_waves);
