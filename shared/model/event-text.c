#include "model/event-text.h"

#include "base/paths.h"

#include <glib/gi18n.h>

static const char *
name_of (const DkRules *rules, DkSection section, DkReference kind, const char *none)
{
  if (kind.kind >= 0)
    return dk_kind_label (dk_kinds_get (rules, section, kind.kind));
  return *kind.name != '\0' ? kind.name : none;
}

char *
dk_region_describe (DkRegion region)
{
  if (region.width == 1 && region.height == 1)
    return g_strdup_printf ("%d,%d", region.x, region.y);
  return g_strdup_printf ("%d,%d–%d,%d", region.x, region.y, region.x + region.width - 1,
                          region.y + region.height - 1);
}

static char *
describe_when (const DkRules *rules, const DkLevelEvent *event)
{
  g_autofree char *region = dk_region_describe (event->region);
  const char *enemy = name_of (rules, DK_SECTION_ENEMY, event->enemy, _ ("an enemy"));

  switch (event->when) {
  case DK_WHEN_WAVE_STARTS:
    return event->wave > 0 ? g_strdup_printf (_ ("When wave %d starts"), event->wave)
                           : g_strdup (_ ("When a wave starts"));
  case DK_WHEN_WAVE_CLEARED:
    return event->wave > 0 ? g_strdup_printf (_ ("When wave %d is cleared"), event->wave)
                           : g_strdup (_ ("When a wave is cleared"));
  case DK_WHEN_TIME:
    return g_strdup_printf (event->times > 1 ? _ ("Every %g seconds") : _ ("After %g seconds"),
                            event->seconds);
  case DK_WHEN_ENEMY_DIES:
    return g_strdup_printf (_ ("When %s dies"), enemy);
  case DK_WHEN_ENEMY_ARRIVES:
    return g_strdup_printf (_ ("When %s reaches %s"), enemy, region);
  case DK_WHEN_DRAGON_ARRIVES:
    return g_strdup_printf (_ ("When the Dragon enters %s"), region);
  case DK_WHEN_HEALTH_FALLS:
    return g_strdup_printf (_ ("When the crystal’s health falls below %d"), event->health);
  default:
    return g_strdup_printf (_ ("When %s is built"),
                            name_of (rules, DK_SECTION_TOWER, event->tower, _ ("a tower")));
  }
}

static char *
describe_gate (const DkDeed *deed, const char *place)
{
  g_autoptr (GString) shut = g_string_new (NULL);

  DK_FOR_DIRECTIONS (exit)
    if (dk_deed_share (deed, exit) == 0)
      g_string_append (shut, ((const char *[]){"", "↑", "↓", "←", "→"})[exit]);
  return shut->len > 0 ? g_strdup_printf (_ ("shut only %s at the fork on %s"), shut->str, place)
                       : g_strdup_printf (_ ("open all ways at the fork on %s"), place);
}

static char *
describe_deed (const DkRules *rules, const DkDeed *deed)
{
  g_autofree char *place = dk_region_describe (dk_deed_region (deed));

  switch (deed->action) {
  case DK_DEED_GATE:
    return describe_gate (deed, place);
  case DK_DEED_REPAINT:
    return g_strdup_printf (_ ("repaint %s"), place);
  case DK_DEED_OPEN_SITES:
    return g_strdup_printf (_ ("open the sites on %s"), place);
  case DK_DEED_CLOSE_SITES:
    return g_strdup_printf (_ ("close the sites on %s"), place);
  case DK_DEED_SPAWN:
    return g_strdup_printf (_ ("send %d × %s from spawn point %d"), deed->count,
                            name_of (rules, DK_SECTION_ENEMY, deed->enemy, "?"), deed->point);
  case DK_DEED_COINS:
    return g_strdup_printf (ngettext ("give %d coin", "give %d coins", deed->coins), deed->coins);
  case DK_DEED_EFFECT:
    return g_strdup_printf (deed->on == DK_SIDE_ENEMIES ? _ ("apply %s to all enemies")
                                                        : _ ("apply %s to all towers"),
                            name_of (rules, DK_SECTION_EFFECT, deed->effect, "?"));
  case DK_DEED_ALLOW_TOWER:
    return g_strdup_printf (_ ("allow %s"), name_of (rules, DK_SECTION_TOWER, deed->tower, "?"));
  case DK_DEED_ALLOW_SPELL:
    return g_strdup_printf (_ ("allow %s"), name_of (rules, DK_SECTION_SPELL, deed->spell, "?"));
  case DK_DEED_PROMPT:
    return g_strdup_printf (_ ("say “%s”"), dk_translate_content (deed->text));
  case DK_DEED_MUSIC:
    return g_strdup_printf (_ ("play the music “%s”"), _ (dk_tunes[deed->music].label));
  default:
    return g_strdup (deed->action == DK_DEED_WIN ? _ ("win the level") : _ ("lose the level"));
  }
}

char *
dk_event_describe (const DkRules *rules, const DkLevelEvent *event)
{
  g_autofree char *when = describe_when (rules, event);
  g_autoptr (GString) start = g_string_new (when), deeds = g_string_new (NULL);

  if (event->times > 1)
    g_string_append_printf (start, _ (", up to %d times"), event->times);
  DK_FOR_RECORDS (DkCondition, condition, event->conditions)
    g_string_append_printf (
        start, condition->below ? _ (", if %s is below %d") : _ (", if %s is at least %d"),
        _ (dk_measures[condition->measure].label), condition->amount);
  DK_FOR_RECORDS (DkDeed, deed, event->deeds) {
    g_autofree char *text = describe_deed (rules, deed);

    /* Translators: between the things that an event does. */
    g_string_append_printf (deeds, "%s%s", deeds->len > 0 ? _ ("; ") : "", text);
  }
  /* Translators: when an event happens, and what it does. */
  return g_strdup_printf (_ ("%s: %s."), start->str,
                          deeds->len > 0 ? deeds->str : _ ("do nothing"));
}

char *
dk_events_describe_wave (const DkRules *rules, int wave)
{
  GString *lines = g_string_new (NULL);

  DK_FOR_RECORDS (DkLevelEvent, event, rules->level.events)
    if (event->when <= DK_WHEN_WAVE_CLEARED &&
        (event->wave == wave + 1 || (event->wave == 0 && wave < event->times))) {
      g_autofree char *sentence = dk_event_describe (rules, event);

      g_string_append_printf (lines, "%s%s", lines->len > 0 ? "\n" : "", sentence);
    }
  return g_string_free (lines, lines->len == 0);
}
