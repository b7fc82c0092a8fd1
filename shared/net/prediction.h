/* A prediction: a copy of a game that runs ahead of what is known, and is made again from that
 * whenever more is. It tells each event once, however often it is played. */
#pragma once

#include "sim/inspect.h"

typedef struct {
  DkSim *sim;
  GArray *fresh; /* of DkEvent: where both games put theirs */
  GArray *told;  /* borrowed: where each goes, once. May be NULL */
  GHashTable *tallies;
} DkPrediction;

void dk_prediction_init (DkPrediction *prediction, const DkSim *known, GArray *told);
void dk_prediction_clear (DkPrediction *prediction);

/* Goes back to @known, whose latest events are in `fresh`. With @quietly none of those is told. */
void dk_prediction_roll_back (DkPrediction *prediction, const DkSim *known, gboolean quietly);
/* Call it after `sim` has been played on, or given a command. */
void dk_prediction_tell (DkPrediction *prediction);
