/* Rules made at random from the property table, with every part in them. Whatever passes the check
 * must play to an end, the same each time, for players that have never seen it. */
#include "support/sketch.h"
#include "support/support.h"

#include "format/level/plan-csv.h"
#include "play/match/match.h"

#include <math.h>

#define KINDS 4
#define TICKS (150 * DK_TICKS_PER_SECOND)
#define OPENING (12 * DK_TICKS_PER_SECOND)

static const char *const names[KINDS] = {"a", "b", "c", "d"};

typedef struct {
  DkRandom random;
  int owner; /* Kinds name only later ones of their own section, or few rules would pass. */
  DkSection section;
} Inventor;

static GVariant *invent (Inventor *self, const DkProperty *property);

static int
below (Inventor *self, int bound)
{
  return dk_random_below (&self->random, bound);
}

static double
invent_number (Inventor *self, const DkProperty *property)
{
  const int roll = below (self, 12);
  const double number = roll == 0 ? property->min
                        : roll == 1
                            ? property->max
                            : dk_random_unit (&self->random) * 2 * MAX (1, property->fallback);

  if (g_str_equal (property->key, "point"))
    return 1;
  return CLAMP (property->type == DK_VALUE_NUMBER || property->type == DK_VALUE_BY_LEVEL
                    ? number
                    : round (MIN (number, 30)),
                property->min, property->max);
}

static const char *
invent_name (Inventor *self, const DkProperty *property)
{
  const int first = property->refers == self->section ? self->owner + 1 : 0;

  return first < KINDS                       ? names[first + below (self, KINDS - first)]
         : self->section == DK_SECTION_TOWER ? "archer"
                                             : "slim";
}

static GVariant *
invent_record (Inventor *self, const DkProperty *property)
{
  GVariantBuilder record = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);

  for (const DkProperty *field = property->fields; field->key != NULL; field++)
    g_variant_builder_add (&record, "{sv}", field->key, invent (self, field));
  return g_variant_builder_end (&record);
}

static GVariant *
invent_list (Inventor *self, const DkProperty *property)
{
  const gboolean records = property->type == DK_VALUE_RECORDS;
  GVariantBuilder list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE (records ? "aa{sv}" : "as"));

  for (int left = below (self, records && property->max == 1 ? 2 : 3); left > 0; left--)
    g_variant_builder_add_value (&list, records
                                            ? invent_record (self, property)
                                            : g_variant_new_string (invent_name (self, property)));
  return g_variant_builder_end (&list);
}

static GVariant *
invent (Inventor *self, const DkProperty *property)
{
  int count = 0;

  switch (property->type) {
  case DK_VALUE_NUMBER:
  case DK_VALUE_INTEGER:
  case DK_VALUE_TILE:
    return g_variant_new_double (invent_number (self, property));
  case DK_VALUE_BY_LEVEL:
    return g_variant_new_parsed ("[%d, %d]", invent_number (self, property),
                                 invent_number (self, property));
  case DK_VALUE_BOOLEAN:
    return g_variant_new_boolean (below (self, 4) == 0);
  case DK_VALUE_CHOICE:
    while (property->choices[count].key != NULL)
      count++;
    return g_variant_new_string (property->choices[below (self, count)].key);
  case DK_VALUE_KIND:
    return g_variant_new_string (invent_name (self, property));
  case DK_VALUE_KINDS:
  case DK_VALUE_RECORDS:
    return invent_list (self, property);
  case DK_VALUE_CELL:
    return g_variant_new ("(ii)", 2, 1);
  case DK_VALUE_REGION:
    return g_variant_new ("(iiii)", below (self, 8), below (self, 3), 3, 2);
  default:
    return dk_property_fallback (property);
  }
}

static DkLevel *
invent_level (guint32 seed)
{
  DkLevel *level = dk_sketch_level (
      "..........ooo..\n1>F>>>>>>>ooo>H\n..>>>>.>>^ooo..\n...............\n...............",
      "a b+1 c+1 d+1 a+1|d c+.2 b+.2 a+.2 d+.2", "{'level': {'coins': 500, 'home_hp': 1000}}");
  DkConfig *config = dk_config_copy (level->config);
  Inventor self = {dk_random_seeded (seed, 0)};

  dk_sketch_tunnel (level, (DkCell){5, 2}, (DkCell){7, 2}, 1);
  for (self.section = DK_SECTION_PLAYER; self.section < DK_N_SECTIONS; self.section++)
    for (self.owner = 0; self.owner < (dk_section_has_kinds (self.section) ? KINDS : 1);
         self.owner++) {
      const char *kind = dk_section_has_kinds (self.section) ? names[self.owner] : NULL;
      guint count = 0;
      const DkProperty *all = dk_properties (self.section, &count);

      for (const DkProperty *property = all; property < all + count; property++)
        if (kind != NULL ? property == all || below (&self, 2) == 0
                         : (property->flags & (DK_PROPERTY_PART | DK_PROPERTY_ON_PAGE)) != 0)
          dk_config_set (config, property, kind, invent (&self, property));
    }
  dk_level_set_config (level, config);
  return level;
}

static void
test_they_play_and_replay (void)
{
  const guint32 seeds = g_test_slow () ? 5000 : 60;
  guint32 played = 0;

  for (guint32 seed = 1; seed <= seeds; seed++) {
    g_autoptr (DkLevel) level = invent_level (seed);
    g_autoptr (DkBoard) board = dk_board_new (level, NULL);
    g_autoptr (DkPlan) plan = dk_plan_new ();

    if (board == NULL)
      continue;
    played++;
    g_test_message ("seed %u", seed);
    dk_plan_add (plan, (DkCommand){.action = DK_ACTION_DRAGON, .value = DK_DRAGON_AUTO});

    g_autoptr (DkMatch) match = dk_match_new (board, plan);
    /* Its thought takes far longer than the game, so it only opens most of them. */
    dk_match_set_auto_guardian (match, TRUE);
    dk_match_advance (match, OPENING);
    dk_match_set_auto_guardian (match, seed % 20 == 0);
    dk_match_advance (match, TICKS - OPENING);

    g_autoptr (DkPlan) recording = dk_match_dup_recording (match);
    g_autofree char *text = dk_plan_to_text (recording);
    g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
    g_autoptr (DkPlan) read = dk_plan_parse (bytes, "plan.csv", NULL);
    g_autoptr (DkMatch) replay = dk_match_new (board, read);
    dk_match_advance (replay, TICKS);
    g_assert_cmpstr (dk_match_get_departure (replay), ==, NULL);
    g_assert_cmpuint (dk_sim_hash (dk_match_get_sim (replay)), ==,
                      dk_sim_hash (dk_match_get_sim (match)));
    g_assert_cmpint (dk_sim_status (dk_match_get_sim (match))->enemies, >=, 0);
  }
  g_assert_cmpuint (played, >, seeds / 2);
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/invented-rules/they-play-and-replay", test_they_play_and_replay);
  return g_test_run ();
}
