#include "ui/launcher/generate-pane.h"

#include "make/generator.h"
#include "ui/launcher/pictures.h"
#include "ui/launcher/summary.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define PREVIEW_SIZE 600
#define PROGRESS_STEPS 1000
#define RANDOM_SEEDS 100000 /* short enough to read out to a friend */

/* The data of one run's task. Its thread writes the last three. */
typedef struct {
  DkGenerateOptions options;
  int picture_size;
  int steps_done; /* atomic */
  DkLevel *level;
  DkSummary *summary;
} Run;

struct _DkGeneratePane {
  GtkBox parent_instance;

  AdwComboRow *scenery, *difficulty;
  GtkSpinButton *spawns, *seed;
  GtkStack *stack;
  GtkImage *robot;
  GtkLabel *message, *details;
  GtkProgressBar *progress;
  GtkPicture *picture;

  int width, height;
  GTask *task; /* the run in progress, borrowed */
  guint progress_timer;
  DkLevel *level;
};

G_DEFINE_FINAL_TYPE (DkGeneratePane, dk_generate_pane, GTK_TYPE_BOX)

static guint finished_signal;

static void
run_free (gpointer data)
{
  Run *run = data;

  g_clear_pointer (&run->level, dk_level_free);
  g_clear_pointer (&run->summary, dk_summary_free);
  g_free (run);
}

static void
on_progress (double fraction, gpointer user_data)
{
  Run *run = user_data;

  g_atomic_int_set (&run->steps_done, (int) (fraction * PROGRESS_STEPS));
}

static void
generate_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Run *run = data;
  DkJob job = {.cancellable = cancellable, .progress = on_progress, .user_data = run};
  GError *error = NULL;

  run->level = dk_generate (run->options, &job, &error);
  if (run->level == NULL) {
    g_task_return_error (task, error);
    return;
  }
  run->summary = dk_summary_new (run->level, run->picture_size);
  g_task_return_boolean (task, TRUE);
}

static gboolean
show_progress (gpointer user_data)
{
  DkGeneratePane *self = user_data;
  Run *run = g_task_get_task_data (self->task);

  gtk_progress_bar_set_fraction (self->progress,
                                 (double) g_atomic_int_get (&run->steps_done) / PROGRESS_STEPS);
  return G_SOURCE_CONTINUE;
}

static void
show_page (DkGeneratePane *self, const char *name)
{
  gtk_stack_set_visible_child_name (self->stack, name);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "generate.start", g_str_equal (name, "empty"));
}

static void
end_run (DkGeneratePane *self)
{
  g_clear_handle_id (&self->progress_timer, g_source_remove);
  self->task = NULL;
  g_signal_emit (self, finished_signal, 0);
}

/* Drops the run or the level, which no longer match the choices. */
static void
reset (DkGeneratePane *self)
{
  g_clear_pointer (&self->level, dk_level_free);
  gtk_label_set_text (self->message, _ ("Get winding routes, scenery and tuned waves, in a level "
                                        "that the solver has already won."));
  show_page (self, "empty");
  if (self->task != NULL) {
    g_cancellable_cancel (g_task_get_cancellable (self->task));
    end_run (self);
  }
}

static void
on_generated (GObject *source, GAsyncResult *result, gpointer user_data)
{
  DkGeneratePane *self = user_data;
  Run *run = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error)) {
    self->level = g_steal_pointer (&run->level);
    gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (run->summary->picture));
    gtk_label_set_text (self->details, run->summary->details);
    show_page (self, "done");
  } else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    return;
  } else {
    gtk_label_set_text (self->message, error->message);
    show_page (self, "empty");
  }
  end_run (self);
}

const DkLevel *
dk_generate_pane_get_level (DkGeneratePane *self)
{
  /* A number that is still being typed counts too. */
  gtk_spin_button_update (self->seed);
  gtk_spin_button_update (self->spawns);
  return self->level;
}

void
dk_generate_pane_start (DkGeneratePane *self)
{
  if (dk_generate_pane_get_level (self) != NULL || self->task != NULL)
    return;

  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_generated, self);
  Run *run = g_new0 (Run, 1);

  run->options = (DkGenerateOptions){
      .seed = (guint32) gtk_spin_button_get_value (self->seed),
      .width = self->width,
      .height = self->height,
      .spawns = gtk_spin_button_get_value_as_int (self->spawns),
      .scenery = adw_combo_row_get_selected (self->scenery),
      .difficulty = adw_combo_row_get_selected (self->difficulty),
  };
  run->picture_size = PREVIEW_SIZE * gtk_widget_get_scale_factor (GTK_WIDGET (self));
  g_task_set_task_data (task, run, run_free);
  self->task = task;
  self->progress_timer = g_timeout_add (50, show_progress, self);
  show_progress (self);
  show_page (self, "busy");
  g_task_run_in_thread (task, generate_in_thread);
}

void
dk_generate_pane_set_size (DkGeneratePane *self, int width, int height)
{
  if (width == self->width && height == self->height)
    return;
  self->width = width;
  self->height = height;
  reset (self);
}

static void
start_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  dk_generate_pane_start (DK_GENERATE_PANE (widget));
}

static void
another_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  DkGeneratePane *self = DK_GENERATE_PANE (widget);

  gtk_spin_button_set_value (self->seed, g_random_int_range (1, RANDOM_SEEDS));
  dk_generate_pane_start (self);
}

static void
stop_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  reset (DK_GENERATE_PANE (widget));
}

static void
dk_generate_pane_unmap (GtkWidget *widget)
{
  DkGeneratePane *self = DK_GENERATE_PANE (widget);

  if (self->task != NULL)
    reset (self);
  GTK_WIDGET_CLASS (dk_generate_pane_parent_class)->unmap (widget);
}

static void
dk_generate_pane_finalize (GObject *object)
{
  g_clear_pointer (&DK_GENERATE_PANE (object)->level, dk_level_free);
  G_OBJECT_CLASS (dk_generate_pane_parent_class)->finalize (object);
}

static void
dk_generate_pane_class_init (DkGeneratePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dk_generate_pane_finalize;
  widget_class->unmap = dk_generate_pane_unmap;
  finished_signal = g_signal_new ("finished", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/dragonkeep/Launcher/generate-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, DkGeneratePane, scenery);
  gtk_widget_class_bind_template_child (widget_class, DkGeneratePane, difficulty);
  gtk_widget_class_bind_template_child (widget_class, DkGeneratePane, spawns);
  gtk_widget_class_bind_template_child (widget_class, DkGeneratePane, seed);
  gtk_widget_class_bind_template_child (widget_class, DkGeneratePane, stack);
  gtk_widget_class_bind_template_child (widget_class, DkGeneratePane, robot);
  gtk_widget_class_bind_template_child (widget_class, DkGeneratePane, message);
  gtk_widget_class_bind_template_child (widget_class, DkGeneratePane, details);
  gtk_widget_class_bind_template_child (widget_class, DkGeneratePane, progress);
  gtk_widget_class_bind_template_child (widget_class, DkGeneratePane, picture);
  gtk_widget_class_install_action (widget_class, "generate.start", NULL, start_action);
  gtk_widget_class_install_action (widget_class, "generate.another", NULL, another_action);
  gtk_widget_class_install_action (widget_class, "generate.stop", NULL, stop_action);
}

static void
set_up_choice (DkGeneratePane *self, AdwComboRow *row, const DkChoice *choices, guint selected)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  for (const DkChoice *choice = choices; choice->key != NULL; choice++)
    gtk_string_list_append (labels, _ (choice->label));
  adw_combo_row_set_model (row, G_LIST_MODEL (labels));
  adw_combo_row_set_selected (row, selected);
  g_signal_connect_object (row, "notify::selected", G_CALLBACK (reset), self, G_CONNECT_SWAPPED);
}

static void
set_up_number (DkGeneratePane *self, GtkSpinButton *spin, double min, double max, double value)
{
  gtk_spin_button_set_range (spin, min, max);
  gtk_spin_button_set_value (spin, value);
  g_signal_connect_object (spin, "value-changed", G_CALLBACK (reset), self, G_CONNECT_SWAPPED);
}

static void
dk_generate_pane_init (DkGeneratePane *self)
{
  DkGenerateOptions usual = DK_GENERATE_OPTIONS_DEFAULT;

  gtk_widget_init_template (GTK_WIDGET (self));
  dk_image_set_sprite (self->robot, "icon-robot");
  set_up_choice (self, self->scenery, dk_sceneries, usual.scenery);
  set_up_choice (self, self->difficulty, dk_difficulties, usual.difficulty);
  set_up_number (self, self->spawns, 1, DK_GENERATE_MAX_SPAWNS, usual.spawns);
  set_up_number (self, self->seed, 0, G_MAXUINT32, g_random_int_range (1, RANDOM_SEEDS));
  dk_generate_pane_set_size (self, usual.width, usual.height);
}
