#include "ui/widgets/chart.h"

#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define LINE 16
#define AXIS_WIDTH 46
#define WIDEST_BAR 56
/* Screen readers get this many values in the description. */
#define MOST_SPOKEN 50
#define BAR_FORMAT(self) ((self)->by_level ? _ ("Level %d: %s") : _ ("Wave %d: %s"))

struct _DkChart {
  GtkWidget parent_instance;

  char *title, *colour;
  gboolean percent, compact, by_level;
  GArray *values, *earlier;
  int marked, hovered;
};

G_DEFINE_FINAL_TYPE (DkChart, dk_chart, GTK_TYPE_WIDGET)

enum {
  PROP_TITLE = 1,
  PROP_COLOUR,
  PROP_PERCENT,
  PROP_BY_LEVEL,
  PROP_COMPACT,
};

static guint picked_signal;

static int
count_waves (DkChart *self)
{
  return MAX (self->values->len, self->earlier->len);
}

static double
value_at (const GArray *values, int index)
{
  return index >= 0 && index < (int) values->len ? g_array_index (values, double, index) : 0;
}

static char *
format_value (DkChart *self, double value)
{
  if (self->percent)
    return g_strdup_printf (_ ("%.0f%%"), value * 100);
  return fabs (value) < 1e9 ? g_strdup_printf ("%'.0f", value) : g_strdup_printf ("%.2g", value);
}

static graphene_rect_t
plot_area (DkChart *self)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  int height = gtk_widget_get_height (GTK_WIDGET (self));

  return self->compact
             ? GRAPHENE_RECT_INIT (0, LINE, width, height - LINE)
             : GRAPHENE_RECT_INIT (AXIS_WIDTH, 2 * LINE, width - AXIS_WIDTH, height - 3 * LINE - 2);
}

static double
slot_width (DkChart *self)
{
  return MIN (WIDEST_BAR, plot_area (self).size.width / MAX (1, count_waves (self)));
}

static int
wave_at (DkChart *self, double x)
{
  double wave = floor ((x - plot_area (self).origin.x) / slot_width (self));

  return wave >= 0 && wave < count_waves (self) ? (int) wave : -1;
}

/* The top of the scale: on an axis, a round number whose half is round too. */
static double
find_top (DkChart *self)
{
  double top = self->percent ? 1 : 2;

  for (int i = 0; i < count_waves (self); i++)
    top = fmax (top, fmax (value_at (self->values, i), value_at (self->earlier, i)));
  if (self->compact || top <= 1)
    return top;

  double step = 2 * pow (10, floor (log10 (top / 2)));
  return ceil (top / step) * step;
}

static void
draw_heading (DkChart *self, GtkSnapshot *snapshot, PangoLayout *layout)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (PangoLayout) title = dk_widget_small_layout (widget, TRUE);
  int wave = self->hovered >= 0 ? self->hovered : self->marked;
  int room = gtk_widget_get_width (widget);

  if (wave >= 0 && wave < (int) self->values->len) {
    g_autofree char *value = format_value (self, value_at (self->values, wave));
    int width = self->compact ? dk_layout_printf (layout, "%s", value)
                              : dk_layout_printf (layout, BAR_FORMAT (self), wave + 1, value);

    dk_snapshot_text (snapshot, layout, dk_widget_colour (widget, NULL, 0.8f), room, LINE / 2.0, 1);
    room -= width + 6;
  }
  pango_layout_set_text (title, self->title, -1);
  pango_layout_set_width (title, MAX (room, 1) * PANGO_SCALE);
  pango_layout_set_ellipsize (title, PANGO_ELLIPSIZE_END);
  dk_snapshot_text (snapshot, title, dk_widget_colour (widget, NULL, 1), 0, LINE / 2.0, 0);
}

static void
draw_axes (DkChart *self, GtkSnapshot *snapshot, PangoLayout *layout, double top)
{
  graphene_rect_t plot = plot_area (self);
  GdkRGBA text = dk_widget_colour (GTK_WIDGET (self), NULL, 0.7f);
  GdkRGBA rule = dk_widget_colour (GTK_WIDGET (self), NULL, 0.12f);
  double slot = slot_width (self), bottom = plot.origin.y + plot.size.height;
  int every = (int) ceil ((dk_layout_printf (layout, "%d", count_waves (self)) + 6) / slot);

  for (int half = 0; half <= 2; half++) {
    g_autofree char *value = format_value (self, top * half / 2);
    double y = round (bottom - plot.size.height * half / 2);

    gtk_snapshot_append_color (snapshot, &rule,
                               &GRAPHENE_RECT_INIT (plot.origin.x, y, plot.size.width, 1));
    if (dk_layout_printf (layout, "%s", value) > AXIS_WIDTH + 4)
      dk_layout_printf (layout, "%.2g", top * half / 2);
    dk_snapshot_text (snapshot, layout, text, plot.origin.x - 5, y, 1);
  }
  for (int wave = 0; wave < count_waves (self); wave += every) {
    dk_layout_printf (layout, "%d", wave + 1);
    dk_snapshot_text (snapshot, layout, text, plot.origin.x + slot * (wave + 0.5),
                      bottom + 2 + LINE / 2.0, 0.5);
  }
}

/* The bars of @values fill the part of their slots from @from to @to. */
static void
draw_bars (DkChart *self, GtkSnapshot *snapshot, const GArray *values, GdkRGBA colour, double top,
           double from, double to)
{
  graphene_rect_t plot = plot_area (self);
  double slot = slot_width (self);
  /* Where waves are thinner than a pixel or two, one bar shows the highest of several. */
  int each = (int) ceil (2 / slot);

  for (int wave = 0; wave < (int) values->len; wave += each) {
    GdkRGBA shade = colour;
    double value = 0;

    for (int i = wave; i < wave + each; i++)
      value = fmax (value, value_at (values, i));
    if (value <= 0)
      continue;
    if (self->marked >= 0 && self->marked / each != wave / each && self->hovered != wave)
      shade.alpha *= self->compact ? 0.5f : 0.7f;

    double height = MAX (2, round (plot.size.height * value / top));
    dk_snapshot_rounded (snapshot, shade,
                         GRAPHENE_RECT_INIT (round (plot.origin.x + slot * (wave + each * from)),
                                             plot.origin.y + plot.size.height - height,
                                             MAX (1, round (slot * each * (to - from))), height),
                         2);
  }
}

static void
dk_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  DkChart *self = DK_CHART (widget);
  g_autoptr (PangoLayout) layout = dk_widget_small_layout (widget, FALSE);
  gboolean compare = self->earlier->len > 0;
  double top = find_top (self);

  draw_heading (self, snapshot, layout);
  if (!self->compact)
    draw_axes (self, snapshot, layout, top);
  draw_bars (self, snapshot, self->earlier, dk_widget_colour (widget, NULL, 0.3f), top, 0.1, 0.48);
  draw_bars (self, snapshot, self->values, dk_widget_colour (widget, self->colour, 1), top,
             compare ? 0.52 : 0.1, 0.9);
}

static void
dk_chart_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                  int *natural, int *minimum_baseline, int *natural_baseline)
{
  gboolean compact = DK_CHART (widget)->compact;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = compact ? 60 : 200;
  else
    *minimum = *natural = compact ? LINE + 8 : 130;
}

static void
hover (DkChart *self, int wave)
{
  if (wave == self->hovered)
    return;
  self->hovered = wave;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_motion (DkChart *self, double x)
{
  hover (self, wave_at (self, x));
}

static void
on_leave (DkChart *self)
{
  hover (self, -1);
}

static void
pick (DkChart *self, int wave)
{
  if (wave < 0 || wave >= count_waves (self))
    return;
  dk_chart_mark (self, wave);
  g_signal_emit (self, picked_signal, 0, wave);
}

static void
on_pressed (DkChart *self, int presses, double x)
{
  pick (self, wave_at (self, x));
}

static gboolean
on_step (GtkWidget *widget, GVariant *by, gpointer unused)
{
  pick (DK_CHART (widget), DK_CHART (widget)->marked + g_variant_get_int32 (by));
  return TRUE;
}

static void
refill (DkChart *self, GArray *array, const double *values, guint count)
{
  g_array_set_size (array, 0);
  g_array_append_vals (array, values, count);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
dk_chart_set_values (DkChart *self, const double *values, guint count)
{
  g_autoptr (GString) spoken = g_string_new (NULL);

  refill (self, self->values, values, count);
  for (int i = 0; i < (int) MIN (count, MOST_SPOKEN); i++) {
    g_autofree char *value = format_value (self, values[i]);

    g_string_append_printf (spoken, BAR_FORMAT (self), i + 1, value);
    g_string_append_c (spoken, '\n');
  }
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  spoken->str, -1);
}

void
dk_chart_set_earlier (DkChart *self, const double *values, guint count)
{
  refill (self, self->earlier, values, count);
}

void
dk_chart_mark (DkChart *self, int wave)
{
  self->marked = wave;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const GArray *
dk_chart_get_values (DkChart *self)
{
  return self->values;
}

static void
dk_chart_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  DkChart *self = DK_CHART (object);

  switch (id) {
  case PROP_TITLE:
    g_free (self->title);
    self->title = g_value_dup_string (value);
    dk_widget_describe (GTK_WIDGET (self), self->title);
    break;
  case PROP_COLOUR:
    g_free (self->colour);
    self->colour = g_value_dup_string (value);
    break;
  case PROP_PERCENT:
    self->percent = g_value_get_boolean (value);
    break;
  case PROP_BY_LEVEL:
    self->by_level = g_value_get_boolean (value);
    break;
  default:
    self->compact = g_value_get_boolean (value);
    gtk_widget_set_focusable (GTK_WIDGET (self), !self->compact);
  }
}

static void
dk_chart_finalize (GObject *object)
{
  DkChart *self = DK_CHART (object);

  g_free (self->title);
  g_free (self->colour);
  g_array_unref (self->values);
  g_array_unref (self->earlier);
  G_OBJECT_CLASS (dk_chart_parent_class)->finalize (object);
}

static void
dk_chart_class_init (DkChartClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;

  object_class->set_property = dk_chart_set_property;
  object_class->finalize = dk_chart_finalize;
  widget_class->snapshot = dk_chart_snapshot;
  widget_class->measure = dk_chart_measure;
  g_object_class_install_property (object_class, PROP_TITLE,
                                   g_param_spec_string ("title", NULL, NULL, "", flags));
  g_object_class_install_property (
      object_class, PROP_COLOUR,
      g_param_spec_string ("colour", NULL, NULL, "accent_bg_color", flags));
  g_object_class_install_property (object_class, PROP_PERCENT,
                                   g_param_spec_boolean ("percent", NULL, NULL, FALSE, flags));
  g_object_class_install_property (object_class, PROP_COMPACT,
                                   g_param_spec_boolean ("compact", NULL, NULL, FALSE, flags));
  g_object_class_install_property (object_class, PROP_BY_LEVEL,
                                   g_param_spec_boolean ("by-level", NULL, NULL, FALSE, flags));
  picked_signal = g_signal_new ("picked", DK_TYPE_CHART, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_INT);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, on_step, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, on_step, "i", 1);
  gtk_widget_class_set_css_name (widget_class, "chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
dk_chart_init (DkChart *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  self->values = g_array_new (FALSE, FALSE, sizeof (double));
  self->earlier = g_array_new (FALSE, FALSE, sizeof (double));
  self->marked = self->hovered = -1;
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}
