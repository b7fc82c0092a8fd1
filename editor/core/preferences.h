/* What the editor remembers for its user. Several editors may run at once, so load, change and
 * save in one go rather than keep a copy. */
#pragma once

#include <json-glib/json-glib.h>

typedef enum {
  DK_THEME_SYSTEM,
  DK_THEME_LIGHT,
  DK_THEME_DARK,
} DkTheme;

typedef struct {
  GPtrArray *recent; /* of char *: paths that dk_ui_open_path () takes, newest first */
  int width, height, maximized;
  int palette_width, inspector_width, timeline_height;
  int show_inspector, show_timeline, show_grid;
  int theme;              /* a DkTheme */
  char *playtest_command; /* runs the user's own game; empty for ours */
  char *playtest_folder;  /* of that game; empty to find it */
  char *notice;           /* see dk_user_file_load (); may be NULL */
  JsonObject *stored;     /* as read, so that saving writes only what has changed */
} DkPreferences;

DkPreferences *dk_preferences_load (void);
gboolean dk_preferences_save (DkPreferences *preferences, GError **error);
void dk_preferences_free (DkPreferences *preferences);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkPreferences, dk_preferences_free)

/* Each loads, changes the recent list and saves. */
void dk_recent_add (const char *path);
void dk_recent_remove (const char *path);
