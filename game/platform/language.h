/* The game's language, which can change while it runs. */
#pragma once

#include "model/property.h"

/* The system's language first. The others' labels are in their own language. */
extern const DkChoice dk_languages[];
#define DK_N_LANGUAGES 3

/* Call this before anything is translated. */
void dk_language_init (void);

void dk_language_set (int language);
