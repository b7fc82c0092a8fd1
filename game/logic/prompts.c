#include "logic/prompts.h"

#include "base/paths.h"

#define READ_SECONDS 9
/* Even one that is already met stays long enough to be read. */
#define MIN_SECONDS 2.5
/* One that is ignored makes way for the next. */
#define MAX_SECONDS 30

static gboolean
get_due (const DkPrompts *prompts, const DkSession *session, DkPromptGoal *goal, const char **text)
{
  GVariant *all = session->rules->level.prompts;
  const char *key;
  int wave;

  if (session->replay != NULL || prompts->current >= g_variant_n_children (all))
    return FALSE;
  g_variant_get_child (all, prompts->current, "(i&s&s)", &wave, &key, text);
  *goal = MAX (dk_choice_find (dk_prompt_goals, key), DK_PROMPT_READ);
  /* Waves are numbered from 1 here, and a wave's prompts start in the lull before it. */
  return wave <= MAX (session->status->waves_started, session->status->waves_cleared + 1);
}

static DkPromptGoal
goal_of (DkEventType type)
{
  switch (type) {
  case DK_EVENT_TOWER_BUILT:
    return DK_PROMPT_BUILD;
  case DK_EVENT_TOWERS_UPGRADED:
  case DK_EVENT_DRAGON_UPGRADED:
    return DK_PROMPT_UPGRADE;
  case DK_EVENT_LIGHTNING:
    return DK_PROMPT_LIGHTNING;
  case DK_EVENT_FIRE:
    return DK_PROMPT_FIRE;
  case DK_EVENT_COLLECTED:
    return DK_PROMPT_COLLECT;
  default:
    return DK_PROMPT_READ;
  }
}

static DkRole
role_of (DkPromptGoal goal, const DkSession *session)
{
  return goal <= DK_PROMPT_UPGRADE || (goal == DK_PROMPT_COLLECT && dk_session_is_garden (session))
             ? DK_ROLE_GUARDIAN
             : DK_ROLE_DRAGON;
}

static gboolean
is_past (const DkPrompts *prompts, const DkSession *session)
{
  int wave;

  g_variant_get_child (session->rules->level.prompts, prompts->current, "(i&s&s)", &wave, NULL,
                       NULL);
  return MAX (wave, 1) <= session->status->waves_cleared;
}

void
dk_prompts_interject (DkPrompts *prompts, const DkDeed *deed)
{
  if (deed->action != DK_DEED_PROMPT)
    return;
  prompts->interjection = deed->text;
  prompts->time_left = READ_SECONDS;
}

void
dk_prompts_update (DkPrompts *prompts, const DkSession *session, double seconds, gboolean flying)
{
  DkPromptGoal goal;
  const char *text;

  for (guint i = 0; i < session->events->len; i++)
    prompts->reached[goal_of (g_array_index (session->events, DkEvent, i).type)] = TRUE;
  prompts->reached[DK_PROMPT_FLY] |= flying;
  prompts->time_left -= seconds;
  if (prompts->time_left > 0 || !get_due (prompts, session, &goal, &text))
    return;

  prompts->shown_for += seconds;
  double stays = goal == DK_PROMPT_READ                                        ? READ_SECONDS
                 : !dk_session_person_plays (session, role_of (goal, session)) ? 0
                 : prompts->reached[goal]                                      ? MIN_SECONDS
                                                                               : MAX_SECONDS;
  if (prompts->shown_for >= (is_past (prompts, session) ? MIN (stays, MIN_SECONDS) : stays))
    *prompts = (DkPrompts){.current = prompts->current + 1};
}

DkPrompt
dk_prompts_get (const DkPrompts *prompts, const DkSession *session)
{
  DkPromptGoal goal;
  const char *text;

  if (prompts->time_left > 0)
    return (DkPrompt){dk_translate_content (prompts->interjection), DK_PROMPT_READ};
  if (!get_due (prompts, session, &goal, &text))
    return (DkPrompt){0};
  return (DkPrompt){dk_translate_content (text), goal};
}

void
dk_prompts_skip_past (DkPrompts *prompts, const DkSession *session)
{
  while (prompts->current < g_variant_n_children (session->rules->level.prompts) &&
         is_past (prompts, session))
    prompts->current++;
}
