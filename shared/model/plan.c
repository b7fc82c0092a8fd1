#include "model/plan.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

const DkChoice dk_targetings[] = {
    {"first", N_ ("First")},     {"last", N_ ("Last")},           {"nearest", N_ ("Nearest")},
    {"weakest", N_ ("Weakest")}, {"strongest", N_ ("Strongest")}, {NULL},
};
const DkChoice dk_dragon_modes[] = {
    {"off", N_ ("Off")}, {"manual", N_ ("Player")}, {"auto", N_ ("Computer")}, {NULL}};
const DkChoice dk_difficulties[] = {
    {"easy", N_ ("Easy")}, {"normal", N_ ("Normal")}, {"hard", N_ ("Hard")}, {NULL}};

DkPlan *
dk_plan_new (void)
{
  DkPlan *plan = g_new (DkPlan, 1);

  *plan = (DkPlan){DK_SETUP_DEFAULT, DK_ENGINE_DRAGONKEEP,
                   g_array_new (FALSE, FALSE, sizeof (DkCommand)),
                   g_array_new (FALSE, FALSE, sizeof (DkCheck))};
  return plan;
}

DkPlan *
dk_plan_copy (const DkPlan *plan)
{
  DkPlan *copy = dk_plan_new ();

  copy->setup = plan->setup;
  copy->engine = plan->engine;
  g_array_append_vals (copy->commands, plan->commands->data, plan->commands->len);
  g_array_append_vals (copy->checks, plan->checks->data, plan->checks->len);
  copy->level = plan->level;
  return copy;
}

void
dk_plan_free (DkPlan *plan)
{
  if (plan == NULL)
    return;
  g_array_unref (plan->commands);
  g_array_unref (plan->checks);
  g_free (plan);
}

void
dk_plan_add (DkPlan *plan, DkCommand command)
{
  g_array_append_val (plan->commands, command);
}

/* Commands and checks both start with their tick. */
static int
compare_ticks (gconstpointer a, gconstpointer b)
{
  const int one = *(const int *) a, other = *(const int *) b;

  return (one > other) - (one < other);
}

void
dk_plan_sort (DkPlan *plan)
{
  g_array_sort (plan->commands, compare_ticks);
  g_array_sort (plan->checks, compare_ticks);
}

DkCell
dk_aim_along (double x, double y, int steps)
{
  const double scale = steps / MAX (0.01, MAX (fabs (x), fabs (y)));

  return (DkCell){(int) lround (x * scale), (int) lround (y * scale)};
}

void
dk_plan_loosen (DkPlan *plan)
{
  gboolean piloted = FALSE, gathering = FALSE;
  guint kept = 0;

  if (!dk_plan_is_recording (plan))
    return;
  for (guint i = 0; i < plan->commands->len; i++) {
    const DkCommand command = g_array_index (plan->commands, DkCommand, i);

    if (command.action == DK_ACTION_DRAGON)
      piloted = command.value == DK_DRAGON_AUTO;
    if (command.action == DK_ACTION_GATHER)
      gathering = command.value != 0;
    if (!(dk_action_is_flight (command.action) && piloted) &&
        !((command.action == DK_ACTION_COLLECT || command.action == DK_ACTION_CAST) && gathering))
      g_array_index (plan->commands, DkCommand, kept++) = command;
  }
  g_array_set_size (plan->commands, kept);
  g_array_set_size (plan->checks, 0);
}

void
dk_plan_set_setup (DkPlan *plan, DkSetup setup)
{
  if (setup.seed != plan->setup.seed || setup.difficulty != plan->setup.difficulty ||
      setup.first_wave != plan->setup.first_wave ||
      !dk_terms_equal (setup.terms, plan->setup.terms))
    dk_plan_loosen (plan);
  plan->setup = setup;
}
