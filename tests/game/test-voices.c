/* What is heard of enemies. The mixer and the clock are stand-ins: a sound goes on until the test
 * ends it, and time passes only when the test says so. */
#include "game/player.h"

#include "art/sprite.h"
#include "base/paths.h"
#include "view/effects.h"

#include <SDL_mixer.h>

static GPtrArray *sounding; /* of Mix_Chunk, by channel */
static gint64 now = G_TIME_SPAN_HOUR;

int __wrap_Mix_PlayChannel (int channel, Mix_Chunk *chunk, int loops);
int __wrap_Mix_Playing (int channel);
gint64 __wrap_g_get_monotonic_time (void);

int
__wrap_Mix_PlayChannel (int channel, Mix_Chunk *chunk, int loops)
{
  g_ptr_array_add (sounding, chunk);
  return (int) sounding->len - 1;
}

int
__wrap_Mix_Playing (int channel)
{
  return channel < (int) sounding->len;
}

gint64
__wrap_g_get_monotonic_time (void)
{
  return now;
}

static void
fall_silent (void)
{
  g_ptr_array_set_size (sounding, 0);
  now += G_TIME_SPAN_SECOND;
}

static GBytes *
samples_of (const Mix_Chunk *chunk)
{
  return g_bytes_new (chunk->abuf, chunk->alen);
}

/* Whether any variation of the effect @name sounds. */
static gboolean
is_heard (const char *name)
{
  gboolean heard = FALSE;

  for (int variation = 1; variation <= 3; variation++) {
    g_autofree char *file = g_strdup_printf ("%s-%d.wav", name, variation);
    g_autofree char *path = dk_data_path ("sound", file, NULL);
    Mix_Chunk *chunk = Mix_LoadWAV (path);

    for (guint i = 0; chunk != NULL && i < sounding->len; i++) {
      g_autoptr (GBytes) wanted = samples_of (chunk);
      g_autoptr (GBytes) played = samples_of (sounding->pdata[i]);

      heard |= g_bytes_equal (wanted, played);
    }
    Mix_FreeChunk (chunk);
  }
  return heard;
}

/* Starts a level whose one wave is an @enemy. */
static DkApp *
start (const char *enemy)
{
  g_autofree char *folder = dk_test_write_level ("level", "");
  g_autofree char *waves =
      g_strdup_printf ("[{\"interval\": 1, \"spawn_list\": [{\"enemy\": \"%s\"}]}]", enemy);

  g_free (dk_test_write ("level/level.json", waves));
  g_free (
      dk_test_write ("level/config.json",
                     "{\"enemy\": {"
                     "\"imp\": {\"sprite\": \"imp.png\"},"
                     "\"fiend\": {\"sprite\": \"imp.png\", \"boss\": true},"
                     "\"ghost\": {\"sprite\": \"wraith\", \"boss\": true, \"hp\": 9000},"
                     "\"tyrant\": {\"sprite\": \"lich\", \"boss\": true, \"hp\": 1, \"speed\": 0.5,"
                     "             \"phases\": [{\"at\": 0, \"becomes\": \"ghost\"}]}}}"));
  fall_silent ();

  DkApp *app = dk_player_start_afresh (folder);
  if (!dk_audio_is_open (app->audio))
    dk_audio_open (app->audio);
  g_assert_true (dk_audio_is_open (app->audio));
  return app;
}

/* Shows one frame with an event of @type for each of the enemy kinds @keys, which spaces part. */
static void
happen (DkApp *app, DkEventType type, const char *keys)
{
  DkPlayScene *game = dk_player_game (app);
  g_auto (GStrv) enemies = g_strsplit (keys, " ", -1);

  for (char **key = enemies; *key != NULL; key++) {
    DkEvent event = {.type = type, .kind = dk_rules_find_enemy (game->session->rules, *key)};

    g_array_append_val (game->session->events, event);
  }
  dk_effects_react (&game->field);
  g_array_set_size (game->session->events, 0);
}

/* Adds the voice of @sprite to the set @known, which must not hold it yet. */
static void
assert_new_voice (DkApp *app, GHashTable *known, const char *name, const char *sprite)
{
  g_autofree char *own = g_strconcat (name, "-", sprite, NULL);

  fall_silent ();
  dk_audio_play_voice (app->audio, name, sprite, FALSE);
  if (!is_heard (own) || !g_hash_table_add (known, samples_of (sounding->pdata[0])))
    g_test_fail_printf ("%s is missing, or the same as another", own);
}

static void
test_every_sprite (void)
{
  g_autoptr (DkApp) app = start ("slim");
  g_auto (GStrv) sprites = dk_sprite_list (DK_SECTION_ENEMY);
  g_autoptr (GHashTable) known =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autofree char *path = dk_test_source ("data/library/library.json");
  g_autofree char *library = dk_test_read (path);
  g_auto (GStrv) bosses =
      g_regex_split_simple ("\"sprite\": \"(\\w+)\"[^{}]*\"boss\": true", library, 0, 0);

  g_assert_nonnull (sprites[0]);
  for (char **sprite = sprites; *sprite != NULL; sprite++)
    assert_new_voice (app, known, "death", *sprite);
  /* The pieces are the sprites and what lies between them, in turn. */
  g_assert_cmpuint (g_strv_length (bosses), >, 1);
  for (guint i = 1; i < g_strv_length (bosses); i += 2)
    assert_new_voice (app, known, "roar", bosses[i]);
}

static void
test_chosen_by_sprite (void)
{
  static const struct {
    DkEventType type;
    const char *enemy, *sounds;
  } cases[] = {
      {DK_EVENT_ENEMY_DIED, "goblin", "death-goblin"},
      {DK_EVENT_ENEMY_DIED, "imp", "death"},
      {DK_EVENT_ENEMY_DIED, "tyrant", "death-lich boss-death"},
      {DK_EVENT_ENEMY_DIED, "fiend", "death boss-death"},
      {DK_EVENT_ENEMY_SPAWNED, "goblin", ""},
      {DK_EVENT_ENEMY_SPAWNED, "tyrant", "roar-lich"},
      {DK_EVENT_ENEMY_SPAWNED, "fiend", "roar"},
  };
  g_autoptr (DkApp) app = start ("slim");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (GStrv) sounds = g_strsplit (cases[i].sounds, " ", -1);

    fall_silent ();
    happen (app, cases[i].type, cases[i].enemy);
    g_assert_cmpuint (sounding->len, ==, g_strv_length (sounds));
    for (char **sound = sounds; *sound != NULL; sound++)
      g_assert_true (is_heard (*sound));
  }
}

static void
test_crowd (void)
{
  static const char *const crowd[] = {"skeleton", "walker", "king_slim", "imp", "goblin_priest"};
  g_autoptr (DkApp) app = start ("slim");

  fall_silent ();
  happen (app, DK_EVENT_ENEMY_DIED, "slim goblin");
  happen (app, DK_EVENT_ENEMY_DIED, "goblin");
  g_assert_cmpuint (sounding->len, ==, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (crowd); i++) {
    now += G_TIME_SPAN_SECOND;
    happen (app, DK_EVENT_ENEMY_DIED, crowd[i]);
  }
  g_assert_cmpuint (sounding->len, ==, 3);

  happen (app, DK_EVENT_ENEMY_DIED, "slim tyrant ghost");
  g_assert_true (is_heard ("death-lich"));
  g_assert_cmpuint (sounding->len, ==, 5);
}

static void
wait_to_hear (DkApp *app, const char *name)
{
  for (int i = 0; i < 200 && !is_heard (name); i++) {
    fall_silent ();
    dk_player_wait (app, 0.1);
  }
  g_assert_true (is_heard (name));
}

static void
test_boss_changes (void)
{
  g_autoptr (DkApp) app = start ("tyrant");

  dk_player_click_cell (app, 3, 1, SDL_BUTTON_LEFT);
  dk_player_choose (app, 0);
  wait_to_hear (app, "roar-lich");
  wait_to_hear (app, "roar-wraith");
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) channels = sounding = g_ptr_array_new ();

  dk_player_init (&argc, &argv, FALSE);
  g_test_add_func ("/voices/every-sprite", test_every_sprite);
  g_test_add_func ("/voices/chosen-by-sprite", test_chosen_by_sprite);
  g_test_add_func ("/voices/crowd", test_crowd);
  g_test_add_func ("/voices/boss-changes", test_boss_changes);
  return g_test_run ();
}
