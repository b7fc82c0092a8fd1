/* The advise command. */
#include "command.h"
#include "options.h"

#include "base/error.h"
#include "play/players/advisor.h"

static char *tower, *budget, *favour;

static int
find_kind (const DkRules *rules, GError **error)
{
  g_autoptr (GString) kinds = g_string_new (NULL);
  int kind = dk_rules_find_tower (rules, tower);

  if (kind >= 0 && rules->towers[kind].kind.allowed)
    return kind;
  for (int i = 0; i < rules->n_towers; i++)
    if (rules->towers[i].kind.allowed)
      g_string_append_printf (kinds, "%s%s", kinds->len > 0 ? ", " : "", rules->towers[i].kind.key);
  g_set_error (error, DK_ERROR, DK_ERROR_NOT_FOUND, _ ("This level has no tower “%s”. It has: %s."),
               tower, kinds->str);
  return -1;
}

static int
run_advise (DkCall *call, GError **error)
{
  static const DkChoice favours[] = {
      [DK_FAVOUR_HOME] = {"home"}, [DK_FAVOUR_START] = {"start"}, {NULL}};
  int coins = 0, end = DK_FAVOUR_HOME;

  if (!dk_option_require ("--tower", tower, error) ||
      !dk_option_require ("--budget", budget, error) ||
      !dk_option_int ("--budget", budget, 0, G_MAXINT, &coins, error) ||
      !dk_option_choice ("--favour", favour, favours, &end, error) ||
      !dk_call_open_board (call, error))
    return DK_EXIT_FAILED;

  int kind = find_kind (call->level->rules, error);
  if (kind < 0)
    return DK_EXIT_FAILED;

  g_autoptr (DkAdvisor) advisor = dk_advisor_new (call->board, kind, end);
  g_autoptr (GArray) sites = dk_advisor_spend (advisor, coins);
  JsonArray *list = dk_json_add_array (call->result, "towers");
  for (guint i = 0; i < sites->len; i++) {
    DkCell site = g_array_index (sites, DkCell, i);

    dk_json_set_cell (dk_json_add_object (list), site);
    dk_call_say (call, _ ("%u. Build at %d,%d."), i + 1, site.x, site.y);
  }
  if (sites->len == 0)
    dk_call_say (call, _ ("No site is both affordable and worth building on."));
  return DK_EXIT_DONE;
}

const DkCliCommand dk_advise_command = {
    "advise",
    "LEVEL",
    N_ ("Suggest where to build"),
    DK_READS_LEVEL | DK_PLAYS,
    (const GOptionEntry[]){
        DK_OPTION ("tower", tower, N_ ("The kind of tower, such as archer"), "KIND"),
        DK_OPTION ("budget", budget, N_ ("The coins to spend"), "N"),
        DK_OPTION ("favour", favour, N_ ("Which end of the routes counts for more"), "start|home"),
        {NULL}},
    run_advise};
