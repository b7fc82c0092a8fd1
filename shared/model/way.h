/* Ways: what a cell's number on the direction layer means, beyond the four arrows.
 * In memory that number also carries a fork's shares or a tunnel's far end, so that they follow
 * their cell through every edit. Files hold the bare code, and list the rest in config.json. */
#pragma once

#include "model/map.h"

enum {
  DK_WAY_CROSSING = 5,
  DK_WAY_TUNNEL = 6,
  DK_WAY_OPEN = 7,
  DK_WAY_FORK = 16,        /* plus two or more DkExits */
  DK_WAY_PACKED = 1 << 30, /* from here on a number has details; no file holds one so large */
};

#define DK_WAY_CODES 32
#define DK_MAX_SHARE 1000
#define DK_TUNNEL_SECONDS 1.0

/* A set of directions. */
typedef guint DkExits;

#define DK_EXIT(direction) (1U << ((direction) -1))
#define DK_ALL_EXITS 15U
#define DK_FOR_DIRECTIONS(way)                                                                     \
  for (DkDirection way = DK_DIRECTION_UP; (way) <= DK_DIRECTION_RIGHT; (way)++)
#define DK_FOR_EXITS(way, exits)                                                                   \
  DK_FOR_DIRECTIONS (way)                                                                          \
    if (((exits) &DK_EXIT (way)) != 0)

typedef struct {
  gint32 code;
  double shares[DK_DIRECTION_RIGHT + 1]; /* of a fork, by direction; 0 closes an exit */
  DkCell leap;                           /* from a tunnel's mouth to its far cell; 0, 0 for none */
  double seconds;                        /* in a tunnel */
} DkWay;

/* The number that map.csv holds for @value. */
static inline gint32
dk_way_code (gint32 value)
{
  return value >= DK_WAY_PACKED ? value % DK_WAY_CODES : value;
}

static inline gint32
dk_map_get_code (const DkMap *map, DkCell cell)
{
  return dk_way_code (dk_map_get (map, DK_LAYER_DIRECTION, cell));
}

static inline gboolean
dk_way_is_fork (gint32 code)
{
  return ((guint32) code - DK_WAY_FORK < 16) & ((code & DK_ALL_EXITS & (code - 1)) != 0);
}

/* Whether enemies can follow @code. Without branches, so that counting vectorises. */
static inline gboolean
dk_way_is_known (gint32 code)
{
  return ((guint32) code - 1 < DK_WAY_OPEN) | dk_way_is_fork (code);
}

/* The exits that are drawn on an arrow or a fork, closed ones too. */
static inline DkExits
dk_way_exits (gint32 code)
{
  if (dk_direction_is_arrow (code))
    return DK_EXIT (code);
  return dk_way_is_fork (code) ? (DkExits) code - DK_WAY_FORK : 0;
}

/* None, an arrow or a fork. */
gint32 dk_way_of_exits (DkExits exits);

/* Those of @value's exits that are not closed. */
DkExits dk_way_open_exits (gint32 value);

DkWay dk_way_unpack (gint32 value);
/* Equal ways give equal numbers, which hold for the life of the process. */
gint32 dk_way_pack (DkWay way);

/* @value on a piece of map that is turned so that (1, 0) goes to @across and (0, 1) to @down. */
gint32 dk_way_turn (gint32 value, DkCell across, DkCell down);

/* A copy of @map with bare codes. */
DkMap *dk_map_copy_bare (const DkMap *map);
