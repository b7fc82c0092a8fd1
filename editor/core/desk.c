#include "core/desk.h"

#include "base/paths.h"
#include "core/drafts.h"
#include "format/json/json-read.h"
#include "format/json/user-file.h"
#include "model/config-json.h"

#include <glib/gstdio.h>

#define FORMAT 1

static const struct {
  const char *key;
  gsize offset;
} members[] = {
    {"path", offsetof (DkPlace, path)},
    {"waves", offsetof (DkPlace, waves)},
    {"config", offsetof (DkPlace, config)},
    {"draft", offsetof (DkPlace, draft)},
};

void
dk_place_free (DkPlace *place)
{
  for (gsize i = 0; i < G_N_ELEMENTS (members); i++)
    g_free (G_STRUCT_MEMBER (char *, place, members[i].offset));
  g_free (place);
}

static void
window_clear (gpointer window)
{
  g_ptr_array_unref (((DkDeskWindow *) window)->places);
}

GArray *
dk_desk_new (void)
{
  GArray *desk = g_array_new (FALSE, FALSE, sizeof (DkDeskWindow));

  g_array_set_clear_func (desk, window_clear);
  return desk;
}

DkDeskWindow *
dk_desk_add_window (GArray *desk)
{
  const DkDeskWindow window = {g_ptr_array_new_with_free_func ((GDestroyNotify) dk_place_free)};

  g_array_append_val (desk, window);
  return &g_array_index (desk, DkDeskWindow, desk->len - 1);
}

/* The path of the desk's file, or NULL if another editor has it. The lock is kept for good. */
static char *
claim (void)
{
  static int lock = -1;
  g_autofree char *folder = dk_user_path (g_get_user_state_dir (), "desk", NULL);

  if (lock < 0)
    lock = dk_draft_lock (folder, NULL);
  return lock >= 0 ? g_build_filename (folder, "tabs.json", NULL) : NULL;
}

/* Paths are stored as URIs, since they need not be UTF-8. */
static DkPlace *
read_place (JsonObject *object)
{
  DkPlace *place = g_new0 (DkPlace, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (members); i++) {
    const char *uri = dk_json_get_string (json_object_get_member (object, members[i].key));

    if (uri != NULL)
      G_STRUCT_MEMBER (char *, place, members[i].offset) =
          *uri != '\0' ? dk_path_from_uri (uri) : g_strdup ("");
  }
  return place;
}

static JsonObject *
write_place (const DkPlace *place)
{
  JsonObject *object = json_object_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (members); i++) {
    const char *path = G_STRUCT_MEMBER (const char *, place, members[i].offset);
    g_autofree char *uri =
        path != NULL && *path != '\0' ? g_filename_to_uri (path, NULL, NULL) : NULL;

    if (path != NULL)
      json_object_set_string_member (object, members[i].key, uri != NULL ? uri : "");
  }
  return object;
}

GArray *
dk_desk_take (void)
{
  GArray *desk = dk_desk_new ();
  g_autofree char *path = claim ();
  g_autoptr (JsonObject) stored =
      path != NULL ? dk_user_file_load (path, FORMAT, NULL) : json_object_new ();
  g_autoptr (GPtrArray) windows = dk_json_list_objects (stored, "windows");

  for (guint w = 0; w < windows->len; w++) {
    g_autoptr (GPtrArray) tabs = dk_json_list_objects (windows->pdata[w], "tabs");
    DkDeskWindow *window = dk_desk_add_window (desk);
    double selected = 0;

    dk_json_get_number (json_object_get_member (windows->pdata[w], "selected"), &selected);
    window->selected = CLAMP (selected, 0, tabs->len);
    for (guint i = 0; i < tabs->len; i++)
      g_ptr_array_add (window->places, read_place (tabs->pdata[i]));
  }
  if (windows->len > 0)
    g_remove (path);
  return desk;
}

void
dk_desk_save (const GArray *desk)
{
  g_autofree char *path = claim ();
  g_autoptr (JsonObject) stored = json_object_new ();
  JsonArray *windows = json_array_new ();

  json_object_set_array_member (stored, "windows", windows);
  for (guint w = 0; w < desk->len; w++) {
    const DkDeskWindow *window = &g_array_index (desk, DkDeskWindow, w);
    JsonObject *object = json_object_new ();
    JsonArray *tabs = json_array_new ();

    for (guint i = 0; i < window->places->len; i++)
      json_array_add_object_element (tabs, write_place (window->places->pdata[i]));
    json_object_set_int_member (object, "selected", window->selected);
    json_object_set_array_member (object, "tabs", tabs);
    json_array_add_object_element (windows, object);
  }
  /* The levels and drafts are safe without it, so a failure is not worth an interruption. */
  if (path != NULL)
    dk_user_file_save (path, FORMAT, NULL, stored, NULL);
}
