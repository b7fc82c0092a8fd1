/* A problem: something wrong with a level, where it is, and how to mend it. */
#pragma once

#include "model/map.h"

typedef enum {
  DK_PROBLEM_NO_HOME,
  DK_PROBLEM_NO_SPAWN,
  DK_PROBLEM_DUPLICATE_SPAWN,
  DK_PROBLEM_DEAD_END,
  DK_PROBLEM_LOOP,
  DK_PROBLEM_LEAVES_MAP,
  DK_PROBLEM_NO_WAVES,
  DK_PROBLEM_UNKNOWN_SPAWN_POINT,
  DK_PROBLEM_UNKNOWN_ENEMY,
  DK_PROBLEM_ENDLESS_RULE,
  DK_PROBLEM_DEAD_REFERENCE,
  DK_PROBLEM_CLASSIC_WAY,
  DK_PROBLEM_BAD_VALUE,
  /* The rest are warnings. */
  DK_PROBLEM_UNUSED_SPAWN,
  DK_PROBLEM_STRAY_ARROW,
  DK_PROBLEM_EMPTY_WAVE,
  DK_PROBLEM_RAGGED_ROW,
  DK_PROBLEM_UNKNOWN_TILE,
  DK_PROBLEM_MISSING_TILESET,
  DK_PROBLEM_UNKNOWN_KEY,
  DK_PROBLEM_NOWHERE_TO_BUILD,
  DK_PROBLEM_OBSTACLE,
  DK_PROBLEM_UNUSED_WAY,
  DK_PROBLEM_WALKS_THROUGH,
  DK_PROBLEM_IDLE_EVENT,
  DK_PROBLEM_IDLE_PART,
  DK_PROBLEM_SEVERAL_TILESETS,
  DK_PROBLEM_SEVERAL_HOMES,
  DK_PROBLEM_NOT_CLASSIC,
} DkProblemCode;

#define DK_MAX_LISTED 50 /* of one code */
#define DK_N_PROBLEM_CODES (DK_PROBLEM_NOT_CLASSIC + 1)

typedef enum {
  DK_FILE_MAP,
  DK_FILE_WAVES,
  DK_FILE_CONFIG,
  DK_N_FILES,
} DkLevelFile;

typedef struct {
  DkProblemCode code;
  DkLevelFile file;
  DkCell cell;     /* x is -1 where it has none */
  int wave, spawn; /* indexes from 0; -1 where it has none */
  char *key;       /* a config key's path, such as "tower.archer.cost", or NULL */
  char *message;   /* translated plain text */
} DkProblem;

/* An array of DkProblem that frees them. */
GPtrArray *dk_problems_new (void);

/* Appends a problem with no place; the caller fills in the one it has. */
DkProblem *dk_problems_add (GPtrArray *problems, DkProblemCode code, DkLevelFile file,
                            const char *format, ...) G_GNUC_PRINTF (4, 5);
void dk_problems_add_copies (GPtrArray *problems, const GPtrArray *others);
int dk_problems_count_errors (const GPtrArray *problems);

static inline gboolean
dk_problem_is_error (const DkProblem *problem)
{
  return problem->code <= DK_PROBLEM_BAD_VALUE;
}

/* The stable code, such as "dead-end". */
const char *dk_problem_code_name (DkProblemCode code);

/* "4,7", "wave 2, enemy 5" or a key's path; empty for a problem of the whole file. */
char *dk_problem_place (const DkProblem *problem);

/* "path:place: severity: message [code]" */
char *dk_problem_to_line (const DkProblem *problem, const char *path);

/* "map.csv", "level.json" or "config.json". */
const char *dk_level_file_name (DkLevelFile file);
