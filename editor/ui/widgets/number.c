#include "ui/widgets/number.h"

#include "ui/widgets/widgets.h"

#include <math.h>

typedef struct {
  DkNumberRange range;
  DkNumberEdited edited;
  gpointer user_data;
  double value;
  gboolean showing;
} Number;

static Number *
number_of (GtkWidget *field)
{
  return g_object_get_data (G_OBJECT (field), "dk-number");
}

char *
dk_number_format (double value)
{
  /* Steps of 0.1 can miss 0 by a hair. */
  return g_strdup_printf ("%.10g", fabs (value) < 1e-12 ? 0 : value);
}

/* FALSE if the text is no number that the field takes. @value is then the nearest one. */
static gboolean
read_text (GtkWidget *field, double *value)
{
  const Number *number = number_of (field);
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (field))));
  g_autofree char *shown = dk_number_format (number->value);
  char *end;
  double typed = g_strtod (text, &end);

  *value = number->value;
  if (g_str_equal (text, shown))
    return TRUE;
  if (end == text || *end != '\0' || !isfinite (typed))
    return FALSE;
  *value =
      CLAMP (number->range.whole ? round (typed) : typed, number->range.min, number->range.max);
  return *value == typed;
}

static void
write_text (GtkWidget *field, double value)
{
  g_autofree char *text = dk_number_format (value);

  if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (field))))
    gtk_editable_set_text (GTK_EDITABLE (field), text);
}

static void
on_changed (GtkWidget *field)
{
  Number *number = number_of (field);
  double value;
  gboolean valid = read_text (field, &value);

  dk_widget_set_class (field, "error",
                       !valid && *gtk_editable_get_text (GTK_EDITABLE (field)) != '\0');
  if (!valid || number->showing || value == number->value)
    return;
  number->value = value;
  number->edited (number->user_data, value, field);
}

static int
on_input (GtkWidget *field, double *value)
{
  read_text (field, value);
  return TRUE;
}

static gboolean
on_output (GtkWidget *field)
{
  write_text (field, gtk_spin_button_get_value (GTK_SPIN_BUTTON (field)));
  return TRUE;
}

static void
settle (GtkWidget *field)
{
  double value;

  read_text (field, &value);
  write_text (field, value);
}

/* The wheel scrolls the page; it must not change the values that pass under the pointer. */
static void
ignore_wheel (GtkWidget *field)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (field);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
      gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
  }
}

GtkWidget *
dk_number_bind (GtkWidget *field, const char *name, DkNumberRange range, DkNumberEdited edited,
                gpointer user_data)
{
  Number number = {range, edited, user_data, NAN};

  g_object_set_data_full (G_OBJECT (field), "dk-number", g_memdup2 (&number, sizeof number),
                          g_free);
  dk_widget_describe (field, name);
  gtk_widget_set_valign (field, GTK_ALIGN_CENTER);
  dk_editable_pass_undo (field);
  if (GTK_IS_SPIN_BUTTON (field)) {
    gtk_spin_button_set_numeric (GTK_SPIN_BUTTON (field), FALSE);
    gtk_spin_button_set_increments (GTK_SPIN_BUTTON (field), range.step, range.step * 10);
    g_signal_connect (field, "input", G_CALLBACK (on_input), NULL);
    g_signal_connect (field, "output", G_CALLBACK (on_output), NULL);
    ignore_wheel (field);
  } else {
    GtkEventController *focus = gtk_event_controller_focus_new ();

    g_signal_connect_swapped (focus, "leave", G_CALLBACK (settle), field);
    g_signal_connect (field, "activate", G_CALLBACK (settle), NULL);
    gtk_widget_add_controller (field, focus);
  }
  g_signal_connect (field, "changed", G_CALLBACK (on_changed), NULL);
  dk_number_show (field, CLAMP (0, range.min, range.max));
  return field;
}

void
dk_number_show (GtkWidget *field, double value)
{
  Number *number = number_of (field);

  if (value == number->value)
    return;
  number->value = value;
  number->showing = TRUE;
  if (GTK_IS_SPIN_BUTTON (field)) {
    gtk_spin_button_set_range (GTK_SPIN_BUTTON (field), MIN (number->range.min, value),
                               MAX (number->range.max, value));
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (field), value);
  }
  write_text (field, value);
  number->showing = FALSE;
}

double
dk_number_get (GtkWidget *field)
{
  return number_of (field)->value;
}
