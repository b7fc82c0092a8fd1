#include "core/tile-names.h"

#include <glib/gi18n.h>

static const struct {
  const char *name, *tiles;
} names[] = {
    {N_ ("Grass"), "0 2 16-17 25-27 50-52 360-361"},
    {N_ ("Paving"), "15 363"},
    {N_ ("Sand"), "6 350-355 389"},
    {N_ ("Desert"), "200-203 225-228 350-352 391 413-414"},
    {N_ ("Beach"), "206-209 353-355 385-390"},
    {N_ ("Snow"), "14 216 325-331 356-357 395-398"},
    {N_ ("Blight"), "213 358"},
    {N_ ("Ash"), "359"},
    {N_ ("Field"), "233-236 362 394 415"},
    {N_ ("Lava"), "364"},
    {N_ ("Pine"), "215-216 395-396"},
    {N_ ("Palm"), "206-209"},
    {N_ ("Stump"), "204-205 210-211 214 229 253 278 303 328"},
    {N_ ("Cactus"), "200-203 225-228"},
    {N_ ("Flowers"), "375-378 418"},
    {N_ ("Bush"), "379-380 409"},
    {N_ ("Mushrooms"), "399"},
    {N_ ("Pond"), "390 407-408"},
    {N_ ("Mine"), "191-193"},
    {N_ ("Crystal"), "398 400-401"},
    {N_ ("Castle"), "82-87 107-112 132-137 157-162 175-178"},
    {N_ ("Hut"), "28-29 53 80 91-93 169"},
    {N_ ("Chapel"), "147-149"},
    {N_ ("Barn"), "125 152-153"},
    {N_ ("Pen"), "126-128 151"},
    {N_ ("Market stall"), "113-115 138-140 163-165"},
    {N_ ("Windmill"), "116-118"},
    {N_ ("Forge"), "166-168"},
    {N_ ("Grave"), "263-266 288-291 412"},
    {N_ ("Sign"), "283-286 308-311 333-337"},
    {N_ ("Well"), "314-316 339-341 417"},
    {N_ ("Fence"), "381-383"},
    {N_ ("Park"), "384 411 416-418"},
    {N_ ("Boat"), "390"},
    {N_ ("Ruin"), "402-403"},
    {N_ ("Camp"), "392-393 404-406"},
};

gboolean
dk_tile_runs_next (const char **runs, int *first, int *last)
{
  const char *run = *runs + strspn (*runs, " ");
  char *end = NULL;

  *runs = run + strcspn (run, " ");
  *first = *last = (int) g_ascii_strtoll (run, &end, 10);
  if (*end == '-')
    *last = (int) g_ascii_strtoll (end + 1, NULL, 10);
  if (*run == '.')
    *first = *last = -1;
  return *run != '\0';
}

static gboolean
runs_contain (const char *runs, int tile)
{
  for (int first = 0, last = 0; dk_tile_runs_next (&runs, &first, &last);)
    if (tile >= first && tile <= last)
      return TRUE;
  return FALSE;
}

static void
add (GString *text, gboolean applies, const char *word)
{
  if (applies)
    g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", word);
}

char *
dk_tile_describe (const DkLevelRules *rules, gboolean built_in, int tile)
{
  GString *text = g_string_new (NULL);

  for (gsize i = 0; built_in && i < G_N_ELEMENTS (names); i++)
    add (text, runs_contain (names[i].tiles, tile), _ (names[i].name));
  add (text, dk_tiles_contain (rules->road_terrain, tile), _ ("Road"));
  add (text, dk_tiles_contain (rules->unbuildable_terrain, tile), _ ("Water"));
  add (text, dk_tiles_contain (rules->flat_decorations, tile), _ ("Flat"));
  add (text, dk_animations_find (rules->tile_animations, tile) != NULL, _ ("Animated"));
  DK_FOR_RECORDS (DkTerrainSet, set, rules->terrains) {
    const DkTerrainTile *entry = dk_terrain_set_find (set, tile);
    const DkTerrainMarks marks =
        entry != NULL ? dk_terrain_tile_marks (set, entry) : (DkTerrainMarks){0};

    for (int i = 0; entry != NULL && i < set->terrains.count; i++)
      add (text, memchr (marks.at, i + 1, DK_N_MARKS) != NULL,
           DK_RECORD (DkTerrainKind, set->terrains, i)->name);
  }
  return g_string_free (text, FALSE);
}
