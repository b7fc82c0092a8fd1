/* The rules that a level's files imply where they name none, on the way in and out. */
#pragma once

#include "model/level.h"

/* Call it once all of @level is read. */
void dk_level_imply_engine (DkLevel *level);

/* Names @level's engine in @config, which is to be written for it, if its files would otherwise
 * imply the other. @inherited is what they will inherit there, or NULL. */
void dk_level_keep_engine (const DkLevel *level, const DkConfig *inherited, DkConfig *config);
