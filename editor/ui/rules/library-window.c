#include "ui/rules/library-window.h"

#include "base/bounds.h"
#include "core/library.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/portraits.h"
#include "ui/widgets/resources.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

/* With what a kind brings along, this leaves room below the limit on kinds. */
#define MOST_KINDS (DK_MAX_KINDS - 32)

typedef struct {
  GtkWidget *parent, *window, *shelves, *status;
  DkRulesEditor *editor;
  DkKindAdded added;
  DkLevel *libraries[DK_N_LIBRARIES];
  GPtrArray *buttons;
} Window;

typedef struct {
  Window *window;
  DkLibrary library;
  DkSection section;
  const char *kind;
} Offer;

static Offer *
offer_of (gpointer button)
{
  return g_object_get_data (button, "dk-offer");
}

static void
window_free (gpointer data)
{
  Window *self = data;

  for (int i = 0; i < DK_N_LIBRARIES; i++)
    dk_level_free (self->libraries[i]);
  g_clear_weak_pointer (&self->parent);
  g_ptr_array_unref (self->buttons);
  g_object_unref (self->editor);
  g_free (self);
}

static void
mark_taken (Window *self)
{
  const DkRules *rules = self->editor->level->rules;

  for (guint i = 0; i < self->buttons->len; i++) {
    const Offer *offer = offer_of (self->buttons->pdata[i]);

    gtk_widget_set_sensitive (self->buttons->pdata[i],
                              dk_kinds_find (rules, offer->section, offer->kind) == NULL &&
                                  dk_kinds_count (rules, offer->section) < MOST_KINDS);
  }
}

/* Copies in the designer's own sheets that the rules name now and do not have. */
static void
fetch_sheets (Window *self, DkLibrary library)
{
  const DkRulesHost *host = &self->editor->host;
  g_autoptr (DkRules) rules = dk_rules_ref (self->editor->level->rules);

  for (DkSection section = DK_SECTION_TOWER; host->use_file != NULL && section <= DK_SECTION_ENEMY;
       section++)
    for (int i = 0; i < dk_kinds_count (rules, section); i++) {
      const DkKind *kind = dk_kinds_get (rules, section, i);
      g_autofree char *path = dk_library_path (library, kind->sprite);
      g_autoptr (GError) error = NULL;

      if (dk_level_find_asset (self->libraries[library], kind->sprite) != NULL &&
          dk_level_find_asset (self->editor->level, kind->sprite) == NULL &&
          !host->use_file (dk_property_find (section, "sprite"), kind->key, path, host->user_data,
                           &error))
        dk_ui_show_error (self->window, _ ("Could Not Use the File"), error);
    }
}

static void
on_take (GtkWidget *button)
{
  const Offer *offer = offer_of (button);
  Window *self = offer->window;

  if (self->parent == NULL)
    return;
  dk_rules_editor_borrow_kind (self->editor, self->libraries[offer->library]->rules, offer->section,
                               offer->kind);
  fetch_sheets (self, offer->library);
  self->added (self->parent, offer->section, offer->kind);
  dk_label_printf (GTK_LABEL (self->status), _ ("“%s” is in the rules now."),
                   dk_label_of_kind (self->editor->level, offer->section, offer->kind));
  mark_taken (self);
}

/* Its name, its main numbers, and the abilities that it has. */
static char *
describe (const DkLevel *library, DkSection section, const char *kind)
{
  GString *text = g_string_new (dk_label_of_kind (library, section, kind));
  guint count = 0;
  const DkProperty *properties = dk_properties (section, &count);

  for (const DkProperty *property = properties; property < properties + count; property++) {
    GVariant *value = dk_config_get (library->config, property, kind);
    double number = NAN;

    if (value == NULL ||
        (property->flags & (DK_PROPERTY_LOOK | DK_PROPERTY_ADVANCED | DK_PROPERTY_BETWEEN)) ||
        (property->type == DK_VALUE_BOOLEAN && !g_variant_get_boolean (value)))
      continue;
    g_string_append_printf (text, "\n%s", _ (property->label));
    if (property->type == DK_VALUE_BY_LEVEL)
      g_variant_get_child (value, 0, "d", &number);
    else if (g_variant_is_of_type (value, G_VARIANT_TYPE_DOUBLE))
      number = g_variant_get_double (value);
    if (!isnan (number))
      g_string_append_printf (text, ": %g", number);
    else if (property->type == DK_VALUE_CHOICE)
      g_string_append_printf (
          text, ": %s",
          _ (property
                 ->choices[MAX (
                     0, dk_choice_find (property->choices, g_variant_get_string (value, NULL)))]
                 .label));
    for (gsize i = 0; property->type == DK_VALUE_KINDS && i < g_variant_n_children (value); i++) {
      const char *other = NULL;

      g_variant_get_child (value, i, "&s", &other);
      g_string_append_printf (text, "%s %s", i == 0 ? ":" : ",",
                              dk_label_of_kind (library, property->refers, other));
    }
  }
  return g_string_free (text, FALSE);
}

static GtkWidget *
new_button (Offer offer)
{
  const DkLevel *library = offer.window->libraries[offer.library];
  const char *label = dk_label_of_kind (library, offer.section, offer.kind);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);

  gtk_box_append (GTK_BOX (box), dk_portrait_image_new (
                                     dk_portrait_of_kind (library, offer.section, offer.kind), 44));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", label, "ellipsize", PANGO_ELLIPSIZE_END,
                                "wrap", TRUE, "lines", 2, "justify", GTK_JUSTIFY_CENTER,
                                "max-width-chars", 10, NULL));
  g_autofree char *facts = describe (library, offer.section, offer.kind);
  gtk_widget_set_name (button, label);
  gtk_widget_set_tooltip_text (button, facts);
  dk_widget_describe (button, label);
  gtk_widget_add_css_class (button, "chip");
  g_object_set_data_full (G_OBJECT (button), "dk-offer", g_memdup2 (&offer, sizeof offer), g_free);
  g_signal_connect (button, "clicked", G_CALLBACK (on_take), NULL);
  g_ptr_array_add (offer.window->buttons, button);
  return button;
}

static void
add_shelf (Window *self, DkSection section)
{
  GtkWidget *flow =
      g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                    "min-children-per-line", 6, "max-children-per-line", 6, NULL);

  for (DkLibrary library = 0; library < DK_N_LIBRARIES; library++)
    for (int i = 0; self->libraries[library] != NULL &&
                    i < dk_kinds_count (self->libraries[library]->rules, section);
         i++) {
      const DkKind *kind = dk_kinds_get (self->libraries[library]->rules, section, i);

      if (kind->built_in)
        continue;
      gtk_flow_box_append (GTK_FLOW_BOX (flow),
                           new_button ((Offer){self, library, section, kind->key}));
      gtk_widget_set_focusable (gtk_widget_get_last_child (flow), FALSE);
    }
  gtk_box_append (GTK_BOX (self->shelves), dk_text_new (dk_section_label (section), "heading"));
  gtk_box_append (GTK_BOX (self->shelves), flow);
}

static void
stock (Window *self)
{
  g_ptr_array_set_size (self->buttons, 0);
  dk_container_clear (self->shelves);
  for (DkLibrary library = 0; library < DK_N_LIBRARIES; library++) {
    g_autoptr (GError) error = NULL;

    dk_level_free (self->libraries[library]);
    if ((self->libraries[library] = dk_library_open (library, &error)) == NULL)
      gtk_label_set_text (GTK_LABEL (self->status), error->message);
  }
  DK_FOR_KIND_SECTIONS (section)
    add_shelf (self, section);
  mark_taken (self);
}

static void
on_folder_chosen (GtkWidget *window, const char *path, gpointer user_data)
{
  Window *self = user_data;
  g_autoptr (GError) error = NULL;
  const int count = dk_library_import (path, &error);

  if (count < 0) {
    dk_ui_show_error (window, _ ("Could Not Import the Kinds"), error);
    return;
  }
  dk_label_printf (
      GTK_LABEL (self->status),
      ngettext ("%d kind is new in your library.", "%d kinds are new in your library.", count),
      count);
  stock (self);
}

static void
on_import (Window *self)
{
  dk_ui_choose_file (self->window,
                     (DkFileRequest){_ ("Import the Kinds of a Campaign or Level"),
                                     GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER},
                     on_folder_chosen, self);
}

void
dk_library_window_show (GtkWidget *parent, DkRulesEditor *editor, DkKindAdded added)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (DK_RESOURCES "rules/library-window.ui");
  Window *self = g_new (Window, 1);

  *self = (Window){.window = GTK_WIDGET (gtk_builder_get_object (builder, "window")),
                   .shelves = GTK_WIDGET (gtk_builder_get_object (builder, "shelves")),
                   .status = GTK_WIDGET (gtk_builder_get_object (builder, "status")),
                   .editor = g_object_ref (editor),
                   .added = added,
                   .buttons = g_ptr_array_new ()};
  g_set_weak_pointer (&self->parent, parent);
  g_object_set_data_full (G_OBJECT (self->window), "dk-window", self, window_free);
  g_signal_connect_swapped (gtk_builder_get_object (builder, "import"), "clicked",
                            G_CALLBACK (on_import), self);
  gtk_window_set_transient_for (GTK_WINDOW (self->window),
                                GTK_WINDOW (gtk_widget_get_root (parent)));
  stock (self);
  dk_ui_present_dialog (GTK_WINDOW (self->window));
}
