/* A survey: what the computer Guardian needs to know about a board, worked out once.
 * It is immutable, and shared by all the games of a search. */
#pragma once

#include "play/players/maze.h"
#include "play/players/worth.h"

/* Of each kind's free sites, only this many of the busiest are weighed for a purchase. */
#define DK_SITES_WEIGHED 250

typedef struct {
  int node;
  float length; /* in tiles */
} DkStretch;

typedef struct {
  DkCell cell;
  int first, count; /* its stretches: the parts of the routes in range */
  float length;     /* of them all */
  float traffic;    /* the same, weighted by the enemies that pass */
} DkSurveySite;

typedef struct {
  int kind;
  GArray *sites; /* of DkSurveySite, most traffic first */
} DkSurveyKind;

typedef struct {
  DkBoard *board;
  DkMaze *maze; /* without open ground it is empty, and its flow is the board's */
  /* How many nodes of that flow are weighed: all, but for long routes' parts beyond the furthest
   * site. */
  int n_near;
  int *entries; /* by route: its first node among those */
  int n_routes;
  DkSurveyKind *kinds; /* those that can be built somewhere */
  int n_kinds;
  GArray *stretches;
  DkWorths *worths;
  gboolean has_chores; /* sun to gather, or spells to cast */
  int cheapest;        /* no first purchase costs less */
  double effort;       /* of choosing one, in the unit of DkTrial's work */
} DkSurvey;

DkSurvey *dk_survey_new (const DkBoard *board);
/* For a survey that is not shared yet: its players get only the kind at @index of `kinds`. */
void dk_survey_keep_only (DkSurvey *survey, int index);
void dk_survey_free (DkSurvey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkSurvey, dk_survey_free)

static inline const DkSurveySite *
dk_survey_site (const DkSurveyKind *kind, guint index)
{
  return &g_array_index (kind->sites, DkSurveySite, index);
}
