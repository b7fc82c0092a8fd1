/* The controls for one number, switch, choice or text. */
#include "ui/rules/form-field.h"

#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

static void
place_beside (DkFormField *field, GtkWidget *widget)
{
  field->widget = widget;
  gtk_box_append (field->beside, widget);
}

static void
on_number (gpointer field, double value, GtkWidget *spin)
{
  dk_form_field_set (field, g_variant_new_double (value), spin);
}

static void
build_number (DkFormField *field)
{
  place_beside (field, dk_number_bind (g_object_new (GTK_TYPE_SPIN_BUTTON, "width-chars", 6, NULL),
                                       dk_form_field_title (field), dk_form_field_range (field),
                                       on_number, field));
}

static void
show_number (DkFormField *field)
{
  dk_number_show (field->widget, g_variant_get_double (field->value));
}

static char *
describe_number (DkFormField *field, GVariant *value)
{
  return dk_number_format (g_variant_get_double (value));
}

const DkControl dk_number_control = {build_number, show_number, describe_number};

static void
on_switched (DkFormField *field)
{
  dk_form_field_set (
      field, g_variant_new_boolean (gtk_switch_get_active (GTK_SWITCH (field->widget))), NULL);
}

static void
build_switch (DkFormField *field)
{
  place_beside (field, g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL));
  dk_widget_describe (field->widget, dk_form_field_title (field));
  g_signal_connect_swapped (field->widget, "notify::active", G_CALLBACK (on_switched), field);
}

static void
show_switch (DkFormField *field)
{
  gtk_switch_set_active (GTK_SWITCH (field->widget), g_variant_get_boolean (field->value));
}

static char *
describe_switch (DkFormField *field, GVariant *value)
{
  return g_strdup (g_variant_get_boolean (value) ? _ ("On") : _ ("Off"));
}

const DkControl dk_switch_control = {build_switch, show_switch, describe_switch};

static int
choice_of (DkFormField *field, GVariant *value)
{
  return MAX (0, dk_choice_find (field->property->choices, g_variant_get_string (value, NULL)));
}

static void
on_chosen (DkFormField *field)
{
  guint index = gtk_drop_down_get_selected (GTK_DROP_DOWN (field->widget));

  if (index != GTK_INVALID_LIST_POSITION)
    dk_form_field_set (field, g_variant_new_string (field->property->choices[index].key), NULL);
}

static void
build_choice (DkFormField *field)
{
  place_beside (field,
                dk_choices_drop_down_new (field->property->choices, dk_form_field_title (field)));
  g_signal_connect_swapped (field->widget, "notify::selected", G_CALLBACK (on_chosen), field);
}

static void
show_choice (DkFormField *field)
{
  gtk_drop_down_set_selected (GTK_DROP_DOWN (field->widget), choice_of (field, field->value));
}

static char *
describe_choice (DkFormField *field, GVariant *value)
{
  return g_strdup (_ (field->property->choices[choice_of (field, value)].label));
}

const DkControl dk_choice_control = {build_choice, show_choice, describe_choice};

static void
on_typed (DkFormField *field, GtkEditable *entry)
{
  dk_form_field_set (field, g_variant_new_string (gtk_editable_get_text (entry)), entry);
}

static void
build_text (DkFormField *field)
{
  place_beside (field, dk_entry_new (dk_form_field_title (field)));
  gtk_editable_set_max_width_chars (GTK_EDITABLE (field->widget), 28);
  g_signal_connect_swapped (field->widget, "changed", G_CALLBACK (on_typed), field);
}

static void
show_text (DkFormField *field)
{
  dk_editable_show (field->widget, g_variant_get_string (field->value, NULL));
}

const DkControl dk_text_control = {build_text, show_text, dk_form_field_describe_text};

static GtkTextBuffer *
buffer_of (DkFormField *field)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (field->widget));
}

static char *
dup_story (DkFormField *field)
{
  char *text;

  g_object_get (buffer_of (field), "text", &text, NULL);
  return text;
}

static void
on_story_typed (DkFormField *field)
{
  g_autofree char *text = dup_story (field);

  if (!g_str_equal (text, g_variant_get_string (field->value, NULL)))
    dk_form_field_set (field, g_variant_new_string (text), field->widget);
}

static void
build_story (DkFormField *field)
{
  field->widget = g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab",
                                FALSE, "height-request", 64, "margin-end", 6, NULL);
  dk_widget_describe (field->widget, dk_form_field_title (field));
  gtk_text_buffer_set_enable_undo (buffer_of (field), FALSE);
  gtk_box_append (field->below, field->widget);
  g_signal_connect_object (buffer_of (field), "end-user-action", G_CALLBACK (on_story_typed), field,
                           G_CONNECT_SWAPPED);
}

static void
show_story (DkFormField *field)
{
  g_autofree char *shown = dup_story (field);
  const char *text = g_variant_get_string (field->value, NULL);

  if (!g_str_equal (shown, text))
    gtk_text_buffer_set_text (buffer_of (field), text, -1);
}

const DkControl dk_story_control = {build_story, show_story};
