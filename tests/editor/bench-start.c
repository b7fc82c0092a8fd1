/* How fast the editor starts, beside Tiled, what it takes while idle, and how fast it starts the
 * game. These are times on the clock, as the X server reports the windows. */
#include "editor/map-driver.h"

#include "base/paths.h"
#include "core/playtest.h"
#include "support/measure.h"
#include "support/workload.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>

#define STARTS 15

static Display *display;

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

static gboolean
is_shown (Window other)
{
  XWindowAttributes attributes;

  return XGetWindowAttributes (display, other, &attributes) && attributes.map_state != IsUnmapped;
}

typedef struct {
  double window[STARTS], level[STARTS]; /* until a window is shown, and until it names the level */
} Times;

/* Returns when a window that was made since the last call is shown, with @part in its title. The
 * result is the moment at which it was first shown. */
static double
await_window (const char *part)
{
  g_autoptr (GHashTable) shown = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  for (gint64 started = g_get_monotonic_time ();;) {
    XEvent event;

    if (XPending (display) == 0) {
      g_assert_cmpint (g_get_monotonic_time () - started, <, 60 * G_TIME_SPAN_SECOND);
      if (!g_main_context_iteration (NULL, FALSE))
        g_usleep (500);
      continue;
    }
    XNextEvent (display, &event);

    Window other = event.type == CreateNotify ? event.xcreatewindow.window : event.xany.window;
    if (event.type == CreateNotify)
      XSelectInput (display, other, PropertyChangeMask | StructureNotifyMask);
    if (event.type == MapNotify || (event.type == CreateNotify && is_shown (other)))
      g_hash_table_insert (shown, GSIZE_TO_POINTER (other),
                           g_memdup2 (&(double){dk_now_ms ()}, sizeof (double)));

    const double *since = g_hash_table_lookup (shown, GSIZE_TO_POINTER (other));
    if (since != NULL && has_title (other, part))
      return *since;
  }
}

static void
time_start (const char *program, const char *path, const char *title, Times *times, int round,
            gboolean rest)
{
  XSync (display, True);

  double started = dk_now_ms ();
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, program, path, NULL);

  g_assert_nonnull (process);
  times->window[round] = await_window (title) - started;
  times->level[round] = dk_now_ms () - started;
  if (rest) {
    g_usleep (10UL * G_USEC_PER_SEC);
    dk_print_idle_cost ("Idle, ten seconds after starting", process);
  }
  g_subprocess_force_exit (process);
  g_subprocess_wait (process, NULL, NULL);
}

static void
print_times (const char *program, Times *times)
{
  g_print ("  %-10s %4.0f ms, best %.0f; to an empty window %.0f\n", program,
           dk_percentile (times->level, STARTS, 50), dk_percentile (times->level, STARTS, 0),
           dk_percentile (times->window, STARTS, 50));
}

/* Both programs show their window first. The editor's title names the level once its map is drawn,
 * and Tiled's once its map is read. */
static void
race_tiled (gconstpointer workload)
{
  const char *name = ((const DkWorkload *) workload)->name;
  g_autofree char *editor = dk_program_path ("dragonkeep-editor");
  g_autofree char *cli = dk_program_path ("dragonkeep-cli");
  g_autofree char *level = dk_test_path (name), *map = dk_test_path ("map.tmx");
  g_autofree char *tiled = g_find_program_in_path ("tiled");
  Times ours = {0}, theirs = {0};

  dk_workload_write (*(const DkWorkload *) workload, level);
  g_assert_cmpint (dk_test_run ((const char *[]){cli, "convert", level, map, NULL}, NULL, NULL), ==,
                   0);
  for (int i = 0; i < STARTS; i++) {
    time_start (editor, level, " – ", &ours, i, i == STARTS - 1);
    if (tiled != NULL)
      time_start (tiled, map, "map.tmx", &theirs, i, FALSE);
  }
  g_print ("Start to a window with the map, %s\n", name);
  print_times ("Dragonkeep", &ours);
  if (tiled != NULL)
    print_times ("Tiled", &theirs);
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
  g_autofree char *level = dk_test_path ("ordinary");

  dk_workload_write (DK_WORKLOAD_ORDINARY, level);

  DkDocument *document = dk_driver_document (dk_driver_open (level));
  GtkWidget *canvas = GTK_WIDGET (dk_driver_map_view ());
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
  DkWorkload ordinary = DK_WORKLOAD_ORDINARY, huge = DK_WORKLOAD_HUGE;

  dk_driver_init (&argc, &argv);
  display = XOpenDisplay (NULL);
  XSetErrorHandler (ignore_error);
  XSelectInput (display, DefaultRootWindow (display), SubstructureNotifyMask);
  g_test_add_data_func ("/start/ordinary", &ordinary, race_tiled);
  g_test_add_data_func ("/start/huge", &huge, race_tiled);
  g_test_add_func ("/start/game", time_play);
  return g_test_run ();
}
