#include "model/plan.h"

#include <glib/gi18n.h>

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

  *plan = (DkPlan){DK_SETUP_DEFAULT, g_array_new (FALSE, FALSE, sizeof (DkCommand))};
  return plan;
}

DkPlan *
dk_plan_copy (const DkPlan *plan)
{
  DkPlan *copy = dk_plan_new ();

  copy->setup = plan->setup;
  g_array_append_vals (copy->commands, plan->commands->data, plan->commands->len);
  return copy;
}

void
dk_plan_free (DkPlan *plan)
{
  if (plan == NULL)
    return;
  g_array_unref (plan->commands);
  g_free (plan);
}

void
dk_plan_add (DkPlan *plan, DkCommand command)
{
  g_array_append_val (plan->commands, command);
}

static int
compare_ticks (gconstpointer a, gconstpointer b)
{
  int one = ((const DkCommand *) a)->tick, other = ((const DkCommand *) b)->tick;

  return (one > other) - (one < other);
}

void
dk_plan_sort (DkPlan *plan)
{
  g_array_sort (plan->commands, compare_ticks);
}
