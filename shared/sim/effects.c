/* Effects on enemies and towers. */
#include "sim/parts.h"

#define MOST_FACTOR (100 * DK_ONE)
#define LEAST_RATE (DK_ONE / 100)

static gint32 *
link_of (DkSim *sim, DkSide side, int unit)
{
  return side == DK_SIDE_ENEMIES ? &sim->enemies.items[unit].effects
                                 : &sim->towers.items[unit].effects;
}

static const DkEffectKind *
kind_of (const DkSim *sim, const DkActiveEffect *effect)
{
  return &sim->board->rules->effects[effect->kind];
}

static void
multiply (gint32 *factor, double by)
{
  if (by != 1)
    *factor = (gint32) MIN (times_factor (*factor, dk_thousandths (by)), MOST_FACTOR);
}

static DkModifiers
add_up (const DkSim *sim, const DkAffected *affected)
{
  DkModifiers sum = *dk_modifiers (sim, 0);
  gboolean revealed = FALSE;

  for (const DkActiveEffect *effect = affected->effects;
       effect < affected->effects + affected->count; effect++) {
    const DkEffectKind *kind = kind_of (sim, effect);

    for (int i = 0; i < effect->stacks; i++) {
      multiply (&sum.speed, kind->speed);
      multiply (&sum.damage_taken, kind->damage_taken);
      multiply (&sum.damage_dealt, kind->damage_dealt);
      multiply (&sum.range, kind->range);
      multiply (&sum.rate, kind->rate);
    }
    sum.armour += effect->stacks * dk_thousandths (kind->armour);
    sum.stunned |= kind->stuns;
    sum.unseen |= kind->hides;
    revealed |= kind->reveals;
  }
  sum.rate = MAX (sum.rate, LEAST_RATE);
  sum.unseen &= !revealed;
  return sum;
}

static void
adjust_enemy (DkSim *sim, int slot)
{
  DkEnemy *enemy = &sim->enemies.items[slot];
  const DkModifiers *sum = dk_modifiers (sim, enemy->effects);
  const gint32 pace =
      sum->stunned
          ? 0
          : (gint32) MIN (times_factor (sim->board->enemies[enemy->kind].speed, sum->speed),
                          DK_TILE - 1);

  if (pace == enemy->pace && sum->unseen == enemy->unseen)
    return;
  enemy->pace = pace;
  enemy->unseen = sum->unseen;
  dk_enemy_replan (sim, slot);
  dk_towers_alert (sim, enemy);
}

/* Call it after the effects in @slot of `affected` have changed. */
static void
settle (DkSim *sim, int slot)
{
  DkAffected *affected = &sim->affected.items[slot];
  const DkModifiers before = affected->sum;

  affected->sum = add_up (sim, affected);
  if (affected->count == 0)
    dk_effects_drop (sim, link_of (sim, affected->side, affected->unit));
  if (affected->side == DK_SIDE_ENEMIES)
    adjust_enemy (sim, affected->unit);
  else
    dk_tower_adjust (sim, affected->unit, before);
}

void
dk_effects_drop (DkSim *sim, gint32 *effects)
{
  if (*effects == 0)
    return;
  sim->affected.items[*effects - 1].count = 0;
  POOL_RELEASE (sim->affected, *effects - 1);
  *effects = 0;
}

/* Where an effect of @kind is, or is to go. */
static DkActiveEffect *
find_place (DkAffected *affected, int kind)
{
  DkActiveEffect *first_to_end = affected->effects;

  for (DkActiveEffect *effect = affected->effects; effect < affected->effects + affected->count;
       effect++) {
    if (effect->kind == kind)
      return effect;
    if (effect->until < first_to_end->until)
      first_to_end = effect;
  }

  DkActiveEffect *place =
      affected->count < DK_MAX_EFFECTS ? &affected->effects[affected->count++] : first_to_end;
  *place = (DkActiveEffect){.kind = kind};
  return place;
}

static void
apply (DkSim *sim, DkSide side, int unit, int index, int source)
{
  const DkEffectKind *kind = &sim->board->rules->effects[index];
  const int now = dk_now (sim), ticks = dk_ticks (kind->seconds);
  gint32 *link = link_of (sim, side, unit);

  if (*link == 0) {
    int slot;

    POOL_TAKE (sim->affected, slot);
    sim->affected.items[slot] =
        (DkAffected){.side = side, .unit = unit, .sum = *dk_modifiers (sim, 0)};
    *link = slot + 1;
  }

  DkActiveEffect *effect = find_place (&sim->affected.items[*link - 1], index);
  const int stacks = kind->stacking == DK_STACKING_STACK ? MIN (effect->stacks + 1, kind->most) : 1;
  effect->until = kind->stacking == DK_STACKING_EXTEND
                      ? MIN (MAX (effect->until, now) + ticks, now + kind->most * ticks)
                      : now + ticks;
  effect->source = source;
  effect->shield = kind->shield > 0 ? stacks * dk_thousandths (kind->shield) : 0;
  if (stacks != effect->stacks) {
    effect->stacks = stacks;
    settle (sim, *link - 1);
  }
}

void
dk_effects_apply (DkSim *sim, DkSide side, int unit, DkReferences effects, int source)
{
  for (int i = 0; i < effects.count; i++)
    if (side == DK_SIDE_TOWERS ||
        !dk_references_contain (sim->board->rules->enemies[sim->enemies.items[unit].kind].immune_to,
                                effects.kinds[i]))
      apply (sim, side, unit, effects.kinds[i], source);
}

gint64
dk_effects_soften (DkSim *sim, gint32 effects, gint64 damage)
{
  if (effects == 0)
    return damage;

  DkAffected *affected = &sim->affected.items[effects - 1];
  damage = times_factor (damage, affected->sum.damage_taken);
  for (DkActiveEffect *effect = affected->effects; effect < affected->effects + affected->count;
       effect++) {
    const gint64 taken = MIN (damage, effect->shield);

    damage -= taken;
    effect->shield -= taken;
    if (taken > 0 && effect->shield == 0)
      effect->until = dk_now (sim);
  }
  return damage;
}

gint64
dk_effects_find_bonus (const DkSim *sim, gint32 effects, DkRecords bonuses)
{
  gint32 factor = DK_ONE;

  DK_FOR_RECORDS (DkBonus, bonus, bonuses)
    for (int i = 0; effects != 0 && i < sim->affected.items[effects - 1].count; i++)
      if (sim->affected.items[effects - 1].effects[i].kind == bonus->against.kind)
        multiply (&factor, bonus->factor);
  return factor;
}

/* Returns whether the unit is still there. */
static gboolean
wear (DkSim *sim, DkSide side, int unit, DkActiveEffect effect)
{
  const DkEffectKind *kind = kind_of (sim, &effect);
  const gint64 damage =
      effect.stacks * dk_thousandths (kind->damage) * PULSE_TICKS / DK_TICKS_PER_SECOND;

  if (side == DK_SIDE_TOWERS) {
    DkTower *tower = &sim->towers.items[unit];

    if (damage < 0)
      tower->wounds = MAX (0, tower->wounds + damage);
    else if (dk_tower_stats (sim, tower->kind)->hp > 0)
      dk_tower_hurt (sim, unit, damage);
    return tower->kind >= 0;
  }

  const guint32 id = sim->enemies.items[unit].id;
  if (damage < 0)
    dk_enemy_heal (sim, unit, -damage);
  else if (dk_enemy_can_be_hit (&sim->enemies.items[unit]))
    dk_enemy_hurt (sim, unit, (DkHit){damage, effect.source, kind->damage_type, TRUE, TRUE});
  return is_still_there (sim, unit, id);
}

static void
pulse (DkSim *sim, int slot)
{
  int kept = 0;

  /* A death brings new units, and the pool may move. */
  for (int i = 0; i < sim->affected.items[slot].count; i++) {
    const DkAffected *affected = &sim->affected.items[slot];

    if (kind_of (sim, &affected->effects[i])->damage != 0 &&
        !wear (sim, affected->side, affected->unit, affected->effects[i]))
      return;
  }

  DkAffected *affected = &sim->affected.items[slot];
  for (int i = 0; i < affected->count; i++)
    if (affected->effects[i].until > dk_now (sim))
      affected->effects[kept++] = affected->effects[i];
  if (kept < affected->count) {
    affected->count = kept;
    settle (sim, slot);
  }
}

void
dk_effects_pulse (DkSim *sim)
{
  for (int slot = 0; slot < sim->affected.count; slot++)
    pulse (sim, slot);
}
