#include "view/cast.h"

struct DkViewCast {
  const DkLevel *level;
  DkSheet **sheets[DK_N_SECTIONS]; /* by kind */
  DkSheet **soldiers;              /* by tower kind */
};

DkViewCast *
dk_view_cast_new (const DkLevel *level)
{
  DkViewCast cast = {level, .soldiers = g_new0 (DkSheet *, level->rules->n_towers)};

  DK_FOR_KIND_SECTIONS (section)
    cast.sheets[section] = g_new0 (DkSheet *, dk_kinds_count (level->rules, section));
  return g_memdup2 (&cast, sizeof cast);
}

static void
free_sheets (DkSheet **sheets, int count)
{
  for (int kind = 0; kind < count; kind++)
    dk_sheet_free (sheets[kind]);
  g_free (sheets);
}

void
dk_view_cast_free (DkViewCast *cast)
{
  DK_FOR_KIND_SECTIONS (section)
    free_sheets (cast->sheets[section], dk_kinds_count (cast->level->rules, section));
  free_sheets (cast->soldiers, cast->level->rules->n_towers);
  g_free (cast);
}

static const DkSheet *
get_sheet (DkViewCast *cast, DkSection section, int kind)
{
  if (cast->sheets[section][kind] == NULL)
    cast->sheets[section][kind] = dk_sheet_take (dk_sprite_load_kind (
        cast->level, section, dk_kinds_get (cast->level->rules, section, kind)));
  return cast->sheets[section][kind];
}

const DkSheet *
dk_view_cast_tower (DkViewCast *cast, int kind)
{
  return get_sheet (cast, DK_SECTION_TOWER, kind);
}

const DkSheet *
dk_view_cast_enemy (DkViewCast *cast, int kind)
{
  return get_sheet (cast, DK_SECTION_ENEMY, kind);
}

const DkSheet *
dk_view_cast_soldier (DkViewCast *cast, int kind)
{
  if (cast->soldiers[kind] == NULL)
    cast->soldiers[kind] =
        dk_sheet_take (dk_sprite_load_soldier (&cast->level->rules->towers[kind]));
  return cast->soldiers[kind];
}

void
dk_view_cast_show_badge (DkViewCast *cast, DkCanvas *canvas, DkSection section, int kind,
                         DkRect box, double faded)
{
  dk_sheet_draw (canvas, get_sheet (cast, section, kind), box.x + box.w / 2, box.y + box.h / 2,
                 (DkPose){.size = MIN (box.w, box.h), .faded = faded});
}

DkPose
dk_view_cast_tower_pose (DkViewCast *cast, int kind, int level, double tile)
{
  const DkSheet *sheet = dk_view_cast_tower (cast, kind);
  const DkSpriteFrame frame = dk_sprite_tower_frame (sheet->sprite, level, 0, -1, 0);
  const double growth =
      dk_sprite_is_plant (sheet->sprite) ? 0.86 + 0.02 * level : 1.22 + 0.012 * level;

  return (DkPose){frame.column, frame.row, dk_sheet_size (sheet, tile) * growth};
}

void
dk_view_cast_show_tower (DkViewCast *cast, DkCanvas *canvas, int kind, int level, DkRect box,
                         DkColour tint)
{
  DkPose pose = dk_view_cast_tower_pose (cast, kind, level, 1);

  pose.size = MIN (box.w, box.h) * 1.15;
  pose.tint = tint;
  dk_sheet_draw (canvas, dk_view_cast_tower (cast, kind), box.x + box.w / 2, box.y + box.h * 0.54,
                 pose);
}

void
dk_view_cast_show_enemy (DkViewCast *cast, DkCanvas *canvas, int kind, int step, DkRect box)
{
  dk_sheet_draw (canvas, dk_view_cast_enemy (cast, kind), box.x + box.w / 2, box.y + box.h * 0.56,
                 (DkPose){step, dk_sprite_row (DK_DIRECTION_DOWN), MIN (box.w, box.h) * 1.25});
}
