#include "ui/rules/kind-dialogs.h"

#include "base/bounds.h"
#include "ui/rules/form-field.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/gallery.h"
#include "ui/widgets/portraits.h"
#include "ui/widgets/toasts.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

typedef struct {
  GtkWidget *parent;
  DkRulesEditor *editor;
  DkSection section;
  const char *kind; /* to start from, or to remove */
  DkKindAdded added;
  AdwMessageDialog *dialog;
  GtkWidget *name, *like;
} Dialog;

const char *
dk_section_label (DkSection section)
{
  static const char *const labels[] = {[DK_SECTION_TOWER] = N_ ("Towers"),
                                       [DK_SECTION_ENEMY] = N_ ("Enemies"),
                                       [DK_SECTION_EFFECT] = N_ ("Effects"),
                                       [DK_SECTION_SPELL] = N_ ("Spells")};

  return _ (labels[section]);
}

static void
dialog_free (gpointer data)
{
  Dialog *self = data;

  g_clear_weak_pointer (&self->parent);
  g_object_unref (self->editor);
  g_free (self);
}

static Dialog *
dialog_new (Dialog about, const char *verb, AdwResponseAppearance appearance, GCallback accepted)
{
  Dialog *self = g_memdup2 (&about, sizeof about);

  g_object_ref (self->editor);
  g_object_add_weak_pointer (G_OBJECT (self->parent), (gpointer *) &self->parent);
  self->dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (self->parent)), NULL, NULL));
  adw_message_dialog_add_responses (self->dialog, "cancel", _ ("_Cancel"), "accept", verb, NULL);
  adw_message_dialog_set_response_appearance (self->dialog, "accept", appearance);
  adw_message_dialog_set_close_response (self->dialog, "cancel");
  g_object_set_data_full (G_OBJECT (self->dialog), "dk-dialog", self, dialog_free);
  g_signal_connect_swapped (self->dialog, "response::accept", accepted, self);
  return self;
}

/* The label does not wrap, or the dialog would keep room for it at a letter a line. */
static void
attach_row (GtkGrid *grid, int row, const char *label, GtkWidget *field)
{
  gtk_grid_attach (grid, g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0, NULL), 0, row,
                   1, 1);
  gtk_grid_attach (grid, field, 1, row, 1, 1);
}

static char *
dup_name (Dialog *self)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->name))));
}

static void
on_name_changed (Dialog *self)
{
  g_autofree char *name = dup_name (self);

  adw_message_dialog_set_response_enabled (self->dialog, "accept", *name != '\0');
}

static void
on_add (Dialog *self)
{
  g_autofree char *name = dup_name (self);

  if (self->parent != NULL && *name != '\0')
    self->added (self->parent, self->section,
                 dk_rules_editor_add_kind (self->editor, self->section, name, self->kind));
}

static int
count_kinds (gpointer user_data)
{
  Dialog *self = user_data;

  return dk_kinds_count (self->editor->level->rules, self->section);
}

static void
show_kind (gpointer user_data, int index, GtkImage *image, GtkLabel *label)
{
  Dialog *self = user_data;

  dk_gallery_show_kind (self->editor->level, self->section, index, image, label);
}

static void
start_from (Dialog *self, const char *kind)
{
  const DkLevel *level = self->editor->level;

  self->kind = kind;
  dk_gallery_show_choice (GTK_MENU_BUTTON (self->like),
                          dk_portrait_of_kind (level, self->section, kind),
                          dk_label_of_kind (level, self->section, kind));
}

static void
on_kind_picked (gpointer user_data, int index)
{
  Dialog *self = user_data;

  start_from (self, dk_kinds_get (self->editor->level->rules, self->section, index)->key);
}

void
dk_add_kind_dialog_show (GtkWidget *parent, DkRulesEditor *editor, DkSection section,
                         const char *like, DkKindAdded added)
{
  static const char *const headings[] = {[DK_SECTION_TOWER] = N_ ("New Tower"),
                                         [DK_SECTION_ENEMY] = N_ ("New Enemy"),
                                         [DK_SECTION_EFFECT] = N_ ("New Effect"),
                                         [DK_SECTION_SPELL] = N_ ("New Spell")};
  static const DkGallerySource kinds = {count_kinds, show_kind, on_kind_picked};

  if (dk_kinds_count (editor->level->rules, section) >= DK_MAX_KINDS) {
    dk_ui_toast (parent, _ ("There can be at most %d kinds"), DK_MAX_KINDS);
    return;
  }

  Dialog *self = dialog_new ((Dialog){parent, editor, section, NULL, added}, _ ("_Add"),
                             ADW_RESPONSE_SUGGESTED, G_CALLBACK (on_add));
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);

  self->name = dk_entry_new (_ ("Name"));
  self->like = gtk_menu_button_new ();
  g_object_set (self->name, "activates-default", TRUE, "hexpand", TRUE, NULL);
  g_signal_connect_swapped (self->name, "changed", G_CALLBACK (on_name_changed), self);
  dk_gallery_bind (GTK_MENU_BUTTON (self->like), _ ("Start from"), &kinds, self);
  attach_row (grid, 0, _ ("Name"), self->name);
  attach_row (grid, 1, _ ("Start from"), self->like);
  gtk_widget_set_sensitive (self->like, count_kinds (self) > 0);
  if (like != NULL || section <= DK_SECTION_ENEMY)
    start_from (self, like != NULL ? like : dk_kinds_get (editor->level->rules, section, 0)->key);
  else
    dk_gallery_show_choice (GTK_MENU_BUTTON (self->like), NULL, _ ("None"));
  on_name_changed (self);
  g_object_set (self->dialog, "heading", _ (headings[section]), "extra-child", grid,
                "default-response", "accept", NULL);
  dk_ui_present_dialog (GTK_WINDOW (self->dialog));
  gtk_widget_grab_focus (self->name);
}

static void
on_remove (Dialog *self)
{
  if (self->parent != NULL)
    dk_rules_editor_remove_kind (self->editor, self->section, self->kind);
}

void
dk_remove_kind_dialog_show (GtkWidget *parent, DkRulesEditor *editor, DkSection section,
                            const char *kind)
{
  Dialog *self = dialog_new ((Dialog){parent, editor, section, kind}, _ ("_Remove"),
                             ADW_RESPONSE_DESTRUCTIVE, G_CALLBACK (on_remove));

  adw_message_dialog_format_heading (self->dialog, _ ("Remove “%s”?"),
                                     dk_label_of_kind (editor->level, section, kind));
  adw_message_dialog_set_body (
      self->dialog,
      section > DK_SECTION_ENEMY ? _ ("Its settings go with it, and it is taken off every list.")
      : section == DK_SECTION_TOWER
          ? _ ("Its settings go with it, and players can no longer build it.")
          : _ ("Its settings go with it. Waves that send it will need another enemy."));
  dk_ui_present_dialog (GTK_WINDOW (self->dialog));
}
