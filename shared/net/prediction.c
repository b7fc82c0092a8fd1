#include "net/prediction.h"

#include "base/digest.h"

/* An event that was told and has not been foreseen for this long will not come. */
#define FORGET_TICKS 45

/* Of one sort of event. */
typedef struct {
  guint64 key;
  int owed;     /* told, and not yet known to have happened */
  int foreseen; /* since the last roll-back */
  int tick;
} Tally;

void
dk_prediction_init (DkPrediction *prediction, const DkSim *known, GArray *told)
{
  *prediction =
      (DkPrediction){dk_sim_copy (known), g_array_new (FALSE, FALSE, sizeof (DkEvent)), told,
                     g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL)};
  dk_sim_listen (prediction->sim, prediction->fresh);
}

void
dk_prediction_clear (DkPrediction *prediction)
{
  dk_sim_free (prediction->sim);
  g_array_unref (prediction->fresh);
  g_hash_table_unref (prediction->tallies);
}

/* Not by time or exact place, which a late command can shift a little. A tower's slot can change
 * too, when the other player turns out to have built first. */
static Tally *
find_tally (DkPrediction *prediction, const DkEvent *event)
{
  const gboolean by_cell =
      event->type >= DK_EVENT_TOWER_BUILT && event->type <= DK_EVENT_TOWER_LOST;
  const guint64 key = DK_DIGEST (event->type, event->kind, by_cell ? (int) event->x : event->slot,
                                 by_cell ? (int) event->y : 0);
  Tally *tally = g_hash_table_lookup (prediction->tallies, &key);

  if (tally == NULL) {
    tally = g_memdup2 (&(Tally){key}, sizeof (Tally));
    g_hash_table_add (prediction->tallies, tally);
  }
  return tally;
}

static void
tell (DkPrediction *prediction, const DkEvent *event)
{
  if (prediction->told != NULL)
    g_array_append_vals (prediction->told, event, 1);
}

static gboolean
start_afresh (gpointer key, gpointer value, gpointer now)
{
  Tally *tally = key;

  tally->foreseen = 0;
  return tally->owed == 0 || *(int *) now > tally->tick + FORGET_TICKS;
}

void
dk_prediction_roll_back (DkPrediction *prediction, const DkSim *known, gboolean quietly)
{
  int now = dk_sim_status (known)->tick;

  for (guint i = 0; !quietly && i < prediction->fresh->len; i++) {
    const DkEvent *event = &g_array_index (prediction->fresh, DkEvent, i);
    Tally *tally = find_tally (prediction, event);

    if (tally->owed > 0)
      tally->owed--;
    else
      tell (prediction, event);
  }
  g_array_set_size (prediction->fresh, 0);
  g_hash_table_foreach_remove (prediction->tallies, start_afresh, &now);
  dk_sim_assign (prediction->sim, known);
}

void
dk_prediction_tell (DkPrediction *prediction)
{
  for (guint i = 0; i < prediction->fresh->len; i++) {
    const DkEvent *event = &g_array_index (prediction->fresh, DkEvent, i);
    Tally *tally = find_tally (prediction, event);

    tally->tick = event->tick;
    if (++tally->foreseen > tally->owed) {
      tally->owed++;
      tell (prediction, event);
    }
  }
  g_array_set_size (prediction->fresh, 0);
}
