/* The check command, for a level or a campaign. */
#include "command.h"
#include "options.h"

#include "check/check.h"
#include "format/campaign/campaign-store.h"
#include "format/classic/classic.h"
#include "format/io/disk.h"

static gboolean classic;

static void
describe_routes (JsonArray *list, const DkRoutes *routes)
{
  for (guint i = 0; i < routes->routes->len; i++) {
    const DkRoute *route = dk_routes_get (routes, i);
    JsonObject *entry = dk_json_add_object (list);

    json_object_set_int_member (entry, "spawn", route->spawn);
    json_object_set_int_member (entry, "length", route->length);
    json_object_set_int_member (entry, "longest", route->longest);
    json_object_set_boolean_member (entry, "reaches_home", route->end == DK_ROUTE_REACHES_HOME);
  }
}

static void
describe_problem (DkCall *call, JsonObject *entry, const DkProblem *problem, const char *path)
{
  g_autofree char *here = dk_path_resolve (".");
  const char *nearby = dk_path_below (here, path);
  g_autofree char *line = dk_problem_to_line (problem, nearby != NULL ? nearby : path);

  dk_call_say (call, "%s", line);
  json_object_set_string_member (entry, "severity",
                                 dk_problem_is_error (problem) ? "error" : "warning");
  json_object_set_string_member (entry, "code", dk_problem_code_name (problem->code));
  dk_json_set_text (entry, "message", problem->message);
  dk_json_set_text (entry, "file", path);
  if (problem->cell.x >= 0)
    dk_json_set_cell (entry, problem->cell);
  if (problem->wave >= 0)
    json_object_set_int_member (entry, "wave", problem->wave + 1);
  if (problem->spawn >= 0)
    json_object_set_int_member (entry, "spawn", problem->spawn + 1);
  if (problem->key != NULL)
    dk_json_set_text (entry, "key", problem->key);
}

typedef struct {
  int errors, warnings;
} Tally;

static void
check_level (DkCall *call, const DkLevel *level, DkLevelStore *store, JsonObject *result,
             Tally *tally)
{
  g_autoptr (DkRoutes) routes = dk_routes_trace (level->map, level->rules);
  g_autoptr (GPtrArray) problems = dk_check_level (level, routes);

  if (classic)
    dk_classic_check (level, store, problems);
  json_object_set_int_member (result, "width", level->map->width);
  json_object_set_int_member (result, "height", level->map->height);
  json_object_set_int_member (result, "waves", level->waves->len);
  json_object_set_int_member (result, "enemies", dk_waves_count_enemies (level->waves));
  if (call->json)
    describe_routes (dk_json_add_array (result, "routes"), routes);

  JsonArray *list = dk_json_add_array (result, "problems");
  for (guint i = 0; i < problems->len; i++) {
    const DkProblem *problem = g_ptr_array_index (problems, i);

    describe_problem (call, dk_json_add_object (list), problem,
                      dk_level_store_get_path (store, problem->file));
    ++*(dk_problem_is_error (problem) ? &tally->errors : &tally->warnings);
  }
}

/* A level that cannot be read does not hide the problems of the others. */
static gboolean
check_listed_level (DkCall *call, const char *folder, const char *name, JsonArray *levels,
                    Tally *tally)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (DkLevelStore) store = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (DkLevel) level = dk_level_open (path, NULL, NULL, &store, &error);
  JsonObject *result = dk_json_add_object (levels);

  dk_json_set_text (result, "level", name);
  if (level != NULL) {
    check_level (call, level, store, result, tally);
  } else {
    dk_json_set_text (result, "error", error->message);
    dk_call_say (call, "%s", error->message);
    tally->errors++;
  }
  return level != NULL;
}

static int
check_campaign (DkCall *call, Tally *tally, GError **error)
{
  g_autofree char *folder = NULL;
  g_autoptr (DkCampaign) campaign = dk_campaign_open (call->arguments[0], &folder, error);
  gboolean readable = TRUE;

  if (campaign == NULL)
    return DK_EXIT_FAILED;

  JsonArray *levels = dk_json_add_array (call->result, "levels");
  for (guint i = 0; i < campaign->levels->len; i++)
    readable &= check_listed_level (call, folder, campaign->levels->pdata[i], levels, tally);
  if (*campaign->endless != '\0')
    readable &= check_listed_level (call, folder, campaign->endless, levels, tally);
  if (json_array_get_length (levels) == 0) {
    dk_call_say (call, _ ("The campaign has no levels."));
    tally->errors++;
  }
  return readable ? DK_EXIT_DONE : DK_EXIT_FAILED;
}

static int
run_check (DkCall *call, GError **error)
{
  Tally tally = {0};
  int status = DK_EXIT_DONE;

  if (dk_campaign_is_at (call->arguments[0]))
    status = check_campaign (call, &tally, error);
  else if (dk_call_open (call, error))
    check_level (call, call->level, call->store, call->result, &tally);
  json_object_set_int_member (call->result, "errors", tally.errors);
  json_object_set_int_member (call->result, "warnings", tally.warnings);
  if (tally.errors + tally.warnings == 0)
    dk_call_say (call, _ ("No problems."));
  return MAX (status, tally.errors > 0 ? DK_EXIT_FAULTY : DK_EXIT_DONE);
}

const DkCliCommand dk_check_command = {
    "check",
    "LEVEL|CAMPAIGN",
    N_ ("List the problems of a level or a campaign"),
    DK_READS_LEVEL,
    (const GOptionEntry[]){
        DK_SWITCH ("classic", classic, N_ ("Add what a classic game would get wrong")), {NULL}},
    run_check};
