/* The host: it lets a guest in, shows it the lobby, offers it games, and sends it their levels. */
#pragma once

#include "net/referee.h"

typedef struct DkHost DkHost;

/* Makes the zip file with the level of the game on offer, once a guest turns out to lack it. NULL
 * if it cannot. */
typedef GBytes *(*DkPackFunc) (gpointer data);

DkHost *dk_host_new (const DkSecret *secret, const char *name, DkWire wire, DkPackFunc pack,
                     gpointer data);
/* Also ends its connections. */
void dk_host_free (DkHost *host);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkHost, dk_host_free)

void dk_host_receive (DkHost *host, const DkArrived *arrived, gint64 now);
/* Call it once a frame. */
void dk_host_update (DkHost *host, gint64 now);
/* Of DkNotice. Whoever reads them empties it. */
GArray *dk_host_get_notices (DkHost *host);
/* NULL while nobody is connected. */
const char *dk_host_get_guest_name (const DkHost *host);

/* Takes the guest to @lobby, out of any game. */
void dk_host_show_lobby (DkHost *host, const DkLobby *lobby);
/* Takes the guest into @match, however far that has got. Both it and the result are borrowed until
 * the next offer, lobby or withdrawal. */
DkReferee *dk_host_offer (DkHost *host, DkMatch *match, DkOffer offer);
void dk_host_withdraw (DkHost *host);
