#include "view/cast.h"

#define FACING_SOUTH_EAST 1
#define LEVELS_A_STAGE 3

struct DkCast {
  const DkLevel *level;
  DkSheet **towers, **enemies;
};

DkCast *
dk_cast_new (const DkLevel *level)
{
  DkCast cast = {level, g_new0 (DkSheet *, level->rules->n_towers),
                 g_new0 (DkSheet *, level->rules->n_enemies)};

  return g_memdup2 (&cast, sizeof cast);
}

void
dk_cast_free (DkCast *cast)
{
  for (int kind = 0; kind < cast->level->rules->n_towers; kind++)
    dk_sheet_free (cast->towers[kind]);
  for (int kind = 0; kind < cast->level->rules->n_enemies; kind++)
    dk_sheet_free (cast->enemies[kind]);
  g_free (cast->towers);
  g_free (cast->enemies);
  g_free (cast);
}

const DkSheet *
dk_cast_tower (DkCast *cast, int kind)
{
  if (cast->towers[kind] == NULL)
    cast->towers[kind] =
        dk_sheet_take (dk_sprite_load_tower (cast->level, &cast->level->rules->towers[kind]));
  return cast->towers[kind];
}

const DkSheet *
dk_cast_enemy (DkCast *cast, int kind)
{
  if (cast->enemies[kind] == NULL)
    cast->enemies[kind] =
        dk_sheet_take (dk_sprite_load_enemy (cast->level, &cast->level->rules->enemies[kind]));
  return cast->enemies[kind];
}

DkPose
dk_cast_tower_pose (DkCast *cast, int kind, int level, double tile)
{
  const DkSheet *sheet = dk_cast_tower (cast, kind);

  if (dk_sheet_is_plant (sheet))
    return (DkPose){.size = dk_sheet_size (sheet, tile) * (0.86 + 0.02 * level)};
  return (DkPose){FACING_SOUTH_EAST, MIN (level / LEVELS_A_STAGE, 2),
                  dk_sheet_size (sheet, tile) * (1.22 + 0.012 * level)};
}

void
dk_cast_show_tower (DkCast *cast, DkCanvas *canvas, int kind, int level, DkRect box, DkColour tint)
{
  DkPose pose = dk_cast_tower_pose (cast, kind, level, 1);

  pose.size = MIN (box.w, box.h) * 1.15;
  pose.tint = tint;
  dk_sheet_draw (canvas, dk_cast_tower (cast, kind), box.x + box.w / 2, box.y + box.h * 0.54, pose);
}

void
dk_cast_show_enemy (DkCast *cast, DkCanvas *canvas, int kind, int step, DkRect box)
{
  dk_sheet_draw (canvas, dk_cast_enemy (cast, kind), box.x + box.w / 2, box.y + box.h * 0.56,
                 (DkPose){step, dk_sprite_row (DK_DIRECTION_DOWN), MIN (box.w, box.h) * 1.25});
}
