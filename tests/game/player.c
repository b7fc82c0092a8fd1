#include "game/player.h"

#include "base/paths.h"
#include "platform/language.h"

#define STEP 0.1

static gboolean real;

void
dk_player_init (int *argc, char ***argv, gboolean real_window)
{
  real = real_window;
  dk_test_init (argc, argv);
  dk_init ();
  dk_language_init ();
  g_setenv ("SDL_AUDIODRIVER", "dummy", TRUE);
  g_setenv ("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", TRUE);
  if (!real)
    g_setenv ("SDL_VIDEODRIVER", "dummy", TRUE);
}

static void
settle (DkApp *app)
{
  while (dk_app_step (app, 0.001) && app->input.busy)
    continue;
}

DkApp *
dk_player_start (const char *folder)
{
  g_autoptr (GError) error = NULL;
  DkApp *app = dk_app_new ((DkAppOptions){0}, &error);

  g_assert_no_error (error);
  dk_app_push (app, folder != NULL ? dk_play_scene_new (app, dk_test_open_session (folder))
                                   : dk_menu_scene_new ());
  settle (app);
  if (real)
    DK_TEST_WAIT_UNTIL (dk_app_step (app, 0) && SDL_GetKeyboardFocus () != NULL);
  return app;
}

DkApp *
dk_player_start_afresh (const char *folder)
{
  g_autofree char *config = dk_user_path (g_get_user_config_dir (), NULL);
  g_autofree char *data = dk_user_path (g_get_user_data_dir (), NULL);
  g_autofree char *state = dk_user_path (g_get_user_state_dir (), NULL);

  dk_folder_remove (config);
  dk_folder_remove (data);
  dk_folder_remove (state);
  return dk_player_start (folder);
}

/* SDL 3 numbers its windows along with its other objects, so the only one need not be the first. */
SDL_Window *
dk_player_window (void)
{
  SDL_Window *window = NULL;

  for (Uint32 id = 1; window == NULL && id <= G_MAXUINT16; id++)
    window = SDL_GetWindowFromID (id);
  g_assert_nonnull (window);
  return window;
}

const char *
dk_player_scene (DkApp *app)
{
  return dk_app_top (app) != NULL ? dk_app_top (app)->kind->name : "";
}

DkPlayScene *
dk_player_game (DkApp *app)
{
  DkScene *scene = app->scenes->pdata[0];

  g_assert_cmpstr (scene->kind->name, ==, "play");
  return (DkPlayScene *) scene;
}

void
dk_player_wait (DkApp *app, double seconds)
{
  for (int i = 0; i * STEP < seconds; i++)
    dk_app_step (app, STEP);
}

void
dk_player_wait_for (DkApp *app, const char *scene)
{
  for (int i = 0; i < 5000 && !g_str_equal (dk_player_scene (app), scene); i++)
    dk_app_step (app, STEP);
  g_assert_cmpstr (dk_player_scene (app), ==, scene);
  settle (app);
}

gboolean
dk_player_has_arrived (Uint32 type)
{
  SDL_PumpEvents ();
  return SDL_HasEvent (type);
}

void
dk_player_hold (DkApp *app, SDL_Scancode key, gboolean down)
{
  SDL_Event event = {
      .key = {down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym.scancode = key}};

  if (real) {
    const char *name = SDL_GetScancodeName (key);
    g_autofree char *letter = g_ascii_strdown (name, -1);

    g_free (dk_test_xdotool ("%s %s", down ? "keydown" : "keyup", name[1] == '\0' ? letter : name));
  } else {
    SDL_PushEvent (&event);
  }
  DK_TEST_WAIT_UNTIL (dk_player_has_arrived (event.type));
  settle (app);
}

void
dk_player_tap (DkApp *app, SDL_Scancode key)
{
  dk_player_hold (app, key, TRUE);
  dk_player_hold (app, key, FALSE);
}

void
dk_player_push (DkApp *app, SDL_GameControllerButton button)
{
  for (int down = 1; down >= 0; down--)
    SDL_PushEvent (
        &(SDL_Event){.cbutton = {down ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP,
                                 .button = button, .state = down}});
  settle (app);
}

void
dk_player_click (DkApp *app, double x, double y, int button)
{
  SDL_Event event = {.button = {SDL_MOUSEBUTTONDOWN, .button = button}};

  cairo_matrix_transform_point (&app->canvas->to_pixels, &x, &y);
  if (real) {
    int left, top;

    SDL_GetWindowPosition (SDL_GetKeyboardFocus (), &left, &top);
    g_free (dk_test_xdotool ("mousemove %d %d click %d", left + (int) x, top + (int) y, button));
  } else {
    event.button.x = (int) x;
    event.button.y = (int) y;
    SDL_PushEvent (&event);
    event.type = SDL_MOUSEBUTTONUP;
    SDL_PushEvent (&event);
  }
  DK_TEST_WAIT_UNTIL (dk_player_has_arrived (SDL_MOUSEBUTTONUP));
  settle (app);
}

static void
click_in (DkApp *app, DkRect rect, int button)
{
  dk_player_click (app, rect.x + rect.w / 2, rect.y + rect.h / 2, button);
}

void
dk_player_click_cell (DkApp *app, int x, int y, int button)
{
  click_in (app, dk_camera_cell_rect (&dk_player_game (app)->field.camera, (DkCell){x, y}), button);
}

void
dk_player_choose (DkApp *app, int index)
{
  const DkPlayScene *game = dk_player_game (app);

  g_assert_true (game->hand.wheel.open);
  click_in (app, dk_wheel_locate (&game->hand.wheel, &game->field, index), SDL_BUTTON_LEFT);
}

const DkWidget *
dk_player_find (DkApp *app, const char *name)
{
  for (guint i = 0; i < app->ui.widgets->len; i++)
    if (g_str_equal (g_array_index (app->ui.widgets, DkWidget, i).name, name))
      return &g_array_index (app->ui.widgets, DkWidget, i);
  return NULL;
}

void
dk_player_press (DkApp *app, const char *name)
{
  const DkWidget *widget = dk_player_find (app, name);

  if (widget == NULL)
    g_error ("The scene “%s” has no “%s”", dk_player_scene (app), name);
  click_in (app, widget->rect, SDL_BUTTON_LEFT);
}

void
dk_player_screenshot (DkApp *app, const char *name)
{
  if (g_getenv ("DK_SCREENSHOTS") == NULL)
    return;

  g_autofree char *path = g_strdup_printf ("%s/%s.png", g_getenv ("DK_SCREENSHOTS"), name);
  cairo_surface_write_to_png (app->canvas->surface, path);
}
