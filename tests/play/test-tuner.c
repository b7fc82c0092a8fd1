#include "levels.h"

#include "support/support.h"

#include "base/error.h"
#include "play/solver/demand.h"
#include "play/solver/tuner.h"

static char *
list_first_appearances (const DkWave *wave)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < wave->spawns->len; i++) {
    g_autofree char *entry =
        g_strdup_printf ("[%s@%d]", dk_wave_spawn (wave, i)->enemy, dk_wave_spawn (wave, i)->point);

    if (strstr (list->str, entry) == NULL)
      g_string_append (list, entry);
  }
  return g_string_free (list, FALSE);
}

static void
test_reaches_the_grade_and_flattens_a_spike (void)
{
  g_autoptr (DkLevel) level = bends_level (1, NULL);

  dk_waves_get (level->waves, 3)->hp_scale = 30;

  g_autoptr (DkTuning) tuning =
      dk_tune (level, (DkTuneOptions){dk_difficulty_target (DK_DIFFICULTY_NORMAL), .draft = TRUE},
               &(DkJob){0}, NULL);
  g_assert_cmpint (tuning->before, >, 100);
  g_assert_cmpint (dk_difficulty_grade (tuning->after), ==, DK_DIFFICULTY_NORMAL);
  g_assert_cmpfloat (dk_waves_get (tuning->waves, 3)->hp_scale, <,
                     8 * dk_waves_get (tuning->waves, 1)->hp_scale);
  g_assert_cmpuint (tuning->waves->len, ==, level->waves->len);
  for (guint w = 0; w < level->waves->len; w++) {
    g_autofree char *before = list_first_appearances (dk_waves_get (level->waves, w));
    g_autofree char *after = list_first_appearances (dk_waves_get (tuning->waves, w));

    g_assert_cmpstr (before, ==, after);
  }
}

static int
count_of (const DkWave *wave, const char *enemy)
{
  int count = 0;

  for (guint i = 0; i < wave->spawns->len; i++)
    count += g_str_equal (dk_wave_spawn (wave, i)->enemy, enemy);
  return count;
}

static void
test_a_change_keeps_bounds_bosses_and_locks (void)
{
  static const double factors[] = {0.01, 0.5, 2, 100};

  for (guint i = 0; i < G_N_ELEMENTS (factors); i++) {
    g_autoptr (DkLevel) level = bends_level (1, "{'enemy': {'ogre': {'hp': 900, 'boss': true}}}");
    DkWave *wave = dk_waves_get (level->waves, 3), *held = dk_waves_get (level->waves, 1);

    for (int n = 0; n < 3; n++) {
      dk_wave_add_spawn (wave, 1, 1, "ogre");
      dk_wave_add_spawn (held, 1, 1, "Goblin");
      dk_wave_spawn (held, held->spawns->len - 1)->locked = TRUE;
    }
    dk_waves_get (level->waves, 2)->locked = TRUE;
    for (guint w = 0; w < level->waves->len; w++)
      dk_demand_change (level, w, (DkDemand){factors[i]});
    g_assert_cmpint (count_of (wave, "ogre"), ==, 3);
    g_assert_cmpint (ABS (count_of (wave, "Slim") - 10), <=, 3);
    g_assert_cmpint (count_of (wave, "Slim"), !=, 10);
    g_assert_cmpint (count_of (held, "Goblin"), ==, 3);
    g_assert_cmpfloat (held->hp_scale, ==, 1);
    g_assert_cmpfloat (dk_waves_get (level->waves, 2)->hp_scale, ==, 1);
    g_assert_cmpuint (dk_waves_get (level->waves, 2)->spawns->len, ==, 7);
  }
}

static void
test_it_asks_before_it_adds_a_crowd (void)
{
  g_autoptr (DkLevel) level =
      dk_sketch_level ("1>>>>>>>H\n.........", "Slim+1 Slim+1 Slim+1", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (dk_tune (level, (DkTuneOptions){67}, &(DkJob){0}, &error));
  g_assert_error (error, DK_ERROR, DK_ERROR_TOO_FEW);

  g_autoptr (DkTuning) tuning = dk_tune (level, (DkTuneOptions){67, TRUE, TRUE}, &(DkJob){0}, NULL);
  g_assert_cmpint (ABS (tuning->after - 67), <=, DK_TUNE_WITHIN);
}

static void
test_classic_waves_keep_their_health (void)
{
  g_autoptr (DkLevel) level = bends_level (1, NULL);

  dk_level_make_classic (level);

  const DkWave *wave = dk_waves_get (level->waves, 1);
  const double health = dk_level_wave_health (level, wave),
               reward = dk_waves_get (level->waves, 0)->rewards;
  dk_demand_change (level, 1, (DkDemand){4});
  g_assert_cmpfloat (wave->hp_scale, ==, 1);
  g_assert_cmpfloat (dk_level_wave_health (level, wave), >, 2.5 * health);
  g_assert_cmpfloat (dk_waves_get (level->waves, 0)->rewards, <, reward);
}

/* A whole group of healers at once would leap over every difficulty in between. */
static void
test_classic_waves_change_kind_by_degrees (void)
{
  int healers = 0, steps = 0;

  for (int percent = 100; percent <= 4000; percent += 10) {
    g_autoptr (DkLevel) level = dk_sketch_level ("1>>>>>>>H\n.........", "Goblin+1", NULL);
    DkWave *wave = dk_waves_get (level->waves, 0);

    for (int n = 1; n < 20; n++)
      dk_wave_add_spawn (wave, 1, 1, "Goblin");
    dk_level_make_classic (level);
    dk_demand_change (level, 0, (DkDemand){percent / 100.0});

    const int now = count_of (wave, "goblin_priest");
    g_assert_cmpint (ABS (now - healers), <=, 3);
    steps += now != healers;
    healers = now;
  }
  g_assert_cmpint (healers, >=, 20);
  g_assert_cmpint (steps, >=, 20);
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/tuner/reaches-the-grade-and-flattens-a-spike",
                   test_reaches_the_grade_and_flattens_a_spike);
  g_test_add_func ("/tuner/a-change-keeps-bounds-bosses-and-locks",
                   test_a_change_keeps_bounds_bosses_and_locks);
  g_test_add_func ("/tuner/it-asks-before-it-adds-a-crowd", test_it_asks_before_it_adds_a_crowd);
  g_test_add_func ("/tuner/classic-waves-keep-their-health", test_classic_waves_keep_their_health);
  g_test_add_func ("/tuner/classic-waves-change-kind-by-degrees",
                   test_classic_waves_change_kind_by_degrees);
  return g_test_run ();
}
