/* Small levels for the game's tests, written into the running test's scratch folder. */
#pragma once

#include "logic/session.h"
#include "support/support.h"

/* Ten cells by five, with a road along y = 2 to the crystal at x = 9, and two waves of three
 * slimes. One archer beside the road wins it, and nothing loses it. @level_keys go into the `level`
 * section of its rules. Returns its folder. */
char *dk_test_write_level (const char *name, const char *level_keys);

/* Such levels "one" and "two", and "forever", which is endless. @keys go into campaign.json. */
char *dk_test_write_campaign (const char *name, const char *keys);

/* One lane along y = 0 with nine beds, and one walker. */
char *dk_test_write_garden (const char *name);

DkSession *dk_test_open_session (const char *folder);
