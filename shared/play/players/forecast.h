/* A forecast: the enemy health that is on its way, by route and by kind.
 * Enemies on the board count in full, and those to come for less the later they are due. */
#pragma once

#include "sim/query.h"

enum {
  DK_GROUND,
  DK_AIR,
  DK_N_HEIGHTS
};

typedef struct {
  double *by_route[DK_N_HEIGHTS]; /* health times speed: fast enemies leave less time to shoot */
  double *by_kind;
  double total[DK_N_HEIGHTS];
} DkForecast;

/* An enemy that is due in @horizon seconds counts half. */
DkForecast dk_forecast_make (const DkSim *sim, double horizon, gboolean next_wave_only);
void dk_forecast_clear (DkForecast *forecast);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkForecast, dk_forecast_clear)

/* The mean damage that a hit of @damage does through the armour of the enemies at @height. */
double dk_forecast_hit (const DkForecast *forecast, const DkBoard *board, int height,
                        gint64 damage);
