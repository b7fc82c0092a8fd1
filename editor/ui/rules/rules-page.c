/* The Rules and Events pages: the forms, with a document as their host. */
#include "ui/rules/rules-page.h"

#include "ui/rules/form-field.h"
#include "ui/rules/place-map.h"
#include "ui/rules/rules-form.h"
#include "ui/widgets/resources.h"
#include "ui/widgets/toasts.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

static void
on_edited (DkConfig *config, gconstpointer control, gpointer document)
{
  dk_document_merge_next (document, control);
  dk_document_set_config (document, config);
}

static gboolean
use_file (const DkProperty *property, const char *kind, const char *path, gpointer document,
          GError **error)
{
  return dk_document_use_file (document, property, kind, path, error);
}

static const DkLevel *
get_level (gpointer document)
{
  return dk_document_get_level (document);
}

static DkRulesHost
host_of (DkDocument *document)
{
  return (DkRulesHost){
      .edited = on_edited, .use_file = use_file, .get_level = get_level, .user_data = document};
}

static void
on_document_changed (DkDocument *document, DkChange what, const DkRegion *region, DkRulesForm *form)
{
  const DkLevel *level = dk_document_get_level (document);

  if (what & (DK_CHANGE_RULES | DK_CHANGE_ASSETS))
    dk_rules_form_show (form, level->inherited, level->config, level->assets);
}

static void
show_problem (GtkLabel *label)
{
  const GPtrArray *problems =
      gtk_widget_get_mapped (gtk_widget_get_parent (GTK_WIDGET (label)))
          ? dk_document_get_problems (g_object_get_data (G_OBJECT (label), "dk-document"))
          : NULL;
  const DkProblem *first = NULL;

  for (guint i = 0; problems != NULL && i < problems->len && first == NULL; i++)
    if (((DkProblem *) problems->pdata[i])->file == DK_FILE_CONFIG ||
        ((DkProblem *) problems->pdata[i])->code == DK_PROBLEM_CLASSIC_WAY)
      first = problems->pdata[i];
  gtk_widget_set_visible (GTK_WIDGET (label), first != NULL);
  if (first == NULL)
    return;
  gtk_label_set_text (label, first->message);
  gtk_widget_set_css_classes (
      GTK_WIDGET (label),
      (const char *[]){dk_problem_is_error (first) ? "error" : "warning", NULL});
}

/* @content, with the first problem of the rules below it. */
static GtkWidget *
add_problem_line (GtkWidget *content, DkDocument *document)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0), *label = dk_text_new ("", NULL);

  g_object_set (label, "name", "rules.problem", "margin-start", 12, "margin-end", 12, "margin-top",
                8, "margin-bottom", 8, NULL);
  g_object_set_data_full (G_OBJECT (label), "dk-document", g_object_ref (document), g_object_unref);
  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_append (GTK_BOX (box), content);
  gtk_box_append (GTK_BOX (box), label);
  g_signal_connect_object (document, "changed", G_CALLBACK (show_problem), label,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (box, "map", G_CALLBACK (show_problem), label, G_CONNECT_SWAPPED);
  return box;
}

GtkWidget *
dk_rules_page_new (DkDocument *document)
{
  GtkWidget *form = dk_rules_form_new (host_of (document));

  g_object_set_data_full (G_OBJECT (form), "dk-document", g_object_ref (document), g_object_unref);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), form, 0);
  on_document_changed (document, DK_CHANGE_RULES, NULL, DK_RULES_FORM (form));
  return add_problem_line (form, document);
}

/* While it is out of sight, painting should not have to wait for it. */
static void
show_events (GtkWidget *page)
{
  DkRulesEditor *editor = g_object_get_data (G_OBJECT (page), "dk-editor");
  const DkLevel *level = get_level (editor->host.user_data);

  if (!gtk_widget_get_mapped (page))
    return;
  dk_rules_editor_show (editor, level->inherited, level->config, level->assets);
  dk_place_map_show (g_object_get_data (G_OBJECT (page), "dk-map"), level, (DkRegion){0});
}

static void
on_events_changed (GtkWidget *page, DkChange what)
{
  if (what & DK_CHANGE_LEVEL)
    show_events (page);
}

static void
on_map_picked (gpointer page, DkRegion region)
{
  if (!dk_place_controls_pick (page, region))
    dk_ui_toast (page, "%s",
                 _ ("Open an event that needs a cell or a region, and then pick it here"));
  show_events (page);
}

GtkWidget *
dk_events_page_new (DkDocument *document)
{
  dk_pages_init ();

  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (DK_RESOURCES "rules/events-page.ui");
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *map = dk_place_map_new (on_map_picked, page);
  DkRulesEditor *editor = dk_rules_editor_new (host_of (document));

  g_object_set (map, "width-request", 360, "margin-top", 16, "margin-end", 16, "margin-bottom", 16,
                NULL);
  gtk_box_append (GTK_BOX (page), GTK_WIDGET (gtk_builder_get_object (builder, "scroller")));
  gtk_box_append (GTK_BOX (page), map);
  gtk_list_box_append (
      GTK_LIST_BOX (gtk_builder_get_object (builder, "list")),
      dk_form_field_new (editor, dk_property_find (DK_SECTION_LEVEL, "events"), NULL));
  g_object_set_data_full (G_OBJECT (page), "dk-document", g_object_ref (document), g_object_unref);
  g_object_set_data_full (G_OBJECT (page), "dk-editor", editor, g_object_unref);
  g_object_set_data (G_OBJECT (page), "dk-map", map);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_events_changed), page,
                           G_CONNECT_SWAPPED);
  g_signal_connect (page, "map", G_CALLBACK (show_events), NULL);
  return add_problem_line (page, document);
}
