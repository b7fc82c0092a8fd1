/* What the parts of the check share. Private to this folder. */
#pragma once

#include "check/check.h"

#define DK_NOWHERE ((DkCell){-1, -1})

typedef struct {
  const DkLevel *level;
  const DkRoutes *routes;
  GPtrArray *problems;
  int counts[DK_PROBLEM_NOT_CLASSIC + 1]; /* found so far, listed or not */
} DkChecker;

/* Counts a problem, and tells whether there is still room to list it. */
gboolean dk_checker_admit (DkChecker *checker, DkProblemCode code);

/* Lists a problem of the map at the cell @at, if there is room. */
#define DK_ADD_ON_MAP(checker, code, at, ...)                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (dk_checker_admit (checker, code))                                                          \
      dk_problems_add ((checker)->problems, code, DK_FILE_MAP, __VA_ARGS__)->cell = at;            \
  }                                                                                                \
  G_STMT_END

void dk_check_routes (DkChecker *checker);
void dk_check_cells (DkChecker *checker, DkCheckMemo *memo);
void dk_check_waves (DkChecker *checker);
void dk_check_rules (DkChecker *checker);
void dk_check_kinds (DkChecker *checker);
void dk_check_events (DkChecker *checker);

/* Lists a problem of the key @property of @kind, if there is room. */
void dk_check_add_rule (DkChecker *checker, DkProblemCode code, const DkProperty *property,
                        const char *kind, const char *format, ...) G_GNUC_PRINTF (5, 6);

/* Lists a `bad-value` with no place unless @value, of the key @name, is within the bounds. */
DkProblem *dk_check_range (DkChecker *checker, DkLevelFile file, const char *name, double value,
                           double min, double max);
