/* How fast the editor paints, fills, moves about and changes pages, and how much memory it needs.
 * Each is timed on the window's thread, up to the end of the frame that shows it, on GTK's software
 * renderer. */
#include "core/tile-edits.h"
#include "editor/map-driver.h"

#include "support/measure.h"
#include "support/workload.h"
#include "ui/map/map-page.h"
#include "ui/widgets/commands.h"

#define ROUNDS 7
#define STEPS 200
#define SETTLING_FRAMES 20
#define SCROLL_PIXELS 20
#define EDITS 10000
#define TILE 16

static const double sizes[] = {0.5, 2, 8, 24, 48}; /* of a cell */

static GtkWidget *window;

static DkPainter *
open_workload (DkWorkload workload)
{
  g_autofree char *level = dk_test_path (workload.name);

  dk_workload_write (workload, level);
  window = dk_driver_open (level);
  return dk_map_page_get_painter (DK_MAP_PAGE (dk_driver_find ("DkMapPage")));
}

static double
finish_frame (double started)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);
  gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_PAINT);
  while (gdk_frame_clock_get_frame_counter (clock) == frame)
    g_main_context_iteration (NULL, TRUE);
  return dk_thread_ms () - started;
}

/* Back and forth over three stretches of the road. */
static void
time_stroke (DkPainter *painter, const char *name, double size)
{
  double times[STEPS];
  DkCell cell = {505, 505};

  dk_map_view_set_cell_size (dk_driver_map_view (), size);
  dk_map_view_centre_on (dk_driver_map_view (), 512, 509);
  dk_painter_move (painter, cell, 0);
  for (int frame = 0; frame < SETTLING_FRAMES; frame++)
    finish_frame (0);
  for (int i = 0; i < STEPS; i++) {
    double started = dk_thread_ms ();

    if (i == 0)
      dk_painter_press (painter, cell, 0);
    else
      dk_painter_move (painter, cell, 0);
    times[i] = finish_frame (started);
    cell = dk_cell_step (cell, i % 20 == 19      ? DK_DIRECTION_DOWN
                               : i / 20 % 2 == 0 ? DK_DIRECTION_RIGHT
                                                 : DK_DIRECTION_LEFT);
  }

  double started = dk_thread_ms ();
  dk_painter_release (painter);

  double release = finish_frame (started);
  dk_document_undo (dk_painter_get_document (painter));
  g_print ("  %-12s %4g px a cell  %5.1f ms; 99%% within %4.1f; worst %4.1f; letting go %4.1f\n",
           name, size, dk_percentile (times, STEPS, 50), dk_percentile (times, STEPS, 99),
           dk_percentile (times, STEPS, 100), release);
}

static void
time_brush (gconstpointer workload)
{
  DkPainter *painter = open_workload (*(const DkWorkload *) workload);

  /* With unsaved work, drafts are written meanwhile. */
  dk_document_mark_unsaved (dk_painter_get_document (painter));
  dk_tiles_add_set (dk_painter_get_document (painter));
  for (int i = 0; i < 16 * 4; i++)
    dk_tiles_mark (dk_painter_get_document (painter), 0, TILE + i / 4, i % 4 * 2 + 1,
                   i / 4 >> i % 4 & 1);
  g_print ("Brush step on %s\n", ((const DkWorkload *) workload)->name);
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    dk_painter_set_stamp (painter, dk_stamp_new_single (DK_LAYER_TERRAIN, TILE));
    time_stroke (painter, "tiles", sizes[i]);

    DkStamp *terrain = dk_stamp_new_single (DK_LAYER_TERRAIN, TILE);
    terrain->pen.terrain = 1;
    dk_painter_set_stamp (painter, terrain);
    time_stroke (painter, "terrain", sizes[i]);
    dk_painter_set_stamp (painter, dk_stamp_new_single (DK_LAYER_DIRECTION, DK_DIRECTION_UP));
    time_stroke (painter, "arrows", sizes[i]);

    DkPaintOptions options = dk_painter_get_options (painter);
    options.tool = DK_TOOL_ROUTE;
    dk_painter_set_options (painter, options);
    time_stroke (painter, "route tool", sizes[i]);
  }
  dk_driver_close ();
}

static void
time_fill (void)
{
  DkPainter *painter = open_workload (DK_WORKLOAD_HUGE);
  DkDocument *document = dk_painter_get_document (painter);
  DkPaintOptions options = dk_painter_get_options (painter);
  double fills[ROUNDS], undos[ROUNDS];

  dk_document_set_map (document, dk_map_new (1024, 1024));
  options.tool = DK_TOOL_FILL;
  dk_painter_set_options (painter, options);
  for (int i = 0; i < ROUNDS; i++) {
    dk_painter_leave (painter);
    dk_driver_settle ();

    double started = dk_thread_ms ();
    dk_painter_press (painter, (DkCell){5, 5}, 0);
    dk_painter_release (painter);
    fills[i] = finish_frame (started);
    g_assert_cmpint (
        dk_map_get (dk_document_get_level (document)->map, DK_LAYER_TERRAIN, (DkCell){1023, 1023}),
        >, 0);
    started = dk_thread_ms ();
    dk_document_undo (document);
    undos[i] = finish_frame (started);
  }
  g_print ("%-44s %6.0f ms; undoing it %.0f ms\n", "Fill all of huge",
           dk_percentile (fills, ROUNDS, 50), dk_percentile (undos, ROUNDS, 50));
  dk_driver_close ();
}

static void
measure_growth (void)
{
  DkPainter *painter = open_workload (DK_WORKLOAD_HUGE);
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  g_print ("%-44s", "Memory on huge, at every 2,500th edit");
  for (int edit = 0; edit <= EDITS; edit++) {
    int x = g_rand_int_range (dice, 0, 1024), y = g_rand_int_range (dice, 0, 1024);

    dk_painter_set_stamp (painter, dk_stamp_new_single (DK_LAYER_TERRAIN, TILE + edit % 2));
    dk_painter_press (painter, (DkCell){x, y}, 0);
    dk_painter_move (painter, (DkCell){x + 5, y}, 0);
    dk_painter_release (painter);
    if (edit % 25 == 0) {
      dk_map_view_set_cell_size (dk_driver_map_view (), sizes[edit / 500 % G_N_ELEMENTS (sizes)]);
      dk_map_view_centre_on (dk_driver_map_view (), x, y);
      finish_frame (0);
    }
    if (edit % (EDITS / 4) == 0)
      g_print (" %6.0f", dk_resident_mb ("self"));
  }
  g_print (" MB\n");
  dk_driver_close ();
}

static void
time_view (void)
{
  double times[STEPS];

  open_workload (DK_WORKLOAD_HUGE);

  DkMapView *canvas = dk_driver_map_view ();
  for (gsize size = 0; size < G_N_ELEMENTS (sizes); size++) {
    double started = dk_thread_ms ();

    dk_map_view_set_cell_size (canvas, sizes[size]);
    dk_map_view_centre_on (canvas, 100, 100);

    double zoom = finish_frame (started);
    for (int i = 0; i < STEPS; i++) {
      double way = 100 + (i % 20) * SCROLL_PIXELS / sizes[size];

      started = dk_thread_ms ();
      dk_map_view_centre_on (canvas, way, way);
      times[i] = finish_frame (started);
    }
    g_print ("Zoom huge to %4g px a cell %5.1f ms; scroll %4.1f ms a frame, 99%% within %.1f\n",
             sizes[size], zoom, dk_percentile (times, STEPS, 50), dk_percentile (times, STEPS, 99));
  }
  dk_driver_close ();
}

/* Once each, since the first time is the slowest. */
static void
time_commands (void)
{
  static const char *const actions[] = {
      "map.select-all",  "map.copy",        "map.delete", "win.save",        "win.undo",
      "map.select-none", "map.route-roads", "map.sites",  "win.page::rules", "win.page::balance"};
  DkDocument *document = dk_painter_get_document (open_workload (DK_WORKLOAD_HUGE));

  dk_map_view_fit (dk_driver_map_view ());
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++) {
    const DkUiCommand *command = dk_ui_command_find (actions[i]);

    dk_document_mark_unsaved (document);
    dk_driver_settle ();

    double started = dk_thread_ms ();
    dk_ui_command_run (command, window);
    g_print ("%-28s on all of huge %4.0f ms\n", command->label, finish_frame (started));
  }
  dk_driver_close ();
}

int
main (int argc, char **argv)
{
  DkWorkload huge = DK_WORKLOAD_HUGE;
  DkWorkload one_route = {
      "huge, with one route and 10,000 enemies", 1024, 1024, 1, 10, 1000, 20, 1, 1};

  DkWorkload forks = {"huge, with 1,000 forks", 1024, 1024, 16, 10, 30, 20, 1, 1, 1000};

  dk_driver_init (&argc, &argv);
  g_test_add_data_func ("/editor/brush-forks", &forks, time_brush);
  g_test_add_func ("/editor/memory", measure_growth);
  g_test_add_data_func ("/editor/brush", &huge, time_brush);
  g_test_add_data_func ("/editor/brush-one-route", &one_route, time_brush);
  g_test_add_func ("/editor/fill", time_fill);
  g_test_add_func ("/editor/view", time_view);
  g_test_add_func ("/editor/commands", time_commands);
  return g_test_run ();
}
