/* Saving and exporting a tab's level. Whatever fails, the edits stay in the tab. */
#include "ui/window/level-tab-private.h"

#include "ui/widgets/file-chooser.h"
#include "ui/widgets/toasts.h"

#include "art/map-draw.h"
#include "base/error.h"
#include "base/names.h"
#include "core/preferences.h"
#include "format/io/disk.h"
#include "format/io/image.h"
#include "format/level/output.h"
#include "format/level/wave-table.h"

#include <glib/gi18n.h>

#define PICTURE_TILE_SIZE 48
#define PICTURE_SIDE 8192

static void choose_home (DkLevelTab *self);

static void
after_saving (DkLevelTab *self)
{
  if (self->closing)
    dk_tab_emit_agreed (DK_TAB (self));
}

static void
on_failure_answer (DkLevelTab *self, const char *id)
{
  if (g_str_equal (id, "save-as"))
    choose_home (self);
}

static void
report_failure (DkLevelTab *self, const char *heading, const GError *error, gboolean saving)
{
  g_autofree char *body =
      g_strdup_printf ("%s\n\n%s", error->message, _ ("Your changes are still in the editor."));

  dk_level_tab_ask (self, heading, saving ? body : error->message,
                    (const DkAnswer[]){{"close", _ ("_Close")},
                                       {saving ? "save-as" : NULL, _ ("Save _As…")},
                                       {NULL}},
                    on_failure_answer);
}

static void save_in_place (DkLevelTab *self, DkSaveFlags flags);

static void
on_conflict_answer (DkLevelTab *self, const char *id)
{
  if (g_str_equal (id, "overwrite"))
    save_in_place (self, DK_SAVE_FORCE);
  else
    on_failure_answer (self, id);
}

static void
save_in_place (DkLevelTab *self, DkSaveFlags flags)
{
  g_autoptr (GError) error = NULL;

  if (dk_document_save (self->document, flags, &error)) {
    after_saving (self);
  } else if (dk_error_is_conflict (error)) {
    dk_level_tab_ask (
        self, _ ("Overwrite Outside Changes?"),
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
write_home (DkLevelTab *self, const char *folder, DkSaveFlags flags, GError **error)
{
  if (!dk_document_save_as (self->document, folder, flags, error))
    return FALSE;
  dk_recent_add (dk_level_store_get_folder (dk_document_get_store (self->document)));
  after_saving (self);
  return TRUE;
}

void
dk_level_tab_tell_of_export (DkLevelTab *self, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);

  dk_ui_toast (dk_level_tab_inside (self), _ ("Exported “%s”"), name);
}

static gboolean
write_tiled (DkLevelTab *self, const char *path, DkSaveFlags flags, GError **error)
{
  g_autoptr (DkLevelStore) store =
      dk_level_save_as (dk_document_get_level (self->document),
                        dk_document_get_origin (self->document), path, flags, error);

  if (store != NULL)
    dk_level_tab_tell_of_export (self, path);
  return store != NULL;
}

static gboolean
write_picture (DkLevelTab *self, const char *path, DkSaveFlags flags, GError **error)
{
  const DkLevel *level = dk_document_get_level (self->document);
  int size = MIN (PICTURE_TILE_SIZE, PICTURE_SIDE / MAX (level->map->width, level->map->height));

  g_autoptr (GBytes) png = dk_map_to_png (level, size, NULL, error);

  if (png == NULL ||
      !dk_output_save (path, png, dk_image_is_png, dk_document_get_origin (self->document), error))
    return FALSE;
  dk_level_tab_tell_of_export (self, path);
  return TRUE;
}

static void write_to (DkLevelTab *self, DkLevelWriter write, const char *path, DkSaveFlags flags);

static void
on_replace_answer (DkLevelTab *self, const char *id)
{
  g_autofree char *path = g_steal_pointer (&self->subject);

  if (g_str_equal (id, "replace"))
    write_to (self, self->writer, path, DK_SAVE_FORCE);
}

static void
write_to (DkLevelTab *self, DkLevelWriter write, const char *path, DkSaveFlags flags)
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
  dk_level_tab_ask (self, _ ("Replace the Level?"), body,
                    (const DkAnswer[]){{"cancel", _ ("_Cancel")},
                                       {"replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE},
                                       {NULL}},
                    on_replace_answer);
  self->writer = write;
  g_free (self->subject);
  self->subject = g_strdup (path);
}

static gboolean
is_tiled (const char *path)
{
  return dk_path_has_extension (path, ".tmx") || dk_path_has_extension (path, ".tmj");
}

/* A level is a folder, so choosing one of its files means that folder. */
static void
on_folder_chosen (GtkWidget *tab, const char *path, gpointer write)
{
  gboolean is_file = dk_path_has_extension (path, ".csv") || dk_path_has_extension (path, ".json");
  g_autofree char *folder = is_file ? g_path_get_dirname (path) : g_strdup (path);

  write_to (DK_LEVEL_TAB (tab), is_tiled (path) ? write_tiled : write, folder, DK_SAVE_DEFAULT);
}

/* The chooser has asked about replacing the name that was typed, but not about a longer one. */
static void
on_tiled_chosen (GtkWidget *tab, const char *path, gpointer data)
{
  g_autofree char *whole = g_strconcat (path, is_tiled (path) ? "" : ".tmx", NULL);

  write_to (DK_LEVEL_TAB (tab), write_tiled, whole,
            is_tiled (path) ? DK_SAVE_FORCE : DK_SAVE_DEFAULT);
}

static void
on_picture_chosen (GtkWidget *tab, const char *path, gpointer data)
{
  write_to (DK_LEVEL_TAB (tab), write_picture, path, DK_SAVE_FORCE);
}

static char *
suggest_name (DkLevelTab *self, const char *suffix)
{
  g_autofree char *title = dk_document_dup_title (self->document);
  g_autofree char *name = dk_name_make_portable (title);

  return g_strconcat (name, suffix, NULL);
}

static void
choose_home (DkLevelTab *self)
{
  g_autofree char *name = suggest_name (self, "");

  dk_ui_choose_file (
      GTK_WIDGET (self),
      (DkFileRequest){_ ("Save the Level as a Folder"), GTK_FILE_CHOOSER_ACTION_SAVE, name},
      on_folder_chosen, write_home);
}

static void
save (DkLevelTab *self, gboolean closing)
{
  self->closing = closing;
  dk_level_tab_finish_edits (self);
  if (dk_document_get_store (self->document) != NULL)
    save_in_place (self, DK_SAVE_DEFAULT);
  else
    choose_home (self);
}

void
dk_level_tab_save (DkLevelTab *self)
{
  save (self, FALSE);
}

void
dk_level_tab_save_and_close (DkLevelTab *self)
{
  save (self, TRUE);
}

void
dk_level_tab_save_as (DkLevelTab *self)
{
  self->closing = FALSE;
  dk_level_tab_finish_edits (self);
  choose_home (self);
}

void
dk_level_tab_export_tiled (DkLevelTab *self)
{
  g_autofree char *name = suggest_name (self, ".tmx");

  dk_ui_choose_file (GTK_WIDGET (self),
                     (DkFileRequest){_ ("Export as Tiled Map"), GTK_FILE_CHOOSER_ACTION_SAVE, name,
                                     _ ("Tiled Maps"), "tmx tmj"},
                     on_tiled_chosen, NULL);
}

void
dk_level_tab_export_classic (DkLevelTab *self)
{
  dk_ui_choose_file (GTK_WIDGET (self),
                     (DkFileRequest){_ ("Choose the Classic Game’s Folder"),
                                     GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER},
                     on_folder_chosen, dk_level_tab_write_classic);
}

void
dk_level_tab_export_picture (DkLevelTab *self)
{
  g_autofree char *name = suggest_name (self, ".png");

  dk_ui_choose_file (GTK_WIDGET (self),
                     (DkFileRequest){_ ("Export as Picture"), GTK_FILE_CHOOSER_ACTION_SAVE, name,
                                     _ ("PNG Images"), "png"},
                     on_picture_chosen, NULL);
}

static void
on_table_named (GtkWidget *widget, const char *path, gpointer unused)
{
  DkLevelTab *self = DK_LEVEL_TAB (widget);
  g_autoptr (GError) error = NULL;

  if (self->document == NULL)
    return;
  if (dk_wave_table_save (dk_document_get_level (self->document)->waves, path,
                          dk_document_get_origin (self->document), &error))
    dk_level_tab_tell_of_export (self, path);
  else
    dk_level_tab_tell (self, _ ("Could Not Save the Waves"), error->message);
}

void
dk_level_tab_export_table (DkLevelTab *self)
{
  g_autofree char *name = suggest_name (self, "-waves.csv");

  dk_ui_choose_file (GTK_WIDGET (self),
                     (DkFileRequest){_ ("Export Waves"), GTK_FILE_CHOOSER_ACTION_SAVE, name,
                                     _ ("CSV Tables"), "csv"},
                     on_table_named, NULL);
}

static void
on_table_chosen (GtkWidget *widget, const char *path, gpointer unused)
{
  DkLevelTab *self = DK_LEVEL_TAB (widget);
  g_autoptr (GError) error = NULL;

  if (self->document == NULL)
    return;

  DkWaves *waves = dk_wave_table_load (path, dk_document_get_level (self->document)->waves, &error);
  if (waves == NULL) {
    dk_level_tab_tell (self, _ ("Could Not Import the Waves"), error->message);
  } else if (dk_waves_equal (waves, dk_document_get_level (self->document)->waves)) {
    g_array_unref (waves);
    dk_ui_toast (dk_level_tab_inside (self), "%s", _ ("The table has the same waves"));
  } else {
    dk_document_set_waves (self->document, waves);
    dk_ui_toast_undoable (dk_level_tab_inside (self), _ ("Waves imported"));
  }
}

void
dk_level_tab_import_table (DkLevelTab *self)
{
  dk_ui_choose_file (GTK_WIDGET (self),
                     (DkFileRequest){_ ("Import Waves"), GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
                                     _ ("CSV Tables"), "csv"},
                     on_table_chosen, NULL);
}
