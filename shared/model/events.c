#include "model/events.h"

#include "model/rows.h"

#define MAX_DEEDS 20
#define MAX_TIMES 1000
#define WHEN(name) (1U << DK_WHEN_##name)
#define DEED(name) (1U << DK_DEED_##name)
#define NEEDED DK_PROPERTY_NEEDED

const DkChoice dk_tunes[] = {
    {"battle", N_ ("Battle")}, {"boss", N_ ("Boss")},     {"garden", N_ ("Garden")},
    {"menu", N_ ("Menu")},     {"desert", N_ ("Desert")}, {"shore", N_ ("Shore")},
    {"forest", N_ ("Forest")}, {"marsh", N_ ("Marsh")},   {"snow", N_ ("Snow")},
    {"mine", N_ ("Mine")},     {"storm", N_ ("Storm")},   {NULL}};

static const DkChoice whens[] = {
    {"wave_starts", N_ ("A wave starts")},
    {"wave_cleared", N_ ("A wave is cleared")},
    {"time", N_ ("Time has passed")},
    {"enemy_dies", N_ ("An enemy dies")},
    {"enemy_arrives", N_ ("An enemy reaches a region")},
    {"dragon_arrives", N_ ("The Dragon enters a region")},
    {"health_falls", N_ ("The crystal’s health falls")},
    {"tower_built", N_ ("A tower is built")},
    {NULL},
};

const DkChoice dk_measures[] = {
    {"wave", N_ ("the wave’s number")},
    {"coins", N_ ("the number of coins")},
    {"health", N_ ("the crystal’s health")},
    {"towers", N_ ("the number of towers")},
    {"enemies", N_ ("the number of enemies")},
    {"kills", N_ ("the number of kills")},
    {NULL},
};

static const DkChoice comparisons[] = {
    {"at_least", N_ ("At least")}, {"below", N_ ("Below")}, {NULL}};

static const DkChoice actions[] = {
    {"gate", N_ ("Set a fork’s shares")},
    {"repaint", N_ ("Repaint a region")},
    {"open_sites", N_ ("Open sites")},
    {"close_sites", N_ ("Close sites")},
    {"spawn", N_ ("Send enemies")},
    {"coins", N_ ("Give coins")},
    {"effect", N_ ("Apply an effect")},
    {"allow_tower", N_ ("Allow a tower")},
    {"allow_spell", N_ ("Allow a spell")},
    {"prompt", N_ ("Show a prompt")},
    {"music", N_ ("Change the music")},
    {"win", N_ ("Win")},
    {"lose", N_ ("Lose")},
    {NULL},
};

#define NAMED(owner, key, field, type)                                                             \
  DK_SECTION_LEVEL, key, DK_VALUE_##type, G_STRUCT_OFFSET (owner, field)

static const DkProperty condition_fields[] = {
    {MEMBER (DkCondition, measure, CHOICE), NEEDED, .label = N_ ("What"), .choices = dk_measures},
    {NAMED (DkCondition, "is", below, CHOICE), .label = N_ ("Is"), .choices = comparisons},
    {MEMBER (DkCondition, amount, INTEGER), 0, 0, MAX_AMOUNT, 1, N_ ("Amount")},
    {0},
};

static const DkProperty deed_fields[] = {
    {MEMBER (DkDeed, action, CHOICE), NEEDED, .label = N_ ("Action"), .choices = actions},
    {MEMBER (DkDeed, at, CELL), .label = N_ ("Fork"), .used_by = DEED (GATE)},
    {MEMBER (DkDeed, up, NUMBER), 0, 0, DK_MAX_SHARE, 1, N_ ("Up"), .used_by = DEED (GATE)},
    {MEMBER (DkDeed, down, NUMBER), 0, 0, DK_MAX_SHARE, 1, N_ ("Down"), .used_by = DEED (GATE)},
    {MEMBER (DkDeed, left, NUMBER), 0, 0, DK_MAX_SHARE, 1, N_ ("Left"), .used_by = DEED (GATE)},
    {MEMBER (DkDeed, right, NUMBER), 0, 0, DK_MAX_SHARE, 1, N_ ("Right"), .used_by = DEED (GATE)},
    {MEMBER (DkDeed, region, REGION), .label = N_ ("Region"),
     .used_by = DEED (REPAINT) | DEED (OPEN_SITES) | DEED (CLOSE_SITES)},
    {MEMBER (DkDeed, tile, TILE), 0, 0, MAX_AMOUNT, 0, N_ ("Terrain"), .used_by = DEED (REPAINT)},
    {MEMBER (DkDeed, enemy, KIND), NEEDED, .label = N_ ("Enemy"), OF (ENEMY),
     .used_by = DEED (SPAWN)},
    {MEMBER (DkDeed, count, INTEGER), 0, 1, 1000, 1, N_ ("How many"), .used_by = DEED (SPAWN)},
    {MEMBER (DkDeed, interval, NUMBER), 0, 0, MAX_SECONDS, 1, N_ ("Seconds between them"),
     .used_by = DEED (SPAWN)},
    {MEMBER (DkDeed, point, INTEGER), 0, 1, MAX_AMOUNT, 1, N_ ("Spawn point"),
     .used_by = DEED (SPAWN)},
    {MEMBER (DkDeed, coins, INTEGER), 0, 0, MAX_AMOUNT, 50, N_ ("Coins"), .used_by = DEED (COINS)},
    {MEMBER (DkDeed, effect, KIND), NEEDED, .label = N_ ("Effect"), OF (EFFECT),
     .used_by = DEED (EFFECT)},
    {MEMBER (DkDeed, on, CHOICE), .label = N_ ("Acts on"), .choices = dk_sides,
     .used_by = DEED (EFFECT)},
    {MEMBER (DkDeed, tower, KIND), NEEDED, .label = N_ ("Tower"), OF (TOWER),
     .used_by = DEED (ALLOW_TOWER)},
    {MEMBER (DkDeed, spell, KIND), NEEDED, .label = N_ ("Spell"), OF (SPELL),
     .used_by = DEED (ALLOW_SPELL)},
    {MEMBER (DkDeed, text, TEXT), DK_PROPERTY_LOOK, .label = N_ ("What the prompt says"),
     .used_by = DEED (PROMPT)},
    {MEMBER (DkDeed, music, CHOICE), DK_PROPERTY_LOOK, .label = N_ ("Music"), .choices = dk_tunes,
     .used_by = DEED (MUSIC)},
    {0},
};

const DkProperty dk_event_fields[] = {
    {MEMBER (DkLevelEvent, when, CHOICE), NEEDED, .label = N_ ("When"), .choices = whens},
    {MEMBER (DkLevelEvent, wave, INTEGER), 0, 0, MAX_AMOUNT, 1, N_ ("Wave"), N_ ("0 for any"),
     .used_by = WHEN (WAVE_STARTS) | WHEN (WAVE_CLEARED)},
    {MEMBER (DkLevelEvent, seconds, NUMBER), 0, 0.1, MAX_SECONDS, 30, N_ ("Seconds"),
     .used_by = WHEN (TIME)},
    {MEMBER (DkLevelEvent, enemy, KIND), DK_PROPERTY_OR_ANY, .label = N_ ("Enemy"), OF (ENEMY),
     .used_by = WHEN (ENEMY_DIES) | WHEN (ENEMY_ARRIVES)},
    {MEMBER (DkLevelEvent, region, REGION), .label = N_ ("Region"),
     .used_by = WHEN (ENEMY_ARRIVES) | WHEN (DRAGON_ARRIVES)},
    {MEMBER (DkLevelEvent, health, INTEGER), 0, 1, MAX_AMOUNT, 5, N_ ("Below"),
     .used_by = WHEN (HEALTH_FALLS)},
    {MEMBER (DkLevelEvent, tower, KIND), DK_PROPERTY_OR_ANY, .label = N_ ("Tower"), OF (TOWER),
     .used_by = WHEN (TOWER_BUILT)},
    {MEMBER (DkLevelEvent, times, INTEGER), 0, 1, MAX_TIMES, 1, N_ ("Times that it can happen")},
    {NAMED (DkLevelEvent, "if", conditions, RECORDS), .max = MAX_PARTS, .label = N_ ("If"),
     EACH (DkCondition, condition_fields)},
    {NAMED (DkLevelEvent, "do", deeds, RECORDS), .max = MAX_DEEDS, .label = N_ ("Do"),
     EACH (DkDeed, deed_fields)},
    {0},
};

DkRegion
dk_event_region (const DkLevelEvent *event)
{
  return event->when == DK_WHEN_ENEMY_ARRIVES || event->when == DK_WHEN_DRAGON_ARRIVES
             ? event->region
             : (DkRegion){0};
}

DkRegion
dk_deed_region (const DkDeed *deed)
{
  if (deed->action == DK_DEED_GATE)
    return (DkRegion){deed->at.x, deed->at.y, 1, 1};
  return deed->action <= DK_DEED_CLOSE_SITES ? deed->region : (DkRegion){0};
}

DkWay
dk_events_widen (DkRecords events, DkCell cell, gint32 value)
{
  DkWay way = dk_way_unpack (value);

  DK_FOR_DEEDS (deed, events)
    if (deed->action == DK_DEED_GATE && dk_cell_equal (deed->at, cell))
      DK_FOR_EXITS (exit, dk_way_exits (way.code))
        way.shares[exit] = MAX (way.shares[exit], dk_deed_share (deed, exit));
  return way;
}
