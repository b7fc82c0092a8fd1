#include "format/json/user-file.h"

#include "base/bounds.h"
#include "base/error.h"
#include "base/system.h"
#include "format/io/commit.h"
#include "format/io/disk.h"
#include "format/json/json-edit.h"
#include "format/json/json-read.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* Each failed try is another program's success. */
#define MAX_TRIES 1000

/* @bytes gets what was read. */
static JsonObject *
read_file (const char *path, int format, GBytes **bytes, GError **error)
{
  g_autofree char *real = dk_path_resolve (path);
  g_autofree char *folder = g_path_get_dirname (real);

  if (!dk_committed_read (folder, real, DK_MAX_JSON_BYTES, bytes, error))
    return NULL;
  if (*bytes == NULL)
    return json_object_new ();

  g_autoptr (JsonObject) object = dk_json_read_object (*bytes, path, error);
  if (object == NULL || !dk_json_check_format (object, format, path, error))
    return NULL;
  return g_steal_pointer (&object);
}

static gboolean
is_damage (const GError *error)
{
  return error->domain == DK_ERROR && error->code != DK_ERROR_NEWER_FORMAT;
}

/* Returns the new path, which no earlier damaged file has, or NULL. */
static char *
set_aside (const char *path)
{
  for (int n = 1;; n++) {
    g_autofree char *aside =
        n == 1 ? g_strconcat (path, ".damaged", NULL) : g_strdup_printf ("%s.damaged-%d", path, n);

    if (!g_file_test (aside, G_FILE_TEST_EXISTS))
      return dk_file_rename (path, aside) ? g_steal_pointer (&aside) : NULL;
  }
}

JsonObject *
dk_user_file_load (const char *path, int format, char **notice)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  JsonObject *object = read_file (path, format, &bytes, &error);

  if (object != NULL)
    return object;

  g_autofree char *aside = is_damage (error) ? set_aside (path) : NULL;
  if (notice != NULL && aside != NULL) {
    g_autofree char *name = g_filename_display_name (aside);

    *notice =
        g_strdup_printf (_ ("A damaged file was set aside as %s, and a new one started."), name);
  } else if (notice != NULL) {
    *notice = g_strdup (error->message);
  }
  return json_object_new ();
}

static GBytes *
print_file (JsonObject *object, int format)
{
  g_autoptr (JsonNode) root = dk_json_new_object ();

  json_object_set_int_member (json_node_get_object (root), "format", format);
  DK_JSON_FOREACH (object, member) {
    if (strcmp (member.name, "format") != 0)
      json_object_set_member (json_node_get_object (root), member.name,
                              json_node_copy (member.node));
  }
  return dk_json_print (root);
}

gboolean
dk_user_file_update (const char *path, int format, void (*edit) (JsonObject *object, gpointer data),
                     gpointer data, GError **error)
{
  for (int tries = 1;; tries++) {
    g_autoptr (GError) failure = NULL;
    g_autoptr (GBytes) seen = NULL;
    g_autoptr (JsonObject) object = read_file (path, format, &seen, &failure);
    g_autofree char *aside = object == NULL && is_damage (failure) ? set_aside (path) : NULL;

    if (object != NULL) {
      edit (object, data);
      g_autoptr (GBytes) bytes = print_file (object, format);
      if (dk_file_check_size (g_bytes_get_size (bytes), DK_MAX_JSON_BYTES, path, &failure) &&
          dk_file_save (path, seen, bytes, DK_SAVE_DEFAULT, &failure))
        return TRUE;
    }
    if (tries == MAX_TRIES || (aside == NULL && !dk_error_is_conflict (failure))) {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }
  }
}

typedef struct {
  JsonObject *before, *after;
} Difference;

static void
apply_difference (JsonObject *object, gpointer data)
{
  const Difference *difference = data;
  g_autoptr (GList) names = difference->before == NULL ? json_object_get_members (object) : NULL;

  for (GList *name = names; name != NULL; name = name->next)
    json_object_remove_member (object, name->data);
  DK_JSON_FOREACH (difference->after, member) {
    JsonNode *old = difference->before != NULL
                        ? json_object_get_member (difference->before, member.name)
                        : NULL;

    if (old == NULL || !json_node_equal (old, member.node) ||
        !json_object_has_member (object, member.name))
      json_object_set_member (object, member.name, json_node_copy (member.node));
  }
}

gboolean
dk_user_file_save (const char *path, int format, JsonObject *before, JsonObject *object,
                   GError **error)
{
  return dk_user_file_update (path, format, apply_difference, &(Difference){before, object}, error);
}
