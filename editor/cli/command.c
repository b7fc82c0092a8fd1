#include "command.h"

#include "model/changes.h"
#include "options.h"

#include <math.h>

gboolean
dk_call_open (DkCall *call, GError **error)
{
  call->level = dk_level_open (call->arguments[0], call->waves, call->config, &call->store, error);
  if (call->level == NULL)
    return FALSE;

  const char *const *losses = dk_level_store_get_losses (call->store);
  JsonArray *list = losses[0] != NULL ? dk_json_add_array (call->result, "not_imported") : NULL;
  for (; *losses != NULL; losses++) {
    json_array_add_string_element (list, *losses);
    dk_call_say (call, "%s", *losses);
  }
  return TRUE;
}

void
dk_call_name_engine (DkCall *call, DkEngine engine)
{
  json_object_set_string_member (call->result, "engine", dk_engines[engine].key);
}

gboolean
dk_call_make_board (DkCall *call, DkEngine engine, GError **error)
{
  dk_level_set_engine (call->level, call->classic ? DK_ENGINE_CLASSIC : engine);
  dk_call_name_engine (call, call->level->rules->level.engine);
  return (call->board = dk_board_new (call->level, error)) != NULL;
}

/* "NAME" or "NAME=RANK". */
static void
read_upgrade (const char *text, DkTerms *terms)
{
  const char *sign = strrchr (text, '=');
  const gboolean has_rank = sign != NULL && g_ascii_isdigit (sign[1]) && sign[2] == '\0';
  g_autofree char *name = g_strndup (text, has_rank ? (gsize) (sign - text) : strlen (text));

  dk_terms_set_rank (terms, name, has_rank ? g_ascii_digit_value (sign[1]) : 1);
}

gboolean
dk_call_read_setup (DkCall *call, DkSetup *setup, GError **error)
{
  int grade = setup->difficulty;

  for (char **text = call->upgrades; text != NULL && *text != NULL; text++)
    read_upgrade (*text, &setup->terms);
  setup->terms.challenge |= call->challenge;
  if (!dk_option_choice ("--difficulty", call->difficulty, dk_difficulties, &grade, error) ||
      !dk_rules_check_terms (call->level->rules, setup->terms, error))
    return FALSE;
  setup->difficulty = grade;
  if (!dk_terms_equal (setup->terms, call->level->rules->terms))
    dk_level_set_terms (call->level, setup->terms);
  return TRUE;
}

gboolean
dk_call_open_board (DkCall *call, GError **error)
{
  return dk_call_open (call, error) &&
         dk_call_make_board (call, call->level->rules->level.engine, error);
}

const char *
dk_call_destination (const DkCall *call)
{
  return call->destination != NULL ? call->destination
                                   : call->arguments[g_strv_length (call->arguments) - 1];
}

DkSaveFlags
dk_call_save_flags (const DkCall *call)
{
  return call->force ? DK_SAVE_FORCE : DK_SAVE_DEFAULT;
}

int
dk_call_wrote (DkCall *call)
{
  dk_json_set_text (call->result, "path", dk_call_destination (call));
  dk_call_say (call, _ ("Wrote %s."), dk_call_destination (call));
  return DK_EXIT_DONE;
}

int
dk_call_save (DkCall *call, const DkLevel *level, GError **error)
{
  g_autoptr (DkLevelStore) saved = dk_level_save_as (level, call->store, dk_call_destination (call),
                                                     dk_call_save_flags (call), error);

  return saved != NULL ? dk_call_wrote (call) : DK_EXIT_FAILED;
}

void
dk_call_say (DkCall *call, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_string_append_vprintf (call->sentences, format, args);
  va_end (args);
  g_string_append_c (call->sentences, '\n');
}

JsonArray *
dk_json_add_array (JsonObject *object, const char *name)
{
  JsonArray *array = json_array_new ();

  json_object_set_array_member (object, name, array);
  return array;
}

JsonObject *
dk_json_add_object (JsonArray *array)
{
  JsonObject *object = json_object_new ();

  json_array_add_object_element (array, object);
  return object;
}

void
dk_json_set_text (JsonObject *object, const char *name, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  json_object_set_string_member (object, name, valid);
}

void
dk_json_set_cell (JsonObject *object, DkCell cell)
{
  json_object_set_int_member (object, "x", cell.x);
  json_object_set_int_member (object, "y", cell.y);
}

void
dk_json_set_share (JsonObject *object, const char *name, double share)
{
  json_object_set_double_member (object, name, round (share * 1024) / 1024);
}

const char *
dk_json_outcome (gboolean won)
{
  return won ? "won" : "no-win-found";
}

void
dk_json_set_solution (JsonObject *object, const DkSolution *solution)
{
  json_object_set_string_member (object, "outcome", dk_json_outcome (solution->won));
  json_object_set_int_member (object, "home_hp", solution->home_hp);
  json_object_set_int_member (object, "stars", solution->stars);
  json_object_set_int_member (object, "difficulty", solution->difficulty);
  json_object_set_boolean_member (object, "difficulty_is_bound", solution->cut_short);
  if (dk_solution_has_grade (solution))
    json_object_set_string_member (object, "grade",
                                   dk_difficulties[dk_difficulty_grade (solution->difficulty)].key);
  dk_json_set_share (object, "margin", solution->margin);
  json_object_set_int_member (object, "games", solution->games);
  json_object_set_string_member (object, "greedy_outcome", solution->greedy_won ? "won" : "lost");
  if (!solution->won)
    json_object_set_int_member (object, "stopped_by_wave", solution->stopped_by + 1);
}

void
dk_json_set_tuning (JsonObject *object, const DkTuning *tuning)
{
  json_object_set_int_member (object, "difficulty_before", tuning->before);
  json_object_set_int_member (object, "difficulty", tuning->after);
}
