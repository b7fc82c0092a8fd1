/* The rules of one level with the cascade resolved: built-in, then the campaign's config, then
 * the level's. Immutable and safe to share between threads. Distances are in tiles and times in
 * seconds; property.c describes each field. */
#pragma once

#include "model/engine.h"
#include "model/events.h"
#include "model/terms.h"
#include "model/tile-looks.h"

typedef enum {
  DK_MODE_DEFENCE,
  DK_MODE_GARDEN,
} DkMode;
typedef enum {
  DK_AIM_CIRCLE,
  DK_AIM_LANE,
} DkAim;
typedef enum {
  DK_STARS_BY_HEALTH,
  DK_STARS_BY_TOWERS_LOST,
} DkStarsBy;
typedef enum {
  DK_SLOWING_SUBTRACTS,
  DK_SLOWING_MULTIPLIES,
} DkSlowing;

typedef struct {
  const char *window_title;
  int window_width, window_height;
} DkBasicRules;

typedef struct {
  double speed, hp;
  double normal_attack_interval, normal_attack_damage[DK_N_LEVELS];
  double skill_interval, skill_damage[DK_N_LEVELS];
  double upgrade_cost[DK_N_LEVELS];
  double normal_attack_length, normal_attack_width, skill_length, skill_width, attack_duration;
  double attack_gap, skill_slow, burn, burn_duration, respawn_time, pickup_range;
  gboolean lightning_waits, aims;
  DkReferences lightning_effects, fire_effects, lightning_boosts;
  DkRecords bonuses, move, charge; /* of DkBonus, and at most one DkMove and one DkCharge */
} DkPlayerRules;

/* What all kinds have in common. */
typedef struct {
  const char *key; /* interned, as its config spells it */
  const char *id;  /* see dk_name_id () */
  const char *name, *sprite;
  gboolean built_in;
  gboolean absent; /* the terms forbid it, or it is one of ours that a classic game does not have */
  /* Of a tower or a spell: players may use it from the start, or at least after a promotion or an
   * event. */
  gboolean allowed, obtainable;
} DkKind;

typedef struct {
  DkKind kind;
  double interval[DK_N_LEVELS], damage[DK_N_LEVELS], view_range[DK_N_LEVELS], cost[DK_N_LEVELS];
  double upgrade_cost[DK_N_LEVELS], splash_radius[DK_N_LEVELS], slow[DK_N_LEVELS];
  double slow_duration[DK_N_LEVELS], projectile_speed[DK_N_LEVELS], hp[DK_N_LEVELS];
  double income[DK_N_LEVELS], income_interval[DK_N_LEVELS];
  gboolean pierce, on_road, hits_flying;
  DkAim aim;
  int levels;
  const char *projectile;
  DkDamageType damage_type;
  DkDelivery delivery;
  int chain;
  double chain_range, chain_share, restock;
  DkReferences effects, promotions;
  DkRecords bonuses, auras, soldiers; /* of DkBonus, of DkAura, and at most one DkSoldiers */
  DkRecords blasts;                   /* with any, it is a bomb */
} DkTowerKind;

typedef struct {
  DkKind kind;
  double hp, speed, damage, reward_ratio, bounty;
  double recover_interval, recover_range, recover_intensity;
  double attack_damage, attack_range, attack_interval;
  double armour, slow_resist;
  gboolean flying, boss, heal_timer;
  DkReferences splits_into, immune_to, effects;
  DkRecords resists, auras, on_death, phases; /* of DkResistance, DkAura, DkBlast and DkPhase */
  DkRecords volleys;                          /* of DkVolley */
  int steals;
} DkEnemyKind;

typedef struct {
  DkKind kind;
  double seconds, damage, speed, armour, damage_taken, damage_dealt, range, rate, shield;
  DkStacking stacking;
  int most;
  DkDamageType damage_type;
  gboolean stuns, hides, reveals;
} DkEffectKind;

typedef struct {
  DkKind kind;
  double cooldown;
  int cost;
  DkRecords blasts;
} DkSpellKind;

/* A designer's note, pinned to the map. */
typedef struct {
  DkCell at;
  const char *text;
} DkNote;

typedef struct {
  const char *title, *description, *music, *tileset, *suggests;
  int backdrop; /* an index into dk_backdrops */
  DkEngine engine;
  DkMode mode;
  int coins, home_hp, tile_size, tile_margin, tile_spacing;
  DkRecords terrains, tile_animations, map_notes; /* of DkTerrainSet, DkAnimation and DkNote */
  gboolean dragon, endless, waves_wait, shots_rest, guards;
  DkRecords upgrades, challenge; /* of DkUpgrade, and at most one DkChallenge */
  DkSlowing slowing;
  DkStarsBy stars_by;
  GVariant *stars, *prompts;
  DkReferences towers, spells;
  DkRecords events;                             /* of DkLevelEvent */
  GVariant *no_build, *sites, *forks, *tunnels; /* only what the map could not take */
  gboolean lists_sites;                         /* though none of them is on the map */
  DkTiles road_terrain, unbuildable_terrain, flat_decorations;
  double sell_ratio, early_bonus, drop_lifetime, sky_interval, easy_health, hard_health;
  int drop_value, sky_income, kill_score;
  DkReferences endless_enemies;
  double endless_wave_time, endless_health, endless_health_step;
  double endless_gap, endless_gap_step, endless_gap_min;
  int endless_count, endless_count_every, endless_rewards;
} DkLevelRules;

typedef struct {
  DkBasicRules basic;
  DkPlayerRules player;
  DkLevelRules level;
  DkTowerKind *towers; /* built-in kinds first; those that cannot be built here too */
  DkEnemyKind *enemies;
  DkEffectKind *effects;
  DkSpellKind *spells;
  int n_towers, n_enemies, n_effects, n_spells;
  DkTerms terms;              /* whose changes all of the above has, and `settings` has not */
  DkConfig *settings;         /* the whole cascade merged */
  GPtrArray *values, *memory; /* they own all that the above points to */
} DkRules;

static inline gboolean
dk_rules_are_classic (const DkRules *rules)
{
  return rules->level.engine == DK_ENGINE_CLASSIC;
}

#define DK_CLASSIC_TILE_SIZE 48

/* The largest map that a classic game with @rules shows well enough. It does not scroll, and even
 * the course's own window cuts a little off its map's sides. */
static inline DkCell
dk_classic_largest_map (const DkRules *rules)
{
  return (DkCell){rules->basic.window_width / DK_CLASSIC_TILE_SIZE + 2,
                  rules->basic.window_height / DK_CLASSIC_TILE_SIZE + 2};
}

/* The bottom of the cascade. Classic rules know no garden. */
const DkConfig *dk_config_builtin (DkMode mode, DkEngine engine);

/* Either layer may be NULL. */
DkRules *dk_rules_new (const DkConfig *campaign, const DkConfig *level);
DkRules *dk_rules_new_on_terms (const DkConfig *campaign, const DkConfig *level, DkTerms terms);
DkRules *dk_rules_ref (const DkRules *rules);
void dk_rules_unref (DkRules *rules);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkRules, dk_rules_unref)

/* The value in force, never NULL. Unref it. */
GVariant *dk_rules_get (const DkRules *rules, const DkProperty *property, const char *kind);

/* The kinds of any section that has some, alike. */
int dk_kinds_count (const DkRules *rules, DkSection section);
const DkKind *dk_kinds_get (const DkRules *rules, DkSection section, int index);
/* The kind that @name spells, or NULL. */
const DkKind *dk_kinds_find (const DkRules *rules, DkSection section, const char *name);

/* The index of the kind that @name spells, or -1. */
int dk_kinds_index (const DkRules *rules, DkSection section, const char *name);
int dk_rules_find_tower (const DkRules *rules, const char *name);
int dk_rules_find_enemy (const DkRules *rules, const char *name);

static inline gboolean
dk_enemy_kind_heals (const DkEnemyKind *kind)
{
  return kind->recover_range >= 0 && kind->recover_interval > 0 && kind->recover_intensity > 0;
}

/* The index of the enemy that comes where a wave names @name, or -1. A classic game sends a Slime
 * for one that it does not have. */
int dk_rules_find_spawned (const DkRules *rules, const char *name);

/* Whether players can choose @kind of tower or spell from the start, or after some event. */
gboolean dk_rules_ever_offer (const DkRules *rules, DkSection section, int kind);

/* Calls @visit with each kind that an enemy of @kind leaves behind, summons or becomes. */
void dk_enemy_kind_visit_offspring (const DkEnemyKind *kind,
                                    void (*visit) (int kind, gpointer data), gpointer data);

/* The name that people see, translated. */
const char *dk_kind_label (const DkKind *kind);
