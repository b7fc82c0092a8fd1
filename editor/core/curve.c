#include "core/curve.h"

#include "core/task.h"
#include "play/solver/tuner.h"

typedef struct {
  DkLevel *level; /* NULL if it cannot be read */
  DkLevelStore *store;
  int difficulty;
  DkTuning *tuning;
  char *failure;
} Finding;

typedef struct {
  char *path;
  Finding *found;    /* NULL until it is measured */
  DkWaves *replaced; /* by the last apply */
  int replaced_difficulty;
  int target; /* while it waits to be tuned */
} Point;

typedef struct {
  const char *path; /* interned */
  int target;       /* 0 to measure only */
} Order;

struct _DkCurve {
  GObject parent;

  GPtrArray *points;
  DkTask *task;
  guint current;
};

G_DEFINE_FINAL_TYPE (DkCurve, dk_curve, G_TYPE_OBJECT)

static guint changed_signal;

static void
drop_tuning (Finding *finding)
{
  g_clear_pointer (&finding->tuning, dk_tuning_free);
  g_clear_pointer (&finding->failure, g_free);
}

static void
finding_free (gpointer data)
{
  Finding *finding = data;

  drop_tuning (finding);
  dk_level_free (finding->level);
  g_clear_pointer (&finding->store, dk_level_store_unref);
  g_free (finding);
}

static void
point_free (gpointer data)
{
  Point *point = data;

  g_clear_pointer (&point->found, finding_free);
  g_clear_pointer (&point->replaced, g_array_unref);
  g_free (point->path);
  g_free (point);
}

static Point *
point_at (DkCurve *self, guint index)
{
  return self->points->pdata[index];
}

static gpointer
work (DkLevel *none, gconstpointer choice, const DkJob *job, GError **error)
{
  const Order *order = choice;
  Finding *finding = g_new0 (Finding, 1);
  g_autoptr (GError) failure = NULL;

  finding->level = dk_level_open (order->path, NULL, NULL, &finding->store, &failure);
  if (finding->level != NULL && order->target > 0)
    finding->tuning = dk_tune (finding->level, (DkTuneOptions){order->target}, job, &failure);

  g_autoptr (DkBoard) board = finding->level != NULL && finding->tuning == NULL
                                  ? dk_board_new (finding->level, NULL)
                                  : NULL;
  g_autoptr (DkSolution) solution =
      board != NULL ? dk_solve (board, DK_SOLVE_OPTIONS_DEFAULT, job, NULL) : NULL;
  finding->difficulty = finding->tuning != NULL ? finding->tuning->before
                        : solution != NULL      ? solution->difficulty
                                                : -1;
  finding->failure = failure != NULL && order->target > 0 ? g_strdup (failure->message) : NULL;
  return finding;
}

static void
go_on (DkCurve *self)
{
  dk_task_cancel (self->task);
  for (self->current = 0; self->current < self->points->len; self->current++) {
    const Point *point = point_at (self, self->current);

    if (point->found == NULL || point->target > 0) {
      dk_task_start (self->task, &(Order){g_intern_string (point->path), point->target},
                     point->target > 0 ? 0 : 1, 0);
      break;
    }
  }
  g_signal_emit (self, changed_signal, 0);
}

static void
on_done (gpointer owner, gpointer result, const GError *error)
{
  Point *point = point_at (owner, DK_CURVE (owner)->current);

  g_clear_pointer (&point->found, finding_free);
  point->found = result;
  point->target = 0;
  go_on (owner);
}

static gboolean
is_current (const Point *point)
{
  return point->found == NULL ||
         (point->found->store != NULL && dk_level_store_compare (point->found->store, NULL) == 0);
}

static gboolean
has_path (gconstpointer point, gconstpointer path)
{
  return g_str_equal (((const Point *) point)->path, path);
}

void
dk_curve_follow (DkCurve *self, const char *const *paths)
{
  g_autoptr (GPtrArray) old = g_steal_pointer (&self->points);
  gboolean same = old->len == g_strv_length ((char **) paths);

  self->points = g_ptr_array_new_with_free_func (point_free);
  for (; *paths != NULL; paths++) {
    guint index = 0;
    const gboolean known = g_ptr_array_find_with_equal_func (old, *paths, has_path, &index) &&
                           is_current (old->pdata[index]);
    Point *point = known ? g_ptr_array_steal_index (old, index) : g_new0 (Point, 1);

    if (!known)
      point->path = g_strdup (*paths);
    same &= known && index == 0;
    g_ptr_array_add (self->points, point);
  }
  for (guint i = 0; !same && i < self->points->len; i++) {
    point_at (self, i)->target = 0;
    if (point_at (self, i)->found != NULL)
      drop_tuning (point_at (self, i)->found);
  }
  if (!same || !dk_task_is_busy (self->task))
    go_on (self);
}

void
dk_curve_rest (DkCurve *self)
{
  dk_task_cancel (self->task);
}

guint
dk_curve_get_count (DkCurve *self)
{
  return self->points->len;
}

int
dk_curve_get_difficulty (DkCurve *self, guint index)
{
  const Finding *found = point_at (self, index)->found;

  return found != NULL ? found->difficulty : 0;
}

void
dk_curve_tune (DkCurve *self, int first, int last)
{
  for (guint i = 0; i < self->points->len; i++) {
    Point *point = point_at (self, i);

    point->target = dk_curve_target (first, last, i, self->points->len);
    if (point->found != NULL)
      drop_tuning (point->found);
  }
  go_on (self);
}

gboolean
dk_curve_is_tuning (DkCurve *self)
{
  return self->points->len > 0 && point_at (self, self->points->len - 1)->target > 0;
}

int
dk_curve_get_tuned (DkCurve *self, guint index)
{
  const Finding *found = point_at (self, index)->found;

  return found != NULL && found->tuning != NULL ? found->tuning->after : 0;
}

const char *
dk_curve_get_failure (DkCurve *self, guint index)
{
  const Finding *found = point_at (self, index)->found;

  return found != NULL ? found->failure : NULL;
}

static gboolean
save_waves (Point *point, const DkWaves *waves, int difficulty, GError **error)
{
  Finding *found = point->found;
  g_autoptr (DkLevel) level = dk_level_copy (found->level);

  dk_level_set_waves (level, dk_waves_copy (waves));
  if (!dk_level_store_save (found->store, level, DK_SAVE_DEFAULT, error))
    return FALSE;
  g_clear_pointer (&point->replaced, g_array_unref);
  point->replaced = dk_waves_copy (found->level->waves);
  point->replaced_difficulty = found->difficulty;
  dk_level_free (found->level);
  found->level = g_steal_pointer (&level);
  found->difficulty = difficulty;
  drop_tuning (found);
  return TRUE;
}

gboolean
dk_curve_apply (DkCurve *self, gboolean undo, GError **error)
{
  gboolean saved = TRUE;

  for (guint i = 0; saved && i < self->points->len; i++) {
    Point *point = point_at (self, i);
    const DkTuning *tuning = point->found != NULL ? point->found->tuning : NULL;
    g_autoptr (DkWaves) replaced = g_steal_pointer (&point->replaced);

    if (undo && replaced != NULL && point->found->level != NULL)
      saved = save_waves (point, replaced, point->replaced_difficulty, error);
    else if (!undo && tuning != NULL)
      saved = save_waves (point, tuning->waves, tuning->after, error);
  }
  g_signal_emit (self, changed_signal, 0);
  return saved;
}

static void
dk_curve_finalize (GObject *object)
{
  dk_task_free (DK_CURVE (object)->task);
  g_ptr_array_unref (DK_CURVE (object)->points);
  G_OBJECT_CLASS (dk_curve_parent_class)->finalize (object);
}

static void
dk_curve_class_init (DkCurveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = dk_curve_finalize;
  changed_signal = g_signal_new ("changed", DK_TYPE_CURVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
dk_curve_init (DkCurve *self)
{
  static const DkTaskType type = {work, sizeof (Order), finding_free, on_done};

  self->points = g_ptr_array_new_with_free_func (point_free);
  self->task = dk_task_new (&type, NULL, self);
}

DkCurve *
dk_curve_new (void)
{
  return g_object_new (DK_TYPE_CURVE, NULL);
}
