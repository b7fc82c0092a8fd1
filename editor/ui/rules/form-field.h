/* A field: the row of a form for one property. It has the title, the note on what is inherited and
 * the reset button; the property's type picks the controls. Its widget name is the property's path,
 * such as "tower.archer.cost". */
#pragma once

#include "ui/rules/rules-editor.h"
#include "ui/widgets/number.h"

#define DK_TYPE_FORM_FIELD (dk_form_field_get_type ())
G_DECLARE_FINAL_TYPE (DkFormField, dk_form_field, DK, FORM_FIELD, GtkListBoxRow)

/* The controls for one sort of value. */
typedef struct {
  /* Adds them to `beside` and `below`. */
  void (*build) (DkFormField *field);
  /* Makes them show `value`. What they set meanwhile is ignored. */
  void (*show) (DkFormField *field);
  /* A value in a few words. NULL where that would not help. */
  char *(*describe) (DkFormField *field, GVariant *value);
} DkControl;

struct _DkFormField {
  GtkListBoxRow parent_instance;

  /* For controls to read. */
  DkRulesEditor *editor;
  const DkProperty *property;
  const char *kind;
  GVariant *value; /* in force */
  GtkBox *beside, *below;
  DkFormField *owner; /* of a field of a record: the list that it is in, and which of them */
  gsize index;

  /* For controls to use. */
  GtkWidget *widget, *extra;
  const char *help;    /* translated; starts as the property's */
  const char *warning; /* set in `show` */

  const DkControl *control;
  GVariant *shown; /* see dk_form_field_needs_rebuild () */
  GtkWidget *note, *reset;
  gboolean showing;
};

/* NULL for a property that is not edited in a form. @kind is interned. */
GtkWidget *dk_form_field_new (DkRulesEditor *editor, const DkProperty *property, const char *kind);

/* One for @field of the record at @index in @owner's list. Refreshing @owner must refresh it. */
DkFormField *dk_form_field_new_member (DkFormField *owner, gsize index, const DkProperty *field);
void dk_form_field_refresh (DkFormField *self);

/* Sinks @value. @control is NULL, or the widget whose edits in a row are one undo step. */
void dk_form_field_set (DkFormField *self, GVariant *value, gconstpointer control);

/* For controls that are built anew for each @state, which is sunk: whether it is another than last
 * time. */
gboolean dk_form_field_needs_rebuild (DkFormField *self, GVariant *state);

/* Translated. */
const char *dk_form_field_title (DkFormField *self);
DkNumberRange dk_form_field_range (DkFormField *self);
/* The `describe` of any text. */
char *dk_form_field_describe_text (DkFormField *self, GVariant *value);

/* A menu of @choices' labels. */
GtkWidget *dk_choices_drop_down_new (const DkChoice *choices, const char *name);
/* An entry whose changes go to the window's history, not one of its own. */
GtkWidget *dk_entry_new (const char *name);

/* Gives @region to the last field for a place that shows in @form. FALSE if there is none. */
gboolean dk_place_controls_pick (GtkWidget *form, DkRegion region);

extern const DkControl dk_number_control, dk_switch_control, dk_choice_control, dk_text_control,
    dk_story_control, dk_levels_control, dk_numbers_control, dk_allowed_control, dk_list_control,
    dk_kind_control, dk_records_control, dk_place_control, dk_prompts_control, dk_sprite_control,
    dk_named_control, dk_tileset_control;
