#include "core/preferences.h"

#include "base/paths.h"
#include "base/system.h"
#include "format/json/user-file.h"

#define FORMAT 1
#define MAX_RECENT 24

static const struct {
  const char *key;
  gsize offset;
  int fallback, min, max;
} numbers[] = {
    {"width", offsetof (DkPreferences, width), 1360, 640, 16384},
    {"height", offsetof (DkPreferences, height), 860, 480, 16384},
    {"maximized", offsetof (DkPreferences, maximized), 0, 0, 1},
    {"palette_width", offsetof (DkPreferences, palette_width), 236, 0, 4096},
    {"inspector_width", offsetof (DkPreferences, inspector_width), 236, 0, 4096},
    {"timeline_height", offsetof (DkPreferences, timeline_height), 220, 0, 4096},
    {"show_inspector", offsetof (DkPreferences, show_inspector), 1, 0, 1},
    {"show_timeline", offsetof (DkPreferences, show_timeline), 1, 0, 1},
    {"show_grid", offsetof (DkPreferences, show_grid), 1, 0, 1},
    {"theme", offsetof (DkPreferences, theme), DK_THEME_SYSTEM, DK_THEME_SYSTEM, DK_THEME_DARK},
};

static const struct {
  const char *key;
  gsize offset;
} texts[] = {
    {"playtest_command", offsetof (DkPreferences, playtest_command)},
    {"playtest_folder", offsetof (DkPreferences, playtest_folder)},
};

static char *
file_path (void)
{
  return dk_user_path (g_get_user_config_dir (), "editor.json", NULL);
}

static gboolean
holds (JsonNode *node, GType type)
{
  return node != NULL && json_node_get_value_type (node) == type;
}

/* The list holds URIs, since a path need not be UTF-8. */
static GPtrArray *
read_recent (JsonNode *list)
{
  GPtrArray *recent = g_ptr_array_new_with_free_func (g_free);
  JsonArray *array = holds (list, JSON_TYPE_ARRAY) ? json_node_get_array (list) : NULL;

  for (guint i = 0; array != NULL && i < json_array_get_length (array); i++) {
    JsonNode *entry = json_array_get_element (array, i);
    char *path =
        holds (entry, G_TYPE_STRING) ? dk_path_from_uri (json_node_get_string (entry)) : NULL;

    if (path != NULL)
      g_ptr_array_add (recent, path);
  }
  return recent;
}

DkPreferences *
dk_preferences_load (void)
{
  DkPreferences *preferences = g_new0 (DkPreferences, 1);
  g_autofree char *path = file_path ();
  JsonObject *stored = dk_user_file_load (path, FORMAT, &preferences->notice);

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++) {
    JsonNode *node = json_object_get_member (stored, numbers[i].key);
    gint64 value = holds (node, G_TYPE_INT64) ? json_node_get_int (node) : numbers[i].fallback;

    G_STRUCT_MEMBER (int, preferences, numbers[i].offset) =
        CLAMP (value, numbers[i].min, numbers[i].max);
  }
  preferences->recent = read_recent (json_object_get_member (stored, "recent"));
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    JsonNode *node = json_object_get_member (stored, texts[i].key);

    G_STRUCT_MEMBER (char *, preferences, texts[i].offset) =
        g_strdup (holds (node, G_TYPE_STRING) ? json_node_get_string (node) : "");
  }
  preferences->stored = stored;
  return preferences;
}

gboolean
dk_preferences_save (DkPreferences *preferences, GError **error)
{
  g_autofree char *path = file_path ();
  g_autoptr (JsonObject) stored = json_object_new ();
  JsonArray *recent = json_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    json_object_set_int_member (stored, numbers[i].key,
                                G_STRUCT_MEMBER (int, preferences, numbers[i].offset));
  for (guint i = 0; i < MIN (preferences->recent->len, MAX_RECENT); i++) {
    g_autofree char *uri = g_filename_to_uri (preferences->recent->pdata[i], NULL, NULL);

    if (uri != NULL)
      json_array_add_string_element (recent, uri);
  }
  json_object_set_array_member (stored, "recent", recent);
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    json_object_set_string_member (stored, texts[i].key,
                                   G_STRUCT_MEMBER (char *, preferences, texts[i].offset));
  return dk_user_file_save (path, FORMAT, preferences->stored, stored, error);
}

void
dk_preferences_free (DkPreferences *preferences)
{
  g_ptr_array_unref (preferences->recent);
  g_free (preferences->playtest_command);
  g_free (preferences->playtest_folder);
  g_free (preferences->notice);
  json_object_unref (preferences->stored);
  g_free (preferences);
}

static void
change_recent (const char *given, gboolean keep)
{
  g_autofree char *path = dk_path_absolute (given, NULL);
  g_autoptr (DkPreferences) preferences = dk_preferences_load ();
  guint index = 0;

  if (g_ptr_array_find_with_equal_func (preferences->recent, path, g_str_equal, &index)) {
    if (keep && index == 0)
      return;
    g_ptr_array_remove_index (preferences->recent, index);
  }
  if (keep)
    g_ptr_array_insert (preferences->recent, 0, g_strdup (path));
  /* The list is a convenience: failing to store it should not interrupt opening a level. */
  dk_preferences_save (preferences, NULL);
}

void
dk_recent_add (const char *path)
{
  change_recent (path, TRUE);
}

void
dk_recent_remove (const char *path)
{
  change_recent (path, FALSE);
}
