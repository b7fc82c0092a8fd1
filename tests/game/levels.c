#include "game/levels.h"

#define GRASS "0,0,0,0,0,0,0,0,0,0\n"
#define EAST "3\\-1\\4,"
#define WEST "360\\-1\\3,"
#define WAVE                                                                                       \
  "{\"interval\": 5, \"rewards\": 20, \"spawn_list\": [{}, {\"interval\": 1}, {\"interval\": 1}]}"

static void
write_in (const char *folder, const char *file, const char *text)
{
  g_autofree char *name = g_build_filename (folder, file, NULL);

  g_free (dk_test_write (name, text));
}

char *
dk_test_write_level (const char *name, const char *level_keys)
{
  g_autofree char *config = g_strdup_printf (
      "{\"enemy\": {\"slim\": {\"hp\": 20, \"speed\": 2, \"damage\": 2}}, \"level\": {%s}}",
      level_keys);

  write_in (name, "map.csv",
            GRASS GRASS "3\\-1\\4\\1," EAST EAST EAST EAST EAST EAST EAST EAST
                        "3\\-1\\0\\0\n" GRASS GRASS);
  write_in (name, "level.json", "[" WAVE "," WAVE "]");
  write_in (name, "config.json", config);
  return dk_test_path (name);
}

char *
dk_test_write_campaign (const char *name, const char *keys)
{
  static const char *const levels[][2] = {
      {"one", "\"title\": \"One\""},
      {"two", "\"title\": \"Two\", \"description\": \"The second.\""},
      {"forever", "\"endless\": true"},
  };
  g_autofree char *text =
      g_strdup_printf ("{\"format\": 1, \"title\": \"Trial\", \"levels\": [\"one\", \"two\"], "
                       "\"endless\": \"forever\", \"ending\": \"All is well.\"%s%s}",
                       *keys != '\0' ? ", " : "", keys);

  for (guint i = 0; i < G_N_ELEMENTS (levels); i++) {
    g_autofree char *folder = g_build_filename (name, levels[i][0], NULL);

    g_free (dk_test_write_level (folder, levels[i][1]));
  }
  write_in (name, "campaign.json", text);
  return dk_test_path (name);
}

char *
dk_test_write_garden (const char *name)
{
  write_in (name, "map.csv",
            "0\\-1\\0\\0," WEST WEST WEST WEST WEST WEST WEST WEST WEST "0\\-1\\3\\1\n");
  write_in (name, "level.json", "[{\"interval\": 20, \"spawn_list\": [{\"enemy\": \"walker\"}]}]");
  write_in (name, "config.json", "{\"level\": {\"mode\": \"garden\"}}");
  return dk_test_path (name);
}

DkSession *
dk_test_open_session (const char *folder)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DkStage) stage = dk_stage_open (folder, NULL, NULL, &error);

  g_assert_no_error (error);
  return dk_session_new_fresh (stage, DK_SETUP_DEFAULT);
}
