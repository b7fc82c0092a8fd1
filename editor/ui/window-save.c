/* Saving and exporting a window's level. Whatever fails, the edits stay in the window. */
#include "ui/window-private.h"

#include "art/map-draw.h"
#include "base/error.h"
#include "core/preferences.h"
#include "format/classic.h"
#include "format/disk.h"
#include "format/image.h"
#include "format/output.h"

#include <glib/gi18n.h>

#define PICTURE_TILE_SIZE 48
#define PICTURE_SIDE 8192

typedef gboolean (*Writer) (DkWindow *self, const char *path, DkSaveFlags flags, GError **error);

static void choose_home (DkWindow *self);

static void
after_saving (DkWindow *self)
{
  if (self->leaving)
    dk_window_go (self);
}

static void
on_failure_answer (DkWindow *self, const char *id)
{
  if (g_str_equal (id, "save-as"))
    choose_home (self);
}

static void
report_failure (DkWindow *self, const char *heading, const GError *error, gboolean saving)
{
  g_autofree char *body =
      g_strdup_printf ("%s\n\n%s", error->message, _ ("Your changes are still in the editor."));

  dk_window_ask (self, heading, saving ? body : error->message,
                 (const DkAnswer[]){
                     {"close", _ ("_Close")}, {saving ? "save-as" : NULL, _ ("Save _As…")}, {NULL}},
                 on_failure_answer);
}

static void save_in_place (DkWindow *self, DkSaveFlags flags);

static void
on_conflict_answer (DkWindow *self, const char *id)
{
  if (g_str_equal (id, "overwrite"))
    save_in_place (self, DK_SAVE_FORCE);
  else
    on_failure_answer (self, id);
}

static void
save_in_place (DkWindow *self, DkSaveFlags flags)
{
  g_autoptr (GError) error = NULL;

  if (dk_document_save (self->document, flags, &error)) {
    after_saving (self);
  } else if (dk_error_is_conflict (error)) {
    dk_window_ask (self, _ ("Overwrite Outside Changes?"),
                   _ ("Another program changed this level’s files. Saving here replaces them, and "
                      "keeps copies whose names end in “~”."),
                   (const DkAnswer[]){{"cancel", _ ("_Cancel")},
                                      {"overwrite", _ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE},
                                      {"save-as", _ ("Save _As…")},
                                      {NULL}},
                   on_conflict_answer);
  } else {
    report_failure (self, _ ("Could Not Save the Level"), error, TRUE);
  }
}

static gboolean
write_home (DkWindow *self, const char *folder, DkSaveFlags flags, GError **error)
{
  if (!dk_document_save_as (self->document, folder, flags, error))
    return FALSE;
  dk_recent_add (dk_level_store_get_folder (dk_document_get_store (self->document)));
  after_saving (self);
  return TRUE;
}

static void
tell_of_export (DkWindow *self, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);

  dk_ui_toast (GTK_WIDGET (self), _ ("Exported “%s”"), name);
}

static gboolean
write_tiled (DkWindow *self, const char *path, DkSaveFlags flags, GError **error)
{
  g_autoptr (DkLevelStore) store =
      dk_level_save_as (dk_document_get_level (self->document),
                        dk_document_get_origin (self->document), path, flags, error);

  if (store != NULL)
    tell_of_export (self, path);
  return store != NULL;
}

static gboolean
write_classic (DkWindow *self, const char *folder, DkSaveFlags flags, GError **error)
{
  const DkLevel *level = dk_document_get_level (self->document);
  g_autoptr (GPtrArray) problems = dk_problems_new ();
  g_autoptr (GString) text = g_string_new (NULL);

  if (!dk_classic_export (level, dk_document_get_origin (self->document), folder, flags, error))
    return FALSE;
  dk_classic_check_export (level, problems);
  for (guint i = 0; i < problems->len; i++) {
    const char *message = ((DkProblem *) problems->pdata[i])->message;

    if (strstr (text->str, message) == NULL)
      g_string_append_printf (text, "%s%s", i > 0 ? "\n\n" : "", message);
  }
  if (problems->len > 0)
    dk_window_ask (self, _ ("Exported, With Differences"), text->str,
                   (const DkAnswer[]){{"close", _ ("_Close")}, {NULL}}, NULL);
  else
    tell_of_export (self, folder);
  return TRUE;
}

static gboolean
write_picture (DkWindow *self, const char *path, DkSaveFlags flags, GError **error)
{
  const DkLevel *level = dk_document_get_level (self->document);
  int size = MIN (PICTURE_TILE_SIZE, PICTURE_SIDE / MAX (level->map->width, level->map->height));

  g_autoptr (GBytes) png = dk_map_to_png (level, size, NULL, error);

  if (png == NULL ||
      !dk_output_save (path, png, dk_image_is_png, dk_document_get_origin (self->document), error))
    return FALSE;
  tell_of_export (self, path);
  return TRUE;
}

static void write_to (DkWindow *self, Writer write, const char *path, DkSaveFlags flags);

static void
on_replace_answer (DkWindow *self, const char *id)
{
  g_autofree char *path = g_object_steal_data (G_OBJECT (self), "path");

  if (g_str_equal (id, "replace"))
    write_to (self, g_object_get_data (G_OBJECT (self), "writer"), path, DK_SAVE_FORCE);
}

static void
write_to (DkWindow *self, Writer write, const char *path, DkSaveFlags flags)
{
  g_autoptr (GError) error = NULL;

  if (self->document == NULL || write (self, path, flags, &error))
    return;
  if (!g_error_matches (error, DK_ERROR, DK_ERROR_EXISTS)) {
    report_failure (self,
                    write == write_home ? _ ("Could Not Save the Level")
                                        : _ ("Could Not Export the Level"),
                    error, write == write_home);
    return;
  }

  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *body = g_strdup_printf (_ ("“%s” already holds a level. Replacing it keeps "
                                              "copies of its files, whose names end in “~”."),
                                           name);
  dk_window_ask (self, _ ("Replace the Level?"), body,
                 (const DkAnswer[]){{"cancel", _ ("_Cancel")},
                                    {"replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE},
                                    {NULL}},
                 on_replace_answer);
  g_object_set_data (G_OBJECT (self), "writer", write);
  g_object_set_data_full (G_OBJECT (self), "path", g_strdup (path), g_free);
}

static gboolean
is_tiled (const char *path)
{
  return dk_path_has_extension (path, ".tmx") || dk_path_has_extension (path, ".tmj");
}

/* A level is a folder, so choosing one of its files means that folder. */
static void
on_folder_chosen (GtkWidget *window, const char *path, gpointer write)
{
  gboolean is_file = dk_path_has_extension (path, ".csv") || dk_path_has_extension (path, ".json");
  g_autofree char *folder = is_file ? g_path_get_dirname (path) : g_strdup (path);

  write_to (DK_WINDOW (window), is_tiled (path) ? write_tiled : write, folder, DK_SAVE_DEFAULT);
}

/* The chooser has asked about replacing the name that was typed, but not about a longer one. */
static void
on_tiled_chosen (GtkWidget *window, const char *path, gpointer data)
{
  g_autofree char *whole = g_strconcat (path, is_tiled (path) ? "" : ".tmx", NULL);

  write_to (DK_WINDOW (window), write_tiled, whole,
            is_tiled (path) ? DK_SAVE_FORCE : DK_SAVE_DEFAULT);
}

static void
on_picture_chosen (GtkWidget *window, const char *path, gpointer data)
{
  write_to (DK_WINDOW (window), write_picture, path, DK_SAVE_FORCE);
}

static char *
suggest_name (DkWindow *self, const char *suffix)
{
  g_autofree char *title = dk_document_dup_title (self->document);

  return g_strconcat (g_strdelimit (title, "/", '-'), suffix, NULL);
}

static void
choose_home (DkWindow *self)
{
  g_autofree char *name = suggest_name (self, "");

  dk_ui_choose_file (
      GTK_WIDGET (self),
      (DkFileRequest){_ ("Save the Level as a Folder"), GTK_FILE_CHOOSER_ACTION_SAVE, name},
      on_folder_chosen, write_home);
}

void
dk_window_save (DkWindow *self, gboolean leaving)
{
  self->leaving = leaving;
  dk_window_finish_edits (self);
  if (dk_document_get_store (self->document) != NULL)
    save_in_place (self, DK_SAVE_DEFAULT);
  else
    choose_home (self);
}

static void
save (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  dk_window_save (window, FALSE);
}

static void
save_as (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  DK_WINDOW (window)->leaving = FALSE;
  dk_window_finish_edits (window);
  choose_home (window);
}

static void
export_tiled (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autofree char *name = suggest_name (window, ".tmx");

  dk_ui_choose_file (window,
                     (DkFileRequest){_ ("Export as Tiled Map"), GTK_FILE_CHOOSER_ACTION_SAVE, name,
                                     _ ("Tiled Maps"), "tmx tmj"},
                     on_tiled_chosen, NULL);
}

static void
export_classic (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  dk_ui_choose_file (window,
                     (DkFileRequest){_ ("Choose the Classic Game’s Folder"),
                                     GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER},
                     on_folder_chosen, write_classic);
}

static void
export_picture (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autofree char *name = suggest_name (window, ".png");

  dk_ui_choose_file (window,
                     (DkFileRequest){_ ("Export as Picture"), GTK_FILE_CHOOSER_ACTION_SAVE, name,
                                     _ ("PNG Images"), "png"},
                     on_picture_chosen, NULL);
}

void
dk_window_add_save_actions (DkWindow *self)
{
  static const GActionEntry actions[] = {
      {"save", save},
      {"save-as", save_as},
      {"export-tiled", export_tiled},
      {"export-classic", export_classic},
      {"export-picture", export_picture},
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
