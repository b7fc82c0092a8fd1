#include "ui/rules/sheet.h"

#include "ui/rules/form-field.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

typedef struct {
  DkRulesEditor *editor;
  DkSection section;
  const char *kind;
} Subject;

typedef enum {
  GROUP_MAIN,
  GROUP_PARTS,
  GROUP_ENDLESS,
  GROUP_ADVANCED,
} Group;

static Group
group_of (const DkProperty *property)
{
  if (property->flags & DK_PROPERTY_PART)
    return GROUP_PARTS;
  if (property->flags & DK_PROPERTY_ADVANCED)
    return GROUP_ADVANCED;
  return (property->flags & DK_PROPERTY_ENDLESS) || g_str_equal (property->key, "endless")
             ? GROUP_ENDLESS
             : GROUP_MAIN;
}

/* A group goes when none of its fields shows, as under classic rules. */
static void
show_group (GtkWidget *group)
{
  GtkWidget *field = gtk_widget_get_first_child (gtk_widget_get_last_child (group));

  while (field != NULL && !gtk_widget_get_visible (field))
    field = gtk_widget_get_next_sibling (field);
  gtk_widget_set_visible (group, field != NULL);
}

static void
add_group (GtkWidget *box, Subject subject, Group group)
{
  guint count;
  const DkProperty *properties = dk_properties (subject.section, &count);
  GtkWidget *whole = gtk_box_new (GTK_ORIENTATION_VERTICAL, 18);
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  for (const DkProperty *property = properties; property < properties + count; property++) {
    GtkWidget *field = group_of (property) == group && !(property->flags & DK_PROPERTY_ON_PAGE)
                           ? dk_form_field_new (subject.editor, property, subject.kind)
                           : NULL;

    if (field != NULL)
      gtk_list_box_append (GTK_LIST_BOX (list), field);
  }
  gtk_widget_add_css_class (list, "boxed-list");
  if (group == GROUP_PARTS)
    gtk_box_append (GTK_BOX (whole), dk_text_new (_ ("Abilities"), "heading"));
  gtk_box_append (GTK_BOX (whole), list);
  gtk_box_append (GTK_BOX (box), whole);
  g_signal_connect_object (subject.editor, "changed", G_CALLBACK (show_group), whole,
                           G_CONNECT_SWAPPED);
  show_group (whole);
}

/* The less usual fields are made when they are first asked for. */
static void
on_expanded (GtkExpander *expander, GParamSpec *spec, Subject *subject)
{
  GtkWidget *box = gtk_expander_get_child (expander);

  if (gtk_widget_get_first_child (box) != NULL)
    return;
  add_group (box, *subject, GROUP_ADVANCED);
  if (subject->section == DK_SECTION_LEVEL) {
    gtk_box_append (GTK_BOX (box), dk_text_new (_ ("For Classic Games"), "heading"));
    add_group (box, (Subject){subject->editor, DK_SECTION_BASIC}, GROUP_MAIN);
  }
}

GtkWidget *
dk_rules_sheet_new (DkRulesEditor *editor, DkSection section, const char *kind)
{
  Subject *subject = g_memdup2 (&(Subject){editor, section, kind}, sizeof (Subject));
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 18);
  GtkWidget *more = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  12, "margin-top", 12, NULL);
  GtkWidget *expander =
      g_object_new (GTK_TYPE_EXPANDER, "label", _ ("More Settings"), "child", more, NULL);

  add_group (box, *subject, GROUP_MAIN);
  add_group (box, *subject, GROUP_PARTS);
  add_group (box, *subject, GROUP_ENDLESS);
  gtk_widget_set_visible (expander, section <= DK_SECTION_LEVEL);
  g_object_set_data_full (G_OBJECT (expander), "dk-subject", subject, g_free);
  /* Shift+Tab would look for the focus in a folded child, which GTK has taken out of the window. */
  g_object_bind_property (expander, "expanded", more, "visible", G_BINDING_SYNC_CREATE);
  g_signal_connect (expander, "notify::expanded", G_CALLBACK (on_expanded), subject);
  gtk_box_append (GTK_BOX (box), expander);
  return box;
}
