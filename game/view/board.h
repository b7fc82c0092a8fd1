/* The board: everything that the simulation has on the map, drawn from its state alone. */
#pragma once

#include "view/field.h"

/* Something that stands on the map. Those further down are drawn later. */
typedef struct {
  double y;
  int index; /* a slot, or for a crystal its place among the homes */
  void (*draw) (DkField *field, int index);
} DkActor;

/* The ground, the portals and the next wave's routes. */
void dk_draw_ground (DkField *field);
void dk_draw_actors (DkField *field);

/* Marks what a tower of @kind on @cell reaches at @level. */
void dk_draw_range (DkField *field, int kind, int level, DkCell cell, DkColour colour);
/* A tower that is not there yet. */
void dk_draw_ghost (DkField *field, int kind, DkCell cell);

/* Where @drop is drawn: it falls or bounces for a moment before it lies still. */
DkPoint dk_locate_drop (const DkField *field, const DkDropInfo *drop);

/* Chevrons along @steps, an array of DkFootstep. */
void dk_draw_footsteps (DkField *field, const GArray *steps);
