/* The controls for several numbers: one for each level, or a short list. */
#include "ui/rules/form-field.h"

#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define STAR_BARS 2

/* Fills @numbers from @value, whose last number repeats. */
static void
spread (GVariant *value, double numbers[DK_N_LEVELS])
{
  gsize count;
  const double *given = g_variant_get_fixed_array (value, &count, sizeof (double));

  for (gsize i = 0; i < DK_N_LEVELS; i++)
    numbers[i] = count > 0 ? given[MIN (i, count - 1)] : 0;
}

static GVariant *
gather (const double *numbers, int count)
{
  return g_variant_new_fixed_array (G_VARIANT_TYPE_DOUBLE, numbers, count, sizeof (double));
}

static gboolean
is_flat (const double *numbers, int count)
{
  for (int i = 1; i < count; i++)
    if (numbers[i] != numbers[0])
      return FALSE;
  return TRUE;
}

static int
is_between (DkFormField *field)
{
  return (field->property->flags & DK_PROPERTY_BETWEEN) != 0;
}

/* How many of the numbers come into play. */
static int
count_used (DkFormField *field)
{
  const DkRules *rules = field->editor->level->rules;
  int tower = field->kind != NULL ? dk_rules_find_tower (rules, field->kind) : -1;
  int levels = tower >= 0 ? CLAMP (rules->towers[tower].levels, 1, DK_N_LEVELS) : DK_N_LEVELS;

  return levels - is_between (field);
}

static void
set_levels (DkFormField *field, const double *numbers, gconstpointer control)
{
  int count = DK_N_LEVELS - is_between (field);
  /* Classic games read a tower's numbers only as whole arrays, and the Dragon's only singly. */
  gboolean whole = field->kind != NULL && (field->property->flags & DK_PROPERTY_CLASSIC);

  dk_form_field_set (field, gather (numbers, !whole && is_flat (numbers, count) ? 1 : count),
                     control);
}

static void
on_all_levels (gpointer field, double value, GtkWidget *control)
{
  double numbers[DK_N_LEVELS];

  for (int i = 0; i < DK_N_LEVELS; i++)
    numbers[i] = value;
  set_levels (field, numbers, control);
}

static void
on_one_level (gpointer user_data, double value, GtkWidget *entry)
{
  DkFormField *field = user_data;
  double numbers[DK_N_LEVELS];
  int level;

  gtk_grid_query_child (GTK_GRID (field->extra), entry, &level, NULL, NULL, NULL);
  spread (field->value, numbers);
  numbers[level] = value;
  set_levels (field, numbers, entry);
}

static GtkToggleButton *
toggle_of (DkFormField *field)
{
  return GTK_TOGGLE_BUTTON (gtk_widget_get_first_child (GTK_WIDGET (field->beside)));
}

/* The entries are made when first needed, since most numbers never vary. */
static void
build_entries (DkFormField *field)
{
  field->extra = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 3,
                               "margin-end", 6, NULL);
  gtk_widget_add_css_class (field->extra, "levels");
  for (int i = 0; i < DK_N_LEVELS - is_between (field); i++) {
    int level = i + 1 + is_between (field);
    g_autofree char *name =
        g_strdup_printf (_ ("%s, level %d"), dk_form_field_title (field), level);
    GtkWidget *entry =
        g_object_new (GTK_TYPE_ENTRY, "width-chars", 3, "max-width-chars", 3, "xalign", 0.5, NULL);
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "css-classes",
                                     (const char *[]){"caption", "dim-label", NULL}, NULL);

    gtk_widget_set_tooltip_text (entry, name);
    dk_label_printf (GTK_LABEL (label), is_between (field) ? "→ %d" : "%d", level);
    gtk_grid_attach (GTK_GRID (field->extra), label, i, 0, 1, 1);
    gtk_grid_attach (GTK_GRID (field->extra),
                     dk_number_bind (entry, name, dk_form_field_range (field), on_one_level, field),
                     i, 1, 1, 1);
  }
  gtk_box_append (field->below, field->extra);
}

static void
show_levels (DkFormField *field)
{
  int used = count_used (field);
  double numbers[DK_N_LEVELS];

  spread (field->value, numbers);
  if (!is_flat (numbers, used))
    gtk_toggle_button_set_active (toggle_of (field), TRUE);

  gboolean open = used > 1 && gtk_toggle_button_get_active (toggle_of (field));
  gtk_widget_set_visible (GTK_WIDGET (field), used > 0);
  gtk_widget_set_visible (GTK_WIDGET (toggle_of (field)), used > 1);
  gtk_widget_set_visible (field->widget, !open);
  dk_number_show (field->widget, numbers[0]);
  if (field->extra == NULL && open)
    build_entries (field);
  if (field->extra == NULL)
    return;
  gtk_widget_set_visible (field->extra, open);
  for (int i = 0; i < DK_N_LEVELS - is_between (field); i++) {
    GtkWidget *entry = gtk_grid_get_child_at (GTK_GRID (field->extra), i, 1);

    dk_number_show (entry, numbers[i]);
    gtk_widget_set_sensitive (entry, i < used);
  }
}

static void
on_toggled (DkFormField *field, GtkToggleButton *toggle)
{
  double numbers[DK_N_LEVELS];

  if (field->showing)
    return;
  spread (field->value, numbers);
  if (!gtk_toggle_button_get_active (toggle) && !is_flat (numbers, count_used (field)))
    on_all_levels (field, numbers[0], NULL);
  else
    show_levels (field);
}

static void
build_levels (DkFormField *field)
{
  GtkWidget *toggle = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ("By Level"), "has-frame",
                                    FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_set_tooltip_text (toggle, _ ("Give Each Level a Value of Its Own"));
  gtk_widget_add_css_class (toggle, "chip");
  g_signal_connect_swapped (toggle, "toggled", G_CALLBACK (on_toggled), field);
  field->widget = dk_number_bind (g_object_new (GTK_TYPE_SPIN_BUTTON, "width-chars", 6, NULL),
                                  dk_form_field_title (field), dk_form_field_range (field),
                                  on_all_levels, field);
  gtk_box_append (field->beside, toggle);
  gtk_box_append (field->beside, field->widget);
}

static char *
join (const double *numbers, int count)
{
  GString *text = g_string_new (NULL);

  /* Semicolons, because many locales write decimals with commas. */
  for (int i = 0; i < count; i++) {
    g_autofree char *number = dk_number_format (numbers[i]);

    g_string_append_printf (text, "%s%s", i > 0 ? "; " : "", number);
  }
  return g_string_free (text, FALSE);
}

static char *
describe_levels (DkFormField *field, GVariant *value)
{
  double numbers[DK_N_LEVELS];

  spread (value, numbers);
  return join (numbers, is_flat (numbers, count_used (field)) ? 1 : count_used (field));
}

const DkControl dk_levels_control = {build_levels, show_levels, describe_levels};

static void
on_bar (gpointer user_data, double value, GtkWidget *entry)
{
  DkFormField *field = user_data;
  double numbers[DK_N_LEVELS];

  spread (field->value, numbers);
  numbers[entry == field->extra] = value;
  dk_form_field_set (field, gather (numbers, STAR_BARS), entry);
}

static GtkWidget *
add_bar (DkFormField *field, const char *name)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 5, "max-width-chars", 5, NULL);

  gtk_widget_set_tooltip_text (entry, name);
  gtk_box_append (field->beside,
                  dk_number_bind (entry, name, dk_form_field_range (field), on_bar, field));
  return entry;
}

static void
build_numbers (DkFormField *field)
{
  field->widget = add_bar (field, _ ("For two stars"));
  field->extra = add_bar (field, _ ("For three stars"));
}

static void
show_numbers (DkFormField *field)
{
  double numbers[DK_N_LEVELS];

  spread (field->value, numbers);
  dk_number_show (field->widget, numbers[0]);
  dk_number_show (field->extra, numbers[1]);
}

static char *
describe_numbers (DkFormField *field, GVariant *value)
{
  double numbers[DK_N_LEVELS];

  spread (value, numbers);
  return join (numbers, STAR_BARS);
}

const DkControl dk_numbers_control = {build_numbers, show_numbers, describe_numbers};
