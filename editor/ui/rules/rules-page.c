/* The Rules page: the forms, with a document as their host. */
#include "ui/rules/rules-page.h"

#include "base/error.h"
#include "ui/rules/rules-form.h"

#include <glib/gi18n.h>

static void
on_edited (DkConfig *config, gconstpointer control, gpointer document)
{
  dk_document_merge_next (document, control);
  dk_document_set_config (document, config);
}

static gboolean
check_sort (const DkAsset *asset, const DkProperty *property, GError **error)
{
  gboolean wants_image = !g_str_equal (property->key, "music");

  if ((asset->width > 0) == wants_image)
    return TRUE;
  g_set_error (error, DK_ERROR, DK_ERROR_INVALID,
               wants_image ? _ ("“%s” is not an image.") : _ ("“%s” is not music."), asset->name);
  return FALSE;
}

static gboolean
use_file (const DkProperty *property, const char *kind, const char *path, gpointer document,
          GError **error)
{
  dk_document_begin (document);

  g_autofree char *name = dk_document_import_asset (document, path, error);
  gboolean usable =
      name != NULL &&
      check_sort (dk_level_find_asset (dk_document_get_level (document), name), property, error);
  if (usable)
    dk_document_set_rule (document, property, kind, g_variant_new_string (name));
  else
    dk_document_rewind (document);
  dk_document_end (document);
  return usable;
}

static void
on_document_changed (DkDocument *document, DkChange what, const DkRegion *region, DkRulesForm *form)
{
  const DkLevel *level = dk_document_get_level (document);

  if (what & (DK_CHANGE_RULES | DK_CHANGE_ASSETS))
    dk_rules_form_show (form, level->inherited, level->config, level->assets);
}

GtkWidget *
dk_rules_page_new (DkDocument *document)
{
  GtkWidget *form = dk_rules_form_new (
      (DkRulesHost){.edited = on_edited, .use_file = use_file, .user_data = document});

  g_object_set_data_full (G_OBJECT (form), "dk-document", g_object_ref (document), g_object_unref);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), form, 0);
  on_document_changed (document, DK_CHANGE_RULES, NULL, DK_RULES_FORM (form));
  return form;
}
