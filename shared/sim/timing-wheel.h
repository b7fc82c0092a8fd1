/* A timing wheel: which things have something to do at which tick.
 * Nothing in the simulation is looked at until its alarm rings. Things live in an array and start
 * with a DkAlarm; links are slot numbers, so a plain copy of wheel and array works. An alarm set
 * further ahead than the wheel is long rings early, and its owner just sets it again. */
#pragma once

#include <glib.h>

#define DK_WHEEL_TICKS 256

typedef struct {
  gint32 tick; /* 0 when it is not set */
  gint32 next, previous;
} DkAlarm;

typedef struct {
  gint32 first[DK_WHEEL_TICKS]; /* -1 for none */
} DkTimingWheel;

static inline DkAlarm *
dk_alarm_at (gpointer things, gsize size, int slot)
{
  return (DkAlarm *) ((char *) things + size * slot);
}

static inline void
dk_timing_wheel_cancel (DkTimingWheel *wheel, gpointer things, gsize size, int slot)
{
  DkAlarm *alarm = dk_alarm_at (things, size, slot);

  if (alarm->tick == 0)
    return;
  if (alarm->previous >= 0)
    dk_alarm_at (things, size, alarm->previous)->next = alarm->next;
  else
    wheel->first[(guint) alarm->tick % DK_WHEEL_TICKS] = alarm->next;
  if (alarm->next >= 0)
    dk_alarm_at (things, size, alarm->next)->previous = alarm->previous;
  alarm->tick = 0;
}

/* Sets or moves an alarm, to the tick after @now at the earliest. */
static inline void
dk_timing_wheel_set (DkTimingWheel *wheel, gpointer things, gsize size, int slot, int now, int tick)
{
  DkAlarm *alarm = dk_alarm_at (things, size, slot);

  tick = CLAMP (tick, now + 1, now + DK_WHEEL_TICKS - 1);
  if (alarm->tick == tick)
    return;
  dk_timing_wheel_cancel (wheel, things, size, slot);

  gint32 *first = &wheel->first[(guint) tick % DK_WHEEL_TICKS];
  *alarm = (DkAlarm){tick, *first, -1};
  if (*first >= 0)
    dk_alarm_at (things, size, *first)->previous = slot;
  *first = slot;
}

static inline gboolean
dk_timing_wheel_is_due (const DkTimingWheel *wheel, int now)
{
  return wheel->first[(guint) now % DK_WHEEL_TICKS] >= 0;
}

/* Takes off an alarm that rings at @now, and returns its slot; -1 when there is none left. */
static inline int
dk_timing_wheel_take (DkTimingWheel *wheel, gpointer things, gsize size, int now)
{
  gint32 *first = &wheel->first[(guint) now % DK_WHEEL_TICKS];
  int slot = *first;

  if (slot >= 0) {
    DkAlarm *alarm = dk_alarm_at (things, size, slot);

    *first = alarm->next;
    if (alarm->next >= 0)
      dk_alarm_at (things, size, alarm->next)->previous = -1;
    alarm->tick = 0;
  }
  return slot;
}
