/* Maps as text, one letter a cell and a space after each row. Of a cell it shows the first of:
 * H or a digit for a flag, ^ v < > for an arrow, + U o F for a crossing, a tunnel, open ground and
 * a fork (read as right and down), x for no-build, P for a pad, T for a tree, = for any other
 * decoration, # for road, ~ for water, . for grass, and ? for any other terrain. */
#pragma once

#include "core/painter.h"
#include "support/support.h"

#define DK_SKETCH_TREE 230

char *dk_sketch (DkDocument *document);

/* A level with no waves. Flags and arrows lie on road, and a spawn point's arrow is to the right.
 */
DkLevel *dk_sketch_level (const char *sketch);

/* Such a level with one wave of one enemy, saved as the scratch folder @name. Returns its path. */
char *dk_sketch_save (const char *sketch, const char *name);

#define DK_ASSERT_SKETCH(document, expected)                                                       \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *sketched = dk_sketch (document);                                              \
    g_assert_cmpstr (sketched, ==, expected);                                                      \
  }                                                                                                \
  G_STMT_END
