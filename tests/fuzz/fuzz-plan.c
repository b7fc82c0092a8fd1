#include "fuzz.h"

#include "format/level/plan-csv.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (DkPlan) plan = dk_plan_parse (bytes, "plan.csv", &error);

  if (!was_read (plan, error))
    return 0;

  g_autofree char *text = dk_plan_to_text (plan);
  g_autoptr (GBytes) saved = g_bytes_new (text, strlen (text));
  g_autoptr (DkPlan) loaded = dk_plan_parse (saved, "plan.csv", &error);
  g_assert_no_error (error);

  g_autofree char *again = dk_plan_to_text (loaded);
  g_assert_cmpstr (again, ==, text);
  return 0;
}
