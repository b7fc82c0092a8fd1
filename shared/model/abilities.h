/* The parts that kinds are composed of, as the rules hold them. ability-fields.c describes each
 * field, and docs/abilities.md what it does. */
#pragma once

#include "model/property.h"

/* The most that one unit has at a time; a further one takes the place of the first to end. */
#define DK_MAX_EFFECTS 6

/* A kind's name with its index in the rules; -1 where there is no such kind. */
typedef struct {
  const char *name;
  int kind;
} DkReference;

typedef struct {
  GVariant *names;
  const int *kinds;
  int count;
} DkReferences;

typedef struct {
  gconstpointer items;
  int count;
} DkRecords;

#define DK_RECORD(Type, records, index) (&((const Type *) (records).items)[index])
/* For an array that may be NULL while it is empty: C does not allow NULL + 0. */
#define DK_END(items, count) ((count) > 0 ? (items) + (count) : (items))
#define DK_FOR_RECORDS(Type, item, records)                                                        \
  for (const Type *(item) = (records).items;                                                       \
       (item) != DK_END ((const Type *) (records).items, (records).count); (item)++)

static inline gboolean
dk_ints_contain (const int *ints, gsize count, int wanted)
{
  for (gsize i = 0; i < count; i++)
    if (ints[i] == wanted)
      return TRUE;
  return FALSE;
}

static inline gboolean
dk_references_contain (DkReferences list, int kind)
{
  return dk_ints_contain (list.kinds, list.count, kind);
}

typedef enum {
  DK_DAMAGE_PHYSICAL,
  DK_DAMAGE_MAGIC,
  DK_DAMAGE_FIRE,
  DK_DAMAGE_FROST,
  DK_DAMAGE_POISON,
  DK_DAMAGE_LIGHTNING,
  DK_N_DAMAGE_TYPES,
} DkDamageType;
typedef enum {
  DK_SIDE_ENEMIES,
  DK_SIDE_TOWERS,
} DkSide;
typedef enum {
  DK_DELIVERY_HOMING,
  DK_DELIVERY_STRAIGHT,
  DK_DELIVERY_BEAM,
  DK_DELIVERY_LOOSE, /* flies on until it meets an enemy or the map's edge */
} DkDelivery;
typedef enum {
  DK_STACKING_REFRESH,
  DK_STACKING_EXTEND,
  DK_STACKING_STACK,
} DkStacking;

extern const DkChoice dk_damage_types[], dk_sides[], dk_deliveries[], dk_stackings[];

/* What happens to all of one side around a place. */
typedef struct {
  DkSide on;
  double radius, damage, delay;
  DkDamageType damage_type;
  DkReferences effects;
} DkBlast;

typedef struct {
  DkSide on;
  double radius;
  DkReferences effects;
} DkAura;

typedef struct {
  DkReference against;
  double factor;
} DkBonus;

typedef struct {
  DkDamageType type;
  double share;
} DkResistance;

typedef struct {
  int count;
  int look;
  double hp[DK_N_LEVELS], armour, respawn_time;
} DkSoldiers;

typedef struct {
  double at;
  DkReference becomes;
  DkReferences summons, effects;
  DkRecords attacks; /* of DkBlast */
} DkPhase;

typedef struct {
  double cooldown, dash;
  DkRecords blasts;
} DkMove;

typedef struct {
  double seconds, cooldown, reach;
  DkRecords blasts;
} DkCharge;

typedef enum {
  DK_VOLLEY_AT_DRAGON,
  DK_VOLLEY_AT_TOWER,
  DK_VOLLEY_AT_SELF,
} DkVolleyAim;

/* Blasts that an enemy throws again and again. */
typedef struct {
  DkVolleyAim at;
  double every, range;
  DkRecords blasts;
} DkVolley;

extern const DkChoice dk_soldier_looks[];
extern const DkProperty dk_blast_fields[], dk_aura_fields[], dk_bonus_fields[],
    dk_resistance_fields[], dk_soldier_fields[], dk_phase_fields[], dk_move_fields[],
    dk_charge_fields[], dk_volley_fields[];
