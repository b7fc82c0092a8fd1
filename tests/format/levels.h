/* What the tests of the file formats share: small levels on disk, and ways to compare them.
 * Names are relative to the running test's scratch folder. */
#pragma once

#include "base/error.h"
#include "base/random.h"
#include "format/level/level-store.h"
#include "support/support.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Whether Tiled's own programs are there to compare with. */
#ifdef G_OS_UNIX
#define HAS_TILED TRUE
#else
#define HAS_TILED FALSE
#endif

/* The rows of a map of 3x2 cells with one route, and waves for it. */
#define ROW_0 "3\\-1\\4\\1,3\\-1\\4\\-1,3\\-1\\0\\0"
#define ROW_1 "0\\230\\0\\-1,26\\-1\\0\\-1,8\\-1\\0\\-1"
#define SMALL_MAP ROW_0 "\n" ROW_1 "\n"
#define SMALL_WAVES                                                                                \
  "[{'interval': 3, 'rewards': 100, 'spawn_list': ["                                               \
  "{'interval': 0.1, 'point': 1, 'enemy': 'Slim'},"                                                \
  " {'interval': 2, 'point': 2, 'enemy': 'KingSlim'}]}]"

/* @text with double quotes for its single ones. All text that these functions take goes through
 * it, so that JSON can be written without backslashes. */
char *quoted (const char *text);
GBytes *bytes_of (const char *text);

void put (const char *name, const char *text);
/* Writes those of the three files that are not NULL. */
void put_level (const char *folder, const char *map, const char *waves, const char *config);
/* A symbolic link. On Windows, where those take a privilege, a hard link to a file. */
void put_link (const char *name, const char *target);
/* A PNG of tiles that each have the colour tile_colour (@first + id), on black. */
void put_tileset (const char *name, int columns, int rows, int size, int margin, int spacing,
                  int first);
guint32 tile_colour (int id);

char *get (const char *name);
gboolean exists (const char *name);
void assert_file (const char *name, const char *text);
void assert_file_has (const char *name, const char *part);
/* @part lies in the message of @error, which has @code. Clears @error. */
void assert_error (GError **error, DkErrorCode code, const char *part);
/* Opening @name fails in that way. */
void assert_refused (const char *name, DkErrorCode code, const char *part);
/* The corners of @level's tile @id have the colour @rgb. */
void assert_tile (const DkLevel *level, int id, guint32 rgb);
void assert_corners (const DkLevel *level, int id, guint32 top_left, guint32 bottom_right);

DkLevel *open_level (const char *name, DkLevelStore **store);
void save (DkLevelStore *store, const DkLevel *level);
void save_as (const DkLevel *level, DkLevelStore *origin, const char *name);

void set_number (DkLevel *level, DkSection section, const char *kind, const char *key,
                 double value);
int count_problems (const GPtrArray *problems, DkProblemCode code);

/* Kinds may be spelled in other ways. */
gboolean same_waves (const DkWaves *a, const DkWaves *b);
void assert_same_level (const DkLevel *a, const DkLevel *b);

/* Makes one random change to the map, the waves or the rules. */
void change_at_random (DkLevel *level, DkRandom *random);
