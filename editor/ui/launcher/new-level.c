#include "ui/launcher/new-level.h"

#include "base/bounds.h"
#include "make/generator.h"
#include "make/template.h"
#include "ui/launcher/generate-pane.h"
#include "ui/launcher/page.h"
#include "ui/launcher/shelf.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/resources.h"

#include <glib/gi18n.h>

#define DK_TYPE_NEW_LEVEL (dk_new_level_get_type ())
G_DECLARE_FINAL_TYPE (DkNewLevel, dk_new_level, DK, NEW_LEVEL, AdwWindow)

struct _DkNewLevel {
  AdwWindow parent_instance;

  AdwViewStack *stack;
  DkShelf *shelf;
  GtkLabel *help;
  DkGeneratePane *generator;
  GtkEditable *title;
  GtkDropDown *engine;
  GtkWidget *size_box;
  GtkSpinButton *width, *height;

  GtkWidget *asker;
  DkLevelMade made;
  const DkTemplate *starter;
  gboolean size_is_users; /* so that another template does not undo it */
  gboolean setting_size;
  gboolean awaits_generator; /* Create was pressed before there was a level */
};

G_DEFINE_FINAL_TYPE (DkNewLevel, dk_new_level, ADW_TYPE_WINDOW)

static gboolean
is_generating (DkNewLevel *self)
{
  return adw_view_stack_get_visible_child (self->stack) == GTK_WIDGET (self->generator);
}

static gboolean
is_classic (DkNewLevel *self)
{
  return gtk_drop_down_get_selected (self->engine) == DK_ENGINE_CLASSIC;
}

static void
on_size_changed (DkNewLevel *self)
{
  if (self->setting_size)
    return;
  if (is_generating (self))
    dk_generate_pane_set_size (self->generator, gtk_spin_button_get_value_as_int (self->width),
                               gtk_spin_button_get_value_as_int (self->height));
}

static void
on_size_edited (DkNewLevel *self)
{
  self->size_is_users |= !self->setting_size;
  on_size_changed (self);
}

static void
offer_size (DkNewLevel *self)
{
  DkGenerateOptions usual = DK_GENERATE_OPTIONS_DEFAULT;
  gboolean generating = is_generating (self);
  gboolean fixed = !generating && self->starter->fixed_size;
  int min = generating ? DK_GENERATE_MIN_SIDE : DK_TEMPLATE_MIN_SIDE;
  int max = generating ? DK_GENERATE_MAX_SIDE : DK_MAX_MAP_SIDE;
  g_autoptr (DkRules) rules = dk_rules_new (NULL, NULL);
  const DkCell most = is_classic (self) ? dk_classic_largest_map (rules) : (DkCell){max, max};

  self->setting_size = TRUE;
  self->size_is_users &= !fixed;
  gtk_spin_button_set_range (self->width, fixed ? 1 : min, most.x);
  gtk_spin_button_set_range (self->height, fixed ? 1 : min, most.y);
  if (!self->size_is_users) {
    gtk_spin_button_set_value (self->width, generating ? usual.width : self->starter->width);
    gtk_spin_button_set_value (self->height, generating ? usual.height : self->starter->height);
  }
  gtk_widget_set_sensitive (self->size_box, !fixed);
  self->setting_size = FALSE;
  on_size_changed (self);
}

static void
on_template_selected (DkNewLevel *self, GtkFlowBox *box)
{
  g_autoptr (GList) selected = gtk_flow_box_get_selected_children (box);

  if (selected == NULL)
    return;
  self->starter = &dk_templates[gtk_flow_box_child_get_index (selected->data)];
  gtk_label_set_text (self->help, _ (self->starter->help));
  offer_size (self);
}

static void
on_engine_selected (DkNewLevel *self)
{
  GtkFlowBox *box = dk_shelf_get_box (self->shelf);

  if (is_classic (self) && !self->starter->classic)
    gtk_flow_box_select_child (box, gtk_flow_box_get_child_at_index (box, 0));
  for (int i = 0; dk_templates[i].key != NULL; i++)
    gtk_widget_set_visible (GTK_WIDGET (gtk_flow_box_get_child_at_index (box, i)),
                            !is_classic (self) || dk_templates[i].classic);
  dk_generate_pane_set_engine (self->generator, gtk_drop_down_get_selected (self->engine));
  offer_size (self);
}

static void
hand_over (DkNewLevel *self, DkLevel *level)
{
  g_autofree char *title = g_strstrip (g_strdup (gtk_editable_get_text (self->title)));
  g_autoptr (GtkWidget) asker = g_object_ref (self->asker);
  DkLevelMade made = self->made;

  if (*title != '\0')
    dk_level_set (level, DK_SECTION_LEVEL, NULL, "title", g_variant_new_string (title));
  gtk_window_destroy (GTK_WINDOW (self));
  made (asker, level);
}

static void
await_generator (DkNewLevel *self, gboolean awaits)
{
  self->awaits_generator = awaits;
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "new-level.create", !awaits);
}

static void
on_generator_finished (DkNewLevel *self)
{
  if (!self->awaits_generator)
    return;
  await_generator (self, FALSE);

  const DkLevel *level = dk_generate_pane_get_level (self->generator);
  if (level != NULL)
    hand_over (self, dk_level_copy (level));
}

static void
create (DkNewLevel *self)
{
  g_autoptr (GError) error = NULL;

  gtk_spin_button_update (self->width);
  gtk_spin_button_update (self->height);
  if (is_generating (self)) {
    dk_generate_pane_start (self->generator);
    await_generator (self, TRUE);
    if (dk_generate_pane_get_level (self->generator) != NULL)
      on_generator_finished (self);
    return;
  }

  gboolean fixed = self->starter->fixed_size;
  DkLevel *level = (is_classic (self) ? dk_template_make_classic : dk_template_make) (
      self->starter->key, fixed ? 0 : gtk_spin_button_get_value_as_int (self->width),
      fixed ? 0 : gtk_spin_button_get_value_as_int (self->height), &error);
  if (level != NULL)
    hand_over (self, level);
  else
    dk_ui_show_error (GTK_WIDGET (self), _ ("Could Not Create the Level"), error);
}

static void
create_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  create (DK_NEW_LEVEL (widget));
}

static void
create_from_card (gpointer dialog, DkCard *card)
{
  create (dialog);
}

static DkLevel *
make_template (const char *key, GError **error)
{
  return dk_template_make (key, 0, 0, error);
}

static const DkCardKind template_kind = {
    .columns = 3,
    .picture_height = 136,
    .loader = make_template,
    .activate = create_from_card,
};

static void
dk_new_level_class_init (DkNewLevelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (DK_TYPE_SHELF);
  g_type_ensure (DK_TYPE_GENERATE_PANE);
  gtk_widget_class_set_template_from_resource (widget_class, DK_RESOURCES "launcher/new-level.ui");
  gtk_widget_class_bind_template_child (widget_class, DkNewLevel, stack);
  gtk_widget_class_bind_template_child (widget_class, DkNewLevel, shelf);
  gtk_widget_class_bind_template_child (widget_class, DkNewLevel, help);
  gtk_widget_class_bind_template_child (widget_class, DkNewLevel, generator);
  gtk_widget_class_bind_template_child (widget_class, DkNewLevel, title);
  gtk_widget_class_bind_template_child (widget_class, DkNewLevel, engine);
  gtk_widget_class_bind_template_child (widget_class, DkNewLevel, size_box);
  gtk_widget_class_bind_template_child (widget_class, DkNewLevel, width);
  gtk_widget_class_bind_template_child (widget_class, DkNewLevel, height);
  gtk_widget_class_install_action (widget_class, "new-level.create", NULL, create_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
watch (DkNewLevel *self, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

static void
dk_new_level_init (DkNewLevel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  dk_shelf_set_kind (self->shelf, &template_kind, self);
  for (const DkTemplate *starter = dk_templates; starter->key != NULL; starter++) {
    DkCard *card = dk_shelf_put (self->shelf, starter->key);

    dk_card_set_text (card, _ (starter->label), NULL);
    dk_card_set_level (card, starter->key);
  }
  dk_shelf_trim (self->shelf);

  GtkFlowBox *box = dk_shelf_get_box (self->shelf);
  GtkFlowBoxChild *first = gtk_flow_box_get_child_at_index (box, 0);

  watch (self, box, "selected-children-changed", G_CALLBACK (on_template_selected));
  watch (self, self->stack, "notify::visible-child", G_CALLBACK (offer_size));
  watch (self, self->engine, "notify::selected", G_CALLBACK (on_engine_selected));
  watch (self, self->width, "value-changed", G_CALLBACK (on_size_edited));
  watch (self, self->height, "value-changed", G_CALLBACK (on_size_edited));
  watch (self, self->generator, "finished", G_CALLBACK (on_generator_finished));
  gtk_flow_box_set_selection_mode (box, GTK_SELECTION_BROWSE);
  gtk_flow_box_set_activate_on_single_click (box, FALSE);
  gtk_flow_box_select_child (box, first);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (first));
}

void
dk_new_level_ask (GtkWidget *widget, DkLevelMade made)
{
  DkNewLevel *self = g_object_new (DK_TYPE_NEW_LEVEL, NULL);

  self->asker = widget;
  self->made = made;
  dk_page_present_dialog (widget, GTK_WINDOW (self));
}
