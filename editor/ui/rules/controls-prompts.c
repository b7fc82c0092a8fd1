/* The control for prompts: each has its text, its wave and what it waits for. */
#include "ui/rules/form-field.h"

#include "base/bounds.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

typedef struct {
  DkFormField *field;
  gsize index;
  GtkWidget *text, *wave, *goal, *up;
} Prompt;

static Prompt *
prompt_of (GtkWidget *row)
{
  return g_object_get_data (G_OBJECT (row), "dk-prompt");
}

static void
store (Prompt *self, gconstpointer control)
{
  guint goal = gtk_drop_down_get_selected (GTK_DROP_DOWN (self->goal));

  if (goal == GTK_INVALID_LIST_POSITION)
    return;

  GVariant *prompt =
      g_variant_new ("(iss)", (int) dk_number_get (self->wave), dk_prompt_goals[goal].key,
                     gtk_editable_get_text (GTK_EDITABLE (self->text)));
  dk_form_field_set (self->field, dk_variant_splice (self->field->value, self->index, prompt),
                     control);
}

static void
on_wave (gpointer prompt, double value, GtkWidget *spin)
{
  store (prompt, spin);
}

static void
on_goal (Prompt *self)
{
  store (self, NULL);
}

static void
on_remove (Prompt *self)
{
  gtk_widget_grab_focus (self->field->extra);
  dk_form_field_set (self->field, dk_variant_splice (self->field->value, self->index, NULL), NULL);
}

static void
on_up (Prompt *self)
{
  GVariant *list = self->field->value;
  g_autoptr (GVariant) above = g_variant_get_child_value (list, self->index - 1);
  g_autoptr (GVariant) below = g_variant_get_child_value (list, self->index);
  g_autoptr (GVariant) half = g_variant_ref_sink (dk_variant_splice (list, self->index, above));

  dk_form_field_set (self->field, dk_variant_splice (half, self->index - 1, below), NULL);
}

static GtkWidget *
new_row (DkFormField *field, gsize index)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
  GtkBox *top = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkBox *bottom = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *remove = dk_icon_button_new ("user-trash-symbolic", _ ("Remove the Prompt"));
  Prompt *self = g_new (Prompt, 1);

  *self = (Prompt){
      field,
      index,
      dk_entry_new (_ ("What the prompt says")),
      dk_number_bind (g_object_new (GTK_TYPE_SPIN_BUTTON, "width-chars", 2, NULL), _ ("From wave"),
                      (DkNumberRange){1, DK_MAX_ENEMIES, 1, TRUE}, on_wave, self),
      dk_choices_drop_down_new (dk_prompt_goals, _ ("Until")),
      dk_icon_button_new ("go-up-symbolic", _ ("Show the Prompt Earlier")),
  };
  g_object_set_data_full (G_OBJECT (row), "dk-prompt", self, g_free);
  g_object_set (self->text, "hexpand", TRUE, "placeholder-text", _ ("What the prompt says"), NULL);
  gtk_widget_set_sensitive (self->up, index > 0);
  g_signal_connect_swapped (self->text, "changed", G_CALLBACK (store), self);
  g_signal_connect_swapped (self->goal, "notify::selected", G_CALLBACK (on_goal), self);
  g_signal_connect_swapped (self->up, "clicked", G_CALLBACK (on_up), self);
  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (on_remove), self);

  gtk_box_append (top, self->text);
  gtk_box_append (top, self->up);
  gtk_box_append (top, remove);
  gtk_box_append (bottom, gtk_label_new (_ ("From wave")));
  gtk_box_append (bottom, self->wave);
  gtk_box_append (bottom, gtk_label_new (_ ("Until")));
  gtk_box_append (bottom, self->goal);
  gtk_box_append (row, GTK_WIDGET (top));
  gtk_box_append (row, GTK_WIDGET (bottom));
  return GTK_WIDGET (row);
}

static void
on_add (DkFormField *field)
{
  gsize count = g_variant_n_children (field->value);
  int wave = 1;

  if (count > 0)
    g_variant_get_child (field->value, count - 1, "(i&s&s)", &wave, NULL, NULL);
  dk_form_field_set (field,
                     dk_variant_splice (field->value, count,
                                        g_variant_new ("(iss)", wave, dk_prompt_goals[0].key, "")),
                     NULL);
  gtk_widget_grab_focus (prompt_of (gtk_widget_get_last_child (field->widget))->text);
}

static void
build_prompts (DkFormField *field)
{
  field->extra = dk_icon_button_new ("list-add-symbolic", _ ("Add a Prompt"));
  field->widget = gtk_box_new (GTK_ORIENTATION_VERTICAL, 14);
  gtk_button_set_has_frame (GTK_BUTTON (field->extra), TRUE);
  g_signal_connect_swapped (field->extra, "clicked", G_CALLBACK (on_add), field);
  gtk_box_append (field->beside, field->extra);
  gtk_box_append (field->below, field->widget);
}

/* Rows are kept, so that typing in one goes on undisturbed. */
static void
show_prompts (DkFormField *field)
{
  gsize count = g_variant_n_children (field->value);
  GtkWidget *row = gtk_widget_get_first_child (field->widget);

  for (gsize i = 0; i < count; i++, row = gtk_widget_get_next_sibling (row)) {
    const char *goal, *text;
    int wave;

    if (row == NULL) {
      row = new_row (field, i);
      gtk_box_append (GTK_BOX (field->widget), row);
    }
    g_variant_get_child (field->value, i, "(i&s&s)", &wave, &goal, &text);
    dk_editable_show (prompt_of (row)->text, text);
    dk_number_show (prompt_of (row)->wave, wave);
    gtk_drop_down_set_selected (GTK_DROP_DOWN (prompt_of (row)->goal),
                                MAX (0, dk_choice_find (dk_prompt_goals, goal)));
  }
  while (row != NULL) {
    GtkWidget *next = gtk_widget_get_next_sibling (row);

    gtk_box_remove (GTK_BOX (field->widget), row);
    row = next;
  }
  gtk_widget_set_visible (field->widget, count > 0);
}

const DkControl dk_prompts_control = {build_prompts, show_prompts};
