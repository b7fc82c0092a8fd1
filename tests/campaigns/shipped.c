#include "shipped.h"

#include "format/level/level-store.h"
#include "format/level/plan-csv.h"
#include "support/support.h"

char *
dk_shipped_path (const char *name, const char *file)
{
  g_autofree char *relative = g_build_filename ("data/campaigns", name, file, NULL);

  return dk_test_source (relative);
}

DkBoard *
dk_shipped_open (const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = dk_shipped_path (name, NULL);
  g_autoptr (DkLevel) level = dk_level_open (path, NULL, NULL, NULL, &error);

  g_assert_no_error (error);

  DkBoard *board = dk_board_new (level, &error);
  g_assert_no_error (error);
  return board;
}

DkPlan *
dk_shipped_load_plan (const char *name, const char *file)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = dk_shipped_path (name, file);
  DkPlan *plan = dk_plan_load (path, &error);

  g_assert_no_error (error);
  return plan;
}
