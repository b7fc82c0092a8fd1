/* Lending a level to a guest: the host packs it, and the guest finds it or unpacks it. */
#pragma once

#include "logic/stage.h"
#include "net/message.h"

/* Whether @stage is a level of a campaign, just as that is on disk. */
gboolean dk_loan_is_of_campaign (const DkStage *stage);
/* A zip file with that campaign, or else with the level alone. NULL if neither can be made. */
GBytes *dk_loan_pack (const DkStage *stage);

/* The level of @offer among this player's own campaigns, or NULL. */
DkStage *dk_loan_find (const DkOffer *offer);
/* The same from a host's @pack. A campaign stays installed, to keep its stars. */
DkStage *dk_loan_unpack (const DkOffer *offer, GBytes *pack, GError **error);
