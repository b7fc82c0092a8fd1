#include "format/level/wave-table.h"

#include "base/bounds.h"
#include "base/error.h"
#include "format/io/csv.h"
#include "format/io/disk.h"
#include "format/level/waves-json.h"
#include "model/blocks.h"

#include <glib/gi18n.h>
#include <math.h>

/* Without it a spreadsheet program on Windows does not take the file for UTF-8. */
#define BOM "\xef\xbb\xbf"
#define HEADER "wave,delay,start,reward,health,tune_wave,enemy,point,count,at,every,branch,tune"
#define MAX_COLUMNS 64
#define MAX_TITLE_LINES 8
#define A_DAY 86400

enum {
  WAVE,
  DELAY,
  START,
  REWARD,
  HEALTH,
  TUNE_WAVE,
  ENEMY,
  POINT,
  COUNT,
  AT,
  EVERY,
  BRANCH,
  TUNE,
  N_COLUMNS
};

static const DkChoice starts[] = {{"cleared"}, {"timed"}, {NULL}},
                      locks[] = {{"free"}, {"locked"}, {NULL}};

static void
append_number (GString *out, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  dk_number_to_text (number, text);
  g_string_append_printf (out, "%s,", text);
}

static void
append_wave (GString *out, const DkWave *wave, guint index)
{
  g_autoptr (DkBlocks) blocks = dk_blocks_new (wave);

  g_string_append_printf (out, "%u,", index + 1);
  append_number (out, wave->interval);
  g_string_append_printf (out, "%s,", starts[wave->timed != 0].key);
  append_number (out, wave->rewards);
  append_number (out, wave->hp_scale);
  g_string_append_printf (out, "%s,%s", wave->locked ? locks[TRUE].key : "",
                          blocks->blocks->len == 0 ? ",,,,,,\n" : "");
  for (guint i = 0; i < blocks->blocks->len; i++) {
    const DkBlock *block = dk_blocks_get (blocks, i);

    if (i > 0)
      g_string_append_printf (out, "%u,,,,,,", index + 1);
    dk_csv_append (out, block->enemy);
    g_string_append_printf (out, ",%d,%d,", block->point, block->count);
    append_number (out, (double) block->start / DK_SECOND);
    append_number (out, (double) block->gap / DK_SECOND);
    g_string_append_printf (out, "%s,%s\n",
                            block->branch != 0 ? dk_directions[block->branch].key : "",
                            block->locked ? locks[TRUE].key : "");
  }
}

typedef struct {
  const char *path;
  DkCsvLines lines;
  char separator;
  int columns[MAX_COLUMNS]; /* which of ours each of the file's is, or -1 */
  GStrv names;
  char *cells[N_COLUMNS]; /* of the row; NULL where empty */
} Reader;

static void
clear_row (Reader *reader)
{
  for (int i = 0; i < N_COLUMNS; i++)
    g_clear_pointer (&reader->cells[i], g_free);
}

static void
reader_clear (Reader *reader)
{
  clear_row (reader);
  g_strfreev (reader->names);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, reader_clear)

static gboolean
read_header (Reader *reader, DkText line)
{
  DkText field;
  guint seen = 0;

  reader->separator = dk_csv_separator (line);
  for (int i = 0; i < MAX_COLUMNS; i++) {
    g_autofree char *name =
        dk_csv_next_field (&line, reader->separator, &field) ? dk_csv_dup (field) : g_strdup ("");

    reader->columns[i] = -1;
    for (int column = 0; column < N_COLUMNS; column++)
      if (dk_name_equal (DK_SCOPE_PLAIN, name, reader->names[column]) && !(seen & 1U << column)) {
        reader->columns[i] = column;
        seen |= 1U << column;
      }
  }
  return (seen & 1U << WAVE) && (seen & 1U << ENEMY);
}

static gboolean
find_header (Reader *reader)
{
  DkText line;

  reader->names = g_strsplit (HEADER, ",", -1);
  for (int n = 0; n < MAX_TITLE_LINES && dk_csv_next_line (&reader->lines, &line); n++)
    if (read_header (reader, line))
      return TRUE;
  return FALSE;
}

static gboolean
is_table (GBytes *bytes)
{
  g_auto (Reader) reader = {.lines = dk_csv_lines (dk_text_of_bytes (bytes))};

  return find_header (&reader);
}

gboolean
dk_wave_table_save (const DkWaves *waves, const char *path, DkLevelStore *source, GError **error)
{
  GString *out = g_string_new (BOM HEADER "\n");

  for (guint w = 0; w < waves->len; w++)
    append_wave (out, dk_waves_get (waves, w), w);

  g_autoptr (GBytes) bytes = g_string_free_to_bytes (out);
  return dk_output_save (path, bytes, is_table, source, error);
}

static void
read_row (Reader *reader, DkText line)
{
  DkText field;

  clear_row (reader);
  for (int i = 0; i < MAX_COLUMNS && dk_csv_next_field (&line, reader->separator, &field); i++)
    if (reader->columns[i] >= 0 && dk_text_length (dk_csv_bare (field)) > 0)
      reader->cells[reader->columns[i]] = dk_csv_dup (field);
}

static gboolean
refuse (const Reader *reader, int column, const char *wanted, GError **error)
{
  g_autofree char *found = dk_text_excerpt (dk_text_of_string (reader->cells[column]));

  return dk_file_error (error, DK_ERROR_INVALID, reader->path,
                        _ ("Line %d: “%s” takes %s, not “%s”."), reader->lines.number,
                        reader->names[column], wanted, found);
}

/* Each leaves the value as it is for an empty cell. */

static gboolean
read_number (const Reader *reader, int column, double least, double most, double *value,
             GError **error)
{
  const gboolean whole = column == WAVE || column == POINT || column == COUNT;

  if (reader->cells[column] == NULL)
    return TRUE;

  g_autofree char *text = g_strdup (reader->cells[column]);
  /* A spreadsheet that writes decimal commas separates with semicolons. */
  if (reader->separator == ';')
    g_strdelimit (text, ",", '.');
  if (dk_text_to_number (dk_text_of_string (text), value) && *value >= least && *value <= most &&
      (!whole || *value == floor (*value)))
    return TRUE;

  g_autofree char *wanted = g_strdup_printf (whole ? _ ("a whole number from %.10g to %.10g")
                                                   : _ ("a number from %.10g to %.10g"),
                                             least, most);
  return refuse (reader, column, wanted, error);
}

static gboolean
read_choice (const Reader *reader, int column, const DkChoice *choices, int *value, GError **error)
{
  g_autofree char *keys = dk_choices_list (choices);

  return reader->cells[column] == NULL ||
         (*value = dk_choice_find (choices, reader->cells[column])) >= 0 ||
         refuse (reader, column, keys, error);
}

static gboolean
read_wave (const Reader *reader, DkWave *wave, GError **error)
{
  return read_number (reader, DELAY, 0, G_MAXINT, &wave->interval, error) &&
         read_choice (reader, START, starts, &wave->timed, error) &&
         read_number (reader, REWARD, 0, G_MAXINT, &wave->rewards, error) &&
         read_number (reader, HEALTH, 1e-6, G_MAXINT, &wave->hp_scale, error) &&
         read_choice (reader, TUNE_WAVE, locks, &wave->locked, error);
}

/* @room is how many more enemies the level may have. */
static gboolean
read_group (const Reader *reader, DkBlocks *blocks, int *room, GError **error)
{
  double point = 1, count = 1, at = (double) dk_blocks_end (blocks) / DK_SECOND + 1, every = 1;
  int branch = 0, locked = FALSE;

  if (reader->cells[ENEMY] == NULL)
    return reader->cells[COUNT] == NULL ||
           dk_file_error (error, DK_ERROR_INVALID, reader->path,
                          _ ("Line %d has a count but no enemy."), reader->lines.number);
  if (!read_number (reader, POINT, 1, G_MAXINT, &point, error) ||
      !read_number (reader, COUNT, 0, DK_MAX_ENEMIES, &count, error) ||
      !read_number (reader, AT, 0, 100 * A_DAY, &at, error) ||
      !read_number (reader, EVERY, 0, A_DAY, &every, error) ||
      !read_choice (reader, BRANCH, dk_directions, &branch, error) ||
      !read_choice (reader, TUNE, locks, &locked, error))
    return FALSE;
  *room -= (int) count;
  if (!dk_waves_check_count (DK_MAX_ENEMIES - *room, reader->path, error))
    return FALSE;

  const DkBlock block = {(int) point,
                         g_intern_string (reader->cells[ENEMY]),
                         dk_time_from_seconds (at),
                         dk_time_from_seconds (every),
                         (int) count,
                         .source = -1,
                         .branch = branch,
                         .locked = locked};
  g_array_append_val (blocks->blocks, block);
  return TRUE;
}

static void
keep_if_same (DkWaves *waves, guint index, const DkWaves *present)
{
  g_autoptr (GString) was = g_string_new (NULL);
  g_autoptr (GString) is = g_string_new (NULL);

  if (index >= present->len)
    return;
  append_wave (was, dk_waves_get (present, index), index);
  append_wave (is, dk_waves_get (waves, index), index);
  dk_waves_get (waves, index)->origin = dk_waves_get (present, index)->origin;
  if (g_string_equal (was, is))
    dk_waves_insert (g_array_remove_index (waves, index), (int) index,
                     dk_waves_get (present, index));
}

DkWaves *
dk_wave_table_load (const char *path, const DkWaves *present, GError **error)
{
  g_autoptr (GBytes) bytes = dk_file_read (path, DK_MAX_JSON_BYTES, error);
  g_autoptr (GPtrArray) groups = g_ptr_array_new_with_free_func ((GDestroyNotify) dk_blocks_free);
  g_autoptr (DkWaves) waves = dk_waves_new ();
  double number = 1;
  int room = DK_MAX_ENEMIES;

  if (bytes == NULL)
    return NULL;

  g_auto (Reader) reader = {path, dk_csv_lines (dk_text_of_bytes (bytes))};
  if (!dk_text_check_utf8 (reader.lines.rest, path, error))
    return NULL;
  if (!find_header (&reader)) {
    dk_file_error (
        error, DK_ERROR_INVALID, path,
        _ ("A line at the top must name the columns, with “wave” and “enemy” among them."));
    return NULL;
  }
  for (DkText line; dk_csv_next_line (&reader.lines, &line);) {
    read_row (&reader, line);
    if (!read_number (&reader, WAVE, 1, DK_MAX_ENEMIES, &number, error))
      return NULL;
    while (waves->len < number) {
      dk_waves_insert (waves, -1, NULL);
      g_ptr_array_add (groups, dk_blocks_new (NULL));
    }
    if (!read_wave (&reader, dk_waves_get (waves, (guint) number - 1), error) ||
        !read_group (&reader, groups->pdata[(guint) number - 1], &room, error))
      return NULL;
  }
  for (guint w = 0; w < waves->len; w++) {
    dk_blocks_write (groups->pdata[w], dk_waves_get (waves, w));
    keep_if_same (waves, w, present);
  }
  return g_steal_pointer (&waves);
}
