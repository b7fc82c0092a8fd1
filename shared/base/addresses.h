#pragma once

#include <glib.h>

/* This machine's own IPv4 addresses, as text. Finding them sends nothing. */
GStrv dk_system_list_addresses (void);
