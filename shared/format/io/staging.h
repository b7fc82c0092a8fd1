/* A new folder that appears whole or not at all: it is filled under a hidden name. */
#pragma once

#include <glib.h>

/* Makes the hidden folder in @parent. Unless it gets published, the caller removes it. */
char *dk_staging_begin (const char *parent, GError **error);

/* Renames @staged to @name, or to the first numbered name that is free. Returns the new path. */
char *dk_staging_publish (const char *staged, const char *name, GError **error);
