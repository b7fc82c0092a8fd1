#include "format/level/map-csv.h"

#include "base/bounds.h"
#include "base/error.h"
#include "format/io/csv.h"

#include "model/way.h"

#include <glib/gi18n.h>

#define MAX_CELL_BYTES (DK_N_FILE_LAYERS * 12)
#define USUAL_CELL_BYTES 12
#define MAX_TITLE_LINES 8
#define MAX_RAGGED_NOTES 20

typedef gint32 Values[DK_N_FILE_LAYERS];

typedef struct {
  gint32 layers[DK_N_FILE_LAYERS][DK_MAX_MAP_SIDE];
  int count;  /* of cells; past the limit in a row that is too long */
  DkText bad; /* the field after those, when reading fails */
  gboolean plain;
} Row;

/* Reads an optional minus and up to nine digits; returns NULL for anything else. */
static inline const char *
scan_plain_int (const char *at, gint32 *value)
{
  const gboolean negative = *at == '-';
  const char *digits = at + negative;
  guint32 sum = 0;

  for (at = digits; (guchar) (*at - '0') < 10; at++)
    sum = sum * 10 + (*at - '0');
  if (at == digits || at - digits > 9)
    return NULL;
  *value = negative ? -(gint32) sum : (gint32) sum;
  return at;
}

/* Whether the @length bytes at @at, a cell and its separator, are those before them again. Only
 * usual lengths count, which take two comparisons of words. */
static inline gboolean
repeats (const char *at, gssize length, const char *end)
{
  return length >= 8 && length <= 16 && end - at >= length && memcmp (at, at - length, 8) == 0 &&
         memcmp (at + length - 8, at - 8, 8) == 0;
}

/* The way nearly every row is written. It relies on a line end after @line to stop at. */
static gboolean
read_plain_row (DkText line, char separator, Row *row)
{
  const char *at = line.start;

  for (int x = 0; x < DK_MAX_MAP_SIDE; x++) {
    const char *start = at;

#pragma GCC unroll 4
    for (int layer = 0; layer < DK_N_FILE_LAYERS; layer++) {
      if ((layer > 0 && *at++ != '\\') ||
          (at = scan_plain_int (at, &row->layers[layer][x])) == NULL)
        return FALSE;
    }
    row->count = x + 1;
    if (at == line.end)
      return TRUE;
    if (*at++ != separator)
      break;

    const gssize length = at - start;
    const int first = x;
    for (; x + 1 < DK_MAX_MAP_SIDE && repeats (at, length, line.end); at += length, x++)
      for (int layer = 0; layer < DK_N_FILE_LAYERS; layer++)
        row->layers[layer][x + 1] = row->layers[layer][first];
  }
  return FALSE;
}

static gboolean
read_cell (DkText field, Values values)
{
  DkText parts = dk_csv_bare (field);

  for (int layer = 0; layer < DK_N_FILE_LAYERS; layer++) {
    DkText part;

    values[layer] = dk_layer_blank (layer);
    if (!dk_csv_next_field (&parts, '\\', &part))
      continue;
    part = dk_text_trim (part);
    if (dk_text_length (part) > 0 && !dk_text_to_int (part, &values[layer]))
      return FALSE;
  }
  return parts.start == NULL || parts.start == parts.end;
}

static gboolean
is_empty (DkText field)
{
  return dk_text_length (dk_csv_bare (field)) == 0;
}

static gboolean
read_any_row (DkText line, char separator, Row *row)
{
  DkText field;

  row->count = 0;
  for (int x = 0; dk_csv_next_field (&line, separator, &field); x++) {
    Values values;

    if (x >= DK_MAX_MAP_SIDE) {
      if (is_empty (field))
        continue;
      row->count = x + 1;
      break;
    }
    if (!read_cell (field, values)) {
      row->count = x;
      row->bad = dk_csv_bare (field);
      return FALSE;
    }
    for (int layer = 0; layer < DK_N_FILE_LAYERS; layer++)
      row->layers[layer][x] = values[layer];
    if (!is_empty (field))
      row->count = x + 1;
  }
  return TRUE;
}

static gboolean
read_row (const DkCsvLines *lines, DkText line, char separator, Row *row)
{
  /* The last line may have no line end, so the plain reader gets a copy with one. */
  g_autofree char *copy = line.end == lines->rest.end ? dk_text_dup (line) : NULL;

  row->plain = read_plain_row (copy != NULL ? (DkText){copy, copy + dk_text_length (line)} : line,
                               separator, row);
  return row->plain || read_any_row (line, separator, row);
}

static gboolean
is_title (DkText line, char separator)
{
  DkText field;
  Values values;

  for (int x = 0; x <= DK_MAX_MAP_SIDE && dk_csv_next_field (&line, separator, &field); x++)
    if (!is_empty (field) && read_cell (field, values))
      return FALSE;
  return TRUE;
}

static gboolean
has_words (DkText line)
{
  for (const char *at = line.start; at < line.end; at++)
    if (g_ascii_isalpha (*at))
      return TRUE;
  return FALSE;
}

/* Goes by the first row that has one, since a title may hold any punctuation. */
static char
find_separator (DkText text)
{
  DkCsvLines lines = dk_csv_lines (text);
  DkText line;

  for (int n = 0; n < DK_MAX_MAP_SIDE + MAX_TITLE_LINES && dk_csv_next_line (&lines, &line); n++) {
    char separator = dk_csv_separator (line);

    if (separator != 0 && !is_title (line, separator) && (n > 0 || !has_words (line)))
      return separator;
  }
  lines = dk_csv_lines (text);
  if (dk_csv_next_line (&lines, &line) && memchr (line.start, '\\', dk_text_length (line)) &&
      dk_csv_separator (line) != 0)
    return dk_csv_separator (line);
  return ',';
}

/* The lines of the grid: those after the title. */
static DkCsvLines
find_grid (DkText text, char separator)
{
  DkCsvLines grid = dk_csv_lines (text);
  DkCsvLines lines = grid;
  DkText line;

  for (int n = 0; n < MAX_TITLE_LINES && dk_csv_next_line (&lines, &line); n++) {
    /* Below the title, a line with a backslash is a mistyped row. */
    if (!is_title (line, separator) || (n > 0 && memchr (line.start, '\\', dk_text_length (line))))
      return grid;
    grid = lines;
  }
  return dk_csv_lines (text);
}

gboolean
dk_map_check_size (int width, int height, const char *file_name, GError **error)
{
  return (width <= DK_MAX_MAP_SIDE && height <= DK_MAX_MAP_SIDE) ||
         dk_file_error (error, DK_ERROR_LIMIT, file_name,
                        _ ("The map is larger than the limit of %dx%d cells."), DK_MAX_MAP_SIDE,
                        DK_MAX_MAP_SIDE);
}

static gboolean
refuse_cell (const Row *row, int line, int y, const char *file_name, GError **error)
{
  g_autofree char *found = dk_text_excerpt (row->bad);

  return dk_file_error (error, DK_ERROR_INVALID, file_name,
                        _ ("Row %d, column %d (cell %d,%d) holds “%s”. A cell is up to four whole "
                           "numbers: terrain\\decoration\\direction\\flag."),
                        line, row->count + 1, row->count, y, found);
}

/* Fills as much of @map as fits, and gives the length of each row. */
static gboolean
read_rows (DkCsvLines lines, DkMap *map, DkMapLayout *layout, int *lengths, const char *file_name,
           GError **error)
{
  g_autofree Row *row = g_new (Row, 1);
  DkText line;

  for (int y = 0; dk_csv_next_line (&lines, &line); y++) {
    if (!read_row (&lines, line, layout->separator, row))
      return refuse_cell (row, lines.number, y, file_name, error);
    if (!dk_map_check_size (row->count, map->height, file_name, error))
      return FALSE;
    lengths[y] = row->count;
    layout->width = MAX (layout->width, row->count);
    layout->plain &= row->plain && row->count == map->width && lines.number == y + 1 &&
                     (line.end == lines.rest.end || *line.end == '\n');
    for (int layer = 0; layer < DK_N_FILE_LAYERS; layer++)
      memcpy (dk_map_edit (map, layer) + y * map->width, row->layers[layer],
              MIN (row->count, map->width) * sizeof (gint32));
  }
  layout->plain &= dk_text_length (lines.rest) == 0;
  return TRUE;
}

static void
note_ragged_rows (const DkMap *map, const int *lengths, GPtrArray *notes)
{
  for (int y = 0, noted = 0; y < map->height && noted < MAX_RAGGED_NOTES; y++) {
    if (lengths[y] == map->width)
      continue;
    noted++;
    dk_problems_add (notes, DK_PROBLEM_RAGGED_ROW, DK_FILE_MAP,
                     _ ("This row has only %d of the map’s %d cells, so it was padded with default "
                        "ones. Fill it in, or shorten the longest row."),
                     lengths[y], map->width)
        ->cell = (DkCell){lengths[y], y};
  }
}

static DkMap *
read_map (DkText text, const char *file_name, DkMapLayout *layout, GPtrArray *notes, GError **error)
{
  const DkCsvLines grid = find_grid (text, layout->separator);
  g_autofree Row *first = g_new0 (Row, 1);
  DkCsvLines lines = grid;
  int lengths[DK_MAX_MAP_SIDE];
  int height = 0;
  DkText line;

  if (!dk_text_check_utf8 ((DkText){text.start, grid.rest.start}, file_name, error))
    return NULL;
  for (; height <= DK_MAX_MAP_SIDE && dk_csv_next_line (&lines, &line); height++)
    if (height == 0)
      read_row (&lines, line, layout->separator, first);
  if (height == 0) {
    dk_file_error (error, DK_ERROR_INVALID, file_name, _ ("The file has no cells."));
    return NULL;
  }
  if (!dk_map_check_size (first->count, height, file_name, error))
    return NULL;

  /* The first row gives the width, unless a later one is longer and takes a second round. */
  layout->width = MAX (first->count, 1);
  layout->plain = layout->separator == ',' && grid.rest.start == text.start;
  for (;;) {
    g_autoptr (DkMap) map = dk_map_new (layout->width, height);

    if (!read_rows (grid, map, layout, lengths, file_name, error))
      return NULL;
    if (layout->width > map->width)
      continue;
    if (notes != NULL)
      note_ragged_rows (map, lengths, notes);
    return g_steal_pointer (&map);
  }
}

DkMap *
dk_map_csv_read (GBytes *bytes, const char *file_name, DkMapLayout *layout, GPtrArray *notes,
                 GError **error)
{
  const DkText text = dk_text_of_bytes (bytes);
  DkMapLayout found = {.separator = find_separator (text)};
  g_autoptr (GError) failure = NULL;
  DkMap *map = read_map (text, file_name, &found, notes, &failure);

  /* Cells that read well are UTF-8, so only a failure calls for the pass that checks. */
  if (map == NULL &&
      (failure->code == DK_ERROR_LIMIT || dk_text_check_utf8 (text, file_name, error)))
    g_propagate_error (error, g_steal_pointer (&failure));
  if (layout != NULL)
    *layout = found;
  return map;
}

/* Appends the cells of row @y from column @from up to @to, with separators between them. */
static void
append_cells (GString *out, const DkMap *map, int y, int from, int to, char separator)
{
  const gsize start = out->len;
  char *at = g_string_set_size (out, start + (to - from) * MAX_CELL_BYTES)->str + start;

  for (int index = y * map->width + from; index < y * map->width + to; index++) {
    for (int layer = 0; layer < DK_N_FILE_LAYERS; layer++) {
      at = dk_int_print (at, map->layers[layer][index]);
      *at++ = layer < DK_N_FILE_LAYERS - 1 ? '\\' : separator;
    }
  }
  g_string_truncate (out, at - 1 - out->str);
}

static gboolean
row_is_unchanged (const Row *row, const DkMap *map, int y)
{
  for (int layer = 0; layer < DK_N_FILE_LAYERS; layer++) {
    const gint32 *cells = map->layers[layer] + y * map->width;

    if (memcmp (cells, row->layers[layer], row->count * sizeof (gint32)) != 0)
      return FALSE;
    for (int x = row->count; x < map->width; x++)
      if (cells[x] != dk_layer_blank (layer))
        return FALSE;
  }
  return TRUE;
}

/* Appends row @y in full, with @line's own text for the cells that it has right. */
static void
append_changed_row (GString *out, const DkMap *map, int y, DkText line, const Row *row,
                    char separator)
{
  for (int x = 0; x < map->width; x++) {
    DkText field;
    gboolean keep = dk_csv_next_field (&line, separator, &field) && !is_empty (field);

    for (int layer = 0; keep && layer < DK_N_FILE_LAYERS; layer++)
      keep = row->layers[layer][x] == dk_map_get (map, layer, (DkCell){x, y});
    if (x > 0)
      g_string_append_c (out, separator);
    if (keep)
      dk_text_append (out, field);
    else
      append_cells (out, map, y, x, x + 1, separator);
  }
  /* A spreadsheet's empty trailing columns. */
  if (line.start != NULL && row->count <= map->width)
    dk_text_append (out, (DkText){line.start - 1, line.end});
}

static GBytes *
rewrite (const DkMap *map, GBytes *source, const DkMapLayout *layout)
{
  const DkText text = dk_text_of_bytes (source);
  DkCsvLines lines = find_grid (text, layout->separator);
  g_autoptr (GString) out = g_string_new (NULL);
  g_autofree Row *row = g_new (Row, 1);
  const char *copied = text.start; /* @source is in @out up to here */
  const char *last_end = text.start;
  DkText line;
  int y = 0;

  for (; dk_csv_next_line (&lines, &line); y++, last_end = line.end) {
    if (y >= map->height) {
      dk_text_append (out, (DkText){copied, last_end});
      copied = line.end;
      continue;
    }
    read_row (&lines, line, layout->separator, row);
    if (map->width == layout->width && row_is_unchanged (row, map, y))
      continue;
    dk_text_append (out, (DkText){copied, line.start});
    append_changed_row (out, map, y, line, row, layout->separator);
    copied = line.end;
  }
  if (copied == text.start && y == map->height)
    return g_bytes_ref (source);

  dk_text_append (out, (DkText){copied, last_end});
  for (; y < map->height; y++) {
    g_string_append (out, lines.line_end);
    append_cells (out, map, y, 0, map->width, layout->separator);
  }
  dk_text_append (out, (DkText){last_end, text.end});
  return g_string_free_to_bytes (g_steal_pointer (&out));
}

/* The separator is told from the rows, so with the last of them gone a title can read as one. */
static gboolean
still_reads_as (GBytes *bytes, const DkMap *map, const DkMapLayout *layout)
{
  if (find_separator (dk_text_of_bytes (bytes)) == layout->separator)
    return TRUE;

  g_autoptr (DkMap) read = dk_map_csv_read (bytes, "", NULL, NULL, NULL);
  gboolean same = read != NULL && read->width == map->width && read->height == map->height;
  for (int layer = 0; same && layer < DK_N_FILE_LAYERS; layer++)
    same = memcmp (read->layers[layer], map->layers[layer],
                   map->width * map->height * sizeof (gint32)) == 0;
  return same;
}

GBytes *
dk_map_csv_write (const DkMap *detailed, GBytes *source, const DkMapLayout *layout)
{
  g_autoptr (DkMap) map = dk_map_copy_bare (detailed);
  g_autoptr (GBytes) kept = source != NULL ? rewrite (map, source, layout) : NULL;

  if (kept != NULL && still_reads_as (kept, map, layout))
    return g_steal_pointer (&kept);

  GString *out = g_string_sized_new ((gsize) map->width * map->height * USUAL_CELL_BYTES);
  for (int y = 0; y < map->height; y++) {
    append_cells (out, map, y, 0, map->width, ',');
    g_string_append_c (out, '\n');
  }
  return g_string_free_to_bytes (out);
}
