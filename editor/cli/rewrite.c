/* The commands that read a level and write it out again: convert, route, tune, render and table. */
#include "campaign.h"
#include "options.h"

#include "art/map-draw.h"
#include "base/error.h"
#include "check/roads.h"
#include "format/campaign/campaign-store.h"
#include "format/classic/classic.h"
#include "format/io/image.h"
#include "format/io/text.h"
#include "format/level/output.h"
#include "format/level/wave-table.h"
#include "format/tiled/tiled.h"
#include "play/solver/tuner.h"

static gboolean classic, draw_routes, grow;
static char *encoding, *table, *curve, *difficulty, *tile_size;

/* For a level of ours that such a game can play and show. */
static void
tell_classic_verdict (DkCall *call)
{
  g_autoptr (DkSolution) solution =
      !dk_rules_are_classic (call->level->rules) && dk_classic_map_fits (call->level)
          ? dk_solve_as_classic (call->level, &call->job, NULL)
          : NULL;

  if (solution == NULL)
    return;

  g_autofree char *verdict = dk_solution_describe (solution);
  json_object_set_string_member (call->result, "classic_outcome", dk_json_outcome (solution->won));
  json_object_set_int_member (call->result, "classic_difficulty", solution->difficulty);
  dk_call_say (call, _ ("%s. Difficulty %d; “tune --classic” retunes it for those rules."), verdict,
               solution->difficulty);
}

static int
export_classic (DkCall *call, GError **error)
{
  g_autoptr (GPtrArray) problems = dk_problems_new ();

  if (!dk_classic_export (call->level, call->store, dk_call_destination (call),
                          dk_call_save_flags (call), problems, error))
    return DK_EXIT_FAILED;

  JsonArray *warnings = dk_json_add_array (call->result, "warnings");
  for (guint i = 0; i < problems->len; i++) {
    const DkProblem *problem = problems->pdata[i];

    json_array_add_string_element (warnings, problem->message);
    if (problem->code == DK_PROBLEM_UNKNOWN_TILE)
      dk_call_say (call, "%s", problem->message);
  }
  tell_classic_verdict (call);
  if (problems->len > 0 &&
      ((DkProblem *) problems->pdata[problems->len - 1])->code != DK_PROBLEM_UNKNOWN_TILE)
    dk_call_say (
        call, _ ("A classic game will play this level differently; “check --classic” says how."));
  return dk_call_wrote (call);
}

static int
run_convert (DkCall *call, GError **error)
{
  gboolean to_tiled = dk_tiled_is_name (dk_call_destination (call));
  int layers = DK_TILED_CSV;

  if (to_tiled ? classic : encoding != NULL) {
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                         _ ("--classic is for a folder, and --encoding for a .tmx or .tmj file."));
    return DK_EXIT_FAILED;
  }
  if (!dk_option_choice ("--encoding", encoding, dk_tiled_encodings, &layers, error) ||
      !dk_call_open (call, error))
    return DK_EXIT_FAILED;
  if (table != NULL) {
    DkWaves *waves = dk_wave_table_load (table, call->level->waves, error);

    if (waves == NULL)
      return DK_EXIT_FAILED;
    dk_level_set_waves (call->level, waves);
  }
  if (!to_tiled)
    return classic ? export_classic (call, error) : dk_call_save (call, call->level, error);

  g_autoptr (DkLevelStore) saved =
      dk_tiled_export (call->level, call->store, dk_call_destination (call), layers,
                       dk_call_save_flags (call), error);
  return saved != NULL ? dk_call_wrote (call) : DK_EXIT_FAILED;
}

const DkCliCommand dk_convert_command = {
    "convert",
    "LEVEL DEST",
    N_ ("Save a level to a folder or a Tiled map"),
    DK_READS_LEVEL | DK_WRITES_LEVEL,
    (const GOptionEntry[]){
        DK_SWITCH ("classic", classic, N_ ("Write files that a classic game reads")),
        DK_OPTION ("table", table, N_ ("Take the waves from this spreadsheet table"), "FILE"),
        DK_OPTION ("encoding", encoding, N_ ("Of Tiled layers: csv, base64, zlib, gzip or zstd"),
                   "NAME"),
        {NULL}},
    run_convert};

static int
run_route (DkCall *call, GError **error)
{
  DkMap *map = dk_call_open (call, error) ? dk_roads_route (call->level, error) : NULL;

  if (map == NULL)
    return DK_EXIT_FAILED;
  dk_level_set_map (call->level, map);
  return dk_call_save (call, call->level, error);
}

const DkCliCommand dk_route_command = {"route",
                                       "LEVEL DEST",
                                       N_ ("Lay arrows along the shortest roads home"),
                                       DK_READS_LEVEL | DK_WRITES_LEVEL,
                                       NULL,
                                       run_route};

static int
run_tune (DkCall *call, GError **error)
{
  int grade = 0;

  if (!dk_option_require ("--difficulty", curve != NULL ? curve : difficulty, error) ||
      !dk_option_choice ("--difficulty", difficulty, dk_difficulties, &grade, error))
    return DK_EXIT_FAILED;

  DkTuneOptions options = {dk_difficulty_target (grade), grow};
  int first = options.target;
  if (!dk_option_curve (curve, &first, &options.target, error))
    return DK_EXIT_FAILED;
  if (dk_campaign_is_at (call->arguments[0]))
    return dk_call_tune_campaign (call, first, options, error);
  if (!dk_call_open (call, error))
    return DK_EXIT_FAILED;

  if (call->classic)
    dk_level_make_classic (call->level);
  dk_call_name_engine (call, call->level->rules->level.engine);

  g_autoptr (DkTuning) tuning = dk_tune (call->level, options, &call->job, error);
  if (tuning == NULL)
    return DK_EXIT_FAILED;
  dk_level_set_waves (call->level, dk_waves_copy (tuning->waves));
  dk_json_set_tuning (call->result, tuning);
  dk_call_say (call, _ ("The difficulty went from %d to %d."), tuning->before, tuning->after);
  return dk_call_save (call, call->level, error);
}

const DkCliCommand dk_tune_command = {
    "tune",
    "LEVEL DEST",
    N_ ("Adjust a level’s or a campaign’s waves toward a difficulty"),
    DK_READS_LEVEL | DK_WRITES_LEVEL | DK_SEARCHES | DK_PLAYS,
    (const GOptionEntry[]){
        DK_OPTION ("difficulty", difficulty, N_ ("easy, normal or hard"), "NAME"),
        DK_OPTION ("curve", curve, N_ ("The difficulties of a campaign’s first and last levels"),
                   "A-B"),
        DK_SWITCH ("grow", grow, N_ ("Let the number of enemies grow past its bound")),
        {NULL}},
    run_tune};

static int
run_render (DkCall *call, GError **error)
{
  int size = 48;

  if (!dk_option_int ("--tile-size", tile_size, 1, G_MAXINT16, &size, error) ||
      !dk_call_open (call, error))
    return DK_EXIT_FAILED;

  g_autofree char *folder = g_path_get_dirname (dk_call_destination (call));
  if (!g_file_test (folder, G_FILE_TEST_IS_DIR)) {
    dk_file_error (error, DK_ERROR_NOT_FOUND, dk_call_destination (call),
                   _ ("Its folder does not exist."));
    return DK_EXIT_FAILED;
  }

  g_autoptr (DkRoutes) routes =
      draw_routes ? dk_routes_trace (call->level->map, call->level->rules) : NULL;
  g_autoptr (GBytes) png = dk_map_to_png (call->level, size, routes, error);
  if (png == NULL ||
      !dk_output_save (dk_call_destination (call), png, dk_image_is_png, call->store, error))
    return DK_EXIT_FAILED;
  return dk_call_wrote (call);
}

const DkCliCommand dk_render_command = {
    "render",
    "LEVEL OUT.png",
    N_ ("Draw the map as a picture"),
    DK_READS_LEVEL,
    (const GOptionEntry[]){
        DK_OPTION ("tile-size", tile_size, N_ ("Pixels a tile; 48 by default"), "N"),
        DK_SWITCH ("routes", draw_routes, N_ ("Draw the routes too")),
        {NULL}},
    run_render};

static int
run_table (DkCall *call, GError **error)
{
  return dk_call_open (call, error) &&
                 dk_wave_table_save (call->level->waves, dk_call_destination (call), call->store,
                                     error)
             ? dk_call_wrote (call)
             : DK_EXIT_FAILED;
}

const DkCliCommand dk_table_command = {
    "table", "LEVEL OUT.csv", N_ ("Write the waves as a spreadsheet table"), DK_READS_LEVEL,
    NULL,    run_table};
