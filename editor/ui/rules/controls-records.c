/* The control for a list of records: a card for each, with a form made of its fields. The card of
 * an event or a star upgrade is headed by what it does, and opens on request. */
#include "model/changes.h"
#include "model/event-text.h"
#include "model/record.h"
#include "ui/rules/form-field.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

typedef struct {
  DkFormField *field;
  gsize index;
  GtkWidget *title, *form, *opener; /* the latter is NULL for a card that is always open */
} Card;

static Card *
card_of (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (widget), "dk-card");
}

static gboolean
lists_events (DkFormField *field)
{
  return field->property->fields == dk_event_fields;
}

static gboolean
lists_upgrades (DkFormField *field)
{
  return field->property->fields == dk_upgrade_fields;
}

/* Fields are made when they are first in use. */
static void
show_form (Card *self)
{
  const DkProperty *property = self->field->property;
  g_autoptr (GVariant) record = g_variant_get_child_value (self->field->value, self->index);
  const gboolean open =
      self->opener == NULL || gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->opener));
  int position = 0;

  gtk_widget_set_visible (self->form, open);
  for (const DkProperty *member = property->fields; open && member->key != NULL; member++) {
    DkFormField *row =
        DK_FORM_FIELD (gtk_list_box_get_row_at_index (GTK_LIST_BOX (self->form), position));

    if (row == NULL || row->property != member) {
      if (!dk_record_uses (property, record, member))
        continue;
      row = dk_form_field_new_member (self->field, self->index, member);
      gtk_list_box_insert (GTK_LIST_BOX (self->form), GTK_WIDGET (row), position);
    }
    dk_form_field_refresh (row);
    position++;
  }
}

static void
show_card (Card *self)
{
  const DkRules *rules = self->field->editor->level->rules;

  if (lists_events (self->field)) {
    g_autofree char *sentence =
        dk_event_describe (rules, DK_RECORD (DkLevelEvent, rules->level.events, self->index));

    dk_label_printf (GTK_LABEL (self->title), "%zu. %s", self->index + 1, sentence);
  } else if (lists_upgrades (self->field)) {
    const DkUpgrade *upgrade = DK_RECORD (DkUpgrade, rules->level.upgrades, self->index);
    g_autofree char *changes = dk_changes_describe (rules, upgrade->changes);

    dk_label_printf (GTK_LABEL (self->title), "%zu. %s%s%s", self->index + 1, upgrade->name,
                     *changes != '\0' ? " · " : "", changes);
  } else if (self->field->property->max > 1) {
    dk_label_printf (GTK_LABEL (self->title), "%zu.", self->index + 1);
  }
  show_form (self);
}

static void
on_remove (Card *self)
{
  gtk_widget_grab_focus (self->field->extra);
  dk_form_field_set (self->field, dk_variant_splice (self->field->value, self->index, NULL), NULL);
}

static GtkWidget *
new_card (DkFormField *field, gsize index)
{
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0),
            *top = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  g_autofree char *name = g_strdup_printf (_ ("Remove Number %d of “%s”"), (int) index + 1,
                                           dk_form_field_title (field));
  GtkWidget *remove = dk_icon_button_new ("user-trash-symbolic", name);
  Card *self = g_new (Card, 1);

  *self = (Card){field, index, dk_text_new ("", "heading"),
                 g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL)};
  g_object_set_data_full (G_OBJECT (card), "dk-card", self, g_free);
  g_object_set (self->title, "hexpand", TRUE, "margin-start", 12, NULL);
  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (on_remove), self);
  gtk_box_append (GTK_BOX (top), self->title);
  if (lists_events (field) || lists_upgrades (field)) {
    g_autofree char *edit = g_strdup_printf (
        lists_events (field) ? _ ("Edit Event %d") : _ ("Edit Upgrade %d"), (int) index + 1);

    self->opener = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", "document-edit-symbolic",
                                 "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
    dk_ui_name_control (self->opener, edit);
    g_signal_connect_swapped (self->opener, "toggled", G_CALLBACK (show_form), self);
    gtk_box_append (GTK_BOX (top), self->opener);
  }
  gtk_box_append (GTK_BOX (top), remove);
  gtk_box_append (GTK_BOX (card), top);
  gtk_box_append (GTK_BOX (card), self->form);
  gtk_widget_add_css_class (card, "record");
  return card;
}

/* Plans know an upgrade by its name, so it gets one that no other has. */
static GVariant *
name_upgrade (DkFormField *field, GVariant *record)
{
  const DkRecords upgrades = field->editor->level->rules->level.upgrades;

  for (int number = upgrades.count + 1;; number++) {
    g_autofree char *name = g_strdup_printf (_ ("Upgrade %d"), number);
    gboolean is_taken = FALSE;

    DK_FOR_RECORDS (DkUpgrade, upgrade, upgrades)
      is_taken |= g_str_equal (upgrade->name, name);
    if (!is_taken)
      return dk_record_with (record, "name", g_variant_new_string (name));
  }
}

/* A new deed works as it comes: it is for the map's first fork, or else it gives coins. */
static GVariant *
new_record (DkFormField *field)
{
  g_autoptr (GVariant) record = g_variant_ref_sink (dk_record_new (field->property));

  if (lists_upgrades (field))
    return name_upgrade (field, record);
  if (field->owner == NULL || !lists_events (field->owner) ||
      dk_record_find_field (field->property, "at") == NULL)
    return dk_record_new (field->property);

  const DkMap *map = field->editor->host.get_level (field->editor->host.user_data)->map;
  DK_REGION_FOREACH (cell, dk_region_of_map (map))
    if (dk_way_is_fork (dk_map_get_code (map, cell)))
      return dk_record_with (record, "at", g_variant_new ("(ii)", cell.x, cell.y));
  return dk_record_with (record, "action", g_variant_new_string ("coins"));
}

static void
on_add (DkFormField *field)
{
  dk_form_field_set (field, dk_variant_splice (field->value, G_MAXSIZE, new_record (field)), NULL);
  GtkWidget *card = gtk_widget_get_last_child (field->widget);
  if (card_of (card)->opener != NULL)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (card_of (card)->opener), TRUE);
  dk_widget_reveal (card);
}

static void
build_records (DkFormField *field)
{
  g_autofree char *name = g_strdup_printf (_ ("Add to “%s”"), dk_form_field_title (field));

  field->extra = dk_icon_button_new ("list-add-symbolic", name);
  field->widget = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8,
                                "margin-end", 6, NULL);
  gtk_button_set_has_frame (GTK_BUTTON (field->extra), TRUE);
  g_signal_connect_swapped (field->extra, "clicked", G_CALLBACK (on_add), field);
  gtk_box_append (field->beside, field->extra);
  gtk_box_append (field->below, field->widget);
}

/* Cards are kept, so that typing in one goes on undisturbed. */
static void
show_records (DkFormField *field)
{
  const gsize count = g_variant_n_children (field->value);
  GtkWidget *card = NULL;

  while ((card = gtk_widget_get_last_child (field->widget)) != NULL &&
         card_of (card)->index >= count)
    gtk_box_remove (GTK_BOX (field->widget), card);
  for (gsize i = card != NULL ? card_of (card)->index + 1 : 0; i < count; i++)
    gtk_box_append (GTK_BOX (field->widget), new_card (field, i));
  for (card = gtk_widget_get_first_child (field->widget); card != NULL;
       card = gtk_widget_get_next_sibling (card))
    show_card (card_of (card));
  gtk_widget_set_visible (field->widget, count > 0);
  gtk_widget_set_sensitive (field->extra, (double) count < field->property->max);
}

const DkControl dk_records_control = {build_records, show_records};
