#include "make/generator.h"

#include "base/error.h"
#include "make/land.h"
#include "make/roster.h"

#include <glib/gi18n.h>

const DkChoice dk_sceneries[] = {
    {"park", N_ ("Park")},
    {"desert", N_ ("Desert")},
    {"beach", N_ ("Beach")},
    {"snow", N_ ("Snow")},
    {NULL},
};

static gboolean
check_options (DkGenerateOptions options, GError **error)
{
  if (MIN (options.width, options.height) < DK_GENERATE_MIN_SIDE ||
      MAX (options.width, options.height) > DK_GENERATE_MAX_SIDE) {
    g_set_error (error, DK_ERROR, DK_ERROR_LIMIT,
                 _ ("Each side of a generated level must be from %d to %d, but the size is %dx%d."),
                 DK_GENERATE_MIN_SIDE, DK_GENERATE_MAX_SIDE, options.width, options.height);
    return FALSE;
  }
  if (options.spawns < 1 || options.spawns > DK_GENERATE_MAX_SPAWNS) {
    g_set_error (error, DK_ERROR, DK_ERROR_LIMIT,
                 _ ("The number of spawn points must be from 1 to %d, but is %d."),
                 DK_GENERATE_MAX_SPAWNS, options.spawns);
    return FALSE;
  }
  return TRUE;
}

static DkLevel *
draft (DkGenerateOptions options)
{
  const DkTheme *theme = dk_theme_of (options.scenery);
  DkRandom random = dk_random_seeded (options.seed, 0);
  DkLevel *level =
      dk_land_make (options.seed, options.width, options.height, options.spawns, options.scenery);
  const char *title = theme->titles[dk_random_below (&random, G_N_ELEMENTS (theme->titles))];

  dk_level_set (level, DK_SECTION_LEVEL, NULL, "title", g_variant_new_string (_ (title)));
  dk_level_set_waves (level, dk_roster_defence (&random, DK_ROSTER_WAVES, options.spawns));
  return level;
}

DkLevel *
dk_generate (DkGenerateOptions options, const DkJob *job, GError **error)
{
  if (!check_options (options, error) ||
      g_cancellable_set_error_if_cancelled (job != NULL ? job->cancellable : NULL, error))
    return NULL;
  return draft (options);
}
