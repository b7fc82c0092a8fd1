#include "ui/waves/harder-dialog.h"

#include "ui/waves/wave-edits.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/number.h"
#include "ui/widgets/resources.h"
#include "ui/widgets/shell.h"
#include "ui/widgets/wave-sums.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define USUAL_COUNT 4
#define MOST_WAVES 50

typedef struct {
  DkWaveEditor *editor;
  GtkWidget *count, *percent;
  GtkCheckButton *replace;
  DkChart *chart;
} Dialog;

static void
dialog_free (gpointer data)
{
  g_object_unref (((Dialog *) data)->editor);
  g_free (data);
}

static DkWaves *
make_waves (Dialog *self)
{
  DkWaves *waves = dk_wave_editor_copy_waves (self->editor);

  if (self->editor->wave >= 0)
    dk_waves_add_harder (waves, dk_document_get_level (self->editor->document), self->editor->wave,
                         (int) dk_number_get (self->count), (int) dk_number_get (self->percent),
                         gtk_check_button_get_active (self->replace));
  return waves;
}

static void
preview (Dialog *self)
{
  g_autoptr (DkWaves) waves = make_waves (self);
  g_autofree double *health =
      dk_waves_sum (waves, dk_document_get_level (self->editor->document), DK_SUM_HEALTH);

  dk_chart_set_values (self->chart, health, waves->len);
}

static void
on_number (gpointer user_data, double value, GtkWidget *field)
{
  preview (user_data);
}

static void
on_make (Dialog *self)
{
  dk_wave_editor_set_waves (self->editor, make_waves (self), self->editor->wave + 1);
}

void
dk_harder_dialog_show (GtkWidget *parent, DkWaveEditor *editor)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (DK_RESOURCES "waves/harder-dialog.ui");
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (gtk_builder_get_object (builder, "dialog"));
  Dialog *self = g_new (Dialog, 1);

  *self = (Dialog){g_object_ref (editor), GTK_WIDGET (gtk_builder_get_object (builder, "count")),
                   GTK_WIDGET (gtk_builder_get_object (builder, "percent")),
                   GTK_CHECK_BUTTON (gtk_builder_get_object (builder, "replace")),
                   DK_CHART (gtk_builder_get_object (builder, "chart"))};
  g_object_set_data_full (G_OBJECT (dialog), "dk-dialog", self, dialog_free);
  dk_number_bind (self->count, _ ("Waves to make"), (DkNumberRange){1, MOST_WAVES, 1, TRUE},
                  on_number, self);
  dk_number_bind (self->percent, _ ("Percent harder each"), (DkNumberRange){0, 200, 5, TRUE},
                  on_number, self);
  g_object_set (gtk_editable_get_delegate (GTK_EDITABLE (self->count)), "activates-default", TRUE,
                NULL);
  g_object_set (gtk_editable_get_delegate (GTK_EDITABLE (self->percent)), "activates-default", TRUE,
                NULL);
  dk_number_show (self->count, USUAL_COUNT);
  dk_number_show (self->percent, DK_USUAL_HARDER);
  gtk_widget_set_visible (GTK_WIDGET (self->replace),
                          editor->wave + 1 <
                              (int) dk_document_get_level (editor->document)->waves->len);
  g_signal_connect_swapped (self->replace, "toggled", G_CALLBACK (preview), self);
  g_signal_connect_swapped (dialog, "response::make", G_CALLBACK (on_make), self);
  preview (self);
  adw_message_dialog_format_heading (dialog, _ ("More Waves Like Wave %d"), editor->wave + 1);
  gtk_window_set_transient_for (GTK_WINDOW (dialog), dk_ui_get_window (parent));
  dk_ui_present_dialog (GTK_WINDOW (dialog));
}
