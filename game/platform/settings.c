#include "platform/settings.h"

#include "base/line.h"
#include "base/paths.h"
#include "format/json/user-file.h"
#include "logic/json-members.h"
#include "net/message.h"
#include "platform/language.h"

#include <SDL_keyboard.h>
#include <glib/gi18n.h>

#define FORMAT 1

const DkChoice dk_controls[] = {
    {"up", N_ ("Fly up")},
    {"left", N_ ("Fly left")},
    {"down", N_ ("Fly down")},
    {"right", N_ ("Fly right")},
    {"lightning", N_ ("Lightning")},
    {"fire", N_ ("Fire breath")},
    {"move", N_ ("Dash or special move")},
    {"charge", N_ ("Charge (hold)")},
    {"aim", N_ ("Keep aim (hold)")},
    {"pause", N_ ("Pause and build")},
    {"speed", N_ ("Change speed")},
    {"call", N_ ("Call the next wave")},
    {"hint", N_ ("Hint")},
    {"auto_guardian", N_ ("Computer builds")},
    {"auto_dragon", N_ ("Computer flies")},
    {"ping", N_ ("Ping the map")},
    {NULL},
};

static char *
settings_path (void)
{
  return dk_user_path (g_get_user_config_dir (), "game.json", NULL);
}

void
dk_settings_reset_keys (DkSettings *settings)
{
  static const SDL_Scancode keys[DK_N_CONTROLS] = {
      SDL_SCANCODE_W, SDL_SCANCODE_A,     SDL_SCANCODE_S, SDL_SCANCODE_D,
      SDL_SCANCODE_J, SDL_SCANCODE_K,     SDL_SCANCODE_L, SDL_SCANCODE_I,
      SDL_SCANCODE_U, SDL_SCANCODE_SPACE, SDL_SCANCODE_F, SDL_SCANCODE_N,
      SDL_SCANCODE_H, SDL_SCANCODE_G,     SDL_SCANCODE_T, SDL_SCANCODE_Q,
  };

  memcpy (settings->keys, keys, sizeof keys);
}

gboolean
dk_settings_bind (DkSettings *settings, DkGameControl control, SDL_Scancode key)
{
  if (*SDL_GetScancodeName (key) == '\0' || key == SDL_SCANCODE_F11 ||
      key == SDL_SCANCODE_KP_ENTER || (key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_ESCAPE))
    return FALSE;
  for (int other = 0; other < DK_N_CONTROLS; other++)
    if (settings->keys[other] == key)
      settings->keys[other] = settings->keys[control];
  settings->keys[control] = key;
  return TRUE;
}

const char *
dk_settings_key_label (const DkSettings *settings, DkGameControl control)
{
  SDL_Scancode key = settings->keys[control];
  const char *name = SDL_GetKeyName (SDL_GetKeyFromScancode (key));

  if (key == SDL_SCANCODE_SPACE)
    return C_ ("key", "Space");
  return g_intern_string (*name != '\0' ? name : SDL_GetScancodeName (key));
}

static int
read_choice (JsonObject *object, const char *key, const DkChoice *choices, int fallback)
{
  int index = dk_choice_find (choices, dk_member_text (object, key, ""));

  return index >= 0 ? index : fallback;
}

void
dk_settings_load (DkSettings *settings, char **notice)
{
  g_autofree char *path = settings_path ();
  g_autoptr (JsonObject) object = dk_user_file_load (path, FORMAT, notice);

  *settings = (DkSettings){
      .music_volume = dk_member_count (object, "music_volume", DK_VOLUME_FULL, 6),
      .effects_volume = dk_member_count (object, "effects_volume", DK_VOLUME_FULL, 8),
      .full_screen = dk_member_is_true (object, "full_screen"),
      .reduced_motion = dk_member_is_true (object, "reduced_motion"),
      .language = read_choice (object, "language", dk_languages, 0),
      .difficulty = read_choice (object, "difficulty", dk_difficulties, DK_DIFFICULTY_NORMAL),
  };
  dk_copy_as_line (settings->name, sizeof settings->name, dk_member_text (object, "name", ""));
  dk_settings_reset_keys (settings);
  for (int control = 0; control < DK_N_CONTROLS; control++) {
    g_autofree char *key = g_strconcat ("key_", dk_controls[control].key, NULL);

    dk_settings_bind (settings, control,
                      SDL_GetScancodeFromName (dk_member_text (object, key, "")));
  }
}

static JsonObject *
to_json (const DkSettings *settings)
{
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "music_volume", settings->music_volume);
  json_object_set_int_member (object, "effects_volume", settings->effects_volume);
  json_object_set_boolean_member (object, "full_screen", settings->full_screen);
  json_object_set_boolean_member (object, "reduced_motion", settings->reduced_motion);
  json_object_set_string_member (object, "name", settings->name);
  json_object_set_string_member (object, "language", dk_languages[settings->language].key);
  json_object_set_string_member (object, "difficulty", dk_difficulties[settings->difficulty].key);
  for (int control = 0; control < DK_N_CONTROLS; control++) {
    g_autofree char *key = g_strconcat ("key_", dk_controls[control].key, NULL);

    json_object_set_string_member (object, key, SDL_GetScancodeName (settings->keys[control]));
  }
  return object;
}

gboolean
dk_settings_save (const DkSettings *settings, const DkSettings *before, GError **error)
{
  g_autofree char *path = settings_path ();
  g_autoptr (JsonObject) old = to_json (before);
  g_autoptr (JsonObject) object = to_json (settings);

  return dk_user_file_save (path, FORMAT, old, object, error);
}
