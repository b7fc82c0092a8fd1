/* Small levels and games, written as text in the tests that use them. */
#pragma once

#include "base/random.h"
#include "sim/inspect.h"

/* @map has a line a row: ^ v < > are road with that arrow, 1 to 9 spawn points that lead right,
 * H home, + a crossing, F a fork right and down, o open ground, P a pad, = bare road, T a tree, ~
 * water, and anything else grass.
 * @waves are separated by '|', each a list of enemies like "Slim Goblin@2+1.5" (point 2, 1.5 s
 * after the last); they have no delay and no reward. @config is JSON with ' for ", or NULL. */
DkLevel *dk_sketch_level (const char *map, const char *waves, const char *config);

/* A straight road of @length cells along row 4, from spawn point 1 at 0,4, with grass around. */
DkLevel *dk_sketch_road (int length, const char *waves, const char *config);

/* Makes @mouth a tunnel to @far. */
void dk_sketch_tunnel (DkLevel *level, DkCell mouth, DkCell far, double seconds);
/* Gives the fork at @cell these shares to the right and down. */
void dk_sketch_shares (DkLevel *level, DkCell cell, double right, double down);
/* Fills @region with ways of every kind, trees and flags, at random. @spawns counts the points. */
void dk_sketch_scramble (DkMap *map, DkRegion region, DkRandom *random, int *spawns);

/* Each takes @level. */
DkBoard *dk_sketch_board (DkLevel *level);
DkSim *dk_sketch_sim (DkLevel *level);

/* These assert that the command is accepted. */
void dk_sketch_send (DkSim *sim, DkCommand command);
void dk_sketch_build (DkSim *sim, const char *tower, int x, int y);

void dk_sketch_play (DkSim *sim, double seconds);

/* The living enemy that spawned @number-th, from 1. */
DkEnemyInfo dk_sketch_enemy (const DkSim *sim, guint32 number);

/* Plays on for @seconds and returns the DkEvents of @type. */
GArray *dk_sketch_watch (DkSim *sim, double seconds, DkEventType type);
#define EVENT(events, index) (&g_array_index (events, DkEvent, index))
