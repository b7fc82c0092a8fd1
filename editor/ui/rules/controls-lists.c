/* The controls for kinds and tiles: those allowed, to tick; a list, to add to from a gallery; and
 * one, to choose there. */
#include "ui/rules/form-field.h"

#include "art/tileset.h"
#include "ui/widgets/gallery.h"
#include "ui/widgets/portraits.h"
#include "ui/widgets/texture.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define TILE_SIDE 48
/* A longer list shows this many, and the rest as those are removed. */
#define MOST_CHIPS 300

static const DkLevel *
level_of (DkFormField *field)
{
  return field->editor->level;
}

static void
build_flow (DkFormField *field)
{
  field->widget = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                "max-children-per-line", 12, "column-spacing", 4, "row-spacing", 4,
                                "margin-end", 6, NULL);
  gtk_box_append (field->below, field->widget);
}

static GtkWidget *
add_chip (DkFormField *field, GType type, GdkPaintable *picture, const char *text,
          GCallback clicked)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *chip = g_object_new (type, "child", box, NULL);

  gtk_box_append (GTK_BOX (box), dk_portrait_image_new (picture, 24));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END,
                                "width-chars", (int) MIN (g_utf8_strlen (text, -1), 12), "hexpand",
                                TRUE, "xalign", 0.0, NULL));
  gtk_widget_add_css_class (chip, "chip");
  dk_widget_describe (chip, text);
  g_signal_connect_swapped (chip, GTK_IS_CHECK_BUTTON (chip) ? "toggled" : "clicked", clicked,
                            field);
  gtk_flow_box_append (GTK_FLOW_BOX (field->widget), chip);
  gtk_widget_set_focusable (gtk_widget_get_parent (chip), FALSE);
  return chip;
}

static int
index_of (GtkWidget *chip)
{
  return gtk_flow_box_child_get_index (GTK_FLOW_BOX_CHILD (gtk_widget_get_parent (chip)));
}

static GtkWidget *
chip_at (DkFormField *field, int index)
{
  GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index (GTK_FLOW_BOX (field->widget), index);

  return child != NULL ? gtk_flow_box_child_get_child (child) : NULL;
}

/* All that the chips of @section's kinds show. */
static GVariant *
looks_of_kinds (DkFormField *field, DkSection section)
{
  const DkRules *rules = level_of (field)->rules;
  GVariantBuilder looks = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ss)"));

  for (int i = 0; i < dk_kinds_count (rules, section); i++) {
    const DkKind *kind = dk_kinds_get (rules, section, i);

    g_variant_builder_add (&looks, "(ss)", dk_kind_label (kind), kind->sprite);
  }
  return g_variant_builder_end (&looks);
}

static void
on_toggled (DkFormField *field, GtkWidget *chip)
{
  const DkRules *rules = level_of (field)->rules;
  const DkSection section = field->property->refers;
  GVariantBuilder allowed = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_STRING_ARRAY);

  for (int i = 0; i < dk_kinds_count (rules, section); i++)
    if (dk_kinds_get (rules, section, i)->allowed != (i == index_of (chip)))
      g_variant_builder_add (&allowed, "s", dk_kinds_get (rules, section, i)->key);
  dk_form_field_set (field, g_variant_builder_end (&allowed), NULL);
}

static void
show_allowed (DkFormField *field)
{
  const DkLevel *level = level_of (field);
  const DkSection section = field->property->refers;

  if (dk_form_field_needs_rebuild (field, looks_of_kinds (field, section)))
    dk_container_clear (field->widget);
  gtk_widget_set_visible (GTK_WIDGET (field), dk_kinds_count (level->rules, section) > 0);
  for (int i = 0; i < dk_kinds_count (level->rules, section); i++) {
    const DkKind *kind = dk_kinds_get (level->rules, section, i);
    const gboolean comes_later = !kind->allowed && dk_rules_ever_offer (level->rules, section, i);
    GtkWidget *chip = chip_at (field, i);

    if (chip == NULL)
      chip = add_chip (field, GTK_TYPE_CHECK_BUTTON,
                       dk_portrait_of_sprite (level, section, kind->sprite), dk_kind_label (kind),
                       G_CALLBACK (on_toggled));
    gtk_check_button_set_active (GTK_CHECK_BUTTON (chip), kind->allowed);
    gtk_widget_set_sensitive (chip, !comes_later);
    gtk_widget_set_tooltip_text (chip, comes_later ? _ ("An event allows it") : NULL);
  }
}

static char *
label_at (DkFormField *field, GVariant *list, gsize index)
{
  g_autoptr (GVariant) item = g_variant_get_child_value (list, index);

  if (field->property->type == DK_VALUE_TILES)
    return g_strdup_printf ("%d", g_variant_get_int32 (item));
  return g_strdup (dk_label_of_kind (level_of (field), field->property->refers,
                                     g_variant_get_string (item, NULL)));
}

static char *
describe_list (DkFormField *field, GVariant *value)
{
  GString *text = g_string_new (g_variant_n_children (value) == 0 ? _ ("None") : NULL);

  for (gsize i = 0; i < MIN (g_variant_n_children (value), MOST_CHIPS); i++) {
    g_autofree char *label = label_at (field, value, i);

    g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", label);
  }
  return g_string_free (text, FALSE);
}

const DkControl dk_allowed_control = {build_flow, show_allowed, describe_list};

static gboolean
lists_tiles (DkFormField *field)
{
  return field->property->type == DK_VALUE_TILES || field->property->type == DK_VALUE_TILE;
}

static GdkPaintable *
picture_of_tile (DkFormField *field, int tile)
{
  DkTileset *tileset = g_object_get_data (G_OBJECT (field), "dk-tileset");

  if (tileset == NULL) {
    tileset = dk_tileset_new (level_of (field));
    g_object_set_data_full (G_OBJECT (field), "dk-tileset", tileset,
                            (GDestroyNotify) dk_tileset_free);
  }
  return GDK_PAINTABLE (dk_texture_new (dk_tileset_get_tile (tileset, tile, TILE_SIDE)));
}

/* A kind is not offered as what it becomes or leaves behind. */
static int
find_self (DkFormField *field)
{
  const DkFormField *top = field;

  while (top->owner != NULL)
    top = top->owner;
  return top->kind != NULL && top->property->section == field->property->refers
             ? dk_kinds_index (level_of (field)->rules, field->property->refers, top->kind)
             : -1;
}

static int
count_offers (gpointer user_data)
{
  DkFormField *field = user_data;

  return lists_tiles (field) ? dk_level_count_tiles (level_of (field))
                             : dk_kinds_count (level_of (field)->rules, field->property->refers) -
                                   (find_self (field) >= 0);
}

static int
kind_offered (DkFormField *field, int index)
{
  return index + (find_self (field) >= 0 && index >= find_self (field));
}

/* Floating. */
static GVariant *
key_offered (DkFormField *field, int index)
{
  return g_variant_new_string (
      dk_kinds_get (level_of (field)->rules, field->property->refers, kind_offered (field, index))
          ->key);
}

static void
show_offer (gpointer field, int index, GtkImage *image, GtkLabel *label)
{
  if (lists_tiles (field)) {
    g_autoptr (GdkPaintable) picture = picture_of_tile (field, index);

    gtk_image_set_from_paintable (image, picture);
    dk_label_printf (label, "%d", index);
  } else {
    dk_gallery_show_kind (level_of (field), ((DkFormField *) field)->property->refers,
                          kind_offered (field, index), image, label);
  }
}

static void
on_offer_picked (gpointer user_data, int index)
{
  DkFormField *field = user_data;

  if (lists_tiles (field) && dk_tiles_contain (dk_tiles_in (field->value), index))
    return;

  GVariant *item = lists_tiles (field) ? g_variant_new_int32 (index) : key_offered (field, index);
  dk_form_field_set (field, dk_variant_splice (field->value, G_MAXSIZE, item), NULL);
}

static void
on_remove (DkFormField *field, GtkWidget *chip)
{
  int index = index_of (chip);

  gtk_widget_grab_focus (field->extra);
  dk_form_field_set (field, dk_variant_splice (field->value, index, NULL), NULL);
}

static void
build_list (DkFormField *field)
{
  static const DkGallerySource offers = {count_offers, show_offer, on_offer_picked};
  g_autofree char *name = g_strdup_printf (_ ("Add to “%s”"), dk_form_field_title (field));

  field->extra = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "list-add-symbolic", NULL);
  dk_gallery_bind (GTK_MENU_BUTTON (field->extra), name, &offers, field);
  gtk_box_append (field->beside, field->extra);
  build_flow (field);
}

static void
note_lack (DkFormField *field, GtkWidget *button)
{
  const char *help = field->property->help;

  gtk_widget_set_sensitive (button, count_offers (field) > 0);
  field->help = count_offers (field) == 0 && !lists_tiles (field)
                    ? _ ("Add one to the rules first, as from the library")
                : help != NULL ? _ (help)
                               : NULL;
}

static void
show_list (DkFormField *field)
{
  const DkLevel *level = level_of (field);
  const DkAsset *tileset = dk_level_tileset (level);
  GVariant *looks =
      lists_tiles (field)
          ? g_variant_new ("(siii)", tileset != NULL ? tileset->name : "",
                           level->rules->level.tile_size, level->rules->level.tile_margin,
                           level->rules->level.tile_spacing)
          : looks_of_kinds (field, field->property->refers);
  gsize count = MIN (g_variant_n_children (field->value), MOST_CHIPS);

  note_lack (field, field->extra);

  if (!dk_form_field_needs_rebuild (field, g_variant_new ("(vv)", field->value, looks)))
    return;
  g_object_set_data (G_OBJECT (field), "dk-tileset", NULL);
  dk_container_clear (field->widget);
  gtk_widget_set_visible (field->widget, count > 0);
  for (gsize i = 0; i < count; i++) {
    g_autoptr (GVariant) item = g_variant_get_child_value (field->value, i);
    g_autofree char *label = label_at (field, field->value, i);
    g_autofree char *name = g_strdup_printf (_ ("Remove “%s”"), label);
    g_autoptr (GdkPaintable) picture =
        lists_tiles (field)
            ? picture_of_tile (field, g_variant_get_int32 (item))
            : g_object_ref (dk_portrait_of_kind (level, field->property->refers,
                                                 g_variant_get_string (item, NULL)));
    GtkWidget *chip = add_chip (field, GTK_TYPE_BUTTON, picture, label, G_CALLBACK (on_remove));

    gtk_box_append (GTK_BOX (gtk_button_get_child (GTK_BUTTON (chip))),
                    gtk_image_new_from_icon_name ("window-close-symbolic"));
    dk_ui_name_control (chip, name);
  }
}

const DkControl dk_list_control = {build_list, show_list, describe_list};

static void
on_chosen (gpointer user_data, int index)
{
  DkFormField *field = user_data;

  dk_form_field_set (
      field, lists_tiles (field) ? g_variant_new_double (index) : key_offered (field, index), NULL);
}

static void
on_clear (DkFormField *field)
{
  gtk_widget_grab_focus (field->widget);
  dk_form_field_set (field, NULL, NULL);
}

static void
build_kind (DkFormField *field)
{
  static const DkGallerySource offers = {count_offers, show_offer, on_chosen};

  field->widget = gtk_menu_button_new ();
  field->extra = dk_icon_button_new ("edit-clear-symbolic", _ ("Choose None"));
  dk_gallery_bind (GTK_MENU_BUTTON (field->widget), dk_form_field_title (field), &offers, field);
  g_signal_connect_swapped (field->extra, "clicked", G_CALLBACK (on_clear), field);
  gtk_box_append (field->beside, field->extra);
  gtk_box_append (field->beside, field->widget);
}

static void
show_kind (DkFormField *field)
{
  const char *name = lists_tiles (field) ? "" : g_variant_get_string (field->value, NULL);
  const DkSection section = field->property->refers;

  note_lack (field, field->widget);
  gtk_widget_set_visible (field->extra,
                          *name != '\0' && !(field->property->flags & DK_PROPERTY_NEEDED));
  if (lists_tiles (field)) {
    const int tile = (int) CLAMP (g_variant_get_double (field->value), 0, G_MAXINT);
    g_autoptr (GdkPaintable) picture = picture_of_tile (field, tile);
    g_autofree char *number = g_strdup_printf ("%d", tile);

    dk_gallery_show_choice (GTK_MENU_BUTTON (field->widget), picture, number);
  } else if (*name == '\0') {
    dk_gallery_show_choice (GTK_MENU_BUTTON (field->widget), NULL,
                            field->property->flags & DK_PROPERTY_OR_ANY ? _ ("Any") : _ ("None"));
  } else {
    dk_gallery_show_choice (GTK_MENU_BUTTON (field->widget),
                            dk_portrait_of_kind (level_of (field), section, name),
                            dk_label_of_kind (level_of (field), section, name));
  }
}

const DkControl dk_kind_control = {build_kind, show_kind};
