#include "core/step-name.h"

#include "format/level/config-file.h"

#include <glib/gi18n.h>

DkStepName
dk_step_name_of_cells (const int changed[DK_N_LAYERS])
{
  const int routed = changed[DK_LAYER_DIRECTION], closed = changed[DK_LAYER_NO_BUILD];
  const int painted = changed[DK_LAYER_TERRAIN], decorated = changed[DK_LAYER_DECORATION];
  char *text = NULL;

  if (routed > 0)
    text = g_strdup_printf (
        ngettext ("Change routes on %d cell", "Change routes on %d cells", routed), routed);
  else if (changed[DK_LAYER_FLAG] > 0)
    text = g_strdup (_ ("Place spawn points or crystals"));
  else if (painted > 0)
    text = g_strdup_printf (ngettext ("Paint %d cell", "Paint %d cells", painted), painted);
  else if (decorated > 0)
    text =
        g_strdup_printf (ngettext ("Decorate %d cell", "Decorate %d cells", decorated), decorated);
  else
    text = g_strdup_printf (
        ngettext ("Change building on %d cell", "Change building on %d cells", closed), closed);
  return (DkStepName){text, "map", -1};
}

DkStepName
dk_step_name_of_waves (const DkWaves *before, const DkLevel *level)
{
  const DkWaves *now = level->waves;
  int first = 0, old_end = (int) before->len, new_end = (int) now->len;

  while (first < MIN (old_end, new_end) &&
         dk_wave_equal (dk_waves_get (before, first), dk_waves_get (now, first)))
    first++;
  while (first < MIN (old_end, new_end) &&
         dk_wave_equal (dk_waves_get (before, old_end - 1), dk_waves_get (now, new_end - 1))) {
    old_end--;
    new_end--;
  }
  if (MAX (old_end, new_end) != first + 1)
    return (DkStepName){g_strdup (_ ("Change the waves")), "map", -1};
  return (DkStepName){g_strdup_printf (old_end == new_end  ? _ ("Change wave %d")
                                       : old_end < new_end ? _ ("Add wave %d")
                                                           : _ ("Remove wave %d"),
                                       first + 1),
                      "map", first};
}

static const DkSetting *
find_difference (const DkConfig *config, const DkConfig *other, gboolean kinds)
{
  DK_FOR_SETTINGS (setting, config)
    if ((setting->property == NULL) == kinds && !dk_config_has_setting (other, setting, TRUE))
      return setting;
  return NULL;
}

static const DkKind *
kind_of (const DkSetting *setting, const DkLevel *level)
{
  return setting != NULL && setting->kind != NULL
             ? dk_kinds_find (level->rules, setting->section, setting->kind)
             : NULL;
}

static DkStepName
name_of_key (const DkSetting *setting, const DkLevel *level)
{
  const DkProperty *property = setting->property;
  const DkKind *kind = kind_of (setting, level);
  const char *owner = kind != NULL                            ? dk_kind_label (kind)
                      : setting->section == DK_SECTION_PLAYER ? _ ("Dragon")
                                                              : NULL;

  return (DkStepName){/* Translators: a kind, and one of its properties. */
                      owner != NULL
                          ? g_strdup_printf (_ ("Change “%s: %s”"), owner, _ (property->label))
                          : g_strdup_printf (_ ("Change “%s”"), _ (property->label)),
                      property->flags & DK_PROPERTY_ON_PAGE   ? "events"
                      : property->flags & DK_PROPERTY_NO_FORM ? "map"
                                                              : "rules",
                      -1};
}

DkStepName
dk_step_name_of_rules (const DkConfig *before, const DkLevel *level)
{
  const DkSetting *gone = find_difference (before, level->config, TRUE);
  const DkSetting *added = find_difference (level->config, before, TRUE);
  const DkSetting *key = find_difference (level->config, before, FALSE);
  const DkKind *kind = kind_of (added, level);

  if (gone != NULL && kind_of (gone, level) == NULL)
    return (DkStepName){g_strdup_printf (_ ("Remove “%s”"), gone->kind), "rules", -1};
  /* The first change to an inherited kind declares it too. */
  if (kind != NULL && !kind->built_in && !dk_config_has_setting (level->inherited, added, FALSE))
    return (DkStepName){g_strdup_printf (_ ("Add “%s”"), dk_kind_label (kind)), "rules", -1};
  if (key == NULL)
    key = find_difference (before, level->config, FALSE);
  return key != NULL ? name_of_key (key, level)
                     : (DkStepName){g_strdup (_ ("Change the rules")), "rules", -1};
}
