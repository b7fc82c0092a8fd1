/* Undo and redo. */
#include "editor/sketch.h"

#include "base/random.h"
#include "check/check.h"
#include "core/mend.h"
#include "make/template.h"

/* The bytes of the files that saving would write. */
static char *
saved_text (DkDocument *document)
{
  g_autofree char *folder = dk_test_path ("level");
  g_autoptr (DkLevelStore) store =
      dk_level_save_as (dk_document_get_level (document), dk_document_get_origin (document), folder,
                        DK_SAVE_FORCE | DK_SAVE_SCRATCH, NULL);
  GString *text = g_string_new (NULL);

  for (int file = 0; file < DK_N_FILES; file++) {
    g_autofree char *part = dk_test_read (dk_level_store_get_path (store, file));

    g_string_append (text, part);
  }
  return g_string_free (text, FALSE);
}

static DkCell
random_cell (DkRandom *random)
{
  return (DkCell){dk_random_between (random, -2, 20), dk_random_between (random, -2, 14)};
}

static void
random_stroke (DkPainter *painter, DkRandom *random)
{
  DkHeld held = dk_random_below (random, 3) == 0 ? dk_random_below (random, 8) : 0;

  dk_painter_set_options (painter, (DkPaintOptions){dk_random_below (random, DK_N_TOOLS),
                                                    dk_random_below (random, DK_N_LAYERS),
                                                    dk_random_between (random, 1, 3),
                                                    dk_random_below (random, 2),
                                                    dk_random_below (random, 2)});
  dk_painter_press (painter, random_cell (random), held);
  for (int moves = dk_random_below (random, 4); moves > 0; moves--)
    dk_painter_move (painter, random_cell (random), held);
  if (dk_random_below (random, 8) == 0)
    dk_painter_cancel (painter);
  dk_painter_release (painter);
}

static void
set_coins (DkDocument *document, int coins)
{
  dk_document_set_rule (document, dk_property_find (DK_SECTION_LEVEL, "coins"), NULL,
                        g_variant_new_double (coins));
}

static void
random_waves (DkDocument *document, DkRandom *random)
{
  DkWaves *waves = dk_waves_copy (dk_document_get_level (document)->waves);

  if (waves->len > 0 && dk_random_below (random, 2))
    g_array_remove_index (waves, dk_random_below (random, waves->len));
  else
    dk_wave_add_spawn (dk_waves_insert (waves, 0, NULL), dk_random_below (random, 9), 1, "Goblin");
  dk_document_set_waves (document, waves);
}

static void
random_edit (DkPainter *painter, DkRandom *random)
{
  DkDocument *document = dk_painter_get_document (painter);
  const GPtrArray *problems = dk_document_get_problems (document);

  switch (dk_random_below (random, 14)) {
  case 0:
    dk_document_set_map (document,
                         dk_map_resize (dk_document_get_level (document)->map,
                                        dk_random_between (random, 1, 20),
                                        dk_random_between (random, 1, 14), (DkCell){1, 2}));
    break;
  case 1:
    random_waves (document, random);
    break;
  case 2:
    dk_document_merge_next (document, painter);
    set_coins (document, dk_random_below (random, 500));
    break;
  case 3:
    dk_painter_transform (painter, dk_random_below (random, 4));
    break;
  case 4:
    dk_painter_delete (painter);
    break;
  case 5:
    if (problems->len > 0)
      dk_mend (document, problems->pdata[dk_random_below (random, problems->len)]);
    break;
  case 6:
    dk_document_undo (document);
    break;
  default:
    random_stroke (painter, random);
  }
}

static void
test_any_edits (void)
{
  for (int seed = 0; seed < 150; seed++) {
    DkRandom random = dk_random_seeded (seed, 0);
    g_autoptr (DkDocument) document =
        dk_document_new (dk_template_make ("two-routes", 18, 12, NULL), NULL, FALSE);
    g_autoptr (DkPainter) painter = dk_painter_new (document);
    g_autofree char *first = saved_text (document);
    int steps = 0;

    for (int i = 0; i < 60; i++)
      random_edit (painter, &random);

    g_autofree char *last = saved_text (document);
    for (; dk_document_can_undo (document); steps++)
      dk_document_undo (document);
    g_assert_false (dk_document_is_modified (document));

    g_autofree char *undone = saved_text (document);
    for (; steps > 0; steps--)
      dk_document_redo (document);

    g_autofree char *redone = saved_text (document);
    g_assert_cmpstr (undone, ==, first);
    g_assert_cmpstr (redone, ==, last);
  }
}

static char *
join_problems (const GPtrArray *problems)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < problems->len; i++) {
    g_autofree char *line = dk_problem_to_line (problems->pdata[i], "file");

    g_string_append_printf (text, "%s\n", line);
  }
  return g_string_free (text, FALSE);
}

static void
assert_problems_are_current (DkDocument *document, DkChange what, const DkRegion *region,
                             int *crowded)
{
  const DkLevel *level = dk_document_get_level (document);
  g_autoptr (DkRoutes) routes = dk_routes_trace (level->map, level->rules);
  g_autoptr (GPtrArray) fresh = dk_check_level (level, routes);
  g_autofree char *expected = join_problems (fresh);
  g_autofree char *found = join_problems (dk_document_get_problems (document));

  g_assert_cmpstr (found, ==, expected);
  *crowded += strstr (found, "more like this") != NULL;
}

static void
test_problems_follow_edits (void)
{
  int crowded = 0;

  for (int seed = 0; seed < 60; seed++) {
    DkRandom random = dk_random_seeded (seed, 1);
    g_autoptr (DkDocument) document =
        dk_document_new (dk_template_make ("two-routes", 18, 12, NULL), NULL, FALSE);
    g_autoptr (DkPainter) painter = dk_painter_new (document);

    g_signal_connect (document, "changed", G_CALLBACK (assert_problems_are_current), &crowded);
    for (int i = 0; i < 60; i++)
      random_edit (painter, &random);
  }
  g_assert_cmpint (crowded, >, 20);
}

static gint32
corner_of (const DkLevel *level)
{
  return dk_map_get (level->map, DK_LAYER_TERRAIN, (DkCell){9, 9});
}

/* Drafts, searches and play-tests work on such copies while editing goes on. */
static void
test_copies_stay_as_they_were (void)
{
  for (int side = 10; side <= 1000; side *= 100) {
    g_autoptr (DkDocument) document =
        dk_document_new (dk_level_new (dk_map_new (side, side)), NULL, FALSE);
    g_autoptr (DkLevel) before = dk_level_copy (dk_document_get_level (document));

    dk_document_begin (document);
    dk_document_set_cell (document, DK_LAYER_TERRAIN, (DkCell){9, 9}, 7);
    dk_document_end (document);

    g_autoptr (DkLevel) after = dk_level_copy (dk_document_get_level (document));
    dk_document_undo (document);
    g_assert_cmpint (corner_of (before), ==, 0);
    g_assert_cmpint (corner_of (after), ==, 7);
    g_assert_true (dk_map_equal (before->map, dk_document_get_level (document)->map));

    dk_map_set (before->map, DK_LAYER_FLAG, (DkCell){0, 0}, 3);
    g_assert_cmpuint (dk_document_get_routes (document)->routes->len, ==, 0);
  }
}

static void
test_saving_keeps_history (void)
{
  g_autofree char *path = dk_sketch_save ("1>H ...", "level");
  g_autoptr (DkDocument) document = dk_document_open (path, NULL, NULL, NULL);

  set_coins (document, 7);
  g_assert_true (dk_document_save (document, DK_SAVE_DEFAULT, NULL));
  g_assert_false (dk_document_is_modified (document));
  dk_document_undo (document);
  g_assert_true (dk_document_is_modified (document));
  g_assert_cmpint (dk_document_get_level (document)->rules->level.coins, ==, 100);
  dk_document_redo (document);
  g_assert_false (dk_document_is_modified (document));
}

static void
test_merging (void)
{
  g_autoptr (DkDocument) document = dk_document_new (dk_sketch_level ("."), NULL, FALSE);

  dk_document_begin (document);
  set_coins (document, 1);
  set_coins (document, 2);
  dk_document_end (document);
  set_coins (document, 2);
  dk_document_undo (document);
  g_assert_false (dk_document_can_undo (document));
  g_assert_cmpint (dk_document_get_level (document)->rules->level.coins, ==, 100);
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/history/any-edits", test_any_edits);
  g_test_add_func ("/history/problems-follow-edits", test_problems_follow_edits);
  g_test_add_func ("/history/copies-stay-as-they-were", test_copies_stay_as_they_were);
  g_test_add_func ("/history/saving-keeps-history", test_saving_keeps_history);
  g_test_add_func ("/history/merging", test_merging);
  return g_test_run ();
}
