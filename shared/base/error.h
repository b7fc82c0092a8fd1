/* The one error domain of Dragonkeep's own failures. Messages are whole, translated sentences
 * that name the file and the place, so callers show them as they are. */
#pragma once

#include <glib.h>

#define DK_ERROR (dk_error_quark ())

typedef enum {
  DK_ERROR_INVALID,        /* a file or value that cannot be read */
  DK_ERROR_LIMIT,          /* input past a stated limit */
  DK_ERROR_NOT_FOUND,      /* no level, campaign or kind of that name */
  DK_ERROR_EXISTS,         /* the destination already holds a level */
  DK_ERROR_AMBIGUOUS,      /* several files could be the level's; the user has to pick */
  DK_ERROR_SEVERAL_LEVELS, /* in a game's folder; see dk_game_list_levels () */
  DK_ERROR_CHANGED,        /* the files changed on disk since they were read */
  DK_ERROR_NEWER_FORMAT,   /* written by a later release; left untouched */
  DK_ERROR_UNPLAYABLE,     /* the level reads well but has errors */
  DK_ERROR_TOO_FEW, /* it cannot be tuned without far more enemies; the user has to allow them */
} DkErrorCode;

GQuark dk_error_quark (void);

/* Whether @error, which may be NULL, says that someone else's file is in the way of a write. */
static inline gboolean
dk_error_is_conflict (const GError *error)
{
  return g_error_matches (error, DK_ERROR, DK_ERROR_CHANGED) ||
         g_error_matches (error, DK_ERROR, DK_ERROR_EXISTS);
}
