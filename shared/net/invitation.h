/* An invitation: where a host listens, and its code. As text, "192.0.2.7:47800 k7mq-4xw2-9hdt". */
#pragma once

#include <glib.h>

#define DK_USUAL_PORT 47800

typedef struct {
  char address[256]; /* a name or an IPv4 address; empty for all of this machine's */
  int port;          /* for a host, 0 is the first free one from the usual on */
  char code[256];
} DkInvitation;

/* Gives it a new code of some 59 bits. */
void dk_invitation_draw_code (DkInvitation *invitation);

/* Reads "[ADDRESS:]PORT". */
gboolean dk_invitation_read_place (DkInvitation *invitation, const char *text, GError **error);
/* Finds a whole invitation in @text, as it comes out of a chat program. */
gboolean dk_invitation_read (DkInvitation *invitation, const char *text, GError **error);
char *dk_invitation_to_text (const DkInvitation *invitation);
