#include "model/way.h"

#include <string.h>

static GMutex lock;
static GPtrArray *known;    /* of DkWay */
static GHashTable *numbers; /* from those to their packed numbers */

static DkWay
plain (gint32 code)
{
  return (DkWay){.code = code, .shares = {0, 1, 1, 1, 1}, .seconds = DK_TUNNEL_SECONDS};
}

static guint
hash_way (gconstpointer key)
{
  const DkWay *way = key;
  guint hash =
      (way->code * 8191U + way->leap.x) * 8191U + way->leap.y + g_double_hash (&way->seconds);

  DK_FOR_DIRECTIONS (exit)
    hash = hash * 31 + (guint) (way->shares[exit] * 1000);
  return hash;
}

static gboolean
ways_equal (gconstpointer a, gconstpointer b)
{
  const DkWay *one = a, *other = b;

  DK_FOR_DIRECTIONS (exit)
    if (one->shares[exit] != other->shares[exit])
      return FALSE;
  return one->code == other->code && dk_cell_equal (one->leap, other->leap) &&
         one->seconds == other->seconds;
}

gint32
dk_way_pack (DkWay way)
{
  const DkWay bare = plain (way.code);
  DkWay kept = bare;

  if (way.code == DK_WAY_TUNNEL) {
    kept.leap = way.leap;
    kept.seconds = way.seconds;
  }
  DK_FOR_EXITS (exit, dk_way_is_fork (way.code) ? dk_way_exits (way.code) : 0)
    kept.shares[exit] = way.shares[exit];
  if (ways_equal (&kept, &bare))
    return way.code;

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  if (known == NULL) {
    known = g_ptr_array_new ();
    numbers = g_hash_table_new (hash_way, ways_equal);
  }
  if (!g_hash_table_contains (numbers, &kept)) {
    const gint32 number = DK_WAY_PACKED + (gint32) known->len * DK_WAY_CODES + way.code;

    g_ptr_array_add (known, g_memdup2 (&kept, sizeof kept));
    g_hash_table_insert (numbers, known->pdata[known->len - 1], GINT_TO_POINTER (number));
  }
  return GPOINTER_TO_INT (g_hash_table_lookup (numbers, &kept));
}

DkWay
dk_way_unpack (gint32 value)
{
  if (value < DK_WAY_PACKED)
    return plain (value);

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  return *(const DkWay *) known->pdata[(value - DK_WAY_PACKED) / DK_WAY_CODES];
}

gint32
dk_way_of_exits (DkExits exits)
{
  if ((exits & (exits - 1)) != 0)
    return DK_WAY_FORK + (gint32) exits;
  return g_bit_nth_lsf (exits, -1) + 1;
}

DkExits
dk_way_open_exits (gint32 value)
{
  const DkWay way = dk_way_unpack (value);
  DkExits open = 0;

  DK_FOR_EXITS (exit, dk_way_exits (way.code))
    open |= way.shares[exit] > 0 ? DK_EXIT (exit) : 0;
  return open;
}

static DkCell
turn (DkCell vector, DkCell across, DkCell down)
{
  return (DkCell){vector.x * across.x + vector.y * down.x, vector.x * across.y + vector.y * down.y};
}

gint32
dk_way_turn (gint32 value, DkCell across, DkCell down)
{
  const DkWay old = dk_way_unpack (value);
  DkWay way = old;
  DkExits exits = 0;

  DK_FOR_EXITS (exit, dk_way_exits (old.code)) {
    const DkCell step = turn (dk_cell_step ((DkCell){0, 0}, exit), across, down);
    const DkDirection turned = dk_direction_of (step.x, step.y);

    exits |= dk_way_exits (turned);
    way.shares[turned] = old.shares[exit];
  }
  if (exits != 0)
    way.code = dk_way_of_exits (exits);
  way.leap = turn (old.leap, across, down);
  return dk_way_pack (way);
}

DkMap *
dk_map_copy_bare (const DkMap *map)
{
  DkMap *bare = dk_map_copy (map);
  const gint32 *values = map->layers[DK_LAYER_DIRECTION];

  for (int i = 0; i < map->width * map->height; i++)
    if (G_UNLIKELY (values[i] >= DK_WAY_PACKED))
      dk_map_edit (bare, DK_LAYER_DIRECTION)[i] = dk_way_code (values[i]);
  return bare;
}
