/* Between what the simulation takes and what messages hold, and what both sides tell their game. */
#pragma once

#include "net/message.h"

/* Each side speaks this often, and with something to say, so often. */
#define DK_IDLE_MS 50
#define DK_BUSY_MS 30
/* The most of a guest's entries that wait for their turn. */
#define DK_MAX_WAITING 128

typedef struct {
  enum {
    DK_NOTICE_JOINED, /* the other player is in the game, or back in it */
    DK_NOTICE_LEFT,
    DK_NOTICE_PING,     /* cell */
    DK_NOTICE_CHOICE,   /* for the host: choice, step */
    DK_NOTICE_OFFER,    /* for the guest: a new game */
    DK_NOTICE_PACK,     /* for the guest: its pack has come */
    DK_NOTICE_MISMATCH, /* for the guest: tick, and the host's hash and its own */
  } type;
  DkCell cell;
  DkLobbyChoice choice;
  int step, tick;
  guint64 theirs, ours;
} DkNotice;

/* Appends to an array of DkNotice, unless too many are unread. */
void dk_notices_add (GArray *notices, DkNotice notice);

DkEntry dk_entry_of_command (const DkSim *sim, DkCommand command);
DkCommand dk_entry_get_command (const DkEntry *entry, const DkSim *sim);

/* Of @match, with its level. */
DkOffer dk_offer_make (const DkMatch *match, DkRole host_role);
/* A match that is ready to follow the host's, on the offer's level. */
DkMatch *dk_offer_start (const DkOffer *offer, const DkBoard *board);
