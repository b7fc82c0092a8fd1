/* Lines and fields of a CSV file as spreadsheets and people write it. Nothing is copied. */
#pragma once

#include "format/io/text.h"

typedef struct {
  DkText rest;
  const char *line_end; /* the file's own */
  int number;           /* of the line read last, from 1 */
} DkCsvLines;

DkCsvLines dk_csv_lines (DkText text);

/* Reads the next line, without its line end, that has more than spaces, quotes and separators. */
gboolean dk_csv_next_line (DkCsvLines *lines, DkText *line);

/* The separator that @line has outside quotes: ';' before ',' before a tab. 0 if it has none. */
char dk_csv_separator (DkText line);

/* Takes the next field, as it is written, off @line, whose start is NULL after the last one. */
gboolean dk_csv_next_field (DkText *line, char separator, DkText *field);

/* @field without its spaces and outer quotes. */
DkText dk_csv_bare (DkText field);

/* The text that @field stands for. */
char *dk_csv_dup (DkText field);

/* Appends @text as a field that reads back the same. Text that would not, or that a spreadsheet
 * would take for a formula, is written as an apostrophe and the text with URI escapes. */
void dk_csv_append (GString *out, const char *text);
