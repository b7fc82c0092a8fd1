/* Keeping company with a player on another machine, whatever the screen. All of it does nothing
 * without the application's `coop`. */
#pragma once

#include "scenes/play.h"

/* Before the scenes' frame: takes in what has come, and goes to the screen that it calls for. */
void dk_company_listen (DkApp *app);
/* After it. */
void dk_company_speak (DkApp *app);

/* Over the game: the partner's pointer, and what to do while there is no partner. */
void dk_company_draw (DkPlayScene *play, DkApp *app);
/* Whether that leaves no place for building. */
gboolean dk_company_is_asking (const DkPlayScene *play, const DkApp *app);
/* Marks the place that this player points at, for both. */
void dk_company_ping (DkPlayScene *play);

/* The name that a partner sees. */
const char *dk_company_get_name (const DkApp *app);
/* A host's invitation with the address numbered @address of this machine's, and a button that
 * copies it. */
void dk_company_offer_invitation (DkApp *app, DkRect row, int address);
