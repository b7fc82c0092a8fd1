#include "base/addresses.h"

#ifdef G_OS_WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
#else
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#endif

static void
add_address (GStrvBuilder *list, gconstpointer place)
{
  struct sockaddr_in address;
  guint8 bytes[4];

  if (place == NULL || ((const struct sockaddr *) place)->sa_family != AF_INET)
    return;
  memcpy (&address, place, sizeof address);
  memcpy (bytes, &address.sin_addr, sizeof bytes);

  g_autofree char *text = g_strdup_printf ("%d.%d.%d.%d", bytes[0], bytes[1], bytes[2], bytes[3]);
  g_strv_builder_add (list, text);
}

GStrv
dk_system_list_addresses (void)
{
  g_autoptr (GStrvBuilder) list = g_strv_builder_new ();
#ifdef G_OS_WIN32
  struct addrinfo *all = NULL;

  /* The empty name stands for this machine. Whoever asks has a socket, and so has started Winsock.
   */
  if (getaddrinfo ("", NULL, &(struct addrinfo){.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM},
                   &all) == 0) {
    for (const struct addrinfo *each = all; each != NULL; each = each->ai_next)
      add_address (list, each->ai_addr);
    freeaddrinfo (all);
  }
#else
  struct ifaddrs *all = NULL;

  if (getifaddrs (&all) == 0) {
    for (const struct ifaddrs *each = all; each != NULL; each = each->ifa_next)
      if (each->ifa_flags & IFF_RUNNING)
        add_address (list, each->ifa_addr);
    freeifaddrs (all);
  }
#endif
  return g_strv_builder_end (list);
}
