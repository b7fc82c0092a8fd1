#include "format/level/plan-csv.h"

#include "base/bounds.h"
#include "base/error.h"
#include "format/io/csv.h"
#include "format/io/disk.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_PLAN_BYTES (4 * DK_MAX_JSON_BYTES)
#define MAX_COLUMNS 64
#define MAX_TITLE_LINES 8
#define FORMAT 2
/* It starts with a letter, so that no spreadsheet takes it for a number. */
#define DIGEST "h%016" G_GINT64_MODIFIER "x"

typedef enum {
  COLUMN_TIME,
  COLUMN_ACTION,
  COLUMN_TOWER,
  COLUMN_X,
  COLUMN_Y,
  COLUMN_VALUE,
  N_COLUMNS,
} Column;

static const DkChoice columns[] = {{"time"}, {"action"}, {"tower"}, {"x"},
                                   {"y"},    {"value"},  {NULL}};

/* The rows that set up a game follow the DkActions. */
enum {
  ROW_SEED = DK_N_ACTIONS,
  ROW_DIFFICULTY,
  ROW_WAVE,
  ROW_CHALLENGE,
  ROW_STAR_UPGRADE,
  ROW_GUARDS,
  ROW_FORMAT,
  ROW_RULES,
  ROW_ENGINE,
  ROW_LEVEL,
  ROW_CHECK,
  N_ROWS,
};

static const DkChoice actions[N_ROWS + 1] = {
    [DK_ACTION_BUILD] = {"build"},
    [DK_ACTION_UPGRADE] = {"upgrade"},
    [DK_ACTION_SELL] = {"sell"},
    [DK_ACTION_TARGET] = {"target"},
    [DK_ACTION_CALL] = {"call"},
    [DK_ACTION_COLLECT] = {"collect"},
    [DK_ACTION_UPGRADE_DRAGON] = {"upgrade-dragon"},
    [DK_ACTION_FLY] = {"fly"},
    [DK_ACTION_DRAGON] = {"dragon"},
    [DK_ACTION_GATHER] = {"gather"},
    [DK_ACTION_PROMOTE] = {"promote"},
    [DK_ACTION_RALLY] = {"rally"},
    [DK_ACTION_CAST] = {"cast"},
    [DK_ACTION_MOVE] = {"move"},
    [DK_ACTION_AIM] = {"aim"},
    [ROW_CHALLENGE] = {"challenge"},
    [ROW_STAR_UPGRADE] = {"star-upgrade"},
    [ROW_GUARDS] = {"guards"},
    [ROW_SEED] = {"seed"},
    [ROW_DIFFICULTY] = {"difficulty"},
    [ROW_WAVE] = {"wave"},
    [ROW_FORMAT] = {"format"},
    [ROW_RULES] = {"rules"},
    [ROW_ENGINE] = {"engine"},
    [ROW_LEVEL] = {"level"},
    [ROW_CHECK] = {"check"},
};

/* By DkEngine: the edition of the simulation that plays a recording. */
static const DkChoice editions[] = {{"dragonkeep-1"}, {"classic-1"}, {NULL}};
static const DkChoice attacks[] = {{"none"},           {"lightning"}, {"fire"},
                                   {"lightning+fire"}, {"charge"},    {NULL}};
static const DkChoice switches[] = {{"off"}, {"on"}, {NULL}};

/* The keys for the value of each row that has them. */
static const DkChoice *const values[N_ROWS] = {
    [DK_ACTION_TARGET] = dk_targetings,
    [DK_ACTION_FLY] = attacks,
    [DK_ACTION_DRAGON] = dk_dragon_modes,
    [DK_ACTION_GATHER] = switches,
    [ROW_DIFFICULTY] = dk_difficulties,
    [ROW_CHALLENGE] = switches,
    [ROW_GUARDS] = switches,
};

static gboolean
has_position (const DkCommand *command)
{
  switch (command->action) {
  case DK_ACTION_BUILD:
  case DK_ACTION_SELL:
  case DK_ACTION_TARGET:
  case DK_ACTION_COLLECT:
  case DK_ACTION_FLY:
  case DK_ACTION_AIM:
  case DK_ACTION_PROMOTE:
  case DK_ACTION_RALLY:
  case DK_ACTION_CAST:
    return TRUE;
  default:
    return command->action == DK_ACTION_UPGRADE && command->tower == NULL;
  }
}

typedef struct {
  const char *file_name;
  DkCsvLines lines;
  char separator;
  int positions[N_COLUMNS]; /* in a line; -1 for a column that the file lacks */
  DkText fields[N_COLUMNS]; /* of the line being read */
  gboolean has_format;
} Reader;

/* Like dk_choice_find (), but a hyphen, a space and an underscore are all the same. */
static int
find_key (const DkChoice *choices, DkText field)
{
  g_autofree char *text = g_strdelimit (dk_text_dup (dk_csv_bare (field)), "- ", '_');

  for (int i = 0; choices[i].key != NULL; i++) {
    g_autofree char *key = g_strdelimit (g_strdup (choices[i].key), "-", '_');

    if (dk_name_equal (DK_SCOPE_PLAIN, key, text))
      return i;
  }
  return -1;
}

static gboolean
refuse (const Reader *reader, Column column, const char *advice, GError **error)
{
  g_autofree char *found = dk_text_excerpt (dk_csv_bare (reader->fields[column]));

  return dk_file_error (error, DK_ERROR_INVALID, reader->file_name,
                        /* Translators: the last %s is a sentence that says what is wrong. */
                        _ ("Row %d, column “%s” holds “%s”. %s"), reader->lines.number,
                        columns[column].key, found, advice);
}

static gboolean
is_empty (const Reader *reader, Column column)
{
  return dk_text_length (dk_csv_bare (reader->fields[column])) == 0;
}

static gboolean
read_choice (const Reader *reader, Column column, const DkChoice *choices, int *index,
             GError **error)
{
  if ((*index = find_key (choices, reader->fields[column])) >= 0)
    return TRUE;

  g_autofree char *keys = dk_choices_list (choices);
  g_autofree char *advice = g_strdup_printf (_ ("Write one of: %s."), keys);
  return refuse (reader, column, advice, error);
}

static gboolean
read_whole (const Reader *reader, Column column, gint64 least, gint64 most, double *number,
            GError **error)
{
  if (dk_text_to_number (dk_csv_bare (reader->fields[column]), number) &&
      *number == floor (*number) && *number >= (double) least && *number <= (double) most)
    return TRUE;

  g_autofree char *advice = g_strdup_printf (_ ("Write a whole number from %lld to %lld."),
                                             (long long) least, (long long) most);
  return refuse (reader, column, advice, error);
}

static gboolean
read_tick (const Reader *reader, int *tick, GError **error)
{
  g_autofree char *text = dk_csv_dup (reader->fields[COLUMN_TIME]);
  char *comma = strchr (text, ',');
  double seconds = 0;

  /* A spreadsheet's decimal comma, unless it could as well mark thousands. */
  if (comma != NULL && (strlen (comma + 1) != 3 || *text == '0'))
    *comma = '.';
  if (!dk_text_to_number (dk_text_of_string (text), &seconds) || seconds < 0 ||
      seconds * DK_TICKS_PER_SECOND >= G_MAXINT)
    return refuse (reader, COLUMN_TIME, _ ("Write the seconds since the start, such as 31.5."),
                   error);
  *tick = (int) round (seconds * DK_TICKS_PER_SECOND);
  return TRUE;
}

static gboolean
read_star_upgrade (const Reader *reader, DkTerms *terms, GError **error)
{
  g_autofree char *name = dk_csv_dup (reader->fields[COLUMN_TOWER]);
  double rank = 1;

  if (*name == '\0')
    return refuse (reader, COLUMN_TOWER, _ ("Write the upgrade’s name."), error);
  if (!is_empty (reader, COLUMN_VALUE) &&
      !read_whole (reader, COLUMN_VALUE, 0, DK_MAX_RANKS, &rank, error))
    return FALSE;
  dk_terms_set_rank (terms, name, (int) rank);
  return TRUE;
}

static gboolean
read_setup (const Reader *reader, int row, DkSetup *setup, GError **error)
{
  double number = 0;
  int index = 0;

  if (row == ROW_DIFFICULTY) {
    if (!read_choice (reader, COLUMN_VALUE, values[row], &index, error))
      return FALSE;
    setup->difficulty = index;
  } else if (row == ROW_CHALLENGE) {
    setup->terms.challenge = TRUE;
    return is_empty (reader, COLUMN_VALUE) ||
           read_choice (reader, COLUMN_VALUE, values[row], &setup->terms.challenge, error);
  } else if (row == ROW_GUARDS) {
    if (!read_choice (reader, COLUMN_VALUE, values[row], &index, error))
      return FALSE;
    setup->terms.unguarded = !index;
  } else if (row == ROW_STAR_UPGRADE) {
    return read_star_upgrade (reader, &setup->terms, error);
  } else if (row == ROW_SEED) {
    if (!read_whole (reader, COLUMN_VALUE, 0, G_MAXUINT32, &number, error))
      return FALSE;
    setup->seed = (guint32) number;
  } else {
    if (!read_whole (reader, COLUMN_VALUE, 1, G_MAXINT, &number, error))
      return FALSE;
    setup->first_wave = (int) number - 1;
  }
  return TRUE;
}

static gboolean
read_digest (const Reader *reader, guint64 *digest, GError **error)
{
  g_autofree char *text = dk_csv_dup (reader->fields[COLUMN_VALUE]);

  return (g_ascii_tolower (*text) == 'h' &&
          g_ascii_string_to_unsigned (text + 1, 16, 0, G_MAXUINT64, digest, NULL)) ||
         refuse (reader, COLUMN_VALUE, _ ("Dragonkeep writes this value itself. Remove the row."),
                 error);
}

/* The rows that tie a plan to its rules, and make it a recording. */
static gboolean
read_seal (const Reader *reader, int row, DkPlan *plan, GError **error)
{
  DkCheck check = {0};
  double format = 0;
  int engine = MAX (find_key (editions, reader->fields[COLUMN_VALUE]),
                    find_key (dk_engines, reader->fields[COLUMN_VALUE]));

  if (row == ROW_LEVEL)
    return read_digest (reader, &plan->level, error);
  if (row == ROW_CHECK) {
    if (!read_tick (reader, &check.tick, error) || !read_digest (reader, &check.hash, error))
      return FALSE;
    g_array_append_val (plan->checks, check);
    return TRUE;
  }
  if (row == ROW_FORMAT && !read_whole (reader, COLUMN_VALUE, 1, G_MAXINT, &format, error))
    return FALSE;
  if (row == ROW_ENGINE && engine < 0 &&
      !read_choice (reader, COLUMN_VALUE, dk_engines, &engine, error))
    return FALSE;
  if (row != ROW_FORMAT && engine >= 0)
    plan->engine = engine;
  return (row == ROW_FORMAT ? format <= FORMAT : engine >= 0) ||
         dk_file_error (error, DK_ERROR_NEWER_FORMAT, reader->file_name,
                        _ ("A later version of Dragonkeep recorded this game. Update Dragonkeep to "
                           "replay it."));
}

static gboolean
read_rally_point (const Reader *reader, DkCell *cell, GError **error)
{
  g_autofree char *text = g_strdelimit (dk_csv_dup (reader->fields[COLUMN_VALUE]), ",;", ' ');
  char *middle = NULL, *end = NULL;
  const gint64 x = g_ascii_strtoll (text, &middle, 10), y = g_ascii_strtoll (middle, &end, 10);

  *cell = (DkCell){(int) CLAMP (x, -1, DK_MAX_MAP_SIDE), (int) CLAMP (y, -1, DK_MAX_MAP_SIDE)};
  return (end != middle && *end == '\0') ||
         refuse (reader, COLUMN_VALUE, _ ("Write the rally point’s x and y, such as 12 5."), error);
}

static gboolean
read_command (const Reader *reader, DkCommand *command, GError **error)
{
  const gboolean flies = command->action == DK_ACTION_FLY;
  const gboolean needs_kind = command->action == DK_ACTION_BUILD ||
                              command->action == DK_ACTION_PROMOTE ||
                              command->action == DK_ACTION_CAST;
  const int most = dk_action_is_flight (command->action) ? DK_FLY_FULL : G_MAXINT;
  double x = 0;
  double y = 0;

  if (!read_tick (reader, &command->tick, error))
    return FALSE;
  if (command->action == DK_ACTION_RALLY && !read_rally_point (reader, &command->to, error))
    return FALSE;
  if ((needs_kind || command->action == DK_ACTION_UPGRADE) && !is_empty (reader, COLUMN_TOWER)) {
    g_autofree char *tower = dk_csv_dup (reader->fields[COLUMN_TOWER]);

    command->tower = g_intern_string (tower);
  } else if (needs_kind) {
    return refuse (reader, COLUMN_TOWER,
                   command->action == DK_ACTION_CAST ? _ ("Write the spell to cast.")
                                                     : _ ("Write the kind of tower to build."),
                   error);
  }
  if (has_position (command) && (!read_whole (reader, COLUMN_X, -most, most, &x, error) ||
                                 !read_whole (reader, COLUMN_Y, -most, most, &y, error)))
    return FALSE;
  command->x = (int) x;
  command->y = (int) y;
  return values[command->action] == NULL || (flies && is_empty (reader, COLUMN_VALUE)) ||
         read_choice (reader, COLUMN_VALUE, values[command->action], &command->value, error);
}

static gboolean
read_line (Reader *reader, DkText line, DkPlan *plan, GError **error)
{
  const char start[] = {*line.start, line.start[dk_text_length (line) > 1]};
  DkText field;
  int row = 0;

  for (int column = 0; column < N_COLUMNS; column++)
    reader->fields[column] = dk_text_of_string ("");
  for (int i = 0; i <= MAX_COLUMNS && dk_csv_next_field (&line, reader->separator, &field); i++)
    for (int column = 0; column < N_COLUMNS; column++)
      if (reader->positions[column] == i)
        reader->fields[column] = field;

  /* A spreadsheet's #N/A or #REF! in place of the time is no comment. */
  if (*start == '#' &&
      !(g_ascii_isupper (start[1]) && find_key (actions, reader->fields[COLUMN_ACTION]) >= 0))
    return TRUE;
  if (!read_choice (reader, COLUMN_ACTION, actions, &row, error))
    return FALSE;
  reader->has_format |= row == ROW_FORMAT;
  if (row >= ROW_FORMAT)
    return read_seal (reader, row, plan, error);
  if (row >= ROW_SEED)
    return read_setup (reader, row, &plan->setup, error);

  DkCommand command = {.action = row};
  if (!read_command (reader, &command, error))
    return FALSE;
  dk_plan_add (plan, command);
  return TRUE;
}

/* Learns the columns from @line. Returns whether it is a header; others are the user's notes. */
static gboolean
read_header (Reader *reader, DkText line)
{
  DkText field;
  int used = 0;

  reader->separator = dk_csv_separator (line);
  for (int column = 0; column < N_COLUMNS; column++)
    reader->positions[column] = -1;
  for (int i = 0; i < MAX_COLUMNS && dk_csv_next_field (&line, reader->separator, &field); i++) {
    const int column = find_key (columns, field);

    if (column >= 0 && reader->positions[column] < 0)
      reader->positions[column] = i;
    if (dk_text_length (dk_csv_bare (field)) > 0)
      used = i + 1;
  }
  /* People add rows with a value to a plan whose header has five columns. */
  if (reader->positions[COLUMN_VALUE] < 0)
    reader->positions[COLUMN_VALUE] = used;
  return reader->positions[COLUMN_TIME] >= 0 && reader->positions[COLUMN_ACTION] >= 0;
}

/* Whether @line is a command with the columns in their usual order. */
static gboolean
starts_without_header (Reader *reader, DkText line)
{
  DkText field;
  double time = 0;

  for (int column = 0; column < N_COLUMNS; column++)
    reader->positions[column] = column;
  dk_csv_next_field (&line, reader->separator, &field);
  return dk_text_to_number (dk_csv_bare (field), &time) ||
         (dk_csv_next_field (&line, reader->separator, &field) && find_key (actions, field) >= 0);
}

/* Leaves the reader before the first command. */
static gboolean
find_header (Reader *reader, GError **error)
{
  DkText line;

  for (int n = 0; n < MAX_TITLE_LINES; n++) {
    const DkCsvLines before = reader->lines;

    if (!dk_csv_next_line (&reader->lines, &line))
      break;
    if (read_header (reader, line))
      return TRUE;
    if (reader->separator != 0 && starts_without_header (reader, line)) {
      reader->lines = before;
      return TRUE;
    }
  }
  return dk_file_error (error, DK_ERROR_INVALID, reader->file_name,
                        _ ("A plan starts with the header “%s”."), "time,action,tower,x,y");
}

/* Only its name, the moment when the game saved it, tells one from a plan that someone wrote. */
static gboolean
is_recording_of_format_1 (const Reader *reader)
{
  return !reader->has_format &&
         g_regex_match_simple ("\\d{4}-\\d\\d-\\d\\d_\\d\\d-\\d\\d-\\d\\d\\.\\d{6}\\.csv$",
                               reader->file_name, G_REGEX_RAW, 0);
}

DkPlan *
dk_plan_parse (GBytes *bytes, const char *file_name, GError **error)
{
  Reader reader = {file_name, dk_csv_lines (dk_text_of_bytes (bytes))};
  g_autoptr (DkPlan) plan = dk_plan_new ();
  DkText line;

  if (!dk_text_check_utf8 (reader.lines.rest, file_name, error) || !find_header (&reader, error))
    return NULL;
  while (dk_csv_next_line (&reader.lines, &line))
    if (!read_line (&reader, line, plan, error))
      return NULL;
  plan->setup.terms.unguarded |= is_recording_of_format_1 (&reader);
  dk_plan_sort (plan);
  return g_steal_pointer (&plan);
}

DkPlan *
dk_plan_load (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = dk_file_read (path, MAX_PLAN_BYTES, error);

  return bytes != NULL ? dk_plan_parse (bytes, path, error) : NULL;
}

static void
append_start (GString *out, int tick, int row)
{
  char time[G_ASCII_DTOSTR_BUF_SIZE];

  /* Hundredths of a second are enough to find the tick again. */
  dk_number_to_text (round (tick * 100.0 / DK_TICKS_PER_SECOND) / 100, time);
  g_string_append_printf (out, "%s,%s,", time, actions[row].key);
}

/* Appends the checks before @tick, from *@next on. */
static void
append_checks (GString *out, const DkPlan *plan, int tick, guint *next)
{
  for (; *next < plan->checks->len && g_array_index (plan->checks, DkCheck, *next).tick < tick;
       ++*next) {
    append_start (out, g_array_index (plan->checks, DkCheck, *next).tick, ROW_CHECK);
    g_string_append_printf (out, ",,," DIGEST "\n",
                            g_array_index (plan->checks, DkCheck, *next).hash);
  }
}

static void
append_command (GString *out, const DkCommand *command)
{
  append_start (out, command->tick, command->action);
  if (command->tower != NULL)
    dk_csv_append (out, command->tower);
  if (has_position (command))
    g_string_append_printf (out, ",%d,%d,", command->x, command->y);
  else
    g_string_append (out, ",,,");
  if (command->action == DK_ACTION_GATHER)
    g_string_append (out, switches[command->value != 0].key);
  else if (command->action == DK_ACTION_RALLY)
    g_string_append_printf (out, "%d %d", command->to.x, command->to.y);
  else if (command->action == DK_ACTION_FLY)
    g_string_append (out, attacks[MIN (command->value, DK_ATTACK_CHARGE)].key);
  else if (values[command->action] != NULL)
    g_string_append (out, values[command->action][command->value].key);
  g_string_append_c (out, '\n');
}

static void
append_terms (GString *out, DkTerms terms)
{
  g_auto (GStrv) names = dk_terms_list (terms);

  if (terms.challenge)
    g_string_append (out, "0,challenge,,,,on\n");
  if (terms.unguarded)
    g_string_append (out, "0,guards,,,,off\n");
  for (char **name = names; *name != NULL; name++) {
    append_start (out, 0, ROW_STAR_UPGRADE);
    dk_csv_append (out, *name);
    g_string_append_printf (out, ",,,%d\n", dk_terms_get_rank (terms, *name));
  }
}

char *
dk_plan_to_text (const DkPlan *plan)
{
  GString *out = g_string_new ("time,action,tower,x,y,value\n");
  const DkSetup usual = DK_SETUP_DEFAULT;

  guint check = 0;

  if (dk_plan_is_recording (plan))
    g_string_append_printf (out, "0,format,,,,%d\n0,rules,,,,%s\n0,level,,,," DIGEST "\n", FORMAT,
                            editions[plan->engine].key, plan->level);
  else if (plan->engine != DK_ENGINE_DRAGONKEEP)
    g_string_append_printf (out, "0,rules,,,,%s\n", dk_engines[plan->engine].key);
  if (plan->setup.seed != usual.seed)
    g_string_append_printf (out, "0,seed,,,,%u\n", plan->setup.seed);
  if (plan->setup.difficulty != usual.difficulty)
    g_string_append_printf (out, "0,difficulty,,,,%s\n",
                            dk_difficulties[plan->setup.difficulty].key);
  if (plan->setup.first_wave != usual.first_wave)
    g_string_append_printf (out, "0,wave,,,,%d\n", plan->setup.first_wave + 1);
  append_terms (out, plan->setup.terms);
  for (guint i = 0; i < plan->commands->len; i++) {
    append_checks (out, plan, g_array_index (plan->commands, DkCommand, i).tick, &check);
    append_command (out, &g_array_index (plan->commands, DkCommand, i));
  }
  append_checks (out, plan, G_MAXINT, &check);
  return g_string_free (out, FALSE);
}

static gboolean
is_plan (GBytes *bytes)
{
  g_autoptr (DkPlan) plan = dk_plan_parse (bytes, "", NULL);

  return plan != NULL;
}

gboolean
dk_plan_save (const DkPlan *plan, const char *path, DkLevelStore *source, GError **error)
{
  char *text = dk_plan_to_text (plan);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  return dk_file_check_size (g_bytes_get_size (bytes), MAX_PLAN_BYTES, path, error) &&
         dk_output_save (path, bytes, is_plan, source, error);
}
