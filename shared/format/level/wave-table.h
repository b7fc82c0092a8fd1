/* Waves as a spreadsheet table in CSV, with a row for each group. */
#pragma once

#include "format/level/output.h"

/* See dk_output_save () for @source. */
gboolean dk_wave_table_save (const DkWaves *waves, const char *path, DkLevelStore *source,
                             GError **error);

/* A wave that the table has just as in @present is taken from there, with its unknown keys. */
DkWaves *dk_wave_table_load (const char *path, const DkWaves *present, GError **error);
