/* A document and its home: saving, and taking in what other programs change there. */
#include "core/document-private.h"

#include "base/error.h"

#include <glib/gi18n.h>

gboolean
dk_document_is_modified (DkDocument *self)
{
  return self->stranded || !dk_history_is_saved (self->history);
}

static void
set_saved (DkDocument *self, gboolean saved)
{
  /* What is saved in the middle of a gesture is no position in the history. */
  dk_history_set_saved (self->history, saved && self->depth == 0);
  self->conflicted &= !saved;
  self->stranded &= !saved;
  dk_document_announce (self, DK_CHANGE_STATE);
}

void
dk_document_mark_conflicted (DkDocument *self)
{
  self->conflicted = TRUE;
}

gboolean
dk_document_is_conflicted (DkDocument *self)
{
  return self->conflicted;
}

void
dk_document_mark_unsaved (DkDocument *self)
{
  set_saved (self, FALSE);
}

static gboolean
same_assets (const DkLevel *a, const DkLevel *b)
{
  for (guint i = 0; i < a->assets->len; i++) {
    const DkAsset *asset = a->assets->pdata[i], *other = dk_level_find_asset (b, asset->name);

    if (other == NULL || !g_bytes_equal (asset->bytes, other->bytes))
      return FALSE;
  }
  return a->assets->len == b->assets->len;
}

/* Takes @fresh's assets into the open step. The campaign's rules are not this level's to undo. */
static DkChange
take_surroundings (DkDocument *self, const DkLevel *fresh)
{
  if (!same_assets (self->level, fresh)) {
    dk_history_set_assets (self->history, g_ptr_array_ref (fresh->assets));
    self->assets_moved = TRUE;
  }
  if (dk_config_equal (self->level->inherited, fresh->inherited))
    return 0;
  dk_level_set_inherited (self->level, dk_config_copy (fresh->inherited));
  return DK_CHANGE_RULES;
}

static gboolean
refresh (DkDocument *self, GError **error)
{
  g_autoptr (DkLevel) fresh = dk_level_copy (self->level);
  const gboolean was_saved = dk_history_is_saved (self->history);

  if (!dk_level_store_refresh (self->origin, fresh, error))
    return FALSE;
  dk_document_begin (self);
  dk_document_announce (self, take_surroundings (self, fresh));
  dk_document_end (self);
  if (was_saved)
    set_saved (self, TRUE);
  return TRUE;
}

gboolean
dk_document_save (DkDocument *self, DkSaveFlags flags, GError **error)
{
  g_return_val_if_fail (self->titled, FALSE);
  if (self->conflicted && !(flags & DK_SAVE_FORCE)) {
    g_set_error_literal (error, DK_ERROR, DK_ERROR_CHANGED,
                         _ ("The level’s files have changed since this draft was made."));
    return FALSE;
  }
  if (!dk_level_store_save (self->origin, self->level, flags, error))
    return FALSE;
  set_saved (self, TRUE);
  /* Saving left the newer images in place, so they are what the level has. */
  if (self->assets_moved && self->depth == 0)
    refresh (self, NULL);
  return TRUE;
}

gboolean
dk_document_save_as (DkDocument *self, const char *folder, DkSaveFlags flags, GError **error)
{
  DkLevelStore *store = dk_level_save_as (self->level, self->origin, folder, flags, error);

  if (store == NULL)
    return FALSE;
  g_clear_pointer (&self->origin, dk_level_store_unref);
  self->origin = store;
  self->titled = TRUE;
  set_saved (self, TRUE);
  /* In its own campaign it has that campaign's present rules. */
  if (dk_level_store_get_campaign (store) != NULL && self->depth == 0)
    refresh (self, NULL);
  return TRUE;
}

gboolean
dk_document_reload (DkDocument *self, GError **error)
{
  g_return_val_if_fail (self->titled, FALSE);
  DkLevelStore *before = self->origin, *store = NULL;
  g_autoptr (DkLevel) fresh = dk_level_store_reload (before, self->level, &store, error);

  if (fresh == NULL)
    return FALSE;
  self->origin = store;
  g_ptr_array_set_size (self->level->notes, 0);
  dk_problems_add_copies (self->level->notes, fresh->notes);
  dk_document_begin (self);
  dk_history_set_map (self->history, dk_map_copy (fresh->map));
  dk_history_set_config (self->history, dk_config_copy (fresh->config));
  dk_history_set_read_waves (self->history, dk_waves_copy (fresh->waves),
                             dk_level_store_dup_spellings (before));
  dk_document_announce (self, take_surroundings (self, fresh));
  dk_document_end (self);
  dk_level_store_unref (before);
  set_saved (self, TRUE);
  return TRUE;
}

static DkOutsideChange
take_in (DkDocument *self, GError **error)
{
  g_autofree char *missing = NULL;
  const DkDiskChanges changes = dk_level_store_compare (self->origin, &missing);

  if (changes == 0)
    return DK_OUTSIDE_NOTHING;
  if (missing != NULL) {
    g_autofree char *name = g_filename_display_basename (missing);

    g_set_error (error, DK_ERROR, DK_ERROR_NOT_FOUND, _ ("“%s” is gone. Saving writes it again."),
                 name);
    return DK_OUTSIDE_MISSING;
  }
  if ((changes & DK_DISK_OWN) && !dk_history_is_saved (self->history))
    return (changes & DK_DISK_AROUND) && !refresh (self, error) ? DK_OUTSIDE_BROKEN
                                                                : DK_OUTSIDE_CONFLICT;
  return (changes & DK_DISK_OWN ? dk_document_reload : refresh) (self, error) ? DK_OUTSIDE_TAKEN_IN
                                                                              : DK_OUTSIDE_BROKEN;
}

DkOutsideChange
dk_document_follow_disk (DkDocument *self, GError **error)
{
  const DkOutsideChange change = self->titled ? take_in (self, error) : DK_OUTSIDE_NOTHING;
  const gboolean stranded = change == DK_OUTSIDE_MISSING || change == DK_OUTSIDE_BROKEN;

  if (stranded != self->stranded) {
    self->stranded = stranded;
    dk_document_announce (self, DK_CHANGE_STATE);
  }
  return change;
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

gboolean
dk_document_use_file (DkDocument *self, const DkProperty *property, const char *kind,
                      const char *path, GError **error)
{
  dk_document_begin (self);

  g_autofree char *name = dk_document_import_asset (self, path, error);
  gboolean usable =
      name != NULL &&
      check_sort (dk_level_find_asset (dk_document_get_level (self), name), property, error);
  if (usable)
    dk_document_set_rule (self, property, kind, g_variant_new_string (name));
  else
    dk_document_rewind (self);
  dk_document_end (self);
  return usable;
}
