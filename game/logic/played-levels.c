#include "logic/played-levels.h"

#include "base/paths.h"

#include <glib/gstdio.h>

static char *
folder_of (const DkPlan *plan)
{
  g_autofree char *name = g_strdup_printf ("%016" G_GINT64_MODIFIER "x", plan->level);

  return dk_user_path (g_get_user_data_dir (), "played", name, NULL);
}

gboolean
dk_played_level_keep (const DkStage *stage, const DkPlan *recording, GError **error)
{
  g_autofree char *folder = folder_of (recording), *parent = g_path_get_dirname (folder);
  g_autofree char *map = g_build_filename (folder, dk_level_file_name (DK_FILE_MAP), NULL);

  if (g_file_test (map, G_FILE_TEST_EXISTS))
    return TRUE;

  /* Its music can be a thousand times the size of the rest. */
  g_autoptr (DkLevel) level = dk_level_copy (stage->level);
  if (g_ptr_array_remove (level->assets,
                          (gpointer) dk_level_find_asset (level, level->rules->level.music)))
    dk_level_set (level, DK_SECTION_LEVEL, NULL, "music", g_variant_new_string ("battle"));
  dk_level_set (level, DK_SECTION_LEVEL, NULL, "title",
                g_variant_new_string (*level->rules->level.title != '\0' ? level->rules->level.title
                                                                         : stage->name));
  /* If this fails, so does the save, with a message. */
  g_mkdir_with_parents (parent, 0700);

  g_autoptr (DkLevelStore) store = dk_level_save_as (level, NULL, folder, 0, error);
  return store != NULL;
}

void
dk_played_level_restore (DkStage **stage, const DkPlan *plan)
{
  if (*stage != NULL)
    dk_stage_set_engine (*stage, plan->engine);
  if (!dk_plan_is_recording (plan) ||
      (*stage != NULL && dk_board_digest ((*stage)->board) == plan->level))
    return;

  g_autofree char *folder = folder_of (plan);
  DkStage *kept = dk_stage_open (folder, NULL, NULL, NULL);
  if (kept == NULL)
    return;
  dk_stage_set_engine (kept, plan->engine);
  if (*stage == NULL) {
    *stage = kept;
    return;
  }

  DkBoard *changed = (*stage)->board;
  (*stage)->board = kept->board;
  (*stage)->level = kept->level;
  kept->board = changed;
  dk_stage_unref (kept);
}
