/* The three players that a level's win rates are measured with. */
#pragma once

typedef enum {
  DK_PLAYER_CARELESS, /* buys at random, near the routes */
  DK_PLAYER_GREEDY,   /* follows the advisor, and never upgrades */
  DK_PLAYER_EXPERT,   /* the computer Guardian, or the solver's best build order */
  DK_N_PLAYERS,
} DkPlayer;
