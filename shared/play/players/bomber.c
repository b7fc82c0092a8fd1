#include "play/players/bomber.h"

/* A bomb must take this much health for each coin, from enemies within so many tiles of home. */
#define HEALTH_A_COIN 5
#define NEAR_HOME 9
/* Of more enemies than this, only some are looked at, evenly spread. */
#define SAMPLES 48

static double
weigh_site (const DkSim *sim, const DkBlast *blast, DkCell cell)
{
  const int stride = dk_enemy_count (sim) / SAMPLES + 1;
  double health = 0;

  for (int slot = 0; slot < dk_enemy_count (sim); slot += stride) {
    const DkEnemy *enemy = dk_enemy (sim, slot);
    const DkFound at = dk_enemy_locate (sim, slot);

    if (dk_enemy_can_be_hit (enemy) &&
        dk_enemy_way_left (sim, enemy) < (gint64) NEAR_HOME * DK_TILE &&
        dk_square (at.x - cell.x * DK_TILE, at.y - cell.y * DK_TILE) <=
            dk_square (dk_distance (blast->radius), 0))
      health += stride * MIN ((double) enemy->hp / DK_ONE, blast->damage);
  }
  return health;
}

gboolean
dk_bomber_choose (const DkSurvey *survey, const DkSim *sim, const DkStyle *style, DkStep *step)
{
  double best = HEALTH_A_COIN;

  for (int i = 0; i < survey->n_kinds; i++) {
    const DkSurveyKind *kind = &survey->kinds[i];
    const DkRecords blasts = survey->board->rules->towers[kind->kind].blasts;

    for (guint s = 0; blasts.count > 0 && s < MIN (kind->sites->len, DK_SITES_WEIGHED); s++) {
      const DkStep bomb = {DK_STEP_BUILD, kind->kind, dk_survey_site (kind, s)->cell};
      const int price = dk_step_price (sim, &bomb);
      const double worth = price <= dk_status (sim)->coins
                               ? dk_style_liking (style, kind->kind) *
                                     weigh_site (sim, blasts.items, bomb.cell) / MAX (1, price)
                               : 0;

      if (worth > best) {
        best = worth;
        *step = bomb;
      }
    }
  }
  return best > HEALTH_A_COIN;
}
