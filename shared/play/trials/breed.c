#include "play/trials/breed.h"

#include <math.h>

/* The standard deviation of a trait's logarithm, at first and at last. */
#define FIRST_SCATTER 0.7
#define LAST_SCATTER 0.4
/* The progress from which steps are kept, and the share of them that is kept in the end. */
#define KEEP_FROM 0.4
#define MOST_KEPT 0.7
#define CHILDREN_A_PARENT 4

/* Nearly log-normal. Unlike exp(), this and sqrt() round alike on every machine. */
static double
random_factor (double scatter, DkRandom *random)
{
  double sum = -1.5;

  for (int i = 0; i < 3; i++)
    sum += dk_random_unit (random);

  const double root = (2 + scatter * sum) / (2 - scatter * sum);
  return root * root;
}

DkTrial *
dk_breed_child (const DkTrial *trial, const DkStyle *mean, double progress, DkRandom *random)
{
  const double scatter = FIRST_SCATTER + (LAST_SCATTER - FIRST_SCATTER) * progress;
  const double kept = MOST_KEPT * MAX (0, progress - KEEP_FROM) / (1 - KEEP_FROM);
  const guint same = (guint) (kept * trial->steps->len);
  DkTrial *child = dk_trial_branch (trial, same);

  g_array_set_size (child->steps, same);
  for (DkTrait trait = 0; trait < DK_N_TRAITS; trait++)
    dk_style_set (&child->style, trait, mean->traits[trait] * random_factor (scatter, random));
  return child;
}

static int
better_first (gconstpointer a, gconstpointer b)
{
  const double one = (*(DkTrial *const *) a)->score, other = (*(DkTrial *const *) b)->score;

  return (one < other) - (one > other);
}

/* A geometric mean, in which each parent weighs half as much as the one before. */
DkStyle
dk_breed_mean (GPtrArray *generation)
{
  DkTrial **ranked = (DkTrial **) generation->pdata;
  guint parent = (generation->len - 1) / CHILDREN_A_PARENT;

  g_ptr_array_sort (generation, better_first);

  DkStyle mean = ranked[parent]->style;
  while (parent-- > 0)
    for (DkTrait trait = 0; trait < DK_N_TRAITS; trait++)
      mean.traits[trait] = sqrt (mean.traits[trait] * ranked[parent]->style.traits[trait]);
  return mean;
}
