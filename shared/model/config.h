/* One layer of the rules cascade: the keys that one config.json sets, in file order.
 * Values are GVariants of the types listed in property.h. @kind is NULL in sections without
 * kinds, and matches in any spelling. Unknown keys are not here; saving finds them in the file. */
#pragma once

#include "model/abilities.h"
#include "model/region.h"

typedef struct {
  DkSection section;
  const char *kind;           /* interned, as first spelled */
  const char *kind_id;        /* see dk_name_id () */
  const DkProperty *property; /* NULL, like `value`, in the entry that declares a kind */
  GVariant *value;
} DkSetting;

typedef struct {
  GArray *settings; /* of DkSetting; a kind's declaration comes before its values */
  /* For a level without `level.engine`: what its files implied, so that no edit changes that. */
  DkEngine implied;
} DkConfig;

/* The config must not change meanwhile. */
#define DK_FOR_SETTINGS(setting, config)                                                           \
  DK_FOR_RECORDS (DkSetting, setting,                                                              \
                  ((DkRecords){(config)->settings->data, (int) (config)->settings->len}))

DkConfig *dk_config_new (void);
DkConfig *dk_config_copy (const DkConfig *config);
void dk_config_free (DkConfig *config);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkConfig, dk_config_free)

/* Whether both set the same things, in whatever order. */
gboolean dk_config_equal (const DkConfig *a, const DkConfig *b);

/* The value that this layer sets, or NULL. Borrowed. */
GVariant *dk_config_get (const DkConfig *config, const DkProperty *property, const char *kind);

/* Sinks @value, and declares @kind if it is new. A NULL @value goes back to inheriting. */
void dk_config_set (DkConfig *config, const DkProperty *property, const char *kind,
                    GVariant *value);

gboolean dk_config_has_kind (const DkConfig *config, DkSection section, const char *kind);
void dk_config_add_kind (DkConfig *config, DkSection section, const char *kind);
void dk_config_remove_kind (DkConfig *config, DkSection section, const char *kind);

/* Sets the key, or declares the kind, of a @setting from another layer. */
void dk_config_add_setting (DkConfig *config, const DkSetting *setting);

/* Takes @kind off every list of kinds. Where it is named alone it stays, for the check to find. */
void dk_config_unlist_kind (DkConfig *config, DkSection section, const char *kind);

/* Moves the cells and regions of events by @shift. */
void dk_config_move_places (DkConfig *config, DkCell shift);

/* @over on top of @under, less the keys of @under that are never inherited. */
DkConfig *dk_config_merge (const DkConfig *under, const DkConfig *over);
