/* How fast the editor starts, beside Tiled, and how fast it paints, fills and starts the game; what
 * it takes while idle, and how much memory it needs. Edits are timed on the window's thread, from
 * the edit to the end of the frame that shows it, on GTK's software renderer. */
#include "editor/map-driver.h"

#include "base/paths.h"
#include "core/playtest.h"
#include "support/measure.h"
#include "support/workload.h"
#include "ui/map/map-page.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>

#define STARTS 7
#define STEPS 200
#define SETTLING_FRAMES 20
#define EDITS 10000
#define TILE 16
#define HUGE_LEVEL ((DkWorkload){"huge", 1024, 1024, 16, 10, 30, 20, 1, 1})

static const double sizes[] = {0.5, 2, 8, 24, 48}; /* of a cell */

static Display *display;
static GtkWidget *window;

static gboolean
has_title (Window other, const char *part)
{
  XTextProperty title = {0};
  gboolean found =
      XGetTextProperty (display, other, &title, XInternAtom (display, "_NET_WM_NAME", False)) &&
      title.value != NULL && strstr ((char *) title.value, part) != NULL;

  XFree (title.value);
  return found;
}

/* Returns when a window that was made since the last call is shown, with @part in its title. */
static void
await_window (const char *part)
{
  g_autoptr (GHashTable) shown = g_hash_table_new (NULL, NULL);

  for (gint64 started = g_get_monotonic_time ();;) {
    XEvent event;

    if (XPending (display) == 0) {
      g_assert_cmpint (g_get_monotonic_time () - started, <, 60 * G_TIME_SPAN_SECOND);
      if (!g_main_context_iteration (NULL, FALSE))
        g_usleep (500);
      continue;
    }
    XNextEvent (display, &event);
    if (event.type == CreateNotify)
      XSelectInput (display, event.xcreatewindow.window, PropertyChangeMask | StructureNotifyMask);
    if (event.type == MapNotify)
      g_hash_table_add (shown, GSIZE_TO_POINTER (event.xany.window));
    if (g_hash_table_contains (shown, GSIZE_TO_POINTER (event.xany.window)) &&
        has_title (event.xany.window, part))
      return;
  }
}

/* The editor's title names the level once the map has been drawn. */
static double
time_start (const char *program, const char *path, const char *title, gboolean rest)
{
  XSync (display, True);

  double started = dk_now_ms ();
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, program, path, NULL);

  if (process == NULL)
    return 0;
  await_window (title);

  double time = dk_now_ms () - started;
  if (rest) {
    const char *id = g_subprocess_get_identifier (process);

    g_usleep (10UL * G_USEC_PER_SEC);

    double before = dk_cpu_ms (id);
    g_usleep (5UL * G_USEC_PER_SEC);
    g_print ("%-44s %6.1f %% of a core, %.0f MB\n", "Idle, ten seconds after starting",
             (dk_cpu_ms (id) - before) / 50, dk_resident_mb (id));
  }
  g_subprocess_force_exit (process);
  g_subprocess_wait (process, NULL, NULL);
  return time;
}

static void
race_tiled (gconstpointer workload)
{
  const char *name = ((const DkWorkload *) workload)->name;
  g_autofree char *editor = dk_program_path ("dragonkeep-editor");
  g_autofree char *cli = dk_program_path ("dragonkeep-cli");
  g_autofree char *level = dk_test_path (name), *map = dk_test_path ("map.tmx");
  double ours[STARTS], theirs[STARTS];

  dk_workload_write (*(const DkWorkload *) workload, level);
  g_assert_cmpint (dk_test_run ((const char *[]){cli, "convert", level, map, NULL}, NULL, NULL), ==,
                   0);
  for (int i = 0; i < STARTS; i++) {
    ours[i] = time_start (editor, level, " – ", i == STARTS - 1);
    theirs[i] = time_start ("tiled", map, "Tiled", FALSE);
  }
  g_print ("Start to map shown, %-24s %6.0f ms, best %.0f; Tiled to its window %.0f, best %.0f\n",
           name, dk_percentile (ours, STARTS, 50), dk_percentile (ours, STARTS, 0),
           dk_percentile (theirs, STARTS, 50), dk_percentile (theirs, STARTS, 0));
}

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

  dk_canvas_set_cell_size (dk_driver_canvas (), size);
  dk_canvas_centre_on (dk_driver_canvas (), 512, 509);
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
    if (times[i] > 7.5)
      g_print ("[%d %.0f]", i, times[i]); // TMP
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
  g_print ("Brush step on %s\n", ((const DkWorkload *) workload)->name);
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    dk_painter_set_stamp (painter, dk_stamp_new_single (DK_LAYER_TERRAIN, TILE));
    time_stroke (painter, "tiles", sizes[i]);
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
  DkPainter *painter = open_workload (HUGE_LEVEL);
  DkDocument *document = dk_painter_get_document (painter);
  DkPaintOptions options = dk_painter_get_options (painter);
  double fills[STARTS], undos[STARTS];

  dk_document_set_map (document, dk_map_new (1024, 1024));
  options.tool = DK_TOOL_FILL;
  dk_painter_set_options (painter, options);
  for (int i = 0; i < STARTS; i++) {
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
           dk_percentile (fills, STARTS, 50), dk_percentile (undos, STARTS, 50));
  dk_driver_close ();
}

static void
measure_growth (void)
{
  DkPainter *painter = open_workload (HUGE_LEVEL);
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  g_print ("%-44s", "Memory on huge, at every 2,500th edit");
  for (int edit = 0; edit <= EDITS; edit++) {
    int x = g_rand_int_range (dice, 0, 1024), y = g_rand_int_range (dice, 0, 1024);

    dk_painter_set_stamp (painter, dk_stamp_new_single (DK_LAYER_TERRAIN, TILE + edit % 2));
    dk_painter_press (painter, (DkCell){x, y}, 0);
    dk_painter_move (painter, (DkCell){x + 5, y}, 0);
    dk_painter_release (painter);
    if (edit % 25 == 0) {
      dk_canvas_set_cell_size (dk_driver_canvas (), sizes[edit / 500 % G_N_ELEMENTS (sizes)]);
      dk_canvas_centre_on (dk_driver_canvas (), x, y);
      finish_frame (0);
    }
    if (edit % (EDITS / 4) == 0)
      g_print (" %6.0f", dk_resident_mb ("self"));
  }
  g_print (" MB\n");
  dk_driver_close ();
}

static unsigned long
middle_of_screen (void)
{
  Screen *screen = DefaultScreenOfDisplay (display);
  XImage *image = XGetImage (display, RootWindowOfScreen (screen), WidthOfScreen (screen) / 2,
                             HeightOfScreen (screen) / 2, 1, 1, AllPlanes, ZPixmap);
  unsigned long pixel = XGetPixel (image, 0, 0) & 0xffffff;

  XDestroyImage (image);
  return pixel;
}

/* With the editor hidden, the screen is bare until the game draws. */
static void
time_play (void)
{
  DkDocument *document = dk_painter_get_document (open_workload (DK_WORKLOAD_ORDINARY));
  GtkWidget *canvas = GTK_WIDGET (dk_driver_canvas ());
  double times[STARTS];

  gtk_widget_hide (GTK_WIDGET (gtk_widget_get_root (canvas)));
  for (int i = 0; i < STARTS; i++) {
    dk_playtests_wait ();
    g_usleep (G_USEC_PER_SEC);
    dk_driver_settle ();

    unsigned long bare = middle_of_screen ();
    double started = dk_now_ms ();
    gtk_widget_activate_action (canvas, "win.play", NULL);
    DK_TEST_WAIT_UNTIL (middle_of_screen () != bare && middle_of_screen () != 0);
    times[i] = dk_now_ms () - started;
    g_assert_true (dk_document_is_playtesting (document));
    gtk_widget_activate_action (canvas, "win.stop", NULL);
  }
  g_print ("%-44s %6.0f ms, best %.0f\n", "F5 to the game's first frame, ordinary",
           dk_percentile (times, STARTS, 50), dk_percentile (times, STARTS, 0));
  dk_driver_close ();
}

/* Other programs' windows may go at any moment. */
static int
ignore_error (Display *connection, XErrorEvent *error)
{
  return 0;
}

int
main (int argc, char **argv)
{
  DkWorkload ordinary = DK_WORKLOAD_ORDINARY, huge = HUGE_LEVEL;
  DkWorkload one_route = {
      "huge, with one route and 10,000 enemies", 1024, 1024, 1, 10, 1000, 20, 1, 1};

  dk_driver_init (&argc, &argv);
  display = XOpenDisplay (NULL);
  XSetErrorHandler (ignore_error);
  XSelectInput (display, DefaultRootWindow (display), SubstructureNotifyMask);
  g_test_add_func ("/editor/memory", measure_growth);
  g_test_add_data_func ("/editor/start-ordinary", &ordinary, race_tiled);
  g_test_add_data_func ("/editor/start-huge", &huge, race_tiled);
  g_test_add_data_func ("/editor/brush", &huge, time_brush);
  g_test_add_data_func ("/editor/brush-one-route", &one_route, time_brush);
  g_test_add_func ("/editor/fill", time_fill);
  g_test_add_func ("/editor/play", time_play);
  return g_test_run ();
}
