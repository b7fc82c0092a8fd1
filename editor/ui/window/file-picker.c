#include "ui/window/file-picker.h"

#include "base/paths.h"
#include "base/system.h"
#include "format/io/disk.h"
#include "model/problem.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/resources.h"

#include <glib/gi18n.h>

typedef struct {
  GtkWindow *parent;
  DkFilesPicked picked;
  AdwComboRow *rows[DK_N_FILES];
  GPtrArray *paths[DK_N_FILES]; /* for each entry of a row; "" for none */
} Picker;

static void
picker_free (gpointer data)
{
  Picker *picker = data;

  for (int file = 0; file < DK_N_FILES; file++)
    g_ptr_array_unref (picker->paths[file]);
  g_free (picker);
}

static void
offer (Picker *picker, DkLevelFile file, const char *path, gboolean select)
{
  g_autofree char *name =
      *path != '\0' ? g_filename_display_basename (path) : g_strdup (_ ("None"));

  g_ptr_array_add (picker->paths[file], g_strdup (path));
  gtk_string_list_append (GTK_STRING_LIST (adw_combo_row_get_model (picker->rows[file])), name);
  if (select)
    adw_combo_row_set_selected (picker->rows[file], picker->paths[file]->len - 1);
}

static gboolean
is_likely (const char *name, DkLevelFile file)
{
  static const char *const patterns[DK_N_FILES] = {"map", "level|wave", "config|rule|setting"};

  return g_regex_match_simple (patterns[file], name, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static void
list_files (Picker *picker, DkLevelFile file, const char *path)
{
  g_autofree char *whole = dk_path_absolute (path, NULL);
  g_autofree char *folder =
      g_file_test (whole, G_FILE_TEST_IS_DIR) ? g_strdup (whole) : g_path_get_dirname (whole);
  g_autoptr (GPtrArray) names = dk_folder_list (folder);
  gboolean guessed = FALSE;

  if (file != DK_FILE_MAP)
    offer (picker, file, "", TRUE);
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *candidate = g_build_filename (folder, names->pdata[i], NULL);

    if (dk_path_has_extension (candidate, file == DK_FILE_MAP ? ".csv" : ".json")) {
      gboolean likely = is_likely (names->pdata[i], file);
      gboolean given = g_str_equal (candidate, whole) && (likely || file == DK_FILE_MAP);

      offer (picker, file, candidate, given || (likely && !guessed));
      guessed |= given || likely;
    }
  }
  if (picker->paths[file]->len == 0)
    offer (picker, file, whole, TRUE);
}

static void
on_other_chosen (GtkWidget *row, const char *path, gpointer data)
{
  Picker *picker = data;

  for (int file = 0; file < DK_N_FILES; file++)
    if (GTK_WIDGET (picker->rows[file]) == row)
      offer (picker, file, path, TRUE);
}

static void
on_browse (GtkWidget *button, Picker *picker)
{
  dk_ui_choose_file (gtk_widget_get_ancestor (button, ADW_TYPE_COMBO_ROW),
                     (DkFileRequest){_ ("Choose a File"), GTK_FILE_CHOOSER_ACTION_OPEN},
                     on_other_chosen, picker);
}

static const char *
chosen_path (Picker *picker, DkLevelFile file)
{
  return picker->paths[file]->pdata[adw_combo_row_get_selected (picker->rows[file])];
}

static void
on_open (Picker *picker)
{
  picker->picked (picker->parent, chosen_path (picker, DK_FILE_MAP),
                  chosen_path (picker, DK_FILE_WAVES), chosen_path (picker, DK_FILE_CONFIG));
}

void
dk_file_picker_present (GtkWindow *parent, const char *path, DkFilesPicked picked)
{
  static const char *const ids[DK_N_FILES][2] = {
      {"map", "other-map"}, {"waves", "other-waves"}, {"rules", "other-rules"}};
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (DK_RESOURCES "window/file-picker.ui");
  GtkWindow *dialog = dk_built (builder, "dialog");
  Picker *picker = g_new (Picker, 1);

  *picker = (Picker){parent, picked};
  g_object_set_data_full (G_OBJECT (dialog), "picker", picker, picker_free);
  for (int file = 0; file < DK_N_FILES; file++) {
    picker->paths[file] = g_ptr_array_new_with_free_func (g_free);
    picker->rows[file] = dk_built (builder, ids[file][0]);
    list_files (picker, file, path);
    g_signal_connect (dk_built (builder, ids[file][1]), "clicked", G_CALLBACK (on_browse), picker);
  }
  g_signal_connect_swapped (dialog, "response::open", G_CALLBACK (on_open), picker);
  gtk_window_set_transient_for (dialog, parent);
  dk_ui_present_dialog (dialog);
}
