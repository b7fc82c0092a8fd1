/* The controls for things that are built in or come from the designer's own file: sprites, music
 * and the tileset. */
#include "ui/rules/form-field.h"

#include "art/sprite.h"
#include "core/library.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/gallery.h"
#include "ui/widgets/portraits.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

static const DkChoice shots[] = {{"arrow", N_ ("Arrow")},
                                 {"axe", N_ ("Axe")},
                                 {"shell", N_ ("Shell")},
                                 {"pea", N_ ("Pea")},
                                 {"frost", N_ ("Frost")},
                                 {"bolt", N_ ("Bolt")},
                                 {NULL}};

static const char *
name_of (DkFormField *field)
{
  return g_variant_get_string (field->value, NULL);
}

static const DkAsset *
asset_of (DkFormField *field)
{
  return dk_level_find_asset (field->editor->level, name_of (field));
}

static void
on_file_chosen (GtkWidget *widget, const char *path, gpointer unused)
{
  DkFormField *field = DK_FORM_FIELD (widget);
  const DkRulesHost *host = &field->editor->host;
  g_autoptr (GError) error = NULL;

  if (!host->use_file (field->property, field->kind, path, host->user_data, &error))
    dk_ui_show_error (widget, _ ("Could Not Use the File"), error);
}

static void
on_choose (DkFormField *field, GtkWidget *button)
{
  gboolean music = field->control == &dk_named_control;

  dk_ui_choose_file (
      GTK_WIDGET (field),
      (DkFileRequest){.title = gtk_widget_get_tooltip_text (button),
                      .action = GTK_FILE_CHOOSER_ACTION_OPEN,
                      .filter_name = music ? _ ("Music") : _ ("Images"),
                      .suffixes = music ? "ogg oga opus mp3 wav flac" : DK_IMAGE_SUFFIXES},
      on_file_chosen, NULL);
}

static void
add_file_button (DkFormField *field, const char *name)
{
  if (field->editor->host.use_file == NULL || !(field->property->flags & DK_PROPERTY_FILE))
    return;

  GtkWidget *button = dk_icon_button_new ("document-open-symbolic", name);
  gtk_button_set_has_frame (GTK_BUTTON (button), TRUE);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_choose), field);
  gtk_box_append (field->beside, button);
}

static char **
sprites_of (DkFormField *field)
{
  return g_object_get_data (G_OBJECT (field), "dk-sprites");
}

static int
count_sprites (gpointer field)
{
  return g_strv_length (sprites_of (field));
}

/* A built-in sheet goes by the name of the library's kind that it was drawn for. */
static const char *
label_of_sprite (DkSection section, const char *sprite)
{
  static DkLevel *library;

  if (*sprite == '\0' || g_str_equal (sprite, "stand_in"))
    return *sprite == '\0' ? _ ("None") : _ ("Stand-in");
  if (library == NULL && (library = dk_library_open (DK_LIBRARY_SHIPPED, NULL)) == NULL)
    return sprite;
  for (DkSection in = section, tries = 0; tries < 1U + (section == DK_SECTION_SPELL);
       tries++, in = DK_SECTION_EFFECT)
    for (int i = 0; i < dk_kinds_count (library->rules, in); i++)
      if (g_str_equal (dk_kinds_get (library->rules, in, i)->sprite, sprite))
        return dk_kind_label (dk_kinds_get (library->rules, in, i));
  return sprite;
}

static void
show_offer (gpointer user_data, int index, GtkImage *image, GtkLabel *label)
{
  DkFormField *field = user_data;
  const char *name = sprites_of (field)[index];

  gtk_image_set_from_paintable (
      image, dk_portrait_of_sprite (field->editor->level, field->property->section, name));
  gtk_label_set_text (label, label_of_sprite (field->property->section, name));
}

static void
on_sprite_picked (gpointer field, int index)
{
  dk_form_field_set (field, g_variant_new_string (sprites_of (field)[index]), NULL);
}

static void
build_sprite (DkFormField *field)
{
  static const DkGallerySource offers = {count_sprites, show_offer, on_sprite_picked};

  g_object_set_data_full (G_OBJECT (field), "dk-sprites", dk_sprite_list (field->property->section),
                          (GDestroyNotify) g_strfreev);
  field->widget = gtk_menu_button_new ();
  dk_gallery_bind (GTK_MENU_BUTTON (field->widget), _ ("Built-in Sprites"), &offers, field);
  gtk_box_append (field->beside, field->widget);
  if (!(field->property->flags & DK_PROPERTY_FILE))
    return;
  add_file_button (field, _ ("Use a Sheet of Your Own"));
  field->help = field->property->section == DK_SECTION_ENEMY
                    ? _ ("Your own sheet has 4 × 4 square frames: walking down, left, right and up")
                    : _ ("Your own sheet has 16 × 3 square frames, or 6 × 1 for a plant");
}

static gboolean
fits_layout (const DkAsset *sheet, DkSection section)
{
  if (section == DK_SECTION_ENEMY)
    return sheet->width == sheet->height;
  return 3 * sheet->width == 16 * sheet->height || sheet->width == 6 * sheet->height;
}

static void
show_sprite (DkFormField *field)
{
  const char *name = name_of (field);
  DkSection section = field->property->section;
  const DkAsset *sheet = asset_of (field);

  dk_gallery_show_choice (GTK_MENU_BUTTON (field->widget),
                          dk_portrait_of_sprite (field->editor->level, section, name),
                          label_of_sprite (section, name));
  if (*name == '\0' || g_strv_contains ((const char *const *) sprites_of (field), name))
    return;
  if (sheet == NULL || sheet->width == 0)
    field->warning = _ ("The file is missing or cannot be read");
  else if (!fits_layout (sheet, section))
    field->warning = _ ("The image has another shape than a sheet");
}

const DkControl dk_sprite_control = {build_sprite, show_sprite, dk_form_field_describe_text};

static const DkChoice *
choices_of (DkFormField *field)
{
  return field->property->section == DK_SECTION_LEVEL ? dk_tunes : shots;
}

static int
count_choices (DkFormField *field)
{
  int count = 0;

  while (choices_of (field)[count].key != NULL)
    count++;
  return count;
}

static void
on_named_chosen (DkFormField *field)
{
  guint index = gtk_drop_down_get_selected (GTK_DROP_DOWN (field->widget));

  if (index < (guint) count_choices (field))
    dk_form_field_set (field, g_variant_new_string (choices_of (field)[index].key), NULL);
}

static void
build_named (DkFormField *field)
{
  field->widget = dk_choices_drop_down_new (choices_of (field), dk_form_field_title (field));
  field->help = NULL;
  g_signal_connect_swapped (field->widget, "notify::selected", G_CALLBACK (on_named_chosen), field);
  gtk_box_append (field->beside, field->widget);
  add_file_button (field, _ ("Use Music of Your Own"));
}

/* A name that is not built in gets a last entry in the menu. */
static void
show_named (DkFormField *field)
{
  GtkDropDown *menu = GTK_DROP_DOWN (field->widget);
  GListModel *labels = gtk_drop_down_get_model (menu);
  const char *name = name_of (field);
  int index = dk_choice_find (choices_of (field), name), count = count_choices (field);
  const char *other[] = {index >= 0 ? NULL : *name != '\0' ? name : _ ("None"), NULL};

  if (dk_form_field_needs_rebuild (field, g_variant_new ("ms", other[0])))
    gtk_string_list_splice (GTK_STRING_LIST (labels), count,
                            g_list_model_get_n_items (labels) - count, other);
  gtk_drop_down_set_selected (menu, index >= 0 ? index : count);
  if (index < 0 && *name != '\0' && choices_of (field) == dk_tunes && asset_of (field) == NULL)
    field->warning = _ ("The file is missing or cannot be read");
}

static char *
describe_named (DkFormField *field, GVariant *value)
{
  const char *name = g_variant_get_string (value, NULL);
  int index = dk_choice_find (choices_of (field), name);

  return g_strdup (index >= 0 ? _ (choices_of (field)[index].label) : name);
}

const DkControl dk_named_control = {build_named, show_named, describe_named};

static void
build_tileset (DkFormField *field)
{
  field->widget = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                "max-width-chars", 24, NULL);
  field->help = _ ("An image of square tiles, numbered row by row");
  gtk_box_append (field->beside, field->widget);
  add_file_button (field, _ ("Choose a Tileset Image"));
}

static void
show_tileset (DkFormField *field)
{
  const DkLevel *level = field->editor->level;
  const DkAsset *image = dk_level_tileset (level);
  const char *name = image != NULL ? image->name : name_of (field);
  const DkSheetGrid grid = dk_level_sheet_grid (level);

  gtk_label_set_text (GTK_LABEL (field->widget), *name != '\0' ? name : _ ("Built in"));
  if (*name != '\0' && (image == NULL || image->width == 0))
    field->warning = _ ("The file is missing or cannot be read");
  else if (image != NULL && grid.margin + grid.spacing == 0 &&
           (image->width % grid.size != 0 || image->height % grid.size != 0))
    field->warning = _ ("The tile size does not divide the image evenly");
}

const DkControl dk_tileset_control = {build_tileset, show_tileset, dk_form_field_describe_text};
