#include "ui/launcher/curve-view.h"

#include "play/solver/tuner.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/resources.h"
#include "ui/widgets/toasts.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

/* Past this a level is simply lost, and its bar would dwarf the others. */
#define TALLEST 120

#define DK_TYPE_CURVE_VIEW (dk_curve_view_get_type ())
G_DECLARE_FINAL_TYPE (DkCurveView, dk_curve_view, DK, CURVE_VIEW, GtkBox)

struct _DkCurveView {
  GtkBox parent_instance;

  DkCurve *curve;
  DkChart *chart;
  GtkWidget *controls, *apply;
  GtkSpinButton *first, *last;
  GtkLabel *status;
};

G_DEFINE_FINAL_TYPE (DkCurveView, dk_curve_view, GTK_TYPE_BOX)

static void
refresh (DkCurveView *self)
{
  const guint count = dk_curve_get_count (self->curve);
  const gboolean tuning = dk_curve_is_tuning (self->curve);
  g_autofree double *now = g_new0 (double, count + 1), *tuned = g_new0 (double, count + 1);
  g_autoptr (GString) status = g_string_new (tuning ? _ ("Tuning…") : NULL);
  gboolean any = FALSE;

  for (guint i = 0; i < count; i++) {
    const char *failure = dk_curve_get_failure (self->curve, i);

    now[i] = fmin (fmax (dk_curve_get_difficulty (self->curve, i), 0), TALLEST);
    tuned[i] = dk_curve_get_tuned (self->curve, i);
    any |= tuned[i] > 0;
    if (failure == NULL)
      continue;
    g_string_append (status, status->len > 0 ? "\n" : "");
    g_string_append_printf (status, _ ("Level %d: %s"), (int) i + 1, failure);
  }
  dk_chart_set_earlier (self->chart, now, any ? count : 0);
  dk_chart_set_values (self->chart, any ? tuned : now, count);
  gtk_label_set_text (self->status, status->str);
  gtk_widget_set_sensitive (self->apply, any && !tuning);
  gtk_widget_set_visible (GTK_WIDGET (self), count > 1);
}

static void
on_tune (DkCurveView *self)
{
  dk_curve_tune (self->curve, gtk_spin_button_get_value_as_int (self->first),
                 gtk_spin_button_get_value_as_int (self->last));
}

static gboolean
save (DkCurveView *self, gboolean undo)
{
  g_autoptr (GError) error = NULL;

  if (!dk_curve_apply (self->curve, undo, &error))
    dk_ui_show_error (GTK_WIDGET (self), _ ("Could Not Save the Waves"), error);
  return error == NULL;
}

static void
on_undo (DkCurveView *self)
{
  save (self, TRUE);
}

static void
on_apply (DkCurveView *self)
{
  if (!save (self, FALSE))
    return;

  AdwToast *toast = dk_ui_undo_toast_new (_ ("Waves tuned"), G_CALLBACK (on_undo), self);
  adw_toast_set_timeout (toast, 0);
  dk_ui_add_toast (GTK_WIDGET (self), toast);
}

static void
dk_curve_view_finalize (GObject *object)
{
  g_object_unref (DK_CURVE_VIEW (object)->curve);
  G_OBJECT_CLASS (dk_curve_view_parent_class)->finalize (object);
}

static void
dk_curve_view_class_init (DkCurveViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dk_curve_view_finalize;
  dk_pages_init ();
  g_type_ensure (DK_TYPE_CHART);
  gtk_widget_class_set_template_from_resource (widget_class, DK_RESOURCES "launcher/curve-view.ui");
  gtk_widget_class_bind_template_child (widget_class, DkCurveView, chart);
  gtk_widget_class_bind_template_child (widget_class, DkCurveView, controls);
  gtk_widget_class_bind_template_child (widget_class, DkCurveView, apply);
  gtk_widget_class_bind_template_child (widget_class, DkCurveView, first);
  gtk_widget_class_bind_template_child (widget_class, DkCurveView, last);
  gtk_widget_class_bind_template_child (widget_class, DkCurveView, status);
  gtk_widget_class_bind_template_callback (widget_class, on_tune);
  gtk_widget_class_bind_template_callback (widget_class, on_apply);
}

static void
dk_curve_view_init (DkCurveView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->first, DK_TUNE_LOWEST, DK_TUNE_HIGHEST);
  gtk_spin_button_set_range (self->last, DK_TUNE_LOWEST, DK_TUNE_HIGHEST);
  gtk_spin_button_set_increments (self->first, 5, 10);
  gtk_spin_button_set_increments (self->last, 5, 10);
  gtk_spin_button_set_value (self->first, dk_difficulty_target (DK_DIFFICULTY_EASY));
  gtk_spin_button_set_value (self->last, dk_difficulty_target (DK_DIFFICULTY_HARD));
}

GtkWidget *
dk_curve_view_new (DkCurve *curve, gboolean editable)
{
  DkCurveView *self = g_object_new (DK_TYPE_CURVE_VIEW, NULL);

  self->curve = g_object_ref (curve);
  gtk_widget_set_visible (self->controls, editable);
  g_signal_connect_object (curve, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}
