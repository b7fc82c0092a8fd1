#include "ui/rules/form-field.h"

#include "model/record.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (DkFormField, dk_form_field, GTK_TYPE_LIST_BOX_ROW)

static const DkControl *
text_control_for (const DkProperty *property)
{
  if (g_str_equal (property->key, "sprite"))
    return &dk_sprite_control;
  if (g_str_equal (property->key, "tileset"))
    return &dk_tileset_control;
  if (g_str_equal (property->key, "music") || g_str_equal (property->key, "projectile"))
    return &dk_named_control;
  return property->flags & DK_PROPERTY_LONG_TEXT ? &dk_story_control : &dk_text_control;
}

static const DkControl *
control_for (const DkProperty *property)
{
  switch (property->type) {
  case DK_VALUE_NUMBER:
  case DK_VALUE_INTEGER:
    return &dk_number_control;
  case DK_VALUE_BY_LEVEL:
    return &dk_levels_control;
  case DK_VALUE_BOOLEAN:
    return &dk_switch_control;
  case DK_VALUE_TEXT:
    return text_control_for (property);
  case DK_VALUE_CHOICE:
    return &dk_choice_control;
  case DK_VALUE_NUMBERS:
    return &dk_numbers_control;
  case DK_VALUE_KIND:
  case DK_VALUE_TILE:
    return &dk_kind_control;
  case DK_VALUE_KINDS:
  case DK_VALUE_TILES:
    return property->flags & DK_PROPERTY_ALLOWS ? &dk_allowed_control : &dk_list_control;
  case DK_VALUE_CELL:
  case DK_VALUE_REGION:
    return &dk_place_control;
  case DK_VALUE_RECORDS:
    return property->flags & DK_PROPERTY_NO_FORM ? NULL : &dk_records_control;
  case DK_VALUE_PROMPTS:
    return &dk_prompts_control;
  case DK_VALUE_CELLS: /* these are edited on the map */
  case DK_VALUE_RECORD:
    break;
  }
  return NULL;
}

const char *
dk_form_field_title (DkFormField *self)
{
  return _ (self->property->label);
}

DkNumberRange
dk_form_field_range (DkFormField *self)
{
  const DkProperty *property = self->property;
  double usual = 0;

  if (g_variant_is_of_type (self->value, G_VARIANT_TYPE_DOUBLE))
    usual = g_variant_get_double (self->value);
  else if (g_variant_n_children (self->value) > 0)
    g_variant_get_child (self->value, 0, "d", &usual);

  gboolean whole = property->type == DK_VALUE_INTEGER;
  double step = usual >= 100 ? 10 : whole || usual >= 4 || property->max == DK_MAX_SHARE ? 1 : 0.1;
  gboolean fine = property->max <= 1 || g_str_equal (property->key, "factor");
  return (DkNumberRange){property->min, property->max, fine ? 0.05 : step, whole};
}

char *
dk_form_field_describe_text (DkFormField *self, GVariant *value)
{
  return g_variant_dup_string (value, NULL);
}

void
dk_form_field_set (DkFormField *self, GVariant *value, gconstpointer control)
{
  g_autoptr (GVariant) held = value != NULL ? g_variant_ref_sink (value) : NULL;

  if (self->showing || gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;
  if (self->owner == NULL) {
    dk_rules_editor_set (self->editor, self->property, self->kind, held, control);
    return;
  }

  g_autoptr (GVariant) record = g_variant_get_child_value (self->owner->value, self->index);
  dk_form_field_set (self->owner,
                     dk_variant_splice (self->owner->value, self->index,
                                        dk_record_with (record, self->property->key, held)),
                     control);
}

gboolean
dk_form_field_needs_rebuild (DkFormField *self, GVariant *state)
{
  g_autoptr (GVariant) before = self->shown;

  self->shown = g_variant_ref_sink (state);
  return before == NULL || !g_variant_equal (before, self->shown);
}

GtkWidget *
dk_choices_drop_down_new (const DkChoice *choices, const char *name)
{
  GtkStringList *labels = gtk_string_list_new (NULL);

  for (const DkChoice *choice = choices; choice->key != NULL; choice++)
    gtk_string_list_append (labels, _ (choice->label));

  GtkWidget *menu = gtk_drop_down_new (G_LIST_MODEL (labels), NULL);
  gtk_widget_set_valign (menu, GTK_ALIGN_CENTER);
  dk_widget_describe (menu, name);
  return menu;
}

GtkWidget *
dk_entry_new (const char *name)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "valign", GTK_ALIGN_CENTER, NULL);

  dk_editable_pass_undo (entry);
  dk_widget_describe (entry, name);
  return entry;
}

/* What a reset would bring back, or else where the value comes from if that is worth saying. */
static char *
describe_origin (DkFormField *self, gboolean own)
{
  DkOrigin origin;
  g_autoptr (GVariant) inherited =
      dk_rules_editor_get_inherited (self->editor, self->property, self->kind, &origin);

  if (!own)
    return origin == DK_ORIGIN_CAMPAIGN ? g_strdup (_ ("From the campaign")) : NULL;

  g_autofree char *text =
      self->control->describe != NULL ? self->control->describe (self, inherited) : NULL;
  if (text == NULL || *text == '\0')
    return NULL;
  return g_strdup_printf (
      origin == DK_ORIGIN_CAMPAIGN ? _ ("In the campaign: %s") : _ ("Built in: %s"), text);
}

static void
show_note (DkFormField *self, gboolean own)
{
  g_autofree char *origin = self->owner == NULL ? describe_origin (self, own) : NULL;
  const char *lines[] = {self->warning, self->help, origin};
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    if (lines[i] != NULL)
      g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", lines[i]);
  gtk_label_set_text (GTK_LABEL (self->note), text->str);
  gtk_widget_set_visible (self->note, text->len > 0);
  dk_widget_set_class (self->note, "warning", self->warning != NULL);
  dk_widget_set_class (self->note, "dim-label", self->warning == NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text->str, -1);
}

/* Not floating. */
static GVariant *
look_up (DkFormField *self)
{
  if (self->owner == NULL)
    return dk_rules_get (self->editor->level->rules, self->property, self->kind);

  g_autoptr (GVariant) record = g_variant_get_child_value (self->owner->value, self->index);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          dk_record_uses (self->owner->property, record, self->property));
  return dk_record_get (record, self->property);
}

void
dk_form_field_refresh (DkFormField *self)
{
  const DkLevel *level = self->editor->level;
  gboolean own = self->owner == NULL && !(self->property->flags & DK_PROPERTY_ON_PAGE) &&
                 dk_config_get (level->config, self->property, self->kind) != NULL;

  g_variant_unref (self->value);
  self->value = look_up (self);
  self->warning = NULL;
  if (self->owner == NULL)
    gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  self->showing = TRUE;
  self->control->show (self);
  self->showing = FALSE;

  /* Nothing is inherited by a kind that begins here. */
  own &= !dk_rules_editor_owns_kind (self->editor, self->property->section, self->kind);
  show_note (self, own);
  dk_widget_set_class (GTK_WIDGET (self), "own", own);
  gtk_widget_set_child_visible (self->reset, own);
  gtk_widget_set_sensitive (self->reset, own);
  if (self->property->flags & DK_PROPERTY_ENDLESS)
    gtk_widget_set_visible (GTK_WIDGET (self),
                            level->rules->level.endless || self->editor->host.shared);
  if (self->owner == NULL && !dk_property_counts (self->property, level->rules->level.engine))
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
on_reset (DkFormField *self)
{
  gtk_widget_child_focus (GTK_WIDGET (self->beside), GTK_DIR_TAB_FORWARD);
  dk_form_field_set (self, NULL, NULL);
}

static void
dk_form_field_dispose (GObject *object)
{
  DkFormField *self = DK_FORM_FIELD (object);

  g_signal_handlers_disconnect_by_data (self->editor, self);
  G_OBJECT_CLASS (dk_form_field_parent_class)->dispose (object);
}

static void
dk_form_field_finalize (GObject *object)
{
  DkFormField *self = DK_FORM_FIELD (object);

  g_object_unref (self->editor);
  g_variant_unref (self->value);
  g_clear_pointer (&self->shown, g_variant_unref);
  G_OBJECT_CLASS (dk_form_field_parent_class)->finalize (object);
}

static void
dk_form_field_class_init (DkFormFieldClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = dk_form_field_dispose;
  G_OBJECT_CLASS (klass)->finalize = dk_form_field_finalize;
}

static void
dk_form_field_init (DkFormField *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "rule");
  g_object_set (self, "activatable", FALSE, "focusable", FALSE, NULL);
}

static void
lay_out (DkFormField *self)
{
  GtkBox *top = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  g_autofree char *reset_name = g_strdup_printf (_ ("Reset “%s”"), dk_form_field_title (self));

  self->below = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  self->beside = g_object_new (GTK_TYPE_BOX, "spacing", 6, "hexpand", FALSE, NULL);
  self->note = dk_text_new ("", "caption");
  self->reset = dk_icon_button_new ("edit-undo-symbolic", reset_name);
  gtk_widget_set_visible (self->reset, self->owner == NULL);
  g_signal_connect_swapped (self->reset, "clicked", G_CALLBACK (on_reset), self);
  gtk_box_append (words, dk_text_new (dk_form_field_title (self), "rule-title"));
  gtk_box_append (words, self->note);
  gtk_box_append (top, GTK_WIDGET (words));
  gtk_box_append (top, GTK_WIDGET (self->beside));
  gtk_box_append (top, self->reset);
  gtk_box_append (self->below, GTK_WIDGET (top));
  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (self), GTK_WIDGET (self->below));
  dk_widget_describe (GTK_WIDGET (self), dk_form_field_title (self));
}

static DkFormField *
make (DkRulesEditor *editor, const DkProperty *property, const char *path, const char *kind,
      DkFormField *owner, gsize index)
{
  DkFormField *self = g_object_new (DK_TYPE_FORM_FIELD, "name", path, NULL);

  self->editor = g_object_ref (editor);
  self->property = property;
  self->kind = kind;
  self->owner = owner;
  self->index = index;
  self->control = control_for (property);
  self->value = look_up (self);
  self->help = property->help != NULL ? _ (property->help) : NULL;
  lay_out (self);
  self->control->build (self);
  return self;
}

DkFormField *
dk_form_field_new_member (DkFormField *owner, gsize index, const DkProperty *field)
{
  g_autofree char *path = g_strdup_printf ("%s.%zu.%s", gtk_widget_get_name (GTK_WIDGET (owner)),
                                           index + 1, field->key);

  return make (owner->editor, field, path, owner->kind, owner, index);
}

GtkWidget *
dk_form_field_new (DkRulesEditor *editor, const DkProperty *property, const char *kind)
{
  if (control_for (property) == NULL ||
      (editor->host.shared && (property->flags & DK_PROPERTY_OWN)))
    return NULL;

  g_autofree char *path = dk_property_path (property, kind);
  DkFormField *self = make (editor, property, path, kind, NULL, 0);

  g_signal_connect_swapped (editor, "changed", G_CALLBACK (dk_form_field_refresh), self);
  dk_form_field_refresh (self);
  return GTK_WIDGET (self);
}
