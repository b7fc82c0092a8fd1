#include "ui/rules/rules-form.h"

#include "core/library.h"
#include "ui/rules/arena.h"
#include "ui/rules/library-window.h"
#include "ui/rules/overviews.h"
#include "ui/rules/sheet.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/portraits.h"
#include "ui/widgets/resources.h"
#include "ui/widgets/toasts.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

/* What a row of the sidebar stands for. In a section with kinds, no kind is their comparison. */
typedef struct {
  DkSection section;
  const char *kind;
} Topic;

struct _DkRulesForm {
  GtkBox parent_instance;

  DkRulesEditor *editor;
  GArray *topics; /* of Topic, one for each row */
  Topic current;
  gboolean showing;

  GtkListBox *sidebar;
  GtkScrolledWindow *scroller;
  GtkImage *portrait;
  GtkLabel *title, *subtitle;
  GtkWidget *reset, *remove, *keep, *aside, *adders;
  AdwBin *sheet, *arena;
  GtkBox *tree;
};

G_DEFINE_FINAL_TYPE (DkRulesForm, dk_rules_form, GTK_TYPE_BOX)

static gboolean
topic_equal (Topic a, Topic b)
{
  return a.section == b.section && a.kind == b.kind;
}

static gboolean
is_comparison (Topic topic)
{
  return dk_section_has_kinds (topic.section) && topic.kind == NULL;
}

static Topic
topic_of (DkRulesForm *self, GtkListBoxRow *row)
{
  return g_array_index (self->topics, Topic, gtk_list_box_row_get_index (row));
}

static const char *
label_of (DkRulesForm *self, Topic topic)
{
  if (topic.kind != NULL)
    return dk_label_of_kind (self->editor->level, topic.section, topic.kind);
  if (is_comparison (topic))
    return topic.section == DK_SECTION_TOWER ? _ ("All Towers") : _ ("All Enemies");
  if (topic.section == DK_SECTION_PLAYER)
    return _ ("Dragon");
  return self->editor->host.shared ? _ ("All Levels") : _ ("Level");
}

static GdkPaintable *
portrait_of (DkRulesForm *self, Topic topic)
{
  if (topic.kind != NULL)
    return dk_portrait_of_kind (self->editor->level, topic.section, topic.kind);
  if (is_comparison (topic))
    return dk_portrait_of_sprite (self->editor->level, DK_SECTION_LEVEL,
                                  topic.section == DK_SECTION_TOWER ? "icon-guardian"
                                                                    : "icon-skull");
  return dk_portrait_of_sprite (self->editor->level, topic.section,
                                topic.section == DK_SECTION_PLAYER ? "dragon" : "crystal");
}

/* The designer's own kinds come first, and towers that cannot be built here last. */
static int
rank_of (const DkRules *rules, DkSection section, int index)
{
  if (!dk_kinds_get (rules, section, index)->built_in)
    return 0;
  return section == DK_SECTION_TOWER && !rules->towers[index].kind.allowed ? 2 : 1;
}

static GArray *
list_topics (const DkRules *rules)
{
  static const Topic fixed[] = {{DK_SECTION_LEVEL}, {DK_SECTION_PLAYER}};
  GArray *topics = g_array_new (FALSE, FALSE, sizeof (Topic));

  g_array_append_vals (topics, fixed, G_N_ELEMENTS (fixed));
  DK_FOR_KIND_SECTIONS (section) {
    if (section <= DK_SECTION_ENEMY)
      g_array_append_vals (topics, &(Topic){section}, 1);
    for (int rank = 0; rank <= 2; rank++)
      for (int i = 0; i < dk_kinds_count (rules, section); i++)
        if (rank_of (rules, section, i) == rank && !dk_kinds_get (rules, section, i)->absent)
          g_array_append_vals (topics, &(Topic){section, dk_kinds_get (rules, section, i)->key}, 1);
  }
  return topics;
}

static GtkWidget *
new_row (void)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  GtkWidget *mark =
      g_object_new (GTK_TYPE_IMAGE, "icon-name", "document-edit-symbolic", "pixel-size", 12, NULL);

  gtk_widget_set_tooltip_text (mark, _ ("Changed Here"));
  gtk_widget_add_css_class (mark, "accent");
  gtk_box_append (box, dk_portrait_image_new (NULL, 26));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                     PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (box, mark);
  return GTK_WIDGET (box);
}

static void
show_row (DkRulesForm *self, GtkListBoxRow *row)
{
  Topic topic = topic_of (self, row);
  GtkWidget *box = gtk_list_box_row_get_child (row), *image = gtk_widget_get_first_child (box);

  gtk_image_set_from_paintable (GTK_IMAGE (image), portrait_of (self, topic));
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (image)), label_of (self, topic));
  gtk_widget_set_visible (gtk_widget_get_last_child (box),
                          !is_comparison (topic) &&
                              dk_rules_editor_has_own (self->editor, topic.section, topic.kind));
  dk_widget_describe (GTK_WIDGET (row), label_of (self, topic));
}

static void
update_header (GtkListBoxRow *row, GtkListBoxRow *before, gpointer user_data)
{
  DkSection section = topic_of (user_data, row).section;
  GtkWidget *title = NULL;

  if (dk_section_has_kinds (section) && topic_of (user_data, before).section != section) {
    title = dk_text_new (dk_section_label (section), "caption-heading");
    g_object_set (title, "margin-start", 14, "margin-top", 12, "margin-bottom", 4, NULL);
  }
  gtk_list_box_row_set_header (row, title);
}

static const char *
describe_current (DkRulesForm *self)
{
  const DkRules *rules = self->editor->level->rules;
  Topic topic = self->current;

  if (topic.section == DK_SECTION_PLAYER && !rules->level.dragon)
    return _ ("There is no Dragon until “Has a Dragon” is turned on.");
  if (is_comparison (topic))
    return topic.section == DK_SECTION_TOWER ? _ ("At level 1, as measured in the arena against "
                                                  "the first walker and the first flier.")
                                             : _ ("Before waves scale their health.");
  if (topic.section == DK_SECTION_TOWER &&
      !rules->towers[dk_rules_find_tower (rules, topic.kind)].kind.obtainable)
    return _ ("Players cannot build it until it is ticked under “Towers allowed”.");
  if (dk_rules_editor_owns_kind (self->editor, topic.section, topic.kind))
    return _ ("This kind was added here, so all its settings are its own.");
  return _ ("Settings in bold are changed here. The others are inherited.");
}

static void
show_heading (DkRulesForm *self)
{
  Topic topic = self->current;
  gboolean owned = dk_rules_editor_owns_kind (self->editor, topic.section, topic.kind);

  gtk_image_set_from_paintable (self->portrait, portrait_of (self, topic));
  gtk_label_set_text (self->title, label_of (self, topic));
  gtk_label_set_text (self->subtitle, describe_current (self));
  if (is_comparison (topic))
    dk_comparison_fill (GTK_BOX (adw_bin_get_child (self->sheet)), self->editor->level,
                        topic.section);
  else if (topic.section == DK_SECTION_TOWER)
    dk_promotion_tree_fill (self->tree, self->editor->level,
                            dk_rules_find_tower (self->editor->level->rules, topic.kind));
  gtk_widget_set_visible (
      self->keep,
      topic.kind != NULL &&
          !dk_kinds_find (self->editor->level->rules, topic.section, topic.kind)->built_in);
  gtk_widget_set_visible (self->remove, owned);
  gtk_widget_set_visible (self->reset,
                          !owned && !is_comparison (topic) && topic.section != DK_SECTION_LEVEL &&
                              dk_rules_editor_has_own (self->editor, topic.section, topic.kind));
}

static void
open_topic (DkRulesForm *self, Topic topic)
{
  const gboolean is_tower = topic.section == DK_SECTION_TOWER && topic.kind != NULL;

  self->current = topic;
  adw_bin_set_child (self->sheet,
                     is_comparison (topic)
                         ? gtk_box_new (GTK_ORIENTATION_VERTICAL, 0)
                         : dk_rules_sheet_new (self->editor, topic.section, topic.kind));
  adw_bin_set_child (self->arena, is_tower ? dk_arena_view_new (self->editor, topic.kind) : NULL);
  gtk_widget_set_visible (self->aside, is_tower);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
update_rows (DkRulesForm *self)
{
  g_autoptr (GArray) topics = list_topics (self->editor->level->rules);
  gboolean same = topics->len == self->topics->len;

  for (guint i = 0; same && i < topics->len; i++)
    same = topic_equal (g_array_index (topics, Topic, i), g_array_index (self->topics, Topic, i));
  if (same)
    return;
  gtk_list_box_set_header_func (self->sidebar, NULL, NULL, NULL);
  dk_container_clear (GTK_WIDGET (self->sidebar));
  g_array_set_size (self->topics, 0);
  g_array_append_vals (self->topics, topics->data, topics->len);
  for (guint i = 0; i < topics->len; i++)
    gtk_list_box_append (self->sidebar, new_row ());
  gtk_list_box_set_header_func (self->sidebar, update_header, self, NULL);
}

static void
refresh (DkRulesForm *self)
{
  GtkListBoxRow *row, *current = NULL;

  gtk_widget_set_visible (self->adders, !dk_rules_are_classic (self->editor->level->rules));
  self->showing = TRUE;
  update_rows (self);
  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->sidebar, i)) != NULL; i++) {
    show_row (self, row);
    if (i == 0 || topic_equal (topic_of (self, row), self->current))
      current = row;
  }
  gtk_list_box_select_row (self->sidebar, current);
  self->showing = FALSE;

  if (adw_bin_get_child (self->sheet) == NULL ||
      !topic_equal (topic_of (self, current), self->current))
    open_topic (self, topic_of (self, current));
  show_heading (self);
}

static void
on_row_selected (DkRulesForm *self, GtkListBoxRow *row)
{
  if (self->showing || row == NULL || topic_equal (topic_of (self, row), self->current))
    return;
  open_topic (self, topic_of (self, row));
  show_heading (self);
}

static void
on_kind_added (GtkWidget *widget, DkSection section, const char *kind)
{
  DkRulesForm *self = DK_RULES_FORM (widget);

  open_topic (self, (Topic){section, kind});
  refresh (self);
  dk_widget_reveal (GTK_WIDGET (gtk_list_box_get_selected_row (self->sidebar)));
}

static void
on_show_kind (GtkWidget *widget, const char *action, GVariant *target)
{
  const char *kind = NULL;
  int section = 0;

  g_variant_get (target, "(i&s)", &section, &kind);
  on_kind_added (widget, section, g_intern_string (kind));
}

static void
on_library (GtkWidget *widget, const char *action, GVariant *unused)
{
  dk_library_window_show (widget, DK_RULES_FORM (widget)->editor, on_kind_added);
}

static void
on_keep (DkRulesForm *self)
{
  g_autoptr (GError) error = NULL;

  if (dk_library_save (self->editor->level, self->current.section, self->current.kind, &error))
    dk_ui_toast (GTK_WIDGET (self), _ ("“%s” is in your library"), label_of (self, self->current));
  else
    dk_ui_show_error (GTK_WIDGET (self), _ ("Could Not Save to the Library"), error);
}

static void
on_add (GtkWidget *widget, const char *action, GVariant *target)
{
  DkRulesForm *self = DK_RULES_FORM (widget);
  DkSection section = dk_section_find (g_variant_get_string (target, NULL));

  dk_add_kind_dialog_show (widget, self->editor, section,
                           self->current.section == section ? self->current.kind : NULL,
                           on_kind_added);
}

static void
on_remove (DkRulesForm *self)
{
  dk_remove_kind_dialog_show (GTK_WIDGET (self), self->editor, self->current.section,
                              self->current.kind);
}

static void
on_reset (DkRulesForm *self)
{
  dk_rules_editor_reset (self->editor, self->current.section, self->current.kind);
}

static void
dk_rules_form_dispose (GObject *object)
{
  DkRulesForm *self = DK_RULES_FORM (object);

  self->showing = TRUE;
  if (self->sidebar != NULL)
    gtk_list_box_set_header_func (self->sidebar, NULL, NULL, NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), DK_TYPE_RULES_FORM);
  G_OBJECT_CLASS (dk_rules_form_parent_class)->dispose (object);
}

static void
dk_rules_form_finalize (GObject *object)
{
  g_object_unref (DK_RULES_FORM (object)->editor);
  g_array_unref (DK_RULES_FORM (object)->topics);
  G_OBJECT_CLASS (dk_rules_form_parent_class)->finalize (object);
}

static void
dk_rules_form_class_init (DkRulesFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dk_rules_form_dispose;
  G_OBJECT_CLASS (klass)->finalize = dk_rules_form_finalize;
  dk_pages_init ();
  gtk_widget_class_set_template_from_resource (widget_class, DK_RESOURCES "rules/rules-form.ui");
  gtk_widget_class_bind_template_child (widget_class, DkRulesForm, sidebar);
  gtk_widget_class_bind_template_child (widget_class, DkRulesForm, scroller);
  gtk_widget_class_bind_template_child (widget_class, DkRulesForm, portrait);
  gtk_widget_class_bind_template_child (widget_class, DkRulesForm, title);
  gtk_widget_class_bind_template_child (widget_class, DkRulesForm, subtitle);
  gtk_widget_class_bind_template_child (widget_class, DkRulesForm, reset);
  gtk_widget_class_bind_template_child (widget_class, DkRulesForm, remove);
  gtk_widget_class_bind_template_child (widget_class, DkRulesForm, sheet);
  gtk_widget_class_bind_template_child (widget_class, DkRulesForm, keep);
  gtk_widget_class_bind_template_child (widget_class, DkRulesForm, aside);
  gtk_widget_class_bind_template_child (widget_class, DkRulesForm, adders);
  gtk_widget_class_bind_template_child (widget_class, DkRulesForm, arena);
  gtk_widget_class_bind_template_child (widget_class, DkRulesForm, tree);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_reset);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
  gtk_widget_class_bind_template_callback (widget_class, on_keep);
  gtk_widget_class_install_action (widget_class, "rules.add", "s", on_add);
  gtk_widget_class_install_action (widget_class, "rules.library", NULL, on_library);
  gtk_widget_class_install_action (widget_class, "rules.show-kind", "(is)", on_show_kind);
}

static void
dk_rules_form_init (DkRulesForm *self)
{
  self->topics = g_array_new (FALSE, FALSE, sizeof (Topic));
  self->current.section = DK_SECTION_LEVEL;
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
dk_rules_form_new (DkRulesHost host)
{
  DkRulesForm *self = g_object_new (DK_TYPE_RULES_FORM, NULL);

  self->editor = dk_rules_editor_new (host);
  g_signal_connect_object (self->editor, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
dk_rules_form_show (DkRulesForm *self, const DkConfig *inherited, const DkConfig *config,
                    const GPtrArray *assets)
{
  dk_rules_editor_show (self->editor, inherited, config, assets);
}
