/* Effects: what the simulation's events look and sound like. They pass by themselves, and there are
 * never more than a screen can show. */
#pragma once

#include "view/field.h"

#include <math.h>

typedef enum {
  DK_EFFECT_PLAY,    /* runs through its sheet once */
  DK_EFFECT_FLICKER, /* loops through it */
  DK_EFFECT_MISSILE, /* shows the frame `value` */
  DK_EFFECT_CORPSE,  /* of the enemy kind `value` */
  DK_EFFECT_ARC,     /* a line as far as it travels; it jags if `value` is set */
  DK_EFFECT_RING,    /* grows to the radius `size` */
  DK_EFFECT_DAMAGE,  /* these two show the number `value` */
  DK_EFFECT_GAIN,
} DkEffectType;

typedef struct {
  DkEffectType type;
  const char *sheet;
  double x, y, size, life;
  double dx, dy; /* how far it travels */
  double delay, started;
  int value;
  DkColour colour;
} DkEffect;

/* How a kind of projectile looks and sounds. */
typedef struct {
  const char *key, *sheet, *sound;
} DkShotLook;

const DkShotLook *dk_shot_look (const DkTowerKind *kind);

/* Starts the effects and sounds of the session's events. */
void dk_effects_react (DkField *field);

/* Draws the pictures, or the @numbers that go over everything, and forgets what has passed. */
void dk_effects_draw (DkField *field, gboolean numbers);

/* Draws the eye to @cell. */
void dk_effects_ping (DkField *field, DkCell cell);

/* The tint of something that was hit at @time. */
DkColour dk_effects_flash (const DkField *field, double time, DkColour colour);

/* How far the picture is shaken, in units. */
double dk_effects_shake (const DkField *field);

/* The frame of a sheet of sixteen headings. */
static inline int
dk_heading (double angle)
{
  return ((int) round (angle / G_PI * 8) + 16) % 16;
}

/* The side of an enemy's frames, in units. */
static inline double
dk_enemy_size (const DkField *field, int kind)
{
  return dk_sheet_size (dk_view_cast_enemy (field->cast, kind), field->camera.tile) *
         (dk_session_is_garden (field->session) ? 0.9 : 1.2);
}
