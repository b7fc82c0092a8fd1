/* Shorthand for the rows of property tables. Private to this folder.
 * A row is: key and type, flags, minimum, maximum, fallback, label, help, choices. */
#pragma once

#include "model/property.h"

#include <glib/gi18n.h>

/* The bounds keep every product in the simulation inside its integers. */
#define MAX_AMOUNT 1e7
#define MAX_REACH 100
#define MAX_SECONDS 86400
#define MAX_SPEED 50
#define MAX_FACTOR 10
#define MAX_PARTS 8

#define FIELD(section, owner, field, type)                                                         \
  DK_SECTION_##section, #field, DK_VALUE_##type, G_STRUCT_OFFSET (owner, field)
/* A field of a record. */
#define MEMBER(owner, field, type) FIELD (LEVEL, owner, field, type)

#define OF(section) .refers = DK_SECTION_##section
#define EACH(Type, table) .fields = (table), .size = sizeof (Type)
