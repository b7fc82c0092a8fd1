/* The cast: the sheets of a level's towers and enemies, each read when it first shows. */
#pragma once

#include "platform/sheet.h"

typedef struct DkViewCast DkViewCast;

/* Borrows @level. */
DkViewCast *dk_view_cast_new (const DkLevel *level);
void dk_view_cast_free (DkViewCast *cast);

const DkSheet *dk_view_cast_tower (DkViewCast *cast, int kind);
const DkSheet *dk_view_cast_enemy (DkViewCast *cast, int kind);

/* The soldiers of a tower of @kind. */
const DkSheet *dk_view_cast_soldier (DkViewCast *cast, int kind);
/* Draws the badge of an effect or a spell to fill @box. */
void dk_view_cast_show_badge (DkViewCast *cast, DkCanvas *canvas, DkSection section, int kind,
                              DkRect box, double faded);

/* A tower of @kind at rest, as it looks at @level (from 0), on tiles of @tile units. */
DkPose dk_view_cast_tower_pose (DkViewCast *cast, int kind, int level, double tile);

/* Portraits that fill @box. */
void dk_view_cast_show_tower (DkViewCast *cast, DkCanvas *canvas, int kind, int level, DkRect box,
                              DkColour tint);
void dk_view_cast_show_enemy (DkViewCast *cast, DkCanvas *canvas, int kind, int step, DkRect box);

/* The side of @sheet's frames on tiles of @tile units. */
static inline double
dk_sheet_size (const DkSheet *sheet, double tile)
{
  return sheet->sprite != NULL ? sheet->sprite->size * tile : tile;
}
