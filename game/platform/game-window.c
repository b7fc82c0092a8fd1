#include "platform/game-window.h"

#include "base/error.h"
#include "platform/canvas.h"

#include <SDL.h>
#include <glib/gi18n.h>

#define FRAME_SECONDS (1.0 / 60)
/* Slow frames must outnumber quick ones by this many before the canvas shrinks. */
#define PATIENCE 40
/* What a desktop leaves of a screen of ordinary pixels. */
#define PLAIN_SCREEN_HEIGHT 900

struct DkGameWindow {
  SDL_Window *window;
  SDL_Renderer *renderer;
  SDL_Texture *texture;
  gboolean software;
  double max_scale; /* pixels a unit */
  double showing;   /* seconds of work that the last frame took to show */
  int slow_frames;
  gint64 next_frame;
};

/* With no GPU, SDL would pick an emulated OpenGL, which is slower to start and to show a frame. */
static gboolean
lacks_gpu (void)
{
  return g_strcmp0 (SDL_GetCurrentVideoDriver (), "x11") == 0 &&
         !g_file_test ("/dev/dri", G_FILE_TEST_IS_DIR);
}

static gboolean
open_window (DkGameWindow *window, int width, int height, gboolean full_screen)
{
  SDL_RendererInfo info;
  SDL_Rect screen;

  g_setenv ("SDL_VIDEO_X11_WMCLASS", "org.dragonkeep.Game", FALSE);
  g_setenv ("SDL_VIDEO_WAYLAND_WMCLASS", "org.dragonkeep.Game", FALSE);
  SDL_SetHint (SDL_HINT_RENDER_SCALE_QUALITY, "linear");
  SDL_SetHint (SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint (SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  /* SDL 3 hears a quick click twice: from the mouse, and as the window manager passes it on. */
  SDL_SetHint ("SDL_VIDEO_X11_XINPUT2", "0");
  if (SDL_InitSubSystem (SDL_INIT_VIDEO) != 0)
    return FALSE;
  /* SDL falls back on a driver that shows nothing, where nobody could play or quit. */
  if (SDL_GetHint (SDL_HINT_VIDEODRIVER) == NULL &&
      g_strcmp0 (SDL_GetCurrentVideoDriver (), "offscreen") == 0) {
    SDL_SetError ("%s", _ ("There is no display."));
    return FALSE;
  }
  if (lacks_gpu ()) {
    SDL_SetHint (SDL_HINT_RENDER_DRIVER, "software");
    SDL_SetHint (SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  }
  /* Keys are controls here; an input method must not take them for text. */
  SDL_StopTextInput ();

  if (SDL_GetDisplayUsableBounds (0, &screen) == 0) {
    /* X11 counts a dense screen in pixels, where the window would be tiny. */
    const int times = MAX (1, MIN (screen.w, screen.h) / PLAIN_SCREEN_HEIGHT);

    width = MIN (width * times, screen.w);
    height = MIN (height * times, screen.h);
  }
  window->window =
      SDL_CreateWindow ("", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                            (full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0));
  if (window->window == NULL)
    return FALSE;
  SDL_SetWindowMinimumSize (window->window, DK_STAGE_WIDTH / 2, DK_STAGE_HEIGHT / 2);
  window->renderer = SDL_CreateRenderer (window->window, -1, 0);
  if (window->renderer == NULL || SDL_GetRendererInfo (window->renderer, &info) != 0)
    return FALSE;
  window->software = (info.flags & SDL_RENDERER_SOFTWARE) != 0;
  if (!window->software)
    SDL_RenderSetVSync (window->renderer, TRUE);
  return TRUE;
}

DkGameWindow *
dk_game_window_new (int width, int height, gboolean full_screen, GError **error)
{
  DkGameWindow *window = g_new0 (DkGameWindow, 1);

  window->max_scale = 3;
  if (!open_window (window, width, height, full_screen)) {
    g_set_error (error, DK_ERROR, DK_ERROR_NOT_FOUND, _ ("The window cannot be opened: %s"),
                 SDL_GetError ());
    g_clear_pointer (&window, dk_game_window_free);
  }
  return window;
}

void
dk_game_window_free (DkGameWindow *window)
{
  g_clear_pointer (&window->renderer, SDL_DestroyRenderer);
  g_clear_pointer (&window->window, SDL_DestroyWindow);
  SDL_QuitSubSystem (SDL_INIT_VIDEO);
  g_free (window);
}

void
dk_game_window_set_title (DkGameWindow *window, const char *subject, const char *name)
{
  g_autofree char *title =
      subject != NULL ? g_strconcat (subject, " - ", name, NULL) : g_strdup (name);

  if (!g_str_equal (title, SDL_GetWindowTitle (window->window)))
    SDL_SetWindowTitle (window->window, title);
}

void
dk_game_window_set_full_screen (DkGameWindow *window, gboolean full_screen)
{
  SDL_SetWindowFullscreen (window->window, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void
dk_game_window_get_size (DkGameWindow *window, int *width, int *height)
{
  SDL_GetWindowSize (window->window, width, height);
}

static double
get_output (DkGameWindow *window, int *width, int *height)
{
  *width = *height = 0;
  SDL_GetRendererOutputSize (window->renderer, width, height);
  *width = MAX (*width, 16);
  *height = MAX (*height, 9);
  return MIN ((double) *width / DK_STAGE_WIDTH, (double) *height / DK_STAGE_HEIGHT);
}

void
dk_game_window_get_canvas_size (DkGameWindow *window, int *width, int *height)
{
  double scale = get_output (window, width, height);

  if (scale > window->max_scale) {
    *width = (int) (*width * window->max_scale / scale + 0.5);
    *height = (int) (*height * window->max_scale / scale + 0.5);
  }
}

void
dk_game_window_present (DkGameWindow *window, cairo_surface_t *frame)
{
  gint64 started = g_get_monotonic_time ();
  int width = cairo_image_surface_get_width (frame), had_width = 0;
  int height = cairo_image_surface_get_height (frame), had_height = 0;

  if (window->texture != NULL)
    SDL_QueryTexture (window->texture, NULL, NULL, &had_width, &had_height);
  if (had_width != width || had_height != height) {
    g_clear_pointer (&window->texture, SDL_DestroyTexture);
    window->texture = SDL_CreateTexture (window->renderer, SDL_PIXELFORMAT_RGB888,
                                         SDL_TEXTUREACCESS_STREAMING, width, height);
  }
  cairo_surface_flush (frame);
  SDL_UpdateTexture (window->texture, NULL, cairo_image_surface_get_data (frame),
                     cairo_image_surface_get_stride (frame));
  /* Waiting for the screen is no work, and stretching in software is no lighter when smaller. */
  window->showing = (double) (g_get_monotonic_time () - started) / G_USEC_PER_SEC;
  SDL_RenderCopy (window->renderer, window->texture, NULL, NULL);
  SDL_RenderPresent (window->renderer);
}

void
dk_game_window_note_effort (DkGameWindow *window, double seconds)
{
  int width, height;
  double scale = get_output (window, &width, &height);

  window->slow_frames += seconds + window->showing > FRAME_SECONDS ? 1 : -1;
  window->slow_frames = MAX (window->slow_frames, 0);
  if (window->slow_frames < PATIENCE)
    return;
  window->slow_frames = 0;
  if (scale > 1)
    window->max_scale = MIN (scale, window->max_scale) > 1.5 ? 1.5 : 1;
}

void
dk_game_window_pace (DkGameWindow *window)
{
  /* A GPU waits for the screen by itself, but not while the window is hidden. */
  gint64 period = (gint64) (FRAME_SECONDS * G_USEC_PER_SEC) / (window->software ? 1 : 4);
  gint64 now = g_get_monotonic_time ();

  if (window->next_frame > now)
    g_usleep (window->next_frame - now);
  window->next_frame = MAX (window->next_frame, now) + period;
}

void
dk_game_window_raise (DkGameWindow *window)
{
  SDL_RaiseWindow (window->window);
}
