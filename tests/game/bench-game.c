/* How fast the game starts and draws on SDL's software renderer, what it takes while paused, and
 * how well its clips keep time. Frames are timed one after the other, without waiting for a screen.
 */
#include "game/player.h"

#include "base/paths.h"
#include "format/level/plan-csv.h"
#include "platform/clip.h"
#include "support/measure.h"
#include "support/workload.h"

#define STARTS 9
#define FRAME (1.0 / 60)

static void
time_start (const char *level)
{
  g_autofree char *game = dk_program_path ("dragonkeep");
  double times[STARTS];

  for (int i = 0; i < STARTS; i++) {
    double started = dk_now_ms ();
    g_autoptr (GSubprocess) process =
        g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "env",
                          "G_MESSAGES_DEBUG=dragonkeep", game, level, NULL);
    g_autoptr (GDataInputStream) log =
        g_data_input_stream_new (g_subprocess_get_stdout_pipe (process));
    g_autofree char *line = g_data_input_stream_read_line (log, NULL, NULL, NULL);

    times[i] = dk_now_ms () - started;
    g_assert_nonnull (strstr (line, "first frame"));
    if (i == STARTS - 1) {
      g_usleep (4UL * G_USEC_PER_SEC);
      g_free (dk_test_xdotool ("key space"));
      g_usleep (2UL * G_USEC_PER_SEC);
      dk_print_idle_cost ("Paused, with its music", process);
    }
    g_subprocess_force_exit (process);
    g_subprocess_wait (process, NULL, NULL);
  }
  g_print ("%-44s %6.0f ms, best %.0f\n", "Start to first frame, ordinary",
           dk_percentile (times, STARTS, 50), dk_percentile (times, STARTS, 0));
}

static DkApp *
start_replay (const char *level, int height, int speed)
{
  g_autofree char *path = g_build_filename (level, "plan.csv", NULL);
  g_autoptr (DkStage) stage = dk_stage_open (level, NULL, NULL, NULL);
  g_autoptr (DkPlan) plan = dk_plan_load (path, NULL);
  DkApp *app = dk_app_new ((DkAppOptions){height * 16 / 9, height}, NULL);

  dk_go_watch (app, stage, plan);
  dk_player_game (app)->session->speed = speed;
  return app;
}

static void
time_frames (const char *name, const char *level, int height, int speed, int skipped_ticks,
             int zoom)
{
  g_autoptr (DkApp) app = start_replay (level, height, speed);
  DkPlayScene *game = dk_player_game (app);
  double times[600], total = 0;
  int count = G_N_ELEMENTS (times);

  dk_match_advance (game->session->match, skipped_ticks);
  game->field.camera.centre =
      (DkPoint){game->field.camera.columns / 2.0, game->field.camera.rows / 2.0};
  dk_camera_zoom (&game->field.camera, zoom);
  game->field.camera.zoom = game->field.camera.wanted_zoom;
  for (int i = -30; i < count; i++) {
    double started = dk_now_ms ();

    dk_app_step (app, FRAME);
    if (i >= 0)
      total += times[i] = dk_now_ms () - started;
  }
  g_print ("%-44s %6.0f frames a second; 99%% within %.1f ms; %d enemies; drawn at %dp\n", name,
           count * 1000 / total, dk_percentile (times, count, 99), game->session->status->enemies,
           cairo_image_surface_get_height (app->canvas->surface));
}

static void
measure_growth (const char *level)
{
  g_autoptr (DkApp) app = start_replay (level, 720, 64);

  dk_app_step (app, 0);
  g_print ("%-44s", "Memory after 0, 15, 30, 45 and 60 minutes");
  for (int tick = 0, step = 64 * 6; tick <= 3600 * DK_TICKS_PER_SECOND + step; tick += step) {
    dk_app_step (app, 0.1);
    if (dk_session_is_over (dk_player_game (app)->session)) {
      dk_go_retry (app, dk_player_game (app)->session);
      dk_player_game (app)->session->speed = 64;
    }
    if (tick % (900 * DK_TICKS_PER_SECOND) < step)
      g_print (" %6.0f", dk_resident_mb ("self"));
  }
  g_print (" MB\n");
}

static void
measure_drift (void)
{
  g_autoptr (DkApp) app = dk_player_start (NULL);
  g_autofree char *path = dk_data_path ("video", "opening.webm", NULL);
  DkClip *clip = dk_clip_open (path, app->audio, NULL);

  if (clip == NULL)
    return;
  while (!dk_clip_has_ended (clip)) {
    dk_canvas_begin (app->canvas, DK_STAGE_WIDTH, DK_STAGE_HEIGHT);
    dk_clip_draw (clip, app->canvas, app->canvas->bounds);
    dk_game_window_present (app->window, app->canvas->surface);
    dk_game_window_pace (app->window);
  }

  DkClipTiming timing = dk_clip_get_timing (clip);
  g_print ("%-44s %6.1f ms, at worst %.1f; %d pictures shown, %d dropped\n",
           "Drift of the opening from its sound", 1000 * timing.total_drift / timing.shown,
           1000 * timing.worst_drift, timing.shown, timing.dropped);
  dk_clip_free (clip);
}

static void
run (void)
{
  g_autofree char *ordinary = dk_test_path ("ordinary");
  g_autofree char *siege = dk_test_path ("siege"), *magic = dk_test_path ("magic-siege");

  dk_workload_write (DK_WORKLOAD_ORDINARY, ordinary);
  dk_workload_write (DK_WORKLOAD_SIEGE, siege);
  time_start (ordinary);
  measure_growth (ordinary);
  time_frames ("Ordinary at 8x, 720p", ordinary, 720, 8, 600, 0);
  time_frames ("Siege, 720p", siege, 720, 1, 9000, 0);
  time_frames ("Siege, drawn back three steps, 720p", siege, 720, 1, 9000, -3);
  time_frames ("Siege, the whole map in view, 720p", siege, 720, 1, 9000, -10);
  time_frames ("Ordinary at 8x, 1080p", ordinary, 1080, 8, 600, 0);
  time_frames ("Siege, 1080p", siege, 1080, 1, 9000, 0);
  dk_workload_write (DK_WORKLOAD_MAGIC_SIEGE, magic);
  time_frames ("Siege with auras and effects at 8x, 720p", magic, 720, 8, 6000, 0);
  measure_drift ();
}

int
main (int argc, char **argv)
{
  dk_player_init (&argc, &argv, TRUE);
  g_test_add_func ("/game", run);
  return g_test_run ();
}
