#include "format/level/link.h"

#include "base/system.h"
#include "format/level/plan-csv.h"

#define ORDER "order.ini"
#define GROUP "Order"

static const char *const plan_names[] = {"defence.csv", "game.csv"};

char *
dk_link_edition_folder (const char *link, int edition)
{
  return g_strdup_printf ("%s/edition-%d", link, edition);
}

static void
put (const char *link, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (link, name, NULL);
  g_autofree char *fresh = g_strconcat (path, ".new", NULL);

  /* GLib's own atomic write would wait for the disk. */
  if (g_file_set_contents_full (fresh, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL))
    dk_file_rename (fresh, path);
}

void
dk_link_write_order (const char *link, DkLinkOrder order)
{
  g_autofree char *text =
      g_strdup_printf ("[" GROUP "]\nedition=%d\nfaulty=%d\nrestarts=%d\nwave=%d\n", order.edition,
                       order.faulty, order.restarts, order.wave);

  put (link, ORDER, text);
}

DkLinkOrder
dk_link_read_order (const char *link)
{
  g_autofree char *path = g_build_filename (link, ORDER, NULL);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *text = NULL;
  gsize size = 0;

  if (dk_file_load (path, &text, &size))
    g_key_file_load_from_data (file, text, size, G_KEY_FILE_NONE, NULL);
  return (DkLinkOrder){g_key_file_get_integer (file, GROUP, "edition", NULL),
                       g_key_file_get_integer (file, GROUP, "faulty", NULL),
                       g_key_file_get_integer (file, GROUP, "restarts", NULL),
                       g_key_file_get_integer (file, GROUP, "wave", NULL)};
}

void
dk_link_write_plan (const char *link, DkLinkPlan which, const DkPlan *plan)
{
  g_autofree char *text = dk_plan_to_text (plan);

  put (link, plan_names[which], text);
}

DkPlan *
dk_link_read_plan (const char *link, DkLinkPlan which)
{
  g_autofree char *path = g_build_filename (link, plan_names[which], NULL);

  return dk_plan_load (path, NULL);
}
