/* What the commands of dragonkeep-cli share: how one is declared, its arguments, and its output.
 * A command returns its exit status. When it sets an error, main () prints that and picks the
 * status from it. */
#pragma once

#include "base/job.h"
#include "format/level/level-store.h"
#include "play/solver/tuner.h"
#include "sim/board.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

enum {
  DK_EXIT_DONE,
  DK_EXIT_FAULTY,
  DK_EXIT_FAILED
};

/* Each brings its options along. */
typedef enum {
  DK_READS_LEVEL = 1 << 0,  /* from the first argument */
  DK_WRITES_LEVEL = 1 << 1, /* to the last argument */
  DK_SEARCHES = 1 << 2,
  DK_PLAYS = 1 << 3,
  DK_SETS_UP = 1 << 4, /* difficulty, star upgrades and challenge */
} DkCliTraits;

typedef struct {
  char **arguments;
  gboolean json, force, classic, challenge;
  char *waves, *config, *threads, *difficulty;
  char **upgrades;
  const char *destination; /* where it is not the last argument */

  DkLevel *level; /* after dk_call_open () */
  DkLevelStore *store;
  DkBoard *board; /* after dk_call_open_board () */
  DkJob job;
  JsonObject *result; /* printed with --json */
  GString *sentences; /* printed without */
} DkCall;

typedef struct {
  const char *name;
  const char *arguments; /* their names, with spaces between */
  const char *summary;
  DkCliTraits traits;
  const GOptionEntry *options;
  int (*run) (DkCall *call, GError **error);
} DkCliCommand;

extern const DkCliCommand dk_new_command, dk_check_command, dk_convert_command, dk_render_command,
    dk_route_command, dk_simulate_command, dk_advise_command, dk_solve_command, dk_balance_command,
    dk_tune_command, dk_generate_command, dk_table_command;

gboolean dk_call_open (DkCall *call, GError **error);
/* Also gives it the rules that --classic asks for, and refuses a level with errors. */
gboolean dk_call_open_board (DkCall *call, GError **error);

/* The same for the level that is open, under the rules of @engine unless --classic is given. */
gboolean dk_call_make_board (DkCall *call, DkEngine engine, GError **error);
/* Puts the options of DK_SETS_UP into @setup, and its terms into the level that is open. */
gboolean dk_call_read_setup (DkCall *call, DkSetup *setup, GError **error);
/* Puts into the result which rules it rests on. */
void dk_call_name_engine (DkCall *call, DkEngine engine);

const char *dk_call_destination (const DkCall *call);
DkSaveFlags dk_call_save_flags (const DkCall *call);
/* Writes @level to the destination and says so. Returns the exit status. */
int dk_call_save (DkCall *call, const DkLevel *level, GError **error);
int dk_call_wrote (DkCall *call);

/* Adds a line to the sentences. */
void dk_call_say (DkCall *call, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Adds an array to @object, or a new object to @array, and lends it. */
JsonArray *dk_json_add_array (JsonObject *object, const char *name);
JsonObject *dk_json_add_object (JsonArray *array);
/* For paths and users' text, which need not be UTF-8. */
void dk_json_set_text (JsonObject *object, const char *name, const char *text);
void dk_json_set_cell (JsonObject *object, DkCell cell);

void dk_json_set_share (JsonObject *object, const char *name, double share);
void dk_json_set_solution (JsonObject *object, const DkSolution *solution);
void dk_json_set_tuning (JsonObject *object, const DkTuning *tuning);
const char *dk_json_outcome (gboolean won);
