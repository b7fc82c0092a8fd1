/* What the parts of the check share. Private to this folder. */
#pragma once

#include "check/check.h"

typedef struct {
  const DkLevel *level;
  const DkRoutes *routes;
  GPtrArray *problems;
  int counts[DK_PROBLEM_NOT_CLASSIC + 1]; /* found so far, listed or not */
} DkChecker;

/* Counts a problem, and tells whether there is still room to list it. */
gboolean dk_checker_admit (DkChecker *checker, DkProblemCode code);

void dk_check_map (DkChecker *checker);
void dk_check_waves (DkChecker *checker);
void dk_check_rules (DkChecker *checker);

/* Lists a `bad-value` with no place unless @value, of the key @name, is within the bounds. */
DkProblem *dk_check_range (DkChecker *checker, DkLevelFile file, const char *name, double value,
                           double min, double max);
