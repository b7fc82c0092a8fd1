#include "levels.h"

#include "support/support.h"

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
      dk_tune_draft (level, dk_difficulty_target (DK_DIFFICULTY_NORMAL), &(DkJob){0}, NULL);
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

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/tuner/reaches-the-grade-and-flattens-a-spike",
                   test_reaches_the_grade_and_flattens_a_spike);
  return g_test_run ();
}
