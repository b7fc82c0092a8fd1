#include "editor/driver.h"

#include "core/playtest.h"
#include "ui/window/app.h"
#include "ui/window/window.h"

#include <gdk/x11/gdkx.h>
#include <math.h>

static GtkApplication *app;
static Display *own_connection;
static Window probe;

#ifdef __SANITIZE_ADDRESS__
#define FIRST_QUARK_TABLE (2048 * sizeof (char *))

/* GLib drops its first table of quarks on purpose once it has outgrown it, and no suppression can
 * tell that from our leaks. It is the first block of its size, so this keeps it reachable. */
__attribute__ ((visibility ("default"))) void __sanitizer_malloc_hook (const volatile void *block,
                                                                       size_t size);

void
__sanitizer_malloc_hook (const volatile void *block, size_t size)
{
  static const volatile void *volatile kept;

  if (size == FIRST_QUARK_TABLE && kept == NULL)
    kept = block;
}
#endif

/* Newer versions of libadwaita set a long heading smaller in a narrower dialog, and GTK objects to
 * what is then taller when it is wider. */
static gboolean
is_about_a_heading (const char *message)
{
  gpointer box = NULL;

  if (g_str_has_suffix (message, "natural size must be >= min size") &&
      sscanf (message, "GtkBox %p", &box) == 1)
    return g_strcmp0 (gtk_buildable_get_buildable_id (box), "message_area") == 0;
  return g_str_has_prefix (message, "Trying to measure AdwMessageDialog");
}

/* A new tab has no room at first, and libadwaita lays out its title all the same. */
static gboolean
is_about_a_tab_title (const char *message)
{
  gpointer label = NULL;

  if (sscanf (message, "Trying to measure GtkLabel %p", &label) == 1)
    return gtk_widget_get_ancestor (label, ADW_TYPE_TAB_BAR) != NULL;
  return g_str_has_prefix (message,
                           "gtk_widget_size_allocate(): attempt to allocate AdwFadingLabel");
}

/* What GTK says of its own doings, in any program. */
static gboolean
is_toolkit_noise (const char *message)
{
  static const char *const starts[] = {
      /* A tooltip's timer outlives the menu that it was started in. */
      "gdk_surface_get_device_position: assertion",
      "_gtk_widget_find_at_coords: assertion 'GDK_IS_SURFACE",
      /* The pointer is dragged into a menu that the press opened, as any GtkTextView shows. */
      "Broken accounting of active state",
      /* Something is dropped on a bare X desktop. */
      "Drops for GDK_DRAG_PROTO_ROOTWIN",
      /* A tab's close button is pressed once more as the tab goes. */
      "adw_tab_view_close_page: assertion 'ADW_IS_TAB_PAGE",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (starts); i++)
    if (g_str_has_prefix (message, starts[i]))
      return TRUE;
  return is_about_a_heading (message) || is_about_a_tab_title (message);
}

static gboolean
is_fatal (const char *domain, GLogLevelFlags level, const char *message, gpointer user_data)
{
  return !is_toolkit_noise (message);
}

/* Structured messages never come to is_fatal (). */
static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize count, gpointer user_data)
{
  for (gsize i = 0; i < count; i++)
    if (g_str_equal (fields[i].key, "MESSAGE") && is_toolkit_noise (fields[i].value))
      return G_LOG_WRITER_HANDLED;
  return g_log_writer_default (level, fields, count, user_data);
}

void
dk_driver_init (int *argc, char ***argv)
{
  dk_test_init (argc, argv);
  g_log_set_writer_func (write_log, NULL, NULL);
  app = dk_app_new ();
  gtk_init ();
  g_assert_true (g_application_register (G_APPLICATION (app), NULL, NULL));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                FALSE, "gtk-recent-files-enabled", FALSE, NULL);
  own_connection = XOpenDisplay (NULL);
  probe =
      XCreateSimpleWindow (own_connection, DefaultRootWindow (own_connection), 0, 0, 1, 1, 0, 0, 0);
  XSelectInput (own_connection, probe, PropertyChangeMask);
}

/* The window manager holds each click back for a moment, and hands out the focus. It works in
 * order, so its answer to a question shows that it has dealt with all that came before. */
static void
wait_for_window_manager (void)
{
  XEvent event = {
      .xclient = {.type = ClientMessage,
                  .window = probe,
                  .message_type = XInternAtom (own_connection, "_NET_REQUEST_FRAME_EXTENTS", False),
                  .format = 32}};

  XSendEvent (own_connection, DefaultRootWindow (own_connection), False,
              SubstructureRedirectMask | SubstructureNotifyMask, &event);
  do
    XWindowEvent (own_connection, probe, PropertyChangeMask, &event);
  while (event.xproperty.atom != XInternAtom (own_connection, "_NET_FRAME_EXTENTS", False));
}

GList *
dk_driver_list_windows (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  return g_list_reverse (g_list_copy_deep (windows, (GCopyFunc) (GCallback) g_object_ref, NULL));
}

static void
wait_for_frame (GtkWidget *window)
{
  if (!gtk_widget_get_mapped (window))
    return;

  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (window));
  gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_PAINT);
  DK_TEST_WAIT_UNTIL (!gtk_widget_get_mapped (window) ||
                      gdk_frame_clock_get_frame_counter (clock) > frame);
}

void
dk_driver_sync (void)
{
  gdk_display_sync (gdk_display_get_default ());
  wait_for_window_manager ();
  wait_for_window_manager ();
  gdk_display_sync (gdk_display_get_default ());
}

void
dk_driver_settle (void)
{
  for (int round = 0; round < 2; round++) {
    dk_driver_sync ();
    for (int i = 0; i < 1000 && g_main_context_iteration (NULL, FALSE); i++)
      continue;

    g_autolist (GtkWidget) windows = dk_driver_list_windows ();
    for (GList *link = windows; link != NULL; link = link->next)
      wait_for_frame (link->data);
  }
}

static gboolean
has_active_window (void)
{
  g_autolist (GtkWidget) windows = dk_driver_list_windows ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_is_active (link->data))
      return TRUE;
  return FALSE;
}

GtkWidget *
dk_driver_open (const char *path)
{
  /* Each test case forgets it. */
  g_test_log_set_fatal_handler (is_fatal, NULL);

  g_autoptr (DkOpening) opening = path != NULL ? dk_opening_new (path, NULL, NULL) : NULL;
  GtkWidget *window = GTK_WIDGET (dk_window_present_new (app, &opening, opening != NULL));

  DK_TEST_WAIT_UNTIL (has_active_window ());
  dk_driver_settle ();
  return window;
}

GtkWidget *
dk_driver_open_level (DkLevel *level)
{
  GtkWidget *window = GTK_WIDGET (dk_window_present_new (app, NULL, 0));

  dk_window_open_level (DK_WINDOW (window), level);
  DK_TEST_WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (window)));
  dk_driver_settle ();
  return window;
}

void
dk_driver_close (void)
{
  g_autolist (GtkWidget) windows = dk_driver_list_windows ();

  for (GList *link = windows; link != NULL; link = link->next) {
    /* The list's reference could make a dialog outlive the parent that it points to. */
    gtk_window_set_transient_for (link->data, NULL);
    if (DK_IS_WINDOW (link->data))
      dk_window_close_now (link->data, TRUE);
    else
      gtk_window_destroy (link->data);
  }
  g_clear_list (&windows, g_object_unref);
  dk_driver_cancel_chooser ();
  dk_playtests_wait ();
  dk_driver_settle ();
}

DkDocument *
dk_driver_document (GtkWidget *window)
{
  return dk_window_get_document (DK_WINDOW (window));
}

static GtkWidget *
search (GtkWidget *widget, const char *text)
{
  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (g_str_equal (gtk_widget_get_name (widget), text) ||
      g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) == 0 ||
      (GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text)))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    GtkWidget *found = search (child, text);

    if (found != NULL)
      return found;
  }
  return NULL;
}

GtkWidget *
dk_driver_peek (const char *text)
{
  g_autolist (GtkWidget) windows = dk_driver_list_windows ();
  GtkWidget *found = NULL;

  for (GList *link = windows; link != NULL && found == NULL; link = link->next)
    found = search (link->data, text);
  return found;
}

GtkWidget *
dk_driver_find (const char *text)
{
  gint64 started = g_get_monotonic_time ();
  GtkWidget *found = NULL;

  /* Once more after settling, since a widget has no place until its first frame. */
  while (found == NULL) {
    while (dk_driver_peek (text) == NULL)
      dk_test_spin (started, text);
    dk_driver_settle ();
    found = dk_driver_peek (text);
  }
  return found;
}

void
dk_driver_send (const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_autofree char *command = g_strdup_vprintf (format, args);
  va_end (args);
  g_free (dk_test_xdotool ("%s", command));
  dk_driver_settle ();
}

DkCell
dk_driver_to_screen (GtkWidget *widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native (widget);
  int scale = gtk_widget_get_scale_factor (widget);
  double left = 0, top = 0;
  DkCell pixel;
  Window child = None;

  gtk_widget_translate_coordinates (widget, GTK_WIDGET (native), x, y, &x, &y);
  gtk_native_get_surface_transform (native, &left, &top);
  XTranslateCoordinates (own_connection, gdk_x11_surface_get_xid (gtk_native_get_surface (native)),
                         DefaultRootWindow (own_connection), lround ((x + left) * scale),
                         lround ((y + top) * scale), &pixel.x, &pixel.y, &child);
  return pixel;
}

void
dk_driver_point_at (GtkWidget *widget, double x, double y)
{
  DkCell pixel = dk_driver_to_screen (widget, x, y);

  dk_driver_send ("mousemove %d %d", pixel.x, pixel.y);
}

void
dk_driver_click_at (GtkWidget *widget, double x, double y, int button)
{
  dk_driver_point_at (widget, x, y);
  dk_driver_send ("mousedown %d mouseup %d", button, button);
}

void
dk_driver_click (GtkWidget *widget)
{
  dk_driver_click_at (widget, gtk_widget_get_width (widget) / 2.0,
                      gtk_widget_get_height (widget) / 2.0, 1);
}

void
dk_driver_drag (GtkWidget *widget, double x0, double y0, double x1, double y1)
{
  DkCell from = dk_driver_to_screen (widget, x0, y0), to = dk_driver_to_screen (widget, x1, y1);

  dk_driver_send ("mousemove %d %d mousedown 1", from.x, from.y);
  dk_driver_send ("mousemove %d %d", (from.x + to.x) / 2, (from.y + to.y) / 2);
  dk_driver_send ("mousemove %d %d", to.x, to.y);
  dk_driver_send ("mouseup 1");
}

void
dk_driver_screenshot (const char *name)
{
  const char *folder = g_getenv ("DK_SCREENSHOTS");
  g_autofree char *path = g_strdup_printf ("%s/%s.png", folder != NULL ? folder : "", name);

  if (folder == NULL)
    return;
  dk_driver_settle ();
  dk_test_run ((const char *[]){"import", "-window", "root", path, NULL}, NULL, NULL);
}
