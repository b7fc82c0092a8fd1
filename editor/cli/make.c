/* The commands that make a level: new and generate. */
#include "command.h"
#include "options.h"

#include "format/classic/classic.h"
#include "make/generator.h"
#include "make/template.h"

static char *size, *template, *seed, *spawns, *setting, *difficulty, *roads;

/* @level is NULL where making it failed. A classic one is written as its game reads it. */
static int
save (DkCall *call, const DkLevel *level, GError **error)
{
  if (level == NULL)
    return DK_EXIT_FAILED;
  dk_call_name_engine (call, level->rules->level.engine);
  if (!call->classic)
    return dk_call_save (call, level, error);
  return dk_classic_export (level, NULL, dk_call_destination (call), dk_call_save_flags (call),
                            NULL, error)
             ? dk_call_wrote (call)
             : DK_EXIT_FAILED;
}

static int
run_new (DkCall *call, GError **error)
{
  int width = 0, height = 0;

  if (!dk_option_size (size, &width, &height, error))
    return DK_EXIT_FAILED;

  g_autoptr (DkLevel) level = (call->classic ? dk_template_make_classic : dk_template_make) (
      template != NULL ? template : dk_templates[0].key, width, height, error);
  return save (call, level, error);
}

const DkCliCommand dk_new_command = {
    "new",
    "DEST",
    N_ ("Write a starter level"),
    DK_WRITES_LEVEL | DK_PLAYS,
    (const GOptionEntry[]){DK_OPTION ("size", size, N_ ("Width and height in cells"), "WxH"),
                           DK_OPTION ("template", template,
                                      N_ ("starter, two-routes, endless, garden, figure-eight, "
                                          "fork, tunnel, maze, pads or blank"),
                                      "NAME"),
                           {NULL}},
    run_new};

static int
run_generate (DkCall *call, GError **error)
{
  DkGenerateOptions options = DK_GENERATE_OPTIONS_DEFAULT;
  int scenery = options.scenery, grade = options.difficulty, kind = options.roads;

  if (!dk_option_seed (seed, &options.seed, error) ||
      !dk_option_size (size, &options.width, &options.height, error) ||
      !dk_option_int ("--spawns", spawns, 1, DK_GENERATE_MAX_SPAWNS, &options.spawns, error) ||
      !dk_option_choice ("--setting", setting, dk_sceneries, &scenery, error) ||
      !dk_option_choice ("--roads", roads, dk_road_kinds, &kind, error) ||
      !dk_option_choice ("--difficulty", difficulty, dk_difficulties, &grade, error))
    return DK_EXIT_FAILED;
  options.scenery = scenery;
  options.difficulty = grade;
  options.roads = kind;
  options.engine = call->classic ? DK_ENGINE_CLASSIC : DK_ENGINE_DRAGONKEEP;

  g_autoptr (DkLevel) level = dk_generate (options, &call->job, error);
  return save (call, level, error);
}

const DkCliCommand dk_generate_command = {
    "generate",
    "DEST",
    N_ ("Make a decorated level that the solver wins"),
    DK_WRITES_LEVEL | DK_SEARCHES | DK_PLAYS,
    (const GOptionEntry[]){
        DK_OPTION ("seed", seed, N_ ("The same seed gives the same level"), "N"),
        DK_OPTION ("size", size, N_ ("Width and height in cells"), "WxH"),
        DK_OPTION ("spawns", spawns, N_ ("The number of spawn points"), "N"),
        DK_OPTION ("setting", setting, N_ ("park, desert, beach or snow"), "NAME"),
        DK_OPTION ("roads", roads, N_ ("plain, crossing, fork, tunnel, maze or pads"), "NAME"),
        DK_OPTION ("difficulty", difficulty, N_ ("easy, normal or hard"), "NAME"),
        {NULL}},
    run_generate};
