#include "ui/launcher/generate-pane.h"

#include "core/task.h"
#include "make/generator.h"
#include "ui/launcher/pictures.h"
#include "ui/launcher/summary.h"
#include "ui/widgets/resources.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define PREVIEW_SIZE 600
#define RANDOM_SEEDS 100000 /* short enough to read out to a friend */

typedef struct {
  DkGenerateOptions options;
  int picture_size;
} Order;

typedef struct {
  DkLevel *level;
  DkSummary *summary;
} Result;

struct _DkGeneratePane {
  GtkBox parent_instance;

  AdwComboRow *scenery, *roads, *difficulty;
  GtkSpinButton *spawns, *seed;
  GtkStack *stack;
  GtkImage *robot;
  GtkLabel *message, *details;
  GtkProgressBar *progress;
  GtkPicture *picture;

  int width, height;
  DkEngine engine;
  DkTask *task;
  DkLevel *level;
};

G_DEFINE_FINAL_TYPE (DkGeneratePane, dk_generate_pane, GTK_TYPE_BOX)

static guint finished_signal;

static void
result_free (gpointer data)
{
  Result *result = data;

  g_clear_pointer (&result->level, dk_level_free);
  dk_summary_free (result->summary);
  g_free (result);
}

static gpointer
generate (DkLevel *none, gconstpointer choice, const DkJob *job, GError **error)
{
  const Order *order = choice;
  Result result = {dk_generate (order->options, job, error)};

  if (result.level == NULL)
    return NULL;
  result.summary = dk_summary_new (result.level, order->picture_size);
  return g_memdup2 (&result, sizeof result);
}

static void
show_progress (gpointer self, double fraction)
{
  gtk_progress_bar_set_fraction (DK_GENERATE_PANE (self)->progress, fraction);
}

static void
show_page (DkGeneratePane *self, const char *name)
{
  gtk_stack_set_visible_child_name (self->stack, name);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "generate.start", g_str_equal (name, "empty"));
}

/* Drops the run or the level, which no longer match the choices. */
static void
reset (DkGeneratePane *self)
{
  g_clear_pointer (&self->level, dk_level_free);
  gtk_label_set_text (self->message, _ ("Get winding routes, scenery and tuned waves, in a level "
                                        "that the solver has already won."));
  show_page (self, "empty");
  if (dk_task_is_busy (self->task)) {
    dk_task_cancel (self->task);
    g_signal_emit (self, finished_signal, 0);
  }
}

static void
on_generated (gpointer owner, gpointer data, const GError *error)
{
  DkGeneratePane *self = owner;
  Result *result = data;

  if (result != NULL) {
    self->level = g_steal_pointer (&result->level);
    gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (result->summary->picture));
    gtk_label_set_text (self->details, result->summary->details);
    result_free (result);
  } else {
    gtk_label_set_text (self->message, error->message);
  }
  show_page (self, self->level != NULL ? "done" : "empty");
  g_signal_emit (self, finished_signal, 0);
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
  if (dk_generate_pane_get_level (self) != NULL || dk_task_is_busy (self->task))
    return;

  DkGenerateOptions options = {
      .seed = (guint32) gtk_spin_button_get_value (self->seed),
      .width = self->width,
      .height = self->height,
      .engine = self->engine,
      .spawns = gtk_spin_button_get_value_as_int (self->spawns),
      .scenery = adw_combo_row_get_selected (self->scenery),
      .roads = adw_combo_row_get_selected (self->roads),
      .difficulty = adw_combo_row_get_selected (self->difficulty),
  };
  Order order = {options, PREVIEW_SIZE * gtk_widget_get_scale_factor (GTK_WIDGET (self))};

  dk_task_start (self->task, &order, 0, 0);
  show_progress (self, 0);
  show_page (self, "busy");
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

void
dk_generate_pane_set_engine (DkGeneratePane *self, DkEngine engine)
{
  self->engine = engine;
  if (engine == DK_ENGINE_CLASSIC)
    adw_combo_row_set_selected (self->roads, DK_ROADS_PLAIN);
  gtk_widget_set_sensitive (GTK_WIDGET (self->roads), engine != DK_ENGINE_CLASSIC);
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

  if (dk_task_is_busy (self->task))
    reset (self);
  GTK_WIDGET_CLASS (dk_generate_pane_parent_class)->unmap (widget);
}

static void
dk_generate_pane_finalize (GObject *object)
{
  dk_task_free (DK_GENERATE_PANE (object)->task);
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
                                               DK_RESOURCES "launcher/generate-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, DkGeneratePane, scenery);
  gtk_widget_class_bind_template_child (widget_class, DkGeneratePane, roads);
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
  static const DkTaskType type = {generate, sizeof (Order), result_free, on_generated,
                                  show_progress};
  DkGenerateOptions usual = DK_GENERATE_OPTIONS_DEFAULT;

  self->task = dk_task_new (&type, NULL, self);
  gtk_widget_init_template (GTK_WIDGET (self));
  dk_image_set_sprite (self->robot, "icon-robot");
  set_up_choice (self, self->scenery, dk_sceneries, usual.scenery);
  set_up_choice (self, self->roads, dk_road_kinds, usual.roads);
  set_up_choice (self, self->difficulty, dk_difficulties, usual.difficulty);
  set_up_number (self, self->spawns, 1, DK_GENERATE_MAX_SPAWNS, usual.spawns);
  set_up_number (self, self->seed, 0, G_MAXUINT32, g_random_int_range (1, RANDOM_SEEDS));
  dk_generate_pane_set_size (self, usual.width, usual.height);
}
