#include "core/document-private.h"

#include "model/record.h"

#include "base/paths.h"
#include "format/campaign/campaign-store.h"

#include <glib/gi18n.h>

#define MERGE_TIME (2 * G_TIME_SPAN_SECOND)

G_DEFINE_FINAL_TYPE (DkDocument, dk_document, G_TYPE_OBJECT)

static guint changed_signal;

static void
forget (DkDocument *self, DkChange what)
{
  if (what & (DK_CHANGE_SIZE | DK_CHANGE_RULES))
    g_clear_pointer (&self->routes, dk_routes_free);
  if (what & (DK_CHANGE_SIZE | DK_CHANGE_RULES | DK_CHANGE_ASSETS))
    g_clear_pointer (&self->memo, g_free);
  if (what & DK_CHANGE_LEVEL)
    g_clear_pointer (&self->problems, g_ptr_array_unref);
}

static void
dk_document_finalize (GObject *object)
{
  DkDocument *self = DK_DOCUMENT (object);

  forget (self, DK_CHANGE_LEVEL);
  dk_document_prune_view (self, DK_CHANGE_LEVEL);
  g_array_unref (self->playtests);
  for (int source = 0; source < DK_N_PLANS; source++)
    g_clear_pointer (&self->plans[source], dk_plan_free);
  dk_history_free (self->history);
  dk_level_free (self->level);
  g_clear_pointer (&self->origin, dk_level_store_unref);
  G_OBJECT_CLASS (dk_document_parent_class)->finalize (object);
}

static void
dk_document_class_init (DkDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = dk_document_finalize;
  changed_signal = g_signal_new ("changed", DK_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_POINTER);
}

static void
dk_document_init (DkDocument *self)
{
  self->playtests = g_array_new (FALSE, FALSE, sizeof (DkStatus));
}

void
dk_document_emit (DkDocument *self, DkDamage damage)
{
  DkRerouting rerouting = {0};

  if (damage.what == 0)
    return;
  /* On open ground, decorations and the rules for them steer the routes too. */
  if ((damage.what & (DK_CHANGE_CELLS | DK_CHANGE_RULES)) && self->routes != NULL &&
      self->routes->links != NULL)
    damage.what |= DK_CHANGE_ROUTES;
  /* So do gates, which may have just come or gone. */
  if ((damage.what & DK_CHANGE_RULES) && self->routes != NULL &&
      self->routes->rules->level.events.count + self->level->rules->level.events.count > 0)
    damage.what |= DK_CHANGE_ROUTES;
  if ((damage.what & DK_CHANGE_ROUTES) && (damage.what & DK_CHANGE_RULES))
    damage.region = dk_region_of_map (self->level->map);
  forget (self, damage.what);
  self->routes_serial += (damage.what & DK_CHANGE_ROUTES) != 0;
  if ((damage.what & DK_CHANGE_ROUTES) && self->routes != NULL)
    rerouting = dk_routes_update (self->routes, self->level->map, damage.region);
  if (self->memo != NULL)
    dk_check_memo_forget (self->memo, dk_region_union (damage.region, rerouting.members));
  damage.region = dk_region_union (damage.region, rerouting.owners);
  damage.what |= dk_document_prune_view (self, damage.what);
  g_signal_emit (self, changed_signal, 0, damage.what, &damage.region);
}

void
dk_document_announce (DkDocument *self, DkChange also)
{
  DkDamage damage = dk_history_take_damage (self->history);

  damage.what |= also;
  dk_document_emit (self, damage);
}

DkDocument *
dk_document_new (DkLevel *level, DkLevelStore *store, gboolean titled)
{
  DkDocument *self = g_object_new (DK_TYPE_DOCUMENT, NULL);

  self->titled = titled && store != NULL;
  self->level = level;
  self->origin = store != NULL ? dk_level_store_ref (store) : NULL;
  self->history = dk_history_new (level, &self->origin);
  dk_document_prune_view (self, 0);
  return self;
}

/* Takes @level, unless it is NULL. */
static DkDocument *
adopt (DkLevel *level, DkLevelStore *store)
{
  if (level == NULL)
    return NULL;
  gboolean titled =
      !dk_level_store_is_import (store) && !dk_path_is_shipped (dk_level_store_get_folder (store));
  /* An import may go back to the campaign that it inherits from. */
  if (!titled && !dk_level_store_is_import (store))
    dk_level_detach (level);
  return dk_document_new (level, store, titled);
}

DkDocument *
dk_document_open (const char *path, const char *waves, const char *config, GError **error)
{
  g_autoptr (DkLevelStore) store = NULL;
  DkLevel *level = dk_level_open (path, waves, config, &store, error);

  return adopt (level, store);
}

DkDocument *
dk_document_reopen (const char *const paths[DK_N_FILES], GError **error)
{
  g_autoptr (DkLevelStore) store = NULL;
  DkLevel *level = dk_level_reopen (paths, &store, error);

  return adopt (level, store);
}

const DkLevel *
dk_document_get_level (DkDocument *self)
{
  return self->level;
}

const DkRoutes *
dk_document_get_routes (DkDocument *self)
{
  if (self->routes == NULL)
    self->routes = dk_routes_trace (self->level->map, self->level->rules);
  return self->routes;
}

const GPtrArray *
dk_document_get_problems (DkDocument *self)
{
  if (self->memo == NULL)
    self->memo = dk_check_memo_new (self->level->map);
  if (self->problems == NULL)
    self->problems = dk_check_level_again (self->level, dk_document_get_routes (self), self->memo);
  return self->problems;
}

guint
dk_document_get_routes_serial (DkDocument *self)
{
  return self->routes_serial;
}

DkLevelStore *
dk_document_get_store (DkDocument *self)
{
  return self->titled ? self->origin : NULL;
}

DkLevelStore *
dk_document_get_origin (DkDocument *self)
{
  return self->origin;
}

char *
dk_document_dup_title (DkDocument *self)
{
  const char *title = self->level->rules->level.title;

  if (*title != '\0')
    return g_strdup (dk_translate_content (title));
  if (self->titled)
    return g_filename_display_basename (dk_level_store_get_folder (self->origin));
  return g_strdup (_ ("Untitled Level"));
}

void
dk_document_begin (DkDocument *self)
{
  self->depth++;
}

void
dk_document_end (DkDocument *self)
{
  g_return_if_fail (self->depth > 0);

  if (--self->depth > 0) {
    dk_document_announce (self, 0);
    return;
  }
  gint64 now = g_get_monotonic_time ();
  gconstpointer key = g_steal_pointer (&self->next_key);
  gboolean merge = key != NULL && key == self->last_key && now - self->last_time < MERGE_TIME;
  gboolean made = dk_history_commit (self->history, merge, g_steal_pointer (&self->next_name));

  if (made) {
    self->last_key = key;
    self->last_time = now;
  }
  dk_document_announce (self, made ? DK_CHANGE_STATE : 0);
}

void
dk_document_flush (DkDocument *self)
{
  dk_document_announce (self, 0);
}

void
dk_document_rewind (DkDocument *self)
{
  dk_history_rewind (self->history);
  dk_document_announce (self, 0);
}

void
dk_document_merge_next (DkDocument *self, gconstpointer key)
{
  self->next_key = key;
}

void
dk_document_set_cell (DkDocument *self, DkLayer layer, DkCell cell, gint32 value)
{
  g_return_if_fail (self->depth > 0);

  if (dk_map_contains (self->level->map, cell))
    dk_history_set_cell (self->history, layer, cell, value);
}

void
dk_document_set_waves (DkDocument *self, DkWaves *waves)
{
  dk_document_begin (self);
  dk_history_set_waves (self->history, waves);
  dk_document_end (self);
}

void
dk_document_set_config (DkDocument *self, DkConfig *config)
{
  dk_document_begin (self);
  dk_history_set_config (self->history, config);
  dk_document_end (self);
}

void
dk_document_set_map (DkDocument *self, DkMap *map)
{
  dk_document_begin (self);
  dk_history_set_map (self->history, map);
  dk_document_end (self);
}

void
dk_document_reframe (DkDocument *self, DkMap *map, DkCell shift)
{
  DkConfig *config = dk_config_copy (self->level->config);

  dk_config_move_places (config, shift);
  dk_document_begin (self);
  dk_document_set_map (self, map);
  dk_document_set_config (self, config);
  dk_document_end (self);
}

void
dk_document_set_rule (DkDocument *self, const DkProperty *property, const char *kind,
                      GVariant *value)
{
  DkConfig *config = dk_config_copy (self->level->config);

  dk_config_set (config, property, kind, value);
  dk_document_set_config (self, config);
}

GVariant *
dk_document_get_list (DkDocument *self, const char *list)
{
  return dk_rules_get (self->level->rules, dk_property_find (DK_SECTION_LEVEL, list), NULL);
}

void
dk_document_splice (DkDocument *self, const char *list, gsize index, GVariant *item)
{
  const DkProperty *property = dk_property_find (DK_SECTION_LEVEL, list);
  g_autoptr (GVariant) old = dk_document_get_list (self, list);
  g_autoptr (GVariant) changed = g_variant_ref_sink (dk_variant_splice (old, index, item));
  const gboolean says_nothing = g_variant_n_children (changed) == 0 &&
                                dk_config_get (self->level->inherited, property, NULL) == NULL;

  dk_document_set_rule (self, property, NULL, says_nothing ? NULL : changed);
}

void
dk_document_set_member (DkDocument *self, const char *list, gsize index, const char *key,
                        GVariant *value)
{
  g_autoptr (GVariant) old = dk_document_get_list (self, list);
  g_autoptr (GVariant) record = g_variant_get_child_value (old, index);

  dk_document_splice (self, list, index, dk_record_with (record, key, value));
}

char *
dk_document_import_asset (DkDocument *self, const char *path, GError **error)
{
  g_autoptr (DkLevel) copy = dk_level_copy (self->level);
  char *name = dk_level_import_asset (copy, path, error);

  if (name != NULL) {
    dk_document_begin (self);
    dk_history_set_assets (self->history, g_ptr_array_ref (copy->assets));
    dk_document_end (self);
  }
  return name;
}

gboolean
dk_document_can_undo (DkDocument *self)
{
  return dk_history_can_undo (self->history);
}

gboolean
dk_document_can_redo (DkDocument *self)
{
  return dk_history_can_redo (self->history);
}

int
dk_document_count_steps (DkDocument *self, int *done)
{
  return dk_history_count (self->history, done);
}

const DkStepName *
dk_document_get_step (DkDocument *self, int index)
{
  return dk_history_get_name (self->history, index);
}

void
dk_document_name_next (DkDocument *self, const char *name)
{
  self->next_name = g_intern_string (name);
}

static void
travel_by (DkDocument *self, int steps)
{
  int done = 0;
  const int count = dk_history_count (self->history, &done);

  steps = CLAMP (steps, -done, count - done);
  if (steps == 0 || self->depth > 0)
    return;
  for (int i = 0; i < ABS (steps); i++)
    (steps < 0 ? dk_history_undo : dk_history_redo) (self->history);
  self->last_key = NULL;
  dk_document_announce (self, DK_CHANGE_STATE);
}

void
dk_document_travel (DkDocument *self, int done)
{
  int now = 0;

  dk_history_count (self->history, &now);
  travel_by (self, done - now);
}

void
dk_document_undo (DkDocument *self)
{
  travel_by (self, -1);
}

void
dk_document_redo (DkDocument *self)
{
  travel_by (self, 1);
}
