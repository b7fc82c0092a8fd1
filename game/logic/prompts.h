/* A level's prompts: shown one at a time, each from its wave on, until the player has done what it
 * asks. One whose role the computer plays is passed over. */
#pragma once

#include "logic/session.h"

typedef struct {
  const char *text; /* translated; NULL when none is due */
  DkPromptGoal goal;
} DkPrompt;

typedef struct {
  guint current;
  double shown_for;
  gboolean reached[DK_PROMPT_COLLECT + 1]; /* by DkPromptGoal */
  const char *interjection; /* of an event; it goes before the others while it has time left */
  double time_left;
} DkPrompts;

/* Shows the text of @deed, if it is a prompt. */
void dk_prompts_interject (DkPrompts *prompts, const DkDeed *deed);

/* Reads the session's events, and lets @seconds pass. @flying: the Dragon is being steered. */
void dk_prompts_update (DkPrompts *prompts, const DkSession *session, double seconds,
                        gboolean flying);

DkPrompt dk_prompts_get (const DkPrompts *prompts, const DkSession *session);

/* Passes over those of the waves that lie behind a game that is resumed or starts late. */
void dk_prompts_skip_past (DkPrompts *prompts, const DkSession *session);
