#include "ui/file-picker.h"

#include "base/paths.h"
#include "format/disk.h"
#include "ui/services.h"
#include "ui/tooltip.h"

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
  g_autofree char *whole = g_canonicalize_filename (path, NULL);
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
  const char *titles[DK_N_FILES] = {_ ("Map"), _ ("Waves"), _ ("Rules")};
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (parent, _ ("Which Files Make Up the Level?"),
                              _ ("Saving writes back to the files that you pick here.")));
  GtkWidget *group = adw_preferences_group_new ();
  Picker *picker = g_new (Picker, 1);

  *picker = (Picker){parent, picked};
  g_object_set_data_full (G_OBJECT (dialog), "picker", picker, picker_free);
  for (int file = 0; file < DK_N_FILES; file++) {
    g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
    GtkWidget *browse = g_object_new (GTK_TYPE_BUTTON, "icon-name", "document-open-symbolic",
                                      "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);

    picker->paths[file] = g_ptr_array_new_with_free_func (g_free);
    picker->rows[file] =
        g_object_new (ADW_TYPE_COMBO_ROW, "title", titles[file], "model", names, NULL);
    list_files (picker, file, path);
    dk_ui_name_control (browse, _ ("Choose a File"));
    g_signal_connect (browse, "clicked", G_CALLBACK (on_browse), picker);
    adw_action_row_add_suffix (ADW_ACTION_ROW (picker->rows[file]), browse);
    adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), GTK_WIDGET (picker->rows[file]));
  }
  adw_message_dialog_set_extra_child (dialog, group);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "open", _ ("_Open"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "open", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "open");
  g_signal_connect_swapped (dialog, "response::open", G_CALLBACK (on_open), picker);
  dk_ui_present_dialog (GTK_WINDOW (dialog));
}
