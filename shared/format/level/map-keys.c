#include "format/level/map-keys.h"

#include "model/record.h"
#include "model/way.h"

static const DkProperty *
property_of (const char *key)
{
  return dk_property_find (DK_SECTION_LEVEL, key);
}

static GVariant *
get (const DkConfig *config, const char *key)
{
  return dk_config_get (config, property_of (key), NULL);
}

static void
mark_cells (GVariant *cells, DkMap *map, gint32 mark)
{
  gsize count = 0;
  const DkCell *list =
      cells != NULL ? g_variant_get_fixed_array (cells, &count, sizeof (DkCell)) : NULL;

  for (gsize i = 0; i < count; i++)
    if (dk_map_contains (map, list[i]))
      dk_map_set (map, DK_LAYER_NO_BUILD, list[i], mark);
}

static DkCell
get_cell (GVariant *record, const char *key)
{
  DkCell cell = {-1, -1};

  g_variant_lookup (record, key, "(ii)", &cell.x, &cell.y);
  return cell;
}

/* FALSE for a number that is out of range. */
static gboolean
get_number (GVariant *record, const DkProperty *owner, const char *key, double *number)
{
  const DkProperty *field = dk_record_find_field (owner, key);

  return record == NULL || !g_variant_lookup (record, key, "d", number) ||
         (*number >= field->min && *number <= field->max);
}

/* One of the two lists of records. */
typedef struct {
  const char *key, *place;
  gboolean (*is_one) (gint32 code);
  gboolean (*read) (GVariant *record, DkWay *way);
  /* Sets the members other than the place. */
  void (*write) (GVariant **record, DkWay way, DkCell cell);
} List;

static void
set_member (GVariant **record, const char *key, GVariant *value)
{
  g_autoptr (GVariant) old = *record;

  *record = g_variant_ref_sink (dk_record_with (old, key, value));
}

static gboolean
read_fork (GVariant *record, DkWay *way)
{
  g_autoptr (GVariant) shares = g_variant_lookup_value (record, "shares", NULL);

  DK_FOR_DIRECTIONS (exit)
    if (!get_number (shares, dk_record_find_field (property_of ("forks"), "shares"),
                     dk_directions[exit].key, &way->shares[exit]))
      return FALSE;
  return TRUE;
}

static void
write_fork (GVariant **record, DkWay way, DkCell cell)
{
  g_autoptr (GVariant) shares = g_variant_lookup_value (*record, "shares", NULL);

  DK_FOR_DIRECTIONS (exit)
    set_member (&shares, dk_directions[exit].key,
                dk_way_exits (way.code) & DK_EXIT (exit) ? g_variant_new_double (way.shares[exit])
                                                         : NULL);
  set_member (record, "shares", shares);
}

static gboolean
is_tunnel (gint32 code)
{
  return code == DK_WAY_TUNNEL;
}

static gboolean
read_tunnel (GVariant *record, DkWay *way)
{
  const DkCell from = get_cell (record, "from"), to = get_cell (record, "to");
  const int far = 1 << 20;

  way->leap = (DkCell){CLAMP (to.x, -far, far) - from.x, CLAMP (to.y, -far, far) - from.y};
  return get_number (record, property_of ("tunnels"), "seconds", &way->seconds);
}

static void
write_tunnel (GVariant **record, DkWay way, DkCell cell)
{
  set_member (record, "to", g_variant_new ("(ii)", cell.x + way.leap.x, cell.y + way.leap.y));
  set_member (record, "seconds", g_variant_new_double (way.seconds));
}

static const List lists[] = {
    {"forks", "at", dk_way_is_fork, read_fork, write_fork},
    {"tunnels", "from", is_tunnel, read_tunnel, write_tunnel},
};

/* The records of @list in @config, in an array that frees them. */
static GPtrArray *
list_records (const List *list, const DkConfig *config)
{
  GPtrArray *records = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);
  GVariant *value = get (config, list->key);

  for (gsize i = 0; value != NULL && i < g_variant_n_children (value); i++)
    g_ptr_array_add (records, g_variant_get_child_value (value, i));
  return records;
}

static void
set_records (const List *list, DkConfig *config, const GPtrArray *records)
{
  dk_config_set (config, property_of (list->key), NULL,
                 records->len > 0
                     ? g_variant_new_array (NULL, (GVariant **) records->pdata, records->len)
                     : NULL);
}

static void
take_records (const List *list, DkConfig *config, DkMap *map)
{
  g_autoptr (GPtrArray) records = list_records (list, config);
  g_autoptr (GPtrArray) left = g_ptr_array_new ();

  for (guint i = 0; i < records->len; i++) {
    const DkCell cell = get_cell (records->pdata[i], list->place);
    const gint32 value =
        dk_map_contains (map, cell) ? dk_map_get (map, DK_LAYER_DIRECTION, cell) : 0;
    DkWay way = dk_way_unpack (value);

    if (list->is_one (value) && list->read (records->pdata[i], &way))
      dk_map_set (map, DK_LAYER_DIRECTION, cell, dk_way_pack (way));
    else
      g_ptr_array_add (left, records->pdata[i]);
  }
  set_records (list, config, left);
}

void
dk_map_keys_take (DkConfig *config, DkMap *map)
{
  mark_cells (get (config, "sites"), map, DK_BUILD_PAD);
  mark_cells (get (config, "no_build"), map, DK_BUILD_NEVER);
  dk_config_set (config, property_of ("no_build"), NULL, NULL);
  if (get (config, "sites") != NULL && dk_map_has_pads (map))
    dk_config_set (config, property_of ("sites"), NULL, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    take_records (&lists[i], config, map);
}

static void
put_cells (DkConfig *config, const DkMap *map, const char *key, gint32 mark)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (DkCell));

  for (int index = 0; index < map->width * map->height; index++)
    if (map->layers[DK_LAYER_NO_BUILD][index] == mark)
      g_array_append_vals (cells, (DkCell[]){dk_map_cell (map, index)}, 1);
  if (cells->len > 0)
    dk_config_set (config, property_of (key), NULL,
                   g_variant_new_fixed_array (G_VARIANT_TYPE ("(ii)"), cells->data, cells->len,
                                              sizeof (DkCell)));
}

/* A record starts as @old's for the same cell, so that its unknown keys stay. */
static void
put_records (const List *list, DkConfig *config, const DkMap *map, const DkConfig *old)
{
  g_autoptr (GPtrArray) records = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);
  g_autoptr (GPtrArray) former = list_records (list, old);
  g_autoptr (GHashTable) by_cell = g_hash_table_new (NULL, NULL);
  const gint32 *values = map->layers[DK_LAYER_DIRECTION];

  for (guint i = 0; i < former->len; i++)
    if (dk_map_contains (map, get_cell (former->pdata[i], list->place)))
      g_hash_table_insert (
          by_cell, GINT_TO_POINTER (dk_map_index (map, get_cell (former->pdata[i], list->place))),
          former->pdata[i]);
  for (int index = 0; index < map->width * map->height; index++) {
    if (values[index] < DK_WAY_PACKED || !list->is_one (dk_way_code (values[index])))
      continue;

    const DkCell cell = dk_map_cell (map, index);
    GVariant *record =
        g_variant_ref_sink (dk_record_with (g_hash_table_lookup (by_cell, GINT_TO_POINTER (index)),
                                            list->place, g_variant_new ("(ii)", cell.x, cell.y)));
    list->write (&record, dk_way_unpack (values[index]), cell);
    g_ptr_array_add (records, record);
  }
  g_ptr_array_extend_and_steal (records, list_records (list, config));
  set_records (list, config, records);
}

static void
put_all (DkConfig *config, const DkMap *map, const DkConfig *old)
{
  put_cells (config, map, "no_build", DK_BUILD_NEVER);
  put_cells (config, map, "sites", DK_BUILD_PAD);
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    put_records (&lists[i], config, map, old);
}

void
dk_map_keys_put (DkConfig *config, const DkMap *map, const DkConfig *old)
{
  static const char *const keys[] = {"no_build", "sites", "forks", "tunnels"};
  gboolean had_any = FALSE;

  put_all (config, map, old);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    had_any |= get (old, keys[i]) != NULL;
  if (!had_any)
    return;

  /* What @old would come out as, had nothing been edited. */
  g_autoptr (DkConfig) same = dk_config_copy (old);
  g_autoptr (DkMap) before = dk_map_copy_bare (map);
  memset (dk_map_edit (before, DK_LAYER_NO_BUILD), 0, sizeof (gint32) * map->width * map->height);
  dk_map_keys_take (same, before);
  put_all (same, before, old);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    GVariant *now = get (config, keys[i]), *then = get (same, keys[i]);

    if (now == NULL || then == NULL ? now == then : g_variant_equal (now, then))
      dk_config_set (config, property_of (keys[i]), NULL, get (old, keys[i]));
  }
}
