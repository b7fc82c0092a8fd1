/* Times dragonkeep-cli as people run it: whole commands, beside Tiled's where there is one, and on
 * inputs ten times apart. */
#include "support/support.h"
#include "support/workload.h"

#include "base/paths.h"

#include <glib/gstdio.h>
#include <json-glib/json-glib.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

#define RUNS 5

typedef struct {
  double ms, megabytes;
} Cost;

/* A leading "cli" stands for our program. */
static GStrv
split (const char *line)
{
  GStrv argv = g_strsplit (line, " ", -1);

  if (g_str_equal (argv[0], "cli")) {
    g_free (argv[0]);
    argv[0] = dk_program_path ("dragonkeep-cli");
  }
  return argv;
}

/* Saving leaves a file alone that would not change, so each run starts without the last one's. */
static void
remove_outputs (void)
{
  static const char *const outputs[] = {"out", "out.png", "out.tmx"};

  for (guint i = 0; i < G_N_ELEMENTS (outputs); i++)
    dk_folder_remove (outputs[i]);
}

/* The best of @runs; nothing if the program is not installed. */
static Cost
measure (const char *line, int runs)
{
  g_auto (GStrv) argv = split (line);
  Cost best = {0};

  for (int run = 0; run < runs; run++) {
    remove_outputs ();

    gint64 started = g_get_monotonic_time ();
    struct rusage usage;
    int status = 0;
    GPid child = 0;

    if (!g_spawn_async (NULL, argv, NULL,
                        G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                            G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL,
                        NULL, NULL, &child, NULL))
      break;
    wait4 (child, &status, 0, &usage);
    if (!WIFEXITED (status) || WEXITSTATUS (status) > 1)
      g_error ("“%s” failed", line);

    Cost cost = {(double) (g_get_monotonic_time () - started) / 1000,
                 (double) usage.ru_maxrss / 1024};
    if (run == 0 || cost.ms < best.ms)
      best = cost;
  }
  return best;
}

/* In a process of its own, since a child's peak memory starts from its parent's. */
static void
write_level (DkWorkload workload)
{
  pid_t child = fork ();

  if (child == 0) {
    dk_workload_write (workload, workload.name);
    _exit (0);
  }
  waitpid (child, NULL, 0);
}

static void
time_ticks (DkWorkload workload, const char *extra, double classic_microseconds)
{
  g_autofree char *line = g_strdup_printf ("cli simulate %s --plan %s/plan.csv --json%s",
                                           workload.name, workload.name, extra);
  g_auto (GStrv) argv = split (line);
  double best = G_MAXDOUBLE;

  write_level (workload);
  for (int run = 0; run < RUNS; run++) {
    g_autofree char *out = NULL;

    dk_test_run ((const char *const *) argv, &out, NULL);

    g_autoptr (JsonNode) root = json_from_string (out, NULL);
    JsonObject *result = json_node_get_object (root);
    best = MIN (best, 1e6 * json_object_get_double_member (result, "sim_seconds") /
                          json_object_get_double_member (result, "ticks"));
  }
  printf ("%-30s %9.3f µs a tick, %.0f times the classic engine's %g\n", workload.name, best,
          classic_microseconds / best, classic_microseconds);
}

static void
race (const char *work, const char *ours, const char *theirs)
{
  Cost us = measure (ours, RUNS), them = measure (theirs, RUNS);

  printf ("%-30s %6.0f ms %4.0f MB; Tiled %5.0f ms %4.0f MB; %.1f times\n", work, us.ms,
          us.megabytes, them.ms, them.megabytes, them.ms / us.ms);
}

static void
race_tiled (void)
{
  write_level ((DkWorkload){"big", 256, 256, 8, 10, 30, 20, 1, 1});
  write_level (DK_WORKLOAD_HUGE);
  measure ("cli convert big big.tmx", 1);
  measure ("cli convert huge huge.tmx", 1);
  race ("read and rewrite huge", "cli convert huge out --classic",
        "tiled --export-map tmx huge.tmx out.tmx");
  race ("draw big at 16 px", "cli render big out.png --tile-size 16",
        "tmxrasterizer --tilesize 16 big.tmx out.png");
}

static void
scale_up (void)
{
  static const char *const commands[] = {"check %",
                                         "convert % out",
                                         "route % out",
                                         "render % out.png --tile-size 4",
                                         "advise % --tower archer --budget 0",
                                         "simulate % --plan %/plan.csv --ticks 20000",
                                         "solve %"};
  static const DkWorkload sizes[] = {{"base", 128, 128, 8, 10, 100, 100, 0.1, 1},
                                     {"cells", 405, 405, 8, 10, 100, 100, 0.1, 1},
                                     {"enemies", 128, 128, 8, 10, 1000, 100, 0.1, 1},
                                     {"waves", 128, 128, 8, 100, 100, 100, 0.1, 1}};

  printf ("\n%-9s %16s %16s %16s %16s\n", "", "128x128, 1,000", "10 x cells", "10 x enemies",
          "10 x waves");
  for (guint size = 0; size < G_N_ELEMENTS (sizes); size++)
    write_level (sizes[size]);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++) {
    printf ("%-9.*s", (int) strcspn (commands[i], " "), commands[i]);
    for (guint size = 0; size < G_N_ELEMENTS (sizes); size++) {
      g_autoptr (GString) line = g_string_new ("cli ");

      g_string_replace (g_string_append (line, commands[i]), "%", sizes[size].name, 0);

      Cost cost = measure (line->str, 2);
      printf (" %6.0f ms %3.0f MB", cost.ms, cost.megabytes);
    }
    printf ("\n");
  }
}

static void
run (void)
{
  g_autofree char *folder = dk_test_path ("");

  g_assert_cmpint (g_chdir (folder), ==, 0);
  time_ticks (DK_WORKLOAD_ORDINARY, "", 0.66);
  time_ticks (DK_WORKLOAD_SIEGE, " --ticks 18000", 1600);
  time_ticks (DK_WORKLOAD_MAGIC_SIEGE, " --ticks 12000", 1600);
  race_tiled ();
  scale_up ();
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/cli", run);
  return g_test_run ();
}
