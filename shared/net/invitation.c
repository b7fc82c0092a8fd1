#include "net/invitation.h"

#include "base/error.h"

#include <glib/gi18n.h>
#include <sodium.h>

#define MAX_TEXT_BYTES 4096

void
dk_invitation_draw_code (DkInvitation *invitation)
{
  /* Without those that look alike. */
  static const char letters[] = "abcdefghjkmnpqrstuvwxyz23456789";
  static const char pattern[] = "xxxx-xxxx-xxxx";

  if (sodium_init () < 0)
    g_error ("libsodium cannot start");
  memcpy (invitation->code, pattern, sizeof pattern);
  for (char *at = invitation->code; *at != '\0'; at++)
    if (*at == 'x')
      *at = letters[randombytes_uniform (sizeof letters - 1)];
}

/* Chinese input methods type full-width colons and digits, which this makes plain. */
static GStrv
match (const char *pattern, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, (gssize) MIN (strlen (text), MAX_TEXT_BYTES));
  g_autofree char *plain = g_utf8_normalize (valid, -1, G_NORMALIZE_NFKC);
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) info = NULL;

  return g_regex_match (regex, plain, 0, &info) ? g_match_info_fetch_all (info) : NULL;
}

static gboolean
take_place (DkInvitation *invitation, GStrv groups)
{
  guint64 port = 0;

  if (groups == NULL || !g_ascii_string_to_unsigned (groups[2], 10, 0, G_MAXUINT16, &port, NULL))
    return FALSE;
  invitation->port = (int) port;
  return g_strlcpy (invitation->address, groups[1], sizeof invitation->address) <
         sizeof invitation->address;
}

gboolean
dk_invitation_read_place (DkInvitation *invitation, const char *text, GError **error)
{
  g_auto (GStrv) groups = match ("^(?:([A-Za-z0-9.-]+):)?([0-9]+)$", text);

  if (take_place (invitation, groups))
    return TRUE;
  g_set_error_literal (error, DK_ERROR, DK_ERROR_INVALID,
                       _ ("Write an IPv4 address or a name, a colon, and a port up to 65535, such "
                          "as 192.168.1.20:47800."));
  return FALSE;
}

gboolean
dk_invitation_read (DkInvitation *invitation, const char *text, GError **error)
{
  g_auto (GStrv) groups =
      match ("([A-Za-z0-9.-]*[A-Za-z.][A-Za-z0-9.-]*) ?: ?([0-9]+)\\s+(?:--code[ =])?"
             "([A-Za-z0-9][A-Za-z0-9-]*|[^\\s]+)",
             text);

  if (take_place (invitation, groups) && invitation->port > 0) {
    g_strlcpy (invitation->code, groups[3], sizeof invitation->code);
    return TRUE;
  }
  g_set_error_literal (error, DK_ERROR, DK_ERROR_INVALID,
                       _ ("That is no invitation. One has an address, a port and a code, such as "
                          "192.168.1.20:47800 k7mq-4xw2-9hdt."));
  return FALSE;
}

char *
dk_invitation_to_text (const DkInvitation *invitation)
{
  return g_strdup_printf ("%s:%d %s", invitation->address, invitation->port, invitation->code);
}
