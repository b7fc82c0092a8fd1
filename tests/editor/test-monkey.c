/* A monkey at the editor: random clicks, drags, keys and commands, in whatever window, dialog or
 * menu is in front. It passes if nothing crashes, leaks or warns, and undo still works.
 * DK_MONKEY_STEPS and DK_MONKEY_SEED choose the run, and --verbose prints each step. */
#include "editor/driver.h"

#include "base/paths.h"
#include "core/preferences.h"
#include "ui/widgets/commands.h"
#include "ui/widgets/shell.h"
#include "ui/window/level-tab.h"
#include "ui/window/window-private.h"

#include <glib/gstdio.h>

#define STEPS_IN_A_SCENE 150
#define STEPS_IN_A_DIALOG 25
#define PICK(choices) ((choices)[below (G_N_ELEMENTS (choices))])

static GRand *dice;
static GRand *haste;          /* apart, so that the machine's speed does not shift the other dice */
static GOutputStream *orders; /* to one xdotool for the whole run */
static GDataInputStream *answers;

static int
below (int limit)
{
  return g_rand_int_range (dice, 0, limit);
}

static int
setting (const char *name, int otherwise)
{
  return g_getenv (name) != NULL ? (int) g_ascii_strtoll (g_getenv (name), NULL, 10) : otherwise;
}

/* Unlike the driver, it does not wait for a frame: people click before the screen catches up. */
static void
catch_up (void)
{
  dk_driver_sync ();
  for (int i = 0; i < 8 && g_main_context_iteration (NULL, FALSE); i++)
    continue;
  while (g_main_context_pending (NULL) && g_rand_int_range (haste, 0, 4) != 0)
    g_main_context_iteration (NULL, FALSE);
}

G_GNUC_PRINTF (1, 2)
static void
order (const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_autofree char *command = g_strdup_vprintf (format, args);
  va_end (args);
  g_test_message ("%s", command);
  g_assert_true (
      g_output_stream_printf (orders, NULL, NULL, NULL, "%s\ngetdisplaygeometry\n", command));

  g_autofree char *answer = g_data_input_stream_read_line (answers, NULL, NULL, NULL);
  g_assert_nonnull (answer);
  catch_up ();
}

/* Nothing that it does may reach beyond its scratch folders. Links and folders open in a program
 * that does nothing. */
static void
fence_in (void)
{
  g_autofree char *here = dk_test_path ("");
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "applications", NULL);
  g_autofree char *entry = g_build_filename (folder, "nothing.desktop", NULL);
  g_autofree char *defaults = g_build_filename (folder, "mimeapps.list", NULL);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (
      entry, "[Desktop Entry]\nType=Application\nName=Nothing\nExec=/bin/true %u\n", -1, NULL));
  g_assert_true (g_file_set_contents (defaults,
                                      "[Default Applications]\n"
                                      "inode/directory=nothing.desktop\n"
                                      "x-scheme-handler/http=nothing.desktop\n"
                                      "x-scheme-handler/https=nothing.desktop\n",
                                      -1, NULL));
  g_assert_cmpint (g_chdir (here), ==, 0);
  g_object_set (gtk_settings_get_default (), "gtk-decoration-layout", ":close",
                "gtk-titlebar-double-click", "none", "gtk-titlebar-right-click", "none", NULL);
}

static void
make_files (void)
{
  g_autofree char *cli = dk_program_path ("dragonkeep-cli");
  g_autofree char *garden = dk_data_path ("campaigns", "garden", NULL);
  g_autofree char *gate = dk_test_source ("data/examples/gate"),
                  *poison = dk_test_source ("data/examples/poison");
  g_autoptr (DkPreferences) preferences = dk_preferences_load ();
  const char *const commands[][6] = {
      {cli, "new", "level"},
      {cli, "convert", "level", "level.tmx"},
      {cli, "render", "level", "picture.png"},
      {"/bin/cp", "-rL", garden, "campaign"},
      {"/bin/cp", "-rL", gate, poison, "."},
  };

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_assert_cmpint (dk_test_run (commands[i], NULL, NULL), ==, 0);
  g_free (dk_test_write ("garbled.csv", "1,\xff<b>"));
  preferences->width = 1024;
  preferences->height = 640;
  g_assert_true (dk_preferences_save (preferences, NULL));
}

static void
answer_chooser (GtkFileChooserAction action)
{
  static const char *const files[] = {"level/map.csv", "level.tmx", "picture.png", "garbled.csv",
                                      "campaign/campaign.json"};
  static const char *const folders[] = {"level", "campaign"};
  g_autofree char *fresh = g_strdup_printf ("saved-%u", g_rand_int (dice));
  g_autofree char *path = dk_test_path (action == GTK_FILE_CHOOSER_ACTION_SAVE   ? fresh
                                        : action == GTK_FILE_CHOOSER_ACTION_OPEN ? PICK (files)
                                                                                 : PICK (folders));

  g_test_message ("choose %s", path);
  if (below (3) == 0 ||
      (action != GTK_FILE_CHOOSER_ACTION_SAVE && !g_file_test (path, G_FILE_TEST_EXISTS)))
    dk_driver_cancel_chooser ();
  else
    dk_driver_choose_file (path);
}

/* Controls, and many times over the large widgets that draw themselves. An open menu hides the
 * rest. */
static gboolean
collect_targets (GtkWidget *widget, GPtrArray *targets)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget))
    return FALSE;

  gboolean menu = GTK_IS_POPOVER (widget) && gtk_popover_get_autohide (GTK_POPOVER (widget));
  gboolean drawn = gtk_widget_get_first_child (widget) == NULL &&
                   gtk_widget_get_width (widget) > 150 && gtk_widget_get_height (widget) > 80;

  if (menu)
    g_ptr_array_set_size (targets, 0);
  for (int i = drawn ? 12 : menu || gtk_widget_get_focusable (widget); i > 0; i--)
    g_ptr_array_add (targets, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (collect_targets (child, targets))
      return TRUE;
  return menu;
}

static GtkWidget *
pick_at (GtkWidget *widget, graphene_point_t point)
{
  GtkWidget *surface = GTK_WIDGET (gtk_widget_get_native (widget));

  if (!gtk_widget_compute_point (widget, surface, &point, &point))
    return NULL;
  return gtk_widget_pick (surface, point.x, point.y, GTK_PICK_DEFAULT);
}

static graphene_point_t
point_in (GtkWidget *widget)
{
  double x = g_rand_double (dice), y = g_rand_double (dice);

  return GRAPHENE_POINT_INIT (x * gtk_widget_get_width (widget),
                              y * gtk_widget_get_height (widget));
}

static void
use_pointer (GtkWidget *window, GtkWidget *editor)
{
  static const int buttons[] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 3, 4, 5, 5};
  static const char *const modifiers[] = {"shift", "ctrl"};
  g_autoptr (GPtrArray) targets = g_ptr_array_new ();

  collect_targets (window, targets);
  if (targets->len == 0)
    return;

  GtkWidget *target = targets->pdata[below (targets->len)];
  graphene_point_t start = point_in (target), end = point_in (target);
  GtkWidget *hit = pick_at (target, start);
  DkCell from = dk_driver_to_screen (target, start.x, start.y);
  DkCell to = dk_driver_to_screen (target, end.x, end.y);
  DkCell corner = dk_driver_to_screen (editor, 0, 0);
  const char *held = below (8) == 0 ? PICK (modifiers) : NULL;
  int button = PICK (buttons);

  /* Beside the editor lies the desktop, which has menus of its own. */
  if (hit == NULL || !gtk_widget_contains (editor, from.x - corner.x, from.y - corner.y))
    return;

  gboolean drags = gtk_widget_get_ancestor (hit, GTK_TYPE_WINDOW_HANDLE) == NULL &&
                   gtk_widget_get_height (target) > 50 && below (2) == 0;
  g_test_message ("at %s", gtk_widget_get_name (target));
  if (held != NULL)
    order ("keydown %s", held);
  if (drags) {
    order ("mousemove %d %d mousedown %d", from.x, from.y, button);
    order ("mousemove %d %d", (from.x + to.x) / 2, to.y);
    if (below (6) == 0)
      order ("key --delay 0 %s",
             PICK (((const char *[]){"Escape", "ctrl+z", "Delete", "e", "alt+2"})));
    order ("mousemove %d %d mouseup %d", to.x, to.y, button);
  } else {
    for (int clicks = below (10) == 0 ? 2 : 1; clicks > 0; clicks--)
      order ("mousemove %d %d mousedown %d mouseup %d", from.x, from.y, button, button);
  }
  if (held != NULL)
    order ("keyup %s", held);
}

static void
use_keyboard (void)
{
  static const char *const keys[] = {
      "Tab",    "Tab",       "shift+Tab", "Return",      "shift+Return",
      "space",  "Escape",    "Delete",    "BackSpace",   "Left",
      "Right",  "Up",        "Down",      "shift+Right", "ctrl+Left",
      "Home",   "End",       "Page_Down", "Menu",        "ctrl+a",
      "ctrl+c", "ctrl+d",    "ctrl+v",    "ctrl+x",      "ctrl+z",
      "ctrl+y", "0",         "9 9 9 9",   "minus",       "period",
      "less",   "ampersand", "percent",   "quotedbl",    "b",
      "f",      "n",         "r",         "t",           "x",
      "z"};

  order ("key --delay 0 %s", PICK (keys));
}

static void
use_command (GtkWidget *window)
{
  int count = 0;

  while (dk_ui_commands[count].label != NULL)
    count++;

  const DkUiCommand *command = &dk_ui_commands[below (count)];
  g_autofree char *name =
      command->action != NULL ? g_strndup (command->action, strcspn (command->action, ":(")) : NULL;

  if (name == NULL || !dk_window_can (GTK_WINDOW (window), name))
    return;
  g_test_message ("%s", command->action);
  dk_ui_command_run (command, window);
  catch_up ();
}

static void
check_undo (DkDocument *document)
{
  g_autoptr (DkLevel) before = dk_level_copy (dk_document_get_level (document));
  int steps = 0;

  for (; dk_document_can_undo (document); steps++) {
    g_assert_cmpint (steps, <, 10 * STEPS_IN_A_SCENE);
    dk_document_undo (document);
  }
  while (steps-- > 0)
    dk_document_redo (document);

  const DkMap *map = dk_document_get_level (document)->map;
  for (int layer = 0; layer < DK_N_LAYERS; layer++)
    g_assert_cmpmem (map->layers[layer], sizeof (gint32) * map->width * map->height,
                     before->map->layers[layer],
                     sizeof (gint32) * before->map->width * before->map->height);
}

static void
end_scene (void)
{
  dk_driver_settle ();

  g_autolist (GtkWidget) windows = dk_driver_list_windows ();
  for (GList *link = windows; link != NULL; link = link->next)
    for (int i = 0; DK_IS_WINDOW (link->data) && i < dk_window_count_tabs (link->data); i++) {
      DkTab *tab = dk_window_get_tab (link->data, i);

      if (DK_IS_LEVEL_TAB (tab)) {
        dk_level_tab_finish_edits (DK_LEVEL_TAB (tab));
        check_undo (dk_level_tab_get_document (DK_LEVEL_TAB (tab)));
      }
    }
  g_clear_list (&windows, g_object_unref);
  dk_driver_close ();
}

static void
begin_scene (int number)
{
  static const struct {
    const char *path, *page;
  } scenes[] = {{"level", "map"},
                {NULL},
                {"level", "rules"},
                {"campaign"},
                {"campaign/03-orchard", "map"},
                {"level", "balance"},
                {"level.tmx", "map"},
                {"gate", "events"},
                {"poison", "rules"}};
  int scene = number % G_N_ELEMENTS (scenes);
  GtkWidget *window = dk_driver_open (scenes[scene].path);

  g_test_message ("scene %d", number);
  if (scenes[scene].page != NULL && dk_driver_document (window) != NULL)
    dk_ui_show_page (window, scenes[scene].page);
}

/* FALSE once it has closed the last window. */
static gboolean
take_step (void)
{
  g_autolist (GtkWidget) windows = dk_driver_list_windows ();
  GtkWidget *front = NULL;

  for (GList *link = windows; link != NULL; link = link->next)
    if (gtk_widget_get_visible (link->data) &&
        (front == NULL || gtk_window_get_transient_for (link->data) == GTK_WINDOW (front)))
      front = link->data;
  /* A reference would keep a window half alive after it is closed. */
  g_clear_list (&windows, g_object_unref);

  GtkWidget *editor = front != NULL ? GTK_WIDGET (dk_ui_get_window (front)) : NULL;
  int roll = below (100);

  if (dk_driver_peek_chooser () >= 0)
    answer_chooser (dk_driver_peek_chooser ());
  else if (editor == NULL)
    return FALSE;
  else if (!gtk_widget_get_mapped (front))
    dk_driver_settle ();
  else if (front != editor && below (STEPS_IN_A_DIALOG) == 0)
    gtk_window_close (GTK_WINDOW (front));
  else if (roll < 55)
    use_pointer (front, editor);
  else if (roll < 85 || front != editor)
    use_keyboard ();
  else
    use_command (front);
  return TRUE;
}

static void
test_monkey (gconstpointer program)
{
  int steps = setting ("DK_MONKEY_STEPS", 350), scene_steps = MIN (STEPS_IN_A_SCENE, steps / 9 + 1);
  g_autoptr (GSubprocess) xdotool = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program, "-", NULL);

  dice = g_rand_new_with_seed (setting ("DK_MONKEY_SEED", 1));
  haste = g_rand_copy (dice);
  orders = g_subprocess_get_stdin_pipe (xdotool);
  answers = g_data_input_stream_new (g_subprocess_get_stdout_pipe (xdotool));
  fence_in ();
  make_files ();
  for (int scene = 0, step = 0; step < steps; scene++) {
    begin_scene (scene);
    for (int i = 0; i < scene_steps && step < steps && take_step (); i++)
      step++;
    end_scene ();
    g_test_message ("%d steps done", step);
  }
  g_output_stream_close (orders, NULL, NULL);
  g_assert_true (g_subprocess_wait (xdotool, NULL, NULL));
  g_object_unref (answers);
  g_rand_free (dice);
  g_rand_free (haste);
}

/* For leaks.supp, whose entries have to see into GTK. */
const char *__asan_default_options (void); /* NOLINT: the sanitizer's name for it */

const char *
__asan_default_options (void) /* NOLINT */
{
  return "fast_unwind_on_malloc=0:malloc_context_size=20";
}

int
main (int argc, char **argv)
{
  g_autofree char *xdotool = g_find_program_in_path ("xdotool");

  /* No command that it types can be found, and the game finds no screen. */
  g_setenv ("PATH", "/nonexistent", TRUE);
  g_setenv ("SDL_VIDEODRIVER", "none", TRUE);
  dk_driver_init (&argc, &argv);
  g_test_add_data_func ("/monkey", xdotool, test_monkey);
  return g_test_run ();
}
