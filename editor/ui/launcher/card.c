#include "ui/launcher/card.h"

#include "model/problem.h"
#include "ui/launcher/pictures.h"
#include "ui/widgets/resources.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

struct _DkCard {
  GtkFlowBoxChild parent_instance;

  GtkImage *placeholder;
  GtkPicture *picture;
  GtkLabel *badge, *title_label, *details_label, *problem_text;
  GtkBox *stars, *footer;
  GtkMenuButton *problems;

  const DkCardKind *kind;
  gpointer owner;
  GSimpleActionGroup *actions;
  char *key, *level, *title, *details;
  DkSummary *summary;
  gboolean unreadable;
  GCancellable *loading;
  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE (DkCard, dk_card, GTK_TYPE_FLOW_BOX_CHILD)

static void
show_text (DkCard *self)
{
  g_autofree char *file_name = g_filename_display_basename (self->key);
  const char *title = file_name;
  const char *details = self->unreadable ? _ ("Cannot be opened") : "";

  if (self->summary != NULL) {
    title = *self->summary->title != '\0' ? self->summary->title : title;
    details = self->summary->details;
  }
  gtk_label_set_text (self->title_label, self->title != NULL ? self->title : title);
  gtk_label_set_text (self->details_label, self->details != NULL ? self->details : details);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  dk_card_get_title (self), -1);
}

static void
show_problem_text (DkCard *self, guint errors, guint warnings, const char *text)
{
  g_autofree char *label =
      errors > 0 ? g_strdup_printf (ngettext ("%u error", "%u errors", errors), errors)
                 : g_strdup_printf (ngettext ("%u warning", "%u warnings", warnings), warnings);
  const char *classes[] = {"problems", errors > 0 ? "errors" : "warnings", NULL};

  gtk_menu_button_set_label (self->problems, label);
  gtk_widget_set_css_classes (GTK_WIDGET (self->problems), classes);
  gtk_widget_set_visible (GTK_WIDGET (self->problems), errors + warnings > 0);
  gtk_label_set_text (self->problem_text, text);
}

static void
show_problems (DkCard *self, const GPtrArray *problems)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint count = self->kind->shows_problems ? problems->len : 0;
  guint errors = count > 0 ? dk_problems_count_errors (problems) : 0;

  for (guint i = 0; i < count; i++) {
    const DkProblem *problem = problems->pdata[i];

    g_string_append_printf (text, "%s%s", i > 0 ? "\n\n" : "", problem->message);
  }
  show_problem_text (self, errors, count - errors, text->str);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  DkSummary *summary = dk_summary_load_finish (result, &error);
  DkCard *self = user_data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_pointer (&self->summary, dk_summary_free);
  self->summary = summary;
  self->unreadable = summary == NULL;
  gtk_picture_set_paintable (self->picture, summary ? GDK_PAINTABLE (summary->picture) : NULL);
  gtk_image_set_from_icon_name (self->placeholder, summary ? NULL : "dialog-warning-symbolic");
  if (summary != NULL)
    show_problems (self, summary->problems);
  else
    show_problem_text (self, 1, 0, error->message);
  show_text (self);
}

static void
stop_loading (DkCard *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
}

void
dk_card_reload (DkCard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  stop_loading (self);
  if (self->level == NULL || !gtk_widget_get_mapped (widget))
    return;
  self->loading = g_cancellable_new ();
  dk_summary_load_async (self->kind->loader, self->level,
                         self->kind->picture_height * 5 / 2 * gtk_widget_get_scale_factor (widget),
                         self->loading, on_loaded, self);
}

void
dk_card_set_level (DkCard *self, const char *name)
{
  if (g_strcmp0 (self->level, name) == 0)
    return;
  g_free (self->level);
  self->level = g_strdup (name);
  gtk_picture_set_paintable (self->picture, NULL);
  dk_card_reload (self);
}

void
dk_card_set_text (DkCard *self, const char *title, const char *details)
{
  g_free (self->title);
  g_free (self->details);
  self->title = g_strdup (title);
  self->details = g_strdup (details);
  show_text (self);
}

const char *
dk_card_get_title (DkCard *self)
{
  return gtk_label_get_text (self->title_label);
}

const char *
dk_card_get_key (DkCard *self)
{
  return self->key;
}

void
dk_card_set_badge (DkCard *self, const char *text)
{
  gtk_label_set_text (self->badge, text);
  gtk_widget_show (GTK_WIDGET (self->badge));
}

void
dk_card_set_note (DkCard *self, const char *text)
{
  gtk_label_set_text (self->note, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->note), text != NULL);
}

static void
add_star (DkCard *self, gboolean earned)
{
  GtkWidget *image = g_object_new (GTK_TYPE_IMAGE, "pixel-size", 18, NULL);

  dk_image_set_sprite (GTK_IMAGE (image), earned ? "icon-star" : "icon-star_empty");
  gtk_box_append (self->stars, image);
}

void
dk_card_set_stars (DkCard *self, int earned, int possible)
{
  GtkWidget *box = GTK_WIDGET (self->stars);
  g_autofree char *tip =
      g_strdup_printf (ngettext ("%d of %d star", "%d of %d stars", possible), earned, possible);

  if (g_strcmp0 (tip, gtk_widget_get_tooltip_text (box)) == 0)
    return;
  while (gtk_widget_get_first_child (box) != NULL)
    gtk_box_remove (self->stars, gtk_widget_get_first_child (box));

  if (possible > DK_CARD_LEVEL_STARS) {
    g_autofree char *count = g_strdup_printf (" %d / %d", earned, possible);

    add_star (self, TRUE);
    gtk_box_append (self->stars, gtk_label_new (count));
  } else {
    for (int i = 0; i < possible; i++)
      add_star (self, i < earned);
  }
  gtk_widget_set_tooltip_text (box, tip);
  gtk_widget_set_visible (box, possible > 0);
}

/* An action is named after its index in the kind's table. */
static void
on_action (GAction *action, GVariant *parameter, gpointer user_data)
{
  /* The action may take the card off its shelf. */
  g_autoptr (DkCard) self = g_object_ref (user_data);

  self->kind->actions[*g_action_get_name (action) - 'a'].run (self->owner, self);
}

void
dk_card_offer (DkCard *self, DkCardFunc run, gboolean offered)
{
  for (int i = 0; self->kind->actions[i].label != NULL; i++) {
    char name[] = {'a' + i, '\0'};
    GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self->actions), name);

    if (self->kind->actions[i].run == run)
      g_simple_action_set_enabled (G_SIMPLE_ACTION (action), offered);
  }
}

static void
add_button (DkCard *self, GtkWidget *button, const char *tooltip)
{
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  dk_ui_name_control (button, tooltip);
  gtk_widget_add_css_class (button, "circular");
  gtk_box_append (self->footer, button);
}

static void
add_action (DkCard *self, int index, GMenu *menu)
{
  const DkCardAction *entry = &self->kind->actions[index];
  g_autofree char *detailed = g_strdup_printf ("card.%c", 'a' + index);
  g_autoptr (GSimpleAction) action = g_simple_action_new (detailed + strlen ("card."), NULL);

  g_signal_connect (action, "activate", G_CALLBACK (on_action), self);
  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
  if (entry->icon != NULL) {
    GtkWidget *button =
        g_object_new (GTK_TYPE_BUTTON, "icon-name", entry->icon, "action-name", detailed, NULL);

    add_button (self, button, _ (entry->label));
  } else {
    g_autoptr (GMenuItem) item = g_menu_item_new (_ (entry->label), detailed);

    g_menu_item_set_attribute (item, "hidden-when", "s", "action-disabled");
    g_menu_append_item (menu, item);
  }
}

static void
add_menu (DkCard *self, GMenu *menu)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic",
                                    "menu-model", menu, "has-frame", FALSE, NULL);
  GtkEventController *right_click =
      g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);

  add_button (self, button, _ ("More"));
  g_signal_connect_swapped (right_click, "released", G_CALLBACK (gtk_menu_button_popup), button);
  gtk_widget_add_controller (GTK_WIDGET (self), right_click);
}

DkCard *
dk_card_new (const DkCardKind *kind, const char *key, gpointer owner)
{
  DkCard *self = g_object_new (DK_TYPE_CARD, NULL);
  g_autoptr (GMenu) menu = g_menu_new ();

  self->kind = kind;
  self->key = g_strdup (key);
  self->owner = owner;
  gtk_widget_set_size_request (GTK_WIDGET (self->placeholder), -1, kind->picture_height);
  for (int i = 0; kind->actions != NULL && kind->actions[i].label != NULL; i++)
    add_action (self, i, menu);
  if (g_menu_model_get_n_items (G_MENU_MODEL (menu)) > 0)
    add_menu (self, menu);
  show_text (self);
  return self;
}

static void
dk_card_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (dk_card_parent_class)->map (widget);
  dk_card_reload (DK_CARD (widget));
}

static void
dk_card_unmap (GtkWidget *widget)
{
  stop_loading (DK_CARD (widget));
  GTK_WIDGET_CLASS (dk_card_parent_class)->unmap (widget);
}

static void
dk_card_finalize (GObject *object)
{
  DkCard *self = DK_CARD (object);

  g_object_unref (self->actions);
  g_clear_pointer (&self->summary, dk_summary_free);
  g_free (self->key);
  g_free (self->level);
  g_free (self->title);
  g_free (self->details);
  G_OBJECT_CLASS (dk_card_parent_class)->finalize (object);
}

static void
dk_card_class_init (DkCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dk_card_finalize;
  widget_class->map = dk_card_map;
  widget_class->unmap = dk_card_unmap;
  gtk_widget_class_set_template_from_resource (widget_class, DK_RESOURCES "launcher/card.ui");
  gtk_widget_class_bind_template_child (widget_class, DkCard, placeholder);
  gtk_widget_class_bind_template_child (widget_class, DkCard, picture);
  gtk_widget_class_bind_template_child (widget_class, DkCard, badge);
  gtk_widget_class_bind_template_child (widget_class, DkCard, note);
  gtk_widget_class_bind_template_child (widget_class, DkCard, stars);
  gtk_widget_class_bind_template_child (widget_class, DkCard, problems);
  gtk_widget_class_bind_template_child (widget_class, DkCard, problem_text);
  gtk_widget_class_bind_template_child (widget_class, DkCard, footer);
  gtk_widget_class_bind_template_child (widget_class, DkCard, title_label);
  gtk_widget_class_bind_template_child (widget_class, DkCard, details_label);
}

static void
dk_card_init (DkCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = g_simple_action_group_new ();
  gtk_widget_insert_action_group (GTK_WIDGET (self), "card", G_ACTION_GROUP (self->actions));
}
