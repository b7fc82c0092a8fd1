/* A level's events: when something happens, if some things hold, do some deeds. */
#pragma once

#include "model/abilities.h"
#include "model/way.h"

#define DK_MAX_EVENTS 100

typedef enum {
  DK_WHEN_WAVE_STARTS,
  DK_WHEN_WAVE_CLEARED,
  DK_WHEN_TIME,
  DK_WHEN_ENEMY_DIES,
  DK_WHEN_ENEMY_ARRIVES,
  DK_WHEN_DRAGON_ARRIVES,
  DK_WHEN_HEALTH_FALLS,
  DK_WHEN_TOWER_BUILT,
  DK_N_WHENS,
} DkWhen;

typedef enum {
  DK_MEASURE_WAVE,
  DK_MEASURE_COINS,
  DK_MEASURE_HEALTH,
  DK_MEASURE_TOWERS,
  DK_MEASURE_ENEMIES,
  DK_MEASURE_KILLS,
} DkMeasure;

typedef enum {
  DK_DEED_GATE,
  DK_DEED_REPAINT,
  DK_DEED_OPEN_SITES,
  DK_DEED_CLOSE_SITES,
  DK_DEED_SPAWN,
  DK_DEED_COINS,
  DK_DEED_EFFECT,
  DK_DEED_ALLOW_TOWER,
  DK_DEED_ALLOW_SPELL,
  DK_DEED_PROMPT,
  DK_DEED_MUSIC,
  DK_DEED_WIN,
  DK_DEED_LOSE,
} DkDeedType;

typedef struct {
  DkMeasure measure;
  gboolean below; /* else at least */
  int amount;
} DkCondition;

typedef struct {
  DkDeedType action;
  DkCell at;
  double up, down, left, right;
  DkRegion region;
  int tile;
  DkReference enemy, effect, tower, spell;
  int count, point, coins;
  double interval;
  DkSide on;
  const char *text;
  int music;
} DkDeed;

typedef struct {
  DkWhen when;
  int wave, health, times;
  double seconds;
  DkReference enemy, tower; /* no name for any */
  DkRegion region;
  DkRecords conditions, deeds;
} DkLevelEvent;

extern const DkChoice dk_tunes[], dk_measures[];
extern const DkProperty dk_event_fields[];

/* A loop over the deeds of all @events. */
#define DK_FOR_DEEDS(deed, events)                                                                 \
  DK_FOR_RECORDS (DkLevelEvent, deed##_event, events)                                              \
    DK_FOR_RECORDS (DkDeed, deed, deed##_event->deeds)

static inline const DkDeed *
dk_events_get_deed (DkRecords events, int event, int index)
{
  return DK_RECORD (DkDeed, DK_RECORD (DkLevelEvent, events, event)->deeds, index);
}

static inline double
dk_deed_share (const DkDeed *gate, DkDirection exit)
{
  return (const double[]){0, gate->up, gate->down, gate->left, gate->right}[exit];
}

/* Whether it lets players use @kind of tower or spell. */
static inline gboolean
dk_deed_allows (const DkDeed *deed, DkSection section, int kind)
{
  return section == DK_SECTION_TOWER
             ? deed->action == DK_DEED_ALLOW_TOWER && deed->tower.kind == kind
             : deed->action == DK_DEED_ALLOW_SPELL && deed->spell.kind == kind;
}

/* The cells that it is about; empty if none. */
DkRegion dk_event_region (const DkLevelEvent *event);
DkRegion dk_deed_region (const DkDeed *deed);

/* The way of @value on @cell, with every exit open that one of @events may open. */
DkWay dk_events_widen (DkRecords events, DkCell cell, gint32 value);
