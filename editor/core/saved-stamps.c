#include "core/saved-stamps.h"

#include "base/error.h"
#include "base/paths.h"
#include "format/json/json-read.h"
#include "format/json/user-file.h"

#include <glib/gi18n.h>

#define FORMAT 1

static char *
file_path (void)
{
  return dk_user_path (g_get_user_data_dir (), "stamps.json", NULL);
}

static JsonObject *
stamps_in (JsonObject *root)
{
  JsonNode *node = json_object_get_member (root, "stamps");

  if (node == NULL || !JSON_NODE_HOLDS_OBJECT (node))
    json_object_set_object_member (root, "stamps", json_object_new ());
  return json_object_get_object_member (root, "stamps");
}

static void
free_saved (gpointer data)
{
  DkSavedStamp *saved = data;

  g_clear_pointer (&saved->stamp, dk_stamp_free);
  g_free (saved->name);
  g_free (saved);
}

GPtrArray *
dk_saved_stamps_load (char **notice)
{
  g_autofree char *path = file_path ();
  g_autoptr (JsonObject) root = dk_user_file_load (path, FORMAT, notice);
  GPtrArray *list = g_ptr_array_new_with_free_func (free_saved);

  DK_JSON_FOREACH (stamps_in (root), member) {
    const char *text = dk_json_get_string (member.node);
    gsize size = 0;
    guchar *data = g_base64_decode (text != NULL ? text : "", &size);
    g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);
    DkStamp *stamp = dk_stamp_from_bytes (bytes);

    if (stamp != NULL)
      g_ptr_array_add (
          list, g_memdup2 (&(DkSavedStamp){g_strdup (member.name), stamp}, sizeof (DkSavedStamp)));
  }
  return list;
}

static void
add (JsonObject *root, gpointer data)
{
  const char *const *name_and_text = data;
  g_autofree char *name = g_strdup (name_and_text[0]);

  for (int n = 2; json_object_has_member (stamps_in (root), name); n++) {
    g_free (name);
    name = g_strdup_printf ("%s %d", name_and_text[0], n);
  }
  json_object_set_string_member (stamps_in (root), name, name_and_text[1]);
}

gboolean
dk_saved_stamps_add (const char *name, const DkStamp *stamp, GError **error)
{
  if (MAX (stamp->map->width, stamp->map->height) > DK_MAX_SAVED_SIDE) {
    g_set_error (error, DK_ERROR, DK_ERROR_LIMIT, _ ("A saved stamp has at most %d cells a side."),
                 DK_MAX_SAVED_SIDE);
    return FALSE;
  }
  g_autofree char *path = file_path ();
  g_autoptr (GBytes) bytes = dk_stamp_to_bytes (stamp);
  g_autofree char *text =
      g_base64_encode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  return dk_user_file_update (path, FORMAT, add, (const char *[]){name, text}, error);
}

static void
drop (JsonObject *root, gpointer name)
{
  json_object_remove_member (stamps_in (root), name);
}

gboolean
dk_saved_stamps_remove (const char *name, GError **error)
{
  g_autofree char *path = file_path ();

  return dk_user_file_update (path, FORMAT, drop, (gpointer) name, error);
}
